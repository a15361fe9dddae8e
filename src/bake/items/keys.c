/* Keys. Blue is always a circle, red a triangle and yellow a square, in outline and in emblem. */
#include "items/items.h"

typedef struct {
    int sides; /* 0 for a circle */
    const Material *paint, *light;
} Colour;

static const Colour BLUE_CIRCLE = {0, &COBALT, &BLUE_LIGHT};
static const Colour RED_TRIANGLE = {3, &SCARLET, &RED_LIGHT};
static const Colour YELLOW_SQUARE = {4, &HAZARD, &YELLOW_LIGHT};

/* The colour's shape, facing z. All three look about as large as a circle of this radius. */
static void token(Model *model, const Colour *colour, const Material *material, float radius,
                  float half_depth)
{
    Frame centre = model->bone;
    float inner = radius * (colour->sides == 3 ? .7f : .88f);
    part(model, material);
    float outer = colour->sides ? inner / cosf(PI / colour->sides) * .96f : radius;
    TUBE(model, 0, 0, -half_depth, half_depth, outer, .bevel = .6);
    for (int i = 0; i < colour->sides; i++) {
        model->bone = joint(centre, V(0, 0, 0), V(0, 0, i * 360.f / colour->sides));
        BOX(model, V(0, -inner - 10, 0), V(40, 10, 10), .op = CUT, .k = 1);
    }
    model->bone = centre;
}

/* A punched card under a lit head. */
static void card(Model *model, const Item *item, float phase)
{
    const Colour *colour = item->variant;
    model->bone = joint(WORLD, V(0, 44, 0), V(-12, 0, 0));
    token(model, colour, &BRASS, 17, 1.8);
    token(model, colour, colour->light, 14, 2.4);
    token(model, colour, &BLUED, 8.5, 3);
    token(model, colour, phase > 0 ? &FLASH : colour->paint, 5.5, 3.8);
    part(model, &ENAMEL);
    BOX(model, V(0, -25, 0), V(7, 15, 1.2), .bevel = .8);
    BOX(model, V(0, -20, 0), V(9, 2, 3), .op = PAINT, .m = colour->paint);
    for (int i = 0; i < 3; i++) {
        BOX(model, V(i == colour->sides % 3 ? -7 : 7, -26 - i * 4.6f, 0), V(3, 1.3, 3), .op = CUT);
        BALL(model, V(i % 2 * 2 - 1, -26 - i * 4.6f, 1), 1.3, .op = CUT, .m = &SOOT);
    }
}

/* A skull set in a lit plaque. */
static void skull(Model *model, const Item *item, float phase)
{
    const Colour *colour = item->variant;
    Frame plaque = model->bone = joint(WORLD, V(0, 30, 0), V(-12, 0, 0));
    token(model, colour, &BRONZE, 24, 1.8);
    token(model, colour, colour->light, 21, 2.4);
    token(model, colour, colour->paint, 16.5, 3);
    model->bone = joint(plaque, V(0, 1, 5), V(0, 0, 0));
    part(model, &BONE);
    ELL(model, V(0, 4, 0), V(10.5, 10, 9));
    BOX(model, V(0, -5.5, 3), V(5.6, 4, 4.6), .bevel = 2, .k = 3);
    BALL(model, V(7.4, -2.6, 4), 2.8, .sym = true, .k = 1.5);
    ELL(model, V(4.4, 1, 8), V(3.5, 2.9, 4), .rot = V(0, 0, 20), .sym = true, .op = CUT,
        .m = &SOOT);
    CYL(model, V(0, -5.4, 8), V(0, -1.5, 8.4), 1.9, .5, .op = CUT, .m = &SOOT);
    part(model, &ENAMEL);
    for (int i = 0; i < 3; i++) {
        LIMB(model, V(1.1f + i * 2.1f, -9, 6.8f - i * i * .5f),
             V(1.1f + i * 2, -12, 6.6f - i * i * .5f), 1.1, .8, .sym = true);
    }
    part(model, colour->light);
    BALL(model, V(4.2, .8, 5), 1.3f + phase * 1.2f, .sym = true);
    glow_light(model, V(0, -4, 18), mul(rgb(colour->light->ramp[1]), .6f), 34 * phase);
}

const Item BLUE_CARD = {card, 2, 10, &BLUE_CIRCLE};
const Item RED_CARD = {card, 2, 10, &RED_TRIANGLE};
const Item YELLOW_CARD = {card, 2, 10, &YELLOW_SQUARE};
const Item BLUE_SKULL = {skull, 2, 10, &BLUE_CIRCLE};
const Item RED_SKULL = {skull, 2, 10, &RED_TRIANGLE};
const Item YELLOW_SKULL = {skull, 2, 10, &YELLOW_SQUARE};
