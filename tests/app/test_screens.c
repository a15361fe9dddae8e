/* Visits every screen in several shapes of window. Give a folder and sizes, as in
 * `test_app_screens build/screens 1280 720`, to get a picture of each to look at. */
#include <stdlib.h>
#include <string.h>

#include "cinderhold/ui/paint.h"
#include "pages/pages.h"
#include "rig.h"

static const char *picture_folder;
static Size picture_size;

static const char ambush[] =
    "[map]\nformat = 1\nname = The Slag Pit\npar = 30\n"
    "story = The lift groans and begins to sink. Below the last of the steel there is older stone, "
    "and it is wet, and something has been keeping the fires lit.\n"
    "[legend]\nr = door key=red\n[grid]\n"
    "###########\n#.........#\n#.........#\nX.........#\n#.........#\n#.........#\n###########\n"
    "[things]\n1 1.5 3.5 0\n2 1.5 2.5 0\n3 4.5 3.5 180\n4 4.5 4.5 160\n"
    "2019 1.5 3.5 0\n2001 1.5 3.5 0\n5 1.5 3.5 0\n6 1.5 3.5 0\n2025 1.5 3.5 0\n2014 8.5 1.5 0\n"
    "3001 8.5 2.5 180\n3003 9.0 4.5 180\n9 5.5 1.5 200\n";

static void assert_within(Rect inner, Rect outer)
{
    assert_between(inner.x, outer.x, outer.x + outer.width - inner.width);
    assert_between(inner.y, outer.y, outer.y + outer.height - inner.height);
}

/* Checks that the page is the expected one, and that all of it can be seen and reached. */
static void look(App *app, const char *name, const char *page)
{
    rig_frame(app, 0);
    assert_string_equal(rig_page(app), page);
    const Menu *menu = &app->menus.menu;
    if (app->menus.depth > 0) {
        assert_within(menu->panel, canvas_bounds(app->shell.window.canvas));
        assert_within(menu->list, menu->panel);
        for (int32_t i = 0; i < menu->row_count; i++) {
            const MenuRow *row = &menu->rows[i];
            bool must_show =
                i == menu->cursor.row || menu->rows[menu->cursor.row].kind < ROW_BUTTON;
            assert_true(row->rect.height > 0 || !must_show);
        }
    }
    if (picture_folder != NULL) {
        Diagnostics diagnostics = {0};
        const char *path = arena_format(&diagnostics.arena, "%s/%s.png", picture_folder, name);
        assert_true(canvas_save(app->shell.window.canvas, path, &diagnostics));
        diagnostics_free(&diagnostics);
    }
}

static void visit(App *app, const char *label, const char *name, const char *page)
{
    rig_choose(app, label);
    rig_wait_for_loader(app);
    look(app, name, page);
    rig_tap(app, SDL_SCANCODE_ESCAPE);
}

static void tour_options(App *app)
{
    rig_choose(app, "Options");
    look(app, "options", "Options");
    visit(app, "Video", "video", "Video");
    visit(app, "Sound", "sound", "Sound");
    visit(app, "Mouse", "mouse", "Mouse and gamepad");
    visit(app, "HUD", "hud", "HUD");
    visit(app, "Accessibility", "accessibility", "Accessibility");
    visit(app, "Credits", "credits", "Credits");
    rig_choose(app, "Keys");
    look(app, "keys", "Keys and buttons");
    visit(app, "Back", "capture", "Back");
    rig_tap(app, SDL_SCANCODE_ESCAPE);
    rig_tap(app, SDL_SCANCODE_ESCAPE);
}

