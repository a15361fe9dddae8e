/* What a move does to the progress, and where it leaves the player. */
#include <stdlib.h>

#include "timeline.h"

/* A push-wall that covers a teleporter's destination leaves it in the cell behind. */
static PatchId arrival(const Progress *progress, PatchId leads)
{
    const Puzzle *puzzle = progress->puzzle;
    const CellIndex cell = puzzle_cell_of(puzzle, leads);
    if (puzzle->wall_count == 0 || progress->occupants[cell] == 0) {
        const PatchId posed = progress_patch_under(progress, leads);
        return posed != NONE ? posed : leads;
    }
    const Vec2 centre = puzzle_cell_centre(puzzle, cell);
    const CellIndex home = puzzle->walls[progress->occupants[cell] - 1].spot.cell;
    const Vec2 back = vec2_sub(puzzle_cell_centre(puzzle, home), centre);
    const Vec2 step = {int_sign(back.x), back.x != 0 ? 0 : int_sign(back.y)};
    const PatchId behind =
        puzzle_patch_at(puzzle, vec2_add(centre, vec2_scale(step, FIXED_CELL, 1)));
    return behind != NONE ? behind : leads;
}

static PatchId patch_at(const Progress *progress, Vec2 point)
{
    const Puzzle *puzzle = progress->puzzle;
    FOR_EACH_PATCH (id, puzzle, puzzle_cell_at(puzzle, point)) {
        const Patch *patch = &puzzle->patches[id];
        if (patch->wedge == 0 && octagon_holds(&patch->shape, point) &&
            progress_holds_poses(progress, patch->terms)) {
            return id;
        }
    }
    return NONE;
}

PatchId progress_patch_under(const Progress *progress, PatchId patch)
{
    const Puzzle *puzzle = progress->puzzle;
    return progress_holds_poses(progress, puzzle->patches[patch].terms)
               ? patch
               : patch_at(progress, puzzle_patch_centre(puzzle, patch));
}

/* Returns whether there was anything to gain. */
static bool gain_underfoot(Progress *progress, PatchId patch, bool presses)
{
    const Puzzle *puzzle = progress->puzzle;
    bool gained = false;
    FOR_EACH_TERM (term, puzzle, puzzle->patches[patch].terms) {
        if (term->kind == TERM_GIVES && progress_is_stirred_by(progress, term->subject) &&
            (presses || !puzzle->effects[term->subject].momentary)) {
            progress_gain(progress, term->subject);
            gained = true;
        }
    }
    return gained;
}

/* Does all but move the player afterward, and returns the patch on which it was done. */
static PatchId set_off(Progress *progress, Move move, Vec2 *place)
{
    const Puzzle *puzzle = progress->puzzle;
    Timeline *timeline = progress->timeline;
    const Site *site = move.site >= 0 ? &puzzle->sites[move.site] : NULL;
    const PatchId patch = site != NULL ? site->patch
                          : move.site == MOVE_TELEPORTS
                              ? arrival(progress, puzzle->zones[move.zone].leads)
                              : move.patch;
    *place = site != NULL             ? site->stand
             : patch == puzzle->start ? puzzle->origin
                                      : puzzle_patch_centre(puzzle, patch);
    if (timeline != NULL) {
        timeline->held = true;
        timeline->spell_count = 0;
    }
    if (site != NULL) {
        const Interaction *interaction = &puzzle->interactions[site->interaction];
        for (int32_t i = 0; i < 64 && move.mates >> i != 0; i++) {
            if (move.mates >> i & 1) {
                progress_set(
                    progress,
                    puzzle->effects[puzzle->effects[interaction->effect].group].first_member + i,
                    true);
            }
        }
        progress_work(progress, interaction);
    } else if (move.site == MOVE_WAITS) {
        progress_set(progress, puzzle->machinery.unsettled, false);
        timeline_resume(progress, false);
    } else {
        gain_underfoot(progress, patch, move.presses);
    }
    if (timeline != NULL) {
        timeline->held = false;
        if (timeline->due.count > 0 || move.site == MOVE_WAITS) {
            timeline_run(progress);
        }
    }
    return patch;
}

