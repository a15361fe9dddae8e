#include "cinderhold/audio/mixer.h"

#include <math.h>

enum { BLOCK_FRAMES = 128 };

static const float glide_seconds = 0.008F;
static const float muffled_hz = 900;
static const float limiter_ceiling = 31000;
static const float limiter_release_seconds = 0.25F;

static float voice_worth(const Voice *voice)
{
    if (voice->clip == NULL || voice->ending) {
        return voice->clip == NULL ? -2 : -1;
    }
    float unplayed = 1 - (float)voice->at / (float)voice->clip->length;
    return voice->importance * (voice->hearing.left + voice->hearing.right) * (0.3F + unplayed);
}

bool mixer_start(Mixer *mixer, Voice voice)
{
    Voice *least = &mixer->voices[0];
    for (Voice *other = least + 1; other < mixer->voices + MIXER_VOICES; other++) {
        least = voice_worth(other) < voice_worth(least) ? other : least;
    }
    if (voice.clip->length == 0 || voice_worth(&voice) < voice_worth(least)) {
        return false;
    }
    voice.heard = voice.hearing;
    *least = voice;
    return true;
}

static float clip_sample(const Clip *clip, int32_t index)
{
    return index >= 0 && index < clip->length ? (float)clip->samples[index] : 0;
}

/* A Catmull-Rom spline: straight lines between samples would add a hiss to every low-rate clip. */
static float clip_between(const Clip *clip, double at)
{
    int32_t index = (int32_t)at;
    float t = (float)(at - index);
    float a = clip_sample(clip, index - 1);
    float b = clip_sample(clip, index);
    float c = clip_sample(clip, index + 1);
    float d = clip_sample(clip, index + 2);
    return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

static void voice_render(Voice *voice, float rate_hz, float volume, float *stereo, size_t frames)
{
    const Clip *clip = voice->clip;
    Hearing goal = voice->ending ? (Hearing){0, 0, voice->hearing.muffle} : voice->hearing;
    Hearing *heard = &voice->heard;
    double step = voice->pitch * (float)clip->rate_hz / rate_hz;
    float glide = 1 / (glide_seconds * rate_hz);
    float lowpass = 1 - expf(-6.2832F * muffled_hz / rate_hz);
    for (size_t i = 0; i < frames && voice->at < clip->length; i++) {
        heard->left += (goal.left - heard->left) * glide;
        heard->right += (goal.right - heard->right) * glide;
        heard->muffle += (goal.muffle - heard->muffle) * glide;
        float sample = clip_between(clip, voice->at);
        voice->filtered[0] += (sample - voice->filtered[0]) * lowpass;
        voice->filtered[1] += (voice->filtered[0] - voice->filtered[1]) * lowpass;
        sample += (voice->filtered[1] - sample) * heard->muffle;
        stereo[2 * i] += sample * heard->left * volume;
        stereo[2 * i + 1] += sample * heard->right * volume;
        voice->at += step;
    }
    if (voice->at >= clip->length || (voice->ending && heard->left + heard->right < 0.002F)) {
        voice->clip = NULL;
    }
}

static void limit_into(Mixer *mixer, const float *sums, int16_t *stereo, size_t frames)
{
    float release = 1 - 1 / (limiter_release_seconds * (float)mixer->rate_hz);
    for (size_t i = 0; i < 2 * frames; i += 2) {
        float peak = fmaxf(fabsf(sums[i]), fabsf(sums[i + 1]));
        float eased = mixer->overload > 1e-5F ? mixer->overload * release : 0;
        mixer->overload = fmaxf(eased, peak / limiter_ceiling - 1);
        stereo[i] = (int16_t)(sums[i] / (1 + mixer->overload));
        stereo[i + 1] = (int16_t)(sums[i + 1] / (1 + mixer->overload));
    }
}

void mixer_render(Mixer *mixer, int16_t *stereo, size_t frames)
{
    while (frames > 0) {
        size_t count = frames < BLOCK_FRAMES ? frames : BLOCK_FRAMES;
        float sums[2 * BLOCK_FRAMES] = {0};
        for (size_t i = 0; i < 2 * count; i++) {
            sums[i] = stereo[i];
        }
        for (Voice *voice = mixer->voices; voice < mixer->voices + MIXER_VOICES; voice++) {
            if (voice->clip != NULL && !(voice->in_world && mixer->world_paused)) {
                voice_render(voice, (float)mixer->rate_hz, mixer->volume, sums, count);
            }
        }
        limit_into(mixer, sums, stereo, count);
        stereo += 2 * count;
        frames -= count;
    }
}
