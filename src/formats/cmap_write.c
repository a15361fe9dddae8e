#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cmap_reader.h"

/* Every legend letter, the plainest first. */
static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCEFGHIJKLMNOPQRSTUVWYZ0123456789"
                              "+*%&@$:,-~^!?<>()|{}]'`\"_/\\#.DX";
enum { LETTER_COUNT = sizeof LETTERS - 1 };

typedef struct {
    char letters[SYMBOL_LENGTH_MAX + 1];
} Symbol;

typedef struct {
    const Level *level;
    int32_t length;
    /* One for each style, then one for outside cells that a space would not hold in place. */
    Symbol *symbols;
    bool first_is_outside;
} Legend;

static bool is_plain_outside(const Level *level, const CellStyle *style)
{
    Buffer options = {0};
    fields_append_options(STYLE_FIELDS, style, level, &options);
    const bool plain = style->kind == CELL_OUTSIDE && options.size == 0;
    buffer_free(&options);
    return plain;
}

static void offer_letter(Symbol *symbol, char letter, bool *taken)
{
    if (symbol->letters[0] == '\0' && cmap_is_legend_letter(letter) && !taken[(uint8_t)letter]) {
        symbol->letters[0] = letter;
        taken[(uint8_t)letter] = true;
    }
}

/* For each kind, the style that most cells have among those with no letter yet; or NONE. */
static void find_commonest(const Legend *legend, int32_t commonest[CELL_KIND_COUNT])
{
    const Level *level = legend->level;
    int32_t *uses = memory_alloc((size_t)level->style_count + 1, sizeof *uses);
    for (int32_t cell = 0; cell < level->width * level->height; cell++) {
        uses[level->cells[cell]]++;
    }
    for (int32_t kind = 0; kind < CELL_KIND_COUNT; kind++) {
        commonest[kind] = NONE;
    }
    for (int32_t i = 0; i < level->style_count; i++) {
        int32_t *best = &commonest[level->styles[i].kind];
        if (legend->symbols[i].letters[0] == '\0' && (*best == NONE || uses[i] > uses[*best])) {
            *best = i;
        }
    }
    free(uses);
}

static void choose_letters(Legend *legend)
{
    static const char USUAL[CELL_KIND_COUNT + 1] = "_#.DGPSXTL/\\";
    const Level *level = legend->level;
    bool taken[UINT8_MAX + 1] = {0};
    for (int32_t i = 0; i < level->style_count; i++) {
        offer_letter(&legend->symbols[i], level->styles[i].symbol, taken);
    }
    int32_t commonest[CELL_KIND_COUNT];
    find_commonest(legend, commonest);
    for (int32_t kind = 0; kind < CELL_KIND_COUNT; kind++) {
        if (commonest[kind] != NONE) {
            offer_letter(&legend->symbols[commonest[kind]], USUAL[kind], taken);
        }
    }
    offer_letter(&legend->symbols[level->style_count], USUAL[CELL_OUTSIDE], taken);
    for (int32_t i = 0; i <= level->style_count; i++) {
        for (int32_t letter = 0; letter < LETTER_COUNT; letter++) {
            offer_letter(&legend->symbols[i], LETTERS[letter], taken);
        }
    }
}

static Legend choose_symbols(const Level *level)
{
    Legend legend = {level, 1, memory_alloc((size_t)level->style_count + 1, sizeof(Symbol))};
    for (int32_t room = LETTER_COUNT; room <= level->style_count; room *= LETTER_COUNT) {
        legend.length++;
    }
    legend.first_is_outside = level->style_count > 0 && is_plain_outside(level, &level->styles[0]);
    if (legend.first_is_outside) {
        memset(legend.symbols[0].letters, ' ', (size_t)legend.length);
    }
    if (legend.length == 1) {
        choose_letters(&legend);
        return legend;
    }
    for (int32_t i = legend.first_is_outside; i <= level->style_count; i++) {
        for (int32_t digit = legend.length - 1, rest = i; digit >= 0; digit--) {
            legend.symbols[i].letters[digit] = LETTERS[rest % LETTER_COUNT];
            rest /= LETTER_COUNT;
        }
    }
    return legend;
}

