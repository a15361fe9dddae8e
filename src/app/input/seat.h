/* One person's input, from frame to frame, and the TicCommand that it comes to.
 *
 * Turning and looking are gathered every frame, from the mouse, keys and sticks alike. The view
 * shows them at once, and the next tic makes them true. */
#pragma once

#include "cinderhold/sim/command.h"
#include "platform/devices.h"
#include "profile/settings.h"

typedef struct {
    DeviceSet devices;   /* none for a bot */
    bool uses_pad;       /* rather than the keyboard, when it was last touched */
    uint32_t turn;       /* an Angle: asked for, but not yet simulated */
    float pitch;         /* as in Camera */
    uint64_t pressed;    /* a bit for each Control since the last tic, so that no tap is lost */
    uint8_t weapons[16]; /* as in TicCommand, which carries one a tic; 0 after the last */
    int64_t key_turn_ns;
} Seat;

void seat_press(Seat *seat, Control control);
void seat_move_mouse(Seat *seat, const Settings *settings, int32_t right, int32_t down);

/* Takes up the pitch of a player in the world, after a jump in time or a death. */
void seat_set_pitch(Seat *seat, int32_t pitch);

/* Turns and looks by the keys and sticks that are held, for one frame. */
void seat_advance(Seat *seat, const Devices *devices, const Settings *settings, int64_t frame_ns);

/* The command for the next tic. It uses up the turning and the presses. */
TicCommand seat_take_command(Seat *seat, const Devices *devices, const Settings *settings);

/* Drops what was asked for while the game stood still. */
void seat_forget(Seat *seat);

bool seat_holds(const Seat *seat, const Devices *devices, const Settings *settings,
                Control control);

/* From -1, all `less`, to 1, all `more`. */
float seat_axis(const Seat *seat, const Devices *devices, const Settings *settings, Control less,
                Control more);
