/* Hurting things, by whatever means and whoever does it. */
#pragma once

#include "cinderhold/sim/hitscan.h"

/* damage.c */
typedef struct {
    int32_t amount;
    Thing *source; /* who is to blame; may be null */
    Vec2 origin;   /* it knocks the victim away from here; the victim's own position gives none */
    bool gentle;   /* no knock-back */
} Harm;

void damage_deal(World *world, Thing *victim, Harm harm);
int32_t dice_roll(Random *random, Dice dice);

/* Lets others walk over a dead body. */
void damage_unblock(World *world, Thing *thing);

/* bullets.c */

/* Fires one ray with the action's damage (times `multiplier`), spread and range, and returns what
 * it hit. */
Thing *bullet_fire(World *world, Thing *shooter, const Action *action, bool exact,
                   int32_t multiplier);

/* blasts.c */
void blast_deal(World *world, Vec2 centre, Fixed z, int32_t strength, Thing *source);

/* The middle of a thing, or as near to that as is in the air at `centre`. */
Fixed blast_height(const World *world, Vec2 centre, const Thing *thing);
void act_blast(World *world, Thing *self, const Action *action);
void act_spray(World *world, Thing *self, const Action *action);
void act_scatter(World *world, Thing *self, const Action *action);

/* projectiles.c */

/* Sets a thing moving at `speed` along its angle and a slope. */
void thing_set_course(Thing *thing, Fixed speed, Slope slope);

/* Null when the world is full. */
Thing *projectile_launch(World *world, Thing *shooter, const Action *action, Angle angle);
void projectile_fly(World *world, Thing *projectile);
void act_home(World *world, Thing *self, const Action *action);
