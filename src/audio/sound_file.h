/* Sounds from their files. The device must be open. */
#pragma once

#include "cinderhold/audio/soundscape.h"

/* For what the packs give to one level. */
enum { SOUND_BYTES_MAX = 128 << 20, SOUND_MINUTES_MAX = 20 };

/* Fills `sounds`, or if that is null, only tries the packs' files. A take that cannot be decoded is
 * left out, with a warning. Past a limit, all of the packs' are, with an error. */
void sounds_decode(const SoundVariants *found, int32_t count, Sound *sounds,
                   Diagnostics *diagnostics);
void sound_free(Sound *sound);
