#include "cinderhold/app/cli.h"
#include "cinderhold/base/memory.h"
#include "cinderhold/sim/snapshot.h"
#include "cli/arguments.h"
#include "rig.h"

static const char yard[] = "[map]\nformat = 1\nname = Yard\n[grid]\n"
                           "#########\n#.......#\n#.......#\n#.......#\n#.......#\n#########\n"
                           "[things]\n1 1.5 1.5 0\n2 1.5 2.5 0\n3 1.5 3.5 0\n4 1.5 4.5 0\n"
                           "11 1.5 1.5 0\n11 7.5 1.5 180\n11 1.5 4.5 0\n11 7.5 4.5 180\n";

/* Opens "Play together" in a game whose only map is the yard. */
static App *open_lobby(SDL_Joystick **pads, size_t pad_count)
{
    App *app = rig_launch((Launch){0});
    MapList *maps = &app->shell.profile.maps;
    *maps = (MapList){memory_alloc(1, sizeof(MapEntry)), 1, .is_loaded = true};
    maps->entries[0] = (MapEntry){rig_write("yard.cmap", yard), "Yard", MAP_OTHER,
                                  .is_offered = true, .preview_tried = true};
    for (size_t i = 0; i < pad_count; i++) {
        pads[i] = rig_attach_pad(app);
    }
    rig_choose(app, "Play together");
    return app;
}

TEST(split_views_tile_the_window)
{
    static const Size screens[] = {{1280, 720}, {1023, 767}, {3840, 1080}};
    for (size_t s = 0; s < COUNT_OF(screens); s++) {
        for (int32_t count = 1; count <= PLAYERS_MAX; count++) {
            int32_t area = 0;
            for (int32_t i = 0; i < count; i++) {
                Rect a = split_viewport(screens[s], i, count);
                area += a.width * a.height;
                assert_between(a.x + a.width, 1, screens[s].width);
                assert_between(a.y + a.height, 1, screens[s].height);
                for (int32_t j = 0; j < i; j++) {
                    Rect b = split_viewport(screens[s], j, count);
                    assert_true(a.x >= b.x + b.width || a.y >= b.y + b.height);
                }
            }
            assert_int_equal(area, screens[s].width * screens[s].height);
        }
    }
}

static void assert_only_mover(App *app, int32_t mover)
{
    rig_wait(app, 1);
    for (int32_t player = 0; player < PLAYERS_MAX; player++) {
        assert_int_equal(app->shell.session.commands[player].forward,
                         player == mover ? THRUST_RUN : 0);
    }
}

TEST(four_people_each_steer_their_own_player_through_a_save_and_a_replug)
{
    SDL_Joystick *pads[3];
    App *app = open_lobby(pads, 3);
    rig_choose(app, "Start");
    assert_int_equal(app->shell.session.world->setup.mode, MODE_COOP);
    assert_int_equal(session_person_count(&app->shell.session), 4);
    for (int32_t i = 0; i < 3; i++) {
        rig_set_axis(app, pads[i], SDL_CONTROLLER_AXIS_LEFTY, -1);
        assert_only_mover(app, i + 1);
        rig_set_axis(app, pads[i], SDL_CONTROLLER_AXIS_LEFTY, 0);
    }
    rig_send_motion(100, 0);
    rig_send_key(SDL_SCANCODE_W, true);
    assert_only_mover(app, 0);
    rig_send_key(SDL_SCANCODE_W, false);
    assert_int_not_equal(rig_body(app, 0)->angle, 0);
    assert_int_equal(rig_body(app, 1)->angle, 0);

    uint64_t saved = world_hash(app->shell.session.world);
    rig_tap(app, SDL_SCANCODE_F5);
    rig_drop(app, rig_write("hall.cmap", rig_hall));
    rig_drop(app, rig_path("saves/run-1/quick.csave"));
    assert_true(world_hash(app->shell.session.world) == saved);

    rig_remove_pad(app, pads[1]);
    assert_string_equal(rig_page(app), "Paused");
    pads[1] = rig_attach_pad(app);
    rig_tap_button(app, pads[1], SDL_CONTROLLER_BUTTON_START);
    rig_set_axis(app, pads[1], SDL_CONTROLLER_AXIS_LEFTY, -1);
    assert_only_mover(app, 2);
    rig_close(app);
    const char *latest = rig_path("demos/latest.cdemo");
    assert_int_equal(cli_run(3, (const char *[]){"replay", latest, "--verify"}), STATUS_OK);
}

static const char *seat_of(const App *app, const char *label)
{
    return app->menus.menu.rows[rig_row(app, label)].cells[0];
}

