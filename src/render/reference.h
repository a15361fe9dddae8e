/* The picture, a pixel at a time and in floats. It says what the fast renderer must draw. */
#pragma once

#include "scene/scene.h"

void reference_draw(const Scene *scene, Canvas canvas);
