/* The weapon in the hands runs through its own rows: READY until the trigger is pulled, FIRE, and
 * then RELEASE, which a held trigger skips. */
#include "events.h"
#include "map/fixtures.h"
#include "players/players.h"
#include "things/state_table.h"

static const WeaponDef *held_def(const World *world, const Player *player)
{
    return &world->tables->weapons[player->inventory.weapon];
}

static void set_overlay(const World *world, Overlay *overlay, FrameId frame)
{
    const int32_t tics = frame == NONE ? TICS_FOREVER : world->tables->frames[frame].tics;
    *overlay = (Overlay){frame, tics == TICS_FOREVER ? TICS_FOREVER : world->tic + tics};
}

static bool is_due(const World *world, const Overlay *overlay)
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
    set_overlay(world, &player->held, frame);
    if (thing_alive(player_body(world, player))) {
        action_run(world, player_body(world, player), &world->tables->frames[frame].action);
    }
}

void weapon_take_in_hand(World *world, Player *player, WeaponId weapon)
{
    player->inventory.weapon = weapon;
    set_overlay(world, &player->held, held_def(world, player)->ready);
    set_overlay(world, &player->flash, NONE);
}

void weapon_show_flash(World *world, Player *player, FrameId frame)
{
    set_overlay(world, &player->flash, frame);
    thing_enter(world, player_body(world, player), ENTRY_RANGED);
}

/* Fires if the player wants to and can. An empty weapon gives way to the best that is left. */
static bool pull_trigger(World *world, Player *player, bool just_fired)
{
    const WeaponDef *def = held_def(world, player);
    const bool pulled = player->trigger_held && !(def->fresh_trigger && player->trigger_stale);
    if (player->next_weapon != NONE || !(pulled || just_fired)) {
        return false;
    }
    if (!player_can_fire(world->tables, player, player->inventory.weapon)) {
        weapon_select(player, weapon_best(world->tables, player));
        return false;
    }
    if (!pulled) {
        return false;
    }
    Thing *body = player_body(world, player);
    player->repeats = just_fired ? int_min(player->repeats + 1, INT16_MAX) : 0;
    event_emit(world, EVENT_FIRE, body)->amount = player->inventory.weapon;
    noise_make(world, body);
    thing_enter(world, body, ENTRY_MELEE);
    enter(world, player, def->fire);
    return true;
}

static void run_held_frames(World *world, Player *player)
{
    for (int32_t i = 0; i < FRAMES_PER_TIC_MAX && is_due(world, &player->held); i++) {
        FrameId next = world->tables->frames[player->held.frame].next;
        next = next != NONE ? next : held_def(world, player)->ready;
        const bool attack_over = held_state(world, player) == STATE_FIRE &&
                                 world->tables->frames[next].state != STATE_FIRE;
        if (!attack_over || !pull_trigger(world, player, true)) {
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
        player->trigger_stale = player->trigger_held;
        sound_from(world, player_body(world, player), held_def(world, player)->raise_sound);
    }
}

void weapon_tic(World *world, Player *player, TicCommand command)
{
    const bool alive = thing_alive(player_body(world, player));
    player->trigger_held = alive && (command.buttons & BUTTON_FIRE);
    player->trigger_stale &= player->trigger_held;
    if (alive) {
        weapon_request(world, player, command.weapon);
    }
    for (int32_t i = 0; i < FRAMES_PER_TIC_MAX && is_due(world, &player->flash); i++) {
        set_overlay(world, &player->flash, world->tables->frames[player->flash.frame].next);
    }
    run_held_frames(world, player);

    const bool ready = held_state(world, player) == STATE_READY;
    if (!alive || (ready && player->next_weapon != NONE)) {
        lower(world, player, alive);
    } else if (player->lowered_tics > 0) {
        player->lowered_tics--;
    } else if (ready && pull_trigger(world, player, false)) {
        run_held_frames(world, player);
    }
}
