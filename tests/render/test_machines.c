/* What triggers and machines do to the picture. */
#include <math.h>

#include "cinderhold/base/buffer.h"
#include "film.h"

#define UNSHADED "[map]\nformat = 2\nambient = ffffff\n"
#define ROOM(middle)                                                                               \
    "[grid]\n#########\n#.......#\n#" middle "#\n#.......#\n#########\n"                           \
    "[things]\nplayer 1.5 2.5 0\n"

static int32_t brightness(Channels pixel)
{
    return pixel.r + pixel.g + pixel.b;
}

/* The highest row of the middle column that is pure red, and the lowest. */
static Vec2 red_rows(const Film *film)
{
    Vec2 rows = {NONE, NONE};
    for (int32_t y = 0; y < film->image.height; y++) {
        const Channels pixel = film_pixel(film, film->image.width / 2, y);
        if (pixel.r > 240 && pixel.g < 10) {
            rows = (Vec2){rows.x == NONE ? y : rows.x, y};
        }
    }
    return rows;
}

TEST(floors_ceilings_and_lifts_move_smoothly_between_tics)
{
    static const char *const MAPS[] = {
        UNSHADED "[legend]\nm = floor tag=m texture=ff0000\n" ROOM(
            "..m....") "[triggers]\non start: floor m 120 speed=16\n",
        UNSHADED "[legend]\nm = floor tag=m upper=ff0000\n" ROOM(
            "..m....") "[triggers]\non start: ceiling m 0 speed=16\n",
        UNSHADED "[legend]\nm = lift floor_z=100 speed=16 texture=ff0000\n" ROOM(".m.....")};
    for (size_t i = 0; i < COUNT_OF(MAPS); i++) {
        Film *film = film_open(MAPS[i]);
        film_run(film, 4, (TicCommand){.buttons = BUTTON_USE});
        View view = film_view_from(film, 1.1, 2.5, 0);
        int32_t rows[3];
        for (int32_t half = 0; half < 3; half++) {
            view.between = (float)half / 2;
            film_draw(film, view);
            rows[half] = i == 1 ? red_rows(film).y : red_rows(film).x;
        }
        assert_true(int_abs(rows[2] - rows[0]) > 15);
        assert_near(rows[1], (rows[0] + rows[2]) / 2.0, 1);
        film_close(film);
    }
}

TEST(cells_show_what_they_have_become)
{
    Film *film =
        film_open(UNSHADED "[legend]\nW = wall tag=w texture=ff0000\ng = floor floor=00ff00\n" ROOM(
            "..W....") "[triggers]\non start: wait 3, become w g\n");
    film_draw(film, film_view(film));
    assert_true(film_count(film, 0xFF0000) > 1000);
    film_run(film, 5, (TicCommand){0});
    film_draw(film, film_view(film));
    assert_int_equal(film_count(film, 0xFF0000), 0);
    assert_colour(film_pixel_at(film, film_view(film), 3.5, 2.5, 0), 0, 255, 0);
    film_close(film);
}

TEST(cracks_grow_with_damage_until_the_wall_is_gone)
{
    Film *film =
        film_open(UNSHADED "[legend]\nW = wall health=90 texture=ff0000\n" ROOM("..W...."));
    int32_t cracked = 0;
    int32_t stages = 0;
    for (int32_t shot = 0; shot < 30 && !grid_is_broken(&film->world->grid, 3, 2); shot++) {
        level_visuals_clear_effects(film->visuals, film->world);
        film_draw(film, film_view(film));
        assert_true(film_count(film, 0x00FFFF) > cracked - 200);
        stages += film_count(film, 0x00FFFF) > cracked + 1000;
        cracked = film_count(film, 0x00FFFF);
        film_run(film, 10, (TicCommand){.buttons = BUTTON_FIRE});
        film_run(film, 25, (TicCommand){0});
    }
    assert_int_equal(stages, CRACK_STAGES);
    film_run(film, 1, (TicCommand){0});
    level_visuals_clear_effects(film->visuals, film->world);
    film_draw(film, film_view(film));
    assert_int_equal(film_count(film, 0x00FFFF) + film_count(film, 0xFF0000), 0);
    film_close(film);
}

TEST(a_conveyor_carries_its_texture_as_it_would_a_body_and_runs_along_it)
{
    Renderer *reference = renderer_create(RENDERER_REFERENCE, 1);
    for (int32_t degrees = 0; degrees < 360; degrees += 45) {
        Buffer map = {0};
        buffer_format(&map,
                      UNSHADED "[legend]\nc = floor floor=ramp speed=3 push=%d\n" ROOM(".ccccc."),
                      degrees);
        Film *film = film_open(buffer_text(&map));
        View view = film_view_from(film, 1.7, 2.3, degrees / 15.0 - 10);
        view.viewport = (Rect){0, 0, 640, 360};
        const double angle = degrees * 3.14159265358979 / 180;
        int32_t changes = 0;
        for (int32_t i = 0; i < 2; i++) {
            film_draw(film, view);
            const Channels before = film_pixel_at(film, view, 3.4, 2.45, 0);
            film_run(film, 4, (TicCommand){0});
            film_draw_with(film, reference, view);
            Image exact = film_keep(film);
            film_draw(film, view);
            assert_true(pixels_apart(&exact, &film->image, 8) < 640 * 360 / 100);
            image_free(&exact);
            const Channels carried = film_pixel_at(film, view, 3.4 + cos(angle) * 12 / 64,
                                                   2.45 - sin(angle) * 12 / 64, 0);
            const Channels left = film_pixel_at(film, view, 3.4, 2.45, 0);
            assert_near((int8_t)(carried.r - before.r), 0, 14);
            assert_near((int8_t)(left.g - before.g), 0, 8);
            changes += (int8_t)(left.r - before.r) < -35;
        }
        assert_int_equal(changes, 2);
        buffer_free(&map);
        film_close(film);
    }
    renderer_free(reference);
}

