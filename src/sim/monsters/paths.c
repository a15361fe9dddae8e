#include "monsters/paths.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"
#include "map/fixtures.h"
#include "monsters/monsters.h"
#include "workspace.h"

enum { UNREACHED = INT32_MAX };

static int32_t clearance_at(const World *world, int32_t x, int32_t y)
{
    const Grid *grid = &world->grid;
    return grid_contains(grid, x, y) ? world->work->paths.clearance[y * grid->width + x] : 0;
}

static bool lets_monsters_pass(const Grid *grid, int32_t x, int32_t y)
{
    const Door *door = grid_door(grid, x, y);
    if (door != NULL) {
        return door->tag != 0 ? door->motion != DOOR_CLOSED : door_is_plain(door);
    }
    if (grid_blocks(grid, x, y) & BLOCK_CUT) {
        return !grid_half(grid, x, y, HALF_WEST).wall && !grid_half(grid, x, y, HALF_EAST).wall;
    }
    return grid_blocks(grid, x, y) == 0 && level_cell(grid->level, x, y)->kind != CELL_TELEPORT;
}

/* Pillars and lamps are taken from the level, where they cannot change between measurings. */
static void block_scenery(const World *world, uint8_t *clearance)
{
    for (int32_t i = 0; i < world->level->thing_count; i++) {
        const Placement *placement = &world->level->things[i];
        if (world->placed_actors[i] == NONE || world->triggers.waiting[i] ||
            !placement_appears(placement, &world->setup)) {
            continue;
        }
        const ActorDef *def = &world->tables->actors[world->placed_actors[i]];
        if ((def->flags & (ACTOR_SOLID | ACTOR_SHOOTABLE)) != ACTOR_SOLID) {
            continue;
        }
        const CellRange cells =
            grid_clip(&world->grid, cells_under(box_around(placement->position, def->radius)));
        for (int32_t y = cells.y0; y <= cells.y1; y++) {
            for (int32_t x = cells.x0; x <= cells.x1; x++) {
                clearance[y * world->grid.width + x] = 0;
            }
        }
    }
}

static void forget(PathField *field)
{
    for (int32_t i = 0; i < field->queued; i++) {
        field->steps[field->queue[i]] = 0;
    }
    field->expanded = field->queued = field->walker.cells_wide = 0;
}

static void measure_clearance(World *world)
{
    const Grid *grid = &world->grid;
    Paths *paths = &world->work->paths;
    for (CellIndex cell = 0; cell < grid->width * grid->height; cell++) {
        paths->clearance[cell] = lets_monsters_pass(grid, cell % grid->width, cell / grid->width);
    }
    block_scenery(world, paths->clearance);
    for (int32_t y = grid->height - 1; y >= 0; y--) {
        for (int32_t x = grid->width - 1; x >= 0; x--) {
            const int32_t beyond =
                int_min(clearance_at(world, x + 1, y + 1),
                        int_min(clearance_at(world, x + 1, y), clearance_at(world, x, y + 1)));
            uint8_t *clearance = &paths->clearance[y * grid->width + x];
            *clearance = (uint8_t)(*clearance == 0 ? 0 : int_min(beyond + 1, UINT8_MAX));
        }
    }
    for (int32_t i = 0; i < PATH_FIELDS; i++) {
        forget(&paths->fields[i]);
    }
    paths->measured = true;
    paths->layout = grid->layout;
}

static void reach(const World *world, PathField *field, int32_t x, int32_t y, int32_t steps)
{
    const CellIndex cell = y * world->grid.width + x;
    if (clearance_at(world, x, y) >= field->walker.cells_wide && field->steps[cell] == 0) {
        field->steps[cell] = steps;
        field->queue[field->queued++] = cell;
    }
}

/* The cells that a walker's square covers in a step. */
static CellRange squares_of(Walker walker, int32_t x, int32_t y, Vec2 step)
{
    return (CellRange){x + int_min(step.x, 0), y + int_min(step.y, 0),
                       x + int_max(step.x, 0) + walker.cells_wide - 1,
                       y + int_max(step.y, 0) + walker.cells_wide - 1};
}

/* The goal is every square that holds the target's cell. If the target stands where none fits, it
 * is the nearest ones that have sight of it. */
