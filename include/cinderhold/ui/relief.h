/* Floors from above, with their diagonals, steps and ledges: for the automap and for plans. */
#pragma once

#include "cinderhold/sim/grid.h"
#include "cinderhold/ui/paint.h"

#define INK_LEDGE 0xFFEDE6D6U
#define INK_LOW_OPENING 0xFFE8609AU
#define INK_LIFT 0xFF5AA8FFU

/* A whole cell, or one half of a cut one, where it lies on a canvas. */
typedef struct {
    Canvas canvas;
    Rect rect; /* of the cell */
    const Grid *grid;
    int32_t x, y;
    Half half;
} Facet;

static inline Ground facet_ground(const Facet *facet)
{
    return grid_half(facet->grid, facet->x, facet->y, facet->half);
}

void facet_fill(const Facet *facet, Pixel colour);

/* Lines each edge of open ground: faintly at a step, brightly at a ledge, which also shades its
 * foot, and in dashes where a body `tallness` high cannot pass. `wall` may be 0 for no line. */
void facet_draw_edges(const Facet *facet, Fixed tallness, Pixel wall, float fade);

/* Arrows up and down, on a lift's own cells. */
void facet_draw_lift(const Facet *facet, float fade);
