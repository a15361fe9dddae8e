#include "session/descent.h"

#include <time.h>

#include "cinderhold/base/strings.h"
#include "cinderhold/tools/descent.h"

enum { KILL_POINTS = 100, SECRET_POINTS = 500, DEPTH_POINTS = 1000, SECOND_POINTS = 10 };

uint64_t descent_read_seed(const char *words)
{
    if (!string_equal_folded(words, "today")) {
        return descent_seed_of(words);
    }
    const time_t now = time(NULL);
    char date[sizeof "20270131"] = "";
    strftime(date, sizeof date, "%Y%m%d", gmtime(&now));
    return descent_seed_of(date);
}

int32_t descent_score(const Descent *descent, const World *world)
{
    int64_t score = descent->score + (int64_t)KILL_POINTS * world->kills;
    for (int32_t i = 0; i < world->secret_total; i++) {
        score += world->secrets_found[i] ? SECRET_POINTS : 0;
    }
    if (world->outcome != OUTCOME_PLAYING) {
        score +=
            (int64_t)DEPTH_POINTS * descent->depth +
            SECOND_POINTS * int_max(world->level->par_seconds - world->tic / TICS_PER_SECOND, 0);
    }
    return score < INT32_MAX ? (int32_t)score : INT32_MAX;
}

int32_t descent_hourglasses(const Descent *descent, const World *world)
{
    const CounterId counter = tables_find_counter(world->tables, "hourglass");
    int32_t found = 0;
    for (int32_t i = 0; i < world->setup.player_count && counter != NONE; i++) {
        found += world->players[i].inventory.counters[counter];
    }
    return int_max(found - descent->rewinds_used, 0);
}

bool descent_is_lost(const Descent *descent, const World *world)
{
    bool lost = descent_is_on(descent) && world->outcome == OUTCOME_PLAYING;
    for (int32_t i = 0; i < world->setup.player_count; i++) {
        lost &= !thing_alive(world_body(world, i));
    }
    return lost;
}

Descent descent_go_down(const Descent *descent, const World *world, WorldSetup *setup)
{
    const CounterId counter = tables_find_counter(world->tables, "hourglass");
    *setup = world_carry(world);
    int32_t owed = descent->rewinds_used;
    for (int32_t i = 0; i < setup->player_count && counter != NONE; i++) {
        const int32_t paid = int_min(owed, setup->carried[i].counters[counter]);
        setup->carried[i].counters[counter] -= paid;
        owed -= paid;
    }
    return (Descent){descent->seed, int_min(descent->depth + 1, DESCENT_DEPTH_MAX),
                     descent_score(descent, world)};
}

void descent_write(const Descent *descent, Buffer *out)
{
    if (descent_is_on(descent)) {
        buffer_append_number(out, descent->seed, 8);
        buffer_append_number(out, (uint64_t)descent->depth, 4);
        buffer_append_number(out, (uint64_t)descent->score, 4);
        buffer_append_number(out, (uint64_t)descent->rewinds_used, 4);
    }
}

Descent descent_read(Reader *reader)
{
    Descent descent = {reader_number(reader, 8)};
    descent.depth = int_min((int32_t)(reader_number(reader, 4) & INT32_MAX), DESCENT_DEPTH_MAX);
    descent.score = (int32_t)(reader_number(reader, 4) & INT32_MAX);
    descent.rewinds_used = (int32_t)(reader_number(reader, 4) & INT16_MAX);
    const Descent none = {0};
    return reader->failed ? none : descent;
}
