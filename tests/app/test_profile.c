/* The player's folder keeps what is in it through damage, other copies of the game and long play.
 */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier): it is POSIX's switch */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cinderhold/base/strings.h"
#include "cinderhold/sim/snapshot.h"
#include "rig.h"
#include "support/brawl.h"
#include "support/faults.h"
#include "support/put.h"
#include "support/scene.h"
#include "support/shipped.h"

static Arena arena;

static Profile open_profile(void)
{
    Profile profile;
    Diagnostics diagnostics = {0};
    profile_open(&profile, &diagnostics);
    assert_int_equal(diagnostics.errors, 0);
    diagnostics_free(&diagnostics);
    return profile;
}

/* How many copies have been set aside that are exactly these bytes. */
static int32_t count_aside(const void *bytes, size_t size)
{
    const NameList names = folder_list(&arena, rig_path("."));
    int32_t count = 0;
    for (size_t i = 0; i < names.count; i++) {
        Buffer file = {0};
        if (string_ends_folded(names.items[i], ".bak")) {
            read_whole_file(rig_path(names.items[i]), &file);
            count += file.size == size && memcmp(file.bytes, bytes, size) == 0;
        }
        buffer_free(&file);
    }
    return count;
}

static bool change(Profile *profile, Setting setting, int32_t value)
{
    Diagnostics diagnostics = {0};
    profile->settings.values[setting] = value;
    const bool written = profile_write_settings(profile, &diagnostics);
    diagnostics_free(&diagnostics);
    return written;
}

static bool finish(Profile *profile, const char *map, int32_t tics)
{
    Diagnostics diagnostics = {0};
    const World world = {.level = &(Level){map}, .setup = world_default_setup(), .tic = tics};
    profile_note_time(profile, &world, &diagnostics);
    const bool written = diagnostics.errors == 0;
    diagnostics_free(&diagnostics);
    return written;
}

static int32_t best_of(const Profile *profile, const char *map)
{
    const LevelKey key = level_key(&(Level){map});
    return best_times_get(&profile->best_times, &key, 3);
}

TEST(zero_bytes_anywhere_in_the_times_cost_no_other_line_and_invent_no_time)
{
    static const char whole[] = "; Best times\n00000000/a 0 0 1234 0 0\n00000000/b 0 0 5678 0 0\n"
                                "00000000/c 0 0 9012 0 0\n";
    static const char *const maps[] = {"a", "b", "c"};
    static const int32_t times[] = {1234, 5678, 9012};
    for (size_t at = 0; at < sizeof whole; at++) {
        rig_reset(NULL);
        char damaged[sizeof whole];
        memcpy(damaged, whole, sizeof whole);
        damaged[at] = '\0';
        put_bytes(rig_path("times.txt"), damaged, sizeof damaged);
        Profile profile = open_profile();
        assert_true(finish(&profile, "new", 77));
        profile_close(&profile);

        profile = open_profile();
        int32_t kept = 0;
        for (size_t i = 0; i < COUNT_OF(maps); i++) {
            const int32_t best = best_of(&profile, maps[i]);
            assert_true(best == 0 || best == times[i]);
            kept += best != 0;
        }
        assert_between(kept, at >= sizeof whole - 2 ? 3 : 2, 3);
        assert_int_equal(best_of(&profile, "new"), 77);
        assert_int_equal(count_aside(damaged, sizeof damaged), 1);
        profile_close(&profile);
    }
}

TEST(damaged_settings_keep_every_line_and_are_set_aside_once)
{
    static const char damaged[] = "; mine\n[video]\nfield_of_view = 1O5\nbrightness = 150\0\n"
                                  "\0\0\0\0[sound]\nmusic = 2\0 ; quiet\neffects = 15 ; caf\xE9\n";
    put_bytes(rig_path("settings.ini"), damaged, sizeof damaged - 1);
    for (int32_t launch = 0; launch < 2; launch++) {
        Profile profile = open_profile();
        assert_int_equal(profile.settings.values[SETTING_BRIGHTNESS], 150);
        assert_int_equal(profile.settings.values[SETTING_MUSIC_VOLUME], 55);
        assert_int_equal(profile.settings.values[SETTING_EFFECTS_VOLUME], 15 + 5 * launch);
        assert_true(change(&profile, SETTING_EFFECTS_VOLUME, 20));
        assert_true(change(&profile, SETTING_BOB, 0));
        profile_close(&profile);
    }
    assert_string_equal(rig_read("settings.ini"),
                        "; mine\n[video]\nfield_of_view = 1O5\nbrightness = 150\n[sound]\n"
                        "music = 2? ; quiet\neffects = 20 ; café\n\n[accessibility]\nbob = 0\n");
    assert_int_equal(count_aside(damaged, sizeof damaged - 1), 1);
}

