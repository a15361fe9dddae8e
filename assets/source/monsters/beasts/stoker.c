/* A brawny furnace hand with a stove for a belly, a flue for a crown and a shovel for an arm. */
#include "kit/bones.h"
#include "kit/fire.h"
#include "kit/ironwork.h"
#include "monsters/beasts/biped.h"

/* Pale and cool, to stand out from slag and brick. */
static const Material CAKED = {
    {0x0c0e16, 0x4c5460, 0xa4b0b8, 0xf0f8f8}, .2, 16, 0, 0, .22, .25, .5, &SOOT, .veins = .07};
static const Material CHARRED = {
    {0x050408, 0x201c22, 0x504850, 0xb0a4a0}, .3, 16, 0, 0, .3, .25, .5, &SOOT, .veins = .17};
static const Material COALS = {
    {0x300604, 0x701404, 0xa02c08, 0xd85010}, .2, 12, 0, 0, .4, .4, .5, &SOOT, .veins = 1};
static const Material ASH = {
    {0x120e10, 0x5c5450, 0xbcb2a2, 0xfff8e6}, .2, 14, 0, 0, .35, .2, .5, &SOOT};
static const BipedBuild BUILD = {9.5, 21, 33, {0, 39, 9}, 30, 31, 24, 22};

static const Gait GAIT = {4, 3, GROUND_PER_FRAME(8), 14, .ball = 13};

static void stove(Model *m, const BipedPose *p)
{
    part(m, &CAST_IRON);
    ELL(m, V(0, 5, 3), V(18.5, 16, 15.5));
    BOX(m, V(0, 5, 18), V(12, 9, 10), .bevel = 3, .op = CUT, .m = &SOOT);
    part(m, glow_while(&FIRE, 1 - p->death));
    ELL(m, V(0, 4.5, 10), V(13, 10, 6), .lump = 1.5);
    glow_light(m, V(0, 24, 24), mul(V(.7, .26, .04), 1 - p->death), 30);
    part(m, &CAST_IRON);
    for (int i = 0; i < 2; i++) {
        float x = 2.9f + i * 5.6f;
        HORN(m, V(x, 14, 14.5 - i), V(x * 1.1, 5, 20 - i * 2), V(x, -4, 14.5 - i), 1.05, 1.05,
             .sym = true);
    }
    part(m, &RUSTY_IRON);
    TORUS(m, V(0, 15, 3), 12.6, 1.8);
    TORUS(m, V(0, -5, 3), 12.6, 1.8);
    LIMB(m, V(13, 13, 11), V(13, -3, 11), 1.8, 1.8, .sym = true);
    CYL(m, V(16, 5, 2), V(20.5, 5, 2), 5, 4, .bevel = 1, .sym = true);
    BOX(m, V(0, 5, -11), V(7, 6, 2), .bevel = 1, .rib = 1, .pitch = 3);
    part(m, glow_while(&FIRE, 1 - p->death));
    for (int i = -1; i <= 1; i++) { /* vents, so that it glows from every side */
        LIMB(m, V(20.2, 3, 2 + i * 2.2), V(20.2, 7, 2 + i * 2.2), .7, .7, .sym = true);
        LIMB(m, V(-5, 5 + i * 3, -13), V(5, 5 + i * 3, -13), .7, .7);
    }
    part(m, &BRASS);
    rivet_ring(m, 15, 14.6, 12, 1.1);
    rivet_ring(m, -5, 14.6, 12, 1.1);
}

