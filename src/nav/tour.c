/* Walks through a solution, and notes the route. */
#include <stdlib.h>

#include "cinderhold/nav/guide.h"
#include "cinderhold/nav/proof.h"

/* A solution being walked through, one objective at a time. */
typedef struct {
    const Puzzle *puzzle;
    Progress progress;
    Pathfinder finder;
    Solution solution;
    int32_t moves_made;
    PatchId patch;
    Route *route;
    bool is_whole;
} Tour;

/* What can be done at a patch. The lowest rank in reach is done first. */
typedef enum { RANK_EXIT, RANK_INTERACTION, RANK_MOVE, RANK_NOTHING } Rank;

typedef struct {
    Rank rank;
    PatchId patch;
    int32_t site;  /* or NONE */
    PatchId entry; /* a neighbour to step into, or NONE */
    int32_t jump;  /* that leads there, or NONE */
} Stop;

static Rank rank_of_effect(const Tour *tour, EffectId id)
{
    const Effect *effect = &tour->puzzle->effects[id];
    if (progress_has(&tour->progress, id) || !effect->vital || effect->two_edged) {
        return RANK_NOTHING;
    }
    return id <= EFFECT_SECRET_EXIT ? RANK_EXIT : RANK_INTERACTION;
}

static void keep_better(Stop *best, Stop stop)
{
    if (stop.rank < best->rank) {
        *best = stop;
    }
}

static void look_at_patch(const Tour *tour, PatchId patch, Stop *best)
{
    const Puzzle *puzzle = tour->puzzle;
    const Move move = tour->moves_made < tour->solution.count
                          ? tour->solution.moves[tour->moves_made]
                          : (Move){MOVE_WALKS, NONE};
    FOR_EACH_TERM (term, puzzle, puzzle->patches[patch].terms) {
        if (term->kind == TERM_GIVES) {
            keep_better(best, (Stop){rank_of_effect(tour, term->subject), patch, NONE, NONE});
        }
    }
    FOR_EACH_IN_LIST (at, puzzle->patch_sites, patch) {
        const int32_t index = puzzle->patch_sites.items[at];
        const Site *site = &puzzle->sites[index];
        const Interaction *interaction = &puzzle->interactions[site->interaction];
        if (!progress_meets(&tour->progress, site->terms)) {
            continue;
        }
        if (move.site >= 0 && puzzle->sites[move.site].interaction == site->interaction &&
            puzzle->patches[patch].zone == move.zone &&
            (index == move.site || !progress_move_stirs(&tour->progress, move))) {
            keep_better(best, (Stop){RANK_MOVE, patch, index, NONE});
        } else if (interaction->kind != INTERACTION_PUSH) {
            keep_better(best,
                        (Stop){rank_of_effect(tour, interaction->effect), patch, index, NONE});
        }
    }
    FOR_EACH_IN_LIST (at, puzzle->patch_links, patch) {
        const PatchId next = puzzle->patch_links.items[at];
        if (move.site < 0 && puzzle->patches[next].zone == move.zone) {
            keep_better(best, (Stop){RANK_MOVE, patch, NONE, next, NONE});
        }
    }
    FOR_EACH_IN_LIST (at, puzzle->patch_jumps, patch) {
        const int32_t jump = puzzle->patch_jumps.items[at];
        if (move.site < 0 && puzzle->patches[puzzle->drops[jump].to].zone == move.zone) {
            keep_better(best, (Stop){RANK_MOVE, patch, NONE, puzzle->drops[jump].to, jump});
        }
    }
}

/* Goes on with any dash that follows it, unless only the next objective is wanted. */
static void make_move(Tour *tour, Move move)
{
    const bool traces = tour->is_whole || move.site == MOVE_WAITS;
    tour->patch = progress_make_move(&tour->progress, move, traces ? tour->route : NULL);
}

static Objective work_interaction(Tour *tour, const Stop *stop)
{
    static const Objective OBJECTIVES[] = {
        [INTERACTION_USE] = OBJECTIVE_SWITCH, [INTERACTION_PUSH] = OBJECTIVE_PUSH,
        [INTERACTION_KILL] = OBJECTIVE_KILL,  [INTERACTION_TAKE] = OBJECTIVE_FETCH,
        [INTERACTION_TALK] = OBJECTIVE_TALK,  [INTERACTION_BREAK] = OBJECTIVE_BREAK};
    const Site *site = &tour->puzzle->sites[stop->site];
    const InteractionKind kind = tour->puzzle->interactions[site->interaction].kind;
    Move move = stop->rank == RANK_MOVE ? tour->solution.moves[tour->moves_made - 1] : (Move){0};
    move.site = stop->site;
    route_add(tour->route, site->stand, false);
    make_move(tour, move);
    return kind == INTERACTION_USE && progress_has_won(&tour->progress) ? OBJECTIVE_EXIT
                                                                        : OBJECTIVES[kind];
}

