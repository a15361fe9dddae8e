/* The `every` lines that keep themselves going, and what they surely do to the map. */
#pragma once

#include "cinderhold/nav/lists.h"
#include "cinderhold/nav/machinery.h"

/* An action that a loop has done, and when. */
typedef struct {
    int32_t action, tic;
} Beat;

typedef struct {
    Beat *beats; /* of several laps, in order of time */
    int32_t beat_count;
    size_t capacity;
    int32_t root; /* the first line that is part of it */
} Loop;

/* Sends the line's signal, and lets the lines run alone. Returns whether that line would go on for
 * ever; `loop` is then filled in. Release its beats with free(). */
bool loop_trace(const Level *level, int32_t line, Loop *loop, int64_t *effort);
