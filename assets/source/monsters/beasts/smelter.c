/* A crucible that walks, brimming with slag, which it pours from a spout on each arm. */
#include "kit/bones.h"
#include "kit/fire.h"
#include "kit/ironwork.h"
#include "monsters/beasts/biped.h"

static const Material FIREBRICK = {
    {0x28160c, 0xa08458, 0xecd8a8, 0xfff8e4}, .15, 10, 0, 0, .5, .3, .5, &RUSTY_IRON};
static const Material SLAG = {{0x080406, 0x281a1a, 0x504038, 0x948070},
                              .3,
                              14,
                              0,
                              0,
                              .45,
                              .5,
                              .5,
                              &SOOT,
                              .veins = .35,
                              .vein = &MOLTEN};
static const Material BLACKENED = {
    {0x040406, 0x18181e, 0x3c3a42, 0x8c8488}, .5, 22, .2, 0, .35, .15, .5, &RUSTY_IRON};
static const BipedBuild BUILD = {28, 58, 52, {0, 0, 0}, 28, 28, 28, 26};
static const Gait GAIT = {6, 3, GROUND_PER_FRAME(8), 15, .9, 14};

enum { COURSES = 5, BRICKS = 16 };

static float girth(float y)
{
    return 34 + 19 * sinf(sat(y / 80) * 1.75f);
}

/* How far it has fallen apart. */
static float ruin(const BipedPose *p)
{
    return sat((p->death - .4f) / .55f);
}

static void brickwork(Model *m, Frame chest, const BipedPose *p)
{
    float left = 1 - ruin(p);
    m->bone = chest;
    part(m, &MOLTEN);
    if (left > .2f) {
        CYL(m, V(0, 0, 0), V(0, 36 * left, 0), 32, 46.5);
        CYL(m, V(0, 36 * left, 0), V(0, 70 * left * left, 0), 46.5, 51 * left);
    }
    for (int i = 0; i < COURSES * BRICKS; i++) {
        int course = i / BRICKS;
        float y = 8 + course * 14, angle = (i + course * .5f) * 360 / BRICKS;
        float radius = girth(y) - 3 + hash(i, 1, 0), out = 30 + 62 * hash(i, 5, 0);
        float bulge = 12 * lo(p->death, .4f) * hash(i, 6, 0);
        Frame laid =
            joint(chest, on_ring(angle, radius + bulge, y), V(22 - course * 5.5, angle, 0));
        Vec rest = on_ring(angle, out, 3 + (92 - out) * .3f * hash(i, 7, 0));
        rest.z *= .6f;
        m->bone = tossed(laid, joint(WORLD, rest, add(V(70, angle, 0), mul(scatter(i, 8), 36))),
                         22 * hash(i, 9, 0), ruin(p) * (1 + .4f * hash(i, 10, 0)));
        part(m, &FIREBRICK);
        BOX(m, V(0, 0, 0), V(radius * .186, 6.3, 4), .bevel = 1.4, .taper = .05, .lump = .35);
    }
    m->bone = tossed(chest, joint(WORLD, V(0, 0, 0), V(0, 0, 0)), 0, ruin(p) * 1.5f);
    part(m, &CAST_IRON);
    ELL(m, V(0, 2, 0), V(36, 14, 36));
    TORUS(m, V(0, 15, 0), girth(15) + 1, 3);
    part(m, &BRASS);
    rivet_ring(m, 15, girth(15) + 4, 20, 1.5);
}

static void melt(Model *m, const BipedPose *p)
{
    const Material *slag = p->death < .8f ? &MOLTEN : &SLAG;
    part(m, slag);
    ELL(m, V(0, 76, 0), V(51, 7, 51), .lump = 1.5);
    for (int i = 0; i < 9; i++) { /* it slops over the rim */
        float angle = 42 + i * 35 + 10 * hash(i, 2, 0), low = 62 - 22 * hash(i, 3, 0);
        part(m, slag);
        HORN(m, on_ring(angle, 50, 80), on_ring(angle, 65, 82), on_ring(angle, 56, 66), 3.6, 2);
        LIMB(m, on_ring(angle, 56, 66), on_ring(angle, girth(low) + 2, low), 2, 1.3, .k = 2);
        BALL(m, on_ring(angle * 2, 12 + i * 3, 81), 3 + 4 * hash(i, m->flicker, 4));
    }
    for (int i = 0; i < 9; i++) { /* rafts of dross */
        part(m, &SLAG);
        ELL(m, on_ring(i * 137.5f + m->flicker * 4, 14 * sqrtf(i + .6f), 82 - i * .4),
            V(11 - i * .5, 3.4, 9), .lump = 1.4);
    }
    if (p->death < .5f) {
        float flare = p->fire + 4 * p->death;
        flame_tongues(m, &FIREBALL, V(-14, 86, 0), V(-16, 106 + 16 * flare, -4), 12 + 3 * flare);
        flame_tongues(m, &FIREBALL, V(17, 84, 8), V(19, 100 + 22 * flare, 4), 10 + 3 * flare);
    }
}

