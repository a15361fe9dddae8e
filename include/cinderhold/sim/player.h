/* What a player has and is doing, besides the body that stands in the world. */
#pragma once

#include "cinderhold/sim/thing.h"

enum {
    EYE_HEIGHT = 41 * FIXED_UNIT,
    USE_RANGE = 64 * FIXED_UNIT,
    WEAPON_LOWER_TICS = 15,
    POWER_BLINK_TICS = 128,
    POWER_WHOLE_LEVEL = INT32_MAX,
};

/* What goes on to the next level. */
typedef struct {
    int32_t health; /* in play, read the body's; world_carry() fills this in. 0 starts afresh */
    int32_t armour, armour_divisor;
    int32_t ammo[AMMO_KINDS_MAX];  /* with what is in magazines */
    int32_t unloaded[WEAPONS_MAX]; /* the room in each magazine */
    int32_t counters[COUNTERS_MAX];
    uint32_t weapons; /* a bit for each WeaponId */
    WeaponId weapon;  /* in the hands */
    bool backpack;
} Inventory;

/* A picture over the view: the weapon, its flash or the leg. */
typedef struct {
    FrameId frame; /* or NONE */
    int32_t frame_ends;
} Overlay;

typedef struct {
    ThingRef body; /* always exists, alive or dead */
    Inventory inventory;
    uint32_t keys;               /* a bit for each KeyColour */
    int32_t powers[POWER_COUNT]; /* tics left */

    Overlay held, flash;
    /* Drawn as `held` is, but never lowered or bobbed. Its frame is NONE when the kick is ready,
     * and has no sprite while the leg is coming back. */
    Overlay leg;
    WeaponId next_weapon, last_weapon; /* or NONE */
    int32_t lowered_tics;              /* from 0, ready, to WEAPON_LOWER_TICS, out of sight */
    int32_t repeats;                   /* shots since the trigger was pulled, less one */
    bool trigger_held, trigger_stale;
    bool alt_held, firing_alt; /* the second: the last attack to begin was the second one */
    bool wants_reload;
    bool pulled; /* by the saw, on the next tic */

    int32_t pitch; /* these two are as the last command gave them */
    bool auto_pitch;
    Fixed eye_height;    /* of the camera above the feet; it lags on stairs and dips on landing */
    int32_t frozen_tics; /* after a teleport */
    CellIndex cell; /* whose floor its feet were last on; for a half, the cell that it copies */
    bool arrived;   /* it has yet to feel the floor that it started on */
    int32_t dead_tics;
    ThingRef attacker;
    int32_t kills, items, secrets, frags, deaths;

    /* A tic ago, for drawing. */
    int32_t previous_pitch;
    Fixed previous_eye_height;
    int32_t previous_lowered_tics;
    Vec2 previous_velocity;
} Player;

static inline bool player_has_weapon(const Player *player, WeaponId weapon)
{
    return (player->inventory.weapons >> weapon & 1U) != 0;
}

/* The one in the hands, or the one that is about to be. */
static inline WeaponId player_chosen_weapon(const Player *player)
{
    return player->next_weapon != NONE ? player->next_weapon : player->inventory.weapon;
}

static inline bool player_has_key(const Player *player, KeyColour key)
{
    return key == KEY_NONE || (player->keys >> key & 1U) != 0;
}

/* Whether there is ammunition for the first attack, or the second, once any magazine is filled. */
bool player_can_fire(const Tables *tables, const Player *player, WeaponId weapon);
bool player_can_fire_alt(const Tables *tables, const Player *player, WeaponId weapon);

/* What is in the weapon's magazine. */
int32_t player_loaded(const Tables *tables, const Player *player, WeaponId weapon);
int32_t player_ammo_limit(const Tables *tables, const Player *player, AmmoId ammo);
