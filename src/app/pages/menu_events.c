/* Keys, buttons, sticks and the pointer, as input to the top page. */
#include <string.h>

#include "pages/menus.h"

#define FIRST_REPEAT_NS (380 * NS_PER_MS)
#define NEXT_REPEAT_NS (90 * NS_PER_MS)

static const struct {
    Binding binding;
    MenuKey key;
    bool is_letter; /* and so means itself where text is typed */
} menu_keys[] = {
    {{BIND_KEY, SDL_SCANCODE_UP}, MENU_UP},
    {{BIND_KEY, SDL_SCANCODE_DOWN}, MENU_DOWN},
    {{BIND_KEY, SDL_SCANCODE_LEFT}, MENU_LEFT},
    {{BIND_KEY, SDL_SCANCODE_RIGHT}, MENU_RIGHT},
    {{BIND_KEY, SDL_SCANCODE_W}, MENU_UP, true},
    {{BIND_KEY, SDL_SCANCODE_S}, MENU_DOWN, true},
    {{BIND_KEY, SDL_SCANCODE_A}, MENU_LEFT, true},
    {{BIND_KEY, SDL_SCANCODE_D}, MENU_RIGHT, true},
    {{BIND_KEY, SDL_SCANCODE_PAGEUP}, MENU_PAGE_UP},
    {{BIND_KEY, SDL_SCANCODE_PAGEDOWN}, MENU_PAGE_DOWN},
    {{BIND_KEY, SDL_SCANCODE_HOME}, MENU_FIRST},
    {{BIND_KEY, SDL_SCANCODE_END}, MENU_LAST},
    {{BIND_KEY, SDL_SCANCODE_RETURN}, MENU_ACCEPT},
    {{BIND_KEY, SDL_SCANCODE_KP_ENTER}, MENU_ACCEPT},
    {{BIND_KEY, SDL_SCANCODE_SPACE}, MENU_ACCEPT, true},
    {{BIND_KEY, SDL_SCANCODE_E}, MENU_ACCEPT, true},
    {{BIND_KEY, SDL_SCANCODE_ESCAPE}, MENU_BACK},
    {{BIND_KEY, SDL_SCANCODE_DELETE}, MENU_CLEAR},
    {{BIND_KEY, SDL_SCANCODE_BACKSPACE}, MENU_CLEAR, true},
    {{BIND_MOUSE, SDL_BUTTON_RIGHT}, MENU_BACK},
    {{BIND_MOUSE, SDL_BUTTON_MIDDLE}, MENU_CLEAR},
    {{BIND_WHEEL, 0}, MENU_SCROLL_UP},
    {{BIND_WHEEL, 1}, MENU_SCROLL_DOWN},
    {{BIND_PAD_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_UP}, MENU_UP},
    {{BIND_PAD_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_DOWN}, MENU_DOWN},
    {{BIND_PAD_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_LEFT}, MENU_LEFT},
    {{BIND_PAD_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}, MENU_RIGHT},
    {{BIND_PAD_AXIS, 2 * SDL_CONTROLLER_AXIS_LEFTY}, MENU_UP},
    {{BIND_PAD_AXIS, 2 * SDL_CONTROLLER_AXIS_LEFTY + 1}, MENU_DOWN},
    {{BIND_PAD_AXIS, 2 * SDL_CONTROLLER_AXIS_LEFTX}, MENU_LEFT},
    {{BIND_PAD_AXIS, 2 * SDL_CONTROLLER_AXIS_LEFTX + 1}, MENU_RIGHT},
    {{BIND_PAD_BUTTON, SDL_CONTROLLER_BUTTON_LEFTSHOULDER}, MENU_PAGE_UP},
    {{BIND_PAD_BUTTON, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER}, MENU_PAGE_DOWN},
    {{BIND_PAD_BUTTON, SDL_CONTROLLER_BUTTON_A}, MENU_ACCEPT},
    {{BIND_PAD_BUTTON, SDL_CONTROLLER_BUTTON_B}, MENU_BACK},
    {{BIND_PAD_BUTTON, SDL_CONTROLLER_BUTTON_START}, MENU_BACK},
    {{BIND_PAD_BUTTON, SDL_CONTROLLER_BUTTON_X}, MENU_CLEAR},
};

bool binding_opens_menu(Binding binding)
{
    return (binding.kind == BIND_KEY && binding.code == SDL_SCANCODE_ESCAPE) ||
           (binding.kind == BIND_PAD_BUTTON && binding.code == SDL_CONTROLLER_BUTTON_START);
}

MenuKey menu_key_of(Binding binding, bool typing)
{
    for (size_t i = 0; i < COUNT_OF(menu_keys); i++) {
        if (menu_keys[i].binding.kind == binding.kind &&
            menu_keys[i].binding.code == binding.code) {
            return typing && menu_keys[i].is_letter ? MENU_NOTHING : menu_keys[i].key;
        }
    }
    return MENU_NOTHING;
}

bool menus_need(const Menus *menus, Binding binding)
{
    const Page *top = &menus->pages[menus->depth - 1];
    bool is_function_key = binding.code >= SDL_SCANCODE_F1 && binding.code <= SDL_SCANCODE_F12;
    return top->capture != NULL || (top->takes_text && !is_function_key) ||
           menu_key_of(binding, false) != MENU_NOTHING;
}

