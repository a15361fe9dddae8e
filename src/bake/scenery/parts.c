/* Pieces that several props share. */
#include "scenery/scenery.h"

const Material EMBER_BED = {{0x701004, 0xb82c06, 0xe86010, 0xffa030}, .glow = true};
const Material BASALT_ROCK = {{0x07050a, 0x282226, 0x5a4e4e, 0xa89890}, .2, 14, 0, 0, .4, .45, .35};

Vec ring_point(float turns, float radius, float y)
{
    return on_ring(turns * 360, radius, y);
}

void prop_fire(Model *m, const Material *fire, Vec base, float radius, float height, int frame)
{
    part(m, fire);
    ELL(m, add(base, V(0, radius * .4, 0)), V(radius, radius * .8, radius * .7));
    for (int i = -2; i <= 2; i++) {
        Vec luck = scatter(i + 2, frame + 1);
        float reach = height * (.88f - .11f * i * i + .16f * luck.y);
        Vec root = add(base, V(i * radius * .32, radius * .3, luck.z * radius * .3));
        HORN(m, root, add(root, V(i * 2 + luck.x * radius * .6, reach * .5, 0)),
             add(root, V(-i * 1.5 - luck.x * radius * .4, reach, 0)), radius * .42, 1);
    }
    BALL(m, add(base, V(scatter(7, frame).x * radius * .5, height * (1 + .06 * frame), 0)),
         radius * .17);
    glow_light(m, add(base, V(0, radius * .5, radius * 1.6)), mul(rgb(fire->ramp[2]), .6), 70);
}

void prop_lit_candle(Model *m, Vec foot, float height, int frame)
{
    static const Material TALLOW = {
        {0x2c1c10, 0x8c7048, 0xd8c48c, 0xfff4d0}, .2, 12, 0, 0, .15, .1, .4};
    Vec top = add(foot, V(0, height, 0));
    part(m, &TALLOW);
    CYL(m, foot, top, 2.9, 2.6, .bevel = .6);
    ELL(m, foot, V(4.4, 1.6, 4.4), .k = 2);
    for (int i = 0; i < 3; i++) {
        Vec drip = add(top, ring_point(i * .17f - .2f, 2.5, -1));
        LIMB(m, drip, sub(drip, V(0, height * .6 * hash(i, height, 1), 0)), 1, .8, .k = .6);
    }
    part(m, &FLASH);
    LIMB(m, add(top, V(0, 3, 0)), add(top, V(scatter(height, frame).x * 1.6, 9 + frame % 2, 0)), 2,
         .4);
}
