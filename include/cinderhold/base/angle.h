/* Binary angles: 2^32 to the turn, so that they wrap by themselves. 0 is east and they grow
 * anticlockwise as seen on the map, where y grows south: angle a points along (cos a, -sin a). */
#pragma once

#include "cinderhold/base/fixed.h"

typedef uint32_t Angle;

#define ANGLE_45 ((Angle)1 << 29)
#define ANGLE_90 ((Angle)1 << 30)
#define ANGLE_180 ((Angle)1 << 31)

enum { TRIG_ONE = 1 << 30 };

/* From -TRIG_ONE to TRIG_ONE, within five millionths, and exact on the axes. */
int32_t angle_sin(Angle angle);
int32_t angle_cos(Angle angle);

Vec2 angle_vector(Angle angle, Fixed length);

/* The direction of a vector; 0 for the zero vector. Exact on the axes and diagonals. */
Angle angle_of(Vec2 vector);

/* The shorter turn from one angle to another; positive is anticlockwise. */
int32_t angle_difference(Angle to, Angle from);

/* Conversions to and from millionths of a degree. The result lies in [0, 360) degrees. */
Angle angle_from_microdegrees(int64_t microdegrees);
int32_t angle_to_microdegrees(Angle angle);
