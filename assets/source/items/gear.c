/* Things to wear and carry. */
#include "items/items.h"

static const Material OILSKIN = {
    {0x1c1004, 0x805008, 0xe8b020, 0xfff0a0}, .45, 16, 0, 0, .12, .08, .25};

/* A pair of empty sleeves or trouser legs, sagging in wrinkles. */
static void limp_pair(Model *model, Vec from, Vec via, Vec to, float width)
{
    part(model, &OILSKIN);
    HORN(model, from, via, to, width, width * .75f, .sym = true);
    for (int i = 1; i < 6; i++) {
        ELL(model, curve(from, via, to, i / 5.5f), V(width * (1.12f - i * .04f), 1.6, width),
            .rot = V(14, 0, i % 2 ? 20 : -14), .k = 1.6, .sym = true);
    }
    BOX(model, curve(from, via, to, .62f), V(9, 1.5, 9), .op = PAINT, .m = &ROCKET_MARK,
        .sym = true);
}

static void suit_hood(Model *model)
{
    part(model, &OILSKIN);
    LIMB(model, V(0, 0, 0), V(0, 7, 0), 11.5, 10.5);
    CYL(model, V(0, -12, -1), V(0, -3, 0), 16, 10, .k = 2);
    part(model, &RUBBER);
    BOX(model, V(0, 5, 9), V(9.6, 7, 3.4), .bevel = 2);
    part(model, &ACID);
    ELL(model, V(0, 5.4, 11.6), V(8, 5, 2.6));
    part(model, &STEEL);
    CYL(model, V(3, -4, 9), V(7, -7, 15), 3.4, 3.8, .sym = true, .rib = .5, .pitch = 2);
}

/* It hangs empty on a stand, so that nobody takes it for a man. */
static void hazard_suit(Model *model, const Item *item, float phase)
{
    (void)item, (void)phase;
    part(model, &BLUED);
    CYL(model, V(0, 0, 0), V(0, 3, 0), 21, 20, .bevel = 1);
    CYL(model, V(0, 0, -9), V(0, 110, -9), 1.8, 1.8);
    CYL(model, V(-30, 84, -6), V(30, 84, -6), 1.4, 1.4);
    BALL(model, V(30, 84, -6), 2.4, .sym = true, .m = &BRASS);
    limp_pair(model, V(7, 52, 0), V(8.5, 36, 0), V(7, 22, 0), 6.4);
    limp_pair(model, V(14, 81, -1), V(24, 78, -1), V(21, 51, 0), 5);
    part(model, &RUBBER); /* its boots stand under it */
    CYL(model, V(8, 4, 3), V(8.5, 15, 2), 4.2, 5, .sym = true);
    ELL(model, V(9.5, 5, 7), V(4.6, 3.4, 8.6), .sym = true, .k = 2, .rot = V(0, 14, 0));
    CYL(model, V(8.5, 13, 2), V(8.5, 17, 2), 3.8, 3.8, .sym = true, .op = CUT, .m = &SOOT);
    part(model, &OILSKIN);
    BOX(model, V(0, 68, 0), V(13.5, 16, 4.5), .bevel = 4, .taper = .14);
    HORN(model, V(14, 80, 3), V(9, 66, 6), V(4, 55, 4), 1.8, 1, .sym = true, .k = 2);
    BOX(model, V(0, 66, 5), V(.8, 16, 4), .op = PAINT, .m = &RUBBER);
    part(model, &RUBBER);
    BOX(model, V(0, 54, 0), V(14.6, 2.2, 7.6), .bevel = 1.5);
    BOX(model, V(0, 54, 7.6), V(2.6, 2.4, 1), .bevel = .6, .m = &CHROME);
    CYL(model, V(21, 49, 0), V(21, 43, 0), 5, 3.4, .sym = true);
    for (int i = 0; i < 4; i++) {
        LIMB(model, V(19 + i * 1.4, 43, 0), V(18 + i * 2, 34 + i % 3, 1), 1.4, .9, .sym = true);
    }
    gauge(model, V(6, 68, 8), V(0, 0, 1), 4.6, .7f);
    model->bone = joint(WORLD, V(0, 94, 0), V(8, 0, 7));
    suit_hood(model);
}

