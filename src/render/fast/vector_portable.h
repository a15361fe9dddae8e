/* The vector layer's primitives for any processor, four lanes wide. Compilers turn these loops into
 * SSE2 or NEON. */
#pragma once

#define VECTOR_BYTES 16
#include "fast/vector.h"

#if defined(__clang__)
#define SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (Ints){__VA_ARGS__})
#endif

/* Two neighbouring samples. */
INLINE Halves load_samples(const LightSample *first)
{
    Halves samples;
    memcpy(&samples, first, sizeof samples);
    return samples;
}

#if defined(__wasm_simd128__)
#include "fast/vector_wasm.h"
#else

#define FOUR_LANES_NAME "portable"

INLINE bool any_lane(Ints mask)
{
    uint64_t pairs[2];
    memcpy(pairs, &mask, sizeof pairs);
    return ((pairs[0] | pairs[1]) & 0x8000000080000000U) != 0;
}

INLINE Ints ints_abs(Ints ints)
{
    return (ints ^ ints >> 31) - (ints >> 31);
}

INLINE Floats floats_min(Floats a, Floats b)
{
    return (Floats)(((Ints)a & (a < b)) | ((Ints)b & ~(a < b)));
}

INLINE Floats floats_max(Floats a, Floats b)
{
    return (Floats)(((Ints)a & (a > b)) | ((Ints)b & ~(a > b)));
}

INLINE Halves halves_min(Halves a, Halves b)
{
    return (a & (a < b)) | (b & ~(a < b));
}

INLINE Halves halves_max(Halves a, Halves b)
{
    return (a & (a > b)) | (b & ~(a > b));
}

INLINE Halves halves_scale(Halves value, Halves share)
{
    int16_t values[2 * LANES];
    int16_t shares[2 * LANES];
    value += value;
    memcpy(values, &value, sizeof values);
    memcpy(shares, &share, sizeof shares);
    KEEP_AS_LOOP
    for (int32_t i = 0; i < 2 * LANES; i++) {
        values[i] = (int16_t)(values[i] * shares[i] >> 16);
    }
    memcpy(&value, values, sizeof value);
    return value;
}

INLINE Pixels pixels_add(Pixels a, Pixels b)
{
    uint8_t values[4 * LANES];
    uint8_t rooms[4 * LANES];
    const Pixels room = ~b;
    memcpy(values, &a, sizeof values);
    memcpy(rooms, &room, sizeof rooms);
    KEEP_AS_LOOP
    for (int32_t i = 0; i < 4 * LANES; i++) {
        values[i] = values[i] < rooms[i] ? values[i] : rooms[i];
    }
    memcpy(&a, values, sizeof a);
    return a + b;
}

INLINE Pixels pixels_average(Pixels a, Pixels b)
{
    return (a | b) - ((a ^ b) >> 1 & 0x7F7F7F7F);
}

/* The top byte of each half, lit. */
INLINE Halves light_halves(UnsignedHalves channels, Halves lights)
{
    uint16_t values[2 * LANES];
    uint16_t levels[2 * LANES];
    memcpy(values, &channels, sizeof values);
    memcpy(levels, &lights, sizeof levels);
    KEEP_AS_LOOP
    for (int32_t i = 0; i < 2 * LANES; i++) {
        values[i] = (uint16_t)((uint32_t)values[i] * levels[i] >> 16);
    }
    memcpy(&lights, values, sizeof lights);
    return lights;
}

INLINE UnsignedHalves halves_within_byte(Halves halves)
{
    int16_t values[2 * LANES];
    memcpy(values, &halves, sizeof values);
    KEEP_AS_LOOP
    for (int32_t i = 0; i < 2 * LANES; i++) {
        values[i] = (int16_t)(values[i] < 255 ? values[i] : 255);
    }
    memcpy(&halves, values, sizeof halves);
    return (UnsignedHalves)halves;
}

INLINE uint32_t lane_bits(Ints mask)
{
    const Ints bits = (mask >> 31) & (Ints){1, 2, 4, 8};
    return (uint32_t)(bits[0] | bits[1] | bits[2] | bits[3]);
}

INLINE Halves halves_repeat(Ints lanes)
{
    return (Halves)(((Pixels)lanes & 0xFFFF) | (Pixels)lanes << 16);
}

INLINE Ints halves_difference(Halves halves)
{
    return ((Ints)((Pixels)halves << 16) >> 16) - ((Ints)halves >> 16);
}

INLINE Channels channels_light(Pixels pixels, Lights lights)
{
    return (Channels){light_halves((UnsignedHalves)pixels << 8, lights.blue_red),
                      light_halves((UnsignedHalves)pixels, lights.green_alpha)};
}

