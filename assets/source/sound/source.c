/* The raw material of layers, before any envelope. */
#include "sound/layer.h"

#include <math.h>

typedef struct {
    float ratio, gain;
} Partial;

enum { PARTIALS = 9 };

static const Partial PLATE[PARTIALS] = {
    {1, 1},        {1.13f, 0.6f}, {1.59f, 0.9f},  {2.31f, 0.8f},  {2.74f, 0.6f},
    {3.17f, 0.7f}, {4.43f, 0.5f}, {5.87f, 0.45f}, {8.21f, 0.35f},
};
static const Partial CHURCH_BELL[PARTIALS] = {
    {0.5f, 0.3f},   {1, 1},     {1.004f, 0.4f}, {2, 0.6f},    {2.39f, 0.22f},
    {3.01f, 0.35f}, {4, 0.25f}, {5.43f, 0.15f}, {6.8f, 0.1f},
};
static const Partial RANKS[PARTIALS] = {
    {0.5f, 0.35f},  {1, 1},    {1.003f, 0.3f}, {2.001f, 0.7f}, {3, 0.4f},
    {4.005f, 0.4f}, {5, 0.1f}, {6, 0.2f},      {8.01f, 0.15f},
};

static float advance(float *phase, float hz)
{
    *phase += hz / DSP_RATE;
    if (*phase >= 1) {
        *phase -= 1;
    }
    return *phase;
}

float source_saw(float *phase, float hz)
{
    float at = advance(phase, hz);
    float step = hz / DSP_RATE;
    float saw = 2 * at - 1;
    if (at < step) {
        return saw + (1 - at / step) * (1 - at / step);
    }
    if (at > 1 - step) {
        return saw - (1 + (at - 1) / step) * (1 + (at - 1) / step);
    }
    return saw;
}

static void render_noise(const Layer *layer, Signal out, uint32_t *seed)
{
    Filter filter = {0};
    float q = layer->source == WHISTLE ? 14 : 1;
    for (int i = 0; i < out.count; i++) {
        if (i % CONTROL_SAMPLES == 0) {
            filter_tune(&filter, layer_hz(layer, i, out.count), q);
        }
        filter_step(&filter, dsp_noise(seed));
        out.samples[i] = layer->source == BLAST ? filter.low : filter.band;
    }
}

static void render_grains(const Layer *layer, Signal out, uint32_t *seed)
{
    bool wet = layer->source == BUBBLES;
    int length = dsp_samples(wet ? 0.06f : 0.012f);
    for (int start = 0; start < out.count;) {
        float hz = layer_hz(layer, start, out.count) * exp2f(0.9f * dsp_noise(seed));
        float gain = 0.6f + 0.4f * dsp_noise(seed);
        float phase = 0;
        for (int i = 0; i < length && start + i < out.count; i++) {
            float along = (float)i / (float)length;
            float wave = sinf(DSP_TAU * advance(&phase, wet ? hz * (1 + along) : hz));
            wave += wet ? 0 : dsp_noise(seed) * (1 - along);
            out.samples[start + i] += wave * gain * (1 - along) * expf(-3 * along);
        }
        start += 1 + dsp_samples((1 + 0.9f * dsp_noise(seed)) / layer->flutter_hz);
    }
}

static void render_oscillator(const Layer *layer, Signal out, uint32_t *seed)
{
    float phases[3] = {0, fabsf(dsp_noise(seed)), fabsf(dsp_noise(seed))};
    float hz = 0;
    for (int i = 0; i < out.count; i++) {
        if (i % CONTROL_SAMPLES == 0) {
            hz = layer_hz(layer, i, out.count);
        }
        if (layer->source == MOTOR) {
            out.samples[i] = source_saw(&phases[0], hz) +
                             0.6f * source_saw(&phases[1], hz * 1.006f) +
                             0.6f * source_saw(&phases[2], hz * 0.995f);
            continue;
        }
        float angle = DSP_TAU * advance(&phases[0], hz);
        if (layer->source == ZAP) {
            angle += 4 * sinf(DSP_TAU * advance(&phases[1], hz * (1.41f + 2 * dsp_noise(seed))));
        }
        out.samples[i] = sinf(angle);
    }
}

/* Each partial dies `damping` times faster for every step up the ratios. */
static void render_partials(const Layer *layer, Signal out, const Partial *partials, float damping)
{
    for (int n = 0; n < PARTIALS; n++) {
        double hz = layer->hz[0] * partials[n].ratio;
        if (hz > DSP_RATE * 0.4) {
            continue;
        }
        double fade = exp(-(double)damping * partials[n].ratio / out.count);
        double cosine = fade * cos(DSP_TAU * hz / DSP_RATE);
        double sine = fade * sin(DSP_TAU * hz / DSP_RATE);
        double x = n % 2 ? partials[n].gain : -partials[n].gain;
        double y = 0;
        for (int i = 0; i < out.count; i++) {
            out.samples[i] += (float)y;
            double turned = x * cosine - y * sine;
            y = x * sine + y * cosine;
            x = turned;
        }
    }
}

static void render_clank(const Layer *layer, Signal out, uint32_t *seed)
{
    render_partials(layer, out, PLATE, 0.8f);
    int scrape = dsp_samples(0.025f);
    for (int i = 0; i < scrape && i < out.count; i++) {
        float left = 1 - (float)i / (float)scrape;
        out.samples[i] += 4 * dsp_noise(seed) * left * left;
    }
}

/* Karplus-Strong: a plucked shape circulates in a delay that dulls it. */
static void render_string(const Layer *layer, Signal out, uint32_t *seed)
{
    float period = DSP_RATE / layer->hz[0] * (1 + 0.0015f * dsp_noise(seed));
    int whole = (int)(period - 0.5f);
    float part = period - 0.5f - (float)whole;
    for (int i = 0; i < out.count; i++) {
        if (i < whole + 2) {
            out.samples[i] = 1 - 2 * (float)i / (float)(whole + 1) + 0.5f * dsp_noise(seed);
        } else {
            const float *past = out.samples + i - whole - 2;
            out.samples[i] = 0.5f * (past[2] * (1 - part) + past[1] + past[0] * part);
        }
    }
}

void source_render(const Layer *layer, Signal out, uint32_t *seed)
{
    switch (layer->source) {
    case BLAST:
    case HISS:
    case WHISTLE:
        render_noise(layer, out, seed);
        break;
    case CRACKLE:
    case BUBBLES:
        render_grains(layer, out, seed);
        break;
    case THUMP:
    case MOTOR:
    case ZAP:
        render_oscillator(layer, out, seed);
        break;
    case CLANK:
        render_clank(layer, out, seed);
        break;
    case BELL:
        render_partials(layer, out, CHURCH_BELL, 1);
        break;
    case PIPES:
        render_partials(layer, out, RANKS, 0);
        break;
    case STRING:
        render_string(layer, out, seed);
        break;
    case VOICE:
        voice_render(layer, out, seed);
        break;
    case NO_SOURCE:
        break;
    }
}
