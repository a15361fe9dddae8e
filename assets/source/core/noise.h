/* Repeatable randomness. Every result is in 0..1. */
#pragma once

#include "core/vec.h"

float hash(int x, int y, int z);

/* Smooth value noise, with features one unit across. */
float noise(Vec p);

/* Three octaves of noise. */
float fbm(Vec p);

/* A point in the cube from -1 to 1. */
Vec scatter(int index, int seed);
