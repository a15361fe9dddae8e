/* A giant of basalt blocks around a molten core, crowned and shackled in brass. */
#include "kit/bones.h"
#include "kit/fire.h"
#include "kit/ironwork.h"
#include "monsters/beasts/biped.h"

static const Material LAVA = {{0x700c02, 0xc42c04, 0xf86410, 0xffc040}, .glow = true};
static const Material BASALT = {
    {0x06040a, 0x24202c, 0x544c5c, 0xb4a8b0}, .4, 20, 0, 0, .3, .2, .5, &SOOT};
static const Material CRUST = {
    {0x080406, 0x281a1e, 0x544044, 0x9c8884}, .2, 12, 0, 0, .45, .5, .5, &SOOT, 0, 0, .2, &LAVA};
static const Material GOLD = {
    {0x241004, 0x8c5410, 0xe8b038, 0xfff4c0}, .8, 24, .4, 0, .35, .12, .5};
static const BipedBuild BUILD = {14, 35, 45, {0, 58, 21}, 28, 28, 31, 31};

static const Gait GAIT = {4, 3, GROUND_PER_FRAME(8), 13, .ball = 16};

static const Material *core(const BipedPose *p)
{
    return p->death < .6f ? &LAVA : &CRUST;
}

static void block(Model *m, Vec centre, Vec half, Vec rot)
{
    part(m, &BASALT);
    BOX(m, centre, half, .rot = rot, .bevel = lo(half.x, lo(half.y, half.z)) * .6f, .lump = .35,
        .taper = .1);
}

/* A six-sided column, as cooling basalt makes. */
static void column(Model *m, Vec from, Vec to, float radius)
{
    Frame bone = m->bone;
    float half = len(sub(to, from)) / 2;
    m->bone = aim(at(bone, mix(from, to, .5f)), at(bone, to), bone.z);
    part(m, &BASALT);
    for (int i = 0; i < 3; i++) {
        BOX(m, V(0, 0, 0), V(radius * .55, half, radius * .9), .rot = V(0, i * 60, 0), .lump = .25);
    }
    BOX(m, V(0, half + radius * .8, 0), V(radius * 2, radius, radius * 2),
        .rot = V(24, from.x * 9, 0), .op = CUT);
    m->bone = bone;
}

/* A molten limb inside long slabs. */
static void masonry(Model *m, const BipedPose *p, float length, float from_radius, float to_radius)
{
    part(m, core(p));
    CYL(m, V(0, 0, 0), V(0, length, 0), from_radius * .84f, to_radius * .84f);
    part(m, &CRUST);
    BALL(m, V(0, 0, 0), from_radius * .8f, .lump = 1);
    for (int i = 0; i < 5; i++) {
        float radius = (from_radius + to_radius) / 2,
              lean = (to_radius - from_radius) / length * 44;
        block(m, on_ring(i * 72, radius * .74f, length * .5f + 3 * hash(i, 1, 0) - 1),
              V(radius * .46, length * .47, radius * .36),
              add(V(lean, i * 72, 0), mul(scatter(i, 2), 5)));
    }
}

static void chest(Model *m, const BipedPose *p)
{
    part(m, core(p));
    ELL(m, V(0, 32, 2), V(24, 20, 16));
    LIMB(m, V(0, 0, 1), V(0, 20, 2), 12, 14);
    part(m, &CRUST);
    ELL(m, V(0, 38, -8), V(30, 22, 17), .lump = 1.5);
    for (int side = -1; side <= 1; side += 2) {
        block(m, V(side * 14.5, 37, 15), V(12.5, 9.5, 7), V(-8, side * 16, side * 10));
        block(m, V(side * 20, 22, 6), V(6, 8, 10), V(0, 0, side * -22));
        block(m, V(side * 15, 6, 1), V(6, 8, 11), V(0, 0, side * -8));
        block(m, V(side * 8.4, 9, -11), V(7.6, 12, 5), V(-10, side * -16, 0));
        for (int i = 0; i < 3; i++) {
            block(m, V(side * (7.4 - i * .5), 21.5 - i * 8.6, 14.5 - i), V(6.2 - i * .5, 3.7, 4.4),
                  V(6, side * 14, side * 8));
        }
        for (int i = 0; i < 5; i++) {
            Vec root = V(side * (6 + i * 6), 36, -14 - i % 2 * 6);
            column(m, root,
                   add(root, V(side * (2 + i * 3), 50 - i * 4 - i % 2 * 12 + side * 2, -5)), 6);
        }
    }
    glow_light(m, V(0, 22, 30), mul(V(.55, .16, .02), 1 - p->death), 42);
    part(m, core(p)); /* it wells up between the columns */
    for (int i = 0; i < 4; i++) {
        LIMB(m, V(3 + i * 7, 40, -24), V(4 + i * 10, 70 - i * 4, -26.5), 3.4, 1.2, .sym = true,
             .lump = 1);
    }
    if (p->wound > 1) {
        spark_burst(m, &MOLTEN, V(0, 32, 22), p->wound, 24);
    }
}

