#include "cinderhold/app/cli.h"
#include "cinderhold/sim/snapshot.h"
#include "cli/arguments.h"
#include "rig.h"

static const char firing_squad[] = "[map]\nformat = 1\nname = Squad\n[grid]\n"
                                   "#########\n#.......#\n#.......X\n#.......#\n#########\n"
                                   "[things]\n1 1.5 2.5 0\n"
                                   "65 3.5 1.5 180\n65 3.5 3.5 180\n9 4.5 2.5 180\n";

static uint64_t hash_of(const App *app)
{
    return world_hash(app->shell.session.world);
}

static void wait_for_death(App *app)
{
    for (int32_t i = 0; i < 1000 && app->shell.session.world->players[0].dead_tics < 40; i++) {
        rig_frame(app, 100 * NS_PER_MS);
    }
    assert_false(thing_alive(rig_body(app, 0)));
}

TEST(the_inventory_goes_on_through_secret_and_plain_exits_to_the_last_story)
{
    rig_write("02-last.cmap", "[map]\nformat = 1\nname = Last\nstory = It is over.\n[grid]\n"
                              "###\n#.X\n###\n[things]\n1 1.5 1.5 0\n");
    rig_write("hidden.cmap", "[map]\nformat = 1\nname = Hidden\nnext = 02-last.cmap\n[grid]\n"
                             "###\n#.X\n###\n[things]\n1 1.5 1.5 0\n");
    App *app = rig_play("[map]\nformat = 1\nname = First\nnext = 02-last.cmap\n"
                        "secret_next = hidden.cmap\n[legend]\nS = exit secret\n[grid]\n"
                        "###\nX.S\n###\n[things]\n1 1.5 1.5 0\n2019 1.5 1.5 0\n");
    rig_hold(app, SDL_SCANCODE_W, 3);
    rig_use_exit(app);
    assert_contains(rig_read("times.txt"), "typed.cmap 0 0 4 0 0");
    rig_choose(app, "Quit to title");
    rig_choose(app, "Continue");
    rig_wait(app, 1);
    rig_frame(app, 5 * NS_PER_SECOND);
    assert_string_equal(rig_page(app), "First");
    rig_choose(app, "Continue");
    assert_string_equal(app->shell.session.world->level->name, "Hidden");
    rig_use_exit(app);
    rig_choose(app, "Continue");
    assert_string_equal(app->shell.session.world->level->name, "Last");
    assert_int_equal(app->shell.session.world->players[0].inventory.armour, 200);
    rig_use_exit(app);
    rig_choose(app, "Continue");
    assert_string_equal(app->menus.menu.look.text, "It is over.");
    rig_choose(app, "Continue");
    assert_string_equal(rig_page(app), "Front");
    rig_close(app);
}

TEST(a_dead_player_tries_again_from_the_last_save_or_rewinds)
{
    App *app = rig_play(firing_squad);
    uint64_t at_start = hash_of(app);
    wait_for_death(app);
    rig_tap(app, SDL_SCANCODE_F5);
    assert_int_equal(file_info(rig_path("saves/run-1/quick.csave")).kind, FILE_MISSING);
    rig_tap(app, SDL_SCANCODE_E);
    assert_true(hash_of(app) == at_start);

    rig_wait(app, 4);
    rig_tap(app, SDL_SCANCODE_F5);
    uint64_t at_save = hash_of(app);
    wait_for_death(app);
    rig_tap(app, SDL_SCANCODE_E);
    assert_true(hash_of(app) == at_save);

    wait_for_death(app);
    rig_hold(app, SDL_SCANCODE_R, 200);
    assert_true(hash_of(app) == at_save);
    rig_wait(app, 1);
    assert_int_equal(app->shell.session.world->tic, 5);
    rig_close(app);
}

TEST(leaving_while_dead_keeps_the_play_until_half_a_minute_before)
{
    for (int32_t seconds = 20; seconds <= 100; seconds += 80) {
        App *app = rig_play(rig_hall);
        rig_skip(app, seconds * TICS_PER_SECOND);
        rig_die(app, 0);
        rig_request(app, (Request){REQUEST_TITLE});
        rig_choose(app, "Continue");
        assert_true(thing_alive(rig_body(app, 0)));
        const int32_t kept = int_max(seconds - 30, 0) * TICS_PER_SECOND;
        assert_between(app->shell.session.world->tic, kept - 2, kept + 2);
        rig_close(app);
    }
}

