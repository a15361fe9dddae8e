#include "profile/medals.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/formats/text.h"

static const char *const mark_names[] = {"Kills", "Items", "Secrets", "Time", "Found"};

const char *medal_name(Medal medal)
{
    return mark_names[medal];
}

static Tally count_things(const World *world)
{
    Tally tally = {
        1, world->tic, {world->kills}, {world->kill_total, world->item_total, world->secret_total}};
    for (int32_t player = 0; player < world->setup.player_count; player++) {
        tally.won[MEDAL_ITEMS] += world->players[player].items;
        tally.won[MEDAL_SECRETS] += world->players[player].secrets;
    }
    return tally;
}

uint32_t medals_offered(const World *world)
{
    const Tally tally = count_things(world);
    uint32_t medals = (uint32_t)(world->level->par_seconds > 0) << MEDAL_TIME;
    for (Medal medal = 0; medal < MEDAL_TIME; medal++) {
        medals |= (uint32_t)(tally.offered[medal] > 0) << medal;
    }
    return medals;
}

uint32_t medals_won(const World *world)
{
    const Tally tally = count_things(world);
    const int64_t par_tics = (int64_t)world->level->par_seconds * TICS_PER_SECOND;
    uint32_t medals = (uint32_t)(world->tic <= par_tics) << MEDAL_TIME;
    for (Medal medal = 0; medal < MEDAL_TIME; medal++) {
        medals |= (uint32_t)(tally.won[medal] >= tally.offered[medal]) << medal;
    }
    return medals & medals_offered(world);
}

Tally tally_of(const World *world)
{
    Tally tally = count_things(world);
    tally.medals = bit_count(medals_won(world));
    tally.medals_offered = bit_count(medals_offered(world));
    return tally;
}

enum { TALLY_FIELDS = 4 + 2 * MEDAL_TIME };

static int32_t *field_of(Tally *tally, size_t index)
{
    int32_t *const fields[TALLY_FIELDS] = {
        &tally->levels, &tally->tics,           &tally->won[0],     &tally->won[1],
        &tally->won[2], &tally->offered[0],     &tally->offered[1], &tally->offered[2],
        &tally->medals, &tally->medals_offered,
    };
    return fields[index];
}

Tally tally_add(Tally a, Tally b)
{
    for (size_t i = 0; i < TALLY_FIELDS; i++) {
        const int64_t sum = (int64_t)*field_of(&a, i) + *field_of(&b, i);
        *field_of(&a, i) = sum < INT32_MAX ? (int32_t)sum : INT32_MAX;
    }
    return a;
}

void tally_write(Tally tally, Buffer *out)
{
    for (size_t i = 0; i < TALLY_FIELDS; i++) {
        buffer_append_number(out, (uint64_t)*field_of(&tally, i), 4);
    }
}

Tally tally_read(Reader *reader)
{
    Tally tally = {0};
    for (size_t i = 0; i < TALLY_FIELDS; i++) {
        *field_of(&tally, i) = (int32_t)(reader_number(reader, 4) & INT32_MAX);
    }
    const Tally none = {0};
    return reader->failed ? none : tally;
}

uint32_t medal_book_get(const MedalBook *book, const char *level)
{
    const int32_t index = interner_find(&book->levels, level);
    return index >= 0 ? book->marks[index] : 0;
}

bool medal_book_add(MedalBook *book, const char *level, uint32_t marks)
{
    const uint32_t before = medal_book_get(book, level);
    if ((marks & ~before) == 0) {
        return false;
    }
    const int32_t index = interner_add(&book->levels, level);
    book->marks = memory_reserve(book->marks, &book->capacity, (size_t)book->levels.count, 1);
    book->marks[index] = (uint8_t)(before | marks);
    return true;
}

void medal_book_read(MedalBook *book, const char *file, const void *bytes, size_t size,
                     Diagnostics *faults)
{
    Text text;
    text_open(&text, file, bytes, size, faults);
    for (TextLine line; text_next(&text, &line);) {
        Word level;
        text_word(&line, &level);
        for (Word word; text_word(&line, &word);) {
            const int32_t mark = text_to_choice(word.text, word.place, "medal", mark_names,
                                                COUNT_OF(mark_names), faults);
            medal_book_add(book, level.text, mark >= 0 ? 1U << mark : 0);
        }
    }
    text_close(&text);
}

void medal_book_write(const MedalBook *book, Buffer *out)
{
    buffer_append_text(out, "; Each level's medals, and the secret levels that have been found.\n");
    for (int32_t i = 0; i < book->levels.count; i++) {
        text_append_word(out, interner_key(&book->levels, i));
        for (size_t mark = 0; mark < COUNT_OF(mark_names); mark++) {
            if (book->marks[i] >> mark & 1) {
                buffer_format(out, " %s", mark_names[mark]);
            }
        }
        buffer_append_text(out, "\n");
    }
}

void medal_book_free(MedalBook *book)
{
    interner_free(&book->levels);
    free(book->marks);
    *book = (MedalBook){0};
}
