/* The use key: doors, switches, push-walls, lifts, the exit, and things with a USE row. */
#include "events.h"
#include "map/fixtures.h"
#include "players/players.h"
#include "things/state_table.h"
#include "things/things.h"

static Event *report(World *world, EventKind kind, const Thing *body, int32_t x, int32_t y)
{
    Event *event = event_emit(world, kind, body);
    event->position = cell_centre(x, y);
    return event;
}

static bool use_door(World *world, const Thing *body, const Door *door, int32_t x, int32_t y)
{
    if (door->motion == DOOR_OPENING || door->motion == DOOR_OPEN) {
        return false;
    }
    if (door->tag == 0 && player_has_key(&world->players[body->player], door->key)) {
        door_open(world, door);
    } else {
        report(world, EVENT_LOCKED, body, x, y)->amount =
            door->tag != 0 ? KEY_NONE : (int32_t)door->key;
        sound_at(world, cell_centre(x, y), SOUND_DOOR_LOCKED);
    }
    return true;
}

/* Away from the side that the player stands on. */
static bool use_pushwall(World *world, const Thing *body, const PushWall *wall)
{
    const Vec2 gap = vec2_sub(cell_centre(wall->x, wall->y), body->position);
    const Face sideways = gap.x > 0 ? FACE_EAST : FACE_WEST;
    const Face upright = gap.y > 0 ? FACE_SOUTH : FACE_NORTH;
    if (!pushwall_push(world, wall, int_abs(gap.x) >= int_abs(gap.y) ? sideways : upright)) {
        return false;
    }
    report(world, EVENT_PUSHWALL, body, wall->x, wall->y);
    return true;
}

/* One that can be used again goes over and back. */
static bool use_switch(World *world, const Thing *body, int32_t x, int32_t y)
{
    const CellStyle *style = level_cell(world->grid.level, x, y);
    const bool thrown = grid_switch_thrown(&world->grid, x, y);
    if ((style->kind != CELL_SWITCH && style->kind != CELL_EXIT) ||
        (thrown && !world_signal_repeats(world, style->target))) {
        return false;
    }
    world->grid.switches[world->grid.fixtures[y * world->grid.width + x]] = !thrown;
    sound_at(world, cell_centre(x, y), SOUND_SWITCH);
    if (style->kind == CELL_EXIT) {
        world_finish(world, style->secret ? OUTCOME_SECRET_EXIT : OUTCOME_EXIT);
    } else {
        report(world, EVENT_SWITCH, body, x, y)->amount = style->target;
        signal_send(world, style->target);
    }
    return true;
}

static bool is_within_reach(const World *world, const Thing *body, Opening opening)
{
    return heights_gap(thing_heights(world, body), (HeightRange){opening.floor, opening.ceiling}) <
           0;
}

/* A floor's message is shown on entering it instead. */
static bool read_note(World *world, const Thing *body, int32_t x, int32_t y)
{
    const Grid *grid = &world->grid;
    for (Half half = HALF_WEST; half < grid_half_count(grid, x, y); half++) {
        const Vec2 source = grid_half(grid, x, y, half).source;
        const char *message = level_cell(grid->level, source.x, source.y)->message;
        if (message != NULL && grid_blocks(grid, source.x, source.y) != 0) {
            message_show(world, body, message);
            return true;
        }
    }
    return false;
}

/* `before` is the floor in front of the cell, from which a wall's switch is one cell tall. */
static bool use_cell(World *world, const Thing *body, int32_t x, int32_t y, Fixed before)
{
    const Door *door = grid_door(&world->grid, x, y);
    const PushWall *wall = grid_pushwall(&world->grid, x, y);
    if (door != NULL) {
        if (!is_within_reach(world, body, grid_half(&world->grid, x, y, HALF_WEST).opening) ||
            !use_door(world, body, door, x, y)) {
            return false;
        }
        read_note(world, body, x, y);
        return true;
    }
    for (Half half = HALF_WEST; half < grid_half_count(&world->grid, x, y); half++) {
        const Ground ground = grid_half(&world->grid, x, y, half);
        const Lift *lift = grid_lift(&world->grid, ground.source.x, ground.source.y);
        if (lift != NULL && ground.opening.floor > body->z &&
            before < thing_heights(world, body).top) {
            return lift_call(world, lift);
        }
    }
    if (!is_within_reach(world, body, (Opening){before, before + FIXED_CELL})) {
        return false;
    }
    const bool read = read_note(world, body, x, y);
    return (wall != NULL ? use_pushwall(world, body, wall) : use_switch(world, body, x, y)) || read;
}

