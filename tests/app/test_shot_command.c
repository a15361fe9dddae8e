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
    program_write_text("room.cmap",
                       "[map]\nformat = 1\n[grid]\n#####\n#...X\n#####\n[things]\n1 1.5 1.5 0\n");
    program_write_text("turn.txt", "9 turn=5 fire\n");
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

int main(void)
{
    program_enter("shot_command");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_demo_is_drawn_at_any_tic_as_the_benchmark_draws_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
