/* Whom to shoot, where to aim, and when to fire. */
#include "cinderhold/sim/body.h"
#include "cinderhold/sim/hitscan.h"
#include "mind.h"

/* About where a projectile leaves from. */
enum { UNDER_THE_EYE = 8 * FIXED_UNIT };

/* In units, how far a body may move while a projectile is on its way. */
enum { WANDERING = 32 };

/* Health a tic that the foe can be expected to take. */
static double threat_of(const Foe *foe, double radius)
{
    const ActorProfile *profile = foe->profile;
    const double nearness = 200 / (foe->distance + 50);
    double threat =
        0.002 + profile->bullets_per_tic * hit_share(profile->bullet_spread, radius, foe->distance);
    threat += (profile->missile + profile->missile_blast) * 0.002 * nearness;
    threat += (profile->blow + profile->impact) * 0.003 * nearness * nearness * foe->unbarred;
    threat += (profile->breeds ? 0.3 : 0) + profile->flame * 0.006;
    return threat * (foe->attacking ? 1.5 : foe->hostile ? 1 : 0.3);
}

static bool can_reach(const Bot *bot, const Surroundings *around, const Foe *foe, double accuracy)
{
    enum { WALKING_RANGE = 256 };
    for (int32_t i = 0; i < around->world->tables->weapon_count * ATTACK_COUNT; i++) {
        const WeaponProfile *weapon = &bot->memory.attacks[i / ATTACK_COUNT][i % ATTACK_COUNT];
        const bool in_range = weapon->melee
                                  ? foe->distance < WALKING_RANGE + foe->radius
                                  : attacks_accuracy(weapon, foe, foe->distance) >= accuracy;
        if (in_range &&
            attacks_can_use(bot, around, i / ATTACK_COUNT, (Attack)(i % ATTACK_COUNT)) &&
            attacks_damage(around, weapon, foe) > 0) {
            return true;
        }
    }
    return false;
}

static double priority_of(const Bot *bot, const Surroundings *around, const Foe *foe)
{
    enum { NOTICE_RANGE = 900, ANSWER_RANGE = 1300 };
    const Memory *memory = &bot->memory;
    const World *world = around->world;
    const bool sought = foe->thing->id == memory->goal.thing.id;
    /* From afar, a person answers only what cannot be sidestepped. */
    const bool answers = foe->hostile && (manner_is_perfect(bot->manner) ||
                                          foe->profile->bullets_per_tic + foe->profile->aimed > 0);
    const bool too_far = foe->distance > (answers ? ANSWER_RANGE : NOTICE_RANGE) && !sought;
    /* A companion lets sleepers lie. */
    const bool spared =
        (foe->profile->ends_level && !(foe->thing->flags & THING_COUNTED) &&
         (!(needs_may_leave(bot, world) || bot->manner->explores) || around->leader != NULL)) ||
        (around->leader != NULL && foe->thing->target.id == 0 && !foe->profile->ends_level) ||
        (!foe->attacking &&
         memory->shunned_until[goal_key_of_thing(world, foe->thing)] > world->tic &&
         foe->distance > 256);
    if (!(foe->seen || (foe->lobbable && foe->hostile)) || too_far || spared ||
        !can_reach(bot, around, foe, sought && memory->goal.kind == GOAL_SNIPE ? 0.05 : 0.4)) {
        return 0;
    }
    const double loyalty = 1.6 + 0.2 * bot->manner->aiming_tics;
    const double threat = foe->profile->ends_level ? 2 : threat_of(foe, around->radius);
    const Thing *victim = shot_cast(world, around->body,
                                    (Aim){around->body->position, foe->thing->position, around->eye,
                                          .leeway = ANY_SLOPE})
                              .victim;
    return threat / (smaller(foe->thing->health, 600) + 60) *
           (foe->thing->id == memory->target.id ? loyalty : 1) * (victim == foe->thing ? 1 : 0.2) *
           (foe->seen ? 1 : 0.01) * (foe->shielded && foe->distance > 128 ? 0.5 : 1);
}