static void head(Model *m, const BipedPose *p)
{
    const int first_part = m->part_count;
    const Vec pivot = m->bone.o;
    float drop = 5 * p->jaw;
    part(m, glow_while(&LAVA, 1 - p->death));
    BOX(m, V(0, -3 - drop / 2, 3), V(7.5, 5 + drop / 2, 5), .bevel = 2);

    part(m, &BASALT);
    BOX(m, V(0, 6, 1), V(10.5, 8, 10), .bevel = 3.4, .lump = .4);
    BOX(m, V(5, 6, 11), V(4, 2.3, 5), .rot = V(0, 0, 18), .op = CUT, .m = &SOOT, .sym = true);
    BOX(m, V(5.4, 10, 10.6), V(6.4, 2.1, 3), .rot = V(0, 8, 26), .bevel = 1, .sym = true);
    BOX(m, V(0, 3, 11), V(2, 4, 2), .taper = -.4, .bevel = 1);
    fang_row(m, V(1.8, -1, 10), V(5, -1, 10), V(7, -1, 8), V(0, -4, 0), 3);
    part(m, glow_while(&FIRE, 1 - p->death));
    ELL(m, V(5, 5.6, 10.6), V(3.6, 1.8, 1.4), .rot = V(0, 0, 26), .sym = true);
    block(m, V(0, -10 - drop, 5), V(10.5, 4, 9), V(10, 0, 0));
    HORN(m, V(8, -8 - drop, 11), V(13, -6 - drop, 15), V(13, 3 - drop, 15), 2.6, .4, .sym = true,
         .m = &GOLD);
    part(m, &GOLD);
    CYL(m, V(0, 12, 1), V(0, 16.5, 1), 12, 12.6, .bevel = .8);
    for (int i = 0; i < 8; i++) {
        BOX(m, add(on_ring(i * 45, 12.6, 21), V(0, 0, 1)), V(2, i ? 6 : 9, 1.2), .taper = -.85,
            .rot = V(12, i * 45, 0));
    }
    model_enlarge(m, first_part, pivot, 1.12);
}

static void fist(Model *m, const BipedPose *p, bool casts)
{
    block(m, V(0, 8, 0), V(11, 8, 8.5), V(0, 0, 0));
    for (int i = 0; i < 4; i++) {
        block(m, V(i * 5.8 - 8.7, 18, -1), V(2.8, 4.4, 8), V(-14, 0, 0));
    }
    block(m, V(-11, 11, -6), V(3.4, 7, 3.6), V(-20, 0, -10));
    if (casts && p->fire > 0) {
        m->bone = joint(WORLD, at(m->bone, V(0, 20, 0)), V(0, 0, 0));
        flame_tongues(m, &GREEN_FIREBALL, V(0, 0, 2), V(0, 34 * p->fire, 0), 22 * p->fire);
        glow_light(m, V(0, 0, 16), V(.15, .6, .08), 80 * p->fire);
    }
}

static void limbs(Model *m, const Biped *b, int i, const BipedPose *p, float ruin)
{
    m->bone = tumbled(b->upper_arm[i], ruin * 1.2f, -4, 8);
    masonry(m, p, 31, 12, 11);
    m->bone = tumbled(joint(flipped(b->chest, i * 2 - 1), V(37, 50, 0), V(0, 0, -22)), ruin, 14, 5);
    part(m, &CRUST);
    ELL(m, V(0, -4, 0), V(14, 12, 14), .lump = 1.5);
    block(m, V(1, 4, 1), V(13, 5.5, 13), V(0, 12, 0));
    column(m, V(2, 4, 2), V(5, 22, 2), 5);
    column(m, V(9, 2, -3), V(15, 15, -4), 4);
    m->bone = tumbled(b->forearm[i], ruin * 1.4f, -4, 9);
    masonry(m, p, 28, 11, 16);
    part(m, &GOLD);
    CYL(m, V(0, 26, 0), V(0, 32, 0), 13.5, 13, .bevel = 1.4);
    rivet_ring(m, 29, 13.4, 10, 1.6);
    m->bone = tumbled(b->hand[i], ruin * 1.4f, 4, 7);
    fist(m, p, ruin == 0);
    m->bone = tumbled(b->thigh[i], ruin, 4, 7);
    masonry(m, p, 28, 14, 11);
    m->bone = tumbled(b->shin[i], ruin, 6, 7);
    masonry(m, p, 27, 10.5, 13);
    block(m, V(0, 0, 8), V(7, 7.5, 5), V(-10, 0, 45));
    m->bone = b->foot[i];
    block(m, V(0, -2, 1), V(11, 5, 11), V(0, 0, 0));
    for (int toe = -1; toe <= 1; toe++) {
        block(m, V(toe * 7.4, -3.4, 14), V(3.6, 3.6, 5), V(12, toe * 12, 0));
    }
}