TEST(a_bad_value_is_set_aside_before_the_player_s_choice_replaces_it)
{
    static const char typed[] = "[video]\nfield_of_view = wide\n";
    rig_write("settings.ini", typed);
    Profile profile = open_profile();
    assert_true(change(&profile, SETTING_FIELD_OF_VIEW, 95));
    profile_close(&profile);
    assert_string_equal(rig_read("settings.ini"), "[video]\nfield_of_view = 95\n");
    assert_int_equal(count_aside(typed, strlen(typed)), 1);
}

TEST(settings_that_an_editor_saved_as_utf_16_are_kept)
{
    Buffer wide = {0};
    for (const char *at = "[sound]\r\nmusic = 20\r\n"; *at != '\0'; at++) {
        buffer_append_number(&wide, 0xFEFF, wide.size == 0 ? 2 : 0);
        buffer_append_number(&wide, (uint8_t)*at, 2);
    }
    put_bytes(rig_path("settings.ini"), wide.bytes, wide.size);
    buffer_free(&wide);
    Profile profile = open_profile();
    assert_int_equal(profile.settings.values[SETTING_MUSIC_VOLUME], 20);
    profile_close(&profile);
}

enum { COPIES = 3, ROUNDS = 15 };

/* In a process of its own. It begins at a line of input, so that the copies play at once. */
static bool play_as_a_copy(Profile *profile, int32_t copy)
{
    bool kept = getchar() == '\n';
    for (int32_t round = 1; round <= ROUNDS; round++) {
        Diagnostics diagnostics = {0};
        kept &= finish(profile, arena_format(&arena, "%d-%d", copy, round), round);
        kept &= finish(profile, "shared", 1000 - COPIES * round + copy);
        kept &= change(profile, (Setting)(SETTING_MASTER_VOLUME + copy), round + copy);
        const int32_t run = run_create(profile->folder, &diagnostics);
        kept &= run != 0;
        run_note_finished(profile->folder, run);
    }
    return kept;
}

TEST(copies_of_the_game_keep_each_other_s_times_settings_and_runs)
{
    FILE *copies[COPIES];
    for (int32_t copy = 0; copy < COPIES; copy++) {
        copies[copy] = popen(
            arena_format(&arena, "\"%s/tests/test_app_profile\" %d", BUILD_FOLDER, copy), "w");
        assert_non_null(copies[copy]);
    }
    for (int32_t copy = 0; copy < COPIES; copy++) {
        fputc('\n', copies[copy]);
        fflush(copies[copy]);
    }
    for (int32_t copy = 0; copy < COPIES; copy++) {
        assert_int_equal(pclose(copies[copy]), 0);
    }
    Profile profile = open_profile();
    assert_int_equal(profile.best_times.keys.count, COPIES * ROUNDS + 1);
    assert_int_equal(best_of(&profile, "shared"), 1000 - COPIES * ROUNDS);
    for (int32_t copy = 0; copy < COPIES; copy++) {
        assert_int_equal(profile.settings.values[SETTING_MASTER_VOLUME + copy], ROUNDS + copy);
    }
    assert_int_equal(folder_list(&arena, rig_path("saves")).count, COPIES * ROUNDS);
    profile_close(&profile);
}

TEST(a_window_size_on_the_command_line_does_not_undo_full_screen)
{
    rig_write("settings.ini", "[video]\nfull_screen = on\n");
    App *app = rig_launch((Launch){0});
    shell_toggle_setting(&app->shell, SETTING_MINIMAP);
    rig_close(app);
    assert_contains(rig_read("settings.ini"), "full_screen = on\n\n[display]\nminimap = on\n");
}

#if defined(__linux__)
TEST(an_empty_xdg_data_home_counts_as_unset)
{
    setenv("CINDERHOLD_HOME", "", 1);
    setenv("XDG_DATA_HOME", "", 1);
    setenv("HOME", rig_path("."), 1);
    assert_string_equal(folder_of_user(&arena), rig_path(".local/share/cinderhold"));
}
#endif

TEST(a_folder_that_cannot_be_written_is_reported_and_the_game_plays)
{
    const char *map = rig_write("hall.cmap", rig_hall);
    const char *folder = rig_path("hall.cmap/home");
    SDL_setenv("CINDERHOLD_HOME", folder, 1);
    App *app = rig_launch((Launch){map});
    assert_string_equal(rig_page(app), "Nothing can be saved");
    assert_contains(app->menus.menu.look.text, folder);
    rig_tap(app, SDL_SCANCODE_RETURN);
    rig_wait(app, 2);
    rig_tap(app, SDL_SCANCODE_F5);
    assert_contains(app->shell.toast.text, "was not saved");
    assert_int_equal(app->shell.session.world->tic, 2);
    rig_close(app);
}

