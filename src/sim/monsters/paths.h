/* Shortest paths for bodies of any width. A field is a pure function of the goal, the width and the
 * walls, so it can be cached, and a loaded game finds the same paths. */
#pragma once

#include "cinderhold/sim/world.h"

enum { PATH_FIELDS = 4 };

/* Steps to the goal from each square of `cells_wide`, named by its top-left cell. It is only
 * flooded as far as it has been asked about. */
typedef struct {
    CellIndex goal;
    int32_t cells_wide; /* 0 when unused */
    int32_t *steps;     /* plus one; 0 is not reached yet */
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

/* DIRECTION_NONE when there is no way, or it is already there. */
int32_t paths_direction(World *world, const Thing *self, const Thing *target);

void paths_init(Paths *paths, const Grid *grid);
void paths_free(Paths *paths);
