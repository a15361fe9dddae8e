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

/* Seen from above, so floors and ceilings do not count. Touching a solid blocks, even at one
 * corner, so the answer is the same from both ends. A door blocks where its panel is. */
Trace trace_line(const Grid *grid, Vec2 from, Vec2 to, CellMask stops);

static inline bool trace_clear_of_walls(const Grid *grid, Vec2 from, Vec2 to)
{
    return !trace_line(grid, from, to, STOPS_SIGHT).blocked;
}

/* The least range that holds every cell that the line touches. */
CellRange trace_bounds(Vec2 from, Vec2 to);

/* A line in space. */
typedef struct {
    Vec2 from, to;
    Fixed z;      /* at `from` */
    int64_t rise; /* over its whole length */
} Line;

/* Cuts a trace of the same line short, where that touches a floor, a ceiling or the side of one. */
void trace_heights(const Grid *grid, Line line, Trace *trace);

/* Heights from `bottom` to `top`, both included. */
typedef struct {
    Fixed bottom, top;
} HeightRange;

/* Whether a straight line from the eye to some point of an upright line touches nothing solid. If
 * so, and `seen` is not null, that is set to the part which can be reached. */
bool trace_sight(const Grid *grid, Vec2 from, Fixed eye, Vec2 to, HeightRange heights,
                 CellMask stops, HeightRange *seen);

/* A share of a move, from `enter` to `leave`. */
typedef struct {
    Fraction enter, leave;
} Interval;

#define WHOLE_MOVE ((Interval){{0, 1}, {1, 1}})

/* Each narrows `part` to where a moving point is in a shape, or between two bounds that are
 * measured from its start, and returns whether any is left. With `touching`, the outline counts;
 * without, only the inside does. */
bool trace_shape(Shape shape, Vec2 from, Vec2 move, bool touching, Interval *part);
bool trace_slab(Fixed low, Fixed high, Fixed move, bool touching, Interval *part);
