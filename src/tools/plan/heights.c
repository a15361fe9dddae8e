/* A plan's shades and figures for the heights of floors. */
#include <stdlib.h>

#include "cinderhold/base/flood_fill.h"
#include "cinderhold/base/memory.h"
#include "sheet.h"

static bool has_floor(const Grid *grid, int32_t x, int32_t y)
{
    return !(grid_blocks(grid, x, y) & (BLOCK_WALL | BLOCK_CUT));
}

HeightRange floors_of(const Grid *grid)
{
    HeightRange floors = {INT32_MAX, INT32_MIN};
    for (CellIndex cell = 0; cell < grid->width * grid->height; cell++) {
        if (has_floor(grid, cell % grid->width, cell / grid->width)) {
            floors.bottom = int_min(floors.bottom, grid->openings[cell].floor);
            floors.top = int_max(floors.top, grid->openings[cell].floor);
        }
    }
    return floors;
}

/* From deep blue through green to sand, as on a relief map, and so unlike the grey of walls. */
Pixel sheet_floor_ink(const Sheet *sheet, Fixed floor)
{
    static const Pixel RAMP[] = {0xFF101A34U, 0xFF173E50U, 0xFF2A5C44U, 0xFF66702FU, 0xFF9A7A48U};
    enum { SHADES = 256, LAST = (COUNT_OF(RAMP) - 1) * SHADES - 1 };
    const HeightRange all = sheet->floors;
    const int32_t at =
        int_clamp(fixed_scale(LAST, floor - all.bottom, all.top - all.bottom), 0, LAST);
    return colour_mix(RAMP[at / SHADES], RAMP[at / SHADES + 1], (uint32_t)(at % SHADES));
}

typedef struct {
    const Grid *grid;
    Fixed floor;
} Plateau;

static bool is_on_plateau(const void *context, int32_t x, int32_t y)
{
    const Plateau *plateau = context;
    const Grid *grid = plateau->grid;
    return grid_blocks(grid, x, y) == 0 && grid_lift(grid, x, y) == NULL &&
           grid->openings[y * grid->width + x].floor == plateau->floor;
}

/* The cell nearest the middle of them that has no thing in it, if any has none. */
static CellIndex middle_of(const Grid *grid, const bool *taken, const int32_t *cells, int32_t count)
{
    int64_t x = 0;
    int64_t y = 0;
    for (int32_t i = 0; i < count; i++) {
        x += cells[i] % grid->width;
        y += cells[i] / grid->width;
    }
    CellIndex best = cells[0];
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < count; i++) {
        const int64_t off = llabs((int64_t)(cells[i] % grid->width) * count - x) +
                            llabs((int64_t)(cells[i] / grid->width) * count - y) +
                            (taken[cells[i]] ? INT32_MAX : 0);
        best = off < least ? cells[i] : best;
        least = off < least ? off : least;
    }
    return best;
}

static void label(const Sheet *sheet, const Grid *grid, CellIndex cell, float down, Pixel ink,
                  Fixed z)
{
    Point at = sheet_point(sheet, cell_centre(cell % grid->width, cell / grid->width));
    at.y += down * (float)sheet->cell;
    sheet_number(sheet, at, int_max(sheet->cell * 9 / 16, sheet->cell < 14 ? 0 : 12), ink,
                 z / FIXED_UNIT);
}

void sheet_label_heights(const Sheet *sheet, const World *world)
{
    const Grid *grid = &world->grid;
    Plateau plateau = {grid};
    FloodFill fill = flood_fill_create(grid->width, grid->height, is_on_plateau, &plateau);
    bool *taken = memory_alloc(grid_cell_count(grid), sizeof(bool));
    for (int32_t i = 0; i < world->things.count; i++) {
        const Vec2 at = world_thing_at(world, i)->position;
        if (grid_contains(grid, fixed_floor(at.x), fixed_floor(at.y))) {
            taken[fixed_floor(at.y) * grid->width + fixed_floor(at.x)] = true;
        }
    }
    for (CellIndex cell = 0; cell < grid->width * grid->height; cell++) {
        const int32_t known = fill.count;
        plateau.floor = grid->openings[cell].floor;
        flood_fill_add(&fill, cell % grid->width, cell / grid->width);
        flood_fill_spread(&fill);
        if (fill.count > known) {
            label(sheet, grid, middle_of(grid, taken, fill.cells + known, fill.count - known), 0,
                  0xC8FFFFFFU, plateau.floor);
        }
    }
    for (int32_t i = 0; i < grid->lift_count; i++) {
        const Lift *lift = &grid->lifts[i];
        const CellIndex cell = grid->lift_cells[lift->first_cell];
        label(sheet, grid, cell, -0.24F, INK_BRIGHT, grid->openings[cell].floor);
        label(sheet, grid, cell, 0.24F, INK_BRIGHT, lift->bottom);
    }
    flood_fill_free(&fill);
    free(taken);
}
