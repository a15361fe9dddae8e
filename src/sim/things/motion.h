/* Momentum: what carries players, knock-back, charges and projectiles. */
#pragma once

#include "cinderhold/sim/body.h"

/* Moves a body by its velocity, sliding along what it meets, and then applies friction. A `driven`
 * body is not brought to rest, and slips round corners. */
void motion_slide(World *world, Thing *thing, bool driven);

/* As much of a swept move as is free, or none if rounding would leave it a hair inside something.
 */
Vec2 motion_free_part(const World *world, const Thing *thing, Vec2 move, const Sweep *sweep);

/* Slides it by `move` as well, and leaves its velocity alone. */
void motion_carry(World *world, Thing *thing, Vec2 move);

void motion_push(Thing *thing, Vec2 impulse);