TEST(the_first_release_s_best_times_are_shown_for_every_level)
{
    static const char *const keys[] = {
        "b35fd577/01-intake",      "b1adfa70/02-boilers",     "d75d6593/03-rolling-mill",
        "92ba52b8/04-the-dig",     "e64d5e5f/05-the-breach",  "dc811cf2/06-charnel-wells",
        "364917a6/07-reliquary",   "4432d4eb/08-bone-throne", "2fb7198d/09-slag-falls",
        "29f78607/10-brass-gate",  "6add719c/11-crucible",    "e13bb3c5/12-the-old-heart",
        "dfd993d0/13-night-shift",
    };
    Buffer times = {0};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        buffer_format(&times, "%s.cmap 0 0 %zu 0 0\n", keys[i], (i + 1) * 60 * TICS_PER_SECOND);
    }
    rig_write("times.txt", buffer_text(&times));
    buffer_free(&times);
    App *app = rig_launch((Launch){0});
    rig_skip_previews(app);
    rig_choose(app, "Choose a level");
    for (size_t i = 1; i <= COUNT_OF(keys); i++) {
        rig_select(app, arena_format(&arena, "%zu. ", i));
        assert_contains(app->menus.menu.look.caption, arena_format(&arena, ": %zu:00.0", i));
    }
    rig_close(app);
}

/* Returns its length, and gives the hash at its end. */
static int64_t verify(const char *path, size_t limit, uint64_t *hash)
{
    Diagnostics diagnostics = {0};
    Buffer bytes = {0};
    assert_true(file_read(path, limit, &bytes, &diagnostics));
    Demo *demo = demo_open(path, bytes.bytes, bytes.size, &diagnostics);
    assert_non_null(demo);
    while (demo_step(demo, &diagnostics) <= DEMO_NEW_WORLD) {
    }
    assert_no_faults(&diagnostics);
    const int64_t length = demo_length(demo);
    *hash = world_hash(demo_world(demo));
    demo_close(demo);
    buffer_free(&bytes);
    return length;
}

TEST(a_full_recording_goes_on_in_a_new_file_and_loses_no_tic)
{
    enum { LIMIT = 40000, TICS = 4000 };
    const char *other = rig_write("run-2.cdemo", "not ours to replace");
    Journal journal = {{rig_path("latest"), rig_path("run.cdemo")}, rig_path("previous"), LIMIT};
    Scene *scene = scene_open(BRAWL_MAP, .god = true);
    Flailer flailer = {{2}};
    for (int32_t tic = 0; tic < TICS; tic++) {
        if (tic % 1300 == 0) {
            journal_end_run(&journal, scene->world);
            journal_begin_run(&journal, scene->world, NULL);
        }
        const TicCommand commands[PLAYERS_MAX] = {flailer_next(&flailer)};
        journal_before_tic(&journal, scene->world, commands);
        world_tic(scene->world, commands);
        journal_after_tic(&journal, scene->world);
    }
    journal_end_run(&journal, scene->world);
    assert_true(journal_close(&journal));

    uint64_t hash = 0;
    int64_t tics = verify(rig_path("run.cdemo"), LIMIT, &hash);
    for (int32_t part = 3; tics < TICS; part++) {
        tics += verify(rig_path(arena_format(&arena, "run-%d.cdemo", part)), LIMIT, &hash);
    }
    assert_int_equal(tics, TICS);
    assert_true(hash == world_hash(scene->world));
    assert_true(verify(rig_path("previous"), LIMIT, &hash) > 0);
    assert_true(verify(rig_path("latest"), LIMIT, &hash) > 0 && hash == world_hash(scene->world));
    assert_string_equal(rig_read(other), "not ours to replace");
    scene_close(scene);
}

int main(int count, char **words)
{
    if (count == 2) {
        Profile profile = open_profile();
        _exit(!play_as_a_copy(&profile, words[1][0] - '0'));
    }
    rig_prepare("profile");
    const struct CMUnitTest tests[] = {
        rig_test(zero_bytes_anywhere_in_the_times_cost_no_other_line_and_invent_no_time),
        rig_test(damaged_settings_keep_every_line_and_are_set_aside_once),
        rig_test(a_bad_value_is_set_aside_before_the_player_s_choice_replaces_it),
        rig_test(settings_that_an_editor_saved_as_utf_16_are_kept),
        rig_test(copies_of_the_game_keep_each_other_s_times_settings_and_runs),
        rig_test(a_window_size_on_the_command_line_does_not_undo_full_screen),
#if defined(__linux__)
        rig_test(an_empty_xdg_data_home_counts_as_unset),
#endif
        rig_test(a_folder_that_cannot_be_written_is_reported_and_the_game_plays),
        rig_test(the_first_release_s_best_times_are_shown_for_every_level),
        rig_test(a_full_recording_goes_on_in_a_new_file_and_loses_no_tic),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
