/* The sections of a `.cmap`, and its [map] settings. */
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/strings.h"
#include "cmap_reader.h"

/* Those made of rows come first, as in CmapReader.sections. */
typedef enum {
    IN_GRID,
    IN_FLOORS,
    IN_CEILINGS,
    IN_MAP,
    IN_LEGEND,
    IN_THINGS,
    IN_TRIGGERS,
    IN_UNKNOWN,
    IN_NOTHING
} Section;

static const char *const NAMES[] = {"grid",   "floors", "ceilings", "map",
                                    "legend", "things", "triggers"};

Place cmap_keep_place(CmapReader *reader, Place place)
{
    place.file = reader->level->file;
    place.text = arena_string(&reader->level->arena, place.text);
    return place;
}

bool cmap_may_continue(const CmapReader *reader)
{
    return !reader->stopped &&
           reader->diagnostics->errors - reader->errors_before < DIAGNOSTICS_KEPT;
}

static void read_format(CmapReader *reader, Word key)
{
    int32_t format = CMAP_FORMAT;
    reader->has_format = true;
    text_to_integer(key.value, key.value_place, "format", 1, INT32_MAX, &format,
                    reader->diagnostics);
    reader->level->format = format;
    if (format > CMAP_FORMAT) {
        diagnostics_error(reader->diagnostics, key.value_place,
                          "this map is in format %d, from a newer version of Cinderhold; this "
                          "version reads up to format %d",
                          format, CMAP_FORMAT);
        reader->stopped = true;
    }
}

static void read_symbol_length(CmapReader *reader, Word key)
{
    if (reader->entry_of_symbol != NULL || reader->sections[ROWS_GRID].count > 0) {
        diagnostics_error(reader->diagnostics, key.place,
                          "symbol_length must come before [legend] and [grid]");
        return;
    }
    text_to_integer(key.value, key.value_place, "symbol_length", 1, SYMBOL_LENGTH_MAX,
                    &reader->symbol_length, reader->diagnostics);
}

static void read_field(CmapReader *reader, const Field *field, Word key)
{
    const uint32_t bit = 1U << (field - LEVEL_FIELDS.items);
    const bool repeated = (reader->keys_given & bit) != 0;
    reader->keys_given |= bit;
    if (field->type == FIELD_PROSE) {
        buffer_append_text(&reader->story, repeated ? "\n" : "");
        buffer_append_text(&reader->story, key.value);
    } else if (repeated) {
        diagnostics_error(reader->diagnostics, key.place, "'%s' is given twice", field->name);
    } else {
        field_set(field, reader->level, key, reader->level, reader->diagnostics);
        level_note_setting(reader->level, field, key.value_place);
    }
}

static void read_setting(CmapReader *reader, TextLine *line)
{
    Word key;
    if (!text_key(line, &key)) {
        diagnostics_error(reader->diagnostics, line->place, "expected 'key = value' in [map]");
        return;
    }
    const Field *field = field_find(LEVEL_FIELDS, key.text);
    const bool is_prose =
        field != NULL && (field->type == FIELD_PROSE || field->type == FIELD_TEXT);
    key.value = (is_prose ? text_prose : text_rest)(line).text;
    if (field != NULL) {
        read_field(reader, field, key);
    } else if (string_equal_folded(key.text, "format")) {
        read_format(reader, key);
    } else if (string_equal_folded(key.text, "symbol_length")) {
        read_symbol_length(reader, key);
    } else {
        field_report_unknown(LEVEL_FIELDS, key, "key", reader->diagnostics);
    }
}

static Section begin_section(CmapReader *reader, Word heading)
{
    const int32_t section = text_to_choice(heading.text, heading.place, "section", NAMES,
                                           COUNT_OF(NAMES), reader->diagnostics);
    if (section >= 0 && section < ROWS_KINDS) {
        Place *first = &reader->sections[section].heading;
        if (first->line > 0) {
            diagnostics_error(reader->diagnostics, heading.place,
                              "a map has one [%s], and it began on line %d", NAMES[section],
                              first->line);
            return IN_UNKNOWN;
        }
        *first = cmap_keep_place(reader, heading.place);
    }
    reader->level->lacks_lines |= section < 0;
    return section < 0 ? IN_UNKNOWN : (Section)section;
}

