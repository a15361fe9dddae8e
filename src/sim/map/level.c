#include "cinderhold/sim/level.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"

const CellStyle *level_cell(const Level *level, int32_t x, int32_t y)
{
    static const CellStyle BEYOND = {.kind = CELL_OUTSIDE};
    if (x < 0 || y < 0 || x >= level->width || y >= level->height) {
        return &BEYOND;
    }
    return &level->styles[level->cells[y * level->width + x]];
}

Place level_cell_place(const Level *level, int32_t x, int32_t y)
{
    if (level->rows == NULL || x < 0 || y < 0 || x >= level->width || y >= level->height) {
        return (Place){.file = level->file};
    }
    Place place = level->rows[y];
    place.column = level->columns != NULL ? level->columns[y * level->width + x] : x + 1;
    return place;
}

static bool is_walkable(CellKind kind)
{
    return kind == CELL_FLOOR || kind == CELL_TELEPORT;
}

/* How well the two neighbours along an axis would hold a panel. */
static int32_t support(const Level *level, int32_t x, int32_t y, int32_t dx, int32_t dy)
{
    const CellKind own = level_cell(level, x, y)->kind;
    int32_t sum = 0;
    for (int32_t side = -1; side <= 1; side += 2) {
        const CellKind kind = level_cell(level, x + side * dx, y + side * dy)->kind;
        /* Between two doors, or a door and a wall, the wall has the better claim. */
        sum += is_walkable(kind) ? 0 : kind == own ? 2 : 3;
    }
    return sum;
}

bool level_panel_runs_east(const Level *level, int32_t x, int32_t y)
{
    return support(level, x, y, 1, 0) > support(level, x, y, 0, 1);
}

const char *cell_kind_name(CellKind kind)
{
    static const char *const NAMES[CELL_KIND_COUNT] = {
        "outside", "wall", "floor", "door", "grate", "pushwall", "switch", "exit", "teleport"};
    return NAMES[kind];
}

const char *key_colour_name(KeyColour key)
{
    static const char *const NAMES[KEY_COUNT] = {"none", "blue", "red", "yellow"};
    return NAMES[key];
}

Level *level_create(const char *file)
{
    Level *level = memory_alloc(1, sizeof *level);
    level->file = arena_string(&level->arena, file);
    level->wall_height_units = WALL_HEIGHT_DEFAULT;
    return level;
}

void level_free(Level *level)
{
    if (level != NULL) {
        arena_free(&level->arena);
        free(level);
    }
}
