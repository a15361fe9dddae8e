#include "descent/theme.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"

/* Wall, lamp, floor, lit floor, step, plate, lift, door, the locked doors, a sealed one and bars.
 */
static const char PASSAGE_SYMBOLS[] = "#l.ospLDbrTG";

static const CellStyle *find_style(const Level *level, char symbol)
{
    for (int32_t i = 0; i < level->style_count; i++) {
        if (level->styles[i].symbol == symbol) {
            return &level->styles[i];
        }
    }
    return NULL;
}

CellStyle theme_style(const Theme *theme, char symbol)
{
    const CellStyle *style = find_style(theme->passages, symbol);
    return style != NULL ? *style : (CellStyle){.kind = CELL_WALL};
}

static void check_theme(const Theme *theme, const char *name, Diagnostics *diagnostics)
{
    uint32_t parts = 0;
    for (int32_t i = 0; i < theme->count; i++) {
        parts |= 1U << theme->rooms[i].part;
    }
    if (parts != (1U << ROOM_PART_COUNT) - 1 || theme->passages == NULL) {
        diagnostics_error(diagnostics, (Place){0},
                          "descent/%s needs passages.cmap and a room for each part", name);
        return;
    }
    for (const char *symbol = PASSAGE_SYMBOLS; *symbol != '\0'; symbol++) {
        if (find_style(theme->passages, *symbol) == NULL) {
            diagnostics_error(diagnostics, (Place){.file = theme->passages->file},
                              "the legend of the passages lacks the symbol '%c'", *symbol);
        }
    }
}

bool theme_load(Theme *theme, Content *content, const Tables *tables, const char *name,
                Diagnostics *diagnostics)
{
    const size_t errors = diagnostics->errors;
    const NameList paths = content_descent_files(content, name, ".cmap");
    *theme = (Theme){memory_alloc(paths.count, sizeof(Room))};
    if (paths.count > ROOMS_MAX) {
        diagnostics_error(diagnostics, (Place){0}, "descent/%s has more rooms than the limit of %d",
                          name, ROOMS_MAX);
        return false;
    }
    for (size_t i = 0; i < paths.count; i++) {
        if (string_equal_folded(path_name(paths.items[i]), "passages.cmap")) {
            theme->passages = room_load_map(content, tables, paths.items[i], diagnostics);
        } else {
            room_load(&theme->rooms[theme->count++], content, tables, paths.items[i], diagnostics);
        }
    }
    if (diagnostics->errors == errors) {
        check_theme(theme, name, diagnostics);
    }
    return diagnostics->errors == errors;
}

void theme_free(Theme *theme)
{
    for (int32_t i = 0; i < theme->count; i++) {
        level_free(theme->rooms[i].level);
    }
    level_free(theme->passages);
    free(theme->rooms);
}
