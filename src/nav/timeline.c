#include "timeline.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"

enum { STEPS_MAX = 4096 };

static void rest(Timeline *timeline, const Machinery *machinery)
{
    for (int32_t i = 0; i < machinery->rule_count; i++) {
        timeline->rules[i] = (RuleRun){NONE};
    }
    for (int32_t i = 0; i < machinery->part_count; i++) {
        timeline->parts[i] = (PartRun){0, FOR_EVER, NONE};
    }
    timeline->due.count = timeline->now = 0;
}

Timeline *timeline_create(const Machinery *machinery)
{
    Timeline *timeline = memory_alloc(1, sizeof *timeline);
    timeline->rules = memory_alloc((size_t)machinery->rule_count, sizeof(RuleRun));
    timeline->parts = memory_alloc((size_t)machinery->part_count, sizeof(PartRun));
    rest(timeline, machinery);
    return timeline;
}

void timeline_free(Timeline *timeline)
{
    if (timeline != NULL) {
        pathfinder_free(&timeline->finder);
        free(timeline->rules);
        free(timeline->parts);
        free(timeline->due.items);
        free(timeline->spells);
        free(timeline->daring);
        free(timeline->leaving);
        free(timeline->ends);
        free(timeline);
    }
}

static int32_t add_spell(Timeline *timeline, Spell spell)
{
    timeline->spells = memory_reserve(timeline->spells, &timeline->spell_capacity,
                                      (size_t)timeline->spell_count + 1, sizeof spell);
    timeline->spells[timeline->spell_count] = spell;
    return timeline->spell_count++;
}

static EffectId present_pose(const Progress *progress, const Part *part)
{
    EffectId pose = part->first_pose;
    while (pose < part->first_pose + part->pose_count - 1 && !progress_has(progress, pose)) {
        pose++;
    }
    return pose;
}

/* The farthest that any of its cells may be from the height. */
static Fixed distance_to(const Progress *progress, const Part *part, Fixed height, bool moving)
{
    const Machinery *machinery = &progress->puzzle->machinery;
    Fixed distance = 0;
    for (EffectId id = part->first_pose; id < part->first_pose + part->pose_count; id++) {
        const Fixed value = machinery_pose(machinery, id)->value;
        if (moving || progress_has(progress, id)) {
            distance = int_max(distance, int_abs(value - height));
            distance = int_max(distance, id == part->first_pose ? int_abs(part->most - height) : 0);
        }
    }
    return distance;
}

static void take_pose(Progress *progress, EffectId goal, Fixed speed, bool endless);

/* A style brings its own heights where those differ from the old one's, unless the cells are on
 * their way somewhere. */
static void follow_style(Progress *progress, const Pose *old, const Pose *pose)
{
    const Machinery *machinery = &progress->puzzle->machinery;
    const Timeline *timeline = progress->timeline;
    for (PartKind kind = PART_FLOOR; kind <= PART_CEILING; kind++) {
        const EffectId moved = pose->moves[kind];
        if (moved != 0 &&
            (progress->puzzle->generous ||
             (moved != old->moves[kind] &&
              timeline->parts[machinery_pose(machinery, moved)->part].ready <= timeline->now))) {
            take_pose(progress, moved, 0, false);
        }
    }
}

/* With a speed of 0 it takes no time. */
static void take_pose(Progress *progress, EffectId goal, Fixed speed, bool endless)
{
    const Machinery *machinery = &progress->puzzle->machinery;
    Timeline *timeline = progress->timeline;
    const Pose *pose = machinery_pose(machinery, goal);
    const Part *part = &machinery->parts[pose->part];
    PartRun *run = &timeline->parts[pose->part];
    const EffectId old = present_pose(progress, part);
    const bool moving = run->ready > timeline->now;
    if (progress->puzzle->generous) {
        progress_set(progress, goal, true);
        follow_style(progress, pose, pose);
        return;
    }
    if (old == part->cycle || (endless && part->cycle == 0)) {
        progress_set(progress, old == part->cycle ? old : machinery->confused, true);
        return;
    }
    goal = endless ? part->cycle : goal;
    if (goal != old || moving) {
        const Fixed distance = speed != 0 ? distance_to(progress, part, pose->value, moving) : 0;
        run->ready = timeline->now + (distance != 0 ? distance / speed + 1 : 0);
        run->spell = run->spell != NONE ? run->spell : add_spell(timeline, (Spell){old});
        timeline->spells[run->spell].until = timeline->now;
        run->spell = add_spell(timeline, (Spell){goal, endless ? FOR_EVER : run->ready, FOR_EVER});
        progress_set(progress, old, false);
        progress_set(progress, goal, true);
        follow_style(progress, machinery_pose(machinery, old), machinery_pose(machinery, goal));
    }
    /* One that was on its way may be open sooner than is known, and its wait begins then. */
    run->closes = part->wait == NONE || pose->value != DOOR_AJAR || endless
                      ? FOR_EVER
                      : int_max(moving ? 0 : run->ready - 1, timeline->now) + part->wait;
}

static void obey(Progress *progress, const Order *order, RuleRun *run)
{
    Timeline *timeline = progress->timeline;
    if (order->kind == ORDER_WAIT) {
        run->resumes = timeline->now + order->amount;
    } else if (order->kind == ORDER_SEND) {
        int_list_add_pair(&timeline->due, order->effect, run->endless);
    } else if (order->kind == ORDER_POSE) {
        take_pose(progress, order->effect, order->amount, run->endless);
    } else if (!progress_has(progress, order->effect)) {
        progress_set(progress, order->effect, true);
        add_spell(timeline, (Spell){order->effect, timeline->now + order->amount, FOR_EVER});
    }
}

