/* The Works' drums and its transformer. */
#include "scenery/scenery.h"

/* Paints a hazard band round the current part. */
static void hazard_band(Model *m, float y, float radius, float half_height)
{
    BOX(m, V(0, y, 0), V(40, half_height, 40), .op = PAINT, .m = &HAZARD);
    for (int i = -3; i <= 3; i++) {
        BOX(m, ring_point(i / 12.f, radius, y), V(2.6, half_height + 3, 4), .rot = V(0, i * 30, 35),
            .op = PAINT, .m = &SOOT);
    }
}

static void flame_sign(Model *m, Vec centre, int frame)
{
    m->bone = joint(WORLD, centre, V(0, 0, 0));
    part(m, &HAZARD);
    BOX(m, V(0, 0, -1), V(12, 12, 2.4), .rot = V(0, 0, 45), .bevel = 1.2);
    BOX(m, V(0, 0, 2), V(9.8, 9.8, 1.6), .rot = V(0, 0, 45), .op = CUT, .m = &SOOT);
    part(m, &EMBER_BED);
    ELL(m, V(0, -4, .6), V(5.2, 4.8, 1.6));
    HORN(m, V(0, -3, -1), V(-3, 4, .6), V(1 + frame, 10.5, 1), 3.8, .3, .k = 1);
    HORN(m, V(3, -4, 0), V(6, -1, .6), V(5, 4 + frame, 1), 2, .3);
    HORN(m, V(-3, -4, 0), V(-6.5, -2, .6), V(-5.5, 3 - frame, 1), 2, .3);
    part(m, &FLASH);
    HORN(m, V(0, -5, 1.6), V(1, -2, 2.4), V(-.4, 1 + 2 * frame, 2.8), 2.4, .3);
    m->bone = WORLD;
}

/* A pressure vessel of furnace fuel. */
void prop_barrel(Model *m, const Prop *prop, int frame)
{
    static const Material PAINTED = {
        {0x18040a, 0x64140c, 0xc03818, 0xf89860}, .55, 22, .2, .98, .3, .06, .5, &SOOT};
    (void)prop;
    part(m, &PAINTED);
    CYL(m, V(0, 5, 0), V(0, 68, 0), 23, 23);
    ELL(m, V(0, 68, 0), V(23, 10, 23));
    hazard_band(m, 17, 23, 7);
    BALL(m, V(-22, 37, 21), 8.6, .op = CUT, .k = 1.5);
    for (int i = 0; i < 7; i++) { /* what has leaked from the seam */
        float turns = i * .07f - .22f;
        LIMB(m, ring_point(turns, 23, 66), ring_point(turns, 23, 60 - 17 * hash(i, 3, 1)), 2, .4,
             .op = PAINT, .m = &OXBLOOD);
    }
    ELL(m, V(-4, 75, 10), V(12, 5, 11), .op = PAINT, .m = &OXBLOOD, .lump = 3);
    part(m, &WROUGHT_IRON);
    CYL(m, V(0, 0, 0), V(0, 9, 0), 25.5, 24.5, .bevel = 1.2, .m = &CAST_IRON);
    for (int i = -2; i <= 2; i++) {
        BOX(m, ring_point(i * .1f, 25, 2), V(3.6, 3, 3), .rot = V(0, i * 36, 0), .bevel = 1.6,
            .op = CUT, .m = &SOOT);
    }
    for (int y = 24; y < 70; y += 41) {
        CYL(m, V(0, y, 0), V(0, y + 4, 0), 24.6, 24.6, .bevel = 1);
        for (int i = -4; i <= 4; i++) {
            BALL(m, ring_point(i / 18.f, 24.4, y + 2), 1.1, .m = &STEEL);
        }
    }
    flame_sign(m, V(-2, 47, 23.5), frame);
    part(m, &BRASS); /* the sight glass */
    CYL(m, V(19, 30, 16), V(19, 34, 16), 3, 3, .bevel = .7);
    CYL(m, V(19, 59, 16), V(19, 63, 16), 3, 3, .bevel = .7);
    CYL(m, V(19, 34, 16), V(19, 59, 16), 2, 2, .m = &BLUED);
    part(m, &FIRE);
    CYL(m, V(19, 34, 16), V(19, 52 + frame, 16), 2.2, 2.2, .rib = .7, .pitch = 4);
    prop_flange(m, &BRASS, 78, 8);
    hose(m, &RUBBER, V(5, 80, 2), V(27, 90, 4), V(21, 70, 6), 2);
    gauge(m, V(-13, 78, 16), V(-.2, .1, 1), 6.4, frame ? .9f : .82f);
    m->bone = joint(WORLD, V(0, 89, 0), V(14, 0, 0));
    prop_handwheel(m, &HAZARD, 10);
    m->bone = WORLD;
}

