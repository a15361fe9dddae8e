/* Steps, drops, lifts and running falls along the route. */
#include "mind.h"

/* In units. */
enum { NEAR_A_DROP = 32, NEAR_A_LIFT = 40 };

static bool is_planned_drop(const Memory *memory, const Waypoint *goal, const Patch *below,
                            Vec2 point)
{
    const Puzzle *puzzle = memory->chart.guide.puzzle;
    return goal != NULL && (goal->link == LINK_DROP || goal->link == LINK_LIFT) &&
           vec2_longer_axis(vec2_sub(goal->position, point)) < NEAR_A_DROP * FIXED_UNIT &&
           puzzle->patches[puzzle_patch_near(puzzle, goal->position)].zone == below->zone;
}

Stride terrain_stride(const Memory *memory, const Waypoint *goal, Fixed *floor, const Patch *patch,
                      Vec2 point)
{
    const Puzzle *puzzle = memory->chart.guide.puzzle;
    const Grid *grid = &memory->world->grid;
    const Opening now = patch->posed
                            ? machines_opening_at(grid, point, puzzle->radius)
                            : (Opening){patch_floor_now(patch, grid), patch->surface.ceiling};
    const Fixed next = now.floor;
    const Fixed rise = next - *floor;
    if (rise > STEP_HEIGHT ||
        (patch->surface.lift != NONE && now.ceiling - next < puzzle->tallness) ||
        (patch->posed && now.ceiling - int_max(next, *floor) < puzzle->tallness)) {
        return STRIDE_BLOCKED;
    }
    *floor = next;
    if (chart_forbids(&memory->chart, patch)) {
        return STRIDE_FALLS_FOR_GOOD;
    }
    if (rise >= -STEP_HEIGHT || is_planned_drop(memory, goal, patch, point)) {
        return STRIDE_FREE;
    }
    if (!memory->chart.open_zones[patch->zone]) {
        return STRIDE_FALLS_FOR_GOOD;
    }
    return patch->surface.lift != NONE && patch->surface.floor - next >= -rise - STEP_HEIGHT
               ? STRIDE_FREE
               : STRIDE_FALLS;
}

bool terrain_drops_soon(const Memory *memory, Vec2d at, Fixed floor)
{
    enum { POINTS_TRIED = 4 };
    const Puzzle *puzzle = memory->chart.guide.puzzle;
    const Route *route = &memory->route;
    for (int32_t i = memory->waypoint; i < route->count && i < memory->waypoint + POINTS_TRIED;
         i++) {
        const Waypoint *point = &route->points[i];
        const PatchId foot = puzzle_patch_at(puzzle, point->position);
        if (point->link == LINK_DROP && foot != NONE &&
            vec2d_gap(vec2d_of(point->position), at) < NEAR_A_DROP &&
            int_abs(floor - puzzle->patches[foot].surface.floor) <= STEP_HEIGHT) {
            return true;
        }
    }
    return false;
}

/* The lift that keeps it from the point, or null. */
static const Lift *lift_before(const Memory *memory, const Surroundings *around, Vec2 point)
{
    const Puzzle *puzzle = memory->chart.guide.puzzle;
    const Vec2 line = vec2_sub(point, around->body->position);
    const int32_t samples = vec2_longer_axis(line) / (4 * FIXED_UNIT) + 1;
    Fixed floor = around->floor;
    int32_t lift = NONE;
    for (int32_t i = 0; i <= samples; i++) {
        const Vec2 at = vec2_add(around->body->position, vec2_scale(line, i, samples));
        const PatchId id = puzzle_patch_at(puzzle, at);
        const Patch *patch = id != NONE ? &puzzle->patches[id] : NULL;
        lift = patch != NULL && patch->surface.lift != NONE &&
                       patch->surface.lift < around->world->grid.lift_count
                   ? patch->surface.lift
                   : lift;
        if (patch != NULL && terrain_stride(memory, NULL, &floor, patch, at) == STRIDE_BLOCKED) {
            return lift != NONE ? &around->world->grid.lifts[lift] : NULL;
        }
    }
    return NULL;
}

