/* How far a player has got with a puzzle: the effects gained, and where the push-walls rest. */
#pragma once

#include "cinderhold/nav/puzzle.h"

typedef struct {
    const Puzzle *puzzle;
    uint8_t *effects; /* a bit each */
    size_t effect_bytes;
    WallSpot *walls;    /* a cell of NONE takes the wall off the map */
    int32_t *occupants; /* by cell: one more than the wall that rests there, or 0 */
} Progress;

/* As the puzzle begins. The puzzle must outlive it. */
Progress progress_create(const Puzzle *puzzle);
void progress_free(Progress *progress);

static inline bool progress_has(const Progress *progress, EffectId effect)
{
    return (progress->effects[effect / 8] >> effect % 8 & 1) != 0;
}

static inline bool progress_has_won(const Progress *progress)
{
    return progress_has(progress, EFFECT_EXIT) || progress_has(progress, EFFECT_SECRET_EXIT);
}

/* Also gains the effect of a group that this completes. */
void progress_gain(Progress *progress, EffectId effect);
bool progress_meets(const Progress *progress, TermsId terms);
void progress_place_wall(Progress *progress, int32_t wall, WallSpot spot);

/* Whether working the interaction would change anything. */
bool progress_can_work(const Progress *progress, const Interaction *interaction);
void progress_work(Progress *progress, const Interaction *interaction);
