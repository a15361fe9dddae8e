/* Floors, ceilings and skies: stretching each span's list over its pixels. */
#pragma once

#include "fast/span_list.h"

/* Rounding drifts by too little to see over this many pixels. */
enum { STRETCH_PIXELS = 256 };

/* A pixel's entry is floor(major) + floor(minor), which is floor(sum - the fraction of major). The
 * window starts one entry before the first lane's sum. The two fractions that are then needed share
 * a lane, where they wrap by themselves. */
INLINE void stretch_list(const Row *row, const Span *span, const Pixel *lit, Pixel *pixels,
                         bool narrow)
{
    enum { SPARE_BITS = TEXEL_BITS - 16 };
    const bool leftward = row->course.leftward;
    const Pixels lanes = (Pixels)(leftward ? LANES - 1 - lane_numbers() : lane_numbers());
    const uint32_t major_step = (uint32_t)(fabs(row->major_step) * TEXEL_ONE + 0.5);
    const uint32_t minor_step = (uint32_t)(fabs(row->minor_step) * TEXEL_ONE + 0.5);
    const int32_t major_stride =
        (int32_t)((major_step * LANES + (1 << SPARE_BITS) / 2) >> SPARE_BITS);
    const int32_t sum_stride =
        major_stride + (int32_t)((minor_step * LANES + (1 << SPARE_BITS) / 2) >> SPARE_BITS);
    const UnsignedHalves advance = (UnsignedHalves)halves_all(sum_stride, major_stride);
    const Pixels majors = lanes * major_step >> SPARE_BITS;
    const Ints ahead = (Ints)(majors + (lanes * minor_step >> SPARE_BITS)) + (1 << 16);
    uint64_t major = (uint64_t)fixed_texels(span->major) & (TEXEL_ONE - 1);
    uint64_t minor = (uint64_t)fixed_texels(span->minor) & (TEXEL_ONE - 1);

    const ptrdiff_t step = leftward ? -LANES : LANES;
    const ptrdiff_t below = row->pitch;
    Pixel *out = pixels + (leftward ? span->to - LANES : span->from);
    for (int32_t rest = span->to - span->from; rest > 0; rest -= STRETCH_PIXELS) {
        size_t sum = (size_t)((major >> SPARE_BITS) + (minor >> SPARE_BITS));
        UnsignedHalves fractions =
            (UnsignedHalves)((majors + (uint32_t)(major >> SPARE_BITS)) << 16 | (uint16_t)sum) ^
            0x8000;
        UNROLL(2)
        for (int32_t left = int_min(rest, STRETCH_PIXELS) / LANES; left > 0; left--, out += step) {
            const Ints index = (ahead + halves_difference((Halves)fractions)) >> 16;
            const Pixel *window = lit - 1 + (sum >> 16);
            pixels_store(out,
                         narrow ? pixels_pick_narrow(window, index) : pixels_pick(window, index));
            prefetch_at(out, below);
            fractions += advance;
            sum += (size_t)sum_stride;
        }
        major += (uint64_t)major_step * STRETCH_PIXELS;
        minor += (uint64_t)minor_step * STRETCH_PIXELS;
    }
}

/* The same, for a processor that cannot permute by a vector of indexes. */
static void stretch_singly(const Row *row, const Span *span, Pixel *lit, Pixel *pixels)
{
    enum { BITS = 23, ONE = 1 << BITS };
    const Pixels lanes = (Pixels)lane_numbers();
    const uint32_t major_step = (uint32_t)lrint(row->major_step * ONE);
    const uint32_t minor_step = (uint32_t)lrint(row->minor_step * ONE);
    const int64_t first =
        (fixed_texels(span->major) >> TEXEL_BITS) + (fixed_texels(span->minor) >> TEXEL_BITS);
    const int32_t start = row->course.leftward ? span->to - 1 : span->from;
    lit[-2] = lit[-1] = lit[0]; /* rounding may carry a leftward span past its start */
    for (int32_t from = span->from; from < span->to; from += STRETCH_PIXELS) {
        const int32_t count = int_min(span->to - from, STRETCH_PIXELS);
        const int64_t major = fixed_texels(span->major + row->major_step * (from - start));
        const int64_t minor = fixed_texels(span->minor + row->minor_step * (from - start));
        Ints majors = (Ints)(lanes * major_step) +
                      (int32_t)((major & (TEXEL_ONE - 1)) >> (TEXEL_BITS - BITS));
        Ints minors = (Ints)(lanes * minor_step) +
                      (int32_t)((minor & (TEXEL_ONE - 1)) >> (TEXEL_BITS - BITS));
        int32_t entries[STRETCH_PIXELS];
        UNROLL(4)
        for (int32_t i = 0; i < count; i += LANES) {
            const Ints entry = (majors >> BITS) + (minors >> BITS);
            memcpy(entries + i, &entry, sizeof entry);
            majors += (int32_t)major_step * LANES;
            minors += (int32_t)minor_step * LANES;
        }
        const Pixel *window = lit + ((major >> TEXEL_BITS) + (minor >> TEXEL_BITS) - first);
        Pixel *out = pixels + from;
        UNROLL(4)
        for (ptrdiff_t i = 0; i < count; i += 4) {
            const Pixel four[4] = {window[entries[i]], window[entries[i + 1]],
                                   window[entries[i + 2]], window[entries[i + 3]]};
            memcpy(out + i, four, sizeof four);
        }
    }
}

