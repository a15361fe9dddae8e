/* Occlusion and shadow. Both ask for the distance to the whole model at very many points, so the
 * answers are kept on a grid, filled in as it is used and shared by all views of a pose. */
#pragma once

#include "core/model.h"

typedef struct Field Field;

/* `detail` is the size of shading features, in units. The model must outlive the field. */
Field *field_new(const Model *model, float detail);
void field_free(Field *field);

/* 1 in the open, 0 deep in a crevice. */
float field_openness(Field *field, Vec point, Vec normal);

/* 1 in full light, 0 in full shadow. */
float field_sunlight(Field *field, Vec point, Vec towards_light);
