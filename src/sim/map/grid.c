#include "cinderhold/sim/grid.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"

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

bool grid_takes_pushwall(const Grid *grid, int32_t x, int32_t y)
{
    return grid_blocks(grid, x, y) == 0 && is_ground(level_cell(grid->level, x, y)->kind);
}

Vec2 face_step(Face face)
{
    static const Vec2 STEPS[FACE_COUNT] = {{1, 0}, {0, -1}, {-1, 0}, {0, 1}};
    return STEPS[face];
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
    Box whole = {box_of_cell(cells.x0, cells.y0).min, box_of_cell(cells.x1, cells.y1).max};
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
    const Box ahead = box_of_cell(wall->x + step.x, wall->y + step.y);
    return (Box){{int_min(box.min.x, ahead.min.x), int_min(box.min.y, ahead.min.y)},
                 {int_max(box.max.x, ahead.max.x), int_max(box.max.y, ahead.max.y)}};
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

static CellMask blocks_of(CellKind kind)
{
    switch (kind) {
    case CELL_FLOOR:
    case CELL_TELEPORT:
        return 0;
    case CELL_DOOR:
        return BLOCK_DOOR;
    case CELL_GRATE:
        return BLOCK_GRATE;
    default:
        return BLOCK_WALL;
    }
}

/* Cells come row by row, so a door that this one continues is just west or north of it. */
static int32_t join_door(Grid *grid, int32_t x, int32_t y)
{
    const bool runs_east = level_panel_runs_east(grid->level, x, y);
    const Door *before = runs_east ? grid_door(grid, x - 1, y) : grid_door(grid, x, y - 1);
    const bool continues = before != NULL && before->runs_east == runs_east;
    const int32_t index = continues ? (int32_t)(before - grid->doors) : grid->door_count++;
    Door *door = &grid->doors[index];
    if (!continues) {
        *door = (Door){.cells = {x, y, x, y}, .runs_east = runs_east};
    }
    const CellStyle *style = level_cell(grid->level, x, y);
    door->cells.x1 = x;
    door->cells.y1 = y;
    door->key = door->key != KEY_NONE ? door->key : style->key;
    door->tag = door->tag != 0 ? door->tag : style->tag;
    return index;
}

static int32_t add_fixture(Grid *grid, CellKind kind, int32_t x, int32_t y)
{
    switch (kind) {
    case CELL_DOOR:
        return join_door(grid, x, y);
    case CELL_PUSHWALL:
        grid->pushwalls[grid->pushwall_count] =
            (PushWall){.home = y * grid->width + x, .x = x, .y = y, .cells_left = PUSHWALL_CELLS};
        return grid->pushwall_count++;
    case CELL_SWITCH:
    case CELL_EXIT:
        return grid->switch_count++;
    default:
        return NONE;
    }
}

/* A summed-area table of the cells that block or teleport, or that a push-wall could ever reach. */
static void sum_obstacles(Grid *grid)
{
    const int32_t pitch = grid->width + 1;
    int32_t *sums = memory_alloc((size_t)pitch * ((size_t)grid->height + 1), sizeof *sums);
    for (int32_t i = 0; i < grid->pushwall_count; i++) {
        const PushWall *wall = &grid->pushwalls[i];
        const CellRange reach =
            grid_clip(grid, (CellRange){wall->x - PUSHWALL_CELLS, wall->y - PUSHWALL_CELLS,
                                        wall->x + PUSHWALL_CELLS, wall->y + PUSHWALL_CELLS});
        for (int32_t y = reach.y0; y <= reach.y1; y++) {
            for (int32_t x = reach.x0; x <= reach.x1; x++) {
                sums[(y + 1) * pitch + x + 1] = 1;
            }
        }
    }
    for (int32_t y = 0; y < grid->height; y++) {
        int32_t in_row = 0;
        for (int32_t x = 0; x < grid->width; x++) {
            int32_t *sum = &sums[(y + 1) * pitch + x + 1];
            const CellKind kind = grid->level->styles[grid->level->cells[y * grid->width + x]].kind;
            in_row += *sum != 0 || grid_blocks(grid, x, y) != 0 || kind == CELL_TELEPORT;
            *sum = in_row + sum[-pitch];
        }
    }
    grid->obstacle_sums = sums;
}

void grid_init(Grid *grid, const Level *level)
{
    const size_t cell_count = (size_t)level->width * (size_t)level->height;
    size_t of_kind[CELL_KIND_COUNT] = {0};
    for (size_t i = 0; i < cell_count; i++) {
        of_kind[level->styles[level->cells[i]].kind]++;
    }
    *grid = (Grid){
        .width = level->width,
        .height = level->height,
        .blocks = memory_alloc(cell_count, sizeof(CellMask)),
        .fixtures = memory_alloc(cell_count, sizeof(int32_t)),
        .doors = memory_alloc(of_kind[CELL_DOOR], sizeof(Door)),
        .pushwalls = memory_alloc(of_kind[CELL_PUSHWALL], sizeof(PushWall)),
        .switches = memory_alloc(of_kind[CELL_SWITCH] + of_kind[CELL_EXIT], sizeof(bool)),
        .level = level,
    };
    for (int32_t y = 0; y < grid->height; y++) {
        for (int32_t x = 0; x < grid->width; x++) {
            const CellKind kind = level_cell(level, x, y)->kind;
            grid->blocks[y * grid->width + x] = blocks_of(kind);
            grid->fixtures[y * grid->width + x] = add_fixture(grid, kind, x, y);
        }
    }
    sum_obstacles(grid);
}

void grid_free(Grid *grid)
{
    free(grid->blocks);
    free(grid->fixtures);
    free(grid->doors);
    free(grid->pushwalls);
    free(grid->switches);
    free(grid->obstacle_sums);
    *grid = (Grid){0};
}
