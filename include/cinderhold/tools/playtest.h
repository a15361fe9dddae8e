/* One run of the bot through a level, and what happened on it. */
#pragma once

#include "cinderhold/formats/demo.h"
#include "cinderhold/tools/bot.h"
#include "cinderhold/tools/plan.h"

enum { PLAYTEST_TICS_MAX = 4 * 60 * 60 * TICS_PER_SECOND };

typedef enum {
    ENDING_EXIT,
    ENDING_SECRET_EXIT,
    ENDING_DIED,
    ENDING_STUCK,
    ENDING_OUT_OF_TIME, /* it was still getting on at PLAYTEST_TICS_MAX */
} Ending;

typedef enum {
    MISHAP_HURT, /* `amount` is the health that `actor` took; NONE is a floor */
    MISHAP_DRY,  /* it had nothing to shoot with, for `amount` tics */
    MISHAP_LOST, /* it needed the automap's route, for `amount` tics */
    MISHAP_KIND_COUNT,
} MishapKind;

typedef struct {
    MishapKind kind;
    Vec2 position; /* where it began */
    int32_t amount;
    ActorId actor;
} Mishap;

typedef struct {
    Ending ending;
    int32_t damage_taken;
    int32_t *damage_by_actor; /* the entry after the last actor's is the floor's */
    ActorId killer;           /* to blame for the last wound; NONE for a floor */
    Route route;
    Wound *wounds;
    int32_t wound_count;
    size_t wound_capacity;
    Mishap *mishaps; /* in the order that they began */
    int32_t mishap_count;
    size_t mishap_capacity;
    bool ran_out[AMMO_KINDS_MAX]; /* it spent the last of that kind at some time */
} Playtest;

/* Plays player 1 of a world for one until the level ends, the bot dies, or it has got nowhere for
 * minutes. The world is left as the run ended. `recorder`, if not null, must be in a run. */
Playtest playtest_run(World *world, BotStyle style, Recorder *recorder);
void playtest_free(Playtest *playtest);

static inline bool playtest_finished(const Playtest *playtest)
{
    return playtest->ending == ENDING_EXIT || playtest->ending == ENDING_SECRET_EXIT;
}
