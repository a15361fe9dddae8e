#include "cinderhold/sim/body.h"

#include "things/things.h"

typedef struct {
    Vec2 from, move;
    Fixed radius;
    bool walker;
    Box covered; /* by the whole move */
} Motion;

static Motion motion_of(Vec2 from, Fixed radius, Vec2 move, bool walker)
{
    return (Motion){from, move, radius, walker, box_swept(box_around(from, radius), move)};
}

static inline bool meets(const Motion *motion, Box obstacle, Fraction *reached)
{
    if (!box_overlaps(motion->covered, obstacle)) {
        return false;
    }
    if (box_overlaps(box_around(motion->from, motion->radius), obstacle)) {
        *reached = (Fraction){0, 1};
        return !motion->walker ||
               vec2_dot(motion->move, vec2_sub(box_centre(obstacle), motion->from)) > 0;
    }
    const Vec2 margin = {motion->radius, motion->radius};
    const Box grown = {vec2_sub(obstacle.min, margin), vec2_add(obstacle.max, margin)};
    return trace_box(grown, motion->from, motion->move, false, reached);
}

/* A walker placed partly in a wall may move along it or out of it, but no deeper. Measuring from
 * the centres of the cells would trap it in a corner, where nearly every way leads towards one. */
static bool meets_wall(const Motion *motion, Box wall, Fraction *reached)
{
    const Vec2 from = motion->from;
    if (motion->walker && box_overlaps(box_around(from, motion->radius), wall)) {
        /* A point on a cell's east or south edge belongs to the next cell. */
        const Vec2 away = {from.x - int_clamp(from.x, wall.min.x, wall.max.x - 1),
                           from.y - int_clamp(from.y, wall.min.y, wall.max.y - 1)};
        if (!vec2_is_zero(away)) {
            *reached = (Fraction){0, 1};
            return vec2_dot(motion->move, away) < 0;
        }
    }
    return meets(motion, wall, reached);
}

static void keep_first(Sweep *first, Sweep met)
{
    if (fraction_less(first->reached, met.reached)) {
        return;
    }
    const bool lower_id =
        met.thing != NULL && first->thing != NULL && met.thing->id < first->thing->id;
    if (fraction_less(met.reached, first->reached) || met.obstacle < first->obstacle || lower_id) {
        *first = met;
    }
}

Sweep body_sweep_walls(const Grid *grid, Vec2 from, Fixed radius, Vec2 move, bool walker)
{
    const Motion motion = motion_of(from, radius, move, walker);
    const CellRange cells = cells_under(motion.covered);
    Sweep first = {.obstacle = OBSTACLE_NONE, .reached = {1, 1}};
    if (grid_is_open_ground(grid, cells)) {
        return first;
    }
    for (int32_t y = cells.y0; y <= cells.y1; y++) {
        for (int32_t x = cells.x0; x <= cells.x1; x++) {
            const CellMask blocks = grid_blocks(grid, x, y);
            if (blocks == 0) {
                continue;
            }
            Box solids[2];
            const int32_t count = grid_solids(grid, x, y, STOPS_BODIES, walker, solids);
            for (int32_t i = 0; i < count; i++) {
                Sweep met = {blocks & BLOCK_DOOR ? OBSTACLE_DOOR : OBSTACLE_WALL, .box = solids[i],
                             .x = x, .y = y};
                if (meets_wall(&motion, solids[i], &met.reached)) {
                    keep_first(&first, met);
                }
            }
        }
    }
    return first;
}

static void sweep_things(const World *world, const Thing *mover, Vec2 move, ThingList near,
                         Sweep *first)
{
    const bool walker = !(mover->flags & THING_FLYING);
    const Motion motion = motion_of(mover->position, mover->radius, move, walker);
    const Thing *owner = walker ? NULL : world_thing(world, mover->owner);
    const uint32_t stops = walker ? THING_SOLID : THING_SHOOTABLE;
    for (int32_t i = 0; i < near.count; i++) {
        const Thing *other = near.items[i];
        Fraction reached;
        if ((other->flags & stops) && other != owner &&
            meets(&motion, thing_box(other), &reached)) {
            keep_first(first, (Sweep){OBSTACLE_THING, reached, thing_box(other), .thing = other});
        }
    }
}

/* A corpse slides under the living. */
static ThingList things_in_way(const World *world, const Thing *mover, Vec2 move)
{
    return mover->flags & (THING_SOLID | THING_FLYING) ? bodies_in_way(world, mover, move)
                                                       : (ThingList){0};
}

