/* A cluster of push-walls yields if, however it has been pushed and wherever beside it the player
 * is, pushes made on the spot lead to each of its other sides. It then delays the player but shuts
 * nothing off, so a search for lock-outs may take it off the map. */
#pragma once

#include "flood.h"

/* Begins with the flood's progress as it is, which has only the cluster's `walls` on the map. False
 * also when `effort` is too little to tell. */
bool cluster_yields(Flood *flood, const IntList *walls, int64_t effort);
