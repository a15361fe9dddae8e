/* Whatever heals is white and green. */
#include "items/items.h"

static const Material BALM = {{0x06481c, 0x109830, 0x38e050, 0x90ff90}, .glow = true};

static void green_cross(Model *model, Vec centre, float size)
{
    part(model, &RUBBER);
    TUBE(model, centre.x, centre.y, centre.z - 2, centre.z + .4f, size * 1.3f, .bevel = .4);
    TORUS(model, centre, size * 1.3f, .8, .rot = V(90, 0, 0), .m = &CHROME);
    part(model, &BALM);
    BOX(model, centre, V(size, size * .34f, 1.4), .bevel = .4);
    BOX(model, centre, V(size * .34f, size, 1.4), .bevel = .4);
}

static void first_aid(Model *model, const Item *item, float phase)
{
    (void)item, (void)phase;
    part(model, &ENAMEL);
    BOX(model, V(0, 14, 0), V(15, 14, 8), .bevel = 3);
    part(model, &GREEN);
    BOX(model, V(0, 26.5, 0), V(15.8, 3, 8.8), .bevel = 2);
    BOX(model, V(0, 1.5, 0), V(15.4, 1.5, 8.4), .bevel = 1);
    part(model, &CHROME);
    HORN(model, V(7, 29, 0), V(7, 35, 0), V(0, 34, 0), 1, 1, .sym = true);
    green_cross(model, V(0, 13, 8.2), 6.6);
}

static void medkit(Model *model, const Item *item, float phase)
{
    (void)item, (void)phase;
    part(model, &ENAMEL);
    BOX(model, V(0, 18, 0), V(29, 18, 12), .bevel = 3);
    BOX(model, V(0, 0, 0), V(50, 28, 50), .op = GROOVE, .k = .8);
    BOX(model, V(0, 33, 0), V(50, 5, 50), .op = PAINT, .m = &GREEN);
    part(model, &IRON);
    for (int i = 0; i < 2; i++) {
        BOX(model, V(26, 3.6f + i * 29, 0), V(4, 4, 13), .bevel = 1.6, .sym = true);
    }
    HORN(model, V(11, 35, 0), V(11, 45, 0), V(0, 44, 0), 1.9, 1.9, .sym = true, .m = &RUBBER);
    part(model, &CHROME);
    BOX(model, V(18, 27, 12.3), V(2.2, 4, 1.2), .bevel = .7, .sym = true);
    CYL(model, V(20, 7, 13), V(20, 9.5, 13), 3, 3, .sym = true, .bevel = .5);
    CYL(model, V(20, 18, 13), V(20, 20.5, 13), 3, 3, .sym = true, .bevel = .5);
    CYL(model, V(20, 9, 13), V(20, 18, 13), 2.3, 2.3, .sym = true, .m = &BALM);
    green_cross(model, V(0, 16, 12.2), 9.4);
}

static void tonic(Model *model, const Item *item, float phase)
{
    (void)item;
    part(model, &BALM);
    CYL(model, V(0, 2, 0), V(0, 19, 0), 10, 3.6, .bevel = 2);
    CYL(model, V(0, 18, 0), V(0, 26, 0), 3, 3, .k = 2, .m = &CHROME);
    for (int i = 0; i < 3; i++) {
        float y = 5 + fmodf(i * 4 + phase * 7, 12), x = (i - 1) * 2.4f;
        BALL(model, V(x, y, 10.5f - y * .39f), 1 + phase * .7f, .op = PAINT, .m = &FLASH);
    }
    part(model, &BRASS);
    CYL(model, V(0, 0, 0), V(0, 3.4, 0), 10.6, 10.2, .bevel = .8);
    TORUS(model, V(0, 19.5, 0), 3.8, 1.1);
    HORN(model, V(4, 22, 0), V(14, 20, 0), V(10, 3, 0), .9, .9, .sym = true);
    part(model, &TAN);
    CYL(model, V(0, 25, 0), V(0, 30, 0), 2.8, 3.6, .bevel = .7);
    glow_light(model, V(0, 14, 14), V(.2, .8, .3), 14 + 26 * phase);
}

/* A flask of something molten between two injectors. */
static void strength_pack(Model *model, const Item *item, float phase)
{
    (void)item, (void)phase;
    part(model, &OXBLOOD);
    BOX(model, V(0, 18, 0), V(21, 18, 11), .bevel = 4);
    TUBE(model, 0, 18, 9, 14, 14, .op = CUT, .m = &COALS);
    part(model, &BRASS);
    TORUS(model, V(0, 18, 11), 14.4, 1.5, .rot = V(90, 0, 0));
    part(model, &BLUED); /* a raised fist */
    BOX(model, V(0, 16, 11), V(7, 4.6, 2), .bevel = 2);
    BOX(model, V(0, 8.5, 11), V(4.4, 4, 2), .bevel = 1);
    for (int i = 0; i < 4; i++) {
        part(model, &CHROME);
        BOX(model, V(i * 4 - 6, i % 3 ? 23.6 : 22.6, 12), V(1.9, 4.2, 2.2), .bevel = 1.1);
    }
    part(model, &CHROME);
    BOX(model, V(3.5, 16.6, 13.4), V(5, 1.9, 1.8), .bevel = 1.1);
    part(model, &RED_LIGHT);
    CYL(model, V(26, 6, 1), V(26, 32, 1), 4.4, 4.4, .sym = true);
    part(model, &STEEL);
    CYL(model, V(26, 0, 1), V(26, 7, 1), 5.6, 5.6, .sym = true, .bevel = 1);
    CYL(model, V(26, 29, 1), V(26, 36, 1), 5.6, 5.6, .sym = true, .bevel = 1.6);
    CYL(model, V(26, 36, 1), V(26, 52, 1), 1.6, .4, .sym = true, .m = &CHROME);
    gauge(model, V(0, 41, 2), V(0, .2, 1), 6.5, 1);
}

const Item FIRST_AID = {first_aid, 1, 18};
const Item MEDKIT = {medkit, 1, 16};
const Item TONIC = {tonic, 4, 0};
const Item STRENGTH_PACK = {strength_pack, 1, 12};
