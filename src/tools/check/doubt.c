/* Why it could not be decided whether the exit can be reached. */
#include <stdlib.h>

#include "checker.h"
#include "cinderhold/base/memory.h"

static const char *name_machine(const Inquiry *inquiry, PatchId from, PatchId to)
{
    const Puzzle *puzzle = inquiry->puzzle;
    const Grid *grid = &inquiry->world->grid;
    if (puzzle->patches[to].posed) {
        return "getting past here depends on timing, or on the order in which things move. A "
               "runner is allowed 10 units a tic";
    }
    return grid_conveys(grid, puzzle_patch_centre(puzzle, from)) ||
                   grid_conveys(grid, puzzle_patch_centre(puzzle, to))
               ? "a conveyor faster than 12 units a tic is only sure to lead straight on"
               : NULL;
}

/* By cell: whether the proof gets to any of its ground. */
static bool *find_cells_reached(const Inquiry *inquiry)
{
    const Puzzle *puzzle = inquiry->puzzle;
    bool *cells = memory_alloc((size_t)puzzle->width * (size_t)puzzle->height, sizeof(bool));
    for (PatchId patch = 0; patch < puzzle->patch_count; patch++) {
        const Vec2 centre = puzzle_cell_centre(puzzle, puzzle_cell_of(puzzle, patch));
        cells[puzzle_cell_of(puzzle, patch)] |=
            inquiry->proof->zones[puzzle->patches[patch].zone] &&
            octagon_holds(&puzzle->patches[patch].shape, centre);
    }
    return cells;
}

/* Points at the first machine on the edge of what is sure. */
static void blame_machines(const Inquiry *inquiry, const Inquiry *sure, Diagnostic *doubt)
{
    const Puzzle *puzzle = inquiry->puzzle;
    bool *certain = find_cells_reached(sure);
    bool *possible = find_cells_reached(inquiry);
    const char *reason = NULL;
    for (PatchId from = 0; from < puzzle->patch_count && reason == NULL; from++) {
        FOR_EACH_IN_LIST (at, puzzle->patch_links, from) {
            const PatchId to = puzzle->patch_links.items[at];
            const CellIndex cell = puzzle_cell_of(puzzle, to);
            if (reason == NULL && certain[puzzle_cell_of(puzzle, from)] && !certain[cell] &&
                possible[cell] && (reason = name_machine(inquiry, from, to)) != NULL) {
                *doubt = (Diagnostic){doubt->severity, inquiry_cell_place(inquiry, cell),
                                      doubt->message, reason};
            }
        }
    }
    if (reason == NULL && sure->puzzle->machinery.stirs) {
        doubt->hint = "it depends on timing, on a hard running fall, or on the order in which "
                      "triggers run";
    }
    free(certain);
    free(possible);
}

/* Points at the first thing that has to die, and might, but that nobody is sure to kill. */
static void blame_victim(const Inquiry *sure, Diagnostic *doubt)
{
    const Puzzle *puzzle = sure->puzzle;
    for (int32_t i = 0; i < puzzle->interaction_count; i++) {
        const Interaction *kill = &puzzle->interactions[i];
        if (kill->kind == INTERACTION_KILL && kill->placement != NONE && kill->thing.id != 0 &&
            puzzle->effects[kill->effect].vital && !sure->proof->effects[kill->effect]) {
            doubt->place = sure->world->level->things[kill->placement].place;
            doubt->hint = "killing this may take a shot through a slit or from mid-air, or it may "
                          "never wake and come within reach";
            return;
        }
    }
}

static const char *const LIMITS[LIMIT_COUNT] = {
    [LIMIT_EFFORT] = "the check ran out of effort in laying out the ground. Fewer moving floors, "
                     "heights for each, vents or solid things would help",
    [LIMIT_PATCHES] =
        "too many moving floors, with too many heights and styles each, or too many "
        "solid things meet at this cell. A strip of fixed floor between them would help",
    [LIMIT_POSES] = "triggers give one tag more than 16 heights or styles",
    [LIMIT_RESTYLED] = "a 'become' moves cells of one tag that have different heights",
    [LIMIT_UNBIDDEN] = "a signal that may take a way away comes at a time that the player does not "
                       "choose, such as from a thing's rows",
    [LIMIT_START] = "the start is in a ledge or a slanted wall, or among too many solid things",
    [LIMIT_ARRIVAL] = "this teleporter's destination is hidden until a trigger spawns it",
};

Diagnostic explain_doubt(const Inquiry *inquiry, const Inquiry *sure)
{
    const Puzzle *puzzle = inquiry->puzzle;
    Diagnostic doubt = {SEVERITY_WARNING, inquiry_cell_place(inquiry, 0),
                        "could not decide whether the exit can be reached",
                        "too many push-walls bear on it, or it depends on what a thing's rows do"};
    Solution way = {0};
    const Puzzle *limited = sure->puzzle->inexact != LIMIT_NONE ? sure->puzzle : puzzle;
    if (limited->inexact != LIMIT_NONE) {
        doubt.place = inquiry_cell_place(inquiry, int_max(limited->inexact_cell, 0));
        doubt.hint = LIMITS[limited->inexact];
        return doubt;
    }
    if (sure->puzzle == puzzle) {
        return doubt;
    }
    if (sure->proof->winnable == ANSWER_UNKNOWN && !sure->puzzle->incomplete) {
        doubt.hint = "the search ran out of effort. Fewer machines and push-walls that can be set "
                     "off in any order, or triggers that set each other off, would help";
        return doubt;
    }
    doubt.hint = "it depends on what a thing's rows do";
    if (proof_solve(puzzle, puzzle->start, EFFORT_THOROUGH / 8, &way) == ANSWER_YES) {
        doubt.hint = "it may take a shot, a use or a pickup from mid-air or a moving lift, "
                     "luring a monster, or something that a table's rows do";
        blame_victim(sure, &doubt);
    }
    for (int32_t i = way.count - 1; i >= 0; i--) {
        const Drop *drop =
            way.moves[i].site == MOVE_DROPS ? &puzzle->drops[way.moves[i].drop] : NULL;
        if (drop != NULL && !inquiry_gets_to(sure, inquiry, drop->to)) {
            doubt.place = inquiry_cell_place(inquiry, puzzle_cell_of(puzzle, drop->to));
            doubt.hint =
                puzzle->patches[drop->from].launch > 0
                    ? "the vent only just throws a player up here, or the ceiling is too near"
                    : "only a hard running fall, perhaps by way of a barrel, might lead here";
        }
    }
    blame_machines(inquiry, sure, &doubt);
    free(way.moves);
    return doubt;
}
