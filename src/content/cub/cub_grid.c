#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/flood_fill.h"
#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/formats/level_fields.h"
#include "cub_reader.h"

enum { STYLE_OUTSIDE, STYLE_WALL, STYLE_FLOOR, STYLE_DOOR, STYLE_COUNT };
enum { TAB_STOP = 4 };

/* Walks along a row, from one character that is not blank to the next. */
typedef struct {
    const char *at;
    int32_t column, offset; /* of `at`: in characters from 1, and with tabs spread from 0 */
    const char *character;
    int32_t found_column, found_offset;
} Cursor;

static Cursor start_of(Place row)
{
    return (Cursor){.at = row.text, .column = 1};
}

static bool next_character(Cursor *cursor)
{
    while (*cursor->at != '\0') {
        cursor->found_column = cursor->column++;
        cursor->found_offset = cursor->offset++;
        cursor->character = cursor->at;
        utf8_skip(&cursor->at);
        if (*cursor->character == '\t') {
            cursor->offset = (cursor->found_offset / TAB_STOP + 1) * TAB_STOP;
        } else if (*cursor->character != ' ') {
            return true;
        }
    }
    return false;
}

/* How many columns a cell takes: 2 when cells are parted by spaces. */
static int32_t find_spacing(const CubReader *reader)
{
    bool several = false;
    for (int32_t y = 0; y < reader->row_count; y++) {
        int32_t previous = -1;
        for (Cursor cursor = start_of(reader->rows[y]); next_character(&cursor);) {
            if (previous >= 0 && cursor.found_offset == previous + 1) {
                return 1;
            }
            several |= previous >= 0;
            previous = cursor.found_offset;
        }
    }
    return several ? 2 : 1;
}

static bool measure(CubReader *reader, int32_t spacing)
{
    Level *level = reader->level;
    level->height = reader->row_count;
    for (int32_t y = 0; y < level->height; y++) {
        for (Cursor cursor = start_of(reader->rows[y]); next_character(&cursor);) {
            level->width = int_max(level->width, cursor.found_offset / spacing + 1);
            if (level->width > LEVEL_SIDE_MAX) {
                Place place = reader->rows[y];
                place.column = cursor.found_column;
                diagnostics_error(reader->diagnostics, place,
                                  "the map is wider than the limit of %d cells", LEVEL_SIDE_MAX);
                return false;
            }
        }
    }
    return true;
}

typedef struct {
    CubReader *reader;
    Placement *things;
    size_t count, capacity;
    Place player;
    bool warned[UINT8_MAX + 1];
} Filler;

static void add_thing(Filler *filler, const char *type, int32_t x, int32_t y, Angle angle)
{
    filler->things =
        memory_reserve(filler->things, &filler->capacity, filler->count + 1, sizeof(Placement));
    filler->things[filler->count++] =
        (Placement){.type = type,
                    .position = cell_centre(x, y),
                    .angle = angle,
                    .skills = SKILLS_ALL,
                    .place = level_cell_place(filler->reader->level, x, y)};
}

static uint16_t read_cell(Filler *filler, const char *character, int32_t x, int32_t y)
{
    static const char FACINGS[] = "ENWS";
    const CubReader *reader = filler->reader;
    const Place place = level_cell_place(reader->level, x, y);
    const uint8_t letter = (uint8_t)*character;
    const char *facing = strchr(FACINGS, letter);
    if (letter == '1' || letter == 'D') {
        return letter == '1' ? STYLE_WALL : STYLE_DOOR;
    }
    if (facing != NULL && filler->player.line > 0) {
        diagnostics_error(reader->diagnostics, place,
                          "there is more than one player: the first is on line %d",
                          filler->player.line);
    } else if (facing != NULL) {
        filler->player = place;
        add_thing(filler, "1", x, y, (Angle)(facing - FACINGS) * ANGLE_90);
    } else if (letter == '2' && reader->textures[CUB_SPRITE] != NULL) {
        reader->level->billboard = reader->textures[CUB_SPRITE];
        add_thing(filler, "billboard", x, y, 0);
    } else if (letter != '0' && !filler->warned[letter]) {
        diagnostics_warning(reader->diagnostics, place,
                            "unknown character '%.*s' in the map; it is taken for floor",
                            (int)utf8_skip(&(const char *){character}), character);
        filler->warned[letter] = true;
    }
    return STYLE_FLOOR;
}

