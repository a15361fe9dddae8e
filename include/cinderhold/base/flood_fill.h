/* A flood fill: the cells of a grid that are joined, side to side, to some first ones. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Whether the fill may enter a cell. It is asked only about cells on the grid. */
typedef bool FloodFillTest(const void *context, int32_t x, int32_t y);

/* A cell's index is y * width + x. */
typedef struct {
    int32_t width, height;
    FloodFillTest *may_enter;
    const void *context;
    bool *reached;  /* by cell */
    int32_t *cells; /* those reached, nearest first */
    int32_t count, spread_count;
} FloodFill;

FloodFill flood_fill_create(int32_t width, int32_t height, FloodFillTest *may_enter,
                            const void *context);
void flood_fill_free(FloodFill *fill);

/* Does nothing to a cell that is off the grid, reached already, or not to be entered. */
void flood_fill_add(FloodFill *fill, int32_t x, int32_t y);
void flood_fill_add_edges(FloodFill *fill);

/* From the cells that were added, as far as it can go. More may be added afterwards. */
void flood_fill_spread(FloodFill *fill);
