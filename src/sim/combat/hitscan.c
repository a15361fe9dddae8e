#include "cinderhold/sim/hitscan.h"

#include "cinderhold/sim/broadphase.h"

typedef struct {
    const World *world;
    const Thing *shooter;
    Aim aim;
    Vec2 line;
    Fixed range; /* the line's length */
    /* How far the ray runs, which may be past its range: before a wall, and before anything. */
    Fixed wall, solid;
} Ray;

/* The nearest victim by each means. An earlier means wins. */
enum { HIT_EXACTLY, HIT_AT_ANOTHER_SLOPE, HIT_WIDENED, HIT_MEANS };

static Fixed assist_at(Fixed along)
{
    return fixed_scale(AIM_ASSIST_RADIUS, int_max(AIM_ASSIST_RANGE - along, 0), AIM_ASSIST_RANGE);
}

static Slope slope_over(Fixed rise, Fixed along)
{
    const int64_t slope = (int64_t)rise * SLOPE_ONE / int_max(along, 1);
    return slope > SLOPE_MAX ? SLOPE_MAX : slope < -SLOPE_MAX ? -SLOPE_MAX : (Slope)slope;
}

/* Keeps to the middle half, so that spread and rounding do not make a miss. */
static Fixed well_within(HeightRange heights, Fixed z)
{
    const Fixed margin = (heights.top - heights.bottom) / 4;
    return int_clamp(z, heights.bottom + margin, heights.top - margin);
}

/* The part of the thing's centre line that a shot could reach by changing its slope. Help never
 * takes a shot farther up or down than its range, so a fist does not reach into a pit. */
static bool find_reachable(const Ray *ray, const Thing *thing, Fixed along, HeightRange *part)
{
    const Aim *aim = &ray->aim;
    const HeightRange body = thing_heights(ray->world, thing);
    const Fixed level = slope_rise(aim->slope, along);
    const Fixed leeway =
        aim->leeway == ANY_SLOPE ? ray->range + int_abs(level) : slope_rise(aim->leeway, along);
    const HeightRange allowed = {
        int_max(body.bottom, aim->z + int_max(level - leeway, -ray->range)),
        int_min(body.top, aim->z + int_min(level + leeway, ray->range))};
    return trace_sight(&ray->world->grid, aim->from, aim->z, thing->position, allowed, STOPS_SIGHT,
                       part);
}

/* Fills in where the ray enters a circle of this radius. False unless that is the nearest yet. */
static bool enters_first(const Ray *ray, Shot *shot, Fixed radius, const Shot *best)
{
    const uint32_t half_chord =
        int_sqrt((uint64_t)((int64_t)radius * radius - (int64_t)shot->perp * shot->perp));
    shot->distance = shot->along - (Fixed)half_chord;
    return shot->distance <= ray->range &&
           (best->victim == NULL || shot->distance < best->distance ||
            (shot->distance == best->distance && shot->victim->id < best->victim->id));
}

static bool has_passed(const Aim *aim, const Thing *thing)
{
    bool passed = false;
    for (int32_t i = 0; i < aim->passed_count; i++) {
        passed |= aim->passed[i] == thing->id;
    }
    return passed;
}

static void test_thing(const Ray *ray, const Thing *thing, Shot *hits)
{
    if (!(thing->flags & THING_SHOOTABLE) || thing == ray->shooter ||
        has_passed(&ray->aim, thing)) {
        return;
    }
    /* Both are times the line's length, so that the tests need no division. */
    const Vec2 offset = vec2_sub(thing->position, ray->aim.from);
    const int64_t along_scaled = vec2_dot(offset, ray->line);
    const int64_t side = vec2_cross(offset, ray->line);
    const int64_t perp_scaled = side < 0 ? -side : side;
    if (along_scaled <= 0 || along_scaled >= (int64_t)ray->wall * ray->range ||
        perp_scaled > (int64_t)(thing->radius + AIM_ASSIST_RADIUS) * ray->range) {
        return;
    }
    Shot shot = {thing, .slope = ray->aim.slope, .along = (Fixed)(along_scaled / ray->range),
                 .perp = (Fixed)(perp_scaled / ray->range)};
    const bool on_ray = perp_scaled <= (int64_t)thing->radius * ray->range;
    const Fixed z = ray->aim.z + slope_rise(shot.slope, shot.along);
    const bool exact = on_ray && along_scaled < (int64_t)ray->solid * ray->range &&
                       heights_gap((HeightRange){z, z}, thing_heights(ray->world, thing)) <= 0;
    const Fixed radius = thing->radius + (on_ray ? 0 : assist_at(shot.along));
    Shot *best = &hits[exact ? HIT_EXACTLY : on_ray ? HIT_AT_ANOTHER_SLOPE : HIT_WIDENED];
    const bool allowed = on_ray ? exact || ray->aim.leeway > 0
                                : ray->aim.widened && perp_scaled <= (int64_t)radius * ray->range;
    HeightRange part;
    if (!allowed || !enters_first(ray, &shot, radius, best) ||
        (!exact && !find_reachable(ray, thing, shot.along, &part))) {
        return;
    }
    if (!exact && world_has_height(ray->world)) {
        shot.slope = slope_over(well_within(part, z) - ray->aim.z, shot.along);
    }
    *best = shot;
}

