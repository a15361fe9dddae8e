/* The health that a way of moving is likely to cost. */
#include "cinderhold/sim/trace.h"
#include "mind.h"

/* The tics of a rollout at which monsters are reckoned with. */
enum { EARLY = 7, LATE = ROLLOUT_TICS - 5 };

bool danger_sees(const Surroundings *around, const Foe *foe, Vec2d place)
{
    const Body body = senses_body_at(around, place);
    return trace_sight(&around->world->grid, vec2d_to_fixed(foe->at), foe->eye, body.position,
                       (HeightRange){body.z, body.z + body.height}, STOPS_SIGHT, NULL);
}

double danger_of_blast(const Surroundings *around, double strength, Vec2d centre, Vec2d place)
{
    const double damage = strength - larger(vec2d_gap(centre, place) - around->radius, 0);
    return damage > 0 && trace_clear_of_walls(&around->world->grid, vec2d_to_fixed(centre),
                                              vec2d_to_fixed(place))
               ? damage
               : 0;
}

static Vec2d turned_toward(Vec2d velocity, Vec2d wanted, double radians)
{
    const double speed = vec2d_length(velocity);
    const double side = vec2d_cross(velocity, wanted) / speed;
    const double turn = vec2d_dot(velocity, wanted) > 0 ? larger(smaller(side, radians), -radians)
                                                        : copysign(radians, side);
    const Vec2d turned = vec2d_along(velocity, (Vec2d){-velocity.y, velocity.x}, turn);
    return vec2d_scale(turned, speed / vec2d_length(turned));
}

static bool is_at_its_height(const Surroundings *around, const Missile *missile, Vec2d place)
{
    enum { SPARE = 12 };
    if (missile->height == 0) {
        return true;
    }
    const Body body = senses_body_at(around, place);
    return fabs(missile->z - units_of(body.z + body.height / 2)) <
           (missile->height + units_of(body.height)) / 2 + fabs(missile->climb) + SPARE;
}

/* A near miss counts for a little, so that it dodges with room to spare. */
static double danger_of_missile(const Surroundings *around, Missile missile, const Rollout *rollout)
{
    enum { NEAR_MISS = 18 };
    double worst = 0;
    for (int32_t tic = 0; tic < ROLLOUT_TICS; tic++) {
        if (tic > missile.burst_tics) {
            return worst + danger_of_blast(around, missile.blast,
                                           vec2d_along(missile.at, missile.velocity,
                                                       missile.burst_tics - tic - 0.2),
                                           rollout->at[tic]);
        }
        if (missile.homing > 0) {
            missile.velocity = turned_toward(
                missile.velocity, vec2d_toward(missile.at, rollout->at[tic]), missile.homing);
            const Vec2 at = vec2d_to_fixed(missile.at);
            if (grid_blocks(&around->world->grid, fixed_floor(at.x), fixed_floor(at.y)) &
                (BLOCK_WALL | BLOCK_GRATE)) {
                break;
            }
        }
        missile.at = vec2d_along(missile.at, missile.velocity, 1);
        const double clearance =
            vec2d_gap(missile.at, rollout->at[tic]) - missile.radius - around->radius;
        missile.climb -= missile.gravity;
        missile.z += missile.climb;
        if (clearance < NEAR_MISS && missile.damage > 0 &&
            is_at_its_height(around, &missile, rollout->at[tic])) {
            const double share =
                clearance < 3 ? 1 - clearance / 200 : 0.35 * (1 - clearance / NEAR_MISS);
            worst = larger(worst, share * (missile.damage + missile.blast) * (1 - 0.02 * tic));
        }
    }
    return worst;
}

static double danger_of_blows(const Foe *foe, const Rollout *rollout)
{
    enum { REACH = 64, WARY = 110 };
    const double blow = foe->profile->blow + (foe->profile->charges ? foe->profile->impact / 2 : 0);
    double danger = 0;
    for (int32_t tic = 2; tic < ROLLOUT_TICS && blow > 0; tic += 5) {
        const double closing = foe->attacking ? 0 : 0.7 * foe->profile->speed * tic;
        const double clearance = vec2d_distance(foe->at, rollout->at[tic]) - closing - REACH;
        const double share = clearance < 0 ? 1 - clearance / 100 : larger(1 - clearance / WARY, 0);
        danger += blow * share * share * (clearance < 0 && foe->attacking ? 0.25 : 0.1);
    }
    return foe->unbarred && foe->level ? danger : danger / 4;
}

/* For half of the rollout, spent at a place in the foe's sight. */
static double danger_in_sight(const Surroundings *around, const Foe *foe, Vec2d place)
{
    enum { DODGE_TICS = 16 };
    const ActorProfile *profile = foe->profile;
    const double distance = vec2d_distance(foe->at, place);
    double danger = profile->bullets_per_tic * ROLLOUT_TICS / 2 * (foe->attacking ? 2.5 : 0.8) *
                    hit_share(profile->bullet_spread, around->radius, distance);
    if (profile->missile > 0) {
        const double tics = (distance - foe->radius) / profile->missile_speed;
        danger += (profile->missile + profile->missile_blast) * (foe->attacking ? 0.3 : 0.15) *
                  larger(1 - tics / DODGE_TICS, 0);
    }
    return danger;
}

