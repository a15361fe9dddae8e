#include "combat/combat.h"
#include "events.h"
#include "map/fixtures.h"
#include "things/things.h"

void blast_deal(World *world, Vec2 centre, Fixed z, int32_t strength, Thing *source)
{
    Event *event = event_emit_at(world, EVENT_BLAST, centre);
    event->z = event->origin_z = z;
    event->amount = strength;
    event->source = source != NULL ? source->id : 0;
    const ThingList near =
        things_gather(world, box_around(centre, strength * FIXED_UNIT), THING_SHOOTABLE);
    for (int32_t i = 0; i < near.count; i++) {
        Thing *victim = near.items[i];
        const Vec2 gap = vec2_sub(victim->position, centre);
        const HeightRange body = thing_heights(world, victim);
        const Fixed distance = int_max(
            int_max(vec2_longer_axis(gap) - victim->radius, heights_gap((HeightRange){z, z}, body)),
            0);
        if (distance < strength * FIXED_UNIT &&
            !(thing_actor(world, victim)->flags & ACTOR_BLAST_PROOF) &&
            trace_sight(&world->grid, centre, z, victim->position, body, STOPS_SIGHT, NULL)) {
            damage_deal(world, victim,
                        (Harm){strength - distance / FIXED_UNIT, source, centre, .piercing = true});
        }
    }
    if (world->grid.has_breakables) {
        walls_take_blast(world, centre, z, strength);
    }
}

Fixed blast_height(const World *world, Vec2 centre, const Thing *thing)
{
    const Ground ground = grid_ground_at(&world->grid, centre);
    const Fixed middle = thing_middle(world, thing);
    return int_max(int_min(middle, ground.opening.ceiling - 1), ground.opening.floor + 1);
}

void act_blast(World *world, Thing *self, const Action *action)
{
    const bool own_doing = thing_actor(world, self)->flags & ACTOR_MONSTER;
    blast_deal(world, self->position, blast_height(world, self->position, self), action->strength,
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
        const Aim aim = {from, vec2_add(from, angle_vector(angle, action->range)),
                         thing_eye(world, shooter), .leeway = ANY_SLOPE};
        Thing *victim = thing_edit(world, shot_cast(world, shooter, aim).victim);
        if (victim == NULL) {
            continue;
        }
        thing_spawn_at(world, action->actor, victim->position,
                       victim->z + thing_actor(world, victim)->height / 2, angle);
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
        Trace trace = trace_line(&world->grid, self->position, wanted, STOPS_SIGHT);
        trace_heights(&world->grid, (Line){self->position, wanted, thing_eye(world, self)}, &trace);
        const Vec2 way = vec2_scale(vec2_sub(trace.end, self->position), 7, 8);
        Thing *spawned = thing_spawn_at(world, action->actor, vec2_add(self->position, way),
                                        (world_has_height(world) ? self->z : 0) + height, angle);
        if (spawned == NULL) {
            return;
        }
        spawned->owner = thing_ref(world, self);
    }
}
