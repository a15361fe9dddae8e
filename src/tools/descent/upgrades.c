/* An upgrade is a table with a heading of its own. A run's tables list its upgrades among their
 * sources, so its saves and demos carry them. */
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/random.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/formats/table_reader.h"
#include "cinderhold/formats/text.h"
#include "cinderhold/tools/descent.h"

static const char ENDING[] = ".upgrade";

static void read_key(Upgrade *upgrade, TextLine *line, Arena *arena, Diagnostics *diagnostics)
{
    static const char *const KEYS[] = {"title", "text", "group", "depth"};
    const char **texts[] = {&upgrade->title, &upgrade->text, &upgrade->group};
    Word key;
    if (!text_key(line, &key)) {
        diagnostics_error(diagnostics, line->place, "expected a key, '=' and its value");
        return;
    }
    const int32_t index =
        text_to_choice(key.text, key.place, "key", KEYS, COUNT_OF(KEYS), diagnostics);
    const Word value = text_prose(line);
    if (index == COUNT_OF(texts)) {
        text_to_integer(value.text, value.place, "depth", 1, DESCENT_DEPTH_MAX, &upgrade->depth,
                        diagnostics);
    } else if (index >= 0 && value.text[0] != '\0') {
        *texts[index] = arena_string(arena, value.text);
    }
}

/* Returns the line at which the table begins, or 0 after adding an error. */
static int32_t read_heading(Upgrade *upgrade, Text *text, Arena *arena, Diagnostics *diagnostics)
{
    TextLine line = {.place = {text->file, 1}};
    Word heading;
    if (!text_next_ini(text, &line) || !text_section(&line, &heading) ||
        !string_equal_folded(heading.text, "upgrade")) {
        diagnostics_error(diagnostics, line.place, "an upgrade begins with [upgrade]");
        return 0;
    }
    while (text_next_ini(text, &line) && diagnostics->errors < DIAGNOSTICS_KEPT) {
        if (line.at[0] == '[') {
            return line.place.line;
        }
        read_key(upgrade, &line, arena, diagnostics);
    }
    diagnostics_error(diagnostics, line.place, "this upgrade changes nothing");
    diagnostics_hint(diagnostics, "add a section of a table, such as [weapon shotgun]");
    return 0;
}

static bool read_upgrade(Upgrade *upgrade, const char *path, const Buffer *bytes, Arena *arena,
                         Diagnostics *diagnostics)
{
    const size_t errors = diagnostics->errors;
    const char *name = arena_folded(arena, path_stem(arena, path));
    *upgrade = (Upgrade){name, name, "", .depth = 1, .path = path};
    Text text;
    const int32_t first = text_open(&text, path, bytes->bytes, bytes->size, diagnostics)
                              ? read_heading(upgrade, &text, arena, diagnostics)
                              : 0;
    text_close(&text);
    Buffer table = {0};
    if (first > 0 && text_decode(path, bytes->bytes, bytes->size, &table, diagnostics)) {
        /* The heading is blanked, so that the table's lines keep their numbers. */
        buffer_text(&table);
        for (int32_t line = 1, at = 0; line < first; at++) {
            line += table.bytes[at] == '\n';
            table.bytes[at] = table.bytes[at] == '\n' ? '\n' : ' ';
        }
        upgrade->table = (TableSource){arena_format(arena, "%s%s", name, ENDING),
                                       arena_copy(arena, table.bytes, table.size, 1), table.size};
    }
    buffer_free(&table);
    return diagnostics->errors == errors;
}

Upgrades upgrades_load(Content *content, Diagnostics *diagnostics)
{
    const NameList paths = content_descent_files(content, "upgrades", ".ini");
    Upgrades upgrades = {0};
    upgrades.items = arena_alloc(&upgrades.arena, paths.count, sizeof(Upgrade));
    Buffer bytes = {0};
    for (size_t i = 0; i < paths.count; i++) {
        upgrades.count += content_read_file(content, paths.items[i], &bytes, diagnostics) &&
                          read_upgrade(&upgrades.items[upgrades.count], paths.items[i], &bytes,
                                       &upgrades.arena, diagnostics);
    }
    buffer_free(&bytes);
    return upgrades;
}

