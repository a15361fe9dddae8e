/* The kick runs through its own rows, whatever the weapon is doing. */
#include "events.h"
#include "players/players.h"
#include "things/state_table.h"

/* Its READY row is never shown: coming to it ends the kick. */
static FrameId next_of(const Tables *tables, FrameId frame)
{
    const FrameId next = tables->frames[frame].next;
    return next != NONE && tables->frames[next].state != STATE_READY ? next : NONE;
}

static void enter(World *world, Player *player, FrameId frame)
{
    overlay_set(world, &player->leg, frame);
    if (frame != NONE) {
        action_run(world, player_body(world, player), &world->tables->frames[frame].action);
    }
}

static void run_frames(World *world, Player *player)
{
    for (int32_t i = 0; i < FRAMES_PER_TIC_MAX && overlay_is_due(world, &player->leg); i++) {
        enter(world, player, next_of(world->tables, player->leg.frame));
    }
}

void kick_tic(World *world, Player *player, bool pressed)
{
    Thing *body = player_body(world, player);
    if (!thing_alive(body)) {
        overlay_set(world, &player->leg, NONE);
        return;
    }
    run_frames(world, player);
    if (pressed && player->leg.frame == NONE && world->tables->kick.fire != NONE) {
        event_emit(world, EVENT_KICK, body);
        thing_enter(world, body, ENTRY_MELEE);
        enter(world, player, world->tables->kick.fire);
        run_frames(world, player);
    }
}

static int64_t tics_from(const Tables *tables, FrameId frame)
{
    int64_t tics = 0;
    for (int32_t i = 0; i < tables->kick.frame_count && frame != NONE; i++) {
        tics += int_max(tables->frames[frame].tics, 0);
        frame = next_of(tables, frame);
    }
    return tics;
}

int32_t player_kick_readiness(const World *world, const Player *player)
{
    const Tables *tables = world->tables;
    if (player->leg.frame == NONE) {
        return 256;
    }
    const int64_t whole = tics_from(tables, tables->kick.fire);
    const int64_t left = int_max(player->leg.frame_ends - world->tic, 1) +
                         tics_from(tables, next_of(tables, player->leg.frame));
    return left >= whole || whole == 0 ? 0 : (int32_t)(256 * (whole - left) / whole);
}
