/* The light of one view: the fixed light of the cells that it shows, plus the lamps that move. */
#pragma once

#include "light/light_map.h"

enum { MOVING_LAMPS_MAX = 24, RELIT_CELLS_MAX = 2048 };

typedef struct {
    Point camera;
    int32_t west, north;                                 /* the window's corner in the grid */
    const CellLight *cells[LIGHT_WINDOW * LIGHT_WINDOW]; /* null where not needed */
    uint32_t lamp_bits[LIGHT_WINDOW * LIGHT_WINDOW];     /* the moving lamps near each cell */
    int32_t needed[LIGHT_WINDOW * LIGHT_WINDOW];         /* indexes into those */
    int32_t needed_count;

    Lamp lamps[MOVING_LAMPS_MAX];
    int32_t lamp_count;
    CellLight relit[RELIT_CELLS_MAX];
    CellLight elsewhere;
} Lighting;

/* The steps of a view: begin, say which cells are needed and which lamps move, finish, and read. */
void lighting_begin(Lighting *lighting, Point camera);

/* Where there are too many, those that matter least to the camera are left out. */
void lighting_add_lamp(Lighting *lighting, Lamp lamp);

/* Unless `flood` is black, it is the light of every cell. */
void lighting_finish(Lighting *lighting, LightMap *map, const Grid *grid, Rgb flood);

/* NONE outside the window. */
static inline int32_t lighting_index(const Lighting *lighting, int32_t x, int32_t y)
{
    const int32_t column = x - lighting->west;
    const int32_t row = y - lighting->north;
    return (uint32_t)(column | row) < LIGHT_WINDOW ? row * LIGHT_WINDOW + column : NONE;
}

/* The cell must be in the grid. */
static inline void lighting_need(Lighting *lighting, int32_t x, int32_t y)
{
    const int32_t index = lighting_index(lighting, x, y);
    if (index != NONE && lighting->cells[index] == NULL) {
        lighting->cells[index] = &lighting->elsewhere;
        lighting->needed[lighting->needed_count++] = index;
    }
}

static inline const CellLight *lighting_cell(const Lighting *lighting, int32_t x, int32_t y)
{
    const int32_t index = lighting_index(lighting, x, y);
    return index != NONE && lighting->cells[index] != NULL ? lighting->cells[index]
                                                           : &lighting->elsewhere;
}

Rgb lighting_at(const Lighting *lighting, int32_t layer, Point point, Half half);
