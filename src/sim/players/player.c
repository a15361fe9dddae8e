#include "events.h"
#include "map/fixtures.h"
#include "players/players.h"
#include "things/gravity.h"
#include "things/motion.h"
#include "things/state_table.h"
#include "things/things.h"

enum {
    THRUST_UNIT = FIXED_UNIT / 32,
    THRUST_SAW = 100,
    DEAD_EYE_HEIGHT = 6 * FIXED_UNIT,
    EYE_LOWEST = 12 * FIXED_UNIT,
    EYE_EASE_TICS = 4,
    HARD_LANDING = 8 * FIXED_UNIT,
    DIP_MAX = 12 * FIXED_UNIT,
    DEAD_TURN = ANGLE_45 / 9,
    RESPAWN_AFTER_TICS = TICS_PER_SECOND,
};

/* Up to a walk it goes by that speed, and from there it passes evenly to that of a run. */
static Fixed forward_thrust(Speeds speeds, int32_t forward)
{
    const int32_t walked = int_min(int_abs(forward), THRUST_WALK);
    const int32_t run = int_abs(forward) - walked;
    const int32_t gain = THRUST_RUN * speeds.run - THRUST_WALK * speeds.walk;
    return int_sign(forward) * (walked * speeds.walk + run * gain / (THRUST_RUN - THRUST_WALK)) *
           THRUST_UNIT / 100;
}

/* Returns whether the player is pushing at all. */
static bool apply_thrust(Speeds speeds, Player *player, Thing *body, TicCommand command)
{
    const int32_t forward = int_clamp(command.forward, -THRUST_RUN, THRUST_RUN);
    int32_t right = int_clamp(command.right, -THRUST_STRAFE_RUN, THRUST_STRAFE_RUN);
    Fixed thrust = forward_thrust(speeds, forward);
    if (player->pulled) {
        player->pulled = false;
        thrust = THRUST_SAW * THRUST_UNIT;
        right = 0;
    }
    if (player->frozen_tics > 0) {
        player->frozen_tics--;
        return false;
    }
    motion_push(body, angle_vector(body->angle, thrust));
    motion_push(body,
                angle_vector(body->angle - ANGLE_90, right * THRUST_UNIT * speeds.strafe / 100));
    return thrust != 0 || right != 0;
}

/* For other players to see. */
static void animate_legs(World *world, Thing *body, bool driven)
{
    const State state = thing_frame(world, body)->state;
    if (driven && state == STATE_IDLE) {
        thing_enter(world, body, ENTRY_CHASE);
    } else if (!driven && state == STATE_CHASE && vec2_shorter_than(body->velocity, FIXED_UNIT)) {
        thing_enter(world, body, ENTRY_IDLE);
    }
}

/* Returns by how much its eye should lag: a step up, or the force of a landing. */
static Fixed move(World *world, Thing *body, bool driven)
{
    motion_slide(world, body, driven);
    const Fixed stepped = body->z - body->previous_z;
    const Fixed speed = body->flags & THING_AIRBORNE ? thing_fall(world, body) : 0;
    const CellIndex cell = player_cell_below(world, body);
    const Grid *grid = &world->grid;
    /* A floor that is sinking softens a landing. */
    const Lift *lift = grid_lift(grid, cell % grid->width, cell / grid->width);
    const Fixed landing = speed - (lift != NULL && lift->motion == LIFT_LOWERING ? lift->speed : 0);
    if (landing < HARD_LANDING) {
        return int_max(stepped, 0);
    }
    event_emit(world, EVENT_LAND, body)->amount = landing / FIXED_UNIT;
    sound_from(world, body, SOUND_LAND);
    return int_min(landing / 2, DIP_MAX);
}

/* The camera makes up a share of its lag in each tic, so that it climbs stairs as a ramp. */
static void ease_eye(Player *player, Fixed lag, bool stepped)
{
    const Fixed behind = EYE_HEIGHT - player->eye_height + (stepped ? lag : 0);
    const Fixed regained = int_min(behind, int_max(behind / EYE_EASE_TICS, FIXED_UNIT / 2));
    player->eye_height = int_max(EYE_HEIGHT - behind + regained - (stepped ? 0 : lag), EYE_LOWEST);
}