static void chest(Model *m, const BipedPose *p)
{
    part(m, &CAKED);
    ELL(m, V(0, 27, -1), V(18, 13, 11.5));
    ELL(m, V(8.5, 30.5, 7), V(9.5, 5.6, 5), .rot = V(0, 15, 15), .sym = true, .k = 1);
    LIMB(m, V(3, 38, -2), V(19, 34, -1), 6.5, 5, .sym = true, .k = 2);
    ELL(m, V(8, 29, -9), V(5, 8, 3), .rot = V(0, 0, -20), .sym = true, .k = 1);
    LIMB(m, V(0, 34, 0), V(0, 41, 8), 4.5, 3.6, .k = 2, .rib = .6, .pitch = 3);
    part(m, &ASH);
    LIMB(m, V(2, 33, 9), V(16, 36, 3), 1.3, 1.6, .sym = true);
    for (int i = 0; i < 3; i++) {
        HORN(m, V(15 - i, 27 - i * 3.5, -5), V(23 - i * 1.5, 24 - i * 3.5, 9),
             V(2 + i * 2, 25 - i * 3.4, 11 + i * .6), 1.3, 1, .sym = true);
    }
    for (int i = 0; i < 5; i++) {
        LIMB(m, V(0, 18 + i * 5, -8), V(0, 20 + i * 5.5, -15 + (i - 2) * (i - 2) * .6), 2.4, .6);
    }
    for (int side = -1; side <= 1; side += 2) { /* flues, from the stove over each shoulder */
        Vec top = V(side * 23, 52 + side * 3, -12);
        part(m, &RUSTY_IRON);
        HORN(m, V(side * 8, 8, -8), V(side * 13, 18, -22), top, 3.4, 3, .rib = .5, .pitch = 5);
        part(m, &CAST_IRON);
        CYL(m, add(top, V(0, -3, 0)), add(top, V(side * .6, 4, 1)), 3.4, 5, .bevel = .6);
        if (p->death < .3f) {
            flame_tongues(m, &FLAME, add(top, V(0, 6, 0)),
                          add(top, V(side * 2, 17 + 12 * p->fire, -2)), 4.6f + p->fire);
        }
    }
}

static void head(Model *m, const BipedPose *p)
{
    const int first_part = m->part_count;
    const Vec pivot = m->bone.o;
    float drop = 3 + 6 * p->jaw;
    part(m, &CHARRED);
    ELL(m, V(0, 5, 0), V(7.5, 9, 8));
    part(m, &ASH); /* a long, howling face */
    ELL(m, V(0, 6, 3.5), V(7.6, 8, 7));
    BOX(m, V(0, -1 - drop / 2, 6), V(4.4, 4 + drop / 2, 3.6), .taper = .28, .bevel = 2, .k = 2);
    ELL(m, V(7, -1, 8), V(2.6, 4.5, 4), .op = CUT, .sym = true, .k = 1);
    ELL(m, V(3.6, 6, 9.6), V(3.2, 2.5, 3.4), .rot = V(0, 0, 28), .op = CUT, .m = &SOOT,
        .sym = true);
    LIMB(m, V(.8, 7.2, 10.4), V(6.8, 10.4, 7.4), 1.1, 1.3, .sym = true, .k = 1);
    BOX(m, V(0, 2.6, 10.4), V(.8, 1.3, 2), .taper = -.5, .op = CUT, .m = &SOOT);
    ELL(m, V(0, -1 - drop / 2, 9.5), V(3.2, 1.4 + drop / 2, 4.5), .op = CUT, .m = &SOOT);
    fang_row(m, V(.8, .2, 9.4), V(2, .2, 9.4), V(2.8, -.4, 8.8), V(0, -3, 0), 2);
    part(m, glow_while(&FIRE, 1 - p->death));
    ELL(m, V(3.5, 5.8, 7.8), V(2.4, 1.6, 1.6), .rot = V(0, 0, 28), .sym = true);
    ELL(m, V(0, -1.5 - drop / 2, 5.6), V(2.2, drop / 2, 1.4));
    glow_light(m, V(0, -2, 26), mul(V(.55, .4, .22), 1 - p->death), 34);
    m->bone = joint(m->bone, V(0, 13, -2), V(-24, 0, 5));
    part(m, &CAST_IRON);
    CYL(m, V(0, -.6, 0), V(0, 1.4, 0), 10, 8.6, .bevel = .4);
    CYL(m, V(0, 0, 0), V(0, 14, 0), 6.4, 7.4, .bevel = .5);
    for (int i = 0; i < 7; i++) {
        BOX(m, on_ring(i * 51, 7.4, 15), V(2, 3, 2), .taper = -.8, .rot = V(12, i * 51, 0));
    }
    part(m, &RUSTY_IRON);
    CYL(m, V(0, 1.5, 0), V(0, 4.5, 0), 7.3, 7.3, .bevel = .5);
    part(m, glow_while(&FIRE, 1 - p->death));
    for (int i = 0; i < 9; i++) {
        LIMB(m, on_ring(i * 40, 6.3, 7.5), on_ring(i * 40, 6.6, 11), .9, .9);
    }
    model_enlarge(m, first_part, pivot, 1.18);
}

