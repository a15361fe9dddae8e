/* Input scripts: each line holds some controls down for a number of tics. */
#pragma once

#include "cinderhold/base/diagnostics.h"
#include "cinderhold/sim/command.h"

typedef struct {
    int32_t tics;
    TicCommand command;
} ScriptLine;

/* A zeroed Script is empty. */
typedef struct {
    ScriptLine *lines;
    size_t count, capacity;
    int16_t pitch; /* as it was last set, which holds past the end */
    size_t line;   /* where it has got to */
    int32_t tics_done;
} Script;

/* False after adding at least one error. Free the script either way. */
bool script_read(Script *script, const char *file, const void *bytes, size_t size,
                 Diagnostics *diagnostics);

/* The next tic's command. At the end it gives an idle one, and returns false. */
bool script_next(Script *script, TicCommand *command);

void script_free(Script *script);
