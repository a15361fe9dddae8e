#include "profile/best_times.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/content/files.h"
#include "cinderhold/formats/migrate.h"
#include "cinderhold/formats/text.h"
#include "cinderhold/sim/tables.h"

/* A file's name may be any bytes, so it is spelt as it will be read back. */
static LevelKey spell_key(uint32_t print, const char *name)
{
    LevelKey key;
    Buffer text = {0};
    buffer_format(&text, "%08x/", (unsigned)print);
    migrate_text((const uint8_t *)name, strlen(name), &text);
    SDL_utf8strlcpy(key.text, buffer_text(&text), sizeof key.text);
    buffer_free(&text);
    return key;
}

LevelKey level_key(const Level *level)
{
    uint32_t print = (uint32_t)level->width;
    for (int32_t i = 0; i < level->width * level->height; i++) {
        print = print * 31 + (uint32_t)level->styles[level->cells[i]].kind;
    }
    for (int32_t i = 0; i < level->thing_count; i++) {
        print = print * 31 + (uint32_t)(level->things[i].position.x ^ level->things[i].position.y);
    }
    return spell_key(print, path_name(level->file));
}

LevelKey level_key_as_shipped(const char *path)
{
    return spell_key(migrate_shipped_layout(path_name(path)), path_name(path));
}

int32_t best_times_get(const BestTimes *best_times, const LevelKey *key, int32_t skill)
{
    const int32_t index = interner_find(&best_times->keys, key->text);
    return index >= 0 ? best_times->tics[index][skill - 1] : 0;
}

bool best_times_offer(BestTimes *best_times, const LevelKey *key, int32_t skill, int32_t tics)
{
    const int32_t best = best_times_get(best_times, key, skill);
    if (tics <= 0 || (best != 0 && best <= tics)) {
        return false;
    }
    if (interner_insert(&best_times->keys, key->text)) {
        const size_t count = (size_t)best_times->keys.count;
        best_times->tics = memory_reserve(best_times->tics, &best_times->capacity, count,
                                          sizeof *best_times->tics);
        memset(best_times->tics[count - 1], 0, sizeof *best_times->tics);
    }
    best_times->tics[interner_find(&best_times->keys, key->text)][skill - 1] = tics;
    return true;
}

static void read_line(BestTimes *best_times, TextLine *line, Diagnostics *faults)
{
    Word word;
    LevelKey key;
    text_word(line, &word);
    SDL_utf8strlcpy(key.text, word.text, sizeof key.text);
    int32_t skill = 0;
    for (int32_t tics = 0; skill < SKILL_COUNT && text_word(line, &word);) {
        if (!text_to_integer(word.text, word.place, "a time", 0, INT32_MAX, &tics, faults)) {
            return;
        }
        best_times_offer(best_times, &key, ++skill, tics);
    }
    if (skill < SKILL_COUNT || !text_at_end(line)) {
        diagnostics_error(faults, line->place, "a level has %d times", SKILL_COUNT);
    }
}

void best_times_read(BestTimes *best_times, const char *file, const void *bytes, size_t size,
                     Diagnostics *faults)
{
    Text text;
    TextLine line;
    text_open(&text, file, bytes, size, faults);
    while (text_next(&text, &line)) {
        read_line(best_times, &line, faults);
    }
    text_close(&text);
}

void best_times_write(const BestTimes *best_times, Buffer *out)
{
    buffer_append_text(out, "; Best times on skills 1 to 5, in tics, 35 to the second.\n");
    for (int32_t i = 0; i < best_times->keys.count; i++) {
        text_append_word(out, interner_key(&best_times->keys, i));
        for (size_t skill = 0; skill < SKILL_COUNT; skill++) {
            buffer_format(out, " %d", best_times->tics[i][skill]);
        }
        buffer_append_text(out, "\n");
    }
}

void best_times_free(BestTimes *best_times)
{
    interner_free(&best_times->keys);
    free(best_times->tics);
    *best_times = (BestTimes){0};
}

void time_spell(int32_t tics, bool tenths, char text[TIME_TEXT_SIZE])
{
    int32_t seconds = tics / TICS_PER_SECOND;
    snprintf(text, TIME_TEXT_SIZE, tenths ? "%d:%02d.%d" : "%d:%02d", seconds / 60, seconds % 60,
             tics % TICS_PER_SECOND * 10 / TICS_PER_SECOND);
}
