/* A backend's work: a band of rows from the floor up, while it stays in the cache. */
#pragma once

#include "fast/columns.h"
#include "fast/flats.h"
#include "fast/sprites.h"

INLINE void grade_rows(const Scene *scene, Band band, bool toned)
{
    const Lights keep = lights_all(scene->grade.keep, 0);
    /* As shares of pixels_luma(), which is 64 times too large. */
    const Lights tone = lights_all(rgb_scale(scene->grade.luma, 2), 0);
    const Pixels add = pixels_all(rgb_to_pixel(scene->grade.add));
    const int32_t columns = scene->column_count;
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
    Row row = {drawing, band.shears, band.stride * (ptrdiff_t)sizeof(Pixel),
               course_of(&scene->lens)};
    for (int32_t y = band.top; y < int_min(band.bottom, scene->lens.height); y++) {
        draw_flats(&row, y, band_row(band, y));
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
