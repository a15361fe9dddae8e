#include "session/session.h"

#include <string.h>

#include "cinderhold/sim/snapshot.h"

enum { WAY_FINDING_TICS = 6 };

bool session_open(Session *session, Stage stage, World *world, const char *map, uint32_t people,
                  ArtThrift thrift, Diagnostics *diagnostics)
{
    *session = (Session){.stage = stage, .world = world, .played = world, .people = people};
    session->map = path_absolute(&stage.level->arena, map);
    for (int32_t player = 0; player < world->setup.player_count; player++) {
        if (!session_is_person(session, player)) {
            session->bots[player] = bot_create(player, world->setup.seed + (uint64_t)player);
        }
    }
    session->explored = explored_create(world->level);
    session_set_checkpoint(session);
    thrift.keeps_party = true;
    return stage_load_art(&session->stage, world, thrift, diagnostics);
}

void session_close(Session *session)
{
    for (size_t i = 0; i < PLAYERS_MAX; i++) {
        if (session->bots[i] != NULL) {
            bot_free(session->bots[i]);
        }
        automap_free(&session->automaps[i]);
    }
    explored_free(&session->explored);
    if (session->history != NULL) {
        rewind_free(session->history);
    }
    if (session->played != NULL) {
        journal_end_run(session->journal, session->played);
        world_free(session->played);
    }
    stage_close(&session->stage);
    if (session->demo != NULL) {
        demo_close(session->demo);
    }
    buffer_free(&session->checkpoint);
    *session = (Session){0};
}

void session_shelve_art(Session *session)
{
    art_free(session->stage.art);
    session->stage.art = NULL;
}

bool session_recall_art(Session *session)
{
    Stage stage = session->stage;
    Diagnostics heard_before = {0};
    if (stage.art == NULL &&
        stage_load_art(&stage, session->world, (ArtThrift){.keeps_party = true}, &heard_before)) {
        level_visuals_free(session->stage.visuals);
        session->stage = stage;
    }
    diagnostics_free(&heard_before);
    return session->stage.art != NULL;
}

static void replace_world(Session *session, World *world)
{
    if (world != session->played) {
        journal_end_run(session->journal, session->played);
        world_free(session->played);
        session->world = session->played = world;
    }
    session_clear_events(session);
}

void session_begin(Session *session, World *world)
{
    replace_world(session, world);
    journal_begin_run(session->journal, world);
    if (session->history != NULL) {
        rewind_free(session->history);
    }
    session->history = rewind_create(world);
}

/* Alone, nothing worth going back to happens after a death, so history stops there. */
static int32_t tics_past_history(const World *world)
{
    const bool is_over = world->setup.mode == MODE_SINGLE && !thing_alive(world_body(world, 0));
    return is_over ? world->players[0].dead_tics + 1 : 0;
}

bool session_rewind(Session *session, int32_t tics)
{
    if (session->world->tic <= rewind_earliest(session->history)) {
        return false;
    }
    const int32_t now = session->world->tic - tics_past_history(session->world);
    replace_world(session, rewind_to(session->history, now - tics));
    return true;
}

void session_clear_events(Session *session)
{
    const World *world = session->world;
    memset(session->commands, 0, sizeof session->commands);
    memset(session->huds, 0, sizeof session->huds);
    session->inspector = (Inspector){0};
    for (int32_t player = 0; player < world->setup.player_count; player++) {
        automap_find_way(&session->automaps[player], world, player, true);
    }
    level_visuals_clear_effects(session->stage.visuals);
    audio_hush(session->audio);
    for (int32_t player = 0; player < PLAYERS_MAX && world->tic == 0; player++) {
        hud_banner(&session->huds[player], level_title(world->level));
    }
}

void session_take_events(Session *session)
{
    const World *world = session->world;
    level_visuals_tic(session->stage.visuals, world);
    audio_tic(session->audio, world, session->people);
    for (int32_t player = 0; player < world->setup.player_count; player++) {
        hud_tic(&session->huds[player], world, player);
        if (session_is_person(session, player)) {
            explored_look(&session->explored, world, player);
        }
        if (world->tic % WAY_FINDING_TICS == player) {
            automap_find_way(&session->automaps[player], world, player, false);
        }
    }
    inspector_tic(&session->inspector, world);
}

void session_tic(Session *session, const TicCommand *commands)
{
    World *world = session->played;
    for (int32_t player = 0; player < world->setup.player_count; player++) {
        Bot *bot = session->bots[player];
        session->commands[player] = bot != NULL ? bot_command(bot, world) : commands[player];
    }
    if (session->history != NULL && tics_past_history(world) == 0) {
        rewind_record(session->history, world, session->commands);
    }
    journal_before_tic(session->journal, world, session->commands);
    world_tic(world, session->commands);
    journal_after_tic(session->journal, world);
    session_take_events(session);
}

void session_set_checkpoint(Session *session)
{
    session->checkpoint.size = 0;
    world_snapshot(session->world, &session->checkpoint);
}

int32_t session_person_count(const Session *session)
{
    int32_t count = 0;
    for (int32_t player = 0; player < PLAYERS_MAX; player++) {
        count += session_is_person(session, player);
    }
    return count;
}

const char *level_title(const Level *level)
{
    return level->name != NULL && level->name[0] != '\0' ? level->name : path_name(level->file);
}
