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
    things->outlines = memory_alloc(LEVEL_THINGS_MAX, sizeof(uint64_t));
    world->work->gathered = memory_alloc(LEVEL_THINGS_MAX, sizeof(void *));
    world->work->near =
        memory_reserve(NULL, &world->work->near_capacity, SPARE_SHELVES, sizeof(uint16_t));
}

void filing_free(World *world)
{
    free(world->things.shelves);
    free(world->things.outlines);
    free(world->work->gathered);
    free(world->work->near);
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

/* An outline is four 15-bit numbers in one word: x and y of one corner, and of the other counted
 * backwards, in steps of four units. One subtraction then compares all four sides of two boxes. */
enum { OUTLINE_MAX = 0x7FFF, OUTLINE_SHIFT = 12, OUTLINE_ORIGIN = 4096 };

#define OUTLINE_BORROWS UINT64_C(0x8000800080008000)

static uint64_t outline_side(Fixed coordinate)
{
    return (uint16_t)((coordinate >> OUTLINE_SHIFT) + OUTLINE_ORIGIN);
}

static uint64_t outline_of(Vec2 forward, Vec2 backward)
{
    return outline_side(forward.x) | outline_side(forward.y) << 16 |
           (OUTLINE_MAX - outline_side(backward.x)) << 32 |
           (OUTLINE_MAX - outline_side(backward.y)) << 48;
}

void filing_update(World *world, Thing *thing)
{
    const Box box = thing_box(thing);
    world->things.outlines[thing - world->things.slots] = outline_of(box.min, box.max);
    const Box reach = box_around(thing->position, thing->radius + FILING_MARGIN);
    const CellRange now = grid_clip(&world->grid, cells_under(reach));
    const CellRange was = thing->filed;
    if (((now.x0 ^ was.x0) | (now.y0 ^ was.y0) | (now.x1 ^ was.x1) | (now.y1 ^ was.y1)) != 0) {
        file_under(world, thing, now);
    }
}

void filing_withdraw(World *world, Thing *thing)
{
    world->things.outlines[thing - world->things.slots] = 0;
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

typedef struct {
    const uint64_t *outlines;
    uint64_t wanted;
    int32_t except; /* a slot, or NONE */
} Sieve;

/* In a crowd no branch here could be predicted, so each thing is written down and then kept or not.
 * Returns the new length of the list. */
static size_t sift(const Sieve *sieve, const Shelf *shelf, uint16_t *found, size_t count)
{
    const int32_t listed = shelf->count;
    for (int32_t i = 0; i < listed; i++) {
        const uint16_t slot = shelf->slots[i];
        const bool near = (~(sieve->wanted - sieve->outlines[slot]) & OUTLINE_BORROWS) == 0;
        found[count] = slot;
        count += (size_t)(near & (slot != sieve->except));
    }
    return count;
}

SlotList things_near(const World *world, Box box, const Thing *except)
{
    const Things *things = &world->things;
    struct Workspace *work = world->work;
    const Sieve sieve = {things->outlines, outline_of(box.max, box.min) | OUTLINE_BORROWS,
                         except != NULL ? (int32_t)(except - things->slots) : NONE};
    const CellRange cells = filing_cells_to_search(&world->grid, box);
    size_t count = 0;
    for (int32_t y = cells.y0; y <= cells.y1; y++) {
        for (int32_t x = cells.x0; x <= cells.x1; x++) {
            int32_t next = y * world->grid.width + x;
            do {
                if (count + SHELF_SLOTS > work->near_capacity) {
                    work->near = memory_reserve(work->near, &work->near_capacity,
                                                count + SHELF_SLOTS, sizeof(uint16_t));
                }
                count = sift(&sieve, &things->shelves[next], work->near, count);
                next = things->shelves[next].more;
            } while (next != 0);
        }
    }
    return (SlotList){work->near, count};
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
    const CellRange cells = filing_cells_to_search(&world->grid, box);
    for (int32_t y = cells.y0; y <= cells.y1; y++) {
        for (int32_t x = cells.x0; x <= cells.x1; x++) {
            FOR_EACH_THING (link, world, y * world->grid.width + x) {
                Thing *thing = &world->things.slots[*things_linked_slot(&world->things, link)];
                const bool first_meeting = x == int_max(cells.x0, thing->filed.x0) &&
                                           y == int_max(cells.y0, thing->filed.y0);
                if (first_meeting && (thing->flags & flags) == flags &&
                    box_overlaps(box, thing_box(thing))) {
                    list.items[list.count++] = thing;
                }
            }
        }
    }
    qsort(list.items, (size_t)list.count, sizeof(void *), by_rising_id);
    return list;
}
