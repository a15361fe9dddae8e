/* The state machine: a thing shows a frame, runs its action, waits its tics and goes to the next.
 */
#pragma once

#include "cinderhold/sim/world.h"

/* The tables have no loop of zero-tic rows, but actions that jump could still make one. */
enum { FRAMES_PER_TIC_MAX = 64 };

static inline bool world_is_fast(const World *world)
{
    return world->setup.skill == SKILL_COUNT;
}

/* The frame's action waits for the thing's own turn, in this tic or the next. So actions never call
 * each other, and a chain of exploding barrels cannot overflow the stack. */
void thing_set_frame(World *world, Thing *thing, FrameId frame);

/* Does nothing and returns false when the actor has no such row. */
bool thing_enter(World *world, Thing *thing, Entry entry);

/* The thing's turn: runs the actions and leaves the frames that are due. */
void thing_run_frames(World *world, Thing *thing);

void action_run(World *world, Thing *self, const Action *action);
