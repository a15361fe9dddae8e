#include "cinderhold/audio/soundscape.h"

#include <math.h>
#include <stdlib.h>

#include "cinderhold/base/memory.h"
#include "support/scene.h"
#include "support/test.h"

static const char rooms[] = "[grid]\n"
                            "########################\n"
                            "#......................#\n"
                            "#......................#\n"
                            "#......................#\n"
                            "##D#####################\n"
                            "#......................#\n"
                            "########################\n"
                            "[things]\n1 2.5 2.5 0\n2 21.5 2.5 0\n";

static Hearing hear(const Scene *scene, int32_t x, int32_t y)
{
    return hearing_of(scene->world, 1, cell_centre(x, y), false);
}

static double loudness(Hearing hearing)
{
    return hypotf(hearing.left, hearing.right);
}

TEST(sounds_are_placed_by_side_distance_and_walls)
{
    Scene *scene = scene_open(rooms, .players = 2, .mode = MODE_COOP);
    assert_true(hear(scene, 2, 1).left > 4 * hear(scene, 2, 1).right);
    assert_true(hear(scene, 2, 3).right > 4 * hear(scene, 2, 3).left);
    assert_near(hear(scene, 5, 2).left, hear(scene, 5, 2).right, 0.001);

    assert_near(loudness(hear(scene, 5, 2)), 1, 0.001);
    assert_near(loudness(hear(scene, 13, 2)), 0.496, 0.001);
    assert_near(loudness(hear(scene, 21, 2)), 0, 0);
    assert_near(loudness(hearing_of(scene->world, 1, cell_centre(21, 5), true)), 1, 0.001);
    assert_near(loudness(hearing_of(scene->world, 3, cell_centre(21, 2), false)), 1, 0.001);

    assert_true(hear(scene, 2, 5).muffle > 0.8F);
    assert_true(loudness(hear(scene, 2, 5)) < 0.7);
    assert_near(hear(scene, 2, 4).muffle, 0, 0.01);
    scene_close(scene);
}

TEST(each_shot_sounds_at_its_own_pitch_and_replaces_the_last)
{
    static int16_t samples[8];
    Scene *scene = scene_open(rooms);
    int32_t count = scene->world->tables->sound_count;
    Soundscape soundscape = {memory_alloc((size_t)count, sizeof(Sound)), count};
    for (int32_t i = 0; i < count; i++) {
        soundscape.sounds[i] = (Sound){{{samples, 8, 22050}}, 1};
    }
    Mixer mixer = {0};
    for (int32_t tic = 0; tic < 70; tic++) {
        scene_run(scene, 1, (TicCommand){.buttons = BUTTON_FIRE});
        soundscape_tic(&soundscape, &mixer, scene->world, 1);
    }
    int32_t shots = 0;
    int32_t playing = 0;
    float last_pitch = 0;
    for (const Voice *voice = mixer.voices; voice < mixer.voices + MIXER_VOICES; voice++) {
        if (voice->clip != NULL && voice->source == scene_body(scene)->id) {
            assert_between(voice->pitch, 0.94, 1.06);
            assert_true(voice->pitch != last_pitch);
            last_pitch = voice->pitch;
            shots++;
            playing += !voice->ending;
        }
    }
    assert_int_equal(shots, 5);
    assert_int_equal(playing, 1);
    free(soundscape.sounds);
    scene_close(scene);
}

static int32_t count_voices(const Mixer *mixer, SoundId sound)
{
    int32_t count = 0;
    for (const Voice *voice = mixer->voices; voice < mixer->voices + MIXER_VOICES; voice++) {
        count += voice->clip != NULL && !voice->ending && voice->sound == sound;
    }
    return count;
}

TEST(a_map_plays_its_own_sounds_and_a_conveyor_hums_while_it_is_near)
{
    static int16_t samples[8];
    Scene *scene = scene_open("[map]\nformat = 2\n[legend]\n> = floor push=0\n[grid]\n"
                              "################\n#>>............#\n################\n"
                              "[things]\nplayer 4.5 1.5 0\n[triggers]\n"
                              "on start: wait 1, sound horn, say hello\n");
    const int32_t count = scene->world->tables->sound_count + 1;
    Soundscape soundscape = {memory_alloc((size_t)count, sizeof(Sound)), count};
    interner_add(&soundscape.map_sounds, "horn");
    for (int32_t i = 0; i < count; i++) {
        soundscape.sounds[i] = (Sound){{{samples, 8, 22050}}, 1};
    }
    Mixer mixer = {.rate_hz = 22050};
    scene_wait(scene, 1);
    soundscape_tic(&soundscape, &mixer, scene->world, 1);
    assert_int_equal(count_voices(&mixer, count - 1), 1);
    assert_int_equal(count_voices(&mixer, SOUND_MESSAGE), 1);
    assert_int_equal(count_voices(&mixer, SOUND_CONVEYOR), 1);
    for (int32_t tic = 2; tic < 108; tic++) {
        mixer_render(&mixer, (int16_t[200]){0}, 100);
        scene_run(scene, 1, (TicCommand){.forward = tic > 36 ? THRUST_WALK : 0});
        soundscape_tic(&soundscape, &mixer, scene->world, 1);
        assert_int_equal(count_voices(&mixer, SOUND_CONVEYOR),
                         tic % 35 == 1 && scene_body(scene)->position.x < 17 * FIXED_CELL / 2);
    }
    assert_true(scene_body(scene)->position.x > 9 * FIXED_CELL);
    interner_free(&soundscape.map_sounds);
    free(soundscape.sounds);
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sounds_are_placed_by_side_distance_and_walls),
        cmocka_unit_test(a_map_plays_its_own_sounds_and_a_conveyor_hums_while_it_is_near),
        cmocka_unit_test(each_shot_sounds_at_its_own_pitch_and_replaces_the_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
