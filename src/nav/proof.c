/* Push-walls are searched a few at a time, with the others taken off the map. That can only help
 * the player, so what such a search does not reach, nobody does. */
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "search.h"
#include "yielding.h"

/* Starts afresh with only the walls of one cluster, which may be NONE, and perhaps the vital. */
static void set_up(Flood *flood, Taking taking, int32_t cluster, bool vital, IntList *walls)
{
    const Puzzle *puzzle = flood->puzzle;
    flood->taking = taking;
    flood->effort += puzzle->wall_count + puzzle->zone_count / 8 + puzzle->effect_count / 8;
    progress_reset(&flood->progress, puzzle->outset);
    walls->count = 0;
    for (int32_t i = 0; i < puzzle->wall_count; i++) {
        const Wall *wall = &puzzle->walls[i];
        const bool in_play = wall->cluster == cluster || (vital && wall->vital);
        progress_place_wall(&flood->progress, i, in_play ? wall->spot : (WallSpot){NONE});
        if (in_play) {
            int_list_add(walls, i);
        }
    }
}

static Solution trace_back(const StateSearch *search)
{
    Solution solution = {0};
    for (int32_t at = search->winner; search->nodes[at].parent != NONE;) {
        at = search->nodes[at].parent;
        solution.count++;
    }
    solution.moves = memory_alloc((size_t)solution.count, sizeof(Move));
    for (int32_t at = search->winner, i = solution.count - 1; i >= 0; i--) {
        solution.moves[i] = search->nodes[at].move;
        at = search->nodes[at].parent;
    }
    return solution;
}

/* Taking all at once shows what can never be had, unless taking can take a way away. */
static bool may_be_won(Flood *flood, ZoneId start, IntList *walls)
{
    if (flood->puzzle->machinery.stirs) {
        return true;
    }
    set_up(flood, TAKE_ALL, NONE, false, walls);
    flood_run(flood, start);
    return progress_has_won(&flood->progress);
}

static bool has_momentary(const Puzzle *puzzle)
{
    bool found = false;
    for (EffectId id = 0; id < puzzle->effect_count && !found; id++) {
        found = puzzle->effects[id].momentary;
    }
    return found;
}

static Answer solve(const Puzzle *puzzle, PatchId start, const Move *first, int64_t effort,
                    Solution *solution, int64_t *spent)
{
    if (puzzle->ends_unaided || start == NONE) {
        return puzzle->ends_unaided ? ANSWER_YES : ANSWER_NO;
    }
    const Interaction *worked = first != NULL && first->site >= 0
                                    ? &puzzle->interactions[puzzle->sites[first->site].interaction]
                                    : NULL;
    const int32_t cluster = worked != NULL && worked->kind == INTERACTION_PUSH
                                ? puzzle->walls[puzzle->pushwall_cells[worked->cell].wall].cluster
                                : NONE;
    Flood flood = flood_create(puzzle);
    IntList walls = {0};
    ZoneId zone = puzzle->patches[start].zone;
    Answer answer = ANSWER_NO;
    flood.origin = start;
    /* One who follows a plan, and makes a new one after each move, could go round in circles among
     * moves that undo each other, unless the plans are the shortest. */
    flood.nearest_first = solution != NULL && has_momentary(puzzle);
    for (bool tries = may_be_won(&flood, zone, &walls); tries; flood.nearest_first = false) {
        set_up(&flood, TAKE_HARMLESS, cluster, true, &walls);
        if (first != NULL) {
            progress_reset(&flood.progress, puzzle->settled);
            zone = flood_make_move(&flood, *first);
        }
        StateSearch search =
            search_run(&flood, &walls, zone, false, flood.nearest_first ? effort / 4 : effort);
        answer = search.winner != NONE ? ANSWER_YES : search.complete ? ANSWER_NO : ANSWER_UNKNOWN;
        if (answer == ANSWER_YES && solution != NULL) {
            *solution = trace_back(&search);
        }
        tries = flood.nearest_first && answer == ANSWER_UNKNOWN;
        search_free(&search);
    }
    *spent += flood.effort;
    free(walls.items);
    flood_free(&flood);
    return puzzle->inexact || (puzzle->incomplete && answer == ANSWER_NO) ? ANSWER_UNKNOWN : answer;
}

Answer proof_solve(const Puzzle *puzzle, PatchId start, int64_t effort, Solution *solution)
{
    return solve(puzzle, start, NULL, effort, solution, &(int64_t){0});
}

Answer proof_solve_after(const Puzzle *puzzle, Move move, int64_t effort, int64_t *spent)
{
    return solve(puzzle, move.site >= 0 ? puzzle->sites[move.site].patch : move.patch, &move,
                 effort, NULL, spent);
}

