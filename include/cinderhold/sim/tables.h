/* What things are and do: actors, weapons and ammunition, as read from the tables. */
#pragma once

#include "cinderhold/sim/level.h"

/* Indexes into the arrays of Tables. NONE stands for nothing in each. */
typedef int32_t ActorId;
typedef int32_t WeaponId;
typedef int32_t AmmoId;
typedef int32_t CounterId;
typedef int32_t FrameId;
typedef int32_t SpriteId;
typedef int32_t SoundId;

enum {
    TICS_PER_SECOND = 35,
    TICS_FOREVER = -1,
    FRAME_LETTERS = 29, /* A to Z, then [ \ ] */
    PLAYERS_MAX = 4,
    WEAPONS_MAX = 32,
    AMMO_KINDS_MAX = 16,
    COUNTERS_MAX = 16,
    PIERCE_MAX = 16,
    WEAPON_SLOTS = 9,
    ACTOR_RADIUS_MAX = 512 * FIXED_UNIT,
};

typedef enum {
    STATE_IDLE,
    STATE_CHASE,
    STATE_WINDUP,
    STATE_STRIKE,
    STATE_RECOVER,
    STATE_PAIN,
    STATE_DEATH,
    STATE_CORPSE,
    STATE_USE,
    /* Those of a weapon in the hands. */
    STATE_READY,
    STATE_FIRE,
    STATE_ALT,
    STATE_RELEASE,
    STATE_RELOAD,
    STATE_FLASH,
    STATE_COUNT,
} State;

/* `factor` times the sum of `count` dice: 3*d5, 15d8, or a plain 20 with no dice. */
typedef struct {
    int32_t factor, count, sides;
} Dice;

typedef struct {
    ActorId actor;
    int32_t weight;
} Odds;

typedef struct {
    const Odds *items;
    int32_t count;
} OddsList;

/* So many of a counter or of a kind of ammunition. With neither, the amount is 0. */
typedef struct {
    CounterId counter;
    AmmoId ammo;
    int32_t amount;
} Goods;

/* An action with its parameters. actions.h says which each one takes. */
typedef struct {
    int32_t id; /* NONE does nothing but play `sound` */
    SoundId sound, hit_sound, miss_sound;
    ActorId actor;
    FrameId state, other_state;
    Dice damage;
    Angle spread, angle, pitch;
    Fixed range, speed, height, spacing;
    int32_t count, chance, limit, strength, tics;
    int32_t cost; /* in ammunition; NONE for the weapon's own */
    int32_t pierce;
    Colour tracer;

    /* What a hit does besides damage. */
    Fixed throw_distance;
    int32_t stagger_tics, parry_tics, mass_limit;

    /* The conditions of a branch. Each is 0 when it is not asked. */
    int32_t health_below; /* percent */
    Fixed nearer, farther;
    Goods goods; /* also what is given or taken */
    bool released, can_leap, sees;

    bool exact_first, pull, breaks, keep_health, at_target;
    OddsList odds;
    const char *text; /* a signal, or what is said */
} Action;

/* What may come of a thing's rows. Ending the level and keys include those of what it spawns. */
typedef uint8_t Fates;
enum {
    FATE_ENDS_LEVEL = 1 << 0,
    FATE_UNBLOCKS = 1 << 1,
    FATE_VANISHES = 1 << 2,
    FATE_DIES = 1 << 3, /* comes to a CORPSE row */
    FATE_BLASTS = 1 << 4,
    FATE_KEYS = 7 << 5,                        /* leaves one; see fate_of_key() */
    FATE_GOES = FATE_UNBLOCKS | FATE_VANISHES, /* out of the way, and for doors that wait */
    FATES_ALL = UINT8_MAX,
};

static inline Fates fate_of_key(KeyColour key)
{
    return (Fates)(FATE_BLASTS << key & FATE_KEYS);
}

/* One picture of one row of a table. */
typedef struct {
    FrameId next; /* NONE removes the thing */
    int32_t tics;
    State state;
    SpriteId sprite; /* NONE is unseen */
    uint8_t letter;  /* 0 is A */
    bool bright;
    Fates may, will;    /* from here on, if nothing hurts the thing */
    const char *label;  /* of its row */
    const Place *place; /* of its row's frames */
    Action action;      /* runs on entering the frame */
} Frame;

