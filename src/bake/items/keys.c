/* Keys. Blue is always a circle, red a triangle and yellow a square, in outline and in emblem. */
#include "items/items.h"
#include "scenery/bones.h"

typedef struct {
    int sides; /* 0 for a circle */
    const Material *paint, *light;
} Colour;

static const Colour BLUE_CIRCLE = {0, &COBALT, &BLUE_LIGHT};
static const Colour RED_TRIANGLE = {3, &SCARLET, &RED_LIGHT};
static const Colour YELLOW_SQUARE = {4, &HAZARD, &YELLOW_LIGHT};

/* All three shapes look about as large as a circle of this radius. */
static Vec corner(const Colour *colour, float radius, int index)
{
    int sides = colour->sides ? colour->sides : 24;
    float reach = radius * (sides == 3 ? 1.32f : sides == 4 ? 1.24f : 1);
    return blaze_polar(V(0, 0, 0), (index + .5f) * 360 / sides - 90, reach);
}

/* The colour's outline as a bar, facing z. */
static void outline(Model *model, const Colour *colour, const Material *material, float radius,
                    Vec thickness_and_z)
{
    Vec out = V(0, 0, thickness_and_z.z);
    float thickness = thickness_and_z.x;
    part(model, material);
    if (colour->sides == 0) {
        TORUS(model, out, radius, thickness, .rot = V(90, 0, 0));
    }
    for (int i = 0; i < colour->sides; i++) {
        LIMB(model, add(corner(colour, radius, i), out), add(corner(colour, radius, i + 1), out),
             thickness, thickness);
    }
}

/* A lit bow in a metal rim. */
static void bow(Model *model, const Colour *colour, const Material *metal, float radius)
{
    outline(model, colour, metal, radius, V(3.6, 0, -1.6));
    outline(model, colour, colour->light, radius, V(2.6, 0, 1));
}

/* A punched brass blade under a lit bow. */
static void card(Model *model, const Item *item, float phase)
{
    const Colour *colour = item->variant;
    float neck = corner(colour, 13, 0).y;
    model->bone = joint(WORLD, V(0, 46, 0), V(-14, 0, 0));
    bow(model, colour, &BRASS, 13);
    outline(model, colour, phase > 0 ? &FLASH : colour->light, 2.4, V(2.2, 0, 0));
    part(model, &BRASS);
    LIMB(model, V(0, neck, -1), V(0, 0, -1), 1, 1);
    BOX(model, V(0, neck - 6, 0), V(7, 2, 2.6), .bevel = 1);
    part(model, &CHROME);
    BOX(model, V(0, (neck - 48) / 2, 0), V(4.4, (neck + 40) / 2, 1.6), .bevel = 1);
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
    long_bone(model, V(0, neck - 5, -1), V(0, -42, -1), 2.7);
    part(model, &BONE);
    for (int i = 0; i < 3; i++) {
        HORN(model, V(0, -29 - i * 4.6, -1), V(7, -28 - i * 4.6, -1),
             V(13 - i % 2 * 4, -31 - i * 4.6, -1), 2.2, .9);
    }
    glow_light(model, V(0, -6, 22), mul(rgb(colour->light->ramp[1]), .4f), 24 + 14 * phase);
    model->bone = joint(centre, V(0, 1, 3), V(0, 0, 0));
    skull(model, &ENAMEL, 1.4, colour->light);
}

const Item BLUE_CARD = {card, 2, 14, &BLUE_CIRCLE};
const Item RED_CARD = {card, 2, 14, &RED_TRIANGLE};
const Item YELLOW_CARD = {card, 2, 14, &YELLOW_SQUARE};
const Item BLUE_SKULL = {skull_key, 2, 10, &BLUE_CIRCLE};
const Item RED_SKULL = {skull_key, 2, 10, &RED_TRIANGLE};
const Item YELLOW_SKULL = {skull_key, 2, 10, &YELLOW_SQUARE};
