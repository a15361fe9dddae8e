/* The benchmark's arithmetic and input. Nothing here depends on how long anything takes. */
#include <stdlib.h>
#include <string.h>

#include "cinderhold/tools/bench.h"
#include "support/scene.h"
#include "support/test.h"

#define ROOM "[grid]\n######\n#....#\n#....#\n######\n[things]\n1 1.5 1.5 90\nstoker 4.5 2.5 0\n"

TEST(the_mean_and_percentiles_are_those_of_the_timings)
{
    Timings timings = {0};
    assert_near(timings_mean(&timings) + timings_percentile(&timings, 99), 0, 0);
    for (int32_t i = 0; i < 200; i++) {
        timings_add(&timings, i * 37 % 200 + 1);
    }
    assert_near(timings_mean(&timings), 100.5, 1e-9);
    assert_near(timings_percentile(&timings, 99), 198, 0);
    assert_near(timings_percentile(&timings, 100), 200, 0);
    timings_free(&timings);
}

TEST(timing_the_simulation_wakes_the_monsters_and_runs_every_tic)
{
    Scene *scene = scene_open(ROOM, .god = true);
    Timings timings = bench_simulation(scene->world, 40);
    assert_int_equal(timings.count, 40);
    assert_int_equal(scene->world->tic, 40);
    assert_int_equal(scene_thing(scene, "stoker")->target.id, scene_body(scene)->id);
    timings_free(&timings);
    scene_close(scene);
}

TEST(a_camera_file_has_a_position_on_each_line)
{
    static const char TEXT[] = "# x y angle\n; a lap\r\n1.5 2.25 90\r\n\r\n4 1 -90 -12.5";
    Scene *scene = scene_open(ROOM);
    Diagnostics diagnostics = {0};
    CameraPath path = {0};
    assert_true(
        camera_path_read(&path, scene->level, "a.camera", TEXT, strlen(TEXT), &diagnostics));
    assert_int_equal(path.count, 2);
    assert_near(path.cameras[0].y, 2.25, 0);
    assert_int_equal(path.cameras[1].angle, ANGLE_180 + ANGLE_90);
    assert_near(path.cameras[1].pitch, -12.5, 0);
    free(path.cameras);
    scene_close(scene);
}

TEST(a_bad_camera_file_is_refused_with_its_line)
{
    static const char *const TEXTS[] = {"1 1 0\n1 1",    "1 1 0\n1 north 0", "1 1 0\n1 1 0 0 0",
                                        "1 1 0\n99 1 0", "1 1 0\nx=1 1 0",   ""};
    Scene *scene = scene_open(ROOM);
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        Diagnostics diagnostics = {0};
        CameraPath path = {0};
        assert_false(camera_path_read(&path, scene->level, "a.camera", TEXTS[i], strlen(TEXTS[i]),
                                      &diagnostics));
        assert_int_equal(diagnostics.items[0].place.line, TEXTS[i][0] != '\0' ? 2 : 0);
        diagnostics_free(&diagnostics);
        free(path.cameras);
    }
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mean_and_percentiles_are_those_of_the_timings),
        cmocka_unit_test(timing_the_simulation_wakes_the_monsters_and_runs_every_tic),
        cmocka_unit_test(a_camera_file_has_a_position_on_each_line),
        cmocka_unit_test(a_bad_camera_file_is_refused_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
