#include "game/records.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/content/files.h"
#include "cinderhold/formats/text.h"
#include "cinderhold/sim/tables.h"

enum { RECORDS_MAX = 10000 };

RecordKey record_key(const Level *level)
{
    uint32_t print = (uint32_t)level->width;
    for (int32_t i = 0; i < level->width * level->height; i++) {
        print = print * 31 + (uint32_t)level->styles[level->cells[i]].kind;
    }
    for (int32_t i = 0; i < level->thing_count; i++) {
        print = print * 31 + (uint32_t)(level->things[i].position.x ^ level->things[i].position.y);
    }
    RecordKey key;
    snprintf(key.text, sizeof key.text, "%08x/%s", (unsigned)print, path_name(level->file));
    return key;
}

static Record *find_record(const Records *records, const RecordKey *key)
{
    for (size_t i = 0; i < records->count; i++) {
        if (strcmp(records->items[i].key.text, key->text) == 0) {
            return &records->items[i];
        }
    }
    return NULL;
}

int32_t records_best(const Records *records, const RecordKey *key, int32_t skill)
{
    const Record *record = find_record(records, key);
    return record != NULL ? record->tics[skill - 1] : 0;
}

bool records_offer(Records *records, const RecordKey *key, int32_t skill, int32_t tics)
{
    Record *record = find_record(records, key);
    if (record == NULL) {
        records->items = memory_reserve(records->items, &records->capacity, records->count + 1,
                                        sizeof *records->items);
        record = &records->items[records->count++];
        *record = (Record){*key};
    }
    int32_t *best = &record->tics[skill - 1];
    bool is_better = tics > 0 && (*best == 0 || tics < *best);
    *best = is_better ? tics : *best;
    return is_better;
}

void records_read(Records *records, const void *bytes, size_t size)
{
    Diagnostics ignored = {0};
    Text text;
    TextLine line;
    Word word;
    bool opened = text_open(&text, "", bytes, size, &ignored);
    while (opened && records->count < RECORDS_MAX && text_next(&text, &line) &&
           text_word(&line, &word)) {
        RecordKey key;
        snprintf(key.text, sizeof key.text, "%s", word.text);
        for (int32_t skill = 1; skill <= SKILL_COUNT && text_word(&line, &word); skill++) {
            int64_t tics = 0;
            if (string_to_integer(word.text, &tics) && tics > 0 && tics <= INT32_MAX) {
                records_offer(records, &key, skill, (int32_t)tics);
            }
        }
    }
    text_close(&text);
    diagnostics_free(&ignored);
}

void records_write(const Records *records, Buffer *out)
{
    buffer_append_text(out, "; Best times on skills 1 to 5, in tics, 35 to the second.\n");
    for (size_t i = 0; i < records->count; i++) {
        text_append_word(out, records->items[i].key.text);
        for (size_t skill = 0; skill < SKILL_COUNT; skill++) {
            buffer_format(out, " %d", records->items[i].tics[skill]);
        }
        buffer_append_text(out, "\n");
    }
}

void records_free(Records *records)
{
    free(records->items);
    *records = (Records){0};
}

void time_spell(int32_t tics, bool tenths, char text[TIME_TEXT_SIZE])
{
    int32_t seconds = tics / TICS_PER_SECOND;
    snprintf(text, TIME_TEXT_SIZE, tenths ? "%d:%02d.%d" : "%d:%02d", seconds / 60, seconds % 60,
             tics % TICS_PER_SECOND * 10 / TICS_PER_SECOND);
}
