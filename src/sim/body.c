#include "cinderhold/sim/body.h"

#include "filing.h"

typedef struct {
    Vec2 from, move;
    Fixed radius;
    bool walker;
    Box covered; /* by the whole move */
} Motion;

static Motion motion_of(Vec2 from, Fixed radius, Vec2 move, bool walker)
{
    Box covered = box_around(from, radius);
    covered.min = vec2_add(covered.min, (Vec2){int_min(move.x, 0), int_min(move.y, 0)});
    covered.max = vec2_add(covered.max, (Vec2){int_max(move.x, 0), int_max(move.y, 0)});
    return (Motion){from, move, radius, walker, covered};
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

static void sweep_things(const World *world, const Thing *mover, Vec2 move, Sweep *first)
{
    const bool walker = !(mover->flags & THING_FLYING);
    const Motion motion = motion_of(mover->position, mover->radius, move, walker);
    const Thing *owner = walker ? NULL : world_thing(world, mover->owner);
    const uint32_t stops = walker ? THING_SOLID : THING_SHOOTABLE;
    /* A mover with no id is only being tried out, and is in no slot. */
    const SlotList near = things_near(world, motion.covered, mover->id != 0 ? mover : NULL);
    for (size_t i = 0; i < near.count; i++) {
        const Thing *other = &world->things.slots[near.slots[i]];
        Fraction reached;
        if ((other->flags & stops) && other != owner &&
            meets(&motion, thing_box(other), &reached)) {
            keep_first(first, (Sweep){OBSTACLE_THING, reached, thing_box(other), .thing = other});
        }
    }
}

Sweep body_sweep(const World *world, const Thing *mover, Vec2 move)
{
    const bool walker = !(mover->flags & THING_FLYING);
    Sweep first = body_sweep_walls(&world->grid, mover->position, mover->radius, move, walker);
    /* A corpse slides under the living. */
    if (mover->flags & (THING_SOLID | THING_FLYING)) {
        sweep_things(world, mover, move, &first);
    }
    return first;
}

bool body_meets_any(const World *world, const Thing *walker, Vec2 move, const uint16_t *slots,
                    size_t count)
{
    const Motion motion = motion_of(walker->position, walker->radius, move, true);
    for (size_t i = 0; i < count; i++) {
        const Thing *other = &world->things.slots[slots[i]];
        Fraction reached;
        if ((other->flags & THING_SOLID) && meets(&motion, thing_box(other), &reached)) {
            return true;
        }
    }
    return false;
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
    const CellRange cells = filing_cells_to_search(&world->grid, box);
    for (int32_t y = cells.y0; y <= cells.y1; y++) {
        for (int32_t x = cells.x0; x <= cells.x1; x++) {
            FOR_EACH_THING (link, world, y * world->grid.width + x) {
                const Thing *other = world_linked(world, link);
                if ((other->flags & THING_SOLID) && other != ignored &&
                    box_overlaps(box, thing_box(other)) &&
                    (lowest == NULL || other->id < lowest->id)) {
                    lowest = other;
                }
            }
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
