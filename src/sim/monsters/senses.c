#include "events.h"
#include "map/fixtures.h"
#include "monsters/monsters.h"
#include "things/state_table.h"
#include "things/things.h"

enum { FELT_BEHIND = 64 * FIXED_UNIT, MELEE_REACH = 44 * FIXED_UNIT };

bool monster_can_reach(const World *world, const Thing *self, const Thing *target)
{
    const Vec2 gap = vec2_sub(target->position, self->position);
    /* A grate lets sight through, but not a claw. */
    return vec2_shorter_than(gap, MELEE_REACH + target->radius) &&
           heights_gap(thing_heights(world, self), thing_heights(world, target)) <= 0 &&
           trace_sight(&world->grid, self->position, thing_eye(world, self), target->position,
                       thing_heights(world, target), STOPS_BODIES, NULL);
}

bool monster_find_player(World *world, Thing *self, bool all_round)
{
    const Vec2 facing = angle_vector(self->angle, FIXED_CELL);
    int64_t nearest = INT64_MAX;
    for (int32_t i = 0; i < world->setup.player_count; i++) {
        const Thing *body = world_body(world, i);
        const Vec2 gap = vec2_sub(body->position, self->position);
        const bool noticed =
            all_round || vec2_dot(gap, facing) >= 0 || vec2_shorter_than(gap, FELT_BEHIND + 1);
        if (thing_alive(body) && noticed && vec2_dot(gap, gap) < nearest &&
            thing_sees(world, self, body)) {
            nearest = vec2_dot(gap, gap);
            self->target = thing_ref(world, body);
        }
    }
    return nearest != INT64_MAX;
}

static bool hears_player(World *world, Thing *self)
{
    const int32_t heard = noise_heard_by(world, self);
    if (heard == NONE) {
        return false;
    }
    const Thing *body = world_body(world, heard);
    if (!thing_alive(body) || ((self->flags & THING_AMBUSH) && !thing_sees(world, self, body))) {
        return false;
    }
    self->target = thing_ref(world, body);
    return true;
}

void act_look(World *world, Thing *self, const Action *action)
{
    (void)action;
    self->threshold = 0;
    if (self->placement != NONE && world->level->things[self->placement].dormant) {
        return;
    }
    if ((hears_player(world, self) || monster_find_player(world, self, false)) &&
        thing_enter(world, self, ENTRY_WAKE)) {
        sound_voice(world, self, thing_actor(world, self)->see_sound);
    }
}
