#include "platform/devices.h"

#include <math.h>
#include <string.h>

/* Apart, so that a stick which trembles at the threshold presses only once. */
static const float tilt_on = 0.5F;
static const float tilt_off = 0.35F;

static DeviceSet pad_bit(const Devices *devices, const Pad *pad)
{
    return (DeviceSet)DEVICE_FIRST_PAD << (pad - devices->pads);
}

static Pad *find_pad(Devices *devices, SDL_JoystickID id)
{
    for (Pad *pad = devices->pads; pad < devices->pads + PADS_MAX; pad++) {
        if (pad->handle != NULL && pad->id == id) {
            return pad;
        }
    }
    return NULL;
}

static Press attach_pad(Devices *devices, int index)
{
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
    for (Pad *pad = devices->pads; pad < devices->pads + PADS_MAX; pad++) {
        if (pad->handle == NULL && find_pad(devices, id) == NULL) {
            *pad = (Pad){SDL_GameControllerOpen(index), id};
            return (Press){pad->handle != NULL ? PRESS_ATTACHED : PRESS_NONE,
                           pad_bit(devices, pad)};
        }
    }
    return (Press){PRESS_NONE};
}

static Press remove_pad(Devices *devices, Pad *pad)
{
    if (pad == NULL) {
        return (Press){PRESS_NONE};
    }
    SDL_GameControllerClose(pad->handle);
    *pad = (Pad){0};
    return (Press){PRESS_REMOVED, pad_bit(devices, pad)};
}

static Press take_pad_button(Devices *devices, const SDL_ControllerButtonEvent *event)
{
    Pad *pad = find_pad(devices, event->which);
    if (pad == NULL || event->button >= SDL_CONTROLLER_BUTTON_MAX) {
        return (Press){PRESS_NONE};
    }
    pad->buttons[event->button] = event->state == SDL_PRESSED;
    return (Press){event->state == SDL_PRESSED ? PRESS_DOWN : PRESS_NONE,
                   pad_bit(devices, pad),
                   {BIND_PAD_BUTTON, event->button}};
}

static Press take_pad_axis(Devices *devices, const SDL_ControllerAxisEvent *event)
{
    Press press = {PRESS_NONE};
    Pad *pad = find_pad(devices, event->which);
    if (pad == NULL || event->axis >= SDL_CONTROLLER_AXIS_MAX) {
        return press;
    }
    pad->axes[event->axis] = (float)event->value / SDL_JOYSTICK_AXIS_MAX;
    for (int32_t code = 2 * event->axis; code < 2 * event->axis + 2; code++) {
        float tilt = code % 2 == 0 ? -pad->axes[event->axis] : pad->axes[event->axis];
        if (!pad->tilted[code] && tilt > tilt_on) {
            press = (Press){PRESS_DOWN, pad_bit(devices, pad), {BIND_PAD_AXIS, code}};
        }
        pad->tilted[code] = tilt > (pad->tilted[code] ? tilt_off : tilt_on);
    }
    return press;
}

static Press take_key(Devices *devices, const SDL_KeyboardEvent *event)
{
    SDL_Scancode code = event->keysym.scancode;
    if (code <= SDL_SCANCODE_UNKNOWN || code >= SDL_NUM_SCANCODES) {
        return (Press){PRESS_NONE};
    }
    bool down = event->type == SDL_KEYDOWN;
    devices->keys[code] = down;
    PressKind kind = event->repeat != 0 ? PRESS_REPEAT : PRESS_DOWN;
    return (Press){down ? kind : PRESS_NONE, DEVICE_KEYBOARD, {BIND_KEY, (int32_t)code}};
}

static Press take_mouse_button(Devices *devices, const SDL_MouseButtonEvent *event)
{
    if (event->button >= MOUSE_BUTTONS) {
        return (Press){PRESS_NONE};
    }
    bool down = event->type == SDL_MOUSEBUTTONDOWN;
    devices->mouse[event->button] = down;
    return (Press){down ? PRESS_DOWN : PRESS_NONE, DEVICE_KEYBOARD, {BIND_MOUSE, event->button}};
}

