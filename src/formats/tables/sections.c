/* The first pass: lines into drafts. */
#include <string.h>

#include "cinderhold/base/strings.h"
#include "cinderhold/formats/table_reader.h"
#include "draft.h"

/* In the order of their bits in ActorFlag. */
static const char *const FLAG_NAMES[] = {"solid",        "shootable",
                                         "monster",      "kill",
                                         "item",         "pickup",
                                         "projectile",   "float",
                                         "hang",         "shadow",
                                         "pathfind",     "loud",
                                         "blast_proof",  "fast",
                                         "aloof",        "bloodless",
                                         "ghost",        "finale",
                                         "flicker",      "backpack",
                                         "versus_start", "teleport_target",
                                         "brood_spot",   "muzzle_light"};

_Static_assert(ACTOR_MUZZLE_LIGHT == 1 << (COUNT_OF(FLAG_NAMES) - 1), "each flag has a name");

typedef struct {
    Builder *builder;
    Section section;
    Draft *draft;  /* null in a section that was refused */
    Place heading; /* line 0 before the first */
    bool is_rival; /* the section has the name of an actor that yields */
    Draft rival;   /* holds it until it ends */
} Cursor;

static bool is_in_this_section(const Cursor *cursor, Place place)
{
    return place.file == cursor->heading.file && place.line > cursor->heading.line;
}

static bool is_good_name(const char *name)
{
    int64_t number = 0;
    return name != NULL && name[0] != '\0' && strlen(name) <= 64 &&
           strpbrk(name, " \t:,=\"") == NULL && !string_to_integer(name, &number) &&
           !string_equal_folded(name, "none");
}

static Draft *open_section(Cursor *cursor, Word heading)
{
    Builder *builder = cursor->builder;
    const char *names[SECTION_COUNT];
    for (Section section = 0; section < SECTION_COUNT; section++) {
        names[section] = section_name(section);
    }
    const int32_t found = text_to_choice(heading.text, heading.place, "section", names,
                                         SECTION_COUNT, builder->diagnostics);
    if (found < 0) {
        return NULL;
    }
    const Section section = cursor->section = (Section)found;
    const char *name = section >= SECTION_GAME ? names[section] : heading.value;
    if (section > SECTION_GAME && heading.value != NULL) {
        diagnostics_error(builder->diagnostics, heading.place, "[%s] takes no name", name);
        return NULL;
    }
    if (!is_good_name(name)) {
        diagnostics_error(builder->diagnostics, heading.place,
                          "this section needs a name of one word that is not a number");
        diagnostics_hint(builder->diagnostics, "write it as [%s my_%s]", names[section],
                         names[section]);
        return NULL;
    }
    const int32_t id = drafts_resolve(builder, section, name);
    Draft *known = id != NONE ? builder->drafts[section][id] : NULL;
    cursor->is_rival =
        known != NULL && known->yields && string_equal_folded(known->name.text, name);
    if (known != NULL && !cursor->is_rival) {
        known->last_file = heading.place.file;
        return known;
    }
    const Draft fresh = {{.text = name, .place = heading.place}, .last_file = heading.place.file};
    if (cursor->is_rival) {
        cursor->rival = fresh;
        return &cursor->rival;
    }
    Draft *draft = arena_copy(&builder->scratch, &fresh, 1, sizeof fresh);
    return drafts_add(builder, section, draft) ? draft : NULL;
}

static void close_section(Cursor *cursor)
{
    if (cursor->is_rival) {
        yielding_settle(cursor->builder, cursor->draft);
    }
    cursor->is_rival = false;
}

/* "solid shootable" replaces the flags; "+pathfind -kill" changes them. */
static void read_flags(Cursor *cursor, Word value)
{
    Draft *draft = cursor->draft;
    const char *const separators = " \t,";
    bool first = true;
    for (const char *at = value.text + strspn(value.text, separators); *at != '\0';
         at += strspn(at, separators), first = false) {
        const char sign = *at;
        at += sign == '+' || sign == '-';
        const size_t length = strcspn(at, separators);
        const char *name = arena_substring(&cursor->builder->scratch, at, length);
        Place place = value.place;
        place.column += (int32_t)(at - value.text);
        at += length;
        if (first && sign != '+' && sign != '-') {
            draft->flags_added = 0;
            draft->flags_dropped = UINT32_MAX;
            draft->flag_list = value.place;
        }
        if (string_equal_folded(name, "none")) {
            continue;
        }
        const int32_t bit = text_to_choice(name, place, "flag", FLAG_NAMES, COUNT_OF(FLAG_NAMES),
                                           cursor->builder->diagnostics);
        if (bit < 0) {
            return;
        }
        if (sign == '-') {
            draft->flags_added &= ~(1U << bit);
            draft->flags_dropped |= 1U << bit;
            draft->flag_list.line = (1U << bit) == ACTOR_SHOOTABLE ? 0 : draft->flag_list.line;
        } else {
            draft->flags_added |= 1U << bit;
        }
    }
}

