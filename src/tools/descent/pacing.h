/* Which monsters and supplies a depth has: descent/pacing.ini. */
#pragma once

#include "descent/layout.h"

/* What a stand-in may turn out to be. In the kit, `stand_in` is NONE. */
typedef struct {
    ActorId stand_in, actor;
    int32_t first_depth, last_depth, weight;
} PoolEntry;

/* Zeroed, it is empty. */
typedef struct {
    const Tables *tables;
    PoolEntry *entries;
    size_t count, capacity;
    int32_t room_health, room_health_per_depth, ammo_percent;
    int32_t worth[AMMO_KINDS_MAX]; /* the damage that one round deals */
} Pacing;

/* False after adding an error. Free it either way. */
bool pacing_load(Pacing *pacing, Content *content, const Tables *tables, Diagnostics *diagnostics);
void pacing_free(Pacing *pacing);

/* Carried from room to room. */
typedef struct {
    const Pacing *pacing;
    int32_t depth;
    Random *random;
    int64_t spare_damage; /* in the ammunition so far, beyond what the monsters need */
    Placement *things;    /* of the last room, as they lie in its own map */
    size_t count, capacity;
} Stocking;

/* Replaces `things`. The caller frees them after the last room. */
void stock_room(Stocking *stocking, const Placed *placed);

/* The largest that a stand-in can be, or else itself. */
ActorId pacing_largest(const Pacing *pacing, ActorId stand_in);
