#include "platform/controls.h"

#include <SDL.h>
#include <stdio.h>
#include <string.h>

#include "cinderhold/base/strings.h"
#include "cinderhold/ui/font.h"

/* clang-format off */
#define KEY(name) {BIND_KEY, SDL_SCANCODE_##name}
#define MOUSE(name) {BIND_MOUSE, SDL_BUTTON_##name}
#define WHEEL(down) {BIND_WHEEL, down}
#define PAD(name) {BIND_PAD_BUTTON, SDL_CONTROLLER_BUTTON_##name}
#define AXIS(name, positive) {BIND_PAD_AXIS, 2 * SDL_CONTROLLER_AXIS_##name + (positive)}
#define UNBOUND {BIND_NONE, 0}
/* clang-format on */

static const struct {
    const char *key, *title;
    Binding defaults[BINDING_SLOTS];
} controls[CONTROL_COUNT] = {
    {"forward", "Forward", {KEY(W), KEY(UP), AXIS(LEFTY, 0)}},
    {"back", "Back", {KEY(S), KEY(DOWN), AXIS(LEFTY, 1)}},
    {"left", "Step left", {KEY(A), UNBOUND, AXIS(LEFTX, 0)}},
    {"right", "Step right", {KEY(D), UNBOUND, AXIS(LEFTX, 1)}},
    {"turn_left", "Turn left", {KEY(LEFT), UNBOUND, AXIS(RIGHTX, 0)}},
    {"turn_right", "Turn right", {KEY(RIGHT), UNBOUND, AXIS(RIGHTX, 1)}},
    {"look_up", "Look up", {KEY(PAGEUP), UNBOUND, AXIS(RIGHTY, 0)}},
    {"look_down", "Look down", {KEY(PAGEDOWN), UNBOUND, AXIS(RIGHTY, 1)}},
    {"look_level", "Centre the view", {KEY(END)}},
    {"run", "Run or walk", {KEY(LSHIFT), KEY(RSHIFT)}},
    {"fire", "Fire", {MOUSE(LEFT), KEY(LCTRL), AXIS(TRIGGERRIGHT, 1)}},
    {"alt", "Second attack", {MOUSE(RIGHT), KEY(X), AXIS(TRIGGERLEFT, 1)}},
    {"kick", "Kick", {KEY(C), MOUSE(MIDDLE), PAD(RIGHTSTICK)}},
    {"reload", "Reload", {KEY(V), UNBOUND, PAD(X)}},
    {"use", "Open, use", {KEY(E), KEY(SPACE), PAD(A)}},
    {"rewind", "Rewind (hold)", {KEY(R), KEY(BACKSPACE), PAD(B)}},
    {"next_weapon", "Next weapon", {WHEEL(1), KEY(RIGHTBRACKET), PAD(RIGHTSHOULDER)}},
    {"previous_weapon", "Previous weapon", {WHEEL(0), KEY(LEFTBRACKET), PAD(LEFTSHOULDER)}},
    {"last_weapon", "Last weapon", {KEY(Q), UNBOUND, PAD(Y)}},
    {"weapon_1", "Gauntlet, plate saw", {KEY(1)}},
    {"weapon_2", "Bolt pistol", {KEY(2)}},
    {"weapon_3", "Scrap gun, twin bore", {KEY(3)}},
    {"weapon_4", "Rivet gun", {KEY(4)}},
    {"weapon_5", "Charge thrower", {KEY(5)}},
    {"weapon_6", "Arc welder", {KEY(6)}},
    {"weapon_7", "Crucible", {KEY(7)}},
    {"weapon_8", "Mod weapon 8", {KEY(8)}},
    {"weapon_9", "Mod weapon 9", {KEY(9)}},
    {"automap", "Map", {KEY(TAB), UNBOUND, PAD(BACK)}},
    {"minimap", "Minimap", {KEY(M)}},
    {"map_zoom_in", "Zoom map in", {KEY(EQUALS), KEY(KP_PLUS), PAD(DPAD_UP)}},
    {"map_zoom_out", "Zoom map out", {KEY(MINUS), KEY(KP_MINUS), PAD(DPAD_DOWN)}},
    {"map_follow", "Pan map or follow", {KEY(F), UNBOUND, PAD(LEFTSTICK)}},
    {"map_route", "Show the way", {KEY(G), UNBOUND, PAD(DPAD_LEFT)}},
    {"scores", "Scores (hold)", {KEY(T), UNBOUND, PAD(DPAD_RIGHT)}},
    {"pause", "Pause", {KEY(P), KEY(PAUSE), UNBOUND}},
    {"help", "Help", {KEY(F1)}},
    {"quick_save", "Quick save", {KEY(F5)}},
    {"quick_load", "Quick load", {KEY(F9)}},
    {"inspector", "Inspector", {KEY(F3)}},
    {"hold_time", "Inspector: pause", {KEY(F6)}},
    {"step_time", "Inspector: step", {KEY(F7)}},
    {"slow_time", "Inspector: slow", {KEY(F8)}},
    {"full_screen", "Full screen", {KEY(F11)}},
    {"screenshot", "Screenshot", {KEY(F12), KEY(PRINTSCREEN)}},
};

