/* A layer is one source under one envelope. Sounds, drums and instruments are stacks of them. */
#pragma once

#include "sound/dsp.h"

#include <stdbool.h>

typedef enum {
    NO_SOURCE,
    BLAST,   /* noise below hz */
    HISS,    /* noise around hz */
    WHISTLE, /* noise in a narrow band at hz */
    CRACKLE, /* scattered clicks that ring at hz: embers, gravel, bones */
    BUBBLES, /* scattered rising drops around hz */
    THUMP,   /* a sine */
    MOTOR,   /* three detuned saws */
    ZAP,     /* a sine, frequency-modulated out of tune */
    CLANK,   /* a struck PLATE */
    BELL,    /* a struck bell, in tune with hz */
    PIPES,   /* an organ's RANKS */
    STRING,  /* a plucked string */
    VOICE,   /* `speech` from `throat` */
} Source;

/* What makes one creature's voice its own. All but `size` may be zero. */
typedef struct {
    float size;     /* length of the throat; a man's is 1 */
    float rough;    /* unsteadiness of the pitch, as a fraction */
    float growl;    /* strength of the octave below */
    float breath;   /* 0 is a clear tone, 1 a whisper */
    float drive;    /* saturation */
    float ring_hz;  /* ring modulation, for machines */
    float mask_hz;  /* resonance of a mask or vessel that the voice is in */
    float interval; /* a second voice at this ratio of the pitch */
    float twang_hz; /* a band that stands out whatever is said */
    float chest;    /* strength of the lowest harmonics, which the formants leave out */
} Throat;

typedef struct {
    Source source;
    float gain; /* relative to other layers, each levelled by its loudest moment */
    float start_s, length_s;
    float attack_s;     /* 0 for a struck sound, which decays; otherwise it swells and falls */
    float hz[3];        /* one value stays; two or three make a glide */
    const char *speech; /* spread evenly over the length; see voice.c for the letters */
    const Throat *throat;
    float flutter_hz; /* chops the level; for CRACKLE and BUBBLES, events per second */
    float tone_hz;    /* low-pass filter */
    float vibrato;    /* as a fraction of the pitch */
    int repeats;      /* further strikes... */
    float every_s;    /* ...this far apart */
    bool held;        /* stays level after the attack */
} Layer;

enum { MAX_LAYERS = 8 };

/* Adds the layer, with its repeats, to `mix`. */
void layer_mix(const Layer *layer, Signal mix, uint32_t *seed);
/* Mixes `count` layers, or those before one with no source, and leaves `tail_s` of silence after.
 */
Signal layers_mix(const Layer *layers, int count, float tail_s, uint32_t *seed);

/* For sources: the pitch at sample `index` of `count`, and the sources themselves. */
float layer_hz(const Layer *layer, int index, int count);
void source_render(const Layer *layer, Signal out, uint32_t *seed);
void voice_render(const Layer *layer, Signal out, uint32_t *seed);
/* Advances `phase`, which runs from 0 to 1, and returns a saw wave with little aliasing. */
float source_saw(float *phase, float hz);

/* Sources retune once in this many samples. */
enum { CONTROL_SAMPLES = 16 };
