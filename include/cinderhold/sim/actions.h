/* The named actions that rows of the tables may call, and the parameters that each takes. */
#pragma once

#include "cinderhold/sim/world.h"

typedef enum { FOR_ACTORS = 1 << 0, FOR_WEAPONS = 1 << 1, FOR_KICK = 1 << 2 } ActionUsers;

typedef struct {
    const char *name;
    uint32_t users;
    /* As in a table: "damage count=1". One without a default is required; "=-" means none. */
    const char *parameters;
    /* `self` is the actor, or the body of the player who holds the weapon. */
    void (*run)(World *world, Thing *self, const Action *action);
} ActionSpec;

int32_t action_count(void);
const ActionSpec *action_spec(int32_t id);

bool action_is(const Action *action, const char *name);

/* Whether a row of the actor calls the action of that name. */
bool actor_calls(const Tables *tables, ActorId actor, const char *action);

/* Whether things of this kind block the way for ever, even if they are killed. */
bool actor_is_fixture(const Tables *tables, ActorId actor);

/* The strength of the blast with which things of this kind burst, or 0. */
int32_t actor_blast(const Tables *tables, ActorId actor);

/* The monster that its DEATH rows turn it into, which must then be killed too; or NONE. */
ActorId actor_next_phase(const Tables *tables, ActorId actor);
