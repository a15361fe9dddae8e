/* The floor and ceiling textures that one thread has sheared for the present view. See shear.h. */
#pragma once

#include "art/texture.h"

enum {
    SHEAR_SLOT_BITS = 8,
    SHEAR_GROUP_LINES = 16,
    SHEAR_OVERREAD = 64, /* texels that may be read past the end of a line */
};

/* One size of one texture. Its lines are filled a group at a time, when a span first wants them. */
typedef struct {
    const Texture *texture; /* null in a free slot */
    int32_t bits;
    uint32_t filled; /* a bit for each group */
    Texel *lines;
    bool glows;
} Shear;

_Static_assert(32 * SHEAR_GROUP_LINES >= 1 << TEXTURE_BITS_MAX, "each group has a bit");

typedef struct {
    Shear slots[1 << SHEAR_SLOT_BITS];
    int32_t count;
    size_t texels_used;
    Texel *texels;
} ShearCache;

void shear_cache_init(ShearCache *cache);
void shear_cache_free(ShearCache *cache);
void shear_cache_clear(ShearCache *cache);

/* With no group filled. It may clear the cache to make room. */
NEVER_NULL Shear *shear_cache_add(ShearCache *cache, const Texture *texture, int32_t bits,
                                  int32_t stride);

/* Its slot, or the free one that it would take. */
static inline Shear *shear_cache_slot(ShearCache *cache, const Texture *texture, int32_t bits)
{
    uint32_t slot = ((uint32_t)(uintptr_t)texture + (uint32_t)bits) * 0x9E3779B1U;
    for (;; slot += 1U << (32 - SHEAR_SLOT_BITS)) {
        Shear *shear = &cache->slots[slot >> (32 - SHEAR_SLOT_BITS)];
        if ((shear->texture == texture && shear->bits == bits) || shear->texture == NULL) {
            return shear;
        }
    }
}
