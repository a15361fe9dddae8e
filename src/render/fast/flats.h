/* Stretching a span's list over its pixels, and showing the sky through it. */
#pragma once

#include "fast/span_list.h"

/* A pixel's entry is floor(major) + floor(minor), which is floor(sum - the fraction of major). The
 * window starts one entry before the first lane's sum. The two fractions that are then needed share
 * a lane, where they wrap by themselves. */
INLINE void stretch_list(const Row *row, const Span *span, const Pixel *lit, Pixel *pixels,
                         bool narrow)
{
    const int32_t sum_step = span->major.step + span->minor.step;
    const Ints lanes = row->leftward ? LANES - 1 - lane_numbers() : lane_numbers();
    const Ints ahead = lanes * sum_step / LANES + TEXEL_ONE;
    const Pixels major = (Pixels)(lanes * span->major.step / LANES + span->major.start);
    size_t sum = (size_t)span->major.start + (size_t)span->minor.start;
    UnsignedHalves fractions = (UnsignedHalves)(major << 16 | (uint16_t)sum) ^ 0x8000;
    const UnsignedHalves advance = (UnsignedHalves)halves_all(sum_step, span->major.step);

    const ptrdiff_t step = row->leftward ? -LANES : LANES;
    ptrdiff_t x = row->leftward ? span->to - LANES : span->from;
    UNROLL(4)
    for (int32_t left = (span->to - span->from) / LANES; left > 0; left--, x += step) {
        const Ints index = (ahead + halves_difference((Halves)fractions)) >> 16;
        const Pixel *window = lit - 1 + (sum >> 16);
        pixels_store(pixels + x,
                     narrow ? pixels_pick_narrow(window, index) : pixels_pick(window, index));
        fractions += advance;
        sum += (size_t)sum_step;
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

static void draw_sky(const Row *row, const Sky *sky, int32_t from, int32_t to, Pixel *pixels)
{
    const Lens *lens = &row->drawing->vista->lens;
    const Canvas *level = sky_level(sky, lens);
    const Texel *texels = sky_row(level, lens, row->y);
    const int32_t *across = row->drawing->sky_u;
    const int32_t shift = SKY_U_BITS - (int32_t)(level - sky->levels);
    const int32_t wrap = level->width - 1;
    int32_t x = from;
    for (; x + LANES <= to; x += LANES) {
        Ints u;
        memcpy(&u, across + x, sizeof u);
        const int32_t first = across[x] >> shift;
        const Ints index = ((u >> shift) - first) & wrap & (TEXEL_WINDOW - 1);
        pixels_store(pixels + x, pixels_pick(texels + first, index));
    }
    for (; x < to; x++) {
        pixels[x] = texels[across[x] >> shift];
    }
}

/* Both ends are multiples of LANES, and at most SPAN_MAX apart. */
static void draw_span(const Row *row, int32_t from, int32_t to, Pixel *pixels)
{
    const Span span = span_of(row, from, to);
    SpanList list;
    list_span(row, &span, &list, pixels);
    const int32_t length = to - from;
    const bool all_sky = list.sky_count == 1 &&
                         list.skies[0].from.major + list.skies[0].from.minor == 0 &&
                         pixels_before(&span, list.skies[0].to) == length;
    if (!all_sky && (span.major.step + span.minor.step) * (LANES - 1) <= 2 * TEXEL_ONE * LANES) {
        stretch_list(row, &span, list.store + TEXEL_WINDOW, pixels, true);
    } else if (!all_sky) {
        stretch_list(row, &span, list.store + TEXEL_WINDOW, pixels, false);
    }
    /* A pixel to spare at each end, since the list has nothing under a sky. */
    for (int32_t i = 0; i < list.sky_count; i++) {
        const int32_t near = int_max(pixels_before(&span, list.skies[i].from) - 1, 0);
        const int32_t far = int_min(pixels_before(&span, list.skies[i].to) + 1, length);
        draw_sky(row, list.skies[i].sky, row->leftward ? to - far : from + near,
                 row->leftward ? to - near : from + far, pixels);
    }
}
