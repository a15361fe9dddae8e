/* The vector layer's primitives in AVX2, eight lanes wide. */
#pragma once

#include <immintrin.h>

#define VECTOR_BYTES 32
#include "fast/vector.h"
#include "fast/vector_sse.h"

/* The same shuffle of bytes in both halves of a register. */
#define SHUFFLE_BYTES(value, ...)                                                                  \
    _mm256_shuffle_epi8((__m256i)(value), _mm256_setr_epi8(__VA_ARGS__, __VA_ARGS__))

INLINE Ints lane_numbers(void)
{
    return (Ints){0, 1, 2, 3, 4, 5, 6, 7};
}

INLINE uint32_t lane_bits(Ints mask)
{
    return (uint32_t)_mm256_movemask_ps((__m256)mask);
}

INLINE bool any_lane(Ints mask)
{
    return _mm256_movemask_ps((__m256)mask) != 0;
}

INLINE bool every_lane(Ints mask)
{
    return _mm256_movemask_ps((__m256)mask) == 0xFF;
}

INLINE int32_t ints_least(Ints ints)
{
    const __m128i four = _mm_min_epi32(_mm256_castsi256_si128((__m256i)ints),
                                       _mm256_extracti128_si256((__m256i)ints, 1));
    const __m128i two = _mm_min_epi32(four, _mm_srli_si128(four, 8));
    return _mm_cvtsi128_si32(_mm_min_epi32(two, _mm_srli_si128(two, 4)));
}

INLINE Ints ints_abs(Ints ints)
{
    return (Ints)_mm256_abs_epi32((__m256i)ints);
}

INLINE Floats floats_min(Floats a, Floats b)
{
    return _mm256_min_ps(a, b);
}

INLINE Floats floats_max(Floats a, Floats b)
{
    return _mm256_max_ps(a, b);
}

INLINE Halves halves_min(Halves a, Halves b)
{
    return (Halves)_mm256_min_epi16((__m256i)a, (__m256i)b);
}

INLINE Halves halves_max(Halves a, Halves b)
{
    return (Halves)_mm256_max_epi16((__m256i)a, (__m256i)b);
}

INLINE Halves halves_scale(Halves value, Halves share)
{
    return (Halves)_mm256_mulhrs_epi16((__m256i)value, (__m256i)share);
}

INLINE Halves halves_repeat(Ints lanes)
{
    return (Halves)SHUFFLE_BYTES(lanes, 0, 1, 0, 1, 4, 5, 4, 5, 8, 9, 8, 9, 12, 13, 12, 13);
}

INLINE Halves halves_of_share(Ints lanes)
{
    const __m256i packed = _mm256_packs_epi32((__m256i)lanes, (__m256i)lanes);
    return halves_max((Halves)_mm256_unpacklo_epi16(packed, packed), (Halves){0});
}

INLINE Ints halves_difference(Halves halves)
{
    return (Ints)_mm256_madd_epi16((__m256i)halves, (__m256i)halves_all(1, -1));
}

INLINE Halves pixels_top_byte(Pixels pixels)
{
    return (Halves)SHUFFLE_BYTES(pixels, 3, -1, 3, -1, 7, -1, 7, -1, 11, -1, 11, -1, 15, -1, 15,
                                 -1);
}

INLINE Pixels pixels_add(Pixels a, Pixels b)
{
    return (Pixels)_mm256_adds_epu8((__m256i)a, (__m256i)b);
}

INLINE Pixels pixels_average(Pixels a, Pixels b)
{
    return (Pixels)_mm256_avg_epu8((__m256i)a, (__m256i)b);
}

INLINE Halves pixels_luma(Pixels pixels)
{
    const Halves parts = (Halves)_mm256_maddubs_epi16((__m256i)pixels, _mm256_set1_epi32(0x102010));
    return parts +
           (Halves)SHUFFLE_BYTES(parts, 2, 3, 0, 1, 6, 7, 4, 5, 10, 11, 8, 9, 14, 15, 12, 13);
}

