#include "core/picture.h"

#include "cinderhold/base/memory.h"
#include "core/fatal.h"
#include "core/files.h"
#include "core/palette.h"

#include <libdeflate.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

Picture picture_new(int width, int height)
{
    return (Picture){width, height, memory_alloc((size_t)width * (size_t)height, sizeof(Pixel))};
}

void picture_free(Picture *picture)
{
    free(picture->pixels);
    *picture = (Picture){0};
}

static bool contains(const Picture *picture, int x, int y)
{
    return x >= 0 && y >= 0 && x < picture->width && y < picture->height;
}

static uint8_t to_byte(float channel)
{
    return (uint8_t)lrintf(sat(channel) * 255);
}

void picture_put(Picture *picture, int x, int y, Vec colour, int alpha)
{
    if (contains(picture, x, y)) {
        Pixel pixel = {to_byte(colour.x), to_byte(colour.y), to_byte(colour.z), (uint8_t)alpha};
        picture->pixels[y * picture->width + x] = alpha ? pixel : (Pixel){0};
    }
}

Pixel picture_get(const Picture *picture, int x, int y)
{
    return contains(picture, x, y) ? picture->pixels[y * picture->width + x] : (Pixel){0};
}

Vec pixel_colour(Pixel pixel)
{
    return mul(V(pixel.r, pixel.g, pixel.b), 1 / 255.f);
}

void picture_draw(Picture *target, const Picture *source, int x, int y)
{
    for (int row = 0; row < source->height; row++) {
        for (int column = 0; column < source->width; column++) {
            Pixel over = picture_get(source, column, row);
            Pixel under = picture_get(target, x + column, y + row);
            if (over.a >= ALPHA_GLOW) {
                picture_put(target, x + column, y + row, pixel_colour(over), over.a);
            } else if (over.a) {
                float alpha = over.a + under.a * (1 - over.a / 255.f);
                Vec colour = mix(pixel_colour(under), pixel_colour(over), over.a / alpha);
                picture_put(target, x + column, y + row, colour, (int)lrintf(alpha));
            }
        }
    }
}

void picture_overlay(Picture *target, const Picture *source)
{
    picture_draw(target, source, target->anchor_x - source->anchor_x,
                 target->anchor_y - source->anchor_y);
}

Picture picture_trimmed(const Picture *picture)
{
    int left = picture->width, top = picture->height, right = -1, bottom = -1;
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            if (picture_get(picture, x, y).a) {
                left = x < left ? x : left;
                right = x > right ? x : right;
                top = y < top ? y : top;
                bottom = y;
            }
        }
    }
    if (right < 0) {
        left = top = right = bottom = 0;
    }
    Picture trimmed = picture_new(right - left + 1, bottom - top + 1);
    picture_draw(&trimmed, picture, -left, -top);
    trimmed.anchored = picture->anchored;
    trimmed.anchor_x = picture->anchor_x - left;
    trimmed.anchor_y = picture->anchor_y - top;
    trimmed.true_colour = picture->true_colour;
    trimmed.soft = picture->soft;
    trimmed.colours = picture->colours;
    return trimmed;
}

static bool fits_palette(const Picture *picture)
{
    for (int i = 0; i < picture->width * picture->height && !picture->soft; i++) {
        if (picture->pixels[i].a && picture->pixels[i].a < ALPHA_GLOW) {
            return false;
        }
    }
    return !picture->true_colour;
}

static void set_palette(png_structp png, png_infop info, const Palette *palette)
{
    png_color colours[PALETTE_SIZE];
    png_byte alphas[PALETTE_SIZE];
    int alpha_count = 0;
    for (int i = 0; i < palette->count; i++) {
        Pixel entry = palette->entries[i];
        colours[i] = (png_color){entry.r, entry.g, entry.b};
        alphas[i] = entry.a;
        alpha_count = entry.a == ALPHA_SOLID ? alpha_count : i + 1;
    }
    png_set_PLTE(png, info, colours, palette->count);
    if (alpha_count) {
        png_set_tRNS(png, info, alphas, alpha_count, NULL);
    }
}

static void on_png_error(png_structp png, png_const_charp message)
{
    (void)png;
    fatal("cannot write a PNG: %s", message);
}

/* Unfiltered, which suits a palette, and packed tighter than libpng's zlib can. */
static void write_indices(png_structp png, const uint8_t *indices, size_t width, size_t height)
{
    enum { BEST_LEVEL = 12 };
    size_t size = (width + 1) * height;
    uint8_t *rows = memory_alloc(size, 1);
    for (size_t y = 0; y < height; y++) {
        memcpy(rows + y * (width + 1) + 1, indices + y * width, width);
    }
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(BEST_LEVEL);
    if (!compressor) {
        fatal("out of memory");
    }
    size_t room = libdeflate_zlib_compress_bound(compressor, size);
    uint8_t *packed = memory_alloc(room, 1);
    png_write_chunk(png, (png_const_bytep) "IDAT", packed,
                    libdeflate_zlib_compress(compressor, rows, size, packed, room));
    png_write_chunk(png, (png_const_bytep) "IEND", NULL, 0);
    libdeflate_free_compressor(compressor);
    free(packed);
    free(rows);
}

void picture_save(const Picture *picture, const char *path)
{
    FILE *file = file_create(path);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, on_png_error, NULL);
    png_infop info = png_create_info_struct(png);
    if (!info) {
        fatal("out of memory");
    }
    png_init_io(png, file);
    bool indexed = fits_palette(picture);
    png_set_IHDR(png, info, (png_uint_32)picture->width, (png_uint_32)picture->height, 8,
                 indexed ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    uint8_t *indices = memory_alloc((size_t)picture->width * (size_t)picture->height, 1);
    if (indexed) {
        Palette palette = palette_reduce(picture, indices);
        set_palette(png, info, &palette);
    }
    png_write_info(png, info);
    if (picture->anchored) {
        png_byte anchor[8];
        png_save_int_32(anchor, picture->anchor_x);
        png_save_int_32(anchor + 4, picture->anchor_y);
        png_write_chunk(png, (png_const_bytep) "grAb", anchor, sizeof anchor);
    }
    if (indexed) {
        write_indices(png, indices, (size_t)picture->width, (size_t)picture->height);
    } else {
        for (int y = 0; y < picture->height; y++) {
            png_write_row(png, (png_const_bytep)(picture->pixels + y * picture->width));
        }
        png_write_end(png, info);
    }
    png_destroy_write_struct(&png, &info);
    free(indices);
    file_close(file, path);
}
