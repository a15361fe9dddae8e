/* Signed distances to shapes: negative inside. */
#pragma once

#include "core/model.h"

/* Some shapes of one part, in order. Leaving out those that cannot matter is the marcher's speed.
 */
typedef struct {
    int count;
    const Shape *shapes[MODEL_MAX_SHAPES];
} ShapeList;

/* The shapes of a part that affect its surface within `margin` of a point. */
void shapes_near(ShapeList *list, const Model *model, const Part *whole, Vec point, float margin);

float shapes_distance(const Shape *const *shapes, int count, Vec point);

/* The shape whose material shows at a point on the surface. The list must not be empty. */
const Shape *shapes_owner(const ShapeList *list, Vec point);
