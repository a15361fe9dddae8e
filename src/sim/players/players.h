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

/* The body of the nearest who is alive, or null. */
const Thing *player_nearest(const World *world, Vec2 position);

/* Whom a thing's rows deal with: the player whose body it is, who last used or killed it, whom it
 * is after, or who is nearest. */
Player *player_concerned(World *world, const Thing *thing);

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
bool player_has(const Player *player, Goods goods);
void act_give(World *world, Thing *self, const Action *action);
void act_take(World *world, Thing *self, const Action *action);

/* kick.c */
void kick_tic(World *world, Player *player, bool pressed);

/* magazines.c */

/* Whether the weapon in the hands can make that attack without reloading first. */
bool weapon_is_loaded(const Tables *tables, const Player *player, bool alt);
bool weapon_can_reload(const Tables *tables, const Player *player);

/* NONE fills it. */
void weapon_load(const Tables *tables, Player *player, int32_t rounds);

/* Pays for an action of the attack in progress. False, taking nothing, when there is too little. */
bool weapon_spend(const Tables *tables, Player *player, const Action *action);
void act_reload(World *world, Thing *self, const Action *action);

/* weapons.c */
void overlay_set(const World *world, Overlay *overlay, FrameId frame);
bool overlay_is_due(const World *world, const Overlay *overlay);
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
void act_shove(World *world, Thing *self, const Action *action);
void act_arc(World *world, Thing *self, const Action *action);
void act_lunge(World *world, Thing *self, const Action *action);
void act_brace(World *world, Thing *self, const Action *action);
