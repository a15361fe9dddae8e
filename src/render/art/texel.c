#include "art/texel.h"

#include "cinderhold/base/attributes.h"
#include "cinderhold/base/fixed.h"

/* Two channels at a time, 16 bits apart, and without a branch, so that it becomes vector code. */
static inline Texel average(Texel a, Texel b, Texel c, Texel d, bool soft)
{
    enum { PAIR = 0x00FF00FF, ROUNDING = 0x00780078 };
    const uint32_t solid = soft ? 4 : (uint32_t)((a != 0) + (b != 0) + (c != 0) + (d != 0));
    const uint32_t share = solid == 4 ? 64 : solid == 3 ? 85 : solid == 2 ? 128 : 0; /* of 256 */
    const uint32_t even = (a & PAIR) + (b & PAIR) + (c & PAIR) + (d & PAIR);
    const uint32_t odd = (a >> 8 & PAIR) + (b >> 8 & PAIR) + (c >> 8 & PAIR) + (d >> 8 & PAIR);
    return ((even * share + ROUNDING) >> 8 & PAIR) | ((odd * share + ROUNDING) & ~(uint32_t)PAIR);
}

static ALWAYS_INLINE void halve(Canvas whole, Canvas half, bool soft)
{
    const ptrdiff_t pairs = whole.width / 2;
    for (int32_t y = 0; y < half.height; y++) {
        const Texel *above = canvas_row(whole, 2 * y);
        const Texel *below = canvas_row(whole, int_min(2 * y + 1, whole.height - 1));
        Texel *out = canvas_row(half, y);
        for (ptrdiff_t x = 0; x < pairs; x++) {
            out[x] = average(above[2 * x], above[2 * x + 1], below[2 * x], below[2 * x + 1], soft);
        }
        if (half.width > pairs) {
            out[pairs] = average(above[2 * pairs], above[2 * pairs], below[2 * pairs],
                                 below[2 * pairs], soft);
        }
    }
}

void texels_halve(Canvas whole, Canvas half)
{
    halve(whole, half, false);
}

void soft_texels_halve(Canvas whole, Canvas half)
{
    halve(whole, half, true);
}

Pixel pixel_of_soft_texel(Texel texel)
{
    const uint32_t alpha = texel >> 24;
    Pixel pixel = alpha << 24;
    for (int32_t shift = 0; shift < 24 && alpha > 0; shift += 8) {
        pixel |= (uint32_t)int_min((int32_t)((texel >> shift & 255) * 255 / alpha), 255) << shift;
    }
    return pixel;
}

int32_t bits_to_hold(int32_t size, int32_t least, int32_t most)
{
    int32_t bits = least;
    while (bits < most && 1 << bits < size) {
        bits++;
    }
    return bits;
}
