/* The halo round a texture's glowing texels is painted in when it is loaded, so it costs nothing to
 * draw. */
#include <stdlib.h>

#include "art/texture.h"
#include "cinderhold/base/memory.h"

/* Blurs each row, wrapping, and writes it as a column: twice over blurs both ways. */
static void blur_and_turn(const Rgb *from, Rgb *to, int32_t size)
{
    const int32_t radius = size / 28;
    const int32_t wrap = size - 1;
    for (int32_t y = 0; y < size; y++) {
        const Rgb *row = from + y * size;
        Rgb sum = {0};
        for (int32_t x = -radius; x < radius; x++) {
            sum = rgb_add(sum, row[x & wrap]);
        }
        for (int32_t x = 0; x < size; x++) {
            sum = rgb_add(sum, row[(x + radius) & wrap]);
            to[x * size + y] = rgb_scale(sum, 1.0F / (float)(2 * radius + 1));
            sum = rgb_add(sum, rgb_scale(row[(x - radius) & wrap], -1));
        }
    }
}

static Texel add_halo(Texel texel, Rgb halo)
{
    const bool glows = texel_glow(texel) == GLOW_FULL;
    const Rgb colour = rgb_add(rgb_of_pixel(texel), rgb_scale(halo, glows ? 0.3F : 0.8F));
    const float glow = glows ? 1 : 2 * rgb_peak(halo) / float_max(rgb_peak(colour), 0.05F);
    return rgb_to_pixel(colour) | (uint32_t)int_max((int32_t)byte_of_share(glow), GLOW_NONE) << 24;
}

void bloom_texels(Canvas square)
{
    const int32_t size = square.width;
    Rgb *halo = memory_alloc(2 * (size_t)size * (size_t)size, sizeof *halo);
    Rgb *turned = halo + size * size;
    for (int32_t y = 0; y < size; y++) {
        for (int32_t x = 0; x < size; x++) {
            const Texel texel = canvas_row(square, y)[x];
            halo[y * size + x] = rgb_of_pixel(texel_glow(texel) == GLOW_FULL ? texel : 0);
        }
    }
    for (int32_t pass = 0; pass < 2; pass++) {
        blur_and_turn(halo, turned, size);
        blur_and_turn(turned, halo, size);
    }
    for (int32_t y = 0; y < size; y++) {
        Texel *row = canvas_row(square, y);
        for (int32_t x = 0; x < size; x++) {
            row[x] = row[x] == 0 ? 0 : add_halo(row[x], halo[y * size + x]);
        }
    }
    free(halo);
}
