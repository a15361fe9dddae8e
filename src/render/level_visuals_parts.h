/* The inside of a LevelVisuals. */
#pragma once

#include "changes.h"
#include "cinderhold/render/level_visuals.h"
#include "effects/effects.h"
#include "tracts.h"

struct LevelVisuals {
    Looks looks;
    const Sprite *const *sprites, *const *turned;
    const FrameId *stand_ins;
    Texture *missing_texture;
    Sprite *missing_sprite;
    Props props;
    const Sky **skies; /* of each style, or null */
    bool has_sky;
    Tracts tracts;
    int32_t flat_bits; /* the size of the largest floor or ceiling */

    Rgb fog;
    LightMap light;
    Changes changes;
    Effects effects;
};

/* Where the sprite is null or lacks that view, it becomes the placeholder. */
static inline SpriteView view_or_placeholder(const LevelVisuals *visuals, const Sprite **sprite,
                                             int32_t letter, int32_t view)
{
    if (*sprite != NULL && (*sprite)->views[letter][view].picture != NULL) {
        return (*sprite)->views[letter][view];
    }
    *sprite = visuals->missing_sprite;
    return (*sprite)->views[0][0];
}
