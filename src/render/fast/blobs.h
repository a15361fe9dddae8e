/* Halos, smoke, specks and shadows. */
#pragma once

#include "fast/walls.h"

/* From this radius on, two rows of a soft blob cannot be told apart. */
#define BROAD_BLOB_PIXELS 28.0F

/* A broad blob's 1, before it is squared; its weight then has a 1 of half this. */
enum { BLOB_ONE = 16383 };

/* A shadow only darkens, and walls have yet to cover it. */
INLINE void draw_blob_rows(const VisibleSprite *sprite, const Lens *lens, DepthRange range,
                           Band band, Rows rows, bool is_shadow)
{
    /* The colour may be brighter than white. */
    const float peak = float_max(rgb_peak(sprite->colour), 1);
    const Pixels colour = pixels_all(rgb_to_pixel(rgb_scale(sprite->colour, 1 / peak)));
    const float adding = peak * FULL_LIGHT;
    const float darkening = sprite->blob.opacity * FULL_LIGHT;
    const float hardness = sprite->blob.hardness;
    const float depth = sprite->depth;
    for (int32_t y = rows.top; y < rows.bottom; y++) {
        const BlobRow blob = blob_row(sprite, lens, (float)y + 0.5F);
        Pixel *out = band_row(band, y);
        const int32_t start = blob.x0 / LANES * LANES;
        Floats away = (floats_of(lane_numbers() + start) - blob.centre) * blob.per_pixel;
        for (int32_t x = start; x < blob.x1; x += LANES, away += LANES * blob.per_pixel) {
            const Floats root = floats_clamp(hardness * (blob.left - away * away), 0, 1);
            const Ints shown = is_shadow ? ints_all(-1) : lanes_in_range(range, x, depth);
            const Floats weight = (Floats)((Ints)(root * root) & shown);
            const Lights kept =
                lights_grey(halves_repeat(ints_of(FULL_LIGHT + 0.9F - weight * darkening)));
            const Pixels behind = pixels_light(pixels_load(out + x), kept);
            const Pixels added =
                pixels_light(colour, lights_grey(halves_repeat(ints_of(weight * adding))));
            pixels_store(out + x, is_shadow ? behind : pixels_add(behind, added));
        }
    }
}

/* A soft, round blob is a part that depends on the row less one that depends on the column. It is
 * drawn down the band, `rows_at_once` rows with each weight. */
INLINE void draw_broad_blob(const VisibleSprite *sprite, const Lens *lens, DepthRange range,
                            Band band, Rows rows, int32_t rows_at_once, bool darkens)
{
    const Blob blob = sprite->blob;
    const int32_t top = rows.top / rows_at_once * rows_at_once;
    Halves lefts[BAND_ROWS];
    int32_t count = 0;
    for (int32_t y = top; y < rows.bottom; y += rows_at_once) {
        const float away = ((float)y + (float)rows_at_once / 2 - blob.y) / blob.radius;
        const int32_t left = (int32_t)(float_max(1 - away * away, 0) * BLOB_ONE);
        lefts[count++] = halves_all(left, left);
    }
    const BlobRow widest =
        blob_row(sprite, lens, float_clamp(blob.y, (float)top, (float)rows.bottom));
    const Lights colour = lights_all(rgb_scale(sprite->colour, 4 * 255.0F / FULL_LIGHT), 0);
    const int32_t opacity = (int32_t)(blob.opacity * 4 * FULL_LIGHT);
    const float depth = sprite->depth;
    const ptrdiff_t stride = band.stride;
    for (int32_t x = widest.x0 / LANES * LANES; x < widest.x1; x += LANES) {
        const Ints shown = lanes_in_range(range, x, depth);
        if (!any_lane(shown)) {
            continue;
        }
        const Floats away = (floats_of(lane_numbers() + x) - widest.centre) * widest.per_pixel;
        const Halves across = halves_repeat(
            ints_of(floats_min(away * away, floats_all(1)) * BLOB_ONE) | (~shown & BLOB_ONE));
        Pixel *at = band_row(band, top) + x;
        for (int32_t i = 0; i < count; i++) {
            const Halves root = halves_max(lefts[i] - across, (Halves){0});
            const Halves weight = halves_scale(root, root);
            const Pixels added = pixels_of_channels(lights_scale(colour, weight));
            const Lights kept =
                lights_grey(FULL_LIGHT - halves_scale(halves_all(opacity, opacity), weight));
            for (int32_t row = 0; row < rows_at_once; row++, at += stride) {
                const Pixels behind =
                    darkens ? pixels_light(pixels_load(at), kept) : pixels_load(at);
                pixels_store(at, pixels_add(behind, added));
            }
        }
    }
}

/* Whether four rows may share a weight: the steps between them are then of two levels at most. */
INLINE bool is_gentle(const VisibleSprite *sprite)
{
    const float steepest = 1.54F * 255 * float_max(rgb_peak(sprite->colour), sprite->blob.opacity) /
                           sprite->blob.radius;
    return 4 * steepest <= 2;
}

static void draw_blob(const VisibleSprite *sprite, const Lens *lens, DepthRange range, Band band,
                      Rows rows)
{
    if (sprite->kind == SPRITE_SHADOW) {
        draw_blob_rows(sprite, lens, range, band, rows, true);
    } else if (sprite->blob.radius < BROAD_BLOB_PIXELS || sprite->blob.hardness > 1 ||
               sprite->blob.tall > 0) {
        draw_blob_rows(sprite, lens, range, band, rows, false);
    } else if (sprite->blob.opacity > 0) {
        draw_broad_blob(sprite, lens, range, band, rows, 2, true);
    } else if (is_gentle(sprite)) {
        draw_broad_blob(sprite, lens, range, band, rows, 4, false);
    } else {
        draw_broad_blob(sprite, lens, range, band, rows, 2, false);
    }
}
