/* The Works' drums and its transformer. */
#include "scenery/scenery.h"

static const Material COPPER = {
    {0x120504, 0x50240e, 0xa85c2c, 0xf8c898}, .7, 26, .5, 0, .35, .05, .5};

static void gauge(Model *m, Vec centre, float radius, float needle_degrees)
{
    part(m, &BRASS);
    CYL(m, sub(centre, V(0, 0, 5)), add(centre, V(0, 0, 1)), radius, radius, .bevel = .5);
    CYL(m, centre, add(centre, V(0, 0, 3)), radius - 1.3, radius - 1.3, .op = CUT, .m = &WHITE);
    BOX(m, centre, V(.6, radius - 2, .6), .rot = V(0, 0, needle_degrees), .m = &SOOT);
}

/* A pressure vessel of furnace fuel, which shows through the flame cut in its side. */
void prop_barrel(Model *m, const Prop *prop, int frame)
{
    static const Material PAINTED = {
        {0x18040a, 0x64140c, 0xc03818, 0xf89860}, .45, 22, .2, .95, .4, .06, .5};

    (void)prop;
    part(m, &PAINTED);
    CYL(m, V(0, 5, 0), V(0, 68, 0), 23, 23);
    ELL(m, V(0, 68, 0), V(23, 10, 23));
    BOX(m, V(0, 17, 0), V(30, 7, 30), .op = PAINT, .m = &HAZARD);
    for (int i = 0; i < 12; i++) {
        BOX(m, ring_point(i / 12.f, 23, 17), V(2.6, 9, 4), .rot = V(0, i * 30, 35), .op = PAINT,
            .m = &SOOT);
    }
    part(m, &GUNMETAL);
    CYL(m, V(0, 0, 0), V(0, 9, 0), 25.5, 24.5, .bevel = 1.2);
    for (int y = 25; y < 70; y += 39) {
        CYL(m, V(0, y, 0), V(0, y + 4, 0), 24.6, 24.6, .bevel = 1);
        for (int i = -3; i <= 3; i++) {
            BALL(m, ring_point(i / 14.f, 24.4, y + 2), 1.2, .m = &STEEL);
        }
    }
    BOX(m, V(0, 46.5, 21), V(11, 15, 4), .bevel = 3);
    BOX(m, V(0, 46.5, 25), V(8, 12, 2), .op = CUT, .m = &SOOT, .bevel = 1);
    part(m, frame ? &FIRE : &EMBER_BED);
    ELL(m, V(0, 41.5, 23.5), V(5.6, 5.6, 2));
    LIMB(m, V(0, 43, 22), V(1.5, 56, 23.5), 3.8, .5);
    LIMB(m, V(-3, 43, 22.5), V(-5, 51, 23.5), 2.4, .5);
    part(m, &BRASS);
    CYL(m, V(0, 76, 0), V(0, 81, 0), 7, 6, .bevel = 1);
    CYL(m, V(0, 81, 0), V(0, 89, 0), 2.4, 2);
    HORN(m, V(3, 81, 0), V(24, 88, 6), V(22, 66, 10), 2, 2, .m = &SUIT, .rib = .5, .pitch = 2.5);
    part(m, &HAZARD);
    TORUS(m, V(0, 89, 0), 10, 1.6);
    BOX(m, V(0, 89, 0), V(10, .9, 1), .rot = V(0, 30, 0));
    BOX(m, V(0, 89, 0), V(1, .9, 10), .rot = V(0, 30, 0));
    gauge(m, V(-13, 79, 14), 5.5, frame ? -50 : -30);
}

void prop_burning_barrel(Model *m, const Prop *prop, int frame)
{
    static const Material OIL_FIRE = {{0x8c1c04, 0xf0640c, 0xffc43c, 0xfff4b0}, .flame = 17};
    (void)prop;
    part(m, &CAST_IRON);
    CYL(m, V(0, 0, 0), V(0, 66, 0), 22, 22, .lump = .5);
    for (int i = 0; i < 4; i++) {
        TORUS(m, V(0, 1.5 + i * 21.4, 0), 22, 1.6);
    }
    CYL(m, V(0, 4, 0), V(0, 80, 0), 20, 20, .op = CUT, .m = &SOOT);
    for (int i = 0; i < 10; i++) {
        BALL(m, ring_point((i % 5 - 2) * .08f + (i < 5 ? 0 : .03f), 21, i < 5 ? 12 : 33),
             2.4 + 1.6 * hash(i, 1, 1), .op = CUT, .m = &SOOT);
    }
    part(m, &EMBER_BED);
    CYL(m, V(0, 5, 0), V(0, 58, 0), 20.6, 20.6, .lump = .3);
    part(m, &WOOD);
    BOX(m, V(-13, 68, 4), V(3, 15, 1.5), .rot = V(0, 20, 22));
    prop_fire(m, &OIL_FIRE, V(0, 61, 0), 15, 58, frame);
}

void prop_machine_column(Model *m, const Prop *prop, int frame)
{
    static const Material TEAL = {
        {0x070a0e, 0x253a40, 0x588080, 0xb8d8cc}, .4, 22, .2, .95, .45, .05, .5};
    static const Material SIGNAL = {{0x04303c, 0x0c88a0, 0x48e0f0, 0xe8ffff}, .glow = true};
    float top = prop->height;
    (void)frame;
    m->bone = joint(WORLD, V(0, 0, 0), V(0, 18, 0));
    part(m, &GUNMETAL);
    BOX(m, V(0, 6, 0), V(29, 6, 22), .bevel = 2.5);
    BOX(m, V(0, 104, 0), V(26, 4, 20), .bevel = 2);
    BOX(m, V(0, top - 38, 0), V(27, 4, 18), .bevel = 2);
    part(m, &TEAL);
    BOX(m, V(0, 56, 0), V(21, 45, 17), .bevel = 3);
    BOX(m, V(0, 33, 17), V(14, 12, 1.5), .op = CUT, .m = &SOOT);
    BOX(m, V(0, 76, 17), V(16, 19, 8), .op = GROOVE, .k = .8);
    BOX(m, V(0, 51, 17), V(16, 2.4, 3), .op = PAINT, .m = &HAZARD);
    part(m, &STEEL);
    for (int i = 0; i < 5; i++) {
        BOX(m, V(0, 24 + i * 4.6, 16.5), V(13, 1, 1.4), .rot = V(30, 0, 0));
        BOX(m, V(25, 54, i * 6 - 12), V(4.5, 34, 1), .sym = true, .bevel = .5);
    }
    gauge(m, V(-7, 84, 19), 6, 30);
    gauge(m, V(7, 84, 19), 6, -60);
    part(m, &SIGNAL);
    for (int x = -10; x <= 10; x += 10) {
        BOX(m, V(x, 67, 17), V(3, 2, 1), .bevel = .5);
    }
    for (int x = -16; x <= 16; x += 16) {
        part(m, &COPPER);
        CYL(m, V(x, 112, 0), V(x, top - 46, 0), 7.2, 7.2, .rib = .9, .pitch = 3.2);
        CYL(m, V(x, 106, 0), V(x, top - 40, 0), 3, 3, .m = &STEEL);
        part(m, &WHITE);
        CYL(m, V(x, top - 34, 0), V(x * 1.25, top - 6, 0), 5.5, 3.4, .rib = 2, .pitch = 5.5);
        BALL(m, V(x * 1.27, top - 3, 0), 3, .m = &BRASS);
    }
    part(m, &SUIT);
    HORN(m, V(-20, top - 3, 0), V(-46, top - 20, 8), V(-25, 104, 14), 1.6, 1.6);
}
