#include <stdlib.h>

#include "gather.h"
#include "sieve.h"
#include "things.h"
#include "workspace.h"

Search search_begin(const World *world, Box box)
{
    return (Search){.things = &world->things, .box = box, .tier = -1, .bins = NO_CELLS};
}

/* Null when there are no more. */
static const Shelf *next_shelf(Search *search)
{
    const Things *things = search->things;
    if (search->shelf != NULL && search->shelf->more != 0) {
        return shelf_after(things, search->shelf);
    }
    if (++search->x > search->bins.x1) {
        search->x = search->bins.x0;
        search->y++;
    }
    while (search->x > search->bins.x1 || search->y > search->bins.y1) {
        if (++search->tier >= things->tiers_used) {
            return NULL;
        }
        search->bins = bins_near(things, search->tier, search->box);
        search->x = search->bins.x0;
        search->y = search->bins.y0;
    }
    return bin_at(things, search->tier, search->x, search->y);
}

bool search_next(Search *search)
{
    do {
        while (search->places == 0) {
            search->shelf = next_shelf(search);
            if (search->shelf == NULL) {
                return false;
            }
            if (search->shelf->taken != 0) {
                search->places = search->shelf->taken &
                                 shelf_sift(search->shelf, sieve_of(search->tier, search->box));
            }
        }
        search->thing = thing_on(search->things, search->shelf, lowest_bit(search->places));
        search->places &= search->places - 1;
    } while (!box_overlaps(search->box, thing_box(search->thing)));
    return true;
}

static int by_rising_id(const void *a, const void *b)
{
    const ThingId first = (*(Thing *const *)a)->id;
    const ThingId second = (*(Thing *const *)b)->id;
    return (first > second) - (first < second);
}

ThingList things_gather(World *world, Box box, uint32_t flags)
{
    ThingList list = {world->work->gathered, 0};
    for (Search near = search_begin(world, box); search_next(&near);) {
        if ((near.thing->flags & flags) == flags) {
            list.items[list.count++] = thing_edit(world, near.thing);
        }
    }
    qsort(list.items, (size_t)list.count, sizeof(void *), by_rising_id);
    return list;
}
