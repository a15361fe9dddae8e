/* Things, and the weapon in the player's hands. */
#include <math.h>
#include <stdlib.h>

#include "film.h"

#define ROOM                                                                                       \
    FILM_UNSHADED                                                                                  \
    "wall = 004000\nfloor = 004000\nceiling = 004000\n[grid]\n#########\n#.......#\n"              \
    "#.......#\n#.......#\n#.......#\n#.......#\n#.......#\n#.......#\n#########\n"                \
    "[things]\n1 1.5 4.5 0\n"

/* The box round everything that is not the room's pure green. */
static Rect bounds_of_things(const Film *film)
{
    CellRange box = {INT32_MAX, INT32_MAX, -1, -1};
    for (int32_t y = 0; y < film->image.height; y++) {
        for (int32_t x = 0; x < film->image.width; x++) {
            if ((film->image.pixels[y * film->image.width + x] & 0xFF0000) > 0x200000) {
                box = (CellRange){int_min(box.x0, x), int_min(box.y0, y), int_max(box.x1, x), y};
            }
        }
    }
    return box.x1 < 0 ? (Rect){0}
                      : (Rect){box.x0, box.y0, box.x1 - box.x0 + 1, box.y1 - box.y0 + 1};
}

TEST(each_view_serves_the_45_degrees_centred_on_it)
{
    Film *film = film_open(ROOM "rifleman 4.5 4.5 30\n");
    for (int32_t i = 0; i < 2 * SPRITE_VIEWS; i++) {
        const int32_t view_number = i / 2 + 1;
        const double degrees = 30 + 45 * (view_number - 1) + (i % 2 == 0 ? -22 : 22);
        const double radians = degrees * acos(-1) / 180;
        film_draw(film, film_view_from(film, 4.5 + 2 * cos(radians), 4.5 - 2 * sin(radians),
                                       degrees + 180));
        const Channels left = film_pixel(film, FILM_WIDTH / 2 - 8, FILM_HEIGHT / 2 + 9);
        const double light = left.r / (view_number > 5 ? 100.0 : 200.0);
        assert_between(light, 0.9, 1.25);
        assert_near(left.b, fmin(view_number * FILM_VIEW_BLUE * light, 255), 5);
    }
    film_close(film);
}

TEST(a_sprite_stands_on_its_anchor_at_its_own_scale)
{
    Film *film = film_open(ROOM "rifleman 3.5 4.5 0\n");
    film_draw(film, film_view(film));
    const Rect box = bounds_of_things(film);
    assert_int_equal(box.x, 160 - 20);
    assert_int_equal(box.width, 40);
    assert_int_equal(box.height, 60);
    assert_near(box.y + box.height, 90 + 80 * 41.0 / 64, 0.5);
    film_close(film);
}

TEST(a_mirrored_sprite_mirrors_its_anchor)
{
    Film *film = film_open(ROOM "rifleman 3.5 4.5 180\n");
    Image image = image_create(20, 20);
    for (int32_t i = 0; i < 400; i++) {
        image.pixels[i] = 0xFFFF0000U;
    }
    const SpriteView own = film->thing->views[0][0];
    Picture *picture = picture_create(&image, -12, 20);
    for (int32_t mirrored = 0; mirrored < 2; mirrored++) {
        film->thing->views[0][0] = (SpriteView){picture, mirrored == 1};
        film_draw(film, film_view(film));
        assert_near(bounds_of_things(film).x, mirrored ? 160 - 20 : 160 + 7.5, 0.5);
    }
    film->thing->views[0][0] = own;
    picture_free(picture);
    image_free(&image);
    film_close(film);
}

