/* How far a player has got with a puzzle: the effects gained, and where the push-walls rest. */
#pragma once

#include "cinderhold/nav/puzzle.h"

/* A step that a player might not be able to take back, or might leave out. */
typedef struct {
    int32_t site;  /* where an interaction is worked, or one of the values below */
    ZoneId zone;   /* that the player stands or steps in */
    int32_t drop;  /* that is taken, for MOVE_DROPS */
    PatchId patch; /* that is stepped on, or waited on */
    bool presses;  /* that is on a plate that the player was not on */
    bool dashes;   /* the player then runs to `rest`, while what has been set off lasts */
    PatchId rest;
    uint64_t mates; /* other members of the site's group that are seen to first, a bit each */
} Move;

/* The last lets what was under way as the puzzle began run its course. */
enum { MOVE_WALKS = -1, MOVE_TELEPORTS = -2, MOVE_DROPS = -3, MOVE_WAITS = -4 };

typedef struct Route Route;

typedef struct {
    const Puzzle *puzzle;
    uint8_t *effects; /* a bit each */
    size_t effect_bytes;
    WallSpot *walls;           /* a cell of NONE takes the wall off the map */
    int32_t *occupants;        /* by cell: one more than the wall that rests there, or 0 */
    struct Timeline *timeline; /* scratch for the machinery; null when there is none */
    int64_t effort;            /* spent on that */
} Progress;

/* As the puzzle begins. The puzzle must outlive it. */
Progress progress_create(const Puzzle *puzzle);
void progress_free(Progress *progress);

/* Takes the effects from Puzzle.outset or Puzzle.settled. */
void progress_reset(Progress *progress, const uint8_t *effects);

/* For progress_reset(). Release it with free(). */
uint8_t *progress_copy_effects(const Progress *progress);

static inline bool effects_include(const uint8_t *effects, EffectId effect)
{
    return (effects[effect / 8] >> effect % 8 & 1) != 0;
}

/* Nothing follows from it. */
static inline void progress_set(Progress *progress, EffectId effect, bool has)
{
    const uint32_t others = progress->effects[effect / 8] & ~(1U << effect % 8);
    progress->effects[effect / 8] = (uint8_t)(others | (uint32_t)has << effect % 8);
}

static inline bool progress_has(const Progress *progress, EffectId effect)
{
    return effects_include(progress->effects, effect);
}

static inline bool progress_has_won(const Progress *progress)
{
    return progress_has(progress, EFFECT_EXIT) || progress_has(progress, EFFECT_SECRET_EXIT);
}

static inline bool progress_is_stirred_by(const Progress *progress, EffectId effect)
{
    return progress->puzzle->effects[effect].stirs && !progress_has(progress, effect);
}

static inline bool progress_meets_term(const Progress *progress, const Term *term)
{
    return term->kind == TERM_NEEDS
               ? progress_has(progress, term->subject)
               : term->kind == TERM_GIVES ||
                     (progress->occupants[term->subject] != 0) == (term->kind == TERM_FILLED);
}

/* Also gains all that follows: the signal of a group that this completes, and what rules do. */
void progress_gain(Progress *progress, EffectId effect);

/* Gains the exit that a rule has taken. */
void progress_note_endings(Progress *progress);
bool progress_meets(const Progress *progress, TermsId terms);

/* The same, but heeding only the poses among them. */
bool progress_holds_poses(const Progress *progress, TermsId terms);
void progress_place_wall(Progress *progress, int32_t wall, WallSpot spot);

/* Whether working the interaction would change anything. */
bool progress_can_work(const Progress *progress, const Interaction *interaction);
void progress_work(Progress *progress, const Interaction *interaction);

/* The patch that is in the place of this one with the parts as they are posed, or NONE. */
PatchId progress_patch_under(const Progress *progress, PatchId patch);

/* Makes the move, lets all come to rest, and returns where the player is then. The way of a dash is
 * appended to `dash` unless that is null, or there is no time for it. */
PatchId progress_make_move(Progress *progress, Move move, Route *dash);

/* Makes the move, and adds each `rest` that it could have instead of standing still. */
void progress_list_dashes(Progress *progress, Move move, IntList *rests);

/* Whether it sets off something that may take a way away. */
bool progress_move_stirs(const Progress *progress, Move move);
