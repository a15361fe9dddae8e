/* Straight lines through the grid. Sight, shots and blasts all use this walk, so they never
 * disagree about what a wall hides. */
#pragma once

#include "cinderhold/sim/grid.h"

/* A share of a line's length, kept exact. The denominator is positive. */
typedef struct {
    int64_t numerator, denominator;
} Fraction;

static inline bool fraction_less(Fraction a, Fraction b)
{
    return a.numerator * b.denominator < b.numerator * a.denominator;
}

/* Visits every cell that a line touches, in order, even at one corner or along one edge:
 *
 *     GridWalk walk = walk_begin(from, to);
 *     do { ...walk.cells... } while (walk_next(&walk));
 */
typedef struct {
    CellRange cells;  /* touched at this point: one, two or four, perhaps beyond the grid */
    Fraction reached; /* how far along that is */
    CellRange lane;   /* the cells that the line runs in just after it */
    Vec2 step, length, to_line;
} GridWalk;

GridWalk walk_begin(Vec2 from, Vec2 to);
bool walk_next(GridWalk *walk);

typedef struct {
    bool blocked;
    Fraction reached;
    Vec2 end;     /* where the line stopped, or its far end */
    int32_t x, y; /* the cell that stopped it */
} Trace;

/* Touching a solid blocks, even at one corner, so the answer is the same from both ends. A door
 * blocks where its panel is. */
Trace trace_line(const Grid *grid, Vec2 from, Vec2 to, CellMask stops);

bool trace_sight(const Grid *grid, Vec2 from, Vec2 to);

/* Whether a point moving by `move` meets a box, and how far along. With `touching`, the box's
 * outline counts; without, only its inside does. */
bool trace_box(Box box, Vec2 from, Vec2 move, bool touching, Fraction *reached);
