/* Colours as floats. */
#pragma once

#include "cinderhold/render/image.h"
#include "floats.h"

/* 1 is a full channel, or light that leaves a colour as it is. */
typedef struct {
    float r, g, b;
} Rgb;

static inline Rgb rgb_grey(float level)
{
    return (Rgb){level, level, level};
}

static inline Rgb rgb_add(Rgb a, Rgb b)
{
    return (Rgb){a.r + b.r, a.g + b.g, a.b + b.b};
}

static inline Rgb rgb_scale(Rgb colour, float factor)
{
    return (Rgb){colour.r * factor, colour.g * factor, colour.b * factor};
}

static inline Rgb rgb_multiply(Rgb a, Rgb b)
{
    return (Rgb){a.r * b.r, a.g * b.g, a.b * b.b};
}

static inline Rgb rgb_mix(Rgb from, Rgb to, float share)
{
    return rgb_add(rgb_scale(from, 1 - share), rgb_scale(to, share));
}

static inline float rgb_peak(Rgb colour)
{
    return float_max(colour.r, float_max(colour.g, colour.b));
}

static inline float rgb_luma(Rgb colour)
{
    return (colour.r + 2 * colour.g + colour.b) / 4;
}

/* The same hue with its strongest channel at `peak`. */
static inline Rgb rgb_with_peak(Rgb colour, float peak)
{
    return rgb_scale(colour, peak / float_max(rgb_peak(colour), 1e-6F));
}

/* Also takes a level's Colour. */
static inline Rgb rgb_of_pixel(Pixel pixel)
{
    const Rgb bytes = {(float)(pixel >> 16 & 255), (float)(pixel >> 8 & 255), (float)(pixel & 255)};
    return rgb_scale(bytes, 1.0F / 255);
}

static inline uint32_t byte_of_share(float share)
{
    return (uint32_t)(float_clamp(share, 0, 1) * 255 + 0.49F);
}

/* Clipped, with an alpha of 0. */
static inline Pixel rgb_to_pixel(Rgb colour)
{
    return byte_of_share(colour.r) << 16 | byte_of_share(colour.g) << 8 | byte_of_share(colour.b);
}
