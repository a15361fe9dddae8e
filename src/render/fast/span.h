/* Floors and ceilings, a span of one row at a time.
 *
 * A span is a straight line through the map's texels, most of which cover several pixels. So each
 * texel that the line crosses is fetched and lit just once, into a list, and the list is then
 * stretched over the pixels.
 *
 * The line is followed in axes of its own: `major` is the one along which it moves faster, and both
 * are turned so that they grow. It then enters its texels in the order of major + minor, which is
 * the index in the list, and it crosses each line of texels in one run that is next in memory. */
#pragma once

#include "fast/backend.h"
#include "fast/vector.h"

enum {
    SPAN_MAX = 2048,
    KNOT_TEXELS_MAX = 32, /* between exact samples of the light */
    FINE_LIGHT_CELLS = 7,
    LIST_MAX = SPAN_MAX + 2 * KNOT_TEXELS_MAX,
    TEXEL_ONE = 1 << 16,
    TEXEL_TO_PLACE_BITS = 2, /* from a cell in 16.16 to LIGHT_STEPS with PLACE_BITS */
};

/* Texels are counted from the one in which a span starts, in 16.16. */
typedef struct {
    int32_t first; /* that texel's own number on the map, after turning */
    int32_t start; /* within it */
    int32_t step;  /* for LANES pixels */
} Axis;

/* On one axis of the map: the camera, column 0's ray, and the change in the ray to each column. */
typedef struct {
    double camera, first, per_column;
} AxisRay;

/* What all the spans of one row share. */
typedef struct {
    const Drawing *drawing;
    int32_t y;
    FlatRow flat;
    AxisRay rays[2]; /* major, then minor */
    bool major_is_x;
    bool leftward;      /* the major axis grows toward the left of the screen */
    int32_t minor_flip; /* all ones if the minor axis was turned, which is to invert its bits */
    double major, minor, major_step, minor_step; /* in texels: at column 0, and for each pixel */
    int32_t major_share;                         /* of each step along the list, in 16.16 */
    int32_t knot_texels;
    Halves knot_step; /* as a place for lights_within() */
    Halves gain;
    Pixels fog;
    Halves knot_shares[KNOT_TEXELS_MAX / LANES]; /* how far each texel is toward the next knot */
} Row;

typedef struct {
    Axis major, minor;
    int32_t from, to; /* columns */
} Span;

/* A place on a span's line, in whole texels. */
typedef struct {
    int32_t major, minor;
} Step;

/* Fills in what is the same for every row of a view. */
static void rows_begin(Row *row, const Drawing *drawing)
{
    const Lens *lens = &drawing->scene->lens;
    const Point ray = lens_ray(lens, 0);
    const Point along = {-lens->ahead_y, lens->ahead_x};
    const bool is_x = row->major_is_x = fabsf(along.x) > fabsf(along.y);
    row->drawing = drawing;
    row->rays[0] = is_x ? (AxisRay){lens->x, ray.x, along.x / (double)lens->focal}
                        : (AxisRay){lens->y, ray.y, along.y / (double)lens->focal};
    row->rays[1] = is_x ? (AxisRay){lens->y, ray.y, along.y / (double)lens->focal}
                        : (AxisRay){lens->x, ray.x, along.x / (double)lens->focal};
    row->leftward = row->rays[0].per_column < 0;
    row->minor_flip = (row->rays[1].per_column < 0) != row->leftward ? -1 : 0;
    row->major_share = (int32_t)(TEXEL_ONE * float_max(fabsf(along.x), fabsf(along.y)) /
                                 (fabsf(along.x) + fabsf(along.y)));
}

INLINE void row_begin(Row *row)
{
    const Scene *scene = row->drawing->scene;
    const FlatRow flat = row->flat;
    const double size = 1 << flat.bits;
    row->major = (row->rays[0].camera + row->rays[0].first * flat.depth + TIE_BREAK) * size;
    row->minor = (row->rays[1].camera + row->rays[1].first * flat.depth + TIE_BREAK) * size;
    row->major_step = row->rays[0].per_column * flat.depth * size;
    row->minor_step = row->rays[1].per_column * flat.depth * size;

    const float clarity = FOG_CLARITY(scene->lens, flat.depth);
    const int32_t gain =
        (int32_t)(clarity * scene->brightness * WHOLE_SHARE * FULL_LIGHT / LIGHT_ONE);
    row->gain = halves_all(gain, gain);
    row->fog = pixels_all(rgb_to_pixel(scene_fog(scene, clarity)));
    /* A knot for each sample of the light, but in the distance no more than one to a vector, and
     * more at arm's length, where one would cover much of the screen. */
    const int32_t knot_bits =
        int_clamp(flat.bits - 2, flat.depth < FINE_LIGHT_CELLS ? 1 : 3, flat.depth < 1 ? 3 : 5);
    row->knot_texels = 1 << knot_bits;
    const int32_t shift = int_max(flat.bits, knot_bits) - knot_bits + TEXEL_TO_PLACE_BITS;
    const int32_t major = row->major_share >> shift;
    const int32_t minor = ((TEXEL_ONE - row->major_share) >> shift) * (row->minor_flip | 1);
    row->knot_step = row->major_is_x ? halves_all(major, minor) : halves_all(minor, major);
    for (int32_t i = 0; i < KNOT_TEXELS_MAX / LANES; i++) {
        row->knot_shares[i] = halves_repeat((lane_numbers() + i * LANES) << (15 - knot_bits));
    }
}

INLINE Axis axis_of(double texels, double step, int32_t flip)
{
    const int64_t fixed = (int64_t)(texels * TEXEL_ONE) ^ flip;
    return (Axis){(int32_t)(fixed >> 16), (int32_t)(fixed & (TEXEL_ONE - 1)),
                  int_max((int32_t)(fabs(step) * TEXEL_ONE * LANES + 0.5), 1)};
}

INLINE Span span_of(const Row *row, int32_t from, int32_t to)
{
    const int32_t start = row->leftward ? to - 1 : from;
    return (Span){axis_of(row->major + row->major_step * start, row->major_step, 0),
                  axis_of(row->minor + row->minor_step * start, row->minor_step, row->minor_flip),
                  from, to};
}
