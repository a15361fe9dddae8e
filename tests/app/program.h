/* Runs the built program as a user would, in a folder of the test's own. */
#pragma once

#include "cinderhold/base/buffer.h"

typedef struct {
    int status;
    const char *out, *errors; /* good until the next run */
} Outputs;

/* Makes the folder, under the build folder, and works from there. It comes before any run. */
void program_enter(const char *folder);
void program_write(const char *name, const void *bytes, size_t size);
void program_write_text(const char *name, const char *text);

/* `arguments` go through the shell, after its `limits`, such as "ulimit -f 1;". */
Outputs program_run_limited(const char *limits, const char *arguments);
Outputs program_run(const char *arguments);
