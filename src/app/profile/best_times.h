/* Best times, kept in a text file in the player's folder. */
#pragma once

#include "cinderhold/base/interner.h"
#include "cinderhold/sim/level.h"

enum { LEVEL_KEY_SIZE = 96, TIME_TEXT_SIZE = 24 };

/* A level's file name and a print of its layout, so that an edited map starts afresh. */
typedef struct {
    char text[LEVEL_KEY_SIZE];
} LevelKey;

/* A zeroed BestTimes is empty. */
typedef struct {
    Interner keys;
    int32_t (*tics)[SKILL_COUNT]; /* by key; 0 when it has not been finished on that skill */
    size_t capacity;
} BestTimes;

LevelKey level_key(const Level *level);

/* The key that one of the game's own maps had in the first release. */
LevelKey level_key_as_shipped(const char *path);

/* 0 when there is none. */
int32_t best_times_get(const BestTimes *best_times, const LevelKey *key, int32_t skill);

/* True when the time is a new best. */
bool best_times_offer(BestTimes *best_times, const LevelKey *key, int32_t skill, int32_t tics);

/* Offers each time in the text. A bad word adds an error, and ends its line. */
void best_times_read(BestTimes *best_times, const char *file, const void *bytes, size_t size,
                     Diagnostics *faults);
void best_times_write(const BestTimes *best_times, Buffer *out);
void best_times_free(BestTimes *best_times);

/* As "1:05", or "1:05.3" with `tenths`. */
void time_spell(int32_t tics, bool tenths, char text[TIME_TEXT_SIZE]);
