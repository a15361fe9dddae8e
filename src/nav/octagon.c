#include "cinderhold/nav/octagon.h"

static Fixed max_of(Fixed a, Fixed b, Fixed c, Fixed d)
{
    return int_max(int_max(a, b), int_max(c, d));
}

static Fixed min_of(Fixed a, Fixed b, Fixed c, Fixed d)
{
    return int_min(int_min(a, b), int_min(c, d));
}

/* Eliminating the other coordinate from the eight inequalities gives each tight bound. */
Octagon octagon_common(Octagon a, Octagon b)
{
    const Box p = box_common(a.box, b.box);
    const Box s = box_common(a.slant, b.slant);
    const Box box = {
        {max_of(p.min.x, s.min.x - p.max.y, s.min.y + p.min.y, (s.min.x + s.min.y + 1) >> 1),
         max_of(p.min.y, s.min.x - p.max.x, p.min.x - s.max.y, (s.min.x - s.max.y + 1) >> 1)},
        {min_of(p.max.x, s.max.x - p.min.y, s.max.y + p.max.y, (s.max.x + s.max.y) >> 1),
         min_of(p.max.y, s.max.x - p.min.x, p.max.x - s.min.y, (s.max.x - s.min.y) >> 1)}};
    return (Octagon){box, box_common(s, octagon_of_box(box).slant)};
}

int32_t octagon_subtract(Octagon shape, Octagon hole, Octagon pieces[OCTAGON_SIDES])
{
    int32_t count = 0;
    for (int32_t side = 0; side < OCTAGON_SIDES; side++) {
        Octagon outside = shape;
        Octagon inside = shape;
        const Box edges = side < 4 ? hole.box : hole.slant;
        Box *out = side < 4 ? &outside.box : &outside.slant;
        Box *in = side < 4 ? &inside.box : &inside.slant;
        switch (side % 4) {
        case 0:
            out->max.y = (in->min.y = edges.min.y) - 1;
            break;
        case 1:
            out->min.y = (in->max.y = edges.max.y) + 1;
            break;
        case 2:
            out->max.x = (in->min.x = edges.min.x) - 1;
            break;
        default:
            out->min.x = (in->max.x = edges.max.x) + 1;
        }
        pieces[count] = octagon_common(shape, outside);
        if (!octagon_is_empty(pieces[count])) {
            count++;
            shape = octagon_common(shape, inside);
        }
    }
    return count;
}

/* Keeps x if it can, and then moves y as little as it must. */
static Vec2 clamp_into(Octagon shape, Vec2 point)
{
    const Fixed x = int_clamp(point.x, shape.box.min.x, shape.box.max.x);
    const Fixed low = int_max(shape.slant.min.x - x, x - shape.slant.max.y);
    const Fixed high = int_min(shape.slant.max.x - x, x - shape.slant.min.y);
    return (Vec2){
        x, int_clamp(point.y, int_max(low, shape.box.min.y), int_min(high, shape.box.max.y))};
}

Vec2 octagon_nearest(Octagon shape, Vec2 point)
{
    const Vec2 square_on = box_nearest(shape.box, point);
    if (octagon_holds(&shape, square_on)) {
        return square_on;
    }
    const Vec2 slanted = box_nearest(shape.slant, (Vec2){point.x + point.y, point.x - point.y});
    const Vec2 foot = {(slanted.x + slanted.y) / 2, (slanted.x - slanted.y) / 2};
    /* Past the end of a slanted edge, the nearest point is that end. */
    const Fixed y = int_clamp(foot.y, shape.box.min.y, shape.box.max.y);
    const Fixed low = int_max(shape.slant.min.x - y, shape.slant.min.y + y);
    const Fixed high = int_min(shape.slant.max.x - y, shape.slant.max.y + y);
    return clamp_into(shape, (Vec2){int_clamp(foot.x, low, high), y});
}

Vec2 octagon_centre(Octagon shape)
{
    const Vec2 slanted = box_centre(shape.slant);
    const Vec2 twice = {slanted.x + slanted.y, slanted.x - slanted.y};
    return clamp_into(shape, vec2_scale(twice, 1, 2));
}

Fixed octagon_width(Octagon shape)
{
    const Vec2 size = vec2_sub(shape.box.max, shape.box.min);
    const Vec2 slanted = vec2_scale(vec2_sub(shape.slant.max, shape.slant.min), 5, 7);
    return min_of(size.x, size.y, slanted.x, slanted.y);
}
