/* Sorts the lines of a `.cub` into keys and rows, which may come in any order. */
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/formats/text.h"
#include "cub_reader.h"

static const char BLANKS[] = " \t\f\v";

static bool is_row(const char *text)
{
    static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_";
    if (strpbrk(text, ",/") != NULL) {
        return false;
    }
    if (text[0] >= '0' && text[0] <= '9') {
        return true;
    }
    /* A row may also start with a door or the like, but not with a word of letters alone. */
    const size_t letters = strspn(text, LETTERS);
    const bool resolution = text[0] == 'R' && strpbrk(text, BLANKS) != NULL;
    return (text[letters] == '0' || text[letters] == '1') && strchr(text, '.') == NULL &&
           !resolution;
}

static bool add_row(CubReader *reader, Place place, size_t length)
{
    if (reader->row_count == LEVEL_SIDE_MAX) {
        diagnostics_error(reader->diagnostics, place,
                          "the map is taller than the limit of %d cells", LEVEL_SIDE_MAX);
        return false;
    }
    place.file = reader->level->file;
    place.text = arena_substring(&reader->level->arena, place.text, length);
    reader->rows[reader->row_count++] = place;
    return true;
}

/* What has come since the last row. */
typedef struct {
    int32_t blank_lines;
    Place first_blank, first_key;
} Gap;

static bool close_gap(CubReader *reader, Gap gap)
{
    if (gap.first_key.line > 0) {
        diagnostics_warning(reader->diagnostics, gap.first_key,
                            "this line stands inside the map, between two of its rows");
    }
    if (gap.blank_lines > 0) {
        diagnostics_warning(reader->diagnostics, gap.first_blank,
                            "there is a blank line in the map; it counts as a row of outside");
    }
    for (int32_t i = 0; i < gap.blank_lines; i++) {
        if (!add_row(reader, gap.first_blank, 0)) {
            return false;
        }
    }
    return true;
}

static bool read_lines(CubReader *reader, Text *text, Buffer *key)
{
    const size_t warnings_max = reader->diagnostics->warnings + (size_t)DIAGNOSTICS_KEPT * 10;
    Gap gap = {0};
    bool empty = true;
    for (TextLine line; text_next_raw(text, &line);) {
        const size_t length = string_trimmed_length(line.at, BLANKS);
        const size_t indent = strspn(line.at, BLANKS);
        empty &= length == 0;
        if (length == 0) {
            gap.first_blank = gap.blank_lines++ == 0 ? line.place : gap.first_blank;
            gap.blank_lines += text_skip_empty_lines(text);
        } else if (is_row(line.at + indent)) {
            if ((reader->row_count > 0 && !close_gap(reader, gap)) ||
                !add_row(reader, line.place, length)) {
                return false;
            }
            gap = (Gap){0};
        } else if (reader->diagnostics->warnings < warnings_max) {
            line.place.column += (int32_t)indent;
            gap.first_key = gap.first_key.line == 0 ? line.place : gap.first_key;
            key->size = 0;
            buffer_append(key, line.at + indent, length - indent);
            cub_read_key(reader, buffer_text(key), line.place);
        } else {
            diagnostics_error(reader->diagnostics, line.place,
                              "too many lines make no sense for this to be a cub3D map");
            return false;
        }
    }
    if (reader->row_count == 0) {
        diagnostics_error(reader->diagnostics, (Place){text->file, int_max(text->line, 1), 1},
                          empty ? "the file is empty: there is no map"
                                : "there is no map: the file has no rows of 1 and 0");
    }
    return reader->row_count > 0;
}

Level *cub_read(const char *file, const void *bytes, size_t size, Diagnostics *diagnostics)
{
    CubReader *reader = memory_alloc(1, sizeof *reader);
    Level *level = level_create(file);
    reader->level = level;
    reader->diagnostics = diagnostics;
    Text text;
    Buffer key = {0};
    const bool read = text_open(&text, file, bytes, size, diagnostics) &&
                      read_lines(reader, &text, &key) && cub_build_grid(reader);
    if (read) {
        cub_report_missing_keys(reader);
        level->wall_height_units = UNITS_PER_CELL;
        level->ambient = COLOUR_SET | 0xFFFFFF; /* cub3D has no lighting. */
        level->floor = reader->textures[CUB_FLOOR];
        level->ceiling = reader->textures[CUB_CEILING];
    } else {
        level_free(level);
        level = NULL;
    }
    text_close(&text);
    buffer_free(&key);
    free(reader);
    return level;
}