/* As a browser's tab does when it is hidden, which may be the last that the game hears. */
TEST(saving_in_passing_while_dead_keeps_the_same_and_leaves_the_game_alone)
{
    App *app = rig_play(rig_hall);
    rig_skip(app, 100 * TICS_PER_SECOND);
    rig_die(app, 0);
    const uint64_t hash = world_hash(app->shell.session.world);
    shell_autosave(&app->shell, AUTOSAVE_ON_LEAVING);
    assert_int_equal(world_hash(app->shell.session.world), hash);
    rig_wait(app, 2);
    assert_false(thing_alive(rig_body(app, 0)));

    rig_request(app, (Request){REQUEST_SAVED_GAME, rig_path("saves/run-1/left@typed.cmap.csave")});
    assert_true(thing_alive(rig_body(app, 0)));
    assert_between(app->shell.session.world->tic, 70 * TICS_PER_SECOND - 2,
                   70 * TICS_PER_SECOND + 2);
    rig_close(app);
}

/* As when a boss and its killer die together. */
TEST(a_level_that_ends_after_a_death_can_be_left_and_stays_finished)
{
    rig_write("after.cmap", rig_hall);
    for (int32_t has_next = 0; has_next < 2; has_next++) {
        Buffer map = {0};
        buffer_format(&map,
                      "[map]\nformat = 2\nname = Trade\n%s[grid]\n###\n#.#\n###\n[things]\n"
                      "1 1.5 1.5 0\n[triggers]\non start: wait 3600, exit\n",
                      has_next ? "next = after.cmap\n" : "");
        App *app = rig_play(buffer_text(&map));
        buffer_free(&map);
        rig_skip(app, 3500);
        rig_die(app, 0);
        rig_wait(app, 40);
        assert_string_equal(rig_page(app), "Trade");
        rig_request(app, (Request){REQUEST_TITLE});
        rig_choose(app, "Continue");
        if (has_next) {
            rig_wait(app, 1);
            rig_frame(app, 5 * NS_PER_SECOND);
            rig_choose(app, "Continue");
            assert_string_equal(app->shell.session.world->level->name, "Hall");
        }
        assert_int_equal(rig_body(app, 0)->health, 100);
        rig_close(app);
    }
}

TEST(a_trigger_that_is_still_being_worked_does_not_start_the_level_again)
{
    App *app = rig_play(firing_squad);
    wait_for_death(app);
    rig_tap(app, SDL_SCANCODE_LCTRL);
    assert_false(thing_alive(rig_body(app, 0)));
    rig_wait(app, 2 * TICS_PER_SECOND);
    rig_tap(app, SDL_SCANCODE_LCTRL);
    assert_true(thing_alive(rig_body(app, 0)));
    rig_close(app);
}

TEST(restarting_asks_first_once_there_is_play_to_lose)
{
    App *app = rig_play(rig_hall);
    rig_wait(app, 2);
    rig_tap(app, SDL_SCANCODE_ESCAPE);
    rig_choose(app, "Restart");
    assert_int_equal(app->shell.session.world->tic, 0);
    rig_skip(app, 1000);
    rig_tap(app, SDL_SCANCODE_ESCAPE);
    rig_choose(app, "Restart");
    rig_tap(app, SDL_SCANCODE_RETURN);
    assert_string_equal(rig_page(app), "Paused");
    assert_true(app->shell.session.world->tic >= 1000);
    rig_choose(app, "Restart");
    rig_choose(app, "Restart");
    assert_int_equal(app->shell.session.world->tic, 0);
    rig_close(app);
}

TEST(time_spent_dead_neither_uses_up_the_history_nor_has_to_be_rewound)
{
    App *app = rig_play(firing_squad);
    wait_for_death(app);
    rig_skip(app, 2 * REWIND_TICS);
    assert_true(session_rewind(&app->shell.session, 1));
    assert_true(thing_alive(rig_body(app, 0)));
    assert_int_equal(rewind_earliest(app->shell.session.history), 0);
    rig_close(app);
}

TEST(continue_goes_on_exactly_where_the_game_was_left_though_the_map_is_gone)
{
    App *app = rig_play(rig_hall);
    rig_hold(app, SDL_SCANCODE_W, 12);
    uint64_t left = hash_of(app);
    rig_close(app);
    assert_true(file_remove(rig_path("typed.cmap")));

    app = rig_launch((Launch){0});
    rig_choose(app, "Continue");
    assert_true(hash_of(app) == left);
    rig_choose(app, "Play without it");
    rig_hold(app, SDL_SCANCODE_S, 1);
    assert_int_equal(app->shell.session.commands[0].forward, -THRUST_RUN);
    rig_close(app);
}

