/* Reporting what happens. A returned event is for the caller to finish, before it emits another. */
#pragma once

#include "cinderhold/sim/world.h"

/* `thing` may be null. */
Event *event_emit(World *world, EventKind kind, const Thing *thing);
Event *event_emit_at(World *world, EventKind kind, Vec2 position);

/* NONE is silence. A loud actor's voice is heard everywhere. */
void sound_from(World *world, const Thing *thing, SoundId sound);
void sound_voice(World *world, const Thing *thing, SoundId sound);
void sound_at(World *world, Vec2 position, SoundId sound);
