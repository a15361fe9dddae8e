/* Noise floods areas, not cells, so a shot costs little however large the rooms are. */
#include <stdlib.h>

#include "cinderhold/base/memory.h"
#include "events.h"
#include "map/fixtures.h"

static bool is_mute(const World *world, CellIndex cell)
{
    const Grid *grid = &world->grid;
    const Vec2 west = grid_half(grid, cell % grid->width, cell / grid->width, HALF_WEST).source;
    const Vec2 east = grid_half(grid, cell % grid->width, cell / grid->width, HALF_EAST).source;
    return level_cell(world->level, west.x, west.y)->mute ||
           level_cell(world->level, east.x, east.y)->mute;
}

static int32_t class_of(const World *world, CellIndex cell)
{
    enum { OPEN, MUTE, FIRST_FIXTURE };
    const Grid *grid = &world->grid;
    /* What can open or shut is an area of its own: a cell that breaks, or a run with one tag. */
    if ((grid->changes[cell] & ~CHANGES_LIFT) && !(grid->blocks[cell] & BLOCK_DOOR)) {
        const int32_t group = grid->tag_groups[grid->level->styles[grid->level->cells[cell]].tag];
        const bool alone = grid->changes[cell] & CHANGES_BY_BREAKING;
        return NONE - 1 -
               (alone ? 2 * cell
                      : 2 * group + (grid->blocks[cell] & BLOCK_WALL ? TAG_LIMIT * 2 : 0) + 1);
    }
    switch (level_kind(world->level, cell % world->grid.width, cell / world->grid.width)) {
    case CELL_SLASH:
    case CELL_BACKSLASH:
    case CELL_LIFT:
    case CELL_FLOOR:
    case CELL_TELEPORT:
    case CELL_GRATE:
        return is_mute(world, cell) ? MUTE : OPEN;
    case CELL_DOOR:
        return FIRST_FIXTURE + 2 * world->grid.fixtures[cell];
    case CELL_PUSHWALL:
        return FIRST_FIXTURE + 2 * world->grid.fixtures[cell] + 1;
    default:
        return NONE;
    }
}

/* Counts each area's borders with others, and lists them once there is a list. */
static void survey_borders(World *world)
{
    const Grid *grid = &world->grid;
    Noise *noise = &world->noise;
    for (CellIndex cell = 0; cell < grid->width * grid->height; cell++) {
        const int32_t own = noise->cell_areas[cell];
        for (Face face = 0; face < FACE_COUNT && own != NONE; face++) {
            const int32_t x = cell % grid->width + face_step(face).x;
            const int32_t y = cell / grid->width + face_step(face).y;
            const int32_t other =
                grid_contains(grid, x, y) ? noise->cell_areas[y * grid->width + x] : NONE;
            Area *area = &noise->areas[own];
            area->cell = cell;
            if (other == NONE || other == own ||
                !regions_meet(grid, cell % grid->width, cell / grid->width, face)) {
                continue;
            }
            if (noise->neighbours != NULL) {
                noise->neighbours[area->first_neighbour + area->neighbour_count] = other;
            }
            area->neighbour_count++;
        }
    }
}

void noise_init(World *world)
{
    Noise *noise = &world->noise;
    const int32_t cell_count = world->grid.width * world->grid.height;
    noise->cell_areas = memory_alloc((size_t)cell_count, sizeof(int32_t));
    for (CellIndex cell = 0; cell < cell_count; cell++) {
        noise->cell_areas[cell] = class_of(world, cell);
    }
    noise->area_count = regions_number(&world->grid, noise->cell_areas);
    noise->areas = memory_alloc((size_t)noise->area_count, sizeof(Area));
    noise->queue = memory_alloc((size_t)noise->area_count, sizeof(int32_t));

    survey_borders(world);
    int32_t borders = 0;
    for (int32_t i = 0; i < noise->area_count; i++) {
        Area *area = &noise->areas[i];
        area->heard = NONE;
        area->mute = is_mute(world, area->cell);
        area->first_neighbour = borders;
        borders += area->neighbour_count;
        area->neighbour_count = 0;
    }
    noise->neighbours = memory_alloc((size_t)borders, sizeof(int32_t));
    survey_borders(world);
}

void noise_free(World *world)
{
    free(world->noise.cell_areas);
    free(world->noise.areas);
    free(world->noise.neighbours);
    free(world->noise.queue);
}

static bool is_shut(const World *world, const Area *area)
{
    const Grid *grid = &world->grid;
    const CellMask blocks = grid->blocks[area->cell];
    if (blocks & BLOCK_DOOR) {
        return grid->doors[grid->fixtures[area->cell]].motion == DOOR_CLOSED;
    }
    if (grid->changes[area->cell] & ~CHANGES_LIFT) {
        const Opening opening = grid->openings[area->cell];
        return (blocks & BLOCK_WALL) || opening.floor >= opening.ceiling;
    }
    return world->level->styles[world->level->cells[area->cell]].kind == CELL_PUSHWALL &&
           (blocks & BLOCK_WALL);
}

/* Before it has `crossed` a mute area, noise enters them but goes no farther. After, it leaves
 * those, but enters no more. Returns the new length of the queue. */
static int32_t spread(World *world, int32_t length, bool crossed)
{
    Noise *noise = &world->noise;
    for (int32_t i = 0; i < length; i++) {
        const Area *area = &noise->areas[noise->queue[i]];
        if (!crossed && area->mute) {
            continue;
        }
        for (int32_t n = 0; n < area->neighbour_count; n++) {
            const int32_t index = noise->neighbours[area->first_neighbour + n];
            Area *next = &noise->areas[index];
            if (next->flood != noise->flood && !is_shut(world, next) && !(crossed && next->mute)) {
                next->flood = noise->flood;
                noise->queue[length++] = index;
            }
        }
    }
    return length;
}

void noise_make(World *world, const Thing *body)
{
    Noise *noise = &world->noise;
    const int32_t start = noise->cell_areas[world_cell_of(world, body->position)];
    if (start == NONE) {
        return;
    }
    noise->areas[start].flood = ++noise->flood;
    noise->queue[0] = start;
    const int32_t length = spread(world, spread(world, 1, false), true);
    for (int32_t i = 0; i < length; i++) {
        noise->areas[noise->queue[i]].heard = body->player;
    }
    event_emit(world, EVENT_NOISE, body);
}

int32_t noise_heard_by(const World *world, const Thing *thing)
{
    const int32_t area = world->noise.cell_areas[world_cell_of(world, thing->position)];
    return area == NONE ? NONE : world->noise.areas[area].heard;
}