static bool fill_cells(Filler *filler, int32_t spacing)
{
    CubReader *reader = filler->reader;
    Level *level = reader->level;
    for (int32_t y = 0; y < level->height; y++) {
        for (int32_t x = 0; x < level->width; x++) {
            level->columns[y * level->width + x] = x * spacing + 1;
        }
        for (Cursor cursor = start_of(reader->rows[y]); next_character(&cursor);) {
            const int32_t x = cursor.found_offset / spacing;
            level->columns[y * level->width + x] = cursor.found_column;
            level->cells[y * level->width + x] = read_cell(filler, cursor.character, x, y);
            if (filler->count > 0 &&
                !level_has_room_for_thing(filler->count - 1, level_cell_place(level, x, y),
                                          reader->diagnostics)) {
                return false;
            }
        }
    }
    return true;
}

static bool is_space(const void *context, int32_t x, int32_t y)
{
    const Level *level = context;
    return level->cells[y * level->width + x] == STYLE_OUTSIDE;
}

/* A space inside a room has one meaning: nothing can go there. */
static void wall_up_enclosed_spaces(CubReader *reader)
{
    Level *level = reader->level;
    FloodFill outside = flood_fill_create(level->width, level->height, is_space, level);
    flood_fill_add_edges(&outside);
    flood_fill_spread(&outside);
    bool warned = false;
    for (int32_t cell = 0; cell < level->width * level->height; cell++) {
        if (level->cells[cell] != STYLE_OUTSIDE || outside.reached[cell]) {
            continue;
        }
        const uint16_t *at = &level->cells[cell];
        const bool touches_floor = at[-1] > STYLE_WALL || at[1] > STYLE_WALL ||
                                   at[-level->width] > STYLE_WALL || at[level->width] > STYLE_WALL;
        level->cells[cell] = touches_floor ? STYLE_WALL : STYLE_OUTSIDE;
        if (touches_floor && !warned) {
            diagnostics_warning(reader->diagnostics,
                                level_cell_place(level, cell % level->width, cell / level->width),
                                "this space touches the floor; it is taken for a wall");
            warned = true;
        }
    }
    flood_fill_free(&outside);
}

static void make_styles(const CubReader *reader)
{
    const char *const *textures = reader->textures;
    /* NO is the wall that is seen when looking north, so it covers the faces that look south. */
    const CellStyle styles[STYLE_COUNT] = {
        {CELL_OUTSIDE, ' '},
        {CELL_WALL, '#',
         .faces = {[FACE_SOUTH] = textures[CUB_NORTH],
                   [FACE_NORTH] = textures[CUB_SOUTH],
                   [FACE_EAST] = textures[CUB_WEST],
                   [FACE_WEST] = textures[CUB_EAST]}},
        {CELL_FLOOR, '.'},
        {CELL_DOOR, 'D', .texture = textures[CUB_DOOR]},
    };
    reader->level->styles = arena_copy(&reader->level->arena, styles, STYLE_COUNT, sizeof *styles);
    reader->level->style_count = STYLE_COUNT;
}

bool cub_build_grid(CubReader *reader)
{
    Level *level = reader->level;
    const int32_t spacing = find_spacing(reader);
    if (!measure(reader, spacing)) {
        return false;
    }
    const size_t area = (size_t)level->width * (size_t)level->height;
    level->cells = arena_alloc(&level->arena, area, sizeof(uint16_t));
    level->columns = arena_alloc(&level->arena, area, sizeof(int32_t));
    level->rows = arena_copy(&level->arena, reader->rows, (size_t)level->height, sizeof(Place));
    make_styles(reader);
    Filler filler = {.reader = reader};
    const bool filled = fill_cells(&filler, spacing);
    level->things = arena_copy(&level->arena, filler.things, filler.count, sizeof(Placement));
    level->thing_count = (int32_t)filler.count;
    free(filler.things);
    wall_up_enclosed_spaces(reader);
    return filled;
}
