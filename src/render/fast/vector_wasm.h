/* Those of the four-lane primitives that are instructions in WebAssembly, and that its compiler
 * does not find by itself. vector_portable.h has the rest. */
#pragma once

#include <wasm_simd128.h>

#include "fast/vector.h"

#define FOUR_LANES_NAME "wasm"

/* V8 builds a constant anew wherever it is written, in a loop too. These are in a file of their
 * own, so that the compiler loads them before the loop. */
extern const Halves BYTE_AS_SHARE, WHOLE_SHARES, LAST_PLACE, SAMPLE_STRIDES, PLUS_MINUS;

INLINE uint32_t lane_bits(Ints mask)
{
    return wasm_i32x4_bitmask((v128_t)mask);
}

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

INLINE Halves halves_repeat(Ints lanes)
{
    return SHUFFLE((Halves)lanes, (Halves)lanes, 0, 0, 2, 2, 4, 4, 6, 6);
}

INLINE Halves halves_of_share(Ints lanes)
{
    const Halves held =
        halves_max((Halves)wasm_i16x8_narrow_i32x4((v128_t)lanes, (v128_t)lanes), (Halves){0});
    return SHUFFLE(held, held, 0, 0, 1, 1, 2, 2, 3, 3);
}

INLINE Ints halves_difference(Halves halves)
{
    return (Ints)wasm_i32x4_dot_i16x8((v128_t)halves, (v128_t)PLUS_MINUS);
}

/* It rounds, as the exact product takes twice the instructions. */
INLINE Channels channels_light(Pixels pixels, Lights lights)
{
    const UnsignedHalves pairs = (UnsignedHalves)pixels;
    return (Channels){halves_scale((Halves)(pairs << 7) & BYTE_AS_SHARE, lights.blue_red),
                      halves_scale((Halves)(pairs >> 1) & BYTE_AS_SHARE, lights.green_alpha)};
}

INLINE Pixels pixels_of_channels(Channels channels)
{
    const v128_t blue_red = (v128_t)channels.blue_red;
    const v128_t green_alpha = (v128_t)channels.green_alpha;
    return (Pixels)wasm_i8x16_shuffle(wasm_u8x16_narrow_i16x8(blue_red, blue_red),
                                      wasm_u8x16_narrow_i16x8(green_alpha, green_alpha), 0, 16, 1,
                                      17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

INLINE Lights lights_within(const LightSample *layer, Halves place, Halves gain)
{
    const UnsignedHalves held =
        (UnsignedHalves)halves_min(halves_max(place, (Halves){0}), LAST_PLACE);
    const Ints index =
        (Ints)wasm_i32x4_dot_i16x8((v128_t)(held >> PLACE_BITS), (v128_t)SAMPLE_STRIDES);
    const Halves shares = (Halves)(held << (15 - PLACE_BITS)) & WHOLE_SHARES;
    const Halves north = load_samples(layer + index[0]);
    const Halves south = load_samples(layer + index[0] + LIGHT_SIDE);
    const Halves sides =
        north + halves_scale(south - north, SHUFFLE(shares, shares, 1, 1, 1, 1, 1, 1, 1, 1));
    const Halves east = (Halves)SHUFFLE((Ints)sides, (Ints)sides, 2, 3, 2, 3);
    const Ints light = (Ints)halves_scale(
        sides + halves_scale(east - sides, SHUFFLE(shares, shares, 0, 0, 0, 0, 0, 0, 0, 0)), gain);
    return (Lights){(Halves)ints_all(light[0]), (Halves)ints_all(light[1])};
}