/* Both ends are multiples of LANES, and at most SPAN_MAX apart. */
static void draw_span(const Row *row, int32_t from, int32_t to, Pixel *pixels)
{
    /* A window may start before the list. */
    _Alignas(CACHE_LINE) Pixel store[TEXEL_WINDOW + LIST_MAX];
    Pixel *lit = store + TEXEL_WINDOW;
    const Span span = span_of(row, from, to);
    list_span(row, &span, lit);
    if (!PERMUTES) {
        stretch_singly(row, &span, lit, pixels);
    } else if (fabs(row->major_step + row->minor_step) * (LANES - 1) < PICK_WINDOW * 0.5 - 2.01) {
        stretch_list(row, &span, lit, pixels, true);
    } else {
        stretch_list(row, &span, lit, pixels, false);
    }
}

INLINE Pixels pick_sky(const Texel *texels, const int32_t *across, int32_t shift, int32_t wrap)
{
    Ints u;
    memcpy(&u, across, sizeof u);
    const int32_t first = across[0] >> shift;
    return pixels_pick(texels + first, ((u >> shift) - first) & wrap);
}

static void draw_sky(const Row *view_row, const Sky *sky, Columns columns, Pixel *pixels)
{
    const Drawing *drawing = view_row->drawing;
    const Lens *lens = &drawing->scene->lens;
    const Canvas *level = sky_level(sky, lens);
    const SkyRow row = sky_row(sky, lens, view_row->y);
    const int32_t *across = drawing->sky_u;
    const int32_t shift = SKY_U_BITS - (int32_t)(level - sky->levels);
    const int32_t wrap = (level->width - 1) & (TEXEL_WINDOW - 1);
    UNROLL(2)
    for (int32_t x = columns.from; x < columns.to; x += LANES) {
        pixels_store(pixels + x, pick_sky(row.texels, across + x, shift, wrap));
        prefetch_at(pixels + x, view_row->pitch);
        prefetch_at(row.texels + (across[x] >> shift), level->stride * (ptrdiff_t)sizeof(Texel));
    }
    if (row.fade > 0) {
        const Lights kept = lights_all(rgb_grey(1 - row.fade), 0);
        const Pixels haze = pixels_all(rgb_to_pixel(rgb_scale(row.haze, row.fade)));
        for (int32_t x = columns.from; x < columns.to; x += LANES) {
            pixels_store(pixels + x, pixels_add(pixels_light(pixels_load(pixels + x), kept), haze));
        }
    }
}

static void draw_plane(const Drawing *drawing, Row *row, float height, Columns columns,
                       Pixel *pixels)
{
    const Scene *scene = drawing->scene;
    if (row->flat.height != height) {
        row->flat = lens_flat_row(&scene->lens, row->y, height, scene->visuals->flat_bits);
        if (row->flat.bits >= 0) {
            row_begin(row);
        }
    }
    for (int32_t x = columns.from; x < columns.to && row->flat.bits < 0; x += LANES) {
        pixels_store(pixels + x, pixels_all(rgb_to_pixel(scene->visuals->fog)));
    }
    for (int32_t x = columns.from; x < columns.to && row->flat.bits >= 0; x += SPAN_MAX) {
        draw_span(row, x, int_min(x + SPAN_MAX, columns.to), pixels);
    }
}

/* Spans are drawn in whole vectors from right to left, so each has only to put back what it covers
 * of the one before. */
static void draw_flats(Row *row, int32_t y, Pixel *pixels)
{
    const Drawing *drawing = row->drawing;
    const SpanTable *table = drawing->spans;
    row->y = y;
    row->flat.height = INFINITY;
    int32_t drawn_from = INT32_MAX;
    for (int32_t i = table->last[y]; i != 0; i = table->spans[i].earlier) {
        const FlatSpan *span = &table->spans[i];
        const int32_t next =
            span->earlier != 0 ? span->earlier : table->last[int_min(y + 1, VIEW_SIDE_MAX - 1)];
        prefetch_at(&table->spans[next], 0);
        const Columns columns = {span->from & -LANES, (span->to + LANES - 1) & -LANES};
        const int32_t last = columns.to - LANES;
        const Pixels kept = drawn_from < columns.to ? pixels_load(pixels + last) : (Pixels){0};
        if (span->sky != NULL) {
            draw_sky(row, span->sky, columns, pixels);
        } else {
            draw_plane(drawing, row, span->height, columns, pixels);
        }
        if (drawn_from < columns.to) {
            pixels_store_where(lane_numbers() + last >= span->to, pixels + last, kept);
        }
        drawn_from = span->from;
    }
}
