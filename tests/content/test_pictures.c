#include <string.h>
#include <zlib.h>

#include "cinderhold/content/image_file.h"
#include "sandbox.h"

#define TOOLS SOURCE_FOLDER "/tests/fixtures/tools/"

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

/* A decoder that found it would take memory for whatever size it claims. */
TEST(a_frame_that_hides_from_the_header_is_not_decoded)
{
    static const char GIF[] =
        "GIF89a\2\0\1\0\x80\0\0\xFF\0\xFF\x10\x20\x30,\0\0\0\0\2\0\1\0\0\x63\x0F"
        ",\0\0\0\0\2\0\1\0\0\2\2\x44\x0A\0\0;";
    static const char JPEG[] = "\xFF\xD8\xFF\xD0\0\x0C\xFF\xC0\0\x0B\x08\x7F\0\x7F\0\1"
                               "\xFF\xC0\0\x0B\x08\0\1\0\1\1";
    static const char SVG[] =
        "\xFF\xD8\xFF\xC0\1\1\x08\1\1\1\1\1<svg width='257' height='257'></svg>";
    Diagnostics faults = {0};
    ImageHeader header;
    assert_null(image_decode("a", (const uint8_t *)SVG, sizeof SVG - 1, &faults).pixels);
    assert_null(image_decode("a", (const uint8_t *)GIF, sizeof GIF - 1, &faults).pixels);
    assert_fault(&faults, "damaged");
    assert_false(image_read_header((const uint8_t *)JPEG, sizeof JPEG - 1, &header));
}

/* ImageMagick wrote both from one picture, with enough noise to fill the table of codes. */
TEST(an_interlaced_gif_has_the_pixels_of_its_png)
{
    Buffer gif = {0};
    Buffer png = {0};
    Diagnostics faults = {0};
    read_whole_file(TOOLS "interlaced.gif", &gif);
    read_whole_file(TOOLS "interlaced.png", &png);
    Image wanted = image_decode("a", png.bytes, png.size, &faults);
    assert_pixels(gif.bytes, gif.size, wanted.pixels, 101 * 75);
    assert_null(image_decode("a", gif.bytes, gif.size / 2, &faults).pixels);
    assert_fault(&faults, "cut short or damaged");
    image_free(&wanted);
    buffer_free(&gif);
    buffer_free(&png);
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

/* It empties `body`. */
static void append_chunk(Buffer *png, const char *type, Buffer *body)
{
    append_big_endian(png, body->size, 4);
    const size_t start = png->size;
    buffer_append_text(png, type);
    buffer_append(png, body->bytes, body->size);
    append_big_endian(png, crc32_z(0, png->bytes + start, png->size - start), 4);
    body->size = 0;
}

/* Two greys, black and `level`, of which one is the transparent colour. */
static void assert_keyed_png(int32_t depth, int32_t channels, uint64_t level, int32_t hole)
{
    Buffer png = {0};
    Buffer body = {0};
    buffer_append_text(&png, "\x89PNG\r\n\x1A\n");
    append_big_endian(&body, (uint64_t)2 << 32 | 1, 8);
    buffer_append_number(&body, (uint64_t)(depth | (channels - 1) << 8), 5);
    append_chunk(&png, "IHDR", &body);
    for (int32_t i = 0; i < channels; i++) {
        append_big_endian(&body, hole == 1 ? level : 0, 2);
    }
    append_chunk(&png, "tRNS", &body);
    buffer_append_number(&body, 0, 1 + (size_t)depth / 8 * (size_t)channels);
    for (int32_t i = 0; i < channels; i++) {
        append_big_endian(&body, depth < 8 ? level << (8 - 2 * depth) : level, (depth + 7) / 8);
    }
    uint8_t packed[64];
    uLongf size = sizeof packed;
    assert_int_equal(compress(packed, &size, body.bytes, (uLong)body.size), Z_OK);
    body.size = 0;
    buffer_append(&body, packed, size);
    append_chunk(&png, "IDAT", &body);
    append_chunk(&png, "IEND", &body);
    const Pixel grey = (Pixel)(depth == 16 ? level >> 8 : level * 255 / ((1U << depth) - 1));
    const Pixel pixels[] = {hole == 0 ? 0 : 0xFF000000,
                            hole == 1 ? 0 : 0xFF000000 | grey * 0x10101};
    assert_pixels(png.bytes, png.size, pixels, 2);
    buffer_free(&png);
    buffer_free(&body);
}

TEST(a_png_s_transparent_colour_is_a_hole_at_every_depth)
{
    for (int32_t depth = 1; depth <= 16; depth *= 2) {
        for (int32_t channels = 1; channels <= (depth < 8 ? 1 : 3); channels += 2) {
            assert_keyed_png(depth, channels, ((1U << depth) - 1) / 2 + 1, 0);
            assert_keyed_png(depth, channels, ((1U << depth) - 1) / 2 + 1, 1);
        }
    }
}

TEST(a_cmyk_jpeg_keeps_its_colours)
{
    Image image = read_image(TOOLS "cmyk.jpg");
    for (int32_t shift = 0; shift < 32; shift += 8) {
        assert_near(image.pixels[0] >> shift & 0xFF, 0xFF1040C0 >> shift & 0xFF, 4);
        assert_near(image.pixels[15] >> shift & 0xFF, 0xFFC02010 >> shift & 0xFF, 4);
    }
    image_free(&image);
}

TEST(a_gif_s_frames_lie_on_its_canvas_as_imagemagick_lays_them)
{
    static const char *const FILES[][2] = {{TOOLS "offset.gif", TOOLS "offset.png"},
                                           {TOOLS "disposal.gif", TOOLS "disposal.png"},
                                           {TOOLS "optimised.gif", TOOLS "optimised.png"}};
    for (size_t file = 0; file < COUNT_OF(FILES); file++) {
        Image gif = read_image(FILES[file][0]);
        Image png = read_image(FILES[file][1]);
        assert_true(gif.width == png.width && gif.height == png.height);
        for (int32_t i = 0; i < png.width * png.height; i++) {
            assert_int_equal(gif.pixels[i], png.pixels[i] >> 24 != 0 ? png.pixels[i] : 0);
        }
        image_free(&gif);
        image_free(&png);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(xpm_colours_are_read_in_every_spelling),
        cmocka_unit_test(a_faulty_xpm_names_its_line),
        cmocka_unit_test(the_colour_key_of_a_gif_becomes_a_hole),
        cmocka_unit_test(a_png_s_transparent_colour_is_a_hole_at_every_depth),
        cmocka_unit_test(a_cmyk_jpeg_keeps_its_colours),
        cmocka_unit_test(a_gif_s_frames_lie_on_its_canvas_as_imagemagick_lays_them),
        cmocka_unit_test(a_frame_that_hides_from_the_header_is_not_decoded),
        cmocka_unit_test(an_interlaced_gif_has_the_pixels_of_its_png),
        cmocka_unit_test(a_png_that_is_written_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
