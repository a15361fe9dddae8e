#include <string.h>

#include "cinderhold/base/random.h"
#include "cinderhold/ui/paint.h"
#include "pages/pages.h"
#include "rig.h"

typedef enum { BY_KEYBOARD, BY_MOUSE, BY_PAD, HAND_COUNT } HandKind;

typedef struct {
    HandKind kind;
    App *app;
    SDL_Joystick *pad;
} Hand;

static void send_wheel(App *app, int32_t up)
{
    rig_send((SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = up}});
    rig_frame(app, 0);
}

/* Uses a row: accepts a button, and moves a choice or a slider up. */
static void use(Hand hand, const char *label)
{
    App *app = hand.app;
    const Menu *menu = &app->menus.menu;
    int32_t index = rig_row(app, label);
    bool slides = menu->rows[index].kind == ROW_SLIDER;
    if (hand.kind == BY_KEYBOARD) {
        rig_select(app, label);
        rig_tap(app, slides ? SDL_SCANCODE_RIGHT : SDL_SCANCODE_RETURN);
    } else if (hand.kind == BY_PAD) {
        for (int32_t i = 0; i < menu->row_count && menu->cursor.row != index; i++) {
            rig_tap_button(app, hand.pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        }
        rig_tap_button(app, hand.pad,
                       slides ? SDL_CONTROLLER_BUTTON_DPAD_RIGHT : SDL_CONTROLLER_BUTTON_A);
    } else {
        for (int32_t i = 0; i < menu->row_count && menu->rows[index].rect.height == 0; i++) {
            send_wheel(app, index < menu->cursor.row ? 1 : -1);
        }
        Rect rect = menu->rows[index].rect;
        rig_click(app, rect.x + rect.width * 9 / 10, rect.y + rect.height / 2);
    }
}

static void go_back(Hand hand)
{
    Rect back = hand.app->menus.menu.back;
    if (hand.kind == BY_KEYBOARD) {
        rig_tap(hand.app, SDL_SCANCODE_ESCAPE);
    } else if (hand.kind == BY_PAD) {
        rig_tap_button(hand.app, hand.pad, SDL_CONTROLLER_BUTTON_B);
    } else {
        rig_click(hand.app, back.x + back.width / 2, back.y + back.height / 2);
    }
}

static void change_every_setting(Hand hand)
{
    static const char *const pages[] = {"Video", "Sound", "Mouse", "HUD", "Accessibility"};
    int32_t *values = hand.app->shell.profile.settings.values;
    for (Section section = 0; section < COUNT_OF(pages); section++) {
        use(hand, pages[section]);
        for (Setting setting = SETTING_FULL_SCREEN + 1; setting < SETTING_COUNT; setting++) {
            const SettingSpec *spec = setting_spec(setting);
            if (spec->section == section) {
                values[setting] = spec->min;
                use(hand, spec->title);
                assert_true(values[setting] > spec->min);
            }
        }
        use(hand, "Restore defaults");
        go_back(hand);
        assert_string_equal(rig_page(hand.app), "Options");
    }
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        assert_int_equal(values[setting], setting_spec(setting)->initial);
    }
}

