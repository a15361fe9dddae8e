/* Follows the route, and opens what lies across it. */
#include "cinderhold/sim/body.h"
#include "mind.h"

/* In units. */
enum { LOOK_AHEAD = 384, SAMPLE_STEP = 10, REPLAN_TICS = 6 };

static bool is_harmful(const World *world, Vec2 position)
{
    return grid_style_at(&world->grid, position)->damage > 0 ||
           grid_style_at(&world->grid, position)->ends_level;
}

/* Whether a little to either side of the point there is a drop. */
static bool is_on_a_brink(const Memory *memory, Fixed floor, Vec2 point, Vec2 line)
{
    enum { MARGIN = 8 * FIXED_UNIT };
    const Puzzle *puzzle = memory->chart.guide.puzzle;
    for (int32_t side = -1; side <= 1; side += 2) {
        const Vec2 aside = vec2_add(point, angle_vector(angle_of(line) + ANGLE_90, side * MARGIN));
        const PatchId patch = puzzle_patch_at(puzzle, aside);
        Fixed beside = floor;
        if (patch != NONE &&
            terrain_stride(memory, NULL, &beside, &puzzle->patches[patch], aside) >= STRIDE_FALLS) {
            return true;
        }
    }
    return false;
}

/* What a shortcut must keep off, though the route may lead there. */
static bool is_off_route(const Memory *memory, const Surroundings *around, const Patch *patch)
{
    const Puzzle *puzzle = memory->chart.guide.puzzle;
    const PatchId own = patch->terms != 0 ? puzzle_patch_at(puzzle, around->body->position) : NONE;
    FOR_EACH_TERM (term, puzzle, patch->terms) {
        if (term->kind == TERM_GIVES && puzzle->effects[term->subject].stirs &&
            (own == NONE || puzzle->zones[puzzle->patches[own].zone].plate != term->subject)) {
            return true;
        }
    }
    return patch->breaks || patch->launch != 0 || patch->swept != 0;
}

/* A shortcut has to be open now, and keep away from edges. Otherwise it may wait for a lift. */
static bool is_clear(const Memory *memory, const Surroundings *around, const Waypoint *goal,
                     bool shortcut)
{
    const Vec2 end = goal->position;
    bool by_machine = false;
    const Chart *chart = &memory->chart;
    const Puzzle *puzzle = chart->guide.puzzle;
    const Vec2 start = around->body->position;
    const Vec2 line = vec2_sub(end, start);
    const int32_t samples = (int32_t)(vec2d_length(vec2d_of(line)) / SAMPLE_STEP) + 1;
    const bool may_wade = is_harmful(around->world, start) || is_harmful(around->world, end);
    const bool flat = !puzzle->approximate;
    const PatchId own = puzzle_patch_at(puzzle, start);
    bool by_lift = own != NONE && puzzle->patches[own].surface.lift != NONE;
    const bool holds_it_open =
        own != NONE && puzzle->patches[own].posed && !puzzle->patches[own].at_rest;
    Fixed floor = around->floor;
    for (int32_t i = 1; i < samples + !flat; i++) {
        const Vec2 point = vec2_add(start, vec2_scale(line, i, samples));
        const PatchId patch = puzzle_patch_at(puzzle, point);
        if (patch == NONE || (!may_wade && is_harmful(around->world, point))) {
            return false;
        }
        const Patch *ground = &puzzle->patches[patch];
        if ((!(ground->posed && (memory->goal.kind == GOAL_DASH || holds_it_open)) &&
             !progress_meets(&chart->progress, ground->terms)) ||
            (shortcut && is_off_route(memory, around, ground))) {
            return false;
        }
        by_machine |= ground->posed && (puzzle->machinery.busy || !ground->as_now);
        const Stride stride =
            flat ? STRIDE_FREE : terrain_stride(memory, goal, &floor, ground, point);
        by_lift |= ground->surface.lift != NONE;
        if (stride != STRIDE_FREE || (shortcut && ground->by_a_drop && i < samples &&
                                      is_on_a_brink(memory, floor, point, line))) {
            return ((stride == STRIDE_BLOCKED && by_lift) || by_machine) && !shortcut;
        }
        const CellIndex pad = puzzle_zone_of(puzzle, patch)->pad;
        if (pad != NONE && pad != puzzle_cell_at(puzzle, start) &&
            pad != puzzle_cell_at(puzzle, end)) {
            return false;
        }
    }
    return true;
}

