/* Reduces a picture with hard alpha to 256 colours, or to as few as it asks for. */
#pragma once

#include "core/picture.h"

enum { PALETTE_SIZE = 256 };

typedef struct {
    int count;
    Pixel entries[PALETTE_SIZE];
} Palette;

/* Chooses the colours and writes each pixel's entry to `indices`. Alpha is kept exactly. */
Palette palette_reduce(const Picture *picture, uint8_t *indices);

/* Merges close colours, so that the picture deflates better, until the root mean square change of
 * its pixels would pass `tolerance`, in levels of 255. Detail hides that; a smooth gradient bands.
 */
void palette_thin(Palette *palette, uint8_t *indices, int pixel_count, double tolerance);
