/* A torch for each theme. The prop's height is that of the flame's foot. */
#include "kit/bones.h"
#include "scenery/scenery.h"

#include <stddef.h>

static bool is_tall(const Prop *prop)
{
    return prop->height > 100;
}

static void gas_bottle(Model *m, float height)
{
    part(m, &COBALT);
    LIMB(m, V(13, 10, 3), V(13, height - 7, 3), 6.6, 6.6);
    BOX(m, V(13, height - 13, 0), V(10, 2.2, 20), .op = PAINT, .m = &ENAMEL);
    part(m, &BRASS);
    CYL(m, V(13, height - 1, 3), V(13, height + 4, 3), 2.4, 2.4, .bevel = .6);
    part(m, &COPPER);
    HORN(m, V(13, height + 3, 3), V(15, height + 14, 3), V(3, height + 14, 2), 1.2, 1.2);
    part(m, &WROUGHT_IRON);
    CYL(m, V(13, height * .4, 3), V(13, height * .4 + 3, 3), 7.2, 7.2);
}

void prop_gas_torch(Model *m, const Prop *prop, int frame)
{
    float top = prop->height, valve = is_tall(prop) ? 80 : 30;
    (void)frame;
    prop_flange(m, &WROUGHT_IRON, 2.5, 20);
    part(m, &WROUGHT_IRON);
    CYL(m, V(0, 4, 0), V(0, top - 14, 0), 5.6, 5);
    CYL(m, V(0, 4, 0), V(0, 16, 0), 8, 7.4, .bevel = 1, .m = &HAZARD);
    stripes(m, V(-7, 10, 7), V(7, 0, 0), 3, V(1.5, 6.5, 6), V(0, 0, 35));
    BALL(m, V(0, valve, 0), 7.6);
    m->bone = joint(WORLD, V(2, 3, 0), V(0, 0, 0));
    gas_bottle(m, is_tall(prop) ? 50 : 32);
    m->bone = WORLD;
    if (is_tall(prop)) {
        prop_flange(m, &WROUGHT_IRON, 94, 9);
        prop_flange(m, &WROUGHT_IRON, 40, 8.4);
        hose(m, &RUBBER, V(-6, 118, 0), V(-24, 90, 2), V(-6, 50, 2), 1.3);
        gauge(m, V(0, 105, 7.5), V(0, 0, 1), 5.6, .7f);
    }
    part(m, &BRASS);
    CYL(m, V(0, top - 25, 0), V(0, top - 15, 0), 5.4, 10, .rib = .7, .pitch = 2.5);
    part(m, &STEEL);
    CYL(m, V(0, top - 15, 0), V(0, top, 0), 10.5, 13, .bevel = .8);
    TORUS(m, V(0, top - 1, 0), 13, 1.3);
    for (int i = -3; i <= 3; i++) {
        BOX(m, ring_point(i * .085f, 12.6, top + 2), V(1.7, 3, .7), .rot = V(12, i * 31, 0),
            .taper = -.5, .m = &BLUED);
    }
    for (int i = -2; i <= 2; i++) {
        BOX(m, ring_point(i * .085f, 12, top - 8), V(1.4, 4, 2), .rot = V(0, i * 31, 0), .op = CUT,
            .m = &ARC_LIGHT, .bevel = .8);
    }
    glow_light(m, V(0, top + 4, 24), V(.1, .25, .55), 70);
    m->bone = joint(WORLD, V(-5, valve, 11), V(90, -28, 0));
    prop_handwheel(m, &RED, 8);
}

static float spine_sway(float y)
{
    return 2.2f * sinf((y - 34) * .075f);
}

static void spine(Model *m, int from, float to)
{
    for (int y = from; y < to; y += 7) {
        m->bone = joint(WORLD, V(spine_sway(y), y, 0), V(0, 0, -9 * cosf((y - 34) * .075f)));
        part(m, &DRY_BONE);
        CYL(m, V(0, 0, 0), V(0, 5.8, 0), 5, 4.8, .bevel = 1);
        TORUS(m, V(0, 2.9, 0), 6.2, 2, .op = CUT);
        HORN(m, V(3, 3, -1), V(6, 4.5, -1), V(8, 1, 0), 1.7, .7, .sym = true, .k = 1);
        LIMB(m, V(0, 3, 3), V(0, .5, 7), 1.5, .8, .k = 1);
        CYL(m, V(0, -1.5, 0), V(0, 0, 0), 3.6, 3.6, .m = &SOOT);
    }
    m->bone = WORLD;
}

