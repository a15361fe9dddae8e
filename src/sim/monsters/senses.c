#include "events.h"
#include "map/fixtures.h"
#include "monsters/monsters.h"
#include "players/players.h"
#include "things/state_table.h"
#include "things/things.h"

enum { FELT_BEHIND = 64 * FIXED_UNIT };

bool monster_can_reach(const World *world, const Thing *self, const Thing *target)
{
    const Vec2 gap = vec2_sub(target->position, self->position);
    /* A grate lets sight through, but not a claw. */
    return vec2_shorter_than(gap, thing_actor(world, self)->reach + target->radius) &&
           heights_gap(thing_heights(world, self), thing_heights(world, target)) <= 0 &&
           trace_sight(&world->grid, self->position, thing_eye(world, self), target->position,
                       thing_heights(world, target), STOPS_BODIES, NULL);
}

bool monster_find_player(World *world, Thing *self, bool all_round)
{
    if (thing_actor(world, self)->team == TEAM_PLAYER) {
        return ally_find_enemy(world, self);
    }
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
    if (heard == NONE || thing_actor(world, self)->team == TEAM_PLAYER) {
        return false;
    }
    const Thing *body = world_body(world, heard);
    if (!thing_alive(body) || ((self->flags & THING_AMBUSH) && !thing_sees(world, self, body))) {
        return false;
    }
    self->target = thing_ref(world, body);
    return true;
}

bool monster_notices_player(World *world, Thing *self)
{
    return (self->placement == NONE || !world->level->things[self->placement].dormant) &&
           (hears_player(world, self) || monster_find_player(world, self, false));
}

void act_look(World *world, Thing *self, const Action *action)
{
    (void)action;
    self->threshold = 0;
    if (monster_notices_player(world, self) && thing_enter(world, self, ENTRY_WAKE)) {
        sound_voice(world, self, thing_actor(world, self)->see_sound);
    }
}

void monster_set_on_player(World *world, Thing *self)
{
    const bool asleep = ((self->flags & THING_PATROLS) && thing_alive(self)) ||
                        thing_frame(world, self)->state == STATE_IDLE;
    if (!asleep || !actor_is_hostile(thing_actor(world, self))) {
        return;
    }
    const Thing *nearest = player_nearest(world, self->position);
    self->target = nearest != NULL ? thing_ref(world, nearest) : self->target;
    monster_end_patrol(world, self);
    if (nearest != NULL && thing_enter(world, self, ENTRY_WAKE)) {
        sound_voice(world, self, thing_actor(world, self)->see_sound);
    }
}
