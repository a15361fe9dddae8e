/* Soft pictures right before the eye. Several may each fill the screen, but they are so thin and so
 * enlarged that they change little from row to row. So they are laid over each other only in every
 * eighth row, the knots of a veil, and the veil is laid over the band once. */
#pragma once

#include "fast/soft.h"

enum {
    VEIL_ROWS = 8, /* from knot to knot */
    VEIL_KNOTS = BAND_ROWS / VEIL_ROWS + 1,
    VEIL_BYTES = VEIL_KNOTS * sizeof(Channels) / LANES, /* for each column */
    VEIL_TEXELS_MAX = 512,
    VEIL_BITS = 6, /* of fraction in each channel */
};

typedef struct {
    Channels (*groups)[VEIL_KNOTS]; /* for each LANES columns */
    int32_t from, to;               /* the groups in use */
} Veil;

INLINE bool suits_veil(const VisibleSprite *sprite)
{
    const Billboard *billboard = &sprite->billboard;
    return sprite->kind == SPRITE_SOFT && billboard->level->width <= VEIL_TEXELS_MAX &&
           int_abs(billboard->u_step) <= 65536 / 4 && billboard->v_step * VEIL_ROWS <= 1 &&
           billboard->v_step * billboard->opacity <= 0.04F;
}

/* A picture where it crosses one knot. */
typedef struct {
    Pixel blue_red[VEIL_TEXELS_MAX + 2 * SOFT_MARGIN];
    Pixel green_alpha[VEIL_TEXELS_MAX + 2 * SOFT_MARGIN];
} KnotLine;

INLINE Channels veil_channels(Pixels pixels)
{
    const Channels channels = channels_of_pixels(pixels);
    return (Channels){channels.blue_red << VEIL_BITS, channels.green_alpha << VEIL_BITS};
}

/* `all` holds the texels of every knot. */
INLINE void fill_knot_line(const VisibleSprite *sprite, SoftRow row, Extent all, KnotLine *line)
{
    Pixel lit[2][VEIL_TEXELS_MAX + 2 * SOFT_MARGIN];
    for (int32_t i = 0; i < 2; i++) {
        soft_line(sprite, soft_extent(sprite->billboard.level, row.v + i), all,
                  lit[i] + SOFT_MARGIN);
    }
    const int32_t share = (int32_t)(row.share * WHOLE_SHARE);
    for (int32_t at = all.from; at + LANES <= all.to + 2 * SOFT_MARGIN; at += LANES) {
        const Channels upper = veil_channels(pixels_load(lit[0] + at));
        const Channels lower = veil_channels(pixels_load(lit[1] + at));
        const Channels mixed =
            lights_along(upper, lights_subtract(lower, upper), halves_all(share, share));
        pixels_store(line->blue_red + at, (Pixels)mixed.blue_red);
        pixels_store(line->green_alpha + at, (Pixels)mixed.green_alpha);
    }
}

INLINE Halves pick_between(const Pixel *window, Ints index, Halves share)
{
    const Halves left = (Halves)pixels_pick_narrow(window, index);
    return left + halves_scale((Halves)pixels_pick_narrow(window + 1, index) - left, share);
}

INLINE Channels lay_over_knot(Channels top, Channels under)
{
    const Halves alpha = halves_repeat((Ints)((Pixels)top.green_alpha >> 16));
    const Halves most = halves_all(255 << VEIL_BITS, 255 << VEIL_BITS);
    const Channels sum = lights_along(top, under, WHOLE_SHARE - alpha - alpha);
    return (Channels){halves_min(sum.blue_red, most), halves_min(sum.green_alpha, most)};
}

/* The groups that it gains are clear. */
INLINE void widen_veil(Veil *veil, int32_t from, int32_t to)
{
    if (veil->from == veil->to) {
        veil->from = veil->to = from;
    }
    for (; veil->from > from; veil->from--) {
        memset(veil->groups[veil->from - 1], 0, sizeof *veil->groups);
    }
    for (; veil->to < to; veil->to++) {
        memset(veil->groups[veil->to], 0, sizeof *veil->groups);
    }
}

