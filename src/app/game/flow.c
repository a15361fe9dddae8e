#include "game/flow.h"

#include <string.h>

#include "cinderhold/base/strings.h"
#include "cinderhold/sim/snapshot.h"
#include "cinderhold/tools/check.h"
#include "game/overlay.h"
#include "pages/pages.h"
#include "platform/report.h"
#include "profile/record_kind.h"

enum { ERRORS_SHOWN = 4 };

Party party_alone(void)
{
    return (Party){MODE_SINGLE, 1, {DEVICES_ALL}};
}

void flow_describe_errors(const Diagnostics *diagnostics, Buffer *text)
{
    size_t shown = 0;
    for (size_t i = 0; i < diagnostics->count && shown < ERRORS_SHOWN; i++) {
        const Diagnostic *fault = &diagnostics->items[i];
        if (fault->severity != SEVERITY_ERROR) {
            continue;
        }
        buffer_append_text(text, shown++ > 0 ? "\n\n" : "");
        if (fault->place.file != NULL) {
            buffer_append_text(text, path_name(fault->place.file));
            if (fault->place.line > 0) {
                buffer_format(text, ", line %d, column %d", fault->place.line,
                              int_max(fault->place.column, 1));
            }
            buffer_append_text(text, ": ");
        }
        buffer_append_text(text, fault->message);
        if (fault->hint != NULL) {
            buffer_format(text, "\nHint: %s", fault->hint);
        }
    }
    if (diagnostics->errors > shown) {
        buffer_format(text, "\n\n...and %zu more", diagnostics->errors - shown);
    }
}

bool flow_report(App *app, const char *title, Diagnostics *diagnostics)
{
    if (diagnostics->errors > 0) {
        if (app->session.world == NULL && app->menus.depth == 0) {
            flow_show_title(app);
        }
        Buffer text = {0};
        flow_describe_errors(diagnostics, &text);
        open_notice(app, title, buffer_text(&text));
        buffer_free(&text);
    }
    return report_diagnostics(diagnostics);
}

void flow_warn_of_faults(App *app)
{
    const World *world = app->session.world;
    Diagnostics diagnostics = {0};
    if (world->setup.mode != MODE_VERSUS) {
        check_before_play(world->level, world->tables, world->setup.skill, &diagnostics);
    }
    if (diagnostics.count > 0) {
        app_toast(app, "Warning: %s", diagnostics.items[0].message);
    }
    report_diagnostics(&diagnostics);
}

void flow_play_music(App *app, const char *name)
{
    const Stage *stage = &app->session.stage;
    bool in_level = app->screen != SCREEN_TITLE;
    Diagnostics diagnostics = {0};
    audio_play_music(app->audio, in_level ? stage->content : app->content,
                     in_level ? app->session.world->level : NULL, name, &diagnostics);
    report_diagnostics(&diagnostics);
}

void flow_play_level_music(App *app)
{
    const char *music = app->session.world->level->music;
    flow_play_music(app, music != NULL ? music : "works");
}

void flow_leave(App *app)
{
    audio_hush(app->audio);
    session_close(&app->session);
    reload_forget(&app->reload);
    app->screen = SCREEN_TITLE;
    app->rewound_tics = 0;
}

static void resume_play(App *app)
{
    for (size_t i = 0; i < PLAYERS_MAX; i++) {
        seat_forget(&app->seats[i]);
        app->seats[i].horizon = 0;
    }
    app->clock = (Clock){0};
    app->rewound_tics = 0;
    menus_close(app);
    flow_play_level_music(app);
}

void flow_jump(App *app, World *world)
{
    session_begin(&app->session, world);
    resume_play(app);
}

ArtThrift flow_make_way(App *app)
{
    loader_free(&app->loader);
    skin_forget(app->painter.skin);
    return (ArtThrift){.outgoing = &app->session.stage.art};
}

void flow_enter(App *app, Screen screen, Session session)
{
    flow_leave(app);
    app->screen = screen;
    app->session = session;
    app->session.audio = app->audio;
    Diagnostics diagnostics = {0};
    audio_load_level(app->audio, session.stage.content, session.world, &diagnostics);
    report_diagnostics(&diagnostics);
    if (screen == SCREEN_GAME) {
        app->session.journal = &app->journal;
        session_begin(&app->session, session.played);
    }
    resume_play(app);
}

static bool has_exit(const Level *level)
{
    for (int32_t i = 0; i < level->width * level->height; i++) {
        const CellStyle *style = &level->styles[level->cells[i]];
        if (style->kind == CELL_EXIT || style->ends_level) {
            return true;
        }
    }
    return false;
}

/* Made for deathmatch alone: it has starts for that, and no way out. */
static bool is_arena(const Stage *stage)
{
    uint32_t flags = 0;
    for (int32_t i = 0; i < stage->level->thing_count; i++) {
        ActorId actor = tables_find_actor(stage->tables, stage->level->things[i].type);
        flags |= actor != NONE ? stage->tables->actors[actor].flags : 0;
    }
    return (flags & ACTOR_VERSUS_START) && !(flags & ACTOR_FINALE) && !has_exit(stage->level);
}

static bool load_session(App *app, Session *session, const char *map, WorldSetup setup,
                         uint32_t people, Diagnostics *diagnostics)
{
    Stage stage;
    if (!stage_open(&stage, map, app->launch.packs, diagnostics)) {
        stage_close(&stage);
        return false;
    }
    if (setup.mode == MODE_SINGLE && is_arena(&stage)) {
        setup.mode = MODE_VERSUS;
        setup.player_count = PLAYERS_MAX;
    }
    setup.frag_limit = setup.mode == MODE_VERSUS ? app->settings.values[SETTING_FRAG_LIMIT] : 0;
    setup.aim_assist = settings_on(&app->settings, SETTING_AIM_ASSIST);
    World *world = world_create(stage.level, stage.tables, &setup);
    /* The level's own path, since `map` may name the mod that holds it. */
    bool opened = session_open(session, stage, world, stage.level->file, people, flow_make_way(app),
                               diagnostics);
    if (!opened) {
        session_close(session);
    }
    return opened;
}

