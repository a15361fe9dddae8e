/* The reference's pixels from a scene that was surveyed with or without its short cuts. It stands
 * apart because the renderer's Scene and the tests' cannot be in one file. */
#pragma once

#include "cinderhold/render/renderer.h"

/* The viewport is the whole canvas. Returns how many edges the rays kept. */
size_t survey_and_draw(bool every_ray, LevelVisuals *visuals, const World *world, const View *view,
                       Canvas canvas);