/* The nearest point of the lift that is well inside it. With `above`, of a part over its feet. */
static bool find_on_lift(const Surroundings *around, const Lift *lift, bool above, Vec2d *found)
{
    enum { SPACING = 16 * FIXED_UNIT, INSET = 5 * FIXED_UNIT, REACH = 3 };
    const Grid *grid = &around->world->grid;
    const Vec2 own = around->body->position;
    double nearest = INFINITY;
    for (int32_t i = 0; i < 4 * REACH * REACH; i++) {
        const Vec2 point = {(own.x / SPACING + i % (2 * REACH) - REACH + 1) * SPACING - INSET,
                            (own.y / SPACING + i / (2 * REACH) - REACH + 1) * SPACING + 2 * INSET};
        const Ground ground = grid_ground_at(grid, point);
        if (grid_lift(grid, ground.source.x, ground.source.y) == lift &&
            (ground.opening.floor > around->body->z) == above &&
            vec2d_distance(vec2d_of(point), around->at) < nearest) {
            *found = vec2d_of(point);
            nearest = vec2d_distance(*found, around->at);
        }
    }
    return nearest < INFINITY;
}

void terrain_mind_lifts(Memory *memory, const Surroundings *around, Heading *heading)
{
    enum { LONG_RIDE = 256 * FIXED_UNIT };
    const Grid *grid = &around->world->grid;
    const double length = smaller(vec2d_distance(around->at, heading->carrot), NEAR_A_LIFT);
    const Vec2 ahead = length < NEAR_A_LIFT
                           ? memory->route.points[memory->waypoint].position
                           : vec2d_to_fixed(vec2d_along(
                                 around->at, vec2d_toward(around->at, heading->carrot), length));
    const Lift *lift = grid->lift_count > 0 ? lift_before(memory, around, ahead) : NULL;
    if (lift == NULL) {
        return;
    }
    const PatchId own = puzzle_patch_at(memory->chart.guide.puzzle, around->body->position);
    const bool rides =
        own != NONE && memory->chart.guide.puzzle->patches[own].surface.lift == lift - grid->lifts;
    heading->gap = NULL;
    heading->waits = lift->motion == LIFT_LOWERING && !rides;
    if (lift->motion == LIFT_RESTING ||
        (lift->motion == LIFT_RISING && !rides && lift->bottom <= around->floor + STEP_HEIGHT)) {
        heading->call = heading->carrot;
        heading->calls = find_on_lift(around, lift, true, &heading->call) ||
                         grid_lift(grid, around->player->cell % grid->width,
                                   around->player->cell / grid->width) == lift;
        if (!heading->calls) {
            find_on_lift(around, lift, false, &heading->carrot);
        }
    } else if (lift->travel > LONG_RIDE && lift->motion != LIFT_WAITING) {
        memory->headway_tic = around->world->tic;
    }
}

bool terrain_jump(Memory *memory, const Surroundings *around, TicCommand *command)
{
    enum { ON_THE_MARK = 3, SHORT_OF_LANDING = 16, TICS_MAX = 100 };
    const Route *route = &memory->route;
    if (memory->jump_tics == 0 && memory->waypoint + 1 < route->count &&
        route->points[memory->waypoint + 1].link == LINK_JUMP &&
        vec2d_gap(vec2d_of(route->points[memory->waypoint].position), around->at) < ON_THE_MARK &&
        vec2d_length(around->velocity) < 1) {
        memory->jump_tics = TICS_MAX;
    }
    if (memory->jump_tics == 0) {
        return false;
    }
    const Vec2d mark = vec2d_of(route->points[memory->waypoint].position);
    const Vec2d landing = vec2d_of(route->points[memory->waypoint + 1].position);
    if (--memory->jump_tics == 0 ||
        vec2d_dot(vec2d_sub(landing, around->at), vec2d_toward(mark, landing)) < SHORT_OF_LANDING) {
        memory->jump_tics = memory->plan_due_tic = 0;
        return false;
    }
    *command =
        (TicCommand){.turn = angle_difference(vec2d_bearing(mark, landing), around->body->angle),
                     .forward = THRUST_RUN};
    return true;
}
