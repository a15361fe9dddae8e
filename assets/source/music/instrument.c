#include "music/instrument.h"

#include <math.h>
#include <string.h>

#include "cinderhold/base/attributes.h"

static const Throat singer = {.size = 1, .rough = 0.005f, .breath = 0.04f, .interval = 1.007f};

/* clang-format off */
static const Instrument INSTRUMENTS[] = {
    /*   source   gain   start  length attack ratio */
    {"guitar", 0.04, 30, 4000, 200, {
        {STRING,  1,     0,     0,     0.001, {1}, .tone_hz = 2400, .held = true},
        {STRING,  0.8,   0.003, 0,     0.001, {1.4983}, .tone_hz = 2400, .held = true},
        {STRING,  0.5,   0.006, 0,     0.001, {2}, .tone_hz = 2400, .held = true}}},
    {"lead", 0.06, 7, 3800, 0, {
        {MOTOR,   1,     0,     0,     0.006, {1}, .tone_hz = 2600, .vibrato = 0.012, .held = true},
        {STRING,  0.8,   0,     0.2,   0,     {2}}}},
    {"bass", 0.04, 3.5, 2400, 0, {
        {STRING,  1,     0,     0,     0.002, {1}, .tone_hz = 1500, .held = true},
        {STRING,  0.6,   0,     0,     0.002, {2}, .tone_hz = 2200, .held = true},
        {THUMP,   0.45,    0,     0,     0.004, {1}, .held = true}}},
    {"drone", 0.3, 0, 0, 0, {
        {MOTOR,   0.7,   0,     0,     0.05,  {1}, .tone_hz = 420, .held = true},
        {MOTOR,   0.5,   0,     0,     0.08,  {2}, .tone_hz = 700, .held = true},
        {THUMP,   0.7,      0,     0,     0.03,  {1}, .held = true}}},
    {"pulse", 0.05, 0, 0, 0, {
        {MOTOR,   1,     0,     0.3,   0,     {1}, .tone_hz = 1100},
        {MOTOR,   0.7,   0,     0.1,   0,     {1}, .tone_hz = 5000}}},
    {"harp", 0.5, 0, 0, 0, {
        {STRING,  1,     0,     2.4,   0,     {1}, .tone_hz = 3200},
        {THUMP,   0.4,   0,     1.2,   0,     {1}}}},
    {"bell", 2, 0, 0, 0, {
        {BELL,    1,     0,     3,     0,     {1}},
        {HISS,    0.2,   0,     0.02,  0,     {5}}}},
    {"organ", 0.15, 0, 0, 0, {
        {PIPES,   1,     0,     0,     0.03,  {1}, .held = true},
        {HISS,    0.15,  0,     0.1,   0,     {4}}}},
    {"strings", 0.5, 0, 0, 0, {
        {MOTOR,   1,     0,     0,     0.3,   {1}, .tone_hz = 2200, .vibrato = 0.003,
         .held = true}}},
    {"horn", 0.14, 1.5, 3200, 0, {
        {MOTOR,   1,     0,     0,     0.04,  {1}, .tone_hz = 1300, .vibrato = 0.005, .held = true},
        {MOTOR,   0.5,   0,     0.4,   0.07,  {1}, .tone_hz = 3600},
        {MOTOR,   0.4,   0,     0,     0.06,  {0.5}, .tone_hz = 800, .held = true}}},
    {"choir", 0.4, 0, 0, 0, {
        {VOICE,   1,     0,     0,     0.16,  {0.997}, "oaao", &singer, .vibrato = 0.007,
         .held = true},
        {THUMP,   0.4,   0,     0,     0.2,   {1}, .held = true}}},
    {"kit"},
};

