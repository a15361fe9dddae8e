/* Stretching a span's list over its pixels, and showing the sky through it. */
#pragma once

#include "fast/span_list.h"

/* A pixel's entry is floor(major) + floor(minor), which is floor(sum - the fraction of major). The
 * window starts one entry before the first lane's sum. The two fractions that are then needed share
 * a lane, where they wrap by themselves. `from` and `to` count vectors along the span. */
INLINE void stretch_list(const Row *row, const Span *span, const Pixel *lit, Pixel *pixels,
                         int32_t from, int32_t to, bool narrow)
{
    const int32_t sum_step = span->major.step + span->minor.step;
    const Ints lanes = row->leftward ? LANES - 1 - lane_numbers() : lane_numbers();
    const Ints ahead = lanes * sum_step / LANES + TEXEL_ONE;
    const Pixels major =
        (Pixels)(lanes * span->major.step / LANES + span->major.start + from * span->major.step);
    size_t sum =
        (size_t)span->major.start + (size_t)span->minor.start + (size_t)from * (size_t)sum_step;
    UnsignedHalves fractions = (UnsignedHalves)(major << 16 | (uint16_t)sum) ^ 0x8000;
    const UnsignedHalves advance = (UnsignedHalves)halves_all(sum_step, span->major.step);

    const ptrdiff_t step = row->leftward ? -LANES : LANES;
    ptrdiff_t x = (row->leftward ? span->to - LANES : span->from) + from * step;
    UNROLL(4)
    for (int32_t left = to - from; left > 0; left--, x += step) {
        const Ints index = (ahead + halves_difference((Halves)fractions)) >> 16;
        const Pixel *window = lit - 1 + (sum >> 16);
        pixels_store(pixels + x,
                     narrow ? pixels_pick_narrow(window, index) : pixels_pick(window, index));
        fractions += advance;
        sum += (size_t)sum_step;
    }
}

/* Over at least the span's pixels from `from` to `to`, counted the way that it runs. */
static void stretch_part(const Row *row, const Span *span, const SpanList *list, Pixel *pixels,
                         int32_t from, int32_t to)
{
    const Pixel *lit = list->store + TEXEL_WINDOW;
    const int32_t end = (to + LANES - 1) / LANES;
    if ((span->major.step + span->minor.step) * (LANES - 1) <= 2 * TEXEL_ONE * LANES) {
        stretch_list(row, span, lit, pixels, from / LANES, end, true);
    } else {
        stretch_list(row, span, lit, pixels, from / LANES, end, false);
    }
}

/* How many of a span's pixels come before a place on its line. */
INLINE int32_t pixels_before(const Span *span, Step at)
{
    const double major = ((double)at.major * TEXEL_ONE - span->major.start) / span->major.step;
    const double minor = ((double)at.minor * TEXEL_ONE - span->minor.start) / span->minor.step;
    return (int32_t)float_clamp((float)((major > minor ? major : minor) * LANES) + 1, -1,
                                (float)(span->to - span->from));
}

INLINE Pixels pick_sky(const Texel *texels, const int32_t *across, int32_t shift, int32_t wrap)
{
    Ints u;
    memcpy(&u, across, sizeof u);
    const int32_t first = across[0] >> shift;
    return pixels_pick(texels + first, ((u >> shift) - first) & wrap);
}

static void draw_sky(const Row *row, const Sky *sky, int32_t from, int32_t to, Pixel *pixels)
{
    const Lens *lens = &row->drawing->scene->lens;
    const Canvas *level = sky_level(sky, lens);
    const Texel *texels = sky_row(level, lens, row->y);
    const int32_t *across = row->drawing->sky_u;
    const int32_t shift = SKY_U_BITS - (int32_t)(level - sky->levels);
    const int32_t wrap = (level->width - 1) & (TEXEL_WINDOW - 1);
    if (to - from < LANES) {
        for (int32_t x = from; x < to; x++) {
            pixels[x] = texels[across[x] >> shift];
        }
        return;
    }
    const int32_t last = to - LANES;
    UNROLL(2)
    for (int32_t x = from; x < last; x += LANES) {
        pixels_store(pixels + x, pick_sky(texels, across + x, shift, wrap));
    }
    pixels_store(pixels + last, pick_sky(texels, across + last, shift, wrap));
}

/* Both ends are multiples of LANES, and at most SPAN_MAX apart. */
static void draw_span(const Row *row, int32_t from, int32_t to, Pixel *pixels)
{
    const Span span = span_of(row, from, to);
    SpanList list;
    list_span(row, &span, &list, pixels);
    const int32_t length = to - from;
    /* A sky gets a pixel to spare at each end, since the list has nothing under it. */
    int32_t done = 0;
    for (int32_t i = 0; i < list.sky_count; i++) {
        SkyPatch *patch = &list.skies[i];
        patch->near = int_max(pixels_before(&span, patch->from) - 1, 0);
        patch->far = int_min(pixels_before(&span, patch->to) + 1, length);
        if (done < patch->near) {
            stretch_part(row, &span, &list, pixels, done, patch->near);
        }
        done = patch->far;
    }
    if (done < length) {
        stretch_part(row, &span, &list, pixels, done, length);
    }
    for (const SkyPatch *patch = list.skies; patch < list.skies + list.sky_count; patch++) {
        draw_sky(row, patch->sky, row->leftward ? to - patch->far : from + patch->near,
                 row->leftward ? to - patch->near : from + patch->far, pixels);
    }
}
