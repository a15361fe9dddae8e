#include "profile/best_times.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/content/files.h"
#include "cinderhold/formats/text.h"
#include "cinderhold/sim/tables.h"

enum { RECORDS_MAX = 10000 };

LevelKey level_key(const Level *level)
{
    uint32_t print = (uint32_t)level->width;
    for (int32_t i = 0; i < level->width * level->height; i++) {
        print = print * 31 + (uint32_t)level->styles[level->cells[i]].kind;
    }
    for (int32_t i = 0; i < level->thing_count; i++) {
        print = print * 31 + (uint32_t)(level->things[i].position.x ^ level->things[i].position.y);
    }
    LevelKey key;
    snprintf(key.text, sizeof key.text, "%08x/%s", (unsigned)print, path_name(level->file));
    return key;
}

static BestTime *find_record(const BestTimes *best_times, const LevelKey *key)
{
    for (size_t i = 0; i < best_times->count; i++) {
        if (strcmp(best_times->items[i].key.text, key->text) == 0) {
            return &best_times->items[i];
        }
    }
    return NULL;
}

int32_t best_times_get(const BestTimes *best_times, const LevelKey *key, int32_t skill)
{
    const BestTime *record = find_record(best_times, key);
    return record != NULL ? record->tics[skill - 1] : 0;
}

bool best_times_offer(BestTimes *best_times, const LevelKey *key, int32_t skill, int32_t tics)
{
    BestTime *record = find_record(best_times, key);
    if (record == NULL) {
        best_times->items = memory_reserve(best_times->items, &best_times->capacity,
                                           best_times->count + 1, sizeof *best_times->items);
        record = &best_times->items[best_times->count++];
        *record = (BestTime){*key};
    }
    int32_t *best = &record->tics[skill - 1];
    bool is_better = tics > 0 && (*best == 0 || tics < *best);
    *best = is_better ? tics : *best;
    return is_better;
}

void best_times_read(BestTimes *best_times, const void *bytes, size_t size)
{
    Diagnostics ignored = {0};
    Text text;
    TextLine line;
    Word word;
    bool opened = text_open(&text, "", bytes, size, &ignored);
    while (opened && best_times->count < RECORDS_MAX && text_next(&text, &line) &&
           text_word(&line, &word)) {
        LevelKey key;
        snprintf(key.text, sizeof key.text, "%s", word.text);
        for (int32_t skill = 1; skill <= SKILL_COUNT && text_word(&line, &word); skill++) {
            int64_t tics = 0;
            if (string_to_integer(word.text, &tics) && tics > 0 && tics <= INT32_MAX) {
                best_times_offer(best_times, &key, skill, (int32_t)tics);
            }
        }
    }
    text_close(&text);
    diagnostics_free(&ignored);
}

void best_times_write(const BestTimes *best_times, Buffer *out)
{
    buffer_append_text(out, "; Best times on skills 1 to 5, in tics, 35 to the second.\n");
    for (size_t i = 0; i < best_times->count; i++) {
        text_append_word(out, best_times->items[i].key.text);
        for (size_t skill = 0; skill < SKILL_COUNT; skill++) {
            buffer_format(out, " %d", best_times->items[i].tics[skill]);
        }
        buffer_append_text(out, "\n");
    }
}

void best_times_free(BestTimes *best_times)
{
    free(best_times->items);
    *best_times = (BestTimes){0};
}

void time_spell(int32_t tics, bool tenths, char text[TIME_TEXT_SIZE])
{
    int32_t seconds = tics / TICS_PER_SECOND;
    snprintf(text, TIME_TEXT_SIZE, tenths ? "%d:%02d.%d" : "%d:%02d", seconds / 60, seconds % 60,
             tics % TICS_PER_SECOND * 10 / TICS_PER_SECOND);
}
