#include <jansson.h>
#include <string.h>

#include "cinderhold/content/files.h"
#include "program.h"
#include "support/brawl.h"
#include "support/shipped.h"
#include "support/test.h"

static const char CORRIDOR[] = "[map]\nformat = 1\n[grid]\n######\n#....X\n######\n"
                               "[things]\n1 1.5 1.5 0\n2007 3.5 1.5 0\n";

/* The last line, which is the `end` event. */
static const char *end_of(Arena *arena, Outputs outputs)
{
    assert_int_equal(outputs.status, 0);
    const char *end = strstr(outputs.out, "\"event\":\"end\"");
    assert_non_null(end);
    while (end > outputs.out && end[-1] != '\n') {
        end--;
    }
    return arena_string(arena, end);
}

TEST(it_prints_the_events_of_a_level_from_spawn_to_exit)
{
    put_text("corridor.cmap", CORRIDOR);
    put_text("walk.txt", "40 forward\n1 use\n100\n");
    const Outputs outputs = program_run("sim corridor.cmap --input walk.txt");
    assert_int_equal(outputs.status, 0);
    assert_string_equal(outputs.errors, "");
    assert_contains(outputs.out,
                    "{\"tic\":0,\"event\":\"spawn\",\"id\":1,\"type\":1,\"name\":\"player\","
                    "\"x\":1.500000,\"y\":1.500000,\"z\":0.000000,\"angle\":0.000000}\n");
    assert_contains(outputs.out,
                    "\"event\":\"pickup\",\"id\":2,\"type\":2007,\"name\":\"clip\",\"player\":1}");
    assert_contains(
        outputs.out,
        "{\"tic\":41,\"event\":\"exit\",\"secret\":false}\n{\"tic\":41,\"event\":\"end\"");
    assert_contains(outputs.out, "\"x\":4.750000,\"y\":1.500000");
}

TEST(tics_cut_a_script_short_or_pad_it)
{
    put_text("corridor.cmap", CORRIDOR);
    put_text("wait.txt", "10\n");
    assert_contains(program_run("sim corridor.cmap").out, "{\"tic\":0,\"event\":\"end\"");
    assert_contains(program_run("sim corridor.cmap --input wait.txt").out,
                    "{\"tic\":10,\"event\":\"end\"");
    assert_contains(program_run("sim corridor.cmap --input wait.txt --tics 4").out,
                    "{\"tic\":4,\"event\":\"end\"");
    assert_contains(program_run("sim corridor.cmap --input wait.txt --tics 25").out,
                    "{\"tic\":25,\"event\":\"end\"");
}

TEST(every_line_is_json_whatever_things_are_called)
{
    put_text("brawl.cmap", BRAWL_MAP);
    put_text("fight.txt", "20 forward fire\n1 use weapon=5\n200 fire turn=1 right\n");
    put_text("odd/tables/a.ini",
             "[actor a\\b\xC3\xA9]\n[actor barrel]\nIDLE A 99 scatter actor=a\\b\xC3\xA9 IDLE\n");
    const Outputs outputs =
        program_run("sim brawl.cmap --input fight.txt --god --give all --all-events --pack odd");
    assert_contains(outputs.out, "\"name\":\"a\\\\b\xC3\xA9\"");
    for (const char *line = outputs.out; *line != '\0'; line += strcspn(line, "\n") + 1) {
        json_t *event = json_loadb(line, strcspn(line, "\n"), JSON_REJECT_DUPLICATES, NULL);
        assert_true(json_is_integer(json_object_get(event, "tic")));
        assert_true(json_is_string(json_object_get(event, "event")));
        json_decref(event);
    }
}

