#include "combat/combat.h"
#include "events.h"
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
    const Vec2 place =
        vec2_sub(shot->end, angle_vector(angle, int_min(MARK_STANDOFF, shot->distance)));
    Event *impact = event_emit(world, EVENT_IMPACT, shot->victim);
    impact->position = place;
    impact->angle = angle;
    impact->amount = damage;

    Thing *mark =
        thing_spawn(world, bleeds ? world->tables->blood : world->tables->puff, place, angle);
    if (mark == NULL) {
        return;
    }
    mark->z = mark->previous_z = MARK_HEIGHT + random_spread(&world->random, MARK_SCATTER);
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
    const Shot shot =
        shot_cast(world, shooter, from, vec2_add(from, angle_vector(angle, action->range)),
                  shooter->player != NONE && world->setup.aim_assist);

    Event *event = event_emit(world, EVENT_SHOT, shot.victim);
    event->source = shooter->id;
    event->origin = from;
    event->position = shot.end;
    event->angle = angle;
    event->along = shot.along;
    event->perp = shot.perp;

    if (shot.victim != NULL || shot.hit_wall) {
        leave_mark(world, &shot, angle, damage, action->range <= ARMS_LENGTH);
    }
    Thing *victim = thing_edit(world, shot.victim);
    damage_deal(world, victim, (Harm){damage, shooter, from, action->pull});
    return victim;
}
