/* What the older inhabitants left behind. */
#include "scenery/bones.h"
#include "scenery/scenery.h"

#include <stddef.h>

/* An eye that looks about in a hovering gimbal. */
void prop_floating_eye(Model *m, const Prop *prop, int frame)
{
    static const Material SCLERA = {
        {0x30100c, 0x987058, 0xe0d0b0, 0xffffff}, .9, 50, 0, 0, .5, .05, .5, &GORE};
    Vec centre = V(0, prop->height + frame - 1, 0);
    m->bone = joint(WORLD, centre, V(0, (frame - 1) * 22, 0));
    part(m, &SCLERA);
    BALL(m, V(0, 0, 0), 15);
    BALL(m, V(0, 0, 14), 8.6, .op = PAINT, .m = &SOOT);
    BALL(m, V(0, 0, 14), 7.4, .op = PAINT, .m = &FIRE);
    ELL(m, V(0, 0, 14), V(2, 6.5, 4), .op = PAINT, .m = &SOOT);
    m->bone = joint(WORLD, centre, V(0, 0, 0));
    part(m, &BRASS);
    BALL(m, V(0, 0, 0), 17.2);
    ELL(m, V(0, 0, 12), V(18, 9.5, 16), .op = CUT, .m = &GORE);
    part(m, &BRASS);
    TORUS(m, V(0, 0, 0), 28, 2.4, .rot = V(90, 0, 0));
    for (int i = 0; i < 12; i++) {
        Vec out = V(cosf((i + frame / 3.f) * PI / 6), sinf((i + frame / 3.f) * PI / 6), 0);
        CYL(m, mul(out, 29), mul(out, 38), 3, .3);
    }
    part(m, &GUNMETAL);
    TORUS(m, V(0, 0, 0), 22.5, 1.6, .rot = V(90, 25 * (frame - 1), 0));
    CYL(m, V(0, -28, 0), V(0, 28, 0), 1.8, 1.8);
    for (int i = -1; i <= 1; i++) {
        part(m, &GORE);
        HORN(m, V(i * 5, -14, -6), V(i * 14 + frame * 3, -44, -6),
             V(i * 6 - frame * 2, -72 + i * i * 14, -6), 3, .6, .lump = .4);
    }
}

void prop_skull_rock(Model *m, const Prop *prop, int frame)
{
    static const Material HOT_ROCK = {
        {0x07050a, 0x282226, 0x5a4e4e, 0xa89890}, .2, 14, 0, 0, .4, .45, .35, .veins = .16};
    static const Material EMBER_FIRE = {{0x600808, 0xc02008, 0xf86818, 0xffc050}, .flame = 18};
    Frame rock = joint(WORLD, V(0, prop->height + (frame == 1), 0), V(0, 0, 0));
    m->bone = rock;
    for (int i = 0; i < 9; i++) {
        float length = i ? 10 + 12 * hash(i, 1, 2) : 28;
        part(m, &HOT_ROCK);
        BOX(m, ring_point(i / 8.f, i ? 17 : 0, -length), V(7, length, 7), .rot = V(0, i * 40, 0),
            .taper = .5, .bevel = 2, .lump = .8);
    }
    prop_fire(m, &EMBER_FIRE, V(0, 8, -22), 14, 52, frame);
    for (int i = -1; i <= 1; i++) {
        m->bone = joint(rock, V(i * 17, 11 + (i ? 0 : 4), i ? 8 : 15), V(-14, i * 30, -i * 10));
        skull(m, &BONE, i ? 1.15 : 1.5, &FIRE);
    }
}

static void stake(Model *m, float height)
{
    part(m, &CAST_IRON);
    CYL(m, V(0, 0, 0), V(0, height - 16, 0), 2.4, 2.1, .rib = .5, .pitch = 3.5);
    CYL(m, V(0, height - 16, 0), V(0, height, 0), 2.4, .2, .m = &STEEL);
    for (int i = 0; i < 6; i++) {
        part(m, &BASALT_ROCK);
        BOX(m, ring_point(i / 6.f, 9, 3), V(6, 4 + 3 * hash(i, 1, 1), 5),
            .rot = mul(scatter(i, 2), 40), .bevel = 2, .lump = .8);
    }
}

void prop_skull_pole(Model *m, const Prop *prop, int frame)
{
    float y = prop->height - 28;
    (void)frame;
    stake(m, prop->height);
    part(m, &REDCLOTH);
    for (int i = -2; i <= 2; i++) {
        LIMB(m, V(i * 2, y - 15, 2), V(i * 4.5, y - 40 - 18 * hash(i, 1, 4), 3), 3, 1, .k = 2,
             .lump = .6);
    }
    m->bone = joint(WORLD, V(0, y, 1), V(-16, -12, 6));
    skull(m, &BONE, 1.4, NULL);
    m->bone = joint(m->bone, V(0, 2, -1), V(-12, 0, 0));
    part(m, &HAZARD); /* a miner's helmet */
    ELL(m, V(0, 6, -.5), V(9.8, 8, 10.6));
    BOX(m, V(0, -5, 0), V(20, 10.5, 20), .op = CUT);
    ELL(m, V(0, 6, 0), V(11.5, 1, 11.5));
    CYL(m, V(0, 10, 8), V(0, 10, 12), 2.8, 3.2, .m = &STEEL);
}

void prop_skulls_pole(Model *m, const Prop *prop, int frame)
{
    (void)frame;
    stake(m, prop->height);
    long_bone(m, V(-22, prop->height - 52, -3), V(22, prop->height - 42, -3), 2);
    long_bone(m, V(-22, prop->height - 42, -5), V(22, prop->height - 52, -5), 2);
    for (int i = 0; i < 5; i++) {
        Vec luck = scatter(i, 6);
        m->bone = joint(WORLD, V(0, prop->height - 26 - i * 21, 2),
                        V(luck.x * 8, luck.y * 40, luck.z * 14));
        skull(m, &BONE, 1.2, NULL);
    }
}

void prop_skull_pile(Model *m, const Prop *prop, int frame)
{
    (void)prop;
    for (int tier = 0; tier < 3; tier++) {
        int count = 4 - tier - tier / 2;
        for (int i = 0; i < count; i++) {
            float x = (i - (count - 1) / 2.f) * 16;
            Vec luck = scatter(i, tier);
            m->bone = joint(WORLD, V(x, 9 + tier * 15, 14 - tier * 7 - fabsf(x) * .35),
                            V(luck.x * 8 - 17, x + luck.y * 15, luck.z * 14));
            skull(m, &BONE, 1.15, NULL);
        }
    }
    m->bone = WORLD;
    long_bone(m, V(-30, 2, 22), V(-4, 2, 30), 1.9);
    prop_lit_candle(m, V(0, 48, -1), 13, frame);
    prop_lit_candle(m, V(-18, 32, -1), 14, frame);
    prop_lit_candle(m, V(18, 32, -1), 9, frame);
    prop_lit_candle(m, V(30, 1, 20), 12, frame);
    glow_light(m, V(0, 56, 24), V(.45 + .1 * frame, .25, .06), 70);
}
