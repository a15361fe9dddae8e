#include <stdlib.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/sim/trace.h"
#include "cinderhold/ui/overhead.h"

enum { RAYS = 48, RAY_PHASES = 5, SIGHT_CELLS = 40 };

/* A third of a turn, which covers all but the widest screens. */
#define FAN (UINT32_MAX / 3)

Explored explored_create(const Level *level)
{
    size_t size = (size_t)(level->width * level->height) / 8 + 1;
    return (Explored){memory_alloc(size, 1), size};
}

void explored_free(Explored *explored)
{
    free(explored->bits);
    *explored = (Explored){0};
}

static void mark_cells(Explored *explored, const Grid *grid, CellRange range)
{
    range = grid_clip(grid, range);
    for (int32_t y = range.y0; y <= range.y1; y++) {
        for (int32_t x = range.x0; x <= range.x1; x++) {
            CellIndex cell = y * grid->width + x;
            explored->bits[cell / 8] |= (uint8_t)(1U << cell % 8);
        }
    }
}

void explored_look(Explored *explored, const World *world, int32_t player)
{
    const Grid *grid = &world->grid;
    const Thing *body = world_body(world, player);
    mark_cells(explored, grid, cells_under(thing_box(body)));
    Angle first =
        body->angle - FAN / 2 + FAN / RAYS / RAY_PHASES * (Angle)(world->tic % RAY_PHASES);
    for (Angle ray = 0; ray < RAYS; ray++) {
        Vec2 reach = angle_vector(first + FAN / RAYS * ray, SIGHT_CELLS * FIXED_CELL);
        Vec2 end = vec2_add(body->position, reach);
        Trace trace = trace_line(grid, body->position, end, STOPS_SIGHT);
        GridWalk walk = walk_begin(body->position, end);
        while (walk_next(&walk) && (!trace.blocked || fraction_less(walk.reached, trace.reached))) {
            mark_cells(explored, grid, walk.cells);
        }
        if (trace.blocked) {
            mark_cells(explored, grid, (CellRange){trace.x, trace.y, trace.x, trace.y});
        }
    }
}
