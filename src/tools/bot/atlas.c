/* The cells that an explorer has seen, and whether they are still as it remembers them. */
#include "mind.h"

/* In units. So near, it can tell that the ground falls away, and hears what moves. */
enum { GROUND_RANGE = 1280, NEAR = 320 };

/* Differs once a trigger has moved or opened the cell. */
static uint8_t look_of(const Grid *grid, CellIndex cell)
{
    const int32_t x = cell % grid->width;
    const int32_t y = cell / grid->width;
    const Door *door = grid->blocks[cell] & BLOCK_DOOR ? grid_door(grid, x, y) : NULL;
    if (door != NULL) {
        return door->tag != 0 && (door->motion == DOOR_OPEN || door->motion == DOOR_OPENING);
    }
    if (!(grid->changes[cell] & (CHANGES_HEIGHT | CHANGES_STYLE))) {
        return 0;
    }
    const Opening opening = grid_resting_opening(grid, x, y);
    return (uint8_t)((uint32_t)(opening.floor / FIXED_UNIT * 7 + opening.ceiling / FIXED_UNIT) %
                         251 +
                     grid->blocks[cell]);
}

void atlas_note(Memory *memory, CellIndex cell)
{
    Sighting *sighting = &memory->atlas.cells[cell];
    const uint8_t look = look_of(&memory->world->grid, cell);
    memory->atlas.novelty += !sighting->seen && memory->world->grid.blocks[cell] == 0;
    sighting->moves |= sighting->seen && sighting->look != look;
    sighting->look = look;
    sighting->seen = true;
    sighting->switches = memory->atlas.switches;
}

/* Floors and ceilings narrow the slopes at which anything farther can be seen. */
static void cast_ray(Memory *memory, const Surroundings *around, Angle angle)
{
    enum { STEP = 24, KNEE = 32 };
    const Grid *grid = &around->world->grid;
    const Vec2d way = vec2d_facing(angle);
    const Trace trace =
        trace_line(grid, around->body->position,
                   vec2d_to_fixed(vec2d_along(around->at, way, GROUND_RANGE)), STOPS_SIGHT);
    const double length = vec2d_distance(around->at, vec2d_of(trace.end));
    double low = -INFINITY;
    double high = INFINITY;
    CellIndex last = NONE;
    for (int32_t distance = STEP; distance < length && low < high; distance += STEP) {
        const Vec2 point = vec2d_to_fixed(vec2d_along(around->at, way, distance));
        if (!grid_contains(grid, fixed_floor(point.x), fixed_floor(point.y))) {
            return;
        }
        const CellIndex cell = fixed_floor(point.y) * grid->width + fixed_floor(point.x);
        const Ground ground = grid_ground_at(grid, point);
        const double floor = units_of(ground.opening.floor - around->eye);
        if (cell != last && (floor + KNEE > low * distance || (distance < NEAR && floor < 0))) {
            atlas_note(memory, cell);
            last = cell;
        }
        low = larger(low, floor / distance);
        high = ground.sky
                   ? high
                   : smaller(high, units_of(ground.opening.ceiling - around->eye) / distance);
    }
    if (trace.blocked && low < high && last != NONE && grid_contains(grid, trace.x, trace.y)) {
        atlas_note(memory, trace.y * grid->width + trace.x);
    }
}

static void learn_of_changes(Memory *memory, const Surroundings *around, bool told)
{
    const Grid *grid = &around->world->grid;
    const CellRange near =
        grid_clip(grid, told ? (CellRange){0, 0, grid->width, grid->height}
                             : cells_under(box_around(around->body->position, NEAR * FIXED_UNIT)));
    for (int32_t y = near.y0; y <= near.y1; y++) {
        for (CellIndex cell = y * grid->width + near.x0; cell <= y * grid->width + near.x1;
             cell++) {
            if (memory->atlas.cells[cell].seen && (told || !atlas_knows(memory, cell))) {
                atlas_note(memory, cell);
            }
        }
    }
}

void atlas_update(Bot *bot, const Surroundings *around)
{
    enum { RAYS = 12, PHASES = 4, HEARING_PERIOD_TICS = 16, TOLD_TICS = 3 * TICS_PER_SECOND };
    Memory *memory = &bot->memory;
    Atlas *atlas = &memory->atlas;
    const World *world = around->world;
    for (size_t i = 0; i < world->event_count; i++) {
        const EventKind kind = world->events[i].kind;
        atlas->switches = (uint8_t)(atlas->switches + (kind == EVENT_SWITCH));
        if (kind == EVENT_MESSAGE || kind == EVENT_OBJECTIVE) {
            atlas->told_until = world->tic + TOLD_TICS;
        }
    }
    atlas->novelty *= 0.97;
    const Vec2 own = around->body->position;
    atlas_note(memory, fixed_floor(own.y) * world->grid.width + fixed_floor(own.x));
    /* Each tic's rays lie between those of the last few. */
    const Angle view = ANGLE_45 / 45 * (Angle)bot->manner->view_degrees;
    for (int32_t ray = world->tic % PHASES; ray < RAYS * PHASES; ray += PHASES) {
        cast_ray(memory, around,
                 around->body->angle - view / 2 + view / (RAYS * PHASES - 1) * (Angle)ray);
    }
    if (world->tic % HEARING_PERIOD_TICS == 0) {
        learn_of_changes(memory, around, world->tic < atlas->told_until);
    }
}

bool atlas_knows(const Memory *memory, CellIndex cell)
{
    const Sighting *sighting = &memory->atlas.cells[cell];
    return sighting->seen &&
           (sighting->moves || sighting->look == look_of(&memory->world->grid, cell));
}
