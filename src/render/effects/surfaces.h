/* Finding the wall, floor or ceiling that something has struck. */
#pragma once

#include "sector.h"

/* What a surface moves with. */
typedef enum { RIDES_NOTHING, RIDES_FLOOR, RIDES_CEILING, RIDES_DOOR } Rides;

typedef struct {
    Point3 at;    /* if it rides a floor or ceiling, z is from that; if a door, as when shut */
    Point normal; /* of an upright one, into it, as an Edge has it; otherwise zero */
    Rides rides;
    Point owner; /* a point in the sector or door that it rides */
} Surface;

/* The first within `reach` along `way`, which need not be a unit long. The sky is none. */
bool surface_find(const Grid *grid, Point3 from, Point3 way, float reach, Surface *surface);

/* Where its point is now. */
Point3 surface_point(const Grid *grid, const Surface *surface, float between);
