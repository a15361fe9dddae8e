/* Floors from above, with their diagonals, steps and ledges: for the automap and for plans. */
#pragma once

#include "cinderhold/sim/grid.h"
#include "cinderhold/ui/paint.h"

#define INK_LEDGE 0xFFEDE6D6U
#define INK_LOW_OPENING 0xFFE8609AU
#define INK_LIFT 0xFF5AA8FFU

#define INK_MACHINE 0xFF9FE0D0U

/* Where a cell lies on a canvas: its north-west corner, and the way along its north edge. */
typedef struct {
    Point corner, east;
} Tile;

static inline Tile tile_of_rect(Rect rect)
{
    return (Tile){{(float)rect.x, (float)rect.y}, {(float)rect.width, 0}};
}

/* So many of its sides east and south of its corner. */
static inline Point tile_point(Tile tile, float east, float south)
{
    return (Point){tile.corner.x + tile.east.x * east - tile.east.y * south,
                   tile.corner.y + tile.east.y * east + tile.east.x * south};
}

float tile_side(Tile tile);

/* The part between two such points. Parts that meet leave no seam. */
void tile_fill(Canvas canvas, Tile tile, Point from, Point to, Pixel colour);

/* A whole cell, or one half of a cut one, where it lies on a canvas. */
typedef struct {
    Canvas canvas;
    Tile tile;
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

/* A conveyor's way or a vent's mouth, if the facet has one. */
void facet_draw_machine(const Facet *facet, float fade);