static void hips(Model *m)
{
    part(m, &CRUST);
    ELL(m, V(0, -2, 0), V(19, 10, 14), .lump = 1);
    part(m, &GOLD);
    TORUS(m, V(0, 2, 0), 17.5, 2.4);
    CYL(m, V(0, 1, 16), V(0, 1, 21), 7, 5.5, .bevel = 1);
    for (int i = 0; i < 3; i++) {
        part(m, &GOLD);
        BOX(m, V(0, -9 - i * 7, 17 - i * .6), V(8 - i * 1.8, 4.4, 1.2), .taper = .2, .bevel = .7,
            .rot = V(-10, 0, 0));
    }
}

/* Hips, and the turns of hips, chest and head; then feet, hands, jaw, fire, wound and death. */
// clang-format off
static const BipedPose STANCE =
    {{0, 59, -4}, {0, 0, 0}, {13, 0, 0}, {-12, 0, 0},
     {{-21, 7, 0}, {21, 7, 0}}, {{-52, 56, 16}, {52, 56, 16}}, .3};

/* Both fists catch fire, rise and come down together; then the flinch. */
static const BipedPose ACTIONS[] = {
    {{0, 55, -4}, {0, 0, 0}, {6, 0, 0}, {-6, 0, 0},
     {{-25, 7, -10}, {25, 7, 10}}, {{-70, 100, 28}, {70, 100, 28}}, .6, .65},
    {{0, 59, -6}, {0, 0, 0}, {-8, 0, 0}, {4, 0, 0},
     {{-25, 7, -10}, {25, 7, 10}}, {{-34, 160, 2}, {34, 160, 2}}, 1, 1},
    {{0, 50, 2}, {0, 0, 0}, {30, 0, 0}, {-30, 0, 0},
     {{-25, 7, -10}, {25, 7, 10}}, {{-17, 62, 68}, {17, 62, 68}}, 1, .55},
    {{2, 57, -7}, {0, 8, 0}, {-6, 12, 7}, {-14, -20, 8},
     {{-23, 7, -8}, {23, 7, 8}}, {{-66, 66, 14}, {54, 98, 30}}, 1, 0, 44},
};

static const BipedPose DEATH[] = {
    {{0, 58, -5}, {0, 0, 0}, {-12, -6, -5}, {-20, 10, 0},
     {{-23, 7, -8}, {23, 7, 8}}, {{-74, 100, 16}, {70, 112, 12}}, 1, 0, 54, 0},
    {{0, 36, -8}, {0, 0, 0}, {14, 4, 6}, {-4, 0, 12},
     {{-23, 7, -8}, {23, 7, 8}}, {{-52, 34, 24}, {56, 46, 22}}, 1, 0, 0, .33},
    {{0, 32, -8}, {0, 0, 0}, {22, 4, 8}, {-14, 0, 16},
     {{-23, 7, -8}, {23, 7, 8}}, {{-48, 26, 26}, {52, 30, 26}}, .8, 0, 0, .66},
    {{0, 32, -8}, {0, 0, 0}, {22, 4, 8}, {-14, 0, 16},
     {{-23, 7, -8}, {23, 7, 8}}, {{-48, 26, 26}, {52, 30, 26}}, .6, 0, 0, 1},
};
// clang-format on

static void build(Model *m, char frame)
{
    BipedPose p;
    if (frame <= 'D') {
        p = biped_walk(&BUILD, STANCE, GAIT, frame - 'A', 16);
    } else if (frame <= 'H') {
        p = ACTIONS[frame - 'E'];
    } else {
        POSE_ALONG(p, DEATH, progress(frame, 'I', 'O'));
    }
    Biped b = biped_bones(&BUILD, &p);
    float ruin = sat((p.death - .34f) / .66f); /* on its knees, it falls to rubble */
    m->bone = tumbled(b.hips, ruin, 0, 2);
    hips(m);
    m->bone = joint(b.chest, V(0, 0, 0), mul(V(-72, 0, 6), ruin));
    m->bone.o.y -= 62 * ruin * sqrtf(ruin);
    m->bone.o.z += 24 * ruin;
    chest(m, &p);
    m->bone = joint(b.head, V(0, 0, 0), mul(V(-22, 0, 40), ruin));
    m->bone.o = thrown(b.head.o, V(-8, 16, 54), 4, ruin);
    head(m, &p);
    limbs(m, &b, 0, &p, ruin);
    limbs(m, &b, 1, &p, ruin);
    if (ruin > 0) {
        blood_pool(m, &CRUST, V(0, 0, 10), 20 + 36 * ruin);
    }
}

static const Blast BLASTS[] = {
    {'I', 'K', {-26, 104, 24}, 20}, {'J', 'M', {12, 74, 26}, 32, .fall = 26}, {0}};

const Beast SLAGLORD = {build, 'I', 'O', .height = 120, .blasts = BLASTS};
