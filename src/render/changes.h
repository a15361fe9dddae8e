/* Keeps a level's looks and light in step with its machines. It compares the grid with what it last
 * saw, and heeds no event, so a load or a rewind needs nothing else. */
#pragma once

#include "light/light_map.h"
#include "looks.h"

/* One of Grid.changing, as it was when the light round it was last called stale. */
typedef struct {
    Opening opening;
    uint16_t style;
    CellMask blocks;
} NotedCell;

typedef struct {
    NotedCell *cells;
    Colour *lights;       /* by group */
    CellIndex *pushwalls; /* where each one rested, or NONE */
    const World *world;   /* that was last followed; null after a jump in time */
    int32_t tic;
} Changes;

void changes_begin(Changes *changes, const World *world);
void changes_end(Changes *changes);

/* Call before each view. It does its work at most once a tic. */
void changes_follow(Changes *changes, const World *world, Looks *looks, LightMap *light);
