/* The fast forms give each pixel of a floor the very texel that the reference gives it. */
#include "cinderhold/base/buffer.h"
#include "film.h"

enum { ROWS = 24, SIDE = 16 };

/* Its cells take turns among `count` mottled floors, in which no texel is like its neighbours.
 * `even` and `odd` end their names. */
static Film *open_patchwork(int32_t count, const char *even, const char *odd)
{
    Buffer map = {0};
    buffer_format(&map, FILM_UNSHADED "floor = a%s\nceiling = a%s\n[legend]\n", even, even);
    for (int32_t i = 0; i < count; i++) {
        buffer_format(&map, "%c = floor floor=%c%s\n", 'a' + i, 'a' + i, i % 2 == 0 ? even : odd);
    }
    buffer_append_text(&map, "[grid]\n");
    for (int32_t y = 0; y < SIDE; y++) {
        for (int32_t x = 0; x < SIDE; x++) {
            const bool is_wall = x % (SIDE - 1) == 0 || y % (SIDE - 1) == 0;
            buffer_format(&map, "%c", is_wall ? '#' : 'a' + (x + 3 * y) % count);
        }
        buffer_append_text(&map, "\n");
    }
    buffer_append_text(&map, "[things]\n1 1.5 1.5 0\n");
    Film *film = film_open(buffer_text(&map));
    buffer_free(&map);
    return film;
}

/* In a strip of a screen, `below` its middle. Returns the most in 1,000 that a form got wrong. */
static int32_t wrong_pixels(Film *film, Random *random, double degrees, int32_t width,
                            int32_t below)
{
    const int32_t height = width * 9 / 16;
    const double x = 7 + random_below(random, 2000) / 1000.0;
    View view = film_view_from(film, x, 7 + random_below(random, 2000) / 1000.0, degrees);
    view.viewport = (Rect){0, -height / 2 - below, width, height};
    Image exact = image_create(width, ROWS);
    Image image = image_create(width, ROWS);
    Renderer *reference = renderer_create(RENDERER_REFERENCE, 1);
    renderer_draw(reference, film->visuals, film->world, &view, canvas_of_image(&exact));
    renderer_free(reference);
    int32_t most = 0;
    for (size_t i = 0; i < COUNT_OF(FAST_KINDS); i++) {
        Renderer *renderer = renderer_create(FAST_KINDS[i], 1);
        renderer_draw(renderer, film->visuals, film->world, &view, canvas_of_image(&image));
        most = int_max(most, pixels_apart(&image, &exact, 4));
        renderer_free(renderer);
    }
    image_free(&exact);
    image_free(&image);
    return most * 1000 / (width * ROWS);
}

/* There a span steps to the next line of texels only once or twice. */
TEST(a_hair_off_an_axis_or_a_diagonal)
{
    Film *film = open_patchwork(2, "", "");
    Random random = {1};
    for (int32_t i = 0; i < 16; i++) {
        const double hair = (i % 2 ? 1 : -1) * (1 + random_below(&random, 60)) / 1000.0;
        assert_between(wrong_pixels(film, &random, (i >> 1) * 45 + hair, 1920, 200 + 20 * i), 0, 1);
    }
    film_close(film);
}

TEST(with_more_large_textures_in_a_row_than_are_kept_sheared)
{
    Film *film = open_patchwork(7, "_fine", "_fine");
    Random random = {2};
    for (int32_t i = 0; i < 4; i++) {
        assert_between(wrong_pixels(film, &random, 40 + 91 * i, 7680, 800), 0, 1);
    }
    film_close(film);
}

TEST(a_fine_floor_keeps_its_texels_beside_a_coarse_one)
{
    Film *mixed = open_patchwork(2, "_fine", "");
    Random random = {3};
    for (int32_t i = 0; i < 8; i++) {
        assert_between(wrong_pixels(mixed, &random, 10 + 47 * i, 3840, 300 + 100 * i), 0, 1);
    }
    /* This is all within one cell that is fine in both. */
    Film *fine = open_patchwork(2, "_fine", "_fine");
    View view = film_view_from(fine, 8.1, 8.5, 0);
    view.viewport = (Rect){-800, -1000, 1920, 1080};
    view.camera.height = 0.3F;
    Image images[2] = {image_create(320, ROWS), image_create(320, ROWS)};
    renderer_draw(fine->renderer, fine->visuals, fine->world, &view, canvas_of_image(&images[0]));
    renderer_draw(mixed->renderer, mixed->visuals, mixed->world, &view,
                  canvas_of_image(&images[1]));
    assert_int_equal(pixels_apart(&images[0], &images[1], 0), 0);
    image_free(&images[0]);
    image_free(&images[1]);
    film_close(fine);
    film_close(mixed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hair_off_an_axis_or_a_diagonal),
        cmocka_unit_test(with_more_large_textures_in_a_row_than_are_kept_sheared),
        cmocka_unit_test(a_fine_floor_keeps_its_texels_beside_a_coarse_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
