/* The Furnace's red obelisks. */
#include "scenery/bones.h"
#include "scenery/scenery.h"

static const Material PORPHYRY = {
    {0x10040a, 0x44121a, 0x88302a, 0xd88868}, .5, 26, .1, 0, .22, .08, .4, &BASALT_ROCK};

enum { SHAFT_FOOT = 22 };

/* Half the shaft's width at a height. */
static float shaft_width(float y)
{
    return 16.5f - (y - SHAFT_FOOT) * .036f;
}

/* Cuts a letter of the old script: a stave with two branches. */
static void rune(Model *m, float y, int letter)
{
    static const float BRANCHES[][2][4] = {
        {{0, 5, 5, 1}, {5, 1, 0, -2}},     {{-5, 5, 0, 0}, {5, 5, 0, 0}},
        {{-5, 3, 5, -1}, {-5, 3, -5, -3}}, {{0, 1, -5, -5}, {0, 5, 5, 2}},
        {{-5, 0, 0, 5}, {0, -5, 5, 0}},    {{-5, -5, 0, -1}, {-4, 3, 4, 3}}};
    float z = shaft_width(y) - 1.2f;
    LIMB(m, V(0, y - 5.5, z), V(0, y + 5.5, z), 1.1, 1.1, .op = CUT, .m = &FIRE);
    for (int i = 0; i < 2; i++) {
        const float *b = BRANCHES[letter % COUNT_OF(BRANCHES)][i];
        LIMB(m, V(b[0], y + b[1], z), V(b[2], y + b[3], z), 1, 1, .op = CUT, .m = &EMBER_BED);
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
        HORN(m, V(19, 16, z * 19), V(19, 28, z * 19), V(15.5, 40, z * 15.5), 3.2, .6, .sym = true);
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
        rune(m, 38 + i * 16.3f, i);
    }
    cornice(m, top);
    part(m, &BRASS);
    BOX(m, V(0, top + 16, 0), V(6.6, 15, 6.6), .taper = -.95);
    ELL(m, V(0, top + 10, 9.4), V(5.4, 2.8, 2.6), .op = CUT, .m = &FIRE);
    ELL(m, V(0, top + 10, 8), V(1.1, 2.8, 1.4), .m = &SOOT);
}

/* It has snapped, and its core is molten. */
void prop_broken_obelisk(Model *m, const Prop *prop, int frame)
{
    float top = prop->height;
    (void)frame;
    shaft(m, top + 14, top + 14);
    rune(m, 38, 3);
    rune(m, 54, 1);
    BOX(m, V(0, top + 16, 0), V(40, 20, 40), .rot = V(32, 0, 24), .op = CUT, .lump = 1.6);
    ELL(m, V(0, top - 6, 0), V(10, 12, 10), .op = PAINT, .m = &EMBER_BED, .lump = 3);
    prop_crack(m, &EMBER_BED, V(11, top - 8, 14.6), V(12, 42, 15.6), 1.3);
    part(m, &FIRE);
    HORN(m, V(-4, top - 11, 4), V(-9, top - 18, 17), V(-11, top - 34, 15.4), 2.6, 1, .lump = .4);
    prop_rubble(m, &PORPHYRY, 29, 3.6, 7);
}

void prop_skull_pillar(Model *m, const Prop *prop, int frame)
{
    float top = prop->height;
    (void)frame;
    shaft(m, top, top - 11);
    rune(m, 38, 4);
    rune(m, 55, 0);
    cornice(m, top);
    m->bone = joint(WORLD, V(0, top + 17, 3), V(4, 8, 0));
    skull(m, &DRY_BONE, 1.85, &FIRE);
    part(m, &DRY_BONE);
    HORN(m, V(5, -9, 9), V(7, -15, 12), V(5, -22, 13), 1.6, .3, .sym = true);
    part(m, &BRONZE);
    HORN(m, V(7, 10, 0), V(24, 27, -4), V(27, 4, 0), 5.4, 3.8, .sym = true, .rib = .7,
         .pitch = 2.6);
    HORN(m, V(27, 4, 0), V(26, -12, 4), V(15, -4, 11), 3.8, .5, .sym = true, .rib = .5,
         .pitch = 2.6);
}
