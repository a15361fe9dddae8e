/* Actors laid on the floor in rings and lines. Each shows its own warning, and then strikes. */
#include "combat/combat.h"
#include "things/state_table.h"
#include "things/things.h"

/* Nothing is laid behind a wall, and a body only where it fits. */
static void lay(World *world, Thing *self, const Action *action, Vec2 from, Angle angle,
                Fixed distance, int32_t index)
{
    const ActorDef *def = &world->tables->actors[action->actor];
    const Vec2 place = vec2_add(from, angle_vector(angle, distance));
    if (!trace_clear_of_walls(&world->grid, from, place) ||
        ((def->flags & ACTOR_SOLID) &&
         !body_fits(world, body_standing(&world->grid, place, def->radius, def->body_height),
                    NULL))) {
        return;
    }
    Thing *laid = thing_spawn(world, action->actor, place, angle);
    if (laid == NULL) {
        return;
    }
    laid->owner = thing_ref(world, self);
    laid->target = self->target;
    if ((def->flags & ACTOR_MONSTER) && thing_alive(world_thing(world, self->target))) {
        thing_enter(world, laid, ENTRY_WAKE);
    }
    laid->frame_ends += laid->frame_ends != TICS_FOREVER ? index * action->tics : 0;
}

void act_ring(World *world, Thing *self, const Action *action)
{
    const Thing *centre = action->at_target ? world_thing(world, self->target) : self;
    for (int32_t i = 0; i < action->count && centre != NULL; i++) {
        const Angle turn = action->spread != 0
                               ? fan_angle(action, i)
                               : (Angle)(((uint64_t)i << 32) / (uint32_t)action->count);
        lay(world, self, action, centre->position, self->angle + action->angle + turn,
            action->range, i);
    }
}

void act_line(World *world, Thing *self, const Action *action)
{
    enum { LENGTH_MAX = 8192 * FIXED_UNIT };
    Fixed distance = self->radius + action->spacing / 2;
    for (int32_t i = 0; i < action->count && distance <= LENGTH_MAX; i++) {
        lay(world, self, action, self->position, self->angle + action->angle, distance, i);
        distance += action->spacing;
    }
}
