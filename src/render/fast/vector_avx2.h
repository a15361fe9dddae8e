/* The vector layer's primitives in AVX2, eight lanes wide. */
#pragma once

#include <immintrin.h>

#define VECTOR_BYTES 32
#include "fast/vector.h"

/* The same shuffle of bytes in both halves of a register. */
#define SHUFFLE_BYTES(value, ...)                                                                  \
    _mm256_shuffle_epi8((__m256i)(value), _mm256_setr_epi8(__VA_ARGS__, __VA_ARGS__))

INLINE Ints lane_numbers(void)
{
    return (Ints){0, 1, 2, 3, 4, 5, 6, 7};
}

INLINE Floats floats_min(Floats a, Floats b)
{
    return _mm256_min_ps(a, b);
}

INLINE Floats floats_max(Floats a, Floats b)
{
    return _mm256_max_ps(a, b);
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

INLINE Ints halves_sum(Halves halves)
{
    return (Ints)_mm256_madd_epi16((__m256i)halves, _mm256_set1_epi16(1));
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

/* Green and alpha are already the top bytes of their halves; what lies under them is too small to
 * matter. */
INLINE Pixels pixels_light(Pixels pixels, Lights lights)
{
    const __m256i blue_red =
        _mm256_mulhi_epu16(_mm256_slli_epi16((__m256i)pixels, 8), (__m256i)lights.blue_red);
    const __m256i green_alpha = _mm256_mulhi_epu16((__m256i)pixels, (__m256i)lights.green_alpha);
    return (Pixels)SHUFFLE_BYTES(_mm256_packus_epi16(blue_red, green_alpha), 0, 8, 1, 9, 2, 10, 3,
                                 11, 4, 12, 5, 13, 6, 14, 7, 15);
}

INLINE Pixels pixels_select(Ints mask, Pixels chosen, Pixels other)
{
    return (Pixels)_mm256_blendv_ps((__m256)other, (__m256)chosen, (__m256)mask);
}

INLINE Pixels pixels_pick(const Texel *window, Ints index)
{
    return (Pixels)_mm256_permutevar8x32_epi32((__m256i)pixels_load(window), (__m256i)index);
}

INLINE Pixels pixels_pick_wide(const Texel *window, Ints index)
{
    return pixels_select((Ints)((Pixels)index << 28), pixels_pick(window + TEXEL_WINDOW, index),
                         pixels_pick(window, index));
}

INLINE void transpose(const __m256i columns[LANES], Pixels rows[LANES])
{
    __m256i pairs[LANES];
    __m256i fours[LANES];
    for (int32_t i = 0; i < LANES; i += 2) {
        pairs[i] = _mm256_unpacklo_epi32(columns[i], columns[i + 1]);
        pairs[i + 1] = _mm256_unpackhi_epi32(columns[i], columns[i + 1]);
    }
    for (int32_t i = 0; i < 4; i++) {
        const int32_t from = (i & 1) + (i & 2) * 2;
        fours[2 * i] = _mm256_unpacklo_epi64(pairs[from], pairs[from + 2]);
        fours[2 * i + 1] = _mm256_unpackhi_epi64(pairs[from], pairs[from + 2]);
    }
    for (int32_t i = 0; i < 4; i++) {
        rows[i] = (Pixels)_mm256_permute2x128_si256(fours[i], fours[i + 4], 0x20);
        rows[i + 4] = (Pixels)_mm256_permute2x128_si256(fours[i], fours[i + 4], 0x31);
    }
}

INLINE void pixels_fetch_tile(const Texel *const columns[LANES], Ints first, Ints fraction,
                              Ints step, Pixels rows[LANES])
{
    Ints pairs = fraction | step << 16;
    /* Single lanes are read faster from memory than from a register. */
    __asm__("" : "+m"(first), "+m"(pairs));
    const __m256i one_and_row = (__m256i)(lane_numbers() << 16 | 1);
    __m256i picked[LANES];
    for (int32_t i = 0; i < LANES; i++) {
        const Ints down = (Ints)_mm256_madd_epi16(_mm256_set1_epi32(pairs[i]), one_and_row);
        picked[i] = (__m256i)pixels_pick(columns[i] + first[i], down >> TILE_FRACTION_BITS);
    }
    transpose(picked, rows);
}

INLINE __m128i mix_samples(__m128i from, __m128i to, int32_t share)
{
    const __m128i change = _mm_sub_epi16(to, from);
    return _mm_add_epi16(from, _mm_mulhrs_epi16(change, _mm_set1_epi16((int16_t)share)));
}

INLINE Lights lights_within(const LightSample *corner, int32_t east, int32_t south, Halves gain)
{
    const __m128i sides = mix_samples(_mm_loadu_si128((const void *)corner),
                                      _mm_loadu_si128((const void *)(corner + LIGHT_SIDE)), south);
    const __m128i light = _mm_mulhrs_epi16(mix_samples(sides, _mm_srli_si128(sides, 8), east),
                                           _mm256_castsi256_si128((__m256i)gain));
    const __m256i both = _mm256_broadcastq_epi64(light);
    return (Lights){(Halves)_mm256_shuffle_epi32(both, 0x00),
                    (Halves)_mm256_shuffle_epi32(both, 0x55)};
}
