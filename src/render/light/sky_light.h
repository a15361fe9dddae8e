/* The light that the sky gives a cell. */
#pragma once

#include "light/lamps.h"

enum { SKY_REACH_CELLS = 7 }; /* nothing farther from a cell changes its share of the sky */

/* At the corners of the cell, for exposure_add_ambient(). */
void sky_light(const Lamps *lamps, const Exposure *exposure, Rgb low[4], Rgb high[4]);
