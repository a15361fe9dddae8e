/* The fast and portable renderers draw what the reference draws, whatever they are asked. */
#include <math.h>
#include <string.h>

#include "busy.h"
#include "cinderhold/base/buffer.h"
#include "hills.h"

typedef struct {
    Renderer *reference, *portable, *avx2;
} Rivals;

static Rivals rivals_create(void)
{
    return (Rivals){renderer_create(RENDERER_REFERENCE, 1), renderer_create(RENDERER_PORTABLE, 1),
                    renderer_create(RENDERER_AVX2, 1)};
}

static void rivals_free(Rivals rivals)
{
    renderer_free(rivals.reference);
    renderer_free(rivals.portable);
    renderer_free(rivals.avx2);
}

static void assert_all_agree(Film *film, Rivals rivals, View view)
{
    const int32_t allowed = view.viewport.width * view.viewport.height / 100;
    film_draw_with(film, rivals.reference, view);
    Image reference = film_keep(film);
    film_draw(film, view);
    assert_between(pixels_apart(&film->image, &reference, 8), 0, allowed);
    film_draw_with(film, rivals.portable, view);
    assert_between(pixels_apart(&film->image, &reference, 8), 0, allowed);
    film_draw_with(film, rivals.avx2, view);
    assert_between(pixels_apart(&film->image, &reference, 8), 0, allowed);
    image_free(&reference);
}

static void agree_through_a_fight(const char *map, uint64_t seed)
{
    Film *film = film_open(map, .god = true);
    const Rivals rivals = rivals_create();
    Random random = {seed};
    film_run(film, 1, (TicCommand){.buttons = BUTTON_USE});
    for (int32_t i = 0; i < 10; i++) {
        busy_fight_on(film, i);
        assert_all_agree(film, rivals, busy_view(film, &random, 476 + i, 267 + i));
    }
    rivals_free(rivals);
    film_close(film);
}

TEST(all_renderers_agree_through_a_fight)
{
    agree_through_a_fight(BUSY_MAP("128"), 1);
}

TEST(all_renderers_agree_under_low_and_high_ceilings)
{
    agree_through_a_fight(BUSY_MAP("64"), 2);
    agree_through_a_fight(BUSY_MAP("300"), 3);
}

TEST(all_renderers_agree_on_random_heights_cuts_and_pitch)
{
    const Rivals rivals = rivals_create();
    Random random = {6};
    for (int32_t map = 0; map < 6; map++) {
        Film *film = hills_open(&random, HILLS_LIT);
        for (int32_t i = 0; i < 5; i++) {
            film_run(film, 5, (TicCommand){.buttons = BUTTON_FIRE | BUTTON_USE});
            View view = hills_view(film, &random, 420 + i, 237 + i);
            view.between = random_share(&random);
            assert_all_agree(film, rivals, view);
        }
        film_close(film);
    }
    rivals_free(rivals);
}

/* Only the reference keeps the steps that are hidden or smaller than a pixel. */
TEST(all_renderers_agree_far_across_ground_with_another_height_in_every_cell)
{
    enum { SIDE = 72 };
    const Rivals rivals = rivals_create();
    Random random = {8};
    for (int32_t roofed = 0; roofed < 2; roofed++) {
        static const char *const LAYERS[][2] = {
            {"grid", "."}, {"floors", "0123456789a"}, {"ceilings", "opqrstuvwxyz"}};
        Buffer map = {0};
        buffer_format(&map, "[map]\nformat = 2\nstep = 8\nambient = ffffff\nceiling = %s\n",
                      roofed ? "roof" : "sky");
        for (size_t layer = 0; layer < COUNT_OF(LAYERS); layer++) {

            buffer_format(&map, "[%s]\n", LAYERS[layer][0]);
            for (int32_t i = 0; i < SIDE * SIDE; i++) {
                const bool wall =
                    layer == 0 && (i / SIDE % (SIDE - 1) == 0 || i % SIDE % (SIDE - 1) == 0);
                const char own = pick(&random, LAYERS[layer][1]);
                buffer_format(&map, "%c%s", wall ? '#' : own, i % SIDE == SIDE - 1 ? "\n" : "");
            }
        }
        buffer_format(&map, "[things]\nplayer 2.5 2.5 0\nbarrel 30.5 30.5 0\n");
        Film *film = film_open(buffer_text(&map));
        View view = film_view_from(film, 2.3, 2.6, -41);
        view.camera.height = 1.7F;
        view.options.field_of_view_degrees = 30;
        assert_all_agree(film, rivals, view);
        film_close(film);
        buffer_free(&map);
    }
    rivals_free(rivals);
}

