#include "transitions.h"

#include <assert.h>
#include <stdlib.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/sim/snapshot.h"
#include "pages/pages.h"
#include "platform/report.h"
#include "profile/records.h"
#include "session/sources.h"

static void leave(const Transitions *transitions, Shell *shell)
{
    if (transitions->screen != NULL && transitions->screen->leave != NULL) {
        transitions->screen->leave(shell, transitions->state);
    }
}

/* Ends the request. */
static void enter(Transitions *transitions, Shell *shell, const Screen *screen)
{
    Request request = shell->request;
    shell->request = (Request){REQUEST_NONE};
    assert(screen != NULL);
    if (screen != transitions->screen) {
        free(transitions->state);
        transitions->state = memory_alloc(1, screen->state_size);
        transitions->screen = screen;
    }
    menus_close(shell);
    if (screen->enter != NULL) {
        screen->enter(shell, transitions->state, &request);
    }
    if (request.toast != NULL) {
        shell_toast(shell, "%s", request.toast);
    }
    if (request.title != NULL) {
        open_notice(shell, request.title, request.text);
    }
    shell->stale = true;
    arena_free(&request.arena);
}

static void start_loading(Transitions *transitions, Shell *shell, Load load)
{
    load.packs = load.packs.items != NULL ? load.packs : shell->launch.packs;
    load.folder = shell->profile.folder;
    load.bot_style = (BotStyle)(BOT_EASY + shell->profile.settings.values[SETTING_BOTS]);
    load.present = &shell->session;
    load.audio = shell->audio;
    load.listed = transitions->screen == NULL && !shell->launch.watches ? shell->content : NULL;
    loader_start(&transitions->loader, load);
}

/* Hands the session itself to the loader, for art that it lacks. */
static void load_art(Transitions *transitions, Shell *shell, bool (*source)(Load *))
{
    Load load = {source, .session = shell->session};
    shell->session = (Session){0};
    start_loading(transitions, shell, load);
}

static void load_map(Transitions *transitions, Shell *shell, Load load)
{
    load.setup.frag_limit = shell->profile.settings.values[SETTING_FRAG_LIMIT];
    load.setup.aim_assist = settings_on(&shell->profile.settings, SETTING_AIM_ASSIST);
    start_loading(transitions, shell, load);
}

static WorldSetup setup_for(const Party *party, const Shell *shell)
{
    WorldSetup setup = world_default_setup();
    setup.skill = shell->profile.settings.values[SETTING_SKILL];
    setup.mode = party->mode;
    setup.player_count = party->count;
    setup.seed = party->mode == MODE_VERSUS ? (uint64_t)shell->now_ns / 1000 % 1000000 : 0;
    return setup;
}

/* Goes on in another world on the same level; a null one stands for its start. */
static void jump(Transitions *transitions, Shell *shell, World *world)
{
    Session *session = &shell->session;
    const World *old = session->world;
    session_replace_world(
        session, world != NULL ? world : world_create(old->level, old->tables, &old->setup));
    if (session->stage.art == NULL) {
        load_art(transitions, shell, NULL);
    } else {
        enter(transitions, shell, &play_screen);
    }
}

static RequestKind kind_of_file(const char *path)
{
    const RecordKind kind = record_kind(path);
    return kind == RECORD_DEMO || string_ends_folded(path, ".cdemo")   ? REQUEST_DEMO
           : kind == RECORD_SAVE || string_ends_folded(path, ".csave") ? REQUEST_SAVED_GAME
                                                                       : REQUEST_NEW_GAME;
}

/* Takes over the content. False for a null one. */
static bool enter_title_of(Transitions *transitions, Shell *shell, Content *content)
{
    if (content == NULL) {
        return false;
    }
    leave(transitions, shell);
    loader_free(&shell->backdrop);
    shell_use_content(shell, content);
    enter(transitions, shell, &title_screen);
    return true;
}

