#include "session/session.h"

#include <string.h>

#include "cinderhold/sim/snapshot.h"
#include "cinderhold/ui/paint.h"
#include "profile/map_list.h"

enum { THUMBNAIL_WIDTH = 480, THUMBNAIL_HEIGHT = 270 };
enum { UNDONE_TICS = 30 * TICS_PER_SECOND };

void session_open(Session *session, World *world, uint32_t people, BotStyle bot_style)
{
    session->world = session->played = world;
    session->people = people;
    session->map = path_absolute(&session->stage.level->arena, world->level->file);
    for (int32_t player = 0; player < world->setup.player_count; player++) {
        if (!session_is_person(session, player)) {
            session->bots[player] =
                bot_create(player, world->setup.seed + (uint64_t)player, bot_style);
            bot_follow(session->bots[player], people);
        }
    }
    session->explored = explored_create(world->level);
}

void session_close(Session *session)
{
    checker_free(session->checker);
    audio_hush(session->audio);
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
    image_free(&session->last_look);
    *session = (Session){0};
}

void session_replace_world(Session *session, World *world)
{
    journal_end_run(session->journal, session->played);
    world_free(session->played);
    session->world = session->played = world;
}

void session_follow_demo(Session *session)
{
    session->world = demo_world(session->demo);
    session->people = (1U << session->world->setup.player_count) - 1;
}

void session_begin(Session *session, Journal *journal)
{
    session->journal = journal;
    journal_begin_run(journal, session->world, &session->stage.origin);
    if (session->history != NULL) {
        rewind_free(session->history);
    }
    session->history = rewind_create(session->world);
    session_set_checkpoint(session);
    session_clear_events(session);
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
    session_replace_world(session, rewind_to(session->history, now - tics));
    session_clear_events(session);
    return true;
}

World *session_before_death(const Session *session)
{
    const int32_t past = tics_past_history(session->world);
    const int32_t tic = session->world->tic - past - UNDONE_TICS;
    return past > 0 && tic > session->checkpoint_tic ? rewind_to(session->history, tic) : NULL;
}

void session_clear_events(Session *session)
{
    const World *world = session->world;
    memset(session->commands, 0, sizeof session->commands);
    memset(session->huds, 0, sizeof session->huds);
    inspector_begin(&session->inspector, world);
    for (int32_t player = 0; player < world->setup.player_count; player++) {
        automap_forget_way(&session->automaps[player]);
        automap_find_way(&session->automaps[player], world, player, EFFORT_OF_A_TIC);
    }
    level_visuals_clear_effects(session->stage.visuals, world);
    audio_hush(session->audio);
    for (int32_t player = 0; player < PLAYERS_MAX && world->tic == 0; player++) {
        hud_banner(&session->huds[player], level_title(world->level));
    }
    if (world->tic == 0) { /* which has the events of `on start` */
        audio_tic(session->audio, world, session->people);
        for (int32_t player = 0; player < world->setup.player_count; player++) {
            hud_tic(&session->huds[player], world, player);
        }
    }
}

void session_present(Session *session)
{
    const World *world = session->world;
    level_visuals_tic(session->stage.visuals, world);
    audio_tic(session->audio, world, session->people);
    for (int32_t player = 0; player < world->setup.player_count; player++) {
        hud_tic(&session->huds[player], world, player);
        /* At the moment of death, to show the killer and leave room for the prompt. */
        session->automaps[player].is_open &= world->players[player].dead_tics != 1;
        if (session_is_person(session, player)) {
            explored_look(&session->explored, world, player);
        }
        automap_find_way(&session->automaps[player], world, player, EFFORT_OF_A_TIC);
    }
    inspector_tic(&session->inspector, world);
}

static void session_gather(Session *session, const TicCommand *commands)
{
    const bool is_lost = descent_is_lost(&session->descent, session->world);
    for (int32_t player = 0; player < session->world->setup.player_count; player++) {
        Bot *bot = session->bots[player];
        if (is_lost) { /* nobody comes back */
            session->commands[player] = (TicCommand){0};
            continue;
        }
        session->commands[player] =
            bot != NULL ? bot_command(bot, session->world) : commands[player];
    }
}

static void session_record(Session *session)
{
    if (session->history != NULL && tics_past_history(session->world) == 0) {
        rewind_record(session->history, session->world, session->commands);
    }
    journal_before_tic(session->journal, session->world, session->commands);
}

static void session_simulate(Session *session)
{
    world_tic(session->played, session->commands);
    journal_after_tic(session->journal, session->world);
}

void session_tic(Session *session, const TicCommand *commands)
{
    session_gather(session, commands);
    session_record(session);
    session_simulate(session);
    session_present(session);
}

void session_set_checkpoint(Session *session)
{
    session->checkpoint_tic = session->world->tic;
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

Image session_thumbnail(const Session *session, Renderer *renderer, int32_t samples)
{
    if (session->stage.art == NULL) {
        return image_resize(&session->last_look, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
    }
    int32_t player = 0;
    while (session->people != 0 && !session_is_person(session, player)) {
        player++;
    }
    Image large = image_create(samples * THUMBNAIL_WIDTH, samples * THUMBNAIL_HEIGHT);
    Canvas canvas = canvas_of_image(&large);
    ViewOptions options = view_default_options();
    options.flash = 0;
    View view = view_of_player(session->world, player, canvas_bounds(canvas), options, 1, 0);
    view.weapon = session->people != 0;
    renderer_draw(renderer, session->stage.visuals, session->world, &view, canvas);
    for (int32_t i = 0; i < large.width * large.height; i++) {
        large.pixels[i] |= INK_BLACK;
    }
    Image small = image_resize(&large, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
    image_free(&large);
    return small;
}

void session_shelve_art(Session *session, Renderer *renderer)
{
    Image look = session_thumbnail(session, renderer, 1);
    image_free(&session->last_look);
    session->last_look = look;
    stage_free_art(&session->stage);
}

void session_write_notes(const Session *session, Buffer *notes)
{
    buffer_append_number(notes, session->people, 1);
    buffer_append(notes, session->explored.bits, session->explored.size);
    tally_write(session->finished, notes);
    descent_write(&session->descent, notes);
}

void session_read_notes(Session *session, const Buffer *notes)
{
    if (notes->size >= 1 + session->explored.size) {
        memcpy(session->explored.bits, notes->bytes + 1, session->explored.size);
        Reader rest = {notes->bytes, notes->size, 1 + session->explored.size};
        session->finished = tally_read(&rest);
        session->descent = descent_read(&rest);
    }
}

uint32_t notes_people(const Buffer *notes, const World *world)
{
    uint32_t everyone = (1U << world->setup.player_count) - 1;
    uint32_t people = notes->size > 0 ? notes->bytes[0] & everyone : 0;
    return people != 0 ? people : everyone;
}

const char *session_next_map(const Session *session)
{
    const Level *level = session->world->level;
    bool secret = session->world->outcome == OUTCOME_SECRET_EXIT && level->secret_next != NULL;
    return secret ? level->secret_next : level->next;
}
