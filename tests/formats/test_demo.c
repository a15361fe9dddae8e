#include "cinderhold/formats/demo.h"
#include "cinderhold/sim/snapshot.h"
#include "records/keyframes.h"
#include "support/brawl.h"
#include "support/scene.h"
#include "support/test.h"

enum { TICS_MAX = 1000 };

static const char CLOSET[] =
    "[grid]\n#####\n#...#\n#####\n[things]\n1 1.5 1.5 0\nravener 3.5 1.5 180\n";

typedef struct {
    Recorder recorder;
    Flailer flailer;
    uint64_t hashes[TICS_MAX + 1]; /* after each tic of the demo */
    int32_t length;
} Take;

static void record_tics(Take *take, World *world, int32_t tics)
{
    for (int32_t i = 0; i < tics; i++) {
        TicCommand commands[PLAYERS_MAX] = {flailer_next(&take->flailer)};
        commands[1] = flailer_next(&take->flailer);
        recorder_before_tic(&take->recorder, world, commands);
        world_tic(world, commands);
        recorder_after_tic(&take->recorder, world);
        take->hashes[++take->length] = world_hash(world);
    }
}

static void record_run(Take *take, SceneOptions options, int32_t tics)
{
    Diagnostics diagnostics = {0};
    Scene *scene = scene_create(options);
    assert_true(recorder_begin_run(&take->recorder, scene->world, NULL, &diagnostics));
    record_tics(take, scene->world, tics);
    recorder_end_run(&take->recorder, scene->world);
    scene_close(scene);
}

/* A level, a restart of it, and another level with other tables and two players. */
static void record_three_runs(Take *take, bool live)
{
    *take = (Take){.flailer = {{9}}};
    recorder_start(&take->recorder, live);
    record_run(take, (SceneOptions){BRAWL_MAP, .give_all = true}, 300);
    record_run(take, (SceneOptions){BRAWL_MAP, .seed = 4, .god = true}, 111);
    record_run(
        take,
        (SceneOptions){CLOSET, "[actor ravener]\nspeed = 3\n", .players = 2, .mode = MODE_COOP},
        200);
}

static Demo *open_take(const Take *take, size_t cut, Diagnostics *diagnostics)
{
    return demo_open("a.demo", take->recorder.out.bytes, take->recorder.out.size - cut,
                     diagnostics);
}

TEST(a_demo_plays_across_levels_and_restarts_without_their_files)
{
    static Take take;
    record_three_runs(&take, false);
    recorder_finish(&take.recorder);
    Diagnostics diagnostics = {0};
    Demo *demo = open_take(&take, 0, &diagnostics);
    assert_int_equal(demo_length(demo), 611);
    const uint32_t first_stage = demo_stage_number(demo);
    int32_t new_worlds = 0;
    for (DemoStep step; (step = demo_step(demo, &diagnostics)) != DEMO_ENDED;) {
        if (step == DEMO_NEW_WORLD) {
            assert_int_equal(demo_stage_number(demo), first_stage + (++new_worlds == 2));
        } else {
            assert_int_equal(step, DEMO_RAN);
            assert_int_equal(world_hash(demo_world(demo)), take.hashes[demo_position(demo)]);
        }
    }
    assert_int_equal(new_worlds, 2);
    assert_int_equal(demo_position(demo), 611);
    assert_int_equal(diagnostics.count, 0);
    demo_close(demo);
    recorder_free(&take.recorder);
}

TEST(seeking_gives_the_hashes_of_unbroken_play)
{
    static Take take;
    record_three_runs(&take, false);
    recorder_finish(&take.recorder);
    Diagnostics diagnostics = {0};
    Demo *demo = open_take(&take, 0, &diagnostics);
    static const int32_t STOPS[] = {611, 1, 300, 301, 299, 411, 412, 35, 500, 36, 410};
    for (size_t i = 0; i < COUNT_OF(STOPS); i++) {
        assert_true(demo_seek(demo, STOPS[i], &diagnostics));
        assert_int_equal(demo_position(demo), STOPS[i]);
        assert_int_equal(world_hash(demo_world(demo)), take.hashes[STOPS[i]]);
    }
    assert_true(demo_seek(demo, 99999, &diagnostics));
    assert_int_equal(demo_position(demo), 611);
    assert_true(demo_seek(demo, -5, &diagnostics));
    assert_int_equal(demo_world(demo)->tic, 0);
    demo_close(demo);
    recorder_free(&take.recorder);
}