/* A thing that it means to shoot though it is no enemy, or shows only an edge. */
static void pick_obstruction(Bot *bot, Surroundings *around)
{
    const Memory *memory = &bot->memory;
    const World *world = around->world;
    const bool in_place =
        memory->goal.kind == GOAL_SNIPE && vec2d_gap(vec2d_of(memory->goal.place), around->at) < 32;
    const Thing *thing = world_thing(world, in_place ? memory->goal.thing : memory->obstruction);
    if (!thing_alive(thing)) {
        return;
    }
    const Vec2d at = vec2d_of(thing->position);
    const Vec2d line = vec2d_toward(around->at, at);
    for (int32_t side = 0; side < 3 && around->target == NULL; side++) {
        const Vec2d aim = vec2d_along(at, (Vec2d){line.y, -line.x},
                                      (side == 2 ? -1 : side) * (units_of(thing->radius) - 1));
        const Vec2 end = vec2d_to_fixed(aim);
        if (senses_sees_from(around, around->at, thing, aim)) {
            around->obstruction = (Foe){
                thing,
                &memory->actors[thing->actor],
                aim,
                vec2d_distance(at, around->at),
                units_of(thing->radius),
                true,
                !trace_line(&world->grid, around->body->position, end, STOPS_BODIES).blocked,
                heights_gap(thing_heights(world, around->body), thing_heights(world, thing)) < 0,
                .eye = thing_eye(world, thing),
                thing_shields(world, thing, around->body->position)};
            around->target = &around->obstruction;
        }
    }
}

void arms_pick_target(Bot *bot, Surroundings *around)
{
    Memory *memory = &bot->memory;
    double highest = 0;
    for (int32_t i = 0; i < around->foe_count; i++) {
        const double priority = priority_of(bot, around, &around->foes[i]);
        if (priority > highest) {
            highest = priority;
            around->target = &around->foes[i];
        }
    }
    if (around->target == NULL) {
        pick_obstruction(bot, around);
    }
    if (around->target != NULL) {
        if (around->world->tic > memory->fought_tic + 3 * TICS_PER_SECOND) {
            memory->fight_began_tic = around->world->tic;
        }
        memory->target = thing_ref(around->world, around->target->thing);
        memory->fought_tic = around->world->tic;
    }
}

Vec2d arms_aim(const Bot *bot, const Surroundings *around)
{
    const Foe *foe = around->target;
    const Thing *thing = foe->thing;
    const WeaponProfile *weapon = attacks_in_use(bot, around);
    if (weapon->speed == 0) {
        return foe->at;
    }
    const double tics = foe->distance / weapon->speed;
    if (thing->player != NONE) {
        return vec2d_along(foe->at, vec2d_of(thing->velocity), smaller(tics, 12));
    }
    const bool walks = thing_frame(around->world, thing)->state == STATE_CHASE &&
                       thing->direction != DIRECTION_NONE;
    return vec2d_along(foe->at, vec2d_facing((Angle)thing->direction * ANGLE_45),
                       walks ? 0.6 * foe->profile->speed * smaller(tics, 20) : 0);
}

/* With no target, it keeps its aim until a shot that is under way has left. */
static Slope slope_of_aim(const Bot *bot, const Surroundings *around)
{
    const WeaponProfile *weapon = attacks_in_use(bot, around);
    if (around->target == NULL) {
        return around->world->tic > bot->memory.fired_tic + weapon->delay_tics
                   ? slope_of_pitch(around->player->pitch) * 3 / 4
                   : slope_of_pitch(around->player->pitch);
    }
    if (weapon->gravity > 0 && around->target->lobbable) {
        return (Slope)(tan(around->target->lob_pitch) * SLOPE_ONE);
    }
    const Vec2 from = vec2d_to_fixed(vec2d_along(around->at, around->velocity, 1));
    return slope_toward(around->world, from, around->eye - (weapon->speed > 0 ? UNDER_THE_EYE : 0),
                        around->target->thing);
}

void arms_set_pitch(const Bot *bot, const Surroundings *around, TicCommand *command)
{
    const Slope slope = slope_of_aim(bot, around);
    const double pitch = atan((double)slope / SLOPE_ONE) / (HALF_TURN / 4) * PITCH_MAX;
    command->pitch = (int16_t)int_clamp((int32_t)pitch, -PITCH_MAX, PITCH_MAX);
    command->buttons |= int_abs(slope) > SLOPE_ONE ? BUTTON_AUTO_PITCH : 0;
}

