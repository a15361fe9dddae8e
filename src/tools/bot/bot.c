#include "cinderhold/tools/bot.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"
#include "mind.h"

enum {
    TURN_MAX = ANGLE_45 / 3 * 2, /* a tic */
    TURN_CALM = ANGLE_45 / 4,
    GIVE_UP_TICS = 12 * TICS_PER_SECOND,
    SHUN_TICS = 30 * TICS_PER_SECOND,
};

Bot *bot_create(int32_t player, uint64_t seed, BotStyle style)
{
    Bot *bot = memory_alloc(1, sizeof *bot);
    bot->player = player;
    bot->manner = manner_of(style);
    bot->seed = seed;
    bot->leaders = player != 0;
    bot->random.state = seed * PLAYERS_MAX + (uint64_t)player;
    return bot;
}

void bot_follow(Bot *bot, uint32_t players)
{
    bot->leaders = players & ~(1U << bot->player);
}

bool bot_is_lost(const Bot *bot)
{
    return bot->memory.is_lost;
}

void bot_free(Bot *bot)
{
    if (bot != NULL) {
        mind_forget(&bot->memory);
        free(bot);
    }
}

static void note_events(Memory *memory, const Surroundings *around)
{
    const World *world = around->world;
    for (size_t i = 0; i < world->event_count; i++) {
        const Event *event = &world->events[i];
        const bool hit = (event->kind == EVENT_DAMAGE && event->source == around->body->id) ||
                         event->kind == EVENT_BREAK;
        if (hit || (event->kind == EVENT_PICKUP && event->player == around->body->player)) {
            memory->gain_tic = world->tic;
        }
        if (hit) {
            memory->headway_tic = world->tic;
        }
        if (event->kind == EVENT_FIRE && event->id == around->body->id) {
            memory->fired_tic = world->tic;
        }
        memory->chart.guide.is_stale |= event->kind == EVENT_SWITCH || event->kind == EVENT_USE;
    }
}

static bool is_goal_void(Memory *memory, const Surroundings *around)
{
    const World *world = around->world;
    const Thing *body = around->body;
    const Thing *thing = world_thing(world, memory->goal.thing);
    switch (memory->goal.kind) {
    case GOAL_FETCH:
        return thing == NULL || !(thing->flags & THING_PICKUP);
    case GOAL_HUNT:
    case GOAL_SNIPE:
        return !thing_alive(thing);
    case GOAL_DASH:
        return vec2_shorter_than(vec2_sub(memory->goal.place, body->position), AT_DASH_END);
    case GOAL_HIDE:
        return !thing_alive(thing) || thing_frame(world, thing)->state != STATE_WINDUP;
    case GOAL_LOOK:
    case GOAL_READ:
        return curiosity_is_met(memory, around);
    default:
        return false;
    }
}

/* A flame needs only sight, so the one defence is to be out of it in time. */
static void mind_flames(Bot *bot, const Surroundings *around)
{
    enum { UNITS_PER_TIC = 11, SPARE_TICS = 14, NOTICE_TICS = 56, PERIOD_TICS = 4 };
    Memory *memory = &bot->memory;
    for (int32_t i = 0; i < around->foe_count && around->world->tic % PERIOD_TICS == 0; i++) {
        const Foe *foe = &around->foes[i];
        const int32_t tics = senses_tics_to_strike(around->world, foe->thing);
        if (foe->profile->flame > 0 && foe->attacking && tics < NOTICE_TICS &&
            goals_find_cover(bot, around, foe, (tics + SPARE_TICS) * UNITS_PER_TIC)) {
            memory->goal.urgency = tics < memory->goal.cost / UNITS_PER_TIC + SPARE_TICS;
            memory->plan_due_tic = around->world->tic + tics + 1;
            return;
        }
    }
}

/* When it gets nowhere, a barrel in the way has to go. */
static void mind_obstructions(Memory *memory, const Surroundings *around)
{
    enum { BLOCKED_TICS = 2 * TICS_PER_SECOND, NEAR = 24 };
    if (around->world->tic - memory->headway_tic < BLOCKED_TICS || memory->route.count == 0) {
        return;
    }
    const Vec2d way =
        vec2d_sub(vec2d_of(memory->route.points[memory->waypoint].position), around->at);
    for (int32_t i = around->blocker_count - 1; i >= 0; i--) {
        const Blocker *blocker = &around->blockers[i];
        if (thing_alive(blocker->thing) && blocker->thing->player == NONE &&
            thing_actor(around->world, blocker->thing)->team != TEAM_PLAYER &&
            vec2d_dot(way, vec2d_sub(blocker->at, around->at)) > 0 &&
            vec2d_gap(blocker->at, around->at) < blocker->radius + around->radius + NEAR) {
            if (!thing_alive(world_thing(around->world, memory->obstruction))) {
                memory->obstructed_tic = around->world->tic;
            }
            memory->obstruction = thing_ref(around->world, blocker->thing);
        }
    }
}