/* Null unless the path is a sound mod with episodes. Loading it as a map tells what is amiss. */
static Content *open_whole_game(const Shell *shell, const char *path)
{
    const NameList packs = shell->launch.packs;
    Diagnostics faults = {0};
    Content *content =
        path_is_mod(path) ? content_open(path, packs.items, packs.count, &faults) : NULL;
    Tables *tables = content != NULL && content_game(content)->is_declared
                         ? content_load_tables(content, &faults)
                         : NULL;
    if (tables == NULL) {
        content_close(content);
        diagnostics_free(&faults);
        return NULL;
    }
    tables_free(tables);
    report_diagnostics(&faults);
    return content;
}

static void leave_mod(Transitions *transitions, Shell *shell)
{
    const NameList packs = shell->launch.packs;
    Diagnostics faults = {0};
    if (!enter_title_of(transitions, shell,
                        content_open(NULL, packs.items, packs.count, &faults))) {
        shell_request(shell, (Request){REQUEST_TITLE});
    }
    report_diagnostics(&faults);
}

/* The menus and the HUD take the pictures, music and episodes of what is played. */
static void follow_session(Shell *shell)
{
    Diagnostics unheard = {0};
    const Content *played = shell->session.stage.content;
    Content *content =
        content_has_same_menus(shell->content, played) ? NULL : content_reopen(played, &unheard);
    if (content != NULL) {
        shell_use_content(shell, content);
    }
    diagnostics_free(&unheard);
}

static Load descent_load(const Shell *shell, const Request *request)
{
    const Session *session = &shell->session;
    if (request->kind == REQUEST_DESCENT) {
        return (Load){source_descent,
                      .path = "",
                      .packs = shell->packs,
                      .setup = setup_for(&request->party, shell),
                      .people = party_people(&request->party),
                      .descent = {request->seed, 1}};
    }
    Load load = {source_descent, .path = request->path, .people = session->people};
    load.descent = descent_go_down(&session->descent, session->world, &load.setup);
    return load;
}

static void perform(Transitions *transitions, Shell *shell, Request *request)
{
    const Session *session = &shell->session;
    const World *world = session->world;
    const NameList packs = request->kind == REQUEST_OPEN ? shell->launch.packs : shell->packs;
    transitions->has_failed = false;
    if (request->kind == REQUEST_OPEN &&
        enter_title_of(transitions, shell, open_whole_game(shell, request->path))) {
        return;
    }
    if (request->kind == REQUEST_OPEN) {
        request->kind = kind_of_file(request->path);
        request->party = PARTY_ALONE;
    }
    switch (request->kind) {
    case REQUEST_TITLE:
    case REQUEST_SCREEN:
        leave(transitions, shell);
        enter(transitions, shell, request->screen != NULL ? request->screen : &title_screen);
        break;
    case REQUEST_LEAVE_MOD:
        leave_mod(transitions, shell);
        break;
    case REQUEST_NEW_GAME:
        load_map(transitions, shell,
                 (Load){source_map, .path = request->path, .packs = packs,
                        .setup = setup_for(&request->party, shell),
                        .people = party_people(&request->party)});
        break;
    case REQUEST_NEXT_LEVEL:
        load_map(transitions, shell,
                 (Load){source_next_map, .path = session->map, .setup = world_carry(world),
                        .people = session->people});
        break;
    case REQUEST_DESCENT:
    case REQUEST_DESCENT_LEVEL:
        load_map(transitions, shell, descent_load(shell, request));
        break;
    case REQUEST_SAVED_GAME:
        start_loading(transitions, shell,
                      (Load){source_save, .path = request->path, .is_quick = request->is_quick});
        break;
    case REQUEST_DEMO:
        start_loading(transitions, shell, (Load){source_demo, .path = request->path});
        break;
    case REQUEST_DEMO_LEVEL:
        load_art(transitions, shell, source_demo);
        break;
    case REQUEST_RELOAD:
        start_loading(transitions, shell, (Load){source_edited_map});
        break;
    case REQUEST_RESTART:
        jump(transitions, shell, NULL);
        break;
    case REQUEST_CHECKPOINT:
        jump(transitions, shell,
             world_restore(world->level, world->tables, session->checkpoint.bytes,
                           session->checkpoint.size));
        break;
    default:
        transitions->has_quit = true;
    }
}

