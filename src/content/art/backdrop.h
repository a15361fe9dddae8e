/* What lies behind the figures in a picture, and what that says of how to cut it. */
#pragma once

#include "cinderhold/base/diagnostics.h"
#include "cinderhold/render/image.h"

/* Turns the key colour of a sprite's picture into holes. `stated` is an opaque colour, or 0 to go
 * by the corners; it then warns of a backdrop that it has to leave. JPEG's colours are `blurred`.
 */
void backdrop_clear(Image *image, Pixel stated, bool blurred, const char *file,
                    Diagnostics *faults);

/* A cub3D sprite with no holes of its own has them where it is black. */
void backdrop_clear_black(Image *image);

bool image_is_blank(const Image *image);

/* How badly the picture parts into `count` cells, `across` to a row. It is the share of the cuts
 * that runs through a figure, and a little more for cells that are empty or far from square. */
float cutting_cost(const Image *image, int32_t count, int32_t across);