static void add_to_veil(Veil *veil, const Scene *scene, const VisibleSprite *sprite,
                        DepthRange range, Band band)
{
    const Billboard billboard = sprite->billboard;
    SoftRow rows[VEIL_KNOTS];
    Extent all = {0};
    for (int32_t knot = 0; knot < VEIL_KNOTS; knot++) {
        const int32_t y = band.top + knot * VEIL_ROWS;
        const bool is_outside =
            y < sprite->y0 || (y >= sprite->y1 && sprite->y1 < scene->lens.height);
        rows[knot] = is_outside ? (SoftRow){billboard.level->height} : soft_row(&billboard, y);
        all = extent_round(all, extent_round(soft_extent(billboard.level, rows[knot].v),
                                             soft_extent(billboard.level, rows[knot].v + 1)));
    }
    const Columns columns = soft_columns(sprite, all);
    if (all.from == all.to || columns.from >= columns.to) {
        return;
    }
    KnotLine lines[VEIL_KNOTS];
    for (int32_t knot = 0; knot < VEIL_KNOTS; knot++) {
        fill_knot_line(sprite, rows[knot], all, &lines[knot]);
    }
    widen_veil(veil, columns.from / LANES, (columns.to + LANES - 1) / LANES);

    const VisibleSprite own = *sprite;
    for (int32_t x = columns.from / LANES * LANES; x < columns.to; x += LANES) {
        const SoftPlace place = soft_place(&own, range, columns, x);
        const Ints index = place.lanes >> 16;
        const Halves share = halves_repeat(place.lanes >> 1 & WHOLE_SHARE);
        Channels *knots = veil->groups[x / LANES];
        for (int32_t knot = 0; knot < VEIL_KNOTS; knot++) {
            const KnotLine *line = &lines[knot];
            const int32_t first = SOFT_MARGIN + place.first;
            const Channels top = {
                pick_between(line->blue_red + first, index, share) & (Halves)place.shown,
                pick_between(line->green_alpha + first, index, share) & (Halves)place.shown};
            knots[knot] = lay_over_knot(top, knots[knot]);
        }
    }
}

INLINE Pixels pixels_of_knot(Channels knot)
{
    enum { HALF = 1 << (VEIL_BITS - 1) };
    return pixels_of_channels(
        (Channels){(knot.blue_red + HALF) >> VEIL_BITS, (knot.green_alpha + HALF) >> VEIL_BITS});
}

/* The rows between two knots are found by halving. */
INLINE void lay_between_knots(Pixels upper, Pixels lower, Pixel *at, ptrdiff_t stride)
{
    Pixels rows[VEIL_ROWS + 1] = {[0] = upper, [VEIL_ROWS] = lower};
    UNROLL(3)
    for (int32_t gap = VEIL_ROWS / 2; gap > 0; gap /= 2) {
        UNROLL(4)
        for (int32_t row = gap; row < VEIL_ROWS; row += 2 * gap) {
            rows[row] = pixels_average(rows[row - gap], rows[row + gap]);
        }
    }
    UNROLL(8)
    for (int32_t row = 0; row < VEIL_ROWS; row++, at += stride) {
        pixels_store(at, lay_over(rows[row], pixels_load(at)));
    }
}

/* It is empty afterwards. */
static void lay_veil(Veil *veil, Band band)
{
    for (int32_t knot = 0; band.top + knot * VEIL_ROWS < band.bottom; knot++) {
        Pixel *row = band_row(band, band.top + knot * VEIL_ROWS);
        for (int32_t group = veil->from; group < veil->to; group++) {
            const Pixels upper = pixels_of_knot(veil->groups[group][knot]);
            const Pixels lower = pixels_of_knot(veil->groups[group][knot + 1]);
            if (any_lane((upper | lower) != 0)) {
                lay_between_knots(upper, lower, row + group * LANES, band.stride);
            }
        }
    }
    veil->to = veil->from;
}
