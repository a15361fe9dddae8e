#include "cinderhold/sim/grid.h"

const Door *grid_door(const Grid *grid, int32_t x, int32_t y)
{
    if (!(grid_blocks(grid, x, y) & BLOCK_DOOR)) {
        return NULL;
    }
    return &grid->doors[grid->fixtures[y * grid->width + x]];
}

static bool is_ground(CellKind kind)
{
    return kind == CELL_FLOOR || kind == CELL_PUSHWALL;
}

const PushWall *grid_pushwall(const Grid *grid, int32_t x, int32_t y)
{
    if (!is_ground(level_cell(grid->level, x, y)->kind)) {
        return NULL;
    }
    const int32_t index = grid->fixtures[y * grid->width + x];
    return index == NONE ? NULL : &grid->pushwalls[index];
}

bool grid_switch_thrown(const Grid *grid, int32_t x, int32_t y)
{
    const CellKind kind = level_cell(grid->level, x, y)->kind;
    return (kind == CELL_SWITCH || kind == CELL_EXIT) &&
           grid->switches[grid->fixtures[y * grid->width + x]];
}

const Lift *grid_lift(const Grid *grid, int32_t x, int32_t y)
{
    if (level_cell(grid->level, x, y)->kind != CELL_LIFT) {
        return NULL;
    }
    return &grid->lifts[grid->fixtures[y * grid->width + x]];
}

bool grid_is_broken(const Grid *grid, int32_t x, int32_t y)
{
    const CellStyle *style = level_cell(grid->level, x, y);
    return style_is_breakable(style) && grid->wounds[y * grid->width + x] >= style->health;
}

bool grid_can_break(const Grid *grid, Vec2 cell)
{
    return grid->has_breakables && style_is_breakable(level_cell(grid->level, cell.x, cell.y)) &&
           !grid_is_broken(grid, cell.x, cell.y);
}

Opening grid_resting_opening(const Grid *grid, int32_t x, int32_t y)
{
    if (!grid_contains(grid, x, y) || !(grid->changes[y * grid->width + x] & CHANGES_HEIGHT)) {
        return level_opening(grid->level, x, y);
    }
    const int32_t *movers =
        grid->groups[grid->tag_groups[level_cell(grid->written, x, y)->tag] - 1].movers;
    const TriggerAction *actions = grid->level->actions;
    const Opening now = grid->openings[y * grid->width + x];
    return (Opening){
        movers[PLANE_FLOOR] != NONE ? actions[movers[PLANE_FLOOR]].number * FIXED_UNIT : now.floor,
        movers[PLANE_CEILING] != NONE ? actions[movers[PLANE_CEILING]].number * FIXED_UNIT
                                      : now.ceiling};
}

static Ground ground_of(const Grid *grid, Vec2 source)
{
    if (!grid_contains(grid, source.x, source.y)) {
        return (Ground){source, .wall = true};
    }
    const CellIndex cell = source.y * grid->width + source.x;
    return (Ground){source, grid->openings[cell],
                    (grid->blocks[cell] & (BLOCK_WALL | BLOCK_CUT)) != 0,
                    grid->skies[grid->level->cells[cell]]};
}

Ground grid_half(const Grid *grid, int32_t x, int32_t y, Half half)
{
    if (!(grid_blocks(grid, x, y) & BLOCK_CUT)) {
        return ground_of(grid, (Vec2){x, y});
    }
    return ground_of(grid, level_half_source(grid->level, x, y, half));
}

Ground grid_ground_at(const Grid *grid, Vec2 point)
{
    return ground_of(grid, level_source_at(grid->level, point));
}

Shape grid_half_shape(const Grid *grid, int32_t x, int32_t y, Half half)
{
    if (!(grid_blocks(grid, x, y) & BLOCK_CUT)) {
        return (Shape){box_of_cell(x, y)};
    }
    const int32_t east = half == HALF_WEST ? 1 : -1;
    const Vec2 normal = {east, level_cell(grid->level, x, y)->kind == CELL_SLASH ? east : -east};
    return (Shape){box_of_cell(x, y), normal, (Fixed)vec2_dot(cell_centre(x, y), normal)};
}

bool grid_takes_pushwall(const Grid *grid, CellIndex home, int32_t x, int32_t y)
{
    return grid_blocks(grid, x, y) == 0 && is_ground(level_cell(grid->level, x, y)->kind) &&
           grid->changes[y * grid->width + x] == 0 &&
           openings_equal(grid->openings[home], grid->openings[y * grid->width + x]);
}

Box pushwall_box(const PushWall *wall)
{
    const Vec2 slid =
        vec2_scale(face_step(wall->toward), wall->slid_tics * FIXED_CELL, PUSHWALL_CELL_TICS);
    return box_around(vec2_add(cell_centre(wall->x, wall->y), slid), FIXED_CELL / 2);
}

static int32_t door_leaves(const Door *door, bool walkers, Box leaves[2])
{
    if (door->opened == DOOR_SLIDE_TICS) {
        return 0;
    }
    const CellRange cells = door->cells;
    Box whole = box_of_cells(cells);
    const Vec2 middle = box_centre(whole);
    if (!walkers && door->runs_east) {
        whole.min.y = whole.max.y = middle.y;
    } else if (!walkers) {
        whole.min.x = whole.max.x = middle.x;
    }
    leaves[0] = leaves[1] = whole;
    if (door->opened == 0) {
        return 1;
    }
    if (door->runs_east) {
        const Fixed gap = fixed_scale(middle.x - whole.min.x, door->opened, DOOR_SLIDE_TICS);
        leaves[0].max.x = middle.x - gap;
        leaves[1].min.x = middle.x + gap;
    } else {
        const Fixed gap = fixed_scale(middle.y - whole.min.y, door->opened, DOOR_SLIDE_TICS);
        leaves[0].max.y = middle.y - gap;
        leaves[1].min.y = middle.y + gap;
    }
    return 2;
}

static Box moving_wall(const PushWall *wall, bool walkers)
{
    const Box box = pushwall_box(wall);
    if (!walkers) {
        return box;
    }
    const Vec2 step = face_step(wall->toward);
    return box_including(box, box_of_cell(wall->x + step.x, wall->y + step.y));
}

int32_t grid_solids(const Grid *grid, int32_t x, int32_t y, CellMask stops, bool walkers,
                    Box solids[2])
{
    const CellMask blocks = grid_blocks(grid, x, y) & stops;
    if (blocks == 0) {
        return 0;
    }
    if (blocks & (BLOCK_WALL | BLOCK_GRATE)) {
        solids[0] = box_of_cell(x, y);
        return 1;
    }
    const int32_t fixture = grid->fixtures[y * grid->width + x];
    if (blocks & BLOCK_DOOR) {
        return door_leaves(&grid->doors[fixture], walkers, solids);
    }
    solids[0] = moving_wall(&grid->pushwalls[fixture], walkers);
    return 1;
}
