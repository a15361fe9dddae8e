#include "rig.h"

TEST(mouse_counts_turn_alike_at_any_frame_rate_and_show_in_the_next_frame)
{
    static const int32_t rates[] = {35, 60, 144, 1000};
    App *app = rig_play(rig_hall);
    Angle turned[COUNT_OF(rates)];
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        Angle start = rig_body(app, 0)->angle;
        for (int32_t counts = 0; counts < 1000; counts += 10) {
            Angle before = rig_camera(app, 0).angle;
            rig_send_motion(10, 0);
            rig_frame(app, NS_PER_SECOND / rates[i]);
            assert_near(angle_to_microdegrees(before - rig_camera(app, 0).angle), 660000, 100);
        }
        rig_wait(app, 1);
        turned[i] = start - rig_body(app, 0)->angle;
        assert_int_equal(turned[i], turned[0]);
    }
    assert_near(angle_to_microdegrees(turned[0]), 66000000, 10000);
    rig_close(app);
}

TEST(steady_running_moves_the_camera_evenly_at_60_and_144_hz)
{
    static const int32_t rates[] = {60, 144};
    App *app = rig_play(rig_hall);
    rig_send_key(SDL_SCANCODE_W, true);
    rig_wait(app, 60);
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        double expected = 583.3 / UNITS_PER_CELL / rates[i];
        for (int32_t frame = 0; frame < rates[i] / 2; frame++) {
            float before = rig_camera(app, 0).x;
            rig_frame(app, NS_PER_SECOND / rates[i]);
            assert_near(rig_camera(app, 0).x - before, expected, expected * 0.02);
        }
    }
    int32_t tic = app->shell.session.world->tic;
    rig_frame(app, 5 * NS_PER_SECOND);
    assert_between(app->shell.session.world->tic - tic, 0, 1);
    rig_close(app);
}

TEST(a_teleport_or_a_load_draws_no_place_in_between)
{
    App *app = rig_play("[map]\nformat = 1\n[legend]\nT = teleport target=1\n[grid]\n"
                        "################\n#..T...........X\n################\n"
                        "[things]\n1 1.5 1.5 0\n14 12.5 1.5 0 tag=1\n");
    rig_tap(app, SDL_SCANCODE_F5);
    rig_send_key(SDL_SCANCODE_W, true);
    for (int32_t frame = 0; frame < 100 && rig_camera(app, 0).x < 4; frame++) {
        rig_frame(app, NS_PER_SECOND / 144);
    }
    assert_near(rig_camera(app, 0).x, 12.5, 0.001);
    rig_tap(app, SDL_SCANCODE_F9);
    assert_near(rig_camera(app, 0).x, 1.5, 0.001);
    rig_close(app);
}

TEST(a_tap_shorter_than_a_tic_counts_and_keys_go_by_their_place)
{
    App *app = rig_play(rig_hall);
    rig_tap(app, SDL_SCANCODE_LCTRL);
    rig_wait(app, 20);
    assert_int_equal(app->shell.session.world->players[0].inventory.ammo[0], 49);

    /* On a French keyboard, the key in W's place says Z. */
    SDL_Event azerty = {.key = {SDL_KEYDOWN, .keysym = {SDL_SCANCODE_W, SDLK_z}}};
    rig_send(azerty);
    rig_wait(app, 1);
    assert_int_equal(app->shell.session.commands[0].forward, THRUST_RUN);
    rig_send_key(SDL_SCANCODE_LSHIFT, true);
    rig_wait(app, 1);
    assert_int_equal(app->shell.session.commands[0].forward, THRUST_WALK);
    rig_close(app);
}

TEST(losing_focus_pauses_and_frees_the_mouse_and_coming_back_adds_no_turn)
{
    App *app = rig_play(rig_hall);
    assert_true(app->shell.window.has_mouse);
    rig_send_key(SDL_SCANCODE_W, true);
    rig_send_window(SDL_WINDOWEVENT_FOCUS_LOST);
    rig_wait(app, 3);
    assert_string_equal(rig_page(app), "Paused");
    assert_false(app->shell.window.has_mouse);
    assert_int_equal(app->shell.session.world->tic, 0);

    rig_send_motion(500, 0);
    rig_send_window(SDL_WINDOWEVENT_FOCUS_GAINED);
    rig_send_key(SDL_SCANCODE_ESCAPE, true);
    rig_send_motion(500, 0);
    rig_wait(app, 3);
    assert_true(app->shell.window.has_mouse);
    assert_int_equal(rig_body(app, 0)->angle, 0);
    assert_true(vec2_is_zero(rig_body(app, 0)->velocity));
    rig_send_key(SDL_SCANCODE_W, true);
    rig_wait(app, 1);
    assert_true(rig_body(app, 0)->velocity.x > 0);
    rig_close(app);
}

