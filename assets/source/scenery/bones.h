/* Bones for any model. Each call starts parts of its own. */
#pragma once

#include "core/model.h"

/* A skull about the current bone's origin, 17 units high at `size` 1. `eyes` may be NULL. */
void skull(Model *m, const Material *material, float size, const Material *eyes);

void long_bone(Model *m, Vec from, Vec to, float radius);
