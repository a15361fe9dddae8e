/* The lines of [legend] and [things]. */
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"
#include "cmap_reader.h"

enum { POSITION_MAX = 16 * LEVEL_SIDE_MAX, OPTIONS_KEPT = 48 };

/* Those of one line that have a value. There is room for every name that means something. */
typedef struct {
    Word words[OPTIONS_KEPT];
    int32_t count;
    bool in_message; /* only bare words have followed a `message=` */
} Options;

/* Warns of one that undoes an earlier one, as in `target=a target=b`. */
static void note_option(CmapReader *reader, Options *options, Word word)
{
    if (word.value == NULL) {
        return;
    }
    options->in_message = string_equal_folded(word.text, "message");
    int32_t at = 0;
    while (at < options->count && !string_equal_folded(options->words[at].text, word.text)) {
        at++;
    }
    if (at < options->count && !string_equal_folded(options->words[at].value, word.value)) {
        diagnostics_warning(reader->diagnostics, word.place,
                            "'%s' is given twice, and only the last counts", word.text);
        if (string_equal_folded(word.text, "target") || string_equal_folded(word.text, "trigger")) {
            diagnostics_hint(reader->diagnostics,
                             "send one signal, and let a line of [triggers] send the others");
        }
    }
    if (at < OPTIONS_KEPT) {
        options->words[at] = word;
        options->count += at == options->count;
    }
}

void cmap_add_thing(CmapReader *reader, Placement thing)
{
    if (!level_has_room_for_thing(reader->thing_count, thing.place, reader->diagnostics)) {
        reader->stopped = true;
        return;
    }
    reader->things = memory_reserve(reader->things, &reader->thing_capacity,
                                    reader->thing_count + 1, sizeof thing);
    reader->things[reader->thing_count++] = thing;
}

/* False if things have no such option. */
static bool read_thing_option(CmapReader *reader, Word word, Placement *thing)
{
    const Field *field = field_find(PLACEMENT_FIELDS, word.text);
    if (field != NULL) {
        field_set(field, thing, word, reader->level, reader->diagnostics);
    } else if (word.value != NULL && string_equal_folded(word.text, "angle")) {
        field_read_angle(word.value, word.value_place, "the angle", &thing->angle,
                         reader->diagnostics);
    } else {
        return false;
    }
    return true;
}

static bool read_coordinate(CmapReader *reader, TextLine *line, const char *axis, Fixed *position)
{
    Word word;
    if (!text_word(line, &word) || word.value != NULL) {
        diagnostics_error(reader->diagnostics, line->place, "this thing has no %s", axis);
        diagnostics_hint(reader->diagnostics, "write its type, x, y and angle, as in: 1 2.5 2.5 0");
        return false;
    }
    int64_t millionths = 0;
    const bool read = text_to_decimal(word.text, word.place, axis, -POSITION_MAX, POSITION_MAX,
                                      &millionths, reader->diagnostics);
    if (!read) {
        diagnostics_hint(reader->diagnostics,
                         "write a type of one word, x and y, with only spaces between them");
    }
    *position = field_position_from_decimal(millionths);
    return read;
}

void cmap_read_thing(CmapReader *reader, TextLine *line)
{
    Placement thing = {.skills = SKILLS_ALL};
    Word word;
    text_word(line, &word);
    if (word.value != NULL) {
        diagnostics_error(reader->diagnostics, word.place, "a thing starts with its type");
        return;
    }
    if (!field_check_length(word.text, word.place, reader->diagnostics) ||
        !read_coordinate(reader, line, "x", &thing.position.x) ||
        !read_coordinate(reader, line, "y", &thing.position.y)) {
        reader->level->lacks_lines = true;
        return;
    }
    thing.type = arena_string(&reader->level->arena, word.text);
    thing.place = cmap_keep_place(reader, word.place);
    Options options = {0};
    for (bool first = true; cmap_may_continue(reader) && text_word(line, &word); first = false) {
        note_option(reader, &options, word);
        if (read_thing_option(reader, word, &thing)) {
            continue;
        }
        if (first && word.value == NULL && strspn(word.text, "0123456789+-.,") > 0) {
            field_read_angle(word.text, word.place, "the angle", &thing.angle, reader->diagnostics);
        } else {
            field_report_unknown(PLACEMENT_FIELDS, word, "option", reader->diagnostics);
        }
    }
    cmap_add_thing(reader, thing);
}

