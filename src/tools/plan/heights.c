/* A plan's shades and figures for the heights of floors. */
#include <stdio.h>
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

typedef struct {
    const Sheet *sheet;
    const Grid *grid;
    int32_t size;    /* of the text */
    bool *taken;     /* by a thing */
    int32_t *widths; /* of the figure that is centred on each cell, or 0 */
} Labels;

static int32_t width_of(const Labels *labels, Fixed z)
{
    char text[16];
    snprintf(text, sizeof text, "%d", z / FIXED_UNIT);
    return font_width(labels->sheet->skin, labels->size, text) + labels->size / 3;
}

/* A figure is lower than a cell, so only those in its own row can touch it. */
static bool has_room(const Labels *labels, CellIndex cell, int32_t width)
{
    enum { REACH = 3 };
    const int32_t x = cell % labels->grid->width;
    for (int32_t at = int_max(x - REACH, 0); at <= int_min(x + REACH, labels->grid->width - 1);
         at++) {
        const int32_t other = labels->widths[cell - x + at];
        if (other > 0 && 2 * abs(at - x) * labels->sheet->cell < width + other) {
            return false;
        }
    }
    return true;
}

/* Of the cells with room, the nearest to the middle, and one without a thing if it can. */
static CellIndex place_for(const Labels *labels, const int32_t *cells, int32_t count, int32_t width)
{
    const Grid *grid = labels->grid;
    int64_t x = 0;
    int64_t y = 0;
    for (int32_t i = 0; i < count; i++) {
        x += cells[i] % grid->width;
        y += cells[i] / grid->width;
    }
    CellIndex best = NONE;
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < count; i++) {
        const int64_t off = llabs((int64_t)(cells[i] % grid->width) * count - x) +
                            llabs((int64_t)(cells[i] / grid->width) * count - y) +
                            (labels->taken[cells[i]] ? INT32_MAX : 0);
        if (off < least && has_room(labels, cells[i], width)) {
            best = cells[i];
            least = off;
        }
    }
    return best;
}

static void label(Labels *labels, CellIndex cell, float down, Pixel ink, Fixed z)
{
    const int32_t columns = labels->grid->width;
    Point at = sheet_point(labels->sheet, cell_centre(cell % columns, cell / columns));
    at.y += down * (float)labels->sheet->cell;
    sheet_number(labels->sheet, at, labels->size, ink, z / FIXED_UNIT);
    labels->widths[cell] = int_max(labels->widths[cell], width_of(labels, z));
}

typedef struct {
    int32_t first, count; /* in the fill's cells */
} Stretch;

static int largest_first(const void *left, const void *right)
{
    const Stretch *a = left;
    const Stretch *b = right;
    return a->count != b->count ? b->count - a->count : a->first - b->first;
}

static void label_floors(Labels *labels)
{
    const Grid *grid = labels->grid;
    Plateau plateau = {grid};
    FloodFill fill = flood_fill_create(grid->width, grid->height, is_on_plateau, &plateau);
    Stretch *stretches = memory_alloc(grid_cell_count(grid), sizeof *stretches);
    size_t count = 0;
    for (CellIndex cell = 0; cell < grid->width * grid->height; cell++) {
        const int32_t known = fill.count;
        plateau.floor = grid->openings[cell].floor;
        flood_fill_add(&fill, cell % grid->width, cell / grid->width);
        flood_fill_spread(&fill);
        if (fill.count > known) {
            stretches[count++] = (Stretch){known, fill.count - known};
        }
    }
    qsort(stretches, count, sizeof *stretches, largest_first);
    for (size_t i = 0; i < count; i++) {
        const int32_t *cells = fill.cells + stretches[i].first;
        const Fixed floor = grid->openings[cells[0]].floor;
        const CellIndex cell =
            place_for(labels, cells, stretches[i].count, width_of(labels, floor));
        if (cell != NONE) {
            label(labels, cell, 0, 0xC8FFFFFFU, floor);
        }
    }
    free(stretches);
    flood_fill_free(&fill);
}

void sheet_label_heights(const Sheet *sheet, const World *world)
{
    enum { CELL_MIN = 14, SIZE_MIN = 12 };
    const Grid *grid = &world->grid;
    if (sheet->cell < CELL_MIN) {
        return;
    }
    Labels labels = {sheet, grid, int_max(sheet->cell * 9 / 16, SIZE_MIN),
                     memory_alloc(grid_cell_count(grid), sizeof(bool)),
                     memory_alloc(grid_cell_count(grid), sizeof(int32_t))};
    for (int32_t i = 0; i < world->level->thing_count; i++) {
        const Vec2 at = world->level->things[i].position;
        if (grid_contains(grid, fixed_floor(at.x), fixed_floor(at.y))) {
            labels.taken[fixed_floor(at.y) * grid->width + fixed_floor(at.x)] = true;
        }
    }
    for (int32_t i = 0; i < grid->lift_count; i++) {
        const Lift *lift = &grid->lifts[i];
        const CellIndex cell = grid->lift_cells[lift->first_cell];
        label(&labels, cell, -0.24F, INK_BRIGHT, grid->openings[cell].floor);
        label(&labels, cell, 0.24F, INK_BRIGHT, lift->bottom);
    }
    label_floors(&labels);
    free(labels.taken);
    free(labels.widths);
}
