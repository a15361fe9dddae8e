/* Finds the faults of a map that loads but would not play well. See docs/check.md. */
#pragma once

#include <stdatomic.h>

#include "cinderhold/nav/proof.h"

typedef struct {
    Answer completable; /* on every skill; unknown when there is no exit, or no answer */
    bool exhaustive;    /* every order of moves was tried for lock-outs */
} Verdict;

/* "No" comes with an error; all else is a warning. The level must have passed level_validate(). */
Verdict check_level(const Level *level, const Tables *tables, Diagnostics *diagnostics);

/* For a map that is about to be played on one skill: a quick look that adds only a warning, and
 * only about an exit that cannot be reached. Returns whether it added one. Another thread may set
 * `stop`, to have it give up. */
bool check_before_play(const Level *level, const Tables *tables, int32_t skill,
                       const atomic_bool *stop, Diagnostics *diagnostics);

/* The world that the checker looks at: one player, in a versus game if the map has no other. */
NEVER_NULL World *check_create_world(const Level *level, const Tables *tables, int32_t skill);

/* Appends a table of each skill's monsters and supplies, for designers. */
void check_append_stats(Buffer *out, const Level *level, const Tables *tables);
