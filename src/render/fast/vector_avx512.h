/* The vector layer's primitives in AVX-512, sixteen lanes wide. */
#pragma once

#include <immintrin.h>

#define VECTOR_BYTES 64
#include "fast/vector.h"
#include "fast/vector_sse.h"

/* The same shuffle of bytes in each quarter of a register. */
#define SHUFFLE_BYTES(value, ...)                                                                  \
    _mm512_shuffle_epi8((__m512i)(value), _mm512_broadcast_i32x4(_mm_setr_epi8(__VA_ARGS__)))

INLINE Ints lane_numbers(void)
{
    return (Ints){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
}

INLINE uint32_t lane_bits(Ints mask)
{
    return _mm512_movepi32_mask((__m512i)mask);
}

INLINE bool any_lane(Ints mask)
{
    return lane_bits(mask) != 0;
}

INLINE bool every_lane(Ints mask)
{
    return lane_bits(mask) == 0xFFFF;
}

INLINE int32_t ints_least(Ints ints)
{
    return _mm512_reduce_min_epi32((__m512i)ints);
}

INLINE Ints ints_abs(Ints ints)
{
    return (Ints)_mm512_abs_epi32((__m512i)ints);
}

INLINE Floats floats_min(Floats a, Floats b)
{
    return _mm512_min_ps(a, b);
}

INLINE Floats floats_max(Floats a, Floats b)
{
    return _mm512_max_ps(a, b);
}

INLINE Halves halves_min(Halves a, Halves b)
{
    return (Halves)_mm512_min_epi16((__m512i)a, (__m512i)b);
}

INLINE Halves halves_max(Halves a, Halves b)
{
    return (Halves)_mm512_max_epi16((__m512i)a, (__m512i)b);
}

INLINE Halves halves_scale(Halves value, Halves share)
{
    return (Halves)_mm512_mulhrs_epi16((__m512i)value, (__m512i)share);
}

INLINE Halves halves_repeat(Ints lanes)
{
    return (Halves)SHUFFLE_BYTES(lanes, 0, 1, 0, 1, 4, 5, 4, 5, 8, 9, 8, 9, 12, 13, 12, 13);
}

INLINE Halves halves_of_share(Ints lanes)
{
    const __m512i packed = _mm512_packs_epi32((__m512i)lanes, (__m512i)lanes);
    return halves_max((Halves)_mm512_unpacklo_epi16(packed, packed), (Halves){0});
}

INLINE Ints halves_difference(Halves halves)
{
    return (Ints)_mm512_madd_epi16((__m512i)halves, (__m512i)halves_all(1, -1));
}

INLINE Halves pixels_top_byte(Pixels pixels)
{
    return (Halves)SHUFFLE_BYTES(pixels, 3, -1, 3, -1, 7, -1, 7, -1, 11, -1, 11, -1, 15, -1, 15,
                                 -1);
}

INLINE Pixels pixels_add(Pixels a, Pixels b)
{
    return (Pixels)_mm512_adds_epu8((__m512i)a, (__m512i)b);
}

INLINE Pixels pixels_average(Pixels a, Pixels b)
{
    return (Pixels)_mm512_avg_epu8((__m512i)a, (__m512i)b);
}

INLINE Halves pixels_luma(Pixels pixels)
{
    const Halves parts = (Halves)_mm512_maddubs_epi16((__m512i)pixels, _mm512_set1_epi32(0x102010));
    return parts + (Halves)_mm512_rol_epi32((__m512i)parts, 16);
}

/* Green and alpha are already the top bytes of their halves; what lies under them is too small to
 * matter. */
INLINE Channels channels_light(Pixels pixels, Lights lights)
{
    const __m512i blue_red = _mm512_slli_epi16((__m512i)pixels, 8);
    return (Channels){(Halves)_mm512_mulhi_epu16(blue_red, (__m512i)lights.blue_red),
                      (Halves)_mm512_mulhi_epu16((__m512i)pixels, (__m512i)lights.green_alpha)};
}

INLINE Pixels pixels_of_channels(Channels channels)
{
    const __m512i bytes =
        _mm512_packus_epi16((__m512i)channels.blue_red, (__m512i)channels.green_alpha);
    return (Pixels)SHUFFLE_BYTES(bytes, 0, 8, 1, 9, 2, 10, 3, 11, 4, 12, 5, 13, 6, 14, 7, 15);
}

INLINE Pixels pixels_select(Ints mask, Pixels chosen, Pixels other)
{
    return (Pixels)_mm512_mask_blend_epi32((__mmask16)lane_bits(mask), (__m512i)other,
                                           (__m512i)chosen);
}

INLINE void pixels_store_where(Ints mask, Pixel *to, Pixels pixels)
{
    _mm512_mask_storeu_epi32(to, (__mmask16)lane_bits(mask), (__m512i)pixels);
}

INLINE Pixels pixels_pick(const Texel *window, Ints index)
{
    return (Pixels)_mm512_permutexvar_epi32((__m512i)index, (__m512i)pixels_load(window));
}

/* Half a vector is less likely to straddle two lines of the cache. */
INLINE Pixels pixels_pick_narrow(const Texel *window, Ints index)
{
    const __m512i half = _mm512_castsi256_si512(_mm256_loadu_si256((const void *)window));
    return (Pixels)_mm512_permutexvar_epi32((__m512i)index, half);
}

INLINE Pixels pixels_pick_wide(const Texel *window, Ints index)
{
    return (Pixels)_mm512_permutex2var_epi32((__m512i)pixels_load(window), (__m512i)index,
                                             (__m512i)pixels_load(window + LANES));
}

INLINE Pixels pixels_load_triples(const uint8_t *bytes)
{
    const Ints places = lane_numbers() * 0x030303 + 0x020100;
    return (Pixels)_mm512_maskz_permutexvar_epi8(0x7777777777777777, (__m512i)places,
                                                 _mm512_loadu_si512(bytes));
}

INLINE void pixels_fetch_stack(const Texel *const columns[LANES], Ints first,
                               Pixels stack[STACK_TEXELS])
{
    /* Single lanes are read faster from memory than from a register. */
    __asm__("" : "+m"(first));
    __m512i fours[4];
    for (int32_t i = 0; i < 4; i++) {
        const __m256i left = _mm256_set_m128i(load_four(columns[i + 4] + first[i + 4]),
                                              load_four(columns[i] + first[i]));
        const __m256i right = _mm256_set_m128i(load_four(columns[i + 12] + first[i + 12]),
                                               load_four(columns[i + 8] + first[i + 8]));
        fours[i] = _mm512_inserti64x4(_mm512_castsi256_si512(left), right, 1);
    }
    const __m512i upper_left = _mm512_unpacklo_epi32(fours[0], fours[1]);
    const __m512i upper_right = _mm512_unpacklo_epi32(fours[2], fours[3]);
    const __m512i lower_left = _mm512_unpackhi_epi32(fours[0], fours[1]);
    const __m512i lower_right = _mm512_unpackhi_epi32(fours[2], fours[3]);
    stack[0] = (Pixels)_mm512_unpacklo_epi64(upper_left, upper_right);
    stack[1] = (Pixels)_mm512_unpackhi_epi64(upper_left, upper_right);
    stack[2] = (Pixels)_mm512_unpacklo_epi64(lower_left, lower_right);
    stack[3] = (Pixels)_mm512_unpackhi_epi64(lower_left, lower_right);
}

INLINE Lights lights_within(const LightSample *layer, Halves place, Halves gain)
{
    const __m128i light = light_within(layer, _mm512_castsi512_si128((__m512i)place),
                                       _mm512_castsi512_si128((__m512i)gain));
    const __m512i both = _mm512_broadcastq_epi64(light);
    return (Lights){(Halves)_mm512_shuffle_epi32(both, _MM_PERM_AAAA),
                    (Halves)_mm512_shuffle_epi32(both, _MM_PERM_BBBB)};
}