static void tour_title(App *app)
{
    look(app, "title", "Front");
    Image still = rig_picture(app);
    rig_frame(app, 7 * NS_PER_SECOND);
    rig_wait_for_loader(app);
    assert_non_null(app->shell.session.world);
    for (int32_t i = 0; i < (picture_folder != NULL ? 40 : 2); i++) {
        rig_frame(app, 100 * NS_PER_MS);
    }
    look(app, "title-play", "Front");
    Image playing = rig_picture(app);
    assert_true(pixels_differing(&still, &playing, canvas_bounds(app->shell.window.canvas)) >
                still.width * still.height / 2);
    image_free(&still);
    image_free(&playing);
    rig_choose(app, "New game");
    look(app, "skills", "How hot?");
    visit(app, "Flame", "opening", "The Foundry");
    rig_tap(app, SDL_SCANCODE_ESCAPE);
    visit(app, "Choose a level", "levels", "Choose a level");
    visit(app, "Play together", "together", "Play together");
    visit(app, "Custom maps", "browser", "Custom maps");
    visit(app, "Help", "help", "Help");
    rig_drop(app, rig_write("maps/bad.cmap", "[map]\nformat = 1\n[grid]\n####\n#.?#\n####\n"
                                             "[things]\nriflman 1.5 1.5 0\n"));
    look(app, "error", "The map did not load");
    rig_choose(app, "Go back");
}

/* Against a frame in which nothing has been explored: the room's north and south walls are drawn
 * where they lie from the player, who is marked in the middle, and nothing is drawn beyond them. */
static void look_at_automap(App *app)
{
    Explored *explored = &app->shell.session.explored;
    look(app, "automap", "");
    Image shown = rig_picture(app);
    memset(explored->bits, 0, explored->size);
    rig_frame(app, 0);
    Image blank = rig_picture(app);
    const int32_t cell = shown.height / 34;
    const Point at = point_of_position(rig_body(app, 0)->position);
    const int32_t x = shown.width / 2 + (int32_t)((8 - at.x) * (float)cell);
    const int32_t north = shown.height / 2 + (int32_t)((1 - at.y) * (float)cell);
    const int32_t south = north + 5 * cell;
    assert_true(pixels_differing(&shown, &blank, (Rect){x, north - 2, cell, 4}) >= cell);
    assert_true(pixels_differing(&shown, &blank, (Rect){x, south - 2, cell, 4}) >= cell);
    assert_int_equal(pixels_differing(&shown, &blank, (Rect){0, 0, shown.width, north - 2 * cell}),
                     0);
    assert_true((shown.pixels[shown.height / 2 * shown.width + shown.width / 2] & 0xFF) > 0x60);
    image_free(&shown);
    image_free(&blank);
}

static void tour_game(App *app, const char *map)
{
    rig_drop(app, map);
    app->shell.profile.settings.values[SETTING_CAPTIONS] = true;
    rig_send_key(SDL_SCANCODE_W, true);
    rig_wait(app, 2);
    rig_send_key(SDL_SCANCODE_W, false);
    rig_wait(app, 45);
    look(app, "play", "");
    rig_tap(app, SDL_SCANCODE_F3);
    rig_tap(app, SDL_SCANCODE_LCTRL);
    rig_wait(app, 8);
    look(app, "inspector", "");
    rig_tap(app, SDL_SCANCODE_F3);
    rig_tap(app, SDL_SCANCODE_TAB);
    look_at_automap(app);
    rig_tap(app, SDL_SCANCODE_TAB);
    rig_tap(app, SDL_SCANCODE_ESCAPE);
    look(app, "pause", "Paused");
    tour_options(app);
    rig_choose(app, "Save game");
    rig_choose(app, "A new");
    look(app, "naming", "Name this game");
    rig_choose(app, "Save");
    rig_tap(app, SDL_SCANCODE_ESCAPE);
    visit(app, "Save game", "save", "Save game");
    visit(app, "Load game", "load", "Load game");
    rig_choose(app, "Resume");
    for (int32_t i = 0; i < 2000 && app->shell.session.world->players[0].dead_tics < 45; i++) {
        rig_frame(app, 100 * NS_PER_MS);
    }
    assert_false(thing_alive(rig_body(app, 0)));
    look(app, "death", "");
    app->shell.profile.settings.values[SETTING_FRAME_TIMES] = true;
    rig_send_key(SDL_SCANCODE_R, true);
    rig_wait(app, 40);
    look(app, "rewind", "");
    rig_send_key(SDL_SCANCODE_R, false);
    app->shell.profile.settings.values[SETTING_FRAME_TIMES] = false;
}

