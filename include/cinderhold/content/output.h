/* The guard on every file that a command writes: none replaces an input, a file of another kind, or
 * one that is read-only. */
#pragma once

#include "cinderhold/content/content.h"

/* OUTPUT_NONE suits only a set that replaces nothing. */
typedef enum { OUTPUT_NONE, OUTPUT_PNG, OUTPUT_DEMO, OUTPUT_SAVE, OUTPUT_TEXT } OutputKind;

/* What a command reads. A zeroed one has read nothing. */
typedef struct {
    const Content *content; /* every file that this has opened; may be null */
    const char *const *paths;
    size_t path_count;
} Inputs;

/* False, with an error, if `path` must not be written. */
bool output_check(Inputs inputs, const char *path, OutputKind kind, Diagnostics *diagnostics);

/* Files that belong together: if one is refused, none is written. */
typedef struct {
    Inputs inputs;
    const char *keep_hint; /* while this is set, no file is replaced, and it says what to do */
    Buffer files;
    Arena arena;
} OutputSet;

/* Copies the bytes. False after adding an error. A picture that is there already is left alone. */
bool output_add(OutputSet *set, const char *path, OutputKind kind, const Buffer *bytes,
                Diagnostics *diagnostics);

/* The same for a copy of any file, whose folder is made. One that differs is never replaced, since
 * other maps may show it. */
bool output_add_copy(OutputSet *set, const char *path, const Buffer *bytes,
                     Diagnostics *diagnostics);

/* Writes the files, unless there are errors in `diagnostics`, and frees the set. False if not all
 * were written. */
bool output_finish(OutputSet *set, Diagnostics *diagnostics);
