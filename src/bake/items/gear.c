/* Things to wear and carry. */
#include "items/items.h"

static void armour_scrap(Model *model, const Item *item, float phase)
{
    (void)item;
    model->bone = joint(WORLD, V(0, 17, 0), V(-8, lerp(-24, 24, phase), 0));
    part(model, &ENAMEL);
    ELL(model, V(0, 9, -3), V(14, 26, 7));
    BOX(model, V(0, -4, 4), V(20, 18, 5), .op = CLIP);
    BALL(model, V(9, 18, 0), 6.5, .op = CUT, .sym = true);
    part(model, &COBALT);
    ELL(model, V(0, 8, -1.4), V(11, 22, 6.6));
    BOX(model, V(0, -4, 5), V(20, 13, 5), .op = CLIP);
    part(model, &BRASS);
    BOX(model, V(0, 0, 4.6), V(1.3, 11, 1.2), .bevel = .8, .rot = V(4, 0, 0));
    BALL(model, V(0, 3, 5), 3, .m = phase > .5f ? &ARC_LIGHT : &BLUE_LIGHT);
    rivets(model, &BRASS, V(-11, 8, 1.4), V(11, 8, 1.4), 2, 1.3);
}

typedef struct {
    const Material *plate, *trim, *light;
    int layers; /* of the shoulders */
} Cuirass;

static void shoulder(Model *model, const Cuirass *kind)
{
    for (int i = kind->layers - 1; i >= 0; i--) {
        Vec centre = V(22 + i * 3.4f, 49 - i * 6.5f, 0);
        float r = 7.5f + kind->layers * 1.6f - i;
        part(model, kind->plate);
        ELL(model, centre, V(r, r * .85f, r * 1.1f));
        BOX(model, add(centre, V(0, -r, 0)), V(20, r * .95f, 20), .op = PAINT, .m = kind->trim,
            .rot = V(0, 0, -22));
        BOX(model, add(centre, V(0, -r - 2, 0)), V(20, r * .9f, 20), .op = CUT,
            .rot = V(0, 0, -22));
        rivets(model, &CHROME, add(centre, V(-3, 3.5, r * .95f)), add(centre, V(3, 1.5, r)), 2, 1);
    }
    if (kind->layers > 2) {
        part(model, kind->trim);
        BOX(model, V(16, 60, 0), V(1.5, 7, 10), .bevel = 1.2, .rot = V(0, 0, -14), .taper = -.2);
    }
}

static void cuirass(Model *model, const Item *item, float phase)
{
    const Cuirass *kind = item->variant;
    for (int i = 0; i < 3; i++) {
        part(model, i ? &STEEL : &TAN);
        ELL(model, V(0, 12 + i * 7, 0), V(15.5f + i * 1.3f, 30, 11 + i));
        BOX(model, V(0, 12 + i * 7, 0), V(30, 3.8, 30), .op = CLIP);
    }
    part(model, kind->plate);
    ELL(model, V(0, 41, 0), V(21, 18, 14));
    BOX(model, V(9, 42, 9), V(8.6, 9.5, 5), .bevel = 3.4, .rot = V(-8, 20, 0), .sym = true, .k = 1);
    CYL(model, V(0, 50, 1), V(0, 70, 3), 8, 9, .op = CUT, .m = &SOOT);
    part(model, kind->plate);
    BOX(model, V(11, 8, 7.6), V(6, 5, 1.6), .bevel = 1.4, .rot = V(-14, 36, 3), .sym = true);
    part(model, kind->trim);
    TORUS(model, V(0, 56, 1), 9.4, 2, .rot = V(16, 0, 0));
    TORUS(model, V(0, 40, 15.4), 5.6, 1.4, .rot = V(90, 0, 0));
    BOX(model, V(0, 12, 11), V(4.4, 3.4, 1.4), .bevel = 1);
    part(model, phase > 0 ? kind->light : kind->trim);
    ELL(model, V(0, 40, 15), V(4.8, 4.8, 2.6));
    glow_light(model, V(0, 42, 26), rgb(kind->light->ramp[1]), 30 * phase);
    for (int side = -1; side <= 1; side += 2) {
        model->bone = flipped(WORLD, side);
        shoulder(model, kind);
    }
}

