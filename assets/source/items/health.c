/* Whatever heals is white and green. */
#include "items/items.h"

static const Material BALM = {{0x04401c, 0x109830, 0x34e050, 0xa0ffa0}, .glow = true};
static const Material CLINIC = {
    {0x181c24, 0x8c8c88, 0xe0dccc, 0xffffff}, .4, 26, .05, .95, .24, .02, .5};

static void green_cross(Model *model, Vec centre, float size)
{
    part(model, &RUBBER);
    BOX(model, centre, V(size + 1.2f, size * .36f + 1.2f, .8), .bevel = .4);
    BOX(model, centre, V(size * .36f + 1.2f, size + 1.2f, .8), .bevel = .4);
    part(model, &BALM);
    BOX(model, centre, V(size, size * .36f, 1.8), .bevel = 1);
    BOX(model, centre, V(size * .36f, size, 1.8), .bevel = 1);
}

/* A soft pouch, unlike the medkit's case, with a bandage beside it. */
static void first_aid(Model *model, const Item *item, float phase)
{
    (void)item, (void)phase;
    part(model, &GREEN);
    BOX(model, V(0, 13, 0), V(14, 13, 6), .bevel = 4, .taper = -.06);
    ELL(model, V(0, 10, 0), V(16, 10, 8), .k = 3);
    part(model, &CLINIC);
    BOX(model, V(0, 17, 1), V(14.4, 12.5, 8), .bevel = 3, .lump = .15);
    part(model, &WALNUT);
    HORN(model, V(14, 20, 0), V(17, 38, -2), V(0, 36, -3), 1.3, 1.3, .sym = true);
    BOX(model, V(0, 5, 8.4), V(2, 4, 1));
    BALL(model, V(0, 4, 9.4), 1.5, .m = &BRASS);
    green_cross(model, V(0, 17.5, 9), 8.4);
    glow_light(model, V(-6, 24, 36), V(.22, .22, .2), 80);
    part(model, &CLINIC);
    TUBE(model, 18, 5, 4, 14, 5, .bevel = .8);
    TUBE(model, 18, 5, 12, 16, 1.6, .op = CUT, .m = &SOOT);
    TUBE(model, 18, 5, 10, 18, 3.3, .op = GROOVE, .k = .5);
}

static void medkit(Model *model, const Item *item, float phase)
{
    (void)item, (void)phase;
    part(model, &CLINIC);
    BOX(model, V(0, 18, 0), V(29, 18, 12), .bevel = 3);
    BOX(model, V(0, 0, 0), V(50, 30, 50), .op = GROOVE, .k = .8);
    BOX(model, V(0, 3, 0), V(50, 2, 50), .op = PAINT, .m = &GREEN);
    BOX(model, V(20, 15, 12), V(3.6, 8, 1.6), .op = CUT, .m = &RUBBER, .sym = true, .bevel = 1);
    BOX(model, V(0, 34, 0), V(50, 4, 50), .op = PAINT, .m = &GREEN);
    for (int i = 0; i < 3; i++) {
        BOX(model, V(29, 11 + i * 5, 0), V(1, 1, 6), .op = CUT, .m = &RUBBER);
    }
    part(model, &STEEL);
    for (int i = 0; i < 4; i++) {
        BOX(model, V(26.6, 3.2f + i % 2 * 30, i < 2 ? 9.6 : -9.6), V(3.4, 3.4, 3.4), .bevel = 1.6,
            .sym = true);
    }
    HORN(model, V(12, 35, 0), V(13, 44, 0), V(7, 43, 0), 1.3, 1.3, .sym = true);
    handle(model, V(-8, 43, 0), V(8, 43, 0));
    part(model, &CHROME);
    BOX(model, V(17, 30, 12.3), V(2.4, 3.4, 1.2), .bevel = .7, .sym = true);
    CYL(model, V(20, 8, 12), V(20, 10.5, 12), 2.8, 2.8, .sym = true, .bevel = .5);
    CYL(model, V(20, 19, 12), V(20, 22, 12), 2.8, 2, .sym = true, .bevel = .5);
    CYL(model, V(20, 10, 12), V(20, 19, 12), 2.2, 2.2, .sym = true, .m = &BALM);
    green_cross(model, V(0, 17, 12.2), 10);
    glow_light(model, V(-10, 24, 50), V(.14, .14, .13), 110);
}

