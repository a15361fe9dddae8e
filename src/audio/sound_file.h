/* Sounds from their files. The device must be open. */
#pragma once

#include "cinderhold/audio/soundscape.h"

/* A take that cannot be decoded is left out, with a warning. */
Sound sound_load(Content *content, const char *name, Diagnostics *diagnostics);
void sound_free(Sound *sound);
