/* Plays every order of simple moves on a small map, in the simulation itself and with no help from
 * `nav`: a step to the middle of the next cell, a use, or a burst of fire. It stands still after
 * each until the machines have stopped. */
#pragma once

#include "cinderhold/sim/world.h"

typedef struct {
    bool wins;
    bool loses;    /* from some state no order of them wins */
    bool complete; /* it came to every state */
    Vec2 lost_at;  /* where the first such state has the player */
} Exploration;

Exploration explorer_search(const World *world, int32_t states_max);