TEST(the_seats_are_remembered_while_their_devices_are_there)
{
    SDL_Joystick *pad;
    App *app = open_lobby(&pad, 1);
    rig_choose(app, "Game");
    rig_choose(app, "Player 4");
    assert_string_equal(seat_of(app, "Bots"), "Normal");
    rig_choose(app, "Bots");
    rig_choose(app, "Start");
    rig_close(app);
    app = open_lobby(&pad, 1);
    assert_string_equal(seat_of(app, "Game"), "Deathmatch");
    assert_string_equal(seat_of(app, "Player 2"), "Gamepad 1");
    assert_string_equal(seat_of(app, "Player 4"), "Bot");
    assert_string_equal(seat_of(app, "Bots"), "Hard");
    rig_close(app);
    app = open_lobby(NULL, 0);
    assert_string_equal(seat_of(app, "Player 2"), "Bot");
    assert_false(app->menus.menu.rows[rig_row(app, "Start")].disabled);
    rig_close(app);
}

TEST(a_game_does_not_start_with_a_device_shared_or_missing)
{
    App *app = open_lobby(NULL, 0);
    for (int32_t i = 0; i < 2; i++) {
        rig_choose(app, "Player 2");
        rig_choose(app, "Start");
        assert_string_equal(rig_page(app), "Play together");
        assert_contains(app->menus.menu.rows[rig_row(app, "Start")].hint,
                        i == 0 ? "the same controls" : "not attached");
    }
    rig_close(app);
}

TEST(bots_fill_a_deathmatch_and_fight_it_to_the_frag_limit)
{
    App *app = open_lobby(NULL, 0);
    rig_choose(app, "Game");
    rig_choose(app, "Player 3");
    rig_select(app, "Frag limit");
    rig_tap(app, SDL_SCANCODE_LEFT);
    rig_choose(app, "Start");
    assert_int_equal(app->shell.session.world->setup.player_count, 3);
    assert_int_equal(session_person_count(&app->shell.session), 1);
    for (int32_t i = 0; i < 5000 && app->menus.depth == 0; i++) {
        play_screen.advance(&app->shell, app->transitions.state, 100 * NS_PER_MS);
    }
    rig_frame(app, NS_PER_SECOND);
    assert_contains(rig_page(app), " wins");
    assert_string_equal(app->menus.menu.rows[0].cells[0], "5 frags");
    assert_true(rig_row(app, "You") > 0);
    rig_choose(app, "Rematch");
    assert_int_equal(app->shell.session.world->tic, 0);
    rig_close(app);
}

TEST(a_bot_plays_behind_the_title_and_is_neither_recorded_nor_saved)
{
    App *app = rig_launch((Launch){0});
    rig_frame(app, 7 * NS_PER_SECOND);
    rig_wait_for_loader(app);
    Vec2 start = rig_body(app, 0)->position;
    for (int32_t i = 0; i < 40; i++) {
        rig_frame(app, 100 * NS_PER_MS);
    }
    assert_false(vec2_shorter_than(vec2_sub(rig_body(app, 0)->position, start), FIXED_CELL));
    assert_string_equal(rig_page(app), "Front");
    rig_close(app);
    assert_int_equal(file_info(rig_path("demos/latest.cdemo")).kind, FILE_MISSING);
    assert_int_equal(file_info(rig_path("saves")).kind, FILE_MISSING);
}

TEST(the_title_s_picture_comes_between_one_play_and_the_next)
{
    App *app = rig_launch((Launch){0});
    rig_frame(app, 7 * NS_PER_SECOND);
    rig_wait_for_loader(app);
    app->shell.session.played->outcome = OUTCOME_EXIT;
    rig_frame(app, NS_PER_SECOND);
    assert_true(app->shell.session.world == NULL &&
                loader_state(&app->shell.backdrop) == LOADER_IDLE);
    rig_frame(app, 7 * NS_PER_SECOND);
    rig_wait_for_loader(app);
    assert_non_null(app->shell.session.world);
    assert_int_equal(app->shell.session.world->setup.seed, 1);
    rig_close(app);
}

int main(void)
{
    rig_prepare("together");
    const struct CMUnitTest tests[] = {
        rig_test(split_views_tile_the_window),
        rig_test(four_people_each_steer_their_own_player_through_a_save_and_a_replug),
        rig_test(the_seats_are_remembered_while_their_devices_are_there),
        rig_test(a_game_does_not_start_with_a_device_shared_or_missing),
        rig_test(bots_fill_a_deathmatch_and_fight_it_to_the_frag_limit),
        rig_test(the_title_s_picture_comes_between_one_play_and_the_next),
        rig_test(a_bot_plays_behind_the_title_and_is_neither_recorded_nor_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
