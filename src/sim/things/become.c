/* One actor turning into another, as a boss does between its phases. */
#include "cinderhold/sim/actions.h"
#include "combat/combat.h"
#include "events.h"
#include "things/gravity.h"
#include "things/state_table.h"
#include "things/things.h"
#include "workspace.h"

static bool is_obstacle(const ActorDef *def)
{
    return (def->flags & (ACTOR_SOLID | ACTOR_SHOOTABLE)) == ACTOR_SOLID;
}

static uint32_t flags_after(const Thing *thing, const ActorDef *was, const ActorDef *def)
{
    const bool same_tally = was->flags & def->flags & (ACTOR_KILL | ACTOR_ITEM);
    const uint32_t kept = THING_AMBUSH | THING_DROPPED | THING_SIGNALS |
                          (same_tally ? THING_COUNTED : 0U) |
                          (def->flags & ACTOR_PROJECTILE ? THING_FLYING : 0U);
    return (thing->flags & kept) | thing_flags_for(def);
}

void act_become(World *world, Thing *self, const Action *action)
{
    const ActorDef *was = thing_actor(world, self);
    const ActorDef *def = &world->tables->actors[action->actor];
    if (self->player != NONE) {
        return;
    }
    if ((was->flags & ACTOR_KILL) && !(def->flags & ACTOR_KILL)) {
        damage_count_kill(world, self, thing_get(world, self->owner));
    }
    const bool awake = thing_alive(world_thing(world, self->target));
    const bool flew = self->flags & THING_FLYING;
    world->work->population[self->actor]--;
    world->work->population[action->actor]++;
    world->grid.layout += is_obstacle(was) || is_obstacle(def);
    filing_withdraw(&world->things, self);
    self->flags = flags_after(self, was, def);
    self->actor = action->actor;
    self->radius = def->radius;
    self->health = action->keep_health && self->health > 0 ? self->health : def->health;
    self->timer = 0;
    filing_enter(world, self);
    if (!(self->flags & THING_FLYING)) {
        self->velocity = vec2_scale(self->velocity, !flew, 1);
        self->climb = 0;
        thing_raise_to(world, self, self->z);
    }
    event_emit(world, EVENT_BECOME, self);
    if (!awake || !thing_enter(world, self, ENTRY_WAKE)) {
        thing_enter(world, self, ENTRY_IDLE);
    }
}

ActorId actor_next_phase(const Tables *tables, ActorId actor)
{
    const ActorDef *def = &tables->actors[actor];
    FrameId id = def->entries[ENTRY_DEATH];
    for (int32_t i = 0; i < def->frame_count && id != NONE; i++, id = tables->frames[id].next) {
        const Action *action = &tables->frames[id].action;
        if (action->id != NONE && action_spec(action->id)->run == act_become) {
            return tables->actors[action->actor].flags & ACTOR_KILL ? action->actor : NONE;
        }
    }
    return NONE;
}
