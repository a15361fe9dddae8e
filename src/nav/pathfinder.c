#include "cinderhold/nav/pathfinder.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"

/* In units. A gap with no room to spare is a last resort. */
enum {
    TIGHT_GAP = 3,
    TIGHT_GAP_COST = 2000,
    TELEPORT_COST = 300,
    EDGE_TOLL = 96,
    HARM_TOLL = 500,
    BREAKING_TOLL = 600,
    SECRET_TOLL = 60000,
    COST_MAX = INT32_MAX / 2
};

static const int32_t LINK_COSTS[] = {
    [LINK_DROP] = 100, [LINK_LIFT] = 500, [LINK_JUMP] = 1500, [LINK_VENT] = 500};

void route_add(Route *route, Vec2 position, bool teleports)
{
    route->points =
        memory_reserve(route->points, &route->capacity, (size_t)route->count + 1, sizeof(Waypoint));
    route->points[route->count++] = (Waypoint){position, teleports, LINK_WALK};
}

Pathfinder pathfinder_create(const Puzzle *puzzle)
{
    return (Pathfinder){.puzzle = puzzle,
                        .steps = memory_alloc((size_t)puzzle->patch_count, sizeof(PathNode))};
}

void pathfinder_free(Pathfinder *finder)
{
    free(finder->steps);
    free(finder->heap);
    *finder = (Pathfinder){0};
}

static void heap_push(Pathfinder *finder, uint64_t entry)
{
    if (finder->heap_count == finder->heap_capacity) {
        finder->heap = memory_reserve(finder->heap, &finder->heap_capacity, finder->heap_count + 1,
                                      sizeof entry);
    }
    size_t at = finder->heap_count++;
    for (; at > 0 && finder->heap[(at - 1) / 2] > entry; at = (at - 1) / 2) {
        finder->heap[at] = finder->heap[(at - 1) / 2];
    }
    finder->heap[at] = entry;
}