static void keep_goal(Bot *bot, const Surroundings *around, bool is_chart_new)
{
    Memory *memory = &bot->memory;
    const int32_t tic = around->world->tic;
    bool replan = is_chart_new || is_goal_void(memory, around);
    if (memory->goal.kind != GOAL_NONE && tic - memory->headway_tic > GIVE_UP_TICS) {
        memory->shunned_until[memory->goal.key] =
            tic + SHUN_TICS + random_below(&bot->random, SHUN_TICS);
        memory->obstruction = (ThingRef){0};
        if (memory->goal.kind >= GOAL_LOOK) {
            atlas_note(memory, memory->goal.site);
            memory->atlas.cells[memory->goal.site].read = true;
        }
        replan = true;
    }
    const Thing *listener =
        memory->goal.kind == GOAL_WORK ? world_thing(around->world, memory->goal.thing) : NULL;
    if (listener != NULL && memory->chart.guide.builder == NULL &&
        !vec2_shorter_than(vec2_sub(listener->position, memory->goal.place),
                           USE_RANGE + listener->radius)) {
        memory->chart.guide.is_stale = true; /* it has wandered off */
        replan = chart_update(bot, around);
    }
    if (replan || tic >= memory->plan_due_tic) {
        goals_choose(bot, around);
    }
    mind_flames(bot, around);
    mind_obstructions(memory, around);
}

static int32_t turn_toward(const Surroundings *around, Vec2d aim, int32_t limit)
{
    const Vec2d from = vec2d_along(around->at, around->velocity, 1);
    return int_clamp(angle_difference(vec2d_bearing(from, aim), around->body->angle), -limit,
                     limit);
}

/* It fires when it believes that it is on target. */
static void take_aim(Bot *bot, const Surroundings *around, TicCommand *command)
{
    const Angle facing = around->body->angle;
    const int32_t turn = turn_toward(around, arms_aim(bot, around), INT32_MAX);
    const Angle error = (Angle)hands_aim_error(bot, around, turn);
    command->turn =
        int_clamp(hands_turn(bot, angle_difference((Angle)turn + error, 0)), -TURN_MAX, TURN_MAX);
    if (around->world->tic >= bot->memory.hand.chosen_tic + bot->manner->aiming_tics) {
        command->buttons = arms_trigger(bot, around, facing + (Angle)command->turn - error);
    }
    bot->memory.hand.trigger =
        attacks_in_use(bot, around)->speed == 0 && around->leader == NULL ? command->buttons : 0;
}

/* Sets the turn and the buttons. */
static void use_hands(Bot *bot, const Surroundings *around, const Heading *heading,
                      TicCommand *command)
{
    enum { NOISE_PERIOD_TICS = 100, WATCHED_RANGE = 400 };
    Memory *memory = &bot->memory;
    const World *world = around->world;
    Vec2d aim;
    bool in_reach = false;
    const bool uses = travel_wants_use(bot, around, heading, &aim, &in_reach);
    if (uses &&
        (around->target == NULL || (in_reach && (memory->last_move_follows || heading->calls)))) {
        const int32_t turn = turn_toward(around, aim, TURN_MAX);
        command->turn = hands_turn(bot, turn);
        command->buttons =
            in_reach && command->turn == turn && int_abs(turn) < TURN_MAX ? BUTTON_USE : 0;
        if (command->buttons != 0 && memory->goal.kind == GOAL_READ &&
            vec2d_gap(aim, vec2d_of(puzzle_cell_centre(memory->chart.guide.puzzle,
                                                       memory->goal.site))) < 1) {
            memory->atlas.cells[memory->goal.site].read = true;
        }
    } else if (around->target != NULL) {
        take_aim(bot, around, command);
    } else if (world->tic < memory->hand.aimed_tic + bot->manner->reaction_tics / 2) {
        command->buttons = memory->hand.trigger; /* it has yet to see that its target is gone */
    } else if (world->tic < memory->pause.until) {
        command->turn = hands_turn(bot, curiosity_glance(bot, around));
    } else if (around->foe_count > 0 && around->foes[0].hostile &&
               world->tic < memory->fought_tic + TICS_PER_SECOND) {
        command->turn = hands_turn(bot, turn_toward(around, around->foes[0].at, TURN_CALM));
    } else if (heading->waits && world->setup.mode == MODE_VERSUS) {
        const Vec2d behind =
            vec2d_along(around->at, vec2d_toward(heading->carrot, around->at), WATCHED_RANGE);
        command->turn = hands_turn(bot, turn_toward(around, behind, TURN_CALM));
    } else if (heading->exists && vec2d_gap(heading->carrot, around->at) > around->radius) {
        command->turn =
            int_clamp(turn_toward(around, heading->carrot, INT32_MAX) / 3, -TURN_CALM, TURN_CALM);
    } else if (around->leader != NULL && memory->goal.kind != GOAL_SNIPE) {
        const Vec2d ahead = vec2d_along(vec2d_of(around->leader->position),
                                        vec2d_facing(around->leader->angle), WATCHED_RANGE);
        command->turn = turn_toward(around, ahead, INT32_MAX) / 12;
    } else if (memory->goal.kind == GOAL_SNIPE && heading->is_last &&
               world->tic % NOISE_PERIOD_TICS == 0 &&
               memory->attacks[around->player->inventory.weapon][ATTACK_FIRST].blast == 0) {
        command->buttons = BUTTON_FIRE; /* to draw its prey out */
    }
}

