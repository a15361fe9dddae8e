#include "combat/combat.h"
#include "events.h"
#include "players/players.h"
#include "things/things.h"

void act_flash(World *world, Thing *self, const Action *action)
{
    if (action->state != NONE) {
        const bool other = action->other_state != NONE && random_roll(&world->random) % 2 == 0;
        weapon_show_flash(world, thing_player(world, self),
                          other ? action->other_state : action->state);
    }
}

void act_shoot(World *world, Thing *self, const Action *action)
{
    Player *player = thing_player(world, self);
    if (!weapon_spend(world->tables, player, action)) {
        return;
    }
    sound_from(world, self, action->hit_sound);
    act_flash(world, self, action);
    for (int32_t i = 0; i < action->count; i++) {
        bullet_fire(world, self, action, action->exact_first && player->repeats == 0, 1);
    }
}

void act_launch(World *world, Thing *self, const Action *action)
{
    if (!weapon_spend(world->tables, thing_player(world, self), action)) {
        return;
    }
    act_flash(world, self, action);
    for (int32_t i = 0; i < action->count; i++) {
        const int32_t error = random_spread(&world->random, (int32_t)action->spread);
        projectile_launch(world, self, action, self->angle + action->angle + (Angle)error);
    }
}

void act_swing(World *world, Thing *self, const Action *action)
{
    enum { PULL_TURN = ANGLE_45 / 10 };
    Player *player = thing_player(world, self);
    if (!weapon_spend(world->tables, player, action)) {
        return;
    }
    const int32_t multiplier = player->powers[POWER_STRENGTH] > 0 ? action->strength : 1;
    const Thing *victim = bullet_fire(world, self, action, false, multiplier);
    sound_from(world, self, victim != NULL ? action->hit_sound : action->miss_sound);
    if (victim != NULL) {
        const int32_t turn = angle_difference(thing_bearing(self, victim), self->angle);
        self->angle += (Angle)(action->pull ? int_clamp(turn, -PULL_TURN, PULL_TURN) : turn);
        player->pulled = action->pull;
    }
}

void act_shove(World *world, Thing *self, const Action *action)
{
    if (action->cost != 0 && !weapon_spend(world->tables, thing_player(world, self), action)) {
        return;
    }
    act_flash(world, self, action);
    const bool met = shove_deal(world, self, action);
    sound_from(world, self, met ? action->hit_sound : action->miss_sound);
}

void act_arc(World *world, Thing *self, const Action *action)
{
    if (weapon_spend(world->tables, thing_player(world, self), action)) {
        sound_from(world, self, action->hit_sound);
        act_flash(world, self, action);
        arc_fire(world, self, action);
    }
}

void act_lunge(World *world, Thing *self, const Action *action)
{
    if (thing_player(world, self)->frozen_tics == 0) {
        self->velocity = angle_vector(self->angle, int_min(action->speed, SPEED_MAX));
    }
}

void act_brace(World *world, Thing *self, const Action *action)
{
    Player *player = thing_player(world, self);
    player->frozen_tics = int_max(player->frozen_tics, action->tics);
    if (!(self->flags & THING_AIRBORNE)) {
        self->velocity = vec2_scale(self->velocity, 1, 4);
    }
}
