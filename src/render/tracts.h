/* The highest floor and lowest ceiling of square tracts of the map, by which a ray leaps over open
 * ground. They never change: a tract in which anything can is not open. */
#pragma once

#include "art/texture.h"
#include "cinderhold/sim/grid.h"

/* A tract is 2^bits cells a side, and begins at a multiple of that. */
enum { TRACT_BITS_MIN = 2, TRACT_BITS_MAX = 8 };

typedef struct {
    float floor, ceiling;
    bool open; /* bare ground, with no vent, and all under one sky or none. Else the rest is 0 */
    bool even_floor, even_ceiling;
} Tract;

typedef struct {
    Tract *of_size[TRACT_BITS_MAX + 1]; /* by bits, row by row */
    int32_t across[TRACT_BITS_MAX + 1];
} Tracts;

/* `skies` is by style. */
void tracts_init(Tracts *tracts, const Grid *grid, const Sky *const *skies);
void tracts_free(Tracts *tracts);

/* The one of that size round a cell of the grid. */
static inline Tract *tract_at(const Tracts *tracts, int32_t bits, int32_t x, int32_t y)
{
    return &tracts->of_size[bits][(y >> bits) * tracts->across[bits] + (x >> bits)];
}
