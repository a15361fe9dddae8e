/* Convex sets of points whose edges run along the axes or the diagonals: all the shapes that a
 * square body's centre can have among cells and cut cells. The arithmetic is exact. */
#pragma once

#include "cinderhold/base/fixed.h"

/* The edges belong to it, and each bound is touched by one of its points. */
typedef struct {
    Box box;
    Box slant; /* bounds x + y as its x, and x - y as its y */
} Octagon;

enum { OCTAGON_SIDES = 8 };

static inline Octagon octagon_of_box(Box box)
{
    return (Octagon){box,
                     {{box.min.x + box.min.y, box.min.x - box.max.y},
                      {box.max.x + box.max.y, box.max.x - box.min.y}}};
}

static inline bool octagon_is_empty(Octagon shape)
{
    return !box_meets(shape.box, shape.box) || !box_meets(shape.slant, shape.slant);
}

static inline bool octagon_holds(const Octagon *shape, Vec2 point)
{
    const Vec2 slanted = {point.x + point.y, point.x - point.y};
    return box_meets(shape->box, (Box){point, point}) &&
           box_meets(shape->slant, (Box){slanted, slanted});
}

/* `b` need not touch its bounds. */
Octagon octagon_common(Octagon a, Octagon b);

static inline bool octagon_meets(Octagon a, Octagon b)
{
    return box_meets(a.box, b.box) && !octagon_is_empty(octagon_common(a, b));
}

/* The points of `to` that lie in `from`, or next to it along an axis. */
static inline Octagon octagon_border(Octagon from, Octagon to)
{
    return octagon_common(to, (Octagon){box_grown(from.box, 1), box_grown(from.slant, 1)});
}

/* Cuts up what `shape` has outside `hole`, and returns how many pieces that makes. */
int32_t octagon_subtract(Octagon shape, Octagon hole, Octagon pieces[OCTAGON_SIDES]);

/* Both are points of the shape. */
Vec2 octagon_nearest(Octagon shape, Vec2 point);
Vec2 octagon_centre(Octagon shape);

/* Across its narrowest way. */
Fixed octagon_width(Octagon shape);
