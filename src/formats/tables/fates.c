/* What each frame leads to, worked out once so that the checker and the renderer need not follow
 * rows themselves. Fates flow backward along every link between frames and actors. */
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/sim/actions.h"
#include "draft.h"

/* Nodes are the frames, and after them the actors. */
typedef struct {
    int32_t source; /* takes on the fates of the node in whose list this is */
    int32_t next;   /* in that list, counted from 1 */
    Fates passed;
} Link;

typedef struct {
    Tables *tables;
    Link *links;
    size_t link_count, link_capacity;
    int32_t *first_links;
} Graph;

bool frame_calls(const Frame *frame, const char *start)
{
    return frame->action.id != NONE &&
           strncmp(action_spec(frame->action.id)->name, start, strlen(start)) == 0;
}

bool frames_call(const Tables *tables, FrameId first, int32_t count, const char *start)
{
    bool found = false;
    for (FrameId frame = first; frame < first + count; frame++) {
        found |= frame_calls(&tables->frames[frame], start);
    }
    return found;
}

void frame_find_jumps(const Frame *frame, const FrameId *entries, FrameId jumps[JUMPS_MAX])
{
    const bool chases = frame_calls(frame, "chase");
    const bool leaps = frame_calls(frame, "leap");
    const bool charges = leaps || frame_calls(frame, "charge");
    const bool looks = frame_calls(frame, "look") || frame_calls(frame, "wander") ||
                       frame_calls(frame, "follow_player");
    jumps[0] = frame->action.state;
    jumps[1] = chases  ? entries[ENTRY_MELEE]
               : leaps ? entries[ENTRY_CHASE]
                       : frame->action.other_state;
    jumps[2] = chases ? entries[ENTRY_RANGED] : charges ? entries[ENTRY_CRASH] : NONE;
    jumps[3] = chases || charges ? entries[ENTRY_IDLE] : looks ? entries[ENTRY_WAKE] : NONE;
}

static void link_nodes(Graph *graph, int32_t source, int32_t target, Fates passed)
{
    if (target != NONE) {
        graph->links = memory_reserve(graph->links, &graph->link_capacity, graph->link_count + 1,
                                      sizeof(Link));
        graph->links[graph->link_count++] = (Link){source, graph->first_links[target], passed};
        graph->first_links[target] = (int32_t)graph->link_count;
    }
}

static void link_to_actor(Graph *graph, int32_t source, ActorId actor)
{
    if (actor != NONE) {
        link_nodes(graph, source, graph->tables->frame_count + actor, FATE_ENDS_LEVEL | FATE_KEYS);
    }
}

/* All that may come of the new actor may come of this. If it is rising from its death, it is taken
 * to be killed again. */
static void link_becoming(Graph *graph, FrameId id, bool surely)
{
    const Frame *frame = &graph->tables->frames[id];
    const ActorDef *def = &graph->tables->actors[frame->action.actor];
    if (!surely) {
        link_nodes(graph, id, graph->tables->frame_count + frame->action.actor, FATES_ALL);
    } else if (frame->state == STATE_DEATH && (def->flags & ACTOR_SHOOTABLE)) {
        link_nodes(graph, id, def->entries[ENTRY_DEATH], FATES_ALL);
    } else if (def->entries[ENTRY_WAKE] == NONE) {
        link_nodes(graph, id, def->entries[ENTRY_IDLE], FATES_ALL);
    }
}

static void link_frame(Graph *graph, FrameId id, const FrameId *entries, bool surely)
{
    const Frame *frame = &graph->tables->frames[id];
    const Action *action = &frame->action;
    if (frame_calls(frame, "become")) {
        link_becoming(graph, id, surely);
        return;
    }
    FrameId jumps[JUMPS_MAX];
    frame_find_jumps(frame, entries, jumps);
    bool goes_on = frame->tics != TICS_FOREVER;
    for (int32_t i = 0; i < JUMPS_MAX; i++) {
        goes_on &= !surely || jumps[i] == NONE;
        link_nodes(graph, id, surely ? NONE : jumps[i], FATES_ALL);
    }
    link_nodes(graph, id, goes_on ? frame->next : NONE, FATES_ALL);
    if (!surely) {
        link_to_actor(graph, id, action->actor);
        for (int32_t i = 0; i < action->odds.count; i++) {
            link_to_actor(graph, id, action->odds.items[i].actor);
        }
    } else if (frame_calls(frame, "scatter")) {
        link_nodes(graph, id, graph->tables->actors[action->actor].entries[ENTRY_IDLE],
                   FATE_ENDS_LEVEL | FATE_BLASTS);
    }
}

