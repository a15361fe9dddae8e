/* Monsters that throw themselves at their target, and monsters that throw those. */
#include "combat/combat.h"
#include "monsters/monsters.h"
#include "things/gravity.h"
#include "things/motion.h"
#include "things/state_table.h"
#include "things/things.h"
#include "workspace.h"

void act_charge(World *world, Thing *self, const Action *action)
{
    act_face_target(world, self, action);
    self->flags |= THING_CHARGING;
    if (!thing_floats(world, self)) {
        self->velocity = angle_vector(self->angle, action->speed);
        return;
    }
    const Fixed middle = thing_middle(world, self);
    thing_set_course(self, action->speed,
                     slope_toward(world, self->position, middle, world_thing(world, self->target)));
    thing_float_by(self, self->climb);
}

void monster_crash(World *world, Thing *self)
{
    if (!thing_enter(world, self, ENTRY_CRASH)) {
        thing_enter(world, self, ENTRY_IDLE);
    }
}

void monster_fly_charge(World *world, Thing *self)
{
    const Sweep sweep = body_sweep(world, self, self->velocity);
    const Vec2 free = motion_free_part(world, self, self->velocity, &sweep);
    thing_move(world, self, vec2_add(self->position, free));
    thing_follow_floor(world, self, free);
    if (sweep.obstacle == OBSTACLE_NONE && !vec2_is_zero(self->velocity)) {
        return;
    }
    self->flags &= ~(uint32_t)THING_CHARGING;
    self->velocity = (Vec2){0};
    self->climb = thing_floats(world, self) ? 0 : self->climb;
    if (thing_alive(sweep.thing)) {
        const int32_t damage = dice_roll(&world->random, thing_actor(world, self)->damage);
        damage_deal(world, thing_edit(world, sweep.thing), (Harm){damage, self, self->position});
    }
    monster_crash(world, self);
}

/* It is born in the act, with no wind-up of its own. */
static void skip_to_strike(World *world, Thing *child)
{
    const Frame *frames = world->tables->frames;
    FrameId frame = thing_actor(world, child)->entries[ENTRY_RANGED];
    for (int32_t i = 0; i < FRAMES_PER_TIC_MAX && frame != NONE; i++) {
        if (frames[frame].state == STATE_STRIKE) {
            thing_set_frame(world, child, frame);
            return;
        }
        frame = frames[frame].next;
    }
}

void act_spawn_charger(World *world, Thing *self, const Action *action)
{
    if (world->work->population[action->actor] >= action->limit) {
        return;
    }
    if (thing_alive(self)) {
        act_face_target(world, self, action);
    }
    const Angle angle = self->angle + action->angle;
    const Thing probe = {.position = self->position,
                         .radius = world->tables->actors[action->actor].radius,
                         .z = self->z,
                         .actor = action->actor};
    const Vec2 move = angle_vector(angle, action->range);
    const Sweep sweep = body_sweep(world, &probe, move);
    const Vec2 place = vec2_add(self->position, motion_free_part(world, &probe, move, &sweep));
    Thing *child = thing_spawn_at(world, action->actor, place, height_beside(world, self), angle);
    if (child == NULL) {
        return;
    }
    if (sweep.obstacle != OBSTACLE_NONE || !body_fits(world, body_of(world, child), child)) {
        damage_deal(world, child, (Harm){child->health, self, child->position});
        damage_unblock(world, child);
    } else if (world_thing(world, self->target) != NULL) {
        child->target = self->target;
        skip_to_strike(world, child);
    }
}