/* Green and alpha are already the top bytes of their halves; what lies under them is too small to
 * matter. */
INLINE Channels channels_light(Pixels pixels, Lights lights)
{
    const __m256i blue_red = _mm256_slli_epi16((__m256i)pixels, 8);
    return (Channels){(Halves)_mm256_mulhi_epu16(blue_red, (__m256i)lights.blue_red),
                      (Halves)_mm256_mulhi_epu16((__m256i)pixels, (__m256i)lights.green_alpha)};
}

INLINE Pixels pixels_of_channels(Channels channels)
{
    const __m256i bytes =
        _mm256_packus_epi16((__m256i)channels.blue_red, (__m256i)channels.green_alpha);
    return (Pixels)SHUFFLE_BYTES(bytes, 0, 8, 1, 9, 2, 10, 3, 11, 4, 12, 5, 13, 6, 14, 7, 15);
}

INLINE Pixels pixels_select(Ints mask, Pixels chosen, Pixels other)
{
    return (Pixels)_mm256_blendv_ps((__m256)other, (__m256)chosen, (__m256)mask);
}

INLINE void pixels_store_where(Ints mask, Pixel *to, Pixels pixels)
{
    pixels_store(to, pixels_select(mask, pixels, pixels_load(to)));
}

INLINE Pixels pixels_pick(const Texel *window, Ints index)
{
    return (Pixels)_mm256_permutevar8x32_epi32((__m256i)pixels_load(window), (__m256i)index);
}

INLINE Pixels pixels_pick_narrow(const Texel *window, Ints index)
{
    const __m256i twice = _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)window));
    return (Pixels)_mm256_permutevar_ps((__m256)twice, (__m256i)index);
}

INLINE Pixels pixels_pick_wide(const Texel *window, Ints index)
{
    return pixels_select((Ints)((Pixels)index << 28), pixels_pick(window + LANES, index),
                         pixels_pick(window, index));
}

INLINE Pixels pixels_load_triples(const uint8_t *bytes)
{
    const __m256i halves = _mm256_set_m128i(load_four(bytes + 12), load_four(bytes));
    return (Pixels)SHUFFLE_BYTES(halves, 0, 1, 2, -1, 3, 4, 5, -1, 6, 7, 8, -1, 9, 10, 11, -1);
}

/* Nothing here crosses between the halves of a register, which would be slow. */
INLINE void pixels_fetch_stack(const Texel *const columns[LANES], Ints first,
                               Pixels stack[STACK_TEXELS])
{
    /* Single lanes are read faster from memory than from a register. */
    __asm__("" : "+m"(first));
    __m256i pairs[4];
    for (int32_t i = 0; i < 4; i++) {
        pairs[i] = _mm256_set_m128i(load_four(columns[i + 4] + first[i + 4]),
                                    load_four(columns[i] + first[i]));
    }
    const __m256i upper_left = _mm256_unpacklo_epi32(pairs[0], pairs[1]);
    const __m256i upper_right = _mm256_unpacklo_epi32(pairs[2], pairs[3]);
    const __m256i lower_left = _mm256_unpackhi_epi32(pairs[0], pairs[1]);
    const __m256i lower_right = _mm256_unpackhi_epi32(pairs[2], pairs[3]);
    stack[0] = (Pixels)_mm256_unpacklo_epi64(upper_left, upper_right);
    stack[1] = (Pixels)_mm256_unpackhi_epi64(upper_left, upper_right);
    stack[2] = (Pixels)_mm256_unpacklo_epi64(lower_left, lower_right);
    stack[3] = (Pixels)_mm256_unpackhi_epi64(lower_left, lower_right);
}

INLINE Lights lights_within(const LightSample *layer, Halves place, Halves gain)
{
    const __m256i both = _mm256_broadcastq_epi64(light_within(
        layer, _mm256_castsi256_si128((__m256i)place), _mm256_castsi256_si128((__m256i)gain)));
    return (Lights){(Halves)_mm256_shuffle_epi32(both, 0x00),
                    (Halves)_mm256_shuffle_epi32(both, 0x55)};
}