static void rim(Model *m)
{
    part(m, &CAST_IRON);
    CYL(m, V(0, 69, 0), V(0, 79, 0), 55, 59, .bevel = 2);
    CYL(m, V(0, 66, 0), V(0, 82, 0), 47, 51, .op = CUT, .m = &SLAG);
    part(m, &BRASS);
    rivet_ring(m, 74, 57, 28, 1.9);
    part(m, &CAST_IRON); /* the hooks that it hung by */
    HORN(m, V(54, 66, -4), V(80, 96, -6), V(46, 114, 4), 8, 1, .sym = true, .rib = 1, .pitch = 6);
    for (int i = 0; i < 10; i++) {
        BOX(m, on_ring(18 + i * 36, 58, 83), V(4.4, 8, 2.6), .taper = -.7,
            .rot = V(16, 18 + i * 36, 0));
    }
    chain(m, &STEEL, V(-44, 68, -36), V(0, 10, -70), V(44, 68, -36), 4.4);
}

static void face(Model *m, Frame chest, const BipedPose *p)
{
    float drop = 7 * p->jaw;
    m->bone = tossed(joint(chest, V(0, 43, 48), V(2, 0, 0)),
                     joint(WORLD, V(-14, 14, 56), V(-52, -10, 16)), 4, ruin(p) * 1.1f);
    part(m, &BLACKENED);
    ELL(m, V(0, 0, 0), V(29, 28, 12));
    ELL(m, V(17, -2, 7), V(8, 6, 5), .sym = true, .k = 2);
    ELL(m, V(12, 9, 11), V(10, 6, 8), .rot = V(0, 0, 22), .op = CUT, .m = &SOOT, .sym = true);
    BOX(m, V(0, -15 - drop / 2, 10), V(19, 6 + drop / 2, 9), .bevel = 3, .taper = -.15, .op = CUT,
        .m = &SOOT);
    BOX(m, V(0, 0, 12), V(3, 4.4, 4), .taper = -.7, .op = CUT, .m = &SOOT);
    part(m, &BRASS);
    BOX(m, V(14, 18.5, 9), V(15, 3.6, 6), .rot = V(10, 14, 22), .bevel = 2, .sym = true);
    BOX(m, V(0, 17, 12), V(3, 11, 4), .taper = .4, .bevel = 1.6);
    BOX(m, V(0, -27 - drop, 7), V(21, 5, 9), .bevel = 3.4, .taper = .2);
    HORN(m, V(18, -24 - drop, 14), V(27, -18 - drop, 24), V(24, 0 - drop, 22), 4.6, .4, .sym = true,
         .m = &OLD_BONE);
    part(m, &CAST_IRON);
    fang_row(m, V(0, -9, 11.5), V(9, -9, 11), V(15, -10, 8), V(0, -11, 0), 3);
    fang_row(m, V(4, -23 - drop, 13), V(9, -23 - drop, 13), V(13, -23 - drop, 12), V(0, 8, 0), 2);
    part(m, glow_while(&FIRE, 1.1f - p->death * 1.1f));
    ELL(m, V(12, 8, 6.5), V(7.6, 3.8, 3.6), .rot = V(0, 0, 22), .sym = true);
    part(m, glow_while(&MOLTEN, 1.1f - p->death * 1.1f));
    ELL(m, V(0, -16 - drop / 2, 3), V(18, 6 + drop / 2, 3), .lump = 1);
}

