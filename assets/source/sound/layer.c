#include "sound/layer.h"

#include <math.h>

static bool is_struck(const Layer *layer)
{
    return layer->attack_s <= 0;
}

float layer_hz(const Layer *layer, int index, int count)
{
    const float *hz = layer->hz;
    float along = (float)index / (float)count;
    if (is_struck(layer)) {
        /* A drum's pitch drops at once; a blast keeps its treble longer. */
        along = 1 - expf((layer->source == BLAST ? -3 : -7) * along);
    }
    float pitch = hz[0];
    if (hz[2] > 0) {
        const float turn = 0.35f;
        pitch = along < turn ? hz[0] * powf(hz[1] / hz[0], sinf(along / turn * DSP_TAU / 4))
                             : hz[1] * powf(hz[2] / hz[1], powf((along - turn) / (1 - turn), 1.5f));
    } else if (hz[1] > 0) {
        pitch *= powf(hz[1] / hz[0], along);
    }
    float seconds = (float)index / DSP_RATE;
    return pitch * (1 + layer->vibrato * fminf(1, seconds * 2.5f) * sinf(DSP_TAU * 5.3f * seconds));
}

static float envelope(const Layer *layer, float seconds)
{
    if (is_struck(layer)) {
        return expf(-4.2f * seconds / layer->length_s);
    }
    if (seconds < layer->attack_s) {
        return powf(seconds / layer->attack_s, 1.5f);
    }
    if (layer->held) {
        return 1;
    }
    float fallen = (seconds - layer->attack_s) / (layer->length_s - layer->attack_s);
    return layer->source == VOICE ? 1 - fallen * fallen : (1 - fallen) * (1 - fallen);
}

static void shape(const Layer *layer, Signal sound, uint32_t *seed)
{
    bool flutters = layer->flutter_hz > 0 && layer->source != CRACKLE && layer->source != BUBBLES;
    float flutter_turns = 0;
    float level = envelope(layer, 0);
    float slope = 0;
    for (int i = 0; i < sound.count; i++) {
        if (i % CONTROL_SAMPLES == 0) {
            float target = envelope(layer, (float)(i + CONTROL_SAMPLES) / DSP_RATE);
            if (flutters) {
                float hz = layer->flutter_hz * (1 + 1.5f * dsp_noise(seed));
                flutter_turns += hz * CONTROL_SAMPLES / DSP_RATE;
                target *= 0.6f + 0.4f * cosf(DSP_TAU * flutter_turns);
            }
            slope = (target - level) / CONTROL_SAMPLES;
        }
        sound.samples[i] *= level;
        level += slope;
    }
    signal_fade_out(sound, sound.count, sound.count / (layer->held ? 10 : 5));
}

void layer_mix(const Layer *layer, Signal mix, uint32_t *seed)
{
    for (int strike = 0; strike <= layer->repeats; strike++) {
        Signal sound = signal_new(dsp_samples(layer->length_s));
        source_render(layer, sound, seed);
        if (layer->tone_hz > 0) {
            signal_low_pass(sound, layer->tone_hz, 0.9f);
        }
        shape(layer, sound, seed);
        /* The peak has a say, or a few sparse clicks would be levelled up above all else. */
        float level = fmaxf(signal_loudness(sound, 0.02f), signal_peak(sound) / 4);
        int start = dsp_samples(layer->start_s + (float)strike * layer->every_s);
        signal_add(mix, sound, start, layer->gain * powf(0.85f, (float)strike) / level);
        signal_free(sound);
    }
}

Signal layers_mix(const Layer *layers, int count, float tail_s, uint32_t *seed)
{
    float seconds = 0;
    for (const Layer *layer = layers; layer < layers + count; layer++) {
        seconds = fmaxf(seconds,
                        layer->start_s + (float)layer->repeats * layer->every_s + layer->length_s);
    }
    Signal mix = signal_new(dsp_samples(seconds + tail_s));
    for (int n = 0; n < count && layers[n].source != NO_SOURCE; n++) {
        layer_mix(&layers[n], mix, seed);
    }
    return mix;
}
