#include <string.h>

#include "program.h"
#include "support/shipped.h"
#include "support/test.h"

static bool same_file(const char *first, const char *second)
{
    Buffer a = {0};
    Buffer b = {0};
    read_whole_file(first, &a);
    read_whole_file(second, &b);
    const bool same = a.size == b.size && memcmp(a.bytes, b.bytes, a.size) == 0;
    buffer_free(&a);
    buffer_free(&b);
    return same;
}

TEST(a_demo_is_drawn_at_any_tic_as_the_benchmark_draws_it)
{
    put_text("room.cmap",
             "[map]\nformat = 1\n[grid]\n#####\n#...X\n#####\n[things]\n1 1.5 1.5 0\n");
    put_text("turn.txt", "9 turn=5 fire\n");
    assert_int_equal(program_run("sim room.cmap --input turn.txt --record a.demo").status, 0);
    assert_int_equal(program_run("shot a.demo --size 160x90 --tic 6 --frames 2 -o run.png").status,
                     0);
    assert_int_equal(program_run("bench a.demo --size 160x90 --frames 7 -o timed.png").status, 0);
    assert_true(same_file("run-0001.png", "timed.png"));
    assert_false(same_file("run-0000.png", "timed.png"));
    assert_contains(program_run("shot a.demo --size 16x9 --tic 10 -o late.png").errors,
                    "only 9 tics long");
    assert_int_equal(program_run("shot room.cmap --tic 1 -o map.png").status, 2);
}

TEST(the_benchmarks_last_frame_is_the_shot_from_there)
{
    put_text("room.cmap",
             "[map]\nformat = 1\n[grid]\n#####\n#...X\n#####\n[things]\n1 1.5 1.5 0\n");
    put_text("lap.camera", "1.5 1.5 0\n2.25 1.4 20.5\n");
    const Outputs timed =
        program_run("bench room.cmap --size 160x90 --camera lap.camera --frames 4 "
                    "--baseline --json -o last.png");
    assert_contains(timed.out, "\"frames\":4,\"ms_per_frame\":");
    assert_contains(timed.out, "\"baseline_ms\":");
    assert_int_equal(
        program_run("shot room.cmap --size 160x90 --at 2.25,1.4,20.5 -o there.png").status, 0);
    assert_true(same_file("last.png", "there.png"));
    assert_contains(program_run("bench room.cmap --sim --tics 9 --json").out,
                    "\"tics\":9,\"ms_per_tic\":");
    assert_int_equal(program_run("bench room.cmap --sim --frames 9").status, 2);
}

int main(void)
{
    program_enter("shot_command");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_demo_is_drawn_at_any_tic_as_the_benchmark_draws_it),
        cmocka_unit_test(the_benchmarks_last_frame_is_the_shot_from_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
