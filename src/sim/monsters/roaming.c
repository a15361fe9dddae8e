/* Walking with nobody to chase, and how allies find somebody. */
#include "cinderhold/sim/broadphase.h"
#include "monsters/monsters.h"
#include "monsters/paths.h"
#include "players/players.h"
#include "things/state_table.h"
#include "things/things.h"

enum { ALLY_SIGHT = 1024 * FIXED_UNIT, WANDER_STEPS_MIN = 8 };

/* Sleepers are left alone, so that an ally does not start the player's fights. */
static bool is_threat(const World *world, const Thing *thing)
{
    return thing_alive(thing) && actor_is_hostile(thing_actor(world, thing)) &&
           thing_frame(world, thing)->state != STATE_IDLE && !(thing->flags & THING_PATROLS);
}

bool ally_find_enemy(World *world, Thing *self)
{
    const Thing *best = NULL;
    int64_t nearest = (int64_t)ALLY_SIGHT * ALLY_SIGHT;
    for (ThingQuery near = thing_query_begin(world, box_around(self->position, ALLY_SIGHT));
         thing_query_next(&near);) {
        const Vec2 gap = vec2_sub(near.thing->position, self->position);
        const int64_t distance = vec2_dot(gap, gap);
        const bool nearer = distance < nearest ||
                            (distance == nearest && best != NULL && near.thing->id < best->id);
        if (nearer && is_threat(world, near.thing) && thing_sees(world, self, near.thing)) {
            best = near.thing;
            nearest = distance;
        }
    }
    self->target = best != NULL ? thing_ref(world, best) : self->target;
    return best != NULL;
}

/* Returns whether that woke it. */
static bool looks_out(World *world, Thing *self, const Action *action)
{
    if (thing_frame(world, self)->state == STATE_IDLE &&
        (thing_actor(world, self)->flags & ACTOR_MONSTER)) {
        act_look(world, self, action);
    }
    return self->flags & THING_ENTERING;
}

void act_wander(World *world, Thing *self, const Action *action)
{
    if (looks_out(world, self, action)) {
        return;
    }
    monster_turn_toward_travel(self);
    self->move_count = (int16_t)int_max(self->move_count - 1, -1);
    if (self->move_count < 0 || !monster_step(world, self)) {
        self->direction = (int16_t)random_below(&world->random, DIRECTION_COUNT);
        self->move_count = (int16_t)(WANDER_STEPS_MIN + random_below(&world->random, MOVE_COUNTS));
    }
}

/* It takes the shortest path, and walks as in a chase while something is in the way of that. */
void act_follow_player(World *world, Thing *self, const Action *action)
{
    if (looks_out(world, self, action)) {
        return;
    }
    const Thing *leader = player_body(world, player_concerned(world, self));
    if (vec2_shorter_than(vec2_sub(leader->position, self->position), action->range)) {
        self->angle = thing_bearing(self, leader);
        if (action->state != NONE) {
            thing_set_frame(world, self, action->state);
        }
        return;
    }
    monster_turn_toward_travel(self);
    self->move_count = (int16_t)int_max(self->move_count - 1, 0);
    if (self->move_count == 0) {
        self->direction = (int16_t)paths_direction(world, self, leader);
    }
    if (!monster_step(world, self)) {
        monster_choose_direction(world, self, leader);
    }
}