TEST(all_renderers_agree_along_the_axes_and_diagonals)
{
    Film *film = film_open(BUSY_MAP("128"));
    const Rivals rivals = rivals_create();
    for (int32_t degrees = 0; degrees < 360; degrees += 45) {
        assert_all_agree(film, rivals, film_view_from(film, 5.5, 3.5, degrees));
    }
    rivals_free(rivals);
    film_close(film);
}

TEST(all_renderers_agree_on_a_strip_of_a_huge_screen)
{
    Film *film = film_open(BUSY_MAP("128"));
    const Rivals rivals = rivals_create();
    Renderer *const others[] = {film->renderer, rivals.avx2, rivals.portable};
    View view = film_view_from(film, 10.2, 5.2, 25);
    Image images[2] = {image_create(7680, 24), image_create(7680, 24)};
    for (int32_t top = 100; top < 4320; top += 1000) {
        view.viewport = (Rect){0, -top, 7680, 4320};
        renderer_draw(rivals.reference, film->visuals, film->world, &view,
                      canvas_of_image(&images[0]));
        for (size_t i = 0; i < COUNT_OF(others); i++) {
            memset(images[1].pixels, 0, sizeof(Pixel) * 7680 * 24);
            renderer_draw(others[i], film->visuals, film->world, &view,
                          canvas_of_image(&images[1]));
            assert_between(pixels_apart(&images[0], &images[1], 8), 0, 7680 * 24 * 0.01);
        }
    }
    image_free(&images[0]);
    image_free(&images[1]);
    rivals_free(rivals);
    film_close(film);
}

TEST(any_number_of_threads_draws_identical_pixels)
{
    Random random = {4};
    Film *films[] = {film_open(BUSY_MAP("128"), .god = true), hills_open(&random, HILLS_LIT)};
    for (int32_t threads = 2; threads <= 7; threads++) {
        Film *film = films[threads / 5];
        const RendererKind kind = FAST_KINDS[threads % 3];
        Renderer *one = renderer_create(kind, 1);
        Renderer *many = renderer_create(kind, threads);
        assert_int_equal(renderer_thread_count(many), threads);
        for (int32_t i = 0; i < 5; i++) {
            film_run(film, 3, (TicCommand){.buttons = BUTTON_FIRE});
            const View view = busy_view(film, &random, 400 + i, 231);
            film_draw_with(film, one, view);
            Image alone = film_keep(film);
            film_draw_with(film, many, view);
            assert_int_equal(pixels_apart(&film->image, &alone, 0), 0);
            image_free(&alone);
        }
        renderer_free(one);
        renderer_free(many);
    }
    film_close(films[0]);
    film_close(films[1]);
}

