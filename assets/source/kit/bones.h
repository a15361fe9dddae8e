/* Bones for any model, in the current bone. All but the fangs start parts of their own. */
#pragma once

#include "core/model.h"

/* A skull about the current bone's origin, 17 units high at `size` 1. `eyes` may be NULL. */
void skull(Model *m, const Material *material, float size, const Material *eyes);

void long_bone(Model *m, Vec from, Vec to, float radius);

/* A skull that faces z, 2 * `size` wide. Its eyes are empty if `eyes` is NULL. */
void scowling_skull(Model *model, Vec centre, float size, const Material *eyes);
/* A hand whose fingers run along y and close towards -z as `curl` goes from 0 to 1. */
void clawed_hand(Model *model, const Material *skin, const Material *nail, float size, float curl);

/* Adds to the current part, mirrored in x. */
void fang_row(Model *model, Vec from, Vec via, Vec to, Vec point, int count);
