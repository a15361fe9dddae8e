/* Walls, doors, grates, floors and the sky are where the map puts them. */
#include "film.h"

#define PLAIN FILM_UNSHADED "wall = 404040\nfloor = 000040\nceiling = 400000\n"
#define PILLAR                                                                                     \
    "[grid]\n#######\n#.....#\n#.....#\n#..W..#\n#.....#\n#.....#\n#######\n[things]\n1 1.5 1.5 "  \
    "0\n"

/* Two cells from each face of the pillar, looking at it, in the order of Face. */
static View view_of_face(const Film *film, int32_t face)
{
    const Vec2 out = face_step((Face)face);
    return film_view_from(film, 3.5 + 2.4 * out.x, 3.5 + 2.4 * out.y, 180 + 90 * face);
}

TEST(each_face_shows_its_own_texture)
{
    static const char *const NAMES[FACE_COUNT] = {"500000", "800000", "b00000", "e00000"};
    Scene *scene = scene_open(PLAIN "[legend]\nW = wall\n" PILLAR);
    CellStyle *style = &scene->level->styles[scene->level->cells[3 * 7 + 3]];
    for (int32_t face = 0; face < FACE_COUNT; face++) {
        style->faces[face] = NAMES[face];
    }
    Film *film = film_create(scene);
    for (int32_t face = 0; face < FACE_COUNT; face++) {
        film_draw(film, view_of_face(film, face));
        assert_colour(film_pixel(film, FILM_WIDTH / 2, FILM_HEIGHT / 2), 0x50 + 0x30 * face, 0, 0);
    }
    film_close(film);
}

TEST(no_face_is_mirrored_or_upside_down)
{
    Film *film = film_open(PLAIN "[legend]\nW = wall texture=ramp\n" PILLAR);
    for (int32_t face = 0; face < FACE_COUNT; face++) {
        const View view = view_of_face(film, face);
        const float cell = view_focal_length(&view) / 1.9F;
        const int32_t row = FILM_HEIGHT / 2 + (int32_t)(cell * (view.camera.height - 0.75F));
        film_draw(film, view);
        assert_colour(film_pixel(film, FILM_WIDTH / 2 - (int32_t)(cell / 4), row), 64, 64, 0);
        assert_colour(
            film_pixel(film, FILM_WIDTH / 2 + (int32_t)(cell / 4), row + (int32_t)(cell / 2)), 192,
            192, 0);
    }
    film_close(film);
}

TEST(the_upper_texture_starts_at_64_units)
{
    Film *film = film_open(PLAIN "[legend]\nW = wall texture=00ff00 upper=0000ff\n" PILLAR);
    const View view = film_view_from(film, 1.1, 3.5, 0);
    film_draw(film, view);
    assert_colour(film_pixel_at(film, view, 3, 3.5, 0.97), 0, 255, 0);
    assert_colour(film_pixel_at(film, view, 3, 3.5, 1.03), 0, 0, 255);
    film_close(film);
}

TEST(the_z_buffer_holds_perpendicular_distance)
{
    Film *film = film_open(PLAIN "[legend]\nW = floor\n" PILLAR);
    film_draw(film, film_view_from(film, 3.75, 3.5, 0));
    for (int32_t x = 0; x < FILM_WIDTH; x++) {
        assert_near(renderer_depth_at(film->renderer, x), 2.25, 1e-4);
    }
    film_close(film);
}

TEST(floors_and_ceilings_follow_their_cells_and_are_not_mirrored)
{
    Film *film = film_open(PLAIN "[legend]\nW = floor floor=ramp ceiling=00ffff\n" PILLAR);
    for (int32_t face = 0; face < FACE_COUNT; face++) {
        View view = view_of_face(film, face);
        view.viewport = (Rect){0, 0, 900, 900};
        view.options.field_of_view_degrees = 110;
        film_draw(film, view);
        assert_colour(film_pixel_at(film, view, 3.25, 3.75, 0), 64, 192, 0);
        assert_colour(film_pixel_at(film, view, 3.5, 3.5, 2), 0, 255, 255);
        assert_colour(film_pixel_at(film, view, 4.2, 4.2, 0), 0, 0, 64);
    }
    film_close(film);
}

