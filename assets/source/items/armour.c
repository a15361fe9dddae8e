/* Armour. Every piece carries a light, since bare plate is lost in a dark room. */
#include "items/items.h"

void heater_shield(Model *model, float size, float z)
{
    BOX(model, V(0, 0, z - 3), V(size, size * 1.3f, 3), .bevel = 1);
    for (int side = -1; side <= 1; side += 2) {
        TUBE(model, side * size * .9f, size * .45f, -20, 20, size * 1.9f, .op = CLIP, .k = .8);
        BOX(model, V(side * size, size * 1.75f, 0), V(size * 1.4f, size * .5f, 20), .op = CUT,
            .rot = V(0, 0, -side * 14));
    }
}

static void armour_scrap(Model *model, const Item *item, float phase)
{
    (void)item;
    model->bone = joint(WORLD, V(0, 18, 0), V(-12, lerp(-24, 24, phase), 0));
    part(model, &ENAMEL);
    heater_shield(model, 14.5, 2);
    BALL(model, V(13.5, 1, 0), 2.4, .op = CUT, .lump = .6);
    part(model, &COBALT);
    heater_shield(model, 10.6, 3);
    BOX(model, V(20, 0, 0), V(20, 30, 20), .op = GROOVE, .k = .5);
    for (int side = -1; side <= 1; side += 2) {
        rivets(model, &BRASS, V(side * 12, 11.5, 2), V(side * 10.4, -3, 2), 3, 1.2);
    }
    glow_light(model, V(lerp(-14, 14, phase), 8, 14), V(.3, .34, .4), 26);
    part(model, &ARC_LIGHT);
    for (int i = 0; i < 2; i++) {
        LIMB(model, V(0, -i * 7.5, 3), V(7 - i * 1.5, 5.5 - i * 8.4, 3), 1.8, 1.5, .sym = true);
    }
}

typedef struct {
    const Material *plate, *trim, *light;
    bool heavy;
} Cuirass;

static void shoulder(Model *model, const Cuirass *kind)
{
    int layers = kind->heavy ? 3 : 2;
    Frame body = model->bone;
    for (int i = layers - 1; i >= 0; i--) {
        float r = (kind->heavy ? 13 : 9.5f) - i * 1.3f;
        model->bone = joint(body, V(22 + i * 3, 49 - i * 6.5f, 0), V(-8, 0, -16 - i * 9));
        part(model, kind->plate);
        ELL(model, V(0, 0, 0), V(r, r * .75f, r));
        BOX(model, V(0, -11, 0), V(20, 10, 20), .op = CUT);
        part(model, kind->trim);
        TORUS(model, V(0, -.5, 0), r * 1.04f, 1.3);
        if (i == 0) {
            part(model, kind->light);
            LIMB(model, V(-r * .35f, 3.6, r * .82f), V(r * .35f, 3.6, r * .82f), 1.3, 1.3);
        }
    }
    model->bone = body;
    if (kind->heavy) {
        part(model, kind->trim);
        BOX(model, V(15, 60, 0), V(1.5, 7, 10), .bevel = 1.2, .rot = V(0, 0, -14), .taper = -.2);
    }
}

static void waist(Model *model, const Cuirass *kind)
{
    for (int i = 0; i < 3; i++) {
        part(model, kind->heavy ? kind->plate : &CHROME);
        BOX(model, V(5.4 + i * .8, 20 + i * 5, 2), V(7.4 + i * .6, 3, 7.5 + i), .bevel = 1.5,
            .rot = V(-8, 16, 9), .sym = true);
    }
    part(model, &TAN);
    BOX(model, V(0, 15, 0), V(14, 2.6, 11), .bevel = 2);
    BOX(model, V(0, 15, 11), V(3.6, 3, 1.2), .bevel = 1, .m = kind->trim);
    for (int i = -2; i <= 2; i++) {
        model->bone = joint(WORLD, V(0, 13, 0), V(0, i * 40 + 0.f, 0));
        part(model, i ? kind->plate : &STEEL);
        BOX(model, V(0, -5.5, 12.5 + fabsf((float)i) * 1.4f), V(4.8, 6, 1), .bevel = 1,
            .rot = V(-20, 0, 0), .taper = -.1);
        BOX(model, V(0, -11, 14), V(8, 1.6, 8), .op = PAINT, .m = kind->trim);
    }
    model->bone = WORLD;
}

static void cuirass(Model *model, const Item *item, float phase)
{
    const Cuirass *kind = item->variant;
    waist(model, kind);
    part(model, &RUBBER);
    ELL(model, V(0, 42, -1), V(19, 16, 11));
    part(model, kind->plate);
    BOX(model, V(9, 43, 5), V(9.6, 10.5, 7.5), .bevel = 3.6, .rot = V(-6, 20, 8), .taper = .1,
        .sym = true);
    ELL(model, V(0, 44, 3), V(18, 13, 12.5), .k = 2);
    CYL(model, V(0, 51, 1), V(0, 70, 3), 8, 9, .op = CUT, .m = &SOOT);
    for (int side = -1; side <= 1; side += 2) {
        rivets(model, &CHROME, V(side * 9, 36, 12), V(side * 16, 38, 9.6), 3, .9);
    }
    part(model, kind->trim);
    CYL(model, V(0, 53, 0), V(0, 59, -1), 11, 9.6, .bevel = .8);
    CYL(model, V(0, 50, 0), V(0, 70, -1), 8, 8, .op = CUT, .m = &SOOT);
    TORUS(model, V(0, 42, 15.4), 6, 1.5, .rot = V(90, 0, 0));
    part(model, kind->light);
    ELL(model, V(0, 42, 15), V(5.2, 5.2, 2.6));
    for (int side = -1; side <= 1; side += 2) {
        part(model, kind->heavy ? &BLUED : &WALNUT);
        if (kind->heavy) { /* bars over its light, and vents */
            LIMB(model, V(side * 2, 37, 17.4), V(side * 2, 47, 17.4), .7, .7);
            for (int i = 0; i < 3; i++) {
                LIMB(model, V(side * 9.5, 41 + i * 3, 14), V(side * 15, 42.5 + i * 3, 11.8), .8, .8,
                     .m = kind->light);
            }
        } else { /* straps */
            HORN(model, V(side * 12, 43, 13), V(side * 13, 55, 12), V(side * 13, 55, 0), 1.9, 1.9);
            BOX(model, V(side * 12, 45, 14), V(2.6, 2, 1.2), .bevel = .7, .m = &BRASS);
        }
    }
    glow_light(model, V(0, 42, 26), mul(rgb(kind->light->ramp[1]), .6f), 16 + 14 * phase);
    for (int side = -1; side <= 1; side += 2) {
        model->bone = flipped(WORLD, side);
        shoulder(model, kind);
    }
}

static const Material FIELD_GREEN = {
    {0x040c08, 0x204c24, 0x54a040, 0xd0f0a0}, .55, 24, .25, .95, .2, .03, .5};

const Item ARMOUR_SCRAP = {armour_scrap, 4, 0};
const Item LIGHT_ARMOUR = {cuirass, 2, 10, &(const Cuirass){&FIELD_GREEN, &CHROME, &ACID}};
const Item HEAVY_ARMOUR = {cuirass, 2, 10, &(const Cuirass){&COBALT, &BRASS, &ARC_LIGHT, true}};
