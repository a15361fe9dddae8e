/* The first thing that a moving body would meet. */
#include "map/height_bounds.h"
#include "things/footing.h"
#include "things/things.h"

typedef struct {
    Body body;
    Vec2 move;
    Box covered; /* by the whole move */
} Motion;

static Motion motion_of(Body body, Vec2 move)
{
    return (Motion){body, move, box_swept(body_box(body), move)};
}

/* A projectile also has to be within `heights` when it is within the shape. */
static inline bool meets(const Motion *motion, Shape obstacle, HeightRange heights,
                         Fraction *reached)
{
    const Body *body = &motion->body;
    if (!box_overlaps(motion->covered, obstacle.box)) {
        return false;
    }
    if (body->gait != GAIT_FLY && shape_overlaps(obstacle, body_box(*body))) {
        *reached = (Fraction){0, 1};
        return vec2_dot(motion->move, vec2_sub(box_centre(obstacle.box), body->position)) > 0;
    }
    Interval part = WHOLE_MOVE;
    const bool met =
        trace_shape(shape_grown(obstacle, body->radius), body->position, motion->move, false,
                    &part) &&
        (body->gait != GAIT_FLY || trace_slab(heights.bottom - body->z - body->height,
                                              heights.top - body->z, body->climb, false, &part));
    *reached = part.enter;
    return met;
}

/* A walker placed partly in a wall may move along it or out of it, but no deeper. Measuring from
 * the centres of the cells would trap it in a corner, where nearly every way leads towards one. */
static bool meets_wall(const Motion *motion, Shape wall, HeightRange heights, Fraction *reached)
{
    const Vec2 from = motion->body.position;
    if (motion->body.gait != GAIT_FLY && shape_overlaps(wall, body_box(motion->body))) {
        /* A point on a cell's east or south edge belongs to the next cell. */
        const Vec2 beyond = {from.x - int_clamp(from.x, wall.box.min.x, wall.box.max.x - 1),
                             from.y - int_clamp(from.y, wall.box.min.y, wall.box.max.y - 1)};
        const bool before_slant = wall.normal.x != 0 && (vec2_is_zero(beyond) ||
                                                         vec2_dot(from, wall.normal) > wall.limit);
        const Vec2 away = before_slant ? wall.normal : beyond;
        if (!vec2_is_zero(away)) {
            *reached = (Fraction){0, 1};
            return vec2_dot(motion->move, away) < 0;
        }
    }
    return meets(motion, wall, heights, reached);
}

/* A slant wins a tie, so that the corners of the cells behind it do not catch. */
static void keep_first(Sweep *first, Sweep met)
{
    if (fraction_less(first->reached, met.reached)) {
        return;
    }
    const bool lower_id =
        met.thing != NULL && first->thing != NULL && met.thing->id < first->thing->id;
    const int32_t slants = (met.slant.x != 0) - (first->slant.x != 0);
    if (fraction_less(met.reached, first->reached) || slants > 0 ||
        (slants == 0 && (met.obstacle < first->obstacle || lower_id))) {
        *first = met;
    }
}

static void offer(const Motion *motion, Shape shape, HeightRange heights, Sweep met, Sweep *first)
{
    if (!meets_wall(motion, shape, heights, &met.reached)) {
        return;
    }
    const Shape grown = shape_grown(shape, motion->body.radius);
    const int64_t approach = -vec2_dot(motion->move, shape.normal);
    const Fraction on_slant = {vec2_dot(motion->body.position, shape.normal) - grown.limit,
                               approach};
    if (approach > 0 && !fraction_less(on_slant, met.reached)) {
        met.slant = shape.normal;
    }
    met.box = shape.box;
    keep_first(first, met);
}

