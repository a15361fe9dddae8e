#include "art/picture.h"

#include <SDL_endian.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/sim/grid.h"

static Extent extent_of(const Pixel *row, int32_t width, uint32_t least_alpha)
{
    int32_t from = 0;
    int32_t to = width;
    while (from < to && row[from] >> 24 < least_alpha) {
        from++;
    }
    while (from < to && row[to - 1] >> 24 < least_alpha) {
        to--;
    }
    return (Extent){(int16_t)from, (int16_t)to, 0};
}

/* Never empty: a clear image keeps one pixel. */
static Rect solid_bounds(const Image *image, uint32_t least_alpha)
{
    CellRange solid = {image->width, image->height, -1, -1};
    for (int32_t y = 0; y < image->height; y++) {
        const Extent row = extent_of(image->pixels + y * image->width, image->width, least_alpha);
        if (row.from < row.to) {
            solid = (CellRange){int_min(solid.x0, row.from), int_min(solid.y0, y),
                                int_max(solid.x1, row.to - 1), y};
        }
    }
    if (solid.y1 < 0) {
        return (Rect){0, 0, 1, 1};
    }
    return (Rect){solid.x0, solid.y0, solid.x1 - solid.x0 + 1, solid.y1 - solid.y0 + 1};
}

/* Each store's fourth byte is written over by the next. */
static void slim_row(const Texel *texels, int32_t count, uint8_t *out)
{
    for (ptrdiff_t i = 0; i < count; i++) {
        const uint32_t slim = SDL_SwapLE32(slim_of_texel(texels[i]));
        memcpy(out + i * SLIM_TEXEL_BYTES, &slim, sizeof slim);
    }
}

static void pack_level(PictureLevel *level, Canvas texels, bool is_slim)
{
    Extent *extents = memory_alloc((size_t)texels.height, sizeof *extents);
    int32_t count = 0;
    for (int32_t y = 0; y < texels.height; y++) {
        extents[y] = extent_of(canvas_row(texels, y), texels.width, 1);
        extents[y].start = count;
        count += extents[y].to - extents[y].from;
    }
    *level = (PictureLevel){texels.width, texels.height, .extents = extents};
    if (is_slim) {
        level->slim =
            memory_alloc((size_t)count * SLIM_TEXEL_BYTES + TEXEL_WINDOW * sizeof(Texel), 1);
    } else {
        level->texels = memory_alloc((size_t)count + TEXEL_WINDOW, sizeof(Texel));
    }
    for (int32_t y = 0; y < texels.height; y++) {
        const Texel *row = canvas_row(texels, y) + extents[y].from;
        const int32_t length = extents[y].to - extents[y].from;
        if (is_slim) {
            slim_row(row, length, level->slim + (ptrdiff_t)extents[y].start * SLIM_TEXEL_BYTES);
        } else {
            memcpy(level->texels + extents[y].start, row, (size_t)length * sizeof *row);
        }
    }
}

/* Fits a disc to the glow of a small level: its centre and spread, and as much light in all. */
static Halo fit_halo(const Picture *picture, bool all_glow)
{
    const int32_t index = int_min(2, picture->level_count - 1);
    const PictureLevel *level = &picture->levels[index];
    Rgb light = {0};
    float total = 0;
    float sum_x = 0;
    float sum_y = 0;
    float sum_squares = 0;
    for (int32_t y = 0; y < level->height; y++) {
        for (int32_t x = level->extents[y].from; x < level->extents[y].to; x++) {
            const Texel texel = picture_texel(level, x, y);
            if (texel == 0 || (!all_glow && texel_glow(texel) <= GLOW_NONE)) {
                continue;
            }
            const Rgb colour = rgb_of_pixel(texel);
            const float glow = all_glow ? rgb_peak(colour) : (float)texel_glow(texel) / GLOW_FULL;
            const float weight = glow * rgb_peak(colour);
            light = rgb_add(light, rgb_scale(colour, glow));
            total += weight;
            sum_x += weight * (float)x;
            sum_y += weight * (float)y;
            sum_squares += weight * (float)(x * x + y * y);
        }
    }
    if (total <= 0) {
        return (Halo){0};
    }
    const float x = sum_x / total;
    const float y = sum_y / total;
    const float radius = 2.6F * sqrtf(float_max(sum_squares / total - x * x - y * y, 0)) + 2.5F;
    const float size = (float)(1 << index);
    /* Squaring the colour keeps the halo of a white-hot core in the hue of its rim. */
    return (Halo){(x + 0.5F) * size - (float)picture->anchor_x,
                  (y + 0.5F) * size - (float)picture->anchor_y, radius * size,
                  rgb_with_peak(rgb_multiply(light, light),
                                float_min(1.5F * total / (radius * radius), 0.5F))};
}

