/* Runs the built program as a user would, in a folder of the test's own. */
#pragma once

#include "support/put.h"

typedef struct {
    int status;
    const char *out, *errors; /* good until the next run */
} Outputs;

/* Works from an empty folder of that name, under the build folder. It comes before any run. */
void program_enter(const char *folder);
/* A path as one argument, in a POSIX shell or in cmd. */
#define QUOTED(path) "\"" path "\""
/* `arguments` go through the shell, after its `limits`, such as "ulimit -f 1;". */
Outputs program_run_limited(const char *limits, const char *arguments);
Outputs program_run(const char *arguments);
/* It succeeds, with `part` in its output. */
void program_assert_prints(const char *arguments, const char *part);
