/* Bullet holes, scorches and blood. */
#include "effects/effects.h"

static const Rgb HOLE_TINT = {0.06F, 0.06F, 0.06F};
static const Rgb SOOT_TINT = {0.14F, 0.12F, 0.11F};
static const Point3 DOWN = {0, 0, -1};

typedef struct {
    Effects *effects;
    const World *world;
    const Looks *looks;
} Marker;

/* Stain on stain would only blacken, and cost time. */
static bool is_covered(const Effects *effects, const Mark *mark)
{
    for (const Mark *old = effects->marks; old < effects->marks + MARKS_MAX; old++) {
        const Point3 gap = point3_between(old->surface.at, mark->surface.at);
        if (old->stamp == mark->stamp && old->radius > 0.7F * mark->radius &&
            point3_dot(gap, gap) < 0.4F * old->radius * old->radius &&
            old->surface.rides == mark->surface.rides &&
            old->surface.normal.x == mark->surface.normal.x &&
            old->surface.normal.y == mark->surface.normal.y) {
            return true;
        }
    }
    return false;
}

static bool takes_marks(Marker marker, const Surface *surface)
{
    const Grid *grid = &marker.world->grid;
    if (surface->rides != RIDES_FLOOR || surface->normal.x != 0 || surface->normal.y != 0) {
        return true;
    }
    const Vec2 cell = sector_under(grid, surface->owner, 1).source;
    return !floor_is_liquid(grid, marker.looks, surface->owner) &&
           !look_at(marker.looks, cell.x, cell.y)->floor->drifts;
}

/* Leaves the mark on the first surface within reach. Returns whether there is one. */
static bool cast(Marker marker, Point3 from, Point3 way, float reach, Mark mark)
{
    Effects *effects = marker.effects;
    if (!surface_find(&marker.world->grid, from, way, reach, &mark.surface)) {
        return false;
    }
    mark.angle = PI * random_signed(&effects->random);
    mark.radius *= 1 + 0.2F * random_signed(&effects->random);
    if (takes_marks(marker, &mark.surface) && !is_covered(effects, &mark)) {
        effects->marks[effects->next_mark] = mark;
        effects->next_mark = (effects->next_mark + 1) % MARKS_MAX;
    }
    return true;
}

static Point3 level_way(Angle angle)
{
    return point3_of(angle_vector(angle, FIXED_CELL), 0);
}

/* The rules spread shots only sideways. Their holes would stand in a row, so each strays up or down
 * by up to as much as it strayed aside. */
static void mark_shot(Marker marker, const Event *event)
{
    Point3 end = point3_of(event->position, event->z);
    const Point3 way = point3_between(point3_of(event->origin, event->origin_z), end);
    const Point3 aim = level_way(world_find_thing(marker.world, event->source)->angle);
    const float aside = fabsf(aim.x * way.y - aim.y * way.x);
    if (event->colour == 0 && fabsf(way.z) < 0.3F * hypotf(way.x, way.y)) {
        end.z += float_min(aside, 0.35F) * random_signed(&marker.effects->random);
    }
    const float back = 0.05F / sqrtf(float_max(point3_dot(way, way), 0.0025F));
    cast(marker, point3_along(end, way, -back), way, 0.6F,
         (Mark){.stamp = STAMP_HOLE, .radius = 0.055F, .tint = HOLE_TINT});
}

/* Darker than the blood in the air, but never so dark that a dim floor loses its colour. */
static Rgb blood_tint(const ActorDef *actor)
{
    return rgb_add(rgb_with_peak(blood_colour(actor), 0.62F), rgb_grey(0.04F));
}

/* On the wall behind, if that is near, or else on the floor. */
static void mark_wound(Marker marker, const Event *event, const ActorDef *actor)
{
    Random *random = &marker.effects->random;
    const Point3 from = point3_of(event->position, event->z);
    Point3 way = level_way(event->angle);
    way.x += 0.25F * random_signed(random);
    way.y += 0.25F * random_signed(random);
    way.z = 0.3F * random_signed(random) - 0.1F;
    const Mark splash = {.stamp = STAMP_SPLASH, .radius = 0.3F, .tint = blood_tint(actor)};
    if (!cast(marker, from, way, 2.2F, splash)) {
        way.z -= 0.8F;
        cast(marker, from, way, 3, splash);
    }
}

/* A body that bursts splashes at once. Any other bleeds where it comes to lie. */
static void mark_death(Marker marker, const Event *event, const ActorDef *actor)
{
    const Point3 from = point3_of(event->position, event->z);
    const bool burst = event->kind == EVENT_DEATH;
    const float body = float_clamp(cells_of_fixed(actor->radius), 0.2F, 0.6F);
    cast(marker, from, DOWN, 3,
         (Mark){.stamp = burst ? STAMP_SPLASH : STAMP_POOL,
                .radius = body * (burst ? 3 : 1.8F),
                .tint = blood_tint(actor),
                .spread_tics = burst ? 6 : 70});
}

/* On the floor, the ceiling and the walls within reach. */
static void mark_all_round(Marker marker, Point3 from, float reach, float radius)
{
    static const Point3 WAYS[] = {{0, 0, -1}, {0, 0, 1}, {1, 0, 0},
                                  {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}};
    for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
        cast(marker, from, WAYS[i], reach,
             (Mark){.stamp = STAMP_SCORCH, .radius = radius, .tint = SOOT_TINT});
    }
}

static void mark_burst(Marker marker, const Event *event)
{
    const Thing *projectile = world_find_thing(marker.world, event->source);
    if (projectile != NULL) {
        const Fixed half = thing_actor(marker.world, projectile)->body_height / 2;
        mark_all_round(marker, point3_of(event->position, event->z + half),
                       cells_of_fixed(projectile->radius) + 0.08F, 0.2F);
    }
}

static void mark_event(Marker marker, const Event *event)
{
    const ActorDef *actor = event->id != 0 ? &marker.world->tables->actors[event->actor] : NULL;
    const bool bleeds = actor != NULL && !(actor->flags & ACTOR_BLOODLESS);
    if (event->kind == EVENT_SHOT && actor == NULL && shot_is_bullet(marker.world, event)) {
        mark_shot(marker, event);
    } else if (event->kind == EVENT_IMPACT && bleeds) {
        mark_wound(marker, event, actor);
    } else if (event->kind == EVENT_IMPACT && actor == NULL) {
        mark_burst(marker, event);
    } else if (bleeds && ((event->kind == EVENT_DEATH && event->amount != 0) ||
                          (event->kind == EVENT_STATE && event->state == STATE_CORPSE))) {
        mark_death(marker, event, actor);
    } else if (event->kind == EVENT_BLAST) {
        const float radius = float_clamp((float)event->amount / 160, 0.3F, 1);
        mark_all_round(marker, point3_of(event->position, event->z), radius, radius);
    }
}

void marks_tic(Effects *effects, const World *world, const Looks *looks)
{
    for (Mark *mark = effects->marks; mark < effects->marks + MARKS_MAX; mark++) {
        mark->age_tics += mark->age_tics <= mark->spread_tics;
    }
    /* In a war, most would be gone again within the tic. */
    const size_t first =
        world->event_count > 4 * MARKS_MAX ? world->event_count - 4 * MARKS_MAX : 0;
    for (size_t i = first; i < world->event_count; i++) {
        mark_event((Marker){effects, world, looks}, &world->events[i]);
    }
}
