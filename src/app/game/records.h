/* Best times, kept in a text file in the player's folder. */
#pragma once

#include "cinderhold/sim/level.h"

enum { RECORD_KEY_SIZE = 96, TIME_TEXT_SIZE = 24 };

/* A level's file name and a print of its layout, so that an edited map starts afresh. */
typedef struct {
    char text[RECORD_KEY_SIZE];
} RecordKey;

typedef struct {
    RecordKey key;
    int32_t tics[SKILL_COUNT]; /* 0 when it has not been finished on that skill */
} Record;

/* A zeroed Records is empty. */
typedef struct {
    Record *items;
    size_t count, capacity;
} Records;

RecordKey record_key(const Level *level);

/* 0 when there is none. */
int32_t records_best(const Records *records, const RecordKey *key, int32_t skill);

/* True when the time is a new best. */
bool records_offer(Records *records, const RecordKey *key, int32_t skill, int32_t tics);

/* Lines that cannot be read are left out. */
void records_read(Records *records, const void *bytes, size_t size);
void records_write(const Records *records, Buffer *out);
void records_free(Records *records);

/* As "1:05", or "1:05.3" with `tenths`. */
void time_spell(int32_t tics, bool tenths, char text[TIME_TEXT_SIZE]);
