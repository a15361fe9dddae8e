/* Making a grid from a level. */
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "map/fixtures.h"
#include "map/height_bounds.h"

static CellMask blocks_of(CellKind kind)
{
    switch (kind) {
    case CELL_FLOOR:
    case CELL_TELEPORT:
    case CELL_LIFT:
        return 0;
    case CELL_SLASH:
    case CELL_BACKSLASH:
        return BLOCK_CUT;
    case CELL_DOOR:
        return BLOCK_DOOR;
    case CELL_GRATE:
        return BLOCK_GRATE;
    default:
        return BLOCK_WALL;
    }
}

/* A floor that is shut against its ceiling is a wall, unless one of them can move. */
static CellKind kind_in_play(const Grid *grid, int32_t x, int32_t y)
{
    if (grid->changes[y * grid->width + x] & CHANGES_HEIGHT) {
        return grid_is_broken(grid, x, y) ? CELL_FLOOR : level_cell(grid->level, x, y)->kind;
    }
    return grid_is_broken(grid, x, y) ? CELL_FLOOR : level_kind(grid->level, x, y);
}

void grid_refresh_cell(Grid *grid, CellIndex cell)
{
    grid->blocks[cell] = blocks_of(kind_in_play(grid, cell % grid->width, cell / grid->width));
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
    door->speed = int_max(door->speed, style->speed);
    door->wait = door->wait.given ? door->wait : style->wait;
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

/* Any range of cells with a change of height in it holds the cell east or south of that change. */
static bool is_uneven(const Grid *grid, int32_t x, int32_t y)
{
    const Opening *own = &grid->openings[y * grid->width + x];
    return (grid_blocks(grid, x - 1, y) == 0 && !openings_equal(*own, own[-1])) ||
           (grid_blocks(grid, x, y - 1) == 0 && !openings_equal(*own, own[-grid->width]));
}

/* By cell: whether it is a teleporter, changes, is blocked or ever could be. */
static bool *find_obstructed(const Grid *grid)
{
    bool *obstructed = memory_alloc(grid_cell_count(grid), sizeof *obstructed);
    for (CellIndex cell = 0; cell < grid->width * grid->height; cell++) {
        obstructed[cell] = grid->blocks[cell] != 0 || grid->changes[cell] != 0 ||
                           grid->level->styles[grid->level->cells[cell]].kind == CELL_TELEPORT;
    }
    for (int32_t i = 0; i < grid->pushwall_count; i++) {
        const PushWall *wall = &grid->pushwalls[i];
        const CellRange reach =
            grid_clip(grid, (CellRange){wall->x - PUSHWALL_CELLS, wall->y - PUSHWALL_CELLS,
                                        wall->x + PUSHWALL_CELLS, wall->y + PUSHWALL_CELLS});
        for (int32_t y = reach.y0; y <= reach.y1; y++) {
            for (int32_t x = reach.x0; x <= reach.x1; x++) {
                obstructed[y * grid->width + x] = true;
            }
        }
    }
    return obstructed;
}

/* A summed-area table of the cells that are obstructed or, if asked, uneven. */
static int32_t *sum_obstacles(const Grid *grid, const bool *obstructed, bool or_uneven)
{
    const int32_t pitch = grid->width + 1;
    int32_t *sums = memory_alloc((size_t)pitch * ((size_t)grid->height + 1), sizeof *sums);
    for (int32_t y = 0; y < grid->height; y++) {
        int32_t in_row = 0;
        for (int32_t x = 0; x < grid->width; x++) {
            int32_t *sum = &sums[(y + 1) * pitch + x + 1];
            in_row += obstructed[y * grid->width + x] || (or_uneven && is_uneven(grid, x, y));
            *sum = in_row + sum[-pitch];
        }
    }
    return sums;
}

/* Lowers the lift's bottom to the floor across one edge of a cell. Across a half that copies the
 * lift, what lies beside it is the other half. */
static void look_beside(const Grid *grid, Lift *lift, Vec2 cell, Face face)
{
    const Vec2 next = vec2_add(cell, face_step(face));
    Ground beside = grid_ground_at(grid, vec2_add(cell_centre(cell.x, cell.y),
                                                  vec2_scale(face_step(face), FIXED_CELL * 3, 4)));
    for (Half half = HALF_WEST; half < HALF_COUNT; half++) {
        if (grid_lift(grid, beside.source.x, beside.source.y) == lift) {
            beside = grid_half(grid, next.x, next.y, half);
        }
    }
    const bool leaves_floor =
        level_cell(grid->level, beside.source.x, beside.source.y)->kind == CELL_PUSHWALL;
    if ((!beside.wall || leaves_floor) &&
        grid_lift(grid, beside.source.x, beside.source.y) != lift) {
        lift->bottom = int_min(lift->bottom, beside.opening.floor);
    }
}

void lift_measure(const Grid *grid, Lift *lift)
{
    Fixed top = INT32_MIN;
    lift->bottom = INT32_MAX;
    lift->bounds = (CellRange){grid->width, grid->height, 0, 0};
    for (int32_t i = 0; i < lift->cell_count; i++) {
        const CellIndex index = grid->lift_cells[lift->first_cell + i];
        const Vec2 cell = {index % grid->width, index / grid->width};
        lift->bounds = cells_including(lift->bounds, cell.x, cell.y);
        top = int_max(top, grid->openings[index].floor);
        for (Face face = 0; face < FACE_COUNT; face++) {
            look_beside(grid, lift, cell, face);
        }
    }
    lift->bottom = int_min(lift->bottom, top);
    lift->travel = top - lift->bottom;
}

/* The list of cells is also the queue of the flood that finds each lift. */
static void find_lifts(Grid *grid, size_t cell_count)
{
    grid->lifts = memory_alloc(cell_count, sizeof(Lift));
    grid->lift_cells = memory_alloc(cell_count, sizeof(CellIndex));
    int32_t listed = 0;
    for (CellIndex start = 0; (size_t)listed < cell_count; start++) {
        if (grid->level->styles[grid->level->cells[start]].kind != CELL_LIFT ||
            grid->fixtures[start] != NONE) {
            continue;
        }
        const int32_t first = listed;
        grid->lift_cells[listed++] = start;
        grid->fixtures[start] = grid->lift_count;
        for (int32_t i = first; i < listed; i++) {
            for (Face face = 0; face < FACE_COUNT; face++) {
                const int32_t x = grid->lift_cells[i] % grid->width + face_step(face).x;
                const int32_t y = grid->lift_cells[i] / grid->width + face_step(face).y;
                if (level_cell(grid->level, x, y)->kind == CELL_LIFT &&
                    grid->fixtures[y * grid->width + x] == NONE) {
                    grid->fixtures[y * grid->width + x] = grid->lift_count;
                    grid->lift_cells[listed++] = y * grid->width + x;
                }
            }
        }
        const CellStyle *style = &grid->level->styles[grid->level->cells[start]];
        grid->lifts[grid->lift_count++] =
            (Lift){.first_cell = first,
                   .cell_count = listed - first,
                   .speed = style->speed != 0 ? style->speed : LIFT_SPEED,
                   .wait = style->wait.given ? style->wait.value : LIFT_WAIT_TICS};
    }
    for (int32_t i = 0; i < grid->lift_count; i++) {
        lift_measure(grid, &grid->lifts[i]);
    }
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
        .openings = memory_alloc(cell_count, sizeof(Opening)),
        .previous_openings = memory_alloc(cell_count, sizeof(Opening)),
        .skies = memory_alloc((size_t)level->style_count, sizeof(bool)),
        .flat = of_kind[CELL_SLASH] + of_kind[CELL_BACKSLASH] == 0,
        .sky_top = -HEIGHT_UNITS_MAX * FIXED_UNIT,
        .fixtures = memory_alloc(cell_count, sizeof(int32_t)),
        .doors = memory_alloc(of_kind[CELL_DOOR], sizeof(Door)),
        .pushwalls = memory_alloc(of_kind[CELL_PUSHWALL], sizeof(PushWall)),
        .switches = memory_alloc(of_kind[CELL_SWITCH] + of_kind[CELL_EXIT], sizeof(bool)),
        .level = level,
        .written = level,
    };
    changes_init(grid);
    for (int32_t i = 0; i < level->style_count; i++) {
        grid->skies[i] = level_is_sky(level, &level->styles[i]);
    }
    for (int32_t y = 0; y < grid->height; y++) {
        for (int32_t x = 0; x < grid->width; x++) {
            const CellKind kind = kind_in_play(grid, x, y);
            const Opening opening = level_opening(level, x, y);
            grid->openings[y * grid->width + x] = opening;
            grid->flat &= openings_equal(opening, grid->openings[0]);
            grid->sky_top = int_max(grid->sky_top, opening.ceiling);
            grid->blocks[y * grid->width + x] = blocks_of(kind);
            grid->fixtures[y * grid->width + x] = add_fixture(grid, kind, x, y);
        }
    }
    grid->flat &= grid->changing_count == 0;
    memcpy(grid->previous_openings, grid->openings, cell_count * sizeof(Opening));
    find_lifts(grid, of_kind[CELL_LIFT]);
    bool *obstructed = find_obstructed(grid);
    grid->obstacle_sums = sum_obstacles(grid, obstructed, false);
    grid->uneven_sums = sum_obstacles(grid, obstructed, true);
    grid->pyramid = height_pyramid_create(grid, obstructed);
    free(obstructed);
}

void grid_free(Grid *grid)
{
    free(grid->blocks);
    changes_free(grid);
    free(grid->openings);
    free(grid->previous_openings);
    free(grid->skies);
    free(grid->lifts);
    free(grid->lift_cells);
    free(grid->fixtures);
    free(grid->doors);
    free(grid->pushwalls);
    free(grid->switches);
    free(grid->obstacle_sums);
    free(grid->uneven_sums);
    free(grid->pyramid);
    *grid = (Grid){0};
}
