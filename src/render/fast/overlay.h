/* Laying the interface over the picture. */
#pragma once

#include "fast/backend.h"
#include "fast/vector.h"

/* With `is_stencil`, `top` only says how much of `ink` to lay. */
INLINE Pixels overlay_pixels(Pixels top, Pixels under, Pixels ink, bool is_stencil)
{
    const Halves cover = pixels_top_byte(top);
    return lay_over(is_stencil ? pixels_light(ink, lights_grey(cover + (cover >> 7))) : top, under);
}

INLINE void overlay_narrow(Canvas under, Canvas top, Pixels ink, bool is_stencil)
{
    for (int32_t y = 0; y < top.height; y++) {
        const Pixel *from = canvas_row(top, y);
        Pixel *to = canvas_row(under, y);
        for (int32_t x = 0; x < top.width; x++) {
            to[x] = overlay_pixels(pixels_all(from[x]), pixels_all(to[x]), ink, is_stencil)[0];
        }
    }
}

/* A row's last vector may overlap the one before, so it is worked out first and stored last. */
INLINE void overlay(Canvas under, Canvas top, Pixels ink, bool is_stencil)
{
    const int32_t last = top.width - LANES;
    if (last < 0) {
        overlay_narrow(under, top, ink, is_stencil);
        return;
    }
    for (int32_t y = 0; y < top.height; y++) {
        const Pixel *from = canvas_row(top, y);
        Pixel *to = canvas_row(under, y);
        const Pixels end =
            overlay_pixels(pixels_load(from + last), pixels_load(to + last), ink, is_stencil);
        for (int32_t x = 0; x < last; x += LANES) {
            pixels_store(to + x, overlay_pixels(pixels_load(from + x), pixels_load(to + x), ink,
                                                is_stencil));
        }
        pixels_store(to + last, end);
    }
}

static void blend(Canvas under, Canvas top)
{
    overlay(under, top, (Pixels){0}, false);
}

static void stencil(Canvas under, Canvas top, Pixel colour)
{
    const int32_t alpha = (int32_t)(colour >> 24) + 1;
    const Pixels opaque = pixels_all(colour | 0xFF000000U);
    overlay(under, top, pixels_light(opaque, lights_grey(halves_all(alpha, alpha))), true);
}
