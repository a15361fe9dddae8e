/* How far a bot falls short of perfect play. manner.c has the numbers for each style. */
#pragma once

#include "cinderhold/tools/bot.h"

/* Zero is no failing, throughout. */
/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): grouped by subject */
typedef struct {
    int32_t reaction_tics; /* from when something shows, sounds or hurts until it is acted on */
    int32_t view_degrees;  /* from side to side */
    int32_t memory_tics;   /* for which it keeps track of a foe that it neither sees nor hears */

    double turn_degrees;   /* the most in a tic */
    int32_t aiming_tics;   /* from choosing a target until it will fire at it */
    double flick_error;    /* the share by which a turn to a new target is off, until it settles */
    double tremor_degrees; /* the error that never settles */
    double slip_tics;      /* and it is off by so many tics of the target's sideways motion */

    int32_t footwork_tics;    /* for which it keeps to a way of moving */
    int32_t overlook_percent; /* of projectiles and wind-ups, which it does nothing about */
    int32_t fumble_percent;   /* of those that a kick would answer, where it does not think of it */
    int32_t weapon_tics;      /* added to the time for which it keeps to a weapon */
    double pace;              /* in units a tic, unless it has to run */

    bool plays_live; /* beside people, so it spreads its planning over many tics */

    bool explores;           /* it knows only what it has seen; the rest is for those that do */
    double wary_pace;        /* toward the unknown */
    int32_t look_tics;       /* to look round a new room */
    int32_t hesitation_tics; /* after a fight, and before a drop into the unknown */
    int32_t letters_a_second;
    int32_t lost_tics;      /* before it opens the automap, with nothing left to try */
    int32_t secret_percent; /* of the push-walls that it sees, which it tries */
} Manner;

const Manner *manner_of(BotStyle style);

static inline bool manner_is_perfect(const Manner *manner)
{
    return manner->reaction_tics == 0;
}