/* Drawn on black and on white, the viewport must come out the same and the rest be left alone. */
static void assert_draws_exactly_its_viewport(Film *film, Renderer *renderer, View view,
                                              int32_t width, int32_t height)
{
    Image dark = image_create(width, height);
    Image light = image_create(width, height);
    memset(light.pixels, 255, (size_t)(width * height) * sizeof(Pixel));
    renderer_draw(renderer, film->visuals, film->world, &view, canvas_of_image(&dark));
    renderer_draw(renderer, film->visuals, film->world, &view, canvas_of_image(&light));
    const Rect port = view.viewport;
    int32_t wrong = 0;
    for (int32_t i = 0; i < width * height; i++) {
        const int32_t x = i % width - port.x;
        const int32_t y = i / width - port.y;
        if (x >= 0 && x < port.width && y >= 0 && y < port.height) {
            wrong += (dark.pixels[i] ^ light.pixels[i]) << 8 != 0;
        } else {
            wrong += dark.pixels[i] != 0 || light.pixels[i] != UINT32_MAX;
        }
    }
    assert_int_equal(wrong, 0);
    image_free(&dark);
    image_free(&light);
}

static float awkward_number(Random *random, float usual_limit)
{
    static const float ODD[] = {0, -1, 1e-30F, 1e30F, -1e30F, INFINITY, NAN, 8, 4.5F, 16, 1.0001F};
    const int32_t pick = random_below(random, 3 * (int32_t)COUNT_OF(ODD));
    return pick < (int32_t)COUNT_OF(ODD) ? ODD[pick] : usual_limit * random_share(random);
}

TEST(any_camera_and_size_fills_the_viewport_and_nothing_else)
{
    static const int32_t WIDTHS[] = {1, 2, 7, 8, 33, 64, 150, 7680};
    static const int32_t HEIGHTS[] = {1, 2, 3, 16, 17, 48, 91};
    Random random = {5};
    Film *films[] = {film_open(BUSY_MAP("64"), .god = true),
                     film_open(BUSY_MAP("1024"), .god = true), hills_open(&random, HILLS_LIT)};
    const Rivals rivals = rivals_create();
    for (int32_t i = 0; i < 900; i++) {
        Film *film = films[i % 3];
        film_run(film, 1, (TicCommand){.buttons = BUTTON_FIRE | BUTTON_USE});
        const int32_t width = WIDTHS[random_below(&random, (int32_t)COUNT_OF(WIDTHS))];
        const int32_t height =
            HEIGHTS[random_below(&random, width > 1000 ? 3 : (int32_t)COUNT_OF(HEIGHTS))];
        View view = busy_view(film, &random, width, height);
        view.camera.x = awkward_number(&random, 16);
        view.camera.y = awkward_number(&random, 9);
        view.camera.height = awkward_number(&random, 2);
        view.camera.pitch = i % 4 == 0 ? awkward_number(&random, 45) : 0;
        view.camera.angle &= i % 5 == 0 ? ~(ANGLE_45 - 1) : UINT32_MAX;
        view.between = awkward_number(&random, 1);
        view.options.field_of_view_degrees = awkward_number(&random, 180);
        view.options.brightness = awkward_number(&random, 3);
        view.viewport.x = random_below(&random, 9) - 3;
        view.viewport.y = random_below(&random, 9) - 3;
        Renderer *const renderers[] = {film->renderer, rivals.portable, rivals.avx2,
                                       rivals.reference};
        assert_draws_exactly_its_viewport(film, renderers[i / 2 % 4], view, width + 4, height + 4);
    }
    rivals_free(rivals);
    film_close(films[0]);
    film_close(films[1]);
    film_close(films[2]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_renderers_agree_through_a_fight),
        cmocka_unit_test(all_renderers_agree_under_low_and_high_ceilings),
        cmocka_unit_test(all_renderers_agree_on_random_heights_cuts_and_pitch),
        cmocka_unit_test(all_renderers_agree_far_across_ground_with_another_height_in_every_cell),
        cmocka_unit_test(all_renderers_agree_along_the_axes_and_diagonals),
        cmocka_unit_test(all_renderers_agree_on_a_strip_of_a_huge_screen),
        cmocka_unit_test(any_number_of_threads_draws_identical_pixels),
        cmocka_unit_test(any_camera_and_size_fills_the_viewport_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
