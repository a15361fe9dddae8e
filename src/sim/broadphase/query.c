#include "broadphase/gather.h"
#include "broadphase/overlap_filter.h"
#include "things/things.h"
#include "workspace.h"

ThingQuery thing_query_begin(const World *world, Box box)
{
    return (ThingQuery){.things = &world->things, .box = box, .tier = -1, .bins = NO_CELLS};
}

/* Null when there are no more. */
static const Shelf *next_shelf(ThingQuery *query)
{
    const Things *things = query->things;
    if (query->shelf != NULL && query->shelf->more != 0) {
        return shelf_after(things, query->shelf);
    }
    if (++query->x > query->bins.x1) {
        query->x = query->bins.x0;
        query->y++;
    }
    while (query->x > query->bins.x1 || query->y > query->bins.y1) {
        if (++query->tier >= things->tiers_used) {
            return NULL;
        }
        query->bins = bins_near(things, query->tier, query->box);
        query->x = query->bins.x0;
        query->y = query->bins.y0;
    }
    return bin_at(things, query->tier, query->x, query->y);
}

bool thing_query_next(ThingQuery *query)
{
    do {
        while (query->places == 0) {
            query->shelf = next_shelf(query);
            if (query->shelf == NULL) {
                return false;
            }
            if (query->shelf->taken != 0) {
                query->places = query->shelf->taken &
                                shelf_sift(query->shelf, sieve_of(query->tier, query->box));
            }
        }
        query->thing = thing_on(query->things, query->shelf, lowest_bit(query->places));
        query->places &= query->places - 1;
    } while (!box_overlaps(query->box, thing_box(query->thing)));
    return true;
}

static void sift_down(ThingList heap, int32_t parent)
{
    Thing *sinking = heap.items[parent];
    for (int32_t child = 2 * parent + 1; child < heap.count; child = 2 * parent + 1) {
        child += child + 1 < heap.count && heap.items[child + 1]->id > heap.items[child]->id;
        if (heap.items[child]->id < sinking->id) {
            break;
        }
        heap.items[parent] = heap.items[child];
        parent = child;
    }
    heap.items[parent] = sinking;
}

/* A heapsort, because qsort() may allocate and a tic must not. */
static void sort_by_id(ThingList heap)
{
    for (int32_t i = heap.count / 2 - 1; i >= 0; i--) {
        sift_down(heap, i);
    }
    while (--heap.count > 0) {
        Thing *highest = heap.items[0];
        heap.items[0] = heap.items[heap.count];
        heap.items[heap.count] = highest;
        sift_down(heap, 0);
    }
}

ThingList things_gather(World *world, Box box, uint32_t flags)
{
    ThingList list = {world->work->gathered, 0};
    for (ThingQuery near = thing_query_begin(world, box); thing_query_next(&near);) {
        if ((near.thing->flags & flags) == flags) {
            list.items[list.count++] = thing_edit(world, near.thing);
        }
    }
    sort_by_id(list);
    return list;
}
