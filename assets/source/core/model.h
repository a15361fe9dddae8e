/* Modelling with signed-distance shapes. One unit is one sprite pixel at zoom 1, so a humanoid is
 * about 128 tall; y is up and a model faces +z.
 *
 * A model is a list of parts. Shapes blend and carve only within their part, so a new part gives
 * a hard, dark seam. Shapes are placed in `model->bone`:
 *
 *     model->bone = joint(chest, V(0, 34, 3), V(10, 0, 0));
 *     part(model, &BONE);
 *     ELL(model, V(0, 8, 0), V(8, 7, 9));
 *     BALL(model, V(3, 8, 8), 2, .op = CUT, .m = &SOOT, .sym = true);
 */
#pragma once

#include "core/material.h"
#include "core/noise.h"
#include "core/skeleton.h"

enum { MODEL_MAX_SHAPES = 4096, MODEL_MAX_PARTS = 1024, MODEL_MAX_LAMPS = 8 };

typedef enum {
    SHAPE_ELLIPSOID,
    SHAPE_BALL,
    SHAPE_BOX,
    SHAPE_LIMB,
    SHAPE_CYLINDER,
    SHAPE_TORUS
} ShapeKind;

/* What a shape does to the shapes before it in its part. */
typedef enum {
    ADD,
    CUT,    /* removes what is inside it */
    CLIP,   /* removes what is outside it */
    PAINT,  /* changes the material of what is inside it */
    GROOVE, /* engraves its outline, k wide */
} ShapeOperation;

typedef struct {
    ShapeKind kind;
    Vec a, b;          /* centre and half size, or two end points */
    float r0, r1;      /* radii */
    const Material *m; /* the part's if NULL */
    ShapeOperation op;
    bool sym;         /* also mirrored in the bone's x */
    float k;          /* blend radius */
    Vec rot;          /* degrees, for ellipsoids, boxes and toruses */
    float bevel;      /* chamfer of boxes and cylinders */
    float taper;      /* boxes: above 0 is wider at the top */
    float rib, pitch; /* ridges along the shape's y: depth and spacing */
    float lump;       /* displacement by noise */

    /* Worked out when the shape is added. */
    Frame frame;
    Vec extent;  /* half size of a box around it, in `frame` */
    float bound; /* radius of a sphere around it */
    float half_length;
} Shape;

typedef struct {
    int first, end; /* its shapes */
    const Material *material;
    Vec centre;
    float bound; /* negative while the part is empty */
} Part;

typedef struct {
    Vec position, colour;
    float reach;
} Lamp;

typedef struct {
    Frame bone;
    int flicker; /* another number gives flames another pattern */
    int shape_count, part_count, lamp_count;
    Shape shapes[MODEL_MAX_SHAPES];
    Part parts[MODEL_MAX_PARTS];
    Lamp lamps[MODEL_MAX_LAMPS];
} Model;

void model_clear(Model *model);

/* Starts a part. */
void part(Model *model, const Material *material);

/* Light cast on the model by a flash or a glowing throat, at a point in the current bone. */
void glow_light(Model *model, Vec position, Vec colour, float reach);

/* Scales the parts from number `first_part` on, about a point in the world. */
void model_enlarge(Model *model, int first_part, Vec centre, float factor);
/* Gives every shape of one material another. */
void model_swap(Model *model, const Material *from, const Material *to);

void model_add(Model *model, Shape shape);
void model_add_horn(Model *model, Vec via, Shape whole);

/* Any of Shape's fields may follow the last argument by name. */
/* ELL(model, centre, radii) */
#define ELL(model, centre, ...) model_add(model, (Shape){SHAPE_ELLIPSOID, centre, __VA_ARGS__})
/* BALL(model, centre, radius) */
#define BALL(model, centre, ...) model_add(model, (Shape){SHAPE_BALL, centre, .r0 = __VA_ARGS__})
/* BOX(model, centre, half size) */
#define BOX(model, centre, ...) model_add(model, (Shape){SHAPE_BOX, centre, __VA_ARGS__})
/* LIMB(model, from, to, radius, radius): round ends */
#define LIMB(model, ...) model_add(model, (Shape){SHAPE_LIMB, __VA_ARGS__})
/* CYL(model, from, to, radius, radius): flat ends */
#define CYL(model, ...) model_add(model, (Shape){SHAPE_CYLINDER, __VA_ARGS__})
/* TORUS(model, centre, ring radius, tube radius): lies flat, around y */
#define TORUS(model, centre, ...) model_add(model, (Shape){SHAPE_TORUS, centre, .r0 = __VA_ARGS__})
/* HORN(model, from, via, to, radius, radius): a tapering curve, for claws, ribs, hoses and tails */
#define HORN(model, from, via, ...)                                                                \
    model_add_horn(model, via, (Shape){SHAPE_LIMB, from, __VA_ARGS__})
