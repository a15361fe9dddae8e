/* Finding things by where they are. Each is listed in every cell that its square overlaps. */
#pragma once

#include "cinderhold/sim/shot.h"

/* A thing is listed this far beyond its square, so that an assisted shot, or one that only grazes,
 * finds it. */
enum { FILING_MARGIN = AIM_ASSIST_RADIUS + 1 };

/* Every thing that overlaps the box is listed in one of these. The margin lets them be fewer than
 * the cells under the box. */
static inline CellRange filing_cells_to_search(const Grid *grid, Box box)
{
    const Vec2 inset = {int_min(FILING_MARGIN, (box.max.x - box.min.x - 1) / 2),
                        int_min(FILING_MARGIN, (box.max.y - box.min.y - 1) / 2)};
    return grid_clip(grid, cells_under((Box){vec2_add(box.min, inset), vec2_sub(box.max, inset)}));
}

void filing_init(World *world);
void filing_free(World *world);

/* Call when a thing has appeared or moved, and when it goes. */
void filing_update(World *world, Thing *thing);
void filing_withdraw(World *world, Thing *thing);

/* Asks without touching the thing, which in a crowd is seldom in the cache. */
static inline bool filing_is_withdrawn(const Things *things, int32_t slot)
{
    return things->outlines[slot] == 0;
}

/* How many things the cell under a position lists. */
int32_t filing_count_at(const World *world, Vec2 position);

typedef struct {
    Thing **items;
    int32_t count;
} ThingList;

/* The things that overlap the box and have all of `flags`, by rising id. The list is good until the
 * next call. */
ThingList things_gather(World *world, Box box, uint32_t flags);

typedef struct {
    const uint16_t *slots;
    size_t count;
} SlotList;

/* A quick first cut, in no useful order: every thing that overlaps the box but `except` (or null),
 * with some that only come near it, and some twice. The box lies within 256 cells of the grid. The
 * list is good until the next call. */
SlotList things_near(const World *world, Box box, const Thing *except);
