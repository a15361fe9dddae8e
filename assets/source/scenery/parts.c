/* Pieces that several props share. */
#include "scenery/scenery.h"

const Material EMBER_BED = {{0x400604, 0x901804, 0xe04c08, 0xffa830}, .glow = true};
const Material BASALT_ROCK = {
    {0x060408, 0x221d24, 0x524a50, 0xa89c98}, .35, 18, .1, 0, .22, .2, .3};
const Material DRY_BONE = {{0x140c0a, 0x5c4830, 0xbcaa80, 0xfaf4dc}, .25, 18, 0, 0, .25, .12, .45};
const Material WROUGHT_IRON = {
    {0x060508, 0x26242c, 0x5c5860, 0xc4bcb4}, .6, 22, .45, 0, .3, .12, .6, &RUSTY_IRON};
const Material TALLOW = {{0x30180c, 0x906838, 0xd8bc80, 0xfff0c8}, .25, 14, 0, 0, .08, .05, .4};
const Material OFFAL = {{0x180408, 0x4c161c, 0x8c4440, 0xd09480}, .9, 40, 0, 0, .35, .1, .4, &GORE};
const Material WET_BLOOD = {
    {0x100003, 0x380206, 0x700a0c, 0xc03028}, .9, 50, 0, 0, .2, .05, .3, &GORE};

Vec ring_point(float turns, float radius, float y)
{
    return on_ring(turns * 360, radius, y);
}

void prop_drips(Model *m, Vec centre, float radius, float longest, int count)
{
    for (int i = 0; i < count; i++) {
        Vec from = add(centre, ring_point((i + hash(i, radius, 3)) / count * .6f - .3f, radius, 0));
        Vec to = sub(from, V(0, longest * (.2 + .8 * hash(i, centre.x + centre.y, 1)), 0));
        LIMB(m, from, to, .95, .55, .k = .7);
        BALL(m, to, .85, .k = .5);
    }
}

void prop_crack(Model *m, const Material *inside, Vec from, Vec to, float width)
{
    enum { KINKS = 8 };
    Vec kinks[KINKS + 1] = {from};
    for (int i = 1; i <= KINKS; i++) {
        Vec luck = scatter(i, from.x + from.y);
        kinks[i] = mad(mix(from, to, (float)i / KINKS), V(luck.x, luck.y, 0), width * 1.5f);
        LIMB(m, kinks[i - 1], kinks[i], width * 1.5, width * 1.4, .op = PAINT, .m = &SOOT);
    }
    for (int i = 1; i <= KINKS; i++) {
        float radius = width * (1.05f - .06f * i);
        Vec twig = mad(kinks[i], V(i % 4 ? 1 : -1, -.7, 0), width * 2.6f);
        LIMB(m, kinks[i - 1], kinks[i], radius, radius * .9, .op = CUT, .m = inside);
        if (i % 2 == 0) {
            LIMB(m, kinks[i], twig, radius * .8, .4, .op = CUT, .m = inside);
        }
    }
}

void prop_lit_candle(Model *m, Vec foot, float radius, float height, int frame)
{
    static const Material MANTLE = {{0xc03404, 0xf06808, 0xffa018, 0xffc840}, .glow = true};
    static const Material LIT_WAX = {{0xb86020, 0xd88838, 0xecac58, 0xf8c878}, .glow = true};
    Vec top = add(foot, V(0, height, 0));
    float sway = scatter(height, 1).x * (frame ? -1.6f : 1.4f);
    part(m, &TALLOW);
    CYL(m, foot, top, radius, radius * .92, .bevel = .5);
    ELL(m, foot, V(radius * 1.6, 1.4, radius * 1.6), .k = 2);
    prop_drips(m, sub(top, V(0, 1, 0)), radius * .9f, height * .7f, 4);
    BALL(m, add(top, V(0, .6, radius * .6)), radius * .8, .op = CUT, .m = &LIT_WAX);
    BALL(m, add(top, V(0, 0, radius * .5)), radius * 1.15, .op = PAINT, .m = &LIT_WAX, .lump = .5);
    part(m, &SOOT);
    LIMB(m, sub(top, V(0, 2, 0)), add(top, V(0, 2, 1.6)), .4, .4);
    part(m, &MANTLE);
    HORN(m, add(top, V(0, 3.6, 0)), add(top, V(0, 8, 0)), add(top, V(sway, 13 - frame, 0)), 2.5,
         .3);
    part(m, &FLASH);
    LIMB(m, add(top, V(0, 3.6, 2)), add(top, V(sway * .2, 8, 2)), 1.4, .4);
}

