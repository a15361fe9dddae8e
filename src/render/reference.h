/* The picture, a pixel at a time and in floats. It says what the fast renderer must draw. */
#pragma once

#include "vista/vista.h"

void reference_draw(const Vista *vista, Canvas canvas);
