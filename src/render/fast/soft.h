/* Soft pictures. The rows of texels that a band shows are lit into lines. Going down the band, each
 * line is stretched smoothly, and mixed with the last into the rows of the screen between them. */
#pragma once

#include "fast/walls.h"

/* Holes on each side of the line, as far as any lane can stray from it. */
enum { SOFT_MARGIN = 5 * PICK_WINDOW };

INLINE Channels channels_of_pixels(Pixels pixels)
{
    return (Channels){(Halves)(pixels & 0xFF00FF), (Halves)((UnsignedHalves)pixels >> 8)};
}

INLINE Extent soft_extent(const PictureLevel *level, int32_t v)
{
    return v >= 0 && v < level->height ? level->extents[v] : (Extent){0};
}

INLINE Extent extent_round(Extent a, Extent b)
{
    if (a.from == a.to || b.from == b.to) {
        return a.from == a.to ? b : a;
    }
    return (Extent){(int16_t)int_min(a.from, b.from), (int16_t)int_max(a.to, b.to)};
}

/* Each channel becomes the strongest of the three. */
INLINE Pixels soft_grey(Pixels texels)
{
    const Halves red_or_green =
        halves_max((Halves)(texels >> 16 & 255), (Halves)(texels >> 8 & 255));
    const Pixels peak = (Pixels)halves_max(red_or_green, (Halves)(texels & 255));
    return (texels & 0xFF000000) | peak << 16 | peak << 8 | peak;
}

/* Lights one row of texels into a line, which is made clear all round them as far as `both` goes.
 */
INLINE void soft_line(const VisibleSprite *sprite, Extent own, Extent both, Pixel *line)
{
    const float opacity = sprite->billboard.opacity;
    const Lights light =
        lights_all(rgb_scale(sprite->colour, opacity), (int32_t)(opacity * FULL_LIGHT));
    const Pixels fog = pixels_all(rgb_to_pixel(rgb_scale(sprite->fog, opacity)));
    const Texel *texels = sprite->billboard.level->texels + own.start;
    memset(line + both.from - SOFT_MARGIN, 0,
           (size_t)(both.to - both.from + 2 * SOFT_MARGIN) * sizeof *line);
    for (int32_t u = own.from; u < own.to; u += LANES) {
        const Pixels some =
            pixels_load(texels + (u - own.from)) & (Pixels)(lane_numbers() + u < own.to);
        const Pixels haze = pixels_light(fog, lights_grey(pixels_top_byte(some)));
        pixels_store(line + u,
                     pixels_add(pixels_light(sprite->grey ? soft_grey(some) : some, light), haze));
    }
}

/* The most texels that LANES columns may touch, as for pixels_pick() and its kin. */
typedef enum { REACH_NARROW, REACH_USUAL, REACH_WIDE } Reach;

INLINE Pixels pick_within(const Pixel *window, Ints index, Reach reach)
{
    return reach == REACH_NARROW ? pixels_pick_narrow(window, index)
           : reach == REACH_WIDE ? pixels_pick_wide(window, index)
                                 : pixels_pick(window, index);
}

/* `place` is each lane's texel in the window, with 16 bits of fraction. */
INLINE Channels soft_pick(const Pixel *window, Ints place, Ints shown, Reach reach)
{
    const Ints index = place >> 16;
    const Channels left = channels_of_pixels(pick_within(window, index, reach) & (Pixels)shown);
    const Channels right =
        channels_of_pixels(pick_within(window + 1, index, reach) & (Pixels)shown);
    return lights_along(left, lights_subtract(right, left),
                        halves_repeat(place >> 1 & WHOLE_SHARE));
}

/* What a picture leaves of the light behind it. */
INLINE Halves soft_clearness(Channels channels)
{
    return FULL_LIGHT - halves_repeat((Ints)channels.green_alpha >> 16);
}

enum { SOFT_GAPS_MAX = BAND_ROWS, SOFT_STORE = 2 * (IMAGE_SIDE_MAX + 2 * SOFT_MARGIN) };

/* As many lines as fit, and the rows of the screen in the gaps between them. */
typedef struct {
    Pixel store[SOFT_STORE];
    ptrdiff_t pitch; /* from line to line */
    Extent extent;   /* round them all */
    int32_t gaps, rows;
    int32_t gap_tops[SOFT_GAPS_MAX + 1]; /* the first row of each, and then `rows` */
    Halves shares[BAND_ROWS];            /* of the lower line, in each row */
} SoftStrip;

/* Those that some texels of a row show in. There may be none. */
INLINE Columns soft_columns(const VisibleSprite *sprite, Extent extent)
{
    const int32_t first_u = sprite->billboard.u - 32768;
    const float per_step = 1 / (float)sprite->billboard.u_step;
    const float one_end = (float)((extent.from - 1) * 65536 - first_u) * per_step;
    const float other_end = (float)(extent.to * 65536 - first_u) * per_step;
    const float width = (float)(sprite->x1 - sprite->x0);
    return (Columns){sprite->x0 + (int32_t)float_clamp(float_min(one_end, other_end), 0, width),
                     sprite->x0 +
                         (int32_t)float_clamp(float_max(one_end, other_end) + 1, 0, width)};
}

