/* Lengths and positions as 16.16 fixed point, in cells. x grows east and y grows south.
 *
 * A map is at most 1,024 cells a side, so a coordinate or a difference of two is below 2^27, and a
 * sum of two products of them fits 64 bits with room to spare. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef int32_t Fixed;

enum {
    FIXED_BITS = 16,
    FIXED_CELL = 1 << FIXED_BITS,
    UNITS_PER_CELL = 64,
    FIXED_UNIT = FIXED_CELL / UNITS_PER_CELL,
};

typedef struct {
    Fixed x, y;
} Vec2;

/* An axis-aligned rectangle. It may be as thin as a line. */
typedef struct {
    Vec2 min, max;
} Box;

static inline int32_t int_min(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t int_max(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t int_clamp(int32_t value, int32_t low, int32_t high)
{
    return int_max(low, int_min(value, high));
}

static inline int32_t int_abs(int32_t value)
{
    return value < 0 ? -value : value;
}

static inline int32_t int_sign(int32_t value)
{
    return (value > 0) - (value < 0);
}

/* From 0 to 63. `bits` is not zero. */
static inline int32_t lowest_bit(uint64_t bits)
{
    return __builtin_ctzll(bits);
}

static inline int32_t bit_count(uint64_t bits)
{
    return __builtin_popcountll(bits);
}

/* The largest whole number whose square is at most `value`. */
uint32_t int_sqrt(uint64_t value);

/* The index of the cell that holds a coordinate, also for negative ones. */
static inline int32_t fixed_floor(Fixed value)
{
    return value >> FIXED_BITS;
}

/* value * numerator / denominator, rounded toward zero so that mirrored motion stays mirrored. */
static inline Fixed fixed_scale(Fixed value, int64_t numerator, int64_t denominator)
{
    return (Fixed)(value * numerator / denominator);
}

static inline Vec2 vec2_add(Vec2 a, Vec2 b)
{
    return (Vec2){a.x + b.x, a.y + b.y};
}

static inline Vec2 vec2_sub(Vec2 a, Vec2 b)
{
    return (Vec2){a.x - b.x, a.y - b.y};
}

static inline Vec2 vec2_scale(Vec2 v, int64_t numerator, int64_t denominator)
{
    return (Vec2){fixed_scale(v.x, numerator, denominator),
                  fixed_scale(v.y, numerator, denominator)};
}

static inline int64_t vec2_dot(Vec2 a, Vec2 b)
{
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

static inline int64_t vec2_cross(Vec2 a, Vec2 b)
{
    return (int64_t)a.x * b.y - (int64_t)a.y * b.x;
}

static inline bool vec2_is_zero(Vec2 v)
{
    return v.x == 0 && v.y == 0;
}

static inline Fixed vec2_length(Vec2 v)
{
    return (Fixed)int_sqrt((uint64_t)vec2_dot(v, v));
}

/* The distance that matters between squares. */
static inline Fixed vec2_longer_axis(Vec2 v)
{
    return int_max(int_abs(v.x), int_abs(v.y));
}

static inline bool vec2_shorter_than(Vec2 v, Fixed length)
{
    return vec2_dot(v, v) < (int64_t)length * length;
}

static inline Vec2 cell_centre(int32_t x, int32_t y)
{
    return (Vec2){x * FIXED_CELL + FIXED_CELL / 2, y * FIXED_CELL + FIXED_CELL / 2};
}

static inline Box box_around(Vec2 centre, Fixed radius)
{
    return (Box){{centre.x - radius, centre.y - radius}, {centre.x + radius, centre.y + radius}};
}

static inline Box box_grown(Box box, Fixed margin)
{
    return (Box){{box.min.x - margin, box.min.y - margin},
                 {box.max.x + margin, box.max.y + margin}};
}

/* All that the box covers on its way. */
static inline Box box_swept(Box box, Vec2 move)
{
    return (Box){{box.min.x + int_min(move.x, 0), box.min.y + int_min(move.y, 0)},
                 {box.max.x + int_max(move.x, 0), box.max.y + int_max(move.y, 0)}};
}

static inline Box box_of_cell(int32_t x, int32_t y)
{
    return box_around(cell_centre(x, y), FIXED_CELL / 2);
}

static inline Vec2 box_centre(Box box)
{
    return (Vec2){(box.min.x + box.max.x) / 2, (box.min.y + box.max.y) / 2};
}

/* Exact touching is not overlap. All four tests are made, which is quicker than guessing wrong. */
static inline bool box_overlaps(Box a, Box b)
{
    return (a.min.x < b.max.x) & (b.min.x < a.max.x) & (a.min.y < b.max.y) & (b.min.y < a.max.y);
}

/* Here exact touching counts. */
static inline bool box_meets(Box a, Box b)
{
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

static inline Box box_common(Box a, Box b)
{
    return (Box){{int_max(a.min.x, b.min.x), int_max(a.min.y, b.min.y)},
                 {int_min(a.max.x, b.max.x), int_min(a.max.y, b.max.y)}};
}

static inline Vec2 box_nearest(Box box, Vec2 point)
{
    return (Vec2){int_clamp(point.x, box.min.x, box.max.x),
                  int_clamp(point.y, box.min.y, box.max.y)};
}

static inline Box box_including(Box a, Box b)
{
    return (Box){{int_min(a.min.x, b.min.x), int_min(a.min.y, b.min.y)},
                 {int_max(a.max.x, b.max.x), int_max(a.max.y, b.max.y)}};
}
