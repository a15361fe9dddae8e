/* The float arithmetic that the whole renderer leans on. */
#pragma once

#include <math.h>
#include <stdint.h>
#include <string.h>

#define PI 3.14159265F

/* Unlike fminf() and fmaxf(), these are one instruction. If `a` is not a number, they give `b`. */
static inline float float_min(float a, float b)
{
    return a < b ? a : b;
}

static inline float float_max(float a, float b)
{
    return a > b ? a : b;
}

static inline float float_clamp(float value, float low, float high)
{
    return float_min(float_max(value, low), high);
}

static inline float float_mix(float from, float to, float share)
{
    return from + (to - from) * share;
}

static inline int32_t float_floor(float value)
{
    const int32_t whole = (int32_t)value;
    return whole - ((float)whole > value);
}

/* The largest whole `bits` for which 2^bits is at most a positive `value`. */
static inline int32_t float_bits(float value)
{
    int32_t pattern = 0;
    memcpy(&pattern, &value, sizeof pattern);
    return (pattern >> 23) - 127;
}