static void tour_ending(App *app)
{
    rig_request(app, (Request){REQUEST_RESTART});
    app->shell.seats[0].turn = ANGLE_180;
    rig_wait(app, 20);
    rig_tap(app, SDL_SCANCODE_E);
    rig_wait(app, 2);
    rig_frame(app, 3 * NS_PER_SECOND);
    look(app, "results", "The Slag Pit");
    rig_choose(app, "Continue");
    look(app, "story", "The Slag Pit");
    rig_choose(app, "Continue");
    look(app, "title-again", "Front");
    rig_drop(app, rig_path("demos/latest.cdemo"));
    rig_tap(app, SDL_SCANCODE_RIGHT);
    look(app, "replay", "");
}

/* Skips the level, but for its kills. */
static void finish(App *app, const char *map)
{
    rig_drop(app, map);
    World *world = app->shell.session.played;
    world->kills = world->kill_total;
    world->outcome = OUTCOME_EXIT;
    rig_frame(app, 0);
    rig_frame(app, 3 * NS_PER_SECOND);
}

static void leave_story(App *app)
{
    const char *story = app->shell.session.world->level->story;
    while (story != NULL && app->menus.menu.look.text == story) {
        rig_tap(app, SDL_SCANCODE_RETURN);
    }
    rig_frame(app, 2 * NS_PER_SECOND);
}

static void tour_journey(App *app)
{
    finish(app, SOURCE_FOLDER "/maps/11-crucible.cmap");
    look(app, "medals", "Crucible");
    rig_choose(app, "Continue");
    leave_story(app);
    look(app, "chart", "12.  The Old Heart");
    finish(app, SOURCE_FOLDER "/maps/12-the-old-heart.cmap");
    rig_choose(app, "Continue");
    look(app, "last-story", "The Old Heart");
    leave_story(app);
    look(app, "ending", "The End");
}

static void tour_together(App *app, const char *map)
{
    rig_request(app, (Request){REQUEST_NEW_GAME, map, {MODE_COOP, 2, {1, 2}}});
    rig_wait(app, 10);
    look(app, "two", "");
    rig_request(app, (Request){REQUEST_NEW_GAME, map, {MODE_VERSUS, 4, {1, 2, 4, 8}}});
    rig_send_key(SDL_SCANCODE_T, true);
    rig_wait(app, 10);
    look(app, "four", "");
    open_results(&app->shell, NONE);
    look(app, "match", "Green wins");
}

static void tour(Size size)
{
    rig_prepare("screens");
    const char *map = rig_write("maps/99-pit.cmap", ambush);
    App *app = rig_launch((Launch){.window = size});
    tour_title(app);
    tour_game(app, map);
    tour_ending(app);
    tour_together(app, map);
    if (size.width < 2 * size.height) {
        tour_journey(app);
    }
    rig_close(app);
}

TEST(every_screen_fits_at_four_by_three)
{
    tour(picture_folder != NULL ? picture_size : (Size){240, 180});
}

TEST(every_screen_fits_at_thirty_two_by_nine)
{
    if (picture_folder != NULL) {
        skip();
    }
    tour((Size){512, 144});
}

int main(int argc, char **argv)
{
    if (argc == 4) {
        picture_folder = argv[1];
        picture_size =
            (Size){(int32_t)strtol(argv[2], NULL, 10), (int32_t)strtol(argv[3], NULL, 10)};
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_screen_fits_at_four_by_three),
        cmocka_unit_test(every_screen_fits_at_thirty_two_by_nine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