static Shot find_victim(const Ray *ray)
{
    const World *world = ray->world;
    Shot hits[HIT_MEANS] = {0};
    GridWalk walk = walk_begin(ray->aim.from, ray->aim.to);
    Fixed last = ray->aim.leeway > 0 ? ray->wall : ray->solid;
    do {
        const CellRange cells = grid_clip(&world->grid, walk.cells);
        for (int32_t y = cells.y0; y <= cells.y1; y++) {
            for (int32_t x = cells.x0; x <= cells.x1; x++) {
                for (ThingQuery near = thing_query_begin(world, shot_catchment(x, y));
                     thing_query_next(&near);) {
                    test_thing(ray, near.thing, hits);
                }
            }
        }
        /* A thing is found wherever the ray could enter it, so later cells hold none nearer. */
        last = hits[HIT_EXACTLY].victim != NULL ? int_min(last, hits[HIT_EXACTLY].distance) : last;
    } while (walk_next(&walk) && !fraction_less((Fraction){last, ray->range}, walk.reached));
    for (int32_t means = 0; means < HIT_MEANS; means++) {
        if (hits[means].victim != NULL) {
            return hits[means];
        }
    }
    return (Shot){.slope = ray->aim.slope};
}

Shot shot_cast(const World *world, const Thing *shooter, Aim aim)
{
    Ray ray = {world, shooter, aim, vec2_sub(aim.to, aim.from)};
    ray.range = vec2_length(ray.line);
    if (ray.range == 0) {
        return (Shot){.end = aim.from, .z = aim.z};
    }
    /* A circle entered within range may have its centre beyond it, so the wall is sought farther
     * out: a whole number of lengths, which keeps the direction exact. */
    const int32_t lengths = 2 + (ACTOR_RADIUS_MAX + AIM_ASSIST_RADIUS) / ray.range;
    const Fixed length = ray.range * lengths;
    const Line line = {aim.from, vec2_add(aim.from, vec2_scale(ray.line, lengths, 1)), aim.z,
                       (int64_t)length * aim.slope / SLOPE_ONE};
    Trace trace = trace_line(&world->grid, line.from, line.to, STOPS_SIGHT);
    ray.wall = fixed_scale(length, trace.reached.numerator, trace.reached.denominator);
    trace_heights(&world->grid, line, &trace);
    ray.solid = fixed_scale(length, trace.reached.numerator, trace.reached.denominator);

    Shot shot = find_victim(&ray);
    if (shot.victim == NULL) {
        shot.hit_wall = ray.solid <= ray.range;
        shot.distance = int_min(ray.solid, ray.range);
    }
    shot.distance = int_max(shot.distance, 0);
    shot.end = vec2_add(aim.from, vec2_scale(ray.line, shot.distance, ray.range));
    shot.z = aim.z + slope_rise(shot.slope, shot.distance);
    if (shot.victim != NULL) {
        const HeightRange body = thing_heights(world, shot.victim);
        shot.z = int_clamp(shot.z, body.bottom, body.top);
    }
    return shot;
}

Slope slope_of_pitch(int32_t pitch)
{
    const Angle angle = (Angle)pitch << 16;
    return (Slope)((int64_t)angle_sin(angle) * SLOPE_ONE / angle_cos(angle));
}

Slope slope_toward(const World *world, Vec2 from, Fixed z, const Thing *target)
{
    if (target == NULL || !world_has_height(world)) {
        return 0;
    }
    HeightRange part = thing_heights(world, target);
    trace_sight(&world->grid, from, z, target->position, part, STOPS_SIGHT, &part);
    return slope_over(well_within(part, z) - z, vec2_length(vec2_sub(target->position, from)));
}

int16_t pitch_toward(const World *world, Vec2 from, Fixed z, const Thing *target)
{
    if (!world_has_height(world)) {
        return 0;
    }
    HeightRange part = thing_heights(world, target);
    trace_sight(&world->grid, from, z, target->position, part, STOPS_SIGHT, &part);
    const Vec2 way = {vec2_length(vec2_sub(target->position, from)),
                      z - (part.bottom + part.top) / 2};
    return (int16_t)int_clamp(angle_difference(angle_of(way), 0) / (1 << 16), -AIM_PITCH_MAX,
                              AIM_PITCH_MAX);
}

bool thing_line_of_aim(const World *world, const Thing *thing, Line *line)
{
    enum { LINE_RANGE = 8192 * FIXED_UNIT };
    if (!(thing->flags & THING_AIMING) || thing_frame(world, thing)->state != STATE_WINDUP) {
        return false;
    }
    const Fixed eye = thing_eye(world, thing);
    const Shot shot = shot_cast(world, thing, aim_of(world, thing, eye, thing->angle, LINE_RANGE));
    *line = (Line){thing->position, shot.end, eye, shot.z - eye};
    return true;
}

Aim aim_of(const World *world, const Thing *shooter, Fixed z, Angle angle, Fixed range)
{
    Aim aim = {shooter->position, vec2_add(shooter->position, angle_vector(angle, range)), z};
    if (shooter->player == NONE) {
        aim.slope = shooter->flags & THING_AIMING
                        ? slope_of_pitch(shooter->aim_pitch)
                        : slope_toward(world, aim.from, z, world_thing(world, shooter->target));
        return aim;
    }
    const Player *player = &world->players[shooter->player];
    aim.slope = slope_of_pitch(player->pitch);
    aim.widened = world->setup.aim_assist;
    aim.leeway = player->auto_pitch ? ANY_SLOPE : aim.widened ? AIM_ASSIST_SLOPE : 0;
    return aim;
}