TEST(stepping_back_an_hour_in_replays_a_few_seconds_at_most)
{
    enum { HOUR = 3600 * TICS_PER_SECOND };
    static uint64_t hashes[HOUR + 1];
    Diagnostics diagnostics = {0};
    Scene *scene = scene_open(CLOSET, .god = true);
    Flailer flailer = {{3}};
    Recorder recorder;
    recorder_start(&recorder, false);
    assert_true(recorder_begin_run(&recorder, scene->world, NULL, &diagnostics));
    for (int32_t tic = 1; tic <= HOUR; tic++) {
        const TicCommand commands[PLAYERS_MAX] = {flailer_next(&flailer)};
        recorder_before_tic(&recorder, scene->world, commands);
        world_tic(scene->world, commands);
        recorder_after_tic(&recorder, scene->world);
        hashes[tic] = world_hash(scene->world);
    }
    recorder_finish(&recorder);
    Demo *demo = demo_open("hour.cdemo", recorder.out.bytes, recorder.out.size, &diagnostics);
    assert_true(demo_seek(demo, HOUR, &diagnostics));
    Random random = {8};
    for (int32_t i = 0; i < 300; i++) {
        const int32_t distance = i < 100 ? 1 : i < 280 ? 175 : random_below(&random, 9000);
        const int64_t before = demo_tics_run(demo);
        assert_true(demo_seek(demo, demo_position(demo) - distance, &diagnostics));
        assert_between(demo_tics_run(demo) - before, 0, i < 100 ? KEYFRAME_TICS : HOUR / 50);
        assert_true(demo_position(demo) == 0 ||
                    world_hash(demo_world(demo)) == hashes[demo_position(demo)]);
    }
    while (demo_step(demo, &diagnostics) == DEMO_RAN) {
    }
    assert_int_equal(diagnostics.count, 0);
    assert_int_equal(demo_position(demo), HOUR);
    demo_close(demo);
    recorder_free(&recorder);
    scene_close(scene);
}

TEST(keyframes_of_a_huge_world_stay_within_their_memory_and_near_the_newest)
{
    static Keyframes keyframes;
    for (int64_t position = KEYFRAME_TICS; position < 20000; position += KEYFRAME_TICS) {
        Keyframe keyframe = {{position}};
        buffer_extend(&keyframe.snapshot, 2 << 20);
        keyframes_add(&keyframes, keyframe);
        assert_between(keyframes.count, 1, KEYFRAME_BYTES_MAX >> 21);
        assert_int_equal(keyframes_find(&keyframes, position)->head.position, position);
    }
    assert_between(keyframes_find(&keyframes, 19900)->head.position, 19700, 19900);
    assert_between(keyframes_find(&keyframes, 10000)->head.position, 5000, 10000);
    keyframes_free(&keyframes);
}

TEST(the_first_differing_hash_is_named_by_its_tic)
{
    static Take take;
    Diagnostics diagnostics = {0};
    Scene *scene = scene_open(BRAWL_MAP, .god = true);
    recorder_start(&take.recorder, false);
    recorder_begin_run(&take.recorder, scene->world, NULL, &diagnostics);
    record_tics(&take, scene->world, 80);
    scene_body(scene)->health++;
    record_tics(&take, scene->world, 80);
    recorder_finish(&take.recorder);
    scene_close(scene);

    Demo *demo = open_take(&take, 0, &diagnostics);
    DemoStep step = DEMO_RAN;
    while (step == DEMO_RAN) {
        step = demo_step(demo, &diagnostics);
    }
    assert_int_equal(step, DEMO_DIVERGED);
    assert_contains(diagnostics.items[0].message, "differs at tic 105");
    diagnostics_free(&diagnostics);
    demo_close(demo);
    recorder_free(&take.recorder);
}

TEST(a_live_demo_survives_a_crash_at_any_byte_of_its_last_records)
{
    static Take take;
    record_three_runs(&take, true);
    for (size_t cut = 0; cut < 60; cut += 7) {
        Diagnostics diagnostics = {0};
        Demo *demo = open_take(&take, cut, &diagnostics);
        assert_int_equal(diagnostics.errors, 0);
        assert_int_equal(diagnostics.warnings, 1);
        assert_between(demo_length(demo), 609, 611);
        assert_true(demo_seek(demo, demo_length(demo), &diagnostics));
        assert_int_equal(world_hash(demo_world(demo)), take.hashes[demo_length(demo)]);
        diagnostics_free(&diagnostics);
        demo_close(demo);
    }
    recorder_free(&take.recorder);
}

TEST(a_finished_demo_that_was_cut_or_damaged_is_refused)
{
    static Take take;
    record_three_runs(&take, false);
    recorder_finish(&take.recorder);
    Buffer *out = &take.recorder.out;
    for (size_t cut = 1; cut < 400; cut++) {
        Diagnostics diagnostics = {0};
        assert_null(open_take(&take, cut, &diagnostics));
        assert_contains(diagnostics.items[0].message, "cut short");
        out->bytes[out->size - cut] ^= 4;
        assert_null(open_take(&take, 0, &diagnostics));
        assert_contains(diagnostics.items[1].message, "damaged");
        out->bytes[out->size - cut] ^= 4;
        diagnostics_free(&diagnostics);
    }
    recorder_free(&take.recorder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_demo_plays_across_levels_and_restarts_without_their_files),
        cmocka_unit_test(seeking_gives_the_hashes_of_unbroken_play),
        cmocka_unit_test(stepping_back_an_hour_in_replays_a_few_seconds_at_most),
        cmocka_unit_test(keyframes_of_a_huge_world_stay_within_their_memory_and_near_the_newest),
        cmocka_unit_test(the_first_differing_hash_is_named_by_its_tic),
        cmocka_unit_test(a_live_demo_survives_a_crash_at_any_byte_of_its_last_records),
        cmocka_unit_test(a_finished_demo_that_was_cut_or_damaged_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