static const int32_t code_counts[] = {
    [BIND_NONE] = 1,
    [BIND_KEY] = SDL_NUM_SCANCODES,
    [BIND_MOUSE] = MOUSE_BUTTONS,
    [BIND_WHEEL] = 2,
    [BIND_PAD_BUTTON] = SDL_CONTROLLER_BUTTON_MAX,
    [BIND_PAD_AXIS] = 2 * SDL_CONTROLLER_AXIS_MAX,
};

const char *control_key(Control control)
{
    return controls[control].key;
}

const char *control_title(Control control)
{
    return controls[control].title;
}

bool binding_is_for_pad(Binding binding)
{
    return binding.kind == BIND_PAD_BUTTON || binding.kind == BIND_PAD_AXIS;
}

Bindings bindings_default(void)
{
    Bindings bindings = {0};
    for (size_t i = 0; i < CONTROL_COUNT; i++) {
        SDL_memcpy(bindings.slots[i], controls[i].defaults, sizeof bindings.slots[i]);
    }
    return bindings;
}

static bool binding_matches(Binding a, Binding b)
{
    return a.kind != BIND_NONE && a.kind == b.kind && a.code == b.code;
}

Control bindings_find(const Bindings *bindings, Binding binding)
{
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        for (size_t slot = 0; slot < BINDING_SLOTS; slot++) {
            if (binding_matches(bindings->slots[control][slot], binding)) {
                return control;
            }
        }
    }
    return CONTROL_COUNT;
}

Control bindings_set(Bindings *bindings, Control control, int32_t slot, Binding binding)
{
    Control owner = bindings_find(bindings, binding);
    for (size_t i = 0; owner != CONTROL_COUNT && i < BINDING_SLOTS; i++) {
        if (binding_matches(bindings->slots[owner][i], binding)) {
            bindings->slots[owner][i] = (Binding){BIND_NONE};
        }
    }
    bindings->slots[control][slot] = binding;
    return owner == control ? CONTROL_COUNT : owner;
}

static void spell_key(SDL_Scancode code, char text[BINDING_TEXT_SIZE])
{
    const char *name = SDL_GetScancodeName(code);
    if (name[0] != '\0' && SDL_GetScancodeFromName(name) == code) {
        snprintf(text, BINDING_TEXT_SIZE, "%s", name);
    } else {
        snprintf(text, BINDING_TEXT_SIZE, "key:%d", (int)code);
    }
}

void binding_spell(Binding binding, char text[BINDING_TEXT_SIZE])
{
    int32_t code = binding.code;
    if (binding.kind == BIND_KEY) {
        spell_key((SDL_Scancode)code, text);
    } else if (binding.kind == BIND_MOUSE) {
        snprintf(text, BINDING_TEXT_SIZE, "mouse:%d", code);
    } else if (binding.kind == BIND_WHEEL) {
        snprintf(text, BINDING_TEXT_SIZE, "wheel:%s", code == 0 ? "up" : "down");
    } else if (binding.kind == BIND_PAD_BUTTON) {
        snprintf(text, BINDING_TEXT_SIZE, "pad:%s",
                 SDL_GameControllerGetStringForButton((SDL_GameControllerButton)code));
    } else if (binding.kind == BIND_PAD_AXIS) {
        snprintf(text, BINDING_TEXT_SIZE, "pad:%s%c",
                 SDL_GameControllerGetStringForAxis((SDL_GameControllerAxis)(code / 2)),
                 code % 2 == 0 ? '-' : '+');
    } else {
        snprintf(text, BINDING_TEXT_SIZE, "none");
    }
}

