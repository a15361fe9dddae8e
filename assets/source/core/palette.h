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
