/* Moving floors, crushers, timed doors, vents, conveyors and walls that break. */
#include "mind.h"

/* In units and tics. */
enum { SAMPLE = 8, STOPPING_ROOM = 96, CROSSING_PACE = 9, LONG = 100000 };

Opening machines_opening_at(const Grid *grid, Vec2 point, Fixed radius)
{
    const Box box = box_around(point, radius);
    const CellRange cells = cells_under(box);
    Opening opening = {ALL_HEIGHTS.bottom, ALL_HEIGHTS.top};
    for (int32_t y = cells.y0; y <= cells.y1; y++) {
        for (int32_t x = cells.x0; x <= cells.x1; x++) {
            for (Half half = HALF_WEST; half < grid_half_count(grid, x, y); half++) {
                const Ground ground = grid_half(grid, x, y, half);
                if (!shape_overlaps(grid_half_shape(grid, x, y, half), box)) {
                    continue;
                }
                const bool shut = ground.wall && !grid_can_break(grid, ground.source);
                opening = (Opening){int_max(opening.floor, shut ? 0 : ground.opening.floor),
                                    shut ? ALL_HEIGHTS.bottom
                                         : int_min(opening.ceiling, ground.opening.ceiling)};
            }
        }
    }
    return opening;
}

Vec2d machines_drift(const Grid *grid, Vec2d at)
{
    const Vec2 point = vec2d_to_fixed(at);
    if (!grid_conveys(grid, point)) {
        return (Vec2d){0};
    }
    const CellStyle *style = grid_style_at(grid, point);
    return vec2d_scale(vec2d_facing(angle_from_microdegrees(style->push.value)),
                       units_of(conveyor_speed(style)));
}

/* The speed of the next order that a running line has for the ceiling to come below `head`, or 0;
 * and in how long. A line that repeats is taken to begin again. */
static Fixed find_stroke(const World *world, Tag tag, Fixed head, int32_t *tics)
{
    const Level *level = world->level;
    Fixed speed = 0;
    *tics = LONG;
    for (int32_t line = 0; line < level->trigger_count; line++) {
        const Trigger *trigger = &level->triggers[line];
        const TriggerState *state = &world->triggers.lines[line];
        const int32_t next = state->next != NONE ? state->next : 0;
        const int32_t count = trigger->action_count - (trigger->repeats ? 0 : next);
        int32_t delay = state->next != NONE ? state->resumes - world->tic : 0;
        const bool runs =
            state->next != NONE || (state->has_run && state->resumes + 1 >= world->tic);
        for (int32_t i = 0; i < count && runs && delay < *tics; i++) {
            const TriggerAction *action =
                &level->actions[trigger->first_action + (next + i) % trigger->action_count];
            delay += action->verb == VERB_WAIT ? action->number : 0;
            if (action->verb == VERB_CEILING && action->tag == tag && action->crush > 0 &&
                action->number * FIXED_UNIT < head) {
                speed = action->speed;
                *tics = delay;
            }
        }
    }
    return speed;
}

/* Until the group's ceiling would crush a player who stood under it. */
static int32_t tics_to_crush(const Surroundings *around, const CellGroup *group)
{
    const World *world = around->world;
    const Opening now = world->grid.openings[world->grid.group_cells[group->first_cell]];
    const Fixed head = now.floor + thing_actor(world, around->body)->body_height;
    const int32_t mover = group->movers[PLANE_CEILING];
    const TriggerAction still = {.number = now.ceiling / FIXED_UNIT};
    const TriggerAction moving = mover != NONE ? world->level->actions[mover] : still;
    const Fixed goal = moving.number * FIXED_UNIT;
    if (moving.speed > 0 && goal < head) {
        return moving.crush > 0 ? int_max(now.ceiling - head, 0) / moving.speed : LONG;
    }
    int32_t tics = 0;
    const Fixed stroke = find_stroke(world, group->tag, head, &tics);
    const int64_t risen = now.ceiling + (int64_t)moving.speed * tics;
    const Fixed top = risen > goal ? goal : (Fixed)risen;
    return stroke != 0 ? tics + int_max(top - head, 0) / stroke : LONG;
}

void machines_watch_crushers(Surroundings *around)
{
    enum { NEAR = 6 * FIXED_CELL };
    const Grid *grid = &around->world->grid;
    const Box near = box_around(around->body->position, NEAR);
    around->crusher_count = 0;
    for (int32_t i = 0; i < grid->group_count && around->crusher_count < CRUSHERS_MAX; i++) {
        const CellGroup *group = &grid->groups[i];
        const int32_t tics = group->cell_count > 0 && (group->changes & CHANGES_HEIGHT) &&
                                     box_overlaps(near, box_of_cells(group->bounds))
                                 ? tics_to_crush(around, group)
                                 : LONG;
        if (tics < LONG) {
            around->crushers[around->crusher_count++] = (Crusher){group->tag, tics};
        }
    }
}

