/* Clothes, bones and ironmongery that several figures wear. Each is modelled in the current bone,
 * in parts of its own. */
#pragma once

#include "core/model.h"

/* At the ankle, 7 above the floor. `width` is 1 for an ordinary foot. */
void outfit_boot(Model *model, const Material *upper, const Material *toecap, float width);

/* A closed hand, `wrist` along the bone's y. `size` is 1 for an ordinary hand. */
void outfit_fist(Model *model, const Material *material, float wrist, float size);

/* Round the hips, with a buckle and pouches. */
void outfit_belt(Model *model, float half_width, float half_depth);

/* Rivet heads in a ring around y. */
void outfit_rivets(Model *model, const Material *material, Vec centre, float ring, int count,
                   float radius);

/* Ribs and spine, from the waist to 28 above it. */
void outfit_ribcage(Model *model, float half_width);
