/* What age does to a relief: grain, dirt, chipped paint, rust and moss. */
#pragma once

#include "core/picture.h"
#include "relief/relief.h"

typedef struct {
    SurfaceId stain; /* gathers in hollows and runs from leaks; S_KEEP for none */
    float amount;    /* 0 to about 0.3 */
    float streaks;   /* 1 on walls, 0 on floors */
} Weather;

/* Where a texel lies. All but its place are from 0 to about 1. */
typedef struct {
    float x, y;
    float edge, hollow;
    float run;   /* below a leak */
    float ledge; /* facing up; negative if down */
} Site;

typedef struct {
    SurfaceId surface; /* what shows, once paint has chipped */
    float shade;       /* about 1 */
    float gloss;       /* about 1 */
    float stain;       /* the share that the weather's stain covers */
    float warmth;
} Wear;

/* Gives each texel of a tiling relief the grain of its surface. */
void weather_grain(Relief *relief);
Wear weather_wear(const Relief *relief, Weather weather, Texel texel, Site site);

/* Takes the broad patches of light and colour out of a tile. They are what shows its repeat. */
void weather_even_out(Picture *tile);
