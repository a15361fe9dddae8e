/* What an actor's rows say of it. */
#include "cinderhold/sim/actions.h"

/* The first of its actions that has the name, or null. */
static const Action *find_action(const Tables *tables, ActorId actor, const char *name)
{
    const ActorDef *def = &tables->actors[actor];
    for (FrameId frame = def->first_frame; frame < def->first_frame + def->frame_count; frame++) {
        if (action_is(&tables->frames[frame].action, name)) {
            return &tables->frames[frame].action;
        }
    }
    return NULL;
}

bool actor_calls(const Tables *tables, ActorId actor, const char *action)
{
    return find_action(tables, actor, action) != NULL;
}

int32_t actor_blast(const Tables *tables, ActorId actor)
{
    const Action *blast = find_action(tables, actor, "blast");
    return blast != NULL ? blast->strength : 0;
}

bool actor_is_fixture(const Tables *tables, ActorId actor)
{
    const ActorDef *def = &tables->actors[actor];
    if (!(def->flags & ACTOR_SOLID) || !(def->flags & ACTOR_SHOOTABLE)) {
        return (def->flags & ACTOR_SOLID) && !(actor_first_frame(tables, def)->may & FATE_GOES);
    }
    FrameId frame = def->entries[ENTRY_DEATH];
    for (int32_t i = 0; i <= def->frame_count && frame != NONE; i++) {
        if (tables->frames[frame].tics != TICS_FOREVER) {
            frame = tables->frames[frame].next;
        }
    }
    return frame != NONE && def->player == 0 && !actor_calls(tables, actor, "unblock");
}
