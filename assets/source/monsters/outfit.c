#include "monsters/outfit.h"

void outfit_boot(Model *model, const Material *upper, const Material *toecap, float width)
{
    part(model, upper);
    BOX(model, V(0, -2, 0), V(5 * width, 4.5, 5.8), .bevel = 2);
    BOX(model, V(0, -3.5, 7), V(5.3 * width, 3.2, 6), .bevel = 2.2, .k = 2);
    BOX(model, V(0, -3, 12), V(9, 9, 4), .op = GROOVE, .k = .7);
    BOX(model, V(0, -2, 12), V(9, 3.4, 4), .op = PAINT, .m = toecap);
    BOX(model, V(0, -6.2, 3.5), V(5.8 * width, 1, 10), .bevel = .5, .m = &SUIT);
}

void outfit_fist(Model *model, const Material *material, float wrist, float size)
{
    part(model, material);
    BOX(model, V(0, wrist, 0), mul(V(3.4, 3.6, 3.2), size), .bevel = 1.6 * size);
    for (int i = 0; i < 4; i++) {
        float x = (i * 1.9f - 2.8f) * size;
        LIMB(model, V(x, wrist + 3 * size, 2 * size), V(x, wrist + 4 * size, -2.5 * size),
             1.2 * size, 1.1 * size);
    }
}

void outfit_belt(Model *model, float half_width, float half_depth)
{
    part(model, &SUIT);
    ELL(model, V(0, 0, 0), V(half_width, 8, half_depth - 1));
    part(model, &LEATHER);
    BOX(model, V(0, 4, 0), V(half_width, 2.6, half_depth), .bevel = 1.5);
    BOX(model, V(0, 4, half_depth), V(3, 2.8, 1.2), .bevel = 1, .m = &BRASS);
    for (int i = 0; i < 2; i++) {
        Vec pouch = V(half_width - 4 + i * 5.5, 2, half_depth - i * 7), turn = V(0, 20 + i * 60, 0);
        part(model, &LEATHER);
        BOX(model, pouch, V(2.8, 3.8, 2.2), .rot = turn, .bevel = 1, .sym = true);
        BOX(model, add(pouch, V(0, 2.4, 0)), V(3.1, 1.7, 2.7), .rot = turn, .bevel = .8,
            .sym = true);
    }
}

void outfit_rivets(Model *model, const Material *material, Vec centre, float ring, int count,
                   float radius)
{
    part(model, material);
    for (int i = 0; i < count; i++) {
        float angle = (i + .5f) * 2 * PI / count;
        BALL(model, mad(centre, V(sinf(angle), 0, cosf(angle)), ring), radius);
    }
}

void outfit_ribcage(Model *model, float half_width)
{
    part(model, &BONE);
    LIMB(model, V(0, -2, -4), V(0, 29, -5), 2.2, 2.2, .rib = 1, .pitch = 3);
    LIMB(model, V(0, 15, half_width * .75f), V(0, 26, half_width * .55f), 1, 1.5);
    for (int i = 0; i < 5; i++) {
        float y = 26 - i * 4, width = half_width * (1.75f - .07f * (i - 2.5f) * (i - 2.5f));
        part(model, &BONE);
        HORN(model, V(1, y, -6), V(width, y, 1),
             V(1 + hi(i - 2, 0) * 2.5f, y - 3, half_width * .72f), 1.2, 1, .sym = true);
    }
}