static void write_settings(const Legend *legend, Buffer *out)
{
    buffer_format(out, "[map]\nformat = %d\n",
                  int_max(legend->level->format, level_format_needed(legend->level)));
    if (legend->length > 1) {
        buffer_format(out, "symbol_length = %d\n", legend->length);
    }
    Buffer value = {0};
    for (size_t i = 0; i < LEVEL_FIELDS.count; i++) {
        const Field *field = &LEVEL_FIELDS.items[i];
        if (!field_get(field, legend->level, legend->level, &value)) {
            continue;
        }
        buffer_text(&value);
        for (char *line = (char *)value.bytes; line != NULL;) {
            char *next = field->type == FIELD_PROSE ? strchr(line, '\n') : NULL;
            if (next != NULL) {
                *next++ = '\0';
            }
            buffer_format(out, "%s = ", field->name);
            text_append_rest(out, line);
            buffer_append_text(out, "\n");
            line = next;
        }
    }
    buffer_free(&value);
}

static bool is_blank_cell(const Legend *legend, int32_t x, int32_t y)
{
    return legend->first_is_outside && legend->level->cells[y * legend->level->width + x] == 0;
}

/* Returns whether it needed the symbol that holds outside cells in place. */
static bool write_grid(const Legend *legend, Buffer *out)
{
    const Level *level = legend->level;
    bool reaches_edge = false;
    for (int32_t y = 0; y < level->height; y++) {
        reaches_edge |= !is_blank_cell(legend, level->width - 1, y);
    }
    bool held = false;
    for (int32_t y = 0; y < level->height; y++) {
        int32_t end = level->width;
        while (end > 0 && is_blank_cell(legend, end - 1, y)) {
            end--;
        }
        end = y == 0 && !reaches_edge ? level->width : int_max(end, 1);
        for (int32_t x = 0; x < end; x++) {
            const bool hold = x == end - 1 && is_blank_cell(legend, x, y);
            const int32_t style = hold ? level->style_count : level->cells[y * level->width + x];
            buffer_append(out, legend->symbols[style].letters, (size_t)legend->length);
            held |= hold;
        }
        buffer_append_text(out, "\n");
    }
    return held;
}

static void write_layer(const Legend *legend, const char *name, const uint8_t *layer, Buffer *out)
{
    const Level *level = legend->level;
    if (layer == NULL) {
        return;
    }
    buffer_format(out, "\n[%s]\n", name);
    for (int32_t cell = 0; cell < level->width * level->height; cell++) {
        buffer_append(out, "..", (size_t)legend->length - 1);
        buffer_append(out, &("." LAYER_DIGITS)[layer[cell]], 1);
        buffer_append_text(out, cell % level->width == level->width - 1 ? "\n" : "");
    }
}

static void write_legend(const Legend *legend, bool held, Buffer *out)
{
    const Level *level = legend->level;
    buffer_append_text(out, "\n[legend]\n");
    for (int32_t i = legend->first_is_outside; i < level->style_count; i++) {
        buffer_format(out, "%s = %s", legend->symbols[i].letters,
                      cell_kind_name(level->styles[i].kind));
        fields_append_options(STYLE_FIELDS, &level->styles[i], level, out);
        buffer_append_text(out, "\n");
    }
    if (held) {
        buffer_format(out, "%s = outside\n", legend->symbols[level->style_count].letters);
    }
}

static void write_thing(const Level *level, const Placement *thing, Buffer *out)
{
    text_append_word(out, thing->type);
    const int64_t numbers[] = {field_position_to_decimal(thing->position.x),
                               field_position_to_decimal(thing->position.y),
                               angle_to_microdegrees(thing->angle)};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        buffer_append_text(out, " ");
        text_append_decimal(out, numbers[i]);
    }
    fields_append_options(PLACEMENT_FIELDS, thing, level, out);
    buffer_append_text(out, "\n");
}

static const char *symbol_of(const void *legend, int32_t style)
{
    return ((const Legend *)legend)->symbols[style].letters;
}

void cmap_write(const Level *level, Buffer *out)
{
    const Legend legend = choose_symbols(level);
    Buffer grid = {0};
    const bool held = write_grid(&legend, &grid);
    write_settings(&legend, out);
    write_legend(&legend, held, out);
    buffer_append_text(out, "\n[grid]\n");
    buffer_append(out, grid.bytes, grid.size);
    write_layer(&legend, "floors", level->floor_steps, out);
    write_layer(&legend, "ceilings", level->ceiling_steps, out);
    buffer_append_text(out, "\n[things]\n");
    for (int32_t i = 0; i < level->thing_count; i++) {
        write_thing(level, &level->things[i], out);
    }
    buffer_append_text(out, level->trigger_count > 0 ? "\n[triggers]\n" : "");
    for (int32_t i = 0; i < level->trigger_count; i++) {
        trigger_append(out, level, &level->triggers[i], symbol_of, &legend);
        buffer_append_text(out, "\n");
    }
    buffer_free(&grid);
    free(legend.symbols);
}
