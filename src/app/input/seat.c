#include "input/seat.h"

#include <math.h>
#include <string.h>

#include "cinderhold/sim/tables.h"
#include "platform/clock.h"

enum {
    MOUSE_ANGLE = 26247, /* for one count at speed 1: 0.0022 degrees */
    SLOW_TURN_TICS = 5,
};

_Static_assert(CONTROL_COUNT <= 64, "Seat.pressed has a bit for each control");

/* In degrees a second. A key starts slowly, so that a tap can aim. */
static const float slow_turn = 1.76F * TICS_PER_SECOND;
static const float walking_turn = 3.52F * TICS_PER_SECOND;
static const float running_turn = 7.03F * TICS_PER_SECOND;
static const float stick_turn = 230;
static const float stick_look = 110;
static const float key_look = 60;

static const float angle_per_degree = 4294967296.0F / 360;
static const float pitch_limit = 45;

static void ask_for_weapon(Seat *seat, uint8_t request)
{
    uint8_t *end = memchr(seat->weapons, 0, sizeof seat->weapons - 1);
    if (end != NULL) {
        *end = request;
    }
}

void seat_press(Seat *seat, Control control)
{
    seat->pressed |= (uint64_t)1 << control;
    if (control >= CONTROL_WEAPON_1 && control <= CONTROL_WEAPON_9) {
        ask_for_weapon(seat, (uint8_t)(1 + control - CONTROL_WEAPON_1));
    } else if (control >= CONTROL_NEXT_WEAPON && control <= CONTROL_LAST_WEAPON) {
        ask_for_weapon(seat, (uint8_t)(WEAPON_NEXT + control - CONTROL_NEXT_WEAPON));
    } else if (control == CONTROL_LOOK_LEVEL) {
        seat->pitch = 0;
    }
}

static bool was_pressed(const Seat *seat, Control control)
{
    return (seat->pressed >> control & 1U) != 0;
}

static void look_up(Seat *seat, const Settings *settings, float degrees)
{
    float limit = settings_on(settings, SETTING_FREE_LOOK) ? pitch_limit : 0;
    seat->pitch = fminf(fmaxf(seat->pitch + degrees, -limit), limit);
}

/* For the mouse and the sticks. A key looks the way that its name says. */
static float look_sign(const Settings *settings)
{
    return settings_on(settings, SETTING_INVERT_LOOK) ? -1 : 1;
}

void seat_set_pitch(Seat *seat, int32_t pitch)
{
    seat->pitch = (float)pitch * pitch_limit / PITCH_MAX;
}

void seat_move_mouse(Seat *seat, const Settings *settings, int32_t right, int32_t down)
{
    uint32_t per_count = (uint32_t)settings->values[SETTING_MOUSE_SPEED] * MOUSE_ANGLE;
    seat->turn -= (uint32_t)right * per_count;
    look_up(seat, settings,
            look_sign(settings) * -(float)down * (float)per_count / angle_per_degree);
}

bool seat_holds(const Seat *seat, const Devices *devices, const Settings *settings, Control control)
{
    for (size_t slot = 0; slot < BINDING_SLOTS; slot++) {
        if (devices_holding(devices, seat->devices, settings->bindings.slots[control][slot])) {
            return true;
        }
    }
    return false;
}

/* From the sticks alone, or from all else. */
static float amount_of(const Seat *seat, const Devices *devices, const Settings *settings,
                       Control control, bool sticks)
{
    float amount = 0;
    for (size_t slot = 0; slot < BINDING_SLOTS; slot++) {
        Binding binding = settings->bindings.slots[control][slot];
        if ((binding.kind == BIND_PAD_AXIS) == sticks) {
            amount = fmaxf(amount, devices_amount(devices, seat->devices, binding,
                                                  settings_share(settings, SETTING_DEAD_ZONE)));
        }
    }
    return amount;
}

static float axis_of(const Seat *seat, const Devices *devices, const Settings *settings,
                     Control less, Control more, bool sticks)
{
    return amount_of(seat, devices, settings, more, sticks) -
           amount_of(seat, devices, settings, less, sticks);
}

float seat_axis(const Seat *seat, const Devices *devices, const Settings *settings, Control less,
                Control more)
{
    float sum = axis_of(seat, devices, settings, less, more, false) +
                axis_of(seat, devices, settings, less, more, true);
    return fminf(fmaxf(sum, -1), 1);
}

