/* Cameras, viewports, and what events and powers do to the picture. */
#include "cinderhold/sim/snapshot.h"
#include "film.h"
#include "level_visuals_parts.h"

#define HALL                                                                                       \
    FILM_UNSHADED                                                                                  \
    "wall = 606060\nfloor = 606060\nceiling = 606060\n[grid]\n############\n#..........#\n"        \
    "#..........#\n#..........#\n############\n[things]\n1 1.5 2.5 0\n"

TEST(the_view_is_90_degrees_across_at_16_by_9_and_as_tall_at_any_shape)
{
    View view = {.viewport = {100, 50, 1920, 1080},
                 .camera = {5, 5, 0.5F},
                 .options = view_default_options()};
    assert_near(view_project(&view, 7, 7, 0.5F).x, 100 + 1920, 0.01);
    assert_false(view_project(&view, 4, 5, 0).in_front);
    for (view.viewport.width = 1440; view.viewport.width <= 3840; view.viewport.width += 480) {
        assert_near(view_project(&view, 6, 5, 0).y, 50 + 540 + 480, 0.01);
    }
    view.camera.pitch = 45;
    assert_near(view_project(&view, 6, 5, 0.5F).y, 50 + 540 + 960, 0.01);
}

TEST(the_camera_moves_between_tics_and_turns_at_once)
{
    Film *film = film_open(HALL);
    film_run(film, 12, (TicCommand){.forward = THRUST_RUN});
    const Thing *body = scene_body(film->scene);
    ViewOptions options = view_default_options();
    const Camera halfway = view_of_player(film->world, 0, (Rect){0}, options, 0.5F, 1000).camera;
    assert_near(halfway.x, (body->position.x + body->previous_position.x) / 2.0 / FIXED_CELL, 1e-4);
    assert_int_equal(halfway.angle, 1000);
    assert_between(41 - halfway.height * UNITS_PER_CELL, 1, 8);
    options.bob = 0;
    assert_near(view_of_player(film->world, 0, (Rect){0}, options, 0.5F, 0).camera.height,
                41.0 / 64, 1e-6);
    film_close(film);
}

TEST(four_views_of_one_frame_equal_four_pictures)
{
    Film *film = film_open("[grid]\n#######\n#.....#\n#..#..#\n#.....#\n#######\n[things]\n1 1.5 "
                           "1.5 0\n2 5.5 1.5 180\n"
                           "3 1.5 3.5 45\n4 5.5 3.5 170\n",
                           .players = 4, .mode = MODE_COOP);
    Image screen = image_create(2 * 203, 2 * 101);
    for (int32_t player = 0; player < 4; player++) {
        const Rect port = {player % 2 * 203, player / 2 * 101, 203, 101};
        const View view = view_of_player(film->world, player, port, view_default_options(), 1, 0);
        renderer_draw(film->renderer, film->visuals, film->world, &view, canvas_of_image(&screen));
    }
    for (int32_t player = 0; player < 4; player++) {
        film_draw(film, view_of_player(film->world, player, (Rect){0, 0, 203, 101},
                                       view_default_options(), 1, 0));
        const Canvas part = canvas_part(canvas_of_image(&screen),
                                        (Rect){player % 2 * 203, player / 2 * 101, 203, 101});
        for (int32_t y = 0; y < 101; y++) {
            assert_memory_equal(canvas_row(part, y), film->image.pixels + y * 203,
                                203 * sizeof(Pixel));
        }
    }
    image_free(&screen);
    film_close(film);
}

static Channels corner_of(Film *film, View view)
{
    film_draw(film, view);
    return film_pixel(film, 3, 3);
}

TEST(brightness_and_a_tint_change_the_whole_view)
{
    Film *film = film_open(HALL);
    View view = film_view(film);
    view.options.brightness = 1.5F;
    assert_colour(corner_of(film, view), 144, 144, 144);
    view.options.brightness = 1;
    view.tint = 0x800000FF;
    assert_colour(corner_of(film, view), 48, 48, 176);
    film_close(film);
}

TEST(pain_flashes_red_and_fades_unless_flashes_are_off)
{
    Film *film = film_open(HALL "barrel 3 2.5 0\n", .god = true);
    while (scene_event_count(film->scene, EVENT_DAMAGE, scene_body(film->scene)->id) == 0) {
        film_run(film, 1, (TicCommand){.buttons = BUTTON_FIRE});
    }
    View view = film_view_from(film, 9.5, 2.5, 0);
    const Channels hurt = corner_of(film, view);
    assert_true(hurt.r > hurt.g + 30);
    view.options.flash = 0;
    assert_colour(corner_of(film, view), 96, 96, 96);
    film_run(film, 50, (TicCommand){0});
    assert_colour(corner_of(film, film_view_from(film, 9.5, 2.5, 0)), 96, 96, 96);
    film_close(film);
}

TEST(powers_colour_the_view_and_blink_as_they_run_out)
{
    static const Power POWERS[] = {POWER_INVULNERABILITY, POWER_SUIT, POWER_LIGHT};
    Film *film = film_open(HALL);
    for (size_t i = 0; i < COUNT_OF(POWERS); i++) {
        int32_t shown = 0;
        for (int32_t tics = 2 * POWER_BLINK_TICS; tics >= 0; tics -= 4) {
            scene_player(film->scene)->powers[POWERS[i]] = tics;
            const Channels colour = corner_of(film, film_view(film));
            const bool shows = colour.g > colour.b + 8;
            assert_true(shows || tics <= POWER_BLINK_TICS);
            shown += shows && tics <= POWER_BLINK_TICS;
        }
        assert_int_equal(shown, POWER_BLINK_TICS / 4 / 2);
    }
    film_close(film);
}

TEST(particles_show_for_a_while_and_never_change_the_world)
{
    Film *film = film_open(HALL);
    Scene *unwatched = scene_open(HALL);
    const TicCommand fire = {.buttons = BUTTON_FIRE};
    film_run(film, 8, fire);
    scene_run(unwatched, 8, fire);
    film_draw(film, film_view_from(film, 9.5, 2.1, 0));
    Image with = film_keep(film);
    level_visuals_clear_effects(film->visuals, film->world);
    film_draw(film, film_view_from(film, 9.5, 2.1, 0));
    assert_between(pixels_apart(&film->image, &with, 8), 5, 2000);
    assert_int_equal(world_hash(film->world), world_hash(unwatched->world));
    image_free(&with);

    film_run(film, 20, fire);
    film_run(film, 70, (TicCommand){0});
    memset(film->visuals->effects.marks, 0, sizeof film->visuals->effects.marks);
    film_draw(film, film_view_from(film, 9.5, 2.1, 0));
    assert_int_equal(film_count(film, 0x606060), FILM_WIDTH * FILM_HEIGHT);
    scene_close(unwatched);
    film_close(film);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_view_is_90_degrees_across_at_16_by_9_and_as_tall_at_any_shape),
        cmocka_unit_test(the_camera_moves_between_tics_and_turns_at_once),
        cmocka_unit_test(four_views_of_one_frame_equal_four_pictures),
        cmocka_unit_test(brightness_and_a_tint_change_the_whole_view),
        cmocka_unit_test(pain_flashes_red_and_fades_unless_flashes_are_off),
        cmocka_unit_test(powers_colour_the_view_and_blink_as_they_run_out),
        cmocka_unit_test(particles_show_for_a_while_and_never_change_the_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
