/* A backend's work: a band of rows from the floor up, while it stays in the cache. */
#pragma once

#include "fast/columns.h"
#include "fast/flats.h"
#include "fast/sprites.h"

/* Rows of floor that skip the same walls. */
enum { FLAT_ROWS = 8 };

/* Starting a span costs more than drawing this many columns that a wall will cover. */
enum { GAP_COLUMNS_MIN = 40 };

INLINE bool is_covered(const Outline *outline, int32_t top)
{
    return outline->covered.top <= top && outline->covered.bottom >= top + FLAT_ROWS;
}

enum { RUNS_AT_ONCE = 16 };

static void draw_flat_rows(const Drawing *drawing, Band band, int32_t top, const Columns *runs,
                           int32_t count)
{
    const Scene *scene = drawing->scene;
    for (int32_t y = top; y < int_min(top + FLAT_ROWS, scene->lens.height); y++) {
        const FlatRow flat = lens_flat_row(&scene->lens, y, scene->visuals->flat_bits);
        Pixel *pixels = band_row(band, y);
        if (flat.bits < 0) {
            for (int32_t x = runs[0].from; x < runs[count - 1].to; x += LANES) {
                pixels_store(pixels + x, pixels_all(rgb_to_pixel(scene->visuals->fog)));
            }
            continue;
        }
        Row row;
        row_begin(&row, drawing, y, flat);
        for (int32_t i = 0; i < count; i++) {
            draw_span(&row, runs[i].from, runs[i].to, pixels);
        }
    }
}

/* The next columns, from `from` on, that walls do not wholly cover. They may be none. */
INLINE Columns next_run(const Drawing *drawing, int32_t top, int32_t from)
{
    const Scene *scene = drawing->scene;
    if (top < scene->wall_top || top + FLAT_ROWS > scene->wall_bottom) {
        return (Columns){from, int_min(from + SPAN_MAX, scene->columns)};
    }
    const Outline *outlines = wall_layer(drawing, scene->layer_count - 1).outlines;
    const int32_t groups = scene->columns / LANES;
    int32_t first = from / LANES;
    while (first < groups && is_covered(&outlines[first], top)) {
        first++;
    }
    const int32_t limit = int_min(groups, first + SPAN_MAX / LANES);
    int32_t end = first;
    for (int32_t group = first; group < limit && group - end < GAP_COLUMNS_MIN / LANES; group++) {
        while (group < limit && !is_covered(&outlines[group], top)) {
            end = ++group;
        }
    }
    return (Columns){first * LANES, end * LANES};
}

static void draw_flats(const Drawing *drawing, Band band, int32_t top)
{
    Columns run = next_run(drawing, top, 0);
    while (run.from < run.to) {
        Columns runs[RUNS_AT_ONCE];
        int32_t count = 0;
        for (; count < RUNS_AT_ONCE && run.from < run.to; run = next_run(drawing, top, run.to)) {
            runs[count++] = run;
        }
        draw_flat_rows(drawing, band, top, runs, count);
    }
}

INLINE void grade_rows(const Scene *scene, Band band, bool toned)
{
    const Lights keep = lights_all(scene->grade.keep, 0);
    /* As shares of pixels_luma(), which is 64 times too large. */
    const Lights tone = lights_all(rgb_scale(scene->grade.luma, 2), 0);
    const Pixels add = pixels_all(rgb_to_pixel(scene->grade.add));
    const int32_t columns = scene->columns;
    for (int32_t y = band.top; y < band.bottom; y++) {
        Pixel *row = band_row(band, y);
        UNROLL(4)
        for (int32_t x = 0; x < columns; x += LANES) {
            const Pixels pixels = pixels_load(row + x);
            const Channels kept = channels_light(pixels, keep);
            const Channels graded = toned ? lights_along(kept, tone, pixels_luma(pixels)) : kept;
            pixels_store(row + x, pixels_add(pixels_of_channels(graded), add));
        }
    }
}

static void draw_band(const Drawing *drawing, Band band)
{
    const Scene *scene = drawing->scene;
    for (int32_t top = band.top; top < band.bottom; top += FLAT_ROWS) {
        draw_flats(drawing, band, top);
    }
    for (size_t rank = 0; rank < scene->shadow_count; rank++) {
        if (crosses(&scene->order[rank], band)) {
            draw_sprite(scene, scene_sprite(scene, rank), 0, band);
        }
    }
    for (int32_t layer = scene->layer_count - 1; layer >= 0; layer--) {
        draw_walls(drawing, band, layer);
        draw_sprites(scene, layer, band);
    }
    if (scene->grade.active && rgb_peak(scene->grade.luma) > 0) {
        grade_rows(scene, band, true);
    } else if (scene->grade.active) {
        grade_rows(scene, band, false);
    }
}
