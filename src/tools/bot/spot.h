/* The bot only estimates, so it thinks in floating point: units, and radians anticlockwise. */
#pragma once

#include <math.h>

#include "profiles.h"

typedef struct {
    double x, y;
} Spot;

static inline Spot spot_of(Vec2 position)
{
    return (Spot){units_of(position.x), units_of(position.y)};
}

static inline Vec2 spot_to_fixed(Spot spot)
{
    return (Vec2){(Fixed)(spot.x * FIXED_UNIT), (Fixed)(spot.y * FIXED_UNIT)};
}

static inline Spot spot_sub(Spot a, Spot b)
{
    return (Spot){a.x - b.x, a.y - b.y};
}

static inline Spot spot_scale(Spot spot, double factor)
{
    return (Spot){spot.x * factor, spot.y * factor};
}

/* `from` plus `times` steps. */
static inline Spot spot_along(Spot from, Spot step, double times)
{
    return (Spot){from.x + step.x * times, from.y + step.y * times};
}

static inline double spot_dot(Spot a, Spot b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double spot_cross(Spot a, Spot b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double spot_length(Spot spot)
{
    return sqrt(spot_dot(spot, spot));
}

static inline double spot_distance(Spot a, Spot b)
{
    return spot_length(spot_sub(a, b));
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
static inline double spot_gap(Spot a, Spot b)
{
    return larger(fabs(a.x - b.x), fabs(a.y - b.y));
}

/* One unit from `from` toward `to`, or nothing when they are the same. */
static inline Spot spot_toward(Spot from, Spot to)
{
    return spot_scale(spot_sub(to, from), 1 / larger(spot_distance(from, to), 1e-9));
}

static inline Spot spot_facing(Angle angle)
{
    return (Spot){(double)angle_cos(angle) / TRIG_ONE, -(double)angle_sin(angle) / TRIG_ONE};
}

static inline Angle spot_bearing(Spot from, Spot to)
{
    return angle_of(spot_to_fixed(spot_sub(to, from)));
}
