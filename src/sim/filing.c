#include "filing.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"
#include "fixtures.h"
#include "workspace.h"

_Static_assert(LEVEL_THINGS_MAX <= UINT16_MAX + 1, "a shelf holds slots in 16 bits");

void filing_init(World *world)
{
    enum { SPARE_SHELVES = 1024 };
    Things *things = &world->things;
    things->shelf_count = grid_cell_count(&world->grid);
    things->shelf_capacity =
        things->shelf_count + SPARE_SHELVES + (size_t)world->level->thing_count / 4;
    things->shelves = memory_alloc(things->shelf_capacity, sizeof(Shelf));
    things->boxes = memory_alloc(LEVEL_THINGS_MAX, sizeof(Box));
    world->work->gathered = memory_alloc(LEVEL_THINGS_MAX + 1, sizeof(void *));
    world->work->last_gathering = memory_alloc(LEVEL_THINGS_MAX, sizeof(uint64_t));
}

void filing_free(World *world)
{
    free(world->things.shelves);
    free(world->things.boxes);
    free(world->work->gathered);
    free(world->work->last_gathering);
}

static int32_t take_spare_shelf(Things *things)
{
    const int32_t spare = things->free_shelf;
    if (spare != 0) {
        things->free_shelf = things->shelves[spare].more;
        return spare;
    }
    things->shelves = memory_reserve(things->shelves, &things->shelf_capacity,
                                     things->shelf_count + 1, sizeof(Shelf));
    return (int32_t)things->shelf_count++;
}

static void shelve(Things *things, CellIndex cell, uint16_t slot)
{
    if (things->shelves[cell].count == SHELF_SLOTS) {
        const int32_t spare = take_spare_shelf(things);
        things->shelves[spare] = things->shelves[cell];
        things->shelves[cell] = (Shelf){.more = spare};
    }
    Shelf *first = &things->shelves[cell];
    first->slots[first->count++] = slot;
}

static void unshelve(Things *things, CellIndex cell, uint16_t slot)
{
    Shelf *first = &things->shelves[cell];
    int32_t link = things_first_link(things, cell);
    while (*things_linked_slot(things, link) != slot) {
        link = things_next_link(things, link);
    }
    *things_linked_slot(things, link) = first->slots[--first->count];
    const int32_t more = first->more;
    if (first->count == 0 && more != 0) {
        *first = things->shelves[more];
        things->shelves[more].more = things->free_shelf;
        things->free_shelf = more;
    }
}

static bool range_holds(CellRange range, int32_t x, int32_t y)
{
    return x >= range.x0 && x <= range.x1 && y >= range.y0 && y <= range.y1;
}

static void file_under(World *world, Thing *thing, CellRange now)
{
    const CellRange before = thing->filed;
    const uint16_t slot = (uint16_t)(thing - world->things.slots);
    for (int32_t y = before.y0; y <= before.y1; y++) {
        for (int32_t x = before.x0; x <= before.x1; x++) {
            if (!range_holds(now, x, y)) {
                unshelve(&world->things, y * world->grid.width + x, slot);
            }
        }
    }
    for (int32_t y = now.y0; y <= now.y1; y++) {
        for (int32_t x = now.x0; x <= now.x1; x++) {
            if (!range_holds(before, x, y)) {
                shelve(&world->things, y * world->grid.width + x, slot);
            }
        }
    }
    thing->filed = now;
}

void filing_update(World *world, Thing *thing)
{
    world->things.boxes[thing - world->things.slots] = thing_box(thing);
    const Box reach = box_around(thing->position, thing->radius + FILING_MARGIN);
    const CellRange now = grid_clip(&world->grid, cells_under(reach));
    const CellRange was = thing->filed;
    if (((now.x0 ^ was.x0) | (now.y0 ^ was.y0) | (now.x1 ^ was.x1) | (now.y1 ^ was.y1)) != 0) {
        file_under(world, thing, now);
    }
}

void filing_withdraw(World *world, Thing *thing)
{
    world->things.boxes[thing - world->things.slots] = (Box){0};
    file_under(world, thing, NO_CELLS);
}

int32_t filing_count_at(const World *world, Vec2 position)
{
    const Shelf *shelves = world->things.shelves;
    const Shelf *shelf = &shelves[world_cell_of(world, position)];
    int32_t count = shelf->count;
    for (; shelf->more != 0; shelf = &shelves[shelf->more]) {
        count += SHELF_SLOTS;
    }
    return count;
}

/* In a crowd no branch here could be predicted, so each thing is written down and then counted or
 * not. The list has room for one too many. */
static int32_t gather_cell(World *world, CellIndex cell, Box box, int32_t count)
{
    const Things things = world->things;
    Thing **found = world->work->gathered;
    uint64_t *last_gathering = world->work->last_gathering;
    const uint64_t gathering = world->work->gatherings;
    for (const Shelf *shelf = &things.shelves[cell];; shelf = &things.shelves[shelf->more]) {
        for (int32_t i = 0; i < shelf->count; i++) {
            const uint16_t slot = shelf->slots[i];
            found[count] = &things.slots[slot];
            count += (last_gathering[slot] != gathering) & box_overlaps(box, things.boxes[slot]);
            last_gathering[slot] = gathering;
        }
        if (shelf->more == 0) {
            return count;
        }
    }
}

ThingList things_gather_unsorted(World *world, Box box, uint32_t flags)
{
    const CellRange cells = filing_cells_to_search(&world->grid, box);
    world->work->gatherings++;
    int32_t count = 0;
    for (int32_t y = cells.y0; y <= cells.y1; y++) {
        for (int32_t x = cells.x0; x <= cells.x1; x++) {
            count = gather_cell(world, y * world->grid.width + x, box, count);
        }
    }
    ThingList list = {world->work->gathered, 0};
    for (int32_t i = 0; i < count; i++) {
        Thing *thing = list.items[i];
        list.items[list.count] = thing;
        list.count += (thing->flags & flags) == flags;
    }
    return list;
}

static int by_rising_id(const void *a, const void *b)
{
    const ThingId first = (*(Thing *const *)a)->id;
    const ThingId second = (*(Thing *const *)b)->id;
    return (first > second) - (first < second);
}

ThingList things_gather(World *world, Box box, uint32_t flags)
{
    const ThingList list = things_gather_unsorted(world, box, flags);
    qsort(list.items, (size_t)list.count, sizeof(void *), by_rising_id);
    return list;
}
