/* Lamps, glowing cells and moving light. */
#include "film.h"

#define GREY "[map]\nformat = 1\nwall = 808080\nfloor = 808080\nceiling = 808080\n"
#define DARK GREY "ambient = 202020\n"
#define ROOMS(between)                                                                             \
    "[grid]\n###########\n#....#....#\n#....#....#\n#...a" between                                 \
    "....#\n#....#....#\n#....#....#\n###########\n[things]\n1 8.5 3.5 180\n"

/* Of the floor there, seen from two cells to the north. */
static Channels floor_at(Film *film, double x, double y)
{
    const View view = film_view_from(film, x, y - 2, 270);
    film_draw(film, view);
    return film_pixel_at(film, view, x, y, 0);
}

TEST(a_map_with_no_lights_is_well_lit_and_its_corners_are_darker)
{
    Film *film = film_open(GREY "[legend]\na = floor\n" ROOMS("#"));
    const int32_t open = floor_at(film, 2.5, 3.5).g;
    assert_between(open, 110, 150);
    assert_between(floor_at(film, 1.03, 3.5).g, open * 0.4, open * 0.7);
    film_close(film);
}

TEST(coloured_light_fades_with_distance_and_stops_at_walls_and_doors)
{
    static const char *const MAPS[] = {
        DARK "[legend]\na = floor light=ff0000\n" ROOMS("#"),
        DARK "[legend]\na = floor light=ff0000\n" ROOMS("D"),
        DARK "[legend]\na = floor\n" ROOMS("#") "tall_red_torch 4.5 3.1 0\n",
    };
    for (size_t i = 0; i < COUNT_OF(MAPS); i++) {
        Film *film = film_open(MAPS[i]);
        const Channels close = floor_at(film, 3.9, 3.6);
        assert_true(close.r > 100 && close.r > 2 * close.b);
        assert_between(floor_at(film, 2.5, 3.6).r, 25, close.r * 0.75);
        assert_between(floor_at(film, 6.4, 3.5).r, 10, 20);
        film_close(film);
    }
}

TEST(light_passes_through_a_grate)
{
    Film *film = film_open(DARK "[legend]\na = floor light=ff0000\ng = grate\n" ROOMS("g"));
    assert_true(floor_at(film, 6.4, 3.5).r > 40);
    film_close(film);
}

TEST(a_glowing_texture_shows_in_the_dark_and_lights_its_room)
{
    Film *film = film_open(DARK "[legend]\na = wall texture=glow\n" ROOMS("#"));
    const Channels floor = floor_at(film, 3.4, 3.5);
    assert_true(floor.b > 80 && floor.b > 2 * floor.r);
    const View view = film_view_from(film, 1.5, 3.5, 0);
    film_draw(film, view);
    assert_true(film_pixel_at(film, view, 4, 3.375, 1.6).b > 240);
    film_close(film);
}

TEST(a_push_wall_lets_light_by_once_it_has_moved)
{
    Film *film = film_open(
        DARK "[legend]\nl = floor light=ff0000\nP = pushwall\n"
             "[grid]\n#######\n#..####\n#..####\n#lP...#\n#######\n[things]\n1 1.5 3.5 0\n");
    film_run(film, 1, (TicCommand){.buttons = BUTTON_USE});
    film_run(film, 70, (TicCommand){0});
    const View view = film_view(film);
    film_draw(film, view);
    assert_true(film_pixel_at(film, view, 3.3, 3.5, 0).r > 40);
    film_close(film);
}

TEST(a_muzzle_flash_lights_its_own_room_for_a_moment)
{
    Film *film = film_open(
        DARK "[legend]\na = floor\n[grid]\n###########\n#....#....#\n#....#....#\n#....#....#\n"
             "#....#....#\n###########\n[things]\n1 6.5 3.5 90\n");
    const int32_t before = floor_at(film, 7.2, 3.5).r;
    while (scene_player(film->scene)->flash.frame == NONE) {
        film_run(film, 1, (TicCommand){.buttons = BUTTON_FIRE});
    }
    assert_true(floor_at(film, 7.2, 3.5).r > 3 * before);
    assert_near(floor_at(film, 4.4, 3.5).r, before, 2);
    film_run(film, 60, (TicCommand){0});
    assert_int_equal(floor_at(film, 7.2, 3.5).r, before);
    film_close(film);
}

