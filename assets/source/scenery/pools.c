/* Stains on the floor. */
#include "kit/bones.h"
#include "scenery/remains.h"

#include <stddef.h>

void prop_puddle(Model *m, float radius, int seed)
{
    static const Material CLOT = {{0x0c0002, 0x1c0204, 0x340508, 0x500a0c}, .1, 8, .stain = &GORE};
    static const Material FILM = {
        {0x140003, 0x340206, 0x5c070a, 0x84100e}, .1, 8, .grime = .2, .stain = &GORE};
    static const Material GLOSS = {{0x200004, 0x500408, 0x800e10, 0xa82018}, .1, 8, .stain = &GORE};
    static const Material SHEEN = {{0x501014, 0x902c28, 0xc86050, 0xe89078}, .1, 8, .stain = &GORE};
    m->bone = WORLD;
    /* A dried rim, then what is still wet. Both are sliced off level, so that no edge stands up. */
    for (int wet = 0; wet < 2; wet++) {
        part(m, wet ? &FILM : &CLOT);
        for (int i = 0; i < 26; i++) {
            float out = sqrtf(i / 25.f) * (.8f + .45f * hash(i, seed, 1));
            float size = radius * hi(.44f - .36f * out, .04f) + 1.3f * (1 - wet);
            Vec centre = ring_point(i * .382f + seed * .1f, radius * out, 0);
            ELL(m, V(centre.x * 1.1, -.8, centre.z), V(size * 1.15, size, size), .k = 2.5);
        }
        BOX(m, V(0, -1.8 + wet * .1, 0), V(99, 1, 99), .op = CLIP);
    }
    ELL(m, V(-radius * .15, 0, radius * .45), V(radius * .6, 9, radius * .26), .op = PAINT,
        .m = &GLOSS, .lump = 2);
    for (int i = 0; i < 4; i++) {
        Vec glint = V(radius * (.3 * scatter(i, seed).x - .15), -.7, radius * (.3 + i * .11));
        ELL(m, glint, V(radius * (.08 + .14 * hash(i, seed, 4)), 3, .9), .op = PAINT, .m = &SHEEN);
    }
}

/* Most of a skeleton, picked over. */
void prop_blood_pool(Model *m, const Prop *prop, int frame)
{
    (void)prop, (void)frame;
    prop_puddle(m, 36, 1);
    for (int i = 0; i < 6; i++) {
        part(m, i % 2 ? &GORE : &OFFAL);
        ELL(m, ring_point(i * .38f, 5 + i * 4, 0), V(6 - i * .6, 2.8, 4), .lump = 1);
    }
    long_bone(m, V(10, 0, 20), V(32, .6, 9), 1.5);
    BALL(m, V(10, 0, 20), 8, .op = PAINT, .m = &GORE, .lump = 3);
    m->bone = joint(WORLD, V(2, 0, -2), V(0, 24, 0));
    part(m, &BONE);
    LIMB(m, V(-14, 1, 0), V(22, 1, 0), 2, 1.6, .rib = 1, .pitch = 3);
    for (int i = 0; i < 5; i++) {
        float rise = 12 - (i - 1) * (i - 1) * .7f;
        for (int z = -1; z <= 1; z += 2) {
            HORN(m, V(i * 4.4 - 9, 0, z * 3), V(i * 4.4 - 8, 3, z * 16),
                 V(i * 4.4 - 5, rise, z * 5), 1.1, .55);
        }
    }
    BOX(m, V(0, 0, 0), V(40, 2.4, 40), .op = PAINT, .m = &GORE, .lump = 2.5);
    part(m, &OFFAL);
    ELL(m, V(0, 1, 0), V(10, 4.5, 7), .lump = 1.4);
    m->bone = joint(WORLD, V(-21, 2, 8), V(-30, 20, 62));
    skull(m, &BONE, .9, NULL);
}

void prop_gut_pool(Model *m, const Prop *prop, int frame)
{
    static const Vec BENDS[] = {{-8, 3, -6},  {10, 5, -22},  {12, 2, -3}, {12, 3, 12}, {-4, 2, 6},
                                {-24, 2, -2}, {-14, 1, -12}, {2, 8, -10}, {2, 3, 2},   {0, 1, 24},
                                {15, 1, 17},  {24, 1, 8},    {33, .5, 15}};
    (void)prop, (void)frame;
    prop_puddle(m, 29, 4);
    for (int i = 0; i + 2 < COUNT(BENDS); i += 2) {
        prop_gut(m, BENDS[i], BENDS[i + 1], BENDS[i + 2]);
    }
    part(m, &WET_BLOOD);
    ELL(m, V(-17, 0, 12), V(7, 2.8, 5), .rot = V(0, 20, 10), .lump = .8);
    ELL(m, V(-1, 0, -5), V(11, 3.4, 8), .lump = 1.4);
}

void prop_small_gut_pool(Model *m, const Prop *prop, int frame)
{
    (void)prop, (void)frame;
    prop_puddle(m, 18, 7);
    prop_gut(m, V(-14, .5, 5), V(-8, 1, -16), V(0, 1, -6));
    prop_gut(m, V(0, 1, -6), V(2, 2, 4), V(-7, 1, 4));
    part(m, &GORE);
    ELL(m, V(3, 2, 8), V(2.4, 2.8, 3), .lump = .8);
    LIMB(m, V(3, 2, 8), V(-3, 1.5, 10), 1, .8, .m = &BONE);
    m->bone = aim(V(5, 1.4, 8), V(15, 5.5, 7), V(-.3, .5, 1));
    remains_hand(m);
}

void prop_brain_pool(Model *m, const Prop *prop, int frame)
{
    static const Material CORTEX = {
        {0x24080e, 0x74383c, 0xc08480, 0xf4d0c0}, .8, 36, 0, 0, .2, .05, .5, &GORE};
    (void)prop, (void)frame;
    prop_puddle(m, 21, 2);
    m->bone = joint(WORLD, V(5, 0, 5), V(0, -35, 0));
    part(m, &GORE);
    ELL(m, V(3.2, 2, 0), V(3.8, 4.8, 7.4), .sym = true);
    for (int i = 0; i < 30; i++) {
        Vec out = ring_point(i * .382f, sqrtf((i + .5f) / 30), sqrtf(1 - (i + .5f) / 30));
        Vec fold = V(3.9 + out.x * 2.9, 2 + out.y * 4.4, out.z * 7);
        Vec along = unit(cross(out, scatter(i, 4)));
        part(m, &CORTEX);
        LIMB(m, mad(fold, along, -1.1), mad(fold, along, 1.1), 1.15, 1.15, .sym = true);
    }
    m->bone = joint(WORLD, V(-11, 3, -1), V(30, 0, -30)); /* the pan that it fell from */
    part(m, &BONE);
    ELL(m, V(0, 0, 0), V(6.6, 5.4, 6.6));
    ELL(m, V(0, .6, 0), V(5.6, 5, 5.6), .op = CUT, .m = &WET_BLOOD);
    BOX(m, V(0, 6, 0), V(9, 5, 9), .op = CUT, .lump = 1.4);
    m->bone = WORLD;
    part(m, &ENAMEL);
    BALL(m, V(-3, 1, 14), 1.9);
    BALL(m, V(-3.4, 1.6, 15.8), .9, .op = PAINT, .m = &SOOT);
    HORN(m, V(-2, .5, 13), V(3, 0, 15), V(3, 1, 9), .6, .6, .m = &OFFAL);
}
