/* Faults found in users' files. A reader gathers them here and returns; only the app prints. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "cinderhold/base/arena.h"
#include "cinderhold/base/buffer.h"

/* Lines and columns count characters from 1. What is not known is 0 or null. */
typedef struct {
    const char *file;
    int32_t line, column;
    const char *text; /* the whole line, to quote */
} Place;

typedef enum { SEVERITY_WARNING, SEVERITY_ERROR } Severity;

typedef struct {
    Severity severity;
    Place place;
    const char *message;
    const char *hint; /* or null */
} Diagnostic;

/* Past this many of one severity, faults are counted but not kept. */
enum { DIAGNOSTICS_KEPT = 500 };

/* A zeroed list is empty and ready. It keeps its own copies of all text. */
typedef struct {
    Diagnostic *items;
    size_t count, capacity;
    size_t errors, warnings; /* kept or not */
    bool last_was_kept;
    Arena arena;
} Diagnostics;

void diagnostics_add(Diagnostics *list, Severity severity, Place place, const char *format, ...)
    PRINTF_LIKE(4, 5);
void diagnostics_error(Diagnostics *list, Place place, const char *format, ...) PRINTF_LIKE(3, 4);
void diagnostics_warning(Diagnostics *list, Place place, const char *format, ...) PRINTF_LIKE(3, 4);

/* Says how to mend the fault that was added last. */
void diagnostics_hint(Diagnostics *list, const char *format, ...) PRINTF_LIKE(2, 3);

/* Hints "did you mean"; does nothing when `name` is null. */
void diagnostics_suggest(Diagnostics *list, const char *name);

/* Appends each as `file:line:column: error: message`, then the line, a caret and the hint, all safe
 * for a terminal. */
void diagnostics_format(const Diagnostics *list, Buffer *out);

/* Empties `from` into `to`, making none of them graver than `worst`. */
void diagnostics_move(Diagnostics *from, Severity worst, Diagnostics *to);

void diagnostics_free(Diagnostics *list);
