#pragma once

#include "music/mix.h"

/* Writes an Ogg Vorbis file of exactly the music's length. */
void ogg_write(Stereo music, const char *path);
