#include "fast/shear_cache.h"

#include <string.h>

#include "cinderhold/base/aligned.h"

/* Two of the largest textures at their longest. An ordinary view touches a tenth of it. */
enum { TEXELS_MAX = 2 * (2 * (1 << TEXTURE_BITS_MAX) + SHEAR_OVERREAD) << TEXTURE_BITS_MAX };

void shear_cache_init(ShearCache *cache)
{
    *cache = (ShearCache){.texels = aligned_create(TEXELS_MAX + SHEAR_OVERREAD, sizeof(Texel))};
}

void shear_cache_free(ShearCache *cache)
{
    aligned_free(cache->texels);
}

void shear_cache_clear(ShearCache *cache)
{
    memset(cache->slots, 0, sizeof cache->slots);
    cache->count = 0;
    cache->texels_used = 0;
}

Shear *shear_cache_add(ShearCache *cache, const Texture *texture, int32_t bits, int32_t stride)
{
    const size_t size = (size_t)stride * (size_t)int_max(1 << bits, SHEAR_GROUP_LINES);
    if (cache->texels_used + size > TEXELS_MAX || cache->count == 3 << (SHEAR_SLOT_BITS - 2)) {
        shear_cache_clear(cache);
    }
    Shear *shear = shear_cache_slot(cache, texture, bits);
    *shear = (Shear){texture, bits, .lines = cache->texels + cache->texels_used};
    cache->texels_used += size;
    cache->count++;
    return shear;
}
