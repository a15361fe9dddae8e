/* An attack by sight alone: a flame marks the target, and bursts unless the target has hidden. */
#include "combat/combat.h"
#include "events.h"
#include "monsters/monsters.h"
#include "things/things.h"

static Vec2 beside(const World *world, const Thing *target, Angle angle, Fixed distance)
{
    const Vec2 place = vec2_add(target->position, angle_vector(angle, distance));
    Trace trace = trace_line(&world->grid, target->position, place, STOPS_SIGHT);
    trace_heights(&world->grid,
                  (Line){target->position, place, thing_in_the_air(world, target, target->z)},
                  &trace);
    return trace.blocked ? target->position : place;
}

void act_summon_flame(World *world, Thing *self, const Action *action)
{
    act_face_target(world, self, action);
    const Thing *target = world_thing(world, self->target);
    if (target == NULL) {
        return;
    }
    Thing *flame =
        thing_spawn_at(world, action->actor, beside(world, target, target->angle, action->range),
                       height_beside(world, target), 0);
    self->helper = thing_ref(world, flame);
    if (flame != NULL) {
        flame->owner = thing_ref(world, self);
        flame->target = self->target;
    }
}

void act_follow_target(World *world, Thing *self, const Action *action)
{
    const Thing *caster = world_thing(world, self->owner);
    const Thing *target = world_thing(world, self->target);
    if (caster != NULL && target != NULL && thing_sees(world, caster, target)) {
        thing_move(world, self, beside(world, target, target->angle, action->range));
        self->z = world_has_height(world) ? target->z : self->z;
    }
}

void act_immolate(World *world, Thing *self, const Action *action)
{
    act_face_target(world, self, action);
    Thing *target = thing_get(world, self->target);
    if (target == NULL || !thing_sees(world, self, target)) {
        return;
    }
    const Vec2 centre = beside(world, target, thing_bearing(target, self), action->range);
    Thing *flame = thing_get(world, self->helper);
    if (flame != NULL) {
        thing_move(world, flame, centre);
    }
    sound_from(world, target, action->hit_sound);
    const int32_t damage = dice_roll(&world->random, action->damage);
    damage_deal(world, target, (Harm){damage, self, self->position});
    blast_deal(world, centre, blast_height(world, centre, target), action->strength, self);
}