static bool would_burst_a_barrel(const Surroundings *around, const WeaponProfile *weapon,
                                 Vec2d from, Vec2d line)
{
    for (int32_t i = 0; i < around->blocker_count; i++) {
        const Blocker *barrel = &around->blockers[i];
        const Vec2d gap = vec2d_sub(barrel->at, from);
        const double along = vec2d_dot(gap, line);
        const double width = barrel->radius + weapon->radius + 8 +
                             (weapon->exact_first ? 0 : along * weapon->spread);
        if (barrel->blast > 0 && thing_alive(barrel->thing) && along > 0 &&
            fabs(vec2d_cross(gap, line)) < width &&
            vec2d_gap(barrel->at, from) < barrel->blast + around->radius - 8) {
            return true;
        }
    }
    return false;
}

/* Where it has found no safe place to shoot a barrel from, it takes any blast that it can live
 * through, with those of the barrels that go up too. */
static bool braves_the_blast(const Bot *bot, const Surroundings *around)
{
    enum { SEARCH_TICS = 4 * TICS_PER_SECOND };
    const Foe *foe = around->target;
    if (foe != &around->obstruction || foe->thing->id != bot->memory.obstruction.id ||
        around->world->tic < bot->memory.obstructed_tic + SEARCH_TICS) {
        return false;
    }
    double harm = 0;
    for (int32_t i = 0; i < around->blocker_count; i++) {
        const Blocker *barrel = &around->blockers[i];
        if (vec2d_gap(barrel->at, foe->at) < foe->profile->blast + barrel->radius) {
            harm += danger_of_blast(around, barrel->blast, barrel->at, around->at);
        }
    }
    return around->world->setup.god || harm < around->body->health;
}

/* Whether the projectile would get well away, and then fly `wanted` or meet an enemy. */
static bool flies_clear(const Bot *bot, const Surroundings *around, Vec2d from, Vec2d line,
                        double wanted)
{
    const WeaponProfile *weapon = attacks_in_use(bot, around);
    const Fixed eye = around->body->z > around->floor
                          ? around->eye
                          : around->eye - around->floor + senses_body_at(around, from).z;
    const double safe = weapon->blast > 0 ? weapon->blast + BLAST_MARGIN : 0;
    const double needed = larger(wanted, safe);
    const Slope slope = slope_of_aim(bot, around);
    Thing probe = {.radius = (Fixed)(weapon->radius * FIXED_UNIT),
                   .flags = THING_FLYING,
                   .actor = around->body->actor,
                   .owner = around->player->body};
    for (int32_t flown = 0; flown < needed; flown += UNITS_PER_CELL) {
        const Vec2 move =
            vec2d_to_fixed(vec2d_scale(line, smaller(needed - flown, UNITS_PER_CELL)));
        const Fixed z = eye - UNDER_THE_EYE + slope_rise(slope, flown * FIXED_UNIT);
        probe.position = vec2d_to_fixed(vec2d_along(from, line, flown));
        probe.z = z - thing_actor(around->world, &probe)->body_height / 2;
        probe.climb = slope_rise(slope, vec2_length(move));
        const Sweep sweep = body_sweep(around->world, &probe, move);
        Trace trace = {.reached = sweep.reached};
        trace_heights(&around->world->grid,
                      (Line){probe.position, vec2_add(probe.position, move), z, probe.climb},
                      &trace);
        if (trace.blocked || sweep.obstacle != OBSTACLE_NONE) {
            return !trace.blocked && flown >= safe && senses_is_enemy(around, sweep.thing);
        }
    }
    return true;
}

int32_t arms_tics_to_launch(const Bot *bot, const Surroundings *around)
{
    const Player *player = around->player;
    const WeaponProfile *weapon =
        &bot->memory.attacks[player->inventory.weapon][player->firing_alt];
    const int32_t tics = bot->memory.fired_tic + weapon->delay_tics - around->world->tic;
    return weapon->blast > 0 && bot->memory.fired_tic > 0 && tics >= 0 ? tics : NONE;
}

