/* How much of a lamp each sample of a cell can see. */
#pragma once

#include "light/cell_light.h"

typedef struct {
    /* The lines from each sample to the lamp, seen from above. */
    float x[EXPOSED_SAMPLES], y[EXPOSED_SAMPLES], length[EXPOSED_SAMPLES];
    float per_x[EXPOSED_SAMPLES], per_y[EXPOSED_SAMPLES], per_penumbra[EXPOSED_SAMPLES];
    int32_t first_layer, last_layer; /* that the lamp can reach */
    /* 1, less the share of the lamp that is hidden; it may be negative. */
    float clear[LAYER_COUNT][EXPOSED_SAMPLES];
} Sightlines;

/* The caller sets the layers. */
void sightlines_trace(Sightlines *lines, const Exposure *exposure, const Lamp *lamp);