static void walk_the_menus(Hand hand)
{
    static const char *const fronts[] = {"New game", "Load game", "Choose a level", "Play together",
                                         "Help"};
    App *app = hand.app;
    for (size_t i = 0; i < COUNT_OF(fronts); i++) {
        use(hand, fronts[i]);
        assert_int_equal(app->menus.depth, 2);
        go_back(hand);
        assert_string_equal(rig_page(app), "Front");
    }
    use(hand, "Options");
    change_every_setting(hand);
    use(hand, "Keys");
    app->shell.profile.settings.bindings.slots[CONTROL_FIRE][0] = (Binding){BIND_NONE};
    use(hand, "Restore defaults");
    assert_int_equal(app->shell.profile.settings.bindings.slots[CONTROL_FIRE][0].kind, BIND_MOUSE);
    go_back(hand);
    go_back(hand);

    use(hand, "Custom maps");
    use(hand, "mine");
    use(hand, "hall.cmap");
    assert_ptr_equal(app->transitions.screen, &play_screen);
    open_pause(&app->shell);
    rig_frame(app, 0);
    use(hand, "Save game");
    use(hand, "A new");
    use(hand, "Save");
    rig_wait(app, 5);
    assert_int_equal(app->shell.session.commands[0].buttons, 0);
    open_pause(&app->shell);
    rig_frame(app, 0);
    use(hand, "Load game");
    use(hand, "Hall 0:00");
    assert_int_equal(app->shell.session.world->tic, 0);
    open_pause(&app->shell);
    rig_frame(app, 0);
    use(hand, "Quit to title");
    use(hand, "Quit");
    assert_true(app->transitions.has_quit);
}

TEST(every_menu_works_with_the_keyboard_the_mouse_or_a_pad_alone)
{
    for (HandKind kind = 0; kind < HAND_COUNT; kind++) {
        rig_reset(NULL);
        rig_write("maps/mine/hall.cmap", rig_hall);
        Hand hand = {kind, rig_launch((Launch){0})};
        hand.pad = kind == BY_PAD ? rig_attach_pad(hand.app) : NULL;
        rig_skip_previews(hand.app);
        walk_the_menus(hand);
        rig_close(hand.app);
    }
}

TEST(clicks_land_at_100_150_and_200_percent_display_scaling)
{
    App *app = rig_launch((Launch){0});
    Menu *menu = &app->menus.menu;
    for (int32_t percent = 100; percent <= 200; percent += 50) {
        Size units = {1280, 720};
        Size pixels = {units.width * percent / 100, units.height * percent / 100};
        menus_refresh(&app->shell);
        menu_end(menu, pixels.width, pixels.height);
        for (int32_t row = 0; row < menu->row_count; row++) {
            Rect rect = menu->rows[row].rect;
            SDL_Point seen = {(rect.x + 9) * 100 / percent,
                              (rect.y + rect.height - 3) * 100 / percent};
            SDL_Point point = window_point_on_canvas(seen, units, pixels);
            menu_handle(menu, (MenuInput){MENU_POINT, point.x, point.y});
            assert_int_equal(menu->cursor.row, row);
        }
        SDL_Point corner = window_point_on_canvas((SDL_Point){1279, 719}, units, pixels);
        assert_between(corner.x, pixels.width - 2, pixels.width - 1);
    }
    rig_close(app);
}

