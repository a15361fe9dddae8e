/* Sprites and blobs, where they cross a band. */
#pragma once

#include "fast/blobs.h"
#include "fast/marks.h"
#include "fast/pictures.h"
#include "fast/veil.h"

/* For each column: the veil, and then a band's pixels. */
enum { SCRATCH_BYTES = VEIL_BYTES + BAND_ROWS * sizeof(Pixel) };

static void draw_whole(const Scene *scene, const VisibleSprite *sprite, int32_t layer, Band band)
{
    const DepthRange range = scene_range_before(scene, layer);
    const Rows rows = {int_max(sprite->y0, band.top), int_min(sprite->y1, band.bottom)};
    if (sprite->kind == SPRITE_PICTURE) {
        draw_picture(scene, sprite, range, band, rows);
    } else if (sprite->kind == SPRITE_SOFT) {
        draw_soft(sprite, range, band, rows);
    } else if (sprite->kind == SPRITE_SHIMMER) {
        draw_shimmer(scene, sprite, range, band, rows);
    } else {
        draw_blob(sprite, &scene->lens, range, band, rows);
    }
}

/* Where a ledge hides some of a sprite in this band, the pixels are saved, drawn over, and put
 * back. Blobs are drawn in fours of rows. */
static void draw_sprite(const Scene *scene, const VisibleSprite *sprite, int32_t layer, Band band)
{
    const int32_t *tops = scene_clip_tops(scene, sprite);
    const int32_t *bottoms = scene_clip_bottoms(scene, sprite);
    const Rows own = {int_max(sprite->y0, band.top), int_min(sprite->y1, band.bottom)};
    const Rows rows =
        sprite->kind == SPRITE_BLOB ? (Rows){own.top & -4, (own.bottom + 3) & -4} : own;
    Pixels *store = (Pixels *)band.scratch + scene->column_count * VEIL_BYTES / VECTOR_BYTES;
    int16_t hidden[VIEW_SIDE_MAX / LANES];
    int32_t count = 0;
    bool shows = sprite->clip_columns == 0;
    Pixels *saved = store;
    for (int32_t x = sprite->x0 & -LANES; x < sprite->x1 && sprite->clip_columns > 0; x += LANES) {
        const Ints top = clip_lanes(tops, sprite, x);
        const Ints bottom = clip_lanes(bottoms, sprite, x);
        shows |= any_lane((top < own.bottom) & (bottom > own.top));
        if (any_lane((top > rows.top) | (bottom < rows.bottom))) {
            hidden[count++] = (int16_t)x;
            for (int32_t y = rows.top; y < rows.bottom; y++) {
                *saved++ = pixels_load(band_row(band, y) + x);
            }
        }
    }
    if (!shows) {
        return;
    }
    draw_whole(scene, sprite, layer, band);
    for (int32_t i = 0; i < count; i++) {
        const Ints top = clip_lanes(tops, sprite, hidden[i]);
        const Ints bottom = clip_lanes(bottoms, sprite, hidden[i]);
        for (int32_t y = rows.top; y < rows.bottom; y++) {
            Pixel *at = band_row(band, y) + hidden[i];
            pixels_store_where((top > y) | (bottom <= y), at, *store++);
        }
    }
}

INLINE bool crosses(const SpriteRank *rank, Band band)
{
    return (rank->y0 < band.bottom) & (rank->y1 > band.top);
}

/* Those that show just before a layer, from far to near. */
static void draw_sprites(const Scene *scene, int32_t layer, Band band)
{
    Veil veil = {band.scratch};
    for (size_t rank = scene->shadow_count; rank < scene->sprite_count; rank++) {
        const VisibleSprite *sprite = scene_sprite(scene, rank);
        if (!crosses(&scene->order[rank], band) || !(sprite->layers >> layer & 1)) {
            continue;
        }
        if (sprite->kind == SPRITE_MARK) {
            draw_mark(scene, sprite, band);
            continue;
        }
        if (suits_veil(sprite) && sprite->clip_columns == 0) {
            add_to_veil(&veil, scene, sprite, scene_range_before(scene, layer), band);
            continue;
        }
        if (sprite->x0 < veil.to * LANES && sprite->x1 > veil.from * LANES) {
            lay_veil(&veil, band);
        }
        draw_sprite(scene, sprite, layer, band);
    }
    lay_veil(&veil, band);
}
