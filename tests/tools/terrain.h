/* Random maps with heights, lifts and diagonals, for drawn_map(). */
#pragma once

#include "cinderhold/base/buffer.h"

/* Replaces both texts. A larger `size`, from 1, has more terraces and more on them. */
void terrain_draw(uint64_t seed, int32_t size, bool monsters, Buffer *grid, Buffer *things);