static void spout(Model *m, const BipedPose *p)
{
    part(m, &CAST_IRON);
    BALL(m, V(0, 0, 0), 15);
    CYL(m, V(0, 0, 4), V(0, 0, 30), 13, 10, .k = 2, .rib = 1, .pitch = 6);
    part(m, &BRASS);
    TORUS(m, V(0, 0, 8), 14, 2, .rot = V(90, 0, 0));
    CYL(m, V(0, 0, 26), V(0, 0, 40), 10.5, 16, .bevel = 1);
    LIMB(m, V(0, -8, 34), V(0, -15, 50), 6, 2, .k = 4);
    CYL(m, V(0, 0, 28), V(0, 0, 42), 7, 13.6, .op = CUT, .m = &SOOT);
    for (int i = -1; i <= 1; i++) {
        LIMB(m, V(i * 8, 12 - i * i * 3, 34), V(i * 13, 22 - i * i * 5, 28), 2.6, .3);
    }
    part(m, glow_while(&MOLTEN, 1 - p->death));
    BALL(m, V(0, -1, 29), 8.4, .lump = 1);
    LIMB(m, V(0, -5, 34), V(0, -13, 51), 3.6, 1.6, .k = 2);
    BALL(m, V(0, -18 - m->flicker % 3 * 4, 53), 1.7, .k = 3);
    if (p->fire >= 1) {
        flame_jet(m, &FIREBALL, V(0, 0, 44), 36, 5);
        glow_light(m, V(0, 6, 64), V(.8, .35, .05), 90);
    }
}

static void limbs(Model *m, const Biped *b, int i, const BipedPose *p)
{
    Frame side = flipped(WORLD, i * 2 - 1);
    m->bone = tossed(flipped(b->chest, i * 2 - 1), joint(side, V(0, -44, -6), V(0, 0, 0)), 0,
                     ruin(p) * 1.2f);
    for (int plate = 0; plate < 3; plate++) {
        part(m, &BRASS);
        BOX(m, V(64 + plate * 7, 66 - plate * 7, 0), V(11, 3, 18 - plate * 2),
            .rot = V(0, 0, -24 - plate * 14), .bevel = 2.4);
    }
    part(m, &RUSTY_IRON);
    CYL(m, V(48, 52, 0), V(66, 52, 0), 15, 12, .bevel = 2.4);
    CYL(m, V(66, 52, 0), V(70, 52, 0), 7, 5, .bevel = 1, .m = &BRASS);
    m->bone = tumbled(b->upper_arm[i], ruin(p) * 1.3f, 4, 6);
    part(m, &CAST_IRON);
    LIMB(m, V(0, 0, 0), V(0, 28, 0), 9, 8, .rib = 1.4, .pitch = 4.5);
    m->bone = tumbled(b->forearm[i], ruin(p) * 1.3f, 4, 7);
    part(m, &RUSTY_IRON);
    BALL(m, V(0, 0, 0), 11);
    BOX(m, V(0, 12, 0), V(9, 10, 9), .bevel = 3, .taper = .15);
    Vec wrist = b->hand[i].o;
    float raised = ease(85, 125, wrist.y), hanging = ease(80, 55, wrist.y) * (1 - p->death);
    m->bone =
        joint(WORLD, wrist,
              V(24 * hanging - 62 * raised, (i * 2 - 1) * (6 + 20 * raised + 40 * p->death), 0));
    m->bone.o.y = lerp(wrist.y, 11, sat(ruin(p) * 1.5f));
    spout(m, p);
    m->bone = b->thigh[i];
    part(m, &CAST_IRON);
    LIMB(m, V(0, 0, 0), V(0, 28, 0), 14, 11, .rib = 1.2, .pitch = 5);
    m->bone = b->shin[i];
    part(m, &RUSTY_IRON);
    BOX(m, V(0, 14, 0), V(12, 13, 12), .bevel = 4, .taper = .15);
    part(m, &BRASS);
    ELL(m, V(0, 0, 7), V(9, 9, 7));
    LIMB(m, V(0, 0, 12), V(0, -4, 21), 3, .4);
    m->bone = b->foot[i];
    part(m, &CAST_IRON);
    CYL(m, V(0, -8, 0), V(0, 2, 0), 16, 12, .bevel = 1.6);
    for (int toe = -1; toe <= 1; toe++) {
        HORN(m, on_ring(toe * 42, 10, -1), on_ring(toe * 42, 21, 1), on_ring(toe * 42, 26, -7), 5,
             1.4, .m = &STEEL);
    }
}

/* Hips, and the turns of hips, chest and head; then feet, hands, jaw, fire, wound and death. */
// clang-format off
static const BipedPose STANCE =
    {{0, 52, -2}, {0, 0, 0}, {3, 0, 0}, {0, 0, 0},
     {{-34, 8, 0}, {34, 8, 0}}, {{-82, 76, 16}, {82, 76, 16}}, .2};

