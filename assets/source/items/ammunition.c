/* Each kind has its colour: amber bullets, red shells, white rockets and cyan cells. */
#include "items/items.h"

static const Material BULLET_MARK = {{0x804004, 0xb87410, 0xe8a828, 0xffe078}, .glow = true};
const Material SHELL_MARK = {{0x700408, 0xb81410, 0xf03820, 0xff7850}, .glow = true};
const Material ROCKET_MARK = {{0x504c48, 0x88847c, 0xc4c0b0, 0xf0ecdc}, .glow = true};

/* A luminous line down a round, where a highlight would lie. All sizes are shares of its length. */
static void glint(Model *model, const Material *paint, Vec base, Vec nose, float radius, float from,
                  float to)
{
    float length = len(sub(nose, base));
    Vec out = mul(aim(base, nose, V(-.5, .35, 1)).z, radius * length * .58f);
    part(model, paint);
    LIMB(model, add(mix(base, nose, from), out), add(mix(base, nose, to), out),
         radius * length * .5f, radius * length * .5f);
}

static void marked_bullet(Model *model, Vec base, Vec nose)
{
    bullet(model, base, nose);
    glint(model, &BULLET_MARK, base, nose, .136, .12, .58);
}

static void marked_shell(Model *model, Vec base, Vec nose)
{
    shell(model, base, nose);
    glint(model, &SHELL_MARK, base, nose, .2, .38, .88);
}

static void marked_rocket(Model *model, Vec base, Vec nose)
{
    float radius = len(sub(nose, base)) * .113f;
    rocket(model, base, nose);
    part(model, &ROCKET_MARK);
    CYL(model, mix(base, nose, .32), mix(base, nose, .57), radius * .92f, radius);
    CYL(model, mix(base, nose, .5), mix(base, nose, .52), radius * 2, radius * 2, .op = PAINT,
        .m = &RUBBER);
}

static void accumulator(Model *model, Vec base, float radius, float height)
{
    static const Material CHARGE = {{0x04308c, 0x0c78d0, 0x28c0f8, 0xc8fcff}, .glow = true};
    Vec top = add(base, V(0, height, 0));
    part(model, &CHARGE);
    CYL(model, mix(base, top, .1f), mix(base, top, .9f), radius * .8f, radius * .8f, .rib = .9,
        .pitch = height * .12f);
    part(model, &STEEL);
    CYL(model, base, mix(base, top, .2f), radius, radius, .bevel = 1);
    CYL(model, mix(base, top, .8f), top, radius, radius, .bevel = 1.4);
    CYL(model, top, add(top, V(0, 3, 0)), radius * .35f, radius * .35f, .m = &COPPER, .bevel = .5);
    for (int side = -1; side <= 1; side += 2) {
        Vec out = V(side * radius * .86f, 0, radius * .2f);
        CYL(model, add(base, out), add(mix(base, top, .9f), out), .9, .9, .m = &BLUED);
    }
}

static void clip(Model *model, const Item *item, float phase)
{
    (void)item, (void)phase;
    for (int i = -2; i <= 2; i++) {
        float drop = i * i * .5f;
        marked_bullet(model, V(i * 5.8, 3 - drop, 0), V(i * 8.4, 30 - drop * 1.6f, 0));
    }
    part(model, &BLUED);
    BOX(model, V(0, 4, 0), V(16, 4, 4.8), .bevel = 1, .taper = .04);
    for (int i = -2; i <= 2; i++) {
        BALL(model, V(i * 6, 9, 5), 2.6, .op = CUT);
    }
    part(model, &BULLET_MARK);
    BOX(model, V(0, 3.4, 4.4), V(12, 1.1, .8), .bevel = .5);
}

