/* Vectors and the small arithmetic that models are written in. A Vec is also a colour, 0 to 1. */
#pragma once

#include <math.h>

#include "cinderhold/base/attributes.h"

#define PI 3.14159265f
#define DEG (PI / 180)
#define COUNT(array) ((int)COUNT_OF(array))

typedef struct {
    float x, y, z;
} Vec;

#define V(x, y, z) ((Vec){x, y, z})

static inline float lo(float a, float b)
{
    return a < b ? a : b;
}

static inline float hi(float a, float b)
{
    return a > b ? a : b;
}

/* Clamps to 0..1. */
static inline float sat(float x)
{
    return lo(hi(x, 0), 1);
}

static inline float lerp(float a, float b, float t)
{
    return a + (b - a) * t;
}

/* Rises smoothly from 0 where x is `from` to 1 where it is `to`. */
static inline float ease(float from, float to, float x)
{
    x = sat((x - from) / (to - from));
    return x * x * (3 - 2 * x);
}

static inline float len2(float x, float y)
{
    return sqrtf(x * x + y * y);
}

static inline Vec add(Vec a, Vec b)
{
    return V(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline Vec sub(Vec a, Vec b)
{
    return V(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline Vec mul(Vec a, float s)
{
    return V(a.x * s, a.y * s, a.z * s);
}

/* a + b * s */
static inline Vec mad(Vec a, Vec b, float s)
{
    return add(a, mul(b, s));
}

static inline Vec mix(Vec a, Vec b, float t)
{
    return mad(a, sub(b, a), t);
}

static inline float dot(Vec a, Vec b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline float len(Vec a)
{
    return sqrtf(dot(a, a));
}

static inline Vec unit(Vec a)
{
    return mul(a, 1 / (len(a) + 1e-9f));
}

static inline Vec cross(Vec a, Vec b)
{
    return V(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

/* The point `degrees` round the y axis from the front. */
static inline Vec on_ring(float degrees, float radius, float y)
{
    return V(radius * sinf(degrees * DEG), y, radius * cosf(degrees * DEG));
}

/* The point at a distance from `centre`, in degrees round the z axis from +x towards +y. */
static inline Vec polar(Vec centre, float degrees, float distance)
{
    return mad(centre, V(cosf(degrees * DEG), sinf(degrees * DEG), 0), distance);
}