/* Lifts its spouts to fill them, pours, recoils; then the flinch. */
static const BipedPose ACTIONS[] = {
    {{0, 46, -4}, {0, 0, 0}, {-7, 0, 0}, {0, 0, 0},
     {{-38, 8, -6}, {38, 8, 6}}, {{-92, 122, 16}, {92, 122, 16}}, 1, .8},
    {{0, 42, 0}, {0, 0, 0}, {12, 0, 0}, {0, 0, 0},
     {{-38, 8, -6}, {38, 8, 6}}, {{-68, 76, 46}, {68, 76, 46}}, 1, 1},
    {{0, 44, -6}, {0, 0, 0}, {0, 0, 0}, {0, 0, 0},
     {{-38, 8, -6}, {38, 8, 6}}, {{-84, 96, 20}, {84, 96, 20}}, .5, .3},
    {{3, 46, -6}, {0, 8, 0}, {-8, 6, 9}, {0, 0, 0},
     {{-38, 8, -6}, {38, 12, 6}}, {{-92, 64, 8}, {84, 104, 14}}, 1, 0, 60},
};

/* It staggers, boils over, sits down, and its brickwork bursts. */
static const BipedPose DEATH[] = {
    {{0, 47, -6}, {0, 0, 0}, {-10, -4, -6}, {0, 0, 0},
     {{-38, 8, -6}, {38, 8, 6}}, {{-94, 112, 8}, {92, 92, 8}}, 1, 0, 70, 0},
    {{-4, 36, -8}, {0, 8, 0}, {4, 0, 12}, {0, 0, 0},
     {{-38, 8, -6}, {38, 8, 6}}, {{-92, 52, 14}, {84, 108, 6}}, 1, 0, 0, .25},
    {{2, 14, -8}, {0, 0, 0}, {6, 0, -6}, {0, 0, 0},
     {{-48, 8, 14}, {46, 8, 18}}, {{-86, 44, 22}, {86, 34, 24}}, 1, 0, 0, .5},
    {{2, 6, -8}, {0, 0, 0}, {6, 0, -6}, {0, 0, 0},
     {{-62, 6, 24}, {60, 6, 28}}, {{-88, 30, 22}, {88, 22, 24}}, .8, 0, 0, .75},
    {{2, 4, -8}, {0, 0, 0}, {6, 0, -6}, {0, 0, 0},
     {{-64, 5, 26}, {62, 5, 30}}, {{-88, 28, 22}, {88, 20, 24}}, .6, 0, 0, 1},
};
// clang-format on

static void build(Model *m, char frame)
{
    BipedPose p;
    if (frame <= 'F') {
        p = biped_walk(&BUILD, STANCE, GAIT, frame - 'A', 10);
        p.chest_rot.y *= .75f;
    } else if (frame <= 'J') {
        p = ACTIONS[frame - 'G'];
    } else {
        POSE_ALONG(p, DEATH, progress(frame, 'K', 'T'));
    }
    Biped b = biped_bones(&BUILD, &p);
    brickwork(m, b.chest, &p);
    m->bone = tossed(b.chest, joint(WORLD, V(-6, -58, -22), V(8, 0, -10)), 0, ruin(&p));
    rim(m);
    melt(m, &p);
    if (p.wound > 1) {
        spark_burst(m, &MOLTEN, V(0, 80, 20), 120 - p.wound, 36);
    }
    face(m, b.chest, &p);
    limbs(m, &b, 0, &p);
    limbs(m, &b, 1, &p);
    if (ruin(&p) > 0) {
        blood_pool(m, p.death < .95f ? &MOLTEN : &SLAG, V(0, 0, 12), 40 + 56 * ruin(&p));
        for (int i = 0; i < 30; i++) { /* a crust closes over it */
            Vec raft = on_ring(i * 137.5f, (40 + 56 * ruin(&p)) * sqrtf(i / 30.f), 1);
            part(m, &SLAG);
            ELL(m, V(raft.x, 1, raft.z * .78f + 12), mul(V(14, 2, 12), ruin(&p)), .lump = 1);
        }
    }
}

static const Blast BLASTS[] = {{'N', 'R', {22, 92, 30}, 48, .fall = 30}, {0}};

const Beast SMELTER = {build, 'K', 'T', .height = 120, .blasts = BLASTS};
