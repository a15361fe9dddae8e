/* Sprites and blobs, where they cross a band. */
#pragma once

#include "fast/soft.h"
#include "fast/walls.h"

/* Holes on each side of a lit row, as far as any lane can stray from it. */
enum { LINE_MARGIN = 4 * TEXEL_WINDOW };

/* From this radius on, two rows of a soft blob cannot be told apart. */
#define BROAD_BLOB_PIXELS 28.0F

/* Lights one row of a picture. The top bit of each pixel then says whether it is solid. */
INLINE void light_line(const Texel *texels, Extent extent, Lights light, Pixels fog, Pixel *line)
{
    for (int32_t u = extent.from; u < extent.to; u += LANES) {
        pixels_store(line + u, shade(pixels_load(texels + (u - extent.from)), light, fog, true));
    }
    for (int32_t i = 0; i < LINE_MARGIN; i += LANES) {
        pixels_store(line + extent.from - LANES - i, (Pixels){0});
        pixels_store(line + extent.to + i, (Pixels){0});
    }
}

/* Stretches a lit line over `rows` rows of the screen. */
INLINE void stretch_line(const Figure *figure, DepthRange range, const Pixel *line, Extent extent,
                         Pixel *out, ptrdiff_t stride, int32_t rows, bool wide)
{
    const Billboard *billboard = &figure->billboard;
    const int32_t step = billboard->u_step;
    const float per_step = 1 / (float)step;
    const float one_end = (float)(extent.from * 65536 - billboard->u) * per_step;
    const float other_end = (float)(extent.to * 65536 - billboard->u) * per_step;
    const float width = (float)(figure->x1 - figure->x0);
    const int32_t from = figure->x0 + (int32_t)float_clamp(float_min(one_end, other_end), 0, width);
    const int32_t to =
        figure->x0 + (int32_t)float_clamp(float_max(one_end, other_end) + 1, 0, width);
    if (from >= to) {
        return;
    }

    /* The window starts at the texel of whichever lane is leftmost in the picture. */
    const int32_t start = from / LANES * LANES;
    const int32_t least_lane = step < 0 ? LANES - 1 : 0;
    const Ints offsets = (lane_numbers() - least_lane) * step;
    const Ints advance = ints_all(step * LANES);
    const float depth = figure->depth;
    int32_t u = billboard->u + (start + least_lane - figure->x0) * step;
    Ints fraction = ints_all(u & 0xFFFF);
    for (int32_t x = start; x < to; x += LANES, u += step * LANES) {
        const Ints index = (fraction + offsets) >> 16;
        const Pixels lit =
            wide ? pixels_pick_wide(line + (u >> 16), index) : pixels_pick(line + (u >> 16), index);
        const Ints shown = (Ints)lit & lanes_in_range(range, x, depth);
        Pixel *at = out + x;
        for (int32_t row = 0; row < rows; row++, at += stride) {
            pixels_store(at, pixels_select(shown, lit, pixels_load(at)));
        }
        fraction = (fraction + advance) & 0xFFFF;
    }
}

static void draw_picture(const Figure *figure, DepthRange range, Band band, Rows rows)
{
    const Billboard *billboard = &figure->billboard;
    const Lights light = lights_all(figure->colour, WHOLE_SHARE);
    const Pixels fog = pixels_all(rgb_to_pixel(figure->fog));
    Pixel store[IMAGE_SIDE_MAX + 2 * LINE_MARGIN];
    Pixel *line = store + LINE_MARGIN;
    for (int32_t y = rows.top, next = y; y < rows.bottom; y = next) {
        const int32_t v = billboard_row(billboard, y);
        do {
            next++;
        } while (next < rows.bottom && billboard_row(billboard, next) == v);
        const Extent extent = billboard->level->extents[v];
        if (extent.from == extent.to) {
            continue;
        }
        light_line(billboard->level->texels + extent.start, extent, light, fog, line);
        Pixel *out = band_row(band, y);
        if (int_abs(billboard->u_step) > 65536) {
            stretch_line(figure, range, line, extent, out, band.stride, next - y, true);
        } else if (next - y == 1) {
            stretch_line(figure, range, line, extent, out, band.stride, 1, false);
        } else if (next - y == 2) {
            stretch_line(figure, range, line, extent, out, band.stride, 2, false);
        } else {
            stretch_line(figure, range, line, extent, out, band.stride, next - y, false);
        }
    }
}

