/* Bounds on the floors and ceilings round a place, found before play. They spare most steps and
 * lines over uneven ground a look at each cell, and never change a result. */
#pragma once

#include "cinderhold/sim/body.h"

/* In units. Walls count for nothing, and a cell that changes for every height. */
typedef struct {
    int16_t lowest_floor, highest_floor, lowest_ceiling;
    bool obstructed; /* some cell is a teleporter, changes, is blocked or ever could be */
} HeightBounds;

enum { BOUNDS_LEVELS = 10 };
_Static_assert(LEVEL_SIDE_MAX <= 2 << (BOUNDS_LEVELS - 1), "the last level covers any map");

/* A level has squares of 2^level cells. Each holds the bounds of the nine squares round it, so any
 * question takes one look. */
typedef struct HeightPyramid {
    int32_t starts[BOUNDS_LEVELS];
    HeightBounds squares[];
} HeightPyramid;

/* `obstructed` is by cell. Free it with free(). */
HeightPyramid *height_pyramid_create(const Grid *grid, const bool *obstructed);

/* Heights between which there is nothing but air and walls, over all of the cells. */
Opening air_over(const Grid *grid, CellRange cells);

/* Of all that is within a cell of the point, on either axis. */
static inline HeightBounds bounds_around(const Grid *grid, Vec2 point)
{
    const int32_t x = fixed_floor(point.x);
    const int32_t y = fixed_floor(point.y);
    return grid_contains(grid, x, y) ? grid->pyramid->squares[y * grid->width + x]
                                     : (HeightBounds){.obstructed = true};
}

/* True only when the move meets no wall, ledge or drop, and leaves room overhead. */
static inline bool body_is_on_gentle_ground(const Grid *grid, Body body, Vec2 move)
{
    const HeightBounds bounds = bounds_around(grid, body.position);
    const Fixed highest = bounds.highest_floor * FIXED_UNIT;
    return !bounds.obstructed && body.radius + vec2_longer_axis(move) <= FIXED_CELL &&
           highest <= int_min(bounds.lowest_floor * FIXED_UNIT, body.z) + STEP_HEIGHT &&
           int_max(highest, body.z) + body.height < bounds.lowest_ceiling * FIXED_UNIT;
}