TEST(steam_rises_over_a_vent)
{
    Film *film = film_open(
        "[map]\nformat = 2\nwall = 000000\n[legend]\nv = floor launch=12\n" ROOM("...v..."));
    film_draw(film, film_view(film));
    assert_true(brightness(film_pixel_at(film, film_view(film), 4.5, 2.5, 0.75)) > 100);
    assert_true(brightness(film_pixel_at(film, film_view(film), 4.5, 1.2, 0.75)) < 40);
    film_close(film);
}

TEST(a_trigger_shakes_the_view_for_as_long_as_it_says)
{
    Film *film = film_open(UNSHADED ROOM(".......") "[triggers]\non start: shake 40\n");
    film_draw(film, film_view(film));
    Image still = film_keep(film);
    film_run(film, 30, (TicCommand){0});
    film_draw(film, film_view(film));
    assert_true(pixels_apart(&still, &film->image, 8) > 1000);
    film_run(film, 30, (TicCommand){0});
    film_draw(film, film_view(film));
    assert_int_equal(pixels_apart(&still, &film->image, 0), 0);
    image_free(&still);
    film_close(film);
}

#define WORKS                                                                                      \
    "[map]\nformat = 2\n[legend]\nv = floor tag=vault ceiling=glow\nm = floor tag=m\n"             \
    "W = wall tag=w texture=glow\ns = floor ceiling=sky\nr = floor floor=glow\n"                   \
    "[grid]\n##############\n#vvv..m..W..s#\n#vvv..m..W..s#\n#vvv.....W..s#\n##############\n"     \
    "[things]\nplayer 1.5 2.5 0\n2028 5.5 1.5 0 tag=vault\n2028 6.5 2.5 0\n"                       \
    "2028 7.5 3.5 0 tag=late hidden\n[triggers]\n"                                                 \
    "on start: wait 10, light vault 000000, wait 10, floor m 50, become w r, spawn late\n"

TEST(a_trigger_puts_out_cells_and_lamps)
{
    Film *film = film_open(WORKS);
    View view = film_view(film);
    view.options.field_of_view_degrees = 120;
    film_draw(film, view);
    const int32_t lit = brightness(film_pixel_at(film, view, 3.2, 2.5, 0));
    assert_true(film_pixel_at(film, view, 3.37, 2.5, 2).b > 240);
    film_run(film, 15, (TicCommand){0});
    film_draw(film, view);
    assert_true(brightness(film_pixel_at(film, view, 3.2, 2.5, 0)) < lit / 3);
    assert_true(film_pixel_at(film, view, 3.37, 2.5, 2).b < 80);
    film_close(film);
}

/* As after a load, whose visuals never saw the level in any other state. */
static void assert_looks_fresh(Film *film, const World *world, View view)
{
    LevelVisuals *fresh = level_visuals_create(world, &film->art);
    Image pictures[2] = {image_create(FILM_WIDTH, FILM_HEIGHT),
                         image_create(FILM_WIDTH, FILM_HEIGHT)};
    renderer_draw(film->renderer, fresh, world, &view, canvas_of_image(&pictures[0]));
    renderer_draw(film->renderer, film->visuals, world, &view, canvas_of_image(&pictures[1]));
    assert_int_equal(pixels_apart(&pictures[0], &pictures[1], 1), 0);
    image_free(&pictures[0]);
    image_free(&pictures[1]);
    level_visuals_free(fresh);
}

TEST(light_that_follows_the_machines_ends_as_if_baked_afresh_and_rewinds)
{
    Film *film = film_open(WORKS);
    World *start = world_create(film->world->level, film->world->tables, &film->world->setup);
    for (int32_t tic = 0; tic < 100; tic++) {
        film_run(film, 1, (TicCommand){0});
        film_draw(film, film_view(film));
    }
    assert_looks_fresh(film, film->world, film_view(film));
    assert_looks_fresh(film, film->world, film_view_from(film, 12.5, 3.5, 170));
    level_visuals_clear_effects(film->visuals, start);
    assert_looks_fresh(film, start, film_view(film));
    world_free(start);
    film_close(film);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(floors_ceilings_and_lifts_move_smoothly_between_tics),
        cmocka_unit_test(cells_show_what_they_have_become),
        cmocka_unit_test(cracks_grow_with_damage_until_the_wall_is_gone),
        cmocka_unit_test(a_conveyor_carries_its_texture_as_it_would_a_body_and_runs_along_it),
        cmocka_unit_test(steam_rises_over_a_vent),
        cmocka_unit_test(a_trigger_shakes_the_view_for_as_long_as_it_says),
        cmocka_unit_test(a_trigger_puts_out_cells_and_lamps),
        cmocka_unit_test(light_that_follows_the_machines_ends_as_if_baked_afresh_and_rewinds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
