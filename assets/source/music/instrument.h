/* The band: pitched instruments and one drum kit, all made of layers. */
#pragma once

#include "sound/layer.h"

enum { INSTRUMENT_LAYERS = 4 };

/* In an instrument's layers `hz` is a ratio to the note, and no length means the note's own. */
typedef struct {
    const char *name;
    float release_s;
    float drive;      /* of the amplifier that the whole track goes through; 0 for none */
    float speaker_hz; /* where the amplifier's treble ends */
    float tight_hz;   /* bass below this is cut before the amplifier, and half as high after it */
    Layer layers[INSTRUMENT_LAYERS];
} Instrument;

typedef struct {
    const char *name;
    float gain;
    Layer layers[INSTRUMENT_LAYERS];
} Drum;

/* NULL if there is none of that name. */
const Instrument *instrument_find(const char *name);
const Drum *drum_find(const char *name);

/* `key` is a MIDI note number. The caller frees the signal. */
Signal instrument_play(const Instrument *instrument, int key, float seconds, bool muted,
                       uint32_t *seed);
Signal drum_play(const Drum *drum, uint32_t *seed);
void instrument_amplify(const Instrument *instrument, Signal track);
