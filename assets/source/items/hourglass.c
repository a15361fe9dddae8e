/* What a rewind costs in the Descent. Its sand has the rewind's blue. */
#include "items/items.h"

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

const Item HOURGLASS = {hourglass, 2, 0};
