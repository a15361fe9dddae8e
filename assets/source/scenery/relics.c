/* What the older inhabitants left behind. */
#include "kit/bones.h"
#include "scenery/scenery.h"

#include <stddef.h>

static void eyeball(Model *m)
{
    static const Material SCLERA = {
        {0x40181c, 0xa88878, 0xe8dcc8, 0xffffff}, .9, 60, 0, 0, .15, 0, .5, &GORE};
    part(m, &SCLERA);
    BALL(m, V(0, 0, 0), 16);
    for (int i = 0; i < 12; i++) {
        Vec from = polar(V(0, 0, 5), i * 30, 15), to = polar(V(0, 0, 13), i * 30 + 8, 9.4);
        HORN(m, from, mad(mul(unit(add(from, to)), 16.4), scatter(i, 1), 1.4), to, .9, .4,
             .op = PAINT, .m = &GORE);
    }
    BALL(m, V(0, 0, 15), 8.4, .op = PAINT, .m = &SOOT);
    BALL(m, V(0, 0, 15), 7.4, .op = PAINT, .m = &ACID);
    for (int i = 0; i < 14; i++) {
        LIMB(m, polar(V(0, 0, 15.4), i * 26, 4.4), polar(V(0, 0, 14.2), i * 26, 7.4), .3, .7,
             .op = PAINT, .m = &GREEN);
    }
    ELL(m, V(0, 0, 15), V(2, 6.5, 4), .op = PAINT, .m = &SOOT);
}

/* An eye that looks about in a hovering ring. Its frames are played there and back. */
void prop_floating_eye(Model *m, const Prop *prop, int frame)
{
    float look = frame - 1;
    Vec centre = V(0, prop->height, 0);
    m->bone = joint(WORLD, centre, V(0, look * 17, 0));
    eyeball(m);
    m->bone = joint(WORLD, centre, V(0, 0, 0));
    part(m, &BRASS);
    BALL(m, V(0, 0, 0), 18.2);
    ELL(m, V(0, 0, 14), V(19, 11.5, 16), .op = CUT, .m = &GORE);
    ELL(m, V(0, 0, 14), V(22, 14.5, 19), .op = GROOVE, .k = .6);
    glow_light(m, V(-4, 4, 40), V(.16, .17, .12), 70);
    part(m, &BRASS);
    TORUS(m, V(0, 0, 1), 30, 1.2, .rot = V(90, 0, 0));
    TORUS(m, V(0, 0, 1), 23.5, 1.2, .rot = V(90, 0, 0));
    part(m, &OLIVE);
    TUBE(m, 0, 0, -2, 2, 30, .bevel = .8);
    TUBE(m, 0, 0, -4, 4, 23.5, .op = CUT);
    for (int i = 0; i < 16; i++) {
        float angle = i * 22.5f + look * 4;
        CYL(m, polar(V(0, 0, 0), angle, 29), polar(V(0, 0, 0), angle, i % 2 ? 35 : 42), 2.6, .2,
            .m = &BRASS);
        BOX(m, polar(V(0, 0, 2), angle, 26.7), V(i % 2 ? .8 : 1.8, .8, 1), .rot = V(0, 0, angle),
            .op = CUT, .m = &ACID);
    }
    part(m, &WROUGHT_IRON);
    CYL(m, V(-25, 0, 0), V(25, 0, 0), 2.2, 2.2, .rib = .6, .pitch = 2);
    for (int i = -2; i <= 2; i++) {
        float length = 74 - i * i * 7, swing = (i % 2 ? 7 : -7) + look * 2;
        Vec knee = V(i * 5, -length * .62, -6);
        part(m, i % 2 ? &OFFAL : &WET_BLOOD);
        HORN(m, V(i * 4, -14, -6), V(i * 6 + swing, -length * .42, -6), knee, 3.6, 2, .lump = .5);
        HORN(m, knee, V(i * 5 - swing, -length * .82, -6), V(i * 6 + look * 3, -length, -6), 2, .4,
             .rib = .4, .pitch = 2.5);
    }
}

