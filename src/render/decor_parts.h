/* The inside of a Decor. */
#pragma once

#include "cinderhold/render/decor.h"
#include "effects.h"
#include "light/light_map.h"

struct Decor {
    /* With the placeholder for every texture that was missing, and one more style for whatever lies
     * beyond the grid. */
    StyleArt *styles;
    const Sprite *const *sprites, *const *turned;
    Texture *missing_texture;
    Sprite *missing_sprite;
    bool has_sky;
    int32_t flat_bits; /* the largest size that every floor and ceiling has */

    Rgb fog;
    LightMap light;
    Effects effects;
};

static inline const StyleArt *decor_style(const Decor *decor, const Level *level, int32_t x,
                                          int32_t y)
{
    const bool inside =
        (uint32_t)x < (uint32_t)level->width && (uint32_t)y < (uint32_t)level->height;
    return &decor->styles[inside ? level->cells[y * level->width + x] : level->style_count];
}