static void shells(Model *model, const Item *item, float phase)
{
    (void)item, (void)phase;
    for (int i = 0; i < 3; i++) {
        Vec base = V(i * 10.4f - 14, 0, i == 1 ? 0 : -3);
        marked_shell(model, base, add(base, V(0, 25, 0)));
    }
    part(model, &ENAMEL); /* the wrapper that the fourth has slipped from */
    BOX(model, V(-3.6, 12, -1.4), V(16, 2, 6.8), .bevel = 1.8);
    marked_shell(model, V(1, 5, 16), V(24, 5, 5));
}

static void one_rocket(Model *model, const Item *item, float phase)
{
    (void)item, (void)phase;
    marked_rocket(model, V(0, 0, 0), V(0, 56, 0));
    part(model, &HAZARD);
    CYL(model, V(0, 0, 0), V(0, 6, 0), 12, 11, .bevel = .8);
    stripes(model, V(-8, 3, 10), V(8, 0, 0), 3, V(1.8, 8, 6), V(0, 0, 35));
}

static void cell(Model *model, const Item *item, float phase)
{
    (void)item, (void)phase;
    accumulator(model, V(-8, 2, 0), 8, 26);
    accumulator(model, V(8, 2, 0), 8, 26);
    part(model, &TEAL);
    BOX(model, V(0, 2.5, 0), V(17.5, 2.5, 9), .bevel = 1.4);
    part(model, &BLUED);
    BOX(model, V(0, 15, 7), V(5, 8, 1.4), .bevel = 1);
    part(model, &YELLOW_LIGHT); /* a bolt of lightning */
    BOX(model, V(-.8, 18, 8.2), V(1.2, 3.6, .6), .rot = V(0, 0, -24), .taper = -.5);
    BOX(model, V(.8, 12, 8.2), V(1.1, 3.8, .6), .rot = V(0, 0, -24), .taper = .8);
    BOX(model, V(0, 15, 8.2), V(2.8, .9, .6));
    part(model, &COPPER);
    HORN(model, V(-8, 30, 0), V(0, 40, 0), V(8, 30, 0), 1.3, 1.3);
}

/* An open box with bound corners and a dark panel for a label. */
static void crate(Model *model, const Material *paint, Vec half)
{
    part(model, paint);
    BOX(model, V(0, half.y, 0), half, .bevel = 1.2);
    BOX(model, V(0, half.y * 2, 0), V(half.x - 2, 3, half.z - 2), .op = CUT, .m = &SOOT);
    BOX(model, V(0, 0, 0), V(90, half.y * 2 - 3.5f, 90), .op = GROOVE, .k = .6);
    BOX(model, V(0, half.y - 1.5f, half.z), V(half.x * .58f, half.y * .62f, .8), .op = CUT,
        .m = &SOOT);
    part(model, &STEEL);
    for (int z = -1; z <= 1; z += 2) {
        BOX(model, V(half.x - 1.6f, half.y, z * (half.z - 1.6f)), V(2.4, half.y + .4f, 2.4),
            .bevel = .9, .sym = true);
    }
    TORUS(model, V(half.x + .8f, half.y, 0), 4, .9, .rot = V(0, 0, 90), .sym = true);
    for (int x = -1; x <= 1; x += 2) {
        Vec foot = V(x * (half.x - 1.6f), 3, half.z + .7f);
        rivets(model, &BRASS, foot, add(foot, V(0, half.y * 2 - 6, 0)), 3, 1);
    }
}

/* A tall can, with a belt hanging out of it. */
static void bullet_box(Model *model, const Item *item, float phase)
{
    (void)item, (void)phase;
    crate(model, &OCHRE, V(21, 16, 10));
    part(model, &BULLET_MARK);
    for (int i = -1; i <= 1; i++) {
        BOX(model, V(i * 7.4, 11.5, 9.4), V(2.4, 5, .6));
        ELL(model, V(i * 7.4, 17.6, 9.4), V(2.2, 5.4, .6));
    }
    for (int i = 0; i < 5; i++) {
        marked_bullet(model, V(i * 6.2 - 15, 24, 1), V(i * 6.2 - 15, 48, 1));
    }
    for (int i = 0; i < 7; i++) {
        Vec link = V(15 + i * i * .1f, 35 - i * 5.3f, i ? 14 : 10);
        marked_bullet(model, link, add(link, V(20, 2 - i * .4f, 0)));
        part(model, &BLUED);
        CYL(model, add(link, V(9, .9f - i * .2f, 0)), add(link, V(11.5, 1.1f - i * .2f, 0)), 3.3,
            3.3);
    }
}

