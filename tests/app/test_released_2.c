/* What version 2.0 wrote opens, whole, in every later one. Nothing in tests/fixtures/released may
 * ever change, nor may the values expected here. */
#include <string.h>

#include "cinderhold/sim/snapshot.h"
#include "profile/best_runs.h"
#include "program.h"
#include "rig.h"
#include "support/faults.h"

#define SECOND SOURCE_FOLDER "/tests/fixtures/released/2/"
#define QUICK_SAVE "saves/run-1/quick.csave"
#define DESCENT_SAVE "saves/run-2/left@descent.cmap.csave"
#define END(tic, hash) "{\"tic\":" #tic ",\"event\":\"end\",\"hash\":\"" hash "\""

TEST(demos_of_heights_machines_second_attacks_and_the_descent_verify)
{
    program_assert_prints("replay " QUOTED(SECOND "works.cdemo") " --verify",
                          END(1422, "21adcc955d688703"));
    program_assert_prints("replay " QUOTED(SECOND "folder/demos/latest.cdemo") " --verify",
                          END(595, "e308757a344acd07"));
}

TEST(saves_open_and_play_on_as_they_did)
{
    program_assert_prints("sim " QUOTED(SECOND "works.csave"), END(1422, "21adcc955d688703"));
    program_assert_prints("sim " QUOTED(SECOND "works.csave") " --tics 200",
                          END(1622, "377725a390e26088"));
    program_assert_prints("sim " QUOTED(SECOND "folder/" QUICK_SAVE) " --tics 100",
                          END(487, "4b0c0bb67241c001"));
    program_assert_prints("sim " QUOTED(SECOND "folder/" DESCENT_SAVE) " --tics 100",
                          END(695, "e366e070c943552a"));
}

/* These use today's tables, so they have no hash to keep. */
TEST(the_text_map_and_the_tiled_map_play_alike_with_their_mod_and_script)
{
#define PLAY " --god --give all --input " QUOTED(SECOND "play.txt") " --pack " QUOTED(SECOND "mod")
    static const char *const PARTS[] = {
        "\"event\":\"lift\"",     "\"event\":\"mover\"",  "\"text\":\"The span rises\"",
        "\"name\":\"coal_mite\"", "\"event\":\"reload\"", "{\"tic\":1422,\"event\":\"end\""};
    Buffer from_text = {0};
    buffer_append_text(&from_text, program_run("sim " QUOTED(SECOND "works.cmap") PLAY).out);
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        assert_contains(buffer_text(&from_text), PARTS[i]);
    }
    assert_string_equal(program_run("sim " QUOTED(SECOND "works.tmx") PLAY).out,
                        buffer_text(&from_text));
    buffer_free(&from_text);
}

static void copy_folder(void)
{
    static const char *const FILES[] = {"settings.ini", "times.txt",        "medals.txt",
                                        "descent.txt",  "locations.txt",    QUICK_SAVE,
                                        DESCENT_SAVE,   "saves/run-1/keep", "saves/run-2/keep"};
    Arena arena = {0};
    rig_prepare("released_2");
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        rig_copy(path_join(&arena, SECOND "folder", FILES[i]), FILES[i]);
    }
    arena_free(&arena);
}

TEST(settings_times_medals_and_runs_are_kept)
{
    copy_folder();
    Diagnostics diagnostics = {0};
    Profile profile;
    profile_open(&profile, &diagnostics);
    const BestRuns best = best_runs_note(profile.folder, NULL, &diagnostics);
    assert_no_faults(&diagnostics);
    assert_true(best.count == 1 && best.items[0].score == 1000 && best.items[0].seed == 12);
    assert_int_equal(best_times_get(&profile.best_times, &(LevelKey){"e34fa3d0/01-intake.cmap"}, 3),
                     2796);
    assert_int_equal(medal_book_get(&profile.medals, "The Foundry/01-intake.cmap"),
                     1U << MEDAL_TIME);

    Buffer released = {0};
    Buffer written = {0};
    buffer_append_text(&released, rig_read("settings.ini"));
    buffer_text(&released);
    settings_write(&profile.settings, &written);
    for (char *line = strtok((char *)released.bytes, "\n"); line != NULL;
         line = strtok(NULL, "\n")) {
        assert_contains(buffer_text(&written), line[0] != ';' ? line : ";");
    }
    buffer_free(&released);
    buffer_free(&written);
    profile_close(&profile);
}

TEST(a_campaign_and_a_descent_go_on_from_the_folder)
{
    copy_folder();
    App *app = rig_launch((Launch){0});
    const Session *session = &app->shell.session;
    rig_choose(app, "Continue");
    assert_int_equal(world_hash(session->world), 0xe308757a344acd07U);
    assert_true(session->descent.seed == 4711 && session->descent.depth == 2);
    assert_int_equal(session->descent.score, 6600);

    rig_request(app, (Request){REQUEST_SAVED_GAME, rig_path(QUICK_SAVE)});
    assert_int_equal(world_hash(session->world), 0xbf038059807b7d4aU);
    assert_true(session->finished.tics == 2796 && session->finished.won[MEDAL_KILLS] == 26);
    rig_close(app);
    assert_contains(rig_read("locations.txt"), "5108e0d9 0 /tmp/coal\n");
}

int main(void)
{
    program_enter("released_2");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(demos_of_heights_machines_second_attacks_and_the_descent_verify),
        cmocka_unit_test(saves_open_and_play_on_as_they_did),
        cmocka_unit_test(the_text_map_and_the_tiled_map_play_alike_with_their_mod_and_script),
        cmocka_unit_test(settings_times_medals_and_runs_are_kept),
        cmocka_unit_test(a_campaign_and_a_descent_go_on_from_the_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
