/* A canvas of heights and surfaces. Recipes lay marks on it; relief/light.h makes the picture.
 * Coordinates are in pixels, y down. A tiling relief wraps at its edges. */
#pragma once

#include <stdbool.h>

#include "relief/strokes.h"
#include "relief/surface.h"

enum { RELIEF_FINE = 2 }; /* texels each way in a pixel */

typedef struct {
    float height;
    float tone; /* brightness, about 1; on a glowing surface, the place on its ramp */
    float leak; /* the source of a streak */
    SurfaceId surface;
    float warmth; /* -1 to 1: a shift of hue from blue to red */
} Texel;

typedef struct {
    int columns, rows; /* in texels */
    bool tiles;
    float phase; /* 0 to 1 through an animation */
    bool used;   /* a switch's second state */
    int seed;    /* varies the wear, but not at the edges, where neighbours must match */
    Texel *texels;
} Relief;

typedef enum { FIGURE_BOX, FIGURE_OVAL, FIGURE_BAR, FIGURE_POLYGON, FIGURE_STROKES } Figure;

typedef struct {
    Figure figure;
    float x, y; /* the centre; a bar's start */
    float w, h; /* half sizes; a bar's end; a polygon's inner radius and count of sides */
    float top;
    SurfaceId surface;
    float radius; /* of a bar or of strokes */
    float bevel;  /* width of the sloping edge; 0 means 1.5 */
    float dome;   /* how far the figure bulges above `top` */
    float corner; /* boxes: chamfer */
    float arch;   /* boxes: height of a pointed head, which is round if equal to half the width */
    float ring;   /* only an outline this wide, inside the edge */
    float turn;   /* degrees clockwise */
    float rough;  /* 1 is hewn stone: a ragged edge and a faceted face */
    float rib;    /* spacing of grooves across a bar or box */
    float teeth;  /* ovals: count of gear teeth */
    float tone;   /* 0 picks one near 1 */
    float leak;   /* strength of streaks below it */
    bool over;    /* `top` is added to what is there */
    bool pile;    /* shows only where it is higher than what is there */
    const Strokes *strokes; /* scaled by w and h */
} Mark;

Relief relief_create(int width, int height, bool tiles);
void relief_destroy(Relief *relief);
void relief_fill(Relief *relief, SurfaceId surface, float height);
void relief_mark(Relief *relief, Mark mark);
/* Wraps if the relief tiles, and clamps otherwise. */
Texel *relief_texel(const Relief *relief, int column, int row);

/* Calls `shader` on every texel with its place in pixels. */
typedef void ReliefShader(Texel *texel, float x, float y, const void *context);
void relief_shade(Relief *relief, ReliefShader *shader, const void *context);

/* After its place, each of these takes the top, the surface, and then any fields of Mark. */
#define MARK(r, figure, x, y, w, h, top, ...)                                                      \
    relief_mark(r, (Mark){figure, (x), (y), (w), (h), (top), __VA_ARGS__})
#define SLAB(r, left, upper, width, height, ...)                                                   \
    MARK(r, FIGURE_BOX, (left) + (float)(width) / 2, (upper) + (float)(height) / 2,                \
         (float)(width) / 2, (float)(height) / 2, __VA_ARGS__)
#define OVAL(r, x, y, rx, ry, ...) MARK(r, FIGURE_OVAL, x, y, rx, ry, __VA_ARGS__)
#define DISC(r, x, y, size, ...) OVAL(r, x, y, size, size, __VA_ARGS__)
#define POLYGON(r, x, y, size, sides, ...) MARK(r, FIGURE_POLYGON, x, y, size, sides, __VA_ARGS__)
#define BAR(r, x0, y0, x1, y1, size, ...)                                                          \
    MARK(r, FIGURE_BAR, x0, y0, x1, y1, __VA_ARGS__, .radius = (size))
#define ROD(r, x0, y0, x1, y1, size, ...) BAR(r, x0, y0, x1, y1, size, __VA_ARGS__, .dome = (size))
#define LINES(r, x, y, lines, scale, size, ...)                                                    \
    MARK(r, FIGURE_STROKES, x, y, scale, scale, __VA_ARGS__, .radius = (size), .strokes = (lines))