Sweep body_sweep(const World *world, const Thing *mover, Vec2 move)
{
    const bool walker = !(mover->flags & THING_FLYING);
    Sweep first = body_sweep_walls(&world->grid, mover->position, mover->radius, move, walker);
    sweep_things(world, mover, move, things_in_way(world, mover, move), &first);
    return first;
}

bool body_way_is_clear(const World *world, const Thing *mover, Vec2 move)
{
    return thing_stays_in_the_open(mover, move) && things_in_way(world, mover, move).count == 0;
}

static bool walks_into(const Thing *walker, Vec2 move, const Thing *other)
{
    /* Most that are in the way are where the step would end, which is quickly seen. */
    const Vec2 gap = vec2_sub(other->position, walker->position);
    const Fixed touching = walker->radius + other->radius;
    if (vec2_longer_axis(vec2_sub(gap, move)) < touching && vec2_longer_axis(gap) >= touching) {
        return true;
    }
    const Motion motion = motion_of(walker->position, walker->radius, move, true);
    Fraction reached;
    return meets(&motion, thing_box(other), &reached);
}

static NEVER_INLINE bool walks_into_any(const Thing *walker, Vec2 move, ThingList near)
{
    for (int32_t i = 0; i < near.count; i++) {
        if ((near.items[i]->flags & THING_SOLID) && walks_into(walker, move, near.items[i])) {
            return true;
        }
    }
    return false;
}

bool body_meets_any(const World *world, const Thing *walker, Vec2 move)
{
    const ThingList near = bodies_in_way(world, walker, move);
    return near.count > 0 && walks_into_any(walker, move, near);
}

bool body_clear_of_walls(const Grid *grid, Box box)
{
    const CellRange cells = cells_under(box);
    for (int32_t y = cells.y0; y <= cells.y1; y++) {
        for (int32_t x = cells.x0; x <= cells.x1; x++) {
            Box solids[2];
            const int32_t count = grid_solids(grid, x, y, STOPS_BODIES, true, solids);
            for (int32_t i = 0; i < count; i++) {
                if (box_overlaps(box, solids[i])) {
                    return false;
                }
            }
        }
    }
    return true;
}

const Thing *body_find_solid(const World *world, Box box, const Thing *ignored)
{
    const Thing *lowest = NULL;
    for (ThingQuery near = thing_query_begin(world, box); thing_query_next(&near);) {
        const Thing *other = near.thing;
        if ((other->flags & THING_SOLID) && other != ignored &&
            (lowest == NULL || other->id < lowest->id)) {
            lowest = other;
        }
    }
    return lowest;
}

bool body_fits(const World *world, Box box, const Thing *ignored)
{
    return body_clear_of_walls(&world->grid, box) && body_find_solid(world, box, ignored) == NULL;
}

/* The nearest cell centre within `reach` cells where the square fits. */
static bool find_room_within(const World *world, Vec2 *place, Fixed radius, const Thing *ignored,
                             int32_t reach, bool same_room)
{
    const Vec2 wanted = *place;
    const int32_t cx = fixed_floor(wanted.x);
    const int32_t cy = fixed_floor(wanted.y);
    const CellRange cells =
        grid_clip(&world->grid, (CellRange){cx - reach, cy - reach, cx + reach, cy + reach});
    int64_t nearest = INT64_MAX;
    for (int32_t y = cells.y0; y <= cells.y1; y++) {
        for (int32_t x = cells.x0; x <= cells.x1; x++) {
            const Vec2 centre = cell_centre(x, y);
            const Vec2 gap = vec2_sub(centre, wanted);
            if (vec2_dot(gap, gap) < nearest &&
                body_fits(world, box_around(centre, radius), ignored) &&
                !(same_room && trace_line(&world->grid, wanted, centre, STOPS_BODIES).blocked)) {
                nearest = vec2_dot(gap, gap);
                *place = centre;
            }
        }
    }
    return nearest != INT64_MAX;
}

Vec2 body_find_room(const World *world, Vec2 place, Fixed radius, const Thing *ignored)
{
    enum { NEAR_CELLS = 4 };
    if (!body_fits(world, box_around(place, radius), ignored) &&
        !find_room_within(world, &place, radius, ignored, NEAR_CELLS, true) &&
        !find_room_within(world, &place, radius, ignored, NEAR_CELLS, false)) {
        find_room_within(world, &place, radius, ignored, 2 * LEVEL_SIDE_MAX, false);
    }
    return place;
}
