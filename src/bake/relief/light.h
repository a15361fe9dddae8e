/* The one pass that weathers and lights every relief. */
#pragma once

#include "core/picture.h"
#include "relief/relief.h"

typedef struct {
    SurfaceId stain; /* gathers in hollows and runs from leaks; S_KEEP for none */
    float amount;    /* 0 to about 0.3 */
    float streaks;   /* 1 on walls, 0 on floors */
} Weather;

/* A tiling relief gets hard alpha, with glowing pixels full-bright; any other gets true alpha. */
Picture relief_light(const Relief *relief, Weather weather);