static uint64_t heap_pop(Pathfinder *finder)
{
    uint64_t *heap = finder->heap;
    const uint64_t least = heap[0];
    const uint64_t last = heap[--finder->heap_count];
    size_t at = 0;
    for (size_t child = 1; child < finder->heap_count; child = 2 * at + 1) {
        child += child + 1 < finder->heap_count && heap[child + 1] < heap[child];
        if (heap[child] >= last) {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    return least;
}

static void offer(Pathfinder *finder, PatchId patch, PathNode way)
{
    PathNode *step = &finder->steps[patch];
    if (step->mark < finder->mark || (step->mark == finder->mark && way.cost < step->cost)) {
        *step = (PathNode){int_min(way.cost, COST_MAX), way.from, way.pad, way.jump, finder->mark};
        heap_push(finder, (uint64_t)step->cost << 32 | (uint32_t)patch);
    }
}

void pathfinder_begin(Pathfinder *finder, const Progress *progress, PatchId start)
{
    finder->progress = progress;
    finder->mark += 2;
    finder->heap_count = 0;
    if (start != NONE) {
        pathfinder_add_start(finder, start, 0);
    }
}

void pathfinder_add_start(Pathfinder *finder, PatchId start, int32_t cost)
{
    offer(finder, start, (PathNode){cost, NONE, NONE, NONE});
}

static bool is_tight(Octagon border)
{
    return !octagon_is_empty(border) &&
           vec2_longer_axis(vec2_sub(border.box.max, border.box.min)) < TIGHT_GAP * FIXED_UNIT;
}

static int32_t units_between(const Patch *from, const Patch *to)
{
    const Vec2 gap = vec2_sub(box_centre(to->shape.box), box_centre(from->shape.box));
    const int32_t longer = int_max(int_abs(gap.x), int_abs(gap.y));
    const int32_t shorter = int_min(int_abs(gap.x), int_abs(gap.y));
    return (longer + shorter * 5 / 12) / FIXED_UNIT + 1;
}

static int32_t step_cost(const Pathfinder *finder, const Patch *from, const Patch *to, int32_t jump)
{
    const int32_t units = units_between(from, to);
    const int32_t toll = finder->tolls != NULL
                             ? finder->tolls[puzzle_cell_at(finder->puzzle, to->shape.box.min)]
                             : to->hurts * HARM_TOLL + to->breaks * SECRET_TOLL;
    return units +
           units * (toll + (to->by_a_drop ? EDGE_TOLL : 0) + to->breaks * BREAKING_TOLL) /
               UNITS_PER_CELL +
           LINK_COSTS[jump == NONE                          ? puzzle_link(finder->puzzle, from, to)
                      : finder->puzzle->drops[jump].by_vent ? LINK_VENT
                                                            : LINK_JUMP] +
           (is_tight(octagon_border(from->shape, to->shape)) ? TIGHT_GAP_COST : 0);
}

static bool sets_something_off(const Pathfinder *finder, const Patch *from, const Patch *to)
{
    const Puzzle *puzzle = finder->puzzle;
    FOR_EACH_TERM (term, puzzle, to->terms) {
        if (term->kind == TERM_GIVES && progress_is_stirred_by(finder->progress, term->subject) &&
            term->subject != puzzle->zones[from->zone].plate) {
            return from->zone != to->zone &&
                   (finder->open_plates == NULL || !finder->open_plates[to->zone]);
        }
    }
    return false;
}

/* A door that is held open, or a ceiling that is held up, can be walked out of. */
static bool may_enter(const Progress *progress, const Patch *from, const Patch *to)
{
    FOR_EACH_TERM (term, progress->puzzle, to->terms) {
        if (!progress_meets_term(progress, term) &&
            !(to->posed && puzzle_has_term(progress->puzzle, from->terms, term))) {
            return false;
        }
    }
    return true;
}

static bool is_barred(const Pathfinder *finder, const Patch *from, const Patch *to)
{
    return from->zone != to->zone &&
           (finder->open_zones == NULL || !finder->open_zones[to->zone]) &&
           (from->wedge != to->wedge || puzzle_is_one_way(finder->puzzle, from->zone, to->zone));
}

static void offer_step(Pathfinder *finder, PatchId id, PatchId next, int32_t jump)
{
    const Puzzle *puzzle = finder->puzzle;
    const Patch *patch = &puzzle->patches[id];
    const Patch *other = &puzzle->patches[next];
    const Zone *zone = &puzzle->zones[other->zone];
    const bool teleports = zone->pad != NONE && zone->pad != puzzle->zones[patch->zone].pad;
    if ((!teleports && (pathfinder_reached(finder, next) || is_barred(finder, patch, other))) ||
        (other->terms != 0 && (!may_enter(finder->progress, patch, other) ||
                               sets_something_off(finder, patch, other)))) {
        return;
    }
    const int32_t cost = finder->steps[id].cost + step_cost(finder, patch, other, jump);
    if (!teleports) {
        offer(finder, next, (PathNode){cost, id, NONE, jump});
    } else if (finder->open_pads != NULL && finder->open_pads[other->zone] && zone->leads != NONE) {
        offer(finder, zone->leads, (PathNode){cost + TELEPORT_COST, id, next, jump});
    }
}

static void offer_timed_step(Pathfinder *finder, PatchId id, PatchId next)
{
    const Patch *from = &finder->puzzle->patches[id];
    const Patch *to = &finder->puzzle->patches[next];
    const int32_t cost =
        pathfinder_reached(finder, next) || is_tight(octagon_border(from->shape, to->shape))
            ? NONE
            : finder->time_step(finder, id, next, units_between(from, to));
    if (cost != NONE) {
        offer(finder, next, (PathNode){cost, id, NONE, NONE});
    }
}

void pathfinder_spread(Pathfinder *finder, PatchId patch)
{
    const Puzzle *puzzle = finder->puzzle;
    FOR_EACH_IN_LIST (at, puzzle->patch_links, patch) {
        if (finder->time_step != NULL) {
            offer_timed_step(finder, patch, puzzle->patch_links.items[at]);
        } else {
            offer_step(finder, patch, puzzle->patch_links.items[at], NONE);
        }
    }
    FOR_EACH_IN_LIST (at, puzzle->patch_jumps, patch) {
        const int32_t jump = puzzle->patch_jumps.items[at];
        if (finder->time_step == NULL) {
            offer_step(finder, patch, puzzle->drops[jump].to, jump);
        }
    }
}

PatchId pathfinder_take(Pathfinder *finder)
{
    while (finder->heap_count > 0) {
        const PatchId patch = (PatchId)(heap_pop(finder) & UINT32_MAX);
        if (!pathfinder_reached(finder, patch)) {
            finder->steps[patch].mark++;
            return patch;
        }
    }
    return NONE;
}

PatchId pathfinder_next(Pathfinder *finder)
{
    const PatchId patch = pathfinder_take(finder);
    if (patch != NONE) {
        pathfinder_spread(finder, patch);
    }
    return patch;
}

/* A little way from the point toward the middle of the shape. */
static Vec2 inset(Octagon shape, Vec2 point)
{
    enum { INSET = 10 * FIXED_UNIT };
    const Vec2 way = vec2_sub(octagon_centre(shape), point);
    return octagon_nearest(
        shape, vec2_add(point, vec2_scale(way, INSET, int_max(vec2_length(way), INSET))));
}

void route_add_step(Route *route, const Puzzle *puzzle, PatchId from, PatchId to, int32_t jump)
{
    if (jump != NONE) {
        route_add(route, puzzle->drops[jump].run_up, false);
        route_add(route, puzzle->drops[jump].landing, false);
        route->points[route->count - 1].link = puzzle->drops[jump].by_vent ? LINK_VENT : LINK_JUMP;
        route->points[route->count - 1].clearance = puzzle->drops[jump].clearance;
        return;
    }
    const Patch *a = &puzzle->patches[from];
    const Patch *b = &puzzle->patches[to];
    const Octagon border = octagon_border(a->shape, b->shape);
    const Vec2 point = octagon_is_empty(border)
                           ? octagon_nearest(b->shape, octagon_centre(a->shape))
                           : octagon_centre(border);
    const LinkKind link = puzzle_link(puzzle, a, b);
    route_add(route, link == LINK_WALK ? point : inset(a->shape, point), false);
    if (link != LINK_WALK) {
        route_add(route, inset(b->shape, point), false);
        route->points[route->count - 1].link = link;
    }
    if (is_tight(border)) {
        route->points[route->count - 1].squeeze = vec2_sub(point, octagon_nearest(a->shape, point));
    }
}

void pathfinder_trace(const Pathfinder *finder, PatchId end, Route *route)
{
    const Puzzle *puzzle = finder->puzzle;
    IntList patches = {0};
    for (PatchId patch = end; finder->steps[patch].from != NONE;
         patch = finder->steps[patch].from) {
        int_list_add(&patches, patch);
    }
    while (patches.count > 0) {
        const PatchId patch = patches.items[--patches.count];
        const PathNode *step = &finder->steps[patch];
        route_add_step(route, puzzle, step->from, step->pad != NONE ? step->pad : patch,
                       step->jump);
        if (step->pad != NONE) {
            route_add(route, puzzle_patch_centre(puzzle, step->pad), false);
            route_add(route, puzzle_patch_centre(puzzle, patch), true);
        }
    }
    free(patches.items);
}
