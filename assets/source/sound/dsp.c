#include "sound/dsp.h"

#include "cinderhold/base/memory.h"

#include <math.h>
#include <stdlib.h>

/* Added inside feedback loops, where a decay would otherwise reach the slow subnormal floats. */
#define NOT_QUITE_SILENT 1e-18f

int dsp_samples(float seconds)
{
    return (int)lroundf(seconds * DSP_RATE);
}

float dsp_gain(float decibels)
{
    return powf(10, decibels / 20);
}

float dsp_noise(uint32_t *seed)
{
    *seed = *seed * 747796405U + 2891336453U;
    uint32_t mixed = (*seed ^ (*seed >> 15)) * 2246822519U;
    return (float)(mixed >> 8) / (1 << 23) - 1;
}

void filter_tune(Filter *filter, float hz, float q)
{
    filter->slope = tanf(DSP_TAU / 2 * fminf(hz / DSP_RATE, 0.45f));
    filter->damping = 1 / q;
    filter->scale = 1 / (1 + filter->slope * (filter->slope + filter->damping));
}

const Filter *filter_step(Filter *filter, float input)
{
    float *memory = filter->memory;
    float band = (memory[0] + filter->slope * (input - memory[1])) * filter->scale;
    filter->low = memory[1] + filter->slope * band;
    filter->band = band * filter->damping;
    filter->high = input - filter->band - filter->low;
    memory[0] = 2 * band - memory[0] + NOT_QUITE_SILENT;
    memory[1] = 2 * filter->low - memory[1];
    return filter;
}

Signal signal_new(int count)
{
    return (Signal){memory_alloc((size_t)count, sizeof(float)), count};
}

void signal_free(Signal signal)
{
    free(signal.samples);
}

void signal_scale(Signal signal, float gain)
{
    for (int i = 0; i < signal.count; i++) {
        signal.samples[i] *= gain;
    }
}

void signal_add(Signal to, Signal from, int at, float gain)
{
    for (int i = 0; i < from.count && at + i < to.count; i++) {
        to.samples[at + i] += from.samples[i] * gain;
    }
}

void signal_fade_out(Signal signal, int end, int count)
{
    for (int i = end > count ? end - count : 0; i < signal.count; i++) {
        float left = fmaxf(0, (float)(end - 1 - i) / (float)count);
        signal.samples[i] *= left * left;
    }
}

void signal_low_pass(Signal signal, float hz, float q)
{
    Filter filter = {0};
    filter_tune(&filter, hz, q);
    for (int i = 0; i < signal.count; i++) {
        signal.samples[i] = filter_step(&filter, signal.samples[i])->low;
    }
}

void signal_high_pass(Signal signal, float hz)
{
    Filter filter = {0};
    filter_tune(&filter, hz, 0.7f);
    for (int i = 0; i < signal.count; i++) {
        signal.samples[i] = filter_step(&filter, signal.samples[i])->high;
    }
}

void signal_resonate(Signal signal, float hz)
{
    Filter filter = {0};
    filter_tune(&filter, hz, 2.2f);
    for (int i = 0; i < signal.count; i++) {
        signal.samples[i] += 2.4f * filter_step(&filter, signal.samples[i])->band;
    }
}

static float round_off(float sample)
{
    return sample / sqrtf(1 + sample * sample);
}

void signal_saturate(Signal signal, float drive)
{
    float gain = drive / signal_peak(signal);
    for (int i = 0; i < signal.count; i++) {
        signal.samples[i] = round_off(signal.samples[i] * gain);
    }
}

void signal_limit(Signal signal, float ceiling)
{
    float knee = 0.6f * ceiling;
    float room = ceiling - knee;
    for (int i = 0; i < signal.count; i++) {
        float excess = fabsf(signal.samples[i]) - knee;
        if (excess > 0) {
            signal.samples[i] =
                copysignf(knee + room * round_off(excess / room), signal.samples[i]);
        }
    }
}

/* An all-pass filter, which smears each echo into many. */
static void diffuse(Signal signal, int delay)
{
    Signal line = signal_new(delay);
    for (int i = 0, at = 0; i < signal.count; i++) {
        float fed = signal.samples[i] + 0.62f * line.samples[at] + NOT_QUITE_SILENT;
        signal.samples[i] = line.samples[at] - 0.62f * fed;
        line.samples[at] = fed;
        at = at + 1 < delay ? at + 1 : 0;
    }
    signal_free(line);
}

/* Eight delay lines, each feeding all the others through a Householder reflection. */
Signal signal_reverb(Signal dry, float seconds, int side)
{
    enum { LINES = 8, LONGEST = 4096 };
    static const int delays[LINES] = {809, 1097, 1361, 1693, 2039, 2437, 2903, 3449};
    float(*lines)[LINES] = memory_alloc(LONGEST, sizeof *lines);
    float feedback[LINES];
    float dulled[LINES] = {0};
    for (int n = 0; n < LINES; n++) {
        feedback[n] = dsp_gain(-60 * (float)delays[n] / DSP_RATE / seconds);
    }
    Signal wet = signal_new(dry.count);
    for (int i = 0; i < dry.count; i++) {
        float sum = 0;
        for (int n = 0; n < LINES; n++) {
            float echo = lines[(i + LONGEST - delays[n] - side * 38 * (n + 1)) % LONGEST][n];
            dulled[n] += 0.55f * (echo * feedback[n] - dulled[n]);
            sum += dulled[n];
        }
        for (int n = 0; n < LINES; n++) {
            float input = n % 2 ? dry.samples[i] : -dry.samples[i];
            lines[i % LONGEST][n] = input + dulled[n] - sum * 2 / LINES + NOT_QUITE_SILENT;
        }
        wet.samples[i] = sum * 0.35f;
    }
    free(lines);
    diffuse(wet, 557 + side * 30);
    diffuse(wet, 241 - side * 14);
    diffuse(wet, 89);
    signal_high_pass(wet, 110);
    return wet;
}

float signal_peak(Signal signal)
{
    float peak = 1e-9f;
    for (int i = 0; i < signal.count; i++) {
        float size = fabsf(signal.samples[i]);
        peak = size > peak ? size : peak;
    }
    return peak;
}

float signal_loudness(Signal signal, float seconds)
{
    Signal weighted = signal_new(signal.count);
    signal_add(weighted, signal, 0, 1);
    signal_high_pass(weighted, 60);
    int window = dsp_samples(seconds);
    double energy = 0;
    double most = 1e-12;
    for (int i = 0; i < signal.count; i++) {
        double leaving = i >= window ? weighted.samples[i - window] : 0;
        energy += (double)weighted.samples[i] * weighted.samples[i] - leaving * leaving;
        most = energy > most ? energy : most;
    }
    signal_free(weighted);
    return (float)sqrt(most / window);
}