/* For each state, whether a win, or a state that was not looked into, can follow it. */
static bool *find_hopeful(const StateSearch *search)
{
    const int32_t count = search->states.count;
    Lists before = lists_from_pairs(&search->edges, count);
    bool *hopeful = memory_alloc((size_t)count, sizeof(bool));
    for (int32_t state = 0; state < count; state++) {
        hopeful[state] = search->nodes[state].wins || search->nodes[state].confused ||
                         !search->nodes[state].expanded;
    }
    lists_spread(&before, hopeful, count);
    lists_free(&before);
    return hopeful;
}

/* The first effect that would bring an exit within reach of a lost state. */
static EffectId find_lacking(StateSearch *search, int32_t lost)
{
    enum { EFFECTS_TRIED = 64 };
    Flood *flood = search->flood;
    const Taking taking = flood->taking;
    const int32_t count =
        flood->puzzle->machinery.stirs ? 0 : int_min(flood->puzzle->effect_count, EFFECTS_TRIED);
    EffectId lacking = NONE;
    flood->taking = TAKE_ALL;
    for (EffectId effect = EFFECT_SECRET_EXIT + 1; effect < count && lacking == NONE; effect++) {
        const ZoneId zone = search_load(search, lost);
        const Effect *own = &flood->puzzle->effects[effect];
        const bool has_name = effect < EFFECT_FIRST_OTHER || own->tag != 0 || own->group != 0 ||
                              flood->puzzle->machinery.rule_count == 0;
        if (search->effects[effect] && has_name && !progress_has(&flood->progress, effect)) {
            progress_gain(&flood->progress, effect);
            flood_run(flood, zone);
            lacking = progress_has_won(&flood->progress) ? effect : NONE;
        }
    }
    flood->taking = taking;
    return lacking;
}

static CellIndex cell_of_move(const Puzzle *puzzle, Move move, ZoneId from)
{
    if (move.site == MOVE_DROPS) {
        return puzzle_cell_of(puzzle, puzzle->drops[move.drop].to);
    }
    if (move.site >= 0) {
        return puzzle->interactions[puzzle->sites[move.site].interaction].cell;
    }
    if (move.site == MOVE_WALKS && puzzle->zones[from].wedge != 0) {
        return puzzle_cell_of(puzzle, puzzle->start);
    }
    const CellIndex pad = puzzle->zones[move.site == MOVE_TELEPORTS ? move.zone : from].pad;
    return pad == NONE && puzzle->machinery.stirs ? puzzle_cell_of(puzzle, move.patch) : pad;
}

static void add_trap(Proof *proof, StateSearch *search, int32_t from, int32_t to)
{
    const Puzzle *puzzle = search->flood->puzzle;
    const Move move = search_move_between(search, from, to);
    const ZoneId zone = search_load(search, from);
    const CellIndex cell = cell_of_move(puzzle, move, zone);
    bool known = cell == NONE;
    for (int32_t i = 0; i < proof->trap_count; i++) {
        /* A pit is named once, and by a plain drop into it if there is one. */
        Trap *old = &proof->traps[i];
        const bool same_pit =
            move.site == MOVE_DROPS && old->move.site == MOVE_DROPS && old->move.zone == move.zone;
        if (same_pit && puzzle->drops[old->move.drop].is_jump &&
            !puzzle->drops[move.drop].is_jump) {
            *old = (Trap){cell, move, find_lacking(search, to)};
        }
        known |= same_pit || old->cell == cell;
    }
    if (!known) {
        proof->traps[proof->trap_count++] =
            (Trap){cell, move, find_lacking(search, to), puzzle->zones[zone].wedge != 0};
    }
}

static void find_traps(Proof *proof, StateSearch *search, int64_t effort)
{
    const int64_t limit = search->flood->effort + effort;
    bool *hopeful = find_hopeful(search);
    for (int32_t i = 0; i < search->edges.count; i += 2) {
        const int32_t to = search->edges.items[i];
        const int32_t from = search->edges.items[i + 1];
        if (hopeful[from] && !hopeful[to] && proof->trap_count < TRAPS_MAX &&
            search->flood->effort < limit) {
            add_trap(proof, search, from, to);
        }
    }
    free(hopeful);
}

