/* A furnace bellows that breathes by itself: violet hide between two boards, behind a brass mask.
 */
#include "kit/fire.h"
#include "monsters/beasts/beast.h"

static const Material BILE = {{0x400870, 0x9420d8, 0xe070ff, 0xfff0ff}, .glow = true};
static const Material BILE_FLAME = {{0x2c0654, 0x7414b8, 0xd058f8, 0xffe8ff}, .flame = 14};
static const Material BLADDER = {{0x140620, 0x582478, 0x9c54bc, 0xe4b4e4},
                                 .45,
                                 20,
                                 0,
                                 0,
                                 .3,
                                 .2,
                                 .45,
                                 &CHITIN,
                                 .veins = .1,
                                 .vein = &BILE};
static const Material TARRED = {{0x040208, 0x140c20, 0x2c1c44, 0x604c84}, .2, 18, 0, 0, .6, .2, .7};
static const Material ICHOR = {
    {0x08020e, 0x280838, 0x581478, 0xb050d0}, .7, 40, 0, 0, .4, .3, .4, &CHITIN};

typedef struct {
    Vec centre, rot;
    float breath; /* degrees from the middle to each board */
    float jaw;    /* 0..1 */
    float fire;   /* bile in its mouth */
    float wound;  /* how far the bile sprays */
    float death;
} Pose;

static void board(Model *m, float up, const Pose *p)
{
    part(m, &TARRED);
    ELL(m, V(0, 0, -42), V(41, 5, 38));
    BOX(m, V(0, 0, -12), V(14, 3, 14), .k = 6, .bevel = 1);
    BOX(m, V(0, 0, -42), V(8, 20, 60), .op = GROOVE, .k = 1);
    BOX(m, V(0, 0, -42), V(24, 20, 60), .op = GROOVE, .k = 1);
    HORN(m, V(12, 0, -72), V(22, 0, -88), V(17, 14, -92), 4.4, 1.6, .sym = true, .k = 3);
    part(m, &BRASS);
    TORUS(m, V(0, 0, -42), 39, 2.4);
    TORUS(m, V(0, up * 4.5, -44), 12, 2);
    HORN(m, V(0, up * 4, -6), V(0, up * 6, -20), V(0, up * 5, -32), 3, 2);
    for (int i = 0; i < 9; i++) {
        float angle = 60 + i * 30;
        LIMB(m, add(on_ring(angle, 39, 0), V(0, 0, -42)),
             add(on_ring(angle, 48, up * 8), V(0, 0, -42)), 2.8, .3);
    }
    part(m, &CAST_IRON); /* the valve */
    ELL(m, V(0, up * 4, -44), V(11, 2.4, 11), .m = p->death > .5f ? &ICHOR : &BILE);
    for (int i = -1; i <= 1; i++) {
        LIMB(m, V(i * 5.5, up * 6.4, -34), V(i * 5.5, up * 6.4, -54), 1.1, 1.1);
    }
    for (int i = 0; i < 12; i++) {
        BALL(m, add(on_ring(i * 30, 29, up * 3.4), V(0, 0, -42)), 1.7, .m = &BRASS);
    }
}

/* The pitch of a pleat, from -1 at the bottom to 1 at the top. It opens mostly upward. */
static float fanned(float across, const Pose *p)
{
    return (across * .75f + .25f) * p->breath;
}

static void bag(Model *m, Frame hinge, const Pose *p)
{
    enum { PLEATS = 4 };
    float swell = .82f + p->breath / 150;
    for (int i = 0; i < PLEATS; i++) {
        float across = (i + 1.f) / (PLEATS + 1) * 2 - 1,
              width = (58 - 16 * across * across) * swell;
        m->bone = joint(hinge, V(0, across * 9, 0), V(fanned(across, p), 0, 0));
        part(m, &BLADDER);
        ELL(m, V(0, 0, -40), V(width, 2 + p->breath * .15f, 41), .lump = .6);
        part(m, &BRASS);
        HORN(m, V(13, 0, 0), V(width * 1.06, 0, -10), V(width + .5, 0, -42), .9, 1.2, .sym = true);
        LIMB(m, V(width, 0, -42), V(width + 8, 0, -49), 1.8, .3, .sym = true);
        HORN(m, V(width, 0, -42), V(width * .94, 0, -80), V(0, 0, -81), 1.2, 1.2, .sym = true);
        LIMB(m, V(14 + i % 2 * 16, 0, -79 + i % 2 * 5), V(17 + i % 2 * 19, 0, -90 + i % 2 * 6), 2,
             .3, .sym = true);
    }
    m->bone = hinge;
    part(m, p->death > .5f ? &ICHOR : &BILE);
    ELL(m, V(0, p->breath * .15f, -36), V(45 * swell, p->breath * .6f, 35));
    for (int up = -1; up <= 1; up += 2) {
        m->bone = joint(hinge, V(0, up * 10, 0), V(fanned(up, p), 0, 0));
        board(m, up, p);
    }
}

