/* The keyboard, the mouse and the gamepads, as SDL's events have left them. */
#pragma once

#include <SDL.h>

#include "platform/controls.h"

enum { PADS_MAX = 8 };

/* A bit for each device. A pad keeps its bit until it is removed, and the next to be attached takes
 * the lowest that is free, so a pad that was pulled out comes back to the same player. */
typedef uint32_t DeviceSet;
enum { DEVICE_KEYBOARD = 1, DEVICE_FIRST_PAD = 2, DEVICES_ALL = (2 << PADS_MAX) - 1 };

typedef struct {
    SDL_GameController *handle; /* null in a free place */
    SDL_JoystickID id;
    bool buttons[SDL_CONTROLLER_BUTTON_MAX];
    float axes[SDL_CONTROLLER_AXIS_MAX];
    bool tilted[2 * SDL_CONTROLLER_AXIS_MAX]; /* far enough to count as a button */
} Pad;

/* A zeroed Devices is ready. */
typedef struct {
    bool keys[SDL_NUM_SCANCODES], mouse[MOUSE_BUTTONS];
    Pad pads[PADS_MAX];
    bool uses_pad; /* the last press came from one */
} Devices;

typedef enum { PRESS_NONE, PRESS_DOWN, PRESS_REPEAT, PRESS_ATTACHED, PRESS_REMOVED } PressKind;

typedef struct {
    PressKind kind;
    DeviceSet device;
    Binding binding;
} Press;

/* Takes in any event, and says what went down in it. */
Press devices_take_event(Devices *devices, const SDL_Event *event);

/* Whether the binding is held on any of the devices in `set`. */
bool devices_holding(const Devices *devices, DeviceSet set, Binding binding);

/* From 0 to 1. A stick's dead zone is round, and its travel beyond is stretched to start at 0. */
float devices_amount(const Devices *devices, DeviceSet set, Binding binding, float dead_zone);

DeviceSet devices_attached(const Devices *devices);

/* Forgets that a key or button is down, until it goes down again. */
void devices_release(Devices *devices, Binding binding);

/* `low` and `high` are the motors' strengths, from 0 to 1. */
void devices_rumble(const Devices *devices, DeviceSet set, float low, float high, uint32_t ms);

void devices_close(Devices *devices);
