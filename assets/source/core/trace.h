/* Finds what a ray meets. Rays are traced a tile of the picture at a time, one part after another
 * from the nearest, and only through the shapes whose boxes they cross. */
#pragma once

#include "core/model.h"

typedef struct {
    Vec from, direction;
} Ray;

typedef struct {
    const Part *part;
    float nearest;    /* no ray of the bundle meets it sooner */
    int first, count; /* in Bundle.shapes */
} BundlePart;

/* What a bundle of neighbouring rays may meet. */
typedef struct {
    int part_count;
    bool has_flame;
    BundlePart parts[MODEL_MAX_PARTS];
    const Shape *shapes[MODEL_MAX_SHAPES];
} Bundle;

typedef struct {
    const Part *part; /* NULL if the ray meets nothing */
    float depth;
} Hit;

typedef struct {
    float heat; /* 0 where there is no flame, towards 1 where it is thick */
    Vec colour;
} Burn;

/* Gathers for the rays within `radius` + `spread` * depth of `middle`. */
void bundle_gather(Bundle *bundle, const Model *model, Ray middle, float radius, float spread);

/* The first solid nearer than `limit`. */
Hit bundle_trace(const Bundle *bundle, Ray ray, float limit, float detail);

/* The flames nearer than `limit`. */
Burn bundle_burn(const Bundle *bundle, Ray ray, float limit, float detail, int flicker);