static void seed(const World *world, PathField *field)
{
    enum { MARGIN_MAX = 8 };
    const int32_t goal_x = field->goal % world->grid.width;
    const int32_t goal_y = field->goal / world->grid.width;
    const Fixed half = field->walker.cells_wide * FIXED_CELL / 2;
    for (int32_t margin = 0; margin <= MARGIN_MAX && field->queued == 0; margin++) {
        for (int32_t y = goal_y - field->walker.cells_wide + 1 - margin; y <= goal_y + margin;
             y++) {
            for (int32_t x = goal_x - field->walker.cells_wide + 1 - margin; x <= goal_x + margin;
                 x++) {
                const Vec2 centre = {x * FIXED_CELL + half, y * FIXED_CELL + half};
                /* Doors are left out, as they move without changing the layout. */
                if (clearance_at(world, x, y) >= field->walker.cells_wide &&
                    heights_are_smooth(&world->grid, field->walker,
                                       squares_of(field->walker, x, y, (Vec2){0})) &&
                    !trace_line(&world->grid, centre, cell_centre(goal_x, goal_y), BLOCK_WALL)
                         .blocked) {
                    reach(world, field, x, y, 1);
                }
            }
        }
    }
}

static PathField *field_for(World *world, CellIndex goal, Walker walker)
{
    Paths *paths = &world->work->paths;
    if (!paths->measured || paths->layout != world->grid.layout) {
        measure_clearance(world);
    }
    PathField *stalest = &paths->fields[0];
    for (int32_t i = 0; i < PATH_FIELDS; i++) {
        PathField *field = &paths->fields[i];
        if (field->walker.cells_wide == walker.cells_wide &&
            field->walker.headroom == walker.headroom && field->walker.floats == walker.floats &&
            field->goal == goal) {
            return field;
        }
        stalest = field->used_tic < stalest->used_tic ? field : stalest;
    }
    forget(stalest);
    stalest->goal = goal;
    stalest->walker = walker;
    seed(world, stalest);
    return stalest;
}

/* Whether a narrow walker's diagonal step may pass one of the two cells beside it. */
static bool can_pass(const World *world, Walker walker, Vec2 cell, Vec2 step, Vec2 aside)
{
    const Grid *grid = &world->grid;
    const Vec2 side = vec2_add(cell, aside);
    return heights_allow_slant(grid, walker, cell, step, side) ||
           (clearance_at(world, side.x, side.y) > 0 &&
            heights_are_smooth(grid, walker, squares_of(walker, cell.x, cell.y, aside)) &&
            heights_are_smooth(grid, walker,
                               squares_of(walker, side.x, side.y, vec2_sub(step, aside))));
}

/* A diagonal may not cut a corner, unless the map has cut it. */
static bool can_step(const World *world, Walker walker, int32_t x, int32_t y, Vec2 step)
{
    const int32_t wide = walker.cells_wide;
    const bool diagonal = step.x != 0 && step.y != 0;
    if (clearance_at(world, x + step.x, y + step.y) < wide) {
        return false;
    }
    if (diagonal && wide == 1 && !world->grid.flat) {
        return can_pass(world, walker, (Vec2){x, y}, step, (Vec2){step.x, 0}) &&
               can_pass(world, walker, (Vec2){x, y}, step, (Vec2){0, step.y});
    }
    return (!diagonal || (clearance_at(world, x + step.x, y) >= wide &&
                          clearance_at(world, x, y + step.y) >= wide)) &&
           heights_are_smooth(&world->grid, walker, squares_of(walker, x, y, step));
}

static int32_t steps_from(const World *world, PathField *field, int32_t x, int32_t y)
{
    if (clearance_at(world, x, y) < field->walker.cells_wide) {
        return UNREACHED;
    }
    const int32_t width = world->grid.width;
    const int32_t *wanted = &field->steps[y * width + x];
    while (*wanted == 0 && field->expanded < field->queued) {
        const CellIndex cell = field->queue[field->expanded++];
        for (int32_t direction = 0; direction < DIRECTION_COUNT; direction++) {
            const Vec2 step = direction_step(direction);
            if (can_step(world, field->walker, cell % width, cell / width, step)) {
                reach(world, field, cell % width + step.x, cell / width + step.y,
                      field->steps[cell] + 1);
            }
        }
    }
    return *wanted == 0 ? UNREACHED : *wanted;
}