double arms_danger_of_launch(const Bot *bot, const Surroundings *around, Angle facing,
                             const Rollout *rollout)
{
    const int32_t tics = arms_tics_to_launch(bot, around);
    if (tics == NONE) {
        return 0;
    }
    const WeaponProfile *weapon = attacks_in_use(bot, around);
    const Foe *foe = around->target;
    const Vec2d from = rollout->at[int_clamp(tics - 1, 0, ROLLOUT_TICS - 1)];
    const Vec2d line = foe != NULL ? vec2d_toward(from, foe->at) : vec2d_facing(facing);
    if (weapon->gravity == 0 && !flies_clear(bot, around, from, line, 0)) {
        return weapon->blast / 2;
    }
    const int32_t flight = foe != NULL ? (int32_t)(foe->distance / larger(weapon->speed, 1)) : 0;
    return foe == NULL ? 0
                       : danger_of_blast(around, weapon->blast + foe->radius + WANDERING, foe->at,
                                         rollout->at[int_min(tics + flight, ROLLOUT_TICS - 1)]);
}

void arms_keep_safe(const Bot *bot, const Surroundings *around, TicCommand *command)
{
    enum { STEP = ANGLE_45 / 4, STEPS = 31 };
    const WeaponProfile *weapon = attacks_in_use(bot, around);
    if (weapon->gravity > 0 || arms_tics_to_launch(bot, around) == NONE) {
        return;
    }
    const Vec2d from = vec2d_along(around->at, around->velocity, 1);
    for (int32_t i = 0; i <= STEPS; i++) {
        const int32_t tried = angle_difference(
            (Angle)command->turn + (Angle)(i % 2 == 0 ? i / 2 : -(i + 1) / 2) * STEP, 0);
        const Vec2d line = vec2d_facing(around->body->angle + (Angle)tried);
        if (flies_clear(bot, around, from, line, 0) &&
            !would_burst_a_barrel(around, weapon, from, line)) {
            command->buttons &= i == 0 ? UINT8_MAX : BUTTON_AUTO_PITCH;
            command->turn = tried;
            return;
        }
    }
    *command = (TicCommand){.weapon = command->weapon, .pitch = (int16_t)around->player->pitch};
}

/* Near enough for a blast on it to hurt. */
static bool is_a_body_in_the_way(const Surroundings *around, const WeaponProfile *weapon,
                                 Vec2d from, Vec2d line)
{
    bool found = false;
    for (int32_t i = 0; i < around->blocker_count; i++) {
        const Blocker *body = &around->blockers[i];
        const Vec2d gap = vec2d_sub(body->at, from);
        found |= thing_alive(body->thing) && vec2d_dot(gap, line) > 0 &&
                 vec2d_dot(gap, line) < weapon->blast + body->radius + BLAST_MARGIN &&
                 fabs(vec2d_cross(gap, line)) < body->radius + weapon->radius + WANDERING;
    }
    return found;
}

static bool should_fire(const Bot *bot, const Surroundings *around, Angle facing)
{
    const World *world = around->world;
    const Foe *foe = around->target;
    const WeaponProfile *weapon = attacks_in_use(bot, around);
    const Vec2d from = vec2d_along(around->at, around->velocity, 1);
    const Vec2d line = vec2d_facing(facing);
    const Vec2d gap = vec2d_sub(arms_aim(bot, around), from);
    const bool ready = world->tables->frames[around->player->held.frame].state == STATE_READY;
    /* Below this share of hits it taps the trigger, which people do only from afar. */
    const double tapping_share = manner_is_perfect(bot->manner) ? 0.9 : 0.6;
    const bool sniping = bot->memory.goal.kind == GOAL_SNIPE;
    if (vec2d_dot(gap, line) <= 0 || fabs(vec2d_cross(gap, line)) > foe->radius ||
        company_is_at_risk(around, weapon, line) || attacks_damage(around, weapon, foe) <= 0 ||
        attacks_are_parried(weapon, foe) ||
        !attacks_can_use(bot, around, around->player->inventory.weapon, bot->memory.attack) ||
        attacks_accuracy(weapon, foe,
                         foe->distance - (weapon->melee ? 12 + 4 * weapon->hold_tics : 0)) <
            (sniping ? 0.05 : 0.25) ||
        (weapon->exact_first && !ready &&
         hit_share(weapon->spread, foe->radius, foe->distance) < tapping_share) ||
        (around->player->trigger_stale &&
         world->tables->weapons[around->player->inventory.weapon].fresh_trigger) ||
        (would_burst_a_barrel(around, weapon, from, line) && !braves_the_blast(bot, around))) {
        return false;
    }
    if (weapon->gravity > 0) {
        return !is_a_body_in_the_way(around, weapon, from, line);
    }
    if (weapon->speed > 0) {
        const double wanted = foe->distance - foe->radius - 48;
        return flies_clear(bot, around, from, line, wanted) &&
               (weapon->blast == 0 ||
                flies_clear(bot, around, vec2d_along(from, around->velocity, weapon->delay_tics),
                            line, wanted));
    }
    const Thing *victim =
        shot_cast(world, around->body,
                  (Aim){vec2d_to_fixed(from),
                        vec2d_to_fixed(vec2d_along(from, line, foe->distance + foe->radius)),
                        around->eye, .leeway = ANY_SLOPE})
            .victim;
    return victim != NULL &&
           (senses_is_enemy(around, victim) ||
            (victim->player == NONE && thing_actor(world, victim)->team != TEAM_PLAYER));
}

