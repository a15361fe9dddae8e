/* Looking up and down, and the height of the eye. */
#include <math.h>

#include "rig.h"

/* A barrel stands on a ledge 96 units high, four cells ahead. */
static const char ledge[] =
    "[map]\nformat = 2\nheight = 256\n[grid]\n#######\n#.....X\n#######\n"
    "[floors]\n.......\n.....6.\n[things]\nplayer 1.25 1.5 0\nbarrel 5.25 1.5 0\n";

static float simulated_pitch(const App *app, int32_t player)
{
    return (float)app->shell.session.world->players[player].pitch * 45 / PITCH_MAX;
}

/* At the default speed, a count of the mouse is 0.066 degrees. */
static void look_up(App *app, float degrees)
{
    rig_send_motion(0, (int32_t)lroundf(-degrees / 0.066F));
    rig_frame(app, 0);
}

TEST(the_view_shows_a_look_at_once_and_the_next_tic_makes_it_true)
{
    App *app = rig_play(rig_hall);
    look_up(app, 20);
    assert_near(rig_camera(app, 0).pitch, 20, 0.05);
    assert_near(simulated_pitch(app, 0), 0, 0);
    rig_wait(app, 1);
    assert_near(simulated_pitch(app, 0), rig_camera(app, 0).pitch, 0.01);
    assert_false(app->shell.session.commands[0].buttons & BUTTON_AUTO_PITCH);

    rig_tap(app, SDL_SCANCODE_TAB);
    rig_tap(app, SDL_SCANCODE_F);
    rig_wait(app, 1);
    assert_near(simulated_pitch(app, 0), 20, 0.05);
    rig_tap(app, SDL_SCANCODE_TAB);

    look_up(app, -6000);
    rig_wait(app, 1);
    assert_int_equal(app->shell.session.commands[0].pitch, -PITCH_MAX);
    rig_close(app);
}

TEST(keys_and_a_pad_look_and_centre_and_only_the_mouse_and_sticks_are_inverted)
{
    App *app = rig_play(rig_hall);
    SDL_Joystick *pad = rig_attach_pad(app);
    for (int32_t sign = 1; sign >= -1; sign -= 2) {
        app->shell.profile.settings.values[SETTING_INVERT_LOOK] = sign < 0;
        rig_hold(app, SDL_SCANCODE_PAGEUP, 14);
        assert_near(rig_camera(app, 0).pitch, 24, 0.1);
        rig_tap(app, SDL_SCANCODE_END);
        look_up(app, 10);
        assert_near(rig_camera(app, 0).pitch, 10 * sign, 0.05);
        rig_set_axis(app, pad, SDL_CONTROLLER_AXIS_RIGHTY, 1);
        rig_wait(app, TICS_PER_SECOND);
        assert_near(simulated_pitch(app, 0), -45 * sign, 0);
        rig_set_axis(app, pad, SDL_CONTROLLER_AXIS_RIGHTY, 0);
        rig_tap(app, SDL_SCANCODE_END);
        assert_near(rig_camera(app, 0).pitch, 0, 0);
    }
    rig_close(app);
}

static bool hits_the_barrel(const char *settings, float degrees)
{
    rig_write("settings.ini", settings);
    App *app = rig_play(ledge);
    const World *world = app->shell.session.world;
    const Thing *barrel = world_thing_at(world, 1);
    const int32_t health = barrel->health;
    rig_wait(app, 20);
    look_up(app, degrees);
    rig_hold(app, SDL_SCANCODE_LCTRL, 8);
    const bool hit = barrel->health < health;

    /* Where the picture has the barrel's foot and top, about the crosshair. */
    const View view = {{0, 0, 1280, 720}, rig_camera(app, 0), view_default_options()};
    const float top = 96 + (float)thing_actor(world, barrel)->body_height / FIXED_UNIT;
    const bool is_covered = view_project(&view, 5.25F, 1.5F, 96.0F / UNITS_PER_CELL).y > 360 &&
                            view_project(&view, 5.25F, 1.5F, top / UNITS_PER_CELL).y < 360;
    assert_true(hit == is_covered || view.camera.pitch == 0);
    rig_close(app);
    return hit;
}

TEST(a_shot_goes_where_the_crosshair_is_and_aims_itself_with_looking_off)
{
    static const char unaided[] = "[controls]\naim_assist = off\n";
    assert_false(hits_the_barrel(unaided, 0));
    assert_false(hits_the_barrel(unaided, 11));
    assert_true(hits_the_barrel(unaided, 16));
    assert_false(hits_the_barrel(unaided, 24));
    assert_true(hits_the_barrel("[controls]\naim_assist = off\nfree_look = off\n", 30));
}

TEST(a_released_settings_file_keeps_looking_off)
{
    rig_copy(SOURCE_FOLDER "/tests/fixtures/released/1/settings.ini", "settings.ini");
    App *app = rig_play(rig_hall);
    look_up(app, 20);
    rig_wait(app, 1);
    assert_near(rig_camera(app, 0).pitch, 0, 0);
    assert_int_equal(app->shell.session.commands[0].buttons, BUTTON_AUTO_PITCH);
    rig_close(app);
}

