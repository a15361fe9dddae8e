/* Where an object lies, and which cells it covers. */
#pragma once

#include "tiled_reader.h"

typedef struct {
    double x, y;
} Point;

typedef enum {
    OUTLINE_POINT,
    OUTLINE_ELLIPSE,
    OUTLINE_CAPSULE,
    OUTLINE_POLYGON,
    OUTLINE_POLYLINE,
    OUTLINE_TEXT,
    OUTLINE_RECTANGLE,
} Outline;

/* In pixels. `middle`, `half` and `points` are its own: from `anchor`, before it is turned. */
typedef struct {
    Outline outline;
    Point anchor; /* from the level's top left */
    double sine, cosine;
    Point cell; /* the size of one */
    Point middle, half;
    Point *points; /* release them with free() */
    size_t count, capacity;
    const Node *object;
} Shape;

/* False after adding an error. */
bool shape_read(TiledReader *reader, const Traits *traits, Shape *shape);

/* In cells. */
Point shape_middle(const Shape *shape);

/* The cells whose centres it covers. A line, or a shape too thin to cover any, has those that it
 * runs through. */
typedef void CellVisitor(void *context, int32_t cell);
void shape_cover(TiledReader *reader, const Shape *shape, CellVisitor *visit, void *context);