static bool start_level(App *app, const char *map, WorldSetup setup, uint32_t people)
{
    Diagnostics diagnostics = {0};
    Session session;
    overlay_present_loading(app);
    bool loaded = load_session(app, &session, map, setup, people, &diagnostics);
    flow_report(app, "The map did not load", &diagnostics);
    if (loaded) {
        flow_enter(app, SCREEN_GAME, session);
        flow_warn_of_faults(app);
        saves_write_on_entering(app);
    }
    return loaded;
}

bool flow_start_game(App *app, const char *map, Party party)
{
    WorldSetup setup = world_default_setup();
    setup.skill = app->settings.values[SETTING_SKILL];
    setup.mode = party.mode;
    setup.player_count = party.count;
    setup.seed = party.mode == MODE_VERSUS ? SDL_GetPerformanceCounter() % 1000000 : 0;
    uint32_t people = 0;
    for (int32_t player = 0; player < party.count; player++) {
        people |= (uint32_t)(party.devices[player] != 0) << player;
    }
    if (!start_level(app, map, setup, people)) {
        return false;
    }
    for (int32_t player = 0; player < PLAYERS_MAX; player++) {
        DeviceSet devices = party.devices[player];
        app->seats[player] = (Seat){devices, !(devices & DEVICE_KEYBOARD) || app->menus.uses_pad};
    }
    return true;
}

void flow_seat_people(App *app)
{
    const Session *session = &app->session;
    int32_t count = session_person_count(session);
    DeviceSet pads = devices_attached(&app->devices) & ~(DeviceSet)DEVICE_KEYBOARD;
    DeviceSet last_pad = (DeviceSet)DEVICE_KEYBOARD << count;
    DeviceSet next = app->menus.uses_pad && (pads & last_pad) ? DEVICE_FIRST_PAD : DEVICE_KEYBOARD;
    bool seated = count > 1;
    for (int32_t player = 0; player < PLAYERS_MAX; player++) {
        DeviceSet devices = app->seats[player].devices;
        seated = seated && session_is_person(session, player) == (devices != 0);
    }
    for (int32_t player = 0; player < PLAYERS_MAX && !seated; player++) {
        DeviceSet devices = !session_is_person(session, player) ? 0
                            : count > 1                         ? next
                                                                : DEVICES_ALL;
        app->seats[player] = (Seat){devices, !(devices & DEVICE_KEYBOARD)};
        if (devices == next && !(next & devices_attached(&app->devices))) {
            app_toast(app, "Attach a gamepad for player %d", player + 1);
        }
        next <<= devices != 0;
    }
}

bool flow_open_file(App *app, const char *path)
{
    const RecordKind kind = record_kind(path);
    if (kind == RECORD_DEMO || string_ends_folded(path, ".cdemo")) {
        return replay_open(app, path);
    }
    if (kind == RECORD_SAVE || string_ends_folded(path, ".csave")) {
        return saves_load(app, path);
    }
    return flow_start_game(app, path, party_alone());
}

const char *flow_find_map(const App *app, const char *path)
{
    NameList maps = content_built_in_maps(app->content);
    for (size_t i = 0; i < maps.count && file_info(path).kind == FILE_MISSING; i++) {
        if (strcmp(path_name(maps.items[i]), path_name(path)) == 0) {
            return maps.items[i];
        }
    }
    return path;
}

void flow_show_title(App *app)
{
    saves_write_on_leaving(app);
    app->inspection = (Inspection){0};
    flow_leave(app);
    flow_play_music(app, "title");
    menus_close(app);
    open_front(app);
}

void flow_restart_level(App *app)
{
    const World *world = app->session.world;
    flow_jump(app, world_create(world->level, world->tables, &world->setup));
    session_set_checkpoint(&app->session);
}

void flow_return_to_checkpoint(App *app)
{
    const Session *session = &app->session;
    World *world = world_restore(session->world->level, session->world->tables,
                                 session->checkpoint.bytes, session->checkpoint.size);
    if (world != NULL) {
        flow_jump(app, world);
    } else {
        flow_restart_level(app);
    }
}

void flow_finish_level(App *app)
{
    const World *world = app->session.world;
    LevelKey key = level_key(world->level);
    int32_t best_tics = best_times_get(&app->best_times, &key, world->setup.skill);
    bool counts = world->setup.mode == MODE_SINGLE && !world->setup.god && !world->setup.give_all;
    if (counts && best_times_offer(&app->best_times, &key, world->setup.skill, world->tic)) {
        Buffer text = {0};
        best_times_write(&app->best_times, &text);
        app_write_user_file(app, RECORDS_FILE, &text);
        buffer_free(&text);
    }
    if (world->setup.mode != MODE_VERSUS) {
        session_shelve_art(&app->session);
    }
    flow_play_music(app, "intermission");
    open_results(app, counts ? best_tics : NONE);
}

const char *flow_next_map(const App *app)
{
    const World *world = app->session.world;
    const Level *level = world->level;
    bool secret = world->outcome == OUTCOME_SECRET_EXIT && level->secret_next != NULL;
    return secret ? level->secret_next : level->next;
}

bool flow_start_next_level(App *app)
{
    const Session *session = &app->session;
    const char *map =
        content_next_map(session->stage.content, session->world->level, flow_next_map(app));
    return start_level(app, map, world_carry(session->world), session->people);
}
