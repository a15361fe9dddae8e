#include "art/texel.h"

#include "cinderhold/base/fixed.h"

/* The four channels, 16 bits apart, so that they can be summed and scaled together. */
static uint64_t spread(Texel texel)
{
    return (texel & 0x00FF00FFU) | (uint64_t)(texel & 0xFF00FF00U) << 24;
}

static Texel average(Texel a, Texel b, Texel c, Texel d)
{
    static const uint64_t SHARES[5] = {0, 0, 128, 85, 64}; /* 256ths, by how many are solid */
    const int32_t solid = (a != 0) + (b != 0) + (c != 0) + (d != 0);
    const uint64_t sum = spread(a) + spread(b) + spread(c) + spread(d);
    const uint64_t mean = (sum * SHARES[solid] + 0x0078007800780078U) >> 8 & 0x00FF00FF00FF00FFU;
    return (Texel)(mean | mean >> 24);
}

void texels_halve(Canvas whole, Canvas half)
{
    for (int32_t y = 0; y < half.height; y++) {
        const Texel *above = canvas_row(whole, 2 * y);
        const Texel *below = canvas_row(whole, int_min(2 * y + 1, whole.height - 1));
        Texel *out = canvas_row(half, y);
        for (int32_t x = 0; x < half.width; x++) {
            const int32_t right = int_min(2 * x + 1, whole.width - 1);
            out[x] = average(above[2 * x], above[right], below[2 * x], below[right]);
        }
    }
}

Image texels_to_image(Canvas texels)
{
    const Image image = image_create(texels.width, texels.height);
    for (int32_t y = 0; y < texels.height; y++) {
        for (int32_t x = 0; x < texels.width; x++) {
            const Texel texel = canvas_row(texels, y)[x];
            const uint32_t alpha = texel_glow(texel) == GLOW_FULL ? ALPHA_BRIGHT : 255;
            image.pixels[y * texels.width + x] =
                texel == 0 ? 0 : (texel & TEXEL_COLOUR) | alpha << 24;
        }
    }
    return image;
}

int32_t bits_to_hold(int32_t size, int32_t least, int32_t most)
{
    int32_t bits = least;
    while (bits < most && 1 << bits < size) {
        bits++;
    }
    return bits;
}
