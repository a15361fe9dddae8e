/* Which voices the events of a tic start, and how the players hear them. */
#pragma once

#include "cinderhold/audio/mixer.h"
#include "cinderhold/base/interner.h"
#include "cinderhold/content/content.h"
#include "cinderhold/sim/world.h"

/* The takes of one sound. */
typedef struct {
    Clip clips[SOUND_VARIANTS_MAX];
    int32_t count;
} Sound;

typedef struct {
    Sound *sounds; /* by SoundId, and after those the map's own */
    int32_t sound_count;
    Random random;
    Interner map_sounds; /* numbers the names that triggers play */
} Soundscape;

/* At full volume within 200 units and silent from 1,200, unless it is heard `everywhere`.
 * `listeners` has a bit for each player who is a person; the one who hears it best counts. */
Hearing hearing_of(const World *world, uint32_t listeners, Vec2 position, bool everywhere);

/* Moves the playing voices with their sources and the listeners, and starts the tic's sounds. */
void soundscape_tic(Soundscape *soundscape, Mixer *mixer, const World *world, uint32_t listeners);
