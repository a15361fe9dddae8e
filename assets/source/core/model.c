#include "core/model.h"

#include "core/fatal.h"

void model_clear(Model *model)
{
    model->bone = WORLD;
    model->flicker = model->shape_count = model->part_count = model->lamp_count = 0;
}

void part(Model *model, const Material *material)
{
    if (model->part_count == MODEL_MAX_PARTS) {
        fatal("a model has more than %d parts", MODEL_MAX_PARTS);
    }
    model->parts[model->part_count++] =
        (Part){model->shape_count, model->shape_count, material, .bound = -1};
}

void glow_light(Model *model, Vec position, Vec colour, float reach)
{
    if (model->lamp_count == MODEL_MAX_LAMPS) {
        fatal("a model has more than %d lights", MODEL_MAX_LAMPS);
    }
    if (reach > 0) {
        model->lamps[model->lamp_count++] = (Lamp){at(model->bone, position), colour, reach};
    }
}

static void grow_bound(Part *grown, Vec centre, float radius)
{
    float apart = len(sub(centre, grown->centre));
    if (grown->bound < 0 || radius >= apart + grown->bound) {
        grown->centre = centre;
        grown->bound = radius;
    } else if (apart + radius > grown->bound) {
        float bound = (apart + radius + grown->bound) / 2;
        grown->centre = mix(grown->centre, centre, (bound - grown->bound) / apart);
        grown->bound = bound;
    }
}

static void measure(Shape *shape)
{
    Vec size = shape->b;
    float radius = hi(shape->r0, shape->r1), widening = 1 + fabsf(shape->taper);
    float half = shape->half_length = len(sub(shape->b, shape->a)) / 2 + 1e-4f;
    switch (shape->kind) {
    case SHAPE_ELLIPSOID:
        shape->extent = shape->b = V(hi(size.x, .01f), hi(size.y, .01f), hi(size.z, .01f));
        shape->bound = hi(size.x, hi(size.y, size.z));
        break;
    case SHAPE_BALL:
        shape->extent = V(radius, radius, radius);
        shape->bound = radius;
        break;
    case SHAPE_BOX:
        shape->extent = V(size.x * widening, size.y, size.z * widening);
        shape->bound = len(shape->extent);
        break;
    case SHAPE_LIMB:
        shape->extent = V(radius, half + radius, radius);
        shape->bound = half + radius;
        break;
    case SHAPE_CYLINDER:
        shape->extent = V(radius, half, radius);
        shape->bound = len2(half, radius);
        break;
    case SHAPE_TORUS:
        shape->bound = shape->r0 + shape->r1;
        shape->extent = V(shape->bound, shape->r1, shape->bound);
        break;
    }
    float relief = fabsf(shape->lump) + fabsf(shape->rib) / 2;
    shape->bound += relief;
    shape->extent = add(shape->extent, V(relief, relief, relief));
}

void model_add(Model *model, Shape shape)
{
    if (model->part_count == 0) {
        fatal("a shape comes before the first part");
    }
    if (shape.rib != 0 && shape.pitch <= 0) {
        fatal("a ribbed shape has no pitch");
    }
    Part *current = &model->parts[model->part_count - 1];
    shape.m = shape.m ? shape.m : current->material;
    measure(&shape);
    for (int side = 1; side >= (shape.sym ? -1 : 1); side -= 2) {
        if (model->shape_count == MODEL_MAX_SHAPES) {
            fatal("a model has more than %d shapes", MODEL_MAX_SHAPES);
        }
        Frame bone = flipped(model->bone, (float)side);
        if (shape.kind == SHAPE_LIMB || shape.kind == SHAPE_CYLINDER) {
            shape.frame = aim(at(bone, mix(shape.a, shape.b, .5f)), at(bone, shape.b), bone.z);
        } else {
            shape.frame = joint(bone, shape.a, shape.rot);
        }
        if (shape.op == ADD) {
            grow_bound(current, shape.frame.o, shape.bound + shape.k / 2);
        }
        model->shapes[model->shape_count++] = shape;
        current->end = model->shape_count;
    }
}

void model_enlarge(Model *model, int first_part, Vec centre, float factor)
{
    for (Part *whole = &model->parts[first_part]; whole < &model->parts[model->part_count];
         whole++) {
        whole->centre = mix(centre, whole->centre, factor);
        whole->bound *= factor;
        for (Shape *shape = &model->shapes[whole->first]; shape < &model->shapes[whole->end];
             shape++) {
            shape->frame.o = mix(centre, shape->frame.o, factor);
            shape->a = mul(shape->a, factor);
            shape->b = mul(shape->b, factor);
            float *lengths[] = {&shape->r0,  &shape->r1,    &shape->k,   &shape->bevel,
                                &shape->rib, &shape->pitch, &shape->lump};
            for (int i = 0; i < COUNT(lengths); i++) {
                *lengths[i] *= factor;
            }
            measure(shape);
        }
    }
}

void model_swap(Model *model, const Material *from, const Material *to)
{
    for (Shape *shape = model->shapes; shape < model->shapes + model->shape_count; shape++) {
        shape->m = shape->m == from ? to : shape->m;
    }
}

void model_add_horn(Model *model, Vec via, Shape whole)
{
    enum { SEGMENTS = 5 };
    Shape segment = whole;
    segment.b = whole.a;
    segment.r1 = whole.r0;
    for (int i = 1; i <= SEGMENTS; i++) {
        float t = (float)i / SEGMENTS;
        segment.a = segment.b;
        segment.r0 = segment.r1;
        segment.b = curve(whole.a, via, whole.b, t);
        segment.r1 = lerp(whole.r0, whole.r1, t * (.6f + .4f * t));
        model_add(model, segment);
    }
}
