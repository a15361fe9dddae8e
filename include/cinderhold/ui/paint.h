/* Plain shapes, clipped to the canvas. Colours are 0xAARRGGBB, mixed in by their alpha. */
#pragma once

#include <stdbool.h>

#include "cinderhold/base/angle.h"
#include "cinderhold/render/image.h"

/* The interface's palette. */
#define INK_TEXT 0xFFE9DFCCU
#define INK_BRIGHT 0xFFFFFFFFU
#define INK_DIM 0xFFA39A8CU
#define INK_OFF 0xFF67625BU
#define INK_EMBER 0xFFFFB23EU
#define INK_DANGER 0xFFFF5238U
#define INK_GOOD 0xFF8FE06AU
#define INK_BLACK 0xFF000000U

typedef struct {
    float x, y;
} Point;

/* The colour with its alpha multiplied by `share`, which is clamped to [0, 1]. */
Pixel colour_fade(Pixel colour, float share);

/* `alpha` runs from 0, all `under`, to 255, all `over`. */
static inline Pixel colour_mix(Pixel under, Pixel over, uint32_t alpha)
{
    uint32_t weight = alpha + (alpha >> 7);
    uint32_t red_blue = (over & 0xFF00FFU) * weight + (under & 0xFF00FFU) * (256 - weight);
    uint32_t green = (over & 0xFF00U) * weight + (under & 0xFF00U) * (256 - weight);
    return INK_BLACK | (red_blue >> 8 & 0xFF00FFU) | (green >> 8 & 0xFF00U);
}

static inline bool rect_contains(Rect rect, int32_t x, int32_t y)
{
    return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

static inline bool rects_meet(Rect a, Rect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static inline Rect rect_inset(Rect rect, int32_t by)
{
    return (Rect){rect.x + by, rect.y + by, rect.width - 2 * by, rect.height - 2 * by};
}

static inline Rect canvas_bounds(Canvas canvas)
{
    return (Rect){0, 0, canvas.width, canvas.height};
}

/* A length of the 1,080-line design in pixels; never less than one. */
static inline int32_t scaled(float scale, int32_t length)
{
    int32_t pixels = (int32_t)((float)length * scale + 0.5F);
    return pixels > 1 ? pixels : 1;
}

/* From minus a half turn to a half turn. */
static inline float turn_radians(int32_t turn)
{
    return (float)turn * (3.14159265F / (float)ANGLE_180);
}

void paint_rect(Canvas canvas, Rect rect, Pixel colour);
void paint_outline(Canvas canvas, Rect rect, int32_t thickness, Pixel colour);

/* Fades from `left` to `right` times the colour's alpha. */
void paint_gradient(Canvas canvas, Rect rect, Pixel colour, float left, float right);

/* A bar that is filled from the left to `share` of its length. */
void paint_meter(Canvas canvas, Rect rect, float share, Pixel colour);

/* These have smooth edges. A ring of radius 0 is a dot. */
void paint_line(Canvas canvas, Point from, Point to, float width, Pixel colour);
void paint_ring(Canvas canvas, Point centre, float radius, float width, Pixel colour);
void paint_triangle(Canvas canvas, Point a, Point b, Point c, Pixel colour);

/* An arrowhead that reaches `size` from its centre. 0 radians points up, and they go clockwise. */
void paint_arrow(Canvas canvas, Point centre, float size, float radians, Pixel colour);
