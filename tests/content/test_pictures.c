#include <string.h>

#include "cinderhold/content/image_file.h"
#include "support/faults.h"
#include "support/test.h"

static void assert_pixels(const void *bytes, size_t size, const Pixel *pixels, int32_t count)
{
    Diagnostics faults = {0};
    Image image = image_decode("a", bytes, size, &faults);
    assert_no_faults(&faults);
    assert_int_equal(image.width * image.height, count);
    for (int32_t i = 0; i < count; i++) {
        assert_int_equal(image.pixels[i] >> 24 == 0 ? 0 : image.pixels[i], pixels[i]);
    }
    image_free(&image);
}

TEST(xpm_colours_are_read_in_every_spelling)
{
    static const char XPM[] = "/* XPM */\r\nstatic char *a[] = {\r\n/* a \"quote\" */\r\n"
                              "\"4 2 8 2 \",\n\"   c None\",\n\".  c gray22\",\n\"/* c #f80\",\n"
                              "\"a  c Light Sky Blue\",\n\"b \tc #12345678ABCD m white\",\n"
                              "\"c  s name g grey50\",\n\"d  c DarkOrange3\",\n\"e  c #0A0B0C\",\n"
                              "\"  . /*a \",\n\"b c d e \"};";
    const Pixel pixels[] = {0,          0xFF383838, 0xFFFF8800, 0xFF87CEFA,
                            0xFF1256AB, 0xFF7F7F7F, 0xFFCD6600, 0xFF0A0B0C};
    assert_pixels(XPM, sizeof XPM - 1, pixels, COUNT_OF(pixels));
}

TEST(a_faulty_xpm_names_its_line)
{
    static const char *const CASES[][2] = {
        {"/* XPM */\n\"2 1 1 1\",\n\"a c red\",\n\"a\"",
         "a:4:1: warning: the XPM's pixels are cut"},
        {"/* XPM */\n\"1 1 1 1\",\n\"a c red\",\n\"b\"", "not in its list of colours"},
        {"/* XPM */\n\"1 1 1 1\",\n\"a c reddish\",\n\"a\"", "a:3:1: warning: unknown colour"},
        {"/* XPM */\n\"1 1 99999999 1\"", "claims more colours than it has"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Diagnostics faults = {0};
        Image image = image_decode("a", (const uint8_t *)CASES[i][0], strlen(CASES[i][0]), &faults);
        assert_fault(&faults, CASES[i][1]);
        image_free(&image);
    }
}

TEST(the_colour_key_of_a_gif_becomes_a_hole)
{
    static const char GIF[] = "GIF89a\2\0\1\0\x80\0\0\xFF\0\xFF\x10\x20\x30!\xF9\4\1\0\0\0\0"
                              ",\0\0\0\0\2\0\1\0\0\2\2\x44\x0A\0;";
    assert_pixels(GIF, sizeof GIF - 1, (const Pixel[]){0, 0xFF102030}, 2);
}

TEST(a_png_that_is_written_reads_back)
{
    Pixel pixels[] = {0xFE102030, 0x80405060, 0x12345678, 0xFF000000, 0xFFFFFFFF, 0x12345678};
    const Canvas canvas = {pixels, 2, 2, 3};
    Buffer png = {0};
    image_encode_png(canvas, true, &png);
    assert_pixels(png.bytes, png.size, (const Pixel[]){pixels[0], pixels[1], pixels[3], pixels[4]},
                  4);
    png.size = 0;
    image_encode_png(canvas, false, &png);
    assert_pixels(png.bytes, png.size,
                  (const Pixel[]){0xFF102030, 0xFF405060, pixels[3], pixels[4]}, 4);
    buffer_free(&png);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(xpm_colours_are_read_in_every_spelling),
        cmocka_unit_test(a_faulty_xpm_names_its_line),
        cmocka_unit_test(the_colour_key_of_a_gif_becomes_a_hole),
        cmocka_unit_test(a_png_that_is_written_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
