/* No way of starting to play costs another game its saves. */
#include <string.h>

#include "cinderhold/formats/text.h"
#include "cinderhold/sim/snapshot.h"
#include "rig.h"

#define MAPS SOURCE_FOLDER "/maps/"
#define RELEASED SOURCE_FOLDER "/tests/fixtures/released/1/folder/"

static uint64_t hash_of(const App *app)
{
    return world_hash(app->shell.session.world);
}

static bool exists(const char *name)
{
    return file_info(rig_path(name)).kind != FILE_MISSING;
}

TEST(starting_anything_else_leaves_the_campaign_s_saves_alone)
{
    App *app = rig_launch((Launch){MAPS "09-slag-falls.cmap"});
    rig_hold(app, SDL_SCANCODE_W, 3);
    rig_tap(app, SDL_SCANCODE_F5);
    const uint64_t quick = hash_of(app);
    rig_hold(app, SDL_SCANCODE_W, 3);
    const uint64_t left = hash_of(app);
    const struct {
        RequestKind kind;
        const char *path;
        Party party;
    } others[] = {
        {REQUEST_NEW_GAME, MAPS "gallery.cmap", PARTY_ALONE},
        {REQUEST_NEW_GAME, MAPS "09-slag-falls.cmap", PARTY_ALONE},
        {REQUEST_NEW_GAME, MAPS "02-boilers.cmap", {MODE_COOP, 2, {DEVICES_ALL}}},
        {REQUEST_OPEN, rig_write("hall.cmap", rig_hall)},
    };
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        rig_request(app, (Request){others[i].kind, others[i].path, others[i].party});
        rig_tap(app, SDL_SCANCODE_F9);
        assert_string_equal(app->shell.toast.text, "There is no quick save in this game yet");
        rig_hold(app, SDL_SCANCODE_S, 2);
        rig_tap(app, SDL_SCANCODE_F5);
    }
    rig_close(app);

    app = rig_launch((Launch){0});
    assert_int_equal(rig_saves(app)->count, 15);
    assert_string_equal(app->menus.menu.rows[rig_row(app, "Continue")].hint,
                        "Where you left off: hall.cmap \u00B7 Hall \u00B7 Flame, at 0:00");
    rig_choose(app, "Load game");
    assert_true(rig_row(app, "The Foundry, co-op") > rig_row(app, "Other games"));
    rig_select(app, "Gallery");
    rig_tap(app, SDL_SCANCODE_DOWN);
    rig_tap(app, SDL_SCANCODE_RETURN);
    rig_choose(app, "Where you left off");
    assert_true(hash_of(app) == left);
    rig_tap(app, SDL_SCANCODE_F9);
    assert_true(hash_of(app) == quick);
    rig_close(app);
}

static const char *write_level(const char *name, const char *next)
{
    Arena arena = {0};
    const char *path = rig_write(
        name, arena_format(&arena,
                           "[map]\nformat = 1\n%s\n[grid]\n###\n#.X\n###\n[things]\n1 1.5 1.5 0\n",
                           next));
    arena_free(&arena);
    return path;
}

TEST(going_back_to_an_earlier_level_keeps_the_later_one_s_saves)
{
    write_level("b.cmap", "");
    App *app = rig_launch((Launch){write_level("a.cmap", "next = b.cmap")});
    rig_wait(app, 2);
    rig_request(app, (Request){REQUEST_TITLE});
    rig_choose(app, "Continue");
    rig_tap(app, SDL_SCANCODE_F5);
    rig_use_exit(app);
    rig_choose(app, "Continue");
    assert_false(exists("saves/run-1/left@a.cmap.csave"));
    rig_wait(app, 5);
    const uint64_t later = hash_of(app);
    rig_request(app, (Request){REQUEST_TITLE});
    rig_tap(app, SDL_SCANCODE_F9);
    assert_string_equal(app->shell.session.stage.origin.map, "a.cmap");
    rig_wait(app, 1);
    rig_close(app);

    /* Looking at a save does not replace where that level was left. */
    app = rig_launch((Launch){rig_path("saves/run-1/start@b.cmap.csave")});
    rig_request(app, (Request){REQUEST_TITLE});
    rig_request(app, (Request){REQUEST_OPEN, rig_path("saves/run-1/left@b.cmap.csave")});
    assert_true(hash_of(app) == later);
    assert_int_equal(rig_saves(app)->count, 5);
    rig_close(app);
}

TEST(neither_stray_keys_nor_playing_it_again_cost_a_finished_level)
{
    write_level("second.cmap", "");
    App *app = rig_launch((Launch){write_level("first.cmap", "next = second.cmap")});
    rig_tap(app, SDL_SCANCODE_E);
    rig_wait(app, 2);
    rig_tap(app, SDL_SCANCODE_S);
    rig_tap(app, SDL_SCANCODE_E);
    assert_int_equal(app->shell.session.world->outcome, OUTCOME_EXIT);
    rig_frame(app, 5 * NS_PER_SECOND);
    assert_int_equal(app->menus.menu.cursor.row, rig_row(app, "Continue"));
    rig_choose(app, "Play it again");
    rig_wait(app, 3);
    rig_request(app, (Request){REQUEST_TITLE});
    rig_choose(app, "Load game");
    rig_choose(app, "End of level");
    assert_int_equal(app->shell.session.world->outcome, OUTCOME_EXIT);
    rig_close(app);
}

