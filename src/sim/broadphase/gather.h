/* Searches that give a list. Each list is good until the next call of its function. */
#pragma once

#include "cinderhold/sim/broadphase.h"

typedef struct {
    Thing **items;
    int32_t count;
} ThingList;

/* The things that overlap the box and have all of `flags`, by rising id. */
ThingList things_gather(World *world, Box box, uint32_t flags);

/* A quick first cut, in no useful order: every solid or shootable thing that the move could meet,
 * and a few others. A mover with no id is only being tried out, and need not be in the world. */
ThingList bodies_in_way(const World *world, const Thing *mover, Vec2 move);
