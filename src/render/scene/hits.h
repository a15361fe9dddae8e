/* What each column's ray meets on its way through the grid. */
#pragma once

#include "art/texture.h"
#include "lens.h"
#include "sector.h"

/* Seen one behind another; more are left out. With the walls, each is a bit of a sprite's layers.
 */
enum { GRATES_MAX = 31 };

typedef enum {
    EDGE_STEP,  /* the floor, the ceiling or the sky changes */
    EDGE_GRATE, /* seen through */
    EDGE_WALL,  /* also a door's leaf or a push-wall; no ray goes on */
} EdgeKind;

/* The heights at which an edge cuts the picture. The first two end the flats before it. */
enum { MARK_FLOOR, MARK_CEILING, MARK_LOWER, MARK_UPPER, MARK_COUNT };

/* An upright plane that a ray crosses. On a step, `lower` is the side of the next floor, which ends
 * at MARK_LOWER, and `upper` that of the next ceiling, which ends at MARK_UPPER. On a wall or
 * grate, the two meet at MARK_LOWER, and MARK_UPPER is the top. */
typedef struct {
    float marks[MARK_COUNT];
    Point normal;                     /* a unit vector, away from the camera */
    float gap;                        /* from the camera, along that */
    float origin;                     /* where its textures begin, to the viewer's right */
    float floor, ceiling;             /* before it */
    float next_floor, next_roof;      /* beyond a step; a sky's roof is infinite */
    float lower_anchor, upper_anchor; /* a height at which each texture begins */
    const Texture *lower, *upper;     /* null where there is no such side */
    const Sky *sky, *next_sky;        /* before it and beyond, or null under a roof */
    EdgeKind kind;
    bool ends_floor, ends_ceiling;
    bool shut;        /* a step to a lift that meets its ceiling */
    bool hides_steps; /* some between it and the next were passed over */

    /* Its light is a line of samples in the cell before it. Rays that share it may see several
     * cells, from `first_cell` to `last_cell` in x, or in y if it runs from north to south. */
    uint8_t half, first_sample;
    int16_t sample_step;
    int16_t first_cell, last_cell, other_cell;
} Edge;

/* What a ray found when it passed into a sector, kept for the others that pass the same way. */
typedef struct {
    uint64_t key; /* the view, the cell and the way in */
    uint64_t signature;
    Sector far;
    Half half;
    bool has_edge;
    bool runs_east; /* all that is kept of a grate, as it is slow to work out */
    Edge edge;
} Threshold;

enum { THRESHOLD_BITS = 9 };

/* The edges that one ray crossed, nearest first. There is at least one. */
typedef struct {
    int32_t first, count;
    uint64_t signature; /* equal for rays that crossed the same planes and ended for one reason */
    float depth;        /* of the last */
} RayHits;

static inline float edge_depth(const Edge *edge, Point ray)
{
    const float depth = edge->gap / fabsf(edge->normal.x * ray.x + edge->normal.y * ray.y);
    return float_clamp(depth, DEPTH_MIN, 2 * LEVEL_SIDE_MAX);
}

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