/* The section that a line must have been meant for, when it can only be a fault where it is. */
static Section section_meant(const CmapReader *reader, Section section, TextLine line)
{
    const char *at = line.at;
    const bool has_sign = at[strcspn(at, "=;")] == '=';
    const size_t length = strcspn(at, " \t=;");
    const char *second = at + length + strspn(at + length, " \t");
    if (section == IN_MAP && length == 1 && *second == '=') {
        return IN_LEGEND;
    }
    const bool is_wall = length > 2 && (at[0] == at[1] || at[0] == at[length - 1]);
    if (section != IN_THINGS && section != IN_TRIGGERS && !has_sign && is_wall && *second == '\0' &&
        reader->sections[ROWS_GRID].heading.line == 0) {
        return IN_GRID;
    }
    if (section >= IN_THINGS && at[0] == '.' && length > 2 && *second == '\0') {
        return reader->sections[ROWS_FLOORS].heading.line == 0 ? IN_FLOORS : IN_CEILINGS;
    }
    const bool starts_trigger =
        string_starts_folded(at, "on ") || string_starts_folded(at, "every ");
    return section != IN_MAP && starts_trigger && at[strcspn(at, ":=;")] == ':' ? IN_TRIGGERS
                                                                                : section;
}

static void report_no_heading(CmapReader *reader, Place place, Section meant)
{
    diagnostics_error(reader->diagnostics, place, "this line seems to belong in [%s]",
                      NAMES[meant]);
    diagnostics_hint(reader->diagnostics, "put the heading [%s] above it", NAMES[meant]);
}

static bool is_foreign_comment(Section section, const char *at)
{
    const bool defines = section == IN_LEGEND && strchr(at, '=') != NULL;
    return !defines && (at[0] == '#' || (at[0] == '/' && at[1] == '/'));
}

/* Any line but a heading or a row. Returns the section that the next one is in. */
static Section read_line(CmapReader *reader, Section section, const TextLine *raw)
{
    TextLine line = *raw;
    if (text_at_end(&line) || section == IN_UNKNOWN) {
        return section;
    }
    if (section == IN_NOTHING) {
        diagnostics_error(reader->diagnostics, line.place, "this line is in no section");
        diagnostics_hint(reader->diagnostics, "a map starts with [map]; a comment with ';'");
        return IN_UNKNOWN;
    }
    const Section meant = section_meant(reader, section, line);
    if (meant != section) {
        report_no_heading(reader, line.place, meant);
    }
    if (meant == IN_FLOORS || meant == IN_CEILINGS) {
        return IN_UNKNOWN; /* without the heading, nothing says which row this is */
    }
    if (meant == IN_GRID) {
        cmap_read_row(reader, &reader->sections[ROWS_GRID], raw);
    } else if (is_foreign_comment(meant, line.at)) {
        diagnostics_error(reader->diagnostics, line.place, "in a map, a comment starts with ';'");
    } else if (meant == IN_MAP) {
        read_setting(reader, &line);
    } else if (meant == IN_LEGEND) {
        cmap_read_legend_entry(reader, &line);
    } else if (meant == IN_THINGS) {
        cmap_read_thing(reader, &line);
    } else {
        reader->stopped = !trigger_read_line(&reader->triggers, &line);
    }
    return meant;
}

static void read_sections(CmapReader *reader, Text *text)
{
    Section section = IN_NOTHING;
    TextLine raw;
    for (text_skip_empty_lines(text); cmap_may_continue(reader) && text_next_raw(text, &raw);
         text_skip_empty_lines(text)) {
        TextLine line = raw;
        Word heading;
        if (text_section(&line, &heading)) {
            section = begin_section(reader, heading);
        } else if (section <= IN_CEILINGS) {
            cmap_read_row(reader, &reader->sections[section], &raw);
        } else {
            section = read_line(reader, section, &raw);
        }
    }
}

