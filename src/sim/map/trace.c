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

/* Narrows [enter, leave] to the part of the move that lies between `low` and `high`. */
static bool clip_axis(Fixed low, Fixed high, Fixed move, bool touching, Fraction *enter,
                      Fraction *leave)
{
    if (move == 0) {
        return touching ? low <= 0 && high >= 0 : low < 0 && high > 0;
    }
    const Fraction near = {move > 0 ? low : -high, int_abs(move)};
    const Fraction far = {move > 0 ? high : -low, int_abs(move)};
    if (fraction_less(*enter, near)) {
        *enter = near;
    }
    if (fraction_less(far, *leave)) {
        *leave = far;
    }
    return true;
}

bool trace_box(Box box, Vec2 from, Vec2 move, bool touching, Fraction *reached)
{
    Fraction leave = {1, 1};
    *reached = (Fraction){0, 1};
    return clip_axis(box.min.x - from.x, box.max.x - from.x, move.x, touching, reached, &leave) &&
           clip_axis(box.min.y - from.y, box.max.y - from.y, move.y, touching, reached, &leave) &&
           (touching ? !fraction_less(leave, *reached) : fraction_less(*reached, leave));
}

static bool crosses_open_ground(const Grid *grid, Vec2 from, Vec2 to)
{
    const Vec2 low = {int_min(from.x, to.x), int_min(from.y, to.y)};
    const Vec2 high = {int_max(from.x, to.x), int_max(from.y, to.y)};
    return grid_is_open_ground(grid, cells_touching(low, high));
}

static void test_cell(const Grid *grid, int32_t x, int32_t y, CellMask stops, Vec2 from, Vec2 move,
                      Trace *trace)
{
    Box solids[2];
    const int32_t count = grid_solids(grid, x, y, stops, false, solids);
    for (int32_t i = 0; i < count; i++) {
        Fraction reached;
        if (trace_box(solids[i], from, move, true, &reached) &&
            (!trace->blocked || fraction_less(reached, trace->reached))) {
            *trace = (Trace){.blocked = true, .reached = reached, .x = x, .y = y};
        }
    }
}

Trace trace_line(const Grid *grid, Vec2 from, Vec2 to, CellMask stops)
{
    Trace trace = {.reached = {1, 1}, .end = to};
    if (crosses_open_ground(grid, from, to)) {
        return trace;
    }
    const Vec2 move = vec2_sub(to, from);
    GridWalk walk = walk_begin(from, to);
    do {
        for (int32_t y = walk.cells.y0; y <= walk.cells.y1; y++) {
            for (int32_t x = walk.cells.x0; x <= walk.cells.x1; x++) {
                if (grid_blocks(grid, x, y) & stops) {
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

bool trace_sight(const Grid *grid, Vec2 from, Vec2 to)
{
    return !trace_line(grid, from, to, STOPS_SIGHT).blocked;
}
