/* Sight, shots and sweeps against answers found by trying every solid and every body. */
#include <math.h>

#include "cinderhold/sim/body.h"
#include "cinderhold/sim/hitscan.h"
#include "plot.h"
#include "things/things.h"

enum { SIDE = 12, PLOTS = 250, BODIES = 8 };

static const int32_t RADII[] = {10, 16, 16, 20, 20, 31, 32, 48, 64, 128};

/* From 0 to 1, or INFINITY when the segment is clear. */
static double first_touch(const Box *solids, int32_t count, Vec2 from, Vec2 to)
{
    double first = INFINITY;
    for (int32_t i = 0; i < count; i++) {
        if (segment_touches(solids[i], from, to)) {
            first = fmin(first, segment_entry(solids[i], from, to));
        }
    }
    return first;
}

/* Often along an axis or a diagonal, or aimed exactly through a point of note. */
static Vec2 line_end(Random *random, Vec2 from)
{
    const Vec2 point = plot_point(random, SIDE);
    switch (random_below(random, 8)) {
    case 0:
        return (Vec2){point.x, from.y};
    case 1:
        return (Vec2){from.x, point.y};
    case 2:
        return (Vec2){point.x, from.y + point.x - from.x};
    case 3:
        return vec2_add(point, vec2_sub(point, from));
    default:
        return point;
    }
}

TEST(sight_agrees_with_brute_force_on_a_million_lines)
{
    Random random = {1};
    int32_t blocked = 0;
    for (int32_t plot = 0; plot < PLOTS; plot++) {
        Scene *scene = plot_random(&random, SIDE);
        const Grid *grid = &scene->world->grid;
        const CellMask stops = plot % 4 == 0 ? STOPS_BODIES : STOPS_SIGHT;
        Box solids[PLOT_SOLIDS_MAX];
        const int32_t count = plot_solids(scene, stops == STOPS_BODIES, solids);
        for (int32_t line = 0; line < 1000000 / PLOTS; line++) {
            const Vec2 from = plot_point(&random, SIDE);
            const Vec2 to = line_end(&random, from);
            const double expected = first_touch(solids, count, from, to);
            const Trace trace = trace_line(grid, from, to, stops);
            const double found =
                (double)trace.reached.numerator / (double)trace.reached.denominator;
            if (trace.blocked != (expected <= 1) || fabs(found - fmin(expected, 1)) > 1e-12 ||
                trace_line(grid, to, from, stops).blocked != trace.blocked) {
                fail_msg("plot %d: %d,%d to %d,%d ends at %g, not %g", plot, from.x, from.y, to.x,
                         to.y, found, expected);
            }
            blocked += trace.blocked;
        }
        scene_close(scene);
    }
    assert_between(blocked, 300000, 800000);
}

/* Lengths have been rounded to a thousandth of a unit, so a ray within a hair of a circle may go
 * either way, unless its length is whole. */
typedef struct {
    bool possible, certain;
    double nearest, farthest; /* where it enters */
} Verdict;

static Verdict judge(const Thing *body, Vec2 from, Vec2 line, double wall)
{
    const double length = hypot(line.x, line.y);
    const double x = body->position.x - from.x;
    const double y = body->position.y - from.y;
    const double along = (x * line.x + y * line.y) / length;
    const double perp = fabs(x * line.y - y * line.x) / length;
    const double radius = body->radius;
    const double hair = 3 + 2 * (fabs(along) + radius) / length;
    const double graze = length == floor(length) ? 0 : hair;
    if (along <= 0 || perp > radius) {
        return (Verdict){0};
    }
    const double nearest = along - hair - sqrt(radius * radius - pow(fmax(perp - hair, 0), 2));
    const double farthest = along + hair - sqrt(fmax(radius * radius - pow(perp + hair, 2), 0));
    return (Verdict){along < wall + hair && nearest <= length,
                     along < wall - hair && farthest < length && perp <= radius - graze, nearest,
                     farthest};
}

static bool shot_is_right(const Shot *shot, Thing *const *bodies, Vec2 from, Vec2 line, double wall)
{
    const Verdict hit = shot->victim != NULL ? judge(shot->victim, from, line, wall)
                                             : (Verdict){true, true, INFINITY};
    for (int32_t i = 0; i < BODIES; i++) {
        const Verdict other = judge(bodies[i], from, line, wall);
        if (other.certain && other.farthest < hit.nearest) {
            return false;
        }
    }
    if (shot->victim == NULL) {
        return fabs(shot->distance - fmin(wall, hypot(line.x, line.y))) < 3;
    }
    return hit.possible && shot->distance >= hit.nearest && shot->distance <= fmax(hit.farthest, 0);
}