TEST(the_sky_turns_with_the_camera_but_does_not_move_with_it)
{
    Film *film =
        film_open(FILM_UNSHADED "height = 64\nceiling = sky\n[legend]\nW = floor\n" PILLAR);
    film_draw(film, film_view_from(film, 2.5, 2.5, 315));
    assert_colour(film_pixel(film, FILM_WIDTH / 2, 0), 64, 0, 255);
    film_draw(film, film_view_from(film, 3.7, 2.1, 315));
    assert_colour(film_pixel(film, FILM_WIDTH / 2, 0), 64, 0, 255);
    film_draw(film, film_view_from(film, 3.7, 2.1, 270));
    assert_colour(film_pixel(film, FILM_WIDTH / 2, 0), 128, 0, 255);
    assert_colour(film_pixel(film, FILM_WIDTH - 1, 0), 190, 0, 255);
    film_close(film);
}

TEST(a_wide_door_is_recessed_and_parts_at_its_centre)
{
    Film *film =
        film_open(PLAIN "[legend]\nD = door texture=ramp\n[grid]\n########\n#...#..#\n#...D..#\n"
                        "#...D..#\n#...D..#\n#...#..#\n########\n[things]\n1 3.5 3.5 0\n");
    const View view = film_view_from(film, 1.5, 3.5, 0);
    film_draw(film, view);
    assert_near(renderer_depth_at(film->renderer, FILM_WIDTH / 2), 3, 1e-4);
    assert_colour(film_pixel_at(film, view, 4.25, 2, 0.5), 255, 0, 255);
    assert_near(film_pixel_at(film, view, 4.5, 3.25, 0.5).r, 64, 8);

    film_run(film, 1, (TicCommand){.buttons = BUTTON_USE});
    while (film->world->grid.doors[0].opened < DOOR_SLIDE_TICS / 2) {
        film_run(film, 1, (TicCommand){0});
    }
    film_draw(film, view);
    assert_colour(film_pixel_at(film, view, 4.5, 2.8, 0.5), 64, 64, 64);
    assert_colour(film_pixel_at(film, view, 4.5, 4.2, 0.5), 64, 64, 64);
    assert_near(film_pixel_at(film, view, 4.5, 3.25 - 0.75, 0.5).r, 64, 8);
    assert_near(film_pixel_at(film, view, 4.5, 3.75 + 0.75, 0.5).r, 192, 8);
    film_close(film);
}

TEST(a_push_wall_slides_smoothly_and_keeps_its_texture)
{
    Film *film =
        film_open(PLAIN "[legend]\nP = pushwall texture=00ff00\n[grid]\n#######\n#.P...#\n#######\n"
                        "[things]\n1 1.5 1.5 0\n");
    film_run(film, 1, (TicCommand){.buttons = BUTTON_USE});
    float depth = 0.5F;
    for (int32_t half_tics = 0; half_tics < 140; half_tics++) {
        film_run(film, 1 - half_tics % 2, (TicCommand){0});
        View view = film_view(film);
        view.between = half_tics % 2 == 0 ? 0.5F : 1;
        film_draw(film, view);
        const float now = renderer_depth_at(film->renderer, FILM_WIDTH / 2);
        assert_between(now - depth, -1e-4, 1.6 / PUSHWALL_CELL_TICS);
        assert_colour(film_pixel(film, FILM_WIDTH / 2, FILM_HEIGHT / 2), 0, 255, 0);
        depth = now;
    }
    assert_near(depth, 2.5, 1e-4);
    film_close(film);
}

