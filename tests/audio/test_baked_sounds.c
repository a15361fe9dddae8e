/* The sounds in assets/, read as the baker writes them: a 44-byte header, then 16-bit samples. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier): it declares glob() */

#include "support/test.h"

#include <glob.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define SOUNDS SOURCE_FOLDER "/assets/sounds/"

enum { RATE = 22050, HEADER_BYTES = 44, LONGEST = 4 * RATE, WINDOW = RATE / 10 };

typedef struct {
    int first, last, peak;
    double mean, loudest_db;
} Measures;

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
    return measures;
}

TEST(no_sound_clips_clicks_or_is_too_faint)
{
    glob_t found;
    assert_int_equal(glob(SOUNDS "*/*.wav", 0, NULL, &found), 0);
    for (size_t n = 0; n < found.gl_pathc; n++) {
        Measures sound = measure(found.gl_pathv[n]);
        if (sound.first != 0 || sound.last != 0 || sound.peak > 31000 || fabs(sound.mean) > 33 ||
            sound.loudest_db < -25) {
            fail_msg("%s: ends %d and %d, peak %d, mean %.1f, %.1f dB", found.gl_pathv[n],
                     sound.first, sound.last, sound.peak, sound.mean, sound.loudest_db);
        }
    }
    globfree(&found);
}

TEST(guns_are_louder_than_cries_and_cries_than_murmurs)
{
    double gun_db = measure(SOUNDS "shotgun/fire.wav").loudest_db;
    double cry_db = measure(SOUNDS "ravener/see.wav").loudest_db;
    double murmur_db = measure(SOUNDS "ravener/idle.wav").loudest_db;
    assert_between(gun_db - cry_db, 3, 8);
    assert_between(cry_db - murmur_db, 3, 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_sound_clips_clicks_or_is_too_faint),
        cmocka_unit_test(guns_are_louder_than_cries_and_cries_than_murmurs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
