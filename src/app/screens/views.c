#include "screens/views.h"

#include <stdio.h>

#include "cinderhold/ui/paint.h"
#include "pages/menus.h"
#include "screens/prompts.h"

#define MENU_DIMMING 0xA0060403U

/* The HUD of a split screen would be too small to read if it shrank in step with the view. */
static const float split_hud_boost = 1.35F;

static HudOptions hud_options(const Shell *shell)
{
    const Settings *settings = &shell->profile.settings;
    float boost = session_person_count(&shell->session) > 1 ? split_hud_boost : 1;
    return (HudOptions){
        .size = settings_share(settings, SETTING_HUD_SIZE) * boost,
        .crosshair = (Crosshair)settings->values[SETTING_CROSSHAIR],
        .messages = settings_on(settings, SETTING_MESSAGES),
        .tally = settings_on(settings, SETTING_TALLY),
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

View views_of_player(const Shell *shell, const Viewing *viewing, int32_t player, Rect viewport)
{
    const World *world = shell->session.world;
    const Seat *seat = &shell->seats[player];
    float between = viewing->is_held ? 1 : clock_between(&viewing->clock);
    int32_t turn = viewing->is_live
                       ? (int32_t)seat->turn
                       : (int32_t)((between - 1.0) *
                                   int_max(shell->session.commands[player].turn, -INT32_MAX));
    bool is_alive = thing_alive(world_body(world, player));
    bool can_turn = is_alive && world->players[player].frozen_tics == 0;
    View view = view_of_player(world, player, viewport, view_options(&shell->profile.settings),
                               between, can_turn ? turn : 0);
    if (viewing->is_live && is_alive) {
        view.camera.pitch = seat->pitch;
    }
    return view;
}

static void describe_descent(const Session *session, char text[HUD_STATUS_SIZE])
{
    const int32_t hourglasses = descent_hourglasses(&session->descent, session->world);
    snprintf(text, HUD_STATUS_SIZE, "Depth %d  \xC2\xB7  Score %d  \xC2\xB7  %d rewind%s",
             session->descent.depth, descent_score(&session->descent, session->world), hourglasses,
             hourglasses == 1 ? "" : "s");
}

static void draw_player(Shell *shell, const Viewing *viewing, int32_t player, Rect viewport,
                        Canvas canvas)
{
    const Session *session = &shell->session;
    View view = views_of_player(shell, viewing, player, viewport);
    bool under_menu = shell->menus->depth > 0;
    bool shows_hud = menus_backdrop(shell->menus) == BACKDROP_GAME;
    if (under_menu && !shell->menus->menu.look.is_front && !shows_hud) {
        view.tint = MENU_DIMMING;
    } else if (viewing->is_rewound) {
        view.tint = 0x38306CA8U;
    }
    shows_hud = shows_hud && viewing->has_hud;
    /* The map covers the view, and the HUD stays on top of both, without its crosshair. */
    bool under_map = shows_hud && session->automaps[player].is_open;
    Hud hud = session->huds[player];
    hud_name_controls(&hud, &shell->profile.settings.bindings, shell->seats[player].uses_pad);
    if (descent_is_on(&session->descent)) {
        describe_descent(session, hud.status);
    }
    painter_draw_view(&shell->painter, session->stage.visuals, session->world, &view,
                      shows_hud && !under_map ? &hud : NULL, canvas);
    if (shows_hud) {
        aids_draw(shell, &viewing->inspection, &view, canvas);
    }
    if (under_map) {
        HudOptions options = shell->painter.hud_options;
        options.crosshair = CROSSHAIR_NONE;
        hud.boss_tics = 0;           /* the map's heading is in its place */
        hud.objective.tics_left = 0; /* which the map shows already */
        hud_draw(&hud, shell->painter.skin, canvas_part(canvas, viewport), session->world, player,
                 view.camera.angle, options);
    }
    if (!under_menu) {
        prompts_draw_player(shell, player, viewing->is_live, canvas_part(canvas, viewport));
    }
}

static void draw_session(Shell *shell, const Viewing *viewing, Canvas canvas)
{
    const Session *session = &shell->session;
    int32_t count = session_person_count(session);
    shell->painter.hud_options = hud_options(shell);
    if (viewing->inspection.is_open) { /* which reads the z-buffer by the window's columns */
        shell->painter.world_percent = 100;
    }
    if (count == 0) {
        draw_player(shell, viewing, 0, canvas_bounds(canvas), canvas);
    }
    for (int32_t player = 0, index = 0; index < count; player++) {
        if (session_is_person(session, player)) {
            Rect viewport = split_viewport((Size){canvas.width, canvas.height}, index++, count);
            draw_player(shell, viewing, player, viewport, canvas);
            if (count > 1) {
                paint_outline(canvas, viewport, int_max(canvas.height / 360, 1),
                              colour_mix(INK_BLACK, player_colour(session->world, player), 150));
            }
        }
    }
}

void views_draw(Shell *shell, const Viewing *viewing, Canvas canvas)
{
    const Backdrop backdrop = menus_backdrop(shell->menus);
    if (shell->session.stage.art != NULL && backdrop < BACKDROP_PICTURE) {
        draw_session(shell, viewing, canvas);
        return;
    }
    if (!menus_draw_picture(shell, canvas)) {
        skin_draw_cover(shell->painter.skin, canvas, SKIN_TITLE);
    }
}