/* SDL knows the keys' names. All else is tried, so that reading cannot disagree with writing. */
bool binding_parse(const char *text, Binding *binding)
{
    int64_t key = SDL_GetScancodeFromName(text);
    if (key != SDL_SCANCODE_UNKNOWN ||
        (string_starts_folded(text, "key:") && string_to_integer(text + strlen("key:"), &key) &&
         key >= 0 && key < SDL_NUM_SCANCODES)) {
        *binding = (Binding){BIND_KEY, (int32_t)key};
        return true;
    }
    for (Binding tried = {BIND_NONE}; tried.kind <= BIND_PAD_AXIS; tried.kind++) {
        for (tried.code = 0; tried.kind != BIND_KEY && tried.code < code_counts[tried.kind];
             tried.code++) {
            char spelling[BINDING_TEXT_SIZE];
            binding_spell(tried, spelling);
            if (string_equal_folded(spelling, text)) {
                *binding = tried;
                return true;
            }
        }
    }
    return false;
}

/* The layout's own name, unless the font has no letters for it. */
static const char *key_label(SDL_Scancode code)
{
    const char *name = SDL_GetKeyName(SDL_GetKeyFromScancode(code));
    return name[0] != '\0' && font_lacks(name) == NULL ? name : SDL_GetScancodeName(code);
}

static const char *known_label(Binding binding)
{
    static const char *const mouse[] = {"", "Left click", "Middle click", "Right click"};
    static const char *const buttons[] = {
        "A",        "B",        "X",          "Y",          "Select",
        "Guide",    "Start",    "L stick in", "R stick in", "L bumper",
        "R bumper", "D-pad up", "D-pad down", "D-pad left", "D-pad right",
    };
    static const char *const axes[] = {
        "L stick left",
        "L stick right",
        "L stick up",
        "L stick down",
        "R stick left",
        "R stick right",
        "R stick up",
        "R stick down",
        "",
        "L trigger",
        "",
        "R trigger",
    };
    size_t code = (size_t)binding.code;
    switch (binding.kind) {
    case BIND_KEY:
        return key_label((SDL_Scancode)code);
    case BIND_MOUSE:
        return code < COUNT_OF(mouse) ? mouse[code] : "";
    case BIND_WHEEL:
        return code == 0 ? "Wheel up" : "Wheel down";
    case BIND_PAD_BUTTON:
        return code < COUNT_OF(buttons) ? buttons[code] : "";
    case BIND_PAD_AXIS:
        return code < COUNT_OF(axes) ? axes[code] : "";
    default:
        return "-";
    }
}

void binding_label(Binding binding, char text[BINDING_TEXT_SIZE])
{
    snprintf(text, BINDING_TEXT_SIZE, "%s", known_label(binding));
    if (text[0] == '\0') {
        binding_spell(binding, text);
    }
}

void control_label(const Bindings *bindings, Control control, bool for_pad,
                   char text[BINDING_TEXT_SIZE])
{
    /* As packaging/web/page/index.html has them. */
    static const char *const buttons[CONTROL_COUNT] = {
        [CONTROL_FIRE] = "Fire",      [CONTROL_USE] = "Use",
        [CONTROL_ALT] = "Alt",        [CONTROL_KICK] = "Kick",
        [CONTROL_RELOAD] = "Reload",  [CONTROL_NEXT_WEAPON] = "Weapon",
        [CONTROL_REWIND] = "Rewind",  [CONTROL_AUTOMAP] = "Map",
        [CONTROL_MAP_ZOOM_IN] = "+",  [CONTROL_MAP_ZOOM_OUT] = "-",
        [CONTROL_MAP_FOLLOW] = "Pan", [CONTROL_MAP_ROUTE] = "Way",
    };
    if (bindings->is_on_screen && !for_pad && buttons[control] != NULL) {
        SDL_strlcpy(text, buttons[control], BINDING_TEXT_SIZE);
        return;
    }
    const Binding *slots = bindings->slots[control];
    binding_label(slots[for_pad ? SLOT_PAD : slots[0].kind == BIND_NONE], text);
}

void controls_name_in_text(const Bindings *bindings, bool for_pad, char *text, size_t size)
{
    for (char *at = strchr(text, '{'); at != NULL; at = strchr(at + 1, '{')) {
        for (Control control = 0; control < CONTROL_COUNT; control++) {
            char mark[BINDING_TEXT_SIZE];
            char label[BINDING_TEXT_SIZE];
            snprintf(mark, sizeof mark, "{key:%s}", control_key(control));
            if (!string_starts_folded(at, mark)) {
                continue;
            }
            control_label(bindings, control, for_pad, label);
            const char *rest = at + strlen(mark);
            const size_t length = strlen(label);
            if ((size_t)(at - text) + length + strlen(rest) < size) {
                memmove(at + length, rest, strlen(rest) + 1);
                for (size_t i = 0; i < length; i++) {
                    at[i] = label[i];
                }
                at += length - 1;
            }
            break;
        }
    }
}