/* Returns whether it got through every state. */
static bool survey_walls(Proof *proof, Flood *flood, const IntList *walls, int64_t effort)
{
    const Puzzle *puzzle = flood->puzzle;
    StateSearch search =
        search_run(flood, walls, puzzle->patches[puzzle->start].zone, true, effort);
    const bool complete = search.complete;
    if (complete) {
        for (ZoneId zone = 0; zone < puzzle->zone_count; zone++) {
            proof->zones[zone] &= search.zones[zone];
        }
        for (EffectId effect = 0; effect < puzzle->effect_count; effect++) {
            proof->effects[effect] &= search.effects[effect];
        }
        if (search.winner == NONE && proof->winnable == ANSWER_UNKNOWN && !puzzle->incomplete) {
            proof->winnable = ANSWER_NO;
        }
    }
    if (proof->winnable == ANSWER_YES && !puzzle->ends_unaided) {
        find_traps(proof, &search, effort / 8);
    }
    search_free(&search);
    return complete;
}

/* For each cluster, by its first wall. */
static bool *find_yielding(Flood *flood, IntList *walls, int64_t effort)
{
    const Puzzle *puzzle = flood->puzzle;
    const int64_t limit = flood->effort + effort;
    bool *yielding = memory_alloc((size_t)puzzle->wall_count, sizeof(bool));
    for (int32_t i = 0; i < puzzle->wall_count && flood->effort < limit; i++) {
        if (puzzle->walls[i].cluster == i && puzzle->walls[i].vital) {
            set_up(flood, TAKE_HARMLESS, i, false, walls);
            yielding[i] = cluster_yields(flood, walls, effort / 4);
        }
    }
    return yielding;
}

static void take_off_yielding(Flood *flood, IntList *walls, const bool *yielding)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < walls->count; i++) {
        if (yielding[flood->puzzle->walls[walls->items[i]].cluster]) {
            progress_place_wall(&flood->progress, walls->items[i], (WallSpot){NONE});
        } else {
            walls->items[kept++] = walls->items[i];
        }
    }
    walls->count = kept;
}

static void survey(Proof *proof, Flood *flood, int64_t effort)
{
    const Puzzle *puzzle = flood->puzzle;
    IntList walls = {0};
    if (puzzle->machinery.stirs) {
        memset(proof->zones, true, (size_t)puzzle->zone_count);
        memset(proof->effects, true, (size_t)puzzle->effect_count);
    } else {
        may_be_won(flood, puzzle->patches[puzzle->start].zone, &walls);
        for (int32_t i = 0; i < flood->zones.count; i++) {
            proof->zones[flood->zones.items[i]] = true;
        }
        for (EffectId effect = 0; effect < puzzle->effect_count; effect++) {
            proof->effects[effect] = progress_has(&flood->progress, effect);
        }
    }

    bool *yielding = find_yielding(flood, &walls, proof->winnable == ANSWER_YES ? effort / 4 : 0);
    set_up(flood, TAKE_HARMLESS, NONE, true, &walls);
    take_off_yielding(flood, &walls, yielding);
    /* Leaving an interaction alone matters only where some step cannot be taken back. */
    if (proof->winnable == ANSWER_YES &&
        (walls.count > 0 || puzzle->has_teleports ||
         puzzle->zone_drops.starts[puzzle->zone_count] > 0 || puzzle->machinery.stirs)) {
        flood->taking = TAKE_TRIVIAL;
    }
    const bool vital_done = survey_walls(proof, flood, &walls, effort);
    proof->exhaustive = vital_done;

    const int64_t limit = flood->effort + effort / 2;
    for (int32_t i = 0; i < puzzle->wall_count; i++) {
        if (puzzle->walls[i].cluster != i ||
            (puzzle->walls[i].vital && vital_done && !yielding[i])) {
            continue;
        }
        if (flood->effort > limit) {
            proof->exhaustive = false;
            break;
        }
        set_up(flood, TAKE_HARMLESS, i, false, &walls);
        proof->exhaustive &= survey_walls(proof, flood, &walls, effort / 8);
    }
    free(yielding);
    free(walls.items);
}

Proof proof_survey(const Puzzle *puzzle, int64_t effort)
{
    Proof proof = {
        .winnable = proof_solve(puzzle, puzzle->start, effort / 2, NULL),
        .zones = memory_alloc((size_t)puzzle->zone_count, sizeof(bool)),
        .effects = memory_alloc((size_t)puzzle->effect_count, sizeof(bool)),
    };
    if (puzzle->inexact) {
        memset(proof.zones, true, (size_t)puzzle->zone_count);
        memset(proof.effects, true, (size_t)puzzle->effect_count);
    } else if (puzzle->start != NONE) {
        Flood flood = flood_create(puzzle);
        survey(&proof, &flood, effort);
        proof.effort = flood.effort;
        flood_free(&flood);
    }
    return proof;
}

void proof_free(Proof *proof)
{
    free(proof->zones);
    free(proof->effects);
    *proof = (Proof){0};
}
