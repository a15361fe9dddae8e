/* The rows of [grid] and its layers. They are kept until the end, since the legend may come after
 * them. */
#include <string.h>

#include "cinderhold/base/interner.h"
#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"
#include "cmap_reader.h"

static void refuse_size(CmapReader *reader, Place place, const char *how)
{
    diagnostics_error(reader->diagnostics, place, "the grid is %s than the limit of %d cells", how,
                      LEVEL_SIDE_MAX);
    reader->stopped = true;
}

/* Whether a row on this line passes the limit, even if the line ends turn out to be doubled. */
static bool is_too_low(const RowList *list, int32_t line)
{
    return list->count == LEVEL_SIDE_MAX ||
           (list->count > 0 && line - list->rows[0].line >= 2 * LEVEL_SIDE_MAX);
}

void cmap_read_row(CmapReader *reader, RowList *list, const TextLine *line)
{
    const bool is_grid = list == &reader->sections[ROWS_GRID];
    const size_t length = string_trimmed_length(line->at, " \t");
    const int32_t cells =
        ((int32_t)utf8_count(line->at, length) + reader->symbol_length - 1) / reader->symbol_length;
    if (cells == 0) {
        return;
    }
    Place place = line->place;
    if (cells > LEVEL_SIDE_MAX) {
        place.column = LEVEL_SIDE_MAX * reader->symbol_length + 1;
        refuse_size(reader, place, "wider");
    } else if (is_too_low(list, place.line)) {
        refuse_size(reader, place, "taller");
    } else {
        place.file = reader->level->file;
        place.text = arena_substring(&reader->level->arena, line->at, length);
        list->rows = memory_reserve(list->rows, &list->capacity, list->count + 1, sizeof place);
        list->rows[list->count++] = place;
        reader->level->width = int_max(reader->level->width, is_grid ? cells : 0);
    }
}

int32_t cmap_lines_per_row(const RowList *list)
{
    for (size_t i = 1; i < list->count; i++) {
        if (list->rows[i].line != list->rows[i - 1].line + 2) {
            return 1;
        }
    }
    return list->count > 2 ? 2 : 1;
}

/* One line that the legend lacks would otherwise bury every other fault. */
static bool is_worth_reporting(Interner *reported, const char letters[SYMBOL_LENGTH_MAX])
{
    enum { REPORTS_PER_SYMBOL = 3 };
    char key[SYMBOL_LENGTH_MAX + 1] = {0};
    memcpy(key, letters, SYMBOL_LENGTH_MAX);
    while (key[SYMBOL_LENGTH_MAX] < REPORTS_PER_SYMBOL && !interner_insert(reported, key)) {
        key[SYMBOL_LENGTH_MAX]++;
    }
    return key[SYMBOL_LENGTH_MAX] < REPORTS_PER_SYMBOL;
}

static void report_undefined(CmapReader *reader, Place place, const char *symbol, size_t size)
{
    if (symbol[0] == '\t') {
        diagnostics_error(reader->diagnostics, place, "there is a tab in the grid");
        diagnostics_hint(reader->diagnostics, "type one space for each cell that is outside");
        return;
    }
    diagnostics_error(reader->diagnostics, place, "'%.*s' is not in the legend", (int)size, symbol);
    if (symbol[0] == ';') {
        diagnostics_hint(reader->diagnostics, "a comment cannot stand inside [grid]");
    } else if ((symbol[0] == '/' || symbol[0] == '\\') && reader->symbol_length == 1) {
        diagnostics_hint(reader->diagnostics, "to cut a cell on a diagonal, say format = 2");
    } else if ((uint8_t)symbol[0] > '~') {
        diagnostics_hint(reader->diagnostics,
                         "a grid takes only ASCII; an editor may have put this for dots or dashes");
    } else if (cmap_is_legend_letter(symbol[0])) {
        diagnostics_hint(reader->diagnostics, "add a line to [legend], such as: %.*s = wall",
                         (int)size, symbol);
    }
}

/* An undefined symbol gets an error, and the index of a wall that is added after the legend. */
static void fill_row(CmapReader *reader, int32_t y, Interner *reported)
{
    Level *level = reader->level;
    Place place = level->rows[y];
    const char *at = place.text;
    for (int32_t x = 0; *at != '\0' && cmap_may_continue(reader); x++) {
        const char *symbol = at;
        char letters[SYMBOL_LENGTH_MAX] = {0};
        for (int32_t i = 0; i < reader->symbol_length; i++) {
            letters[i] = *at;
            utf8_skip(&at);
        }
        place.column = x * reader->symbol_length + 1;
        const int32_t index = cmap_find_symbol(reader, letters);
        if (index < 0) {
            if (is_worth_reporting(reported, letters)) {
                report_undefined(reader, place, symbol, (size_t)(at - symbol));
            }
            level->cells[y * level->width + x] = LEVEL_STYLES_MAX;
            at += *symbol == ';' ? strlen(at) : 0;
            continue;
        }
        level->cells[y * level->width + x] = (uint16_t)index;
        Placement thing = reader->legend[index].thing;
        if (thing.type != NULL) {
            thing.position = cell_centre(x, y);
            thing.place = place;
            cmap_add_thing(reader, thing);
        }
    }
}

static void keep_styles(CmapReader *reader)
{
    Level *level = reader->level;
    const size_t count = reader->legend_count;
    level->styles = arena_alloc(&level->arena, count + 1, sizeof(CellStyle));
    level->style_count = (int32_t)count;
    for (size_t i = 0; i < count; i++) {
        level->styles[i] = reader->legend[i].style;
    }
    level->styles[count].kind = CELL_WALL;
    for (int32_t i = 0; i < level->width * level->height; i++) {
        if (level->cells[i] == LEVEL_STYLES_MAX) {
            level->cells[i] = (uint16_t)count;
            level->style_count = (int32_t)count + 1;
        }
    }
}

void cmap_build_grid(CmapReader *reader)
{
    Level *level = reader->level;
    const RowList *list = &reader->sections[ROWS_GRID];
    const int32_t step = cmap_lines_per_row(list);
    const int32_t first_line = list->rows[0].line;
    const Place last = list->rows[list->count - 1];
    level->height = (last.line - first_line) / step + 1;
    if (level->height > LEVEL_SIDE_MAX) {
        refuse_size(reader, last, "taller");
        return;
    }
    const size_t area = (size_t)level->width * (size_t)level->height;
    level->cells = arena_alloc(&level->arena, area, sizeof(uint16_t));
    level->rows = arena_alloc(&level->arena, (size_t)level->height, sizeof(Place));
    for (int32_t y = 0; y < level->height; y++) {
        level->rows[y] = (Place){level->file, first_line + y, 1, ""};
    }
    for (size_t i = 0; i < list->count; i++) {
        level->rows[(list->rows[i].line - first_line) / step] = list->rows[i];
    }
    if (reader->symbol_length > 1) {
        level->columns = arena_alloc(&level->arena, area, sizeof(int32_t));
        for (int32_t i = 0; i < level->width * level->height; i++) {
            level->columns[i] = i % level->width * reader->symbol_length + 1;
        }
    }
    cmap_find_symbol(reader, "   "); /* The outside is the first style, used or not. */
    Interner reported = {.key_size = SYMBOL_LENGTH_MAX + 1};
    for (int32_t y = 0; y < level->height; y++) {
        fill_row(reader, y, &reported);
    }
    interner_free(&reported);
    reader->stopped = !cmap_may_continue(reader);
    keep_styles(reader);
}
