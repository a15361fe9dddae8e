/* Marks on walls, floors and ceilings. */
#pragma once

#include "fast/walls.h"

INLINE Ints clip_lanes(const int32_t *clip, const VisibleSprite *sprite, int32_t x)
{
    return (Ints)pixels_load((const Pixel *)clip + (x - sprite->clip_x0));
}

/* Each lane's texel as a share, as for halves_scale(). */
INLINE Ints decal_shares(const Decal *decal, Floats columns, int32_t y)
{
    const float last = (float)((1 << decal->bits) - 1);
    const Floats w = 1 / (columns * decal->w.per_column + decal_row_start(decal, decal->w, y));
    const Floats u = (columns * decal->u.per_column + decal_row_start(decal, decal->u, y)) * w;
    const Floats v = (columns * decal->v.per_column + decal_row_start(decal, decal->v, y)) * w;
    const Ints index =
        (ints_of(floats_clamp(v, 0, last)) << decal->bits) + ints_of(floats_clamp(u, 0, last));
    Ints shares;
    for (int32_t i = 0; i < LANES; i++) {
        shares[i] = decal->texels[index[i]] * 256;
    }
    return shares;
}

static void draw_mark(const Scene *scene, const VisibleSprite *sprite, Band band)
{
    const Decal decal = sprite->decal;
    const Lights change = lights_all(sprite->colour, 0);
    const Lights kept = lights_all(rgb_grey(1), 0);
    const int32_t first = int_max(sprite->y0, band.top) & -decal.rows_at_once;
    const int32_t end = int_min(sprite->y1, band.bottom);
    for (int32_t x = sprite->x0 & -LANES; x < sprite->x1; x += LANES) {
        const Ints top = clip_lanes(scene_clip_tops(scene, sprite), sprite, x);
        const Ints bottom = clip_lanes(scene_clip_bottoms(scene, sprite), sprite, x);
        for (int32_t y = first; y < end; y += decal.rows_at_once) {
            if (!any_lane((top < y + decal.rows_at_once) & (bottom > y))) {
                continue;
            }
            const Ints shares = decal_shares(&decal, floats_of(lane_numbers() + x), y);
            if (!any_lane(shares != 0)) {
                continue;
            }
            const Lights light = lights_along(kept, change, halves_repeat(shares));
            for (int32_t row = y; row < y + decal.rows_at_once; row++) {
                Pixel *at = band_row(band, row) + x;
                const Pixels under = pixels_load(at);
                pixels_store(at, pixels_select((top <= row) & (bottom > row),
                                               pixels_light(under, light), under));
            }
        }
    }
}
