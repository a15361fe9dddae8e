/* Snapshots from which a demo can be played on, so that seeking replays little. They are thinned
 * with their distance from the newest, which bounds their memory however long the demo is. */
#pragma once

#include "cinderhold/base/buffer.h"

enum { KEYFRAME_TICS = 70, KEYFRAMES_MAX = 512, KEYFRAME_BYTES_MAX = 64 << 20 };

/* What is left of a chunk of commands. */
typedef struct {
    Reader bytes;
    uint32_t tag;
    int32_t players;
} Pending;

/* Where playing stands in the file. */
typedef struct {
    int64_t position;
    size_t run, next_chunk;
    Pending pending;
} Playhead;

typedef struct {
    Playhead head;
    Buffer snapshot;
} Keyframe;

/* Zeroed, it is empty. */
typedef struct {
    Keyframe items[KEYFRAMES_MAX + 1]; /* by position */
    size_t count, bytes;
} Keyframes;

/* Takes over the snapshot. */
void keyframes_add(Keyframes *keyframes, Keyframe keyframe);

/* The last at or before the position; null if there is none. */
const Keyframe *keyframes_find(const Keyframes *keyframes, int64_t position);
void keyframes_free(Keyframes *keyframes);
