/* Mixes sounds with their own pitch, side and muffling, which SDL_mixer's channels cannot do. It is
 * plain data and arithmetic; the caller sees to locking. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MIXER_VOICES = 32 };

typedef struct {
    int16_t *samples; /* mono */
    int32_t length, rate_hz;
} Clip;

/* How a sound reaches the ears. */
typedef struct {
    float left, right; /* gains, from 0 to 1 */
    float muffle;      /* from 0, in the open, to 1, behind a wall */
} Hearing;

typedef struct {
    const Clip *clip; /* null in a free voice */
    Hearing hearing;  /* may be changed while it plays: the voice glides there */
    float pitch;      /* 1 is as recorded */
    float importance; /* times its loudness, decides which sound gives way */
    bool in_world;    /* rather than in a menu */
    bool ending;      /* set this to fade it out at once, without a click */

    /* For the caller's own use. */
    uint32_t source;
    int32_t sound, x, y;
    bool everywhere, sourceless;

    double at; /* in the clip's samples */
    Hearing heard;
    float filtered[2];
} Voice;

typedef struct {
    Voice voices[MIXER_VOICES];
    int32_t rate_hz;
    float volume;
    bool world_paused;
    float overload; /* by what share recent peaks were too loud; the mix is turned down as much */
} Mixer;

/* When every voice is busy, the least important gives way, unless the new one matters less still.
 * Returns whether it plays. */
bool mixer_start(Mixer *mixer, Voice voice);

/* Adds the voices to `frames` pairs of left and right samples, and keeps the sum from clipping. */
void mixer_render(Mixer *mixer, int16_t *stereo, size_t frames);
