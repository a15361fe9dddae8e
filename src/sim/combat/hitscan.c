#include "cinderhold/sim/hitscan.h"

#include "cinderhold/sim/broadphase.h"
#include "cinderhold/sim/trace.h"

typedef struct {
    const World *world;
    const Thing *shooter;
    Vec2 from, line;
    Fixed range; /* the line's length */
    Fixed wall;  /* how far the ray runs, which may be past its range */
    bool assisted;
} Ray;

static Fixed assist_at(Fixed along)
{
    return fixed_scale(AIM_ASSIST_RADIUS, int_max(AIM_ASSIST_RANGE - along, 0), AIM_ASSIST_RANGE);
}

/* Keeps the thing in `best` if the ray enters its circle of this radius first. */
static void offer(const Ray *ray, const Thing *thing, Fixed along, Fixed perp, Fixed radius,
                  Shot *best)
{
    const uint32_t half_chord =
        int_sqrt((uint64_t)((int64_t)radius * radius - (int64_t)perp * perp));
    const Fixed entry = along - (Fixed)half_chord;
    const bool nearer = best->victim == NULL || entry < best->distance ||
                        (entry == best->distance && thing->id < best->victim->id);
    if (entry <= ray->range && nearer) {
        *best = (Shot){.victim = thing, .distance = entry, .along = along, .perp = perp};
    }
}

static void test_thing(const Ray *ray, const Thing *thing, Shot *exact, Shot *assisted)
{
    if (!(thing->flags & THING_SHOOTABLE) || thing == ray->shooter) {
        return;
    }
    /* Both are times the line's length, so that the tests need no division. */
    const Vec2 offset = vec2_sub(thing->position, ray->from);
    const int64_t along_scaled = vec2_dot(offset, ray->line);
    const int64_t side = vec2_cross(offset, ray->line);
    const int64_t perp_scaled = side < 0 ? -side : side;
    if (along_scaled <= 0 || along_scaled >= (int64_t)ray->wall * ray->range ||
        perp_scaled > (int64_t)(thing->radius + AIM_ASSIST_RADIUS) * ray->range) {
        return;
    }
    const Fixed along = (Fixed)(along_scaled / ray->range);
    const Fixed perp = (Fixed)(perp_scaled / ray->range);
    const Fixed widened = thing->radius + assist_at(along);
    if (perp_scaled <= (int64_t)thing->radius * ray->range) {
        offer(ray, thing, along, perp, thing->radius, exact);
    } else if (ray->assisted && perp_scaled <= (int64_t)widened * ray->range &&
               trace_sight(&ray->world->grid, ray->from, thing->position)) {
        offer(ray, thing, along, perp, widened, assisted);
    }
}

static Shot find_victim(const Ray *ray)
{
    const World *world = ray->world;
    Shot exact = {0};
    Shot assisted = {0};
    GridWalk walk = walk_begin(ray->from, vec2_add(ray->from, ray->line));
    Fixed last = ray->wall;
    do {
        const CellRange cells = grid_clip(&world->grid, walk.cells);
        for (int32_t y = cells.y0; y <= cells.y1; y++) {
            for (int32_t x = cells.x0; x <= cells.x1; x++) {
                for (ThingQuery near = thing_query_begin(world, shot_catchment(x, y));
                     thing_query_next(&near);) {
                    test_thing(ray, near.thing, &exact, &assisted);
                }
            }
        }
        /* A thing is found wherever the ray could enter it, so later cells hold none nearer. */
        last = exact.victim != NULL ? int_min(last, exact.distance) : last;
    } while (walk_next(&walk) && !fraction_less((Fraction){last, ray->range}, walk.reached));
    return exact.victim != NULL ? exact : assisted;
}

Shot shot_cast(const World *world, const Thing *shooter, Vec2 from, Vec2 to, bool assisted)
{
    Ray ray = {world, shooter, from, vec2_sub(to, from), .assisted = assisted};
    ray.range = vec2_length(ray.line);
    if (ray.range == 0) {
        return (Shot){.end = from};
    }
    /* A circle entered within range may have its centre beyond it, so the wall is sought farther
     * out: a whole number of lengths, which keeps the direction exact. */
    const int32_t lengths = 2 + (ACTOR_RADIUS_MAX + AIM_ASSIST_RADIUS) / ray.range;
    const Trace trace = trace_line(&world->grid, from,
                                   vec2_add(from, vec2_scale(ray.line, lengths, 1)), STOPS_SIGHT);
    ray.wall = fixed_scale(ray.range * lengths, trace.reached.numerator, trace.reached.denominator);

    Shot shot = find_victim(&ray);
    if (shot.victim == NULL) {
        shot.hit_wall = ray.wall <= ray.range;
        shot.distance = int_min(ray.wall, ray.range);
    }
    shot.distance = int_max(shot.distance, 0);
    shot.end = vec2_add(from, vec2_scale(ray.line, shot.distance, ray.range));
    return shot;
}
