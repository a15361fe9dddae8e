/* How things are filed by place, for buckets.c, which writes, and for the searches.
 *
 * A thing is filed once, in the bin under its centre. Bins come in tiers, each twice as wide as the
 * last, and a thing belongs to the first tier whose bins are at least four times its radius. So a
 * search that looks a quarter of a bin beyond its box misses nothing. */
#pragma once

#include "cinderhold/sim/world.h"

enum {
    SHELF_PLACES = 16,
    STEP_BITS = FIXED_BITS - 6, /* outlines are measured in steps: on the first tier, of a unit */
    BIN_BITS = STEP_BITS + 7,
};

typedef uint8_t ByteLanes __attribute__((vector_size(SHELF_PLACES)));

/* Up to sixteen things of one bin, in one cache line. An outline is three bytes, so its corner is
 * known only modulo two bins: that lets a few far things seem near, and never the reverse. */
typedef struct Shelf {
    ByteLanes left, top, side;
    uint16_t taken;  /* a bit for each place */
    uint16_t bodies; /* those of them that are solid or shootable */
    int32_t more;    /* the bin's next shelf, or 0 */
} Shelf;

static inline int32_t tier_steps(int32_t tier, Fixed length)
{
    return length >> (STEP_BITS + tier);
}

static inline Fixed tier_radius_max(int32_t tier)
{
    return 1 << (BIN_BITS + tier - 2);
}

static inline int32_t tier_bin(int32_t tier, Fixed coordinate)
{
    return coordinate >> (BIN_BITS + tier);
}

/* The bins that could hold a thing which overlaps the box. */
static inline CellRange bins_near(const Things *things, int32_t tier, Box box)
{
    const Box reach = box_grown(box, tier_radius_max(tier));
    return (CellRange){int_max(tier_bin(tier, reach.min.x), 0),
                       int_max(tier_bin(tier, reach.min.y), 0),
                       int_min(tier_bin(tier, reach.max.x), things->tiers[tier].across - 2),
                       int_min(tier_bin(tier, reach.max.y), things->tiers[tier].down - 2)};
}

static inline const Shelf *bin_at(const Things *things, int32_t tier, int32_t x, int32_t y)
{
    return &things->shelves[things->tiers[tier].first_shelf + y * things->tiers[tier].across + x];
}

static inline Thing *thing_on(const Things *things, const Shelf *shelf, int32_t place)
{
    return &things->slots[things->shelved_slots[(shelf - things->shelves) * SHELF_PLACES + place]];
}

/* The bin's next shelf, or null. */
static inline const Shelf *shelf_after(const Things *things, const Shelf *shelf)
{
    return shelf->more != 0 ? &things->shelves[shelf->more] : NULL;
}
