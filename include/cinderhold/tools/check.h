/* Finds the faults of a map that loads but would not play well. See docs/check.md. */
#pragma once

#include "cinderhold/sim/tables.h"

typedef enum { COMPLETABLE_UNKNOWN, COMPLETABLE_YES, COMPLETABLE_NO } Completable;

/* Tries every skill. The answer is unknown when the map has no exit or is too intricate; "no" comes
 * with an error. The level must have passed level_validate(). */
Completable check_level(const Level *level, const Tables *tables, Diagnostics *diagnostics);

/* For a map that is about to be played on one skill: a quick look that adds only warnings, and only
 * about an exit that cannot be reached. Returns whether it added any. */
bool check_before_play(const Level *level, const Tables *tables, int32_t skill,
                       Diagnostics *diagnostics);
