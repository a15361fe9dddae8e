/* Keys, buttons, sticks and the pointer, as input to the top page. */
#include <string.h>

#include "game/app.h"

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

static void give_input(App *app, MenuInput input)
{
    static const Cue cues[] = {
        [MENU_MOVED] = CUE_MOVE,  [MENU_CHOSE] = CUE_SELECT,   [MENU_CHANGED] = CUE_CHANGE,
        [MENU_DENIED] = CUE_DENY, [MENU_LEFT_PAGE] = CUE_BACK,
    };
    Menus *menus = &app->menus;
    Menu *menu = &menus->menu;
    menus_refresh(app);
    MenuCursor cursor = menu->cursor;
    bool on_back = menu->on_back;
    MenuOutcome outcome = menu_handle(menu, input);
    if (outcome == MENU_IGNORED && menu->pending == MENU_NOTHING && on_back == menu->on_back &&
        cursor.cell == menu->cursor.cell) {
        return;
    }
    if (outcome != MENU_IGNORED) {
        audio_play_cue(app->audio, cues[outcome]);
    }
    Page *top = menus_top(menus);
    if (outcome == MENU_LEFT_PAGE && top->back != NULL) {
        top->back(app, top);
    } else if (outcome == MENU_LEFT_PAGE) {
        menus_close_top(app);
    }
    menus_refresh(app);
    app->stale = true;
}

static void erase_character(App *app)
{
    char *typed = app->menus.typed;
    size_t length = app->menus.typed_is_offer ? 0 : strlen(typed);
    while (length > 0 && ((uint8_t)typed[--length] & 0xC0) == 0x80) {
    }
    typed[length] = '\0';
    app->menus.typed_is_offer = false;
    app->stale = true;
}

static void type_text(App *app, const char *text)
{
    Menus *menus = &app->menus;
    size_t length = menus->typed_is_offer ? 0 : strlen(menus->typed);
    if (length + strlen(text) < sizeof menus->typed) {
        memcpy(menus->typed + length, text, strlen(text) + 1);
        menus->typed_is_offer = false;
        app->stale = true;
    }
}

void menus_take_press(App *app, Press press)
{
    Menus *menus = &app->menus;
    Page *top = menus_top(menus);
    if (top->capture != NULL) {
        if (press.kind == PRESS_DOWN) {
            top->capture(app, top, press);
        }
        return;
    }
    if (top->takes_text && press.binding.kind == BIND_KEY &&
        press.binding.code == SDL_SCANCODE_BACKSPACE) {
        erase_character(app);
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
            app->now_ns + (press.kind == PRESS_DOWN ? FIRST_REPEAT_NS : NEXT_REPEAT_NS);
    } else if (!repeats) {
        /* What closes a menu must not go on to fire the gun. */
        devices_release(&app->devices, press.binding);
    }
    give_input(app, (MenuInput){key});
}

static void give_pointer(App *app, MenuKey key, SDL_Point point)
{
    point = window_point_on_canvas(point, window_units(&app->window), window_pixels(&app->window));
    give_input(app, (MenuInput){key, point.x, point.y});
}

bool menus_take_event(App *app, const SDL_Event *event)
{
    const Page *top = menus_top(&app->menus);
    if (event->type == SDL_TEXTINPUT && top->takes_text) {
        type_text(app, event->text.text);
    } else if (event->type == SDL_MOUSEMOTION && !app->window.has_mouse) {
        bool held = (event->motion.state & SDL_BUTTON_LMASK) != 0;
        give_pointer(app, held ? MENU_DRAG : MENU_POINT,
                     (SDL_Point){event->motion.x, event->motion.y});
    } else if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT &&
               top->capture == NULL) {
        app->menus.uses_pad = false;
        devices_release(&app->devices, (Binding){BIND_MOUSE, SDL_BUTTON_LEFT});
        give_pointer(app, MENU_CLICK, (SDL_Point){event->button.x, event->button.y});
    } else {
        return false;
    }
    return true;
}

void menus_advance(App *app)
{
    Menus *menus = &app->menus;
    const Page *top = menus_top(menus);
    if (top == NULL) {
        return;
    }
    if (top->wakes_ns != 0 && app->now_ns >= top->wakes_ns) {
        app->stale = true;
    }
    Press held = menus->repeating;
    if (held.kind != PRESS_NONE && !devices_holding(&app->devices, held.device, held.binding)) {
        menus->repeating.kind = PRESS_NONE;
    } else if (held.kind != PRESS_NONE && app->now_ns >= menus->repeats_ns) {
        menus_take_press(app, held);
    }
}
