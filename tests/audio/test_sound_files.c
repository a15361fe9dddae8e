#include <SDL_mixer.h>
#include <stdlib.h>

#include "cinderhold/audio/audio.h"
#include "sound_file.h"
#include "support/faults.h"
#include "support/put.h"
#include "support/tree.h"

#define TOOLS SOURCE_FOLDER "/tests/fixtures/tools/"
#define PACK BUILD_FOLDER "/tests/sound_files"

TEST(a_flac_sound_keeps_its_end_and_its_rate)
{
    Diagnostics faults = {0};
    tree_remove(PACK);
    put_copy(PACK "/sounds/tenth.flac", TOOLS "tenth.flac");
    Content *content = content_open(NULL, (const char *[]){PACK}, 1, &faults);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    Audio *audio = audio_open(content, &faults);
    const SoundVariants found = content_find_sound(content, "tenth", (Place){0}, &faults);
    Sound sound = {0};
    sounds_decode(&found, 1, &sound, &faults);
    assert_no_faults(&faults);
    const Clip clip = sound.clips[0];
    assert_int_equal(clip.rate_hz, 11025);
    assert_between(clip.length, 1102, 1103);
    assert_near(abs(clip.samples[clip.length - 5]), 16384, 2000);
    sound_free(&sound);
    audio_close(audio);
    content_close(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flac_sound_keeps_its_end_and_its_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
