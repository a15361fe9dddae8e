/* A form's work: a band of rows from the floor up, while it stays in the cache. */
#pragma once

#include "fast/columns.h"
#include "fast/figures.h"
#include "fast/flats.h"

/* Rows of floor that skip the same walls. */
enum { FLAT_ROWS = 8 };

/* Starting a span costs more than drawing this many columns that a wall will cover. */
enum { GAP_COLUMNS_MIN = 40 };

INLINE bool is_covered(const Outline *outline, int32_t top)
{
    return outline->covered.top <= top && outline->covered.bottom >= top + FLAT_ROWS;
}

static void draw_flat_rows(const Drawing *drawing, Band band, int32_t top, int32_t from, int32_t to)
{
    const Vista *vista = drawing->vista;
    for (int32_t y = top; y < int_min(top + FLAT_ROWS, vista->lens.height); y++) {
        const FlatRow flat = lens_flat_row(&vista->lens, y, vista->decor->flat_bits);
        Pixel *pixels = band_row(band, y);
        if (flat.bits >= 0) {
            Row row;
            row_begin(&row, drawing, y, flat);
            draw_span(&row, from, to, pixels);
            continue;
        }
        for (int32_t x = from; x < to; x += LANES) {
            pixels_store(pixels + x, pixels_all(rgb_to_pixel(vista->decor->fog)));
        }
    }
}

static void draw_flats(const Drawing *drawing, Band band, int32_t top)
{
    const Outline *outlines = wall_layer(drawing, drawing->vista->layer_count - 1).outlines;
    const int32_t groups = drawing->vista->columns / LANES;
    for (int32_t first = 0; first < groups;) {
        if (is_covered(&outlines[first], top)) {
            first++;
            continue;
        }
        const int32_t limit = int_min(groups, first + SPAN_MAX / LANES);
        int32_t end = first + 1;
        for (int32_t group = end; group < limit && group - end < GAP_COLUMNS_MIN / LANES; group++) {
            end = is_covered(&outlines[group], top) ? end : group + 1;
        }
        draw_flat_rows(drawing, band, top, first * LANES, end * LANES);
        first = end;
    }
}

INLINE void grade_rows(const Vista *vista, Band band, bool toned)
{
    const Lights keep = lights_all(vista->grade.keep, 0);
    const Lights tone = lights_all(vista->grade.luma, 0);
    const Pixels add = pixels_all(rgb_to_pixel(vista->grade.add));
    const int32_t columns = vista->columns;
    for (int32_t y = band.top; y < band.top + BAND_ROWS; y++) {
        Pixel *row = band_row(band, y);
        for (int32_t x = 0; x < columns; x += LANES) {
            const Pixels pixels = pixels_load(row + x);
            Pixels graded = pixels_add(pixels_light(pixels, keep), add);
            if (toned) {
                const Ints sum =
                    halves_sum((Halves)(pixels & 0xFF00FF)) + (Ints)(pixels >> 7 & 0x1FE);
                const Halves luma = halves_repeat(sum >> 2);
                graded = pixels_add(graded, pixels_light((Pixels)luma | (Pixels)luma << 8, tone));
            }
            pixels_store(row + x, graded);
        }
    }
}

INLINE bool crosses(const Figure *figure, Band band)
{
    return figure->y0 < band.top + BAND_ROWS && figure->y1 > band.top;
}

static void draw_band(const Drawing *drawing, Band band)
{
    const Vista *vista = drawing->vista;
    for (int32_t top = band.top; top < band.top + BAND_ROWS; top += FLAT_ROWS) {
        draw_flats(drawing, band, top);
    }
    for (size_t rank = 0; rank < vista->shadow_count; rank++) {
        if (crosses(vista_figure(vista, rank), band)) {
            draw_figure(vista, vista_figure(vista, rank), 0, band);
        }
    }
    for (int32_t layer = vista->layer_count - 1; layer >= 0; layer--) {
        draw_walls(drawing, band, layer);
        for (size_t rank = vista->shadow_count; rank < vista->figure_count; rank++) {
            const Figure *figure = vista_figure(vista, rank);
            if (crosses(figure, band) && figure->layers >> layer & 1) {
                draw_figure(vista, figure, layer, band);
            }
        }
    }
    if (vista->grade.active && rgb_peak(vista->grade.luma) > 0) {
        grade_rows(vista, band, true);
    } else if (vista->grade.active) {
        grade_rows(vista, band, false);
    }
}

INLINE Pixels lay_over(Pixels top, Pixels under)
{
    return pixels_add(top, pixels_light(under, lights_grey(FULL_LIGHT - pixels_top_byte(top))));
}

static void blend(Canvas under, Canvas top)
{
    const int32_t whole = top.width / LANES * LANES;
    for (int32_t y = 0; y < top.height; y++) {
        const Pixel *from = canvas_row(top, y);
        Pixel *to = canvas_row(under, y);
        for (int32_t x = 0; x < whole; x += LANES) {
            pixels_store(to + x, lay_over(pixels_load(from + x), pixels_load(to + x)));
        }
        for (int32_t x = whole; x < top.width; x++) {
            to[x] = lay_over(pixels_all(from[x]), pixels_all(to[x]))[0];
        }
    }
}