uint8_t arms_trigger(const Bot *bot, const Surroundings *around, Angle facing)
{
    const WeaponProfile *weapon = attacks_in_use(bot, around);
    const Foe *foe = around->target;
    const uint8_t button = bot->memory.attack == ATTACK_FIRST ? BUTTON_FIRE : BUTTON_ALT;
    const State state = around->world->tables->frames[around->player->held.frame].state;
    const int32_t held = around->world->tic - bot->memory.fired_tic;
    if (weapon->hold_tics > 0 && state == (button == BUTTON_FIRE ? STATE_FIRE : STATE_ALT)) {
        return held < weapon->hold_tics || foe->distance > weapon->range + foe->radius ? button : 0;
    }
    return should_fire(bot, around, facing) ? button : 0;
}

void arms_break_wall(const Bot *bot, const Surroundings *around, const Heading *heading,
                     TicCommand *command)
{
    const Tables *tables = around->world->tables;
    const Player *player = around->player;
    const Vec2d from = vec2d_along(around->at, around->velocity, 1);
    const double distance = vec2d_distance(from, heading->crack);
    WeaponId best = player->inventory.weapon;
    double most = 0;
    for (WeaponId id = 0; id < tables->weapon_count; id++) {
        const WeaponProfile *weapon = &bot->memory.attacks[id][ATTACK_FIRST];
        const bool safe =
            weapon->blast + weapon->spray == 0 || distance > weapon->blast + BLAST_MARGIN;
        const double worth = weapon->damage / larger(weapon->period_tics, 1) *
                             (distance < weapon->range ? 1 : 0.001) *
                             (weapon->speed > 0 ? 0.01 : 1) *
                             (id == player->inventory.weapon ? 4 : 1);
        if (safe && worth > most && player_can_fire(tables, player, id)) {
            best = id;
            most = worth;
        }
    }
    const WeaponProfile *kick = &bot->memory.kick;
    const bool kicks = kick->breaks && bot->memory.goal.kind != GOAL_BREAK &&
                       bot->memory.headway_tic + TICS_PER_SECOND > around->world->tic;
    const double pitch = atan2(units_of(heading->crack_z - around->eye), distance);
    const bool holds = best == player->inventory.weapon;
    command->weapon = best != player_chosen_weapon(player) ? (uint8_t)(WEAPON_BY_ID + best) : 0;
    command->turn = angle_difference(vec2d_bearing(from, heading->crack), around->body->angle);
    command->pitch =
        (int16_t)int_clamp((int32_t)(pitch / (HALF_TURN / 4) * PITCH_MAX), -PITCH_MAX, PITCH_MAX);
    command->buttons = holds && most > 0 &&
                               distance < bot->memory.attacks[best][ATTACK_FIRST].range &&
                               !(player->trigger_stale && tables->weapons[best].fresh_trigger)
                           ? BUTTON_FIRE
                           : 0;
    if (kicks) {
        command->weapon = 0;
        command->buttons = distance < kick->range - 4 ? BUTTON_KICK : 0;
    }
}
