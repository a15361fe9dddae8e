#include "light/light_map.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "light/sky_light.h"

enum {
    PLAIN = -1,
    WINDOW_CELLS = LIGHT_WINDOW * LIGHT_WINDOW,
    BAKED_AT_START_MAX = WINDOW_CELLS,
    FRESHENED_PER_VIEW = 40,
    NEAR_CELLS = 20,
};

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
    map->staleness = memory_alloc((size_t)cells, sizeof *map->staleness);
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
    free(map->staleness);
}

void light_map_spoil(LightMap *map, CellIndex cell, Staleness staleness)
{
    map->staleness[cell] = (uint8_t)int_max(map->staleness[cell], (int32_t)staleness);
    map->was_spoilt = true;
}

static CellRange cells_around(const Grid *grid, CellRange cells, int32_t reach)
{
    return grid_clip(
        grid, (CellRange){cells.x0 - reach, cells.y0 - reach, cells.x1 + reach, cells.y1 + reach});
}

void light_map_spoil_around(LightMap *map, const Grid *grid, CellRange cells, Staleness staleness)
{
    /* A glowing cell shares its strength with those that touch it. */
    const int32_t least =
        map->lamps.has_sky && !grid->flat ? SKY_REACH_CELLS : GLOW_REACH_CELLS + 1;
    const CellRange range = cells_around(grid, cells, int_max(map->lamps.reach_cells, least));
    for (int32_t y = range.y0; y <= range.y1; y++) {
        for (int32_t x = range.x0; x <= range.x1; x++) {
            light_map_spoil(map, y * grid->width + x, staleness);
        }
    }
}

void light_map_allow(LightMap *map, int32_t tics)
{
    /* Where a frame takes a few tics, the machine is slow and must not be given more to do. */
    map->allowance = tics < 8 ? FRESHENED_PER_VIEW : WINDOW_CELLS;
}

void light_map_make_room(LightMap *map, const Grid *grid)
{
    if (map->baked_count + WINDOW_CELLS * halves_max(grid) > map->baked_capacity) {
        memset(map->entries, 0, grid_cell_count(grid) * sizeof *map->entries);
        map->baked_count = 0;
    }
}

/* A cell keeps the place that it has. */
static void bake(LightMap *map, const Grid *grid, int32_t x, int32_t y)
{
    const bool is_cut = grid_blocks(grid, x, y) & BLOCK_CUT;
    int32_t *entry = &map->entries[y * grid->width + x];
    map->staleness[y * grid->width + x] = LIGHT_FRESH;
    for (Half half = HALF_WEST; half <= (is_cut ? HALF_EAST : HALF_WEST); half++) {
        Exposure exposure;
        exposure_begin(&exposure, grid, x, y, half);
        const bool plain =
            !lamps_expose(&map->lamps, &exposure) && !exposure.beside_wall && !is_cut;
        if (*entry <= 0) {
            *entry = plain ? PLAIN : map->baked_count + 1;
            map->baked_count += plain ? 0 : 1 + is_cut;
            assert(map->baked_count <= map->baked_capacity);
        }
        if (*entry != PLAIN) {
            CellLight *light = &map->baked[*entry - 1 + (int32_t)half];
            *light = (CellLight){.is_cut = is_cut};
            exposure_develop(&exposure, light);
        }
    }
}

bool light_map_freshen(LightMap *map, const Grid *grid, int32_t x, int32_t y)
{
    const CellIndex cell = y * grid->width + x;
    if (map->staleness[cell] == LIGHT_FRESH || map->entries[cell] == 0) {
        return true;
    }
    if (map->allowance == 0) {
        return false;
    }
    map->allowance--;
    bake(map, grid, x, y);
    return true;
}

void light_map_freshen_near(LightMap *map, const Grid *grid, Point camera)
{
    const Vec2 cell = {(int32_t)camera.x, (int32_t)camera.y};
    const CellRange near =
        cells_around(grid, (CellRange){cell.x, cell.y, cell.x, cell.y}, NEAR_CELLS);
    map->allowance = int_min(map->allowance, FRESHENED_PER_VIEW);
    for (int32_t y = near.y0; y <= near.y1 && map->allowance > 0; y++) {
        const uint8_t *row = map->staleness + y * grid->width;
        const bool any =
            memchr(row + near.x0, LIGHT_WRONG, (size_t)(near.x1 - near.x0) + 1) != NULL;
        for (int32_t x = near.x0; x <= near.x1 && any; x++) {
            if (row[x] == LIGHT_WRONG) {
                light_map_freshen(map, grid, x, y);
            }
        }
    }
}

const CellLight *light_map_cell(LightMap *map, const Grid *grid, int32_t x, int32_t y)
{
    const CellIndex cell = y * grid->width + x;
    if (map->entries[cell] == 0 || map->staleness[cell] == LIGHT_USELESS) {
        bake(map, grid, x, y);
    }
    return map->entries[cell] == PLAIN ? &map->plain : &map->baked[map->entries[cell] - 1];
}