int32_t machines_tics_to_crush(const Surroundings *around, Vec2d place)
{
    const Grid *grid = &around->world->grid;
    const CellRange cells = cells_under(box_around(vec2d_to_fixed(place), around->body->radius));
    int32_t tics = LONG;
    for (int32_t i = 0; i < around->crusher_count; i++) {
        for (int32_t y = cells.y0; y <= cells.y1; y++) {
            for (int32_t x = cells.x0; x <= cells.x1; x++) {
                if (level_cell(grid->written, x, y)->tag == around->crushers[i].tag) {
                    tics = int_min(tics, around->crushers[i].tics);
                }
            }
        }
    }
    return tics;
}

/* The point so far along the rest of the route, or its end. */
static Vec2d along_route(const Memory *memory, const Surroundings *around, double distance)
{
    Vec2d at = around->at;
    for (int32_t i = memory->waypoint;
         i < memory->route.count && !memory->route.points[i].teleports; i++) {
        const Vec2d next = vec2d_of(memory->route.points[i].position);
        if (vec2d_distance(at, next) >= distance) {
            return vec2d_along(at, vec2d_toward(at, next), distance);
        }
        distance -= vec2d_distance(at, next);
        at = next;
    }
    return at;
}

/* Whether a run that comes under a crusher at `distance` would be caught before it is out again. */
static bool would_be_crushed(const Memory *memory, const Surroundings *around, int32_t distance)
{
    enum { SPARE_TICS = 8, LONGEST = 12 * UNITS_PER_CELL };
    for (; distance < LONGEST; distance += SAMPLE) {
        const int32_t tics = machines_tics_to_crush(around, along_route(memory, around, distance));
        if (tics == LONG) {
            return false;
        }
        if (tics < distance / CROSSING_PACE + SPARE_TICS) {
            return true;
        }
    }
    return false;
}

/* How far it can go before ground that is not there yet, or is not safe; or NONE. */
static int32_t find_halt(Memory *memory, const Surroundings *around)
{
    enum { PATIENCE_TICS = 10 * TICS_PER_SECOND };
    const Puzzle *puzzle = memory->chart.guide.puzzle;
    const bool minds_crushers = machines_tics_to_crush(around, around->at) == LONG &&
                                memory->halted_tics < PATIENCE_TICS && !around->world->setup.god;
    Fixed floor = around->floor;
    bool posed = false;
    for (int32_t distance = 0; distance <= STOPPING_ROOM; distance += SAMPLE) {
        const Vec2d at = along_route(memory, around, distance);
        const PatchId id = puzzle_patch_at(puzzle, vec2d_to_fixed(at));
        if (id == NONE) {
            continue;
        }
        const Patch *patch = &puzzle->patches[id];
        posed |= patch->posed && (puzzle->machinery.busy || !patch->as_now);
        const Waypoint *goal = &memory->route.points[memory->waypoint];
        if (terrain_stride(memory, goal, &floor, patch, vec2d_to_fixed(at)) != STRIDE_FREE) {
            return posed && !terrain_drops_soon(memory, at, floor) ? distance : NONE;
        }
        if (minds_crushers && machines_tics_to_crush(around, at) < LONG) {
            return would_be_crushed(memory, around, distance) ? distance : NONE;
        }
    }
    return NONE;
}

/* The middle of what can be seen of a wall's face, from just before it. */
static bool aim_at_wall(const Surroundings *around, Vec2 point, Vec2 wall, Heading *heading)
{
    const Grid *grid = &around->world->grid;
    const int32_t rail = level_cell(grid->level, wall.x, wall.y)->rail_units;
    const Fixed floor = grid_floor_at(grid, point);
    const Fixed top = rail != 0
                          ? grid_floor_at(grid, cell_centre(wall.x, wall.y)) + rail * FIXED_UNIT
                          : int_max(floor + FIXED_CELL, around->eye);
    HeightRange seen;
    heading->breaks = trace_sight(grid, around->body->position, around->eye, point,
                                  (HeightRange){floor, top}, STOPS_SIGHT, &seen);
    heading->crack = vec2d_of(point);
    heading->crack_z = heading->breaks ? seen.bottom / 2 + seen.top / 2 : 0;
    return heading->breaks;
}

