/* Lines against floors and ceilings. A line is straight, so over one floor it is nearest to that
 * floor at one end or the other, and only the ends of each stretch need a test. */
#include "map/height_bounds.h"

/* The part of a line that touches one cell, or one half of a cut one. */
typedef struct {
    Ground ground;
    Interval part;
} Stretch;

typedef struct {
    const Grid *grid;
    Vec2 from, move;
    GridWalk walk;
    bool more;
    Stretch stretches[4 * HALF_COUNT];
    int32_t count;
} Profile;

static void add_cell(Profile *profile, int32_t x, int32_t y, Interval part)
{
    const Half halves = grid_half_count(profile->grid, x, y);
    for (Half half = HALF_WEST; half < halves; half++) {
        Stretch stretch = {grid_half(profile->grid, x, y, half), part};
        if (!stretch.ground.wall &&
            (halves == 1 || trace_shape(grid_half_shape(profile->grid, x, y, half), profile->from,
                                        profile->move, true, &stretch.part))) {
            profile->stretches[profile->count++] = stretch;
        }
    }
}

/* Lists the open ground that the line touches up to the next grid line. */
static bool profile_next(Profile *profile)
{
    if (!profile->more) {
        return false;
    }
    const GridWalk here = profile->walk;
    profile->more = walk_next(&profile->walk);
    const Fraction leave = profile->more ? profile->walk.reached : (Fraction){1, 1};
    profile->count = 0;
    for (int32_t y = here.cells.y0; y <= here.cells.y1; y++) {
        for (int32_t x = here.cells.x0; x <= here.cells.x1; x++) {
            const CellRange lane = here.lane;
            const bool stays = x >= lane.x0 && x <= lane.x1 && y >= lane.y0 && y <= lane.y1;
            add_cell(profile, x, y, (Interval){here.reached, stays ? leave : here.reached});
        }
    }
    return true;
}

static Profile profile_begin(const Grid *grid, Vec2 from, Vec2 to)
{
    return (Profile){grid, from, vec2_sub(to, from), walk_begin(from, to), true};
}

/* Where a line that climbs by `rise` is first at or above `height` within `part`. */
static void stop_at(Fixed height, int64_t rise, Interval part, Vec2 cell, Trace *trace)
{
    Fraction met = part.enter;
    if (rise * met.numerator < height * met.denominator) {
        if (rise * part.leave.numerator < height * part.leave.denominator) {
            return;
        }
        met = (Fraction){height, rise};
    }
    if (fraction_less(met, trace->reached) ||
        (!trace->blocked && !fraction_less(trace->reached, met))) {
        *trace = (Trace){.blocked = true, .reached = met, .x = cell.x, .y = cell.y};
    }
}

void trace_heights(const Grid *grid, Line line, Trace *trace)
{
    const Opening air = air_over(grid, trace_bounds(line.from, line.to));
    const int64_t end = line.z + line.rise;
    if (line.z > air.floor && line.z < air.ceiling && end > air.floor && end < air.ceiling) {
        return;
    }
    Profile profile = profile_begin(grid, line.from, line.to);
    while (!fraction_less(trace->reached, profile.walk.reached) && profile_next(&profile)) {
        for (int32_t i = 0; i < profile.count; i++) {
            const Ground ground = profile.stretches[i].ground;
            const Interval part = profile.stretches[i].part;
            stop_at(line.z - ground.opening.floor, -line.rise, part, ground.source, trace);
            if (!ground.sky) {
                stop_at(ground.opening.ceiling - line.z, line.rise, part, ground.source, trace);
            }
        }
    }
    trace->end = vec2_add(
        line.from, vec2_scale(profile.move, trace->reached.numerator, trace->reached.denominator));
}

/* For numerators of up to 56 bits, whose cross products would not fit in 64. */
static bool is_less(Fraction a, Fraction b)
{
    enum { SPLIT = 28, MASK = (1 << SPLIT) - 1 };
    const int64_t high =
        (a.numerator >> SPLIT) * b.denominator - (b.numerator >> SPLIT) * a.denominator;
    const int64_t low = (a.numerator & MASK) * b.denominator - (b.numerator & MASK) * a.denominator;
    return high + (low >> SPLIT) < 0;
}

/* Lowers `limit`, which a clear line's whole rise stays under, so that the line passes below
 * `height` throughout `part`. False when none can. */
static bool pass_below(Fixed height, Interval part, Fraction *limit)
{
    const Fraction tightest = height > 0 ? part.leave : part.enter;
    if (tightest.numerator == 0) {
        return height > 0;
    }
    const Fraction rise = {height * tightest.denominator, tightest.numerator};
    *limit = is_less(rise, *limit) ? rise : *limit;
    return true;
}

/* The clear lines are those that rise by less than `up` and sink by less than `down`. */
typedef struct {
    Fraction down, up;
} Window;

static bool window_shows(Window window, HeightRange heights)
{
    const Fraction lowest = {-window.down.numerator, window.down.denominator};
    return is_less(lowest, window.up) && is_less(lowest, (Fraction){heights.top, 1}) &&
           is_less((Fraction){heights.bottom, 1}, window.up);
}

/* `heights` is measured from the eye. What lies beyond both the eye and the range hides none of it.
 */
static bool narrow(Window *window, const Stretch *stretch, Fixed eye, HeightRange heights)
{
    const Fixed floor = stretch->ground.opening.floor - eye;
    const Fixed ceiling = stretch->ground.opening.ceiling - eye;
    const bool under = floor >= int_min(heights.bottom, 0);
    const bool over = ceiling <= int_max(heights.top, 0) && !stretch->ground.sky;
    return (!under && !over) || ((!under || pass_below(-floor, stretch->part, &window->down)) &&
                                 (!over || pass_below(ceiling, stretch->part, &window->up)) &&
                                 window_shows(*window, heights));
}

static bool sees_over_heights(const Grid *grid, Vec2 from, Fixed eye, Vec2 to, HeightRange heights,
                              HeightRange *seen)
{
    heights = (HeightRange){heights.bottom - eye, heights.top - eye};
    Window window = {{1 - (int64_t)heights.bottom, 1}, {1 + (int64_t)heights.top, 1}};
    for (Profile profile = profile_begin(grid, from, to); profile_next(&profile);) {
        for (int32_t i = 0; i < profile.count; i++) {
            if (!narrow(&window, &profile.stretches[i], eye, heights)) {
                return false;
            }
        }
    }
    if (seen != NULL) {
        const Fixed bottom = (Fixed)(-window.down.numerator / window.down.denominator);
        const Fixed top = (Fixed)(window.up.numerator / window.up.denominator);
        *seen =
            (HeightRange){eye + int_max(bottom, heights.bottom), eye + int_min(top, heights.top)};
    }
    return true;
}

/* Under one opening, any point in the air sees any other. */
static bool shares_air(const Grid *grid, Vec2 from, Fixed eye, Vec2 to, HeightRange heights)
{
    const Opening opening = air_over(grid, trace_bounds(from, to));
    return eye > opening.floor && eye < opening.ceiling && heights.top > opening.floor &&
           heights.bottom < opening.ceiling;
}

bool trace_sight(const Grid *grid, Vec2 from, Fixed eye, Vec2 to, HeightRange heights,
                 CellMask stops, HeightRange *seen)
{
    return heights.bottom <= heights.top && !trace_line(grid, from, to, stops).blocked &&
           ((seen == NULL && shares_air(grid, from, eye, to, heights)) ||
            sees_over_heights(grid, from, eye, to, heights, seen));
}