static void give_input(Shell *shell, MenuInput input)
{
    static const Cue cues[] = {
        [MENU_MOVED] = CUE_MOVE,  [MENU_CHOSE] = CUE_SELECT,   [MENU_CHANGED] = CUE_CHANGE,
        [MENU_DENIED] = CUE_DENY, [MENU_LEFT_PAGE] = CUE_BACK,
    };
    Menus *menus = shell->menus;
    Menu *menu = &menus->menu;
    if (shell->now_ns < menus_top(menus)->opened_ns + menus_top(menus)->deaf_ns) {
        return;
    }
    menus_refresh(shell);
    MenuCursor cursor = menu->cursor;
    bool on_back = menu->on_back;
    MenuOutcome outcome = menu_handle(menu, input);
    if (outcome == MENU_IGNORED && menu->pending == MENU_NOTHING && on_back == menu->on_back &&
        cursor.cell == menu->cursor.cell) {
        return;
    }
    if (outcome != MENU_IGNORED) {
        audio_play_cue(shell->audio, cues[outcome]);
    }
    Page *top = menus_top(menus);
    if (outcome == MENU_LEFT_PAGE && top->back != NULL) {
        top->back(shell, top);
    } else if (outcome == MENU_LEFT_PAGE) {
        menus_close_top(shell);
    }
    menus_refresh(shell);
    shell->stale = true;
}

static void erase_character(Shell *shell)
{
    char *typed = shell->menus->typed;
    size_t length = shell->menus->typed_is_offer ? 0 : strlen(typed);
    while (length > 0 && ((uint8_t)typed[--length] & 0xC0) == 0x80) {
    }
    typed[length] = '\0';
    shell->menus->typed_is_offer = false;
    shell->stale = true;
}

static void type_text(Shell *shell, const char *text)
{
    Menus *menus = shell->menus;
    size_t length = menus->typed_is_offer ? 0 : strlen(menus->typed);
    if (length + strlen(text) < sizeof menus->typed) {
        memcpy(menus->typed + length, text, strlen(text) + 1);
        menus->typed_is_offer = false;
        shell->stale = true;
    }
}

void menus_take_press(Shell *shell, Press press)
{
    Menus *menus = shell->menus;
    Page *top = menus_top(menus);
    if (top->capture != NULL) {
        if (press.kind == PRESS_DOWN) {
            top->capture(shell, top, press);
        }
        return;
    }
    if (top->takes_text && press.binding.kind == BIND_KEY &&
        press.binding.code == SDL_SCANCODE_BACKSPACE) {
        erase_character(shell);
        return;
    }
    MenuKey key = menu_key_of(press.binding, top->takes_text);
    bool repeats = key >= MENU_UP && key <= MENU_PAGE_DOWN;
    if (key == MENU_NOTHING || (press.kind == PRESS_REPEAT && !repeats)) {
        return;
    }
    if (repeats && press.device != DEVICE_KEYBOARD) {
        menus->repeating = press;
        menus->repeating.kind = PRESS_REPEAT;
        menus->repeats_ns =
            shell->now_ns + (press.kind == PRESS_DOWN ? FIRST_REPEAT_NS : NEXT_REPEAT_NS);
    } else if (!repeats) {
        /* What closes a menu must not go on to fire the gun. */
        devices_release(&shell->devices, press.binding);
    }
    give_input(shell, (MenuInput){key});
}

static void give_pointer(Shell *shell, MenuKey key, SDL_Point point)
{
    point =
        window_point_on_canvas(point, window_units(&shell->window), window_pixels(&shell->window));
    give_input(shell, (MenuInput){key, point.x, point.y});
}

bool menus_take_event(Shell *shell, const SDL_Event *event)
{
    const Page *top = menus_top(shell->menus);
    if (event->type == SDL_TEXTINPUT && top->takes_text) {
        type_text(shell, event->text.text);
    } else if (event->type == SDL_MOUSEMOTION && !shell->window.has_mouse) {
        bool held = (event->motion.state & SDL_BUTTON_LMASK) != 0;
        give_pointer(shell, held ? MENU_DRAG : MENU_POINT,
                     (SDL_Point){event->motion.x, event->motion.y});
    } else if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT &&
               top->capture == NULL) {
        shell->devices.uses_pad = false;
        devices_release(&shell->devices, (Binding){BIND_MOUSE, SDL_BUTTON_LEFT});
        give_pointer(shell, MENU_CLICK, (SDL_Point){event->button.x, event->button.y});
    } else {
        return false;
    }
    return true;
}

/* The picture that menu_show_map() asked for. */
static void take_preview(Shell *shell)
{
    Load *load = &shell->backdrop.load;
    if (loader_state(&shell->backdrop) < LOADER_DONE || load->purpose != LOAD_PREVIEW) {
        return;
    }
    const MapList *maps = &shell->profile.maps;
    for (int32_t i = 0; i < maps->count; i++) {
        MapEntry *entry = &maps->entries[i];
        if (entry->path == load->path) {
            entry->preview = load->preview;
            entry->preview_tried = true;
            load->preview = (Image){0};
        }
    }
    loader_free(&shell->backdrop);
    shell->stale = true;
}

void menus_advance(Shell *shell)
{
    take_preview(shell);
    Menus *menus = shell->menus;
    const Page *top = menus_top(menus);
    if (top == NULL) {
        return;
    }
    if (top->wakes_ns != 0 && shell->now_ns >= top->wakes_ns) {
        shell->stale = true;
    }
    Press held = menus->repeating;
    if (held.kind != PRESS_NONE && !devices_holding(&shell->devices, held.device, held.binding)) {
        menus->repeating.kind = PRESS_NONE;
    } else if (held.kind != PRESS_NONE && shell->now_ns >= menus->repeats_ns) {
        menus_take_press(shell, held);
    }
}
