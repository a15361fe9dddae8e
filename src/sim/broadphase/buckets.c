#include "broadphase/buckets.h"

#include <stdlib.h>

#include "cinderhold/base/aligned.h"
#include "cinderhold/base/memory.h"

_Static_assert(LEVEL_THINGS_MAX <= UINT16_MAX + 1, "slots are filed in 16 bits");
_Static_assert(ACTOR_RADIUS_MAX <= 1 << (BIN_BITS + TIER_COUNT - 3), "the last tier takes any");
_Static_assert(sizeof(Shelf) == CACHE_LINE, "a shelf is read at one go");

/* Even with a spare shelf to each thing, none is allocated in play. Untouched pages are free. */
void filing_init(World *world)
{
    Things *things = &world->things;
    for (int32_t i = 0; i < TIER_COUNT; i++) {
        /* A search reads bins two by two, so there is an empty column and row beyond the last. */
        const Tier tier = {things->shelves_touched,
                           tier_bin(i, world->grid.width * FIXED_CELL - 1) + 2,
                           tier_bin(i, world->grid.height * FIXED_CELL - 1) + 2};
        things->tiers[i] = tier;
        things->shelves_touched += tier.across * tier.down;
    }
    const size_t count = (size_t)things->shelves_touched + LEVEL_THINGS_MAX;
    things->shelves = aligned_create(count, sizeof(Shelf));
    things->shelved_slots = memory_alloc(count * SHELF_PLACES, sizeof(uint16_t));
}

void filing_free(World *world)
{
    aligned_free(world->things.shelves);
    free(world->things.shelved_slots);
}

static int32_t add_shelf(Things *things, int32_t bin)
{
    int32_t spare = things->free_shelf;
    if (spare != 0) {
        things->free_shelf = things->shelves[spare].more;
    } else {
        spare = things->shelves_touched++;
    }
    things->shelves[spare].more = things->shelves[bin].more;
    things->shelves[bin].more = spare;
    return spare;
}

static void drop_shelf(Things *things, int32_t bin, int32_t empty)
{
    Shelf *before = &things->shelves[bin];
    while (before->more != empty) {
        before = &things->shelves[before->more];
    }
    before->more = things->shelves[empty].more;
    things->shelves[empty].more = things->free_shelf;
    things->free_shelf = empty;
}

/* Only the first two shelves are tried, so that a heap of things is filed as quickly as a few. */
static int32_t shelf_with_room(Things *things, int32_t bin)
{
    if (things->shelves[bin].taken != UINT16_MAX) {
        return bin;
    }
    const int32_t second = things->shelves[bin].more;
    return second != 0 && things->shelves[second].taken != UINT16_MAX ? second
                                                                      : add_shelf(things, bin);
}

static bool bin_is_in_the_open(const Grid *grid, int32_t tier, int32_t x, int32_t y)
{
    const Fixed side = 4 * tier_radius_max(tier);
    const Box bin = {{x * side, y * side}, {(x + 1) * side, (y + 1) * side}};
    return grid_is_open_ground(grid,
                               cells_under(box_grown(bin, tier_radius_max(tier) + OPEN_MOVE_MAX)));
}

void filing_enter(World *world, Thing *thing)
{
    Things *things = &world->things;
    Filing filed = {0};
    while (thing->radius > tier_radius_max(filed.tier)) {
        filed.tier++;
    }
    things->tiers_used = int_max(things->tiers_used, filed.tier + 1);
    const Tier *tier = &things->tiers[filed.tier];
    const int32_t x = tier_bin(filed.tier, thing->position.x);
    const int32_t y = tier_bin(filed.tier, thing->position.y);
    filed.bin = tier->first_shelf + y * tier->across + x;
    filed.in_the_open = bin_is_in_the_open(&world->grid, filed.tier, x, y);
    filed.shelf = shelf_with_room(things, filed.bin);
    Shelf *shelf = &things->shelves[filed.shelf];
    filed.place = (int16_t)lowest_bit(~(uint64_t)shelf->taken);
    thing->filed = filed;

    shelf->taken |= (uint16_t)(1U << filed.place);
    shelf->side[filed.place] = (uint8_t)(tier_steps(filed.tier, 2 * thing->radius) + 1);
    things->shelved_slots[filed.shelf * SHELF_PLACES + filed.place] =
        (uint16_t)(thing - things->slots);
    filing_draw_outline(things, thing);
    filing_note_flags(things, thing);
}

void filing_withdraw(Things *things, const Thing *thing)
{
    const Filing filed = thing->filed;
    Shelf *shelf = &things->shelves[filed.shelf];
    shelf->taken &= (uint16_t) ~(1U << filed.place);
    shelf->bodies &= shelf->taken;
    if (filed.shelf != filed.bin && shelf->taken == 0) {
        drop_shelf(things, filed.bin, filed.shelf);
    }
}

void filing_change_bin(World *world, Thing *thing)
{
    filing_withdraw(&world->things, thing);
    filing_enter(world, thing);
}

void filing_note_flags(Things *things, const Thing *thing)
{
    const Filing filed = thing->filed;
    Shelf *shelf = &things->shelves[filed.shelf];
    const uint32_t is_body = (thing->flags & (THING_SOLID | THING_SHOOTABLE)) != 0;
    shelf->bodies = (uint16_t)((shelf->bodies & ~(1U << filed.place)) | is_body << filed.place);
}