/* Each level is made whole from the one before, in two buffers by turns, and then packed. */
static void build_levels(Picture *picture, Canvas source)
{
    const size_t whole = (size_t)source.width * (size_t)source.height;
    const size_t half = (size_t)(source.width + 1) / 2 * ((size_t)(source.height + 1) / 2);
    Texel *buffers = memory_alloc(whole + half, sizeof *buffers);
    Canvas texels = {buffers, source.width, source.height, source.width};
    for (int32_t y = 0; y < source.height; y++) {
        const Pixel *from = canvas_row(source, y);
        Texel *to = canvas_row(texels, y);
        for (int32_t x = 0; x < source.width; x++) {
            to[x] = picture->soft ? soft_texel_of_pixel(from[x]) : texel_of_pixel(from[x]);
        }
    }
    pack_level(&picture->levels[picture->level_count++], texels, !picture->soft);
    while (texels.width * texels.height > 1 && picture->level_count < PICTURE_LEVELS_MAX) {
        const int32_t width = (texels.width + 1) / 2;
        const Canvas next = {texels.pixels == buffers ? buffers + whole : buffers, width,
                             (texels.height + 1) / 2, width};
        (picture->soft ? soft_texels_halve : texels_halve)(texels, next);
        texels = next;
        pack_level(&picture->levels[picture->level_count++], texels, false);
    }
    free(buffers);
}

static Picture *create(const Image *image, int32_t anchor_x, int32_t anchor_y, bool soft)
{
    enum { ANCHOR_MAX = 1 << 20 };
    const Rect bounds = solid_bounds(image, soft ? 1 : ALPHA_SOLID);
    Picture *picture = memory_alloc(1, sizeof *picture);
    picture->soft = soft;
    picture->anchor_x = int_clamp(anchor_x, -ANCHOR_MAX, ANCHOR_MAX) - bounds.x;
    picture->anchor_y = int_clamp(anchor_y, -ANCHOR_MAX, ANCHOR_MAX) - bounds.y;
    build_levels(picture, canvas_part(canvas_of_image(image), bounds));
    if (!soft) {
        picture->halo = fit_halo(picture, false);
    }
    picture->bright_halo = picture->halo.radius > 0 ? picture->halo : fit_halo(picture, true);
    if (soft) {
        /* It brings a glow of its own, and a full halo would wash out its smoke. */
        picture->bright_halo.colour = rgb_scale(picture->bright_halo.colour, 0.45F);
    }
    return picture;
}

Picture *picture_create(const Image *image, int32_t anchor_x, int32_t anchor_y)
{
    return create(image, anchor_x, anchor_y, false);
}

Picture *picture_create_soft(const Image *image, int32_t anchor_x, int32_t anchor_y)
{
    return create(image, anchor_x, anchor_y, true);
}

void picture_free(Picture *picture)
{
    for (int32_t i = 0; picture != NULL && i < picture->level_count; i++) {
        free(picture->levels[i].texels);
        free(picture->levels[i].slim);
        free(picture->levels[i].extents);
    }
    free(picture);
}

Image picture_to_image(const Picture *picture)
{
    const PictureLevel *level = &picture->levels[0];
    const Image image = image_create(level->width, level->height);
    for (int32_t y = 0; y < level->height; y++) {
        const Extent extent = level->extents[y];
        Pixel *row = image.pixels + y * level->width + extent.from;
        for (int32_t i = 0; i < extent.to - extent.from; i++) {
            const Texel texel = picture_texel(level, extent.from + i, y);
            row[i] = picture->soft ? pixel_of_soft_texel(texel) : pixel_of_texel(texel);
        }
    }
    return image;
}

Image placeholder_image(void)
{
    enum { SIDE = 32, SQUARE = 8 };
    const Image image = image_create(SIDE, SIDE);
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        const bool odd = (i % SIDE / SQUARE + i / SIDE / SQUARE) % 2 != 0;
        image.pixels[i] = odd ? 0xFF101010U : 0xFFFF00FFU;
    }
    return image;
}
