/* What the game tells a player, and what it keeps for them. */
#include <string.h>

#include "rig.h"

TEST(a_map_s_text_names_the_player_s_own_keys)
{
    static const char *const CASES[][3] = {
        {"{key:kick}, {KEY:Use}{key:use}", "F, EE", "R stick in, AA"},
        {"{kick} {key:} {key:kik} {key:kick", NULL},
        {"{{key:fire}}", "{Left click}", "{R trigger}"},
        {"one that has no room for it: {key:alt}", "one that has no room for it: {key:alt}",
         "one that has no room for it: L trigger"},
    };
    Bindings bindings = bindings_default();
    bindings_set(&bindings, CONTROL_KICK, 0, (Binding){BIND_KEY, SDL_SCANCODE_F});
    for (size_t i = 0; i < 2 * COUNT_OF(CASES); i++) {
        const char *const *texts = CASES[i / 2];
        char text[39];
        memcpy(text, texts[0], strlen(texts[0]) + 1);
        controls_name_in_text(&bindings, i % 2 == 1, text, sizeof text);
        assert_string_equal(text, texts[texts[1] != NULL ? 1 + i % 2 : 0]);
    }
}

TEST(a_pad_with_no_button_for_the_second_attack_is_told_so)
{
    for (int32_t is_taken = 0; is_taken < 2; is_taken++) {
        rig_reset(NULL);
        rig_write("settings.ini", is_taken ? "[keys]\nrewind = R pad:lefttrigger+\n" : "");
        App *app = rig_play(rig_hall);
        SDL_Joystick *pad = rig_attach_pad(app);
        rig_tap_button(app, pad, SDL_CONTROLLER_BUTTON_A);
        rig_request(app, (Request){REQUEST_RESTART});
        assert_int_equal(strstr(app->shell.toast.text, "second attack") != NULL, is_taken);
        rig_remove_pad(app, pad);
        rig_close(app);
    }
}

static Image picture_of_saying(const char *words, SDL_Scancode key)
{
    Buffer map = {0};
    buffer_format(&map,
                  "[map]\nformat = 2\n[grid]\n####\n#..X\n####\n[things]\nplayer 1.5 1.5 0\n"
                  "[triggers]\non start: say \"%s\", objective \"%s\"\n",
                  words, words);
    rig_reset(NULL);
    rig_write("settings.ini", "[keys]\nkick = K\n");
    App *app = rig_play(buffer_text(&map));
    rig_tap(app, key);
    const Image picture = rig_picture(app);
    rig_close(app);
    buffer_free(&map);
    return picture;
}

TEST(they_are_named_on_the_hud_the_map_and_the_pause_menu)
{
    static const SDL_Scancode KEYS[] = {SDL_SCANCODE_TAB, SDL_SCANCODE_ESCAPE};
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        Image named = picture_of_saying("Press {key:kick}", KEYS[i]);
        Image typed = picture_of_saying("Press K", KEYS[i]);
        Image other = picture_of_saying("Press C", KEYS[i]);
        const Rect all = {0, 0, named.width, named.height};
        assert_int_equal(pixels_differing(&named, &typed, all), 0);
        assert_true(pixels_differing(&named, &other, all) > 0);
        image_free(&other);
        image_free(&named);
        image_free(&typed);
    }
}

TEST(a_finished_level_is_saved_at_once_and_the_whole_title_shows)
{
    App *app = rig_launch((Launch){SOURCE_FOLDER "/maps/01-intake.cmap"});
    rig_wait(app, 2);
    app->shell.session.played->outcome = OUTCOME_EXIT;
    rig_wait(app, 1);
    assert_int_equal(file_info(rig_path("saves/run-1/left@01-intake.cmap.csave")).kind,
                     FILE_REGULAR);
    rig_request(app, (Request){REQUEST_TITLE});
    assert_int_equal(rig_row(app, "Continue"), 0);
    assert_int_equal(app->menus.menu.shown_count, app->menus.menu.row_count);
    rig_close(app);
}

TEST(a_level_that_cannot_be_won_says_so)
{
    App *app = rig_play("[map]\nformat = 2\n[grid]\n#####\n#.#.X\n#####\n"
                        "[things]\nplayer 1.5 1.5 0\n");
    assert_contains(app->shell.toast.text, "Warning: the exit cannot be reached");
    rig_close(app);
}

TEST(quitting_before_the_ending_does_not_lose_it)
{
    App *app = rig_play(rig_hall);
    app->shell.session.finished.levels = 1;
    rig_wait(app, 2);
    app->shell.session.played->outcome = OUTCOME_EXIT;
    rig_wait(app, 1);
    rig_request(app, (Request){REQUEST_TITLE});
    rig_choose(app, "Continue");
    assert_int_equal(app->shell.session.world->outcome, OUTCOME_EXIT);
    rig_close(app);
}

int main(void)
{
    rig_prepare("prompts");
    const struct CMUnitTest tests[] = {
        rig_test(a_map_s_text_names_the_player_s_own_keys),
        rig_test(a_pad_with_no_button_for_the_second_attack_is_told_so),
        rig_test(they_are_named_on_the_hud_the_map_and_the_pause_menu),
        rig_test(a_finished_level_is_saved_at_once_and_the_whole_title_shows),
        rig_test(a_level_that_cannot_be_won_says_so),
        rig_test(quitting_before_the_ending_does_not_lose_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
