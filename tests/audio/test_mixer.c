#include "cinderhold/audio/mixer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "support/test.h"

enum { CLIP_HZ = 22050, MIX_HZ = 44100, FRAMES = MIX_HZ / 5 };

static int16_t samples[CLIP_HZ];
static int16_t mix[2 * FRAMES];
static const Clip tone = {samples, CLIP_HZ, CLIP_HZ};

static Mixer mixer_with_tone(double hz)
{
    for (int32_t i = 0; i < CLIP_HZ; i++) {
        samples[i] = (int16_t)(20000 * sin(i * hz * 6.283185307 / CLIP_HZ));
    }
    return (Mixer){.rate_hz = MIX_HZ, .volume = 1};
}

static Voice voice_at(float left, float right)
{
    return (Voice){&tone, {left, right}, .pitch = 1, .importance = 1, .in_world = true};
}

static void render(Mixer *mixer)
{
    memset(mix, 0, sizeof mix);
    mixer_render(mixer, mix, FRAMES);
}

static int32_t peak(size_t channel)
{
    int32_t highest = 0;
    for (size_t i = FRAMES + channel; i < 2 * (size_t)FRAMES; i += 2) {
        highest = abs(mix[i]) > highest ? abs(mix[i]) : highest;
    }
    return highest;
}

static int32_t frequency_hz(void)
{
    int32_t rises = 0;
    for (size_t i = 2; i < 2 * (size_t)FRAMES; i += 2) {
        rises += mix[i - 2] < 0 && mix[i] >= 0;
    }
    return rises * MIX_HZ / FRAMES;
}

TEST(a_voice_keeps_its_own_side_and_pitch)
{
    Mixer mixer = mixer_with_tone(1000);
    Voice voice = voice_at(0.5F, 0.1F);
    voice.pitch = 1.2F;
    mixer_start(&mixer, voice);
    render(&mixer);
    assert_near(peak(0), 10000, 100);
    assert_near(peak(1), 2000, 50);
    assert_near(frequency_hz(), 1200, 6);
}

TEST(muffling_takes_the_highs_and_leaves_the_lows)
{
    static const struct {
        double hz;
        int32_t least, most;
    } cases[] = {{100, 19000, 20000}, {5000, 0, 1000}};
    for (size_t i = 0; i < 2; i++) {
        Mixer mixer = mixer_with_tone(cases[i].hz);
        Voice voice = voice_at(1, 1);
        voice.hearing.muffle = 1;
        mixer_start(&mixer, voice);
        render(&mixer);
        assert_between(peak(0), cases[i].least, cases[i].most);
    }
}

TEST(near_and_important_sounds_win_the_voices)
{
    Mixer mixer = mixer_with_tone(440);
    for (int32_t i = 0; i < MIXER_VOICES; i++) {
        assert_true(mixer_start(&mixer, voice_at(i == 5 ? 0.2F : 0.5F, 0)));
    }
    Voice faint = voice_at(0.1F, 0);
    assert_false(mixer_start(&mixer, faint));
    faint.importance = 4;
    assert_true(mixer_start(&mixer, faint));
    assert_near(mixer.voices[5].importance, 4, 0);
}

TEST(a_full_mixer_neither_clips_nor_wraps)
{
    Mixer mixer = mixer_with_tone(440);
    for (int32_t i = 0; i < MIXER_VOICES; i++) {
        mixer_start(&mixer, voice_at(1, 1));
    }
    render(&mixer);
    assert_between(peak(0), 28000, 31001);
    assert_near(frequency_hz(), 440, 6);
    int32_t flat = 0;
    for (size_t i = FRAMES; i < 2 * (size_t)FRAMES; i += 2) {
        flat += abs(mix[i]) > 30900;
    }
    assert_between(flat, 0, FRAMES / 20.0);
}

TEST(a_pause_holds_the_world_and_an_ended_voice_fades_without_a_click)
{
    Mixer mixer = mixer_with_tone(101);
    mixer_start(&mixer, voice_at(1, 1));
    mixer.world_paused = true;
    render(&mixer);
    assert_int_equal(peak(0), 0);
    mixer.world_paused = false;
    render(&mixer);
    int32_t last = mix[2 * FRAMES - 2];
    assert_true(abs(last) > 10000);
    mixer.voices[0].ending = true;
    render(&mixer);
    assert_near(mix[0], last, 400);
    assert_int_equal(peak(0), 0);
    assert_null(mixer.voices[0].clip);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_voice_keeps_its_own_side_and_pitch),
        cmocka_unit_test(muffling_takes_the_highs_and_leaves_the_lows),
        cmocka_unit_test(near_and_important_sounds_win_the_voices),
        cmocka_unit_test(a_full_mixer_neither_clips_nor_wraps),
        cmocka_unit_test(a_pause_holds_the_world_and_an_ended_voice_fades_without_a_click),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
