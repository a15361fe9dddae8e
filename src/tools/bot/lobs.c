/* Projectiles that fall: where others' will come down, and how to drop its own on a foe. */
#include "cinderhold/sim/hitscan.h"
#include "mind.h"

double lobs_tics_to_land(const Grid *grid, Missile missile, int32_t tics_max)
{
    for (int32_t tic = 0; tic < tics_max; tic++) {
        const Vec2 from = vec2d_to_fixed(missile.at);
        missile.climb -= missile.gravity;
        missile.at = vec2d_along(missile.at, missile.velocity, 1);
        const Line line = {from, vec2d_to_fixed(missile.at), (Fixed)(missile.z * FIXED_UNIT),
                           (int64_t)(missile.climb * FIXED_UNIT)};
        Trace trace = trace_line(grid, line.from, line.to, STOPS_SIGHT);
        trace_heights(grid, line, &trace);
        if (trace.blocked) {
            return tic + (double)trace.reached.numerator / (double)trace.reached.denominator;
        }
        missile.z += missile.climb;
    }
    return tics_max;
}

/* Whether one that leaves at this angle comes to the foe, or lands so near that it bounces there.
 */
static bool arrives(const Surroundings *around, const WeaponProfile *weapon, const Foe *foe,
                    double angle)
{
    enum { MUZZLE = 36, BOUNCE = 96, LONGEST_TICS = 90 };
    const double level = weapon->speed * cos(angle);
    const Missile shot = {around->at, vec2d_scale(vec2d_toward(around->at, foe->at), level),
                          .z = units_of(around->body->z) + MUZZLE,
                          .climb = weapon->speed * sin(angle), .gravity = weapon->gravity};
    const double tics = (foe->distance - foe->radius) / level;
    const double z = shot.z + shot.climb * tics - weapon->gravity * tics * (tics + 1) / 2;
    const double top = units_of(thing_heights(around->world, foe->thing).top);
    const double bottom = units_of(foe->thing->z);
    if (z > top || tics > LONGEST_TICS || z < bottom - BOUNCE) {
        return false;
    }
    const double flown = lobs_tics_to_land(&around->world->grid, shot, (int32_t)tics + 1);
    const double landing = shot.z + shot.climb * flown - weapon->gravity * flown * (flown + 1) / 2;
    return flown >= tics || (weapon->bounces && (tics - flown) * level < BOUNCE &&
                             fabs(landing - bottom) < 8 && foe->seen);
}

/* Aim assist takes the aim to a foe in sight, so only one behind cover can be given any angle. */
static bool find_pitch(const Surroundings *around, const WeaponProfile *weapon, Foe *foe)
{
    enum { MUZZLE = 36 };
    const double run = foe->distance;
    const double rise = units_of(foe->thing->z - around->body->z) - MUZZLE +
                        units_of(thing_actor(around->world, foe->thing)->body_height) / 2;
    const double square = weapon->speed * weapon->speed;
    const double spare =
        square * square - weapon->gravity * (weapon->gravity * run * run + 2 * rise * square);
    if (foe->seen && around->world->setup.aim_assist) {
        foe->lob_pitch = atan2(rise, run);
        return arrives(around, weapon, foe, foe->lob_pitch + weapon->pitch);
    }
    for (int32_t high = -1; high <= 1 && spare >= 0; high += 2) {
        const double angle = atan2(square + high * sqrt(spare), weapon->gravity * run);
        foe->lob_pitch = angle - weapon->pitch;
        if (fabs(foe->lob_pitch) <= HALF_TURN / 4 && arrives(around, weapon, foe, angle)) {
            return true;
        }
    }
    return false;
}

const WeaponProfile *lobs_at_hand(const Bot *bot, const Surroundings *around)
{
    for (int32_t i = 0; i < around->world->tables->weapon_count * ATTACK_COUNT; i++) {
        const WeaponProfile *weapon = &bot->memory.attacks[i / ATTACK_COUNT][i % ATTACK_COUNT];
        if (weapon->gravity > 0 &&
            attacks_can_use(bot, around, i / ATTACK_COUNT, (Attack)(i % ATTACK_COUNT))) {
            return weapon;
        }
    }
    return NULL;
}

void lobs_work_out(Surroundings *around)
{
    enum { FOES_TRIED = 4 };
    const WeaponProfile *weapon = around->lob;
    for (int32_t i = 0; weapon != NULL && i < int_min(around->foe_count, FOES_TRIED); i++) {
        Foe *foe = &around->foes[i];
        foe->lobbable =
            attacks_accuracy(weapon, foe, foe->distance) > 0 && find_pitch(around, weapon, foe);
    }
}
