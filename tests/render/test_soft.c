/* Fire, smoke and spray: soft pictures and particles. */
#include <math.h>

#include "film.h"
#include "level_visuals_parts.h"

#define ROOM                                                                                       \
    FILM_UNSHADED "wall = 004000\nfloor = 004000\nceiling = "                                      \
                  "004000\n[grid]\n#########\n#.......#\n#.......#\n#.......#\n#########\n["       \
                  "things]\n1 1.5 2.5 0\nrifleman 5.5 2.5 180\n"

/* Takes over the image, and shows it for the thing from every side, `units` tall. */
static void dress(Film *film, Image image, float units)
{
    Picture *picture = picture_create_soft(&image, image.width / 2, image.height);
    for (int32_t view = 0; view < SPRITE_VIEWS; view++) {
        film->thing->views[0][view] = (SpriteView){picture, view % 2 == 1};
    }
    film->thing->pixels_per_unit = (float)image.height / units;
    image_free(&image);
}

static Image two_columns(Pixel left, Pixel right)
{
    const Image image = image_create(2, 4);
    for (int32_t i = 0; i < 8; i++) {
        image.pixels[i] = i % 2 == 0 ? left : right;
    }
    return image;
}

static Channels seen_from(Film *film, double cells)
{
    film_draw(film, film_view_from(film, 5.5 - cells, 2.5, 0));
    return film_pixel(film, FILM_WIDTH / 2, FILM_HEIGHT / 2);
}

TEST(alpha_is_how_much_a_soft_picture_hides)
{
    Film *film = film_open(ROOM);
    dress(film, two_columns(0x40000000, 0x40000000), 80);
    assert_colour(seen_from(film, 2), 0, 0x40 * 0.75, 0);
    film_close(film);
}

TEST(a_soft_picture_thins_as_it_nears_the_eye)
{
    Film *film = film_open(ROOM);
    dress(film, two_columns(0xFFC00000, 0xFFC00000), 80);
    const int32_t whole = seen_from(film, 2).r;
    assert_between(whole, 0xC0, 255);
    assert_near(seen_from(film, 1).r, whole, 3);
    assert_between(seen_from(film, 0.375).r, 0.3 * whole, 0.5 * whole);
    assert_between(seen_from(film, 0.05).r, 0, 0.1 * whole);
    film_close(film);
}

TEST(an_enlarged_soft_picture_has_no_steps)
{
    Film *film = film_open(ROOM);
    dress(film, two_columns(0xFF000000, 0xFFC00000), 80);
    seen_from(film, 1);
    int32_t rise = 0;
    for (int32_t x = FILM_WIDTH / 2 - 24; x < FILM_WIDTH / 2 + 24; x++) {
        const int32_t step = film_pixel(film, x + 1, 80).r - film_pixel(film, x, 80).r;
        assert_between(step, 0, 6);
        rise += step;
    }
    assert_between(rise, 0xB0, 255);
    film_close(film);
}

TEST(all_renderers_agree_on_soft_pictures_of_any_shape_and_size)
{
    Random random = {7};
    Renderer *reference = renderer_create(RENDERER_REFERENCE, 1);
    for (int32_t round = 0; round < 16; round++) {
        Film *film = film_open(ROOM);
        const int32_t width = 1 + random_below(&random, 8 << round % 6);
        const Image image = image_create(width, 1 + random_below(&random, 200));
        for (int32_t i = 0; i < image.width * image.height; i++) {
            const Pixel alpha = (Pixel)int_max(random_below(&random, 384) - 128, 0);
            image.pixels[i] = alpha << 24 | (Pixel)random_below(&random, 0xC0) << 16 | 0x80;
        }
        dress(film, image, 70);
        const View view =
            film_view_from(film, 5.2 - 0.25 * round, 2.5 + 0.4 * (round % 3), 9 * (round % 4));
        film_draw_with(film, reference, view);
        Image wanted = film_keep(film);
        for (size_t i = 0; i < COUNT_OF(FAST_KINDS); i++) {
            Renderer *renderer = renderer_create(FAST_KINDS[i], 1);
            film_draw_with(film, renderer, view);
            assert_between(pixels_apart(&film->image, &wanted, 8), 0, 60);
            renderer_free(renderer);
        }
        image_free(&wanted);
        film_close(film);
    }
    renderer_free(reference);
}

/* Rings of fire, with a clear margin. */
static Image rings(int32_t side)
{
    const Image image = image_create(side, side);
    for (int32_t i = 0; i < side * side; i++) {
        const int32_t row = i / side;
        const double away = hypot(i % side - side * 0.5, row - side * 0.5) / (side * 0.48);
        const Pixel alpha = (Pixel)(255 * fmax(1 - away, 0) * (0.7 + 0.3 * cos(12 * away)));
        image.pixels[i] = alpha << 24 | 0xFF0000 | (Pixel)(255 * (i % side) / side) << 8;
    }
    return image;
}

