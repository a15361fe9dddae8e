#include <stdlib.h>

#include "cinderhold/base/memory.h"
#include "map/fixtures.h"

bool regions_meet(const Grid *grid, int32_t x, int32_t y, Face edge)
{
    Opening shared = {INT32_MIN, INT32_MAX};
    for (int32_t quarters = 1; quarters <= 3 && !grid->flat; quarters += 2) {
        const Vec2 offset = vec2_scale(face_step(edge), (int64_t)quarters * FIXED_CELL, 4);
        const Ground ground = grid_ground_at(grid, vec2_add(cell_centre(x, y), offset));
        const Lift *lift = grid_lift(grid, ground.source.x, ground.source.y);
        if (grid_contains(grid, ground.source.x, ground.source.y) &&
            (grid->changes[ground.source.y * grid->width + ground.source.x] & ~CHANGES_LIFT)) {
            continue;
        }
        if (ground.wall && grid_pushwall(grid, ground.source.x, ground.source.y) == NULL) {
            return false;
        }
        shared.floor = int_max(shared.floor, lift != NULL ? lift->bottom : ground.opening.floor);
        shared.ceiling = int_min(shared.ceiling, ground.sky ? INT32_MAX : ground.opening.ceiling);
    }
    return shared.floor < shared.ceiling;
}

int32_t regions_number(const Grid *grid, int32_t *cells)
{
    const int32_t width = grid->width;
    const int32_t cell_count = width * grid->height;
    bool *numbered = memory_alloc((size_t)cell_count, sizeof *numbered);
    CellIndex *stack = memory_alloc((size_t)cell_count, sizeof *stack);
    int32_t count = 0;
    for (CellIndex start = 0; start < cell_count; start++) {
        const int32_t class = cells[start];
        if (class == NONE || numbered[start]) {
            continue;
        }
        int32_t depth = 0;
        stack[depth++] = start;
        numbered[start] = true;
        while (depth > 0) {
            const CellIndex cell = stack[--depth];
            cells[cell] = count;
            for (Face face = 0; face < FACE_COUNT; face++) {
                const int32_t x = cell % width + face_step(face).x;
                const int32_t y = cell / width + face_step(face).y;
                const CellIndex next = y * width + x;
                if (grid_contains(grid, x, y) && !numbered[next] && cells[next] == class &&
                    regions_meet(grid, cell % width, cell / width, face)) {
                    numbered[next] = true;
                    stack[depth++] = next;
                }
            }
        }
        count++;
    }
    free(numbered);
    free(stack);
    return count;
}