TEST(keys_and_triggers_can_be_rebound_and_the_help_follows)
{
    App *app = rig_play(rig_hall);
    SDL_Joystick *pad = rig_attach_pad(app);
    rig_tap(app, SDL_SCANCODE_ESCAPE);
    rig_choose(app, "Options");
    rig_choose(app, "Keys");
    rig_choose(app, "Fire");
    rig_tap(app, SDL_SCANCODE_Q);
    assert_contains(app->shell.toast.text, "Last weapon");
    rig_select(app, "Forward");
    rig_tap(app, SDL_SCANCODE_LEFT);
    rig_tap(app, SDL_SCANCODE_RETURN);
    rig_set_axis(app, pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
    assert_contains(rig_read("settings.ini"), "forward = W Up pad:lefttrigger+");

    rig_tap(app, SDL_SCANCODE_RETURN);
    rig_frame(app, 10 * NS_PER_SECOND);
    assert_string_equal(rig_page(app), "Keys and buttons");
    rig_tap(app, SDL_SCANCODE_F1);
    assert_contains(app->menus.menu.rows[rig_row(app, "Fire")].cells[0], "Q");

    menus_close(&app->shell);
    rig_tap(app, SDL_SCANCODE_Q);
    rig_wait(app, 1);
    assert_int_equal(app->shell.session.commands[0].buttons, BUTTON_FIRE);
    assert_int_equal(app->shell.session.commands[0].forward, THRUST_RUN);
    rig_close(app);
}

TEST(a_menu_or_a_minimised_window_draws_nothing_until_something_changes)
{
    App *app = rig_play(rig_hall);
    rig_tap(app, SDL_SCANCODE_ESCAPE);
    uint64_t drawn = app->frame_times.count;
    rig_wait(app, 50);
    assert_int_equal(app->frame_times.count, drawn);
    rig_tap(app, SDL_SCANCODE_DOWN);
    assert_int_equal(app->frame_times.count, drawn + 1);

    rig_tap(app, SDL_SCANCODE_ESCAPE);
    drawn = app->frame_times.count;
    rig_send_window(SDL_WINDOWEVENT_MINIMIZED);
    rig_wait(app, 50);
    assert_int_equal(app->frame_times.count, drawn);
    assert_int_equal(app->shell.session.world->tic, 0);
    rig_close(app);
}

TEST(a_broken_map_shows_its_fault_and_returns_to_the_menu)
{
    App *app =
        rig_launch((Launch){rig_write("bad.cmap", "[map]\nformat = 1\n[grid]\n###\n#?#\n###\n")});
    assert_contains(app->menus.menu.look.text, "bad.cmap, line 5, column 2");
    rig_tap(app, SDL_SCANCODE_RETURN);
    assert_string_equal(rig_page(app), "Front");

    rig_drop(app, rig_write("hall.cmap", rig_hall));
    rig_wait(app, 3);
    rig_drop(app, rig_write("cut.csave", "not a save"));
    assert_contains(app->menus.menu.look.text, "cut.csave");
    rig_tap(app, SDL_SCANCODE_ESCAPE);
    rig_wait(app, 2);
    assert_int_equal(app->shell.session.world->tic, 5);
    rig_close(app);
}

/* Short of starting other levels, which would only make it slow. */
TEST(a_monkey_at_the_controls_breaks_nothing)
{
    static const SDL_Scancode keys[] = {
        SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN,   SDL_SCANCODE_DOWN,   SDL_SCANCODE_LEFT,
        SDL_SCANCODE_RIGHT,  SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE,
        SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DELETE, SDL_SCANCODE_END,    SDL_SCANCODE_F1,
        SDL_SCANCODE_P,      SDL_SCANCODE_R,      SDL_SCANCODE_TAB,    SDL_SCANCODE_BACKSPACE,
    };
    App *app = rig_play(rig_hall);
    Random random = {7};
    int32_t deepest = 0;
    for (int32_t step = 0; step < 1500; step++) {
        SDL_Scancode key = keys[random_below(&random, (int32_t)COUNT_OF(keys))];
        const Menu *menu = &app->menus.menu;
        bool leaves = app->menus.depth > 0 && menu->cursor.row < menu->row_count &&
                      (strstr(menu->rows[menu->cursor.row].label, "Quit") != NULL ||
                       strstr(menu->rows[menu->cursor.row].label, "Watch") != NULL ||
                       strstr(menu->rows[menu->cursor.row].label, "Full screen") != NULL);
        rig_send_key(leaves ? SDL_SCANCODE_UP : key, true);
        rig_frame(app, FRAME_NS);
        rig_send_key(key, false);
        deepest = int_max(deepest, app->menus.depth);
        assert_ptr_equal(app->transitions.screen, &play_screen);
    }
    assert_true(deepest >= 3);
    rig_close(app);
}

int main(void)
{
    rig_prepare("menus");
    const struct CMUnitTest tests[] = {
        rig_test(every_menu_works_with_the_keyboard_the_mouse_or_a_pad_alone),
        rig_test(clicks_land_at_100_150_and_200_percent_display_scaling),
        rig_test(keys_and_triggers_can_be_rebound_and_the_help_follows),
        rig_test(a_menu_or_a_minimised_window_draws_nothing_until_something_changes),
        rig_test(a_broken_map_shows_its_fault_and_returns_to_the_menu),
        rig_test(a_monkey_at_the_controls_breaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
