#include "art/texture.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/aligned.h"
#include "cinderhold/base/memory.h"

/* Fewer glowing texels than this share are pilot lamps, which light nothing. */
#define GLOW_SHARE_MIN 0.003F

static void repeat_line_starts(Canvas lines)
{
    for (int32_t y = 0; y < lines.height; y++) {
        Texel *line = canvas_row(lines, y);
        for (int32_t x = 0; x < TEXEL_WINDOW; x++) {
            line[lines.width + x] = line[x];
        }
    }
}

static void copy_resized(const Image *image, Canvas to)
{
    const bool fits = image->width == to.width && image->height == to.height;
    Image resized = {0};
    if (!fits) {
        resized = image_resize(image, to.width, to.height);
    }
    const Pixel *pixels = fits ? image->pixels : resized.pixels;
    for (int32_t y = 0; y < to.height; y++) {
        Texel *row = canvas_row(to, y);
        for (int32_t x = 0; x < to.width; x++) {
            row[x] = texel_of_pixel(pixels[y * to.width + x]);
        }
    }
    image_free(&resized);
}

/* The mean colour of a square in which all but the glowing texels are black. */
static Rgb mean_glow(Canvas square)
{
    Rgb sum = {0};
    for (int32_t y = 0; y < square.height; y++) {
        const Texel *row = canvas_row(square, y);
        for (int32_t x = 0; x < square.width; x++) {
            if (texel_glow(row[x]) == GLOW_FULL) {
                sum = rgb_add(sum, rgb_of_pixel(row[x]));
            }
        }
    }
    return rgb_scale(sum, 1.0F / (float)(square.width * square.height));
}

static Canvas square_of(Texel *texels, int32_t bits)
{
    return (Canvas){texels, 1 << bits, 1 << bits, mipmap_stride(bits)};
}

static void transpose(Canvas from, Canvas to)
{
    for (int32_t y = 0; y < to.height; y++) {
        for (int32_t x = 0; x < to.width; x++) {
            canvas_row(to, y)[x] = canvas_row(from, x)[y];
        }
    }
}

/* All sizes share one block, which rows[0] points to. */
static void allocate_mipmap(Mipmap *mipmap)
{
    size_t total = 0;
    for (int32_t bits = 0; bits <= mipmap->bits; bits++) {
        total += 2 * ((size_t)mipmap_stride(bits) << bits);
    }
    Texel *next = aligned_create(total, sizeof *next);
    for (int32_t bits = 0; bits <= mipmap->bits; bits++) {
        const int32_t count = mipmap_stride(bits) << bits;
        mipmap->rows[bits] = next;
        mipmap->columns[bits] = next + count;
        next += 2 * count;
    }
}

/* Fills in all but the rows of its largest size. */
static void complete_mipmap(Mipmap *mipmap)
{
    for (int32_t bits = mipmap->bits; bits >= 0; bits--) {
        const Canvas rows = square_of(mipmap->rows[bits], bits);
        const Canvas columns = square_of(mipmap->columns[bits], bits);
        if (bits < mipmap->bits) {
            texels_halve(square_of(mipmap->rows[bits + 1], bits + 1), rows);
        }
        transpose(rows, columns);
        repeat_line_starts(rows);
        repeat_line_starts(columns);
    }
}

/* Returns its mean glow. */
static Rgb build_mipmap(Mipmap *mipmap, const Image *image)
{
    const int32_t side = int_max(image->width, image->height);
    const int32_t top = side == 1 ? 0 : bits_to_hold(side, TEXTURE_BITS_MIN, TEXTURE_BITS_MAX);
    mipmap->bits = top;
    allocate_mipmap(mipmap);
    const Canvas largest = square_of(mipmap->rows[top], top);
    copy_resized(image, largest);
    const Rgb glow = mean_glow(largest);
    mipmap->glows = rgb_peak(glow) > 0;
    if (mipmap->glows && top > 0) {
        bloom_texels(largest);
    }
    complete_mipmap(mipmap);
    return glow;
}

Texture *texture_create(const Image *frames, int32_t frame_count)
{
    Texture *texture = memory_alloc(1, sizeof *texture);
    texture->frames = memory_alloc((size_t)frame_count, sizeof *texture->frames);
    texture->frame_count = frame_count;
    Rgb glow = {0};
    for (int32_t i = 0; i < frame_count; i++) {
        glow = rgb_add(glow, build_mipmap(&texture->frames[i], &frames[i]));
    }
    /* A lamp fills a small part of its texture, and is meant to be far brighter than white. */
    const float share = rgb_peak(glow) / (float)frame_count;
    if (share >= GLOW_SHARE_MIN) {
        texture->glow = rgb_with_peak(glow, float_min(2.6F * sqrtf(share), 1));
    }
    return texture;
}