void prop_bone_torch(Model *m, const Prop *prop, int frame)
{
    float top = prop->height;
    (void)frame;
    for (int i = 0; i < 7; i++) {
        long_bone(m, ring_point(i / 7.f + .07f, 17, 3), ring_point(i / 7.f + .25f, 6.5, 38), 2.1);
    }
    part(m, &LEATHER);
    CYL(m, V(0, 24, 0), V(0, 32, 0), 10.6, 9, .rib = .9, .pitch = 2);
    spine(m, 36, top - 20);
    for (int i = -1; i <= 1; i++) {
        m->bone = joint(WORLD, ring_point(i * .2f, 7.5, top - 19), V(10, i * 62, 0));
        skull(m, &DRY_BONE, 1.1, &ACID);
    }
    m->bone = WORLD;
    part(m, &WROUGHT_IRON);
    CYL(m, V(0, top - 12, 0), V(0, top, 0), 9, 15.5, .bevel = .8);
    TORUS(m, V(0, top - 1, 0), 15.4, 1.3, .m = &BRONZE);
    for (int i = 0; i < 6; i++) { /* a basket of ribs */
        float turns = i * .106f - .265f;
        part(m, &DRY_BONE);
        HORN(m, ring_point(turns, 11, top - 10), ring_point(turns, 29, top + 2),
             ring_point(turns, 17, top + 14 + fabsf(turns) * 44), 2, .5);
    }
    glow_light(m, V(0, top + 10, 34), V(.08, .22, .04), 60);
}

static void crucible(Model *m, float top)
{
    part(m, &BRONZE);
    ELL(m, V(0, top, 0), V(18, 25, 18));
    BOX(m, V(0, top + 20, 0), V(30, 20, 30), .op = CUT, .m = &FIRE);
    part(m, &BRASS);
    for (int i = -2; i <= 2; i++) {
        float turns = i * .1f;
        HORN(m, ring_point(turns, 18, top - 2), ring_point(turns, 17.6, top - 20),
             ring_point(turns, 4, top - 25), 1.3, 1);
        BALL(m, ring_point(turns + .05f, 17.4, top - 7), 1.2);
    }
    part(m, &EMBER_BED);
    TORUS(m, V(0, top - 12.5, 0), 14.8, 1.5);
    part(m, &BRASS);
    TORUS(m, V(0, top - 1.5, 0), 18, 2.1);
    CYL(m, V(15, top - 10, 0), V(26, top - 10, 0), 2.6, 2.6, .sym = true, .bevel = .8);
    part(m, &WROUGHT_IRON); /* the yoke that it tips in */
    HORN(m, V(0, top - 33, 0), V(25, top - 33, 0), V(22, top - 6, 0), 3.2, 2.4, .sym = true);
    CYL(m, V(22, top - 6, 0), V(24, top + 8, 0), 2.4, .2, .sym = true);
    part(m, &FIRE);
    ELL(m, V(6, top, 17), V(4.5, 1.6, 3.4));
    HORN(m, V(6, top, 19), V(6.5, top - 3, 21), V(6, top - 9, 18), 1.7, .8, .k = 1.5);
}

void prop_crucible_torch(Model *m, const Prop *prop, int frame)
{
    float top = prop->height, neck = top - 36;
    (void)frame;
    for (int i = 0; i < 6; i++) {
        float half = (4 + 8 * hash(i, 3, 1)) * top / 110;
        prop_basalt(m, ring_point(i / 6.f + .05f, 13.5, half), 7, half, 0);
    }
    prop_basalt(m, V(0, neck / 2, 0), 8.4, neck / 2, -.12);
    prop_crack(m, &EMBER_BED, V(1, 14, 8.2), V(-1, neck - 8, 6.6), 1.4);
    prop_flange(m, &BRASS, neck - 1, 10);
    if (is_tall(prop)) {
        prop_flange(m, &BRASS, neck * .55f, 10.5);
    }
    crucible(m, top);
    glow_light(m, V(0, top - 6, 36), V(.4, .16, .04), 76);
}