TEST(only_idle_runs_beyond_the_newest_twenty_are_pruned)
{
    const char *map = write_level("a.cmap", "");
    App *app = rig_launch((Launch){map});
    rig_use_exit(app);
    rig_drop(app, map);
    rig_tap(app, SDL_SCANCODE_F5);
    rig_drop(app, map);
    shell_save(&app->shell, (SaveOrder){SLOT_NAMED, "Mine"});
    rig_drop(app, map);
    rig_write("saves/run-4/notes.txt", "the player's own");
    for (int32_t run = 5; run <= 6 + IDLE_RUNS_KEPT; run++) {
        assert_true(run == 5 || run > 5 + IDLE_RUNS_KEPT || exists("saves/run-5"));
        rig_drop(app, map);
        rig_wait(app, 1);
    }
    for (int32_t run = 1; run <= 6 + IDLE_RUNS_KEPT; run++) {
        assert_int_equal(save_list_run(rig_saves(app), run).count > 0, run != 5 && run != 6);
    }
    assert_false(exists("saves/run-5"));
    rig_close(app);
}

TEST(every_save_is_listed_however_many_there_are)
{
    rig_close(rig_play(rig_hall));
    Arena arena = {0};
    for (int32_t i = 0; i < 250; i++) {
        rig_copy(rig_path("saves/run-1/start@typed.cmap.csave"),
                 arena_format(&arena, "saves/run-1/slot-%d.csave", i));
    }
    arena_free(&arena);
    rig_write("saves/torn.csave", "CINDSAVE");
    App *app = rig_launch((Launch){0});
    rig_choose(app, "Load game");
    assert_true(rig_row(app, "Unreadable saves") > 0);
    rig_choose(app, "All 251 saves");
    assert_int_equal(app->menus.menu.row_count, 1 + 251);
    rig_close(app);
}

TEST(the_first_release_s_save_folder_migrates_whole)
{
    static const struct {
        const char *before, *after;
        uint64_t hash;
    } saves[] = {
        {"saves/left-custom.csave", "saves/run-1/left@01-intake.cmap.csave", 0x906B87521A732D5A},
        {"saves/start-custom.csave", "saves/run-1/start@01-intake.cmap.csave", 0x7D87B53A64C2781B},
        {"saves/slot-1.csave", "saves/run-2/slot-1.csave", 0x4D6D19E85B740841},
        {"saves/start.csave", "saves/run-2/start@09-slag-falls.cmap.csave", 0x2A29DF516E418029},
        {"saves/quick.csave", "saves/run-2/quick.csave", 0x43003A515BEE0A13},
        {"saves/left.csave", "saves/run-2/left@09-slag-falls.cmap.csave", 0x0ACDFAC5146927A4},
    };
    Arena arena = {0};
    for (size_t i = 0; i < COUNT_OF(saves); i++) {
        rig_copy(path_join(&arena, RELEASED, saves[i].before), saves[i].before);
    }
    arena_free(&arena);
    App *app = rig_launch((Launch){0});
    assert_int_equal(rig_saves(app)->count, COUNT_OF(saves));
    assert_contains(app->menus.menu.rows[rig_row(app, "Continue")].hint,
                    "Where you left off: The Foundry \u00B7 Slag Falls");
    for (size_t i = 0; i < COUNT_OF(saves); i++) {
        assert_false(exists(saves[i].before));
        rig_request(app, (Request){REQUEST_OPEN, rig_path(saves[i].after)});
        assert_true(hash_of(app) == saves[i].hash);
        /* The game has moved since, and its own maps with it. */
        assert_string_equal(rig_page(app), i < 2 ? "A map is missing" : "");
    }
    rig_tap(app, SDL_SCANCODE_F9);
    assert_true(hash_of(app) == saves[4].hash);
    assert_true(exists("saves/run-1/keep") && exists("saves/run-2/keep"));
    rig_close(app);
}

int main(void)
{
    rig_prepare("runs");
    const struct CMUnitTest tests[] = {
        rig_test(starting_anything_else_leaves_the_campaign_s_saves_alone),
        rig_test(going_back_to_an_earlier_level_keeps_the_later_one_s_saves),
        rig_test(neither_stray_keys_nor_playing_it_again_cost_a_finished_level),
        rig_test(only_idle_runs_beyond_the_newest_twenty_are_pruned),
        rig_test(every_save_is_listed_however_many_there_are),
        rig_test(the_first_release_s_save_folder_migrates_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
