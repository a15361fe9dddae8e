/* The three kinds of attack that most monsters are made of: bullets, blows and projectiles. */
#include "combat/combat.h"
#include "events.h"
#include "monsters/monsters.h"
#include "things/state_table.h"
#include "things/things.h"

/* How far a shimmering target throws off a monster's facing, and its projectiles: 44.8 and 22.4
 * degrees. */
enum { SHIMMER_FACING = 255 << 21, SHIMMER_MISSILE = 255 << 20 };

static Angle aim_at(World *world, const Thing *self, const Thing *target, int32_t shimmer_spread)
{
    const int32_t error =
        thing_shimmers(world, target) ? random_spread(&world->random, shimmer_spread) : 0;
    return thing_bearing(self, target) + (Angle)error;
}

void act_face_target(World *world, Thing *self, const Action *action)
{
    (void)action;
    const Thing *target = world_thing(world, self->target);
    if (target != NULL) {
        self->flags &= ~(uint32_t)(THING_AMBUSH | THING_AIMING);
        self->angle = aim_at(world, self, target, SHIMMER_FACING);
    }
}

void act_aim(World *world, Thing *self, const Action *action)
{
    const Thing *target = world_thing(world, self->target);
    if (target != NULL) {
        act_face_target(world, self, action);
        self->flags |= THING_AIMING;
        self->aim_pitch = pitch_toward(world, self->position, thing_eye(world, self), target);
    }
}

static void face_unless_aiming(World *world, Thing *self, const Action *action)
{
    if (!(self->flags & THING_AIMING)) {
        act_face_target(world, self, action);
    }
}

void act_hitscan(World *world, Thing *self, const Action *action)
{
    face_unless_aiming(world, self, action);
    for (int32_t i = 0; i < action->count; i++) {
        bullet_fire(world, self, action, false, 1);
    }
}

void act_missile(World *world, Thing *self, const Action *action)
{
    face_unless_aiming(world, self, action);
    const Thing *target = self->flags & THING_AIMING ? NULL : world_thing(world, self->target);
    const Angle aim = target != NULL ? aim_at(world, self, target, SHIMMER_MISSILE) : self->angle;
    for (int32_t i = 0; i < int_max(action->count, 1); i++) {
        projectile_launch(world, self, action, aim + action->angle + fan_angle(action, i));
    }
}

void act_melee(World *world, Thing *self, const Action *action)
{
    Thing *target = thing_get(world, self->target);
    if (target == NULL) {
        return;
    }
    if (monster_can_reach(world, self, target)) {
        act_face_target(world, self, action);
        sound_from(world, self, action->hit_sound);
        const int32_t damage = dice_roll(&world->random, action->damage);
        hit_deal(world, target, (Harm){damage, self, self->position}, action,
                 thing_bearing(self, target));
    } else if (action->actor != NONE) {
        act_missile(world, self, action);
    }
}

void act_refire(World *world, Thing *self, const Action *action)
{
    act_face_target(world, self, action);
    const Thing *target = world_thing(world, self->target);
    if (random_roll(&world->random) >= action->chance &&
        !(thing_alive(target) && thing_sees(world, self, target))) {
        thing_set_frame(world, self, action->state);
    }
}
