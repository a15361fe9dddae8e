/* Follows the route, and opens what lies across it. */
#include "cinderhold/sim/body.h"
#include "mind.h"

/* In units. */
enum { LOOK_AHEAD = 384, SAMPLE_STEP = 10, REPLAN_TICS = 6 };

static const CellStyle *style_at(const World *world, Vec2 position)
{
    return level_cell(world->level, fixed_floor(position.x), fixed_floor(position.y));
}

static bool is_harmful(const World *world, Vec2 position)
{
    return style_at(world, position)->damage > 0 || style_at(world, position)->ends_level;
}

static bool is_clear(const Chart *chart, const Surroundings *around, Vec2 end)
{
    const Puzzle *puzzle = chart->guide.puzzle;
    const Vec2 start = around->body->position;
    const Vec2 line = vec2_sub(end, start);
    const int32_t samples = (int32_t)(spot_length(spot_of(line)) / SAMPLE_STEP) + 1;
    const bool may_wade = is_harmful(around->world, start) || is_harmful(around->world, end);
    for (int32_t i = 1; i < samples; i++) {
        const Vec2 point = vec2_add(start, vec2_scale(line, i, samples));
        const PatchId patch = puzzle_patch_at(puzzle, point);
        if (patch == NONE || !progress_meets(&chart->progress, puzzle->patches[patch].terms) ||
            (!may_wade && is_harmful(around->world, point))) {
            return false;
        }
        const CellIndex pad = puzzle_zone_of(puzzle, patch)->pad;
        if (pad != NONE && pad != puzzle_cell_at(puzzle, start) &&
            pad != puzzle_cell_at(puzzle, end)) {
            return false;
        }
    }
    return true;
}

/* A way over harmful floor is not stretched by cutting a corner through more of it. */
static bool may_skip_to(const Memory *memory, const Surroundings *around, int32_t index)
{
    const Waypoint *point = &memory->route.points[index];
    const bool wet = is_harmful(around->world, around->body->position) ||
                     is_harmful(around->world, point->position);
    return !point->jump &&
           spot_distance(spot_of(point->position), around->at) < (wet ? 110 : LOOK_AHEAD) &&
           is_clear(&memory->chart, around, point->position);
}

static bool is_gap_ahead(const Waypoint *point, const Thing *body)
{
    return vec2_dot(vec2_sub(point->position, body->position), point->squeeze) > 0;
}

Heading travel_heading(Bot *bot, const Surroundings *around)
{
    enum { POINTS_TRIED = 3, TOUCHING = 6, AT_GAP = 12 };
    Memory *memory = &bot->memory;
    const Route *route = &memory->route;
    if (route->count == 0) {
        return (Heading){.pad = NONE};
    }
    bool on_course = false;
    for (int32_t i = memory->waypoint + 1;
         i < route->count && i <= memory->waypoint + POINTS_TRIED && !route->points[i].jump &&
         !is_gap_ahead(&route->points[i - 1], around->body);
         i++) {
        const bool passed = i == memory->waypoint + 1 &&
                            spot_gap(spot_of(route->points[i - 1].position), around->at) < TOUCHING;
        if (passed || may_skip_to(memory, around, i)) {
            memory->waypoint = i;
            on_course = true;
        }
    }
    for (int32_t back = 0; back <= POINTS_TRIED && back <= memory->waypoint && !on_course; back++) {
        on_course =
            is_clear(&memory->chart, around, route->points[memory->waypoint - back].position);
        memory->waypoint -= on_course ? back : 0;
    }
    if (!on_course && memory->goal.kind != GOAL_HIDE) {
        memory->plan_due_tic = int_min(memory->plan_due_tic, memory->planned_tic + REPLAN_TICS);
    }
    const Vec2 carrot = route->points[memory->waypoint].position;
    Heading heading = {true, spot_of(carrot), memory->waypoint == route->count - 1,
                       is_harmful(around->world, carrot), NONE};
    const Waypoint *next = &route->points[memory->waypoint];
    const double aside =
        fabs(units_of((Fixed)vec2_cross(vec2_sub(carrot, around->body->position), next->squeeze)));
    if (is_gap_ahead(next, around->body) && aside < AT_GAP &&
        spot_gap(heading.carrot, around->at) <= UNITS_PER_CELL) {
        heading.gap = next;
    }
    for (int32_t i = memory->waypoint + 1; i < route->count && i <= memory->waypoint + POINTS_TRIED;
         i++) {
        if (route->points[i].jump && heading.pad == NONE) {
            heading.pad = puzzle_cell_at(memory->chart.guide.puzzle, route->points[i - 1].position);
        }
    }
    return heading;
}

