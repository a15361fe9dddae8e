/* The pixels of textures and sprites as they are stored for drawing. */
#pragma once

#include <stdbool.h>

#include "cinderhold/render/image.h"

/* A Pixel whose top byte is its glow: the least light that it is ever drawn with, from GLOW_NONE to
 * GLOW_FULL. Unlike a flag, that can be averaged into mip-maps. A hole is 0 throughout. */
typedef uint32_t Texel;

enum {
    GLOW_NONE = 2,
    GLOW_FULL = 255,
    TEXEL_COLOUR = 0xFFFFFF,
    /* Vector code reads this many texels at once, so every array ends with as many spare. */
    TEXEL_WINDOW = 16,
};

static inline Texel texel_of_pixel(Pixel pixel)
{
    const uint32_t alpha = pixel >> 24;
    const uint32_t glow = alpha == ALPHA_BRIGHT ? GLOW_FULL : GLOW_NONE;
    return alpha < ALPHA_SOLID ? 0 : (pixel & TEXEL_COLOUR) | glow << 24;
}

static inline uint32_t texel_glow(Texel texel)
{
    return texel >> 24;
}

static inline Pixel pixel_of_texel(Texel texel)
{
    const uint32_t alpha = texel_glow(texel) == GLOW_FULL ? ALPHA_BRIGHT : 255;
    return texel == 0 ? 0 : (texel & TEXEL_COLOUR) | alpha << 24;
}

/* A texel that glows fully or not at all can be kept in three bytes, blue first. It glows if the
 * two lowest bits of its blue differ, which may move that by one level. Black, which would be a
 * hole, gets one level of red. */
enum { SLIM_TEXEL_BYTES = 3 };

static inline uint32_t slim_of_texel(Texel texel)
{
    const uint32_t lowest = (texel >> 1 ^ texel >> 31) & 1;
    const uint32_t slim = (texel & (TEXEL_COLOUR - 1)) | lowest;
    return slim == 0 && texel != 0 ? 1 << 16 : slim;
}

static inline Texel texel_of_slim(const uint8_t *bytes)
{
    const uint32_t slim = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16;
    const uint32_t glow = (slim ^ slim >> 1) & 1 ? GLOW_FULL : GLOW_NONE;
    return slim == 0 ? 0 : slim | glow << 24;
}

/* In a soft texel the top byte is opacity instead, and the colour is already multiplied by it. */
static inline Texel soft_texel_of_pixel(Pixel pixel)
{
    const uint32_t alpha = pixel >> 24;
    const uint32_t share = alpha + (alpha >> 7); /* of 256 */
    return ((pixel & 0xFF00FF) * share >> 8 & 0xFF00FF) | ((pixel & 0xFF00) * share >> 8 & 0xFF00) |
           alpha << 24;
}

Pixel pixel_of_soft_texel(Texel texel);

/* Fills `half` from `whole`, each texel from four. Holes win only where they are the majority, and
 * never darken their neighbours. */
void texels_halve(Canvas whole, Canvas half);

/* Likewise, but a hole counts as any other texel does. */
void soft_texels_halve(Canvas whole, Canvas half);

/* The least `bits` for which 2^bits is at least `size`, kept between two limits. */
int32_t bits_to_hold(int32_t size, int32_t least, int32_t most);
