/* Fire that is part of a model, in the current bone. Jets and muzzle flashes are in
 * core/carnage.h, and painted fire is in effects/blaze.h. */
#pragma once

#include "core/model.h"

/* `lit` while life is above a half, a dull coal below that, and soot at 0. */
const Material *glow_while(const Material *lit, float life);

/* These start parts of their own. */
void flame_tongues(Model *model, const Material *flame, Vec base, Vec tip, float radius);
void spark_burst(Model *model, const Material *glow, Vec centre, float reach, int count);
