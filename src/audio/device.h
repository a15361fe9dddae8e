/* What SDL_mixer does for us: it owns the device, and streams the music. */
#pragma once

#include <SDL_mixer.h>

#include "cinderhold/base/buffer.h"
#include "cinderhold/base/diagnostics.h"

/* False after one warning. */
bool device_open(Diagnostics *diagnostics);
void device_close(void);

/* Zeroed, it is silent. */
typedef struct {
    Mix_Music *music;
    Buffer file; /* which `music` streams from */
} Tune;

/* Loops its file. If that fails, tune_report() can say why. */
bool tune_start(Tune *tune);
void tune_report(const char *path, Diagnostics *diagnostics);
void tune_stop(Tune *tune);