/* `letters` are printable or spaces. */
static int32_t *symbol_slot(CmapReader *reader, const char *letters)
{
    size_t index = 0;
    size_t slots = 1;
    for (int32_t i = 0; i < reader->symbol_length; i++) {
        index = index * SYMBOL_LETTERS + (size_t)(letters[i] - ' ');
        slots *= SYMBOL_LETTERS;
    }
    if (reader->entry_of_symbol == NULL) {
        reader->entry_of_symbol = memory_alloc(slots, sizeof(int32_t));
        reader->legend = memory_reserve(NULL, &reader->legend_capacity, 1, sizeof(LegendEntry));
        reader->legend[reader->legend_count++] = (LegendEntry){.style.symbol = ' '};
        reader->entry_of_symbol[0] = 1;
    }
    return &reader->entry_of_symbol[index];
}

static void add_entry(CmapReader *reader, int32_t *slot, const LegendEntry *entry)
{
    if (reader->legend_count == LEVEL_STYLES_MAX) {
        diagnostics_error(reader->diagnostics, entry->style.place,
                          "the legend has more entries than the limit of %d", LEVEL_STYLES_MAX - 1);
        reader->stopped = true;
        return;
    }
    reader->legend = memory_reserve(reader->legend, &reader->legend_capacity,
                                    reader->legend_count + 1, sizeof *entry);
    reader->legend[reader->legend_count++] = *entry;
    *slot = (int32_t)reader->legend_count;
}

int32_t cmap_find_symbol(CmapReader *reader, const char *letters)
{
    static const CellStyle BUILT_IN[] = {{CELL_WALL, '#'},  {CELL_FLOOR, '.'},
                                         {CELL_DOOR, 'D'},  {CELL_EXIT, 'X'},
                                         {CELL_SLASH, '/'}, {CELL_BACKSLASH, '\\'}};
    for (int32_t i = 0; i < reader->symbol_length; i++) {
        if (letters[i] < ' ' || letters[i] > '~') {
            return -1;
        }
    }
    int32_t *slot = symbol_slot(reader, letters);
    for (size_t i = 0; *slot == 0 && reader->symbol_length == 1 && i < COUNT_OF(BUILT_IN); i++) {
        if (BUILT_IN[i].symbol == letters[0] &&
            (reader->level->format >= 2 || !style_needs_format_2(&BUILT_IN[i]))) {
            add_entry(reader, slot, &(LegendEntry){.style = BUILT_IN[i]});
        }
    }
    return *slot - 1;
}

static bool take_symbol(CmapReader *reader, TextLine *line)
{
    int32_t length = 0;
    while (length < reader->symbol_length && cmap_is_legend_letter(line->at[length])) {
        length++;
    }
    const size_t sign = (size_t)length + strspn(line->at + length, " \t");
    if (length < reader->symbol_length || line->at[sign] != '=') {
        diagnostics_error(reader->diagnostics, line->place,
                          "a legend entry starts with %d character%s and '='",
                          reader->symbol_length, reader->symbol_length == 1 ? "" : "s");
        diagnostics_hint(reader->diagnostics,
                         "as in: B = wall; use any ASCII character but space ; = and [");
        return false;
    }
    line->at += sign + 1;
    line->place.column += (int32_t)sign + 1;
    return true;
}

static const char *find_thing_type(TextLine line)
{
    const char *type = NULL;
    Diagnostics *diagnostics = line.text->diagnostics;
    Diagnostics unheard = {0}; /* The line is about to be read in earnest. */
    line.text->diagnostics = &unheard;
    for (Word word; text_word(&line, &word);) {
        type = word.value != NULL && string_equal_folded(word.text, "thing") ? word.value : type;
    }
    line.text->diagnostics = diagnostics;
    diagnostics_free(&unheard);
    return type;
}

