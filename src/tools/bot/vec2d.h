/* The bot only estimates, so it thinks in floating point: units, and radians anticlockwise. */
#pragma once

#include <math.h>

#include "profiles.h"

typedef struct {
    double x, y;
} Vec2d;

static inline Vec2d vec2d_of(Vec2 position)
{
    return (Vec2d){units_of(position.x), units_of(position.y)};
}

static inline Vec2 vec2d_to_fixed(Vec2d spot)
{
    return (Vec2){(Fixed)(spot.x * FIXED_UNIT), (Fixed)(spot.y * FIXED_UNIT)};
}

static inline Vec2d vec2d_sub(Vec2d a, Vec2d b)
{
    return (Vec2d){a.x - b.x, a.y - b.y};
}

static inline Vec2d vec2d_scale(Vec2d spot, double factor)
{
    return (Vec2d){spot.x * factor, spot.y * factor};
}

/* `from` plus `times` steps. */
static inline Vec2d vec2d_along(Vec2d from, Vec2d step, double times)
{
    return (Vec2d){from.x + step.x * times, from.y + step.y * times};
}

static inline double vec2d_dot(Vec2d a, Vec2d b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double vec2d_cross(Vec2d a, Vec2d b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double vec2d_length(Vec2d spot)
{
    return sqrt(vec2d_dot(spot, spot));
}

static inline double vec2d_distance(Vec2d a, Vec2d b)
{
    return vec2d_length(vec2d_sub(a, b));
}

static inline double larger(double a, double b)
{
    return a > b ? a : b;
}

static inline double smaller(double a, double b)
{
    return a < b ? a : b;
}

/* The larger of the two axes' gaps, by which squares meet and blasts fade. */
static inline double vec2d_gap(Vec2d a, Vec2d b)
{
    return larger(fabs(a.x - b.x), fabs(a.y - b.y));
}

/* One unit from `from` toward `to`, or nothing when they are the same. */
static inline Vec2d vec2d_toward(Vec2d from, Vec2d to)
{
    return vec2d_scale(vec2d_sub(to, from), 1 / larger(vec2d_distance(from, to), 1e-9));
}

static inline Vec2d vec2d_facing(Angle angle)
{
    return (Vec2d){(double)angle_cos(angle) / TRIG_ONE, -(double)angle_sin(angle) / TRIG_ONE};
}

static inline Angle vec2d_bearing(Vec2d from, Vec2d to)
{
    return angle_of(vec2d_to_fixed(vec2d_sub(to, from)));
}
