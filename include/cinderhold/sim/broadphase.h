/* Finding things by where they are:
 *
 *     for (ThingQuery near = thing_query_begin(world, box); thing_query_next(&near);) {
 *         look_at(near.thing);
 *     }
 */
#pragma once

#include "cinderhold/sim/world.h"

typedef struct {
    const Thing *thing; /* the one just found; the rest is the query's own */
    const Things *things;
    Box box;
    int32_t tier;
    CellRange bins;
    int32_t x, y;
    const struct Shelf *shelf;
    uint32_t places; /* on that shelf, a bit for each that is still to be looked at */
} ThingQuery;

/* Finds each thing that overlaps the box once, in no useful order. Nothing may appear, move or go
 * while it lasts. */
ThingQuery thing_query_begin(const World *world, Box box);
bool thing_query_next(ThingQuery *query);
