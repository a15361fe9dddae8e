/* [floors] and [ceilings]: a digit of height for each cell of the grid. */
#include <string.h>

#include "cinderhold/base/strings.h"
#include "cmap_reader.h"

/* False after an error, which ends the row: the rest would be the same mistake again. */
static bool read_digit(CmapReader *reader, Place place, const char *letter, Vec2 cell,
                       uint8_t *layer)
{
    const Level *level = reader->level;
    const char *digit = strchr(LAYER_DIGITS, *letter);
    const int32_t steps = digit != NULL ? (int32_t)(digit - LAYER_DIGITS) : 0;
    if (digit == NULL) {
        const char *end = letter;
        utf8_skip(&end);
        diagnostics_error(reader->diagnostics, place, "'%.*s' is not a height", (int)(end - letter),
                          letter);
        diagnostics_hint(reader->diagnostics,
                         *letter == '-'
                             ? "for a height below 0, use floor_z= in the legend"
                             : "use 0-9, a-z and A-Z for 0 to 61 steps, or '.' for none");
    } else if (cell.x >= level->width || cell.y >= level->height) {
        diagnostics_error(reader->diagnostics, place,
                          "this height is outside the grid, which is %d by %d cells", level->width,
                          level->height);
    } else if (steps * level->step_units > HEIGHT_UNITS_MAX) {
        diagnostics_error(reader->diagnostics, place,
                          "%d steps of %d units pass the limit of %d units", steps,
                          level->step_units, HEIGHT_UNITS_MAX);
    } else {
        uint8_t *value = &layer[cell.y * level->width + cell.x];
        if (*value == 0 || *value == steps + 1) {
            *value = (uint8_t)(steps + 1);
            return true;
        }
        diagnostics_error(reader->diagnostics, place, "cell %d,%d has two heights", cell.x, cell.y);
    }
    return false;
}

/* Under symbols of several letters, a layer is drawn as wide as the grid or with one letter to a
 * cell. It is the first if any row is too long for the second. */
static int32_t letters_per_cell(const CmapReader *reader, const RowList *list)
{
    for (size_t i = 0; i < list->count; i++) {
        if (strcspn(list->rows[i].text, ";") > (size_t)reader->level->width) {
            return reader->symbol_length;
        }
    }
    return 1;
}

static bool is_comment(Place row)
{
    return row.text[strspn(row.text, " \t")] == ';';
}

/* The line of row 0, were there no comments. A blank line is a row that changes nothing, even at
 * the top. But as many lines as come between [grid] and its first row are only space here too, and
 * so are any that would push the layer off the grid. */
static int32_t first_line(const CmapReader *reader, const RowList *list, int32_t step)
{
    const RowList *grid = &reader->sections[ROWS_GRID];
    int32_t first = INT32_MAX;
    int32_t last = 0;
    for (int32_t i = 0, comments = 0; i < (int32_t)list->count; i++) {
        if (is_comment(list->rows[i])) {
            comments++;
        } else {
            last = list->rows[i].line - comments * step;
            first = int_min(first, last);
        }
    }
    const int32_t as_in_grid = list->heading.line + grid->rows[0].line - grid->heading.line;
    return int_min(int_max(as_in_grid, last - (reader->level->height - 1) * step), first);
}

/* A layer often begins as a copy of the grid, so its walls may be left in. */
uint8_t *cmap_build_layer(CmapReader *reader, const RowList *list)
{
    Level *level = reader->level;
    if (list->count == 0 || level->cells == NULL) {
        return NULL;
    }
    if (level->format < 2) {
        diagnostics_error(reader->diagnostics, list->heading, "heights need format = 2 in [map]");
        return NULL;
    }
    uint8_t *layer = arena_alloc(&level->arena, (size_t)level->width * (size_t)level->height, 1);
    const int32_t step = cmap_lines_per_row(&reader->sections[ROWS_GRID]);
    int32_t first = first_line(reader, list, step);
    const int32_t letters = letters_per_cell(reader, list);
    for (size_t i = 0; i < list->count && cmap_may_continue(reader); i++) {
        Place place = list->rows[i];
        first += is_comment(place) ? step : 0;
        for (int32_t n = 0; place.text[n] != '\0' && place.text[n] != ';'; n++) {
            const Vec2 cell = {n / letters, (place.line - first) / step};
            place.column = n + 1;
            if (strchr(". #", place.text[n]) == NULL && !is_comment(place) &&
                !read_digit(reader, place, &place.text[n], cell, layer)) {
                break;
            }
        }
    }
    return layer;
}
