#include "cinderhold/sim/trace.h"

/* A point on a grid line touches the cells on both sides of it. */
static CellRange cells_touching(Vec2 low, Vec2 high)
{
    return (CellRange){fixed_floor(low.x - 1), fixed_floor(low.y - 1), fixed_floor(high.x),
                       fixed_floor(high.y)};
}

/* Narrows one axis to the cell that the line moves into, and returns the way to that cell's far
 * edge. A line that does not move on this axis keeps both cells. */
static Fixed begin_axis(Fixed from, int32_t step, int32_t *low, int32_t *high)
{
    if (step > 0) {
        *low = *high;
        return (*high + 1) * FIXED_CELL - from;
    }
    if (step < 0) {
        *high = *low;
        return from - *low * FIXED_CELL;
    }
    return FIXED_CELL;
}

GridWalk walk_begin(Vec2 from, Vec2 to)
{
    const Vec2 move = vec2_sub(to, from);
    GridWalk walk = {
        .cells = cells_touching(from, from),
        .reached = {0, 1},
        .step = {int_sign(move.x), int_sign(move.y)},
        .length = {int_abs(move.x), int_abs(move.y)},
    };
    walk.lane = walk.cells;
    walk.to_line.x = begin_axis(from.x, walk.step.x, &walk.lane.x0, &walk.lane.x1);
    walk.to_line.y = begin_axis(from.y, walk.step.y, &walk.lane.y0, &walk.lane.y1);
    return walk;
}

static inline bool advance(GridWalk *walk)
{
    if (walk->to_line.x > walk->length.x && walk->to_line.y > walk->length.y) {
        return false;
    }
    /* Which grid line comes first, by cross-multiplying: division would miss exact corners. */
    const int64_t order = vec2_cross(walk->to_line, walk->length);
    const CellRange before = walk->lane;
    if (order <= 0) {
        walk->reached = (Fraction){walk->to_line.x, walk->length.x};
        walk->lane.x0 = walk->lane.x1 = before.x0 + walk->step.x;
        walk->to_line.x += FIXED_CELL;
    }
    if (order >= 0) {
        walk->reached = (Fraction){walk->to_line.y, walk->length.y};
        walk->lane.y0 = walk->lane.y1 = before.y0 + walk->step.y;
        walk->to_line.y += FIXED_CELL;
    }
    const CellRange after = walk->lane;
    walk->cells = after;
    if (order == 0) {
        walk->cells = (CellRange){int_min(before.x0, after.x0), int_min(before.y0, after.y0),
                                  int_max(before.x0, after.x0), int_max(before.y0, after.y0)};
    }
    return true;
}

bool walk_next(GridWalk *walk)
{
    return advance(walk);
}

bool trace_slab(Fixed low, Fixed high, Fixed move, bool touching, Interval *part)
{
    if (move == 0) {
        return touching ? low <= 0 && high >= 0 : low < 0 && high > 0;
    }
    const Fraction near = {move > 0 ? low : -high, int_abs(move)};
    const Fraction far = {move > 0 ? high : -low, int_abs(move)};
    if (fraction_less(part->enter, near)) {
        part->enter = near;
    }
    if (fraction_less(far, part->leave)) {
        part->leave = far;
    }
    return touching ? !fraction_less(part->leave, part->enter)
                    : fraction_less(part->enter, part->leave);
}

bool trace_shape(Shape shape, Vec2 from, Vec2 move, bool touching, Interval *part)
{
    enum { FAR_BEHIND = -(1 << 30) };
    const Box box = shape.box;
    return trace_slab(box.min.x - from.x, box.max.x - from.x, move.x, touching, part) &&
           trace_slab(box.min.y - from.y, box.max.y - from.y, move.y, touching, part) &&
           (shape.normal.x == 0 ||
            trace_slab(FAR_BEHIND, shape.limit - (Fixed)vec2_dot(from, shape.normal),
                       (Fixed)vec2_dot(move, shape.normal), touching, part));
}

CellRange trace_bounds(Vec2 from, Vec2 to)
{
    const Vec2 low = {int_min(from.x, to.x), int_min(from.y, to.y)};
    const Vec2 high = {int_max(from.x, to.x), int_max(from.y, to.y)};
    return cells_touching(low, high);
}

static void test_shape(Shape shape, Vec2 cell, Vec2 from, Vec2 move, Trace *trace)
{
    Interval part = WHOLE_MOVE;
    if (trace_shape(shape, from, move, true, &part) &&
        (!trace->blocked || fraction_less(part.enter, trace->reached))) {
        *trace = (Trace){.blocked = true, .reached = part.enter, .x = cell.x, .y = cell.y};
    }
}

static void test_cell(const Grid *grid, int32_t x, int32_t y, CellMask stops, Vec2 from, Vec2 move,
                      Trace *trace)
{
    if (grid_blocks(grid, x, y) & BLOCK_CUT) {
        for (Half half = HALF_WEST; half < HALF_COUNT && (stops & BLOCK_WALL); half++) {
            if (grid_half(grid, x, y, half).wall) {
                test_shape(grid_half_shape(grid, x, y, half), (Vec2){x, y}, from, move, trace);
            }
        }
        return;
    }
    Box solids[2];
    const int32_t count = grid_solids(grid, x, y, stops, false, solids);
    for (int32_t i = 0; i < count; i++) {
        test_shape((Shape){solids[i]}, (Vec2){x, y}, from, move, trace);
    }
}

Trace trace_line(const Grid *grid, Vec2 from, Vec2 to, CellMask stops)
{
    Trace trace = {.reached = {1, 1}, .end = to};
    if (grid_is_unobstructed(grid, trace_bounds(from, to))) {
        return trace;
    }
    const Vec2 move = vec2_sub(to, from);
    GridWalk walk = walk_begin(from, to);
    do {
        for (int32_t y = walk.cells.y0; y <= walk.cells.y1; y++) {
            for (int32_t x = walk.cells.x0; x <= walk.cells.x1; x++) {
                if (grid_blocks(grid, x, y) & (stops | BLOCK_CUT)) {
                    test_cell(grid, x, y, stops, from, move, &trace);
                }
            }
        }
        /* A wide door may be met beyond the cell that led to it, with something else before it. */
    } while (advance(&walk) && (!trace.blocked || fraction_less(walk.reached, trace.reached)));
    trace.end =
        vec2_add(from, vec2_scale(move, trace.reached.numerator, trace.reached.denominator));
    return trace;
}