static Sweep try_step(const World *world, const Thing *self, Vec2 step)
{
    const Vec2 move = vec2_scale(step, thing_actor(world, self)->speed, 1);
    return body_sweep_walls(&world->grid, monster_body(world, self), move);
}

/* Off the middle of its square, a body may not manage a diagonal that the square could. A floater
 * rises over a ledge, and a slant is followed. */
static bool is_free_diagonal(const World *world, const Thing *self, Walker walker, Vec2 step)
{
    const Sweep sweep = try_step(world, self, step);
    return sweep.obstacle == OBSTACLE_NONE || sweep.slant.x != 0 ||
           (sweep.obstacle == OBSTACLE_LEDGE && walker.floats);
}

/* A step that meets a slant is turned along it or, if it meets it square on, toward `goal`. */
static int32_t follow_slant(const World *world, const Thing *self, int32_t direction, Vec2 goal)
{
    const Vec2 step = direction_step(direction);
    const Vec2 none = {0};
    const Vec2 slant = world->grid.flat ? none : try_step(world, self, step).slant;
    if (slant.x == 0) {
        return direction;
    }
    const Vec2 tangent = {slant.y, -slant.x};
    const int64_t along = vec2_dot(step, tangent);
    const bool forward =
        (along != 0 ? along : vec2_dot(vec2_sub(goal, self->position), tangent)) > 0;
    return (int32_t)(angle_of(vec2_scale(tangent, forward ? 1 : -1, 1)) / ANGLE_45);
}

static Walker walker_of(const World *world, const Thing *self)
{
    Walker walker = {body_cells_wide(self->radius)};
    if (!world->grid.flat) {
        const Body body = monster_body(world, self);
        const Opening own = body_opening(&world->grid, body);
        walker.headroom = int_min(body.height, own.ceiling - own.floor);
        walker.floats = body.gait != GAIT_WALK;
    }
    return walker;
}

int32_t paths_direction(World *world, const Thing *self, const Thing *target)
{
    const Walker walker = walker_of(world, self);
    PathField *field = field_for(world, world_cell_of(world, target->position), walker);
    field->used_tic = world->tic;
    const Fixed to_corner = (walker.cells_wide - 1) * FIXED_CELL / 2;
    /* In a cut cell, it counts as being in the cell that its half copies. */
    const Vec2 cell =
        level_source_at(world->grid.level, vec2_sub(self->position, (Vec2){to_corner, to_corner}));
    const int32_t x = cell.x;
    const int32_t y = cell.y;
    const int32_t here = steps_from(world, field, x, y);
    const Angle bearing = angle_of(vec2_sub(target->position, self->position));

    int32_t best = DIRECTION_NONE;
    int32_t best_steps = UNREACHED;
    int32_t best_turn = 0;
    for (int32_t direction = 0; direction < DIRECTION_COUNT && here != 1; direction++) {
        const Vec2 step = direction_step(direction);
        if (!can_step(world, walker, x, y, step) ||
            (direction % 2 != 0 && !is_free_diagonal(world, self, walker, step))) {
            continue;
        }
        const int32_t steps = steps_from(world, field, x + step.x, y + step.y);
        const int32_t turn = int_abs(angle_difference((Angle)direction * ANGLE_45, bearing) / 2);
        if (steps < best_steps || (steps == best_steps && turn < best_turn)) {
            best = direction;
            best_steps = steps;
            best_turn = turn;
        }
    }
    const Vec2 next = vec2_add(cell, direction_step(best));
    return follow_slant(world, self, best, cell_centre(next.x, next.y));
}

void paths_init(Paths *paths, const Grid *grid)
{
    const size_t cell_count = grid_cell_count(grid);
    paths->clearance = memory_alloc(cell_count, 1);
    for (int32_t i = 0; i < PATH_FIELDS; i++) {
        paths->fields[i].steps = memory_alloc(cell_count, sizeof(int32_t));
        paths->fields[i].queue = memory_alloc(cell_count, sizeof(CellIndex));
    }
}

void paths_free(Paths *paths)
{
    free(paths->clearance);
    for (int32_t i = 0; i < PATH_FIELDS; i++) {
        free(paths->fields[i].steps);
        free(paths->fields[i].queue);
    }
}