TEST(a_load_and_a_rewind_bring_back_the_pitch_of_their_time)
{
    App *app = rig_play(rig_hall);
    look_up(app, 15);
    rig_wait(app, 2);
    rig_tap(app, SDL_SCANCODE_F5);
    look_up(app, -40);
    rig_wait(app, 2);
    rig_tap(app, SDL_SCANCODE_F9);
    rig_wait(app, 10);
    assert_near(rig_camera(app, 0).pitch, 15, 0.05);
    look_up(app, -40);
    rig_wait(app, 3);
    rig_hold(app, SDL_SCANCODE_R, 6);
    rig_wait(app, 2);
    assert_near(rig_camera(app, 0).pitch, 15, 0.05);
    rig_close(app);
}

TEST(each_player_has_a_pitch_on_a_split_screen_and_in_its_demo)
{
    App *app = rig_launch((Launch){0});
    SDL_Joystick *pad = rig_attach_pad(app);
    rig_request(
        app, (Request){REQUEST_NEW_GAME, rig_write("hall.cmap", rig_hall), {MODE_COOP, 2, {1, 2}}});
    look_up(app, 30);
    rig_set_axis(app, pad, SDL_CONTROLLER_AXIS_RIGHTY, 1);
    rig_wait(app, TICS_PER_SECOND);
    for (int32_t pass = 0; pass < 2; pass++) {
        assert_near(rig_camera(app, 0).pitch, 30, 0.05);
        assert_near(rig_camera(app, 1).pitch, -45, 0);
        rig_drop(app, rig_path("demos/latest.cdemo"));
        assert_ptr_equal(app->transitions.screen, &replay_screen);
        rig_wait(app, 30);
    }
    rig_close(app);
}

/* Up stairs, off their top, onto a lift and down with it. The eye's fastest move is a fall's. */
TEST(the_eye_never_jumps_on_stairs_a_fall_or_a_lift_at_any_frame_rate)
{
    static const int32_t rates[] = {60, 144, 360};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        rig_write("settings.ini", "[accessibility]\nbob = 0\n[video]\nrender_scale = 25\n");
        App *app =
            rig_play("[map]\nformat = 2\nheight = 256\n[legend]\nL = lift floor_z=48\n[grid]\n"
                     "############\n#.........L.X\n############\n"
                     "[floors]\n............\n..123456333.\n[things]\nplayer 1.5 1.5 0\n");
        float highest = 0;
        rig_send_key(SDL_SCANCODE_W, true);
        for (int32_t frame = 0; frame < 2 * rates[i]; frame++) {
            const float before = rig_camera(app, 0).height * UNITS_PER_CELL;
            rig_frame(app, NS_PER_SECOND / rates[i]);
            const float after = rig_camera(app, 0).height * UNITS_PER_CELL;
            const float per_tic = (after - before) * (float)rates[i] / TICS_PER_SECOND;
            assert_between(per_tic, -14, 8);
            highest = fmaxf(highest, after);
        }
        assert_true(highest > 96 + 30);
        assert_true(rig_camera(app, 0).height * UNITS_PER_CELL < 48);
        rig_close(app);
    }
}

TEST(watching_keeps_the_player_on_a_floor_that_is_raised_or_lowered)
{
    static const char *const floors[] = {"0", "96", "-64"};
    static const float heights[] = {41, 137, -23};
    Arena arena = {0};
    App *app = NULL;
    for (size_t i = 0; i < COUNT_OF(floors); i++) {
        const char *map = rig_write(
            "mod/a.cmap",
            arena_format(&arena,
                         "[map]\nformat = 2\nheight = 256\n[legend]\nf = floor floor_z=%s\n"
                         "[grid]\n####\n#ffX\n####\n[things]\nplayer 1.5 1.5 0\n",
                         floors[i]));
        if (app == NULL) {
            app = rig_launch((Launch){map, .watches = true});
            look_up(app, -10);
            rig_wait(app, 1);
        }
        rig_frame(app, NS_PER_SECOND / 2);
        assert_near(rig_camera(app, 0).height * UNITS_PER_CELL, heights[i], 0.01);
        assert_near(rig_camera(app, 0).pitch, -10, 0.05);
    }
    rig_close(app);
    arena_free(&arena);
}

int main(void)
{
    rig_prepare("looking");
    const struct CMUnitTest tests[] = {
        rig_test(the_view_shows_a_look_at_once_and_the_next_tic_makes_it_true),
        rig_test(keys_and_a_pad_look_and_centre_and_only_the_mouse_and_sticks_are_inverted),
        rig_test(a_shot_goes_where_the_crosshair_is_and_aims_itself_with_looking_off),
        rig_test(a_released_settings_file_keeps_looking_off),
        rig_test(a_load_and_a_rewind_bring_back_the_pitch_of_their_time),
        rig_test(each_player_has_a_pitch_on_a_split_screen_and_in_its_demo),
        rig_test(the_eye_never_jumps_on_stairs_a_fall_or_a_lift_at_any_frame_rate),
        rig_test(watching_keeps_the_player_on_a_floor_that_is_raised_or_lowered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