static const Drum DRUMS[] = {
    /*   source   gain   start  length attack hz */
    {"kick", 1, {
        {THUMP,   1,     0,     0.3,   0,     {190, 44}},
        {HISS,    0.4,   0,     0.02,  0,     {3200}}}},
    {"snare", 0.9, {
        {THUMP,   0.8,   0,     0.15,  0,     {290, 175}},
        {HISS,    0.8,   0,     0.28,  0,     {4200, 2600}},
        {BLAST,   0.5,   0,     0.12,  0,     {6000, 1200}}}},
    {"rim", 0.35, {
        {CLANK,   1,     0,     0.05,  0,     {480}}}},
    {"hat", 0.17, {
        {HISS,    1,     0,     0.07,  0,     {10000}},
        {CLANK,   0.3,   0,     0.05,  0,     {3900}}}},
    {"ride", 0.15, {
        {HISS,    1,     0,     0.45,  0,     {8500}},
        {CLANK,   0.6,   0,     0.7,   0,     {2950}}}},
    {"crash", 0.33, {
        {HISS,    1,     0,     2.2,   0,     {7500, 5000}},
        {CLANK,   0.3,   0,     1.4,   0,     {1730}}}},
    {"tom", 0.75, {
        {THUMP,   1,     0,     0.35,  0,     {230, 125}},
        {BLAST,   0.4,   0,     0.08,  0,     {4000, 700}}}},
    {"floor", 0.85, {
        {THUMP,   1,     0,     0.5,   0,     {155, 78}},
        {BLAST,   0.4,   0,     0.12,  0,     {3000, 400}}}},
    {"war", 1, {
        {THUMP,   1,     0,     1.1,   0,     {105, 46}},
        {BLAST,   0.7,   0,     0.6,   0,     {1800, 180}},
        {THUMP,   0.5,   0,     0.3,   0,     {290, 170}}}},
    {"chains", 0.26, {
        {CRACKLE, 1,     0,     0.4,   0,     {6000}, .flutter_hz = 110},
        {CLANK,   0.4,   0,     0.2,   0,     {2700}, .repeats = 2, .every_s = 0.05}}},
    {"anvil", 0.42, {
        {CLANK,   1,     0,     0.6,   0,     {830}},
        {CLANK,   0.5,   0,     0.25,  0,     {297}}}},
    {"bones", 0.3, {
        {CRACKLE, 1,     0,     0.2,   0,     {1200}, .flutter_hz = 70}}},
    {"drip", 0.2, {
        {BUBBLES, 1,     0,     0.1,   0,     {1100}, .flutter_hz = 1}}},
    {"steam", 0.22, {
        {HISS,    1,     0,     0.6,   0.05,  {5500, 2800}}}},
    {"wind", 0.2, {
        {WHISTLE, 1,     0,     5,     2.2,   {290, 590, 330}},
        {BLAST,   0.7,   0,     5,     2,     {200, 600, 150}}}},
};
/* clang-format on */

const Instrument *instrument_find(const char *name)
{
    for (size_t n = 0; n < COUNT_OF(INSTRUMENTS); n++) {
        if (strcmp(INSTRUMENTS[n].name, name) == 0) {
            return &INSTRUMENTS[n];
        }
    }
    return NULL;
}

const Drum *drum_find(const char *name)
{
    for (size_t n = 0; n < COUNT_OF(DRUMS); n++) {
        if (strcmp(DRUMS[n].name, name) == 0) {
            return &DRUMS[n];
        }
    }
    return NULL;
}

Signal instrument_play(const Instrument *instrument, int key, float seconds, bool muted,
                       uint32_t *seed)
{
    float length_s = seconds + instrument->release_s;
    Signal note = signal_new(dsp_samples(length_s));
    for (int n = 0; n < INSTRUMENT_LAYERS && instrument->layers[n].source != NO_SOURCE; n++) {
        Layer layer = instrument->layers[n];
        layer.hz[0] *= 440 * exp2f((float)(key - 69) / 12);
        if (layer.length_s <= 0) {
            layer.length_s = length_s;
        }
        if (muted) {
            layer.attack_s = 0;
            layer.length_s = 0.17f;
            layer.tone_hz = 650;
        }
        layer_mix(&layer, note, seed);
    }
    signal_fade_out(note, note.count, dsp_samples(instrument->release_s * 1.2f));
    return note;
}

Signal drum_play(const Drum *drum, uint32_t *seed)
{
    Signal hit = layers_mix(drum->layers, INSTRUMENT_LAYERS, 0, seed);
    signal_saturate(hit, 1.6f);
    signal_scale(hit, drum->gain);
    return hit;
}

void instrument_amplify(const Instrument *instrument, Signal track)
{
    if (instrument->tight_hz > 0) {
        signal_high_pass(track, instrument->tight_hz);
    }
    if (instrument->drive > 0) {
        signal_saturate(track, instrument->drive);
        signal_low_pass(track, instrument->speaker_hz, 1.3f);
        signal_low_pass(track, instrument->speaker_hz * 1.4f, 0.6f);
    }
    signal_high_pass(track, fmaxf(28, instrument->tight_hz / 2));
}
