/* Making, moving and removing things. */
#pragma once

#include "broadphase/buckets.h"
#include "broadphase/gather.h"

void things_init(World *world);
void things_free(World *world);

/* On its floor, or hanging from its ceiling. Null when the world or the cell is full, or `actor` is
 * NONE. */
Thing *thing_spawn(World *world, ActorId actor, Vec2 position, Angle angle);

/* The same, at a height as thing_raise_to() takes it, or AT_REST. */
enum { AT_REST = INT32_MIN };
Thing *thing_spawn_at(World *world, ActorId actor, Vec2 position, Fixed z, Angle angle);

/* Where and as a placement of the level says. */
Thing *thing_spawn_placed(World *world, ActorId actor, int32_t placement);

/* The height for something that `source` leaves behind or throws out. */
static inline Fixed height_beside(const World *world, const Thing *source)
{
    return world_has_height(world) ? source->z : AT_REST;
}

/* For loading: adds a thing as it is, with no event. Its id must be the highest so far. */
Thing *things_insert(World *world, const Thing *thing);

/* Its slot is kept until things_sweep(), so pointers stay good for the rest of the tic. */
void thing_remove(World *world, Thing *thing);
void things_sweep(World *world);

/* Neither looks for obstacles. A jump is not drawn as motion. */
void thing_move(World *world, Thing *thing, Vec2 position);
void thing_jump(World *world, Thing *thing, Vec2 position);

/* The queries in the public headers return read-only things. */
static inline Thing *thing_edit(World *world, const Thing *thing)
{
    return thing == NULL ? NULL : &world->things.slots[thing - world->things.slots];
}

static inline Thing *thing_get(World *world, ThingRef ref)
{
    return thing_edit(world, world_thing(world, ref));
}

static inline Angle thing_bearing(const Thing *from, const Thing *to)
{
    return angle_of(vec2_sub(to->position, from->position));
}

/* Null unless it is a player's body. */
static inline Player *thing_player(World *world, const Thing *thing)
{
    return thing == NULL || thing->player == NONE ? NULL : &world->players[thing->player];
}

/* The only way to make a thing solid or shootable, since the searches must be told. */
void thing_set_flags(World *world, Thing *thing, uint32_t flags);

/* become.c */
void act_become(World *world, Thing *self, const Action *action);

/* branch.c */

/* Sends the thing to one of its rows or, for a player's body, sends the weapon to one of its own.
 */
void action_jump(World *world, Thing *self, FrameId frame);
void act_branch(World *world, Thing *self, const Action *action);