static void sweep_cell(const Grid *grid, const Motion *motion, int32_t x, int32_t y, Sweep *first)
{
    const CellMask blocks = grid_blocks(grid, x, y);
    const Sweep met = {blocks & BLOCK_DOOR ? OBSTACLE_DOOR : OBSTACLE_WALL, .x = x, .y = y};
    for (Half half = HALF_WEST; half < HALF_COUNT && (blocks & BLOCK_CUT); half++) {
        if (grid_half(grid, x, y, half).wall) {
            offer(motion, grid_half_shape(grid, x, y, half), ALL_HEIGHTS, met, first);
        }
    }
    HeightRange heights = ALL_HEIGHTS;
    const int32_t rail = blocks & BLOCK_GRATE ? level_cell(grid->level, x, y)->rail_units : 0;
    if (rail != 0) {
        heights.top = grid->openings[y * grid->width + x].floor + rail * FIXED_UNIT;
    }
    Box solids[2];
    const int32_t count =
        grid_solids(grid, x, y, STOPS_BODIES, motion->body.gait != GAIT_FLY, solids);
    for (int32_t i = 0; i < count; i++) {
        offer(motion, (Shape){solids[i]}, heights, met, first);
    }
}

static bool may_enter(Body body, Footing footing, Opening opening, Fixed lifted)
{
    const Opening own = footing.opening;
    const Fixed headroom = int_min(body.height, own.ceiling - int_max(body.z, own.floor));
    return opening.floor <= int_max(own.floor + STEP_HEIGHT, body.z) &&
           int_max(lifted, opening.floor) + headroom <= int_min(opening.ceiling, own.ceiling) &&
           (body.gait != GAIT_WALK || opening.floor >= footing.lowest - STEP_HEIGHT);
}

/* The highest that steps on the way could bring the feet. */
static Fixed lifted_by(const Grid *grid, const Motion *motion, Footing footing)
{
    Fixed lifted = motion->body.z;
    Fraction reached;
    for (Patch patch = patches_under(grid, motion->covered); patch_next(&patch);) {
        const Opening opening = patch.ground.opening;
        if (!patch.ground.wall && opening.floor > lifted &&
            may_enter(motion->body, footing, opening, motion->body.z) &&
            meets(motion, patch.shape, ALL_HEIGHTS, &reached)) {
            lifted = opening.floor;
        }
    }
    return lifted;
}

/* A step and a lintel that it could pass one by one may be met together, so the steps come first.
 */
static void sweep_ledges(const Grid *grid, const Motion *motion, Sweep *first)
{
    const Body body = motion->body;
    const Footing footing = body_footing(grid, body);
    const Fixed lifted = lifted_by(grid, motion, footing);
    for (Patch patch = patches_under(grid, motion->covered); patch_next(&patch);) {
        const Opening opening = patch.ground.opening;
        const bool stops = shape_overlaps(patch.shape, body_box(body))
                               ? body_is_embedded_in(body, opening)
                               : !may_enter(body, footing, opening, lifted);
        if (stops && !patch.ground.wall) {
            const Sweep met = {OBSTACLE_LEDGE, .x = patch.x, .y = patch.y, .opening = opening};
            offer(motion, patch.shape, ALL_HEIGHTS, met, first);
        }
    }
}

Sweep body_sweep_walls(const Grid *grid, Body body, Vec2 move)
{
    const Motion motion = motion_of(body, move);
    const CellRange cells = cells_under(motion.covered);
    Sweep first = {.obstacle = OBSTACLE_NONE, .reached = {1, 1}};
    if (body.gait == GAIT_FLY
            ? grid_is_unobstructed(grid, cells)
            : grid_is_open_ground(grid, cells) || body_is_on_gentle_ground(grid, body, move)) {
        return first;
    }
    for (int32_t y = cells.y0; y <= cells.y1; y++) {
        for (int32_t x = cells.x0; x <= cells.x1; x++) {
            if (grid_blocks(grid, x, y) != 0) {
                sweep_cell(grid, &motion, x, y, &first);
            }
        }
    }
    if (!grid->flat && body.gait != GAIT_FLY) {
        sweep_ledges(grid, &motion, &first);
    }
    return first;
}

