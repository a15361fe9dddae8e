#include "descent/pacing.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/formats/text.h"

enum { NUMBER_MAX = 100000, ENTRIES_MAX = 4096, KIT_WEIGHT_MAX = 15 };

typedef enum { SECTION_PACE, SECTION_WORTH, SECTION_KIT, SECTION_POOL, SECTION_NONE } Section;

static ActorId read_actor(const Tables *tables, const char *name, Place place,
                          Diagnostics *diagnostics)
{
    const ActorId actor = name != NULL ? tables_find_actor(tables, name) : NONE;
    if (actor == NONE) {
        Suggestion suggestion = {.wanted = name != NULL ? name : ""};
        for (ActorId other = 0; other < tables->actor_count; other++) {
            suggestion_offer(&suggestion, tables->actors[other].name);
        }
        diagnostics_error(diagnostics, place, "unknown thing '%s'", suggestion.wanted);
        diagnostics_suggest(diagnostics, suggestion.best);
    }
    return actor;
}

static void read_entry(Pacing *pacing, TextLine *line, Section section, ActorId stand_in,
                       Diagnostics *diagnostics)
{
    static const char *const OPTIONS[] = {"from", "to", "weight"};
    Word word;
    text_word(line, &word);
    const Place place = word.place;
    PoolEntry entry = {stand_in, read_actor(pacing->tables, word.text, word.place, diagnostics), 1,
                       DESCENT_DEPTH_MAX, 1};
    if (word.value != NULL) {
        diagnostics_error(diagnostics, word.place, "a thing takes no '='");
        diagnostics_hint(diagnostics, "for more of it, write: %s weight=2", word.text);
    }
    int32_t *values[] = {&entry.first_depth, &entry.last_depth, &entry.weight};
    while (text_word(line, &word)) {
        const int32_t option = text_to_choice(word.text, word.place, "option", OPTIONS,
                                              COUNT_OF(OPTIONS), diagnostics);
        if (option >= 0) {
            const bool is_count = values[option] == &entry.weight && section == SECTION_KIT;
            text_to_integer(word.value != NULL ? word.value : "", word.place, word.text, 1,
                            is_count ? KIT_WEIGHT_MAX : DESCENT_DEPTH_MAX, values[option],
                            diagnostics);
        }
    }
    if (entry.first_depth > entry.last_depth) {
        diagnostics_error(diagnostics, place, "'from' is deeper than 'to', so no level has this");
    } else if (pacing->count == ENTRIES_MAX) {
        diagnostics_error(diagnostics, line->place, "the pools pass the limit of %d lines",
                          ENTRIES_MAX);
    } else if (entry.actor != NONE) {
        pacing->entries =
            memory_reserve(pacing->entries, &pacing->capacity, pacing->count + 1, sizeof entry);
        pacing->entries[pacing->count++] = entry;
    }
}

static void read_number(Pacing *pacing, TextLine *line, Section section, Diagnostics *diagnostics)
{
    const char *names[AMMO_KINDS_MAX] = {"room_health", "room_health_per_depth", "ammo_percent"};
    int32_t *values[AMMO_KINDS_MAX] = {&pacing->room_health, &pacing->room_health_per_depth,
                                       &pacing->ammo_percent};
    const int32_t count = section == SECTION_PACE ? 3 : pacing->tables->ammo_count;
    for (int32_t i = 0; i < count && section == SECTION_WORTH; i++) {
        names[i] = pacing->tables->ammo[i].name;
        values[i] = &pacing->worth[i];
    }
    Word key;
    if (!text_key(line, &key)) {
        diagnostics_error(diagnostics, line->place, "expected a key, '=' and a number");
        return;
    }
    const int32_t index =
        text_to_choice(key.text, key.place, "key", names, (size_t)count, diagnostics);
    const Word value = text_rest(line);
    if (index >= 0) {
        text_to_integer(value.text, value.place, key.text, 0, NUMBER_MAX, values[index],
                        diagnostics);
    }
}

static void read_file(Pacing *pacing, const char *path, const Buffer *bytes,
                      Diagnostics *diagnostics)
{
    static const char *const SECTIONS[] = {"pace", "worth", "kit", "pool"};
    Text text;
    TextLine line;
    Section section = SECTION_NONE;
    ActorId stand_in = NONE;
    const bool opened = text_open(&text, path, bytes->bytes, bytes->size, diagnostics);
    while (opened && diagnostics->errors < DIAGNOSTICS_KEPT && text_next_ini(&text, &line)) {
        Word heading;
        if (text_section(&line, &heading)) {
            const int32_t index = text_to_choice(heading.text, heading.place, "section", SECTIONS,
                                                 COUNT_OF(SECTIONS), diagnostics);
            section = index >= 0 ? (Section)index : SECTION_NONE;
            stand_in = section == SECTION_POOL
                           ? read_actor(pacing->tables, heading.value, heading.place, diagnostics)
                           : NONE;
        } else if (section == SECTION_NONE) {
            diagnostics_error(diagnostics, line.place, "this line is in no known section");
        } else if (section >= SECTION_KIT) {
            read_entry(pacing, &line, section, stand_in, diagnostics);
        } else {
            read_number(pacing, &line, section, diagnostics);
        }
    }
    text_close(&text);
}

bool pacing_load(Pacing *pacing, Content *content, const Tables *tables, Diagnostics *diagnostics)
{
    const size_t errors = diagnostics->errors;
    const NameList paths = content_descent_files(content, NULL, "pacing.ini");
    *pacing = (Pacing){tables, memory_alloc(1, sizeof(PoolEntry)), .capacity = 1};
    Buffer bytes = {0};
    for (size_t i = 0; i < paths.count; i++) {
        if (content_read_file(content, paths.items[i], &bytes, diagnostics)) {
            read_file(pacing, paths.items[i], &bytes, diagnostics);
        }
    }
    buffer_free(&bytes);
    return diagnostics->errors == errors;
}

void pacing_free(Pacing *pacing)
{
    free(pacing->entries);
}

ActorId pacing_largest(const Pacing *pacing, ActorId stand_in)
{
    const ActorDef *actors = pacing->tables->actors;
    ActorId largest = stand_in;
    for (const PoolEntry *at = pacing->entries; at < pacing->entries + pacing->count; at++) {
        if (at->stand_in == stand_in && actors[at->actor].radius + actors[at->actor].body_height >
                                            actors[largest].radius + actors[largest].body_height) {
            largest = at->actor;
        }
    }
    return largest;
}