Press devices_take_event(Devices *devices, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return take_key(devices, &event->key);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return take_mouse_button(devices, &event->button);
    case SDL_MOUSEWHEEL:
        return (Press){event->wheel.y != 0 ? PRESS_DOWN : PRESS_NONE,
                       DEVICE_KEYBOARD,
                       {BIND_WHEEL, event->wheel.y < 0}};
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return take_pad_button(devices, &event->cbutton);
    case SDL_CONTROLLERAXISMOTION:
        return take_pad_axis(devices, &event->caxis);
    case SDL_CONTROLLERDEVICEADDED:
        return attach_pad(devices, event->cdevice.which);
    case SDL_CONTROLLERDEVICEREMOVED:
        return remove_pad(devices, find_pad(devices, event->cdevice.which));
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            memset(devices->keys, 0, sizeof devices->keys);
            memset(devices->mouse, 0, sizeof devices->mouse);
        }
        return (Press){PRESS_NONE};
    default:
        return (Press){PRESS_NONE};
    }
}

bool devices_holding(const Devices *devices, DeviceSet set, Binding binding)
{
    if (binding.kind == BIND_KEY || binding.kind == BIND_MOUSE) {
        const bool *held = binding.kind == BIND_KEY ? devices->keys : devices->mouse;
        return (set & DEVICE_KEYBOARD) && held[binding.code];
    }
    for (const Pad *pad = devices->pads; pad < devices->pads + PADS_MAX; pad++) {
        const bool *held = binding.kind == BIND_PAD_BUTTON ? pad->buttons : pad->tilted;
        if (binding_is_for_pad(binding) && (set & pad_bit(devices, pad)) && held[binding.code]) {
            return true;
        }
    }
    return false;
}

static float axis_amount(const Pad *pad, int32_t code, float dead_zone)
{
    int32_t axis = code / 2;
    float tilt = code % 2 == 0 ? -pad->axes[axis] : pad->axes[axis];
    bool is_stick = axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    float length = is_stick ? hypotf(tilt, pad->axes[axis ^ 1]) : tilt;
    if (tilt <= 0 || length <= dead_zone) {
        return 0;
    }
    return fminf(tilt / length * (length - dead_zone) / (1 - dead_zone), 1);
}

float devices_amount(const Devices *devices, DeviceSet set, Binding binding, float dead_zone)
{
    if (binding.kind != BIND_PAD_AXIS) {
        return devices_holding(devices, set, binding) ? 1 : 0;
    }
    float amount = 0;
    for (const Pad *pad = devices->pads; pad < devices->pads + PADS_MAX; pad++) {
        if (set & pad_bit(devices, pad)) {
            amount = fmaxf(amount, axis_amount(pad, binding.code, dead_zone));
        }
    }
    return amount;
}

DeviceSet devices_attached(const Devices *devices)
{
    DeviceSet set = DEVICE_KEYBOARD;
    for (const Pad *pad = devices->pads; pad < devices->pads + PADS_MAX; pad++) {
        set |= pad->handle != NULL ? pad_bit(devices, pad) : 0;
    }
    return set;
}

void devices_release(Devices *devices, Binding binding)
{
    if (binding.kind == BIND_KEY) {
        devices->keys[binding.code] = false;
    } else if (binding.kind == BIND_MOUSE) {
        devices->mouse[binding.code] = false;
    }
    for (size_t i = 0; binding.kind == BIND_PAD_BUTTON && i < PADS_MAX; i++) {
        devices->pads[i].buttons[binding.code] = false;
    }
}

void devices_rumble(const Devices *devices, DeviceSet set, float low, float high, uint32_t ms)
{
    for (const Pad *pad = devices->pads; pad < devices->pads + PADS_MAX; pad++) {
        if (pad->handle != NULL && (set & pad_bit(devices, pad))) {
            SDL_GameControllerRumble(pad->handle, (Uint16)(fminf(low, 1) * UINT16_MAX),
                                     (Uint16)(fminf(high, 1) * UINT16_MAX), ms);
        }
    }
}

void devices_close(Devices *devices)
{
    for (Pad *pad = devices->pads; pad < devices->pads + PADS_MAX; pad++) {
        remove_pad(devices, pad->handle != NULL ? pad : NULL);
    }
}
