#include "core/skeleton.h"

Frame flipped(Frame frame, float side)
{
    frame.x = mul(frame.x, side);
    return frame;
}

static void spin(Vec *a, Vec *b, float degrees)
{
    float c = cosf(degrees * DEG), s = sinf(degrees * DEG);
    Vec old = *a;
    *a = mad(mul(old, c), *b, s);
    *b = mad(mul(*b, c), old, -s);
}

Frame joint(Frame parent, Vec offset, Vec rot)
{
    Frame child = parent;
    child.o = at(parent, offset);
    spin(&child.z, &child.x, rot.y);
    spin(&child.y, &child.z, rot.x);
    spin(&child.x, &child.y, rot.z);
    return child;
}

Frame aim(Vec from, Vec to, Vec front)
{
    /* The nudges keep the axes defined when the bone has no length or runs along `front`. */
    Vec y = unit(add(sub(to, from), V(0, 1e-4f, 0)));
    Vec x = unit(cross(y, add(front, V(.001f, .002f, .003f))));
    return (Frame){from, x, y, cross(x, y)};
}

Vec bend(Vec root, Vec tip, float upper_length, float lower_length, Vec pole)
{
    float span = lo(len(sub(tip, root)) + 1e-4f, upper_length + lower_length);
    float upper_squared = upper_length * upper_length;
    float along = (upper_squared - lower_length * lower_length + span * span) / (2 * span);
    return at(aim(root, tip, pole), V(0, along, sqrtf(hi(upper_squared - along * along, 0))));
}

Vec curve(Vec from, Vec via, Vec to, float t)
{
    return mix(mix(from, via, t), mix(via, to, t), t);
}
