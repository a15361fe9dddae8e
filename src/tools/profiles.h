/* What weapons and actors amount to, worked out from their rows in the tables. Lengths are in
 * units, angles in radians, and damage is the mean. */
#pragma once

#include "cinderhold/nav/puzzle.h"

/* One pull of the trigger. */
typedef struct {
    double damage; /* if all of it hits, without blast or spray */
    double blast, spray;
    double spread, range;
    double speed, radius; /* of its projectile; 0 for bullets and blows */
    int32_t ammo, strength;
    int32_t delay_tics, period_tics, release_tics;
    bool exact_first;
} WeaponProfile;

typedef struct {
    double bullets_per_tic; /* damage, if all of it hits, while it is awake and has a target */
    double bullet_spread;
    double blow, missile; /* damage of one */
    double missile_speed, missile_blast;
    double flame;         /* damage that needs only sight */
    double impact, blast; /* its own, as a projectile, a charger or a barrel */
    double homing;        /* radians a tic */
    double speed;         /* units a tic */
    bool charges, breeds, ends_level;
} ActorProfile;

WeaponProfile weapon_profile(const Tables *tables, WeaponId weapon);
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