/* Returns whether anything answered, and sets `blocked` if the hand met something solid. */
static bool use_ahead(World *world, const Thing *body, bool *blocked)
{
    const Vec2 to = vec2_add(body->position, angle_vector(body->angle, USE_RANGE));
    Trace reach = trace_line(&world->grid, body->position, to, BLOCK_WALL);
    trace_heights(&world->grid, (Line){body->position, to, thing_eye(world, body)}, &reach);
    Fixed before = grid_floor_at(&world->grid, body->position);
    GridWalk walk = walk_begin(body->position, to);
    do {
        CellMask blocks = 0;
        for (int32_t y = walk.cells.y0; y <= walk.cells.y1; y++) {
            for (int32_t x = walk.cells.x0; x <= walk.cells.x1; x++) {
                blocks |= grid_blocks(&world->grid, x, y);
            }
        }
        /* At a corner, the cell across it is hidden when both side cells are solid. */
        const bool corner = walk.cells.x0 != walk.cells.x1 && walk.cells.y0 != walk.cells.y1;
        for (int32_t y = walk.cells.y0; y <= walk.cells.y1; y++) {
            for (int32_t x = walk.cells.x0; x <= walk.cells.x1; x++) {
                const bool hidden = corner && x == walk.lane.x0 && y == walk.lane.y0 &&
                                    grid_blocks(&world->grid, x - walk.step.x, y) != 0 &&
                                    grid_blocks(&world->grid, x, y - walk.step.y) != 0;
                if (!hidden && use_cell(world, body, x, y, before)) {
                    return true;
                }
            }
        }
        if (blocks & (BLOCK_WALL | BLOCK_GRATE)) {
            *blocked = true;
            return false;
        }
        const Ground passed = grid_half(&world->grid, walk.lane.x0, walk.lane.y0,
                                        to.x > body->position.x ? HALF_EAST : HALF_WEST);
        before = passed.wall ? before : passed.opening.floor;
    } while (walk_next(&walk) && !fraction_less(reach.reached, walk.reached));
    *blocked = reach.blocked;
    return false;
}

static bool answers_use(const World *world, const Thing *body, const Thing *thing)
{
    const State state = thing_frame(world, thing)->state;
    if (thing_actor(world, thing)->entries[ENTRY_USE] == NONE || thing->player != NONE ||
        (state != STATE_IDLE && state != STATE_CHASE) ||
        (thing->flags & (THING_HIDDEN | THING_FLYING | THING_STAGGERED))) {
        return false;
    }
    const Vec2 facing = angle_vector(body->angle, FIXED_CELL);
    const Vec2 way = vec2_sub(thing->position, body->position);
    const int64_t side = vec2_cross(way, facing);
    const HeightRange heights = thing_heights(world, thing);
    return vec2_dot(way, facing) > 0 && vec2_shorter_than(way, USE_RANGE + thing->radius) &&
           (side < 0 ? -side : side) <= (int64_t)(thing->radius + body->radius / 2) * FIXED_CELL &&
           heights_gap(thing_heights(world, body), heights) <= 0 &&
           trace_sight(&world->grid, body->position, thing_eye(world, body), thing->position,
                       heights, STOPS_SIGHT, NULL);
}

static bool use_thing(World *world, const Thing *body)
{
    const ThingList near = things_gather(world, box_around(body->position, USE_RANGE), 0);
    Thing *used = NULL;
    Fixed nearest = INT32_MAX;
    for (int32_t i = 0; i < near.count; i++) {
        const Fixed distance = vec2_length(vec2_sub(near.items[i]->position, body->position));
        if (distance < nearest && answers_use(world, body, near.items[i])) {
            used = near.items[i];
            nearest = distance;
        }
    }
    if (used != NULL) {
        used->owner = thing_ref(world, body);
        used->angle = thing_actor(world, used)->speed > 0 ? thing_bearing(used, body) : used->angle;
        event_emit(world, EVENT_USE, used)->source = body->id;
        thing_enter(world, used, ENTRY_USE);
    }
    return used != NULL;
}

/* The hand goes on past a thing, so that an ally cannot keep a player from a switch. */
void player_use(World *world, Player *player)
{
    const Thing *body = player_body(world, player);
    const bool answered = use_thing(world, body);
    bool blocked = false;
    const Lift *lift = thing_is_on_its_cell(world, body) ? player_lift(world, player) : NULL;
    const bool used = use_ahead(world, body, &blocked) ||
                      (lift != NULL && lift->motion == LIFT_RESTING && lift_call(world, lift));
    if (!used && !answered && blocked) {
        sound_from(world, body, SOUND_REFUSE);
    }
}
