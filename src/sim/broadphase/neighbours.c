/* The search that every moving thing makes, and so where a crowd spends its time. */
#include "broadphase/gather.h"
#include "broadphase/overlap_filter.h"
#include "workspace.h"

static inline uint64_t sift_bodies(const Shelf *shelf, Sieve sieve)
{
    return shelf_sift(shelf, sieve) & shelf->bodies;
}

static inline ThingList add_bin(const Things *things, const Shelf *shelf, Sieve sieve,
                                const Thing *mover, ThingList list)
{
    for (; shelf != NULL; shelf = shelf_after(things, shelf)) {
        for (uint64_t found = sift_bodies(shelf, sieve); found != 0; found &= found - 1) {
            Thing *other = thing_on(things, shelf, lowest_bit(found));
            list.items[list.count] = other;
            list.count += other != mover;
        }
    }
    return list;
}

/* For any mover, move and crowd. */
static NEVER_INLINE ThingList add_any_bins(const Things *things, int32_t tier, const Thing *mover,
                                           Vec2 move, ThingList list)
{
    const Box box = box_swept(thing_box(mover), move);
    const CellRange bins = bins_near(things, tier, box);
    const Sieve sieve = sieve_of(tier, box);
    for (int32_t y = bins.y0; y <= bins.y1; y++) {
        for (int32_t x = bins.x0; x <= bins.x1; x++) {
            list = add_bin(things, bin_at(things, tier, x, y), sieve, mover, list);
        }
    }
    return list;
}

/* The mover's own bit among those of four shelves, the first of which is `upper`. */
static inline uint64_t own_bit(const Thing *mover, int32_t upper, int32_t across)
{
    const int32_t offset = mover->filed.shelf - upper;
    const int32_t which = offset >= across ? offset - across + 2 : offset;
    return UINT64_C(1) << (which * SHELF_PLACES + mover->filed.place);
}

/* Nearly always, all that the mover could meet is on four shelves, two by two. Then no branch is
 * hard to guess until something has been found. */
static ALWAYS_INLINE ThingList add_tier(const Things *things, int32_t tier, const Thing *mover,
                                        Vec2 move, ThingList list)
{
    const Box box = box_swept(thing_box(mover), move);
    const Box reach = box_grown(box, tier_radius_max(tier));
    const int32_t x = tier_bin(tier, reach.min.x);
    const int32_t y = tier_bin(tier, reach.min.y);
    if (mover->id == 0 || x < 0 || y < 0 || tier_bin(tier, reach.max.x) > x + 1 ||
        tier_bin(tier, reach.max.y) > y + 1) {
        return add_any_bins(things, tier, mover, move, list);
    }
    const int32_t across = things->tiers[tier].across;
    const int32_t first = things->tiers[tier].first_shelf + y * across + x;
    const Shelf *upper = &things->shelves[first];
    const Shelf *lower = upper + across;
    if ((upper[0].more | upper[1].more | lower[0].more | lower[1].more) != 0) {
        return add_any_bins(things, tier, mover, move, list);
    }
    const Sieve sieve = sieve_of_small(tier, box);
    uint64_t found = sift_bodies(upper, sieve) | sift_bodies(upper + 1, sieve) << SHELF_PLACES |
                     sift_bodies(lower, sieve) << 2 * SHELF_PLACES |
                     sift_bodies(lower + 1, sieve) << 3 * SHELF_PLACES;
    if (mover->filed.tier == tier) {
        found &= ~own_bit(mover, first, across);
    }
    for (; found != 0; found &= found - 1) {
        /* The places of two shelves side by side are numbered straight through. */
        const uint32_t bit = (uint32_t)lowest_bit(found);
        list.items[list.count++] = thing_on(things, bit < 2 * SHELF_PLACES ? upper : lower,
                                            (int32_t)(bit % (2 * SHELF_PLACES)));
    }
    return list;
}

static NEVER_INLINE ThingList add_wide_things(const Things *things, const Thing *mover, Vec2 move,
                                              ThingList list)
{
    for (int32_t tier = 1; tier < things->tiers_used; tier++) {
        list = add_tier(things, tier, mover, move, list);
    }
    return list;
}

ThingList bodies_in_way(const World *world, const Thing *mover, Vec2 move)
{
    const Things *things = &world->things;
    const ThingList list = add_tier(things, 0, mover, move, (ThingList){world->work->near, 0});
    return things->tiers_used > 1 ? add_wide_things(things, mover, move, list) : list;
}
