/* Finding things by where they are. Each is listed in every cell that its square overlaps. */
#pragma once

#include "cinderhold/sim/world.h"

void filing_init(World *world);
void filing_free(World *world);

/* Call when a thing has appeared or moved, and when it goes. */
void filing_update(World *world, Thing *thing);
void filing_withdraw(World *world, Thing *thing);

/* How many things the cell under a position lists. */
int32_t filing_count_at(const World *world, Vec2 position);

typedef struct {
    Thing **items;
    int32_t count;
} ThingList;

/* The things that overlap the box and have all of `flags`, by rising id. The list is good until the
 * next call of either. */
ThingList things_gather(World *world, Box box, uint32_t flags);

/* The same, sooner, in no useful order. */
ThingList things_gather_unsorted(World *world, Box box, uint32_t flags);
