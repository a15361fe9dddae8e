#include "sound/recipe.h"

#include "cinderhold/base/attributes.h"
#include "core/fatal.h"
#include "core/files.h"

#include <math.h>
#include <stdio.h>

enum { WAV_RATE = DSP_RATE / 2 };

static Signal mix_layers(const Recipe *recipe)
{
    uint32_t seed = 0;
    for (const char *letter = recipe->name; *letter; letter++) {
        seed = seed * 31 + (unsigned char)*letter;
    }
    return layers_mix(recipe->layers, MAX_LAYERS, recipe->room_s, &seed);
}

/* An eighth-order Butterworth filter, so that every other sample can be dropped. */
static void remove_top_octave(Signal sound)
{
    static const float q[] = {0.51f, 0.6f, 0.9f, 2.56f};
    for (size_t n = 0; n < COUNT_OF(q); n++) {
        signal_low_pass(sound, 9000, q[n]);
    }
}

/* The ear and small speakers make little of bass, so it must not count towards a sound's level. */
static float heard_loudness(Signal sound)
{
    Signal heard = signal_new(sound.count);
    signal_add(heard, sound, 0, 1);
    signal_high_pass(heard, 160);
    float loudness = signal_loudness(heard, 0.1f);
    signal_free(heard);
    return loudness;
}

/* Limiting takes back part of each gain, so the level is approached in steps. */
static void set_loudness(Signal sound, Loudness loudness)
{
    for (int pass = 0; pass < 3; pass++) {
        signal_scale(sound, dsp_gain(-(float)loudness) / heard_loudness(sound));
        signal_high_pass(sound, 32);
        signal_limit(sound, dsp_gain(-0.7f));
    }
}

static Signal trim(Signal sound)
{
    float faint = signal_peak(sound) * dsp_gain(-46);
    while (sound.count > 1 && fabsf(sound.samples[sound.count - 1]) < faint) {
        sound.count--;
    }
    signal_fade_out(sound, sound.count, sound.count / 8);
    const int onset = 16;
    for (int i = 0; i < onset && i < sound.count; i++) {
        sound.samples[i] *= (float)i / (float)onset;
    }
    return sound;
}

/* The two fades keep the power level where one playing overlaps the next. */
static Signal dovetail(Signal sound, float every_s)
{
    const int overlap = dsp_samples(every_s / 4);
    const int wanted = dsp_samples(every_s) + overlap;
    if (wanted > sound.count) {
        fatal("a sound that is replayed every %g seconds must last a quarter longer", every_s);
    }
    sound.count = wanted;
    for (int i = 0; i < overlap; i++) {
        float gain = sinf(DSP_TAU / 4 * fmaxf((float)i - 2, 0) / (float)overlap);
        sound.samples[i] *= gain;
        sound.samples[wanted - 1 - i] *= gain;
    }
    return sound;
}

static Signal render(const Recipe *recipe)
{
    Signal sound = mix_layers(recipe);
    signal_saturate(sound, recipe->drive);
    if (recipe->body_hz > 0) {
        signal_resonate(sound, recipe->body_hz);
    }
    Signal room = signal_reverb(sound, recipe->room_s, 0);
    signal_add(sound, room, 0, 0.25f * signal_loudness(sound, 0.2f) / signal_loudness(room, 0.2f));
    signal_free(room);
    remove_top_octave(sound);
    set_loudness(sound, recipe->loudness);
    return recipe->every_s > 0 ? dovetail(sound, recipe->every_s) : trim(sound);
}

static void put_little_endian(FILE *file, long value, int bytes)
{
    for (int n = 0; n < bytes; n++) {
        fputc((int)((unsigned long)value >> (8 * n) & 0xFF), file);
    }
}

static void put_wav(FILE *file, Signal sound)
{
    long frames = sound.count / 2;
    fputs("RIFF", file);
    put_little_endian(file, 36 + 2 * frames, 4);
    fputs("WAVEfmt ", file);
    put_little_endian(file, 16, 4); /* size of this chunk */
    put_little_endian(file, 1, 2);  /* PCM */
    put_little_endian(file, 1, 2);  /* channels */
    put_little_endian(file, WAV_RATE, 4);
    put_little_endian(file, 2L * WAV_RATE, 4);
    put_little_endian(file, 2, 2);  /* bytes a frame */
    put_little_endian(file, 16, 2); /* bits a sample */
    fputs("data", file);
    put_little_endian(file, 2 * frames, 4);
    for (long i = 0; i < frames; i++) {
        put_little_endian(file, lroundf(sound.samples[2 * i] * INT16_MAX), 2);
    }
}

void recipe_write_wav(const Recipe *recipe, const char *path)
{
    Signal sound = render(recipe);
    FILE *file = file_create(path);
    put_wav(file, sound);
    file_close(file, path);
    signal_free(sound);
}
