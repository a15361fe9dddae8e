/* The search that every moving thing makes, and so where a crowd spends its time. */
#include "gather.h"
#include "sieve.h"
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

/* For any mover, move and crowd. Adds what it finds in the tiers from `first_tier` on. */
static NEVER_INLINE ThingList add_tiers(const Things *things, int32_t first_tier,
                                        const Thing *mover, Vec2 move, ThingList list)
{
    const Box box = box_swept(thing_box(mover), move);
    for (int32_t tier = first_tier; tier < things->tiers_used; tier++) {
        const CellRange bins = bins_near(things, tier, box);
        const Sieve sieve = sieve_of(tier, box);
        for (int32_t y = bins.y0; y <= bins.y1; y++) {
            for (int32_t x = bins.x0; x <= bins.x1; x++) {
                list = add_bin(things, bin_at(things, tier, x, y), sieve, mover, list);
            }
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

/* Nearly always the mover is small, and all that it could meet is on four shelves, two by two. Then
 * no branch is hard to guess until something has been found. */
ThingList bodies_in_way(const World *world, const Thing *mover, Vec2 move)
{
    const Things *things = &world->things;
    ThingList list = {world->work->near, 0};
    const Box box = box_swept(thing_box(mover), move);
    const Box reach = box_grown(box, tier_radius_max(0));
    const int32_t x = tier_bin(0, reach.min.x);
    const int32_t y = tier_bin(0, reach.min.y);
    if (mover->id == 0 || mover->filed.tier != 0 || x < 0 || y < 0 ||
        tier_bin(0, reach.max.x) > x + 1 || tier_bin(0, reach.max.y) > y + 1) {
        return add_tiers(things, 0, mover, move, list);
    }
    const int32_t across = things->tiers[0].across;
    const Shelf *upper = &things->shelves[y * across + x];
    const Shelf *lower = upper + across;
    if ((upper[0].more | upper[1].more | lower[0].more | lower[1].more) != 0) {
        return add_tiers(things, 0, mover, move, list);
    }
    const Sieve sieve = sieve_of_small(0, box);
    uint64_t found = sift_bodies(upper, sieve) | sift_bodies(upper + 1, sieve) << SHELF_PLACES |
                     sift_bodies(lower, sieve) << 2 * SHELF_PLACES |
                     sift_bodies(lower + 1, sieve) << 3 * SHELF_PLACES;
    for (found &= ~own_bit(mover, y * across + x, across); found != 0; found &= found - 1) {
        /* The places of two shelves side by side are numbered straight through. */
        const uint32_t bit = (uint32_t)lowest_bit(found);
        list.items[list.count++] = thing_on(things, bit < 2 * SHELF_PLACES ? upper : lower,
                                            (int32_t)(bit % (2 * SHELF_PLACES)));
    }
    return things->tiers_used > 1 ? add_tiers(things, 1, mover, move, list) : list;
}
