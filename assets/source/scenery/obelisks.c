/* The Furnace's red obelisks. */
#include "kit/bones.h"
#include "scenery/scenery.h"

static const Material PORPHYRY = {
    {0x10040a, 0x44121a, 0x88302a, 0xd88868}, .5, 26, .1, 0, .22, .08, .4, &BASALT_ROCK};

enum { SHAFT_FOOT = 22 };

/* Half the shaft's width at a height. */
static float shaft_width(float y)
{
    return 16.5f - (y - SHAFT_FOOT) * .036f;
}

/* Cuts a sign of the old smiths: a crucible, a sun or a drop, with strokes above or below it. */
static void sigil(Model *m, float y, int sign)
{
    float z = shaft_width(y) - 1.2f, up = sign % 2 ? -1 : 1;
    int first = sign % 3 == 0 ? 4 : 0, last = sign % 3 == 2 ? 6 : 8;
    Vec centre = V(0, y + up * (sign % 3 ? -1.6f : 1), z);
    for (int i = first; i < last; i++) {
        LIMB(m, polar(centre, i * 45 * up, 4), polar(centre, (i + 1) * 45 * up, 4), 1, 1, .op = CUT,
             .m = &FIRE);
    }
    BALL(m, centre, 1.4, .op = CUT, .m = &FIRE);
    for (int i = -1; i <= 1; i++) {
        LIMB(m, V(i * 3, y + up * 4.6, z), V(i * 4.4, y + up * (6.4 - i * i), z), .9, .7, .op = CUT,
             .m = &EMBER_BED);
    }
}

static void plinth(Model *m)
{
    m->bone = joint(WORLD, V(0, 0, 0), V(0, 20, 0));
    part(m, &BASALT_ROCK);
    BOX(m, V(0, 4, 0), V(23, 4, 23), .bevel = 1.2, .lump = .2);
    part(m, &BASALT_ROCK);
    BOX(m, V(0, 12, 0), V(20, 4, 20), .bevel = 1.2, .taper = -.05);
    part(m, &BRASS);
    BOX(m, V(0, 19.5, 0), V(18, 3.5, 18), .bevel = 1.2);
    for (int z = -1; z <= 1; z += 2) {
        BOX(m, V(14.6, 30, z * 14.6), V(2.8, 9, 2.8), .bevel = .8, .taper = -.3, .sym = true);
        BALL(m, V(14.6, 27, z * 17.6), 1.2, .sym = true);
    }
    rivets(m, &BRONZE, V(-11, 19.5, 18), V(11, 19.5, 18), 5, 1.4);
}

/* Leaves the shaft as the current part. It has a sunken panel up to `panel`. */
static void shaft(Model *m, float top, float panel)
{
    float middle = (top + SHAFT_FOOT) / 2, width = shaft_width(middle), y = (panel + 28) / 2;
    plinth(m);
    part(m, &PORPHYRY);
    BOX(m, V(0, middle, 0), V(width, top - middle, width), .bevel = 1.6,
        .taper = shaft_width(top) / width - 1);
    BOX(m, V(0, y, shaft_width(y) + 1), V(8, panel - y, 2.2), .rot = V(-2.06, 0, 0), .op = CUT,
        .m = &BASALT_ROCK);
    BOX(m, V(-shaft_width(y) - 1, y, 0), V(2.2, panel - y, 8), .rot = V(0, 0, -2.06), .op = CUT,
        .m = &BASALT_ROCK);
}

static void cornice(Model *m, float y)
{
    float width = shaft_width(y) + 2;
    part(m, &BRASS);
    BOX(m, V(0, y - 2, 0), V(width, 3, width), .bevel = 1, .taper = .08);
    BOX(m, V(0, y - 7, 0), V(width - 1, 1, width - 1), .bevel = .5);
    rivets(m, &BRONZE, V(3 - width, y - 2, width), V(width - 3, y - 2, width), 5, 1.2);
}

void prop_obelisk(Model *m, const Prop *prop, int frame)
{
    float top = prop->height - 28;
    (void)frame;
    shaft(m, top, top - 11);
    for (int i = 0; i < 6; i++) {
        sigil(m, 38 + i * 16.3f, i);
    }
    cornice(m, top);
    for (int z = -1; z <= 1; z += 2) { /* four prongs round a coal */
        HORN(m, V(10, top, z * 10), V(15, top + 16, z * 15), V(2, top + 32, z * 2), 2.8, .5,
             .sym = true);
    }
    part(m, &BASALT_ROCK);
    BOX(m, V(0, top + 3, 0), V(8, 3, 8), .taper = -.3);
    part(m, &FIRE);
    CYL(m, V(0, top + 5, 0), V(0, top + 14, 0), 1, 7.4);
    CYL(m, V(0, top + 14, 0), V(0, top + 27, 0), 7.4, .3);
    glow_light(m, V(0, top + 14, 14), V(.6, .25, .04), 36);
}

/* It has snapped, and its core is molten. */
void prop_broken_obelisk(Model *m, const Prop *prop, int frame)
{
    float top = prop->height;
    (void)frame;
    shaft(m, top + 14, top + 14);
    sigil(m, 38, 3);
    sigil(m, 54, 1);
    BOX(m, V(8, top + 20, 0), V(40, 20, 40), .rot = V(14, 0, 32), .op = CUT, .lump = .8,
        .m = &BASALT_ROCK);
    BOX(m, V(-6, top - 4, 10), V(9, 12, 11), .rot = V(20, 24, -24), .op = CUT, .lump = .8,
        .m = &BASALT_ROCK);
    prop_crack(m, &EMBER_BED, V(10, top - 6, 14.4), V(12, 44, 15.6), 1.2);
    part(m, &EMBER_BED);
    ELL(m, V(-3, top - 15, 3), V(8, 7, 9), .lump = 1.2);
    part(m, &FIRE);
    HORN(m, V(-6, top - 15, 9), V(-10, top - 17, 18), V(-11, top - 38, 15.6), 2.2, .8, .lump = .3);
    BALL(m, V(-11, top - 40, 15.8), 1.5, .k = 1);
    prop_rubble(m, &PORPHYRY, 29, 3.6, 7);
}

void prop_skull_pillar(Model *m, const Prop *prop, int frame)
{
    float top = prop->height;
    (void)frame;
    shaft(m, top, top - 11);
    sigil(m, 38, 4);
    sigil(m, 55, 0);
    cornice(m, top);
    m->bone = joint(WORLD, V(0, top + 17, 3), V(4, 8, 0));
    skull(m, &DRY_BONE, 1.85, &FIRE);
    part(m, &DRY_BONE);
    HORN(m, V(5, -9, 9), V(7, -15, 12), V(5, -22, 13), 1.6, .3, .sym = true);
    part(m, &FIRE); /* it drools slag */
    LIMB(m, V(-1, -13, 10.5), V(-1, -17, 15), 1.8, 1.4);
    LIMB(m, V(-1, -17, 15), V(-1, -27, 14), 1.4, .7, .k = 1);
    part(m, &CHITIN);
    HORN(m, V(7, 10, 0), V(24, 27, -4), V(27, 4, 0), 5.4, 3.8, .sym = true, .rib = .3, .pitch = 4);
    HORN(m, V(27, 4, 0), V(26, -12, 4), V(15, -4, 11), 3.8, .5, .sym = true, .m = &BRASS);
    part(m, &BRASS);
    CYL(m, V(8.5, 11.6, -.4), V(11, 14, -.8), 6, 5.8, .sym = true, .bevel = .6);
}
