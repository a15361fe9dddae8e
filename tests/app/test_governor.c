/* The automatic render scale, on made-up machines and in the game. */
#include "platform/governor.h"

#include "cinderhold/base/random.h"
#include "rig.h"

#define DISPLAY_NS (NS_PER_SECOND / 60)

typedef struct {
    int32_t world_ms; /* at the full scale */
    int32_t other_ms; /* which no scale shortens */
    bool has_vsync;
    int32_t stalls_every; /* frames */
} Machine;

/* Returns how often the scale changed. Each frame's cost wanders by a tenth. */
static int32_t run(Governor *governor, Machine machine, int32_t seconds)
{
    Random random = {7};
    int32_t changes = 0;
    for (int64_t left_ns = seconds * NS_PER_SECOND, frame = 1; left_ns > 0; frame++) {
        const int32_t percent = governor_percent(governor);
        const int64_t world_ns = machine.world_ms * NS_PER_MS * percent * percent / 10000;
        FrameCost cost = {.drawing_ns = world_ns * (90 + random_below(&random, 21)) / 100};
        if (machine.stalls_every > 0 && frame % machine.stalls_every == 0) {
            cost.drawing_ns += 2 * NS_PER_SECOND;
        }
        cost.elapsed_ns = cost.drawing_ns + machine.other_ms * NS_PER_MS;
        if (machine.has_vsync) {
            cost.elapsed_ns = (cost.elapsed_ns / DISPLAY_NS + 1) * DISPLAY_NS;
        }
        governor_take_frame(governor, cost, 60);
        changes += governor_percent(governor) != percent;
        left_ns -= cost.elapsed_ns;
    }
    return changes;
}

TEST(it_falls_as_far_as_it_must_and_rises_again)
{
    static const int32_t CASES[][2] = {{14, 100}, {25, 67}, {50, 50}, {110, 33}, {900, 33}};
    for (size_t i = 0; i < 2 * COUNT_OF(CASES); i++) {
        Governor governor = {0};
        run(&governor, (Machine){CASES[i / 2][0], 1, i % 2 == 1}, 20);
        assert_int_equal(governor_percent(&governor), CASES[i / 2][1]);
        run(&governor, (Machine){5, 1, i % 2 == 1}, 10);
        assert_int_equal(governor_percent(&governor), 100);
    }
}

TEST(waits_and_stalls_are_not_slowness)
{
    static const Machine MACHINES[] = {
        {3, 1, true}, {3, 25, true}, {10, 200, false}, {3, 1, true, 60}};
    for (size_t i = 0; i < COUNT_OF(MACHINES); i++) {
        assert_int_equal(run(&(Governor){0}, MACHINES[i], 120), 0);
    }
}

TEST(no_machine_makes_it_flicker)
{
    for (int32_t world_ms = 4; world_ms < 120; world_ms += 1 + world_ms / 16) {
        for (int32_t other_ms = 0; other_ms < 32; other_ms++) {
            Governor governor = {0};
            const Machine machine = {world_ms, other_ms / 2, other_ms % 2 == 1};
            run(&governor, machine, 90);
            assert_between(run(&governor, machine, 120), 0, 2);
        }
    }
}

static void slow_down(App *app)
{
    for (int32_t i = 0; i < 30; i++) {
        rig_frame(app, 0);
        app->cost.elapsed_ns = app->cost.drawing_ns = app->cost.drawing_ns > 0 ? 80 * NS_PER_MS : 0;
        app_govern(app);
    }
    rig_frame(app, 0);
}

TEST(the_world_is_coarse_under_a_sharp_hud)
{
    rig_copy(SOURCE_FOLDER "/tests/fixtures/released/1/settings.ini", "settings.ini");
    App *app = rig_play(rig_hall);
    Image full = rig_picture(app);
    slow_down(app);
    assert_true(app->shell.painter.world_percent <= 50);
    Image coarse = rig_picture(app);
    const Rect whole = {0, 0, full.width, full.height};
    assert_true(pixels_differing(&full, &coarse, whole) > full.width * full.height / 4);

    const Canvas canvas = canvas_of_image(&full);
    const float scale = hud_scale(canvas, hud_default_options());
    const Rect safe = hud_safe_area(canvas, scale);
    const Rect health = {safe.x + (int32_t)(40 * scale),
                         safe.y + safe.height - (int32_t)(70 * scale), (int32_t)(40 * scale),
                         (int32_t)(40 * scale)};
    assert_int_equal(pixels_differing(&full, &coarse, health), 0);

    /* It is the same view: each eighth of it each way has about the same colour. */
    for (int32_t i = 0; i < full.width * full.height; i++) {
        full.pixels[i] |= 0xFF000000U;
        coarse.pixels[i] |= 0xFF000000U;
    }
    Image small[] = {image_resize(&full, 8, 8), image_resize(&coarse, 8, 8)};
    for (int32_t i = 0; i < 64; i++) {
        assert_near(small[0].pixels[i] >> 8 & 0xFF, small[1].pixels[i] >> 8 & 0xFF, 8);
    }
    image_free(&small[0]);
    image_free(&small[1]);
    image_free(&full);
    image_free(&coarse);
    rig_tap(app, SDL_SCANCODE_ESCAPE);
    assert_int_equal(app->shell.painter.world_percent, 100);
    rig_close(app);
}

TEST(a_player_s_own_choice_is_left_alone)
{
    static const char *const CHOICES[] = {"render_scale = 75", "hold_frame_rate = off"};
    for (size_t i = 0; i < COUNT_OF(CHOICES); i++) {
        rig_reset(NULL);
        rig_write("settings.ini", CHOICES[i]);
        App *app = rig_play(rig_hall);
        slow_down(app);
        assert_int_equal(app->shell.painter.world_percent, 100);
        assert_int_equal(app->shell.window.scale_percent, i == 0 ? 75 : 100);
        rig_close(app);
    }
}

int main(void)
{
    rig_prepare("governor");
    const struct CMUnitTest tests[] = {
        rig_test(it_falls_as_far_as_it_must_and_rises_again),
        rig_test(waits_and_stalls_are_not_slowness),
        rig_test(no_machine_makes_it_flicker),
        rig_test(the_world_is_coarse_under_a_sharp_hud),
        rig_test(a_player_s_own_choice_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