/* Under no heading, things are taken for rows. Only a map with no things at all is searched. */
static bool has_things_in_rows(CmapReader *reader)
{
    bool has_things = reader->thing_count > 0;
    for (size_t i = 0; i < reader->legend_count; i++) {
        has_things |= reader->legend[i].thing.type != NULL;
    }
    for (const RowList *list = reader->sections; list < reader->sections + ROWS_KINDS; list++) {
        for (size_t i = 0; i < list->count && !has_things; i++) {
            const char *row = list->rows[i].text + strspn(list->rows[i].text, " \t");
            if (string_starts_folded(row, "player ") || string_starts_folded(row, "player\t")) {
                report_no_heading(reader, list->rows[i], IN_THINGS);
                return true;
            }
        }
    }
    return false;
}

static void finish(CmapReader *reader)
{
    Level *level = reader->level;
    if (!reader->has_format) {
        diagnostics_error(reader->diagnostics, (Place){level->file, 1, 1},
                          "the map does not give its format");
        diagnostics_hint(reader->diagnostics, "start it with the lines '[map]' and 'format = 2'");
        level->format = CMAP_FORMAT;
    }
    const RowList *grid = &reader->sections[ROWS_GRID];
    if (grid->count == 0) {
        const bool headed = grid->heading.line > 0;
        diagnostics_error(reader->diagnostics, headed ? grid->heading : (Place){level->file, 1, 1},
                          headed ? "the [grid] is empty" : "the map has no [grid]");
        return;
    }
    if (has_things_in_rows(reader)) {
        return;
    }
    if (reader->story.size > 0) {
        level->story = arena_string(&level->arena, buffer_text(&reader->story));
    }

    /* The things of the legend come first. */
    const size_t listed = reader->thing_count;
    triggers_keep(&reader->triggers);
    cmap_find_becomings(reader);
    cmap_build_grid(reader);
    level->floor_steps = cmap_build_layer(reader, &reader->sections[ROWS_FLOORS]);
    level->ceiling_steps = cmap_build_layer(reader, &reader->sections[ROWS_CEILINGS]);
    level->thing_count = (int32_t)reader->thing_count;
    level->things = arena_alloc(&level->arena, reader->thing_count, sizeof(Placement));
    for (size_t i = 0; i < reader->thing_count; i++) {
        level->things[i] = reader->things[(listed + i) % reader->thing_count];
    }
}

Level *cmap_read_leniently(const char *file, const void *bytes, size_t size,
                           Diagnostics *diagnostics)
{
    CmapReader reader = {.level = level_create(file),
                         .diagnostics = diagnostics,
                         .errors_before = diagnostics->errors,
                         .symbol_length = 1};
    reader.triggers = (TriggerReader){reader.level, diagnostics};
    Text text;
    if (text_open(&text, file, bytes, size, diagnostics)) {
        read_sections(&reader, &text);
        if (cmap_may_continue(&reader)) {
            finish(&reader);
        }
    }
    text_close(&text);
    buffer_free(&reader.story);
    free(reader.entry_of_symbol);
    free(reader.legend);
    for (int32_t i = 0; i < ROWS_KINDS; i++) {
        free(reader.sections[i].rows);
    }
    free(reader.things);
    trigger_reader_free(&reader.triggers);
    if (reader.stopped || reader.level->cells == NULL) {
        level_free(reader.level);
        return NULL;
    }
    return reader.level;
}

Level *cmap_read(const char *file, const void *bytes, size_t size, Diagnostics *diagnostics)
{
    const size_t errors = diagnostics->errors;
    Level *level = cmap_read_leniently(file, bytes, size, diagnostics);
    if (diagnostics->errors > errors) {
        level_free(level);
        return NULL;
    }
    return level;
}