/* Once its line has stopped following, that is the one place not to be. */
static double danger_of_aim(const Surroundings *around, const Foe *foe, const Rollout *rollout)
{
    enum { SPARE = 16 };
    const int32_t tics = senses_tics_to_strike(around->world, foe->thing);
    const Vec2d place = rollout->at[int_clamp(tics - 1, 0, ROLLOUT_TICS - 1)];
    const double aside =
        fabs(vec2d_cross(vec2d_sub(place, foe->at), vec2d_facing(foe->thing->angle)));
    return tics < ROLLOUT_TICS && aside < around->radius + SPARE && danger_sees(around, foe, place)
               ? foe->profile->aimed * smaller((around->radius + SPARE - aside) / SPARE, 1)
               : 0;
}

static double danger_of_foe(const Surroundings *around, const Foe *foe, const Rollout *rollout)
{
    enum { CIRCLING = 220 };
    double danger = danger_of_blows(foe, rollout);
    for (int32_t tic = EARLY; tic <= LATE; tic += LATE - EARLY) {
        const double exposed = danger_in_sight(around, foe, rollout->at[tic]);
        danger += exposed > 0.02 && danger_sees(around, foe, rollout->at[tic]) ? exposed : 0;
    }
    if (foe->profile->missile_blast > 0 && foe->unbarred) {
        /* A blast is aimed where the bot was, so it pays to be circling before it comes. */
        const double aside = vec2d_cross(vec2d_toward(foe->at, around->at),
                                         vec2d_sub(rollout->at[LATE], around->at));
        danger += 0.15 * foe->profile->missile_blast * larger(1 - fabs(aside) / CIRCLING, 0);
    }
    if (foe->profile->aimed > 0 && (foe->thing->flags & THING_AIMING) && !foe->overlooked) {
        danger += danger_of_aim(around, foe, rollout);
    }
    if (foe->profile->flame > 0 && foe->attacking) {
        const int32_t tics = senses_tics_to_strike(around->world, foe->thing);
        if (tics < ROLLOUT_TICS + 8 &&
            danger_sees(around, foe, rollout->at[int_clamp(tics - 2, 0, ROLLOUT_TICS - 1)])) {
            danger += foe->profile->flame;
        }
    }
    return danger;
}

double danger_of_floor(const Surroundings *around, const Heading *heading, const Rollout *rollout)
{
    enum { STRAY_TELEPORT = 40, CRUSHER_TICS = 6 };
    const Level *level = around->world->grid.level;
    const bool suited = around->player->powers[POWER_SUIT] > ROLLOUT_TICS;
    CellIndex last = fixed_floor(around->body->position.y) * level->width +
                     fixed_floor(around->body->position.x);
    double danger = 0;
    for (int32_t tic = 0; tic < ROLLOUT_TICS; tic++) {
        const int32_t x = (int32_t)(rollout->at[tic].x / UNITS_PER_CELL);
        const int32_t y = (int32_t)(rollout->at[tic].y / UNITS_PER_CELL);
        const CellStyle *style =
            grid_style_at(&around->world->grid, vec2d_to_fixed(rollout->at[tic]));
        if (style->kind == CELL_TELEPORT && y * level->width + x != last) {
            const bool meant = heading->pad != NONE &&
                               style->target == level->styles[level->cells[heading->pad]].target;
            return danger + (meant ? 0 : STRAY_TELEPORT * (1 - 0.03 * tic));
        }
        last = y * level->width + x;
        danger += around->crusher_count > 0 &&
                          machines_tics_to_crush(around, rollout->at[tic]) < tic + CRUSHER_TICS
                      ? 1.5
                      : 0;
        danger += heading->wades || suited ? 0 : (style->ends_level ? 20 : style->damage) / 24.0;
    }
    return danger;
}

static double danger_of_barrels(const Surroundings *around, const Rollout *rollout)
{
    double danger = 0;
    for (int32_t i = 0; i < around->blocker_count; i++) {
        const Blocker *barrel = &around->blockers[i];
        const bool aimed_at = around->target != NULL && around->target->thing == barrel->thing;
        const double harm =
            barrel->blast + around->radius - vec2d_gap(barrel->at, rollout->at[LATE]);
        danger += barrel->blast > 0 && harm > 0 ? harm * (aimed_at ? 0.3 : 0.05) : 0;
    }
    return danger;
}

static double danger_of_greed(const Surroundings *around, const Rollout *rollout)
{
    enum { SHAME = 6, SPARE = 6 };
    for (int32_t i = 0; i < around->reserved_count; i++) {
        const Thing *pickup = around->reserved[i];
        for (int32_t tic = 0; tic < ROLLOUT_TICS; tic++) {
            if (vec2d_gap(vec2d_of(pickup->position), rollout->at[tic]) <
                units_of(pickup->radius) + around->radius + SPARE) {
                return SHAME;
            }
        }
    }
    return 0;
}

double danger_of(const Surroundings *around, const Heading *heading, const Rollout *rollout,
                 double limit)
{
    double danger = danger_of_floor(around, heading, rollout) + danger_of_greed(around, rollout);
    bool under_fire = around->target != NULL;
    if (around->player->powers[POWER_INVULNERABILITY] > 2 * ROLLOUT_TICS) {
        return danger;
    }
    for (int32_t i = 0; i < around->missile_count && danger < limit; i++) {
        danger += danger_of_missile(around, around->missiles[i], rollout);
    }
    for (int32_t i = 0; i < around->foe_count && danger < limit; i++) {
        const Foe *foe = &around->foes[i];
        danger += foe->hostile || foe == around->target ? danger_of_foe(around, foe, rollout) : 0;
        under_fire |= foe->hostile && foe->seen;
    }
    return danger + (under_fire ? danger_of_barrels(around, rollout) : 0);
}
