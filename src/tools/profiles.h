/* What weapons and actors amount to, worked out from their rows in the tables. Lengths are in
 * units, angles in radians, and damage is the mean. */
#pragma once

#include "cinderhold/nav/puzzle.h"

typedef enum { ATTACK_FIRST, ATTACK_SECOND, ATTACK_COUNT } Attack;

/* One pull of a trigger, or one kick. */
typedef struct {
    double damage; /* to one victim if all of it hits, without blast or spray */
    double blast, spray;
    double price; /* the damage that its ammunition would do in the weapon's first attack */
    double spread, range;
    double speed, radius;      /* of its projectile; 0 for bullets and blows */
    double gravity, pitch;     /* likewise */
    double cone, chain, field; /* how far to each side, to the next victim, and round its end */
    double lunge;              /* how far it carries the player while it hurts */
    double deflect_range, deflected_speed;
    int32_t ammo, strength, pierce, victims, mass_limit;
    int32_t delay_tics, active_tics; /* until it first hurts, and last */
    int32_t period_tics, release_tics, brace_tics;
    int32_t hold_tics; /* after which the trigger has to be let go; 0 if it need not be */
    bool exact_first, melee, bounces, staggers, parries, breaks;
} WeaponProfile;

typedef struct {
    double bullets_per_tic; /* damage, if all of it hits, while it is awake and has a target */
    double bullet_spread;
    double aimed;         /* damage of one shot along a line that it shows first */
    double blow, missile; /* damage of one */
    double missile_speed, missile_blast;
    double flame;         /* damage that needs only sight */
    double impact, blast; /* its own, as a projectile, a charger or a barrel */
    double homing;        /* radians a tic */
    double speed;         /* units a tic */
    bool charges, breeds, ends_level;
    bool inert; /* it can neither hurt nor be hurt, nor turn into what can */
} ActorProfile;

/* Of a weapon, or of Tables.kick. With no such attack, its damage is 0. */
WeaponProfile weapon_profile(const Tables *tables, const WeaponDef *def, Attack attack);
ActorProfile actor_profile(const Tables *tables, ActorId actor);

#define HALF_TURN 3.14159265358979323846

static inline double radians_of(int32_t angle)
{
    return angle * (HALF_TURN / ANGLE_180);
}

static inline double units_of(Fixed length)
{
    return (double)length / FIXED_UNIT;
}
