#include "combat/combat.h"
#include "events.h"
#include "map/fixtures.h"
#include "things/state_table.h"
#include "things/things.h"

enum {
    MARK_HEIGHT = 36 * FIXED_UNIT,
    MARK_SCATTER = 6 * FIXED_UNIT,
    MARK_STANDOFF = 4 * FIXED_UNIT,
    ARMS_LENGTH = 64 * FIXED_UNIT,
    LIGHT_WOUND = 12,
    SCRATCH = 8,
};

static void leave_mark(World *world, const Shot *shot, Angle angle, int32_t damage, bool melee,
                       bool blocked)
{
    const ActorDef *victim = shot->victim != NULL ? thing_actor(world, shot->victim) : NULL;
    const bool bleeds = victim != NULL && !(victim->flags & ACTOR_BLOODLESS) && !blocked;
    const Fixed standoff = int_min(MARK_STANDOFF, shot->distance);
    const Vec2 place = vec2_sub(shot->end, angle_vector(angle, standoff));
    const Fixed z = shot->z - int_clamp(slope_rise(shot->slope, standoff), -standoff, standoff);
    if (victim == NULL && grid_is_in_sky(&world->grid, place, shot->z)) {
        return;
    }
    Event *impact = event_emit(world, EVENT_IMPACT, shot->victim);
    impact->position = place;
    impact->z = z;
    impact->angle = angle;
    impact->amount = damage;

    Thing *mark =
        thing_spawn_at(world, bleeds ? world->tables->blood : world->tables->puff, place, z, angle);
    if (mark == NULL) {
        return;
    }
    const Fixed scatter = random_spread(&world->random, MARK_SCATTER);
    mark->z = mark->previous_z = world_has_height(world) ? z + scatter / 4 : MARK_HEIGHT + scatter;
    if (bleeds ? damage <= LIGHT_WOUND : melee) {
        thing_enter(world, mark, bleeds && damage <= SCRATCH ? ENTRY_WEAKEST : ENTRY_WEAK);
    }
}

Event *shot_show(World *world, const Thing *shooter, const Action *action, const Thing *victim,
                 Line line, Angle angle)
{
    Event *event = event_emit(world, EVENT_SHOT, victim);
    event->source = shooter->id;
    event->origin = line.from;
    event->origin_z = line.z;
    event->position = line.to;
    event->z = line.z + (Fixed)line.rise;
    event->angle = angle;
    event->colour = action->tracer;
    return event;
}

/* One stretch of a ray: from the muzzle, or from the last body that it went through. */
static void land(World *world, Thing *shooter, const Action *action, const Shot *shot, Line line,
                 Angle angle, int32_t damage)
{
    Event *event = shot_show(world, shooter, action, shot->victim, line, angle);
    event->along = shot->along;
    event->perp = shot->perp;

    const Harm harm = {damage, shooter, shooter->position, action->pull, action->pierce > 0};
    if (shot->victim != NULL || shot->hit_wall) {
        const bool blocked = shot->victim != NULL && !harm.piercing &&
                             thing_shields(world, shot->victim, harm.origin);
        leave_mark(world, shot, angle, damage, action->range <= ARMS_LENGTH, blocked);
    }
    if (world->grid.has_breakables) {
        walls_take_shot(world, line, shot->hit_wall, damage);
    }
    hit_deal(world, thing_edit(world, shot->victim), harm, action, angle);
}

Thing *bullet_fire(World *world, Thing *shooter, const Action *action, bool exact,
                   int32_t multiplier)
{
    const int32_t damage = dice_roll(&world->random, action->damage) * multiplier;
    const int32_t error = exact ? 0 : random_spread(&world->random, (int32_t)action->spread);
    const Angle angle = shooter->angle + (Angle)error;
    Aim aim = aim_of(world, shooter, thing_eye(world, shooter), angle, action->range);
    Line line = {aim.from, .z = aim.z};
    ThingId passed[PIERCE_MAX];
    const Thing *first = NULL;
    for (int32_t count = 0;; count++) {
        const Shot shot = shot_cast(world, shooter, aim);
        line.to = shot.end;
        line.rise = shot.z - line.z;
        land(world, shooter, action, &shot, line, angle, damage);
        first = count == 0 ? shot.victim : first;
        if (shot.victim == NULL || count == action->pierce) {
            return thing_edit(world, first);
        }
        passed[count] = shot.victim->id;
        aim =
            (Aim){aim.from, aim.to, aim.z, shot.slope, .passed = passed, .passed_count = count + 1};
        line = (Line){shot.end, .z = shot.z};
    }
}
