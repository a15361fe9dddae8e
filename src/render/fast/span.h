/* Floors and ceilings, a span of one row at a time.
 *
 * A span is a straight line through the map's texels, most of which cover several pixels. So each
 * texel that the line crosses is fetched and lit just once, into a list, and the list is then
 * stretched over the pixels.
 *
 * The line is followed in axes of its own: `major` is the one along which it moves faster, and both
 * are turned so that they grow. It then enters its texels in the order of major + minor, which is
 * the index in the list. */
#pragma once

#include "fast/backend.h"
#include "fast/vector.h"

enum {
    SPAN_MAX = 2048,
    KNOT_TEXELS_MAX = 32, /* between exact samples of the light */
    FINE_LIGHT_CELLS = 7,
    LIST_MAX = SPAN_MAX + 2 * KNOT_TEXELS_MAX,
    /* The list and its stretching must agree on where a nearly level line takes its one step, or
     * the pixels between would be a whole texel out. Hence so fine a fraction. */
    TEXEL_BITS = 27,
    TEXEL_ONE = 1 << TEXEL_BITS,
    TEXEL_TO_PLACE_BITS = TEXEL_BITS - PLACE_BITS - 2, /* from a cell to LIGHT_STEPS of a place */
};

/* On one axis of the map: the camera, column 0's ray, and the change in the ray to each column. */
typedef struct {
    double camera, first, per_column;
} AxisRay;

/* The direction that all the spans of a view have. */
typedef struct {
    AxisRay rays[2]; /* major, then minor, after turning */
    bool major_is_x;
    bool leftward;      /* the major axis grows toward the left of the screen */
    int32_t minor_flip; /* all ones if the minor axis was turned, which is to invert its bits */
    int32_t share;      /* of each entry that is along the major axis, out of TEXEL_ONE */
    double slope;       /* minor for each major */
    double per_major, per_minor; /* entries for each texel along an axis */
} Course;

/* What all the spans of one row share, at one height. */
typedef struct {
    const Drawing *drawing;
    ShearCache *shears;
    ptrdiff_t pitch; /* bytes to the next row of pixels, which is fetched ahead */
    Course course;
    int32_t y;
    FlatRow flat;
    double major, minor, major_step, minor_step; /* in texels: at column 0, and for each pixel */
    int32_t shear_stride;
    int32_t knot_bits;
    Halves knot_step; /* as a place for lights_within() */
    Halves gain;
    Pixels fog;
} Row;

typedef struct {
    double major, minor; /* where it starts, in texels of the map */
    int32_t from, to;    /* columns */
} Span;

static Course course_of(const Lens *lens)
{
    const Point ray = lens_ray(lens, 0);
    const AxisRay x = {lens->x, ray.x, -lens->ahead_y / (double)lens->focal};
    const AxisRay y = {lens->y, ray.y, lens->ahead_x / (double)lens->focal};
    const bool is_x = fabs(x.per_column) > fabs(y.per_column);
    Course course = {.rays = {is_x ? x : y, is_x ? y : x}, .major_is_x = is_x};
    AxisRay *minor = &course.rays[1];
    course.rays[0].camera += TIE_BREAK;
    minor->camera += TIE_BREAK;
    course.leftward = course.rays[0].per_column < 0;
    if ((minor->per_column < 0) != course.leftward) {
        course.minor_flip = -1;
        *minor = (AxisRay){-minor->camera, -minor->first, -minor->per_column};
    }
    course.slope = fmax(minor->per_column / course.rays[0].per_column, 1e-12);
    course.per_major = 1 + course.slope;
    course.per_minor = 1 + 1 / course.slope;
    course.share = (int32_t)(TEXEL_ONE / course.per_major + 0.5);
    return course;
}

enum { SHEAR_LEAD = 2 }; /* entries of a shear's line before it comes into the cell */

/* An odd number of cache lines, so that a shear's lines do not compete for the same sets. */
INLINE int32_t shear_stride(const Course *course, int32_t bits)
{
    const int32_t entries = (int32_t)(course->per_major * (1 << bits)) + SHEAR_LEAD + 3;
    return ((entries + 15) & -16) | 16;
}

INLINE void row_begin(Row *row)
{
    const Scene *scene = row->drawing->scene;
    const Course *course = &row->course;
    const FlatRow flat = row->flat;
    const double size = 1 << flat.bits;
    row->major = (course->rays[0].camera + course->rays[0].first * flat.depth) * size;
    row->minor = (course->rays[1].camera + course->rays[1].first * flat.depth) * size;
    row->major_step = course->rays[0].per_column * flat.depth * size;
    row->minor_step = course->rays[1].per_column * flat.depth * size;

    row->shear_stride = shear_stride(course, flat.bits);

    const float clarity = FOG_CLARITY(scene->lens, flat.depth);
    const int32_t gain =
        (int32_t)(clarity * scene->brightness * WHOLE_SHARE * FULL_LIGHT / LIGHT_ONE);
    row->gain = halves_all(gain, gain);
    row->fog = pixels_all(rgb_to_pixel(scene_fog(scene, clarity)));
    /* A knot for each sample of the light, but in the distance no more than one to a vector, and
     * more at arm's length, where one would cover much of the screen. */
    row->knot_bits =
        int_clamp(flat.bits - 2, flat.depth < FINE_LIGHT_CELLS ? 1 : 3, flat.depth < 1 ? 3 : 5);
    const int32_t shift = int_max(flat.bits - row->knot_bits, 0) + TEXEL_TO_PLACE_BITS;
    const int32_t major = course->share >> shift;
    const int32_t minor = ((TEXEL_ONE - course->share) >> shift) * (course->minor_flip | 1);
    row->knot_step = course->major_is_x ? halves_all(major, minor) : halves_all(minor, major);
}

INLINE Span span_of(const Row *row, int32_t from, int32_t to)
{
    const int32_t start = row->course.leftward ? to - 1 : from;
    return (Span){row->major + row->major_step * start, row->minor + row->minor_step * start, from,
                  to};
}

INLINE int64_t fixed_texels(double texels)
{
    return (int64_t)(texels * TEXEL_ONE);
}
