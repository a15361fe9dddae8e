/* Keys. Blue is always a circle, red a triangle and yellow a square, in outline and in emblem. */
#include "items/items.h"
#include "kit/bones.h"

typedef struct {
    int sides; /* 0 for a circle */
    const Material *light, *core;
} Colour;

static const Material BLUE_CORE = {{0x3880ff, 0x58a0ff, 0x88c8ff, 0xc0e8ff}, .glow = true};
static const Material RED_CORE = {{0xff3018, 0xff5030, 0xff7858, 0xffa888}, .glow = true};
static const Material YELLOW_CORE = {{0xffd820, 0xffe850, 0xfff490, 0xffffd0}, .glow = true};

static const Colour BLUE_CIRCLE = {0, &BLUE_LIGHT, &BLUE_CORE};
static const Colour RED_TRIANGLE = {3, &RED_LIGHT, &RED_CORE};
static const Colour YELLOW_SQUARE = {4, &YELLOW_LIGHT, &YELLOW_CORE};

/* All three shapes look about as large as a circle of this radius. */
static Vec corner(const Colour *colour, float radius, int index)
{
    int sides = colour->sides ? colour->sides : 24;
    float reach = radius * (sides == 3 ? 1.32f : sides == 4 ? 1.24f : 1);
    return polar(V(0, 0, 0), (index + .5f) * 360 / sides - 90, reach);
}

/* The colour's outline as a bar, facing z. */
static void outline(Model *model, const Colour *colour, const Material *material, float radius,
                    float thickness, float z)
{
    Vec out = V(0, 0, z);
    part(model, material);
    if (colour->sides == 0) {
        TORUS(model, out, radius, thickness, .rot = V(90, 0, 0));
    }
    for (int i = 0; i < colour->sides; i++) {
        LIMB(model, add(corner(colour, radius, i), out), add(corner(colour, radius, i + 1), out),
             thickness, thickness);
    }
}

/* A lit tube, clamped between two rims. */
static void bow(Model *model, const Colour *colour, const Material *metal, float radius)
{
    float rim = colour->sides == 3 ? 4.6f : 3.4f;
    outline(model, colour, colour->light, radius, 2.7, 0);
    outline(model, colour, colour->core, radius, .9, 2.2);
    outline(model, colour, metal, radius + rim, 1.2, 0);
    outline(model, colour, &BLUED, radius - rim, .9, 0);
    part(model, metal);
    for (int i = 0; i < (colour->sides ? colour->sides : 4); i++) {
        int index = colour->sides ? i : i * 6 + 2;
        LIMB(model, add(corner(colour, radius - 1, index), V(0, 0, 2)),
             add(corner(colour, radius + rim, index), V(0, 0, 1)), 1.4, 1.9);
    }
}

/* A punched brass blade under a lit bow. */
static void card(Model *model, const Item *item, float phase)
{
    const Colour *colour = item->variant;
    float neck = corner(colour, 13, 0).y;
    model->bone = joint(WORLD, V(0, 46, 0), V(-14, 0, 0));
    bow(model, colour, &BRASS, 13);
    outline(model, colour, phase > 0 ? colour->core : colour->light, 2.2, 1.3, 0);
    part(model, &BRASS);
    for (int i = 0; i < (colour->sides ? colour->sides : 4); i++) {
        LIMB(model, add(corner(colour, 10, colour->sides ? i : i * 6 + 2), V(0, 0, -2)),
             V(0, 0, -2), .6, .6);
    }
    BOX(model, V(0, neck - 6, 0), V(7, 2, 2.6), .bevel = 1);
    glow_light(model, V(-8, -26, 24), V(.3, .25, .14), 44);
    part(model, &BRASS);
    BOX(model, V(0, (neck - 48) / 2, 0), V(4.8, (neck + 40) / 2, 1.6), .bevel = 1);
    BOX(model, V(0, -31.5, 1.6), V(2.6, 10.4, .5), .op = CUT, .m = &SOOT);
    BOX(model, V(6, -35, 0), V(6, 8, 1.4), .bevel = .8);
    for (int i = 0; i < 2; i++) {
        BOX(model, V(12, -32 - i * 6, 0), V(3 + (colour->sides + i) % 3 * 1.4f, 1.3, 3), .op = CUT);
    }
    for (int i = 0; i < 4; i++) {
        BOX(model, V(0, -24 - i * 5, 1.6), V(1.5, 1.5, 1), .op = CUT, .m = colour->light);
    }
}

/* A skull in a lit bow, on a shank of bone. */
static void skull_key(Model *model, const Item *item, float phase)
{
    const Colour *colour = item->variant;
    float neck = corner(colour, 17, 0).y;
    Frame centre = model->bone = joint(WORLD, V(0, 46, 0), V(-14, 0, 0));
    bow(model, colour, &BRONZE, 17);
    long_bone(model, V(0, neck - 7, -1), V(0, -41, -1), 3.3);
    BOX(model, V(0, -30, 2), V(.9, 6, 1), .op = CUT, .m = colour->light);
    part(model, &BRONZE);
    CYL(model, V(0, neck - 10, -1), V(0, neck - 3, -1), 5, 7, .rib = .8, .pitch = 2.4);
    glow_light(model, V(-6, -30, 22), V(.25, .22, .16), 36);
    part(model, &BONE);
    for (int i = 0; i < 3; i++) {
        BOX(model, V(7 - i % 2 * 2, -31 - i * 4.2, -1), V(6.5 - i % 2 * 2, 2, 2), .bevel = 1);
    }
    glow_light(model, V(0, -6, 22), mul(rgb(colour->light->ramp[1]), .4f), 24 + 14 * phase);
    model->bone = joint(centre, V(0, colour->sides == 3 ? 2 : 1, 5), V(0, 0, 0));
    skull(model, &BONE, 1.4, phase > 0 ? colour->core : colour->light);
}

const Item BLUE_CARD = {card, 2, 14, &BLUE_CIRCLE};
const Item RED_CARD = {card, 2, 14, &RED_TRIANGLE};
const Item YELLOW_CARD = {card, 2, 14, &YELLOW_SQUARE};
const Item BLUE_SKULL = {skull_key, 2, 10, &BLUE_CIRCLE};
const Item RED_SKULL = {skull_key, 2, 10, &RED_TRIANGLE};
const Item YELLOW_SKULL = {skull_key, 2, 10, &YELLOW_SQUARE};
