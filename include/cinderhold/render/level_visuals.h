/* What the renderer knows about a level besides the world: its art, its light, and the particles,
 * flashes and shaking that follow from events. None of this can change the simulation. */
#pragma once

#include "cinderhold/render/art.h"
#include "cinderhold/sim/world.h"

typedef struct LevelVisuals LevelVisuals;

/* The world's level and tables and all that `art` points to must outlive the visuals. It then
 * serves any world on that level and those tables, such as a restarted or rewound one. */
NEVER_NULL LevelVisuals *level_visuals_create(const World *world, const LevelArt *art);
void level_visuals_free(LevelVisuals *visuals);

/* Call once after each world_tic(), to take in its events. */
void level_visuals_tic(LevelVisuals *visuals, const World *world);

/* Drops particles, marks, flashes and shaking, after a jump in time. */
void level_visuals_clear_effects(LevelVisuals *visuals, const World *world);
