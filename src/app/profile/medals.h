/* What a level was finished with, and a record of it for the levels of episodes. */
#pragma once

#include "cinderhold/base/diagnostics.h"
#include "cinderhold/base/interner.h"
#include "cinderhold/sim/world.h"

typedef enum { MEDAL_KILLS, MEDAL_ITEMS, MEDAL_SECRETS, MEDAL_TIME, MEDAL_COUNT } Medal;

/* Marks have a bit for each medal, and this one for a secret level that has been found. */
enum { MARK_FOUND = 1 << MEDAL_COUNT };

/* Of one finished level, or of several. */
typedef struct {
    int32_t levels, tics;
    int32_t won[MEDAL_TIME], offered[MEDAL_TIME]; /* kills, items and secrets */
    int32_t medals, medals_offered;
} Tally;

Tally tally_of(const World *world);
Tally tally_add(Tally a, Tally b);
void tally_write(Tally tally, Buffer *out);

/* Zeroed, if too few bytes are left. */
Tally tally_read(Reader *reader);

/* A level offers none for what it lacks, such as a par. */
uint32_t medals_offered(const World *world);
uint32_t medals_won(const World *world);
const char *medal_name(Medal medal);

/* Zeroed, it is empty. */
typedef struct {
    Interner levels;
    uint8_t *marks;
    size_t capacity;
} MedalBook;

uint32_t medal_book_get(const MedalBook *book, const char *level);

/* True when any of the marks is new. */
bool medal_book_add(MedalBook *book, const char *level, uint32_t marks);

/* Adds all that the text holds. An unknown word adds an error. */
void medal_book_read(MedalBook *book, const char *file, const void *bytes, size_t size,
                     Diagnostics *faults);
void medal_book_write(const MedalBook *book, Buffer *out);
void medal_book_free(MedalBook *book);
