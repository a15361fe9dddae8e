/* Finished runs of the Descent, in descent.txt. */
#pragma once

#include "cinderhold/base/diagnostics.h"

enum { BEST_RUNS_SHOWN = 6 };

typedef struct {
    int32_t score, depth, skill, players;
    uint64_t seed;
} BestRun;

typedef struct {
    BestRun items[BEST_RUNS_SHOWN]; /* the highest score first */
    int32_t count;
    int32_t place; /* of the run that was added, from 0; -1 if it is not among them */
} BestRuns;

/* Adds `run` to the file, unless it is null, and returns the best. `folder` may be null. */
BestRuns best_runs_note(const char *folder, const BestRun *run, Diagnostics *diagnostics);
