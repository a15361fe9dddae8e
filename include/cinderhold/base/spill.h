/* A flood fill: the cells of a grid that are joined, side to side, to some first ones. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Whether the spill may enter a cell. It is asked only about cells on the grid. */
typedef bool SpillTest(const void *context, int32_t x, int32_t y);

/* A cell's index is y * width + x. */
typedef struct {
    int32_t width, height;
    SpillTest *may_enter;
    const void *context;
    bool *reached;  /* by cell */
    int32_t *cells; /* those reached, nearest first */
    int32_t count, spread_count;
} Spill;

Spill spill_create(int32_t width, int32_t height, SpillTest *may_enter, const void *context);
void spill_free(Spill *spill);

/* Does nothing to a cell that is off the grid, reached already, or not to be entered. */
void spill_add(Spill *spill, int32_t x, int32_t y);
void spill_add_edges(Spill *spill);

/* From the cells that were added, as far as it can go. More may be added afterwards. */
void spill_spread(Spill *spill);
