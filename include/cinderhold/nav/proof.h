/* Whether a puzzle can be won, and how it can be lost. */
#pragma once

#include "cinderhold/nav/progress.h"

typedef enum { ANSWER_UNKNOWN, ANSWER_YES, ANSWER_NO } Answer;

/* The moves that win, if every other interaction is worked on the way. */
typedef struct {
    Move *moves; /* release it with free() */
    int32_t count;
} Solution;

/* `solution` may be null. */
Answer proof_solve(const Puzzle *puzzle, PatchId start, int64_t effort, Solution *solution);

/* From where the move leads, if it is made once all has come to rest. The effort that it takes is
 * added to `spent`. */
Answer proof_solve_after(const Puzzle *puzzle, Move move, int64_t effort, int64_t *spent);

/* A move after which the level cannot be won, although it could before. */
typedef struct {
    CellIndex cell; /* of the push-wall, teleporter, thing, start or foot of a drop */
    Move move;
    EffectId lacking; /* with this, it might have been safe; or NONE */
    bool wedged;      /* the player makes it from a wedge */
} Trap;

enum { TRAPS_MAX = 32 };

typedef struct {
    Answer winnable;
    bool exhaustive; /* every order of moves was tried, so there are no other traps */
    bool *zones;     /* false for each that can never be reached */
    bool *effects;   /* false for each that can never be gained */
    Trap traps[TRAPS_MAX];
    int32_t trap_count;
    int64_t effort; /* spent on looking for them */
} Proof;

Proof proof_survey(const Puzzle *puzzle, int64_t effort);
void proof_free(Proof *proof);
