#include "profiles.h"

/* A monster spends about this long walking between two attacks. */
enum { TICS_BETWEEN_ATTACKS = 30 };

static double mean(Dice dice)
{
    return dice_double_mean(dice) / 2.0;
}

static void add_projectile(WeaponProfile *profile, const Tables *tables, const Action *launch)
{
    const ActorDef *def = &tables->actors[launch->actor];
    profile->damage += launch->count * mean(def->damage);
    profile->blast = actor_blast(tables, launch->actor);
    profile->speed = units_of(def->speed);
    profile->radius = units_of(def->radius);
    profile->range = LEVEL_SIDE_MAX * UNITS_PER_CELL;
    for (int32_t i = 0; i < def->frame_count; i++) {
        const Action *action = &tables->frames[def->first_frame + i].action;
        profile->spray += action_is(action, "spray") ? action->count * mean(action->damage) : 0;
    }
}

WeaponProfile weapon_profile(const Tables *tables, WeaponId weapon)
{
    const WeaponDef *def = &tables->weapons[weapon];
    WeaponProfile profile = {.strength = 1, .delay_tics = NONE};
    FrameId at = def->fire;
    for (int32_t i = 0; i < def->frame_count && at != NONE; i++, at = tables->frames[at].next) {
        const Frame *frame = &tables->frames[at];
        const Action *action = &frame->action;
        const bool swings = action_is(action, "swing");
        const bool launches = action_is(action, "launch") && action->actor != NONE;
        if (frame->state == STATE_READY) {
            break;
        }
        if (launches) {
            add_projectile(&profile, tables, action);
        } else if (swings || action_is(action, "shoot")) {
            profile.damage += (swings ? 1 : action->count) * mean(action->damage);
            profile.range = units_of(action->range);
            profile.strength = swings ? action->strength : 1;
            profile.exact_first = action->exact_first;
        }
        if (launches || swings || action_is(action, "shoot")) {
            profile.spread = radians_of((int32_t)action->spread);
            profile.ammo += def->ammo != NONE ? def->ammo_per_shot : 0;
            profile.delay_tics =
                profile.delay_tics == NONE ? profile.period_tics : profile.delay_tics;
        }
        *(frame->state == STATE_FIRE ? &profile.period_tics : &profile.release_tics) +=
            int_max(frame->tics, 0);
    }
    profile.period_tics = int_max(profile.period_tics, 1);
    profile.delay_tics = int_max(profile.delay_tics, 0);
    return profile;
}

static void add_attack(ActorProfile *profile, const Tables *tables, const Frame *frame)
{
    const Action *action = &frame->action;
    if (action_is(action, "hitscan")) {
        profile->bullets_per_tic += action->count * mean(action->damage);
        profile->bullet_spread = radians_of((int32_t)action->spread);
    } else if (action_is(action, "melee")) {
        profile->blow = mean(action->damage);
    } else if (action_is(action, "immolate")) {
        profile->flame = mean(action->damage) + action->strength;
    } else if (action_is(action, "home")) {
        profile->homing = radians_of((int32_t)action->spread) / 4;
    }
    if ((action_is(action, "melee") || action_is(action, "missile")) && action->actor != NONE) {
        profile->missile = mean(tables->actors[action->actor].damage);
        profile->missile_speed = units_of(tables->actors[action->actor].speed);
        profile->missile_blast = actor_blast(tables, action->actor);
    }
    profile->charges |= action_is(action, "charge");
    profile->breeds |= action_is(action, "spawn_charger") || action_is(action, "chase_or_raise");
    profile->ends_level |= action_is(action, "end_level");
}

ActorProfile actor_profile(const Tables *tables, ActorId actor)
{
    const ActorDef *def = &tables->actors[actor];
    ActorProfile profile = {.impact = mean(def->damage), .blast = actor_blast(tables, actor)};
    int32_t strike_tics = 0;
    int32_t other_tics = TICS_BETWEEN_ATTACKS;
    bool repeats = false;
    for (int32_t i = 0; i < def->frame_count; i++) {
        const Frame *frame = &tables->frames[def->first_frame + i];
        add_attack(&profile, tables, frame);
        repeats |= action_is(&frame->action, "refire");
        strike_tics += frame->state == STATE_STRIKE ? int_max(frame->tics, 0) : 0;
        if (frame->state == STATE_WINDUP || frame->state == STATE_RECOVER) {
            other_tics += int_max(frame->tics, 0);
        }
    }
    profile.bullets_per_tic /= strike_tics + (repeats ? other_tics / 8 : other_tics);
    if (actor_walks(def)) {
        profile.speed =
            units_of(def->speed) / int_max(tables->frames[def->entries[ENTRY_CHASE]].tics, 1);
    }
    return profile;
}