static void plan(Model *model, float phase)
{
    /* The centres and half sizes of rooms and passages. */
    static const float ROOMS[][4] = {{-12, 7, 4.5, 4}, {11, 6, 5, 5},   {-1, -5, 6, 3.6},
                                     {0, 7, 8, 1},     {-12, -1, 1, 5}, {-9, -5, 3, 1},
                                     {12, -2, 1, 4},   {9, -5, 4, 1}};
    static const Material FILL = {{0x042838, 0x053850, 0x074864, 0x095878}, .glow = true};
    for (int inner = 0; inner < 2; inner++) {
        part(model, inner ? &FILL : &ARC_LIGHT);
        for (int i = 0; i < COUNT(ROOMS); i++) {
            const float *room = ROOMS[i];
            float wall = inner ? 0 : .9f;
            BOX(model, V(room[0], room[1] + 2, 2.2 + inner * .1),
                V(room[2] + wall, room[3] + wall, .5));
        }
    }
    part(model, &FILL); /* the grid */
    for (int i = 0; i < 7 * 5; i++) {
        int row = i / 7;
        BALL(model, V(i % 7 * 5.8 - 17.4, row * 5.6 - 7.7, 2.2), .6);
    }
    part(model, &RED_LIGHT);
    BALL(model, V(-1, -3.5, 2.6), 1.6);
    part(model, &FLASH);
    BALL(model, V(lerp(-11, 10, phase), 9, 2.8), 1.9);
}

static void area_map(Model *model, const Item *item, float phase)
{
    static const Material SCREEN = {{0x010508, 0x020c14, 0x031420, 0x041c2c}, .glow = true};
    (void)item;
    model->bone = joint(WORLD, V(0, 22, 0), V(-17, 0, 0));
    part(model, &BRONZE);
    BOX(model, V(0, 0, 0), V(24, 20, 3.6), .bevel = 3);
    BOX(model, V(0, 3.5, 4), V(19.5, 13, 1.6), .op = CUT, .m = &SCREEN, .bevel = .6);
    part(model, &RUBBER);
    CYL(model, V(25.5, -13, 0), V(25.5, 13, 0), 3, 3, .sym = true, .rib = .4, .pitch = 2);
    LIMB(model, V(17, 19, 0), V(19, 33, 0), 1.2, .7, .m = &CHROME);
    BALL(model, V(19, 33, 0), 1.6, .m = &RED_LIGHT);
    for (int i = 0; i < 3; i++) {
        part(model, i == 0 ? &SCARLET : &ENAMEL);
        BOX(model, V(i * 6 - 16, -14.5, 3.4), V(2.3, 2, 1.2), .bevel = .7);
    }
    part(model, &RUBBER);
    BOX(model, V(6, -14.5, 3.2), V(5, 2.8, .8), .rib = 1, .pitch = 1.9);
    flange(model, &BLUED, V(17, -14.5, 4), 3.4, 1.6);
    part(model, &STEEL);
    for (int y = -1; y <= 1; y += 2) {
        BOX(model, V(22, y * 18, 0), V(3, 3, 4.2), .bevel = 1.6, .sym = true);
    }
    plan(model, phase);
}

