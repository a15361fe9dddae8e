/* Images, and the textures and pictures that are made from them. */
#include "art/picture.h"
#include "art/texture.h"
#include "cinderhold/base/random.h"
#include "fast/backend.h"
#include "support/test.h"

static Image filled(int32_t width, int32_t height, Pixel colour)
{
    const Image image = image_create(width, height);
    for (int32_t i = 0; i < width * height; i++) {
        image.pixels[i] = colour;
    }
    return image;
}

TEST(a_texture_of_any_size_keeps_its_colour_at_every_level)
{
    static const int32_t SIZES[][2] = {{1, 1}, {3, 200}, {64, 64}, {129, 17}, {1000, 700}};
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        Image image = filled(SIZES[i][0], SIZES[i][1], 0xFF3060FFU);
        Texture *texture = i % 2 == 0 ? texture_create(&image, 1) : texture_create_sky(&image);
        for (int32_t bits = 0; bits <= texture->frames[0].bits; bits++) {
            const int32_t last = (mipmap_stride(bits) << bits) - 1;
            assert_int_equal(texture->frames[0].rows[bits][last] & TEXEL_COLOUR, 0x3060FF);
            assert_int_equal(texture->frames[0].columns[bits][0] & TEXEL_COLOUR, 0x3060FF);
        }
        texture_free(texture);
        image_free(&image);
    }
}

TEST(an_animation_shows_each_frame_for_its_own_time)
{
    Image image = filled(4, 4, 0xFF808080);
    Texture *frames[] = {texture_create(&image, 1), texture_create(&image, 1)};
    Texture *both =
        texture_create_animation((const Texture *const *)frames, (const int32_t[]){200, 800}, 2);
    for (int32_t tic = 0; tic < 3 * TICS_PER_SECOND; tic++) {
        assert_ptr_equal(texture_at_tic(both, tic)->rows[0],
                         frames[tic % TICS_PER_SECOND >= 7]->frames->rows[0]);
    }
    texture_free(both);
    texture_free(frames[0]);
    texture_free(frames[1]);
    image_free(&image);
}

TEST(holes_do_not_darken_a_mip_map)
{
    Image image = filled(2, 2, 0xFFC86432U);
    image.pixels[1] = 0x00000000U;
    image.pixels[2] = 0x10FFFFFFU;
    Picture *picture = picture_create(&image, 0, 0);
    assert_int_equal(picture->levels[1].texels[0] & TEXEL_COLOUR, 0xC86432);
    picture_free(picture);
    image_free(&image);
}

TEST(a_picture_is_trimmed_and_its_anchor_follows)
{
    Image image = filled(10, 10, 0);
    Picture *clear = picture_create(&image, 5, 10);
    assert_int_equal(clear->levels[0].width, 1);
    image.pixels[3 * 10 + 4] = 0xFF102030U;
    image.pixels[5 * 10 + 7] = (Pixel)ALPHA_BRIGHT << 24 | 0x405060;
    Picture *picture = picture_create(&image, 5, 10);
    Image trimmed = picture_to_image(picture);
    assert_int_equal(trimmed.width, 4);
    assert_int_equal(trimmed.height, 3);
    assert_int_equal(trimmed.pixels[0], image.pixels[34]);
    assert_int_equal(trimmed.pixels[11] | 1, image.pixels[57] | 1);
    assert_int_equal(picture->anchor_x, 1);
    assert_int_equal(picture->anchor_y, 7);
    picture_free(clear);
    picture_free(picture);
    image_free(&trimmed);
    image_free(&image);
}

TEST(a_picture_keeps_its_holes_and_glow_and_its_colours_to_one_level)
{
    static const uint32_t ALPHAS[] = {255, ALPHA_BRIGHT, 0};
    Random random = {2};
    Image image = image_create(31, 9);
    for (uint32_t i = 0; i < 31 * 9; i++) {
        const uint32_t colour = random_next(&random) & (i % 2 == 0 ? TEXEL_COLOUR : 3);
        image.pixels[i] = ALPHAS[i % 31 % 3] << 24 | colour;
    }
    Picture *picture = picture_create(&image, 0, 0);
    Image copy = picture_to_image(picture);
    for (int32_t i = 0; i < 31 * 9; i++) {
        assert_int_equal(copy.pixels[i] >> 24, image.pixels[i] >> 24);
        for (int32_t shift = 0; shift < 24 && image.pixels[i] >> 24 != 0; shift += 8) {
            assert_near(copy.pixels[i] >> shift & 255, image.pixels[i] >> shift & 255, 1);
        }
    }
    picture_free(picture);
    image_free(&copy);
    image_free(&image);
}

enum { BACKENDS = 3 };

/* The portable one stands in for any that the processor lacks. */
static const Backend *nth_backend(int32_t nth)
{
    const Backend *const backends[BACKENDS] = {backend_best(), backend_avx2_if_able(),
                                               backend_portable()};
    return backends[nth] != NULL ? backends[nth] : backend_portable();
}

