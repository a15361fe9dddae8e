/* A buzz and a breath, shaped by formants that glide from letter to letter. */
#include "sound/layer.h"

#include <math.h>
#include <string.h>

enum { FORMANTS = 4 };

typedef struct {
    char letter;
    float level, breath;
    float formant_hz[FORMANTS];
} Phoneme;

static const Phoneme PHONEMES[] = {
    {'a', 1, 0, {730, 1150, 2450, 3500}},     {'e', 0.9f, 0, {540, 1800, 2500, 3550}},
    {'i', 0.8f, 0, {310, 2200, 2950, 3700}},  {'o', 0.9f, 0, {500, 850, 2400, 3400}},
    {'u', 0.7f, 0, {320, 780, 2250, 3300}},   {'r', 0.7f, 0.1f, {450, 1250, 1650, 3200}},
    {'m', 0.3f, 0, {250, 1000, 2200, 3200}},  {'h', 0.4f, 1, {650, 1400, 2500, 3600}},
    {'k', 0.3f, 1, {1500, 1900, 2800, 4000}}, {'s', 0.25f, 1, {4200, 5400, 6500, 7800}},
    {'-', 0, 0.3f, {400, 1300, 2400, 3400}},
};

/* Any other letter is the last phoneme, a stop. */
static const Phoneme *phoneme_of(char letter)
{
    const Phoneme *phoneme = PHONEMES;
    while (phoneme->letter != letter && phoneme->letter != '-') {
        phoneme++;
    }
    return phoneme;
}

static Phoneme phoneme_at(const char *speech, float along)
{
    float place = along * (float)(strlen(speech) - 1);
    int index = (int)place;
    float part = place - (float)index;
    Phoneme blend = *phoneme_of(speech[index]);
    const Phoneme *next = phoneme_of(speech[index + 1]);
    blend.level += (next->level - blend.level) * part;
    blend.breath += (next->breath - blend.breath) * part;
    for (int n = 0; n < FORMANTS; n++) {
        blend.formant_hz[n] += (next->formant_hz[n] - blend.formant_hz[n]) * part;
    }
    return blend;
}

/* A long throat has all its formants in the bass, which small speakers lose: lift its treble. */
static void add_presence(const Throat *throat, Signal voice)
{
    float lift = 4 * fmaxf(0, throat->size - 1);
    Filter filter = {0};
    filter_tune(&filter, 2200, 0.8f);
    for (int i = 0; i < voice.count; i++) {
        voice.samples[i] += lift * filter_step(&filter, voice.samples[i])->band;
    }
}

static void colour(const Throat *throat, Signal voice)
{
    if (throat->ring_hz > 0) {
        for (int i = 0; i < voice.count; i++) {
            voice.samples[i] *= 0.25f + sinf(DSP_TAU * throat->ring_hz * (float)i / DSP_RATE);
        }
    }
    if (throat->mask_hz > 0) {
        int delay = dsp_samples(1 / throat->mask_hz);
        for (int i = delay; i < voice.count; i++) {
            voice.samples[i] += 0.6f * voice.samples[i - delay];
        }
    }
    if (throat->drive > 0) {
        signal_saturate(voice, throat->drive);
    }
    if (throat->twang_hz > 0) {
        signal_resonate(voice, throat->twang_hz);
    }
}

void voice_render(const Layer *layer, Signal out, uint32_t *seed)
{
    /* Rising weights make up for the fall of the saw's spectrum. */
    static const float weights[FORMANTS] = {1, -1.1f, 0.9f, -0.6f};
    const Throat *throat = layer->throat;
    Filter formants[FORMANTS] = {0};
    Filter wander = {0};
    filter_tune(&wander, 35 * CONTROL_SAMPLES, 0.7f);
    Filter chest = {0};
    filter_tune(&chest, 260 / sqrtf(throat->size), 0.9f);
    Signal body = signal_new(out.count);
    Phoneme now = {0};
    float phases[3] = {0, 0, 0.4f};
    float hz = 0;
    for (int i = 0; i < out.count; i++) {
        if (i % CONTROL_SAMPLES == 0) {
            float unsteady = 7 * filter_step(&wander, dsp_noise(seed))->low;
            hz = layer_hz(layer, i, out.count) * exp2f(throat->rough * unsteady);
            now = phoneme_at(layer->speech, (float)i / (float)out.count);
            for (int n = 0; n < FORMANTS; n++) {
                filter_tune(&formants[n], now.formant_hz[n] / throat->size, 6 + 2 * (float)n);
            }
        }
        float buzz = source_saw(&phases[0], hz) + throat->growl * source_saw(&phases[1], hz / 2);
        if (throat->interval > 0) {
            buzz += 0.8f * source_saw(&phases[2], hz * throat->interval);
        }
        float breath = fmaxf(throat->breath, now.breath);
        float air = dsp_noise(seed) * (0.6f + phases[0]);
        float stream = now.level * (buzz * (1 - breath) + air * breath);
        for (int n = 0; n < FORMANTS; n++) {
            out.samples[i] += weights[n] * filter_step(&formants[n], stream)->band;
        }
        body.samples[i] = filter_step(&chest, stream)->low;
    }
    add_presence(throat, out);
    colour(throat, out);
    signal_add(out, body, 0,
               throat->chest * signal_loudness(out, 0.1f) / signal_loudness(body, 0.1f));
    signal_free(body);
}