/* A long, low carton with its lid thrown back. */
static void shell_box(Model *model, const Item *item, float phase)
{
    (void)item, (void)phase;
    crate(model, &RED, V(31, 9, 13));
    part(model, &ENAMEL);
    BOX(model, V(0, 27, -16), V(30, 10, 1), .bevel = .8, .rot = V(-18, 0, 0));
    BOX(model, V(0, 34, -16), V(40, 1.4, 9), .op = PAINT, .m = &SCARLET);
    for (int i = 0; i < 12; i++) {
        int row = i / 6;
        Vec base = V(i % 6 * 9 - 22.5f, 8 + row * 2, 5.5f - row * 10);
        Vec top = add(base, V(0, 21, 0));
        marked_shell(model, row ? top : base, row ? base : top);
    }
    part(model, &SHELL_MARK);
    BOX(model, V(4, 7.5, 12.4), V(9, 3.6, .6), .bevel = .4);
    BOX(model, V(-9, 7.5, 12.4), V(3, 3.6, .6), .m = &BULLET_MARK);
    BOX(model, V(-12.6, 7.5, 12.4), V(.8, 4.4, .6), .m = &BULLET_MARK);
}

/* An open rack, so that the rockets show from fin to nose. */
static void rocket_box(Model *model, const Item *item, float phase)
{
    (void)item, (void)phase;
    for (int i = -2; i <= 2; i++) {
        marked_rocket(model, V(i * 13.6f, 6, 0), V(i * 13.6f, 58, 0));
    }
    part(model, &HAZARD);
    BOX(model, V(0, 4.5, 0), V(37, 4.5, 11), .bevel = 1.4);
    stripes(model, V(-31, 4.5, 11), V(9, 0, 0), 8, V(2.2, 12, 3), V(0, 0, 35));
    part(model, &PLATE);
    BOX(model, V(0, 13, 9), V(37, 4.4, 1), .bevel = .6);
    BOX(model, V(37, 21, 0), V(2.4, 21, 10), .bevel = 1.4, .sym = true);
    BOX(model, V(37, 33, 0), V(4, 3, 5), .bevel = 1.4, .sym = true, .op = CUT);
    BOX(model, V(0, 23, -9), V(36, 15, 1), .m = &OLIVE);
    BOX(model, V(0, 38, 7.6), V(37, 1.6, 1), .bevel = .5);
    part(model, &ROCKET_MARK);
    for (int i = -2; i <= 2; i++) {
        BOX(model, V(i * 13.6f, 13, 9.8), V(4.4, 1.4, .6));
    }
}

static void cell_pack(Model *model, const Item *item, float phase)
{
    (void)item, (void)phase;
    for (int i = 0; i < 4; i++) {
        accumulator(model, V(i * 14 - 21, 9, 3), 7, 29);
    }
    part(model, &TEAL);
    BOX(model, V(0, 5.5, 0), V(32, 5.5, 13), .bevel = 2);
    BOX(model, V(0, 21, -9), V(30, 19, 2));
    BOX(model, V(0, 5.5, 13), V(19, 2.6, 1), .op = CUT, .m = &SOOT);
    part(model, &STEEL);
    BOX(model, V(31.5, 21, 0), V(3, 21, 11), .bevel = 1.5, .sym = true);
    BOX(model, V(34, 24, 0), V(3, 12, 8), .rib = 1.6, .pitch = 3, .sym = true, .m = &COPPER);
    part(model, &ARC_LIGHT);
    for (int i = -3; i <= 3; i++) {
        BOX(model, V(i * 5, 5.5, 12), V(1.8, 1.6, .6));
    }
    part(model, &COPPER);
    BOX(model, V(0, 41, 3), V(29, 1, 2.4), .bevel = .5);
    part(model, &CHROME);
    HORN(model, V(31, 41, -2), V(30, 52, -2), V(13, 51, -2), 1.5, 1.5, .sym = true);
    handle(model, V(-14, 51, -2), V(14, 51, -2));
    part(model, &HAZARD);
    BOX(model, V(0, 37, 10), V(29, 2.6, 1), .bevel = .5);
    stripes(model, V(-25, 37, 10), V(7.2, 0, 0), 8, V(1.6, 6, 3), V(0, 0, 35));
    gauge(model, V(0, 39, 13), V(0, .2, 1), 6, .9f);
    glow_light(model, V(0, 22, 18), V(.02, .12, .18), 45);
}

