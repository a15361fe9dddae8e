/* The two ways in which the dead return. */
#include "cinderhold/sim/body.h"
#include "events.h"
#include "map/fixtures.h"
#include "monsters/monsters.h"
#include "things/state_table.h"
#include "things/things.h"

enum { RESPAWN_AFTER_TICS = 420, RESPAWN_PERIOD_TICS = 32, RESPAWN_CHANCE = 5 };

static bool can_be_raised(const World *world, const Thing *thing)
{
    return thing_frame(world, thing)->state == STATE_CORPSE && thing->player == NONE &&
           thing_actor(world, thing)->entries[ENTRY_RAISE] != NONE &&
           body_fits(world, body_of(world, thing), thing);
}

static void raise_corpse(World *world, Thing *corpse)
{
    const ActorDef *def = thing_actor(world, corpse);
    thing_set_flags(world, corpse, thing_flags_for(def));
    corpse->health = def->health;
    corpse->velocity = (Vec2){0};
    corpse->target = (ThingRef){0};
    corpse->threshold = 0;
    thing_enter(world, corpse, ENTRY_RAISE);
    sound_from(world, corpse, SOUND_RAISE);
}

void act_chase_or_raise(World *world, Thing *self, const Action *action)
{
    if (self->direction != DIRECTION_NONE) {
        const Vec2 next = vec2_add(self->position, monster_stride(world, self));
        const ThingList near = things_gather(world, box_around(next, self->radius + 1), 0);
        for (int32_t i = 0; i < near.count; i++) {
            if (heights_gap(thing_heights(world, self), thing_heights(world, near.items[i])) <= 0 &&
                can_be_raised(world, near.items[i])) {
                self->angle = thing_bearing(self, near.items[i]);
                raise_corpse(world, near.items[i]);
                thing_set_frame(world, self, action->state);
                return;
            }
        }
    }
    act_chase(world, self, action);
}

void monster_respawn_tic(World *world, Thing *corpse)
{
    if (!world_is_fast(world) || !(thing_actor(world, corpse)->flags & ACTOR_KILL) ||
        corpse->placement == NONE) {
        return;
    }
    corpse->timer = int_min(corpse->timer + 1, RESPAWN_AFTER_TICS);
    if (corpse->timer < RESPAWN_AFTER_TICS || world->tic % RESPAWN_PERIOD_TICS != 0 ||
        random_roll(&world->random) >= RESPAWN_CHANCE) {
        return;
    }
    const Placement *home = &world->level->things[corpse->placement];
    const ActorId actor = world->placed_actors[corpse->placement];
    const ActorDef *def = &world->tables->actors[actor != NONE ? actor : corpse->actor];
    if (actor == NONE ||
        !body_fits(world,
                   body_standing(&world->grid, home->position, def->radius, def->body_height),
                   corpse)) {
        return;
    }
    Thing *reborn = thing_spawn(world, actor, home->position, home->angle);
    if (reborn != NULL) {
        reborn->placement = corpse->placement;
        reborn->flags |= home->ambush ? THING_AMBUSH : 0U;
        teleport_fog(world, corpse->position);
        teleport_fog(world, home->position);
        thing_remove(world, corpse);
    }
}
