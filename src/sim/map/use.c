/* The use key: doors, switches, push-walls and the exit. */
#include "cinderhold/sim/trace.h"
#include "events.h"
#include "map/fixtures.h"
#include "players/players.h"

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

static bool use_switch(World *world, const Thing *body, int32_t x, int32_t y)
{
    const CellStyle *style = level_cell(world->level, x, y);
    if ((style->kind != CELL_SWITCH && style->kind != CELL_EXIT) ||
        grid_switch_thrown(&world->grid, x, y)) {
        return false;
    }
    world->grid.switches[world->grid.fixtures[y * world->grid.width + x]] = true;
    sound_at(world, cell_centre(x, y), SOUND_SWITCH);
    if (style->kind == CELL_EXIT) {
        world_finish(world, style->secret ? OUTCOME_SECRET_EXIT : OUTCOME_EXIT);
    } else {
        report(world, EVENT_SWITCH, body, x, y)->amount = style->target;
        doors_open_tagged(world, style->target);
    }
    return true;
}

static bool use_cell(World *world, const Thing *body, int32_t x, int32_t y)
{
    const Door *door = grid_door(&world->grid, x, y);
    const PushWall *wall = grid_pushwall(&world->grid, x, y);
    if (door != NULL) {
        return use_door(world, body, door, x, y);
    }
    return wall != NULL ? use_pushwall(world, body, wall) : use_switch(world, body, x, y);
}

void player_use(World *world, Player *player)
{
    const Thing *body = player_body(world, player);
    GridWalk walk =
        walk_begin(body->position, vec2_add(body->position, angle_vector(body->angle, USE_RANGE)));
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
                if (!hidden && use_cell(world, body, x, y)) {
                    return;
                }
            }
        }
        if (blocks & (BLOCK_WALL | BLOCK_GRATE)) {
            sound_from(world, body, SOUND_REFUSE);
            return;
        }
    } while (walk_next(&walk));
}
