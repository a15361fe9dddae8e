#include "profiles.h"

#include "cinderhold/sim/actions.h"

/* A monster spends about this long walking between two attacks. */
enum { TICS_BETWEEN_ATTACKS = 30 };

/* In units. An attack that reaches no farther is a blow. */
enum { ARMS_LENGTH = 128 };

static double mean(Dice dice)
{
    return dice_double_mean(dice) / 2.0;
}

/* The tics until it bursts by itself, or 0 if it flies on. */
static int32_t fuse_tics(const Tables *tables, const ActorDef *def)
{
    int32_t tics = 0;
    FrameId at = def->entries[ENTRY_IDLE];
    for (int32_t i = 0; i < def->frame_count && at != NONE; i++, at = tables->frames[at].next) {
        if (tables->frames[at].state == STATE_DEATH) {
            return tics;
        }
        tics += int_max(tables->frames[at].tics, 0);
    }
    return 0;
}

static void add_projectile(WeaponProfile *profile, const Tables *tables, const Action *launch)
{
    enum { CROWD = 8 };
    const ActorDef *def = &tables->actors[launch->actor];
    const int32_t fuse = fuse_tics(tables, def);
    profile->damage += launch->count * mean(def->damage);
    profile->blast = actor_blast(tables, launch->actor);
    profile->speed = units_of(def->speed);
    profile->radius = units_of(def->radius);
    profile->gravity = units_of(def->gravity);
    profile->pitch = radians_of((int32_t)launch->pitch);
    profile->bounces = def->bounces > 0;
    profile->range = fuse > 0 ? fuse * profile->speed : LEVEL_SIDE_MAX * UNITS_PER_CELL;
    for (int32_t i = 0; i < def->frame_count; i++) {
        const Action *action = &tables->frames[def->first_frame + i].action;
        profile->spray += action_is(action, "spray") ? action->count * mean(action->damage) : 0;
        if (action_is(action, "drag")) {
            profile->damage += mean(action->damage);
            profile->field = units_of(action->range);
        }
    }
    profile->victims = profile->blast + profile->field > 0 ? CROWD : 1;
}

/* Returns whether the action hurts. */
static bool add_action(WeaponProfile *profile, const Tables *tables, const Action *action)
{
    const bool shoots = action_is(action, "shoot");
    const bool swings = action_is(action, "swing");
    const bool shoves = action_is(action, "shove");
    const bool arcs = action_is(action, "arc");
    if (action_is(action, "launch") && action->actor != NONE) {
        add_projectile(profile, tables, action);
        profile->spread = radians_of((int32_t)action->spread);
        return true;
    }
    if (action_is(action, "deflect")) {
        profile->deflect_range = units_of(action->range);
        profile->deflected_speed = units_of(action->speed);
    }
    /* Most of its way is gone in the first half second. */
    profile->lunge += action_is(action, "lunge") ? 8 * units_of(action->speed) : 0;
    profile->brace_tics += action_is(action, "brace") ? action->tics : 0;
    if (!shoots && !swings && !shoves && !arcs) {
        return false;
    }
    profile->damage += (shoots ? action->count : 1) * mean(action->damage);
    profile->range = units_of(action->range);
    profile->spread = shoots || swings ? radians_of((int32_t)action->spread) : 0;
    profile->cone = shoves ? radians_of((int32_t)action->spread) : 0;
    profile->chain = arcs ? units_of(action->spacing) : 0;
    profile->strength = swings ? action->strength : 1;
    profile->pierce = action->pierce;
    profile->victims = shoves || arcs ? action->count : 1 + action->pierce;
    profile->mass_limit = action->mass_limit;
    profile->exact_first = action->exact_first;
    profile->melee = profile->range <= ARMS_LENGTH;
    profile->staggers |= action->stagger_tics > 0;
    profile->parries |= action->parry_tics > 0;
    profile->breaks |= action->breaks;
    return true;
}

static int32_t reload_tics(const Tables *tables, const WeaponDef *def)
{
    int32_t tics = 0;
    for (int32_t i = 0; i < def->frame_count; i++) {
        const Frame *frame = &tables->frames[def->first_frame + i];
        tics += frame->state == STATE_RELOAD ? int_max(frame->tics, 0) : 0;
    }
    return tics;
}

/* The trigger is held, until letting it go leads to a row of the same attack. */
WeaponProfile weapon_profile(const Tables *tables, const WeaponDef *def, Attack attack)
{
    const bool is_first = attack == ATTACK_FIRST;
    const State own = is_first ? STATE_FIRE : STATE_ALT;
    const AmmoId ammo = is_first || def->alt_ammo == NONE ? def->ammo : def->alt_ammo;
    WeaponProfile profile = {.strength = 1, .victims = 1, .delay_tics = NONE};
    FrameId at = is_first ? def->fire : def->alt;
    for (int32_t i = 0;
         i < def->frame_count && at != NONE && tables->frames[at].state != STATE_READY; i++) {
        const Frame *frame = &tables->frames[at];
        const Action *action = &frame->action;
        const bool lets_go = action_is(action, "branch") && action->released &&
                             tables->frames[action->state].state == own && profile.damage == 0;
        at = lets_go ? action->state : frame->next;
        profile.hold_tics = lets_go ? profile.period_tics + 1 : profile.hold_tics;
        if (add_action(&profile, tables, action)) {
            const int32_t usual = is_first ? def->ammo_per_shot : def->alt_ammo_per_shot;
            profile.ammo += ammo == NONE ? 0 : action->cost != NONE ? action->cost : usual;
            profile.delay_tics =
                profile.delay_tics == NONE ? profile.period_tics : profile.delay_tics;
            profile.active_tics = profile.period_tics;
        }
        *(frame->state == STATE_RELEASE ? &profile.release_tics : &profile.period_tics) +=
            lets_go ? 0 : int_max(frame->tics, 0);
    }
    profile.period_tics +=
        def->magazine > 0 ? reload_tics(tables, def) * profile.ammo / def->magazine : 0;
    profile.period_tics = int_max(profile.period_tics, 1);
    profile.delay_tics = int_max(profile.delay_tics, 0);
    profile.price = profile.ammo > 0 ? profile.damage + profile.blast + profile.spray / 10 : 0;
    if (!is_first && ammo == def->ammo && profile.ammo > 0) {
        const WeaponProfile first = weapon_profile(tables, def, ATTACK_FIRST);
        profile.price = first.ammo > 0 ? first.price * profile.ammo / first.ammo : profile.price;
    }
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
    profile->charges |= action_is(action, "charge") || action_is(action, "leap");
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
    profile.aimed = actor_calls(tables, actor, "aim") ? profile.bullets_per_tic : 0;
    /* A line that is shown can be stepped out of. */
    profile.bullets_per_tic /= profile.aimed > 0 ? 4 : 1;
    profile.bullets_per_tic /= strike_tics + (repeats ? other_tics / 8 : other_tics);
    profile.inert = !(def->flags & (ACTOR_SHOOTABLE | ACTOR_PROJECTILE)) && profile.blast == 0 &&
                    !actor_calls(tables, actor, "become");
    if (actor_walks(def)) {
        profile.speed =
            units_of(def->speed) / int_max(tables->frames[def->entries[ENTRY_CHASE]].tics, 1);
    }
    return profile;
}
