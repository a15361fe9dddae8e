/* What was written by a release opens, whole, in every later one. Nothing in
 * tests/fixtures/released may ever change, nor may the values expected here. */
#include <string.h>

#include "profile/best_times.h"
#include "profile/settings.h"
#include "program.h"
#include "support/faults.h"
#include "support/shipped.h"
#include "support/test.h"

#define FIRST SOURCE_FOLDER "/tests/fixtures/released/1/"

TEST(a_demo_of_every_weapon_among_every_monster_still_verifies)
{
    program_assert_prints("replay " QUOTED(FIRST "brawl.cdemo") " --verify",
                          "{\"tic\":1574,\"event\":\"end\",\"hash\":\"d049055492697356\"");
}

TEST(a_demo_that_was_recorded_in_a_window_still_verifies)
{
    program_assert_prints("replay " QUOTED(FIRST "folder/demos/latest.cdemo") " --verify",
                          "{\"tic\":235,\"event\":\"end\",\"hash\":\"0acdfac5146927a4\"");
}

TEST(a_save_opens_and_plays_on_as_it_did)
{
    program_assert_prints("sim " QUOTED(FIRST "brawl.csave"),
                          "{\"tic\":1574,\"event\":\"end\",\"hash\":\"d049055492697356\"");
    program_assert_prints("sim " QUOTED(FIRST "brawl.csave") " --tics 200",
                          "{\"tic\":1774,\"event\":\"end\",\"hash\":\"cd3cb347caf8c5d1\"");
}

TEST(maps_a_mod_and_a_script_still_load)
{
    static const char WHOLE[] =
        "\"width\":32,\"height\":16,\"player\":{\"x\":2.5,\"y\":5.5,\"angle\":0},\"things\":36";
    program_assert_prints("check --json " QUOTED(FIRST "brawl.cmap"), WHOLE);
    program_assert_prints("check --json " QUOTED(FIRST "brawl.tmx"), WHOLE);
    program_assert_prints("sim " QUOTED(FIRST "brawl.cmap") " --god --input " QUOTED(
                              FIRST "play.txt") " --pack " QUOTED(FIRST "mod"),
                          "{\"tic\":1574,\"event\":\"end\"");
}

TEST(settings_and_best_times_are_kept)
{
    Buffer bytes = {0};
    Diagnostics diagnostics = {0};
    Settings settings = settings_default();
    read_whole_file(FIRST "settings.ini", &bytes);
    settings_read(&settings, "settings.ini", bytes.bytes, bytes.size, &diagnostics);
    assert_no_faults(&diagnostics);
    assert_int_equal(settings.values[SETTING_MOUSE_SPEED], 44);
    Buffer written = {0};
    settings_write(&settings, &written);
    buffer_text(&bytes);
    for (char *line = strtok((char *)bytes.bytes, "\n"); line != NULL; line = strtok(NULL, "\n")) {
        assert_contains(buffer_text(&written), line[0] != ';' ? line : ";");
    }
    buffer_free(&written);

    BestTimes best_times = {0};
    bytes.size = 0;
    read_whole_file(FIRST "times.txt", &bytes);
    best_times_read(&best_times, "times.txt", bytes.bytes, bytes.size, &diagnostics);
    assert_no_faults(&diagnostics);
    assert_int_equal(best_times_get(&best_times, &(LevelKey){"b35fd577/01-intake.cmap"}, 3), 3359);
    best_times_free(&best_times);
    buffer_free(&bytes);
}

TEST(a_run_of_every_level_still_verifies)
{
    static const char *const RUNS[][2] = {
        {"01-intake", "53c94fdf2d33684a"},       {"02-boilers", "41fba7395d156330"},
        {"03-rolling-mill", "ada1a875be3c3bfd"}, {"04-the-dig", "c7ddd6b8642eef5b"},
        {"05-the-breach", "98cb4b1fd5cedb69"},   {"06-charnel-wells", "045ca177f2a58b15"},
        {"07-reliquary", "dfa22cc8d4b48eb6"},    {"08-bone-throne", "2ee246ddfaf88f34"},
        {"09-slag-falls", "4870173ff19cb0ca"},   {"10-brass-gate", "f0b24013f8b2656b"},
        {"11-crucible", "a61050a52245e472"},     {"12-the-old-heart", "3636c614b38ff2e5"},
        {"13-night-shift", "f3775743bba5a55f"},
    };
    for (size_t i = 0; i < COUNT_OF(RUNS); i++) {
        Buffer arguments = {0};
        buffer_format(&arguments, "replay " QUOTED("%scampaign/%s.cdemo") " --verify", FIRST,
                      RUNS[i][0]);
        program_assert_prints(buffer_text(&arguments), RUNS[i][1]);
        buffer_free(&arguments);
    }
}

int main(void)
{
    program_enter("released");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_demo_of_every_weapon_among_every_monster_still_verifies),
        cmocka_unit_test(a_demo_that_was_recorded_in_a_window_still_verifies),
        cmocka_unit_test(a_save_opens_and_plays_on_as_it_did),
        cmocka_unit_test(maps_a_mod_and_a_script_still_load),
        cmocka_unit_test(settings_and_best_times_are_kept),
        cmocka_unit_test(a_run_of_every_level_still_verifies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