TEST(a_grate_hides_what_is_behind_it_and_not_what_is_before)
{
    Film *film =
        film_open(PLAIN "[legend]\ng = grate texture=bars\n[grid]\n########\n#...g..#\n########\n"
                        "[things]\n1 1.5 1.5 0\nmedkit 5.5 1.5 180\nmedkit 3.5 1.5 180\n");
    View view = film_view(film);
    film_draw(film, view);
    assert_int_equal(film_pixel_at(film, view, 4.5, 1.6, 0.5).g, 0);
    assert_colour(film_pixel_at(film, view, 4.5, 1.75, 1.2), 255, 255, 255);
    assert_colour(film_pixel_at(film, view, 4.5, 1.45, 1.2), 64, 64, 64);
    assert_near(renderer_depth_at(film->renderer, FILM_WIDTH / 2), 5.5, 1e-4);

    view = film_view_from(film, 3.6, 1.5, 0);
    film_draw(film, view);
    assert_int_equal(film_pixel_at(film, view, 5.5, 1.4, 0.5).g, 0);
    assert_colour(film_pixel_at(film, view, 5.5, 1.6, 0.5), 255, 255, 255);
    film_close(film);
}

TEST(the_last_of_many_railings_in_a_line_shows)
{
    Film *film =
        film_open("[map]\nformat = 2\nambient = ffffff\n[legend]\nr = grate rail=8 texture=0000ff\n"
                  "R = grate rail=96 texture=ff0000\n[grid]\n"
                  "#################################################################\n"
                  "#.r.r.r.r.r.r.r.r.r.r.r.r.r.r.r.r.r.r.r.r.r.r.r.r.r.r.r.r.r.r.R.#\n"
                  "#################################################################\n"
                  "[things]\n1 1.5 1.5 0\nmedkit 61.5 1.5 180\n");
    View view = film_view(film);
    view.options.field_of_view_degrees = 10;
    film_draw(film, view);
    assert_colour(film_pixel_at(film, view, 62.5, 1.5, 1.2), 255, 0, 0);
    assert_near(film_pixel_at(film, view, 61.5, 1.5, 0.5).b, FILM_VIEW_BLUE, 6);
    film_close(film);
}

TEST(a_switch_changes_when_thrown_and_a_texture_animates)
{
    Film *film = film_open(
        FILM_UNSHADED "wall = blink\n[legend]\nS = switch texture=0000ff target=1\nT = door tag=1\n"
                      "[grid]\n#####\n#..S#\n#T###\n#.###\n#####\n[things]\n1 2.3 1.5 0\n");
    film_draw(film, film_view(film));
    assert_colour(film_pixel(film, FILM_WIDTH / 2, FILM_HEIGHT / 2), 0, 0, 255);
    assert_colour(film_pixel(film, 0, FILM_HEIGHT / 2), 255, 0, 0);
    film_run(film, 1, (TicCommand){.buttons = BUTTON_USE});
    film_run(film, TEXTURE_FRAME_TICS - 1, (TicCommand){0});
    film_draw(film, film_view(film));
    assert_colour(film_pixel(film, FILM_WIDTH / 2, FILM_HEIGHT / 2), 0, 255, 0);
    assert_colour(film_pixel(film, 0, FILM_HEIGHT / 2), 0, 255, 0);
    film_close(film);
}

TEST(a_missing_texture_is_magenta_and_black)
{
    Film *film = film_open(PLAIN "[legend]\nW = wall texture=missing\n" PILLAR);
    film_draw(film, view_of_face(film, FACE_WEST));
    assert_between(film_count(film, 0xFF00FF), 4000, 8000);
    assert_between(film_count(film, 0x101010), 4000, 8000);
    film_close(film);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_face_shows_its_own_texture),
        cmocka_unit_test(no_face_is_mirrored_or_upside_down),
        cmocka_unit_test(the_upper_texture_starts_at_64_units),
        cmocka_unit_test(the_z_buffer_holds_perpendicular_distance),
        cmocka_unit_test(floors_and_ceilings_follow_their_cells_and_are_not_mirrored),
        cmocka_unit_test(the_sky_turns_with_the_camera_but_does_not_move_with_it),
        cmocka_unit_test(a_wide_door_is_recessed_and_parts_at_its_centre),
        cmocka_unit_test(a_push_wall_slides_smoothly_and_keeps_its_texture),
        cmocka_unit_test(a_grate_hides_what_is_behind_it_and_not_what_is_before),
        cmocka_unit_test(the_last_of_many_railings_in_a_line_shows),
        cmocka_unit_test(a_switch_changes_when_thrown_and_a_texture_animates),
        cmocka_unit_test(a_missing_texture_is_magenta_and_black),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
