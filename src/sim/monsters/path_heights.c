/* Which changes of height a path may cross. Monsters take no drop that they could not climb, so
 * every path runs both ways. */
#include "cinderhold/sim/body.h"
#include "monsters/paths.h"

static bool links(const Grid *grid, Walker walker, Ground from, Ground to)
{
    const Opening a = grid_resting_opening(grid, from.source.x, from.source.y);
    const Opening b = grid_resting_opening(grid, to.source.x, to.source.y);
    return !from.wall && !to.wall && (walker.floats || int_abs(a.floor - b.floor) <= STEP_HEIGHT) &&
           int_min(a.ceiling, b.ceiling) - int_max(a.floor, b.floor) >= walker.headroom;
}

static bool cells_link(const Grid *grid, Walker walker, Vec2 a, Vec2 b)
{
    for (Half own = HALF_WEST; own < grid_half_count(grid, a.x, a.y); own++) {
        for (Half other = HALF_WEST; other < grid_half_count(grid, b.x, b.y); other++) {
            if (!links(grid, walker, grid_half(grid, a.x, a.y, own),
                       grid_half(grid, b.x, b.y, other))) {
                return false;
            }
        }
    }
    return true;
}

bool heights_are_smooth(const Grid *grid, Walker walker, CellRange cells)
{
    if (grid->flat) {
        return true;
    }
    if (grid_is_open_ground(grid, cells)) {
        cells = (CellRange){cells.x0, cells.y0, cells.x0, cells.y0};
    }
    for (int32_t y = cells.y0; y <= cells.y1; y++) {
        for (int32_t x = cells.x0; x <= cells.x1; x++) {
            const Vec2 cell = {x, y};
            if (!cells_link(grid, walker, cell, (Vec2){int_min(x + 1, cells.x1), y}) ||
                !cells_link(grid, walker, cell, (Vec2){x, int_min(y + 1, cells.y1)}) ||
                (grid_half_count(grid, x, y) > 1 && !cells_link(grid, walker, cell, cell))) {
                return false;
            }
        }
    }
    return true;
}

bool heights_allow_slant(const Grid *grid, Walker walker, Vec2 cell, Vec2 step, Vec2 side)
{
    const CellKind parallel = step.x == step.y ? CELL_BACKSLASH : CELL_SLASH;
    if (level_cell(grid->level, side.x, side.y)->kind != parallel) {
        return false;
    }
    const Vec2 corner = vec2_add(cell_centre(cell.x, cell.y), vec2_scale(step, FIXED_CELL, 2));
    const Vec2 inside = vec2_scale(vec2_add(corner, cell_centre(side.x, side.y)), 1, 2);
    const Ground passed = grid_ground_at(grid, inside);
    return links(grid, walker, passed, grid_half(grid, cell.x, cell.y, HALF_WEST)) &&
           links(grid, walker, passed,
                 grid_half(grid, cell.x + step.x, cell.y + step.y, HALF_WEST)) &&
           cells_link(grid, walker, cell, vec2_add(cell, step));
}
