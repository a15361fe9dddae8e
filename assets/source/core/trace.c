#include "core/trace.h"

#include "core/distance.h"

#include <stddef.h>

typedef struct {
    float enter, leave;
} Span;

/* Narrows a span to where the ray is within `half` of 0 on one axis. */
static inline Span clip_to_slab(Span span, float from, float direction, float half)
{
    float inverse = 1 / (fabsf(direction) < 1e-6f ? 1e-6f : direction);
    float middle = -from * inverse, either_side = half * fabsf(inverse);
    return (Span){hi(span.enter, middle - either_side), lo(span.leave, middle + either_side)};
}

/* Narrows a span to where the ray is in the shape's box; it comes out reversed on a miss. */
static inline Span clip_to_shape(Span span, const Shape *shape, Ray ray, float margin)
{
    const Frame *frame = &shape->frame;
    Vec from = local(frame, ray.from);
    margin += shape->k;
    span = clip_to_slab(span, from.x, dot(ray.direction, frame->x), shape->extent.x + margin);
    span = clip_to_slab(span, from.y, dot(ray.direction, frame->y), shape->extent.y + margin);
    return clip_to_slab(span, from.z, dot(ray.direction, frame->z), shape->extent.z + margin);
}

void bundle_gather(Bundle *bundle, const Model *model, Ray middle, float radius, float spread)
{
    int shape_count = 0;
    bundle->part_count = 0;
    bundle->has_flame = false;
    for (const Part *whole = model->parts; whole < model->parts + model->part_count; whole++) {
        Vec offset = sub(whole->centre, middle.from);
        float along = dot(offset, middle.direction);
        float margin = radius + spread * hi(along + whole->bound, 0);
        if (whole->bound < 0 ||
            len(mad(offset, middle.direction, -along)) > whole->bound + margin) {
            continue;
        }
        const float never = 1e6f;
        BundlePart entry = {whole, never, shape_count};
        for (int i = whole->first; i < whole->end; i++) {
            const Shape *shape = &model->shapes[i];
            Span span = clip_to_shape((Span){0, never}, shape, middle, margin);
            if (shape->op == CLIP || (shape->op != PAINT && span.enter < span.leave)) {
                bundle->shapes[entry.first + entry.count++] = shape;
                entry.nearest = shape->op == ADD ? lo(entry.nearest, span.enter) : entry.nearest;
            }
        }
        if (entry.nearest < never) {
            int slot = bundle->part_count++;
            for (; slot > 0 && bundle->parts[slot - 1].nearest > entry.nearest; slot--) {
                bundle->parts[slot] = bundle->parts[slot - 1];
            }
            bundle->parts[slot] = entry;
            bundle->has_flame |= whole->material->flame > 0;
            shape_count += entry.count;
        }
    }
}

/* Lists the part's shapes that the ray crosses, and returns where it may be inside them. */
static Span cross_part(const Bundle *bundle, const BundlePart *entry, Ray ray, float limit,
                       ShapeList *list)
{
    Span whole = {limit, 0};
    list->count = 0;
    for (int i = 0; i < entry->count; i++) {
        const Shape *shape = bundle->shapes[entry->first + i];
        Span span = clip_to_shape((Span){0, limit}, shape, ray, .1f);
        if (span.enter < span.leave || shape->op == CLIP) {
            list->shapes[list->count++] = shape;
            if (shape->op == ADD) {
                whole = (Span){lo(whole.enter, span.enter), hi(whole.leave, span.leave)};
            }
        }
    }
    return whole;
}

Hit bundle_trace(const Bundle *bundle, Ray ray, float limit, float detail)
{
    Hit hit = {NULL, limit};
    for (int i = 0; i < bundle->part_count && bundle->parts[i].nearest < hit.depth; i++) {
        const BundlePart *entry = &bundle->parts[i];
        if (entry->part->material->flame > 0) {
            continue;
        }
        ShapeList list;
        Span span = cross_part(bundle, entry, ray, hit.depth, &list);
        float t = span.enter;
        while (t < span.leave) {
            float distance =
                shapes_distance(list.shapes, list.count, mad(ray.from, ray.direction, t));
            if (distance < .06f * detail) {
                hit = (Hit){entry->part, t};
                break;
            }
            t += hi(distance * .85f, .12f * detail);
        }
    }
    return hit;
}

Burn bundle_burn(const Bundle *bundle, Ray ray, float limit, float detail, int flicker)
{
    const Material *thickest = NULL;
    float total = 0, most = 0;
    for (int i = 0; i < bundle->part_count; i++) {
        const Material *material = bundle->parts[i].part->material;
        if (material->flame == 0) {
            continue;
        }
        ShapeList list;
        Span span = cross_part(bundle, &bundle->parts[i], ray, limit, &list);
        float stride = hi(material->flame / 12, .5f * detail), softness = material->flame / 4;
        float t = span.enter, thickness = 0;
        while (t < span.leave && thickness < 3) {
            Vec p = mad(ray.from, ray.direction, t);
            float distance = shapes_distance(list.shapes, list.count, p);
            if (distance < 0) {
                float eddy =
                    fbm(mad(V((float)flicker * 7.3f, (float)flicker * -.6f, 0), p, .7f / softness));
                thickness +=
                    sat(-distance / softness + 2.2f * (eddy - .4f)) * stride / material->flame;
            }
            t += hi(distance, stride);
        }
        total += thickness;
        if (thickness > most) {
            most = thickness;
            thickest = material;
        }
    }
    float heat = 1 - expf(-2.2f * total);
    return thickest ? (Burn){heat, ramp(thickest->ramp, heat * 1.08f - .06f)} : (Burn){0};
}
