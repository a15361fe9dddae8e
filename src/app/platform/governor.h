/* Chooses how coarsely the world is drawn, to hold the frame rate on a slow machine. */
#pragma once

#include <stdint.h>

/* Zeroed, it asks for every pixel. */
typedef struct {
    int32_t step;             /* down from the full scale */
    int64_t slow_ns, easy_ns; /* for how long frames have mostly been so */
    int64_t trial_ns;         /* what is left of the time in which the last rise may prove wrong */
    int32_t wrong_rises;      /* in a row */
} Governor;

typedef struct {
    int64_t elapsed_ns; /* since the frame before, with any wait for the display */
    int64_t drawing_ns; /* the part that a lower scale would shorten */
} FrameCost;

/* Takes a frame of play. `frames_per_second` is the rate to hold. */
void governor_take_frame(Governor *governor, FrameCost cost, int32_t frames_per_second);

/* Of the window's pixels each way. */
int32_t governor_percent(const Governor *governor);
