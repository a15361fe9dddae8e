/* Explosions and smoke, painted over the frames of a death. */
#pragma once

#include "core/bake.h"
#include "effects/blaze.h"

/* A list of blasts ends with an entry of zeros. */
typedef struct {
    char first, last; /* it flashes in the first frame, and is scraps of smoke in the last */
    Vec centre;
    float radius;
    BlazePalette palette;
    float fall; /* how far it sinks with the body */
} Blast;

/* Bakes a frame of one view, lit by and painted with the blasts that last through it. `blasts` may
 * be NULL. */
void bake_blasted_frame(Bake *bake, Model *model, Camera camera, char frame, const Blast *blasts);
