/* Noise that repeats every TILE pixels each way. */
#pragma once

#include "core/vec.h"

enum { TILE = 128 };

/* Smooth noise, 0 to 1, with so many cells across and down a tile. */
float pattern_noise(float x, float y, int across, int down, int seed);
/* Four octaves of it. */
float pattern_clouds(float x, float y, int cells, int seed);
/* Clouds that drift by (dx, dy) pixels as `phase` goes from 0 to 1, and end as they began. */
float pattern_drift(float x, float y, float dx, float dy, float phase, int cells, int seed);
/* Ripples, about -1 to 1 and `count` to a tile, that travel one wavelength in a loop. */
float pattern_waves(float x, float y, float phase, float count, int seed);
/* One of a series of points that cover a tile without clumps or rows. */
Vec pattern_spread(int index, int seed);
/* Rounds a slope into steps one high. */
float pattern_terraces(float value);

typedef struct {
    float edge;   /* pixels to the nearest border */
    float dx, dy; /* from the cell's seed point */
    float luck;   /* 0 to 1, the same over the whole cell */
} Cell;

/* The Voronoi cell at a point. With `jitter` 0 and an even `down`, cells are hexagons. */
Cell pattern_cell(float x, float y, int across, int down, float jitter, int seed);
