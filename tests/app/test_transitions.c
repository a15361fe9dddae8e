/* Requests, and the loading that they lead to, frame by frame. */
#include "cinderhold/ui/paint.h"
#include "rig.h"

static void take_event(Shell *shell, void *state, const SDL_Event *event, Press press)
{
    (void)state, (void)event;
    if (press.kind == PRESS_DOWN) {
        shell_request(shell, (Request){REQUEST_TITLE});
    }
}

static Pace advance(Shell *shell, void *state, int64_t frame_ns)
{
    (void)shell;
    *(int64_t *)state += frame_ns;
    return PACE_WATCHED;
}

static void draw(Shell *shell, void *state, Canvas canvas, bool is_bare)
{
    (void)shell, (void)is_bare;
    paint_rect(canvas, canvas_bounds(canvas), INK_BLACK | (Pixel)(*(int64_t *)state / NS_PER_MS));
}

TEST(a_screen_that_the_game_has_never_heard_of_comes_and_goes)
{
    static const Screen stopwatch = {sizeof(int64_t), .event = take_event, advance, draw};
    App *app = rig_play(rig_hall);
    for (int32_t visit = 0; visit < 2; visit++) {
        rig_request(app, (Request){REQUEST_SCREEN, .screen = &stopwatch});
        assert_null(app->shell.session.world);
        rig_frame(app, 50 * NS_PER_MS);
        assert_int_equal(app->shell.window.canvas.pixels[0] & 0xFFFFFF, 50);
        rig_tap(app, SDL_SCANCODE_X);
        assert_string_equal(rig_page(app), "Front");
    }
    rig_close(app);
}

static void wait_for_thread(App *app)
{
    while (loader_state(&app->transitions.loader) == LOADER_WORKING) {
        SDL_Delay(1);
    }
}

TEST(a_level_is_planned_and_the_old_art_freed_before_any_is_decoded)
{
    App *app = rig_play(rig_hall);
    Shell *shell = &app->shell;
    Loader *loader = &app->transitions.loader;
    shell_request(shell, (Request){REQUEST_OPEN, rig_write("next.cmap", rig_hall)});
    rig_send_key(SDL_SCANCODE_ESCAPE, true);
    app_frame(app, shell->now_ns + 50 * NS_PER_MS);
    wait_for_thread(app);
    assert_int_equal(loader_state(loader), LOADER_PLANNED);
    assert_null(loader->load.session.stage.art);
    assert_non_null(shell->session.stage.art);
    assert_int_equal(shell->session.world->tic, 0);

    app_frame(app, shell->now_ns);
    assert_null(shell->session.stage.art);
    rig_frame(app, 0);
    assert_string_equal(path_name(shell->session.map), "next.cmap");
    /* The key waited for the new screen. */
    assert_string_equal(rig_page(app), "Paused");
    rig_close(app);
}

/* Under the sanitizers this also finds what is left behind. */
TEST(the_game_closes_cleanly_at_each_step_of_a_load)
{
    for (int32_t steps = 0; steps < 3; steps++) {
        App *app = rig_play(rig_hall);
        shell_request(&app->shell, (Request){REQUEST_OPEN, rig_write("next.cmap", rig_hall)});
        for (int32_t i = 0; i < steps; i++) {
            wait_for_thread(app);
            app_frame(app, 0);
        }
        assert_true(shell_is_busy(&app->shell));
        rig_close(app);
    }
}

TEST(playing_a_finished_level_again_brings_its_art_back)
{
    App *app = rig_play(rig_hall);
    Image first = rig_picture(app);
    app->shell.session.played->outcome = OUTCOME_EXIT;
    rig_wait(app, 1);
    assert_null(app->shell.session.stage.art);
    rig_frame(app, NS_PER_SECOND);
    rig_choose(app, "Play it again");
    Image again = rig_picture(app);
    assert_int_equal(pixels_differing(&first, &again, (Rect){0, 0, first.width, first.height}), 0);
    image_free(&first);
    image_free(&again);
    rig_close(app);
}

int main(void)
{
    rig_prepare("transitions");
    const struct CMUnitTest tests[] = {
        rig_test(a_screen_that_the_game_has_never_heard_of_comes_and_goes),
        rig_test(a_level_is_planned_and_the_old_art_freed_before_any_is_decoded),
        rig_test(the_game_closes_cleanly_at_each_step_of_a_load),
        rig_test(playing_a_finished_level_again_brings_its_art_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