static void read_format(Diagnostics *diagnostics, Word value)
{
    int32_t format = 0;
    if (text_to_integer(value.text, value.place, "format", 1, INT32_MAX, &format, diagnostics) &&
        format > TABLES_FORMAT) {
        diagnostics_error(
            diagnostics, value.place,
            "these tables are format %d, from a newer version; this one reads format %d", format,
            TABLES_FORMAT);
    }
}

static bool names_a_state(const char *label)
{
    bool found = false;
    for (State state = 0; state < STATE_COUNT; state++) {
        const char *name = state_name(state);
        found |= string_starts_folded(label, name) && strcspn(label, ".") == strlen(name);
    }
    return found;
}

static void refuse_key(Cursor *cursor, Word key)
{
    const Fields fields = section_fields(cursor->section);
    Suggestion suggestion = {.wanted = key.text};
    for (size_t i = 0; i < fields.count; i++) {
        suggestion_offer(&suggestion, fields.items[i].name);
    }
    suggestion_offer(&suggestion, "inherits");
    suggestion_offer(&suggestion, "flags");
    suggestion_offer(&suggestion, "voice");
    diagnostics_error(cursor->builder->diagnostics, key.place, "unknown key '%s' in [%s]", key.text,
                      section_name(cursor->section));
    diagnostics_hint(cursor->builder->diagnostics,
                     names_a_state(key.text) ? "a row has no '=' after its label"
                                             : "tables.md, in the manual, lists the keys");
    diagnostics_suggest(cursor->builder->diagnostics, suggestion.best);
}

static void read_field(Cursor *cursor, Word key, Word value)
{
    Draft *draft = cursor->draft;
    const bool is_actor = cursor->section == SECTION_ACTOR;
    const int32_t field = fields_find(section_fields(cursor->section), key.text);
    const Word **place = field != NONE ? &draft->values[field] : NULL;
    if (cursor->section < SECTION_GAME && string_equal_folded(key.text, "inherits")) {
        place = &draft->parent;
    } else if (is_actor && string_equal_folded(key.text, "voice")) {
        place = &draft->voice;
    }
    if (place != NULL && *place != NULL && is_in_this_section(cursor, (*place)->place)) {
        diagnostics_error(cursor->builder->diagnostics, key.place,
                          "'%s' is given twice; the first is on line %d", key.text,
                          (*place)->place.line);
    } else if (place != NULL) {
        *place = arena_copy(&cursor->builder->scratch, &value, 1, sizeof value);
    } else if (is_actor && string_equal_folded(key.text, "flags")) {
        read_flags(cursor, value);
    } else if (cursor->section == SECTION_GAME && string_equal_folded(key.text, "format")) {
        read_format(cursor->builder->diagnostics, value);
    } else {
        refuse_key(cursor, key);
    }
}

static void read_key(Cursor *cursor, Word key, TextLine *line)
{
    Builder *builder = cursor->builder;
    if (cursor->section == SECTION_GAME && string_equal_folded(key.text, "yielding") &&
        (builder->own_source_count == 0 || yielding_is_own(builder, key.place))) {
        yielding_read(builder, line);
    } else {
        const bool is_title = string_equal_folded(key.text, "title");
        read_field(cursor, key, (is_title ? text_prose : text_rest)(line));
    }
}

/* A label is a state, and then anything after a dot. */
static bool read_state(Cursor *cursor, Row *row)
{
    const bool is_actor = cursor->section == SECTION_ACTOR;
    const State first = is_actor ? STATE_IDLE : STATE_READY;
    const size_t count = (is_actor ? STATE_READY : STATE_COUNT) - first;
    const char *names[STATE_COUNT];
    for (size_t i = 0; i < count; i++) {
        names[i] = state_name((State)(first + i));
    }
    const char *label = row->label.text;
    const char *state = arena_substring(&cursor->builder->scratch, label, strcspn(label, "."));
    const int32_t found = text_to_choice(state, row->label.place, "state", names, count,
                                         cursor->builder->diagnostics);
    row->state = (State)((int32_t)first + found);
    return found >= 0;
}

