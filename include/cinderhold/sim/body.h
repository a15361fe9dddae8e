/* Bodies are upright boxes that do not turn. Every move is swept, so nothing passes through a wall,
 * a corner or another body. Nothing here changes the world. */
#pragma once

#include "cinderhold/sim/world.h"

enum { STEP_HEIGHT = 24 * FIXED_UNIT, GRAVITY = FIXED_UNIT };

enum { SPEED_MAX = 30 * FIXED_UNIT };

typedef enum {
    GAIT_SLIDE, /* a player, or anything that is thrown */
    GAIT_WALK,  /* a monster, which keeps away from drops */
    GAIT_FLY,   /* a projectile; its centre, not its box, meets floors and ceilings */
} Gait;

/* A thing as geometry, or one that is only being tried out. */
typedef struct {
    Vec2 position;
    Fixed radius;
    Fixed z, height;
    Gait gait;
    Fixed climb; /* during the move, for GAIT_FLY */
} Body;

/* When two are met at once, the earlier in this list wins, and then the lower id. */
typedef enum {
    OBSTACLE_WALL,
    OBSTACLE_LEDGE, /* a floor too high, a ceiling too low, or a drop */
    OBSTACLE_DOOR,
    OBSTACLE_THING,
    OBSTACLE_NONE,
} Obstacle;

typedef struct {
    Obstacle obstacle;
    Fraction reached;   /* the share of the move that is free */
    Box box;            /* of the obstacle */
    int32_t x, y;       /* its cell, unless it is a thing */
    const Thing *thing; /* or the thing */
    Vec2 slant;         /* the normal, when it met a slanted side */
    Opening opening;    /* of a ledge */
} Sweep;

static inline Body body_of(const World *world, const Thing *thing)
{
    const bool flies = thing->flags & THING_FLYING;
    return (Body){thing->position,
                  thing->radius,
                  thing->z,
                  thing_actor(world, thing)->body_height,
                  flies ? GAIT_FLY : GAIT_SLIDE,
                  flies ? thing->climb : 0};
}

static inline Box body_box(Body body)
{
    return box_around(body.position, body.radius);
}

/* footing.c */

/* The highest floor and the lowest ceiling that its square overlaps. A ledge that it was placed in,
 * and could not have stepped onto, counts as a wall instead. */
Opening body_opening(const Grid *grid, Body body);

/* On the highest floor that it overlaps or, with no room there, on the one under its centre. */
Body body_standing(const Grid *grid, Vec2 position, Fixed radius, Fixed height);

/* Seen from above. */
bool body_clear_of_walls(const Grid *grid, Box box);

/* Clear of walls, floors and ceilings. A body may be too tall for a room, but not for a crawlway.
 */
bool body_has_room(const Grid *grid, Body body);

/* The heights at which a solid thing is in the way: all of them, if it is fixed or hangs. */
static inline HeightRange thing_blocking_heights(const World *world, const Thing *thing)
{
    const uint32_t flags = thing_actor(world, thing)->flags;
    return (flags & (ACTOR_SHOOTABLE | ACTOR_HANG)) == ACTOR_SHOOTABLE ? thing_heights(world, thing)
                                                                       : ALL_HEIGHTS;
}

/* room.c */

/* The lowest-numbered solid thing that overlaps the box at any height, but not `ignored`; or null.
 */
const Thing *body_find_solid(const World *world, Box box, const Thing *ignored);

/* It has room, and overlaps no solid thing other than `ignored`. */
bool body_fits(const World *world, Body body, const Thing *ignored);

/* The body itself if it fits, or else standing at the nearest cell centre where it does. */
Body body_find_room(const World *world, Body body, const Thing *ignored);

/* sweep.c */

/* The first wall, ledge, grate or door that it would meet. */
Sweep body_sweep_walls(const Grid *grid, Body body, Vec2 move);

/* The first obstacle of any kind. Walkers meet solid things; a projectile meets shootable ones
 * other than its owner. Bodies that already overlap may move apart. */
Sweep body_sweep(const World *world, const Thing *mover, Vec2 move);

/* A quick test that spares most moves a sweep. It may say no to a move that would meet nothing. */
bool body_way_is_clear(const World *world, const Thing *mover, Vec2 move);

/* Whether the move would meet a solid thing. */
bool body_meets_any(const World *world, const Thing *walker, Gait gait, Vec2 move);

/* How many cells wide a passage must be for a body to find its way through. */
static inline int32_t body_cells_wide(Fixed radius)
{
    return fixed_floor(2 * radius) + 1;
}
