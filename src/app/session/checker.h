/* Finds out whether a level can be won, on a thread of its own, so that play need not wait. */
#pragma once

#include "cinderhold/base/diagnostics.h"
#include "cinderhold/sim/world.h"

typedef struct Checker Checker;

/* It borrows the world's level and tables. Where there are no threads, it is done at once. */
NEVER_NULL Checker *checker_start(const World *world);

/* Why the level cannot be won. Null until that is known, and for a null checker. */
Diagnostics *checker_faults(Checker *checker);

/* These take null too. The first waits for the answer, and the second gives it up. */
void checker_wait(Checker *checker);
void checker_free(Checker *checker);
