/* What the two x86 back ends do in the narrowest registers. */
#pragma once

#include <immintrin.h>

#include "fast/vector.h"

INLINE __m128i load_four(const void *from)
{
    return _mm_loadu_si128(from);
}

INLINE __m128i mix_samples(__m128i from, __m128i to, __m128i share)
{
    return _mm_add_epi16(from, _mm_mulhrs_epi16(_mm_sub_epi16(to, from), share));
}

/* As lights_within(), as one LightSample. */
INLINE __m128i light_within(const LightSample *layer, __m128i place, __m128i gain)
{
    const __m128i above_zero = _mm_max_epi16(place, _mm_setzero_si128());
    const __m128i held = _mm_min_epi16(above_zero, _mm_set1_epi16(PLACE_MAX));
    const __m128i index =
        _mm_madd_epi16(_mm_srli_epi16(held, PLACE_BITS), _mm_set1_epi32(LIGHT_SIDE << 16 | 1));
    const __m128i shares = _mm_srli_epi16(_mm_slli_epi16(held, 16 - PLACE_BITS), 1);
    const LightSample *corner = layer + (uint32_t)_mm_cvtsi128_si32(index);
    const __m128i sides = mix_samples(load_four(corner), load_four(corner + LIGHT_SIDE),
                                      _mm_shuffle_epi8(shares, _mm_set1_epi16(0x0302)));
    const __m128i light =
        mix_samples(sides, _mm_srli_si128(sides, 8), _mm_shufflelo_epi16(shares, 0));
    return _mm_mulhrs_epi16(light, gain);
}