static void add_row(Cursor *cursor, const Row *row)
{
    Draft *draft = cursor->draft;
    Diagnostics *diagnostics = cursor->builder->diagnostics;
    const int32_t index = draft_find_row(draft, row->label.text);
    if (index != NONE && is_in_this_section(cursor, draft->rows[index]->label.place)) {
        diagnostics_error(diagnostics, row->label.place, "there are two rows labelled '%s'",
                          row->label.text);
        diagnostics_hint(diagnostics, "tell them apart after a dot, as in %s.2", row->label.text);
    } else {
        draft_put_row(cursor->builder, draft,
                      arena_copy(&cursor->builder->scratch, row, 1, sizeof *row));
    }
}

/* The words of a row that come before its parameters. */
enum { LEADING = 4 };

/* Says what is amiss with words that nearly make a row. False if they are nothing like one. */
static bool explain_row(Diagnostics *diagnostics, const Word *words, size_t count)
{
    if (count < LEADING) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        const bool is_parameter = words[i].value != NULL;
        if (i < LEADING && is_parameter) {
            diagnostics_error(diagnostics, words[i].place,
                              "the label, frames, tics or action is missing before '%s='",
                              words[i].text);
            return true;
        }
        if (i >= LEADING && i + 1 < count && !is_parameter) {
            diagnostics_error(diagnostics, words[i].place, "'%s' is not name=value; %s",
                              words[i].text,
                              string_equal_folded(words[i - 1].text, "text")
                                  ? "text of several words needs straight double quotes"
                                  : "frames, tics and dice take no spaces");
            return true;
        }
    }
    const Word *last = &words[count - 1];
    if (count == LEADING) {
        diagnostics_error(diagnostics, words[0].place, "this row has four of its five parts");
    } else if (last->value != NULL) {
        diagnostics_error(diagnostics, last->place, "the row ends without the label to go to next");
    }
    return count == LEADING || last->value != NULL;
}

static void read_row(Cursor *cursor, TextLine *line)
{
    enum { WORDS_MAX = LEADING + ROW_PARAMETERS_MAX + 1 };
    const Place start = line->place;
    Word words[WORDS_MAX];
    size_t count = 0;
    while (count < WORDS_MAX && text_word(line, &words[count])) {
        count++;
    }
    const bool may_be_row =
        text_at_end(line) && (cursor->section <= SECTION_WEAPON || cursor->section == SECTION_KICK);
    bool well_formed = may_be_row && count > LEADING;
    for (size_t i = 0; well_formed && i < count; i++) {
        well_formed = (words[i].value != NULL) == (i >= LEADING && i + 1 < count);
    }
    if (!well_formed) {
        if (!may_be_row || !explain_row(cursor->builder->diagnostics, words, count)) {
            diagnostics_error(cursor->builder->diagnostics, start,
                              "this is neither 'key = value' nor a row of states");
        }
        diagnostics_hint(cursor->builder->diagnostics,
                         "a row is: label, frames, tics, action, any name=value, next label");
        return;
    }
    Row row = {words[0], words[1],         words[2],
               words[3], words[count - 1], .parameter_count = count - LEADING - 1};
    if (read_state(cursor, &row)) {
        row.parameters = arena_copy(&cursor->builder->scratch, &words[LEADING], row.parameter_count,
                                    sizeof(Word));
        add_row(cursor, &row);
    }
}

bool tables_recognise(const void *bytes, size_t size)
{
    Diagnostics ignored = {0};
    Text text;
    TextLine line;
    Word heading;
    bool known = false;
    if (text_open(&text, "", bytes, size, &ignored) && text_next_ini(&text, &line) &&
        text_section(&line, &heading)) {
        for (Section section = 0; section < SECTION_COUNT; section++) {
            known |= string_equal_folded(heading.text, section_name(section)) &&
                     (heading.value == NULL) == (section >= SECTION_GAME);
        }
    }
    text_close(&text);
    diagnostics_free(&ignored);
    return known;
}

void drafts_read(Builder *builder, Text *text)
{
    Cursor cursor = {builder};
    TextLine line;
    Word word;
    while (builder->diagnostics->errors <= DIAGNOSTICS_KEPT && text_next_ini(text, &line)) {
        if (text_section(&line, &word)) {
            close_section(&cursor);
            cursor.heading = word.place;
            cursor.draft = open_section(&cursor, word);
        } else if (cursor.heading.line == 0) {
            diagnostics_error(builder->diagnostics, line.place, "this line is in no section");
            diagnostics_hint(builder->diagnostics,
                             "begin with a heading, such as [actor my_monster]");
            cursor.heading = line.place;
        } else if (cursor.draft != NULL && text_key(&line, &word)) {
            read_key(&cursor, word, &line);
        } else if (cursor.draft != NULL) {
            read_row(&cursor, &line);
        }
    }
    close_section(&cursor);
}
