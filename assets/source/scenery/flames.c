/* Flames that rise through their frames and come round to the first without a jump. */
#include "scenery/scenery.h"

/* Noise that repeats with every whole `rise`, since it is read round a circle. */
static float eddy(float across, float rise, float fineness)
{
    return noise(
        V(across + 40, 9 + fineness * cosf(2 * PI * rise), 9 + fineness * sinf(2 * PI * rise)));
}

/* `across` is in radii from the middle, and `up` in lengths from the foot. */
static float flame_heat(float across, float up, float phase, float seed)
{
    float t = hi(up, 0), rise = 1.7f * t - .4f * t * t - phase;
    across += (eddy(across * .6f + seed, rise, .4) - .5f) * 1.1f * t;
    across += (eddy(across * 2.2f + seed + 7, rise, 1) - .5f) * .55f * sqrtf(t);
    float width = (.9f + .25f * ease(-.05, .2, up)) * (1 - .72f * ease(.12, 1.25, up));
    float body = 1 - across * across / (width * width);
    float tongues = eddy(across * 3.7f + seed + .5f * sinf(2 * PI * rise), rise, .45);
    float streaks = eddy(across * 8 + seed + 11, rise, .8);
    return body * (1.32f - .68f * t) - tongues * (.2f + 1.1f * lo(t, .6)) -
           streaks * (.14f + .22f * t) - ease(.85, 1.4, up);
}

static void paint_flame(Blaze *blaze, const Prop *prop, int frame)
{
    const PropFire *fire = prop->fire;
    for (int y = 0; y < blaze->height; y++) {
        float up = ((blaze->origin.y - y) / blaze->zoom - prop->height) / fire->length;
        for (int x = 0; up > -.05f && up < 1.3f && x < blaze->width; x++) {
            float across = (x - blaze->origin.x) / blaze->zoom / fire->radius;
            blaze->heat[y * blaze->width + x] = flame_heat(across, up, (float)frame / prop->frames,
                                                           fire->radius + prop->height * .1f);
        }
    }
}

const PropFire GAS_FIRE = {paint_flame, BLAZE_BLUE, 12, 64};
const PropFire GRAVE_FIRE = {paint_flame, BLAZE_GREEN, 15, 62};
const PropFire CRUCIBLE_FIRE = {paint_flame, BLAZE_RED, 17, 60};
const PropFire OIL_FIRE = {paint_flame, BLAZE_ORANGE, 20, 72};
const PropFire ROCK_FIRE = {paint_flame, BLAZE_ORANGE, 20, 76};
