/* All that one player can say to the simulation in one tic. */
#pragma once

#include <stdint.h>

/* Thrust is in 32nds of a unit a tic. */
enum { THRUST_WALK = 25, THRUST_RUN = 50, THRUST_STRAFE = 24, THRUST_STRAFE_RUN = 40 };

enum {
    BUTTON_FIRE = 1 << 0,
    BUTTON_USE = 1 << 1,        /* acts on each tic that has it, so send it once for a press */
    BUTTON_AUTO_PITCH = 1 << 2, /* held while looking is off: shots then find any height */
    BUTTON_ALT = 1 << 3,
    BUTTON_RELOAD = 1 << 4,
    BUTTON_KICK = 1 << 5,
};

/* Pitch is in 65,536ths of a turn, upward from level. This is 45 degrees. */
enum { PITCH_MAX = 8192 };

/* Values of TicCommand.weapon after the number keys 1 to 9. */
enum {
    WEAPON_NEXT = 10,
    WEAPON_PREVIOUS,
    WEAPON_LAST,
    WEAPON_BY_ID = 32, /* plus a WeaponId */
};

typedef struct {
    int32_t turn; /* a difference of Angles; positive is anticlockwise. Applied first */
    int8_t forward, right;
    uint8_t buttons;
    uint8_t weapon; /* 0 for no change; send it once for a press */
    int16_t pitch;  /* the aim itself, not a change of it */
} TicCommand;
