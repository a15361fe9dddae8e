#include "music/mix.h"

#include "cinderhold/base/memory.h"

#include <math.h>
#include <stdlib.h>

/* A note is synthesised this many times over; later ones reuse those takes in turn. */
enum { TAKES = 3 };
enum { TAIL_SECONDS = 8, ECHO_STEPS = 3, ECHOES = 4 };
/* The loudest second, in decibels: five under a gunshot. */
#define LOUDNESS_DB (-15.0f)

static int sample_at(const Score *score, int step)
{
    return (int)lround(step * 15.0 / score->beats_per_minute * DSP_RATE);
}

static bool sounds_alike(const Note *a, const Note *b)
{
    return a->track == b->track && a->drum == b->drum && a->key == b->key && a->steps == b->steps &&
           a->soft == b->soft;
}

static Signal play(const Score *score, const Note *note, uint32_t *seed)
{
    if (note->drum) {
        Signal hit = drum_play(note->drum, seed);
        signal_scale(hit, note->soft ? 0.45f : 1);
        return hit;
    }
    float seconds = (float)sample_at(score, note->steps) / DSP_RATE;
    return instrument_play(score->tracks[note->track].instrument, note->key, seconds, note->soft,
                           seed);
}

/* Plays note `first` and all later ones like it, a little unevenly, and marks them done. */
static void play_alike(const Score *score, int first, bool *done, Signal track)
{
    const NoteList *list = &score->played;
    uint32_t seed = (uint32_t)first;
    Signal takes[TAKES] = {0};
    for (int n = first, count = 0; n < list->count; n++) {
        const Note *note = &list->notes[n];
        if (!sounds_alike(note, &list->notes[first])) {
            continue;
        }
        Signal *take = &takes[count++ % TAKES];
        if (!take->samples) {
            *take = play(score, note, &seed);
        }
        int late = dsp_samples(0.003f * (1 + dsp_noise(&seed)));
        signal_add(track, *take, sample_at(score, note->step) + late, 1 + 0.1f * dsp_noise(&seed));
        done[n] = true;
    }
    for (int n = 0; n < TAKES; n++) {
        signal_free(takes[n]);
    }
}

static Signal record_track(const Score *score, int index, int count)
{
    Signal sound = signal_new(count);
    bool *done = memory_alloc((size_t)score->played.count, sizeof *done);
    for (int n = 0; n < score->played.count; n++) {
        if (score->played.notes[n].track == index && !done[n]) {
            play_alike(score, n, done, sound);
        }
    }
    free(done);
    const Track *track = &score->tracks[index];
    instrument_amplify(track->instrument, sound);
    signal_scale(sound, dsp_gain(track->level_db) / signal_loudness(sound, 2));
    return sound;
}

static void place_track(const Score *score, const Track *track, Signal sound, Stereo mix)
{
    signal_add(mix.sides[0], sound, 0, sqrtf((1 - track->pan) / 2));
    signal_add(mix.sides[1], sound, 0, sqrtf((1 + track->pan) / 2));
    for (int n = 1; n <= ECHOES && track->echo > 0; n++) {
        signal_add(mix.sides[n % 2], sound, sample_at(score, n * ECHO_STEPS),
                   track->echo * powf(0.55f, (float)(n - 1)));
    }
}

static void fold_tail(Signal *side, int loop)
{
    for (int i = loop; i < side->count; i++) {
        side->samples[i % loop] += side->samples[i];
    }
    side->count = loop;
}

Stereo mix_score(const Score *score)
{
    int loop = sample_at(score, score->steps);
    int count = loop + dsp_samples(TAIL_SECONDS);
    Stereo mix = {{signal_new(count), signal_new(count)}};
    Signal to_hall = signal_new(count);
    for (int n = 0; n < score->track_count; n++) {
        Signal sound = record_track(score, n, count);
        place_track(score, &score->tracks[n], sound, mix);
        signal_add(to_hall, sound, 0, score->tracks[n].hall);
        signal_free(sound);
    }
    float loudness = 0;
    for (int side = 0; side < 2; side++) {
        Signal hall = signal_reverb(to_hall, score->hall_s, side);
        signal_add(mix.sides[side], hall, 0,
                   signal_loudness(to_hall, 4) / signal_loudness(hall, 4));
        signal_free(hall);
        fold_tail(&mix.sides[side], loop);
        loudness += signal_loudness(mix.sides[side], 1) / 2;
    }
    signal_free(to_hall);
    for (int side = 0; side < 2; side++) {
        signal_scale(mix.sides[side], dsp_gain(LOUDNESS_DB) / loudness);
        signal_limit(mix.sides[side], dsp_gain(-2.5f));
    }
    return mix;
}
