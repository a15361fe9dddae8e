/* Shortest paths for bodies of any width. A field is a pure function of the goal, the walker and
 * the walls, so it can be cached, and a loaded game finds the same paths. */
#pragma once

#include "cinderhold/sim/world.h"

enum { PATH_FIELDS = 8 };

/* All that decides where a monster can go. Only its width matters on a flat map. */
typedef struct {
    int32_t cells_wide; /* 0 in a field that is unused */
    Fixed headroom;
    bool floats;
} Walker;

/* Steps to the goal from each square that the walker needs, named by its top-left cell. It is only
 * flooded as far as it has been asked about. */
typedef struct {
    CellIndex goal;
    Walker walker;
    int32_t *steps; /* plus one; 0 is not reached yet */
    CellIndex *queue;
    int32_t expanded, queued;
    int32_t used_tic;
} PathField;

typedef struct {
    uint8_t *clearance; /* the side of the largest open square with this top-left cell */
    bool measured;
    uint32_t layout; /* of the grid, when it was */
    PathField fields[PATH_FIELDS];
} Paths;

/* As x and y of -1, 0 or 1; zero for DIRECTION_NONE. */
static inline Vec2 direction_step(int32_t direction)
{
    static const Vec2 STEPS[DIRECTION_COUNT + 1] = {{1, 0},  {1, -1}, {0, -1}, {-1, -1}, {-1, 0},
                                                    {-1, 1}, {0, 1},  {1, 1},  {0, 0}};
    return STEPS[direction];
}

/* path_heights.c. Lifts count as at rest, so that a field holds while they move. */

/* Whether the walker can go between any two neighbours among these cells, both ways. */
bool heights_are_smooth(const Grid *grid, Walker walker, CellRange cells);

/* Whether it can take a diagonal step from a cell past `side`, along the cut that that has. */
bool heights_allow_slant(const Grid *grid, Walker walker, Vec2 cell, Vec2 step, Vec2 side);

/* DIRECTION_NONE when there is no way, or it is already there. */
int32_t paths_direction(World *world, const Thing *self, const Thing *target);

void paths_init(Paths *paths, const Grid *grid);
void paths_free(Paths *paths);
