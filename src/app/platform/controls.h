/* What a player can ask for, and the keys, buttons and sticks that ask for it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    CONTROL_FORWARD,
    CONTROL_BACK,
    CONTROL_LEFT,
    CONTROL_RIGHT,
    CONTROL_TURN_LEFT,
    CONTROL_TURN_RIGHT,
    CONTROL_LOOK_UP,
    CONTROL_LOOK_DOWN,
    CONTROL_LOOK_LEVEL,
    CONTROL_RUN,
    CONTROL_FIRE,
    CONTROL_ALT,
    CONTROL_KICK,
    CONTROL_RELOAD,
    CONTROL_USE,
    CONTROL_REWIND,
    CONTROL_NEXT_WEAPON,
    CONTROL_PREVIOUS_WEAPON,
    CONTROL_LAST_WEAPON,
    CONTROL_WEAPON_1,
    CONTROL_WEAPON_9 = CONTROL_WEAPON_1 + 8,
    CONTROL_AUTOMAP,
    CONTROL_MINIMAP,
    CONTROL_MAP_ZOOM_IN,
    CONTROL_MAP_ZOOM_OUT,
    CONTROL_MAP_FOLLOW,
    CONTROL_MAP_ROUTE,
    CONTROL_SCORES,
    CONTROL_PAUSE,
    CONTROL_HELP,
    CONTROL_QUICK_SAVE,
    CONTROL_QUICK_LOAD,
    CONTROL_INSPECTOR,
    CONTROL_HOLD_TIME,
    CONTROL_STEP_TIME,
    CONTROL_SLOW_TIME,
    CONTROL_FULL_SCREEN,
    CONTROL_SCREENSHOT,
    CONTROL_COUNT,
} Control;

typedef enum {
    BIND_NONE,
    BIND_KEY,        /* `code` is a scancode: a place on the keyboard, whatever its layout */
    BIND_MOUSE,      /* a button, from 1 */
    BIND_WHEEL,      /* 0 is up and 1 is down */
    BIND_PAD_BUTTON, /* an SDL_GameControllerButton */
    BIND_PAD_AXIS,   /* twice an SDL_GameControllerAxis, plus 1 for its positive half */
} BindingKind;

typedef struct {
    BindingKind kind;
    int32_t code;
} Binding;

/* Each control has two bindings for the keyboard and mouse, and then one for pads. */
enum { SLOT_PAD = 2, BINDING_SLOTS, MOUSE_BUTTONS = 16, BINDING_TEXT_SIZE = 40 };

typedef struct {
    Binding slots[CONTROL_COUNT][BINDING_SLOTS];
    /* Set while fingers press a page's buttons. A bool would put padding in what memcmp() reads. */
    uint32_t is_on_screen;
} Bindings;

Bindings bindings_default(void);

/* Takes the binding from any other control that has it, and returns that one or CONTROL_COUNT. */
Control bindings_set(Bindings *bindings, Control control, int32_t slot, Binding binding);

/* CONTROL_COUNT when it is bound to nothing. */
Control bindings_find(const Bindings *bindings, Binding binding);

/* In the settings file, and for people. */
const char *control_key(Control control);
const char *control_title(Control control);

bool binding_is_for_pad(Binding binding);

/* For the settings file. */
void binding_spell(Binding binding, char text[BINDING_TEXT_SIZE]);
bool binding_parse(const char *text, Binding *binding);

/* For people. A key is named by what the keyboard's layout prints on it. */
void binding_label(Binding binding, char text[BINDING_TEXT_SIZE]);

/* The label of a control's first binding for a pad, or for the keyboard and mouse. */
void control_label(const Bindings *bindings, Control control, bool for_pad,
                   char text[BINDING_TEXT_SIZE]);

/* Puts that label for each `{key:NAME}` in a map's text, where NAME is a control's key in the
 * settings file. All else stays. `size` is the text's room, and a label that would pass it is left
 * out. */
void controls_name_in_text(const Bindings *bindings, bool for_pad, char *text, size_t size);
