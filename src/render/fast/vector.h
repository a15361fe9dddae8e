/* The vector layer. A backend defines VECTOR_BYTES, includes this, and then defines the primitives
 * that are declared here. Everything else is the compilers' own arithmetic on vectors. */
#pragma once

#include "art/texel.h"
#include "cinderhold/base/aligned.h"
#include "cinderhold/base/attributes.h"
#include "light/cell_light.h"
#include "loops.h"

#ifndef VECTOR_BYTES
#define VECTOR_BYTES 16
#endif

#define INLINE static ALWAYS_INLINE

/* Whether pixels_pick() is an instruction or two. */
#define PERMUTES (VECTOR_BYTES > 16)

enum { LANES = VECTOR_BYTES / 4, PICK_WINDOW = LANES > 8 ? LANES : 8 };

/* A comparison yields -1 in each lane where it holds. */
typedef int32_t Ints __attribute__((vector_size(VECTOR_BYTES)));
typedef uint32_t Pixels __attribute__((vector_size(VECTOR_BYTES)));
typedef float Floats __attribute__((vector_size(VECTOR_BYTES)));
typedef int16_t Halves __attribute__((vector_size(VECTOR_BYTES))); /* two to a lane */
typedef uint16_t UnsignedHalves __attribute__((vector_size(VECTOR_BYTES)));

/* The light on each lane's pixel, where FULL_LIGHT leaves it as it is. */
typedef struct {
    Halves blue_red, green_alpha;
} Lights;

/* Pixels, spread out in the same way. */
typedef Lights Channels;

enum { FULL_LIGHT = 256, WHOLE_SHARE = 32767 };

/* 0, 1, 2... */
INLINE Ints lane_numbers(void);

/* Each lane's top bit, with the first lane's lowest. */
INLINE uint32_t lane_bits(Ints mask);

/* Whether the top bit is set in any lane, and in all of them. */
INLINE bool any_lane(Ints mask);
INLINE bool every_lane(Ints mask);

INLINE int32_t ints_least(Ints ints);
INLINE Ints ints_abs(Ints ints);
INLINE Floats floats_min(Floats a, Floats b);
INLINE Floats floats_max(Floats a, Floats b);
INLINE Halves halves_min(Halves a, Halves b);
INLINE Halves halves_max(Halves a, Halves b);

/* value * share / 32768, for a value of less than 16384 either way. */
INLINE Halves halves_scale(Halves value, Halves share);

/* Each lane's low half in both of its halves. */
INLINE Halves halves_repeat(Ints lanes);

/* Likewise, but first held between 0 and WHOLE_SHARE. */
INLINE Halves halves_of_share(Ints lanes);

/* Each lane's low half less its high half. */
INLINE Ints halves_difference(Halves halves);

/* Each pixel's top byte in both halves of its lane. */
INLINE Halves pixels_top_byte(Pixels pixels);

/* 16 times blue + 2 green + red, in both halves of each lane. */
INLINE Halves pixels_luma(Pixels pixels);

/* Each channel times its light, in a half of its own, where it may pass 255... */
INLINE Channels channels_light(Pixels pixels, Lights lights);

/* ...and back, stopping at 255. None may be negative. */
INLINE Pixels pixels_of_channels(Channels channels);

/* Channel by channel, stopping at 255. */
INLINE Pixels pixels_add(Pixels a, Pixels b);

/* Channel by channel, rounding up. */
INLINE Pixels pixels_average(Pixels a, Pixels b);

/* `chosen` where the mask's top bit is set, and elsewhere `other`. */
INLINE Pixels pixels_select(Ints mask, Pixels chosen, Pixels other);

/* Likewise into memory. */
INLINE void pixels_store_where(Ints mask, Pixel *to, Pixels pixels);

/* window[index] for each lane, with indexes below PICK_WINDOW, half of that or twice that. This
 * stands in for a gather, which is slow everywhere. */
INLINE Pixels pixels_pick(const Texel *window, Ints index);
INLINE Pixels pixels_pick_narrow(const Texel *window, Ints index);
INLINE Pixels pixels_pick_wide(const Texel *window, Ints index);

/* Three bytes to a lane, with nothing in the fourth. It may read a whole vector's bytes. */
INLINE Pixels pixels_load_triples(const uint8_t *bytes);

enum { STACK_TEXELS = 4 };

/* stack[i] is column[first + i], with a column of a texture for each lane. */
INLINE void pixels_fetch_stack(const Texel *const columns[LANES], Ints first,
                               Pixels stack[STACK_TEXELS]);

