/* The inside of a LevelVisuals. */
#pragma once

#include "art/texture.h"
#include "cinderhold/render/level_visuals.h"
#include "effects.h"
#include "light/light_map.h"

struct LevelVisuals {
    /* With the placeholder for every texture that was missing, and one more style for whatever lies
     * beyond the grid. */
    StyleArt *styles;
    const Sprite *const *sprites, *const *turned;
    Texture *missing_texture;
    Sprite *missing_sprite;
    const Sky **skies; /* of each style, or null */
    bool has_sky;
    int32_t flat_bits; /* the largest size that every floor and ceiling has */

    Rgb fog;
    LightMap light;
    Effects effects;
};

static inline const StyleArt *level_visuals_style(const LevelVisuals *visuals, const Level *level,
                                                  int32_t x, int32_t y)
{
    const bool inside =
        (uint32_t)x < (uint32_t)level->width && (uint32_t)y < (uint32_t)level->height;
    return &visuals->styles[inside ? level->cells[y * level->width + x] : level->style_count];
}
