/* Flames that rise through their frames and come round to the first without a jump. */
#include "scenery/scenery.h"

/* Noise that repeats with every whole `rise`, since it is read round a circle. */
static float eddy(float across, float rise, float fineness)
{
    return noise(
        V(across + 40, 9 + fineness * cosf(2 * PI * rise), 9 + fineness * sinf(2 * PI * rise)));
}

/* `across` is in radii from the middle, and `up` in lengths from the foot. */
static float flame_heat(float across, float up, float phase)
{
    float t = hi(up, 0), rise = 1.25f * t - .3f * t * t - phase;
    across += (eddy(across * .7f, rise, .5) - .5f) * 1.5f * t;
    across += (eddy(across * 2 + 7, rise, 1.3) - .5f) * .5f * sqrtf(t);
    float width = (.9f + .3f * ease(-.05, .2, up)) * (1 - .62f * ease(.1, 1.1, up));
    float body = 1 - across * across / (width * width);
    float tongues = fabsf(2 * eddy(across * 2.6f + 3, rise, .42) - 1);
    float streaks = eddy(across * 7 + 11, rise, .9);
    return body * (1.12f - .62f * t) - tongues * (.14f + .85f * t) - streaks * (.1f + .14f * t) -
           ease(.85, 1.3, up);
}

static void paint_flame(Blaze *blaze, const Prop *prop, int frame)
{
    const PropFire *fire = prop->fire;
    for (int y = 0; y < blaze->height; y++) {
        float up = ((blaze->origin.y - y) / blaze->zoom - prop->height) / fire->length;
        for (int x = 0; up > -.05f && up < 1.3f && x < blaze->width; x++) {
            float across = (x - blaze->origin.x) / blaze->zoom / fire->radius;
            blaze->heat[y * blaze->width + x] = flame_heat(across, up, (float)frame / prop->frames);
        }
    }
}

const PropFire GAS_FIRE = {paint_flame, BLAZE_BLUE, 12, 56};
const PropFire GRAVE_FIRE = {paint_flame, BLAZE_GREEN, 14, 52};
const PropFire CRUCIBLE_FIRE = {paint_flame, BLAZE_RED, 17, 52};
const PropFire OIL_FIRE = {paint_flame, BLAZE_ORANGE, 20, 64};
const PropFire ROCK_FIRE = {paint_flame, BLAZE_ORANGE, 21, 60};
