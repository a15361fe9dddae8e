/* Each kind has its colour: brass bullets, red shells, white rockets and cyan cells. */
#include "items/items.h"

static void clip(Model *model, const Item *item, float phase)
{
    (void)item, (void)phase;
    for (int i = -2; i <= 2; i++) {
        bullet(model, V(i * 6, 1, 0), V(i * 6, 25, 0));
    }
    part(model, &STEEL);
    BOX(model, V(0, 3, 0), V(16.5, 3, 4.4), .bevel = 1);
    BOX(model, V(0, 10, 0), V(16, 1.3, 3.8), .bevel = .6, .m = &BLUED);
    rivets(model, &BRASS, V(-12, 3, 4.2), V(12, 3, 4.2), 3, 1.1);
}

static void shells(Model *model, const Item *item, float phase)
{
    (void)item, (void)phase;
    for (int i = 0; i < 4; i++) {
        Vec base = V(i * 9 - 13.5f, 0, i % 3 ? 2 : -1);
        shell(model, base, add(base, V(0, 22, 0)));
    }
    part(model, &TAN);
    for (int i = 0; i < 4; i++) {
        Vec base = V(i * 9 - 13.5f, 9, i % 3 ? 2 : -1);
        CYL(model, base, add(base, V(0, 4, 0)), 5, 5, .k = 1);
    }
}

static void one_rocket(Model *model, const Item *item, float phase)
{
    (void)item, (void)phase;
    rocket(model, V(0, 0, 0), V(0, 56, 0));
}

static void accumulator(Model *model, Vec base, float radius, float height)
{
    Vec top = add(base, V(0, height, 0));
    part(model, &ARC_LIGHT);
    CYL(model, mix(base, top, .1f), mix(base, top, .9f), radius * .82f, radius * .82f);
    part(model, &STEEL);
    CYL(model, base, mix(base, top, .2f), radius, radius, .bevel = 1);
    CYL(model, mix(base, top, .8f), top, radius, radius, .bevel = 1.4);
    CYL(model, top, add(top, V(0, 3, 0)), radius * .35f, radius * .35f, .m = &COPPER, .bevel = .5);
    for (int i = 0; i < 5; i++) {
        Vec out = mul(V(cosf(i * 1.257f), 0, sinf(i * 1.257f)), radius * .88f);
        CYL(model, add(base, out), add(mix(base, top, .9f), out), .8, .8, .m = &BLUED);
    }
}

static void cell(Model *model, const Item *item, float phase)
{
    (void)item, (void)phase;
    accumulator(model, V(-8, 0, 0), 8, 26);
    accumulator(model, V(8, 0, 0), 8, 26);
    part(model, &COPPER);
    BOX(model, V(0, 29, 0), V(11, 1, 2.4), .bevel = .5);
}

