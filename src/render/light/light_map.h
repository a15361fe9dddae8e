/* The fixed light of a level's cells. An ordinary level is baked whole at the start; a vast one is
 * baked a cell at a time as it comes into view, so that it costs neither time nor memory. */
#pragma once

#include "light/lamps.h"

/* Light is drawn in a square of this many cells round the camera, and beyond it is ambient. */
enum { LIGHT_WINDOW = 128 };

typedef struct {
    Lamps lamps;
    CellLight plain; /* of every cell that is far from walls and lamps */
    CellLight *baked;
    int32_t baked_count, baked_capacity;
    int32_t *entries; /* for each cell: 0 if not baked, else one more than its index, or PLAIN */
    CellIndex *pushwall_cells; /* where each one rested when the light was baked, or NONE */
} LightMap;

void light_map_init(LightMap *map, const World *world, const StyleArt *styles);
void light_map_free(LightMap *map);

/* Call before each view. Forgets the light round walls that have moved, and makes room. */
void light_map_refresh(LightMap *map, const Grid *grid);

/* The cell must be in the grid. The answer is good until the next refresh. */
const CellLight *light_map_cell(LightMap *map, const Grid *grid, int32_t x, int32_t y);
