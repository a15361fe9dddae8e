/* Pixels in memory: images that own them, and canvases that borrow them to be drawn on. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* 0xAARRGGBB in the machine's byte order, which SDL calls ARGB8888. What the renderer draws has no
 * meaningful alpha: show or save it as XRGB8888. */
typedef uint32_t Pixel;

/* In textures and sprites, an alpha below ALPHA_SOLID is a hole, and ALPHA_BRIGHT glows. */
enum { ALPHA_SOLID = 128, ALPHA_BRIGHT = 254, IMAGE_SIDE_MAX = 8192 };

/* Row by row from the top, with nothing between the rows. */
typedef struct {
    int32_t width, height;
    Pixel *pixels;
} Image;

typedef struct {
    int32_t x, y, width, height;
} Rect;

typedef struct {
    int32_t width, height;
} Size;

typedef struct {
    Pixel *pixels;
    int32_t width, height;
    int32_t stride; /* in pixels, from one row to the next */
} Canvas;

/* Zeroed, and aligned so that it is quick to draw on. Release it with image_free(), not free(). */
Image image_create(int32_t width, int32_t height);
void image_free(Image *image);

/* Averages when it shrinks, weighting by alpha, and repeats pixels when it grows. */
Image image_resize(const Image *image, int32_t width, int32_t height);

Canvas canvas_of_image(const Image *image);

/* The part of `area` that lies on the canvas; perhaps empty. */
Canvas canvas_part(Canvas canvas, Rect area);

/* Lays `top`, whose colours are already multiplied by their alpha, over the canvas at (x, y),
 * clipped. This is the quick way to draw a HUD that has been scaled beforehand. */
void canvas_blend(Canvas canvas, int32_t x, int32_t y, Canvas top);

/* Likewise, but only the alpha of `top` counts: it is how much of `colour` is laid, which has an
 * alpha of its own. */
void canvas_stencil(Canvas canvas, int32_t x, int32_t y, Canvas top, Pixel colour);

static inline Pixel *canvas_row(Canvas canvas, int32_t y)
{
    return canvas.pixels + (ptrdiff_t)y * canvas.stride;
}