static void leg(Model *m, const Biped *b, int i)
{
    m->bone = b->thigh[i];
    part(m, &CAKED);
    LIMB(m, V(0, 0, 0), V(0, 30, 0), 7.6, 4.8);
    ELL(m, V(1, 13, 2), V(7.8, 13, 7.4), .k = 1);
    ELL(m, V(-2, 20, 1), V(5, 7.5, 5), .k = 1);
    m->bone = b->shin[i];
    LIMB(m, V(0, 0, 0), V(0, 30, 0), 5.2, 3.6, .k = 1);
    ELL(m, V(0, 10, -2.4), V(6.2, 9.5, 6), .k = 1);
    part(m, &RUSTY_IRON);
    BOX(m, V(0, 0, 4), V(5.4, 6, 3.2), .bevel = 2, .taper = -.2);
    LIMB(m, V(0, -1, 5), V(0, -6, 9), 1.8, .3);
    CYL(m, V(0, 22, 0), V(0, 27, 0), 5.8, 5.8, .bevel = 1);
    m->bone = b->foot[i];
    part(m, &CAKED);
    LIMB(m, V(0, -1, -2), V(0, -2.5, 6), 4.4, 4.4);
    for (int toe = -1; toe <= 1; toe++) {
        HORN(m, V(toe * 2, -2, 5), V(toe * 4.5, 0, 11), V(toe * 6, -5.5, 16), 2.7, .5, .m = &ASH);
    }
}

static void shovel(Model *m, float fire, bool hot)
{
    part(m, &RUSTY_IRON);
    CYL(m, V(0, -12, 0), V(0, 0, 0), 6.6, 5, .bevel = 1, .rib = .7, .pitch = 4);
    LIMB(m, V(0, 0, 0), V(0, 16, 0), 2.2, 2.4);
    part(m, &STEEL);
    ELL(m, V(0, 20, -1), V(13.5, 25, 6));
    BOX(m, V(0, 32, 0), V(20, 20, 10), .op = CLIP);
    ELL(m, V(0, 22, -4.6), V(12, 23, 6.4), .op = CUT, .m = &CAST_IRON);
    LIMB(m, V(0, 11, 4), V(0, 28, 4.6), 2.4, .8);

    part(m, hot ? &COALS : &CHARRED);
    ELL(m, V(0, 23, -1), V(9, 11, 4.6), .lump = 2);
    if (fire > 0) {
        Frame bone = m->bone;
        part(m, &FIRE);
        ELL(m, V(0, 24, -3), V(7, 8, 4), .lump = 1.5);
        m->bone = joint(WORLD, at(bone, V(0, 24, -4)), V(0, 0, 0));
        flame_tongues(m, &FIREBALL, V(0, 2, 0), V(0, 32 * fire, 0), 6 + 13 * fire);
        glow_light(m, V(0, 4, 8), V(.8, .35, .05), 60 * fire);
    }
}