static void read_cell_option(CmapReader *reader, Word word, LegendEntry *entry)
{
    const Field *field = field_find(STYLE_FIELDS, word.text);
    const bool has_effect = field != NULL && (field->kinds >> entry->style.kind & 1) != 0;
    const bool has_thing = entry->thing.type != NULL;
    if (has_thing && !(has_effect && field_stays_with_cell(field, entry->style.kind)) &&
        read_thing_option(reader, word, &entry->thing)) {
        return;
    }
    if (field != NULL) {
        field_set(field, &entry->style, word, reader->level, reader->diagnostics);
        if (!has_effect) {
            diagnostics_warning(reader->diagnostics, word.place,
                                "'%s' has no effect on a cell of kind '%s'", field->name,
                                cell_kind_name(entry->style.kind));
        }
    } else if (string_equal_folded(word.text, "thing")) {
        if (word.value == NULL) {
            diagnostics_error(reader->diagnostics, word.place, "'thing' needs a type: thing=2012");
        }
    } else if (field_find(PLACEMENT_FIELDS, word.text) != NULL ||
               string_equal_folded(word.text, "angle")) {
        diagnostics_error(reader->diagnostics, word.place, "'%s' needs a thing=TYPE to apply to",
                          word.text);
    } else {
        field_report_unknown(STYLE_FIELDS, word, "option", reader->diagnostics);
        Suggestion suggestion = {.wanted = word.text};
        suggestion_offer(&suggestion, "thing");
        diagnostics_suggest(reader->diagnostics, suggestion.best);
    }
    if (field == NULL &&
        (string_equal_folded(word.text, "z") || string_ends_folded(word.text, "height"))) {
        diagnostics_hint(reader->diagnostics, "a cell's heights are floor_z= and ceiling_z=");
    }
}

void cmap_read_legend_entry(CmapReader *reader, TextLine *line)
{
    const TextLine start = *line;
    if (!take_symbol(reader, line)) {
        return;
    }
    int32_t *slot = symbol_slot(reader, start.at);
    if (*slot != 0) {
        diagnostics_error(reader->diagnostics, start.place, "'%.*s' is already in the legend",
                          reader->symbol_length, start.at);
        return;
    }
    Word word = {.text = "", .place = line->place};
    text_word(line, &word);
    const int32_t kind = field_read_kind(word.text, word.place, reader->diagnostics);
    if (kind >= 0 && word.value != NULL) {
        diagnostics_error(reader->diagnostics, word.place,
                          "the kind of cell comes before its options, as in: %s %s=%s", word.text,
                          word.text, word.value);
    }
    if (kind == CELL_OUTSIDE && text_at_end(line)) {
        *slot = 1;
        return;
    }
    /* A cell of unknown kind stands in as a wall, so that it causes no other fault. */
    LegendEntry entry = {.style.kind = kind < 0 ? CELL_WALL : (CellKind)kind,
                         .style.place = cmap_keep_place(reader, start.place),
                         .thing.skills = SKILLS_ALL};
    if (reader->symbol_length == 1) {
        entry.style.symbol = *start.at;
    }
    const char *type = find_thing_type(*line);
    if (type != NULL && field_check_length(type, start.place, reader->diagnostics)) {
        entry.thing.type = arena_string(&reader->level->arena, type);
    }
    Options options = {0};
    while (kind >= 0 && cmap_may_continue(reader) && text_word(line, &word)) {
        note_option(reader, &options, word);
        if (options.in_message && word.value == NULL &&
            field_find(STYLE_FIELDS, word.text) == NULL &&
            field_find(PLACEMENT_FIELDS, word.text) == NULL) {
            diagnostics_error(reader->diagnostics, word.place, "unknown option '%s'", word.text);
            diagnostics_hint(reader->diagnostics,
                             "put straight double quotes round a message of several words");
            break;
        }
        read_cell_option(reader, word, &entry);
    }
    add_entry(reader, slot, &entry);
}

void cmap_find_becomings(CmapReader *reader)
{
    for (int32_t i = 0; i < reader->level->action_count; i++) {
        TriggerAction *action = &reader->level->actions[i];
        if (action->verb != VERB_BECOME) {
            continue;
        }
        const bool whole = strlen(action->text) == (size_t)reader->symbol_length;
        action->number = whole ? cmap_find_symbol(reader, action->text) : NONE;
        if (action->number == NONE) {
            diagnostics_error(reader->diagnostics, action->place, "'%s' is not in the legend",
                              action->text);
            diagnostics_hint(reader->diagnostics,
                             "give the symbol of a legend entry, as in: become sump ~");
        } else if (reader->legend[action->number].thing.type != NULL) {
            diagnostics_warning(reader->diagnostics, action->place,
                                "'become' changes only the cells, so no %s will appear",
                                reader->legend[action->number].thing.type);
            diagnostics_hint(reader->diagnostics, "place it hidden, with a tag, and spawn that");
        }
    }
}