typedef enum {
    ACTOR_SOLID = 1 << 0,
    ACTOR_SHOOTABLE = 1 << 1,
    ACTOR_MONSTER = 1 << 2,
    ACTOR_KILL = 1 << 3, /* counts toward the tally */
    ACTOR_ITEM = 1 << 4, /* likewise, and is taken even when it is of no use */
    ACTOR_PICKUP = 1 << 5,
    ACTOR_PROJECTILE = 1 << 6,
    ACTOR_FLOAT = 1 << 7,
    ACTOR_HANG = 1 << 8,
    ACTOR_SHADOW = 1 << 9, /* drawn as a shimmer; spoils monsters' aim */
    ACTOR_PATHFIND = 1 << 10,
    ACTOR_LOUD = 1 << 11, /* its waking and death are heard everywhere */
    ACTOR_BLAST_PROOF = 1 << 12,
    ACTOR_FAST = 1 << 13,  /* takes half the tics on skill 5 */
    ACTOR_ALOOF = 1 << 14, /* turns on any attacker at once, and is never turned on */
    ACTOR_BLOODLESS = 1 << 15,
    ACTOR_GHOST = 1 << 16,   /* flies through everything */
    ACTOR_FINALE = 1 << 17,  /* on its level monsters telefrag; its pain is loud too */
    ACTOR_FLICKER = 1 << 18, /* its light wavers */
    ACTOR_BACKPACK = 1 << 19,
    /* Markers show where something happens. */
    ACTOR_VERSUS_START = 1 << 20,
    ACTOR_TELEPORT_TARGET = 1 << 21,
    ACTOR_BROOD_SPOT = 1 << 22,
    ACTOR_MUZZLE_LIGHT = 1 << 23, /* its light shines only during bright frames */
} ActorFlag;

/* The rows at which the rules enter an actor's table. Any but the first may be NONE. */
typedef enum {
    ENTRY_IDLE,
    ENTRY_WAKE,
    ENTRY_CHASE,
    ENTRY_MELEE,
    ENTRY_RANGED,
    ENTRY_CRASH, /* the end of a charge or a leap */
    ENTRY_PAIN,
    ENTRY_DEATH, /* also a projectile's burst */
    ENTRY_GIB,
    ENTRY_RAISE,
    ENTRY_WEAK, /* where blood and puffs start after a light hit */
    ENTRY_WEAKEST,
    ENTRY_STAGGER,
    ENTRY_USE,
    ENTRY_COUNT,
} Entry;

typedef enum {
    POWER_NONE,
    POWER_INVULNERABILITY,
    POWER_STRENGTH,
    POWER_INVISIBILITY,
    POWER_SUIT,
    POWER_MAP,
    POWER_LIGHT,
    POWER_COUNT,
} Power;

typedef struct {
    int32_t health, health_limit;
    int32_t armour, armour_limit;
    int32_t armour_divisor; /* 3 absorbs a third */
    AmmoId ammo;
    int32_t ammo_amount;
    CounterId counter;
    int32_t counter_amount;
    WeaponId weapon;
    KeyColour key;
    Power power;
    int32_t power_tics; /* 0 lasts for the level */
} Gift;

typedef struct {
    Colour colour; /* 0 gives no light */
    Fixed reach, height;
} Glow;

typedef enum { TEAM_MONSTERS, TEAM_PLAYER, TEAM_COUNT } Team;

#define COMMON_BLOOD (0x8A0C0C | COLOUR_SET)

typedef struct {
    const char *name;
    const char *title; /* for people: "Heavy armour" */
    int32_t number;    /* in maps; 0 when it has none */
    uint32_t flags;
    int32_t player; /* 1 to 4 for a player's body and start */
    int32_t health, mass;
    Fixed radius, height;
    Fixed body_height;   /* the same, but what can be shot and gives none is as tall as a player */
    Fixed speed;         /* per chase step, or per tic for a projectile */
    Fixed fast_speed;    /* a projectile's on skill 5; 0 when it is the same */
    Fixed rise;          /* per tic, for smoke */
    int32_t pain_chance; /* out of 256 */
    int32_t reaction_steps;
    Dice damage; /* of a projectile, a charge or a leap */
    Team team;
    Fixed reach;            /* of its blows, from its centre */
    int32_t shield_degrees; /* the whole arc, about its facing */
    Fixed leap_range, leap_height;
    Fixed gravity; /* a projectile's, a tic */
    int32_t bounces;
    FrameId lob; /* one that fires a projectile with gravity, and so needs no sight; or NONE */

    /* Deciding on a ranged attack. */
    Fixed range_min, range_max; /* 0 is no limit */
    Fixed range_sure;           /* nearer than this, it always attacks */
    int32_t range_divisor, hesitation_max;

    ActorId kin; /* projectiles do not hurt things of their shooter's kin */
    ActorId drop;
    Gift gift;
    SoundId see_sound, pain_sound, idle_sound, pickup_sound, shield_sound, bounce_sound;
    SoundId death_sound, agony_sound, gib_sound; /* by how far below zero its health ends */

    Glow light;
    Colour blood;        /* of what hits throw */
    Colour aim_colour;   /* of its line of aim */
    int32_t hue_degrees; /* turns the saturated greens of its pictures */
    SpriteId sprite;     /* of rows that name none */

    FrameId entries[ENTRY_COUNT];
    FrameId first_frame;
    int32_t frame_count;
    Fates may;       /* from any of its entries, or its drop */
    bool idle_loops; /* its IDLE row leads back to itself */
    Place place;
} ActorDef;

