/* Buffers of samples, and the filters, effects and meters that sounds and music share. */
#pragma once

#include <stdint.h>

enum { DSP_RATE = 44100 };
#define DSP_TAU 6.2831853f

typedef struct {
    float *samples;
    int count;
} Signal;

/* A two-pole filter. Each step yields all three responses. */
typedef struct {
    float slope, damping, scale, memory[2];
    float low, band, high;
} Filter;

int dsp_samples(float seconds);
float dsp_gain(float decibels);
/* The next value, from -1 to 1, of the sequence in `seed`. */
float dsp_noise(uint32_t *seed);

void filter_tune(Filter *filter, float hz, float q);
const Filter *filter_step(Filter *filter, float input);

Signal signal_new(int count);
void signal_free(Signal signal);
void signal_scale(Signal signal, float gain);
/* Adds `from`, starting at sample `at`; what does not fit is dropped. */
void signal_add(Signal to, Signal from, int at, float gain);
/* Fades to silence over `count` samples that end at `end`. */
void signal_fade_out(Signal signal, int end, int count);
void signal_low_pass(Signal signal, float hz, float q);
void signal_high_pass(Signal signal, float hz);
/* Lifts a band around `hz` by about 10 dB. */
void signal_resonate(Signal signal, float hz);
/* Scales the peak to `drive`, then rounds it off to below 1. */
void signal_saturate(Signal signal, float drive);
/* Leaves quiet samples alone and bends loud ones to stay under `ceiling`. */
void signal_limit(Signal signal, float ceiling);
/* Only the reflections of a room that dies away in `seconds`. Each `side` has its own echoes. */
Signal signal_reverb(Signal dry, float seconds, int side);

float signal_peak(Signal signal);
/* RMS of the loudest stretch of `seconds`, never zero. Deep bass counts for less. */
float signal_loudness(Signal signal, float seconds);
