/* What players do. Each act_ function is an action that a weapon's table can name. */
#pragma once

#include "cinderhold/sim/world.h"

static inline Thing *player_body(World *world, const Player *player)
{
    return &world->things.slots[player->body.slot];
}

/* player.c */
void player_tic(World *world, Player *player, TicCommand command);

/* `killer` may be null. */
void player_die(World *world, Thing *body, Player *killer);

/* starts.c */

/* Gives the player a new body at a start. An inventory with no health stands for a fresh one. */
void player_spawn(World *world, int32_t index, Inventory inventory);

/* use.c */
void player_use(World *world, Player *player);

/* floors.c */
void floors_init(World *world);

/* The cell under its centre or, for a half of a cut one, the cell that that copies. */
CellIndex player_cell_below(const World *world, const Thing *body);

/* The one that its feet were last on, or null. */
const Lift *player_lift(const World *world, const Player *player);
void player_feel_floor(World *world, Player *player);

/* pickups.c */
void player_collect(World *world, Player *player);

/* weapons.c */
void weapon_take_in_hand(World *world, Player *player, WeaponId weapon);
void weapon_tic(World *world, Player *player, TicCommand command);
void weapon_show_flash(World *world, Player *player, FrameId frame);

/* weapon_choice.c */
void weapon_request(World *world, Player *player, uint8_t request);
void weapon_select(Player *player, WeaponId weapon);

/* The best that the player can fire, or NONE. */
WeaponId weapon_best(const Tables *tables, const Player *player);

/* weapon_actions.c */
void act_shoot(World *world, Thing *self, const Action *action);
void act_launch(World *world, Thing *self, const Action *action);
void act_swing(World *world, Thing *self, const Action *action);
void act_flash(World *world, Thing *self, const Action *action);