static Objective step_in(Tour *tour, PatchId patch, bool teleports)
{
    const Puzzle *puzzle = tour->puzzle;
    route_add(tour->route, puzzle_patch_centre(puzzle, patch), false);
    tour->patch = teleports ? puzzle_zone_of(puzzle, patch)->leads : patch;
    if (teleports) {
        route_add(tour->route, puzzle_patch_centre(puzzle, tour->patch), true);
    }
    FOR_EACH_TERM (term, puzzle, puzzle->patches[tour->patch].terms) {
        if (term->kind == TERM_GIVES && !puzzle->effects[term->subject].stirs &&
            !progress_has(&tour->progress, term->subject)) {
            progress_gain(&tour->progress, term->subject);
        }
    }
    return teleports                           ? OBJECTIVE_TELEPORT
           : progress_has_won(&tour->progress) ? OBJECTIVE_EXIT
                                               : OBJECTIVE_FETCH;
}

static Objective run_objective(Tour *tour)
{
    const Puzzle *puzzle = tour->puzzle;
    const Move *next =
        tour->moves_made < tour->solution.count ? &tour->solution.moves[tour->moves_made] : NULL;
    if (next != NULL && next->site == MOVE_WAITS) {
        tour->moves_made++;
        make_move(tour, *next);
        return next->dashes                        ? OBJECTIVE_RUN
               : progress_has_won(&tour->progress) ? OBJECTIVE_EXIT
                                                   : run_objective(tour);
    }
    const Zone *own = puzzle_zone_of(puzzle, tour->patch);
    Stop stop = {RANK_NOTHING};
    pathfinder_begin(&tour->finder, &tour->progress, tour->patch);
    for (PatchId patch = pathfinder_next(&tour->finder); patch != NONE && stop.rank != RANK_EXIT;
         patch = pathfinder_next(&tour->finder)) {
        if (puzzle_zone_of(puzzle, patch)->pad == own->pad &&
            puzzle_zone_of(puzzle, patch)->plate == own->plate) {
            look_at_patch(tour, patch, &stop);
        }
    }
    if (stop.rank == RANK_NOTHING) {
        return OBJECTIVE_NONE;
    }
    pathfinder_trace(&tour->finder, stop.patch, tour->route);
    tour->patch = stop.patch;
    tour->moves_made += stop.rank == RANK_MOVE;
    if (stop.site != NONE) {
        return work_interaction(tour, &stop);
    }
    if (stop.entry == NONE) {
        return step_in(tour, stop.patch, false);
    }
    route_add_step(tour->route, puzzle, stop.patch, stop.entry, stop.jump);
    const Move move = tour->solution.moves[tour->moves_made - 1];
    const bool stirs = progress_move_stirs(&tour->progress, move);
    const Objective objective = step_in(tour, stop.entry, move.site == MOVE_TELEPORTS);
    if (stirs || puzzle->patches[tour->patch].posed) {
        make_move(tour, move);
    }
    /* A drop, or a step off a teleporter or out of a wedge, is no objective of its own. */
    if (stirs || move.site == MOVE_TELEPORTS) {
        return objective;
    }
    return progress_has_won(&tour->progress) ? OBJECTIVE_EXIT : run_objective(tour);
}

/* Returns the last objective. */
static Objective run_tour(const Puzzle *puzzle, Vec2 from, int32_t objectives, int64_t effort,
                          Route *route)
{
    Tour tour = {.puzzle = puzzle,
                 .patch = puzzle_patch_near(puzzle, from),
                 .route = route,
                 .is_whole = objectives > 1};
    Objective objective = OBJECTIVE_NONE;
    if (tour.patch != NONE &&
        proof_solve(puzzle, tour.patch, effort, &tour.solution) == ANSWER_YES) {
        tour.progress = progress_create(puzzle);
        tour.finder = pathfinder_create(puzzle);
        route_add(route, from, false);
        do {
            objective = run_objective(&tour);
        } while (--objectives > 0 && objective != OBJECTIVE_NONE &&
                 !progress_has_won(&tour.progress));
        pathfinder_free(&tour.finder);
        progress_free(&tour.progress);
    }
    free(tour.solution.moves);
    return objective;
}

bool guide_tour(const Puzzle *puzzle, Vec2 from, Route *route)
{
    enum { PATCH_VISITS_MAX = 20 * 1000 * 1000 };
    return run_tour(puzzle, from, PATCH_VISITS_MAX / (puzzle->patch_count + 1), EFFORT_THOROUGH / 2,
                    route) != OBJECTIVE_NONE;
}

Objective guide_next(const Guide *guide, const World *world, int32_t player, Route *route)
{
    route->count = 0;
    if (guide->puzzle == NULL) {
        return OBJECTIVE_PENDING;
    }
    const Objective objective =
        run_tour(guide->puzzle, world_body(world, player)->position, 1, EFFORT_QUICK, route);
    route->count = objective == OBJECTIVE_NONE ? 0 : route->count;
    return objective;
}