bool tables_have_upgrade(const Tables *tables, const Upgrade *upgrade)
{
    bool found = false;
    for (size_t i = 0; i < tables->source_count; i++) {
        found |= strcmp(path_name(tables->sources[i].file), upgrade->table.file) == 0;
    }
    return found;
}

static bool share_group(const Upgrade *a, const Upgrade *b)
{
    return a == b ||
           (a->group != NULL && b->group != NULL && string_equal_folded(a->group, b->group));
}

int32_t upgrades_offer(const Upgrades *upgrades, const Tables *tables, uint64_t seed, int32_t depth,
                       int32_t *offers)
{
    bool *barred = memory_alloc((size_t)upgrades->count, sizeof(bool));
    for (int32_t i = 0; i < upgrades->count; i++) {
        const bool taken = tables_have_upgrade(tables, &upgrades->items[i]);
        barred[i] |= upgrades->items[i].depth > depth;
        for (int32_t other = 0; other < upgrades->count && taken; other++) {
            barred[other] |= share_group(&upgrades->items[i], &upgrades->items[other]);
        }
    }
    Random random = {seed * 7919 + (uint64_t)depth};
    int32_t open = 0;
    for (int32_t i = 0; i < upgrades->count; i++) {
        const int32_t place = barred[i] ? UPGRADES_OFFERED : random_below(&random, ++open);
        if (place < UPGRADES_OFFERED) {
            if (open <= UPGRADES_OFFERED) {
                offers[open - 1] = place < open - 1 ? offers[place] : i;
            }
            offers[place] = i;
        }
    }
    free(barred);
    return int_min(open, UPGRADES_OFFERED);
}

Tables *upgrades_apply(const Tables *base, const Tables *earlier, const Upgrade *upgrade,
                       Diagnostics *diagnostics)
{
    const size_t carried = earlier != NULL ? earlier->source_count : 0;
    TableSource *sources = memory_alloc(base->source_count + carried + 1, sizeof *sources);
    size_t count = 0;
    for (size_t i = 0; i < base->source_count; i++) {
        sources[count++] = base->sources[i];
    }
    for (size_t i = 0; i < carried; i++) {
        if (string_ends_folded(earlier->sources[i].file, ENDING)) {
            sources[count++] = earlier->sources[i];
        }
    }
    if (upgrade != NULL) {
        sources[count++] = upgrade->table;
    }
    Tables *tables = tables_read(sources, count, diagnostics);
    free(sources);
    return tables;
}

static void check_upgrade(const Upgrade *upgrade, const Tables *base, Diagnostics *diagnostics)
{
    Diagnostics faults = {0};
    tables_free(upgrades_apply(base, NULL, upgrade, &faults));
    for (size_t i = 0; i < faults.count; i++) {
        Diagnostic fault = faults.items[i];
        const bool is_own =
            fault.place.file != NULL && strcmp(fault.place.file, upgrade->table.file) == 0;
        if (is_own || fault.severity == SEVERITY_ERROR) {
            fault.place.file = is_own ? upgrade->path : fault.place.file;
            diagnostics_add(diagnostics, fault.severity, fault.place, "%s", fault.message);
            if (fault.hint != NULL) {
                diagnostics_hint(diagnostics, "%s", fault.hint);
            }
        }
    }
    diagnostics_free(&faults);
}

void upgrades_check(Content *content, const Tables *tables, Diagnostics *diagnostics)
{
    Upgrades upgrades = upgrades_load(content, diagnostics);
    const char *own = path_join(&upgrades.arena, content_home(content), "assets/descent/upgrades");
    for (int32_t i = 0; i < upgrades.count; i++) {
        if (strcmp(path_folder(&upgrades.arena, upgrades.items[i].path), own) != 0) {
            check_upgrade(&upgrades.items[i], tables, diagnostics);
        }
    }
    arena_free(&upgrades.arena);
}
