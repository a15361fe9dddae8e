/* Choosing between rows, for actors and weapons alike. */
#include "cinderhold/sim/hitscan.h"
#include "monsters/monsters.h"
#include "players/players.h"
#include "things/state_table.h"
#include "things/things.h"
#include "workspace.h"

void action_jump(World *world, Thing *self, FrameId frame)
{
    if (world->tables->frames[frame].state >= STATE_READY) {
        world->work->weapon_jump = frame;
    } else {
        thing_set_frame(world, self, frame);
    }
}

/* A player's is whatever is under the crosshair, and that of a thing with none is a player. */
static const Thing *counterpart(World *world, const Thing *self)
{
    enum { LOOK_RANGE = 8192 * FIXED_UNIT };
    if (self->player != NONE) {
        const Aim aim = aim_of(world, self, thing_eye(world, self), self->angle, LOOK_RANGE);
        return shot_cast(world, self, aim).victim;
    }
    const Thing *target = world_thing(world, self->target);
    return thing_alive(target) ? target : player_nearest(world, self->position);
}

static bool is_placed_as_asked(World *world, const Thing *self, const Action *action)
{
    if (action->nearer == 0 && action->farther == 0 && !action->sees) {
        return true;
    }
    const Thing *other = counterpart(world, self);
    if (other == NULL) {
        return action->nearer == 0 && !action->sees;
    }
    const Vec2 gap = vec2_sub(other->position, self->position);
    return (action->nearer == 0 || vec2_shorter_than(gap, action->nearer)) &&
           !vec2_shorter_than(gap, action->farther) &&
           (!action->sees || thing_sees(world, self, other));
}

static bool is_released(const Player *player)
{
    return player == NULL || !(player->firing_alt ? player->alt_held : player->trigger_held);
}

void act_branch(World *world, Thing *self, const Action *action)
{
    const int64_t full = thing_actor(world, self)->health;
    if ((action->health_below == 0 || (int64_t)self->health * 100 < full * action->health_below) &&
        (action->goods.amount == 0 || player_has(player_concerned(world, self), action->goods)) &&
        (!action->released || is_released(thing_player(world, self))) &&
        is_placed_as_asked(world, self, action) && random_roll(&world->random) < action->chance &&
        (!action->can_leap || monster_can_leap(world, self))) {
        action_jump(world, self, action->state);
    }
}