static bool is_restyled(const Progress *progress, PatchId patch)
{
    const Machinery *machinery = &progress->puzzle->machinery;
    FOR_EACH_TERM (term, progress->puzzle, progress->puzzle->patches[patch].terms) {
        const Pose *pose =
            term->kind == TERM_NEEDS ? machinery_pose(machinery, term->subject) : NULL;
        if (pose != NULL && machinery->parts[pose->part].kind == PART_STYLE &&
            !progress_has(progress, term->subject)) {
            return true;
        }
    }
    return false;
}

/* A floor carries the player, and a new wall puts them aside. A door or ceiling waits for them to
 * leave, so they are then on ground whose terms are not met. */
static PatchId ride(Progress *progress, PatchId patch, Vec2 place)
{
    const Puzzle *puzzle = progress->puzzle;
    while (!progress_holds_poses(progress, puzzle->patches[patch].terms)) {
        PatchId next = patch_at(progress, place);
        if (next == NONE && is_restyled(progress, patch)) {
            place = puzzle_cell_centre(puzzle, puzzle_cell_at(puzzle, place));
            next = patch_at(progress, place);
            progress_set(progress, puzzle->machinery.confused,
                         next == NONE || progress_has(progress, puzzle->machinery.confused));
        }
        if (next == NONE) {
            break;
        }
        const bool presses =
            puzzle_zone_of(puzzle, next)->plate != puzzle_zone_of(puzzle, patch)->plate;
        patch = next;
        if (presses && puzzle_zone_of(puzzle, next)->plate != 0) {
            progress_set(progress, puzzle->machinery.confused, true);
        }
        gain_underfoot(progress, patch, false);
    }
    return patch;
}

/* To the patch, or to one in its place. */
static void trace_dash(Progress *progress, Vec2 from, PatchId rest, Route *route)
{
    const Puzzle *puzzle = progress->puzzle;
    const Pathfinder *finder = &progress->timeline->finder;
    const Vec2 end = puzzle_patch_centre(puzzle, rest);
    IntList rests = {0};
    dashes_find(progress, from, &rests);
    free(rests.items);
    FOR_EACH_PATCH (id, puzzle, puzzle_cell_of(puzzle, rest)) {
        if (rests.count > 0 && !pathfinder_reached(finder, rest) &&
            pathfinder_reached(finder, id) && octagon_holds(&puzzle->patches[id].shape, end)) {
            rest = id;
        }
    }
    if (rests.count > 0 && pathfinder_reached(finder, rest)) {
        pathfinder_trace(finder, rest, route);
        route_add(route, end, false);
    }
}

PatchId progress_make_move(Progress *progress, Move move, Route *dash)
{
    Vec2 place;
    PatchId patch = set_off(progress, move, &place);
    if (move.dashes && dash != NULL) {
        trace_dash(progress, place, move.rest, dash);
    }
    if (move.dashes) {
        patch = move.rest;
        place = puzzle_patch_centre(progress->puzzle, patch);
    }
    return ride(progress, patch, place);
}

void progress_list_dashes(Progress *progress, Move move, IntList *rests)
{
    Vec2 place;
    set_off(progress, move, &place);
    dashes_find(progress, place, rests);
}

bool progress_move_stirs(const Progress *progress, Move move)
{
    const Puzzle *puzzle = progress->puzzle;
    if (move.site >= 0) {
        const EffectId effect = puzzle->interactions[puzzle->sites[move.site].interaction].effect;
        return effect != NONE && puzzle->effects[effect].stirs;
    }
    const PatchId patch = move.site == MOVE_TELEPORTS ? puzzle->zones[move.zone].leads : move.patch;
    bool stirs = move.site == MOVE_WAITS;
    FOR_EACH_TERM (term, puzzle, puzzle->patches[patch].terms) {
        stirs |= term->kind == TERM_GIVES && progress_is_stirred_by(progress, term->subject) &&
                 (move.presses || !puzzle->effects[term->subject].momentary);
    }
    return stirs;
}
