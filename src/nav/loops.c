#include "loops.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"

enum { LAPS = 12, TICS_MAX = 1 << 30, EFFORT_OF_A_LOOP = 400 * 1000 };

typedef struct {
    int32_t next, resumes, laps;
    bool heard;
} Runner;

typedef struct {
    const Level *level;
    Runner *runners;
    IntList due;
    Loop *loop;
    int32_t tic;
} Trial;

/* Only a line with one signal can be kept going by a loop alone. */
static bool can_be_driven(const Trigger *trigger)
{
    return trigger->repeats && trigger->signal_count == 1;
}

static void deliver(Trial *trial)
{
    for (int32_t i = 0; i < trial->level->trigger_count; i++) {
        const Trigger *trigger = &trial->level->triggers[i];
        for (int32_t n = 0; n < trial->due.count && can_be_driven(trigger); n++) {
            trial->runners[i].heard |=
                trial->runners[i].next == NONE && trigger->signals[0] == trial->due.items[n];
        }
    }
    trial->due.count = 0;
}

static void run_line(Trial *trial, const Trigger *trigger, Runner *runner)
{
    Loop *loop = trial->loop;
    if (runner->heard) {
        *runner = (Runner){0, trial->tic, runner->laps + 1};
    }
    while (runner->next != NONE && runner->resumes <= trial->tic) {
        if (runner->next == trigger->action_count) {
            runner->next = NONE;
            break;
        }
        const int32_t index = trigger->first_action + runner->next++;
        const TriggerAction *action = &trial->level->actions[index];
        runner->resumes = trial->tic + (action->verb == VERB_WAIT ? action->number : 0);
        if (action->verb == VERB_SEND) {
            int_list_add(&trial->due, action->tag);
        }
        loop->beats = memory_reserve(loop->beats, &loop->capacity, (size_t)loop->beat_count + 1,
                                     sizeof(Beat));
        loop->beats[loop->beat_count++] = (Beat){index, trial->tic};
    }
}

bool loop_trace(const Level *level, int32_t line, Loop *loop, int64_t *effort)
{
    if (!can_be_driven(&level->triggers[line])) {
        return false;
    }
    Trial trial = {level, memory_alloc((size_t)level->trigger_count, sizeof(Runner)), .loop = loop};
    for (int32_t i = 0; i < level->trigger_count; i++) {
        trial.runners[i].next = NONE;
    }
    loop->beat_count = 0;
    int_list_add(&trial.due, level->triggers[line].signals[0]);
    int64_t spent = 0;
    while (trial.tic < TICS_MAX && trial.runners[line].laps < LAPS &&
           spent + loop->beat_count < EFFORT_OF_A_LOOP) {
        int32_t next = TICS_MAX;
        spent += (int64_t)level->trigger_count * (trial.due.count + 1);
        deliver(&trial);
        for (int32_t i = 0; i < level->trigger_count; i++) {
            run_line(&trial, &level->triggers[i], &trial.runners[i]);
            next = trial.runners[i].next != NONE ? int_min(next, trial.runners[i].resumes) : next;
        }
        trial.tic = trial.due.count > 0 ? trial.tic + 1 : next;
    }
    *effort -= spent + loop->beat_count;
    const bool loops = trial.runners[line].laps == LAPS;
    for (loop->root = 0; loops && trial.runners[loop->root].laps < LAPS / 2;) {
        loop->root++;
    }
    free(trial.runners);
    free(trial.due.items);
    return loops;
}