void prop_flange(Model *m, const Material *metal, float y, float radius)
{
    part(m, metal);
    CYL(m, V(0, y - 2.4, 0), V(0, y + 2.4, 0), radius, radius, .bevel = .7);
    BOX(m, V(0, y - 10, 0), V(40, 10, 40), .op = GROOVE, .k = .5);
    part(m, &STEEL);
    for (int i = -2; i <= 2; i++) {
        CYL(m, ring_point(i * .12f + .03f, radius - 1.6f, y > 5 ? y - 4.2f : y),
            ring_point(i * .12f + .03f, radius - 1.6f, y + 4.2f), 1.2, 1.2, .bevel = .3);
    }
}

void prop_handwheel(Model *m, const Material *paint, float radius)
{
    part(m, paint);
    TORUS(m, V(0, 0, 0), radius, 1.4);
    for (int i = 0; i < 5; i++) {
        LIMB(m, V(0, -1, 0), ring_point(i / 5.f + .04f, radius, 0), 1, .7, .k = .6);
    }
    part(m, &BRASS);
    CYL(m, V(0, -9, 0), V(0, 1.6, 0), 1.9, 1.9, .bevel = .5);
}

void prop_basalt(Model *m, Vec centre, float radius, float half_height, float taper)
{
    part(m, &BASALT_ROCK);
    for (int i = 0; i < 3; i++) {
        BOX(m, centre, V(radius * .87, half_height, radius * .52), .rot = V(0, i * 60 + 18, 0),
            .taper = taper, .bevel = .5);
    }
    float end = taper > 0 ? -half_height - 4 : half_height + 4;
    BOX(m, add(centre, V(0, end, 0)), V(radius * 2, 5, radius * 2),
        .rot = mul(scatter(centre.x, 3), 20), .op = CUT, .lump = .4);
}

void prop_rubble(Model *m, const Material *stone, float radius, float size, int count)
{
    for (int i = 0; i < count; i++) {
        float s = size * (.55f + .6f * hash(i, count, 1));
        part(m, stone);
        BOX(m, ring_point(i * .382f, radius * (.85f + .3f * hash(i, 2, 1)), s * .5f),
            V(s * 1.2, s * .8, s), .rot = mul(scatter(i, 2), 40), .bevel = s * .5, .lump = .5);
    }
}

void prop_helmet(Model *m, float size)
{
    float s = size;
    part(m, &HAZARD);
    ELL(m, V(0, 4.4 * s, -.5 * s), V(7.3 * s, 6.2 * s, 8 * s));
    ELL(m, V(0, 5 * s, -.5 * s), V(1.3 * s, 6.6 * s, 8.2 * s));
    BOX(m, V(0, -6 * s, 0), V(20, 10.2 * s, 20), .op = CUT, .m = &SOOT);
    ELL(m, V(0, 4.4 * s, .6 * s), V(8.6 * s, .7 * s, 10 * s));
    part(m, &STEEL);
    CYL(m, V(0, 7.4 * s, 5 * s), V(0, 7.4 * s, 8.6 * s), 1.7 * s, 2.3 * s, .bevel = .3);
    BALL(m, V(0, 7.4 * s, 9.2 * s), 1.8 * s, .op = CUT, .m = &ENAMEL);
}

void prop_gut(Model *m, Vec from, Vec via, Vec to)
{
    int count = (len(sub(via, from)) + len(sub(to, via))) / 3.4f + 2;
    part(m, &OFFAL);
    for (int i = 0; i <= count; i++) {
        Vec here = mad(curve(from, via, to, (float)i / count), scatter(i, 5), .8);
        BALL(m, here, 1.4f + .8f * hash(i, from.x, 2), .k = 1.6);
    }
    HORN(m, from, via, to, 1.3, 1.3);
    HORN(m, add(from, V(1, -1, 1)), add(via, V(1, -2, 2)), add(to, V(1, -1, 1)), 1.7, 1.5,
         .op = PAINT, .m = &WET_BLOOD, .lump = 1);
}