/* Where there is no room to spare it steers by turning, so it has to stop to use anything. */
static TicCommand edge_along(const Bot *bot, const Surroundings *around, const Heading *heading)
{
    Vec2d aim;
    bool in_reach = false;
    if (travel_door_at_hand(around, &aim) ||
        (travel_wants_use(bot, around, heading, &aim, &in_reach) && in_reach)) {
        return (TicCommand){.turn = turn_toward(around, aim, INT32_MAX),
                            .buttons = around->world->tic % 2 == 0 ? BUTTON_USE : 0};
    }
    return unstick_is_needed(bot, around) ? unstick_step(bot, around)
                                          : squeeze_through(around->body, heading->gap);
}

TicCommand bot_command(Bot *bot, const World *world)
{
    TicCommand command = {0};
    if (bot->player >= world->setup.player_count) {
        return command;
    }
    Memory *memory = &bot->memory;
    if (!mind_follows(memory, world)) {
        mind_begin(bot, world);
    }
    memory->tic = world->tic;
    if (!thing_alive(world_body(world, bot->player))) {
        memory->gain_tic = memory->headway_tic = world->tic;
        memory->jump_tics = memory->vent_tics = 0;
        command.buttons = world->setup.mode != MODE_SINGLE ? BUTTON_USE : 0;
        return command;
    }
    Surroundings around;
    senses_look(bot, world, &around);
    note_events(memory, &around);
    const bool is_in_the_air = memory->jump_tics > 0 || memory->vent_tics > 0;
    if ((is_in_the_air || arms_tics_to_launch(bot, &around) == NONE) &&
        (terrain_jump(memory, &around, &command) ||
         machines_ride_vent(memory, &around, &command))) {
        memory->last_at = around.at;
        return command;
    }
    const bool is_chart_new = chart_update(bot, &around);
    if (memory->chart.guide.puzzle == NULL) {
        return command;
    }
    keep_goal(bot, &around, is_chart_new);
    memory->last_at = around.at;
    Heading heading = travel_heading(bot, &around);
    arms_pick_target(bot, &around);
    if (bot->manner->explores && curiosity_pauses(bot, &around)) {
        heading = (Heading){.pad = NONE};
    }

    if (heading.exists && around.target == NULL && !heading.breaks &&
        arms_tics_to_launch(bot, &around) == NONE &&
        (heading.gap != NULL || unstick_is_needed(bot, &around))) {
        return edge_along(bot, &around, &heading);
    }

    const WeaponId weapon = attacks_pick(bot, &around);
    const Player *player = around.player;
    if (weapon != player_chosen_weapon(player)) {
        command.weapon = (uint8_t)(WEAPON_BY_ID + weapon);
    }
    use_hands(bot, &around, &heading, &command);
    arms_set_pitch(bot, &around, &command);
    arms_keep_safe(bot, &around, &command);
    if (heading.breaks && around.target == NULL && arms_tics_to_launch(bot, &around) == NONE) {
        arms_break_wall(bot, &around, &heading, &command);
    }

    const Angle facing = around.body->angle + (Angle)command.turn;
    command.buttons |= kick_is_wanted(bot, &around, facing) ? BUTTON_KICK : 0;
    command.buttons |= attacks_should_reload(bot, &around) ? BUTTON_RELOAD : 0;
    const Vec2d thrust = steering_choose(bot, &around, &heading, facing);
    command.forward = (int8_t)lround(32 * vec2d_dot(thrust, vec2d_facing(facing)));
    command.right = (int8_t)lround(32 * vec2d_dot(thrust, vec2d_facing(facing - ANGLE_90)));
    return command;
}
