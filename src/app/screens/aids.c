#include "screens/aids.h"

#include <stdio.h>

#include "cinderhold/ui/paint.h"

static const float zoom_per_second = 2;
static const float zoom_per_press = 0.2F;
static const float pan_per_second = 0.9F;
static const float pan_per_count = 0.0012F;

static bool take_map_press(Shell *shell, int32_t player, Control control, Binding binding)
{
    Automap *map = &shell->session.automaps[player];
    if (control == CONTROL_AUTOMAP) {
        map->is_open = !map->is_open;
        map->pans = false;
    } else if (control == CONTROL_MAP_ROUTE) {
        map->shows_way = !map->shows_way;
        map->is_open |= map->shows_way && !settings_on(&shell->profile.settings, SETTING_MINIMAP);
        automap_forget_way(map);
        /* More than a tic can spare, as the game may be paused. */
        automap_find_way(map, shell->session.world, player, EFFORT_THOROUGH / 4);
    } else if (map->is_open && control == CONTROL_MAP_FOLLOW) {
        map->pans = !map->pans;
    } else if (map->is_open &&
               (control == CONTROL_MAP_ZOOM_IN || control == CONTROL_MAP_ZOOM_OUT)) {
        automap_zoom(map, control == CONTROL_MAP_ZOOM_IN ? zoom_per_press : -zoom_per_press);
    } else if (map->is_open && binding.kind == BIND_WHEEL) {
        automap_zoom(map, binding.code == 0 ? zoom_per_press : -zoom_per_press);
    } else {
        return false;
    }
    map->pan = map->pans ? map->pan : (Point){0};
    return true;
}

bool aids_take_press(Shell *shell, Inspection *inspection, int32_t player, Binding binding)
{
    Control control = bindings_find(&shell->profile.settings.bindings, binding);
    shell->stale = true;
    if (control == CONTROL_INSPECTOR) {
        *inspection = (Inspection){.is_open = !inspection->is_open};
    } else if (inspection->is_open && control == CONTROL_HOLD_TIME) {
        inspection->holds_time = !inspection->holds_time;
    } else if (inspection->is_open && control == CONTROL_STEP_TIME) {
        inspection->steps += inspection->holds_time;
        inspection->holds_time = true;
    } else if (inspection->is_open && control == CONTROL_SLOW_TIME) {
        inspection->slows_time = !inspection->slows_time;
    } else {
        return take_map_press(shell, player, control, binding);
    }
    return true;
}

bool aids_take_motion(Shell *shell, int32_t player, int32_t right, int32_t down)
{
    Automap *map = &shell->session.automaps[player];
    if (map->pans) {
        automap_pan(map, shell->session.world, player,
                    (Point){(float)right * pan_per_count, (float)down * pan_per_count},
                    settings_on(&shell->profile.settings, SETTING_MAP_TURNS));
    }
    return map->pans;
}

void aids_advance(Shell *shell, const Inspection *inspection, int64_t frame_ns)
{
    float seconds = (float)frame_ns / (float)NS_PER_SECOND;
    const Devices *devices = &shell->devices;
    const Settings *settings = &shell->profile.settings;
    for (int32_t player = 0; player < shell->session.world->setup.player_count; player++) {
        Automap *map = &shell->session.automaps[player];
        const Seat *seat = &shell->seats[player];
        if (map->is_open || inspection->is_open) {
            shell->session.huds[player].banner.tics_left = 0;
        }
        if (map->is_open) {
            float zoom =
                seat_axis(seat, devices, settings, CONTROL_MAP_ZOOM_OUT, CONTROL_MAP_ZOOM_IN);
            automap_zoom(map, zoom * zoom_per_second * seconds);
        }
        if (map->pans) {
            float right = seat_axis(seat, devices, settings, CONTROL_LEFT, CONTROL_RIGHT) +
                          seat_axis(seat, devices, settings, CONTROL_TURN_LEFT, CONTROL_TURN_RIGHT);
            float down = seat_axis(seat, devices, settings, CONTROL_FORWARD, CONTROL_BACK);
            automap_pan(map, shell->session.world, player,
                        (Point){right * pan_per_second * seconds, down * pan_per_second * seconds},
                        settings_on(&shell->profile.settings, SETTING_MAP_TURNS));
            seat_forget(&shell->seats[player]);
        }
    }
}

static void spell_controls(const Shell *shell, int32_t player, const Control *controls,
                           size_t count, char (*labels)[BINDING_TEXT_SIZE])
{
    for (size_t i = 0; i < count; i++) {
        control_label(&shell->profile.settings.bindings, controls[i], shell->seats[player].uses_pad,
                      labels[i]);
    }
}