TEST(a_save_and_a_demo_outlive_their_map_and_end_as_unbroken_play_does)
{
    Arena arena = {0};
    put_text("gone.cmap", BRAWL_MAP);
    put_text("first.txt", "30 forward fire\n");
    put_text("second.txt", "1 use\n90 fire turn=2 left\n");
    put_text("both.txt", "30 forward fire\n1 use\n90 fire turn=2 left\n");
    const char *unbroken =
        end_of(&arena, program_run("sim gone.cmap --input both.txt --seed 7 --record a.demo"));
    assert_string_not_equal(end_of(&arena, program_run("sim gone.cmap --input both.txt --seed 8")),
                            unbroken);
    end_of(&arena, program_run("sim gone.cmap --input first.txt --seed 7 --save a.sav"));
    assert_true(file_remove("gone.cmap"));
    assert_string_equal(end_of(&arena, program_run("sim a.sav --input second.txt")), unbroken);
    assert_string_equal(end_of(&arena, program_run("replay a.demo --verify")), unbroken);
    arena_free(&arena);
}

TEST(a_full_disk_leaves_the_old_save_whole_and_says_so)
{
    Arena arena = {0};
    put_text("corridor.cmap", CORRIDOR);
    const char *before = end_of(&arena, program_run("sim corridor.cmap --tics 5 --save slot.sav"));
    const Outputs failed = program_run_limited("trap '' XFSZ; ulimit -f 4;",
                                               "sim corridor.cmap --tics 9 --save slot.sav");
    assert_int_equal(failed.status, 1);
    assert_contains(failed.errors, "slot.sav: error: cannot write");
    assert_string_equal(end_of(&arena, program_run("sim slot.sav")), before);
    arena_free(&arena);
}

TEST(faults_exit_with_1_and_wrong_usage_with_2)
{
    put_text("corridor.cmap", CORRIDOR);
    put_text("bad.txt", "3 jump\n");
    const Outputs outputs = program_run("sim corridor.cmap --input bad.txt");
    assert_int_equal(outputs.status, 1);
    assert_string_equal(outputs.out, "");
    assert_contains(outputs.errors, "bad.txt:1:3: error: unknown control 'jump'");
    assert_int_equal(program_run("sim missing.cmap").status, 1);
    assert_int_equal(program_run("replay corridor.cmap --verify").status, 1);
    assert_int_equal(program_run("sim corridor.cmap --skill 6").status, 2);
    assert_int_equal(program_run("sim").status, 2);
}

TEST(every_position_has_a_height)
{
    put_text("ledge.cmap",
             "[map]\nformat = 2\nheight = 256\n[legend]\nL = lift floor_z=32\n"
             "h = floor floor_z=100\np = floor floor_z=-8\n[grid]\n######\n#hppLX\n######\n"
             "[things]\nplayer 1.5 1.5 0\nclip 2.5 1.5\n");
    put_text("fall.txt", "60 forward\n1 use\n1 fire pitch=10\n9\n");
    const char *out = program_run("sim ledge.cmap --input fall.txt --all-events").out;
    assert_contains(out, "\"name\":\"player\",\"x\":1.500000,\"y\":1.500000,\"z\":100.000000,");
    assert_contains(out, "\"name\":\"clip\",\"x\":2.500000,\"y\":1.500000,\"z\":-8.000000,");
    assert_contains(out, "\"event\":\"land\",\"player\":1,\"speed\":");
    assert_contains(out, "\"lowering\":true,\"x\":4.500000,\"y\":1.500000,\"z\":32.000000}");
    for (const char *y = strstr(out, "\"y\":"); y != NULL; y = strstr(y + 1, "\"y\":")) {
        assert_memory_equal(strchr(y, ','), ",\"z\":", 5);
    }
}

int main(void)
{
    program_enter("sim_command");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_prints_the_events_of_a_level_from_spawn_to_exit),
        cmocka_unit_test(tics_cut_a_script_short_or_pad_it),
        cmocka_unit_test(every_line_is_json_whatever_things_are_called),
        cmocka_unit_test(a_save_and_a_demo_outlive_their_map_and_end_as_unbroken_play_does),
        cmocka_unit_test(a_full_disk_leaves_the_old_save_whole_and_says_so),
        cmocka_unit_test(faults_exit_with_1_and_wrong_usage_with_2),
        cmocka_unit_test(every_position_has_a_height),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
