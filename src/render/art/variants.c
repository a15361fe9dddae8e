#include "art/variants.h"

/* Texel (x, y) of a frame as it would be at `size` texels a side. It wraps. */
static Texel texel_at(const Mipmap *mipmap, int32_t x, int32_t y, int32_t size)
{
    const int32_t bits = int_min(mipmap->bits, bits_to_hold(size, 0, TEXTURE_BITS_MAX));
    const int32_t column = ((x & (size - 1)) << bits) / size;
    const int32_t row = ((y & (size - 1)) << bits) / size;
    return mipmap->rows[bits][row * mipmap_stride(bits) + column];
}

static Texel crack_texel(const Mipmap *old, int32_t x, int32_t y, int32_t size, const void *cracks)
{
    const Texel own = texel_at(old, x, y, size);
    const Texel crack = texel_at(cracks, x, y, size);
    return own != 0 && crack != 0 ? crack : own;
}

Texture *texture_cracked(const Texture *texture, const Texture *cracks)
{
    return texture_derive(texture, cracks->frames->bits, crack_texel, cracks->frames);
}

static Texel unlit_texel(const Mipmap *old, int32_t x, int32_t y, int32_t size, const void *unused)
{
    (void)unused;
    const Texel texel = texel_at(old, x, y, size);
    const Rgb colour = rgb_of_pixel(texel);
    const float glow = (float)texel_glow(texel) / GLOW_FULL;
    const Rgb dull = rgb_scale(rgb_mix(colour, rgb_grey(rgb_luma(colour)), 0.6F), 0.4F);
    return texel == 0 ? 0 : rgb_to_pixel(rgb_mix(colour, dull, glow)) | GLOW_NONE << 24;
}

Texture *texture_unlit(const Texture *texture)
{
    return texture_derive(texture, 0, unlit_texel, NULL);
}

static Texel turned_texel(const Mipmap *old, int32_t x, int32_t y, int32_t size, const void *along)
{
    const Vec2 way = *(const Vec2 *)along;
    /* In half texels, so that it turns about their centres. */
    const int32_t u = way.x * (2 * x + 1) + way.y * (2 * y + 1);
    const int32_t v = way.x * (2 * y + 1) - way.y * (2 * x + 1);
    return texel_at(old, u >> 1, v >> 1, size);
}

Texture *texture_turned(const Texture *texture, int32_t eighths)
{
    static const Vec2 WAYS[] = {{1, 0},  {1, -1}, {0, -1}, {-1, -1},
                                {-1, 0}, {-1, 1}, {0, 1},  {1, 1}};
    return texture_derive(texture, 0, turned_texel, &WAYS[eighths]);
}