static void mind_walls(Memory *memory, const Surroundings *around, Heading *heading)
{
    enum { AT_THE_SITE = 24, FEELER = 160, BEFORE = FIXED_UNIT / 2, INSET = 8 * FIXED_UNIT };
    const Grid *grid = &around->world->grid;
    const Puzzle *puzzle = memory->chart.guide.puzzle;
    if (memory->goal.kind == GOAL_BREAK &&
        vec2d_gap(vec2d_of(memory->goal.place), around->at) < AT_THE_SITE &&
        travel_is_placed_for(memory, around, memory->goal.site)) {
        const Site *site = &puzzle->sites[memory->goal.site];
        const CellIndex cell = puzzle->interactions[site->interaction].cell;
        if (aim_at_wall(around, site->aim, (Vec2){cell % grid->width, cell / grid->width},
                        heading)) {
            return;
        }
    }
    const double length = smaller(vec2d_distance(around->at, heading->carrot) + 2, FEELER);
    const Sweep sweep = body_sweep_walls(
        grid, body_of(around->world, around->body),
        vec2d_to_fixed(vec2d_scale(vec2d_toward(around->at, heading->carrot), length)));
    for (Half half = HALF_WEST;
         sweep.obstacle == OBSTACLE_WALL && half < grid_half_count(grid, sweep.x, sweep.y);
         half++) {
        const Vec2 wall = grid_half(grid, sweep.x, sweep.y, half).source;
        const Box box = box_of_cell(sweep.x, sweep.y);
        const Vec2 own = around->body->position;
        const Vec2 near = box_nearest(box_grown(box, BEFORE), own);
        const Vec2 inner = box_nearest(box_grown(box, -INSET), own);
        const bool faces_x = int_abs(near.x - own.x) >= int_abs(near.y - own.y);
        if (grid_can_break(grid, wall)) {
            aim_at_wall(around, faces_x ? (Vec2){near.x, inner.y} : (Vec2){inner.x, near.y}, wall,
                        heading);
            heading->crack =
                vec2d_of(wall.x != sweep.x || wall.y != sweep.y ? cell_centre(sweep.x, sweep.y)
                                                                : vec2d_to_fixed(heading->crack));
        }
    }
}

void machines_mind(Memory *memory, const Surroundings *around, Heading *heading)
{
    enum { SHORT_OF_IT = 14, CYCLE_TICS_MAX = 60 * TICS_PER_SECOND };
    const Machinery *machinery = &memory->chart.guide.puzzle->machinery;
    if (around->world->grid.has_breakables) {
        mind_walls(memory, around, heading);
    }
    const int32_t halt = machinery->part_count > 0 ? find_halt(memory, around) : NONE;
    memory->halted_tics = halt != NONE ? memory->halted_tics + 1 : 0;
    if (halt != NONE) {
        heading->carrot = along_route(memory, around, int_max(halt - SHORT_OF_IT, 0));
        heading->is_last = true;
        heading->gap = NULL;
    }
    if (machinery->busy || (halt != NONE && memory->halted_tics < CYCLE_TICS_MAX)) {
        memory->headway_tic = around->world->tic;
    }
}

static TicCommand thrust_toward(const Surroundings *around, Vec2d place)
{
    enum { TOP_SPEED = 16 };
    const double speed = smaller(vec2d_distance(around->at, place) * 0.2, TOP_SPEED);
    const Vec2d thrust =
        vec2d_sub(vec2d_scale(vec2d_toward(around->at, place), speed), around->velocity);
    const double strength = smaller(32 * vec2d_length(thrust), THRUST_RUN);
    const Angle facing = vec2d_bearing((Vec2d){0}, vec2d_scale(thrust, UNITS_PER_CELL));
    return (TicCommand){.turn = strength >= 1 ? angle_difference(facing, around->body->angle) : 0,
                        .forward = (int8_t)strength};
}

/* The same thrust, while it comes round to face another way. */
static TicCommand facing_instead(const Thing *body, TicCommand command, Angle facing)
{
    const int32_t turn = angle_difference(facing, body->angle) / 5;
    const Vec2d thrust = vec2d_scale(vec2d_facing((Angle)command.turn - (Angle)turn),
                                     int_min(command.forward, THRUST_STRAFE_RUN));
    return (TicCommand){turn, (int8_t)lround(thrust.x), (int8_t)lround(thrust.y)};
}

bool machines_ride_vent(Memory *memory, const Surroundings *around, TicCommand *command)
{
    enum { OVER_THE_VENT = 24, ON_THE_MARK = 3, TICS_MAX = 300 };
    const Route *route = &memory->route;
    const Thing *body = around->body;
    if (memory->waypoint + 1 >= route->count ||
        route->points[memory->waypoint + 1].link != LINK_VENT) {
        memory->vent_tics = 0;
        return false;
    }
    const Waypoint *landing = &route->points[memory->waypoint + 1];
    const Vec2d mark = vec2d_of(route->points[memory->waypoint].position);
    if (memory->vent_tics == 0 && vec2d_gap(mark, around->at) < OVER_THE_VENT) {
        memory->vent_tics = TICS_MAX;
        memory->crosses = false;
    }
    if (memory->vent_tics == 0) {
        return false;
    }
    memory->crosses |= vec2d_gap(mark, around->at) < ON_THE_MARK &&
                       vec2d_length(around->velocity) < 1 && body->z >= landing->clearance &&
                       body->previous_z < landing->clearance;
    if (--memory->vent_tics == 0 || (memory->crosses && body->z == around->floor)) {
        memory->vent_tics = memory->plan_due_tic = 0;
        return false;
    }
    *command = thrust_toward(around, memory->crosses ? vec2d_of(landing->position) : mark);
    if (!memory->crosses) {
        *command = facing_instead(body, *command, vec2d_bearing(mark, vec2d_of(landing->position)));
    }
    return true;
}
