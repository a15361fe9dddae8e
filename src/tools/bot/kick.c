/* When to kick: at a wind-up, a shield, whatever presses too near, a slow projectile, or an ally in
 * the way. */
#include "mind.h"

bool kick_is_ready(const Bot *bot, const Surroundings *around)
{
    return bot->memory.kick.range > 0 && around->player->leg.frame == NONE;
}

static bool is_in_cone(Vec2d from, Vec2d line, Vec2d at, double cone)
{
    const Vec2d way = vec2d_sub(at, from);
    return atan2(fabs(vec2d_cross(way, line)), vec2d_dot(way, line)) < cone;
}

static bool deserves_it(const Bot *bot, const Surroundings *around, const Foe *foe)
{
    enum { THROWN_MASS = 400 };
    const WeaponProfile *kick = &bot->memory.kick;
    const ActorDef *def = thing_actor(around->world, foe->thing);
    const int32_t tics = senses_tics_to_strike(around->world, foe->thing);
    if (foe->shielded) {
        return kick->staggers || kick->parries;
    }
    if (!foe->hostile || foe->fumbled || (foe->thing->flags & THING_STAGGERED) ||
        def->mass >= kick->mass_limit) {
        return false;
    }
    const bool winds_up = thing_frame(around->world, foe->thing)->state == STATE_WINDUP;
    /* One that is thrown is out of the reach of fists. */
    return winds_up ? kick->parries && tics > kick->delay_tics
                    : def->mass < THROWN_MASS && foe->profile->blow == 0 &&
                          !attacks_in_use(bot, around)->melee;
}

bool kick_is_wanted(const Bot *bot, const Surroundings *around, Angle facing)
{
    enum { SPARE = 4, WIDE = 12 };
    const WeaponProfile *kick = &bot->memory.kick;
    const Vec2d from = vec2d_along(around->at, around->velocity, kick->delay_tics);
    const Vec2d line = vec2d_facing(facing);
    bool wanted = false;
    for (int32_t i = 0; i < around->blocker_count && kick_is_ready(bot, around); i++) {
        const Blocker *ally = &around->blockers[i];
        wanted |= thing_actor(around->world, ally->thing)->team == TEAM_PLAYER &&
                  ally->thing->player == NONE && bot->memory.route.count > 0 &&
                  bot->memory.goal.thing.id != ally->thing->id &&
                  around->world->tic > bot->memory.headway_tic + TICS_PER_SECOND &&
                  vec2d_gap(ally->at, around->at) < ally->radius + around->radius + SPARE &&
                  is_in_cone(from, line, ally->at, kick->cone);
    }
    for (int32_t i = 0; i < around->foe_count && kick_is_ready(bot, around); i++) {
        const Foe *foe = &around->foes[i];
        wanted |= foe->unbarred && foe->level &&
                  vec2d_distance(foe->at, from) < kick->range + foe->radius - SPARE &&
                  is_in_cone(from, line, foe->at, kick->cone) && deserves_it(bot, around, foe);
    }
    for (int32_t i = 0; i < around->missile_count && kick_is_ready(bot, around); i++) {
        const Missile *missile = &around->missiles[i];
        const Vec2d then = vec2d_along(missile->at, missile->velocity, kick->delay_tics + 1);
        const double distance = vec2d_distance(then, from);
        wanted |= missile->speed > 0 && missile->speed <= kick->deflected_speed &&
                  distance < kick->deflect_range &&
                  distance > around->radius + missile->radius + WIDE &&
                  vec2d_dot(missile->velocity, vec2d_sub(from, then)) > 0 &&
                  is_in_cone(from, line, then, kick->cone);
    }
    return wanted;
}
