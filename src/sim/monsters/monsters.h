/* What monsters do. Each act_ function is an action that the tables can name. */
#pragma once

#include "cinderhold/sim/body.h"

/* senses.c */
bool monster_can_reach(const World *world, const Thing *self, const Thing *target);

/* Takes the nearest living player in sight as its target, if there is one. An ally takes a monster
 * instead. */
bool monster_find_player(World *world, Thing *self, bool all_round);

/* The same for a sleeper, which sees only ahead but also hears. */
bool monster_notices_player(World *world, Thing *self);
void act_look(World *world, Thing *self, const Action *action);

/* Wakes a sleeper, with the nearest living player as its target, seen or not. */
void monster_set_on_player(World *world, Thing *self);

/* roaming.c */

/* Takes the nearest hostile monster that is awake and in sight as its target, if there is one. */
bool ally_find_enemy(World *world, Thing *self);
void act_wander(World *world, Thing *self, const Action *action);
void act_follow_player(World *world, Thing *self, const Action *action);

/* leaping.c */
bool monster_can_leap(const World *world, const Thing *self);
void act_leap(World *world, Thing *self, const Action *action);

/* The two halves of a tic in the air: before it falls, and after. */
void monster_fly_leap(World *world, Thing *self);
void monster_land_leap(World *world, Thing *self);

/* patrol.c */
void monster_begin_patrol(World *world, Thing *self);
void monster_end_patrol(World *world, Thing *self);

/* One step of its beat. */
void monster_patrol(World *world, Thing *self);

/* steps.c */
Body monster_body(const World *world, const Thing *self);
Vec2 monster_stride(const World *world, const Thing *self);

/* A monster keeps a new direction for fewer steps than this. */
enum { MOVE_COUNTS = 16 };

/* One step in its direction. Opening a door, or lining up with one, counts as a step. */
bool monster_step(World *world, Thing *self);

/* Finds a direction in which it can step, and takes that step. */
void monster_choose_direction(World *world, Thing *self, const Thing *target);

/* chase.c */
void monster_turn_toward_travel(Thing *self);
void act_chase(World *world, Thing *self, const Action *action);

/* attacks.c */
void act_face_target(World *world, Thing *self, const Action *action);
void act_aim(World *world, Thing *self, const Action *action);
void act_hitscan(World *world, Thing *self, const Action *action);
void act_melee(World *world, Thing *self, const Action *action);
void act_missile(World *world, Thing *self, const Action *action);
void act_refire(World *world, Thing *self, const Action *action);

/* charging.c */
void monster_fly_charge(World *world, Thing *self);

/* Enters the row that follows a charge. */
void monster_crash(World *world, Thing *self);
void act_charge(World *world, Thing *self, const Action *action);
void act_spawn_charger(World *world, Thing *self, const Action *action);

/* flames.c */
void act_summon_flame(World *world, Thing *self, const Action *action);
void act_follow_target(World *world, Thing *self, const Action *action);
void act_immolate(World *world, Thing *self, const Action *action);

/* raising.c */
void act_chase_or_raise(World *world, Thing *self, const Action *action);

/* On skill 5, gives a corpse its chance to return where it began. */
void monster_respawn_tic(World *world, Thing *corpse);

/* brood.c */
void act_launch_brood(World *world, Thing *self, const Action *action);
void act_hatch(World *world, Thing *self, const Action *action);
