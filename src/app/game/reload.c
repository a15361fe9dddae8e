/* --watch: loads the level or the interface's pictures again when one of their files is saved. */
#include <string.h>

#include "pages/pages.h"
#include "platform/report.h"

#define LOOK_NS (150 * NS_PER_MS)

void reload_forget(Reload *reload)
{
    if (reload->broken != NULL) {
        content_close(reload->broken);
    }
    buffer_free(&reload->errors);
    *reload = (Reload){0};
}

/* Where the packs do not open, the old pictures stay; loading the level says why. */
static void reload_skin(App *app)
{
    const Launch *launch = &app->launch;
    Diagnostics ignored = {0};
    Content *content =
        content_open(launch->map, launch->packs.items, launch->packs.count, &ignored);
    diagnostics_free(&ignored);
    if (content == NULL) {
        return;
    }
    skin_free(app->painter.skin);
    content_close(app->skin_content);
    app->skin_content = content;
    app->menus.menu.skin = app->painter.skin = skin_of_content(content);
    app->stale = true;
}

/* Takes over the stage. False after adding an error. */
static bool take_over(App *app, Stage stage, Diagnostics *diagnostics)
{
    const Session *old = &app->session;
    World *world = world_create(stage.level, stage.tables, &old->world->setup);
    world_adopt_players(world, old->world);
    Session session;
    if (!session_open(&session, stage, world, old->map, old->people, flow_make_way(app),
                      diagnostics)) {
        session_close(&session);
        return false;
    }
    if (world->grid.width == old->world->grid.width &&
        session.explored.size == old->explored.size) {
        memcpy(session.explored.bits, old->explored.bits, old->explored.size);
    }
    flow_enter(app, SCREEN_GAME, session);
    if (diagnostics->count > 0) {
        const Diagnostic *warning = &diagnostics->items[0];
        const char *file = warning->place.file != NULL ? warning->place.file : session.map;
        app_toast(app, "%s: %s", path_name(file), warning->message);
    } else {
        app_toast(app, "Reloaded");
    }
    flow_warn_of_faults(app);
    return true;
}

static void reload_level(App *app, bool is_first_look)
{
    bool playing = app->screen == SCREEN_GAME;
    Diagnostics diagnostics = {0};
    Stage stage;
    bool loaded = stage_open(&stage, playing ? app->session.map : app->launch.map,
                             app->launch.packs, &diagnostics);
    if (loaded && !playing) {
        stage_close(&stage);
        diagnostics_free(&diagnostics);
        reload_skin(app);
        flow_start_game(app, app->launch.map, party_alone());
        return;
    }
    if (!loaded && stage.content != NULL) {
        /* The failed attempt knows which files it wanted, some of which may be new. */
        reload_forget(&app->reload);
        app->reload.broken = stage.content;
        stage.content = NULL;
    }
    if (!loaded) {
        stage_close(&stage);
    }
    if (!loaded || !take_over(app, stage, &diagnostics)) {
        app->reload.errors.size = 0;
        flow_describe_errors(&diagnostics, &app->reload.errors);
        const char *errors = buffer_text(&app->reload.errors);
        if (!playing && !is_first_look) {
            open_notice(app, "The map did not load", errors);
        }
        app->stale = true;
    }
    if (is_first_look) {
        diagnostics_free(&diagnostics);
    } else {
        report_diagnostics(&diagnostics);
    }
}

void app_watch_files(App *app)
{
    Reload *reload = &app->reload;
    if (!app->launch.watches || app->now_ns < reload->looks_ns) {
        return;
    }
    if (content_changed(app->skin_content != NULL ? app->skin_content : app->content)) {
        reload_skin(app);
    }
    bool playing = app->screen == SCREEN_GAME;
    /* A map that was broken from the start begins as soon as it is mended. */
    bool awaited = !playing && app->launch.map != NULL && !app->journal.started;
    if (playing || awaited) {
        bool changed = playing && content_changed(app->session.stage.content);
        changed |= reload->broken != NULL && content_changed(reload->broken);
        bool is_first_look = awaited && reload->broken == NULL && reload->errors.size == 0;
        if (changed || is_first_look) {
            reload_level(app, is_first_look);
        }
    }
    reload->looks_ns = app->now_ns + LOOK_NS;
}
