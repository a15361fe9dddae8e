/* Tests a box against all the outlines on a shelf at once, in the vectors of GCC and Clang. */
#pragma once

#include "broadphase/bucket_walk.h"

#if defined(__SSE2__)
#include <emmintrin.h>
#endif

/* A box in a tier's steps, written out once for each place. */
typedef struct {
    ByteLanes right, bottom, width, height;
} Sieve;

#if defined(__SSE2__)

/* a - b, or 0 where b is greater. */
static inline ByteLanes bytes_excess(ByteLanes a, ByteLanes b)
{
    return (ByteLanes)_mm_subs_epu8((__m128i)a, (__m128i)b);
}

/* A bit for each byte that is zero. */
static inline uint32_t bytes_zero_bits(ByteLanes bytes)
{
    return (uint32_t)_mm_movemask_epi8((__m128i)(bytes == 0));
}

#else

static inline ByteLanes bytes_excess(ByteLanes a, ByteLanes b)
{
    return (a - b) & (ByteLanes)(a > b);
}

static inline uint32_t bytes_zero_bits(ByteLanes bytes)
{
    uint32_t bits = 0;
    for (int32_t i = 0; i < SHELF_PLACES; i++) {
        bits |= (uint32_t)(bytes[i] == 0) << i;
    }
    return bits;
}

#endif

static inline ByteLanes steps_for_each_place(int32_t tier, Fixed coordinate)
{
    typedef uint32_t Words __attribute__((vector_size(SHELF_PLACES)));
    return (ByteLanes)((Words){0} + (uint8_t)tier_steps(tier, coordinate) * 0x01010101U);
}

/* For a box less than two bins across. */
static inline Sieve sieve_of_small(int32_t tier, Box box)
{
    const ByteLanes right = steps_for_each_place(tier, box.max.x);
    const ByteLanes bottom = steps_for_each_place(tier, box.max.y);
    return (Sieve){right, bottom, right - steps_for_each_place(tier, box.min.x),
                   bottom - steps_for_each_place(tier, box.min.y)};
}

static inline Sieve sieve_of(int32_t tier, Box box)
{
    /* At this size it already lets everything through. */
    const Fixed most = UINT8_MAX << (STEP_BITS + tier);
    box.min = (Vec2){int_max(box.min.x, box.max.x - most), int_max(box.min.y, box.max.y - most)};
    return sieve_of_small(tier, box);
}

/* A bit for each place, taken or not, whose outline may overlap the sieve's box. */
static inline uint32_t shelf_sift(const Shelf *shelf, Sieve sieve)
{
    const ByteLanes across = bytes_excess(sieve.right - shelf->left, sieve.width);
    const ByteLanes down = bytes_excess(sieve.bottom - shelf->top, sieve.height);
    return bytes_zero_bits(bytes_excess(across, shelf->side) | bytes_excess(down, shelf->side));
}