static void hear(Progress *progress, const Rule *rule, RuleRun *run, EffectId signal, bool endless)
{
    const Puzzle *puzzle = progress->puzzle;
    bool heard = false;
    bool all = true;
    if (progress_has(progress, rule->done) ||
        (run->next != NONE && !puzzle->generous && !endless)) {
        return;
    }
    for (int32_t n = 0; n < rule->signal_count; n++) {
        heard |= rule->signals[n] == signal;
        if (rule->signals[n] == signal && rule->signal_count > 1) {
            progress_set(progress, rule->done + 1 + n, true);
        }
        all &= rule->signal_count == 1 || progress_has(progress, rule->done + 1 + n);
    }
    /* What hears a loop and something else too may start at any time. */
    if (heard && endless && rule->repeats && rule->signal_count > 1) {
        progress_set(progress, puzzle->machinery.confused, true);
    }
    run->starts |= heard && all;
    run->endless |= heard && all && rule->repeats && (endless || rule->loops);
}

static void deliver(Progress *progress)
{
    const Puzzle *puzzle = progress->puzzle;
    Timeline *timeline = progress->timeline;
    for (int32_t at = 0; at < timeline->due.count; at += 2) {
        const EffectId signal = timeline->due.items[at];
        if (!puzzle->effects[signal].momentary && !progress_has(progress, signal)) {
            progress_set(progress, signal, true);
            add_spell(timeline,
                      (Spell){signal, timeline->now + puzzle->effects[signal].tics, FOR_EVER});
        }
        for (int32_t i = 0; i < puzzle->machinery.rule_count; i++) {
            hear(progress, &puzzle->machinery.rules[i], &timeline->rules[i], signal,
                 timeline->due.items[at + 1] != 0);
        }
        progress->effort += puzzle->machinery.rule_count;
    }
    timeline->due.count = 0;
}

/* A loop is run once, and leaves its parts in their cycles. */
static void run_rule(Progress *progress, const Rule *rule, RuleRun *run)
{
    const Puzzle *puzzle = progress->puzzle;
    const int32_t now = progress->timeline->now;
    if (run->starts) {
        *run = (RuleRun){0, now, .endless = run->endless};
        progress_set(progress, rule->done, !rule->repeats || run->endless || puzzle->generous);
        for (int32_t n = 0; n < rule->signal_count && rule->signal_count > 1; n++) {
            progress_set(progress, rule->done + 1 + n, false);
        }
    }
    while (run->next != NONE && run->resumes <= now) {
        if (run->next == rule->order_count) {
            run->next = NONE;
        } else {
            obey(progress, &puzzle->machinery.orders[rule->first_order + run->next++], run);
            progress->effort++;
        }
    }
}

/* Returns the next tic in which anything happens. */
static int32_t run_tic(Progress *progress)
{
    const Machinery *machinery = &progress->puzzle->machinery;
    Timeline *timeline = progress->timeline;
    int32_t next = FOR_EVER;
    deliver(progress);
    for (int32_t i = 0; i < machinery->rule_count; i++) {
        RuleRun *run = &timeline->rules[i];
        run_rule(progress, &machinery->rules[i], run);
        next = run->next != NONE ? int_min(next, run->resumes) : next;
    }
    for (int32_t i = 0; i < machinery->part_count; i++) {
        if (timeline->parts[i].closes <= timeline->now) {
            timeline->parts[i].closes = FOR_EVER;
            take_pose(progress, part_pose_at(machinery, &machinery->parts[i], 0), FIXED_UNIT,
                      false);
        }
        next = int_min(next, timeline->parts[i].closes);
    }
    progress->effort += (machinery->rule_count + machinery->part_count) / 2;
    return timeline->due.count > 0 ? timeline->now + 1 : next;
}

void timeline_run(Progress *progress)
{
    const Machinery *machinery = &progress->puzzle->machinery;
    Timeline *timeline = progress->timeline;
    timeline->spell_count = 0;
    for (int32_t steps = 0; timeline->now != FOR_EVER; steps++) {
        if (steps == STEPS_MAX || timeline->now > FOR_EVER / 2) {
            progress_set(progress, machinery->confused, true);
            break;
        }
        timeline->now = run_tic(progress);
    }
    rest(timeline, machinery);
    progress_note_endings(progress);
}

void timeline_resume(Progress *progress, bool loops)
{
    const Machinery *machinery = &progress->puzzle->machinery;
    Timeline *timeline = progress->timeline;
    for (int32_t i = 0; i < machinery->rule_count; i++) {
        const Rule *rule = &machinery->rules[i];
        if (loops && rule->loops && rule->started) {
            timeline->rules[i] = (RuleRun){NONE, .starts = true, .endless = true};
        } else if (!loops && !progress_has(progress, rule->done)) {
            timeline->rules[i] = (RuleRun){rule->next, rule->resumes_in};
        }
    }
    for (int32_t i = 0; i < machinery->part_count && !loops; i++) {
        const int32_t closes_in = machinery->parts[i].closes_in;
        timeline->parts[i].closes = closes_in != NONE ? closes_in : FOR_EVER;
    }
}
