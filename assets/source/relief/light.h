/* The one pass that lights every relief. */
#pragma once

#include "core/picture.h"
#include "relief/weather.h"

/* A tiling relief gets hard alpha, with glowing pixels full-bright; any other gets true alpha. */
Picture relief_light(const Relief *relief, Weather weather);
