/* A level with every monster, weapon and fixture in it, and a player who does things at random. */
#pragma once

#include "cinderhold/sim/world.h"

extern const char BRAWL_MAP[];

typedef struct {
    Random random;
    TicCommand held;
    int32_t tics_left;
} Flailer;

/* It holds its controls for a while, so that it gets somewhere. */
TicCommand flailer_next(Flailer *flailer);
