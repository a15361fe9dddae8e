/* Turns real time into tics, 35 to the second, at any frame rate. */
#pragma once

#include <stdint.h>

#define NS_PER_SECOND INT64_C(1000000000)
#define NS_PER_MS INT64_C(1000000)

/* A frame that takes longer than this was a stall, and is not made up for. */
#define CLOCK_STALL_NS (120 * NS_PER_MS)

/* A zeroed Clock is at the start of a tic. */
typedef struct {
    int64_t owed; /* the share of a tic that has passed, in hundred-billionths */
} Clock;

/* Real time, from no fixed start. Nothing else here reads a clock. */
int64_t clock_read_ns(void);

/* The time that a frame counts for: all of it, or one tic after a stall. */
int64_t clock_frame_ns(int64_t elapsed_ns);

/* How many tics to run for a frame of `frame_ns`. At `speed_percent` 100 they keep real time. */
int32_t clock_advance(Clock *clock, int64_t frame_ns, int32_t speed_percent);

/* How far to draw the world between its last two tics, from 0 to 1. */
float clock_between(const Clock *clock);

/* When the frame after one that was due at `due_ns` is due. Lateness is made up for within one
 * frame, and no further. */
int64_t clock_next_frame(int64_t due_ns, int64_t now_ns, int32_t frames_per_second);
