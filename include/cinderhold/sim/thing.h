/* One thing in the world: a player's body, a monster, a pickup, a projectile or a puff of smoke. */
#pragma once

#include "cinderhold/sim/event.h"
#include "cinderhold/sim/grid.h"

/* Stays safe when the thing is gone: the slot's id then differs. Zeroed, it refers to nothing. */
typedef struct {
    ThingId id;
    int32_t slot;
} ThingRef;

typedef enum {
    THING_SOLID = 1 << 0,
    THING_SHOOTABLE = 1 << 1, /* and so, alive */
    THING_PICKUP = 1 << 2,
    THING_FLYING = 1 << 3, /* a projectile that has not burst */
    THING_CHARGING = 1 << 4,
    THING_AMBUSH = 1 << 5,
    THING_DROPPED = 1 << 6,
    THING_FLINCHED = 1 << 7,      /* it will strike back at its next chance */
    THING_JUST_ATTACKED = 1 << 8, /* it will move before it attacks again */
    THING_DETOUR = 1 << 9,        /* it has left its path to get round something */
    THING_ENTERING = 1 << 10,     /* its frame's action has yet to run */
    THING_HIDDEN = 1 << 11,       /* a pickup waiting to return in a versus game */
    THING_COUNTED = 1 << 12,      /* its death adds to the tally */
    THING_SIGNALS = 1 << 13,      /* its placement's target waits for its death */
    THING_AIRBORNE = 1 << 14,     /* it is falling, rests on a body, or is floating up or down */
    THING_PATROLS = 1 << 15,      /* it walks in its sleep */
    THING_STAGGERED = 1 << 16,    /* it can do nothing, and its shield is down */
    THING_THROWN = 1 << 17,       /* off its feet, until it comes to rest */
    THING_BURNING = 1 << 18,      /* it was thrown onto the harmful floor that it is on */
    THING_LEAPING = 1 << 19,
    THING_AIMING = 1 << 20,  /* its next shot goes along `angle` and `aim_pitch` */
    THING_REMOVED = 1 << 30, /* only seen during a tic */
} ThingFlag;

/* What a thing of this actor starts with. */
static inline uint32_t thing_flags_for(const ActorDef *actor)
{
    return (actor->flags & ACTOR_SOLID ? THING_SOLID : 0U) |
           (actor->flags & ACTOR_SHOOTABLE ? THING_SHOOTABLE : 0U) |
           (actor->flags & ACTOR_PICKUP ? THING_PICKUP : 0U);
}

/* The share of its velocity that a body keeps each tic. */
enum { FRICTION_32NDS = 29 };

/* Directions of travel count eighths of a turn from east. */
enum { DIRECTION_COUNT = 8, DIRECTION_NONE = 8 };

/* Where the index by place has a thing. */
typedef struct {
    int32_t bin, shelf;
    int16_t tier, place;
    bool in_the_open; /* no wall, door or teleporter is near that bin, nor ever could be */
} Filing;

/* Two cache lines. A thing with nothing to do in a tic only has its first one read. */
typedef struct {
    Vec2 position;
    Fixed radius;
    uint32_t flags;
    ThingId id;
    int32_t frame_ends; /* the tic at which the next frame begins, or TICS_FOREVER */
    Vec2 velocity;
    Vec2 previous_position; /* a tic ago, for drawing; equal to `position` after a jump */
    Fixed z, previous_z;    /* the height of its feet, or of its picture's anchor */

    ActorId actor;
    FrameId frame;
    Angle angle;
    int16_t player;    /* whose body it is, from 0, or NONE */
    int16_t aim_pitch; /* as in TicCommand; see thing_line_of_aim() */

    int32_t health;
    ThingRef target;
    ThingRef owner;  /* who is to blame for it, or last threw, used or killed it */
    ThingRef helper; /* a flame that it keeps */
    int16_t direction, move_count;
    Fixed
        climb; /* upward, a tic; for a floater that is not charging, all that it has yet to rise */
    int16_t reaction_steps;
    int16_t threshold; /* chase steps for which it ignores other attackers */
    int32_t timer;     /* tics lain dead or hidden; a shooter's shots; a projectile's bounces */
    int32_t placement; /* in the level, or NONE */
    Filing filed;
} Thing;
