/* Sprites and blobs, where they cross a band. */
#pragma once

#include "fast/blobs.h"
#include "fast/pictures.h"
#include "fast/veil.h"

static void draw_figure(const Vista *vista, const Figure *figure, int32_t layer, Band band)
{
    const DepthRange range = vista_range_before(vista, layer);
    const Rows rows = {int_max(figure->y0, band.top), int_min(figure->y1, band.bottom)};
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

INLINE bool crosses(const FigureRank *rank, Band band)
{
    return (rank->y0 < band.bottom) & (rank->y1 > band.top);
}

/* Those that show just before a layer, from far to near. */
static void draw_figures(const Vista *vista, int32_t layer, Band band)
{
    Veil veil = {band.scratch};
    for (size_t rank = vista->shadow_count; rank < vista->figure_count; rank++) {
        const Figure *figure = vista_figure(vista, rank);
        if (!crosses(&vista->order[rank], band) || !(figure->layers >> layer & 1)) {
            continue;
        }
        if (suits_veil(figure)) {
            add_to_veil(&veil, vista, figure, vista_range_before(vista, layer), band);
            continue;
        }
        if (figure->x0 < veil.to * LANES && figure->x1 > veil.from * LANES) {
            lay_veil(&veil, band);
        }
        draw_figure(vista, figure, layer, band);
    }
    lay_veil(&veil, band);
}
