/* How much of a lamp each sample of a cell can see. */
#pragma once

#include "light/cell_light.h"

typedef struct {
    /* The lines from each sample to the lamp, seen from above. */
    float x[EXPOSED_SAMPLES], y[EXPOSED_SAMPLES], length[EXPOSED_SAMPLES];
    /* 1, less the share of the lamp that is hidden; it may be negative. */
    float clear[LAYER_COUNT][EXPOSED_SAMPLES];
} Sightlines;

void sightlines_trace(Sightlines *lines, const Exposure *exposure, const Lamp *lamp);
