/* Rays that pass hidden steps and leap over tracts see what those that walk every cell see. */
#include "busy.h"
#include "cinderhold/base/buffer.h"
#include "hills.h"
#include "survey.h"

enum { SIDE = 200, WIDTH = 96, HEIGHT = 120, THINGS = 600 };

typedef char Layer[SIDE][SIDE];

/* In square patches, from single cells to the whole map. */
static void fill_layer(Random *random, Layer cells, const char *choices)
{
    static const int32_t PATCHES[] = {1, 1, 3, 6, 37, SIDE};
    const int32_t patch = PATCHES[random_below(random, COUNT_OF(PATCHES))];
    for (int32_t y = 0; y < SIDE; y++) {
        for (int32_t x = 0; x < SIDE; x++) {
            cells[y][x] =
                (char)(x % patch == 0 && y % patch == 0 ? pick(random, choices)
                                                        : cells[y - y % patch][x - x % patch]);
        }
    }
}

/* With a few walls, cuts, railings, lifts, vents and rising floors, and things that overhang. */
static Film *open_field(Random *random, bool lit)
{
    static const char *const GROUNDS[] = {"a", "s", "aaaaaaas"};
    Layer grid;
    Layer floors;
    Layer ceilings;
    fill_layer(random, grid, GROUNDS[lit ? 0 : random_below(random, COUNT_OF(GROUNDS))]);
    fill_layer(random, floors, "00112236");
    fill_layer(random, ceilings, lit ? "g" : "gghhiz");
    for (int32_t i = 0; i < 60; i++) {
        const int32_t x = 2 * random_below(random, SIDE / 2);
        const int32_t y = 2 * random_below(random, SIDE / 2);
        grid[y][x] = pick(random, "W/rLmmm");
        grid[2 * (y / 12)][2 * (x / 12)] = 'v';
    }
    for (int32_t i = 0; i < SIDE; i++) {
        grid[0][i] = grid[i][0] = grid[SIDE - 1][i] = grid[i][SIDE - 1] = 'W';
    }
    Buffer map = {0};
    buffer_format(&map,
                  "[map]\nformat = 2\n%s[legend]\nW = wall texture=brick\n"
                  "a = floor texture=ramp upper=plaster\ns = floor ceiling=sky\n"
                  "r = grate rail=32 texture=bars\nL = lift\nv = floor launch=12\n"
                  "m = floor tag=m texture=ff0000\n"
                  "[triggers]\non start: floor m 240 speed=16\n[things]\n",
                  lit ? "" : "ambient = ffffff\n");
    for (int32_t i = 0; i < THINGS; i++) {
        const int32_t x = 1 + 2 * random_below(random, SIDE / 2 - 1);
        const int32_t y = 1 + 2 * random_below(random, SIDE / 2 - 1);
        const char *type = i == 0 ? "player" : lit && i % 3 == 0 ? "floor_lamp" : "24";
        buffer_format(&map, "%s %d.%d %d.5 0\n", type, x, type[0] == '2' ? 1 + i % 9 : 5, y);
    }
    add_layer(&map, "grid", grid, SIDE);
    add_layer(&map, "floors", floors, SIDE);
    add_layer(&map, "ceilings", ceilings, SIDE);
    Film *film = film_open(buffer_text(&map), .god = true);
    buffer_free(&map);
    return film;
}

/* From near a corner, across the map. Some look along the grid's lines. */
static View view_across(const Film *film, Random *random, int32_t corner)
{
    const double x = (corner == 1 || corner == 2 ? SIDE - 7.0 : 5) + random_share(random);
    const double y = (corner < 2 ? SIDE - 7.0 : 5) + random_share(random);
    const bool aligned = random_below(random, 4) == 0;
    const double turn = aligned ? 45.0 * random_below(random, 3) : 90 * random_share(random);
    View view = film_view_from(film, x, y, 90 * corner + turn);
    view.viewport = (Rect){0, 0, WIDTH, HEIGHT};
    view.camera.height += 1.5F * random_share(random) - 0.3F;
    view.options.field_of_view_degrees = (float)(10 << random_below(random, 4));
    view.camera.pitch = (random_share(random) - 0.5F) * view.options.field_of_view_degrees / 3;
    view.between = random_share(random);
    return view;
}

TEST(the_short_cuts_keep_the_picture_and_spare_most_edges)
{
    Random random = {23};
    Image images[2] = {image_create(WIDTH, HEIGHT), image_create(WIDTH, HEIGHT)};
    size_t edges[2] = {0};
    for (int32_t map = 0; map < 16; map++) {
        Film *film = open_field(&random, map % 8 == 0);
        for (int32_t i = 0; i < 8; i++) {
            film_run(film, 2, (TicCommand){0});
            const View view = view_across(film, &random, i % 4);
            for (int32_t every_ray = 0; every_ray < 2; every_ray++) {
                edges[every_ray] += survey_and_draw(every_ray, film->visuals, film->world, &view,
                                                    canvas_of_image(&images[every_ray]));
            }
            /* Rounding may give a pixel on an outline to either side. */
            assert_between(pixels_apart(&images[0], &images[1], 0), 0, 2);
        }
        film_close(film);
    }
    assert_between(3 * edges[0], 1, edges[1]);
    image_free(&images[0]);
    image_free(&images[1]);
}

TEST(a_wall_seen_aslant_rises_to_the_sky_of_each_cell_before_it)
{
    Film *film = film_open("[map]\nformat = 2\nambient = ffffff\nceiling = sky\n[legend]\n"
                           "t = floor ceiling_z=256\n[grid]\n################\n#.......t......#\n"
                           "################\n[things]\nplayer 1.5 1.5 0\n");
    Image images[2] = {image_create(FILM_WIDTH, FILM_HEIGHT),
                       image_create(FILM_WIDTH, FILM_HEIGHT)};
    for (int32_t degrees = 0; degrees < 20; degrees++) {
        const View view = film_view_from(film, 1.5, 1.2, degrees);
        for (int32_t every_ray = 0; every_ray < 2; every_ray++) {
            survey_and_draw(every_ray, film->visuals, film->world, &view,
                            canvas_of_image(&images[every_ray]));
        }
        assert_int_equal(pixels_apart(&images[0], &images[1], 0), 0);
    }
    image_free(&images[0]);
    image_free(&images[1]);
    film_close(film);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_short_cuts_keep_the_picture_and_spare_most_edges),
        cmocka_unit_test(a_wall_seen_aslant_rises_to_the_sky_of_each_cell_before_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