Texture *texture_create_animation(const Texture *const *frames, const int32_t *milliseconds,
                                  int32_t frame_count)
{
    Texture *texture = memory_alloc(1, sizeof *texture);
    *texture = (Texture){.frames = memory_alloc((size_t)frame_count, sizeof(Mipmap)),
                         .frame_count = frame_count,
                         .borrows = true,
                         .frame_ends_ms = memory_alloc((size_t)frame_count, sizeof(int32_t))};
    for (int32_t i = 0, end = 0; i < frame_count; i++) {
        end += milliseconds[i];
        texture->frames[i] = frames[i]->frames[0];
        texture->frame_ends_ms[i] = end;
        texture->glow =
            rgb_peak(frames[i]->glow) > rgb_peak(texture->glow) ? frames[i]->glow : texture->glow;
    }
    return texture;
}

Texture *texture_derive(const Texture *old, int32_t bits_min, TexelSource source,
                        const void *context)
{
    const size_t count = (size_t)old->frame_count;
    Texture *texture = memory_alloc(1, sizeof *texture);
    *texture = (Texture){memory_alloc(count, sizeof(Mipmap)), old->frame_count, .glow = old->glow};
    if (old->frame_ends_ms != NULL) {
        texture->frame_ends_ms = memory_copy(old->frame_ends_ms, count, sizeof(int32_t));
    }
    for (size_t i = 0; i < count; i++) {
        Mipmap *mipmap = &texture->frames[i];
        *mipmap = (Mipmap){int_max(old->frames[i].bits, bits_min), old->frames[i].glows};
        allocate_mipmap(mipmap);
        const Canvas largest = square_of(mipmap->rows[mipmap->bits], mipmap->bits);
        for (int32_t y = 0; y < largest.height; y++) {
            for (int32_t x = 0; x < largest.width; x++) {
                canvas_row(largest, y)[x] = source(&old->frames[i], x, y, largest.width, context);
            }
        }
        complete_mipmap(mipmap);
    }
    return texture;
}

static Rgb mean_of_row(Canvas level, int32_t y)
{
    Rgb sum = {0};
    for (int32_t x = 0; x < level.width; x++) {
        sum = rgb_add(sum, rgb_of_pixel(canvas_row(level, y)[x]));
    }
    return rgb_scale(sum, 1 / (float)level.width);
}

static Sky *create_sky(const Image *image)
{
    Sky *sky = memory_alloc(1, sizeof *sky);
    sky->bits = bits_to_hold(image->width, TEXTURE_BITS_MIN, SKY_BITS_MAX);
    const int32_t width = 1 << sky->bits;
    int32_t height = int_clamp(image->height * width / image->width, 1, width);
    for (int32_t bits = sky->bits; bits >= 0; bits--) {
        Canvas level = {NULL, 1 << bits, height, mipmap_stride(bits)};
        level.pixels = aligned_create((size_t)level.stride * (size_t)height, sizeof(Texel));
        if (bits == sky->bits) {
            copy_resized(image, level);
        } else {
            texels_halve(sky->levels[bits + 1], level);
        }
        repeat_line_starts(level);
        sky->levels[bits] = level;
        height = (height + 1) / 2;
    }
    sky->mean = rgb_of_pixel(sky->levels[0].pixels[0]);
    sky->zenith = mean_of_row(sky->levels[sky->bits], 0);
    sky->nadir = mean_of_row(sky->levels[sky->bits], sky->levels[sky->bits].height - 1);
    return sky;
}

Texture *texture_create_sky(const Image *image)
{
    Image square = image_resize(image, 1 << TEXTURE_BITS_MIN, 1 << TEXTURE_BITS_MIN);
    Texture *texture = texture_create(&square, 1);
    image_free(&square);
    texture->glow = (Rgb){0};
    texture->sky = create_sky(image);
    return texture;
}

void texture_free(Texture *texture)
{
    if (texture == NULL) {
        return;
    }
    for (int32_t i = 0; i < texture->frame_count && !texture->borrows; i++) {
        aligned_free(texture->frames[i].rows[0]);
    }
    for (int32_t bits = 0; texture->sky != NULL && bits <= texture->sky->bits; bits++) {
        aligned_free(texture->sky->levels[bits].pixels);
    }
    free(texture->sky);
    free(texture->frame_ends_ms);
    free(texture->frames);
    free(texture);
}

Image texture_to_image(const Texture *texture)
{
    const int32_t bits = texture->frames[0].bits;
    const Canvas square = square_of(texture->frames[0].rows[bits], bits);
    const Image image = image_create(square.width, square.height);
    for (int32_t i = 0; i < square.width * square.height; i++) {
        image.pixels[i] = pixel_of_texel(canvas_row(square, i >> bits)[i & (square.width - 1)]);
    }
    return image;
}
