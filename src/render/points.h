/* Places on the map, in cells, and how the simulation's become them. */
#pragma once

#include "cinderhold/sim/level.h"
#include "floats.h"

typedef struct {
    float x, y;
} Point;

/* A point in the air, or the step from one to another. */
typedef struct {
    float x, y, z;
} Point3;

static inline Point3 point3_along(Point3 from, Point3 way, float share)
{
    return (Point3){from.x + way.x * share, from.y + way.y * share, from.z + way.z * share};
}

static inline Point3 point3_between(Point3 from, Point3 to)
{
    return point3_along(to, from, -1);
}

static inline float point3_dot(Point3 a, Point3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Point point3_place(Point3 point)
{
    return (Point){point.x, point.y};
}

static inline float cells_of_fixed(Fixed value)
{
    return (float)value / FIXED_CELL;
}

static inline float fixed_between(Fixed before, Fixed now, float between)
{
    return cells_of_fixed(now) - cells_of_fixed(now - before) * (1 - between);
}

static inline Point point_of(Vec2 position)
{
    return (Point){cells_of_fixed(position.x), cells_of_fixed(position.y)};
}

static inline Point3 point3_of(Vec2 position, Fixed z)
{
    return (Point3){cells_of_fixed(position.x), cells_of_fixed(position.y), cells_of_fixed(z)};
}

static inline Point point_between(Vec2 before, Vec2 now, float between)
{
    return (Point){fixed_between(before.x, now.x, between),
                   fixed_between(before.y, now.y, between)};
}