void prop_skull_rock(Model *m, const Prop *prop, int frame)
{
    Frame rock = m->bone = joint(WORLD, V(0, prop->height - 4, 0), V(0, 0, 0));
    part(m, &EMBER_BED);
    CYL(m, V(0, -46, 2), V(0, -2, 2), 3, 19, .lump = 1);
    for (int i = 0; i < 15; i++) {
        bool outer = i < 9;
        float length = outer ? 7 + 7 * hash(i, 1, 2) : 17 + 10 * hash(i, 1, 2);
        m->bone = joint(rock, V(0, 0, 0), V(0, outer ? i * 40 + 18 : i * 60 + 29, 0));
        m->bone = joint(m->bone, V(0, outer ? 4 * hash(i, 2, 2) : 0, outer ? 24 : 14),
                        V(outer ? 20 : 11, 0, 0));
        prop_basalt(m, V(0, -length, 0), outer ? 6 : 5.2, length, .25);
    }
    m->bone = rock;
    glow_light(m, V(0, -44, 26), V(.4, .13, .02), 46);
    for (int i = 0; i < 3; i++) {
        float bob = sinf((frame + i) * 2 * PI / 3);
        part(m, &BASALT_ROCK);
        BOX(m, V(i * 18 - 19, bob - (i == 1 ? 60 : 38 + i * 4), 6), V(2.4, 4, 2),
            .rot = mul(scatter(i, 4), 60), .bevel = 1.4, .taper = .5, .lump = .4);
    }
    glow_light(m, V(0, 30, 24), V(.35, .14, .03), 50);
    for (int i = -1; i <= 1; i++) {
        m->bone = joint(rock, V(i * 17, i ? 11 : 14, i ? 10 : 17), V(-4, i * 30, -i * 10));
        skull(m, &DRY_BONE, i ? 1.15 : 1.5, &FIRE);
    }
}

static void stake(Model *m, float height)
{
    part(m, &WROUGHT_IRON);
    CYL(m, V(0, 0, 0), V(0, height - 14, 0), 2.3, 1.9, .lump = .15);
    part(m, &CHROME);
    BOX(m, V(0, height - 6, 0), V(1.5, 10, 1.5), .taper = -.95, .rot = V(0, 45, 0));
    BOX(m, V(0, height - 19, 0), V(2, 3, 2), .taper = .45, .rot = V(0, 45, 0));
    part(m, &WET_BLOOD);
    LIMB(m, V(.6, 56, 1), V(.4, 16, 1.2), 1.3, 1.7, .lump = .5);
    prop_rubble(m, &BASALT_ROCK, 6, 8, 3);
    prop_rubble(m, &BASALT_ROCK, 15, 4.6, 8);
}

static void lashing(Model *m, float y)
{
    part(m, &LEATHER);
    CYL(m, V(0, y - 3, 0), V(0, y + 3, 0), 3.8, 3.8, .rib = .8, .pitch = 1.6);
}

/* A miner's grave: his pick is the crosspiece, and his coat hangs from it. */
void prop_skull_pole(Model *m, const Prop *prop, int frame)
{
    static const Material BULB = {{0x904008, 0xc88020, 0xf8c860, 0xfff0b0}, .glow = true};
    float y = prop->height - 32, bar = y - 20;
    (void)frame;
    stake(m, prop->height);
    part(m, &WALNUT);
    LIMB(m, V(-23, bar - 2, 2), V(21, bar + 2, 2), 1.8, 2.1);
    part(m, &CHROME);
    HORN(m, V(19, bar + 2, 2), V(20, bar + 10, 2), V(13, bar + 19, 2), 2.8, .3);
    HORN(m, V(19, bar + 2, 2), V(21, bar - 6, 2), V(17, bar - 16, 2), 2.8, .3);
    lashing(m, bar);
    part(m, &REDCLOTH);
    for (int i = 0; i < 9; i++) {
        Vec hung = V(i * 3.2 - 16, bar + i * .3 - 2, 3.5 + i % 2 * 1.6);
        LIMB(m, hung, V(hung.x * .85, bar - 24 - 26 * hash(i, 1, 4), hung.z), 2.5, .7, .k = 1.2);
    }
    BALL(m, V(-6, bar - 17, 5), 3, .op = CUT, .lump = 1.5);
    m->bone = joint(WORLD, V(0, y, 1), V(-8, -14, 8));
    skull(m, &DRY_BONE, 1.4, NULL);
    glow_light(m, V(-6, -2, 30), V(.36, .3, .2), 54);
    m->bone = joint(m->bone, V(0, .5, -1), V(-6, 0, -8));
    prop_helmet(m, 1.42);
    part(m, &BULB);
    BALL(m, V(0, 10.5, 11.4), 2.1);
}