static void draw_map_words(const Shell *shell, int32_t player, Canvas canvas, float scale)
{
    static const Control controls[] = {CONTROL_MAP_ZOOM_IN, CONTROL_MAP_ZOOM_OUT,
                                       CONTROL_MAP_FOLLOW, CONTROL_MAP_ROUTE};
    const Automap *map = &shell->session.automaps[player];
    Skin *skin = shell->painter.skin;
    char keys[COUNT_OF(controls)][BINDING_TEXT_SIZE];
    char text[2 * MENU_TEXT_SIZE];
    spell_controls(shell, player, controls, COUNT_OF(controls), keys);
    snprintf(text, sizeof text, "%s %s  Zoom      %s  %s      %s  %s the way", keys[0], keys[1],
             keys[2], map->pans ? "Follow" : "Pan", keys[3], map->shows_way ? "Hide" : "Show");
    Rect line = hud_safe_area(canvas, scale);
    paint_rect(canvas,
               (Rect){0, 0, canvas.width, line.y + scaled(scale, map->shows_way ? 130 : 94)},
               0xC0060403U);
    line.height = scaled(scale, 48);
    font_draw(skin, canvas, (Pen){line.height, INK_EMBER, ALIGN_CENTRE}, line,
              level_title(shell->session.world->level));
    line.y += line.height;
    line.height = scaled(scale, 36);
    font_draw(skin, canvas, (Pen){line.height, INK_DIM, ALIGN_CENTRE}, line, text);
    line.y += line.height;
    if (map->shows_way) {
        font_draw(skin, canvas, (Pen){line.height, INK_TEXT, ALIGN_CENTRE}, line,
                  automap_objective_words(map));
    }
    char objective[HUD_TEXT_SIZE];
    if (shell_objective(shell, player, objective)) {
        const Pen pen = {line.height, INK_TEXT, ALIGN_CENTRE};
        line.y += map->shows_way ? line.height + scaled(scale, 10) : scaled(scale, 10);
        line.height = font_draw_wrapped(skin, (Canvas){0}, pen, line, objective);
        paint_rect(canvas, (Rect){0, line.y, canvas.width, line.height}, 0xD0502808U);
        font_draw_wrapped(skin, canvas, pen, line, objective);
    }
}

static void draw_inspector(const Shell *shell, const Inspection *inspection, const View *view,
                           Canvas canvas)
{
    static const Control controls[] = {CONTROL_HOLD_TIME, CONTROL_STEP_TIME, CONTROL_SLOW_TIME};
    char keys[COUNT_OF(controls)][BINDING_TEXT_SIZE];
    char text[2 * MENU_TEXT_SIZE];
    spell_controls(shell, view->player, controls, COUNT_OF(controls), keys);
    snprintf(text, sizeof text,
             session_is_played(&shell->session)
                 ? "Tic %d      %s  %s      %s  Step a tic      %s  %s"
                 : "Tic %d",
             shell->session.world->tic, keys[0], inspection->holds_time ? "Go on" : "Pause",
             keys[1], keys[2], inspection->slows_time ? "Full speed" : "Slow motion");
    inspector_draw(&shell->session.inspector, shell->painter.skin, canvas, shell->session.world,
                   view, shell->painter.renderer, text);
}

void aids_draw(const Shell *shell, const Inspection *inspection, const View *view, Canvas canvas)
{
    const Session *session = &shell->session;
    const Automap *map = &session->automaps[view->player];
    Overhead overhead = {
        shell->painter.skin, canvas_part(canvas, view->viewport), session->world,
        .explored = &session->explored,
        .turn = automap_turn(view->camera.angle,
                             settings_on(&shell->profile.settings, SETTING_MAP_TURNS))};
    Point at = {view->camera.x, view->camera.y};
    float scale = hud_scale(overhead.canvas, shell->painter.hud_options);
    if (map->is_open) {
        paint_rect(overhead.canvas, canvas_bounds(overhead.canvas), 0xDC060403U);
        automap_draw(map, overhead, view->player, at, view->camera.angle);
        draw_map_words(shell, view->player, overhead.canvas, scale);
    } else if (inspection->is_open) {
        draw_inspector(shell, inspection, view, canvas);
    } else if (settings_on(&shell->profile.settings, SETTING_MINIMAP)) {
        automap_draw_small(map, overhead, view->player, at, view->camera.angle, scale);
    }
}
