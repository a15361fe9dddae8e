#include "game/views.h"

#include <stdio.h>
#include <time.h>

#include "cinderhold/content/image_file.h"
#include "cinderhold/ui/paint.h"
#include "game/aids.h"
#include "game/overlay.h"

enum { THUMBNAIL_WIDTH = 480, THUMBNAIL_HEIGHT = 270 };

#define MENU_DIMMING 0xA0060403U

/* The HUD of a split screen would be too small to read if it shrank in step with the view. */
static const float split_hud_boost = 1.35F;

Rect split_viewport(Size screen, int32_t index, int32_t count)
{
    bool is_wide = screen.width > 2 * screen.height;
    int32_t rows = count == 1 || (is_wide && count < PLAYERS_MAX) ? 1 : 2;
    int32_t on_top = count / rows;
    int32_t row = index >= on_top;
    int32_t columns = row == 0 ? on_top : count - on_top;
    int32_t column = index - row * on_top;
    int32_t x = screen.width * column / columns;
    int32_t y = screen.height * row / rows;
    return (Rect){x, y, screen.width * (column + 1) / columns - x,
                  screen.height * (row + 1) / rows - y};
}

HudOptions app_hud_options(const App *app)
{
    const Settings *settings = &app->settings;
    float boost = session_person_count(&app->session) > 1 ? split_hud_boost : 1;
    return (HudOptions){
        .size = settings_share(settings, SETTING_HUD_SIZE) * boost,
        .crosshair = (Crosshair)settings->values[SETTING_CROSSHAIR],
        .messages = settings_on(settings, SETTING_MESSAGES),
        .captions = settings_on(settings, SETTING_CAPTIONS),
        .damage_marks =
            settings_on(settings, SETTING_DAMAGE_MARKS) || !settings_on(settings, SETTING_FLASH),
    };
}

static ViewOptions view_options(const Settings *settings)
{
    return (ViewOptions){
        .field_of_view_degrees = (float)settings->values[SETTING_FIELD_OF_VIEW],
        .brightness = settings_share(settings, SETTING_BRIGHTNESS),
        .bob = settings_share(settings, SETTING_BOB),
        .flash = settings_share(settings, SETTING_FLASH),
        .shake = settings_share(settings, SETTING_SHAKE),
    };
}

View app_view(const App *app, int32_t player, Rect viewport)
{
    const World *world = app->session.world;
    const Seat *seat = &app->seats[player];
    bool is_live = app->screen == SCREEN_GAME && app->rewound_tics == 0;
    bool is_held = app->screen == SCREEN_REPLAY
                       ? app->replay.paused
                       : app->rewound_tics > 0 || app->inspection.holds_time;
    float between = is_held ? 1 : clock_between(&app->clock);
    int32_t turn =
        is_live
            ? (int32_t)seat->turn
            : (int32_t)((between - 1.0) * int_max(app->session.commands[player].turn, -INT32_MAX));
    bool can_turn =
        thing_alive(world_body(world, player)) && world->players[player].frozen_tics == 0;
    View view = view_of_player(world, player, viewport, view_options(&app->settings), between,
                               can_turn ? turn : 0);
    view.camera.horizon = app->screen == SCREEN_GAME ? seat->horizon : 0;
    return view;
}

Image session_thumbnail(Session *session, Renderer *renderer, int32_t samples)
{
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
    if (session_recall_art(session)) {
        renderer_draw(renderer, session->stage.visuals, session->world, &view, canvas);
    }
    for (int32_t i = 0; i < large.width * large.height; i++) {
        large.pixels[i] |= INK_BLACK;
    }
    Image small = image_resize(&large, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
    image_free(&large);
    return small;
}

static void draw_player(App *app, int32_t player, Rect viewport, Canvas canvas)
{
    const Session *session = &app->session;
    View view = app_view(app, player, viewport);
    bool under_menu = app->menus.depth > 0;
    bool shows_hud = !under_menu || menus_show_game(&app->menus);
    if (under_menu && !app->menus.menu.look.is_front && !shows_hud) {
        view.tint = MENU_DIMMING;
    } else if (app->rewound_tics > 0) {
        view.tint = 0x38306CA8U;
    }
    shows_hud = shows_hud && app->screen != SCREEN_TITLE;
    /* The map covers the view, and the HUD stays on top of both, without its crosshair. */
    bool under_map = shows_hud && session->automaps[player].is_open;
    painter_draw_view(&app->painter, session->stage.visuals, session->world, &view,
                      shows_hud && !under_map ? &session->huds[player] : NULL, canvas);
    if (shows_hud) {
        aids_draw(app, &view, canvas);
    }
    if (under_map) {
        HudOptions options = app->painter.hud_options;
        options.crosshair = CROSSHAIR_NONE;
        Hud hud = session->huds[player];
        hud.boss_tics = 0; /* the map's heading is in its place */
        hud_draw(&hud, app->painter.skin, canvas_part(canvas, viewport), session->world, player,
                 view.camera.angle, options);
    }
    if (!under_menu) {
        overlay_draw_player(app, player, canvas_part(canvas, viewport));
    }
}

static void draw_session(App *app, Canvas canvas)
{
    const Session *session = &app->session;
    int32_t count = session_person_count(session);
    app->painter.hud_options = app_hud_options(app);
    if (count == 0) {
        draw_player(app, 0, canvas_bounds(canvas), canvas);
    }
    for (int32_t player = 0, index = 0; index < count; player++) {
        if (session_is_person(session, player)) {
            Rect viewport = split_viewport((Size){canvas.width, canvas.height}, index++, count);
            draw_player(app, player, viewport, canvas);
            if (count > 1) {
                paint_outline(canvas, viewport, int_max(canvas.height / 360, 1),
                              colour_mix(INK_BLACK, player_colour(session->world, player), 150));
            }
        }
    }
}

static void save_screenshot(App *app, Canvas canvas)
{
    Arena arena = {0};
    char stamp[32] = "";
    time_t now = time(NULL);
    strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", localtime(&now));
    const char *name = arena_format(&arena, "screenshots/%s.png", stamp);
    const char *path = app_user_path(app, &arena, name);
    for (int32_t copy = 2; path != NULL && file_info(path).kind != FILE_MISSING; copy++) {
        name = arena_format(&arena, "screenshots/%s-%d.png", stamp, copy);
        path = app_user_path(app, &arena, name);
    }
    Buffer png = {0};
    image_encode_png(canvas, false, &png);
    if (app_write_user_file(app, name, &png)) {
        app_toast(app, "Saved %s", path);
    }
    buffer_free(&png);
    arena_free(&arena);
}

void app_draw(App *app)
{
    menus_refresh(app);
    /* Menus are drawn seldom and must be read, so they always get every pixel. */
    bool under_menu = app->menus.depth > 0;
    int32_t scale = under_menu ? 100 : app->settings.values[SETTING_RENDER_SCALE];
    Canvas canvas = window_begin_frame(&app->window, scale);
    if (app->session.world == NULL || (under_menu && menus_show_picture(&app->menus)) ||
        !session_recall_art(&app->session)) {
        skin_draw_cover(app->painter.skin, canvas, SKIN_TITLE);
        if (menus_show_cold(&app->menus)) {
            paint_shades(canvas, 0xFF0A101AU, 0xFFDCEAF6U);
        }
    } else {
        draw_session(app, canvas);
    }
    if (under_menu) {
        menu_draw(&app->menus.menu, canvas);
    }
    if (app->wants_screenshot) {
        app->wants_screenshot = false;
        save_screenshot(app, canvas);
    }
    overlay_draw_window(app, canvas);
}
