/* Hurting things, by whatever means and whoever does it. */
#pragma once

#include "cinderhold/sim/body.h"
#include "cinderhold/sim/hitscan.h"

/* damage.c */
typedef struct {
    int32_t amount;
    Thing *source; /* who is to blame; may be null */
    Vec2 origin;   /* it knocks the victim away from here; the victim's own position gives none */
    bool gentle;   /* no knock-back */
    bool piercing; /* no shield stops it */
} Harm;

void damage_deal(World *world, Thing *victim, Harm harm);

/* An ally never hurts a player or another ally. `source` may be null. */
bool is_friendly_fire(const World *world, const Thing *source, const Thing *victim);
int32_t dice_roll(Random *random, Dice dice);

/* Adds it to the tally, if it counts and has not been yet. `source` may be null. */
void damage_count_kill(World *world, Thing *victim, Thing *source);

/* Lets others walk over a dead body. */
void damage_unblock(World *world, Thing *thing);

/* force.c */

/* Deals the harm, with whatever throw, stagger and parry the action has. A throw goes along
 * `angle`. */
void hit_deal(World *world, Thing *victim, Harm harm, const Action *action, Angle angle);

/* The end of each tic of a thing that is thrown or burning. */
void thrown_tic(World *world, Thing *thing);
void act_drag(World *world, Thing *self, const Action *action);

/* cones.c: attacks on all that is before a player. */

/* Returns whether it met anything. */
bool shove_deal(World *world, Thing *self, const Action *action);
void arc_fire(World *world, Thing *self, const Action *action);
void act_deflect(World *world, Thing *self, const Action *action);

/* patterns.c */

/* For the `index`th of the action's `count`, evenly from one end of its spread to the other. */
static inline Angle fan_angle(const Action *action, int32_t index)
{
    return action->count > 1 ? (Angle)((int64_t)action->spread * (2 * index - action->count + 1) /
                                       (action->count - 1))
                             : 0;
}

void act_ring(World *world, Thing *self, const Action *action);
void act_line(World *world, Thing *self, const Action *action);

/* bullets.c */

/* Fires one ray with the action's damage (times `multiplier`), spread and range, and returns the
 * first thing that it hit. */
Thing *bullet_fire(World *world, Thing *shooter, const Action *action, bool exact,
                   int32_t multiplier);

/* Emits the event for one stretch of a ray or an arc. `victim` may be null. */
Event *shot_show(World *world, const Thing *shooter, const Action *action, const Thing *victim,
                 Line line, Angle angle);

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

/* Makes it `thrower`'s, and sends it back at whoever fired it. */
void projectile_return(World *world, Thing *projectile, Thing *thrower);

/* Whether the shooter has an arc to its target for the projectile of this action. */
bool projectile_can_lob(const World *world, const Thing *shooter, const Action *action);

/* Its next tic, against the map and, if asked, bodies. */
Sweep projectile_sweep(const World *world, const Thing *projectile, bool meets_bodies);

/* arcs.c */

/* Sets a projectile with gravity on the flattest arc that comes down at `goal` with nothing of the
 * map in the way. If there is none, it returns false and leaves it on the flattest. */
bool arc_aim(const World *world, Thing *projectile, Fixed speed, Vec2 goal, Fixed goal_z);

/* Turns it away from the part of the map that it has just met. */
void arc_bounce(World *world, Thing *projectile, const Sweep *met);
