/* The Ossuary's green columns. */
#include "kit/bones.h"
#include "scenery/scenery.h"

#include <stddef.h>

static const Material MOSS = {{0x040c06, 0x183414, 0x447428, 0x98b850}, 0, 1, 0, 0, .4, .7, .9};
static const Material SERPENTINE = {
    {0x060b0e, 0x283e38, 0x62867a, 0xc8e0c8}, .4, 22, 0, 0, .3, .14, .4, &MOSS};

/* Leaves the shaft as the current part. */
static void fluted_shaft(Model *m, float top)
{
    part(m, &SERPENTINE);
    BOX(m, V(0, 6, 0), V(22, 6, 22), .bevel = 1.5, .lump = .25, .rot = V(0, 20, 0));
    TORUS(m, V(0, 15, 0), 18, 3.6);
    TORUS(m, V(0, 21, 0), 17, 1.8);
    BOX(m, V(-15, 14, 29), V(7, 6, 6), .rot = V(30, 10, 30), .op = CUT, .lump = 1);
    part(m, &MOSS);
    for (int i = 0; i < 22; i++) {
        float turns = (i < 12 ? .1f : -.14f) + .07f * scatter(i, 1).x, up = hash(i, 2, 1);
        ELL(m, ring_point(turns, 22 - up * up * 6, 12 + up * up * 13), V(3, 1.7, 2.6), .lump = .9,
            .k = 1);
    }
    part(m, &SERPENTINE);
    CYL(m, V(0, 12, 0), V(0, top, 0), 17, 15.5);
    for (int i = -3; i <= 3; i++) {
        LIMB(m, ring_point(i / 13.f, 17.4, 29), ring_point(i / 13.f, 16, top - 4), 2.9, 2.6,
             .op = CUT);
    }
    BOX(m, V(0, 76, 0), V(40, 22, 40), .op = GROOVE, .k = 1.1);
    BALL(m, V(15, 55, 12), 6.5, .op = CUT, .lump = 2);
    for (int i = 0; i < 4; i++) {
        float turns = (i - 3) / 13.f;
        LIMB(m, ring_point(turns, 15, 26), ring_point(turns, 14.6, 54 - i * 7), 2.4, .8,
             .op = PAINT, .m = &MOSS, .lump = 1);
    }
}

static void capital(Model *m, float top)
{
    part(m, &SERPENTINE);
    TORUS(m, V(0, top - 20, 0), 16, 2.2);
    CYL(m, V(0, top - 20, 0), V(0, top - 7, 0), 15, 21);
    part(m, &SERPENTINE);
    BOX(m, V(0, top - 4, 0), V(21, 4, 21), .bevel = 1.2, .lump = .25, .rot = V(0, 20, 0));
    BOX(m, V(0, top - 14, 0), V(40, 10, 40), .op = GROOVE, .k = .7);
}

static void ivy(Model *m, float turns, float from, float to)
{
    Vec last = ring_point(turns, 18, from);
    for (int i = 1; from - i * 5 > to; i++) {
        Vec next = ring_point(turns + .035f * sinf(i * .8f + from), 17.6, from - i * 5);
        part(m, &MOSS);
        LIMB(m, last, next, .7, .7);
        ELL(m, add(next, V(i % 2 * 4 - 2, 0, 1)), V(1.9, 2.8, .7), .rot = mul(scatter(i, 3), 45));
        last = next;
    }
}

void prop_crypt_pillar(Model *m, const Prop *prop, int frame)
{
    float top = prop->height;
    (void)frame;
    fluted_shaft(m, top - 18);
    LIMB(m, V(0, 68, 14), V(0, 86, 14), 9, 8.5, .op = CUT, .m = &SOOT);
    prop_crack(m, &SOOT, V(1, 100, 15.4), V(-5, 128, 14.6), 1.3);
    capital(m, top);
    part(m, &SERPENTINE); /* the niche's frame */
    HORN(m, V(9.5, 62, 14), V(13, 92, 13), V(0, 99, 16.5), 1.9, 1.6, .sym = true);
    BOX(m, V(0, 61, 14), V(12, 1.8, 6), .bevel = .8);
    ivy(m, -.17f, top - 26, 70);
    ivy(m, .16f, top - 28, 100);
    part(m, &ACID);
    HORN(m, V(0, 79, 10), V(-2, 86, 10), V(1, 94, 10), 4, .3);
    HORN(m, V(3, 78, 10), V(6, 82, 10), V(4, 88, 10), 2, .3, .sym = true);
    glow_light(m, V(0, 86, 26), V(.15, .4, .05), 36);
    m->bone = joint(WORLD, V(0, 72, 12), V(-6, -10, 0));
    skull(m, &DRY_BONE, 1.05, &ACID);
    for (int i = -2; i <= 2; i++) {
        m->bone = joint(WORLD, ring_point(i * .115f, 15.5, top - 19), V(14, i * 41, 0));
        skull(m, &DRY_BONE, .95, NULL);
    }
}

