/* Plays a score and mixes it down to a loop. */
#pragma once

#include "music/score.h"

typedef struct {
    Signal sides[2]; /* left, right */
} Stereo;

/* What rings on past the end is laid over the start. The caller frees both sides. */
Stereo mix_score(const Score *score);
