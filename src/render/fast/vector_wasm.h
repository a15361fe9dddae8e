/* Those of the four-lane primitives that are instructions in WebAssembly, and that its compiler
 * does not find by itself. vector_portable.h has the rest. */
#pragma once

#include <wasm_simd128.h>

#include "fast/vector.h"

#define FOUR_LANES_NAME "wasm"

INLINE bool any_lane(Ints mask)
{
    return wasm_i32x4_bitmask((v128_t)mask) != 0;
}

INLINE Ints ints_abs(Ints ints)
{
    return (Ints)wasm_i32x4_abs((v128_t)ints);
}

INLINE Floats floats_min(Floats a, Floats b)
{
    return (Floats)wasm_f32x4_pmin((v128_t)b, (v128_t)a);
}

INLINE Floats floats_max(Floats a, Floats b)
{
    return (Floats)wasm_f32x4_pmax((v128_t)b, (v128_t)a);
}

INLINE Halves halves_min(Halves a, Halves b)
{
    return (Halves)wasm_i16x8_min((v128_t)a, (v128_t)b);
}

INLINE Halves halves_max(Halves a, Halves b)
{
    return (Halves)wasm_i16x8_max((v128_t)a, (v128_t)b);
}

INLINE Halves halves_scale(Halves value, Halves share)
{
    return (Halves)wasm_i16x8_q15mulr_sat((v128_t)value, (v128_t)share);
}

INLINE Pixels pixels_add(Pixels a, Pixels b)
{
    return (Pixels)wasm_u8x16_add_sat((v128_t)a, (v128_t)b);
}

INLINE Pixels pixels_average(Pixels a, Pixels b)
{
    return (Pixels)wasm_u8x16_avgr((v128_t)a, (v128_t)b);
}

/* The top byte of each half, lit. It rounds, as the exact product takes twice the instructions. */
INLINE Halves light_halves(UnsignedHalves channels, Halves lights)
{
    return (Halves)wasm_i16x8_q15mulr_sat((v128_t)(channels >> 1 & 0x7F80), (v128_t)lights);
}

INLINE UnsignedHalves halves_within_byte(Halves halves)
{
    return (UnsignedHalves)wasm_i16x8_min((v128_t)halves, wasm_i16x8_splat(255));
}
