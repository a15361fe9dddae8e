#include "light/light_map.h"

#include <assert.h>
#include <stdlib.h>

#include "cinderhold/base/memory.h"

enum {
    PLAIN = -1,
    WINDOW_CELLS = LIGHT_WINDOW * LIGHT_WINDOW,
    BAKED_AT_START_MAX = WINDOW_CELLS,
};

static CellIndex resting_cell(const Grid *grid, const PushWall *wall)
{
    return wall->moving ? NONE : wall->y * grid->width + wall->x;
}

static int32_t halves_max(const Grid *grid)
{
    return grid->flat ? 1 : HALF_COUNT;
}

void light_map_init(LightMap *map, const World *world, const StyleArt *styles)
{
    const Grid *grid = &world->grid;
    const int32_t cells = grid->width * grid->height;
    *map = (LightMap){.baked_capacity =
                          int_min(cells + WINDOW_CELLS, 3 * WINDOW_CELLS) * halves_max(grid)};
    map->baked = memory_alloc((size_t)map->baked_capacity, sizeof *map->baked);
    map->entries = memory_alloc((size_t)cells, sizeof *map->entries);
    map->pushwall_cells = memory_alloc((size_t)grid->pushwall_count + 1, sizeof(CellIndex));
    for (int32_t i = 0; i < grid->pushwall_count; i++) {
        map->pushwall_cells[i] = resting_cell(grid, &grid->pushwalls[i]);
    }
    lamps_init(&map->lamps, world, styles);
    cell_light_fill(&map->plain, map->lamps.ambient);

    for (int32_t i = 0; i < cells && cells <= BAKED_AT_START_MAX; i++) {
        if (!(grid->blocks[i] & BLOCK_WALL)) {
            light_map_cell(map, grid, i % grid->width, i / grid->width);
        }
    }
}

void light_map_free(LightMap *map)
{
    lamps_free(&map->lamps);
    free(map->baked);
    free(map->entries);
    free(map->pushwall_cells);
}

static void forget_around(LightMap *map, const Grid *grid, CellIndex cell)
{
    if (cell == NONE) {
        return;
    }
    const int32_t reach = int_max(map->lamps.reach_cells, GLOW_REACH_CELLS);
    const int32_t x = cell % grid->width;
    const int32_t y = cell / grid->width;
    const CellRange range =
        grid_clip(grid, (CellRange){x - reach, y - reach, x + reach, y + reach});
    for (int32_t row = range.y0; row <= range.y1; row++) {
        memset(&map->entries[row * grid->width + range.x0], 0,
               (size_t)(range.x1 - range.x0 + 1) * sizeof *map->entries);
    }
}

void light_map_refresh(LightMap *map, const Grid *grid)
{
    for (int32_t i = 0; i < grid->pushwall_count; i++) {
        const CellIndex cell = resting_cell(grid, &grid->pushwalls[i]);
        if (cell != map->pushwall_cells[i]) {
            forget_around(map, grid, map->pushwall_cells[i]);
            forget_around(map, grid, cell);
            map->pushwall_cells[i] = cell;
        }
    }
    if (map->baked_count + WINDOW_CELLS * halves_max(grid) > map->baked_capacity) {
        memset(map->entries, 0, (size_t)(grid->width * grid->height) * sizeof *map->entries);
        map->baked_count = 0;
    }
}

/* Returns its entry. */
static int32_t bake(LightMap *map, const Grid *grid, int32_t x, int32_t y)
{
    const bool is_cut = grid_blocks(grid, x, y) & BLOCK_CUT;
    const int32_t entry = map->baked_count + 1;
    for (Half half = HALF_WEST; half <= (is_cut ? HALF_EAST : HALF_WEST); half++) {
        Exposure exposure;
        exposure_begin(&exposure, grid, x, y, half);
        if (!lamps_expose(&map->lamps, &exposure) && !exposure.beside_wall && !is_cut) {
            return PLAIN;
        }
        assert(map->baked_count < map->baked_capacity);
        CellLight *light = &map->baked[map->baked_count++];
        *light = (CellLight){.is_cut = is_cut};
        exposure_develop(&exposure, light);
    }
    return entry;
}

const CellLight *light_map_cell(LightMap *map, const Grid *grid, int32_t x, int32_t y)
{
    int32_t *entry = &map->entries[y * grid->width + x];
    if (*entry == 0) {
        *entry = bake(map, grid, x, y);
    }
    return *entry == PLAIN ? &map->plain : &map->baked[*entry - 1];
}