void prop_skulls_pole(Model *m, const Prop *prop, int frame)
{
    static const Material *const AGES[] = {&DRY_BONE, &OLD_BONE, &BONE};
    float bar = prop->height - 48;
    (void)frame;
    stake(m, prop->height);
    long_bone(m, V(-24, bar - 2, 0), V(24, bar + 2, 0), 2);
    lashing(m, bar);
    for (int side = -1; side <= 1; side += 2) {
        float y = bar - 22 - side * 5;
        m->bone = WORLD;
        part(m, &REDCLOTH);
        LIMB(m, V(side * 19, bar + side * 2, 1), V(side * 19, y, 1), .7, .7);
        CYL(m, V(side * 17.5, bar + side * 1.6, 0), V(side * 20.5, bar + side * 1.7, 0), 2.6, 2.6);
        m->bone = joint(WORLD, V(side * 19, y, 1), V(8, side * 24, side * 10));
        skull(m, &OLD_BONE, .95, NULL);
    }
    for (int i = 0; i < 3; i++) {
        m->bone =
            joint(WORLD, V(0, bar - 16 - i * 21, 2), V(0, (i % 2 ? 26 : -20), (i % 2 ? -12 : 9)));
        skull(m, AGES[i], 1.15, NULL);
    }
    m->bone = joint(WORLD, V(0, bar + 19, 2), V(8, 0, 0));
    skull(m, &DRY_BONE, 1.45, NULL);
    part(m, &OLD_BONE);
    HORN(m, V(7, 7, 0), V(20, 8, 0), V(17, 25, 2), 3, .3, .sym = true);
    HORN(m, V(15, 10, 0), V(24, 11, 0), V(27, 19, 0), 1.8, .3, .sym = true);
    part(m, &REDCLOTH); /* a blindfold */
    ELL(m, V(0, .8, .4), V(10, 30, 10.8));
    BOX(m, V(0, .8, 0), V(20, 2.6, 20), .op = CLIP, .rot = V(0, 0, 8));
    HORN(m, V(9, 2, 0), V(15, 0, 0), V(12, -16, 3), 1.8, .7);
}

void prop_skull_pile(Model *m, const Prop *prop, int frame)
{
    (void)prop;
    part(m, &LEATHER);
    CYL(m, V(0, 0, -2), V(0, 40, -2), 23, 3, .lump = 1.5);
    for (int i = 0; i < 9; i++) {
        long_bone(m, ring_point(i * .075f - .3f, 22, 5),
                  ring_point(i * .075f - .3f + .12f * scatter(i, 1).x, 33, 1.5), 1.5);
    }
    for (int tier = 0; tier < 4; tier++) {
        int count = tier == 3 ? 1 : 5 - tier - tier / 2;
        for (int i = 0; i < count; i++) {
            float turns = (i - (count - 1) / 2.f) * (.105f + tier * .04f);
            Vec luck = scatter(i, tier);
            m->bone = joint(WORLD, ring_point(turns, 23 - tier * 6.5f, 9 + tier * 12.5f),
                            V(luck.x * 10 - 12, turns * 200 + luck.y * 15, luck.z * 20));
            skull(m, (i + tier) % 2 ? &DRY_BONE : &OLD_BONE, 1.02 + .08 * luck.y, NULL);
        }
    }
    m->bone = WORLD;
    part(m, &TALLOW);
    for (int i = -2; i <= 2; i++) {
        HORN(m, V(i * .8, 55, 3), ring_point(i * .12f + .04f, 8.6, 55),
             add(ring_point(i * .12f + .04f, 7.4, 49 - i * i * 1.6f), V(0, 0, 2)), 1.2, .7);
    }
    for (int side = -1; side <= 1; side += 2) {

        long_bone(m, V(side * 4, 1, 36), V(side * 27, 1, 31 - side * 5), 1.5);
    }
    prop_lit_candle(m, V(0, 54, 2), 3, 11, frame);
    prop_lit_candle(m, V(-19, 27, 6), 2.7, 14, frame);
    prop_lit_candle(m, V(19, 27, 6), 2.7, 9, frame);
    prop_lit_candle(m, V(27, 1, 24), 2.7, 12, frame);
    glow_light(m, V(0, 56, 28), V(.3 + .04 * frame, .16, .03), 70);
}
