/* What fights leave behind, and what must not be hidden by them. */
#include "film.h"
#include "level_visuals_parts.h"

#define HALL(legend, middle, things)                                                               \
    "[map]\nformat = 2\nambient = ffffff\nwall = 808080\nfloor = 808080\nceiling = 808080\n"       \
    "[legend]\n" legend "[grid]\n#########\n#...#...#\n#" middle "#\n#...#...#\n#########\n"       \
    "[things]\nplayer 2.5 2.4 0\n" things

static void shoot_once(Film *film, int16_t pitch)
{
    film_run(film, 6, (TicCommand){.buttons = BUTTON_FIRE, .pitch = pitch});
    film_run(film, 80, (TicCommand){.pitch = pitch});
}

static bool has_hole_under_crosshair(Film *film)
{
    View view = film_view(film);
    view.options.field_of_view_degrees = 40;
    film_draw(film, view);
    return film_pixel(film, FILM_WIDTH / 2, FILM_HEIGHT / 2).r < 50;
}

TEST(a_bullet_leaves_a_hole_where_it_was_aimed_on_any_surface)
{
    static const struct {
        const char *map;
        int16_t pitch;
    } CASES[] = {
        {HALL("", "...#...", ""), 0},
        {HALL("", "...#...", ""), -PITCH_MAX},
        {HALL("l = floor ceiling_z=80\n", "lll#...", ""), PITCH_MAX},
        {HALL("", ".../#..", ""), 0},
        {HALL("h = floor floor_z=60\n", "...h...", ""), 0},
        {HALL("b = floor ceiling_z=30\n", "...b...", ""), 0},
        {HALL("", "...D...", ""), 0},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Film *film = film_open(CASES[i].map);
        film_run(film, 2, (TicCommand){.pitch = CASES[i].pitch});
        assert_false(has_hole_under_crosshair(film));
        shoot_once(film, CASES[i].pitch);
        if (!has_hole_under_crosshair(film)) {
            fail_msg("no hole in case %zu", i);
        }
        level_visuals_clear_effects(film->visuals, film->world);
        assert_false(has_hole_under_crosshair(film));
        film_close(film);
    }
}

TEST(a_hole_moves_with_its_ledge_and_never_hangs_in_the_air)
{
    Film *film =
        film_open(HALL("h = floor floor_z=60 tag=h\n", "...h...",
                       "[triggers]\non start: wait 100, floor h 44, wait 50, floor h 0\n"));
    shoot_once(film, 0);
    film_run(film, 40, (TicCommand){0});
    assert_false(has_hole_under_crosshair(film));
    View view = film_view_from(film, 3.2, 2.4, 0);
    film_draw(film, view);
    assert_true(film_pixel_at(film, view, 4, 2.4, (41.0 - 16) / 64).r < 50);
    film_run(film, 80, (TicCommand){0});
    film_draw(film, view);
    assert_int_equal(film_count(film, 0x808080), FILM_WIDTH * FILM_HEIGHT);
    film_close(film);
}

TEST(the_dead_bleed_on_the_floor_and_casings_lie_on_it)
{
    Film *film = film_open(HALL("", ".......", "rifleman 4.5 2.4 0\n"), .god = true);
    for (int32_t i = 0; i < 4; i++) {
        shoot_once(film, 0);
    }
    const Vec2 corpse = scene_thing(film->scene, "rifleman")->position;
    const Point at = point_of(corpse);
    const View view = film_view_from(film, at.x - 1.5, at.y, 0);
    film_draw(film, view);
    const Channels floor = film_pixel_at(film, view, at.x - 0.12, at.y, 0);
    assert_true(floor.r > 2 * floor.g);
    int32_t casings = 0;
    for (const Litter *litter = film->visuals->effects.litter; litter->body.radius > 0; litter++) {
        assert_true(litter->rests && litter->body.height == 0);
        casings++;
    }
    assert_int_equal(casings, scene_event_count(film->scene, EVENT_SHOT, 0));
    film_close(film);
}

TEST(a_flash_does_not_bleach_a_wall_that_is_already_lit)
{
    Film *film = film_open("[map]\nformat = 1\nwall = 909090\n[grid]\n###\n#.#\n#.#\n###\n"
                           "[things]\nplayer 1.5 1.5 0\n",
                           .give_all = true, .god = true);
    film_run(film, 1, (TicCommand){.weapon = 3});
    film_draw(film, film_view(film));
    const int32_t before = film_pixel(film, 40, 40).r;
    int32_t brightest = 0;
    for (int32_t tic = 0; tic < 60; tic++) {
        film_run(film, 1, (TicCommand){.buttons = BUTTON_FIRE});
        film_draw(film, film_view(film));
        brightest = int_max(brightest, film_pixel(film, 40, 40).r);
    }
    assert_between(brightest, before + 25, 235);
    film_close(film);
}