TEST(size_is_continuous_from_a_hundredth_of_a_cell_to_two_hundred)
{
    Buffer map = {0};
    buffer_append_text(&map,
                       FILM_UNSHADED "wall = 004000\nfloor = 004000\nceiling = 004000\n[grid]\n");
    for (int32_t y = 0; y < 5; y++) {
        for (int32_t x = 0; x < 210; x++) {
            buffer_append_text(&map, y % 4 == 0 || x % 209 == 0 ? "#" : ".");
        }
        buffer_append_text(&map, "\n");
    }
    buffer_append_text(&map, "[things]\n1 1.5 2.5 0\nrifleman 205 2.5 180\n");
    Film *film = film_open(buffer_text(&map));
    for (int32_t width = 320; width <= 7680; width *= 24) {
        image_free(&film->image);
        film->image = image_create(width, 1);
        for (int32_t step = 0; step <= 60; step++) {
            const double distance = 0.01 * pow(20000, step / 60.0);
            View view = film_view_from(film, 205 - distance, 2.5, 0);
            view.camera.height = 0.375F;
            view.viewport = (Rect){0, -width * 9 / 32, width, width * 9 / 16};
            renderer_draw(film->renderer, film->visuals, film->world, &view,
                          canvas_of_image(&film->image));
            const double expected = fmin(width / 4.0 / distance, width);
            assert_near(bounds_of_things(film).width, expected, 1 + expected / 1000);
        }
    }
    film_close(film);
    buffer_free(&map);
}

TEST(a_thing_abreast_of_the_eye_does_not_fill_the_view)
{
    Film *film = film_open(ROOM "rifleman 4.5 4.5 180\n");
    for (int32_t ahead = 1; ahead <= 21; ahead += 5) {
        View view = film_view_from(film, 4.5 - ahead / 100.0, 4.3, 0);
        view.camera.height = 0.375F;
        film_draw(film, view);
        assert_int_equal(bounds_of_things(film).width > 0, ahead > 15);
    }
    film_close(film);
}

TEST(nearer_things_cover_farther_ones_and_walls_cut_them_by_column)
{
    Film *film =
        film_open(FILM_UNSHADED
                  "wall = 004000\n[grid]\n#########\n#..#....#\n#.......#\n#########\n[things]\n"
                  "1 1.5 2.0 0\nrifleman 7.5 2.0 0\nrifleman 5.5 2.0 180\n");
    const View view = film_view_from(film, 1.5, 2.0, 0);
    film_draw(film, view);
    assert_near(film_pixel_at(film, view, 5.5, 2.1, 0.5).b, FILM_VIEW_BLUE, 8);
    assert_colour(film_pixel_at(film, view, 5.5, 1.9, 0.5), 0, 64, 0);
    film_close(film);
}

TEST(only_the_viewing_players_body_is_hidden)
{
    Film *film = film_open(ROOM);
    View view = film_view_from(film, 4.5, 4.5, 180);
    film_draw(film, view);
    assert_int_equal(bounds_of_things(film).width, 0);
    view.player = NONE;
    film_draw(film, view);
    assert_near(bounds_of_things(film).width, 160 / 3.0 / 2, 1);
    film_close(film);
}

TEST(a_players_own_projectile_shows_only_once_it_has_left_the_muzzle)
{
    Film *film = film_open(ROOM, .tables = "[weapon pistol]\nFIRE A 9 launch actor=ember READY\n");
    film_run(film, 1, (TicCommand){.buttons = BUTTON_FIRE});
    assert_int_equal(scene_count(film->scene, "ember"), 1);
    film_draw(film, film_view(film));
    assert_int_equal(bounds_of_things(film).width, 0);
    film_run(film, 4, (TicCommand){0});
    film_draw(film, film_view(film));
    assert_between(bounds_of_things(film).width, 1, FILM_WIDTH / 2.0);
    film_close(film);
}

TEST(a_hanging_thing_is_cut_off_at_the_ceiling)
{
    Film *film = film_open(ROOM "hanged_legs 4.5 4.5 0\n");
    const View view = film_view(film);
    film->thing->pixels_per_unit = 0.5F;
    film_draw(film, view);
    const Rect box = bounds_of_things(film);
    const float anchor = (float)scene_thing(film->scene, "hanged_legs")->z / FIXED_CELL;
    assert_near(box.y, view_project(&view, 4.5F, 4.5F, 2).y, 0.5);
    assert_near(box.y + box.height, view_project(&view, 4.5F, 4.5F, anchor).y, 0.5);
    film_close(film);
}

TEST(a_lurker_only_dims_what_is_behind_it)
{
    Film *film = film_open(ROOM "lurker 3.5 4.5 180\n");
    film_draw(film, film_view(film));
    const Channels middle = film_pixel(film, FILM_WIDTH / 2 - 5, FILM_HEIGHT / 2 + 20);
    assert_between(middle.g, 20, 50);
    assert_between(middle.r, 5, 40);
    film_close(film);
}