/* Where LANES columns fall in a line. */
typedef struct {
    int32_t first; /* the texel of whichever lane is leftmost in the picture */
    Ints lanes;    /* from that, in 16.16 */
    Ints shown;
} SoftPlace;

INLINE SoftPlace soft_place(const VisibleSprite *sprite, DepthRange range, Columns columns,
                            int32_t x)
{
    const int32_t step = sprite->billboard.u_step;
    const int32_t least_lane = step < 0 ? LANES - 1 : 0;
    const int32_t u = sprite->billboard.u - 32768 + (x + least_lane - sprite->x0) * step;
    Ints shown = lanes_in_range(range, x, sprite->depth);
    if (x < columns.from || x + LANES > columns.to) {
        shown &= (lane_numbers() + x >= columns.from) & (lane_numbers() + x < columns.to);
    }
    return (SoftPlace){u >> 16, (lane_numbers() - least_lane) * step + (u & 0xFFFF), shown};
}

INLINE void lay_between_lines(const SoftStrip *strip, int32_t gap, Channels upper, Channels lower,
                              Pixel *out, ptrdiff_t stride)
{
    const Channels change = lights_subtract(lower, upper);
    const Halves clear = soft_clearness(upper);
    const Halves clearing = soft_clearness(lower) - clear;
    const ptrdiff_t end = strip->gap_tops[gap + 1];
    for (ptrdiff_t row = strip->gap_tops[gap]; row < end; row++) {
        const Halves share = strip->shares[row];
        Pixel *at = out + row * stride;
        const Channels under =
            channels_light(pixels_load(at), lights_grey(clear + halves_scale(clearing, share)));
        const Channels top = lights_along(upper, change, share);
        pixels_store(at, pixels_of_channels((Channels){top.blue_red + under.blue_red,
                                                       top.green_alpha + under.green_alpha}));
    }
}

INLINE void soft_stretch(const VisibleSprite *sprite, DepthRange range, const SoftStrip *strip,
                         Pixel *out, ptrdiff_t stride, Reach reach)
{
    const VisibleSprite own = *sprite;
    const Columns columns = soft_columns(sprite, strip->extent);
    const int32_t gaps = strip->gaps;
    for (int32_t x = columns.from / LANES * LANES; x < columns.to && columns.from < columns.to;
         x += LANES) {
        const SoftPlace place = soft_place(&own, range, columns, x);
        const Pixel *window = strip->store + SOFT_MARGIN + place.first;
        Channels upper = soft_pick(window, place.lanes, place.shown, reach);
        for (int32_t gap = 0; gap < gaps; gap++) {
            window += strip->pitch;
            const Channels lower = soft_pick(window, place.lanes, place.shown, reach);
            if (any_lane((Ints)(upper.green_alpha | lower.green_alpha) != 0)) {
                lay_between_lines(strip, gap, upper, lower, out + x, stride);
            }
            upper = lower;
        }
    }
}

/* It takes at least one row, from the top. */
static void fill_soft_strip(SoftStrip *strip, const VisibleSprite *sprite, Rows rows)
{
    const Billboard *billboard = &sprite->billboard;
    const int32_t first = soft_row(billboard, rows.top).v;
    strip->pitch = billboard->level->width + 2 * SOFT_MARGIN;
    const int32_t gaps_max = int_min((int32_t)(SOFT_STORE / strip->pitch) - 1, SOFT_GAPS_MAX);
    strip->gaps = 0;
    for (strip->rows = 0; rows.top + strip->rows < rows.bottom; strip->rows++) {
        const SoftRow row = soft_row(billboard, rows.top + strip->rows);
        if (row.v - first >= gaps_max) {
            break;
        }
        const int32_t share = (int32_t)(row.share * WHOLE_SHARE);
        strip->shares[strip->rows] = halves_all(share, share);
        while (strip->gaps <= row.v - first) {
            strip->gap_tops[strip->gaps++] = strip->rows;
        }
    }
    strip->gap_tops[strip->gaps] = strip->rows;
    strip->extent = (Extent){0};
    for (int32_t line = 0; line <= strip->gaps; line++) {
        strip->extent = extent_round(strip->extent, soft_extent(billboard->level, first + line));
    }
    for (int32_t line = 0; line <= strip->gaps; line++) {
        soft_line(sprite, soft_extent(billboard->level, first + line), strip->extent,
                  strip->store + line * strip->pitch + SOFT_MARGIN);
    }
}

static void draw_soft(const VisibleSprite *sprite, DepthRange range, Band band, Rows rows)
{
    const int32_t step = int_abs(sprite->billboard.u_step);
    SoftStrip strip;
    for (; rows.top < rows.bottom; rows.top += strip.rows) {
        fill_soft_strip(&strip, sprite, rows);
        Pixel *out = band_row(band, rows.top);
        if (strip.extent.from == strip.extent.to) {
            continue;
        }
        if (step > 65536) {
            soft_stretch(sprite, range, &strip, out, band.stride, REACH_WIDE);
        } else if (step * (LANES - 1) > (PICK_WINDOW / 2 - 1) * 65536) {
            soft_stretch(sprite, range, &strip, out, band.stride, REACH_USUAL);
        } else {
            soft_stretch(sprite, range, &strip, out, band.stride, REACH_NARROW);
        }
    }
}
