/* Sprites and blobs, where they cross a band. */
#pragma once

#include "fast/blobs.h"
#include "fast/pictures.h"
#include "fast/veil.h"

static void draw_sprite(const Scene *scene, const VisibleSprite *sprite, int32_t layer, Band band)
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
        if (suits_veil(sprite)) {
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
