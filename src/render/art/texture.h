/* The inside of a Texture. */
#pragma once

#include "art/texel.h"
#include "cinderhold/render/art.h"
#include "colour.h"

/* Textures are resampled to a square of 2^bits texels, and skies to such a width. */
enum { TEXTURE_BITS_MIN = 7, TEXTURE_BITS_MAX = 9, SKY_BITS_MAX = 12 };

/* One frame at every size from 1 to 2^bits texels a side, indexed by those bits. It is kept both by
 * row and by column, so that whichever way a surface is walked, the next texel is the next in
 * memory. Each line ends with a repeat of its first TEXEL_WINDOW texels. */
typedef struct {
    int32_t bits; /* 0 for a flat colour, whose one texel serves at every size */
    bool glows;
    Texel *rows[TEXTURE_BITS_MAX + 1];
    Texel *columns[TEXTURE_BITS_MAX + 1];
} Mipmap;

/* Likewise indexed by the bits of its width, with rows that end with a repeat. */
typedef struct {
    int32_t bits;
    Canvas levels[SKY_BITS_MAX + 1];
    Rgb mean, zenith, nadir; /* of it all, and of its top and bottom rows */
} Sky;

struct Texture {
    Mipmap *frames;
    int32_t frame_count;
    int32_t *frame_ends_ms; /* of an animation with its own times; else null */
    Rgb glow;               /* the light that it gives off; its peak is from 0 to 1 */
    Sky *sky;               /* or null */
    bool borrows;           /* its texels are another's */
    bool drifts;
    float drift_x, drift_y; /* as a floor, in cells a tic */
};

static inline int32_t mipmap_stride(int32_t bits)
{
    return (1 << bits) + TEXEL_WINDOW;
}

static inline const Mipmap *texture_at_tic(const Texture *texture, int32_t tic)
{
    if (texture->frame_count == 1) {
        return texture->frames;
    }
    const int32_t *ends = texture->frame_ends_ms;
    if (ends != NULL) {
        const int64_t now = (int64_t)tic * 1000 / TICS_PER_SECOND % ends[texture->frame_count - 1];
        int32_t frame = 0;
        while (ends[frame] <= now) {
            frame++;
        }
        return &texture->frames[frame];
    }
    return &texture->frames[tic / TEXTURE_FRAME_TICS % texture->frame_count];
}

/* Gives texel (x, y) of a new frame that is `size` texels a side. */
typedef Texel (*TexelSource)(const Mipmap *old, int32_t x, int32_t y, int32_t size,
                             const void *context);

/* With the frames and times of another, at no fewer than `bits_min`. */
NEVER_NULL Texture *texture_derive(const Texture *old, int32_t bits_min, TexelSource source,
                                   const void *context);

/* Spreads the colour of the glowing texels of a tiling square over their neighbours. */
void bloom_texels(Canvas square);
