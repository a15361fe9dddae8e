/* Where a thing looks from, and what it sees. */
#include "cinderhold/sim/body.h"

Fixed thing_in_the_air(const World *world, const Thing *thing, Fixed z)
{
    const Opening opening = body_opening(&world->grid, body_of(world, thing));
    return int_max(int_min(z, opening.ceiling - FIXED_UNIT), opening.floor + 1);
}

Fixed thing_eye(const World *world, const Thing *thing)
{
    const Fixed height = thing_actor(world, thing)->body_height;
    return thing_in_the_air(world, thing,
                            thing->z + (thing->player != NONE ? EYE_HEIGHT : height * 3 / 4));
}

bool thing_sees(const World *world, const Thing *thing, const Thing *other)
{
    return trace_sight(&world->grid, thing->position, thing_eye(world, thing), other->position,
                       thing_heights(world, other), STOPS_SIGHT, NULL);
}
