#include "map/height_bounds.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"

#define NO_HEIGHTS ((HeightBounds){INT16_MAX, INT16_MIN, INT16_MAX})

static HeightBounds joined(HeightBounds a, HeightBounds b)
{
    return (HeightBounds){(int16_t)int_min(a.lowest_floor, b.lowest_floor),
                          (int16_t)int_max(a.highest_floor, b.highest_floor),
                          (int16_t)int_min(a.lowest_ceiling, b.lowest_ceiling),
                          a.obstructed || b.obstructed};
}

static HeightBounds bounds_of_ground(const Grid *grid, Ground ground)
{
    const Vec2 cell = ground.source;
    if (!grid_contains(grid, cell.x, cell.y)) {
        return NO_HEIGHTS;
    }
    if (grid->changes[cell.y * grid->width + cell.x] != 0) {
        return (HeightBounds){INT16_MIN, INT16_MAX, INT16_MIN};
    }
    if (ground.wall && grid_pushwall(grid, cell.x, cell.y) == NULL) {
        return NO_HEIGHTS;
    }
    const int16_t floor = (int16_t)(ground.opening.floor / FIXED_UNIT);
    return (HeightBounds){floor, floor, (int16_t)(ground.opening.ceiling / FIXED_UNIT)};
}

static HeightBounds bounds_of_cell(const Grid *grid, int32_t x, int32_t y, bool obstructed)
{
    HeightBounds bounds = NO_HEIGHTS;
    bounds.obstructed =
        obstructed || x == 0 || y == 0 || x == grid->width - 1 || y == grid->height - 1;
    for (Half half = HALF_WEST; half < grid_half_count(grid, x, y); half++) {
        bounds = joined(bounds, bounds_of_ground(grid, grid_half(grid, x, y, half)));
    }
    return bounds;
}

static Vec2 size_of_level(const Grid *grid, int32_t level)
{
    return (Vec2){((grid->width - 1) >> level) + 1, ((grid->height - 1) >> level) + 1};
}

static HeightBounds bounds_of_squares(const HeightBounds *squares, Vec2 size, CellRange range)
{
    HeightBounds bounds = NO_HEIGHTS;
    for (int32_t y = int_max(range.y0, 0); y <= int_min(range.y1, size.y - 1); y++) {
        for (int32_t x = int_max(range.x0, 0); x <= int_min(range.x1, size.x - 1); x++) {
            bounds = joined(bounds, squares[y * size.x + x]);
        }
    }
    return bounds;
}

HeightPyramid *height_pyramid_create(const Grid *grid, const bool *obstructed)
{
    HeightPyramid head = {0};
    int32_t count = 0;
    for (int32_t level = 0; level < BOUNDS_LEVELS; level++) {
        head.starts[level] = count;
        count += size_of_level(grid, level).x * size_of_level(grid, level).y;
    }
    HeightPyramid *pyramid = memory_alloc(1, sizeof head + (size_t)count * sizeof(HeightBounds));
    *pyramid = head;
    /* Each square's own bounds. A level is written over the start of the one below. */
    HeightBounds *own = memory_alloc(grid_cell_count(grid), sizeof *own);
    for (CellIndex cell = 0; cell < grid->width * grid->height; cell++) {
        own[cell] = bounds_of_cell(grid, cell % grid->width, cell / grid->width, obstructed[cell]);
    }
    for (int32_t level = 0; level < BOUNDS_LEVELS; level++) {
        const Vec2 size = size_of_level(grid, level);
        const Vec2 next = size_of_level(grid, level + 1);
        for (int32_t y = 0; y < size.y; y++) {
            for (int32_t x = 0; x < size.x; x++) {
                pyramid->squares[head.starts[level] + y * size.x + x] =
                    bounds_of_squares(own, size, (CellRange){x - 1, y - 1, x + 1, y + 1});
            }
        }
        for (int32_t y = 0; y < next.y; y++) {
            for (int32_t x = 0; x < next.x; x++) {
                own[y * next.x + x] =
                    bounds_of_squares(own, size, (CellRange){2 * x, 2 * y, 2 * x + 1, 2 * y + 1});
            }
        }
    }
    free(own);
    return pyramid;
}

Opening air_over(const Grid *grid, CellRange cells)
{
    if (grid->flat) {
        return grid->openings[0];
    }
    if (grid_is_open_ground(grid, cells)) {
        return grid->openings[cells.y0 * grid->width + cells.x0];
    }
    if (!grid_contains(grid, cells.x0, cells.y0) || !grid_contains(grid, cells.x1, cells.y1)) {
        return (Opening){0};
    }
    int32_t level = 0;
    while ((cells.x1 >> level) - (cells.x0 >> level) > 2 ||
           (cells.y1 >> level) - (cells.y0 >> level) > 2) {
        level++;
    }
    const int32_t x = ((cells.x0 >> level) + (cells.x1 >> level)) / 2;
    const int32_t y = ((cells.y0 >> level) + (cells.y1 >> level)) / 2;
    const HeightBounds bounds =
        grid->pyramid->squares[grid->pyramid->starts[level] + y * size_of_level(grid, level).x + x];
    return (Opening){bounds.highest_floor * FIXED_UNIT, bounds.lowest_ceiling * FIXED_UNIT};
}