static bool is_running(const Seat *seat, const Devices *devices, const Settings *settings)
{
    return seat_holds(seat, devices, settings, CONTROL_RUN) !=
           settings_on(settings, SETTING_ALWAYS_RUN);
}

/* It leaves most of a stick's travel for fine aim. */
static float stick_curve(float tilt)
{
    return tilt * (0.25F + 0.75F * tilt * tilt);
}

void seat_advance(Seat *seat, const Devices *devices, const Settings *settings, int64_t frame_ns)
{
    float seconds = (float)frame_ns / (float)NS_PER_SECOND;
    float keys = axis_of(seat, devices, settings, CONTROL_TURN_RIGHT, CONTROL_TURN_LEFT, false);
    float stick = axis_of(seat, devices, settings, CONTROL_TURN_RIGHT, CONTROL_TURN_LEFT, true);
    float key_rate = is_running(seat, devices, settings) ? running_turn : walking_turn;
    if (seat->key_turn_ns < SLOW_TURN_TICS * NS_PER_SECOND / TICS_PER_SECOND) {
        key_rate = slow_turn;
    }
    seat->key_turn_ns = keys != 0 ? seat->key_turn_ns + frame_ns : 0;

    float speed = settings_share(settings, SETTING_STICK_SPEED);
    float rate = keys * key_rate + stick_curve(stick) * stick_turn * speed;
    seat->turn += (uint32_t)(int64_t)(rate * seconds * angle_per_degree);

    keys = axis_of(seat, devices, settings, CONTROL_LOOK_DOWN, CONTROL_LOOK_UP, false);
    stick = axis_of(seat, devices, settings, CONTROL_LOOK_DOWN, CONTROL_LOOK_UP, true);
    rate = keys * key_look + look_sign(settings) * stick_curve(stick) * stick_look * speed;
    look_up(seat, settings, rate * seconds);
}

static int8_t thrust_of(const Seat *seat, const Devices *devices, const Settings *settings,
                        Control less, Control more, int32_t full)
{
    float share = seat_axis(seat, devices, settings, less, more);
    if (share == 0 && !seat_holds(seat, devices, settings, more)) {
        share = (float)(was_pressed(seat, more) - was_pressed(seat, less));
    }
    return (int8_t)lroundf(share * (float)full);
}

TicCommand seat_take_command(Seat *seat, const Devices *devices, const Settings *settings)
{
    bool running = is_running(seat, devices, settings);
    TicCommand command = {
        .turn = (int32_t)seat->turn,
        .forward = thrust_of(seat, devices, settings, CONTROL_BACK, CONTROL_FORWARD,
                             running ? THRUST_RUN : THRUST_WALK),
        .right = thrust_of(seat, devices, settings, CONTROL_LEFT, CONTROL_RIGHT,
                           running ? THRUST_STRAFE_RUN : THRUST_STRAFE),
        .buttons = settings_on(settings, SETTING_FREE_LOOK) ? 0 : BUTTON_AUTO_PITCH,
        .weapon = seat->weapons[0],
        .pitch = (int16_t)lroundf(seat->pitch / pitch_limit * PITCH_MAX),
    };
    static const uint8_t held[] = {[CONTROL_FIRE] = BUTTON_FIRE,
                                   [CONTROL_ALT] = BUTTON_ALT,
                                   [CONTROL_KICK] = BUTTON_KICK,
                                   [CONTROL_RELOAD] = BUTTON_RELOAD};
    for (Control control = CONTROL_FIRE; control <= CONTROL_RELOAD; control++) {
        if (was_pressed(seat, control) || seat_holds(seat, devices, settings, control)) {
            command.buttons |= held[control];
        }
    }
    if (was_pressed(seat, CONTROL_USE)) {
        command.buttons |= BUTTON_USE;
    }
    seat->turn = 0;
    seat->pressed = 0;
    memmove(seat->weapons, seat->weapons + 1, sizeof seat->weapons - 1);
    return command;
}

void seat_forget(Seat *seat)
{
    seat->turn = 0;
    seat->pressed = 0;
    memset(seat->weapons, 0, sizeof seat->weapons);
}