static void hazard_suit(Model *model, const Item *item, float phase)
{
    static const Material OILSKIN = {
        {0x1c1004, 0x805008, 0xe8b020, 0xfff0a0}, .4, 14, 0, 0, .2, .3, .25};
    (void)item, (void)phase;
    part(model, &OILSKIN);
    ELL(model, V(0, 72, 0), V(17, 20, 11), .lump = .8);
    ELL(model, V(0, 52, 0), V(15, 12, 10), .k = 5);
    LIMB(model, V(8, 48, 0), V(9.5, 16, 1), 8.4, 6.6, .sym = true, .k = 2, .lump = 1, .rib = .6,
         .pitch = 7);
    HORN(model, V(16, 83, 0), V(26, 72, -1), V(24, 54, 4), 6.6, 5, .sym = true, .lump = .8);
    BOX(model, V(0, 26, 0), V(30, 2, 30), .op = PAINT, .m = &ENAMEL);
    part(model, &OILSKIN);
    LIMB(model, V(0, 94, 0), V(0, 102, 0), 12.5, 10.5);
    BOX(model, V(0, 100, 12), V(7.6, 4.6, 4), .op = CUT, .m = &ACID, .bevel = 2);
    part(model, &RUBBER);
    CYL(model, V(9.5, 2, 1), V(9.5, 17, 1), 6, 7.4, .sym = true, .bevel = 1);
    BOX(model, V(10, 3.4, 5), V(5.6, 3.4, 9.5), .bevel = 2.4, .sym = true);
    CYL(model, V(24, 55, 4), V(24, 47, 5), 6.2, 4.2, .sym = true);
    ELL(model, V(23.5, 43, 5), V(3.8, 6.4, 4.6), .sym = true, .k = 1);
    ELL(model, V(0, 56, 0), V(16.6, 3, 12));
    BOX(model, V(9, 74, 9), V(2, 16, 2), .sym = true, .rot = V(-4, 0, -6));
    part(model, &STEEL);
    CYL(model, V(4, 91, 9), V(8, 88, 16), 3.6, 4, .sym = true, .rib = .5, .pitch = 2);
    gauge(model, V(0, 72, 13), V(0, 0, 1), 5, .7f);
}

static void area_map(Model *model, const Item *item, float phase)
{
    static const float WALLS[][4] = {
        {-15, 8, -5, 8}, {-15, 8, -15, -2}, {-15, -2, -9, -2}, {-5, 8, -5, 3},  {-5, 3, 4, 3},
        {4, 3, 4, 9},    {4, 9, 15, 9},     {15, 9, 15, -3},   {15, -3, 7, -3}, {7, -3, 7, -9},
        {7, -9, -9, -9}, {-9, -9, -9, -2},  {-3, -2, 2, -2},   {2, -2, 2, -5}};
    static const Material SCREEN = {{0x020c14, 0x04202c, 0x063040, 0x084458}, .glow = true};
    (void)item;
    model->bone = joint(WORLD, V(0, 22, 0), V(-17, 0, 0));
    part(model, &BRASS);
    BOX(model, V(0, 0, 0), V(24, 20, 3.6), .bevel = 3);
    BOX(model, V(0, 3, 4), V(19.5, 13, 1.6), .op = CUT, .m = &SCREEN, .bevel = .6);
    part(model, &RUBBER);
    CYL(model, V(25.5, -13, 0), V(25.5, 13, 0), 3.4, 3.4, .sym = true, .rib = .6, .pitch = 3);
    LIMB(model, V(17, 19, 0), V(19, 33, 0), 1.2, .7, .m = &CHROME);
    BALL(model, V(19, 33, 0), 1.6, .m = &RED_LIGHT);
    rivets(model, &BLUED, V(-16, -14.5, 3), V(16, -14.5, 3), 5, 2.2);
    part(model, &ARC_LIGHT);
    for (int i = 0; i < COUNT_OF(WALLS); i++) {
        const float *wall = WALLS[i];
        LIMB(model, V(wall[0], wall[1] + 3, 2.6), V(wall[2], wall[3] + 3, 2.6), .7, .7);
    }
    BALL(model, V(lerp(-10, 10, phase), 3.6, 2.8), 1.8, .m = &FIRE);
}

static void night_goggles(Model *model, const Item *item, float phase)
{
    (void)item;
    part(model, &TAN);
    CYL(model, V(0, 8, -14), V(0, 17, -14), 22, 22);
    CYL(model, V(0, 0, -14), V(0, 30, -14), 20, 20, .op = CUT);
    part(model, &LEATHER);
    BOX(model, V(0, 12.5, 4), V(23, 11, 4), .bevel = 3.6);
    BALL(model, V(0, 0, 6), 6, .op = CUT);
    for (int side = -1; side <= 1; side += 2) {
        part(model, &BLUED);
        TUBE(model, side * 11.5f, 13, 6, 17, 8.4, .rib = .7, .pitch = 2.6);
        flange(model, &BRASS, V(side * 11.5f, 13, 18), 9.8, 2);
        part(model, phase > 0 ? &GREEN : &ACID);
        ELL(model, V(side * 11.5f, 13, 19.6), V(7.6, 7.6, 3));
    }
    part(model, &BRASS);
    TUBE(model, 0, 25, 2, 13, 3.8, .bevel = .8);
    BALL(model, V(0, 25, 12), 2.6, .m = &RED_LIGHT);
}

const Item ARMOUR_SCRAP = {armour_scrap, 4, 0};
const Item LIGHT_ARMOUR = {cuirass, 2, 10, &(const Cuirass){&PLATE, &CHROME, &ACID, 2}};
const Item HEAVY_ARMOUR = {cuirass, 2, 10, &(const Cuirass){&COBALT, &BRASS, &ARC_LIGHT, 3}};
const Item HAZARD_SUIT = {hazard_suit, 1, 12};
const Item AREA_MAP = {area_map, 4, 12};
const Item NIGHT_GOGGLES = {night_goggles, 2, 16};
