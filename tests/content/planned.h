/* A sprite as it is planned, where its files, sizes and anchors can still be seen. */
#pragma once

#include "art/art_loader.h"
#include "sandbox.h"

/* `frames` is their letters, such as "AB". Faults go to `loaded`. All but the files' bytes is good
 * until the test ends. */
NEVER_NULL const SpritePlan *plan_sprite(Loaded *loaded, const char *name, const char *frames,
                                         bool in_hands);

/* `view` counts from 1. The test fails if it is empty. */
NEVER_NULL const Drawing *drawing_of(const SpritePlan *plan, char frame, int32_t view);