static void night_goggles(Model *model, const Item *item, float phase)
{
    static const Material LENS = {{0x063010, 0x188820, 0x60d828, 0xd0ff70}, .glow = true};
    static const Material GLINT = {{0xd0ffb0, 0xe8ffd8, 0xffffff, 0xffffff}, .glow = true};
    (void)item;
    part(model, &WALNUT);
    CYL(model, V(0, 8, -14), V(0, 17, -14), 22, 22);
    CYL(model, V(0, 0, -14), V(0, 30, -14), 20, 20, .op = CUT);
    part(model, &LEATHER);
    BOX(model, V(0, 12.5, 4), V(23, 11, 4), .bevel = 3.6);
    BALL(model, V(0, 0, 6), 6, .op = CUT);
    for (int side = -1; side <= 1; side += 2) {
        Vec lens = V(side * 11.5f, 13, 19.6);
        part(model, &BLUED);
        TUBE(model, lens.x, 13, 6, 17, 8.4, .rib = .7, .pitch = 2.6);
        flange(model, &BRASS, V(lens.x, 13, 18), 9.8, 2);
        part(model, &LENS);
        ELL(model, lens, V(7.6, 7.6, 4));
        for (int i = -2; i <= 2; i++) { /* scan lines */
            BOX(model, add(lens, V(0, i * 2.8 + phase * 1.4, 3)), V(9, .35, 5), .op = PAINT,
                .m = &GREEN);
        }
        LIMB(model, add(lens, V(-5, 1.4, 2.6)), add(lens, V(-2, 5, 2.6)), .9, 1.1, .op = PAINT,
             .m = &GLINT);
    }
    hose(model, &RUBBER, V(21, 10, 8), V(36, 0, 4), V(25, 9, -8), 1.2);
    part(model, &OLIVE);
    BOX(model, V(24, 13, -10), V(3.4, 6, 6), .bevel = 1.4);
    part(model, &BRASS);
    TUBE(model, 0, 25, 2, 13, 3.8, .bevel = .8);
    BALL(model, V(0, 25, 12), 2.6, .m = &RED_LIGHT);
}

/* What a rewind costs in the Descent. Its sand has the rewind's blue. */
static void hourglass(Model *model, const Item *item, float phase)
{
    static const Material GLASS = {{0x06101c, 0x20405c, 0x6898b8, 0xe8f8ff}, .9, 40, .7};
    static const Material SAND = {{0x1848a0, 0x3888e8, 0x8fd4ff, 0xf0faff}, .glow = true};
    (void)item;
    part(model, &GLASS);
    ELL(model, V(0, 17, 0), V(11, 12.5, 11));
    ELL(model, V(0, 43, 0), V(11, 12.5, 11));
    CYL(model, V(0, 24, 0), V(0, 36, 0), 2.4, 2.4, .k = 3);
    CYL(model, V(0, 4, 0), V(0, 17 + phase * 2, 0), 30, 8, .op = PAINT, .m = &SAND);
    BOX(model, V(0, 36, 0), V(14, 6 - phase, 14), .op = PAINT, .m = &SAND);
    BOX(model, V(0, 24, 0), V(.7 + phase * .3, 8, 14), .op = PAINT, .m = &SAND);
    HORN(model, V(-7.6, 43, 7.6), V(-7.4, 48, 7), V(-4.6, 51, 6), .6, 1.1, .op = PAINT, .m = &SAND);
    part(model, &BRASS);
    for (int end = 0; end < 2; end++) {
        const float y = end * 55.f;
        CYL(model, V(0, y, 0), V(0, y + 5, 0), 18, 18, .bevel = 1.4);
        TORUS(model, V(0, end == 0 ? 6 : 54, 0), 9, 1.6);
    }
    TORUS(model, V(0, 30, 0), 3.6, 1.1);
    BALL(model, V(0, 62, 0), 3.4);
    part(model, &GUNMETAL);
    CYL(model, V(14.6, 5, 4), V(14.6, 55, 4), 1.6, 1.6, .sym = true);
    part(model, &BRASS);
    for (int i = 0; i < 3; i++) {
        BALL(model, V(14.6, 9 + i * 21, 4), 2.8, .sym = true);
    }
    glow_light(model, V(0, 26, 30), V(.05, .12, .22), 70);
}

const Item HAZARD_SUIT = {hazard_suit, 1, 12};
const Item AREA_MAP = {area_map, 4, 12};
const Item NIGHT_GOGGLES = {night_goggles, 2, 20};
const Item HOURGLASS = {hourglass, 2, 0};
