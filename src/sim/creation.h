#pragma once

#include "cinderhold/sim/world.h"

/* A world with its grid, areas and secrets but no things, for world_create() and for loading. */
NEVER_NULL World *world_create_empty(const Level *level, const Tables *tables,
                                     const WorldSetup *setup);

/* Brings in a thing that was placed hidden, in fog, and beside its place if that is taken. */
void placement_reveal(World *world, int32_t index);
