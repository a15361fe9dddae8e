/* Bodies are squares that do not turn and are infinitely tall. Every move is swept, so nothing
 * passes through a wall, a corner or another body. Nothing here changes the world. */
#pragma once

#include "cinderhold/sim/trace.h"
#include "cinderhold/sim/world.h"

/* When two are met at once, the earlier in this list wins, and then the lower id. */
typedef enum { OBSTACLE_WALL, OBSTACLE_DOOR, OBSTACLE_THING, OBSTACLE_NONE } Obstacle;

typedef struct {
    Obstacle obstacle;
    Fraction reached;   /* the share of the move that is free */
    Box box;            /* of the obstacle */
    int32_t x, y;       /* its cell, for a wall or door */
    const Thing *thing; /* or the thing */
} Sweep;

/* The first wall, grate or door that a square would meet. */
Sweep body_sweep_walls(const Grid *grid, Vec2 from, Fixed radius, Vec2 move, bool walker);

/* The first obstacle of any kind. Walkers meet solid things; a projectile meets shootable ones
 * other than its owner. Bodies that already overlap may move apart. */
Sweep body_sweep(const World *world, const Thing *mover, Vec2 move);

/* A quick test that spares most moves a sweep. It may say no to a move that would meet nothing. */
bool body_way_is_clear(const World *world, const Thing *mover, Vec2 move);

/* Whether the move would meet a solid thing. */
bool body_meets_any(const World *world, const Thing *walker, Vec2 move);

bool body_clear_of_walls(const Grid *grid, Box box);

/* The lowest-numbered solid thing that overlaps the box, other than `ignored`; or null. */
const Thing *body_find_solid(const World *world, Box box, const Thing *ignored);

bool body_fits(const World *world, Box box, const Thing *ignored);

/* The place itself if a square fits there, or else the nearest cell centre where it does. */
Vec2 body_find_room(const World *world, Vec2 place, Fixed radius, const Thing *ignored);

/* How many cells wide a passage must be for a body to find its way through. */
static inline int32_t body_cells_wide(Fixed radius)
{
    return fixed_floor(2 * radius) + 1;
}
