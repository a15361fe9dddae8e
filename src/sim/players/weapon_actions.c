#include "combat/combat.h"
#include "events.h"
#include "players/players.h"
#include "things/things.h"

static bool spend_ammo(World *world, Player *player)
{
    const WeaponDef *def = &world->tables->weapons[player->inventory.weapon];
    if (!player_can_fire(world->tables, player, player->inventory.weapon)) {
        return false;
    }
    if (def->ammo != NONE) {
        player->inventory.ammo[def->ammo] -= def->ammo_per_shot;
    }
    return true;
}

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
    if (!spend_ammo(world, player)) {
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
    if (!spend_ammo(world, thing_player(world, self))) {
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
    if (!spend_ammo(world, player)) {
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
