/* Sends each of SDL's events to the window, the menus or a player. */
#include "game/aids.h"
#include "game/flow.h"
#include "game/overlay.h"
#include "pages/pages.h"

static void pause_play(App *app)
{
    if (app->screen != SCREEN_TITLE && app->menus.depth == 0) {
        open_pause(app);
    }
}

static void take_window_event(App *app, const SDL_WindowEvent *event)
{
    app->stale = true;
    switch (event->event) {
    case SDL_WINDOWEVENT_FOCUS_LOST:
        app->unfocused = true;
        devices_release_keyboard(&app->devices);
        /* Some desktops take the focus for a moment while the window changes its mode. A
         * watched game stops without a menu, so that edits can be seen. */
        if (app->screen == SCREEN_GAME && !app->launch.watches &&
            app->now_ns >= app->mode_settles_ns) {
            pause_play(app);
        }
        break;
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        app->unfocused = false;
        break;
    case SDL_WINDOWEVENT_MINIMIZED:
        app->minimised = true;
        pause_play(app);
        break;
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_SHOWN:
        app->minimised = false;
        break;
    default:
        break;
    }
}

/* The player who holds the device, or NONE. */
static int32_t player_with(const App *app, DeviceSet device)
{
    for (int32_t player = 0; player < PLAYERS_MAX && app->screen == SCREEN_GAME; player++) {
        if (app->seats[player].devices & device) {
            return player;
        }
    }
    return NONE;
}

static void toggle_setting(App *app, Setting setting)
{
    app->settings.values[setting] = !app->settings.values[setting];
    app_settings_changed(app);
}

/* What works on every screen, unless a menu needs the key. */
static bool take_window_control(App *app, Control control, Binding binding)
{
    const bool *keys = app->devices.keys;
    bool alt_enter = binding.kind == BIND_KEY && binding.code == SDL_SCANCODE_RETURN &&
                     (keys[SDL_SCANCODE_LALT] || keys[SDL_SCANCODE_RALT]);
    if (!alt_enter && app->menus.depth > 0 && menus_need(&app->menus, binding)) {
        return false;
    }
    if (alt_enter || control == CONTROL_FULL_SCREEN) {
        app->mode_settles_ns = app->now_ns + NS_PER_SECOND;
        toggle_setting(app, SETTING_FULL_SCREEN);
    } else if (control == CONTROL_SCREENSHOT) {
        app->wants_screenshot = app->stale = true;
    } else if (control == CONTROL_HELP) {
        toggle_help(app);
    } else if (control == CONTROL_QUICK_SAVE) {
        saves_write_quick(app);
    } else if (control == CONTROL_QUICK_LOAD) {
        saves_load_quick(app);
    } else if (control == CONTROL_PAUSE && is_pause_on_top(app)) {
        menus_close(app);
    } else {
        return false;
    }
    return true;
}

static void take_player_control(App *app, int32_t player, Control control)
{
    bool retries = control == CONTROL_USE || control == CONTROL_FIRE;
    if (retries && app->session.world->setup.mode == MODE_SINGLE &&
        app->session.world->players[player].dead_tics >= DEATH_PROMPT_TICS) {
        flow_return_to_checkpoint(app);
    } else if (control == CONTROL_MINIMAP) {
        toggle_setting(app, SETTING_MINIMAP);
    } else {
        seat_press(&app->seats[player], control);
    }
}

static void take_press(App *app, Press press)
{
    Control control = bindings_find(&app->settings.bindings, press.binding);
    int32_t player = player_with(app, press.device);
    app->menus.uses_pad = press.device != DEVICE_KEYBOARD;
    if (player != NONE) {
        app->seats[player].uses_pad = app->menus.uses_pad;
    }
    if (take_window_control(app, control, press.binding)) {
        return;
    }
    if (app->menus.depth > 0) {
        menus_take_press(app, press);
    } else if (control == CONTROL_PAUSE || binding_opens_menu(press.binding)) {
        pause_play(app);
    } else if (app->screen == SCREEN_REPLAY) {
        if (press.device != DEVICE_KEYBOARD || !aids_take_press(app, 0, control, press.binding)) {
            replay_take_press(app, press);
        }
    } else if (player != NONE && !aids_take_press(app, player, control, press.binding) &&
               control != CONTROL_COUNT) {
        take_player_control(app, player, control);
    }
}

static void take_removal(App *app, DeviceSet device)
{
    app_toast(app, "A gamepad was removed");
    if (player_with(app, device) != NONE) {
        pause_play(app);
    }
}

static void take_motion(App *app, const SDL_MouseMotionEvent *motion)
{
    int32_t player = player_with(app, DEVICE_KEYBOARD);
    if (player != NONE && app->window.has_mouse && app->menus.depth == 0 &&
        !aids_take_motion(app, player, motion->xrel, motion->yrel)) {
        seat_move_mouse(&app->seats[player], &app->settings, motion->xrel, motion->yrel);
    }
}

void app_take_event(App *app, const SDL_Event *event)
{
    Press press = devices_take_event(&app->devices, event);
    if (app->menus.depth > 0 ? menus_take_event(app, event)
                             : app->screen == SCREEN_REPLAY && replay_take_event(app, event)) {
        return;
    }
    if (press.kind == PRESS_DOWN) {
        take_press(app, press);
    } else if (press.kind == PRESS_REPEAT && app->menus.depth > 0) {
        menus_take_press(app, press);
    } else if (press.kind == PRESS_REPEAT && app->screen == SCREEN_REPLAY) {
        replay_take_press(app, press);
    } else if (press.kind == PRESS_ATTACHED && app->frames_drawn > 0) {
        app_toast(app, "A gamepad was attached");
    } else if (press.kind == PRESS_REMOVED) {
        take_removal(app, press.device);
    } else if (event->type == SDL_MOUSEMOTION) {
        take_motion(app, &event->motion);
    } else if (event->type == SDL_WINDOWEVENT) {
        take_window_event(app, &event->window);
    } else if (event->type == SDL_DROPFILE) {
        flow_open_file(app, event->drop.file);
        SDL_free(event->drop.file);
    } else if (event->type == SDL_DROPTEXT) {
        SDL_free(event->drop.file);
    } else if (event->type == SDL_QUIT) {
        app->quitting = true;
    }
}