static void tonic(Model *model, const Item *item, float phase)
{
    static const Material GLASS = {{0x041410, 0x184838, 0x58a088, 0xe0fff0}, .9, 40, .7};
    static const Material FIZZ = {{0x80f090, 0xa8ffb0, 0xd8ffd8, 0xffffff}, .glow = true};
    (void)item;
    part(model, &GLASS);
    BALL(model, V(0, 12, 0), 10.5);
    CYL(model, V(0, 18, 0), V(0, 28, 0), 3.2, 3, .k = 3);
    TORUS(model, V(0, 28, 0), 3.2, 1.1);
    BOX(model, V(0, 3, 0), V(20, 14, 20), .op = PAINT, .m = &BALM,
        .rot = V(0, 0, lerp(-9, 9, phase)));
    for (int i = 0; i < 3; i++) {
        Vec bubble = mul(unit(V(i * 3.4 - 2, i * 2 % 3 * 2.4 - 4 + phase * 3, 9)), 10.5);
        BALL(model, add(V(0, 12, 0), bubble), .9f + i * .25f, .op = PAINT, .m = &FIZZ);
    }
    HORN(model, V(-7.4, 11, 7.4), V(-7.6, 16, 7), V(-4.6, 19, 6.2), .6, 1.1, .op = PAINT,
         .m = &FIZZ);
    part(model, &BRASS);
    CYL(model, V(0, 0, 0), V(0, 3.6, 0), 8.4, 6.6, .bevel = .6);
    TORUS(model, V(0, 22.4, 0), 4.4, 1.1);
    HORN(model, V(4, 22.4, 1), V(19, 15, 1), V(7, 3, 1), .9, .9, .sym = true);
    part(model, &CLINIC); /* a label on a string */
    LIMB(model, V(3, 24, 3), V(9, 22, 8), .4, .4);
    BOX(model, V(11, 18.5, 8), V(3.2, 4, .5), .rot = V(-10, 0, 24));
    BOX(model, V(11, 18.5, 8), V(.7, 2.2, 2), .rot = V(-10, 0, 24), .op = PAINT, .m = &GREEN);
    BOX(model, V(11, 18.5, 8), V(2.2, .7, 2), .rot = V(-10, 0, 24), .op = PAINT, .m = &GREEN);
    part(model, &WALNUT);
    CYL(model, V(0, 27, 0), V(0, 33, 0), 2.5, 3.4, .bevel = .7);
}

static void iron_fist(Model *model)
{
    part(model, &COALS);
    BOX(model, V(0, 43, 5), V(12.4, 7, 3), .bevel = 1);
    part(model, &RED);
    BOX(model, V(0, 37, -1), V(13.5, 11, 6.5), .bevel = 4, .taper = .1);
    for (int i = 0; i < 4; i++) {
        float x = i * 7.2f - 10.8f, y = 51 - fabsf(i - 1.3f) * 1.4f;
        part(model, &CHROME);
        BOX(model, V(x, y - 2, 2), V(3.1, 3.6, 8), .bevel = 2);
        part(model, &BRASS);
        BOX(model, V(x, y - 7, 8), V(2.9, 6.4, 3.4), .bevel = 1.6, .rot = V(-10, 0, 0));
        part(model, &CHROME);
        CYL(model, V(x, y, 1), V(x * 1.1, y + 7, 1), 2.6, .3);
    }
    part(model, &RED);
    LIMB(model, V(-8, 29, 4), V(-15, 35, 8), 5.6, 4.2);
    part(model, &BRASS);
    BOX(model, V(-7, 35, 13), V(9, 3.2, 3), .bevel = 2, .rot = V(0, 0, 6));
}

/* A powered gauntlet, fed by two flasks of something molten. */
static void strength_pack(Model *model, const Item *item, float phase)
{
    (void)item, (void)phase;
    iron_fist(model);
    part(model, &RED);
    CYL(model, V(0, 0, 0), V(0, 26, 0), 15.5, 10.5, .bevel = 1);
    part(model, &BRASS);
    TORUS(model, V(0, 2, 0), 15, 1.8);
    TORUS(model, V(0, 25, 0), 10.6, 1.6);
    glow_light(model, V(-10, 56, 40), V(.25, .18, .1), 70);
    gauge(model, V(-2, 13, 14.4), V(-.15, .2, 1), 6, 1);
    part(model, &SHELL_MARK);
    CYL(model, V(22, 5, 1), V(22, 23, 1), 4.6, 4.6, .sym = true, .rib = .9, .pitch = 3.6);
    part(model, &STEEL);
    CYL(model, V(22, 0, 1), V(22, 5, 1), 5.8, 5.8, .sym = true, .bevel = 1);
    CYL(model, V(22, 22, 1), V(22, 27, 1), 5.8, 4.4, .sym = true, .bevel = 1);
    for (int side = -1; side <= 1; side += 2) {
        hose(model, &RUBBER, V(side * 22, 27, 1), V(side * 24, 41, -2), V(side * 12, 38, -3), 1.5);
    }
}

const Item FIRST_AID = {first_aid, 1, 22};
const Item MEDKIT = {medkit, 1, 16};
const Item TONIC = {tonic, 4, 0};
const Item STRENGTH_PACK = {strength_pack, 1, -8};
