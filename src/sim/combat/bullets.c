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

static void leave_mark(World *world, const Shot *shot, Angle angle, int32_t damage, bool melee)
{
    const ActorDef *victim = shot->victim != NULL ? thing_actor(world, shot->victim) : NULL;
    const bool bleeds = victim != NULL && !(victim->flags & ACTOR_BLOODLESS);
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

Thing *bullet_fire(World *world, Thing *shooter, const Action *action, bool exact,
                   int32_t multiplier)
{
    const int32_t damage = dice_roll(&world->random, action->damage) * multiplier;
    const int32_t error = exact ? 0 : random_spread(&world->random, (int32_t)action->spread);
    const Angle angle = shooter->angle + (Angle)error;
    const Vec2 from = shooter->position;
    const Fixed eye = thing_eye(world, shooter);
    const Shot shot = shot_cast(world, shooter, aim_of(world, shooter, eye, angle, action->range));

    Event *event = event_emit(world, EVENT_SHOT, shot.victim);
    event->source = shooter->id;
    event->origin = from;
    event->origin_z = eye;
    event->position = shot.end;
    event->z = shot.z;
    event->angle = angle;
    event->along = shot.along;
    event->perp = shot.perp;

    if (shot.victim != NULL || shot.hit_wall) {
        leave_mark(world, &shot, angle, damage, action->range <= ARMS_LENGTH);
    }
    if (world->grid.has_breakables) {
        walls_take_shot(world, (Line){from, shot.end, eye, shot.z - eye}, shot.hit_wall, damage);
    }
    Thing *victim = thing_edit(world, shot.victim);
    damage_deal(world, victim, (Harm){damage, shooter, from, action->pull});
    return victim;
}
