/* A world as its fixtures alone would make it, for asking the simulation what a body could do. */
#pragma once

#include "cinderhold/sim/world.h"

/* Only fixtures are solid in it. It has things of its own and borrows all else, so it is good until
 * the world changes, and must not be run. */
World scenery_create(const World *world);
void scenery_free(World *scenery);

/* Whether the body would meet nothing on a step from there. */
bool scenery_allows(const World *scenery, const Thing *body, Vec2 from, Vec2 step);
