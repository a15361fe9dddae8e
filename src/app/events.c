#include "events.h"

#include <stdlib.h>

#include "pages/pages.h"

enum { NOTCHES_MAX = 16 };

/* The press as a control that may work on every screen, unless a menu needs the key. */
static Control control_of(const Shell *shell, Binding binding)
{
    const bool *keys = shell->devices.keys;
    if (binding.kind == BIND_KEY && binding.code == SDL_SCANCODE_RETURN &&
        (keys[SDL_SCANCODE_LALT] || keys[SDL_SCANCODE_RALT])) {
        return CONTROL_FULL_SCREEN;
    }
    bool is_needed = menus_are_open(shell) && menus_need(shell->menus, binding);
    return is_needed ? CONTROL_COUNT : bindings_find(&shell->profile.settings.bindings, binding);
}

static bool take_control(Shell *shell, Control control)
{
    if (control == CONTROL_FULL_SCREEN) {
        shell->window.settles_ns = shell->now_ns + NS_PER_SECOND;
        shell_toggle_setting(shell, SETTING_FULL_SCREEN);
    } else if (control == CONTROL_SCREENSHOT) {
        shell->stale = true;
    } else if (control == CONTROL_HELP) {
        toggle_help(shell);
    } else if (control == CONTROL_QUICK_SAVE) {
        shell_quick_save(shell);
    } else if (control == CONTROL_QUICK_LOAD) {
        shell_quick_load(shell);
    } else if (control == CONTROL_PAUSE && is_pause_on_top(shell)) {
        menus_close(shell);
    } else {
        return false;
    }
    return true;
}

static void take_system_event(Shell *shell, const SDL_Event *event, Press press)
{
    if (press.kind == PRESS_ATTACHED && shell->window.has_presented) {
        shell_toast(shell, "A gamepad was attached");
    } else if (press.kind == PRESS_REMOVED) {
        shell_toast(shell, "A gamepad was removed");
    } else if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT) {
        const Page *page = menus_top(shell->menus);
        if (event->type == SDL_DROPFILE && page != NULL && page->drop != NULL) {
            page->drop(shell, event->drop.file);
            shell->stale = true;
        } else if (event->type == SDL_DROPFILE) {
            shell_request(shell, (Request){REQUEST_OPEN, event->drop.file});
        }
        SDL_free(event->drop.file);
    } else if (event->type == SDL_AUDIODEVICEREMOVED && !event->adevice.iscapture &&
               event->adevice.which != 0) {
        audio_lose_device(shell->audio);
    } else if (event->type == SDL_QUIT) {
        shell_request(shell, (Request){REQUEST_QUIT});
    }
    shell->stale |= window_take_event(&shell->window, event);
}

static bool take_event(Shell *shell, const Transitions *transitions, const SDL_Event *event)
{
    Press press = devices_take_event(&shell->devices, event);
    take_system_event(shell, event, press);
    if (menus_are_open(shell) && menus_take_event(shell, event)) {
        return false;
    }
    if (press.kind == PRESS_DOWN) {
        int32_t player = party_player_with(shell->seats, press.device);
        shell->devices.uses_pad = press.device != DEVICE_KEYBOARD;
        if (player != NONE) {
            shell->seats[player].uses_pad = shell->devices.uses_pad;
        }
        Control control = control_of(shell, press.binding);
        if (take_control(shell, control)) {
            return control == CONTROL_SCREENSHOT;
        }
    }
    if (menus_are_open(shell) && (press.kind == PRESS_DOWN || press.kind == PRESS_REPEAT)) {
        menus_take_press(shell, press);
    } else if (!menus_are_open(shell) && transitions->screen->event != NULL) {
        transitions->screen->event(shell, transitions->state, event, press);
    }
    return false;
}

bool events_take(Shell *shell, const Transitions *transitions)
{
    bool wants_screenshot = false;
    for (SDL_Event event; !shell_is_busy(shell) && SDL_PollEvent(&event);) {
        /* A wheel that is spun reports several notches at once, and each is a press. */
        int32_t presses = event.type == SDL_MOUSEWHEEL
                              ? abs(int_clamp(event.wheel.y, -NOTCHES_MAX, NOTCHES_MAX))
                              : 1;
        for (; presses > 0 && !shell_is_busy(shell); presses--) {
            wants_screenshot |= take_event(shell, transitions, &event);
        }
    }
    return wants_screenshot;
}