static Face face_pushed(Vec2 from, Vec2 centre)
{
    const Vec2 gap = vec2_sub(centre, from);
    if (int_abs(gap.x) >= int_abs(gap.y)) {
        return gap.x > 0 ? FACE_EAST : FACE_WEST;
    }
    return gap.y > 0 ? FACE_SOUTH : FACE_NORTH;
}

static bool wants_lever(const Memory *memory, const Surroundings *around, Spot *aim, bool *in_reach)
{
    enum { NEAR = 48, CLOSE = 12 };
    const Puzzle *puzzle = memory->chart.guide.puzzle;
    const Site *site = &puzzle->sites[memory->goal.site];
    const Lever *lever = &puzzle->levers[site->lever];
    const double gap = spot_gap(around->at, spot_of(site->stand));
    const Vec2 from = around->body->position;
    /* Square on to the face, if it stands in front of it. */
    const Box cell =
        box_around(puzzle_cell_centre(puzzle, lever->cell), FIXED_CELL / 2 - FIXED_UNIT);
    const Vec2 nearest = box_nearest(cell, from);
    *aim = spot_of(nearest.x == from.x || nearest.y == from.y ? nearest : site->aim);
    const Vec2 end = vec2_add(from, angle_vector(spot_bearing(around->at, *aim), USE_RANGE));
    const Trace trace = trace_line(&around->world->grid, from, end, STOPS_BODIES);
    *in_reach = trace.blocked && trace.y * puzzle->width + trace.x == lever->cell &&
                (lever->kind != LEVER_PUSH ||
                 (gap < CLOSE && spot_length(around->velocity) < 2 &&
                  face_pushed(from, puzzle_cell_centre(puzzle, lever->cell)) == lever->toward));
    return gap < NEAR;
}

bool travel_wants_use(const Bot *bot, const Surroundings *around, const Heading *heading, Spot *aim,
                      bool *in_reach)
{
    enum { FEELER = 72, INSET = 6 * FIXED_UNIT, REACH = 60 };
    const Grid *grid = &around->world->grid;
    if (!heading->exists) {
        return false;
    }
    const double length = smaller(spot_distance(around->at, heading->carrot) + 4, FEELER);
    const Vec2 move = spot_to_fixed(spot_scale(spot_toward(around->at, heading->carrot), length));
    /* Half its width, so that a jamb that it will slide past does not hide the door. */
    Sweep sweep = body_sweep_walls(grid, around->body->position, around->body->radius, move, true);
    if (sweep.obstacle == OBSTACLE_WALL) {
        sweep =
            body_sweep_walls(grid, around->body->position, around->body->radius / 2, move, true);
    }
    const Door *door = sweep.obstacle == OBSTACLE_DOOR ? grid_door(grid, sweep.x, sweep.y) : NULL;
    if (door != NULL && (door->motion == DOOR_CLOSED || door->motion == DOOR_CLOSING) &&
        door->tag == 0 && player_has_key(around->player, door->key)) {
        *aim = spot_of(
            box_nearest(box_grown(box_of_cell(sweep.x, sweep.y), -INSET), around->body->position));
        *in_reach = spot_distance(*aim, around->at) < REACH;
        return true;
    }
    return bot->memory.goal.kind == GOAL_WORK && wants_lever(&bot->memory, around, aim, in_reach);
}