void prop_burning_barrel(Model *m, const Prop *prop, int frame)
{
    static const Material SCORCHED = {
        {0x06080a, 0x20303a, 0x4c6874, 0xa8c0c0}, .3, 18, .2, .9, .7, .12, .4, &RUSTY_IRON};
    float top = prop->height;
    (void)frame;
    part(m, &SCORCHED);
    CYL(m, V(0, 0, 0), V(0, top, 0), 22, 22, .lump = .15);
    for (int i = 0; i < 4; i++) {
        TORUS(m, V(0, 1.5 + i * 21.4, 0), 22, 1.4, .k = 1, .m = &RUSTY_IRON);
    }
    BOX(m, V(0, top, 0), V(30, 13, 30), .op = PAINT, .m = &RUSTY_IRON, .lump = 7);
    BOX(m, V(0, top + 4, 0), V(30, 8, 30), .op = PAINT, .m = &CAST_IRON, .lump = 5);
    BALL(m, V(-22, 35, 22), 11, .op = CUT, .k = 2, .lump = .4);
    for (int i = -2; i <= 2; i++) {
        BOX(m, ring_point(i * .075f, 22, 12), V(1.9, 5.5, 4), .rot = V(0, i * 27, 0), .op = CUT,
            .m = &SOOT, .taper = -.7);
    }
    ELL(m, V(8, 35, 20), V(7, 5, 6), .rot = V(0, 0, 30), .op = CUT, .m = &SOOT, .lump = 2.4);
    prop_crack(m, &EMBER_BED, V(-7, top, 21), V(-3, 48, 22), 1.5);
    part(m, &EMBER_BED);
    CYL(m, V(0, 4, 0), V(0, top - 6, 0), 19.4, 19.4, .lump = 1.2);
    ELL(m, V(0, top, 0), V(19, 3.5, 20), .lump = 1.5);
    part(m, &SOOT);
    for (int i = 0; i < 14; i++) {
        BALL(m, ring_point(scatter(i, 1).x * .17f, 18, i < 10 ? 7 : 21 + i * .8f), 2.4, .lump = .5);
    }
    for (int i = 0; i < 3; i++) {
        float length = i == 1 ? 13 : 25 - i * 3;
        m->bone =
            joint(WORLD, V(i * 8 - 8, top - 1, 10 + i % 2 * 4), V(0, i * 20, 30 - i * i * 14));
        part(m, &WALNUT);
        BOX(m, V(0, 0, 0), V(3.8, length, 1.6), .bevel = .5);
        BALL(m, V(2, length + 1, 0), 4, .op = CUT, .lump = 2, .m = &EMBER_BED);
        BOX(m, V(0, -8, 0), V(6, length * .5 + 8, 6), .op = PAINT, .m = &SOOT, .lump = 3);
        prop_crack(m, &EMBER_BED, V(i, 0, 1.6), V(0, length * .8, 1.6), .7);
    }
    m->bone = WORLD;
}