static void backpack(Model *model, const Item *item, float phase)
{
    static const Material CANVAS = {
        {0x120c06, 0x5c4824, 0xb89c60, 0xf4e4b4}, .05, 6, 0, 0, .18, .2, 1.2};
    (void)item, (void)phase;
    part(model, &CANVAS);
    BOX(model, V(0, 24, 0), V(19, 23, 11), .bevel = 7, .lump = .3, .taper = -.08);
    ELL(model, V(0, 18, 0), V(23, 19, 14), .k = 4);
    part(model, &CANVAS);
    LIMB(model, V(25, 9, 1), V(25, 20, 1), 7, 7, .sym = true, .lump = .4);
    BOX(model, V(25, 30, 1), V(9, 7, 9), .op = CUT, .sym = true, .m = &SOOT);
    part(model, &WALNUT);
    BOX(model, V(0, 41, 1), V(19.5, 8, 13.4), .bevel = 5, .lump = .25);
    rivets(model, &BRASS, V(-15, 39, 14.2), V(15, 39, 14.2), 7, .9);
    part(model, &TAN);
    BOX(model, V(13, 35, 14), V(2.2, 11, 1.2), .sym = true);
    part(model, &BRASS);
    BOX(model, V(13, 31, 15), V(3.4, 3, 1), .bevel = .6, .sym = true);
    BOX(model, V(13, 31, 16), V(1.8, 1.5, 1), .op = CUT, .m = &TAN, .sym = true);
    part(model, &PLATE); /* a bedroll */
    CYL(model, V(-20, 54, -1), V(20, 54, -1), 6.4, 6.4, .bevel = 2, .lump = .3);
    CYL(model, V(11, 54, -1), V(15, 54, -1), 7, 7, .m = &TAN, .sym = true);
    for (int i = -1; i <= 1; i++) {
        marked_bullet(model, V(i * 5.4, 27, 16), V(i * 5.4, 46, 16));
    }
    part(model, &TAN);
    BOX(model, V(0, 31, 16), V(9.4, 1.6, 3.2), .bevel = 1);
    for (int i = 0; i < 4; i++) {
        marked_shell(model, V(i * 8 - 12, 4, 15), V(i * 8 - 12, 23, 15));
    }
    part(model, &TAN);
    BOX(model, V(0, 10.5, 14), V(18, 2, 5.6), .bevel = 1.5);
    marked_rocket(model, V(-25, 8, 1), V(-29, 54, 1));
    accumulator(model, V(25, 19, 1), 6, 22);
}

const Item CLIP_ITEM = {clip, 1, 14};
const Item SHELLS = {shells, 1, 0};
const Item ROCKET = {one_rocket, 1, 10};
const Item CELL = {cell, 1, 12};
const Item BULLET_BOX = {bullet_box, 1, 18};
const Item SHELL_BOX = {shell_box, 1, 18};
const Item ROCKET_BOX = {rocket_box, 1, 14};
const Item CELL_PACK = {cell_pack, 1, 14};
const Item BACKPACK = {backpack, 1, 14};
