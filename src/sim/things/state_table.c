#include "things/state_table.h"

#include "cinderhold/sim/actions.h"
#include "events.h"
#include "map/fixtures.h"
#include "things/things.h"

/* Walking, attacking and flinching are quicker; rising from the dead is not. */
static bool is_hurried(const World *world, const ActorDef *def, const Frame *frame)
{
    const FrameId raising = def->entries[ENTRY_RAISE];
    return world_is_fast(world) && (def->flags & ACTOR_FAST) && frame->tics > 1 &&
           frame->state >= STATE_CHASE && frame->state <= STATE_PAIN &&
           (raising == NONE || frame->label != world->tables->frames[raising].label);
}

void thing_set_frame(World *world, Thing *thing, FrameId frame)
{
    const ActorDef *def = thing_actor(world, thing);
    const State before = thing_frame(world, thing)->state;
    const Frame *row = &world->tables->frames[frame];
    const int32_t tics = is_hurried(world, def, row) ? row->tics / 2 : row->tics;
    thing->frame = frame;
    thing->frame_ends = tics == TICS_FOREVER ? TICS_FOREVER : world->tic + tics;
    thing->flags |= THING_ENTERING;
    if (thing->flags & (THING_STAGGERED | THING_AIMING)) {
        const bool attacks = row->state == STATE_WINDUP || row->state == STATE_STRIKE;
        thing->flags &=
            ~((row->state == STATE_PAIN ? 0U : THING_STAGGERED) | (attacks ? 0U : THING_AIMING));
    }
    if ((def->flags & ACTOR_MONSTER) && row->state != before && !(thing->flags & THING_PATROLS)) {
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
            signal_note_gone(world, thing);
            thing_remove(world, thing);
        }
    }
}
