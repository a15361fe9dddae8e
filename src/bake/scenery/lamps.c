/* Electric lamps and candles. */
#include "scenery/scenery.h"

static void cage(Model *m, float bottom, float top, float radius)
{
    part(m, &GUNMETAL);
    for (int i = 0; i < 6; i++) {
        LIMB(m, ring_point((i + .5f) / 6, radius, bottom), ring_point((i + .5f) / 6, radius, top),
             .9, .9);
    }
}

void prop_sodium_lamp(Model *m, const Prop *prop, int frame)
{
    static const Material SODIUM = {{0xa83004, 0xf07010, 0xffb030, 0xffe890}, .glow = true};
    float top = prop->height;
    (void)frame;
    for (int i = 0; i < 3; i++) {
        part(m, &HAZARD);
        LIMB(m, V(0, 46, 0), ring_point(i / 3.f + .16f, 24, 2), 2.4, 2);
        part(m, &GUNMETAL);
        LIMB(m, V(0, 18, 0), ring_point(i / 3.f + .16f, 14, 21), 1.1, 1.1);
        CYL(m, ring_point(i / 3.f + .16f, 24, 0), ring_point(i / 3.f + .16f, 24, 3), 4.5, 3.5);
    }
    part(m, &STEEL);
    CYL(m, V(0, 15, 0), V(0, top - 44, 0), 2.5, 2.5);
    CYL(m, V(0, 41, 0), V(0, 50, 0), 4.6, 4.6, .bevel = 1, .m = &GUNMETAL);
    part(m, &SUIT);
    HORN(m, V(6, top - 46, 2), V(18, 40, 8), V(8, 2, 12), 1.2, 1.2);
    HORN(m, V(8, 2, 12), V(2, 1, 24), V(-14, 1, 18), 1.2, 1.2);
    part(m, &HAZARD);
    CYL(m, V(0, top - 52, 0), V(0, top - 40, 0), 7, 14, .bevel = 1);
    CYL(m, V(0, top - 9, 0), V(0, top - 1, 0), 20, 8, .bevel = .6);
    TORUS(m, V(0, top + 2, 0), 4.5, 1.1, .rot = V(90, 0, 0), .m = &STEEL);
    part(m, &SODIUM);
    ELL(m, V(0, top - 24, 0), V(12.5, 19, 12.5));
    cage(m, top - 41, top - 8, 13.2);
    TORUS(m, V(0, top - 25, 0), 13.4, .8);
    glow_light(m, V(0, top - 30, 24), V(.8, .45, .1), 90);
}

void prop_arc_lamp(Model *m, const Prop *prop, int frame)
{
    static const Material GLASS = {{0x06485c, 0x0c88a8, 0x28b8d8, 0x70e8f8}, .glow = true};
    static const Material ARC = {{0xa0f4ff, 0xd0ffff, 0xffffff, 0xffffff}, .glow = true};
    float top = prop->height - 14;
    float bottom = prop->height * .42f;
    part(m, &GUNMETAL);
    CYL(m, V(0, 0, 0), V(0, 8, 0), 21, 19, .bevel = 2);
    CYL(m, V(0, 8, 0), V(0, bottom - 8, 0), 7, 7, .rib = .9, .pitch = 4);
    for (int i = 0; i < 4; i++) {
        part(m, &STEEL);
        BOX(m, ring_point(i / 4.f + .125f, 11, 20), V(1.6, 14, 5.5), .rot = V(-14, i * 90 + 45, 0),
            .bevel = .8, .taper = -.3);
    }
    part(m, &STEEL);
    CYL(m, V(0, bottom - 13, 0), V(0, bottom, 0), 9, 14.5, .bevel = 1.5);
    CYL(m, V(0, top, 0), V(0, top + 9, 0), 15, 12, .bevel = 1.5, .rib = .8, .pitch = 3);
    CYL(m, V(0, top + 9, 0), V(0, top + 15, 0), 5, 3, .m = &BRASS);
    LIMB(m, V(13, bottom, 0), V(13, top, 0), 1.6, 1.6, .sym = true);
    part(m, &GLASS);
    CYL(m, V(0, bottom, 0), V(0, top, 0), 9.5, 9.5);
    part(m, &ARC);
    int steps = (top - bottom) / 8;
    for (int i = 0; i < steps; i++) {
        LIMB(m, V(4.5 * scatter(i, frame).x, lerp(bottom + 1, top - 2, (float)i / steps), 9),
             V(4.5 * scatter(i + 1, frame).x, lerp(bottom + 1, top - 2, (i + 1.f) / steps), 9), 1.7,
             1.5);
    }
    part(m, &GUNMETAL);
    for (int i = 1; i < steps / 3 + 1; i++) {
        TORUS(m, V(0, lerp(bottom, top, i / (floorf(steps / 3.f) + 1)), 0), 12, 1);
    }
    glow_light(m, V(0, bottom + 6, 24), V(.1, .5, .65), 80);
}

void prop_candle(Model *m, const Prop *prop, int frame)
{
    (void)prop;
    part(m, &BRASS);
    CYL(m, V(0, 0, 0), V(0, 2.5, 0), 10, 12, .bevel = .5);
    prop_lit_candle(m, V(-1, 3, -1), 21, frame);
    prop_lit_candle(m, V(5.5, 3, 3), 11, frame);
    prop_lit_candle(m, V(-6, 3, 4), 6, frame);
    glow_light(m, V(0, 26, 12), V(.6, .35, .1), 40);
}

void prop_candelabra(Model *m, const Prop *prop, int frame)
{
    float top = prop->height;
    part(m, &BRASS);
    for (int i = 0; i < 3; i++) {
        HORN(m, V(0, 26, 0), ring_point(i / 3.f, 17, 24), ring_point(i / 3.f, 19, 2), 2.6, 1.8);
        ELL(m, ring_point(i / 3.f, 20, 2), V(4, 2.4, 4));
    }
    CYL(m, V(0, 20, 0), V(0, top, 0), 2.8, 2, .rib = .4, .pitch = 4);
    for (int y = 28; y < 80; y += 22) {
        ELL(m, V(0, y, 0), V(5.4, 3.6, 5.4), .k = 2);
    }
    part(m, &CAST_IRON); /* an old gear for a crown */
    TORUS(m, V(0, top - 14, 0), 24, 2.2);
    for (int i = 0; i < 18; i++) {
        BOX(m, ring_point(i / 18.f, 27, top - 14), V(1.8, 2, 2.6), .rot = V(0, i * 20, 0));
    }
    for (int i = 0; i < 6; i++) {
        Vec cup = ring_point(i / 6.f + .04f, 24, top - 11);
        part(m, &CAST_IRON);
        HORN(m, V(0, top - 44, 0), ring_point(i / 6.f + .04f, 6, top - 20), cup, 1.5, 1.2);
        prop_lit_candle(m, cup, 9 + 12 * hash(i, 1, 2), frame);
    }
    prop_lit_candle(m, V(0, top, 0), 20, frame);
    glow_light(m, V(0, top + 10, 34), V(.6, .35, .1), 70);
}
