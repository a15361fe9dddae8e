/* Pictures in memory, and their PNG files. */
#pragma once

#include "core/vec.h"

#include <stdbool.h>
#include <stdint.h>

enum { ALPHA_GLOW = 254 /* opaque, and drawn at full brightness by the game */, ALPHA_SOLID = 255 };

typedef struct {
    uint8_t r, g, b, a;
} Pixel;

typedef struct {
    int width, height;
    Pixel *pixels;          /* rows from the top; alpha is not premultiplied */
    bool anchored;          /* whether the file gets a grAb chunk */
    int anchor_x, anchor_y; /* may lie outside the picture */
    bool true_colour;       /* never reduce to a palette: for wide, smooth gradients */
    bool soft;              /* a sprite whose alpha is opacity; it has a palette all the same */
    int colours;            /* in its palette; 0 means 256 */
} Picture;

/* A transparent picture. */
Picture picture_new(int width, int height);
void picture_free(Picture *picture);

/* Outside the picture, writes are dropped and reads are transparent. */
void picture_put(Picture *picture, int x, int y, Vec colour, int alpha);
Pixel picture_get(const Picture *picture, int x, int y);

Vec pixel_colour(Pixel pixel);

/* Blends `source` over `target` with its top left corner at x, y. */
void picture_draw(Picture *target, const Picture *source, int x, int y);
/* The same, with their anchors together. */
void picture_overlay(Picture *target, const Picture *source);

/* A copy without the transparent margins. The anchor stays on its pixel. */
Picture picture_trimmed(const Picture *picture);

/* Writes a PNG: with a palette of 256 colours if all alpha is 0, 254 or 255, or if it is soft. */
void picture_save(const Picture *picture, const char *path);
