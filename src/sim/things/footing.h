/* What lies under and over a body's square. */
#pragma once

#include "cinderhold/sim/body.h"

/* Visits each whole cell and each half of a cut one that a box overlaps:
 *
 *     for (Patch patch = patches_under(grid, box); patch_next(&patch);) {
 */
typedef struct {
    Ground ground;
    Shape shape;
    int32_t x, y;
    const Grid *grid;
    Box box;
    CellRange cells;
    Half next_half;
} Patch;

Patch patches_under(const Grid *grid, Box box);
bool patch_next(Patch *patch);

typedef struct {
    Opening opening; /* as from body_opening() */
    Fixed lowest;    /* of the floors that it overlaps */
    bool embedded;   /* it overlaps a ledge that it could not have entered */
} Footing;

Footing body_footing(const Grid *grid, Body body);

static inline bool body_is_embedded_in(Body body, Opening opening)
{
    return opening.floor > body.z + STEP_HEIGHT ||
           opening.ceiling <= int_max(body.z, opening.floor);
}
