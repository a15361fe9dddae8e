#include "cinderhold/formats/cmap.h"
#include "cinderhold/formats/validate.h"
#include "support/faults.h"
#include "support/shipped.h"
#include "support/test.h"

#define ROOM "[grid]\n####\n#..X\n####\n[things]\n"
#define START "1 1.5 1.5 0\n"

/* The map's own text starts on line 3. */
static Diagnostics validate(const char *map)
{
    Buffer text = {0};
    Diagnostics faults = {0};
    buffer_format(&text, "[map]\nformat = 1\n%s", map);
    Level *level = cmap_read("a.cmap", text.bytes, text.size, &faults);
    assert_no_faults(&faults);
    const bool valid = level_validate(level, shipped_tables(), &faults);
    assert_int_equal(valid, faults.errors == 0);
    level_free(level);
    buffer_free(&text);
    return faults;
}

TEST(sound_maps_pass_in_silence)
{
    static const char *const MAPS[] = {
        ROOM START,
        "[grid]\n #\n#.X\n #\n[things]\nPLAYER 1.5 1.5\n",
        "[grid]\n###\n#.#\n###\n[things]\n11 1.5 1.5\n",
        "[grid]\n####\n#..#\n####\n[things]\n" START "88 2.5 1.5\n",
        "[legend]\ne = floor exit\n[grid]\n####\n#.e#\n####\n[things]\n" START,
        "[legend]\nP = pushwall\n[grid]\n#P#\n#.X .\n###\n[things]\n" START,
        "[legend]\nd = door tag=1\n[grid]\n####\n#.dX\n####\n[things]\n" START "9 1.5 1.5 target=1",
        "[legend]\nT = teleport target=9\n" ROOM START,
    };
    for (size_t i = 0; i < COUNT_OF(MAPS); i++) {
        Diagnostics faults = validate(MAPS[i]);
        assert_no_faults(&faults);
    }
}

TEST(a_slip_in_the_legend_is_named_once)
{
    Diagnostics faults = validate("[legend]\n. = floor thing=medkti\n" ROOM START);
    assert_int_equal(faults.count, 1);
    assert_fault(&faults, "did you mean 'medkit'?");
}

TEST(faults_are_named_with_their_place)
{
    static const char *const CASES[][2] = {
        {ROOM, "error: the map has no player start"},
        {ROOM "2 1.5 1.5\n", "error: the map has no player start"},
        {ROOM "1 0.5 0.5\n", "8:1: error: this player start is not on a floor"},
        {ROOM START START, "9:1: warning: player 1 already has a start, on line 8"},
        {ROOM START "9 4 1\n", "9:1: error: this thing is outside the grid"},
        {ROOM START "9 1 -0.1\n", "9:1: error: this thing is outside the grid"},
        {ROOM START "riflemen 2 1\n", "did you mean 'rifleman'?"},
        {"[legend]\n. = floor thing=9999\n" ROOM START, "4:1: error: unknown thing type '9999'"},
        {"[grid]\n####\n#..X\n##.#\n[things]\n" START, "6:3: error: the map is not closed"},
        {"[grid]\n####\n#..X\n##\n[things]\n" START, "5:3: error: the map is not closed"},
        {"[grid]\n#D#\n#.X\n###\n[things]\n" START, "4:2: error: the map is not closed"},
        {"[legend]\nT = teleport\n[grid]\n####\n#.TX.\n####\n[things]\n" START "14 4.5 1.5\n",
         "7:5: error: the map is not closed"},
        {"[grid]\n###\n#.#\n###\n[things]\n" START, "warning: the map has no exit"},
        {"[legend]\nX = switch target=4\n" ROOM START, "7:4: error: target=4 names no door"},
        {"[legend]\nX = switch\n" ROOM START, "warning: this switch has no target"},
        {"[legend]\n. = floor trigger=4\n" ROOM START, "error: trigger=4 names no door"},
        {ROOM START "9 2 1 0 target=4\n", "9:1: error: target=4 names no door"},
        {"[legend]\n. = teleport target=4\n" ROOM START, "no destination with tag=4"},
        {"[legend]\nd = door tag=1\n[grid]\n####\n#.dX\n####\n[things]\n" START,
         "warning: nothing opens this door"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Diagnostics faults = validate(CASES[i][0]);
        assert_fault(&faults, CASES[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sound_maps_pass_in_silence),
        cmocka_unit_test(a_slip_in_the_legend_is_named_once),
        cmocka_unit_test(faults_are_named_with_their_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