static void scatter_bodies(Scene *scene, Random *random, Thing **bodies)
{
    for (int32_t i = 0; i < BODIES; i++) {
        const Fixed radius = RADII[random_below(random, COUNT_OF(RADII))] * FIXED_UNIT;
        bodies[i] = plot_body(scene, plot_point(random, SIDE), radius);
    }
}

TEST(shots_agree_with_brute_force_on_a_million_lines)
{
    enum { FAR = 64, SHORTEST = FIXED_CELL / 2 };
    Random random = {2};
    int32_t hits = 0;
    for (int32_t plot = 0; plot < PLOTS; plot++) {
        Scene *scene = plot_random(&random, SIDE);
        Box solids[PLOT_SOLIDS_MAX];
        const int32_t count = plot_solids(scene, false, solids);
        Thing *bodies[BODIES];
        scatter_bodies(scene, &random, bodies);
        for (int32_t fired = 0; fired < 1000000 / PLOTS;) {
            const Vec2 from = plot_point(&random, SIDE);
            const Vec2 to = line_end(&random, from);
            const Vec2 line = vec2_sub(to, from);
            if (vec2_shorter_than(line, SHORTEST)) {
                continue;
            }
            const double wall =
                first_touch(solids, count, from, vec2_add(from, vec2_scale(line, FAR, 1))) * FAR *
                hypot(line.x, line.y);
            const Shot shot = shot_cast(scene->world, NULL, (Aim){from, to, EYE_HEIGHT});
            if (!shot_is_right(&shot, bodies, from, line, wall)) {
                fail_msg("plot %d: %d,%d to %d,%d", plot, from.x, from.y, to.x, to.y);
            }
            if (shot.victim != NULL && fired % 8 == 0) {
                assert_ptr_equal(
                    shot_cast(scene->world, NULL, (Aim){from, to, EYE_HEIGHT, .widened = true})
                        .victim,
                    shot.victim);
            }
            hits += shot.victim != NULL;
            fired++;
            thing_move(scene->world, bodies[fired % BODIES],
                       fired % 101 == 0 ? to : bodies[fired % BODIES]->position);
        }
        scene_close(scene);
    }
    assert_between(hits, 200000, 700000);
}

/* A square overlaps a box when its centre is strictly inside the box grown by its radius. Eighths
 * of the finest step stand in for "strictly". */
static double first_overlap(const Box *solids, int32_t count, Vec2 from, Fixed radius, Vec2 move,
                            Fixed inset)
{
    const Vec2 margin = {8 * radius - inset, 8 * radius - inset};
    Box grown[PLOT_SOLIDS_MAX + BODIES];
    for (int32_t i = 0; i < count; i++) {
        grown[i] = (Box){vec2_sub(vec2_scale(solids[i].min, 8, 1), margin),
                         vec2_add(vec2_scale(solids[i].max, 8, 1), margin)};
    }
    return first_touch(grown, count, vec2_scale(from, 8, 1),
                       vec2_scale(vec2_add(from, move), 8, 1));
}

TEST(a_sweep_stops_at_the_first_thing_in_its_way_at_any_speed)
{
    Random random = {3};
    int32_t stopped = 0;
    for (int32_t plot = 0; plot < PLOTS; plot++) {
        Scene *scene = plot_random(&random, SIDE);
        Box solids[PLOT_SOLIDS_MAX + BODIES];
        int32_t count = plot_solids(scene, true, solids);
        Thing *bodies[BODIES];
        scatter_bodies(scene, &random, bodies);
        for (int32_t i = 0; i < BODIES; i++) {
            solids[count++] = thing_box(bodies[i]);
        }
        for (int32_t i = 0; i < 600; i++) {
            Thing mover = {.position = plot_point(&random, SIDE), .flags = THING_FLYING};
            mover.radius = RADII[random_below(&random, 7)] * FIXED_UNIT;
            const Vec2 from = mover.position;
            const Vec2 move = vec2_scale(vec2_sub(line_end(&random, from), from), 1, 1 + i % 8);
            const Sweep sweep = body_sweep(scene->world, &mover, move);
            const double found =
                (double)sweep.reached.numerator / (double)sweep.reached.denominator;
            assert_between(
                found, fmin(first_overlap(solids, count, from, mover.radius, move, 0), 1) - 1e-9,
                fmin(first_overlap(solids, count, from, mover.radius, move, 1), 1));
            stopped += found > 0 && found < 1;
        }
        scene_close(scene);
    }
    assert_between(stopped, 15000, 100000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sight_agrees_with_brute_force_on_a_million_lines),
        cmocka_unit_test(shots_agree_with_brute_force_on_a_million_lines),
        cmocka_unit_test(a_sweep_stops_at_the_first_thing_in_its_way_at_any_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