static void cabinet(Model *m)
{
    static const Material SEA_GREEN = {
        {0x070a0e, 0x253e42, 0x5c8884, 0xc0dcd0}, .4, 22, .2, .98, .3, .04, .5, &RUSTY_IRON};
    part(m, &WROUGHT_IRON);
    BOX(m, V(0, 104, 0), V(26, 3.5, 20), .bevel = 1.5);
    part(m, &HAZARD);
    BOX(m, V(0, 6, 0), V(28, 6, 21), .bevel = 2);
    stripes(m, V(-27, 6, 0), V(11, 0, 0), 6, V(2.4, 12, 30), V(0, 0, 35));
    part(m, &SEA_GREEN);
    BOX(m, V(0, 56, 0), V(21, 45, 17), .bevel = 2);
    BOX(m, V(0, 27, 17), V(14, 10, 1.5), .op = CUT, .m = &SOOT);
    BOX(m, V(0, 70, 17), V(17, 27, 8), .op = GROOVE, .k = .8);
    for (int i = 0; i < 5; i++) {
        BOX(m, V(0, 19 + i * 4, 16.5), V(13.5, .8, 1.4), .rot = V(-30, 0, 0));
        BOX(m, V(25, 54, i * 6 - 12), V(4.5, 34, 1), .sym = true, .bevel = .5);
    }
    for (int i = 0; i < 7; i++) {
        LIMB(m, V(i * 6 - 18, 101, 17), V(i * 6 - 18, 97 - 12 * hash(i, 2, 1), 17), 2, .4,
             .op = PAINT, .m = &RUSTY_IRON);
    }
    BOX(m, V(0, 10, 0), V(40, 5, 40), .op = PAINT, .m = &RUSTY_IRON, .lump = 5);
    for (int x = -19; x <= 19; x += 38) {
        rivets(m, &STEEL, V(x, 17, 16.6), V(x, 96, 16.6), 9, 1);
    }
    gauge(m, V(-8, 87, 19.5), V(0, 0, 1), 6.6, .3f);
    gauge(m, V(8, 87, 19.5), V(0, 0, 1), 6.6, .85f);
    for (int i = 0; i < 4; i++) {
        part(m, &GUNMETAL);
        TUBE(m, i * 7.4 - 11, 74, 16, 18, 2.9, .bevel = .5);
        BALL(m, V(i * 7.4 - 11, 74, 17.6), 2, .m = i == 3 ? &RED_LIGHT : &ARC_LIGHT);
    }
    part(m, &HAZARD); /* a sign with a bolt of lightning */
    BOX(m, V(-6, 57, 17), V(7.5, 9.5, 1), .bevel = .6);
    BOX(m, V(-7, 60.5, 17), V(1.6, 4.6, 3), .rot = V(0, 0, -24), .taper = -.4, .op = PAINT,
        .m = &SOOT);
    BOX(m, V(-5, 53.5, 17), V(1.4, 5, 3), .rot = V(0, 0, -24), .taper = .8, .op = PAINT,
        .m = &SOOT);
    BOX(m, V(-6, 57, 17), V(3.6, 1.2, 3), .op = PAINT, .m = &SOOT);
    part(m, &GUNMETAL); /* a knife switch */
    BOX(m, V(9, 57, 17), V(4.4, 9, 1.2), .bevel = .6);
    LIMB(m, V(9, 53, 18), V(9, 62, 25), 1.1, 1.1, .m = &COPPER);
    LIMB(m, V(5, 62, 25), V(13, 62, 25), 1.7, 1.7, .m = &SCARLET);
}

void prop_machine_column(Model *m, const Prop *prop, int frame)
{
    float top = prop->height;
    (void)frame;
    m->bone = joint(WORLD, V(0, 0, 0), V(0, 18, 0));
    cabinet(m);
    part(m, &WROUGHT_IRON);
    BOX(m, V(0, top - 40, 0), V(27, 4, 11), .bevel = 1.5);
    CYL(m, V(25, 104, 9), V(25, top - 33, 9), 1.2, 1.2, .sym = true, .m = &STEEL);
    rivets(m, &STEEL, V(-20, top - 40, 11), V(20, top - 40, 11), 6, 1.3);
    for (int x = -16; x <= 16; x += 16) {
        part(m, &COPPER);
        CYL(m, V(x, 112, 0), V(x, top - 48, 0), 6.6, 6.6, .rib = .6, .pitch = 2);
        part(m, &RUBBER);
        for (int i = 0; i < 3; i++) {
            float y = lerp(110, top - 47, i * .5f);
            CYL(m, V(x, y - 2, 0), V(x, y + 2, 0), 7.9, 7.9, .bevel = .6);
        }
        part(m, &ENAMEL);
        for (int i = 0; i < 5; i++) {
            Vec shed = V(x * (1 + i * .06), top - 33 + i * 5.4, 3);
            CYL(m, shed, add(shed, V(x * .05, 5.4, 0)), 6.4 - i * .5, 1.8);
        }
        BALL(m, V(x * 1.31, top - 4, 3), 3, .m = &BRASS);
    }
    part(m, &ARC_LIGHT);
    BOX(m, V(0, (top + 64) / 2, -4), V(17, (top - 156) / 2, 1));
    glow_light(m, V(-10, top - 50, 40), V(.3, .2, .12), 90);
    hose(m, &RUBBER, V(-21, top - 4, 3), V(-50, top - 20, 8), V(-25, 106, 14), 1.6);
    m->bone = WORLD;
}