static void link_all(Graph *graph, bool surely)
{
    const Tables *tables = graph->tables;
    for (ActorId actor = 0; actor < tables->actor_count; actor++) {
        const ActorDef *def = &tables->actors[actor];
        for (int32_t i = 0; i < def->frame_count; i++) {
            link_frame(graph, def->first_frame + i, def->entries, surely);
        }
        for (Entry entry = 0; entry < ENTRY_COUNT; entry++) {
            link_nodes(graph, tables->frame_count + actor, def->entries[entry], FATES_ALL);
        }
        link_to_actor(graph, tables->frame_count + actor, def->drop);
    }
    for (WeaponId weapon = 0; weapon < tables->weapon_count && !surely; weapon++) {
        const WeaponDef *def = &tables->weapons[weapon];
        for (FrameId id = def->first_frame; id < def->first_frame + def->frame_count; id++) {
            link_to_actor(graph, id, tables->frames[id].action.actor);
        }
    }
}

static Fates own_fates(const Tables *tables, int32_t node)
{
    if (node >= tables->frame_count) {
        const ActorDef *def = &tables->actors[node - tables->frame_count];
        return def->flags & ACTOR_PICKUP ? fate_of_key(def->gift.key) : 0;
    }
    const Frame *frame = &tables->frames[node];
    return (
        Fates)((frame_calls(frame, "end_level") ? FATE_ENDS_LEVEL : 0) |
               (frame_calls(frame, "unblock") ? FATE_UNBLOCKS : 0) |
               (frame_calls(frame, "blast") ? FATE_BLASTS : 0) |
               (frame->state == STATE_CORPSE ? FATE_DIES : 0) |
               (frame->next == NONE && frame->tics != TICS_FOREVER && !frame_calls(frame, "become")
                    ? FATE_VANISHES
                    : 0));
}

/* Returns the fates of each node. One waits again only when it has gained a bit. */
static Fates *spread(Tables *tables, bool surely)
{
    const size_t count = (size_t)tables->frame_count + (size_t)tables->actor_count;
    Graph graph = {tables, .first_links = memory_alloc(count, sizeof(int32_t))};
    graph.links = memory_reserve(NULL, &graph.link_capacity, count, sizeof(Link));
    link_all(&graph, surely);
    Fates *fates = memory_alloc(count, sizeof *fates);
    int32_t *waiting = memory_alloc(count * (1 + 8 * sizeof *fates), sizeof *waiting);
    int32_t waiting_count = 0;
    for (; (size_t)waiting_count < count; waiting_count++) {
        fates[waiting_count] = own_fates(tables, waiting_count);
        waiting[waiting_count] = waiting_count;
    }
    while (waiting_count > 0) {
        const int32_t node = waiting[--waiting_count];
        for (int32_t at = graph.first_links[node]; at != 0; at = graph.links[at - 1].next) {
            const Link *link = &graph.links[at - 1];
            if ((fates[node] & link->passed & ~fates[link->source]) != 0) {
                fates[link->source] |= fates[node] & link->passed;
                waiting[waiting_count++] = link->source;
            }
        }
    }
    free(waiting);
    free(graph.links);
    free(graph.first_links);
    return fates;
}

static bool idle_loops(const Tables *tables, const ActorDef *def)
{
    FrameId frame = def->entries[ENTRY_IDLE];
    for (int32_t i = 0; i < def->frame_count && frame != NONE; i++) {
        frame = tables->frames[frame].tics != TICS_FOREVER ? tables->frames[frame].next : NONE;
        if (frame == def->entries[ENTRY_IDLE]) {
            return true;
        }
    }
    return false;
}

static FrameId find_lob(const Tables *tables, const ActorDef *def)
{
    for (FrameId id = def->first_frame; id < def->first_frame + def->frame_count; id++) {
        const Frame *frame = &tables->frames[id];
        if ((frame_calls(frame, "missile") || frame_calls(frame, "melee")) &&
            frame->action.actor != NONE && tables->actors[frame->action.actor].gravity > 0) {
            return id;
        }
    }
    return NONE;
}

void fates_find(Tables *tables)
{
    Fates *may = spread(tables, false);
    Fates *will = spread(tables, true);
    for (FrameId frame = 0; frame < tables->frame_count; frame++) {
        tables->frames[frame].may = may[frame];
        tables->frames[frame].will = will[frame];
    }
    for (ActorId actor = 0; actor < tables->actor_count; actor++) {
        tables->actors[actor].may = may[tables->frame_count + actor];
        tables->actors[actor].lob = find_lob(tables, &tables->actors[actor]);
        tables->actors[actor].idle_loops = idle_loops(tables, &tables->actors[actor]);
    }
    free(may);
    free(will);
}