TEST(every_backend_lays_ink_through_a_stencil_of_any_width)
{
    Random random = {3};
    for (int32_t i = BACKENDS; i < 40 * BACKENDS; i++) {
        const int32_t width = i / BACKENDS;
        Image under = filled(width, 3, 0xFF4080C0U);
        Image top = image_create(width, 3);
        for (int32_t at = 0; at < width * 3; at++) {
            top.pixels[at] = random_next(&random);
        }
        nth_backend(i % BACKENDS)
            ->stencil(canvas_of_image(&under), canvas_of_image(&top), 0xCCFF0000U);
        for (int32_t at = 0; at < width * 3; at++) {
            const double alpha = 0.8 * (top.pixels[at] >> 24) / 255;
            assert_near(under.pixels[at] >> 16 & 255, 255 * alpha + 0x40 * (1 - alpha), 2);
            assert_near(under.pixels[at] & 255, 0xC0 * (1 - alpha), 2);
        }
        image_free(&under);
        image_free(&top);
    }
}

TEST(only_glowing_texels_give_a_picture_a_halo)
{
    Image image = filled(32, 32, 0xFF808080U);
    Picture *dull = picture_create(&image, 16, 32);
    for (int32_t i = 0; i < 64; i++) {
        image.pixels[i / 8 * 32 + i % 8] = (Pixel)ALPHA_BRIGHT << 24 | 0xFF4000;
    }
    Picture *lamp = picture_create(&image, 16, 32);
    assert_near(dull->halo.radius, 0, 0);
    assert_near(lamp->halo.x, -12, 0.5);
    assert_near(lamp->halo.y, -28, 0.5);
    assert_true(lamp->halo.colour.r > 0.1F && lamp->halo.colour.b == 0);
    picture_free(dull);
    picture_free(lamp);
    image_free(&image);
}

TEST(turning_a_hue_changes_only_saturated_green_and_keeps_shared_pictures_shared)
{
    Image image = filled(3, 1, 0xFF20C020U);
    image.pixels[1] = 0xFF808480U;
    image.pixels[2] = 0xFFC08020U;
    Sprite *sprite = sprite_create();
    sprite->views[2][1] = (SpriteView){picture_create(&image, 0, 0), false};
    sprite->views[2][7] = (SpriteView){sprite->views[2][1].picture, true};
    Sprite *turned = sprite_turn_hue(sprite, 120);
    Image result = picture_to_image(turned->views[2][7].picture);
    assert_int_equal(result.pixels[0], 0xFF2020C0U);
    assert_int_equal(result.pixels[1], image.pixels[1]);
    assert_int_equal(result.pixels[2], image.pixels[2]);
    assert_ptr_equal(turned->views[2][1].picture, turned->views[2][7].picture);
    assert_true(turned->views[2][7].mirrored);
    sprite_free(sprite);
    sprite_free(turned);
    image_free(&result);
    image_free(&image);
}

TEST(every_backend_blends_by_alpha)
{
    Random random = {1};
    for (int32_t backend = 0; backend < BACKENDS; backend++) {
        Image under = filled(21, 13, 0xFF4080C0U);
        Image top = image_create(21, 13);
        for (int32_t i = 0; i < 21 * 13; i++) {
            const uint32_t alpha =
                i % 3 == 0 ? 255 * (uint32_t)(i % 2) : random_next(&random) % 256;
            top.pixels[i] = alpha << 24 | alpha << 16;
        }
        nth_backend(backend)->blend(canvas_of_image(&under), canvas_of_image(&top));
        for (int32_t i = 0; i < 21 * 13; i++) {
            const double alpha = (top.pixels[i] >> 24) / 255.0;
            const double tolerance = i % 3 == 0 ? 0 : 1.1;
            assert_near(under.pixels[i] >> 16 & 255, 255 * alpha + 0x40 * (1 - alpha), tolerance);
            assert_near(under.pixels[i] & 255, 0xC0 * (1 - alpha), tolerance);
        }
        image_free(&under);
        image_free(&top);
    }
}

TEST(blending_is_clipped_to_the_canvas)
{
    Image under = filled(4, 4, 0);
    Image top = filled(3, 3, 0xFFFFFFFFU);
    top.pixels[2] = 0xFF123456U;
    canvas_blend(canvas_of_image(&under), -2, 3, canvas_of_image(&top));
    canvas_blend(canvas_of_image(&under), INT32_MAX, 0, canvas_of_image(&top));
    for (int32_t i = 0; i < 16; i++) {
        assert_int_equal(under.pixels[i], i == 12 ? 0xFF123456U : 0);
    }
    image_free(&under);
    image_free(&top);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_texture_of_any_size_keeps_its_colour_at_every_level),
        cmocka_unit_test(an_animation_shows_each_frame_for_its_own_time),
        cmocka_unit_test(holes_do_not_darken_a_mip_map),
        cmocka_unit_test(a_picture_is_trimmed_and_its_anchor_follows),
        cmocka_unit_test(a_picture_keeps_its_holes_and_glow_and_its_colours_to_one_level),
        cmocka_unit_test(every_backend_lays_ink_through_a_stencil_of_any_width),
        cmocka_unit_test(only_glowing_texels_give_a_picture_a_halo),
        cmocka_unit_test(
            turning_a_hue_changes_only_saturated_green_and_keeps_shared_pictures_shared),
        cmocka_unit_test(every_backend_blends_by_alpha),
        cmocka_unit_test(blending_is_clipped_to_the_canvas),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