static void tell_of_warnings(Shell *shell, const Load *load, bool was_edited)
{
    if (was_edited && load->diagnostics.count > 0) {
        const Diagnostic *warning = &load->diagnostics.items[0];
        const char *file = warning->place.file != NULL ? warning->place.file : shell->session.map;
        shell_toast(shell, "%s: %s", path_name(file), warning->message);
    }
}

static void finish(Transitions *transitions, Shell *shell, Load *load)
{
    World *world = load->jump;
    load->jump = NULL;
    if (world == NULL) {
        shell->session = load->session;
        shell->session.audio = shell->audio;
        load->session = (Session){0};
        follow_session(shell);
    }
    session_read_notes(&shell->session, &load->notes);
    if (world == NULL) {
        const RequestKind kind = shell->request.kind;
        const char *save = kind == REQUEST_SAVED_GAME && load->path != NULL
                               ? arena_string(&load->earlier.arena, load->path)
                               : NULL;
        enter(transitions, shell, shell->session.demo != NULL ? &replay_screen : &play_screen);
        tell_of_warnings(shell, load, kind == REQUEST_RELOAD);
        tell_of_dependencies(shell, &load->earlier, save);
        if (kind == REQUEST_NEXT_LEVEL) {
            saving_note_finished(&shell->session, &shell->profile, load->earlier.map);
        }
    } else {
        shell->session.loaded_tic = world->tic;
    }
    report_diagnostics(&load->diagnostics);
    loader_free(&transitions->loader);
    if (world != NULL) {
        jump(transitions, shell, world);
    }
}

static void fail(Transitions *transitions, Shell *shell, Load *load)
{
    const RequestKind kind = shell->request.kind;
    const char *title = kind == REQUEST_SAVED_GAME   ? "The game did not load"
                        : kind == REQUEST_DEMO       ? "The demo did not load"
                        : kind == REQUEST_DEMO_LEVEL ? "The demo cannot go on"
                                                     : "The map did not load";
    Buffer errors = {0};
    transitions->has_failed = true;
    report_describe_errors(&load->diagnostics, &errors);
    if (shell->launch.watches && (kind == REQUEST_RELOAD || !shell->journal.started)) {
        bad_edit_forget(&shell->bad_edit);
        shell->bad_edit.content = load->session.stage.content;
        load->session.stage.content = NULL;
        report_describe_errors(&load->diagnostics, &shell->bad_edit.errors);
        buffer_text(&shell->bad_edit.errors);
    }
    report_diagnostics(&load->diagnostics);
    const bool lacks_mod = load->lacks_mod;
    if (lacks_mod) {
        origin_free(&shell->session.stage.origin);
        shell->session.stage.origin = origin_copy(&load->earlier);
    }
    /* A load without a path had been handed the session. */
    bool has_lost_screen = transitions->screen == NULL || load->path == NULL;
    loader_free(&transitions->loader);
    shell_request(shell, (Request){REQUEST_NONE});
    if (has_lost_screen) {
        enter(transitions, shell, &title_screen);
    }
    if (lacks_mod) {
        open_missing(shell, NULL);
    } else if (kind != REQUEST_RELOAD) {
        open_notice(shell, title, buffer_text(&errors));
    }
    shell->stale = true;
    buffer_free(&errors);
}

void transitions_advance(Transitions *transitions, Shell *shell)
{
    Loader *loader = &transitions->loader;
    const LoaderState state = loader_state(loader);
    if (state == LOADER_IDLE && shell_is_busy(shell)) {
        perform(transitions, shell, &shell->request);
    } else if (state == LOADER_PLANNED && loader_state(&shell->backdrop) != LOADER_WORKING) {
        leave(transitions, shell);
        loader_free(&shell->backdrop);
        skin_forget(shell->painter.skin);
        loader_decode(loader);
    } else if (state == LOADER_DONE) {
        finish(transitions, shell, &loader->load);
    } else if (state == LOADER_FAILED) {
        fail(transitions, shell, &loader->load);
    }
}

void transitions_close(Transitions *transitions, Shell *shell)
{
    loader_free(&transitions->loader);
    shell_request(shell, (Request){REQUEST_QUIT});
    leave(transitions, shell);
    free(transitions->state);
}
