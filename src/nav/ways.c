#include "cinderhold/nav/ways.h"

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

Ways ways_create(const Puzzle *puzzle)
{
    return (Ways){.puzzle = puzzle,
                  .steps = memory_alloc((size_t)puzzle->patch_count, sizeof(WayStep))};
}

void ways_free(Ways *ways)
{
    free(ways->steps);
    free(ways->heap);
    *ways = (Ways){0};
}

static void heap_push(Ways *ways, uint64_t entry)
{
    if (ways->heap_count == ways->heap_capacity) {
        ways->heap =
            memory_reserve(ways->heap, &ways->heap_capacity, ways->heap_count + 1, sizeof entry);
    }
    size_t at = ways->heap_count++;
    for (; at > 0 && ways->heap[(at - 1) / 2] > entry; at = (at - 1) / 2) {
        ways->heap[at] = ways->heap[(at - 1) / 2];
    }
    ways->heap[at] = entry;
}

static uint64_t heap_pop(Ways *ways)
{
    uint64_t *heap = ways->heap;
    const uint64_t least = heap[0];
    const uint64_t last = heap[--ways->heap_count];
    size_t at = 0;
    for (size_t child = 1; child < ways->heap_count; child = 2 * at + 1) {
        child += child + 1 < ways->heap_count && heap[child + 1] < heap[child];
        if (heap[child] >= last) {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    return least;
}

static void offer(Ways *ways, PatchId patch, int32_t cost, PatchId from, PatchId pad)
{
    WayStep *step = &ways->steps[patch];
    if (step->mark < ways->mark || (step->mark == ways->mark && cost < step->cost)) {
        *step = (WayStep){int_min(cost, COST_MAX), from, pad, ways->mark};
        heap_push(ways, (uint64_t)step->cost << 32 | (uint32_t)patch);
    }
}

void ways_begin(Ways *ways, const Progress *progress, PatchId start)
{
    ways->progress = progress;
    ways->mark += 2;
    ways->heap_count = 0;
    if (start != NONE) {
        offer(ways, start, 0, NONE, NONE);
    }
}

static bool is_tight(Box from, Box to)
{
    const Box border = box_common(from, to);
    const Fixed width = int_max(border.max.x - border.min.x, border.max.y - border.min.y);
    return width >= 0 && width < TIGHT_GAP * FIXED_UNIT;
}

static int32_t step_cost(const Ways *ways, Box from, Box to)
{
    const Vec2 gap = vec2_sub(box_centre(to), box_centre(from));
    const int32_t longer = int_max(int_abs(gap.x), int_abs(gap.y));
    const int32_t shorter = int_min(int_abs(gap.x), int_abs(gap.y));
    const int32_t units = (longer + shorter * 5 / 12) / FIXED_UNIT + 1;
    const int32_t toll =
        ways->tolls != NULL ? ways->tolls[puzzle_cell_at(ways->puzzle, to.min)] : 0;
    return units + units * toll / UNITS_PER_CELL + (is_tight(from, to) ? TIGHT_GAP_COST : 0);
}

static void offer_neighbours(Ways *ways, PatchId id)
{
    const Puzzle *puzzle = ways->puzzle;
    const Patch *patch = &puzzle->patches[id];
    FOR_EACH_IN_LIST (at, puzzle->patch_links, id) {
        const PatchId next = puzzle->patch_links.items[at];
        const Patch *other = &puzzle->patches[next];
        const Zone *zone = &puzzle->zones[other->zone];
        const bool teleports = zone->pad != NONE && zone->pad != puzzle->zones[patch->zone].pad;
        if ((!teleports && ways_reached(ways, next)) ||
            (patch->wedge != other->wedge && ways->dead_ends != NULL &&
             ways->dead_ends[other->zone]) ||
            (other->terms != 0 && !progress_meets(ways->progress, other->terms))) {
            continue;
        }
        const int32_t cost = ways->steps[id].cost + step_cost(ways, patch->box, other->box);
        if (!teleports) {
            offer(ways, next, cost, id, NONE);
        } else if (ways->open_pads != NULL && ways->open_pads[other->zone] && zone->leads != NONE) {
            offer(ways, zone->leads, cost + TELEPORT_COST, id, next);
        }
    }
}

PatchId ways_next(Ways *ways)
{
    while (ways->heap_count > 0) {
        const PatchId patch = (PatchId)(heap_pop(ways) & UINT32_MAX);
        if (!ways_reached(ways, patch)) {
            ways->steps[patch].mark++;
            offer_neighbours(ways, patch);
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

void ways_trace(const Ways *ways, PatchId end, Route *route)
{
    const Puzzle *puzzle = ways->puzzle;
    const int32_t first = route->count;
    for (PatchId patch = end; ways->steps[patch].from != NONE; patch = ways->steps[patch].from) {
        const WayStep *step = &ways->steps[patch];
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
