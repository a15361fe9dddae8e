#include "cinderhold/sim/trace.h"
#include "combat/combat.h"
#include "events.h"
#include "things/things.h"

void blast_deal(World *world, Vec2 centre, int32_t strength, Thing *source)
{
    Event *event = event_emit_at(world, EVENT_BLAST, centre);
    event->amount = strength;
    event->source = source != NULL ? source->id : 0;
    const ThingList near =
        things_gather(world, box_around(centre, strength * FIXED_UNIT), THING_SHOOTABLE);
    for (int32_t i = 0; i < near.count; i++) {
        Thing *victim = near.items[i];
        const Vec2 gap = vec2_sub(victim->position, centre);
        const Fixed distance = int_max(vec2_longer_axis(gap) - victim->radius, 0);
        if (!(thing_actor(world, victim)->flags & ACTOR_BLAST_PROOF) &&
            trace_sight(&world->grid, centre, victim->position)) {
            damage_deal(world, victim, (Harm){strength - distance / FIXED_UNIT, source, centre});
        }
    }
}

void act_blast(World *world, Thing *self, const Action *action)
{
    const bool own_doing = thing_actor(world, self)->flags & ACTOR_MONSTER;
    blast_deal(world, self->position, action->strength,
               own_doing ? self : thing_get(world, self->owner));
}

void act_spray(World *world, Thing *self, const Action *action)
{
    Thing *shooter = thing_get(world, self->owner);
    if (shooter == NULL) {
        return;
    }
    const Vec2 from = shooter->position;
    for (int32_t i = 0; i < action->count; i++) {
        const Angle fanned =
            (Angle)(2 * (uint64_t)action->spread * (uint32_t)i / (uint32_t)action->count);
        const Angle angle = self->angle - action->spread + fanned;
        const Vec2 to = vec2_add(from, angle_vector(angle, action->range));
        Thing *victim = thing_edit(world, shot_cast(world, shooter, from, to, false).victim);
        if (victim == NULL) {
            continue;
        }
        Thing *flare = thing_spawn(world, action->actor, victim->position, angle);
        if (flare != NULL) {
            flare->z = flare->previous_z = victim->z + thing_actor(world, victim)->height / 2;
        }
        const int32_t damage = dice_roll(&world->random, action->damage);
        damage_deal(world, victim, (Harm){damage, shooter, from});
    }
}

void act_scatter(World *world, Thing *self, const Action *action)
{
    for (int32_t i = 0; i < action->count; i++) {
        const Angle angle = random_next(&world->random);
        const Fixed distance = random_below(&world->random, action->range + 1);
        const Fixed height = random_below(&world->random, action->height + 1);
        const Vec2 wanted = vec2_add(self->position, angle_vector(angle, distance));
        const Trace trace = trace_line(&world->grid, self->position, wanted, STOPS_SIGHT);
        const Vec2 way = vec2_scale(vec2_sub(trace.end, self->position), 7, 8);
        Thing *spawned = thing_spawn(world, action->actor, vec2_add(self->position, way), angle);
        if (spawned == NULL) {
            return;
        }
        spawned->z = spawned->previous_z = height;
        spawned->owner = thing_ref(world, self);
    }
}