TEST(all_renderers_agree_on_a_pile_of_soft_pictures_right_before_the_eye)
{
    Renderer *const renderers[] = {
        renderer_create(RENDERER_REFERENCE, 1), renderer_create(RENDERER_PORTABLE, 1),
        renderer_create(RENDERER_AVX2, 2), renderer_create(RENDERER_FAST, 3)};
    Film *film = film_open(ROOM "rifleman 5.4 2.7 0\nrifleman 5.35 2.2 90\nbarrel 5.45 2.1 0\n"
                                "rifleman 5.3 2.55 135\n");
    dress(film, rings(24), 50);
    for (int32_t round = 0; round < 6; round++) {
        View view = film_view_from(film, 5.25 - 0.06 * round, 2.5, 15 * (round % 3 - 1));
        view.viewport = (Rect){0, 0, 637 + round, 355 + round};
        film_draw_with(film, renderers[0], view);
        Image wanted = film_keep(film);
        assert_between(film_pixel(film, 320, 250).r, 20, 255);
        for (size_t i = 1; i < COUNT_OF(renderers); i++) {
            film_draw_with(film, renderers[i], view);
            assert_between(pixels_apart(&film->image, &wanted, 8), 0, 60);
        }
        image_free(&wanted);
    }
    film_close(film);
    for (size_t i = 0; i < COUNT_OF(renderers); i++) {
        renderer_free(renderers[i]);
    }
}

TEST(a_drop_near_the_eye_is_a_thin_streak_along_its_path)
{
    Film *film = film_open(ROOM);
    film->visuals->effects.particles[0] =
        (Particle){PARTICLE_BLOOD,  {2.2F, 2.5F},        {0, 0.05F},     41.0F / 64,
                   .radius = 0.03F, .colour = {1, 0, 0}, .life_tics = 30};
    View view = film_view_from(film, 1.5, 2.5, 0);
    view.viewport = (Rect){0, 0, 960, 540};
    film->thing->pixels_per_unit = 100;
    film_draw(film, view);
    int32_t across = 0;
    int32_t down = 0;
    for (int32_t i = -60; i < 60; i++) {
        across += film_pixel(film, 480 + i, 270).r > 40;
        down += film_pixel(film, 480, 270 + i).r > 40;
    }
    assert_between(down, 4, 9);
    assert_between(across, 2 * down, 40);
    film_close(film);
}

TEST(a_splash_has_the_colour_of_its_victims_blood_in_every_renderer)
{
    static const struct {
        const char *tables;
        bool blue;
    } VICTIMS[] = {{"[actor rifleman]\nhealth = 99\nblood = 0000ff\n", true},
                   {"[actor rifleman]\nhealth = 99\n", false}};
    static const RendererKind KINDS[] = {RENDERER_REFERENCE, RENDERER_PORTABLE, RENDERER_AVX2,
                                         RENDERER_FAST};
    for (size_t i = 0; i < COUNT_OF(VICTIMS); i++) {
        Film *film = film_open(ROOM, .tables = VICTIMS[i].tables);
        dress(film, two_columns(0xFF800000, 0xFF800000), 80);
        for (int32_t view = 0; view < SPRITE_VIEWS; view++) {
            film->thing->views[1][view] = film->thing->views[2][view] = film->thing->views[0][view];
        }
        film_run(film, 6, (TicCommand){.buttons = BUTTON_FIRE});
        assert_int_equal(scene_count(film->scene, "blood"), 1);
        /* So that the splash does not give way to it. */
        scene_thing(film->scene, "rifleman")->flags &= ~(uint32_t)THING_SHOOTABLE;
        memset(film->visuals->effects.particles, 0, sizeof film->visuals->effects.particles);
        for (size_t kind = 0; kind < COUNT_OF(KINDS); kind++) {
            Renderer *renderer = renderer_create(KINDS[kind], 1);
            film_draw_with(film, renderer, film_view_from(film, 3.5, 2.5, 0));
            const Channels splash = film_pixel(film, FILM_WIDTH / 2, FILM_HEIGHT / 2 - 20);
            assert_between(VICTIMS[i].blue ? splash.b : splash.r, 0x80, 255);
            assert_between(VICTIMS[i].blue ? splash.r : splash.b, 0, 4);
            const Channels victim = film_pixel(film, FILM_WIDTH / 2, FILM_HEIGHT / 2 + 30);
            assert_between(victim.r, 100, 255);
            renderer_free(renderer);
        }
        film_close(film);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(alpha_is_how_much_a_soft_picture_hides),
        cmocka_unit_test(a_soft_picture_thins_as_it_nears_the_eye),
        cmocka_unit_test(an_enlarged_soft_picture_has_no_steps),
        cmocka_unit_test(all_renderers_agree_on_soft_pictures_of_any_shape_and_size),
        cmocka_unit_test(all_renderers_agree_on_a_pile_of_soft_pictures_right_before_the_eye),
        cmocka_unit_test(a_drop_near_the_eye_is_a_thin_streak_along_its_path),
        cmocka_unit_test(a_splash_has_the_colour_of_its_victims_blood_in_every_renderer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
