/* The signals that things' rows send. */
#include <stdlib.h>
#include <string.h>

#include "builder.h"
#include "cinderhold/base/memory.h"

/* 0 unless the frame sends a signal that could still change something. */
static Tag signal_of(const Builder *builder, const Frame *frame)
{
    const Tag tag = action_is(&frame->action, "send")
                        ? level_find_tag(builder->world->level, frame->action.text)
                        : 0;
    return tag != 0 && builder_tag_bears(builder, tag) ? tag : 0;
}

typedef struct {
    const Builder *builder;
    bool *seen; /* by frame */
    IntList frames;
    ActorId actor; /* the last that it turns into */
} Reading;

static void read_on(Reading *reading, FrameId frame)
{
    if (frame != NONE && !reading->seen[frame]) {
        reading->seen[frame] = true;
        int_list_add(&reading->frames, frame);
    }
}

static void read_life(Reading *reading, ActorId actor)
{
    static const Entry ENTRIES[] = {ENTRY_IDLE,  ENTRY_WAKE,   ENTRY_CHASE,
                                    ENTRY_MELEE, ENTRY_RANGED, ENTRY_PAIN};
    const ActorDef *def = &reading->builder->world->tables->actors[actor];
    reading->actor = actor;
    for (size_t i = 0; i < (def->flags & ACTOR_SHOOTABLE ? COUNT_OF(ENTRIES) : 2); i++) {
        read_on(reading, def->entries[ENTRIES[i]]);
    }
}

/* Adds the signals of every row that those begun with lead to, each once, nearest first. */
static void read_rows(Reading *reading, IntList *signals)
{
    const Tables *tables = reading->builder->world->tables;
    const int32_t first = signals->count;
    for (int32_t i = 0; i < reading->frames.count; i++) {
        const Frame *frame = &tables->frames[reading->frames.items[i]];
        Tag signal = signal_of(reading->builder, frame);
        for (int32_t known = first; known < signals->count; known++) {
            signal = signals->items[known] == signal ? 0 : signal;
        }
        if (signal != 0) {
            int_list_add(signals, signal);
        }
        if (action_is(&frame->action, "branch") && frame->action.goods.amount != 0) {
            continue; /* either way might be taken */
        }
        read_on(reading, frame->tics != TICS_FOREVER ? frame->next : NONE);
        read_on(reading, frame->action.state);
        read_on(reading, frame->action.other_state);
        if (action_is(&frame->action, "become")) {
            read_life(reading, frame->action.actor);
        }
    }
    reading->frames.count = 0;
}

/* What a fight with it sends, in order: all that it may while it lives, and then as it dies. */
static void read_actor(const Builder *builder, ActorId actor, IntList *signals)
{
    const Tables *tables = builder->world->tables;
    Reading reading = {builder, memory_alloc((size_t)tables->frame_count, sizeof(bool))};
    read_life(&reading, actor);
    read_rows(&reading, signals);
    for (ActorId last = NONE; last != reading.actor;) {
        last = reading.actor;
        if (tables->actors[last].flags & ACTOR_SHOOTABLE) {
            read_on(&reading, tables->actors[last].entries[ENTRY_DEATH]);
            read_rows(&reading, signals);
        }
    }
    free(reading.seen);
    free(reading.frames.items);
}

/* Follows the one way through its USE rows that asks for a counter at most once. */
Talk talk_of(const Builder *builder, ActorId actor)
{
    const Tables *tables = builder->world->tables;
    const ActorDef *def = &tables->actors[actor];
    Talk talk = {.price = {NONE, NONE, 0}};
    FrameId at = def->entries[ENTRY_USE];
    for (int32_t i = 0; i < def->frame_count && at != NONE && tables->frames[at].state == STATE_USE;
         i++) {
        const Frame *frame = &tables->frames[at];
        const Action *action = &frame->action;
        at = frame->tics != TICS_FOREVER ? frame->next : NONE;
        if (action_is(action, "branch")) {
            const bool asks = action->goods.amount != 0 && action->goods.counter != NONE &&
                              talk.price.amount == 0 && talk.key == KEY_NONE && talk.signal == 0 &&
                              action->health_below == 0 && action->farther == 0;
            talk.price = asks ? action->goods : talk.price;
            at = asks ? action->state : NONE;
        } else if (action_is(action, "give") && action->actor != NONE) {
            const KeyColour key = tables->actors[action->actor].gift.key;
            talk.key = player_has_key(builder->player, key) ? talk.key : key;
        }
        talk.signal = talk.signal != 0 ? talk.signal : signal_of(builder, frame);
        talk.ends_level |= action_is(action, "end_level");
    }
    return talk;
}

/* For a generous puzzle, whatever any row might send has been sent. */
static void grant_all(Builder *builder)
{
    const Tables *tables = builder->world->tables;
    bool *appears = memory_alloc((size_t)tables->actor_count, sizeof(bool));
    bool *absent = memory_alloc((size_t)tables->frame_count, sizeof(bool));
    tables_mark_actors(tables, builder->world->level, appears);
    for (ActorId actor = 0; actor < tables->actor_count; actor++) {
        memset(absent + tables->actors[actor].first_frame, !appears[actor],
               (size_t)tables->actors[actor].frame_count);
    }
    for (FrameId frame = 0; frame < tables->frame_count; frame++) {
        const Tag signal = absent[frame] ? 0 : signal_of(builder, &tables->frames[frame]);
        if (signal != 0) {
            int_list_add(&builder->unbidden, builder_tag_effect(builder, signal));
        }
    }
    free(appears);
    free(absent);
}

void senders_find(Builder *builder)
{
    const Tables *tables = builder->world->tables;
    IntList signals = {0};
    bool any = false;
    for (FrameId frame = 0; frame < tables->frame_count && !any; frame++) {
        any = tables->frames[frame].action.text != NULL &&
              signal_of(builder, &tables->frames[frame]) != 0;
    }
    int32_t *starts = memory_alloc((size_t)tables->actor_count + 1, sizeof *starts);
    for (ActorId actor = 0; actor < tables->actor_count; actor++) {
        if (any && !builder->puzzle->generous && builder_spend(builder, tables->frame_count / 16)) {
            read_actor(builder, actor, &signals);
        }
        starts[actor + 1] = signals.count;
    }
    builder->actor_signals = (Lists){starts, signals.items};
    builder->puzzle->approximate |= any;
    if (any && builder->puzzle->generous) {
        grant_all(builder);
    }
}
