/* The weapon in the hands runs through its own rows: READY until a trigger is pulled, FIRE or
 * ALT, and then RELEASE, which a held trigger skips. */
#include "events.h"
#include "map/fixtures.h"
#include "players/players.h"
#include "things/state_table.h"
#include "workspace.h"

static const WeaponDef *held_def(const World *world, const Player *player)
{
    return &world->tables->weapons[player->inventory.weapon];
}

void overlay_set(const World *world, Overlay *overlay, FrameId frame)
{
    const int32_t tics = frame == NONE ? TICS_FOREVER : world->tables->frames[frame].tics;
    *overlay = (Overlay){frame, tics == TICS_FOREVER ? TICS_FOREVER : world->tic + tics};
}

bool overlay_is_due(const World *world, const Overlay *overlay)
{
    return overlay->frame != NONE && overlay->frame_ends != TICS_FOREVER &&
           overlay->frame_ends <= world->tic;
}

static State held_state(const World *world, const Player *player)
{
    return world->tables->frames[player->held.frame].state;
}

static void enter(World *world, Player *player, FrameId frame)
{
    for (int32_t i = 0; i < FRAMES_PER_TIC_MAX && frame != NONE; i++) {
        overlay_set(world, &player->held, frame);
        world->work->weapon_jump = NONE;
        if (thing_alive(player_body(world, player))) {
            action_run(world, player_body(world, player), &world->tables->frames[frame].action);
        }
        frame = world->work->weapon_jump;
    }
}

void weapon_take_in_hand(World *world, Player *player, WeaponId weapon)
{
    player->inventory.weapon = weapon;
    player->firing_alt = player->wants_reload = false;
    overlay_set(world, &player->held, held_def(world, player)->ready);
    overlay_set(world, &player->flash, NONE);
}

void weapon_show_flash(World *world, Player *player, FrameId frame)
{
    overlay_set(world, &player->flash, frame);
    thing_enter(world, player_body(world, player), ENTRY_RANGED);
}

static bool begin_reload(World *world, Player *player)
{
    player->wants_reload = false;
    if (!weapon_can_reload(world->tables, player)) {
        return false;
    }
    event_emit(world, EVENT_RELOAD, player_body(world, player))->amount = player->inventory.weapon;
    enter(world, player, held_def(world, player)->reload);
    return true;
}

static void begin_attack(World *world, Player *player, bool alt, bool just_fired)
{
    Thing *body = player_body(world, player);
    player->repeats =
        just_fired && alt == player->firing_alt ? int_min(player->repeats + 1, INT16_MAX) : 0;
    player->firing_alt = alt;
    Event *event = event_emit(world, EVENT_FIRE, body);
    event->amount = player->inventory.weapon;
    event->state = alt ? STATE_ALT : STATE_FIRE;
    noise_make(world, body);
    thing_enter(world, body, ENTRY_MELEE);
    enter(world, player, alt ? held_def(world, player)->alt : held_def(world, player)->fire);
}

/* Fires or reloads if the player wants to and can. An empty weapon gives way to the best that is
 * left. */
static bool pull_trigger(World *world, Player *player, bool just_fired)
{
    const Tables *tables = world->tables;
    const WeaponId weapon = player->inventory.weapon;
    const bool heeded = !(held_def(world, player)->fresh_trigger && player->trigger_stale);
    const bool alt = heeded && player->alt_held && player_can_fire_alt(tables, player, weapon);
    const bool pulled = alt || (heeded && player->trigger_held);
    if (player->next_weapon != NONE) {
        return false;
    }
    if (player->wants_reload && begin_reload(world, player)) {
        return true;
    }
    if (!pulled && !just_fired) {
        return false;
    }
    if (!alt && !player_can_fire(tables, player, weapon)) {
        weapon_select(player, weapon_best(tables, player));
        return false;
    }
    if (!weapon_is_loaded(tables, player, alt)) {
        return begin_reload(world, player);
    }
    if (pulled) {
        begin_attack(world, player, alt, just_fired);
    }
    return pulled;
}

static bool is_attack(State state)
{
    return state == STATE_FIRE || state == STATE_ALT;
}

static void run_held_frames(World *world, Player *player)
{
    for (int32_t i = 0; i < FRAMES_PER_TIC_MAX && overlay_is_due(world, &player->held); i++) {
        FrameId next = world->tables->frames[player->held.frame].next;
        next = next != NONE ? next : held_def(world, player)->ready;
        const State from = held_state(world, player);
        const State to = world->tables->frames[next].state;
        if (from == STATE_RELOAD && to != STATE_RELOAD && !held_def(world, player)->calls_reload) {
            weapon_load(world->tables, player, NONE);
        }
        if (!is_attack(from) || is_attack(to) || !pull_trigger(world, player, true)) {
            enter(world, player, next);
        }
    }
}

static void lower(World *world, Player *player, bool alive)
{
    player->lowered_tics = int_min(player->lowered_tics + 1, WEAPON_LOWER_TICS);
    if (player->lowered_tics == WEAPON_LOWER_TICS && alive) {
        player->last_weapon = player->inventory.weapon;
        weapon_take_in_hand(world, player, player->next_weapon);
        player->next_weapon = NONE;
        player->trigger_stale = player->trigger_held || player->alt_held;
        sound_from(world, player_body(world, player), held_def(world, player)->raise_sound);
    }
}

void weapon_tic(World *world, Player *player, TicCommand command)
{
    const bool alive = thing_alive(player_body(world, player));
    player->trigger_held = alive && (command.buttons & BUTTON_FIRE);
    player->alt_held = alive && (command.buttons & BUTTON_ALT);
    player->trigger_stale &= player->trigger_held || player->alt_held;
    player->wants_reload = alive && (player->wants_reload || (command.buttons & BUTTON_RELOAD)) &&
                           held_state(world, player) != STATE_RELOAD &&
                           held_def(world, player)->magazine > 0;
    if (alive) {
        weapon_request(world, player, command.weapon);
    }
    for (int32_t i = 0; i < FRAMES_PER_TIC_MAX && overlay_is_due(world, &player->flash); i++) {
        overlay_set(world, &player->flash, world->tables->frames[player->flash.frame].next);
    }
    run_held_frames(world, player);

    const bool ready = held_state(world, player) == STATE_READY;
    const bool may_lower = ready || held_state(world, player) == STATE_RELOAD;
    if (!alive || (may_lower && player->next_weapon != NONE)) {
        lower(world, player, alive);
    } else if (player->lowered_tics > 0) {
        player->lowered_tics--;
    } else if (ready && pull_trigger(world, player, false)) {
        run_held_frames(world, player);
    }
}