static void arm(Model *m, const Biped *b, int i, const BipedPose *p)
{
    m->bone = b->upper_arm[i];
    part(m, &CAKED);
    LIMB(m, V(0, 0, 0), V(0, 24, 0), 5.4, 4);
    ELL(m, V(0, 3, 0), V(8, 9, 8), .k = 1);
    ELL(m, V(0, 14, -1.4), V(5.8, 8, 6.2), .k = 1);
    m->bone = b->forearm[i];
    LIMB(m, V(0, 0, 0), V(0, 22, 0), 4.6, 3.2, .k = 1);
    ELL(m, V(0, 7, 0), V(6.2, 8.5, 6), .k = 1);
    LIMB(m, V(0, 0, 1), V(0, -7, 4), 2, .3, .m = &ASH);
    m->bone = joint(flipped(b->chest, i * 2 - 1), V(22, 39.5, 0), V(0, 0, -28));
    part(m, &RUSTY_IRON);
    BOX(m, V(0, 0, 0), V(8, 2.4, 8), .bevel = 1.6, .taper = -.25);
    BOX(m, V(5, -2, 0), V(4, 1.6, 5.6), .bevel = 1.2, .rot = V(0, 0, -25));
    m->bone = b->hand[i];
    if (i == 0) {
        m->bone = joint(m->bone, V(0, 0, 0), V(0, -50, 0));
        shovel(m, p->fire, p->death < .5f);
    } else {
        m->bone = joint(m->bone, V(0, 0, 0), V(0, -40, 0));
        clawed_hand(m, &CAKED, &ASH, 6.6, .45f - .4f * p->jaw);
    }
}

static void apron(Model *m, const Biped *b)
{
    m->bone = b->hips;
    part(m, &CAKED);
    ELL(m, V(0, -1, -1), V(11, 7, 8));
    part(m, &LEATHER);
    for (int i = 0; i < 9; i++) {
        float length = (i % 4 == 0 ? 13 : 8) + 3 * hash(i, 1, 0);
        BOX(m, on_ring(i * 40, 11.5, -length + 1), V(3.8, length, .8), .rot = V(-9, i * 40, 0),
            .taper = .3, .lump = .5);
    }
}

static void stoker(Model *m, const BipedPose *p)
{
    Biped b = biped_bones(&BUILD, p);
    apron(m, &b);
    m->bone = b.chest;
    stove(m, p);
    chest(m, p);
    if (p->wound > 1) {
        spark_burst(m, &FIRE, V(0, 14, 20), p->wound * 1.3f, 30);
    }
    m->bone = b.head;
    head(m, p);
    for (int i = 0; i < 2; i++) {
        leg(m, &b, i);
        arm(m, &b, i, p);
    }
}

/* The coals that spill from its stove. */
static void cinders(Model *m, Vec from, float time)
{
    m->bone = WORLD;
    for (int i = 0; i < 26; i++) {
        Vec rest = add(on_ring(i * 137.5f, 9 * sqrtf(i), 1), V(0, 0, 12));
        part(m, i % 3 ? &CHARRED : glow_while(&FIRE, 1.4f - time));
        BALL(m, thrown(from, rest, 14 * hash(i, 2, 0), time), 3.6f - i * .08f, .lump = 1);
    }
}

/* Hips, and the turns of hips, chest and head; then feet, hands, jaw, fire, wound and death. */
// clang-format off
static const BipedPose STANCE =
    {{0, 57, -4}, {0, 0, 0}, {10, 0, 0}, {-12, 0, 0},
     {{-14, 6, -2}, {14, 6, -2}}, {{-37, 60, 14}, {37, 60, 14}}, .2};

/* Lights the shovel, swings it overhead, flings; then the flinch. */
static const BipedPose ACTIONS[] = {
    {{0, 54, -4}, {0, -14, 0}, {16, -16, 4}, {-14, 26, 0},
     {{-17, 6, -14}, {15, 6, 14}}, {{-50, 84, 2}, {30, 72, 30}}, .5, .65},
    {{0, 58, -6}, {0, -16, 0}, {-8, -14, -8}, {8, 28, 6},
     {{-17, 6, -14}, {15, 6, 14}}, {{-42, 122, -22}, {44, 92, 24}}, 1, 1},
    {{0, 52, 5}, {0, 12, 0}, {28, 16, 4}, {-26, -24, 0},
     {{-17, 6, -14}, {15, 6, 14}}, {{-22, 70, 62}, {40, 70, -14}}, 1, .3},
    {{2, 57, -7}, {0, 8, 0}, {-16, 10, 8}, {-18, -18, 10},
     {{-14, 6, -8}, {14, 8, 8}}, {{-46, 78, 10}, {42, 100, 10}}, 1, 0, 34},
};