TEST(a_named_save_has_its_name_and_picture_and_can_be_deleted)
{
    App *app = rig_play(rig_hall);
    rig_tap(app, SDL_SCANCODE_ESCAPE);
    rig_choose(app, "Save game");
    rig_choose(app, "A new");
    rig_type(app, "Caf\xC3\xA9\xC3\xA9");
    rig_tap(app, SDL_SCANCODE_BACKSPACE);
    rig_tap(app, SDL_SCANCODE_SPACE);
    rig_type(app, " 1");
    rig_tap(app, SDL_SCANCODE_RETURN);
    rig_tap(app, SDL_SCANCODE_ESCAPE);
    rig_choose(app, "Load game");
    rig_select(app, "Caf\xC3\xA9 1");
    assert_int_equal(app->menus.menu.look.picture->width, 480);
    rig_tap(app, SDL_SCANCODE_DELETE);
    assert_int_equal(file_info(rig_path("saves/run-1/slot-1.csave")).kind, FILE_REGULAR);
    rig_choose(app, "Delete");
    assert_int_equal(file_info(rig_path("saves/run-1/slot-1.csave")).kind, FILE_MISSING);
    rig_close(app);
}

TEST(a_save_that_cannot_be_written_is_told_of)
{
    rig_write("saves", "a file, where the folder should be");
    App *app = rig_play(rig_hall);
    rig_tap(app, SDL_SCANCODE_F5);
    assert_contains(app->shell.toast.text, "saves cannot be written");
    rig_close(app);
}

TEST(a_demo_goes_on_across_deaths_loads_rewinds_and_levels)
{
    const char *demo = rig_path("run.cdemo");
    App *app = rig_launch((Launch){rig_write("squad.cmap", firing_squad), demo});
    rig_hold(app, SDL_SCANCODE_LCTRL, 10);
    rig_tap(app, SDL_SCANCODE_F5);
    wait_for_death(app);
    rig_hold(app, SDL_SCANCODE_R, 30);
    rig_wait(app, 5);
    rig_tap(app, SDL_SCANCODE_F9);
    rig_drop(app, rig_write("hall.cmap", rig_hall));
    rig_hold(app, SDL_SCANCODE_W, 40);
    uint64_t last = hash_of(app);
    /* The game is still running: this is all that a crash would leave. */
    const char *latest = rig_path("demos/latest.cdemo");
    assert_int_equal(cli_run(3, (const char *[]){"replay", latest, "--verify"}), STATUS_OK);
    rig_close(app);
    assert_int_equal(cli_run(3, (const char *[]){"replay", demo, "--verify"}), STATUS_OK);

    app = rig_launch((Launch){demo});
    const Demo *playing = app->shell.session.demo;
    rig_wait(app, 4);
    rig_tap(app, SDL_SCANCODE_SPACE);
    rig_wait(app, 4);
    assert_int_equal(demo_position(playing), 4);
    rig_tap(app, SDL_SCANCODE_LEFT);
    assert_int_equal(demo_position(playing), 3);
    rig_tap(app, SDL_SCANCODE_UP);
    rig_tap(app, SDL_SCANCODE_SPACE);
    rig_wait(app, 2);
    assert_int_equal(demo_position(playing), 7);
    rig_tap(app, SDL_SCANCODE_END);
    assert_true(hash_of(app) == last);
    rig_tap(app, SDL_SCANCODE_HOME);
    rig_tap(app, SDL_SCANCODE_UP);
    rig_tap(app, SDL_SCANCODE_UP);
    for (int32_t i = 0; i < 1000 && (i == 0 || app->pace == PACE_WATCHED); i++) {
        rig_frame(app, 100 * NS_PER_MS);
        assert_string_equal(app->shell.toast.text, "");
    }
    assert_true(hash_of(app) == last);
    assert_int_equal(demo_position(playing), demo_length(playing));
    rig_close(app);
}

static uint64_t hash_after_a_fight(App *app)
{
    rig_hold(app, SDL_SCANCODE_LCTRL, 80);
    uint64_t hash = hash_of(app);
    assert_true(rig_body(app, 0)->health < 100);
    rig_close(app);
    return hash;
}

