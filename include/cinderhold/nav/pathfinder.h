/* The shortest ways over a puzzle's patches, found nearest first so that a caller can stop early:
 *
 *     pathfinder_begin(&finder, progress, start);
 *     for (PatchId patch = pathfinder_next(&finder); patch != NONE; patch =
 * pathfinder_next(&finder)) { ... }
 */
#pragma once

#include "cinderhold/nav/progress.h"

typedef struct {
    Vec2 position;
    bool jump;    /* it is come to by teleporter */
    Vec2 squeeze; /* the way through a gap with no room to spare, as a step; otherwise zero */
} Waypoint;

/* A zeroed Route is empty and ready. Release `points` with free(). */
typedef struct {
    Waypoint *points;
    int32_t count;
    size_t capacity;
} Route;

void route_add(Route *route, Vec2 position, bool jump);

typedef struct {
    int32_t cost; /* in units walked, with the tolls */
    PatchId from; /* NONE at the start */
    PatchId pad;  /* stepped on after `from` to get here, or NONE */
    uint32_t mark;
} PathNode;

typedef struct {
    const Puzzle *puzzle;
    const Progress *progress;
    const uint16_t *tolls; /* by cell, in units for each 64 walked; may be null */
    const bool *open_pads; /* by zone; null keeps off every teleporter */
    const bool *dead_ends; /* by zone: not to be entered from a wedge; may be null */
    PathNode *steps;       /* by patch */
    uint32_t mark;
    uint64_t *heap;
    size_t heap_count, heap_capacity;
} Pathfinder;

Pathfinder pathfinder_create(const Puzzle *puzzle);
void pathfinder_free(Pathfinder *finder);

void pathfinder_begin(Pathfinder *finder, const Progress *progress, PatchId start);
PatchId pathfinder_next(Pathfinder *finder);

/* Whether pathfinder_next() has given this patch yet. */
static inline bool pathfinder_reached(const Pathfinder *finder, PatchId patch)
{
    return finder->steps[patch].mark == finder->mark + 1;
}

/* Appends the middle of each border crossed on the way to a patch. Straight lines join them. */
void pathfinder_trace(const Pathfinder *finder, PatchId end, Route *route);
