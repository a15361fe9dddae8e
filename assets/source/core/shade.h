/* The one lighting rig that all models share. */
#pragma once

#include "core/field.h"
#include "core/trace.h"

typedef struct {
    const Model *model;
    Field *field;
    float detail;           /* size of shading features, in units */
    float lit_height;       /* the light grows up to this height; 0 for even light */
    Vec up, key, fill, rim; /* directions */
} Rig;

/* The costly half of shading, which samples close together on one surface share. */
typedef struct {
    const Part *part; /* NULL until it is measured */
    Vec point, normal;
    float openness, sunlight;
    float curvature; /* about 2 / radius: positive on edges, negative in creases */
} Exposure;

typedef struct {
    Vec colour;
    bool glows;
} Shade;

/* The lights turn with the camera. */
Rig rig_new(const Model *model, Field *field, Frame view, float detail, float lit_height);

/* Uses `exposure` if it was measured near the hit; otherwise measures it anew. */
Shade rig_shade(const Rig *rig, Ray ray, Hit hit, Exposure *exposure);