TEST(a_projectile_carries_its_light)
{
    Film *film = film_open(
        DARK
        "[grid]\n##############\n#............#\n#............#\n#............#\n#............#\n"
        "##############\n[things]\n1 1.5 4.5 0\n",
        .give_all = true);
    film_run(film, 1, (TicCommand){.weapon = 6});
    film_run(film, 40, (TicCommand){0});
    const int32_t before = floor_at(film, 9.5, 3.9).b;
    film_run(film, 1, (TicCommand){.buttons = BUTTON_FIRE});
    while (scene_thing(film->scene, "plasma")->position.x < 9 * FIXED_CELL) {
        film_run(film, 1, (TicCommand){0});
    }
    assert_true(floor_at(film, 9.5, 3.9).b > 2 * before);
    film_close(film);
}

/* A room in the north-west corner, and open ground over the rest. */
static Film *film_of_side(int32_t side, Buffer *map)
{
    buffer_append_text(map, DARK "[grid]\n");
    for (int32_t y = 0; y < side; y++) {
        for (int32_t x = 0; x < side; x++) {
            buffer_append_text(
                map, x % (side - 1) == 0 || y % (side - 1) == 0 || x == 8 || y == 8 ? "#" : ".");
        }
        buffer_append_text(map, "\n");
    }
    buffer_append_text(map, "[things]\n1 1.5 1.5 315\nfloor_lamp 5.5 4.5 0\n");
    return film_open(buffer_text(map));
}

TEST(light_baked_on_sight_in_a_vast_map_equals_that_baked_at_the_start)
{
    Buffer maps[2] = {{0}};
    Film *small = film_of_side(12, &maps[0]);
    Film *vast = film_of_side(300, &maps[1]);
    for (int32_t i = 0; i < 9; i++) {
        film_draw(vast, film_view_from(vast, 20 + 30 * i, 290, 90));
    }
    film_draw(small, film_view(small));
    film_draw(vast, film_view(vast));
    assert_int_equal(pixels_apart(&small->image, &vast->image, 0), 0);
    film_close(small);
    film_close(vast);
    buffer_free(&maps[0]);
    buffer_free(&maps[1]);
}

TEST(a_lamp_that_is_removed_or_dies_leaves_its_room_dark)
{
    static const char *const LAMPS[] = {
        "[actor lamp]\nlight = ff0000\nIDLE - 1 - IDLE.on\nIDLE.on - 20 - remove\n",
        "[actor lamp]\nlight = ff0000\nIDLE - 20 - CORPSE\nCORPSE - forever - -\n",
    };
    for (size_t i = 0; i < COUNT_OF(LAMPS); i++) {
        Film *film =
            film_open(DARK "[legend]\na = floor\n" ROOMS("#") "lamp 4.5 3.1\n", .tables = LAMPS[i]);
        assert_true(floor_at(film, 3.9, 3.6).r > 100);
        film_run(film, 30, (TicCommand){0});
        assert_between(floor_at(film, 3.9, 3.6).r, 10, 20);
        film_close(film);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_with_no_lights_is_well_lit_and_its_corners_are_darker),
        cmocka_unit_test(coloured_light_fades_with_distance_and_stops_at_walls_and_doors),
        cmocka_unit_test(light_passes_through_a_grate),
        cmocka_unit_test(a_glowing_texture_shows_in_the_dark_and_lights_its_room),
        cmocka_unit_test(a_push_wall_lets_light_by_once_it_has_moved),
        cmocka_unit_test(a_muzzle_flash_lights_its_own_room_for_a_moment),
        cmocka_unit_test(a_projectile_carries_its_light),
        cmocka_unit_test(light_baked_on_sight_in_a_vast_map_equals_that_baked_at_the_start),
        cmocka_unit_test(a_lamp_that_is_removed_or_dies_leaves_its_room_dark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