typedef struct {
    const char *name, *title;
    int32_t slot; /* its number key */
    AmmoId ammo, alt_ammo;
    int32_t ammo_per_shot, alt_ammo_per_shot;
    int32_t magazine;   /* how much of `ammo` it fires between reloads; 0 when it has none */
    int32_t preference; /* the highest is taken when another runs empty... */
    int32_t reserve;    /* ...if more than this much ammunition is left */
    bool starting, fresh_trigger;
    SoundId raise_sound;
    Glow light; /* during its flash */
    SpriteId sprite;
    FrameId ready, fire;
    FrameId alt, reload; /* or NONE */
    bool calls_reload;   /* otherwise it is filled as its RELOAD rows end */
    FrameId first_frame;
    int32_t frame_count;
    Place place;
} WeaponDef;

typedef struct {
    const char *name, *title;
    const char *icon; /* a picture of the interface */
    int32_t limit, backpack_limit, backpack_amount, starting;
    Place place;
} AmmoDef;

/* Score, treasure or a quest item, of which each player has a number. */
typedef struct {
    const char *name, *title, *icon;
    int32_t limit, starting;
    bool shown; /* on the HUD */
    bool kept;  /* from one level to the next */
    Place place;
} CounterDef;

/* The players' speeds, as percentages of the usual. */
typedef struct {
    int32_t walk, run, strafe;
} Speeds;

/* Sounds that the rules themselves make. They come first in Tables.sounds. */
enum {
    SOUND_DOOR_OPEN,
    SOUND_DOOR_CLOSE,
    SOUND_DOOR_LOCKED,
    SOUND_SWITCH,
    SOUND_PUSHWALL,
    SOUND_TELEPORT,
    SOUND_SECRET,
    SOUND_EXIT,
    SOUND_REFUSE,
    SOUND_RAISE,
    SOUND_LIFT_START,
    SOUND_LIFT_STOP,
    SOUND_LAND,
    SOUND_MACHINE_START,
    SOUND_MACHINE_STOP,
    SOUND_CRUSH,
    SOUND_VENT,
    SOUND_CRACK,
    SOUND_BREAK,
    SOUND_CONVEYOR,
    SOUND_MESSAGE,
    SOUND_OBJECTIVE,
    SOUND_BUILT_IN_COUNT,
};

/* Before the name of an actor, sprite or sound: the game's own, whatever a mod has by that name. */
#define GAME_PREFIX "game."

/* A table file as it was read, so that saves and demos can carry it. */
typedef struct {
    const char *file;
    const uint8_t *bytes;
    size_t size;
} TableSource;

typedef struct {
    ActorDef *actors;
    WeaponDef *weapons;
    AmmoDef *ammo;
    CounterDef *counters;
    Frame *frames;
    const char **sprites, **sounds;      /* their names, in lower case */
    Place *sprite_places, *sound_places; /* where each is first named; null files for the rules' */
    int32_t actor_count, weapon_count, ammo_count, counter_count;
    int32_t frame_count, sprite_count, sound_count;

    ActorId players[PLAYERS_MAX]; /* never NONE */
    ActorId puff, blood, teleport_fog;
    Speeds speeds;
    WeaponDef kick; /* only its sprite and rows count */

    TableSource *sources;
    size_t source_count;
    Arena arena; /* owns all of the above */
} Tables;

/* The frame in which things of this kind appear. */
static inline const Frame *actor_first_frame(const Tables *tables, const ActorDef *def)
{
    return &tables->frames[def->entries[ENTRY_IDLE]];
}

/* A monster that is not on the players' side. */
static inline bool actor_is_hostile(const ActorDef *def)
{
    return (def->flags & ACTOR_MONSTER) && def->team != TEAM_PLAYER;
}

static inline bool actor_walks(const ActorDef *def)
{
    return (def->flags & ACTOR_MONSTER) && def->speed > 0 && def->entries[ENTRY_CHASE] != NONE;
}

/* By name in any case, or by number. */
ActorId tables_find_actor(const Tables *tables, const char *name_or_number);
WeaponId tables_find_weapon(const Tables *tables, const char *name);
AmmoId tables_find_ammo(const Tables *tables, const char *name);
CounterId tables_find_counter(const Tables *tables, const char *name);

/* Marks every actor that can appear on the level, placed or spawned, in `actors[actor_count]`. */
void tables_mark_actors(const Tables *tables, const Level *level, bool *actors);

/* Marks what those actors, all weapons, the kick and the rules can show and play. */
void tables_mark_art(const Tables *tables, const bool *actors, bool *sprites, bool *sounds);

const char *state_name(State state);
const char *power_name(Power power);
const char *built_in_sound_name(SoundId sound);

/* Twice the mean, which is always whole. */
int32_t dice_double_mean(Dice dice);

void tables_free(Tables *tables);
