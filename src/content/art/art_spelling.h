/* What may follow a picture's path in a map, as in `a.png#0,0,16,16#flip=x#ms=100|b.png#ms=50`. */
#pragma once

#include "cinderhold/base/buffer.h"
#include "cinderhold/render/image.h"
#include "cinderhold/sim/level.h"

/* The diagonal one swaps x and y, and is made first. */
enum { FLIP_DIAGONAL = 1, FLIP_Y = 2, FLIP_X = 4 };

enum { FRAME_MILLISECONDS_MAX = 99999 };

/* Zero leaves the picture as it is. */
typedef struct {
    Colour transparent, tint;
    uint32_t flips;
} Retouch;

typedef struct {
    size_t path_length, length; /* the options lie between the two */
    Rect area;                  /* empty for the whole picture */
    Retouch retouch;
    int32_t milliseconds;
    const char *next; /* the later frames of an animation, or null */
} FrameSpelling;

/* The first frame. What is no option counts as part of its path. */
FrameSpelling spelling_read(const char *spelling);
void spelling_append_options(Buffer *out, FrameSpelling frame);

/* Multiplies red, green and blue by those of `tint`, unless that is 0. */
Colour colour_tinted(Colour colour, Colour tint);

/* A changed copy; or the image itself, when nothing needs doing. */
Image retouch_image(const Image *image, Retouch retouch);
