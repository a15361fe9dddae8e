#include "cinderhold/nav/pathfinder.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"

/* In units. A gap with no room to spare is a last resort. */
enum { TIGHT_GAP = 3, TIGHT_GAP_COST = 2000, TELEPORT_COST = 300, COST_MAX = INT32_MAX / 2 };

void route_add(Route *route, Vec2 position, bool jump)
{
    route->points =
        memory_reserve(route->points, &route->capacity, (size_t)route->count + 1, sizeof(Waypoint));
    route->points[route->count++] = (Waypoint){position, jump};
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

static void offer(Pathfinder *finder, PatchId patch, int32_t cost, PatchId from, PatchId pad)
{
    PathNode *step = &finder->steps[patch];
    if (step->mark < finder->mark || (step->mark == finder->mark && cost < step->cost)) {
        *step = (PathNode){int_min(cost, COST_MAX), from, pad, finder->mark};
        heap_push(finder, (uint64_t)step->cost << 32 | (uint32_t)patch);
    }
}

void pathfinder_begin(Pathfinder *finder, const Progress *progress, PatchId start)
{
    finder->progress = progress;
    finder->mark += 2;
    finder->heap_count = 0;
    if (start != NONE) {
        offer(finder, start, 0, NONE, NONE);
    }
}

static bool is_tight(Box from, Box to)
{
    const Box border = box_common(from, to);
    const Fixed width = int_max(border.max.x - border.min.x, border.max.y - border.min.y);
    return width >= 0 && width < TIGHT_GAP * FIXED_UNIT;
}

static int32_t step_cost(const Pathfinder *finder, Box from, Box to)
{
    const Vec2 gap = vec2_sub(box_centre(to), box_centre(from));
    const int32_t longer = int_max(int_abs(gap.x), int_abs(gap.y));
    const int32_t shorter = int_min(int_abs(gap.x), int_abs(gap.y));
    const int32_t units = (longer + shorter * 5 / 12) / FIXED_UNIT + 1;
    const int32_t toll =
        finder->tolls != NULL ? finder->tolls[puzzle_cell_at(finder->puzzle, to.min)] : 0;
    return units + units * toll / UNITS_PER_CELL + (is_tight(from, to) ? TIGHT_GAP_COST : 0);
}

static void offer_neighbours(Pathfinder *finder, PatchId id)
{
    const Puzzle *puzzle = finder->puzzle;
    const Patch *patch = &puzzle->patches[id];
    FOR_EACH_IN_LIST (at, puzzle->patch_links, id) {
        const PatchId next = puzzle->patch_links.items[at];
        const Patch *other = &puzzle->patches[next];
        const Zone *zone = &puzzle->zones[other->zone];
        const bool teleports = zone->pad != NONE && zone->pad != puzzle->zones[patch->zone].pad;
        if ((!teleports && pathfinder_reached(finder, next)) ||
            (patch->wedge != other->wedge && finder->dead_ends != NULL &&
             finder->dead_ends[other->zone]) ||
            (other->terms != 0 && !progress_meets(finder->progress, other->terms))) {
            continue;
        }
        const int32_t cost = finder->steps[id].cost + step_cost(finder, patch->box, other->box);
        if (!teleports) {
            offer(finder, next, cost, id, NONE);
        } else if (finder->open_pads != NULL && finder->open_pads[other->zone] &&
                   zone->leads != NONE) {
            offer(finder, zone->leads, cost + TELEPORT_COST, id, next);
        }
    }
}

PatchId pathfinder_next(Pathfinder *finder)
{
    while (finder->heap_count > 0) {
        const PatchId patch = (PatchId)(heap_pop(finder) & UINT32_MAX);
        if (!pathfinder_reached(finder, patch)) {
            finder->steps[patch].mark++;
            offer_neighbours(finder, patch);
            return patch;
        }
    }
    return NONE;
}

/* Just inside `to`. */
static void add_crossing(Route *route, Box from, Box to)
{
    const Vec2 point = box_nearest(to, box_centre(box_common(from, to)));
    route_add(route, point, false);
    if (is_tight(from, to)) {
        route->points[route->count - 1].squeeze = vec2_sub(point, box_nearest(from, point));
    }
}

void pathfinder_trace(const Pathfinder *finder, PatchId end, Route *route)
{
    const Puzzle *puzzle = finder->puzzle;
    const int32_t first = route->count;
    for (PatchId patch = end; finder->steps[patch].from != NONE;
         patch = finder->steps[patch].from) {
        const PathNode *step = &finder->steps[patch];
        if (step->pad != NONE) {
            route_add(route, box_centre(puzzle->patches[patch].box), true);
            route_add(route, box_centre(puzzle->patches[step->pad].box), false);
        }
        add_crossing(route, puzzle->patches[step->from].box,
                     puzzle->patches[step->pad != NONE ? step->pad : patch].box);
    }
    for (int32_t low = first, high = route->count - 1; low < high; low++, high--) {
        const Waypoint swapped = route->points[low];
        route->points[low] = route->points[high];
        route->points[high] = swapped;
    }
}
