#include "cinderhold/sim/level.h"

#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"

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

Vec2 face_step(Face face)
{
    static const Vec2 STEPS[FACE_COUNT] = {{1, 0}, {0, -1}, {-1, 0}, {0, 1}};
    return STEPS[face];
}

static Fixed height_at(const Level *level, const uint8_t *layer, int32_t x, int32_t y, Height own,
                       int32_t usual)
{
    const bool inside = x >= 0 && y >= 0 && x < level->width && y < level->height;
    const int32_t steps = layer != NULL && inside ? layer[y * level->width + x] - 1 : NONE;
    return (steps != NONE ? steps * level->step_units : own.given ? own.units : usual) * FIXED_UNIT;
}

Opening level_opening(const Level *level, int32_t x, int32_t y)
{
    const CellStyle *style = level_cell(level, x, y);
    return (Opening){
        height_at(level, level->floor_steps, x, y, style->floor_z, 0),
        height_at(level, level->ceiling_steps, x, y, style->ceiling_z, level->wall_height_units)};
}

CellKind level_kind(const Level *level, int32_t x, int32_t y)
{
    const CellKind kind = level_cell(level, x, y)->kind;
    if (kind != CELL_FLOOR && kind != CELL_DOOR && kind != CELL_GRATE && kind != CELL_TELEPORT) {
        return kind;
    }
    const Opening opening = level_opening(level, x, y);
    return opening.floor >= opening.ceiling ? CELL_WALL : kind;
}

Vec2 level_half_source(const Level *level, int32_t x, int32_t y, Half half)
{
    const CellKind cut = level_cell(level, x, y)->kind;
    const Face edges[] = {half == HALF_WEST ? FACE_WEST : FACE_EAST, half_other_edge(cut, half)};
    for (size_t i = 0; i < COUNT_OF(edges) && cell_kind_is_cut(cut); i++) {
        const Vec2 across = vec2_add((Vec2){x, y}, face_step(edges[i]));
        const CellKind kind = level_cell(level, across.x, across.y)->kind;
        if (kind == CELL_WALL || kind == CELL_FLOOR || kind == CELL_LIFT || kind == CELL_OUTSIDE) {
            return across;
        }
    }
    return (Vec2){x, y};
}

Vec2 level_source_at(const Level *level, Vec2 point)
{
    const Vec2 cell = {fixed_floor(point.x), fixed_floor(point.y)};
    const CellKind kind = level_cell(level, cell.x, cell.y)->kind;
    if (!cell_kind_is_cut(kind)) {
        return cell;
    }
    const Vec2 gap = vec2_sub(point, cell_centre(cell.x, cell.y));
    const Fixed eastward = kind == CELL_SLASH ? gap.x + gap.y : gap.x - gap.y;
    return level_half_source(level, cell.x, cell.y, eastward < 0 ? HALF_WEST : HALF_EAST);
}

bool level_is_sky(const Level *level, const CellStyle *style)
{
    const char *ceiling = style->ceiling != NULL ? style->ceiling : level->ceiling;
    const char *name = ceiling != NULL ? ceiling : "";
    for (const char *at = name; *at != '\0'; at++) {
        name = *at == '/' || *at == '\\' ? at + 1 : name;
    }
    return string_starts_folded(name, "sky");
}

bool style_needs_format_2(const CellStyle *style)
{
    return style->kind == CELL_LIFT || cell_kind_is_cut(style->kind) || style->floor_z.given ||
           style->ceiling_z.given || style->message != NULL || style->push.given ||
           style->turn.given || style->wait.given ||
           (style->rail_units | style->health | style->launch | style->speed) != 0 ||
           int_max(style->tag, int_max(style->target, style->trigger)) >= TAG_START;
}

bool placement_needs_format_2(const Placement *placement)
{
    return placement->z_units != 0 || placement->hidden || placement->patrol ||
           int_max(placement->tag, placement->target) >= TAG_START;
}

int32_t level_format_needed(const Level *level)
{
    bool newer = level->floor_steps != NULL || level->ceiling_steps != NULL ||
                 level->step_units != STEP_UNITS_DEFAULT || level->trigger_count > 0;
    for (int32_t i = 0; i < level->style_count; i++) {
        newer |= style_needs_format_2(&level->styles[i]);
    }
    for (int32_t i = 0; i < level->thing_count; i++) {
        newer |= placement_needs_format_2(&level->things[i]);
    }
    return newer ? 2 : 1;
}

static const char *tag_name(const Level *level, Tag tag)
{
    return tag == TAG_START ? "start" : level->tag_names[tag - TAG_START - 1];
}

Tag level_find_tag(const Level *level, const char *spelling)
{
    int64_t number = 0;
    if (string_to_integer(spelling, &number)) {
        return number > 0 && number <= LEVEL_TAG_MAX ? (Tag)number : 0;
    }
    for (Tag tag = TAG_START; tag <= TAG_START + level->tag_name_count; tag++) {
        if (string_equal_folded(tag_name(level, tag), spelling)) {
            return tag;
        }
    }
    return 0;
}

TagSpelling level_spell_tag(const Level *level, Tag tag)
{
    TagSpelling spelling = {{0}};
    if (tag >= TAG_START) {
        memcpy(spelling.text, tag_name(level, tag), strlen(tag_name(level, tag)));
        return spelling;
    }
    int32_t digits = 1;
    for (Tag rest = tag; rest >= 10; rest /= 10) {
        digits++;
    }
    for (Tag rest = tag; digits > 0; rest /= 10) {
        spelling.text[--digits] = (char)('0' + rest % 10);
    }
    return spelling;
}

static bool is_walkable(CellKind kind)
{
    return kind == CELL_FLOOR || kind == CELL_TELEPORT || kind == CELL_LIFT;
}

/* How well the two neighbours along an axis would hold a panel. */
static int32_t support(const Level *level, int32_t x, int32_t y, Vec2 axis)
{
    const CellKind own = level_cell(level, x, y)->kind;
    const Fixed lintel = level_opening(level, x, y).ceiling;
    int32_t sum = 0;
    for (int32_t side = -1; side <= 1; side += 2) {
        const Vec2 across = vec2_scale(axis, side * 3 * FIXED_CELL / 4, 1);
        const Vec2 cell = level_source_at(level, vec2_add(cell_centre(x, y), across));
        const CellKind kind = level_kind(level, cell.x, cell.y);
        const bool open = is_walkable(kind) && level_opening(level, cell.x, cell.y).floor < lintel;
        /* Between two doors, or a door and a wall, the wall has the better claim. */
        sum += open ? 0 : kind == own ? 2 : 3;
    }
    return sum;
}

bool level_panel_runs_east(const Level *level, int32_t x, int32_t y)
{
    return support(level, x, y, (Vec2){1, 0}) > support(level, x, y, (Vec2){0, 1});
}

const char *cell_kind_name(CellKind kind)
{
    static const char *const NAMES[CELL_KIND_COUNT] = {
        "outside", "wall", "floor",    "door", "grate", "pushwall",
        "switch",  "exit", "teleport", "lift", "slash", "backslash"};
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
    level->format = 1;
    level->wall_height_units = WALL_HEIGHT_DEFAULT;
    level->step_units = STEP_UNITS_DEFAULT;
    level->actions = arena_alloc(&level->arena, 0, sizeof *level->actions); /* never null */
    return level;
}

void level_free(Level *level)
{
    if (level != NULL) {
        arena_free(&level->arena);
        free(level);
    }
}
