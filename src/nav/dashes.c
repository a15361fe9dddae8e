/* Where a player can run while doors and floors hold poses that will not last. The pace leaves
 * room for turning, and nothing that takes waiting or aim is tried on the way. */
#include <stdlib.h>

#include "cinderhold/base/memory.h"
#include "timeline.h"

/* A full run is 16 units a tic. One who has set out already is allowed more, so that a dash that
 * was begun is not given up. Costs are in eighths of a tic. */
enum { PACE = 10, PACE_UNDER_WAY = 15, TIC = 8, SETTING_OUT_TICS = 16, SPARE_TICS = 8 };

/* Makes `tic` the first at which the patch can be come to, and returns the last; or NONE. */
static int32_t find_time(const Progress *progress, const Patch *patch, int32_t *tic)
{
    const Puzzle *puzzle = progress->puzzle;
    const Timeline *timeline = progress->timeline;
    int32_t until = FOR_EVER;
    FOR_EACH_TERM (term, puzzle, patch->terms) {
        const Pose *pose = machinery_pose(&puzzle->machinery, term->subject);
        const Spell *first = NULL;
        bool changed = false;
        if (term->kind == TERM_GIVES ? progress_is_stirred_by(progress, term->subject)
            : term->kind != TERM_NEEDS
                ? !progress_meets_term(progress, term)
                : pose != NULL && puzzle->machinery.parts[pose->part].cycle == term->subject) {
            return NONE;
        }
        for (int32_t i = 0; i < timeline->spell_count && term->kind == TERM_NEEDS; i++) {
            const Spell *spell = &timeline->spells[i];
            changed |= spell->effect == term->subject;
            if (first == NULL && spell->effect == term->subject &&
                spell->until > int_max(spell->from, *tic)) {
                first = spell;
            }
        }
        if (changed ? first == NULL : !progress_meets_term(progress, term)) {
            return NONE;
        }
        *tic = changed ? int_max(*tic, first->from) : *tic;
        until = changed ? int_min(until, first->until) : until;
    }
    return *tic < until ? until : NONE;
}

static int32_t spare_tics(const Puzzle *puzzle)
{
    return puzzle->machinery.in_mid_stride ? 0 : SPARE_TICS;
}

static int32_t time_step(const Pathfinder *finder, PatchId from, PatchId to, int32_t units)
{
    const Puzzle *puzzle = finder->puzzle;
    const Timeline *timeline = finder->progress->timeline;
    const Patch *a = &puzzle->patches[from];
    const Patch *b = &puzzle->patches[to];
    const int32_t pace =
        (puzzle->machinery.in_mid_stride ? PACE_UNDER_WAY : PACE) * puzzle->pace_percent;
    if (b->delay == DELAY_UNKNOWN || b->breaks || b->surface.lift != NONE ||
        puzzle->zones[b->zone].pad != NONE) {
        return NONE;
    }
    int32_t tics = puzzle_cell_of(puzzle, from) != puzzle_cell_of(puzzle, to) ? b->delay : 0;
    for (Fixed fall = a->surface.floor - b->surface.floor, n = 1; fall > STEP_HEIGHT; tics++) {
        fall -= n++ * GRAVITY;
    }
    int32_t tic = finder->steps[from].cost / TIC;
    if (find_time(finder->progress, b, &tic) == NONE) {
        return NONE;
    }
    const int32_t cost = int_max(finder->steps[from].cost, int_min(tic, FOR_EVER / TIC / 4) * TIC) +
                         units * TIC * 100 / pace + tics * TIC;
    tic = cost / TIC + spare_tics(puzzle);
    const int32_t arrival = tic;
    return find_time(finder->progress, b, &tic) != NONE && tic == arrival &&
                   arrival < timeline->leaving[from]
               ? cost
               : NONE;
}

static void set_out(Progress *progress, Vec2 start)
{
    const Puzzle *puzzle = progress->puzzle;
    Timeline *timeline = progress->timeline;
    if (timeline->daring == NULL) {
        timeline->finder = pathfinder_create(puzzle);
        timeline->finder.time_step = time_step;
        timeline->leaving = memory_alloc((size_t)puzzle->patch_count, sizeof(int32_t));
        timeline->daring = memory_alloc((size_t)puzzle->patch_count, sizeof(bool));
        timeline->ends = memory_alloc((size_t)puzzle->zone_count, sizeof(uint32_t));
    }
    pathfinder_begin(&timeline->finder, progress, NONE);
    /* Whatever it stands on may carry it to another pose before it leaves. */
    FOR_EACH_PATCH (id, puzzle, puzzle_cell_at(puzzle, start)) {
        int32_t tic = puzzle->machinery.in_mid_stride ? 0 : SETTING_OUT_TICS;
        if (octagon_holds(&puzzle->patches[id].shape, start) &&
            find_time(progress, &puzzle->patches[id], &tic) != NONE && tic < FOR_EVER / TIC / 4) {
            pathfinder_add_start(&timeline->finder, id, tic * TIC);
        }
    }
}

void dashes_find(Progress *progress, Vec2 start, IntList *rests)
{
    const Puzzle *puzzle = progress->puzzle;
    Timeline *timeline = progress->timeline;
    int32_t last = 0;
    for (int32_t i = 0; i < timeline->spell_count; i++) {
        const Spell *spell = &timeline->spells[i];
        const Pose *pose = machinery_pose(&puzzle->machinery, spell->effect);
        if (pose != NULL && pose->is_ground && spell->from < spell->until &&
            spell->until != FOR_EVER) {
            last = int_max(last, spell->until);
        }
    }
    if (last <= spare_tics(puzzle)) {
        return;
    }
    Pathfinder *finder = &timeline->finder;
    set_out(progress, start);
    for (PatchId id = pathfinder_take(finder); id != NONE; id = pathfinder_take(finder)) {
        const PathNode *step = &finder->steps[id];
        int32_t tic = step->cost / TIC;
        if (tic > last) {
            break;
        }
        progress->effort += 16 + timeline->spell_count;
        tic += step->from != NONE ? spare_tics(puzzle) : 0;
        timeline->leaving[id] = find_time(progress, &puzzle->patches[id], &tic);
        timeline->daring[id] = timeline->leaving[id] != FOR_EVER ||
                               (step->from != NONE && timeline->daring[step->from]);
        pathfinder_spread(finder, id);
        const PatchId end = timeline->daring[id] ? progress_patch_under(progress, id) : NONE;
        if (end != NONE && timeline->ends[puzzle->patches[end].zone] != finder->mark) {
            timeline->ends[puzzle->patches[end].zone] = finder->mark;
            int_list_add(rests, id);
        }
    }
}
