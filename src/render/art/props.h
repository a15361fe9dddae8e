/* The small pictures that fights leave behind. They are drawn by code, with the level. */
#pragma once

#include "cinderhold/render/art.h"

typedef enum { STAMP_HOLE, STAMP_SCORCH, STAMP_SPLASH, STAMP_POOL, STAMP_COUNT } StampKind;

enum { STAMP_BITS_MIN = 3, STAMP_BITS_MAX = 7, STAMP_FULL = 127 };

/* The shape of a mark, at each size: how far each texel is stained, or if negative, bleached. Its
 * border is clear, and so is all outside the circle that fits in it. */
typedef struct {
    int8_t *levels[STAMP_BITS_MAX + 1];
} Stamp;

typedef enum { PROP_CASING, PROP_SHELL, PROP_CHIP, PROP_COUNT } PropKind;

/* Each is a square, anchored near its bottom, in as many turns as it tumbles through. */
enum { PROP_SIDE = 32, PROP_TURNS = 8 };

typedef struct {
    Stamp stamps[STAMP_COUNT];
    Picture *pictures[PROP_COUNT][PROP_TURNS];
} Props;

void props_init(Props *props);
void props_free(Props *props);
