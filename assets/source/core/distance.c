#include "core/distance.h"

#include <stddef.h>

static const float FAR = 1e4f;

static inline float ellipsoid_distance(Vec p, Vec radii)
{
    Vec inverse = V(1 / radii.x, 1 / radii.y, 1 / radii.z);
    Vec u = V(p.x * inverse.x + 1e-6f, p.y * inverse.y, p.z * inverse.z);
    float length = len(u);
    return (length - 1) * length /
           (len(V(u.x * inverse.x, u.y * inverse.y, u.z * inverse.z)) + 1e-12f);
}

static inline float box_distance(const Shape *box, Vec p)
{
    const float rounding = .35f;
    float width = 1;
    if (box->taper != 0) {
        width += box->taper * lo(hi(p.y / box->b.y, -1), 1);
    }
    Vec e = V(fabsf(p.x) - box->b.x * width + rounding, fabsf(p.y) - box->b.y + rounding,
              fabsf(p.z) - box->b.z * width + rounding);
    float faces = len(V(hi(e.x, 0), hi(e.y, 0), hi(e.z, 0))) + lo(hi(e.x, hi(e.y, e.z)), 0);
    float chamfer = hi(e.x + e.y, hi(e.y + e.z, e.x + e.z)) - 2 * rounding + box->bevel;
    return hi(faces - rounding, chamfer * .707f);
}

static inline float rod_distance(const Shape *rod, Vec p)
{
    float radius = lerp(rod->r0, rod->r1, sat(p.y / rod->half_length * .5f + .5f));
    float past = fabsf(p.y) - rod->half_length;
    if (rod->kind == SHAPE_LIMB) {
        return len(V(p.x, hi(past, 0), p.z)) - radius;
    }
    float out = len2(p.x, p.z) - radius;
    return hi(len2(hi(out, 0), hi(past, 0)) + lo(hi(out, past), 0),
              (out + past + rod->bevel) * .707f);
}

/* Rounded ridges, one to each unit of x: 0 in the furrows and 1 on the crests. */
static inline float ridge(float x)
{
    float phase = fabsf(x) - (float)(int)fabsf(x);
    return 4 * phase * (1 - phase);
}

static inline float shape_distance(const Shape *shape, Vec point)
{
    Vec p = local(&shape->frame, point);
    float distance;
    switch (shape->kind) {
    case SHAPE_ELLIPSOID:
        distance = ellipsoid_distance(p, shape->b);
        break;
    case SHAPE_BALL:
        distance = len(p) - shape->r0;
        break;
    case SHAPE_BOX:
        distance = box_distance(shape, p);
        break;
    case SHAPE_TORUS:
        distance = len2(len2(p.x, p.z) - shape->r0, p.y) - shape->r1;
        break;
    default:
        distance = rod_distance(shape, p);
        break;
    }
    if (shape->rib != 0 && distance < 4) {
        distance += shape->rib * (.5f - ridge(p.y / shape->pitch));
    }
    if (shape->lump != 0 && distance < 2 + shape->lump) {
        distance += shape->lump * (2 * noise(mul(p, .28f)) - 1);
    }
    return distance;
}

static inline float smooth_min(float a, float b, float k)
{
    float overlap = k - fabsf(a - b);
    return overlap > 0 ? lo(a, b) - overlap * overlap / (4 * k) : lo(a, b);
}

static inline float combine(const Shape *shape, float so_far, float own)
{
    switch (shape->op) {
    case ADD:
        return smooth_min(so_far, own, shape->k);
    case CUT:
        return -smooth_min(-so_far, own, shape->k);
    case CLIP:
        return -smooth_min(-so_far, -own, shape->k);
    case GROOVE:
        return so_far + hi(shape->k - fabsf(own), 0);
    default:
        return so_far;
    }
}

void shapes_near(ShapeList *list, const Model *model, const Part *whole, Vec point, float margin)
{
    list->count = 0;
    for (int i = whole->first; i < whole->end; i++) {
        const Shape *shape = &model->shapes[i];
        Vec offset = sub(point, shape->frame.o);
        float reach = margin + shape->k, outer = reach + shape->bound;
        if (shape->op == CLIP ||
            (dot(offset, offset) < outer * outer && shape_distance(shape, point) < reach)) {
            list->shapes[list->count++] = shape;
        }
    }
}

float shapes_distance(const Shape *const *shapes, int count, Vec point)
{
    float distance = FAR;
    for (int i = 0; i < count; i++) {
        const Shape *shape = shapes[i];
        Vec offset = sub(point, shape->frame.o);
        float reach =
            shape->bound + shape->k + (shape->op == ADD ? hi(distance, 0) : hi(-distance, 0) + 1);
        if (shape->op == CLIP || (shape->op != PAINT && dot(offset, offset) < reach * reach)) {
            distance = combine(shape, distance, shape_distance(shape, point));
        }
    }
    return distance;
}

const Shape *shapes_owner(const ShapeList *list, Vec point)
{
    const Shape *owner = list->shapes[0];
    float distance = FAR;
    for (int i = 0; list->count > 1 && i < list->count; i++) {
        const Shape *shape = list->shapes[i];
        float own = shape_distance(shape, point);
        if ((shape->op == ADD && own < distance) || (shape->op == CUT && -own > distance) ||
            (shape->op == PAINT && own < 0)) {
            owner = shape;
        }
        distance = combine(shape, distance, own);
    }
    return owner;
}