TEST(neither_cosmetic_settings_nor_a_missing_sound_device_change_the_game)
{
    App *app = rig_play(firing_squad);
    assert_non_null(app->shell.audio);
    uint64_t plain = hash_after_a_fight(app);

    SDL_setenv("SDL_AUDIODRIVER", "none-such", 1);
    Diagnostics diagnostics = {0};
    assert_null(audio_open(NULL, &diagnostics));
    assert_int_equal(diagnostics.count, 1);
    assert_int_equal(diagnostics.warnings, 1);
    diagnostics_free(&diagnostics);

    app = rig_play(firing_squad);
    assert_null(app->shell.audio);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingSpec *spec = setting_spec(setting);
        if (setting != SETTING_GAME_SPEED && setting != SETTING_FREE_LOOK) {
            app->shell.profile.settings.values[setting] =
                spec->initial == spec->min ? spec->max : spec->min;
        }
    }
    assert_true(hash_after_a_fight(app) == plain);
}

TEST(damage_shows_by_direction_with_flashes_and_marks_turned_off)
{
    App *app = rig_play("[map]\nformat = 1\n[grid]\n#####\n#...#\n#...#\n#...X\n#####\n"
                        "[things]\n1 1.5 3.5 0\n3002 1.5 2.5 270\n");
    app->shell.profile.settings.values[SETTING_FLASH] = 0;
    app->shell.profile.settings.values[SETTING_DAMAGE_MARKS] = false;
    for (int32_t i = 0; i < 200 && rig_body(app, 0)->health == 100; i++) {
        rig_wait(app, 1);
    }
    Image marked = rig_picture(app);
    SDL_zero(app->shell.session.huds[0].marks);
    rig_frame(app, 0);
    Image plain = rig_picture(app);
    assert_true(pixels_differing(&marked, &plain, (Rect){0, 0, 128, 144}) > 20);
    assert_int_equal(pixels_differing(&marked, &plain, (Rect){128, 0, 128, 144}), 0);
    image_free(&marked);
    image_free(&plain);
    rig_close(app);
}

TEST(a_screenshot_never_replaces_another)
{
    App *app = rig_play(rig_hall);
    rig_tap(app, SDL_SCANCODE_F12);
    rig_tap(app, SDL_SCANCODE_F12);
    Arena arena = {0};
    assert_int_equal(folder_list(&arena, rig_path("screenshots")).count, 2);
    arena_free(&arena);
    rig_close(app);
}

TEST(a_level_s_art_is_freed_for_its_results_and_comes_back_with_a_quick_load)
{
    App *app = rig_play(rig_hall);
    rig_wait(app, 200);
    rig_tap(app, SDL_SCANCODE_F5);
    Image before = rig_picture(app);
    app->shell.session.played->outcome = OUTCOME_EXIT;
    rig_wait(app, 2);
    assert_null(app->shell.session.stage.art);
    rig_tap(app, SDL_SCANCODE_F9);
    assert_string_equal(rig_page(app), "");
    Image after = rig_picture(app);
    assert_int_equal(pixels_differing(&before, &after, (Rect){0, 40, 256, 40}), 0);
    image_free(&before);
    image_free(&after);
    rig_close(app);
}

int main(void)
{
    rig_prepare("game");
    const struct CMUnitTest tests[] = {
        rig_test(the_inventory_goes_on_through_secret_and_plain_exits_to_the_last_story),
        rig_test(a_level_s_art_is_freed_for_its_results_and_comes_back_with_a_quick_load),
        rig_test(a_dead_player_tries_again_from_the_last_save_or_rewinds),
        rig_test(leaving_while_dead_keeps_the_play_until_half_a_minute_before),
        rig_test(saving_in_passing_while_dead_keeps_the_same_and_leaves_the_game_alone),
        rig_test(a_level_that_ends_after_a_death_can_be_left_and_stays_finished),
        rig_test(a_trigger_that_is_still_being_worked_does_not_start_the_level_again),
        rig_test(restarting_asks_first_once_there_is_play_to_lose),
        rig_test(time_spent_dead_neither_uses_up_the_history_nor_has_to_be_rewound),
        rig_test(continue_goes_on_exactly_where_the_game_was_left_though_the_map_is_gone),
        rig_test(a_named_save_has_its_name_and_picture_and_can_be_deleted),
        rig_test(a_save_that_cannot_be_written_is_told_of),
        rig_test(a_demo_goes_on_across_deaths_loads_rewinds_and_levels),
        rig_test(neither_cosmetic_settings_nor_a_missing_sound_device_change_the_game),
        rig_test(damage_shows_by_direction_with_flashes_and_marks_turned_off),
        rig_test(a_screenshot_never_replaces_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