INLINE Pixels pixels_of_channels(Channels channels)
{
    return (Pixels)(halves_within_byte(channels.blue_red) | halves_within_byte(channels.green_alpha)
                                                                << 8);
}

INLINE Halves halves_of_share(Ints lanes)
{
    return halves_repeat((lanes | (lanes > WHOLE_SHARE)) & (lanes > 0) & WHOLE_SHARE);
}

INLINE Lights lights_within(const LightSample *layer, Halves place, Halves gain)
{
    const int32_t x = int_clamp(place[0], 0, PLACE_MAX);
    const int32_t y = int_clamp(place[1], 0, PLACE_MAX);
    const int32_t east = x << (15 - PLACE_BITS) & WHOLE_SHARE;
    const int32_t south = y << (15 - PLACE_BITS) & WHOLE_SHARE;
    const LightSample *corner = layer + (y >> PLACE_BITS) * LIGHT_SIDE + (x >> PLACE_BITS);
    const Halves north = load_samples(corner);
    const Halves change = load_samples(corner + LIGHT_SIDE) - north;
    const Ints sides = (Ints)(north + halves_scale(change, halves_all(south, south)));
    const Lights west_side = {(Halves)ints_all(sides[0]), (Halves)ints_all(sides[1])};
    const Lights east_side = {(Halves)ints_all(sides[2]), (Halves)ints_all(sides[3])};
    return lights_scale(
        lights_along(west_side, lights_subtract(east_side, west_side), halves_all(east, east)),
        gain);
}

#endif

INLINE Ints lane_numbers(void)
{
    return (Ints){0, 1, 2, 3};
}

INLINE int32_t ints_least(Ints ints)
{
    return int_min(int_min(ints[0], ints[1]), int_min(ints[2], ints[3]));
}

INLINE bool every_lane(Ints mask)
{
    return !any_lane(~mask);
}

INLINE Halves pixels_top_byte(Pixels pixels)
{
    return (Halves)(pixels >> 24 | pixels >> 24 << 16);
}

INLINE Halves pixels_luma(Pixels pixels)
{
    return halves_repeat(
        (Ints)((pixels >> 12 & 0xFF0) + (pixels >> 3 & 0x1FE0) + (pixels << 4 & 0xFF0)));
}

INLINE Pixels pixels_select(Ints mask, Pixels chosen, Pixels other)
{
    return other ^ ((chosen ^ other) & (Pixels)(mask >> 31));
}

INLINE void pixels_store_where(Ints mask, Pixel *to, Pixels pixels)
{
    pixels_store(to, pixels_select(mask, pixels, pixels_load(to)));
}

INLINE Pixels pixels_pick(const Texel *window, Ints index)
{
    return (Pixels){window[index[0]], window[index[1]], window[index[2]], window[index[3]]};
}

INLINE Pixels pixels_pick_narrow(const Texel *window, Ints index)
{
    return pixels_pick(window, index);
}

INLINE Pixels pixels_pick_wide(const Texel *window, Ints index)
{
    return pixels_pick(window, index);
}

INLINE Pixels pixels_load_triples(const uint8_t *bytes)
{
    uint32_t lanes[LANES];
    for (ptrdiff_t i = 0; i < LANES; i++) {
        memcpy(&lanes[i], bytes + 3 * i, sizeof *lanes);
    }
    return (Pixels){lanes[0], lanes[1], lanes[2], lanes[3]} & TEXEL_COLOUR;
}

INLINE void pixels_fetch_stack(const Texel *const columns[LANES], Ints first,
                               Pixels stack[STACK_TEXELS])
{
    Pixels down[LANES];
    for (int32_t i = 0; i < LANES; i++) {
        down[i] = pixels_load(columns[i] + first[i]);
    }
    const Pixels upper_left = SHUFFLE(down[0], down[1], 0, 4, 1, 5);
    const Pixels upper_right = SHUFFLE(down[2], down[3], 0, 4, 1, 5);
    const Pixels lower_left = SHUFFLE(down[0], down[1], 2, 6, 3, 7);
    const Pixels lower_right = SHUFFLE(down[2], down[3], 2, 6, 3, 7);
    stack[0] = SHUFFLE(upper_left, upper_right, 0, 1, 4, 5);
    stack[1] = SHUFFLE(upper_left, upper_right, 2, 3, 6, 7);
    stack[2] = SHUFFLE(lower_left, lower_right, 0, 1, 4, 5);
    stack[3] = SHUFFLE(lower_left, lower_right, 2, 3, 6, 7);
}
