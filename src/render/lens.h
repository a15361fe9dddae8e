/* A view as numbers to draw with, and the rules of perspective, fog and mip-mapping that every
 * renderer follows. Lengths are in cells, and screen positions in pixels of the drawn area. */
#pragma once

#include "cinderhold/render/view.h"
#include "points.h"

/* Nothing in the world is drawn as nearer than this. */
#define DEPTH_MIN 0.001F

/* Added to every place on a texture. From the middle of a cell, many pixels fall exactly on the
 * edge of a texel, where rounding would choose at random. */
#define TIE_BREAK (1.0F / 16384)

typedef struct {
    float x, y, eye;
    float ahead_x, ahead_y; /* a unit vector; the viewer's right is (-ahead_y, ahead_x) */
    float focal;
    float centre, horizon; /* where straight ahead appears */
    float haze;            /* 1, or 0 where there is no fog */
    float edge_light;      /* the share of its light that a wall keeps at the floor and ceiling */
    int32_t width, height;
} Lens;

/* In pixels of the whole canvas. Whatever the view holds, every number is finite. */
Lens lens_of_view(const View *view);

/* How far a player's eye and weapon swing now, from 0 to 1. */
float player_bob(const World *world, int32_t player, float between);

/* Where in a cycle of so many tics the world is, in radians. */
float world_phase(const World *world, float between, int32_t period_tics);

/* How far to the right a column looks, for each cell of depth. */
static inline float lens_slant(const Lens *lens, int32_t column)
{
    return ((float)column + 0.5F - lens->centre) / lens->focal;
}

/* The step along a column's ray for one cell of depth. */
static inline Point lens_ray(const Lens *lens, int32_t column)
{
    const float slant = lens_slant(lens, column);
    return (Point){lens->ahead_x - lens->ahead_y * slant, lens->ahead_y + lens->ahead_x * slant};
}

static inline float lens_depth(const Lens *lens, Point point)
{
    return (point.x - lens->x) * lens->ahead_x + (point.y - lens->y) * lens->ahead_y;
}

static inline float lens_rightward(const Lens *lens, Point point)
{
    return (point.y - lens->y) * lens->ahead_x - (point.x - lens->x) * lens->ahead_y;
}

static inline Projection lens_project(const Lens *lens, Point point, float height)
{
    const float depth = lens_depth(lens, point);
    if (!(depth >= DEPTH_MIN)) {
        return (Projection){.in_front = false};
    }
    const float scale = lens->focal / depth;
    return (Projection){true, lens->centre + lens_rightward(lens, point) * scale,
                        lens->horizon + (lens->eye - height) * scale, depth, scale};
}

/* The first pixel whose centre is at or past an edge, from 0 to `limit`. */
static inline int32_t first_pixel(float edge, int32_t limit)
{
    return -float_floor(-float_clamp(edge - 0.5F, 0, (float)limit));
}

/* The share of a surface's own colour that the fog leaves. A macro, to serve vectors too. */
#define FOG_CLARITY(lens, depth)                                                                   \
    (0.12F + 0.88F / (1 + (lens).haze * (depth) * (0.055F + 0.005F * (depth))))

/* One row of the floor or ceiling. */
typedef struct {
    bool is_floor;
    float height, depth;
    /* The mip-map to use, as the bits of its size. Negative when even one texel to a cell is too
     * fine, and the row is only fog. */
    int32_t bits;
} FlatRow;

/* At most 0.6 texels to a pixel along the row, so that at any angle eight pixels touch at most
 * eight texels, and at most four texels from one row to the next. */
static inline FlatRow lens_flat_row(const Lens *lens, int32_t row, float height, int32_t bits_max)
{
    const float rise = float_max(fabsf((float)row + 0.5F - lens->horizon), 0.01F);
    const float depth = float_max(fabsf(lens->eye - height) * lens->focal / rise, 1e-6F);
    const int32_t along = float_bits(0.6F * lens->focal / depth);
    const int32_t across = int_max(float_bits(4 * rise / depth), 0);
    return (FlatRow){height < lens->eye, height, depth, int_min(int_min(along, across), bits_max)};
}
