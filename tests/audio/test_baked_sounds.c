/* The sounds in assets/, read as the baker writes them: a 44-byte header, then 16-bit samples. */
#include "cinderhold/base/strings.h"
#include "support/test.h"
#include "support/tree.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define SOUNDS SOURCE_FOLDER "/assets/sounds/"

enum { RATE = 22050, HEADER_BYTES = 44, LONGEST = 4 * RATE, WINDOW = RATE / 10 };

typedef struct {
    int first, last, peak;
    double mean, loudest_db;
    double peak_s;     /* when it first comes within 6 dB of its peak */
    double bass_share; /* of its energy, below about 200 Hz */
} Measures;

static double bass_share(const int16_t *samples, int count)
{
    const double pull = 0.08;
    double smoothed[2] = {0, 0};
    double bass = 0;
    double all = 0;
    for (int i = 0; i < count; i++) {
        smoothed[0] += (samples[i] - smoothed[0]) * pull;
        smoothed[1] += (smoothed[0] - smoothed[1]) * pull;
        bass += smoothed[1] * smoothed[1];
        all += samples[i] * samples[i];
    }
    return bass / all;
}

static Measures measure(const char *path)
{
    static int16_t samples[LONGEST];
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    assert_int_equal(fseek(file, HEADER_BYTES, SEEK_SET), 0);
    int count = (int)fread(samples, sizeof *samples, LONGEST, file);
    fclose(file);
    assert_between(count, 1, LONGEST - 1);

    Measures measures = {.first = samples[0], .last = samples[count - 1]};
    double energy = 0;
    double most = 0;
    for (int i = 0; i < count; i++) {
        int leaving = i >= WINDOW ? samples[i - WINDOW] : 0;
        energy += samples[i] * samples[i] - leaving * leaving;
        most = fmax(most, energy);
        measures.peak = abs(samples[i]) > measures.peak ? abs(samples[i]) : measures.peak;
        measures.mean += (double)samples[i] / count;
    }
    measures.loudest_db = 20 * log10(sqrt(most / WINDOW) / INT16_MAX);
    int strong = 0;
    while (2 * abs(samples[strong]) < measures.peak) {
        strong++;
    }
    measures.peak_s = (double)strong / RATE;
    measures.bass_share = bass_share(samples, count);
    return measures;
}

static void check_sound(const char *path, void *count)
{
    if (!string_ends_folded(path, ".wav")) {
        return;
    }
    ++*(int *)count;
    Measures sound = measure(path);
    if (sound.first != 0 || sound.last != 0 || sound.peak > 31000 || fabs(sound.mean) > 33 ||
        sound.loudest_db < -25) {
        fail_msg("%s: ends %d and %d, peak %d, mean %.1f, %.1f dB", path, sound.first, sound.last,
                 sound.peak, sound.mean, sound.loudest_db);
    }
}

TEST(no_sound_clips_clicks_or_is_too_faint)
{
    int count = 0;
    tree_visit_files(SOUNDS, check_sound, &count);
    assert_true(count > 0);
}

TEST(guns_are_louder_than_cries_and_cries_than_murmurs)
{
    double gun_db = measure(SOUNDS "shotgun/fire.wav").loudest_db;
    double cry_db = measure(SOUNDS "ravener/see.wav").loudest_db;
    double murmur_db = measure(SOUNDS "ravener/idle.wav").loudest_db;
    assert_between(gun_db - cry_db, 3, 8);
    assert_between(cry_db - murmur_db, 3, 8);
}

TEST(blows_and_steps_sound_in_the_tic_that_they_land)
{
    static const char *const BLOWS[] = {
        SOUNDS "fist/hit.wav",         SOUNDS "kick/hit.wav",       SOUNDS "fist/haymaker.wav",
        SOUNDS "machine/crush.wav",    SOUNDS "machine/break.wav",  SOUNDS "harrier/hit.wav",
        SOUNDS "stoker/attack.wav",    SOUNDS "sexton/attack.wav",  SOUNDS "slaglord/attack.wav",
        SOUNDS "bellows/attack.wav",   SOUNDS "arcwalker/step.wav", SOUNDS "excavator/step.wav",
        SOUNDS "forgemaster/step.wav", SOUNDS "bulwark/slam.wav",   SOUNDS "vaulter/hit.wav",
    };
    for (size_t n = 0; n < sizeof BLOWS / sizeof *BLOWS; n++) {
        assert_between(measure(BLOWS[n]).peak_s, 0, 1.0 / 35);
    }
}

TEST(heavy_monsters_have_bass_in_their_voices)
{
    static const char *const VOICES[] = {SOUNDS "breacher/see1.wav", SOUNDS "ravener/see.wav",
                                         SOUNDS "bellows/see.wav", SOUNDS "censer/see.wav",
                                         SOUNDS "bulwark/see.wav"};
    for (size_t n = 0; n < sizeof VOICES / sizeof *VOICES; n++) {
        assert_between(measure(VOICES[n]).bass_share, 0.12, 0.6);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_sound_clips_clicks_or_is_too_faint),
        cmocka_unit_test(guns_are_louder_than_cries_and_cries_than_murmurs),
        cmocka_unit_test(blows_and_steps_sound_in_the_tic_that_they_land),
        cmocka_unit_test(heavy_monsters_have_bass_in_their_voices),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
