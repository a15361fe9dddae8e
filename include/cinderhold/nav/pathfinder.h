/* Dijkstra's search over a puzzle's patches. It gives the nearest first, so a caller can stop
 * early:
 *
 *     pathfinder_begin(&finder, progress, start);
 *     for (PatchId patch; (patch = pathfinder_next(&finder)) != NONE;) { ... }
 */
#pragma once

#include "cinderhold/nav/progress.h"

typedef struct {
    Vec2 position;
    bool teleports;  /* it is come to by teleporter */
    LinkKind link;   /* or else in this way */
    Vec2 squeeze;    /* the way through a gap with no room to spare, as a step; otherwise zero */
    Fixed clearance; /* as in Drop */
} Waypoint;

/* A zeroed Route is empty and ready. Release `points` with free(). */
struct Route {
    Waypoint *points;
    int32_t count;
    size_t capacity;
};

void route_add(Route *route, Vec2 position, bool teleports);

typedef struct {
    int32_t cost; /* in units walked, with the tolls */
    PatchId from; /* NONE at the start */
    PatchId pad;  /* stepped on after `from` to get here, or NONE */
    int32_t jump; /* the drop that was taken from `from`, if it is a jump; or NONE */
    uint32_t mark;
} PathNode;

typedef struct Pathfinder {
    const Puzzle *puzzle;
    const Progress *progress;
    const uint16_t *tolls;   /* by cell, in units for each 64 walked; may be null */
    const bool *open_pads;   /* by zone; null keeps off every teleporter */
    const bool *open_zones;  /* by zone: may be entered with no way back; null allows none */
    const bool *open_plates; /* by zone: what it gives may be set off; null allows none */
    /* Null, or the cost of coming to a patch by a step of so many units, in place of all the above;
     * NONE bars the step. */
    int32_t (*time_step)(const struct Pathfinder *finder, PatchId from, PatchId to, int32_t units);
    PathNode *steps; /* by patch */
    uint32_t mark;
    uint64_t *heap;
    size_t heap_count, heap_capacity;
} Pathfinder;

Pathfinder pathfinder_create(const Puzzle *puzzle);
void pathfinder_free(Pathfinder *finder);

void pathfinder_begin(Pathfinder *finder, const Progress *progress, PatchId start);
void pathfinder_add_start(Pathfinder *finder, PatchId start, int32_t cost);
PatchId pathfinder_next(Pathfinder *finder);

/* The two halves of that. */
PatchId pathfinder_take(Pathfinder *finder);
void pathfinder_spread(Pathfinder *finder, PatchId patch);

/* Whether pathfinder_next() has given this patch yet. */
static inline bool pathfinder_reached(const Pathfinder *finder, PatchId patch)
{
    return finder->steps[patch].mark == finder->mark + 1;
}

/* Appends the step from a patch into another by a link or else by a jump. */
void route_add_step(Route *route, const Puzzle *puzzle, PatchId from, PatchId to, int32_t jump);

/* Appends the middle of each border crossed on the way to a patch. Straight lines join them. */
void pathfinder_trace(const Pathfinder *finder, PatchId end, Route *route);