/* It has snapped, and shows what it was filled with. */
void prop_broken_pillar(Model *m, const Prop *prop, int frame)
{
    float top = prop->height;
    (void)frame;
    fluted_shaft(m, top + 10);
    CYL(m, V(0, 44, 0), V(0, top + 20, 0), 11.5, 11.5, .op = CUT, .m = &SOOT);
    BOX(m, V(0, top + 17, 0), V(40, 24, 40), .rot = V(46, 0, -26), .op = CUT, .lump = 2);
    prop_crack(m, &SOOT, V(-3, 66, 16), V(-6, 30, 16), 1.6);
    long_bone(m, V(-9, 62, 9), V(11, 68, 12), 1.5);
    long_bone(m, V(3, 58, 2), V(17, top - 10, 2), 1.5);
    prop_rubble(m, &SERPENTINE, 29, 4, 9);
    for (int i = 0; i < 3; i++) {
        m->bone = joint(
            WORLD, V(i == 2 ? -2 : i * 11 - 6, top - (i == 2 ? 4 : 16 + i * 2), i == 2 ? -3 : 4),
            mul(scatter(i, 9), 30));
        skull(m, i ? &DRY_BONE : &OLD_BONE, .9, NULL);
    }
    m->bone = joint(WORLD, V(19, 7, 29), V(-20, -24, 30));
    skull(m, &DRY_BONE, .95, NULL);
}

static void heart(Model *m, float beat)
{
    static const Material MUSCLE = {
        {0x18020a, 0x5c0812, 0xb01c20, 0xf87860}, .9, 40, 0, 0, .2, .12, .4, &GORE};
    static const Material VEIN = {{0x0c0410, 0x301838, 0x604070, 0xb090b8}, .8, 36, 0, 0, .2};
    part(m, &MUSCLE);
    LIMB(m, V(2, 1, 0), V(1, -13, 1), 11.5 * beat, 4);
    ELL(m, V(-7, 5, 1), V(7 / beat, 8 / beat, 7), .k = 1);
    ELL(m, V(8, 10, 2), V(5, 4, 5), .k = 1);
    for (int i = 0; i < 3; i++) { /* arteries that flush with each beat */
        Vec from = V(2, 5 - i * 2, 10), to = V(i * 7 - 5, i == 1 ? -15 : -5, i == 1 ? 5.6 : 7.6);
        prop_crack(m, beat > 1 ? &FIRE : &EMBER_BED, V(from.x, from.y, (from.z + 1.4) * beat),
                   V(to.x, to.y, (to.z - 1) * beat), .85);
    }
    part(m, &OFFAL);
    HORN(m, V(-2, 8, 3), V(-3, 28, 2), V(9, 15, -4), 3.6, 3);
    for (int i = 0; i < 3; i++) {
        CYL(m, V(i * 3.4 - 1, 18, 1), V(i * 5 - 3, 26, 1), 1.6, 1.4);
    }
    part(m, &VEIN);
    CYL(m, V(-8, 9, 0), V(-10, 21, 0), 3, 2.6);
    HORN(m, V(2, 6, 7), V(4, 15, 9), V(12, 16, 3), 2.8, 2);
}

void prop_heart_pillar(Model *m, const Prop *prop, int frame)
{
    float top = prop->height;
    fluted_shaft(m, top - 18);
    capital(m, top);
    part(m, &BRASS);
    CYL(m, V(0, top, 0), V(0, top + 4, 0), 12, 17, .bevel = .8);
    for (int i = 0; i < 2; i++) {
        HORN(m, V(12, top + 2, 4 - i * 12), V(36 - i * 8, top + 24, 4 - i * 12),
             V(14 - i * 4, top + 52 - i * 6, 0), 2.8, .4, .sym = true);
    }
    part(m, &WET_BLOOD);
    ELL(m, V(3, top, 10), V(14, 1.2, 13), .lump = .4);
    for (int i = 0; i < 4; i++) {
        Vec lip = V(i * 5.5 - 4, top - .5, 24 - i * 2);
        LIMB(m, lip, sub(lip, V(0, 6 + 17 * hash(i, 4, 1), 0)), 1.5, .7, .k = 2);
    }
    for (int side = -1; side <= 1; side += 2) {
        chain(m, &STEEL, V(side * 21, top + 38, 3), V(side * 15, top + 30, 3),
              V(side * 8, top + 28, 3), 1.7);
    }
    m->bone = joint(WORLD, V(0, top + 22, 2), V(0, 0, 14));
    heart(m, frame ? 1.12f : 1);
}