TEST(a_thing_darkens_the_floor_under_it)
{
    Film *film = film_open(ROOM "rifleman 3.5 4.5 0\n");
    const View view = film_view(film);
    film_draw(film, view);
    assert_between(film_pixel_at(film, view, 3.4, 4.5, 0).g, 10, 30);
    assert_colour(film_pixel_at(film, view, 3.4, 5.2, 0), 0, 64, 0);
    film_close(film);
}

TEST(the_weapon_is_the_same_size_and_centred_from_4_by_3_to_32_by_9)
{
    Film *film = film_open(ROOM);
    View view = film_view(film);
    view.weapon = true;
    for (view.viewport.width = 240; view.viewport.width <= 640; view.viewport.width += 80) {
        film_draw(film, view);
        const Rect box = bounds_of_things(film);
        assert_int_equal(box.x, view.viewport.width / 2 - 18);
        assert_int_equal(box.width, 36);
        assert_int_equal(box.y, FILM_HEIGHT - 54);
    }
    film_close(film);
}

TEST(the_weapon_swings_and_lowers_but_never_leaves_the_bottom_edge)
{
    Film *film = film_open(ROOM);
    int32_t widest_swing = 0;
    bool vanished = false;
    for (int32_t tic = 0; tic < 120; tic++) {
        film_run(film, 1,
                 (TicCommand){.turn = 1 << 27, .forward = THRUST_RUN, .weapon = tic == 70});
        View view = film_view(film);
        view.weapon = true;
        film_draw(film, view);
        const Rect box = bounds_of_things(film);
        vanished |= box.width == 0;
        if (box.width > 0) {
            assert_int_equal(box.y + box.height, FILM_HEIGHT);
            widest_swing = int_max(widest_swing, abs(box.x - (FILM_WIDTH / 2 - 18)));
        }
    }
    assert_between(widest_swing, 8, 15);
    assert_true(vanished);
    film_close(film);
}

TEST(a_players_own_projectile_is_drawn_small_until_it_is_far_off)
{
    Film *film = film_open(ROOM, .tables = "[weapon pistol]\nFIRE A 9 launch actor=ember READY\n"
                                           "[actor ember]\nIDLE A 4 - IDLE\n");
    film_run(film, 1, (TicCommand){.buttons = BUTTON_FIRE});
    for (int32_t tic = 4; tic <= 20; tic += 4) {
        film_run(film, 4, (TicCommand){0});
        View view = film_view(film);
        film_draw(film, view);
        const int32_t own = bounds_of_things(film).width;
        assert_between(own, 8, 40);
        view.player = NONE;
        film_draw(film, view);
        assert_between(bounds_of_things(film).width, own + 4, FILM_WIDTH);
    }
    film_close(film);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_view_serves_the_45_degrees_centred_on_it),
        cmocka_unit_test(a_sprite_stands_on_its_anchor_at_its_own_scale),
        cmocka_unit_test(a_mirrored_sprite_mirrors_its_anchor),
        cmocka_unit_test(size_is_continuous_from_a_hundredth_of_a_cell_to_two_hundred),
        cmocka_unit_test(a_thing_abreast_of_the_eye_does_not_fill_the_view),
        cmocka_unit_test(nearer_things_cover_farther_ones_and_walls_cut_them_by_column),
        cmocka_unit_test(only_the_viewing_players_body_is_hidden),
        cmocka_unit_test(a_players_own_projectile_shows_only_once_it_has_left_the_muzzle),
        cmocka_unit_test(a_hanging_thing_is_cut_off_at_the_ceiling),
        cmocka_unit_test(a_lurker_only_dims_what_is_behind_it),
        cmocka_unit_test(a_thing_darkens_the_floor_under_it),
        cmocka_unit_test(the_weapon_is_the_same_size_and_centred_from_4_by_3_to_32_by_9),
        cmocka_unit_test(the_weapon_swings_and_lowers_but_never_leaves_the_bottom_edge),
        cmocka_unit_test(a_players_own_projectile_is_drawn_small_until_it_is_far_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
