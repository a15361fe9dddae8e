/* The scene's floors, ceilings and skies, turned from columns into spans of rows. */
#pragma once

#include "cinderhold/render/renderer.h"
#include "scene/scene.h"

/* It may run on behind walls, which are drawn later, but never over another span. */
typedef struct {
    int16_t from, to;
    float height;
    const Sky *sky;
    int32_t earlier; /* the one to its left; 0 ends the row */
} FlatSpan;

typedef struct {
    FlatSpan *spans;
    size_t count, capacity;
    int32_t last[VIEW_SIDE_MAX]; /* the rightmost of each row */
} SpanTable;

void span_table_fill(SpanTable *table, const Scene *scene);