TEST(a_pad_attached_in_mid_game_works_everything_and_removing_it_pauses)
{
    App *app = rig_play(rig_hall);
    const Player *player = &app->shell.session.world->players[0];
    rig_wait(app, 2);
    SDL_Joystick *pad = rig_attach_pad(app);
    rig_set_axis(app, pad, SDL_CONTROLLER_AXIS_LEFTY, -0.12F);
    rig_set_axis(app, pad, SDL_CONTROLLER_AXIS_RIGHTX, 0.12F);
    rig_wait(app, 2);
    assert_true(vec2_is_zero(rig_body(app, 0)->velocity));
    assert_int_equal(rig_body(app, 0)->angle, 0);

    rig_set_axis(app, pad, SDL_CONTROLLER_AXIS_LEFTY, -0.59F);
    rig_set_axis(app, pad, SDL_CONTROLLER_AXIS_RIGHTX, 1);
    rig_set_axis(app, pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    rig_wait(app, 7);
    assert_int_equal(app->shell.session.commands[0].forward, THRUST_RUN / 2);
    assert_near(angle_to_microdegrees(0 - rig_camera(app, 0).angle), 46000000, 500000);
    assert_int_equal(player->inventory.ammo[0], 49);

    WeaponId weapon = player->inventory.weapon;
    rig_set_axis(app, pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
    rig_tap_button(app, pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    rig_wait(app, 40);
    assert_int_not_equal(player->inventory.weapon, weapon);

    rig_remove_pad(app, pad);
    assert_string_equal(rig_page(app), "Paused");
    rig_tap(app, SDL_SCANCODE_ESCAPE);
    rig_wait(app, 1);
    assert_int_equal(app->shell.session.commands[0].forward, 0);
    rig_close(app);
}

#if SDL_VERSION_ATLEAST(2, 24, 0)
static int note_rumble(void *strongest, Uint16 low, Uint16 high)
{
    *(int32_t *)strongest = int_max(*(int32_t *)strongest, int_max(low, high));
    return 0;
}
#endif

TEST(firing_rumbles_the_pad_unless_that_is_turned_off)
{
#if SDL_VERSION_ATLEAST(2, 24, 0)
    App *app = rig_play(rig_hall);
    int32_t strongest = 0;
    SDL_VirtualJoystickDesc description = {SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                           SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           SDL_CONTROLLER_AXIS_MAX,
                                           SDL_CONTROLLER_BUTTON_MAX,
                                           .userdata = &strongest,
                                           .Rumble = note_rumble};
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    rig_set_axis(app, pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 0);
    rig_set_axis(app, pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    app->shell.profile.settings.values[SETTING_RUMBLE] = 0;
    rig_wait(app, 15);
    assert_int_equal(strongest, 0);
    app->shell.profile.settings.values[SETTING_RUMBLE] = 100;
    rig_wait(app, 15);
    assert_true(strongest > UINT16_MAX / 4);
    rig_remove_pad(app, pad);
    rig_close(app);
#else
    skip();
#endif
}

TEST(kick_alt_and_reload_come_from_the_keyboard_and_the_pad)
{
    enum { ALL = BUTTON_KICK | BUTTON_ALT | BUTTON_RELOAD };
    App *app = rig_play(rig_hall);
    rig_tap(app, SDL_SCANCODE_C);
    rig_wait(app, 1);
    assert_int_not_equal(app->shell.session.world->players[0].leg.frame, NONE);
    rig_send_key(SDL_SCANCODE_X, true);
    rig_send_key(SDL_SCANCODE_V, true);
    rig_wait(app, 2);
    assert_int_equal(app->shell.session.commands[0].buttons, BUTTON_ALT | BUTTON_RELOAD);
    rig_send_key(SDL_SCANCODE_X, false);
    rig_send_key(SDL_SCANCODE_V, false);

    SDL_Joystick *pad = rig_attach_pad(app);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_RIGHTSTICK, 1);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_X, 1);
    rig_set_axis(app, pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
    rig_wait(app, 2);
    assert_int_equal(app->shell.session.commands[0].buttons, ALL);
    rig_remove_pad(app, pad);
    rig_close(app);
}

int main(void)
{
    rig_prepare("input");
    const struct CMUnitTest tests[] = {
        rig_test(mouse_counts_turn_alike_at_any_frame_rate_and_show_in_the_next_frame),
        rig_test(steady_running_moves_the_camera_evenly_at_60_and_144_hz),
        rig_test(a_teleport_or_a_load_draws_no_place_in_between),
        rig_test(a_tap_shorter_than_a_tic_counts_and_keys_go_by_their_place),
        rig_test(losing_focus_pauses_and_frees_the_mouse_and_coming_back_adds_no_turn),
        rig_test(a_pad_attached_in_mid_game_works_everything_and_removing_it_pauses),
        rig_test(firing_rumbles_the_pad_unless_that_is_turned_off),
        rig_test(kick_alt_and_reload_come_from_the_keyboard_and_the_pad),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
