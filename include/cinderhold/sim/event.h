/* What happened during a tic, for the sound, the screen and the tools. Nothing that reads an event
 * can change the world. */
#pragma once

#include "cinderhold/sim/tables.h"

/* Rises from 1 and is never reused in a level. 0 is nothing. */
typedef uint32_t ThingId;

typedef enum {
    EVENT_SPAWN,
    EVENT_STATE,  /* a monster entered `state` */
    EVENT_DAMAGE, /* `amount`, `health`, `source`; `origin` is where the harm came from */
    EVENT_DEATH,  /* `source`; `amount` is 1 when the body burst */
    EVENT_PICKUP, /* `player` collected the thing */
    EVENT_EXIT,   /* `amount` is 1 for the secret exit */
    EVENT_SOUND,  /* `sound`, from the thing if there is one; `amount` is 1 when heard everywhere */
    EVENT_FIRE,   /* `player` attacked with the weapon `amount`; `state` is FIRE or ALT */
    /* A ray from `origin`, by `source`, ended at `position` in the thing or not. With a `colour` it
     * is to be seen: straight, or as lightning when `amount` is 1. One that pierces or jumps has an
     * event for each stretch. */
    EVENT_SHOT,
    EVENT_IMPACT,   /* a ray or projectile struck the thing, or a wall, coming along `angle` */
    EVENT_BLAST,    /* of strength `amount` */
    EVENT_NOISE,    /* `player` was heard in the areas whose `flood` is World.noise.flood */
    EVENT_DOOR,     /* one began to open (`amount` 1) or close (0) */
    EVENT_LOCKED,   /* `player` lacks the key `amount`; KEY_NONE for a door opened from elsewhere */
    EVENT_SWITCH,   /* `player` threw one, whose target is `amount` */
    EVENT_PUSHWALL, /* `player` set one moving */
    EVENT_SECRET,   /* `player` found one */
    EVENT_TELEPORT, /* the thing went from `origin` to `position` */
    EVENT_LIFT,     /* one began to sink (`amount` 1) or rise (0) */
    EVENT_LAND,     /* a player hit the ground at `amount` units a tic */
    EVENT_SIGNAL,   /* the Tag `amount` was sent, in a map of format 2 */
    EVENT_MESSAGE,  /* `text`, for `player` or for all */
    EVENT_OBJECTIVE, /* `text` */
    EVENT_MAP_SOUND, /* a trigger plays the sound named `text`, to be heard everywhere */
    EVENT_MUSIC,     /* or the tune */
    EVENT_SHAKE,     /* for `amount` tics */
    EVENT_MOVER,     /* floors or ceilings began to move (`amount` 1) or stopped (0) */
    EVENT_BREAK,     /* a wall or grate was damaged (`amount` 0) or broke (1) */
    EVENT_LAUNCH,    /* a vent threw the thing up */
    EVENT_KICK,      /* `player` began one */
    EVENT_RELOAD,    /* `player` began to reload the weapon `amount` */
    EVENT_THROW,     /* `source` sent the thing sliding along `angle` */
    EVENT_STAGGER,   /* `source` did that to the thing */
    EVENT_DEFLECT,   /* `source` turned the projectile back */
    EVENT_BLOCK,     /* the thing's shield stopped `amount` from `source` at `origin` */
    EVENT_BOUNCE,    /* of a projectile */
    EVENT_BECOME,    /* the thing is now an `actor`, with `health` */
    EVENT_COUNTER,   /* `player` now has `health` of the counter `amount` */
    EVENT_USE,       /* `source` used the thing */
    EVENT_KIND_COUNT,
} EventKind;

typedef struct {
    EventKind kind;
    ThingId id; /* the thing concerned, with its `actor`, `position` and `angle`, or 0 */
    ActorId actor;
    Vec2 position, origin;
    Fixed z, origin_z; /* their heights; for a thing, that of its feet */
    Angle angle;
    ThingId source;
    int32_t player; /* from 0; NONE when no player is concerned */
    int32_t amount, health;
    State state;
    SoundId sound;
    Colour colour;
    Fixed along, perp; /* of the thing that a shot hit */
    const char *text;  /* lasts as long as the level and the tables */
} Event;