/* An open box with bound corners and a blank label. */
static void crate(Model *model, const Material *paint, Vec half)
{
    part(model, paint);
    BOX(model, V(0, half.y, 0), half, .bevel = 1.2);
    BOX(model, V(0, half.y * 2, 0), V(half.x - 2, 3, half.z - 2), .op = CUT, .m = &SOOT);
    BOX(model, V(0, 0, 0), V(90, half.y * 2 - 3.5f, 90), .op = GROOVE, .k = .6);
    BOX(model, V(0, half.y - 1.5f, half.z), V(half.x * .52f, half.y * .56f, .8), .op = CUT,
        .m = &RUBBER);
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

static void bullet_box(Model *model, const Item *item, float phase)
{
    (void)item, (void)phase;
    crate(model, &OCHRE, V(27, 11, 12));
    for (int i = 0; i < 16; i++) {
        int row = i / 8;
        Vec base = V(i % 8 * 6 - 21, 13 + row * 2, 5 - row * 9);
        bullet(model, base, add(base, V(0, 21, 0)));
    }
    for (int i = -1; i <= 1; i++) {
        bullet(model, V(i * 7, 4.5, 12), V(i * 7, 15, 12));
    }
}

static void shell_box(Model *model, const Item *item, float phase)
{
    (void)item, (void)phase;
    crate(model, &WALNUT, V(31, 9, 13));
    for (int i = 0; i < 12; i++) {
        int row = i / 6;
        Vec base = V(i % 6 * 9 - 22.5f, 31 + row * 2, 5.5f - row * 10);
        shell(model, base, add(base, V(0, -21, 0)));
    }
    shell(model, V(-9, 7.5, 11.5), V(9, 7.5, 11.5));
}

static void rocket_box(Model *model, const Item *item, float phase)
{
    (void)item, (void)phase;
    crate(model, &PLATE, V(38, 11, 12));
    for (int i = -2; i <= 2; i++) {
        rocket(model, V(i * 13.6f, 2, 0), V(i * 13.6f, 54, 0));
    }
    part(model, &HAZARD);
    BOX(model, V(0, 9.5, 11.6), V(19, 5.6, .8));
    stripes(model, V(-18, 9.5, 12), V(9, 0, 0), 5, V(2.2, 12, 3), V(0, 0, 35));
}

static void cell_pack(Model *model, const Item *item, float phase)
{
    (void)item, (void)phase;
    for (int i = 0; i < 4; i++) {
        accumulator(model, V(i * 14 - 21, 6, 2), 7, 31);
    }
    part(model, &TEAL);
    BOX(model, V(0, 5, 0), V(32, 5, 13), .bevel = 2);
    BOX(model, V(31, 21, 0), V(3, 21, 11), .bevel = 2, .sym = true);
    BOX(model, V(0, 21, -9), V(30, 19, 2));
    rivets(model, &ARC_LIGHT, V(-18, 5, 12.6), V(18, 5, 12.6), 7, 1.5);
    part(model, &COPPER);
    BOX(model, V(0, 40.5, 2), V(29, 1, 2.4), .bevel = .5);
    hose(model, &RUBBER, V(-30, 42, -2), V(0, 62, -2), V(30, 42, -2), 2);
    glow_light(model, V(0, 22, 18), V(.05, .35, .5), 45);
}

static void backpack(Model *model, const Item *item, float phase)
{
    static const Material CANVAS = {
        {0x120c06, 0x544020, 0xa88c54, 0xecdca8}, .05, 6, 0, 0, .35, .3, .7};
    (void)item, (void)phase;
    part(model, &CANVAS);
    BOX(model, V(0, 24, 0), V(21, 24, 12), .bevel = 7, .lump = .7, .taper = -.08);
    ELL(model, V(0, 20, 0), V(23, 20, 14), .k = 4);
    part(model, &CANVAS);
    BOX(model, V(24, 16, 1), V(5, 11, 7), .bevel = 3, .lump = .5, .sym = true);
    BOX(model, V(0, 11, 13), V(15, 8, 4), .bevel = 2.6, .lump = .4);
    part(model, &LEATHER);
    BOX(model, V(0, 41, 1), V(21, 9, 13.4), .bevel = 5, .lump = .4);
    part(model, &TAN);
    BOX(model, V(12, 34, 14), V(2.6, 13, 1.2), .sym = true);
    part(model, &BRASS);
    BOX(model, V(12, 31, 15), V(3.8, 3.4, 1), .bevel = .6, .sym = true);
    BOX(model, V(12, 31, 16), V(2, 1.7, 1), .op = CUT, .m = &TAN, .sym = true);
    part(model, &REDCLOTH);
    CYL(model, V(-24, 55, -1), V(24, 55, -1), 7, 7, .bevel = 2, .lump = .5);
    CYL(model, V(10, 55, -1), V(14, 55, -1), 7.6, 7.6, .m = &TAN, .sym = true);
    for (int i = -1; i <= 1; i++) {
        shell(model, V(i * 6, 27, 15), V(i * 6, 13, 15));
    }
    rocket(model, V(-25, 12, 1), V(-28, 52, 1));
    accumulator(model, V(25, 22, 1), 5, 18);
}

const Item CLIP_ITEM = {clip, 1, 14};
const Item SHELLS = {shells, 1, 10};
const Item ROCKET = {one_rocket, 1, 10};
const Item CELL = {cell, 1, 12};
const Item BULLET_BOX = {bullet_box, 1, 18};
const Item SHELL_BOX = {shell_box, 1, 18};
const Item ROCKET_BOX = {rocket_box, 1, 14};
const Item CELL_PACK = {cell_pack, 1, 14};
const Item BACKPACK = {backpack, 1, 14};
