/* A whole cell, or one half of a cut one, in the renderer's own numbers. Heights are in cells. */
#pragma once

#include "cinderhold/sim/grid.h"
#include "points.h"

#define DIAGONAL 0.70710678F

typedef struct {
    Vec2 source; /* the cell whose style it has */
    float floor, ceiling;
    bool wall; /* solid at every height */
    bool sky;
} Sector;

static inline Sector sector_of_ground(Ground ground)
{
    return (Sector){ground.source, cells_of_fixed(ground.opening.floor),
                    cells_of_fixed(ground.opening.ceiling), ground.wall, ground.sky};
}

/* As it is drawn, part of the way from where it was a tic ago. A moving floor that meets its
 * ceiling is no wall, but has no opening. */
Sector sector_now(const Grid *grid, int32_t x, int32_t y, Half half, float between);

/* As it is lit: with every lift at rest, or low enough to let light in. */
Sector sector_at_rest(const Grid *grid, int32_t x, int32_t y, Half half);

/* CELL_SLASH, CELL_BACKSLASH, or CELL_FLOOR for any whole cell. */
static inline CellKind cut_of_cell(const Grid *grid, int32_t x, int32_t y)
{
    return grid_blocks(grid, x, y) & BLOCK_CUT ? level_cell(grid->level, x, y)->kind : CELL_FLOOR;
}

/* The unit vector that points across a cut, into one of its halves. */
static inline Point cut_normal(CellKind cut, Half into)
{
    const float east = into == HALF_EAST ? DIAGONAL : -DIAGONAL;
    return (Point){east, cut == CELL_SLASH ? east : -east};
}

/* The half that holds a point, which is measured from the cell's corner. */
static inline Half half_within(CellKind cut, Point within)
{
    const float eastward = cut == CELL_SLASH ? within.x + within.y - 1 : within.x - within.y;
    return eastward < 0 ? HALF_WEST : HALF_EAST;
}

static inline Half half_at(const Grid *grid, Point point)
{
    const int32_t x = float_floor(point.x);
    const int32_t y = float_floor(point.y);
    return half_within(cut_of_cell(grid, x, y), (Point){point.x - (float)x, point.y - (float)y});
}

/* The half that has one of the cell's edges. */
static inline Half half_with_edge(CellKind cut, Face edge)
{
    const bool west = edge == FACE_WEST || edge == half_other_edge(cut, HALF_WEST);
    return west ? HALF_WEST : HALF_EAST;
}

static inline Sector sector_under(const Grid *grid, Point point, float between)
{
    return sector_now(grid, float_floor(point.x), float_floor(point.y), half_at(grid, point),
                      between);
}

/* A door parts at its `middle`, an x or a y, and each leaf has `slid` so far from there. */
typedef struct {
    float middle, slid;
    bool gone; /* into the walls */
} Leaves;

static inline Leaves door_leaves(const Door *door, float between)
{
    const int32_t first = door->runs_east ? door->cells.x0 : door->cells.y0;
    const int32_t last = door->runs_east ? door->cells.x1 : door->cells.y1;
    const float half_width = (float)(last + 1 - first) / 2;
    const float opened = float_mix((float)door->previous_opened, (float)door->opened, between);
    return (Leaves){(float)first + half_width, half_width * opened / DOOR_SLIDE_TICS,
                    opened >= DOOR_SLIDE_TICS};
}