static void live(World *world, Player *player, Thing *body, TicCommand command)
{
    body->angle += (Angle)command.turn;
    const bool driven = apply_thrust(world->tables->speeds, player, body, command);
    if (world_has_height(world)) {
        player->pitch = int_clamp(command.pitch, -PITCH_MAX, PITCH_MAX);
        player->auto_pitch = command.buttons & BUTTON_AUTO_PITCH;
    }
    const Fixed lag = move(world, body, driven);
    ease_eye(player, lag, body->z > body->previous_z);
    animate_legs(world, body, driven);
    for (Power power = 0; power < POWER_COUNT; power++) {
        player->powers[power] -=
            player->powers[power] > 0 && player->powers[power] != POWER_WHOLE_LEVEL;
    }
    player_collect(world, player);
    player_feel_floor(world, player);
    if (command.buttons & BUTTON_USE) {
        player_use(world, player);
    }
}

static void lie_dead(World *world, Player *player, Thing *body, TicCommand command)
{
    move(world, body, false);
    player->pitch -= player->pitch / EYE_EASE_TICS;
    player->eye_height = int_max(player->eye_height - FIXED_UNIT, DEAD_EYE_HEIGHT);
    player->dead_tics = int_min(player->dead_tics + 1, INT16_MAX);
    const Thing *attacker = world_thing(world, player->attacker);
    if (attacker != NULL && attacker != body) {
        const int32_t turn = angle_difference(thing_bearing(body, attacker), body->angle);
        body->angle += (Angle)int_clamp(turn, -DEAD_TURN, DEAD_TURN);
    }
    /* Alone, it is for the caller to start the level again. */
    if (world->setup.mode != MODE_SINGLE && player->dead_tics >= RESPAWN_AFTER_TICS &&
        (command.buttons & (BUTTON_FIRE | BUTTON_USE))) {
        player_spawn(world, body->player, (Inventory){0});
    }
}

void player_tic(World *world, Player *player, TicCommand command)
{
    Thing *body = player_body(world, player);
    player->previous_pitch = player->pitch;
    player->previous_eye_height = player->eye_height;
    player->previous_lowered_tics = player->lowered_tics;
    player->previous_velocity = body->velocity;
    if (thing_alive(body)) {
        live(world, player, body, command);
    } else {
        lie_dead(world, player, body, command);
    }
    weapon_tic(world, player, command);
    kick_tic(world, player, command.buttons & BUTTON_KICK);
}

void player_die(World *world, Thing *body, Player *killer)
{
    Player *player = thing_player(world, body);
    body->flags &= ~(uint32_t)THING_SOLID;
    player->deaths++;
    player->dead_tics = 0;
    for (Power power = 0; power < POWER_COUNT; power++) {
        player->powers[power] = power == POWER_MAP ? player->powers[power] : 0;
    }
    if (world->setup.mode != MODE_VERSUS) {
        return;
    }
    if (killer == NULL || killer == player) {
        player->frags--;
    } else if (++killer->frags == world->setup.frag_limit && world->setup.frag_limit != 0) {
        world_finish(world, OUTCOME_EXIT);
    }
}

const Thing *player_nearest(const World *world, Vec2 position)
{
    const Thing *best = NULL;
    int64_t nearest = INT64_MAX;
    for (int32_t i = 0; i < world->setup.player_count; i++) {
        const Vec2 gap = vec2_sub(world_body(world, i)->position, position);
        if (thing_alive(world_body(world, i)) && vec2_dot(gap, gap) < nearest) {
            nearest = vec2_dot(gap, gap);
            best = world_body(world, i);
        }
    }
    return best;
}

Player *player_concerned(World *world, const Thing *thing)
{
    const Thing *const bodies[] = {thing, world_thing(world, thing->owner),
                                   world_thing(world, thing->target),
                                   player_nearest(world, thing->position)};
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        if (bodies[i] != NULL && bodies[i]->player != NONE) {
            return &world->players[bodies[i]->player];
        }
    }
    return &world->players[0];
}

int32_t player_ammo_limit(const Tables *tables, const Player *player, AmmoId ammo)
{
    return player->inventory.backpack ? tables->ammo[ammo].backpack_limit
                                      : tables->ammo[ammo].limit;
}