/* In a gap with no room to spare, a line may cut a corner between two samples. */
static bool sets_out_clear(const Puzzle *puzzle, Vec2 start, Vec2 end)
{
    const PatchId own = puzzle_patch_at(puzzle, start);
    return own == NONE || octagon_width(puzzle->patches[own].shape) > 0 ||
           puzzle_patch_at(puzzle, vec2_add(start, angle_vector(angle_of(vec2_sub(end, start)),
                                                                FIXED_UNIT))) != NONE;
}

/* A way over harmful floor is not stretched by cutting a corner through more of it. */
static bool may_skip_to(const Memory *memory, const Surroundings *around, int32_t index)
{
    const Waypoint *point = &memory->route.points[index];
    const bool wet = is_harmful(around->world, around->body->position) ||
                     is_harmful(around->world, point->position);
    return !point->teleports && around->world->tic >= memory->careful_until &&
           vec2d_distance(vec2d_of(point->position), around->at) < (wet ? 110 : LOOK_AHEAD) &&
           sets_out_clear(memory->chart.guide.puzzle, around->body->position, point->position) &&
           is_clear(memory, around, point, true);
}

static bool is_on_a_machine(const Memory *memory, Vec2 point)
{
    const Puzzle *puzzle = memory->chart.guide.puzzle;
    const PatchId id = puzzle_patch_at(puzzle, point);
    const Patch *patch = id != NONE ? &puzzle->patches[id] : NULL;
    bool stirs = false;
    FOR_EACH_TERM (term, puzzle, patch != NULL ? patch->terms : 0) {
        stirs |= term->kind == TERM_GIVES && puzzle->effects[term->subject].stirs;
    }
    return stirs || (patch != NULL && (patch->breaks || patch->launch != 0 || patch->swept != 0));
}

static bool is_gap_ahead(const Waypoint *point, const Thing *body)
{
    return vec2_dot(vec2_sub(point->position, body->position), point->squeeze) > 0;
}

/* To take the teleporter that it stands on, it has to step off it first. */
static bool returns_to_pad(const Puzzle *puzzle, const Surroundings *around, const Waypoint *step)
{
    const CellIndex own = puzzle_cell_at(puzzle, around->body->position);
    return grid_style_at(&around->world->grid, around->body->position)->kind == CELL_TELEPORT &&
           puzzle_cell_at(puzzle, step[0].position) != own &&
           puzzle_cell_at(puzzle, step[1].position) == own;
}

/* A gap may lie along the very edge of a teleporter. Then it gets into line before it goes on. */
static void mind_pad_by_gap(const Surroundings *around, const Waypoint *gap, Heading *heading)
{
    enum { BEFORE = 20 * FIXED_UNIT, BEYOND = 4 * FIXED_UNIT };
    const Vec2 across = {-gap->squeeze.y, gap->squeeze.x};
    const Fixed aside = (Fixed)vec2_dot(vec2_sub(around->body->position, gap->position), across);
    const Vec2 edge = vec2_add(gap->position, vec2_scale(across, int_sign(aside), 1));
    if (grid_style_at(&around->world->grid, edge)->kind == CELL_TELEPORT &&
        grid_style_at(&around->world->grid, gap->position)->kind != CELL_TELEPORT) {
        heading->gap = NULL;
        heading->is_last = true;
        heading->carrot = vec2d_of(
            vec2_sub(gap->position, vec2_add(vec2_scale(gap->squeeze, BEFORE, 1),
                                             vec2_scale(across, int_sign(aside) * BEYOND, 1))));
    }
}