static void mask(Model *m, const Pose *p)
{
    const int first_part = m->part_count;
    const Vec pivot = m->bone.o;
    float mouth = 6.5f + 6 * p->jaw;
    part(m, &BRASS);
    ELL(m, V(0, 4, 2), V(21, 20, 14));
    CYL(m, V(0, -6, 8), V(0, -8, 26), 11, mouth + 1, .k = 3, .rib = .9, .pitch = 4);
    CYL(m, V(0, -8, 26), V(0, -8.6, 32), mouth + 1, mouth + 4, .bevel = .8);
    CYL(m, V(0, -7, 18), V(0, -8.8, 34), mouth - 2, mouth + 2.4, .op = CUT, .m = &SOOT);
    ELL(m, V(10, 11, 14), V(7, 4.4, 6), .rot = V(0, 20, 24), .op = CUT, .m = &SOOT, .sym = true);
    ELL(m, V(17, 2, 10), V(3.4, 2.6, 4), .op = CUT, .m = &SOOT, .sym = true);
    HORN(m, V(1, 11, 17), V(9, 19, 16), V(27, 25, 6), 2.4, .6, .sym = true, .k = 1.5);
    LIMB(m, V(0, 4, 17), V(0, 25, 5), 2, 2.6, .rib = 1, .pitch = 3.5, .k = 1);
    part(m, &CAST_IRON);
    TORUS(m, V(0, 3, -1), 21.5, 2.8, .rot = V(90, 0, 0));
    HORN(m, V(17, -9, 6), V(32, -22, 16), V(20, -24, 34), 4, .4, .sym = true, .m = &OLD_BONE);
    part(m, p->death > .5f ? &SOOT : &BILE);
    ELL(m, V(9.6, 10.6, 11), V(4.4, 2.4, 2.6), .rot = V(0, 20, 24), .sym = true);
    BALL(m, V(16, 2, 8), 1.9, .sym = true);
    BALL(m, V(0, -7.5, 19), mouth - 2);
    part(m, &OLD_BONE);
    for (int i = 0; i < 10; i++) {
        Vec out = V(sinf(i * PI / 5), cosf(i * PI / 5), 0);
        LIMB(m, mad(V(0, -8.6, 31), out, mouth + 2.4f),
             mad(V(0, -8.8, 36), out, mouth - 3 + 2 * p->jaw), 1.7, .3);
    }
    if (p->fire > 0) {
        flame_jet(m, &BILE_FLAME, V(0, -9, 34), 22 * p->fire, 2);
        glow_light(m, V(0, -4, 50), V(.5, .12, .7), 70 * p->fire);
    }
    if (p->wound > 1) {
        spark_burst(m, &BILE, V(14, 8, 6), p->wound, 26);
    }
    model_enlarge(m, first_part, pivot, 1.25);
}

/* They curl up under it, and go slack when it dies. */
static void hoses(Model *m, Frame hinge, const Pose *p)
{
    m->bone = WORLD;
    for (int i = 0; i < 4; i++) {
        float x = i * 14 - 21, lash = 10 * hash(i, m->flicker, 2);
        Vec root = at(hinge, V(x, -14, -6 - fabsf(x) * .6f));
        Vec knee =
            V(root.x + x * .3f, hi(root.y - 32 + fabsf(x) * .3f, 3), root.z - 12 + 30 * p->death);
        Vec end = V(knee.x + x * (1 + p->death), hi(knee.y + (lash - 2) * (1 - 2 * p->death), 3),
                    knee.z - 22 + 40 * p->death);
        Vec via = V(knee.x + x * .4f, hi(knee.y - 14, 3), lerp(knee.z, end.z, .4f));
        part(m, &BLADDER);
        HORN(m, root, V(root.x - x * .2f, lerp(root.y, knee.y, .5f), root.z + 2), knee, 4.6, 3.2,
             .rib = .9, .pitch = 3.4);
        HORN(m, knee, via, end, 3.2, 2, .rib = .9, .pitch = 3.4);
        part(m, &BRASS);
        Vec tip = mad(end, unit(sub(end, via)), 6);
        CYL(m, end, tip, 2.4, 3.6, .bevel = .5);
        BALL(m, tip, 2.4, .m = p->death > .5f ? &SOOT : &BILE);
    }
}

/* At rest, two gulps of air, the spit, and two frames of pain. */
static const Pose POSES[] = {
    {{0, 70, 30}, {-4, 0, 0}, 36, .1},
    {{0, 75, 27}, {-6, 0, 0}, 52, .4, .3},
    {{0, 78, 24}, {-9, 0, 0}, 68, .8, .55},
    {{0, 70, 36}, {6, 0, 0}, 14, 1, 1},
    {{-4, 76, 26}, {-10, -14, 12}, 22, .8, 0, 40},
    {{-2, 74, 28}, {-4, -8, -8}, 34, .5, 0, 56},
};

static const Pose DEATH[] = {
    {{0, 76, 26}, {-8, 6, -8}, 54, 1, 0, 48, 0},    {{6, 66, 28}, {-6, 16, 18}, 34, 1, 0, 70, .2},
    {{12, 48, 30}, {10, 24, 22}, 22, .8, 0, 0, .4}, {{16, 28, 30}, {6, 30, 12}, 16, .6, 0, 0, .6},
    {{18, 14, 30}, {-4, 32, -4}, 9, .6, 0, 0, .8},  {{18, 9, 30}, {-5, 32, -6}, 3, .5, 0, 0, 1},
};

static void build(Model *m, char frame)
{
    const Pose *p = frame < 'G' ? &POSES[frame - 'A'] : &DEATH[frame - 'G'];
    Frame hinge = joint(WORLD, p->centre, p->rot);
    bag(m, hinge, p);
    m->bone = hinge;
    mask(m, p);
    hoses(m, hinge, p);

    if (p->death > .5f) {
        blood_pool(m, &ICHOR, V(4, 0, 18), 60 * p->death);
    }
}

static const Blast BLASTS[] = {{'G', 'J', {-40, 90, 20}, 36, BLAZE_VIOLET, 44}, {0}};

const Beast BELLOWS = {build, 'G', 'L', .height = 100, .blasts = BLASTS};