/* Whether a walker is beside the other, not above or below it, with its feet up to `lifted`. */
static inline bool is_level_with(const World *world, const Thing *walker, Fixed lifted,
                                 const Thing *other)
{
    if (walker->z == other->z) {
        return true;
    }
    HeightRange own = thing_blocking_heights(world, walker);
    own.top += lifted - walker->z;
    return heights_gap(own, thing_blocking_heights(world, other)) < 0;
}

static bool is_lifted_level_with(const World *world, const Thing *walker, Gait gait, Vec2 move,
                                 const Thing *other)
{
    const Grid *grid = &world->grid;
    Body body = body_of(world, walker);
    body.gait = gait;
    const Motion motion = motion_of(body, move);
    return !grid->flat && !grid_is_open_ground(grid, cells_under(motion.covered)) &&
           is_level_with(world, walker, lifted_by(grid, &motion, body_footing(grid, body)), other);
}

static bool walks_into(const World *world, const Thing *walker, Gait gait, Vec2 move,
                       const Thing *other, Fraction *reached)
{
    if (!is_level_with(world, walker, walker->z, other)) {
        if (!is_lifted_level_with(world, walker, gait, move, other)) {
            return false;
        }
        if (box_overlaps(thing_box(walker), thing_box(other))) {
            *reached = (Fraction){0, 1}; /* the step would lift it into one above */
            return true;
        }
    }
    const Motion motion = motion_of((Body){walker->position, walker->radius}, move);
    return meets(&motion, (Shape){thing_box(other)}, ALL_HEIGHTS, reached);
}

/* A corpse slides under the living. */
static ThingList things_in_way(const World *world, const Thing *mover, Vec2 move)
{
    return mover->flags & (THING_SOLID | THING_FLYING) ? bodies_in_way(world, mover, move)
                                                       : (ThingList){0};
}

Sweep body_sweep(const World *world, const Thing *mover, Vec2 move)
{
    const Motion motion = motion_of(body_of(world, mover), move);
    const bool flies = motion.body.gait == GAIT_FLY;
    const Thing *owner = flies ? world_thing(world, mover->owner) : NULL;
    const ThingList near = things_in_way(world, mover, move);
    Sweep first = body_sweep_walls(&world->grid, motion.body, move);
    for (int32_t i = 0; i < near.count; i++) {
        const Thing *other = near.items[i];
        Sweep met = {OBSTACLE_THING, .box = thing_box(other), .thing = other};
        if (flies ? (other->flags & THING_SHOOTABLE) && other != owner &&
                        meets(&motion, (Shape){met.box}, thing_heights(world, other), &met.reached)
                  : (other->flags & THING_SOLID) &&
                        walks_into(world, mover, GAIT_SLIDE, move, other, &met.reached)) {
            keep_first(&first, met);
        }
    }
    return first;
}

bool body_way_is_clear(const World *world, const Thing *mover, Vec2 move)
{
    return thing_is_unhindered(world, mover, move) && things_in_way(world, mover, move).count == 0;
}

/* Most that are in the way are on its level, where the step would end, which is quickly seen. */
static bool ends_in(const World *world, const Thing *walker, Vec2 move, const Thing *other)
{
    const Vec2 gap = vec2_sub(other->position, walker->position);
    const Fixed touching = walker->radius + other->radius;
    return vec2_longer_axis(vec2_sub(gap, move)) < touching && vec2_longer_axis(gap) >= touching &&
           is_level_with(world, walker, walker->z, other);
}

static NEVER_INLINE bool walks_into_any(const World *world, const Thing *walker, Gait gait,
                                        Vec2 move, ThingList near)
{
    Fraction reached;
    for (int32_t i = 0; i < near.count; i++) {
        const Thing *other = near.items[i];
        if ((other->flags & THING_SOLID) &&
            (ends_in(world, walker, move, other) ||
             walks_into(world, walker, gait, move, other, &reached))) {
            return true;
        }
    }
    return false;
}

bool body_meets_any(const World *world, const Thing *walker, Gait gait, Vec2 move)
{
    const ThingList near = bodies_in_way(world, walker, move);
    return near.count > 0 && walks_into_any(world, walker, gait, move, near);
}