Heading travel_heading(Bot *bot, const Surroundings *around)
{
    enum { POINTS_TRIED = 3, TOUCHING = 6, AT_GAP = 12, LONG_WAY = 16 };
    Memory *memory = &bot->memory;
    const Route *route = &memory->route;
    /* It might stand in the wall's way, or take a step that the wall will make a bad one. */
    if (route->count == 0 || (memory->goal.kind != GOAL_HIDE && chart_is_unsettled(memory))) {
        return (Heading){.pad = NONE};
    }
    bool on_course = false;
    for (int32_t i = memory->waypoint + 1;
         i < route->count && i <= memory->waypoint + POINTS_TRIED && !route->points[i].teleports &&
         route->points[i].link < LINK_JUMP && !is_gap_ahead(&route->points[i - 1], around->body) &&
         (i == memory->waypoint + 1 || route->points[i - 1].link != LINK_DROP) &&
         !returns_to_pad(memory->chart.guide.puzzle, around, &route->points[i - 1]);
         i++) {
        const bool passed =
            i == memory->waypoint + 1 &&
            vec2d_gap(vec2d_of(route->points[i - 1].position), around->at) < TOUCHING &&
            (!memory->chart.guide.puzzle->approximate ||
             is_clear(memory, around, &route->points[i - 1], true) ||
             is_on_a_machine(memory, route->points[i - 1].position));
        if (passed || may_skip_to(memory, around, i)) {
            memory->waypoint = i;
            on_course = true;
        }
    }
    for (int32_t back = 0; back <= POINTS_TRIED && back <= memory->waypoint && !on_course; back++) {
        on_course = is_clear(memory, around, &route->points[memory->waypoint - back], false);
        memory->waypoint -= on_course ? back : 0;
    }
    /* On a large map, plans are too far apart to show that it is getting on. */
    if (memory->waypoint > memory->farthest_waypoint + LONG_WAY) {
        memory->farthest_waypoint = memory->waypoint;
        memory->headway_tic = memory->gain_tic = around->world->tic;
    }
    if (!on_course && memory->goal.kind != GOAL_HIDE) {
        memory->plan_due_tic = int_min(memory->plan_due_tic, memory->planned_tic + REPLAN_TICS);
    }
    const Vec2 carrot = route->points[memory->waypoint].position;
    Heading heading = {true, vec2d_of(carrot),
                       memory->waypoint == route->count - 1 ||
                           route->points[memory->waypoint + 1].link >= LINK_JUMP,
                       is_harmful(around->world, carrot), NONE};
    const Waypoint *next = &route->points[memory->waypoint];
    const double aside =
        fabs(units_of((Fixed)vec2_cross(vec2_sub(carrot, around->body->position), next->squeeze)));
    if (is_gap_ahead(next, around->body) && aside < AT_GAP &&
        vec2d_gap(heading.carrot, around->at) <= UNITS_PER_CELL) {
        heading.gap = next;
    }
    if (is_gap_ahead(next, around->body)) {
        mind_pad_by_gap(around, next, &heading);
    }
    for (int32_t i = memory->waypoint + 1; i < route->count && i <= memory->waypoint + POINTS_TRIED;
         i++) {
        if (route->points[i].teleports && heading.pad == NONE) {
            heading.pad = puzzle_cell_at(memory->chart.guide.puzzle, route->points[i - 1].position);
        }
    }
    terrain_mind_lifts(memory, around, &heading);
    heading.calls &= !company_is_on_a_lift(memory, around);
    machines_mind(memory, around, &heading);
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

bool travel_is_placed_for(const Memory *memory, const Surroundings *around, int32_t site)
{
    const Puzzle *puzzle = memory->chart.guide.puzzle;
    const PatchId own = puzzle_patch_under(puzzle, around->body->position);
    return !progress_move_stirs(&memory->chart.progress, (Move){site}) ||
           (own != NONE &&
            vec2d_length(vec2d_along(around->velocity,
                                     machines_drift(&around->world->grid, around->at), 1)) < 3 &&
            puzzle->patches[own].zone == puzzle->patches[puzzle->sites[site].patch].zone);
}

static bool wants_interaction(const Memory *memory, const Surroundings *around, Vec2d *aim,
                              bool *in_reach)
{
    enum { NEAR = 48, CLOSE = 12 };
    const Puzzle *puzzle = memory->chart.guide.puzzle;
    const Site *site = &puzzle->sites[memory->goal.site];
    const Interaction *interaction = &puzzle->interactions[site->interaction];
    const double gap = vec2d_gap(around->at, vec2d_of(site->stand));
    const Vec2 from = around->body->position;
    if (interaction->kind == INTERACTION_TALK) {
        const Thing *listener = world_thing(around->world, interaction->thing);
        *aim = vec2d_of(listener != NULL ? listener->position : site->aim);
        *in_reach = listener != NULL && vec2_shorter_than(vec2_sub(listener->position, from),
                                                          USE_RANGE + listener->radius);
        return *in_reach;
    }
    /* Square on to the face, if it stands in front of it. */
    const Box cell =
        box_around(puzzle_cell_centre(puzzle, interaction->cell), FIXED_CELL / 2 - FIXED_UNIT);
    const Vec2 nearest = box_nearest(cell, from);
    *aim = vec2d_of(nearest.x == from.x || nearest.y == from.y ? nearest : site->aim);
    const Vec2 end = vec2_add(from, angle_vector(vec2d_bearing(around->at, *aim), USE_RANGE));
    const Trace trace = trace_line(&around->world->grid, from, end, STOPS_BODIES);
    *in_reach =
        (gap < CLOSE || around->floor == puzzle_feet(puzzle, site->patch).bottom) &&
        trace.blocked && trace.y * puzzle->width + trace.x == interaction->cell &&
        (interaction->kind != INTERACTION_PUSH ||
         (gap < CLOSE && vec2d_length(around->velocity) < 2 &&
          face_pushed(from, puzzle_cell_centre(puzzle, interaction->cell)) == interaction->toward));
    *in_reach &= travel_is_placed_for(memory, around, memory->goal.site);
    return gap < NEAR;
}

static bool wants_door(const Surroundings *around, int32_t x, int32_t y, Vec2d *aim, bool *in_reach)
{
    enum { INSET = 6 * FIXED_UNIT, REACH = 60 };
    const Door *door = grid_door(&around->world->grid, x, y);
    if (door == NULL || door->motion == DOOR_OPENING || door->motion == DOOR_OPEN ||
        door->tag != 0 || !player_has_key(around->player, door->key)) {
        return false;
    }
    *aim = vec2d_of(box_nearest(box_grown(box_of_cell(x, y), -INSET), around->body->position));
    *in_reach = vec2d_distance(*aim, around->at) < REACH;
    return true;
}

bool travel_door_at_hand(const Surroundings *around, Vec2d *aim)
{
    const CellRange cells = cells_under(box_grown(thing_box(around->body), 4 * FIXED_UNIT));
    bool in_reach = false;
    for (int32_t y = cells.y0; y <= cells.y1 && !in_reach; y++) {
        for (int32_t x = cells.x0; x <= cells.x1 && !in_reach; x++) {
            wants_door(around, x, y, aim, &in_reach);
        }
    }
    return in_reach;
}

bool travel_wants_use(const Bot *bot, const Surroundings *around, const Heading *heading,
                      Vec2d *aim, bool *in_reach)
{
    enum { FEELER = 72, BEFORE_A_NOTE = 24 };
    const Grid *grid = &around->world->grid;
    if (!heading->exists) {
        return false;
    }
    if (heading->calls) {
        *aim = heading->call;
        *in_reach = true;
        return true;
    }
    const double length = smaller(vec2d_distance(around->at, heading->carrot) + 4, FEELER);
    const Vec2 move =
        vec2d_to_fixed(vec2d_scale(vec2d_toward(around->at, heading->carrot), length));
    /* Half its width, so that a jamb that it will slide past does not hide the door. */
    Body body = body_of(around->world, around->body);
    Sweep sweep = body_sweep_walls(grid, body, move);
    if (sweep.obstacle == OBSTACLE_WALL || sweep.obstacle == OBSTACLE_LEDGE) {
        body.radius /= 2;
        sweep = body_sweep_walls(grid, body, move);
    }
    if (sweep.obstacle == OBSTACLE_DOOR && wants_door(around, sweep.x, sweep.y, aim, in_reach)) {
        return true;
    }
    if (bot->memory.goal.kind == GOAL_READ) {
        *aim = vec2d_of(puzzle_cell_centre(bot->memory.chart.guide.puzzle, bot->memory.goal.site));
        *in_reach = vec2d_gap(vec2d_of(bot->memory.goal.place), around->at) < BEFORE_A_NOTE;
        return *in_reach;
    }
    return bot->memory.goal.kind == GOAL_WORK &&
           wants_interaction(&bot->memory, around, aim, in_reach);
}
