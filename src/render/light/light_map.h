/* The fixed light of a level's cells. An ordinary level is baked whole at the start; a vast one is
 * baked a cell at a time as it comes into view, so that it costs neither time nor memory. */
#pragma once

#include "light/lamps.h"

/* Light is drawn in a square of this many cells round the camera, and beyond it is ambient. */
enum { LIGHT_WINDOW = 128 };

typedef enum {
    LIGHT_FRESH,
    LIGHT_LAGGING, /* behind a moving floor: baked again while it is in sight */
    LIGHT_WRONG,   /* also while it is near, so that it is right when the player turns */
    LIGHT_USELESS, /* baked inside a wall: never shown */
} Staleness;

typedef struct {
    Lamps lamps;
    CellLight plain; /* of every cell that is far from walls and lamps */
    CellLight *baked;
    int32_t baked_count, baked_capacity;
    int32_t *entries;   /* for each cell: 0 if not baked, else one more than its index, or PLAIN */
    uint8_t *staleness; /* of each cell */
    bool was_spoilt;    /* anywhere, ever */
    int32_t allowance;  /* how many more stale cells may be baked for this view */
    int32_t turn;       /* where the last view ran out of that */
} LightMap;

void light_map_init(LightMap *map, const World *world, const StyleArt *styles);
void light_map_free(LightMap *map);

/* Stale light is still shown, and replaced a few cells at a time, so that no frame is late. */
void light_map_spoil(LightMap *map, CellIndex cell, Staleness staleness);

/* Spoils all the light that a change in those cells can alter. */
void light_map_spoil_around(LightMap *map, const Grid *grid, CellRange cells, Staleness staleness);

/* Sets the allowance of a view that comes so many tics after the last. */
void light_map_allow(LightMap *map, int32_t tics);

/* Bakes a stale cell again. Returns false if it had to but could not, for want of allowance. */
bool light_map_freshen(LightMap *map, const Grid *grid, int32_t x, int32_t y);

/* Spends what is left of the allowance on wrong light out of sight. */
void light_map_freshen_near(LightMap *map, const Grid *grid, Point camera);

/* Call before asking for a view's cells. */
void light_map_make_room(LightMap *map, const Grid *grid);

/* The cell must be in the grid. The answer is good until room is next made. */
const CellLight *light_map_cell(LightMap *map, const Grid *grid, int32_t x, int32_t y);
