/* Sprites and blobs, where they cross a band. */
#pragma once

#include "fast/blobs.h"
#include "fast/pictures.h"
#include "fast/soft.h"

static void draw_figure(const Vista *vista, const Figure *figure, int32_t layer, Band band)
{
    const DepthRange range = vista_range_before(vista, layer);
    const Rows rows = {int_max(figure->y0, band.top), int_min(figure->y1, band.top + BAND_ROWS)};
    if (figure->kind == FIGURE_PICTURE) {
        draw_picture(vista, figure, range, band, rows);
    } else if (figure->kind == FIGURE_SOFT) {
        draw_soft(figure, range, band, rows);
    } else if (figure->kind == FIGURE_SHIMMER) {
        draw_shimmer(vista, figure, range, band, rows);
    } else {
        draw_blob(figure, &vista->lens, range, band, rows);
    }
}
