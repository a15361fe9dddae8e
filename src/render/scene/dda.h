/* What each column of the screen looks at, found by walking its ray through the grid. */
#pragma once

#include "art/texture.h"
#include "lens.h"

enum { GRATES_MAX = 7 }; /* seen one behind another; more are left out */

/* An upright plane within one cell: a side of a wall, a leaf of a door, or a grate. */
typedef struct {
    const Mipmap *lower, *upper;
    bool runs_east;         /* so y is constant on it, rather than x */
    float plane;            /* that coordinate */
    float origin;           /* the other coordinate, at an edge of its texture... */
    float direction;        /* ...and 1 if the texture runs the way that this grows, else -1 */
    int32_t cell_x, cell_y; /* the cell whose light falls on it... */
    int32_t light_line;     /* ...and which row or column of that cell's samples */
} Facet;

/* The grates that a ray passes through, nearest first, and then the wall that stops it. */
typedef struct {
    int32_t grate_count;
    Facet facets[GRATES_MAX + 1];
} RayHits;

/* The cells that rays have reached: one by one near the camera, for light, and in square blocks
 * everywhere, for things. */
enum { BLOCK_BITS = 2, BLOCKS_ACROSS = LEVEL_SIDE_MAX >> BLOCK_BITS };

typedef struct {
    int16_t x, y;
} Spot;

typedef struct {
    bool marks[BLOCKS_ACROSS][BLOCKS_ACROSS];
    Spot list[BLOCKS_ACROSS * BLOCKS_ACROSS];
    int32_t count;
} BlockSet;

static inline void block_set_add(BlockSet *set, int32_t x, int32_t y)
{
    if (!set->marks[y][x]) {
        set->marks[y][x] = true;
        set->list[set->count++] = (Spot){(int16_t)x, (int16_t)y};
    }
}

/* The sharpest mip-map, as the bits of its size, in which a pixel spans at most one texel down the
 * wall and three along it. `pixel` is a pixel's height in cells, and `slant` how many times wider.
 */
static inline int32_t wall_bits(const Mipmap *mipmap, float pixel, float slant)
{
    return int_clamp(float_bits(1 / (pixel * float_max(slant / 3, 1))), 0, mipmap->bits);
}
