/* The inside of a Picture. */
#pragma once

#include "art/texel.h"
#include "cinderhold/render/art.h"
#include "colour.h"

enum { PICTURE_LEVELS_MAX = 14 };

/* The part of a row from its first solid texel to just past its last. Only that is stored. */
typedef struct {
    int16_t from, to;
    int32_t start; /* of texel `from`, among the level's */
} Extent;

typedef struct {
    int32_t width, height;
    Texel *texels;
    uint8_t *slim;   /* in place of `texels`, in the largest level of a picture that is not soft */
    Extent *extents; /* of each row */
} PictureLevel;

static inline Texel picture_texel(const PictureLevel *level, int32_t u, int32_t v)
{
    const Extent extent = level->extents[v];
    if (u < extent.from || u >= extent.to) {
        return 0;
    }
    const ptrdiff_t index = extent.start + u - extent.from;
    return level->slim != NULL ? texel_of_slim(level->slim + index * SLIM_TEXEL_BYTES)
                               : level->texels[index];
}

/* A round glow that stands for a picture's glowing texels. Lengths are in texels, from the anchor.
 */
typedef struct {
    float x, y, radius;
    Rgb colour; /* added at its centre */
} Halo;

struct Picture {
    int32_t anchor_x, anchor_y;
    bool soft;           /* its texels are soft ones */
    int32_t level_count; /* each is half the size of the one before, down to a single texel */
    PictureLevel levels[PICTURE_LEVELS_MAX];
    Halo halo;
    Halo bright_halo; /* for a bright frame that marks no texels of its own */
};

/* A magenta and black checkerboard. */
Image placeholder_image(void);
