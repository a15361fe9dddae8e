/* Finding things by where they are:
 *
 *     for (Search near = search_begin(world, box); search_next(&near);) {
 *         look_at(near.thing);
 *     }
 */
#pragma once

#include "cinderhold/sim/world.h"

typedef struct {
    const Thing *thing; /* the one just found; the rest is the search's own */
    const Things *things;
    Box box;
    int32_t tier;
    CellRange bins;
    int32_t x, y;
    const struct Shelf *shelf;
    uint32_t places; /* on that shelf, a bit for each that is still to be looked at */
} Search;

/* Finds each thing that overlaps the box once, in no useful order. Nothing may appear, move or go
 * while it lasts. */
Search search_begin(const World *world, Box box);
bool search_next(Search *search);
