/* Up and down: stepping, falling and floating. */
#pragma once

#include "broadphase/buckets.h"
#include "cinderhold/sim/body.h"

/* A body stands on what its square overlaps, and anything else on what is under its centre. */
Fixed thing_floor(const World *world, const Thing *thing);

static inline bool thing_floats(const World *world, const Thing *thing)
{
    return (thing_actor(world, thing)->flags & ACTOR_FLOAT) && thing_alive(thing);
}

/* Lifts it onto a floor that it has stepped to, or lets it fall to one that is below. */
void thing_find_floor(World *world, Thing *thing);

/* Call after it has moved by `move`. */
static inline void thing_follow_floor(World *world, Thing *thing, Vec2 move)
{
    if (!thing_stays_in_the_open(thing, move) && !world->grid.flat) {
        thing_find_floor(world, thing);
    }
}

/* Puts it where the body is, and at rest, with no motion to be drawn. */
void thing_place(World *world, Thing *thing, Body body);

/* Puts it at a height, as near as its floor and ceiling allow. What has weight then falls. */
void thing_raise_to(World *world, Thing *thing, Fixed z);

/* The height of the floor, or of the body, that it would come to rest on. */
Fixed thing_support(const World *world, const Thing *thing);

/* Keeps it on a floor that has moved, unless another body holds it up. */
void thing_sink_to(World *world, Thing *thing, Fixed floor);

/* Sets a floater rising, or sinking, by this much over the next tics. */
void thing_float_by(Thing *thing, Fixed rise);

/* One tic of an airborne thing. Returns the speed at which it landed, or 0. */
Fixed thing_fall(World *world, Thing *thing);
