/* A torch for each theme. The prop's height is that of the flame's foot. */
#include "scenery/bones.h"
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
    float top = prop->height, valve = is_tall(prop) ? 76 : 36;
    (void)frame;
    prop_flange(m, &WROUGHT_IRON, 2.5, 20);
    part(m, &WROUGHT_IRON);
    CYL(m, V(0, 4, 0), V(0, top - 14, 0), 5.6, 5);
    CYL(m, V(0, 4, 0), V(0, 14, 0), 10, 5.6);
    BALL(m, V(0, valve, 0), 7.6);
    gas_bottle(m, is_tall(prop) ? 54 : 32);
    if (is_tall(prop)) {
        prop_flange(m, &WROUGHT_IRON, 92, 9);
        gauge(m, V(0, 105, 7.5), V(0, 0, 1), 5.6, .7f);
    }
    part(m, &BRASS);
    CYL(m, V(0, top - 25, 0), V(0, top - 15, 0), 5.4, 10, .rib = .7, .pitch = 2.5);
    part(m, &STEEL);
    CYL(m, V(0, top - 15, 0), V(0, top, 0), 10.5, 13, .bevel = .8);
    TORUS(m, V(0, top - 1, 0), 13, 1.3);
    for (int i = -2; i <= 2; i++) {
        BOX(m, ring_point(i * .085f, 12, top - 8), V(1.4, 4, 2), .rot = V(0, i * 31, 0), .op = CUT,
            .m = &ARC_LIGHT, .bevel = .8);
    }
    glow_light(m, V(0, top + 4, 24), V(.1, .25, .55), 70);
    m->bone = joint(WORLD, V(-1, valve, 12), V(90, -14, 0));
    prop_handwheel(m, &RED, 8);
}

static float spine_sway(float y)
{
    return 2.6f * sinf((y - 34) * .07f);
}

static void spine(Model *m, int from, float to)
{
    for (int y = from; y < to; y += 7) {
        m->bone = joint(WORLD, V(spine_sway(y), y, 0), V(0, 0, -10 * cosf((y - 34) * .07f)));
        part(m, &DRY_BONE);
        CYL(m, V(0, 0, 0), V(0, 5.8, 0), 5, 4.8, .bevel = 1);
        TORUS(m, V(0, 2.9, 0), 6.2, 2, .op = CUT);
        HORN(m, V(3, 3, -1), V(7, 4.5, -1), V(9.5, 1, 0), 1.7, .7, .sym = true, .k = 1);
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
    spine(m, 36, top - 26);
    for (int i = 0; i < 5 && is_tall(prop); i++) {
        float y = top - 34 - i * 7, wide = 24 - (i - 2) * (i - 2) * 1.5f;
        m->bone = joint(WORLD, V(spine_sway(y), y, 0), V(0, 0, 0));
        part(m, &DRY_BONE);
        HORN(m, V(4, 1, -1), V(wide, 3, 0), V(6 + i * 1.5, -9, 12), 1.7, .8, .sym = true);
    }
    m->bone = joint(WORLD, V(0, top - 16, 2), V(6, 0, 0));
    skull(m, &DRY_BONE, 1.7, &ACID);
    m->bone = WORLD;
    part(m, &WROUGHT_IRON);
    CYL(m, V(0, top - 7, 0), V(0, top, 0), 11.5, 14.5, .bevel = .8);
    for (int i = -2; i <= 2; i++) {
        CYL(m, ring_point(i * .09f, 13.4, top - 2), ring_point(i * .09f, 15, top + 7), 2.2, .2);
        BALL(m, ring_point(i * .09f, 13, top - 4), 1.1, .m = &BRASS);
    }
    part(m, &OLD_BONE);
    HORN(m, V(10, top - 8, 0), V(30, top - 6, 0), V(21, top + 20, 2), 3.4, .4, .sym = true,
         .rib = .5, .pitch = 2.4);
    glow_light(m, V(0, top + 6, 26), V(.12, .32, .06), 60);
}

static void crucible(Model *m, float top)
{
    part(m, &BRONZE);
    ELL(m, V(0, top, 0), V(18, 25, 18));
    BOX(m, V(0, top + 20, 0), V(30, 20, 30), .op = CUT, .m = &FIRE);
    for (int i = -2; i <= 2; i++) {
        BOX(m, ring_point(i * .085f, 16.6, top - 11), V(1.8, 3.6, 2.2), .rot = V(20, i * 31, 0),
            .taper = .85, .op = CUT, .m = &EMBER_BED);
    }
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
    glow_light(m, V(0, top + 4, 32), V(.45, .16, .04), 70);
}