/* `darkens` and `adds` say which of a blob's two effects it has. One that only darkens is a shadow,
 * which walls have yet to cover. */
INLINE void draw_blob(const Figure *figure, const Lens *lens, DepthRange range, Band band,
                      Rows rows, bool darkens, bool adds, int32_t rows_at_once)
{
    /* The colour may be brighter than white. */
    const float peak = float_max(rgb_peak(figure->colour), 1);
    const Pixels colour = pixels_all(rgb_to_pixel(rgb_scale(figure->colour, 1 / peak)));
    const float adding = peak * FULL_LIGHT;
    const float darkening = figure->blob.opacity * FULL_LIGHT;
    const float hardness = figure->blob.hardness;
    const float depth = figure->depth;
    for (int32_t y = rows.top / rows_at_once * rows_at_once; y < rows.bottom; y += rows_at_once) {
        const BlobRow blob = blob_row(figure, lens, (float)y + (float)rows_at_once / 2);
        Pixel *out = band_row(band, y);
        const int32_t start = blob.x0 / LANES * LANES;
        Floats away = (floats_of(lane_numbers() + start) - blob.centre) * blob.per_pixel;
        for (int32_t x = start; x < blob.x1; x += LANES, away += LANES * blob.per_pixel) {
            const Floats root = floats_clamp(hardness * (blob.left - away * away), 0, 1);
            Floats weight = root * root;

            if (adds) {
                weight = (Floats)((Ints)weight & lanes_in_range(range, x, depth));
            }
            const Lights kept =
                lights_grey(halves_repeat(ints_of(FULL_LIGHT + 0.9F - weight * darkening)));
            const Pixels added =
                pixels_light(colour, lights_grey(halves_repeat(ints_of(weight * adding))));
            for (int32_t row = 0; row < rows_at_once; row++) {
                Pixel *at = out + row * band.stride + x;
                const Pixels behind =
                    darkens ? pixels_light(pixels_load(at), kept) : pixels_load(at);
                pixels_store(at, adds ? pixels_add(behind, added) : behind);
            }
        }
    }
}

static void draw_figure(const Vista *vista, const Figure *figure, int32_t layer, Band band)
{
    const DepthRange range = vista_range_before(vista, layer);
    const Rows rows = {int_max(figure->y0, band.top), int_min(figure->y1, band.top + BAND_ROWS)};
    if (figure->kind == FIGURE_PICTURE) {
        draw_picture(figure, range, band, rows);
    } else if (figure->kind == FIGURE_SOFT) {
        draw_soft(figure, range, band, rows);
    } else if (figure->kind == FIGURE_SHADOW) {
        draw_blob(figure, &vista->lens, range, band, rows, true, false, 1);
    } else if (figure->kind == FIGURE_SHIMMER) {
        for (int32_t y = rows.top; y < rows.bottom; y++) {
            shimmer_row(figure, &vista->lens, range, vista_shimmer_phase(vista), y,
                        band_row(band, y));
        }
    } else if (figure->blob.radius < BROAD_BLOB_PIXELS || figure->blob.hardness > 1) {
        draw_blob(figure, &vista->lens, range, band, rows, true, true, 1);
    } else if (figure->blob.opacity > 0) {
        draw_blob(figure, &vista->lens, range, band, rows, true, true, 2);
    } else {
        draw_blob(figure, &vista->lens, range, band, rows, false, true, 2);
    }
}
