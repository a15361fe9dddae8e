/* The effects that a puzzle begins with, and those that it has once all has come to rest. */
#include <stdlib.h>
#include <string.h>

#include "builder.h"
#include "timeline.h"

static void begin_as_it_is(const Builder *builder, Progress *progress)
{
    const Machinery *machinery = &builder->puzzle->machinery;
    for (int32_t i = 0; i < machinery->part_count; i++) {
        progress_set(progress, machinery->parts[i].first_pose, true);
    }
    for (int32_t i = 0; i < machinery->rule_count; i++) {
        const Rule *rule = &machinery->rules[i];
        for (int32_t n = 0; n < rule->signal_count && rule->signal_count > 1; n++) {
            progress_set(progress, rule->done + 1 + n, rule->heard >> n & 1);
        }
    }
    if (progress->timeline != NULL) {
        timeline_resume(progress, true);
        timeline_run(progress);
    }
}

/* Returns whether it takes a way away, or one is there for a while only. */
static bool finish_what_is_under_way(Progress *progress, Machinery *machinery)
{
    bool stirs = false;
    timeline_resume(progress, false);
    timeline_run(progress);
    for (int32_t i = 0; i < progress->timeline->spell_count; i++) {
        const Pose *pose = machinery_pose(machinery, progress->timeline->spells[i].effect);
        stirs |= pose != NULL && !machinery->parts[pose->part].only_opens;
        machinery->busy = true;
    }
    return stirs;
}

/* In a game under way, a signal that could change nothing more counts as sent. */
static void grant_spent_signals(Builder *builder, Progress *progress)
{
    const Puzzle *puzzle = builder->puzzle;
    for (EffectId signal = 0; signal < puzzle->effect_count; signal++) {
        if (!puzzle->effects[signal].awaited || puzzle->effects[signal].stirs ||
            !builder_spend(builder, puzzle->effect_count + progress->effort)) {
            continue;
        }
        uint8_t *before = progress_copy_effects(progress);
        bool spent = true;
        progress->effort = 0;
        progress_gain(progress, signal);
        for (EffectId id = 0; id < puzzle->effect_count; id++) {
            spent &= puzzle->effects[id].awaited ||
                     progress_has(progress, id) == effects_include(before, id);
        }
        progress_reset(progress, before);
        progress_set(progress, signal, spent || progress_has(progress, signal));
        free(before);
    }
}

/* One that would change nothing as things are might yet undo what the player does meanwhile. */
static bool is_a_move_to_come(const Progress *progress)
{
    const Machinery *machinery = &progress->puzzle->machinery;
    bool comes = false;
    for (int32_t i = 0; i < machinery->rule_count && machinery->stirs; i++) {
        const Rule *rule = &machinery->rules[i];
        for (int32_t n = rule->next; n != NONE && n < rule->order_count && rule->line != 0; n++) {
            comes |= machinery->orders[rule->first_order + n].kind == ORDER_POSE &&
                     !progress_has(progress, rule->done);
        }
    }
    return comes;
}

static void note_ground(Puzzle *puzzle, const Progress *settled)
{
    Machinery *machinery = &puzzle->machinery;
    for (PatchId id = 0; id < puzzle->patch_count && machinery->part_count > 0; id++) {
        Patch *patch = &puzzle->patches[id];
        FOR_EACH_TERM (term, puzzle, patch->terms) {
            if (term->kind == TERM_NEEDS && machinery_pose(machinery, term->subject) != NULL) {
                machinery->poses[term->subject - machinery->first_pose].is_ground = true;
            }
        }
        patch->at_rest = !puzzle->generous && progress_holds_poses(settled, patch->terms);
    }
}

void outset_find(Builder *builder)
{
    Puzzle *puzzle = builder->puzzle;
    Progress progress = progress_create(puzzle);
    begin_as_it_is(builder, &progress);
    for (int32_t i = 0; i < builder->unbidden.count; i++) {
        /* Nobody knows when it comes, or where the player is then. */
        builder_limit(builder, puzzle->effects[builder->unbidden.items[i]].stirs, LIMIT_UNBIDDEN,
                      NONE);
        progress_gain(&progress, builder->unbidden.items[i]);
    }
    uint8_t *before = progress_copy_effects(&progress);
    const bool stirs =
        progress.timeline != NULL && finish_what_is_under_way(&progress, &puzzle->machinery);
    if (puzzle->machinery.in_mid_stride) {
        grant_spent_signals(builder, &progress);
    }
    puzzle->settled = progress_copy_effects(&progress);
    note_ground(puzzle, &progress);
    if (stirs) {
        memcpy(progress.effects, before, progress.effect_bytes);
        progress_set(&progress, puzzle->machinery.unsettled, true);
    }
    puzzle->outset = memcpy(before, progress.effects, progress.effect_bytes);
    puzzle->machinery.unsettles = stirs || is_a_move_to_come(&progress);
    progress_free(&progress);
}
