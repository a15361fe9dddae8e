#include "frames.h"

#include "cinderhold/sim/actions.h"
#include "events.h"
#include "fixtures.h"
#include "things.h"

void thing_set_frame(World *world, Thing *thing, FrameId frame)
{
    const uint32_t flags = thing_actor(world, thing)->flags;
    const State before = thing_frame(world, thing)->state;
    const Frame *row = &world->tables->frames[frame];
    int32_t tics = row->tics;
    if ((flags & ACTOR_FAST) && world_is_fast(world) && row->state >= STATE_CHASE &&
        row->state <= STATE_PAIN && tics > 1) {
        tics /= 2;
    }
    thing->frame = frame;
    thing->frame_ends = tics == TICS_FOREVER ? TICS_FOREVER : world->tic + tics;
    thing->flags |= THING_ENTERING;
    if ((flags & ACTOR_MONSTER) && row->state != before) {
        event_emit(world, EVENT_STATE, thing);
    }
}

bool thing_enter(World *world, Thing *thing, Entry entry)
{
    const FrameId frame = thing_actor(world, thing)->entries[entry];
    if (frame != NONE) {
        thing_set_frame(world, thing, frame);
    }
    return frame != NONE;
}

void action_run(World *world, Thing *self, const Action *action)
{
    sound_from(world, self, action->sound);
    if (action->id != NONE) {
        action_spec(action->id)->run(world, self, action);
    }
}

void thing_run_frames(World *world, Thing *thing)
{
    for (int32_t i = 0; i < 2 * FRAMES_PER_TIC_MAX && !(thing->flags & THING_REMOVED); i++) {
        const Frame *frame = thing_frame(world, thing);
        if (thing->flags & THING_ENTERING) {
            thing->flags &= ~(uint32_t)THING_ENTERING;
            action_run(world, thing, &frame->action);
        } else if (thing->frame_ends == TICS_FOREVER || thing->frame_ends > world->tic) {
            return;
        } else if (frame->next != NONE) {
            thing_set_frame(world, thing, frame->next);
        } else if (thing->player != NONE) {
            thing->frame_ends = TICS_FOREVER; /* a player always has a body */
        } else {
            doors_note_gone(world, thing);
            thing_remove(world, thing);
        }
    }
}