static const BipedPose DEATH[] = {
    {{0, 58, -5}, {0, -8, 0}, {-22, -6, -6}, {-24, 10, 0},
     {{-14, 6, -8}, {14, 6, 8}}, {{-50, 100, 4}, {46, 112, 0}}, 1, 0, 42, 0},
    {{4, 46, -6}, {-10, -24, -6}, {-16, -6, -8}, {-14, 16, -14},
     {{-15, 6, -4}, {12, 6, 12}}, {{-46, 66, -4}, {50, 84, 10}}, 1, 0, 0, .25},
    {{4, 24, -4}, {-34, -44, -6}, {-12, 0, -6}, {8, 22, -14},
     {{-28, 6, 6}, {-6, 6, 26}}, {{-22, 42, -46}, {52, 52, 24}}, .8, 0, 0, .45},
    {{-2, 9, 0}, {-70, -60, 0}, {-6, 0, 0}, {16, 30, 0},
     {{-48, 12, 10}, {-34, 7, 36}}, {{2, 16, -48}, {40, 20, 34}}, .7, 0, 0, .75},
    {{-4, 5, 0}, {-88, -64, 0}, {-2, 14, 0}, {-4, 52, 0},
     {{-58, 5, 12}, {-44, 5, 40}}, {{-4, 5, -40}, {34, 4, 30}}, .7, 0, 0, 1},
};
// clang-format on

/* The stove bursts, and throws its head, arm and hoops clear. */
static void gibs(Model *m, float time)
{
    const BipedPose remains = {.jaw = 1, .death = sat(time * 1.4f)};
    Biped legs = biped_bones(&BUILD, &DEATH[0]);
    for (int i = 0; i < 2; i++) {
        legs.thigh[i] = tumbled(legs.thigh[i], time * 1.3f, 14, 3);
        legs.shin[i] = tumbled(legs.shin[i], time * 1.3f, 14, 3);
        legs.foot[i] = tumbled(legs.foot[i], time * 1.3f, 30, 4);
        leg(m, &legs, i);
    }
    m->bone =
        joint(WORLD, thrown(V(0, 104, 8), V(32, 6, 30), 22, time), mul(V(-40, -20, -80), time));
    head(m, &remains);
    m->bone = joint(WORLD, thrown(V(-30, 66, 12), V(-22, 3, 20), 26, time),
                    mix(V(150, 0, 20), V(90, -70, 0), time));
    shovel(m, 0, time < .5f);
    m->bone = joint(WORLD, thrown(V(0, 68, 0), V(-2, 0, -8), 0, time), mul(V(-48, 20, 14), time));
    stove(m, &remains);
    gibs_scatter(m, (Gibs){{0, 72, 0}, 64, 8, 22, &GORE, &CAKED, 2}, time);
    cinders(m, V(0, 70, 8), time);

    if (time > .5f) {
        blood_pool(m, &GORE, V(0, 0, 4), 56 * time);
    }
}

static void build(Model *m, char frame)
{
    if (frame <= 'D') {
        BipedPose pose = biped_walk(&BUILD, STANCE, GAIT, frame - 'A', 14);
        stoker(m, &pose);
    } else if (frame <= 'H') {
        stoker(m, &ACTIONS[frame - 'E']);
    } else if (frame <= 'M') {
        stoker(m, &DEATH[frame - 'I']);
        cinders(m, V(0, 68, 8), progress(frame, 'I', 'M'));
        if (frame >= 'L') {
            blood_pool(m, &GORE, V(0, 0, 10), 46 * progress(frame, 'K', 'M'));
        }
    } else if (frame == 'N') {
        stoker(m, &DEATH[0]);

    } else {
        gibs(m, progress(frame, 'N', 'U'));
    }
}

static const Blast BLASTS[] = {{'N', 'R', {0, 72, 20}, 42, .fall = 16}, {0}};

const Beast STOKER = {build, 'I', 'M', 'U', .height = 105, .one_handed = true, .blasts = BLASTS};