TEST(no_power_hides_the_colour_of_a_key)
{
    Film *film =
        film_open("[map]\nformat = 1\n[legend]\nR = wall texture=c02020\n"
                  "Y = wall texture=c0c020\nB = wall texture=2020c0\n"
                  "[grid]\n#####\n#...R\n#...Y\n#...B\n#####\n[things]\nplayer 1.5 2.5 0\n");
    for (Power power = POWER_INVULNERABILITY; power < POWER_COUNT; power++) {
        scene_player(film->scene)->powers[power] = 1000;
        const View view = film_view(film);
        film_draw(film, view);
        const Channels red = film_pixel_at(film, view, 4, 1.5, 0.7);
        const Channels yellow = film_pixel_at(film, view, 4, 2.5, 0.7);
        const Channels blue = film_pixel_at(film, view, 4, 3.5, 0.7);
        assert_true(red.r > 2 * red.g && blue.b > 2 * blue.g && yellow.g > 2 * yellow.b);
        assert_true(yellow.r > yellow.g * 3 / 4 && yellow.g > yellow.r * 3 / 4);
        scene_player(film->scene)->powers[power] = 0;
    }
    film_close(film);
}

TEST(the_leg_shows_during_a_kick_and_not_after)
{
    Film *film = film_open(HALL("", ".......", ""));
    View view = film_view(film);
    view.weapon = true;
    int32_t yellow[3];
    for (int32_t i = 0; i < 3; i++) {
        film_draw(film, view);
        yellow[i] = film_count(film, 0xFFFF00);
        film_run(film, i == 0 ? 4 : 60, (TicCommand){.buttons = i == 0 ? BUTTON_KICK : 0});
    }
    assert_true(yellow[1] > yellow[0] * 4 / 3);
    assert_int_equal(yellow[2], yellow[0]);
    film_close(film);
}

TEST(a_line_of_aim_is_unbroken_until_something_hides_it)
{
    Film *film = film_open("[map]\nformat = 2\nambient = ffffff\nwall = 000000\nfloor = 000000\n"
                           "ceiling = 000000\n[grid]\n##########\n#........#\n#........#\n"
                           "#.....#..#\n#........#\n#........#\n##########\n"
                           "[things]\nplayer 1.5 1.5 0\nmarksman 8.5 1.5 180\n",
                           .god = true);
    for (int32_t tic = 0; tic < 500 && film->visuals->effects.aim_count == 0; tic++) {
        film_run(film, 1, (TicCommand){0});
    }
    assert_int_equal(film->visuals->effects.aim_count, 1);
    const Beam aim = film->visuals->effects.aims[0];
    View view = film_view_from(film, 5.5, 5.5, 90);
    view.camera.pitch = 10;
    film_draw(film, view);
    for (int32_t i = 0; i < 40; i++) {
        const Point3 at =
            point3_along(aim.to, point3_between(aim.to, aim.from), 0.15F + (float)i / 100);
        assert_true(film_pixel_at(film, view, at.x, at.y, at.z).r > 100);
    }
    view = film_view_from(film, 6.5, 4.2, 90);
    film_draw(film, view);
    assert_int_equal(film_count(film, 0), FILM_WIDTH * FILM_HEIGHT);
    film_close(film);
}

TEST(a_tracer_shows_and_fades)
{
    Film *film = film_open(HALL("", ".......", ""), .give_all = true);
    film_run(film, 1,
             (TicCommand){.weapon = (uint8_t)(WEAPON_BY_ID +
                                              tables_find_weapon(film->world->tables, "shotgun"))});
    for (int32_t tic = 0; tic < 99 && scene_event_count(film->scene, EVENT_SHOT, 0) == 0; tic++) {
        film_run(film, 1, (TicCommand){.buttons = tic > 35 ? BUTTON_ALT : 0});
    }
    View view = film_view_from(film, 5.2, 3.7, 60);
    view.player = NONE;
    film_draw(film, view);
    assert_true(film_pixel_at(film, view, 6, 2.4, 41.0 / 64).r > 240);
    film_run(film, BEAM_TICS + 2, (TicCommand){0});
    film_draw(film, view);
    assert_colour(film_pixel_at(film, view, 6, 2.4, 41.0 / 64), 128, 128, 128);
    film_close(film);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bullet_leaves_a_hole_where_it_was_aimed_on_any_surface),
        cmocka_unit_test(a_hole_moves_with_its_ledge_and_never_hangs_in_the_air),
        cmocka_unit_test(the_dead_bleed_on_the_floor_and_casings_lie_on_it),
        cmocka_unit_test(a_flash_does_not_bleach_a_wall_that_is_already_lit),
        cmocka_unit_test(the_leg_shows_during_a_kick_and_not_after),
        cmocka_unit_test(a_line_of_aim_is_unbroken_until_something_hides_it),
        cmocka_unit_test(a_tracer_shows_and_fades),
        cmocka_unit_test(no_power_hides_the_colour_of_a_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