enum { PLACE_BITS = 12, PLACE_MAX = (LIGHT_STEPS << PLACE_BITS) - 1 };

/* In every lane, the light at one place in a layer of a cell's samples, scaled by `gain`. Each lane
 * of `place` has its x and y, which count samples with PLACE_BITS of fraction and are held in the
 * cell. */
INLINE Lights lights_within(const LightSample *layer, Halves place, Halves gain);

/* At any address. It aliases only 32-bit integers, so stores leave floats and pointers in
 * registers. */
typedef uint32_t LoosePixels __attribute__((vector_size(VECTOR_BYTES), aligned(4)));

INLINE Pixels pixels_load(const Pixel *from)
{
    return *(const LoosePixels *)from;
}

INLINE void pixels_store(Pixel *to, Pixels pixels)
{
    *(LoosePixels *)to = pixels;
}

/* Only a hint, so it may reach past the end of anything. */
INLINE void prefetch_at(const void *base, ptrdiff_t bytes)
{
#if defined(__wasm__) /* which has no such hint, but would keep the loops that give it */
    (void)base, (void)bytes;
#else
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    __builtin_prefetch((const void *)((uintptr_t)base + (uintptr_t)bytes));
#endif
}

INLINE void prefetch_all(const void *base, size_t size)
{
    for (size_t i = 0; i < size; i += CACHE_LINE) {
        prefetch_at(base, (ptrdiff_t)i);
    }
}

INLINE Floats floats_load(const float *from)
{
    Floats floats;
    memcpy(&floats, from, sizeof floats);
    return floats;
}

INLINE Ints ints_all(int32_t value)
{
    return (Ints){0} + value;
}

INLINE Pixels pixels_all(Pixel value)
{
    return (Pixels){0} + value;
}

INLINE Floats floats_all(float value)
{
    return value - (Floats){0};
}

INLINE Halves halves_all(int32_t low, int32_t high)
{
    return (Halves)pixels_all(((uint32_t)low & 0xFFFF) | (uint32_t)high << 16);
}

/* Rounds toward zero. */
INLINE Ints ints_of(Floats floats)
{
    return __builtin_convertvector(floats, Ints);
}

INLINE Floats floats_of(Ints ints)
{
    return __builtin_convertvector(ints, Floats);
}

INLINE Ints ints_floor(Floats floats)
{
    const Ints whole = ints_of(floats);
    return whole + (floats_of(whole) > floats);
}

INLINE Floats floats_clamp(Floats value, float low, float high)
{
    return floats_min(floats_max(value, floats_all(low)), floats_all(high));
}

INLINE Lights lights_all(Rgb light, int32_t alpha)
{
    const Rgb level = rgb_scale(light, FULL_LIGHT);
    return (Lights){halves_all((int32_t)level.b, (int32_t)level.r),
                    halves_all((int32_t)level.g, alpha)};
}

INLINE Lights lights_grey(Halves level)
{
    return (Lights){level, level};
}

INLINE Lights lights_subtract(Lights a, Lights b)
{
    return (Lights){a.blue_red - b.blue_red, a.green_alpha - b.green_alpha};
}

INLINE Lights lights_scale(Lights lights, Halves share)
{
    return (Lights){halves_scale(lights.blue_red, share), halves_scale(lights.green_alpha, share)};
}

/* from + change * share */
INLINE Lights lights_along(Lights from, Lights change, Halves share)
{
    const Lights part = lights_scale(change, share);
    return (Lights){from.blue_red + part.blue_red, from.green_alpha + part.green_alpha};
}

INLINE Pixels pixels_light(Pixels pixels, Lights lights)
{
    return pixels_of_channels(channels_light(pixels, lights));
}

/* The colours of `top` are already multiplied by its alpha. */
INLINE Pixels lay_over(Pixels top, Pixels under)
{
    return pixels_add(top, pixels_light(under, lights_grey(FULL_LIGHT - pixels_top_byte(top))));
}

/* Texels under a light, with the fog added. None is darker than its own glow, and one that glows
 * fully is left as it is. */
INLINE Pixels shade(Pixels texels, Lights lights, Pixels fog, bool glows)
{
    if (glows) {
        const Halves glow = pixels_top_byte(texels);
        const Halves most = FULL_LIGHT + ((GLOW_FULL - glow) << 6);
        lights = (Lights){halves_min(halves_max(lights.blue_red, glow), most),
                          halves_min(halves_max(lights.green_alpha, glow), most)};
    }
    return pixels_add(pixels_light(texels, lights), fog);
}
