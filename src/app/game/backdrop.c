/* What loads while the menus are up: the play behind the title, and pictures of levels. */
#include "game/app.h"

enum { TITLE_LEVELS = 9, TITLE_PLAY_TICS = 60 * TICS_PER_SECOND };

/* The title's picture is seen for this long before each play. Two levels are never held at once. */
#define TITLE_PICTURE_NS (6 * NS_PER_SECOND)

static void take_result(App *app)
{
    Loader *loader = &app->loader;
    if (loader->purpose == LOAD_TITLE_PLAY && app->screen == SCREEN_TITLE) {
        session_close(&app->session);
        app->session = loader->session;
        loader->session = (Session){0};
        app->title_is_still = app->session.world == NULL;
    }
    for (int32_t i = 0; i < app->maps.count && loader->purpose == LOAD_PREVIEW; i++) {
        MapEntry *entry = &app->maps.entries[i];
        if (entry->path == loader->map && !entry->preview_tried) {
            entry->preview = loader->preview;
            entry->preview_tried = true;
            loader->preview = (Image){0};
        }
    }
    loader_free(loader);
    app->stale = true;
}

static bool is_at_front(const App *app)
{
    return app->screen == SCREEN_TITLE && app->menus.depth == 1;
}

static void end_title_play(App *app)
{
    const World *world = app->session.world;
    if (world != NULL && (world->outcome != OUTCOME_PLAYING || world->tic > TITLE_PLAY_TICS)) {
        session_close(&app->session);
        app->title_play_ended_ns = app->now_ns;
        app->stale = true;
    }
}

static bool wants_title_play(const App *app)
{
    return app->session.world == NULL && !app->title_is_still &&
           app->now_ns - app->menus.pages[0].opened_ns > TITLE_PICTURE_NS &&
           app->now_ns - app->title_play_ended_ns > TITLE_PICTURE_NS;
}

static void load_title_play(App *app)
{
    NameList maps = content_built_in_maps(app->content);
    size_t count = 0;
    while (count < maps.count && count < TITLE_LEVELS &&
           map_kind(maps.items[count]) == MAP_CAMPAIGN) {
        count++;
    }
    app->title_is_still = count == 0;
    if (count > 0) {
        /* Steps of four visit each of the three themes in turn. */
        loader_start(&app->loader, LOAD_TITLE_PLAY, maps.items[app->title_plays * 4 % count],
                     app->launch.packs, app->title_plays);
        app->title_plays++;
    }
}

void app_load_backdrops(App *app)
{
    if (loader_is_done(&app->loader)) {
        take_result(app);
    } else if (!app->loader.busy && is_at_front(app)) {
        end_title_play(app);
        if (wants_title_play(app)) {
            load_title_play(app);
        }
    }
}
