/* The bot's knowledge of the level: the puzzle, and which steps in it are safe to take. */
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "mind.h"

/* A door opens a little after its last keeper dies; so long, the level only seems lost. */
enum { DOUBT_TICS = 4 * TICS_PER_SECOND, PROOFS_MAX = 256 };

/* In units for each cell walked. */
enum {
    TOLL_PER_DAMAGE = 70,
    TOLL_OF_A_BARREL = 200,
    TOLL_OF_A_DOOR = 100,
    TOLL_OF_A_CRUSHER = 512
};

/* Among very many push-walls, planning them all again after each push would take the square of
 * their number or more. So it thinks less hard each time, and pushes what is not seen to be wrong.
 */
static int64_t effort_for(const Chart *chart, int64_t most)
{
    enum { WALLS_PLANNED = 32 };
    return chart->guide.puzzle->wall_count <= WALLS_PLANNED
               ? most
               : most / int_min(1 + chart->long_plans, 64);
}

static void forget_conclusions(Chart *chart)
{
    progress_free(&chart->progress);
    pathfinder_free(&chart->finder);
    free(chart->open_pads);
    free(chart->open_zones);
    free(chart->open_plates);
    free(chart->ending_zones);
    free(chart->useful_effects);
    free(chart->safe_pushes);
    free(chart->tolls);
    free(chart->verdicts);
    *chart = (Chart){.guide = chart->guide, .long_plans = chart->long_plans};
}

void chart_free(Chart *chart)
{
    forget_conclusions(chart);
    guide_free(&chart->guide);
}

static void set_tolls(Chart *chart, const World *world)
{
    const Level *level = world->grid.level;
    chart->edits = world->grid.edits;
    for (CellIndex cell = 0; cell < level->width * level->height; cell++) {
        const CellStyle *style = &level->styles[level->cells[cell]];
        const int32_t damage = style->ends_level ? 20 : int_min(style->damage, 500);
        chart->tolls[cell] =
            (uint16_t)(style->kind == CELL_DOOR ? TOLL_OF_A_DOOR : damage * TOLL_PER_DAMAGE);
    }
    for (int32_t i = 0; i < level->action_count; i++) {
        const CellGroup *group =
            level->actions[i].crush > 0 ? grid_group(&world->grid, level->actions[i].tag) : NULL;
        for (int32_t n = 0; group != NULL && n < group->cell_count; n++) {
            chart->tolls[world->grid.group_cells[group->first_cell + n]] |= TOLL_OF_A_CRUSHER;
        }
    }
    for (int32_t i = 0; i < world->things.count; i++) {
        const Thing *thing = world_thing_at(world, i);
        if (thing_alive(thing) && thing->player == NONE &&
            !actor_walks(thing_actor(world, thing)) &&
            grid_contains(&world->grid, fixed_floor(thing->position.x),
                          fixed_floor(thing->position.y))) {
            chart->tolls[puzzle_cell_at(chart->guide.puzzle, thing->position)] |= TOLL_OF_A_BARREL;
        }
    }
}

/* By zone: whether some way leads from it to `home`, whatever the terms. */
static bool *find_ways_home(const Puzzle *puzzle, ZoneId home)
{
    IntList pairs = {0};
    for (ZoneId zone = 0; zone < puzzle->zone_count; zone++) {
        FOR_EACH_IN_LIST (at, puzzle->zone_links, zone) {
            int_list_add_pair(&pairs, puzzle->zone_links.items[at], zone);
        }
        FOR_EACH_IN_LIST (at, puzzle->zone_drops, zone) {
            int_list_add_pair(
                &pairs, puzzle->patches[puzzle->drops[puzzle->zone_drops.items[at]].to].zone, zone);
        }
        if (puzzle->zones[zone].leads != NONE) {
            int_list_add_pair(&pairs, puzzle->patches[puzzle->zones[zone].leads].zone, zone);
        }
    }
    Lists before = lists_from_pairs(&pairs, puzzle->zone_count);
    bool *leads_home = memory_alloc((size_t)puzzle->zone_count, sizeof(bool));
    leads_home[home] = true;
    lists_spread(&before, leads_home, puzzle->zone_count);
    lists_free(&before);
    free(pairs.items);
    return leads_home;
}

static bool is_absent(const Patch *patch)
{
    return patch->posed && !patch->as_now && !patch->at_rest;
}

/* What cannot be decided is taken to be safe. Such a proof has used all its effort, so few more
 * are tried. Ground that is not there is left for when it is. */
static bool leads_on(Chart *chart, PatchId patch, int64_t effort)
{
    enum { PROOFS_A_DOUBT = PROOFS_MAX / 8 };
    const Puzzle *puzzle = chart->guide.puzzle;
    Answer *verdict = &chart->verdicts[puzzle->patches[patch].zone];
    if (*verdict == ANSWER_UNKNOWN && chart->proofs_left > 0 &&
        !is_absent(&puzzle->patches[patch])) {
        /* A step of a proof takes about as long as four of making a puzzle. */
        if (chart->effort >= effort / 4) {
            chart->is_judging = true;
            return false;
        }
        const Answer found = proof_solve_after(puzzle, (Move){MOVE_WALKS, .patch = patch, true},
                                               EFFORT_QUICK, &chart->effort);
        chart->proofs_left -= 1 + (found == ANSWER_UNKNOWN ? PROOFS_A_DOUBT : 0);
        *verdict = found == ANSWER_NO ? ANSWER_NO : ANSWER_YES;
    }
    return *verdict != ANSWER_NO;
}

static bool sets_off(const Chart *chart, ZoneId zone)
{
    const Puzzle *puzzle = chart->guide.puzzle;
    return progress_move_stirs(&chart->progress,
                               (Move){MOVE_WALKS, zone, .patch = puzzle->zones[zone].sample, true});
}

static bool has_nothing_to_win(const Chart *chart, const World *world)
{
    return !chart->guide.puzzle->has_exit || world->setup.mode == MODE_VERSUS;
}

/* Which steps that cannot be taken back leave the level winnable. With nothing to win, a drop is
 * safe if there is some way back up. */
static void judge_one_way_steps(Chart *chart, const Surroundings *around, bool all_open,
                                int64_t effort)
{
    const Puzzle *puzzle = chart->guide.puzzle;
    const bool roams = has_nothing_to_win(chart, around->world);
    const PatchId own = puzzle_patch_near(puzzle, around->body->position);
    if (all_open) {
        memset(chart->verdicts, 0, (size_t)puzzle->zone_count * sizeof(Answer));
        chart->proofs_left = 0;
    }
    chart->is_judging = false;
    memset(chart->open_zones, true, (size_t)puzzle->zone_count);
    for (ZoneId zone = 0; zone < puzzle->zone_count; zone++) {
        const Zone *from = &puzzle->zones[zone];
        chart->open_plates[zone] |= from->plate == 0 && sets_off(chart, zone) &&
                                    (all_open || chart->proofs_left > 0 || roams) &&
                                    leads_on(chart, from->sample, effort);
        chart->open_pads[zone] = from->leads != NONE && leads_on(chart, from->leads, effort);
        FOR_EACH_IN_LIST (at, puzzle->zone_links, zone) {
            const ZoneId next = puzzle->zone_links.items[at];
            if (from->wedge != 0 && chart->winnable && puzzle->zones[next].leads == NONE) {
                chart->open_zones[next] = leads_on(chart, puzzle->zones[next].sample, effort);
            }
        }
    }
    bool *leads_home =
        roams && own != NONE ? find_ways_home(puzzle, puzzle->patches[own].zone) : NULL;
    for (int32_t i = 0; i < puzzle->drop_count; i++) {
        const PatchId foot = puzzle->drops[i].to;
        const ZoneId zone = puzzle->patches[foot].zone;
        chart->open_zones[zone] =
            leads_home != NULL ? leads_home[zone] : leads_on(chart, foot, effort);
    }
    free(leads_home);
}

/* Walking, dropping and teleporting are left to the path-finder, unless they set something off, or
 * the side on which a plate is left matters. */
static bool needs_planning(const Chart *chart, Move move, ZoneId from)
{
    const Puzzle *puzzle = chart->guide.puzzle;
    return move.site == MOVE_WAITS
               ? move.dashes
               : move.site >= 0 || progress_move_stirs(&chart->progress, move) ||
                     (move.site == MOVE_WALKS &&
                      (puzzle->zones[from].plate != 0 ||
                       !progress_holds_poses(&chart->progress, puzzle->zones[from].terms)));
}

static void find_wanted_move(Chart *chart, const Surroundings *around)
{
    const Puzzle *puzzle = chart->guide.puzzle;
    Solution solution = {0};
    const PatchId start = puzzle_patch_near(puzzle, around->body->position);
    chart->winnable =
        proof_solve(puzzle, start, effort_for(chart, EFFORT_THOROUGH / 8), &solution) != ANSWER_NO;
    chart->long_plans += !puzzle->machinery.stirs;
    chart->planned_from = start != NONE ? puzzle->patches[start].zone : NONE;
    chart->wanted_interaction = chart->wanted_patch = NONE;
    chart->wanted = (Move){MOVE_WALKS};
    for (int32_t i = 0; i < solution.count; i++) {
        const Move move = solution.moves[i];
        if (!needs_planning(chart, move,
                            i > 0 ? solution.moves[i - 1].zone : chart->planned_from)) {
            continue;
        }
        chart->wanted = move;
        if (move.site >= 0) {
            chart->wanted_interaction = puzzle->sites[move.site].interaction;
        } else if (move.site != MOVE_WAITS) {
            chart->wanted_patch =
                move.site == MOVE_TELEPORTS ? puzzle->zones[move.zone].leads : move.patch;
        }
        break;
    }
    chart->premature =
        (chart->wanted_interaction != NONE || chart->wanted_patch != NONE) &&
        puzzle->machinery.stirs &&
        proof_solve_after(puzzle, chart->wanted, EFFORT_QUICK, &chart->effort) == ANSWER_NO;
    for (ZoneId zone = 0; zone < puzzle->zone_count && puzzle->machinery.stirs; zone++) {
        chart->open_plates[zone] &= puzzle->zones[zone].plate == 0;
        chart->open_plates[zone] |= chart->wanted_patch != NONE && !chart->premature &&
                                    puzzle->patches[chart->wanted_patch].zone == zone;
    }
    free(solution.moves);
}

static void find_ending_zones(Chart *chart)
{
    const Puzzle *puzzle = chart->guide.puzzle;
    for (ZoneId zone = 0; zone < puzzle->zone_count; zone++) {
        FOR_EACH_TERM (term, puzzle, puzzle->zones[zone].terms) {
            if (term->kind != TERM_GIVES || progress_has(&chart->progress, term->subject)) {
                continue;
            }
            Progress trial = progress_create(puzzle);
            if (puzzle->effects[term->subject].stirs) {
                progress_make_move(
                    &trial, (Move){MOVE_WALKS, zone, .patch = puzzle->zones[zone].sample, true},
                    NULL);
            } else {
                progress_gain(&trial, term->subject);
            }
            chart->ending_zones[zone] |= progress_has_won(&trial);
            progress_free(&trial);
        }
    }
}

static void draw_conclusions(Chart *chart, const Surroundings *around)
{
    const Puzzle *puzzle = chart->guide.puzzle;
    forget_conclusions(chart);
    chart->made_tic = around->world->tic;
    chart->progress = progress_create(puzzle);
    chart->open_pads = memory_alloc((size_t)puzzle->zone_count, sizeof(bool));
    chart->open_zones = memory_alloc((size_t)puzzle->zone_count, sizeof(bool));
    chart->useful_effects = memory_alloc((size_t)puzzle->effect_count, sizeof(bool));
    chart->safe_pushes = memory_alloc((size_t)puzzle->site_count, sizeof(Answer));
    chart->open_plates = memory_alloc((size_t)puzzle->zone_count, sizeof(bool));
    chart->ending_zones = memory_alloc((size_t)puzzle->zone_count, sizeof(bool));
    chart->tolls = memory_alloc(grid_cell_count(&around->world->grid), sizeof(uint16_t));
    chart->verdicts = memory_alloc((size_t)puzzle->zone_count, sizeof(Answer));
    chart->proofs_left = has_nothing_to_win(chart, around->world) ? 0 : PROOFS_MAX;
    progress_reset(&chart->progress, puzzle->settled);
    set_tolls(chart, around->world);
    chart->finder = pathfinder_create(puzzle);
    chart->finder.tolls = chart->tolls;
    chart->finder.open_pads = chart->open_pads;
    chart->finder.open_zones = chart->open_zones;
    chart->finder.open_plates = chart->open_plates;
    for (TermsId terms = 1; terms < puzzle->terms.count; terms++) {
        if (puzzle_term(puzzle, terms)->kind == TERM_NEEDS) {
            chart->useful_effects[puzzle_term(puzzle, terms)->subject] = true;
        }
    }
    for (EffectId id = EFFECT_FIRST_OTHER; id < puzzle->effect_count; id++) {
        chart->useful_effects[id] |= puzzle->effects[id].awaited || puzzle->effects[id].sends != 0;
    }
    for (EffectId id = EFFECT_FIRST_OTHER; id < puzzle->effect_count; id++) {
        chart->useful_effects[id] |= chart->useful_effects[puzzle->effects[id].group];
    }
    if (around->leader != NULL) {
        find_ending_zones(chart);
    }
    find_wanted_move(chart, around);
}

static bool is_any_wall_moving(const Grid *grid)
{
    for (int32_t i = 0; i < grid->pushwall_count; i++) {
        if (grid->pushwalls[i].moving) {
            return true;
        }
    }
    return false;
}

bool chart_is_unsettled(const Memory *memory)
{
    const World *world = memory->world;
    const Puzzle *puzzle = memory->chart.guide.puzzle;
    /* It might throw the same switch back. */
    if (memory->chart.guide.builder != NULL && memory->goal.kind == GOAL_WORK) {
        return true;
    }
    for (int32_t i = 0; i < world->grid.pushwall_count && puzzle->pushwall_cells != NULL; i++) {
        const PushWall *wall = &world->grid.pushwalls[i];
        const int32_t known =
            wall->moving ? puzzle->pushwall_cells[wall->y * puzzle->width + wall->x].wall : NONE;
        if (known != NONE && puzzle->walls[known].vital) {
            return true;
        }
    }
    return false;
}

static bool has_lost_a_victim(const Puzzle *puzzle, const World *world)
{
    for (int32_t i = 0; i < puzzle->interaction_count; i++) {
        const Interaction *interaction = &puzzle->interactions[i];
        if (interaction->kind == INTERACTION_KILL && interaction->thing.id != 0) {
            const Thing *victim = world_thing(world, interaction->thing);
            if (victim == NULL || thing_alive(victim) != interaction->alive ||
                (!thing_alive(victim) && thing_frame(world, victim)->may == 0)) {
                return true;
            }
        }
    }
    return false;
}

static bool has_landed(const Surroundings *around)
{
    const Thing *body = around->body;
    return body->z == around->floor && body->previous_z > body->z + LIFT_SPEED && body->climb <= 0;
}

bool chart_update(Bot *bot, const Surroundings *around)
{
    Chart *chart = &bot->memory.chart;
    const World *world = around->world;
    const bool jumped =
        vec2d_gap(around->at, bot->memory.last_at) > UNITS_PER_CELL / 2.0 || has_landed(around);
    /* A run for a door that will shut cannot wait. */
    const int64_t effort =
        bot->manner->plays_live && !bot->memory.dashes ? EFFORT_OF_A_TIC : EFFORT_ANY;
    Guide *guide = &chart->guide;
    chart->effort = 0;
    if (guide->puzzle != NULL && guide->builder == NULL && !guide->is_stale) {
        if (is_any_wall_moving(&world->grid)) {
            return jumped;
        }
        if (!chart->winnable && world->tic == chart->made_tic + DOUBT_TICS) {
            judge_one_way_steps(chart, around, true, effort);
        }
        guide->is_stale = has_lost_a_victim(guide->puzzle, world);
    }
    if (guide_update(guide, world, bot->player, effort)) {
        draw_conclusions(chart, around);
        judge_one_way_steps(chart, around, false, effort == EFFORT_ANY ? effort : 0);
        return true;
    }
    if (guide->builder != NULL) {
        return jumped;
    }
    if (chart->is_judging) {
        judge_one_way_steps(chart, around, false, effort);
    }
    const Puzzle *puzzle = chart->guide.puzzle;
    if (chart->edits != world->grid.edits && world->tic % TICS_PER_SECOND == 0) {
        set_tolls(chart, world);
    }
    const PatchId own =
        puzzle->machinery.stirs ? puzzle_patch_under(puzzle, around->body->position) : NONE;
    const ZoneId zone = own != NONE ? puzzle->patches[own].zone : NONE;
    const bool stepped =
        zone != NONE && chart->planned_from != NONE && zone != chart->planned_from &&
        (puzzle->zones[zone].plate != puzzle->zones[chart->planned_from].plate ||
         (chart->wanted_patch != NONE && puzzle->patches[chart->wanted_patch].zone == zone));
    if (stepped || (jumped && (puzzle->wall_count > 0 || puzzle->machinery.stirs))) {
        find_wanted_move(chart, around);
    }
    return jumped || stepped;
}

bool chart_push_is_safe(Chart *chart, int32_t site)
{
    const Puzzle *puzzle = chart->guide.puzzle;
    if (chart->safe_pushes[site] == ANSWER_UNKNOWN) {
        const Answer answer = proof_solve_after(puzzle, (Move){site},
                                                effort_for(chart, EFFORT_QUICK), &chart->effort);
        const bool trusted = answer == ANSWER_UNKNOWN &&
                             (chart->wanted_interaction == NONE ||
                              puzzle->sites[site].interaction == chart->wanted_interaction);
        chart->safe_pushes[site] =
            answer == ANSWER_YES || trusted || !puzzle->has_exit ? ANSWER_YES : ANSWER_NO;
    }
    return chart->safe_pushes[site] == ANSWER_YES;
}

bool chart_forbids(const Chart *chart, const Patch *patch)
{
    const Puzzle *puzzle = chart->guide.puzzle;
    if (chart->ending_zones[patch->zone]) {
        return true;
    }
    return puzzle->machinery.stirs && patch->terms != 0 && !chart->open_plates[patch->zone] &&
           patch->zone != chart->planned_from && chart->winnable &&
           progress_move_stirs(
               &chart->progress,
               (Move){MOVE_WALKS, .patch = (PatchId)(patch - puzzle->patches),
                      chart->planned_from == NONE || puzzle->zones[patch->zone].plate !=
                                                         puzzle->zones[chart->planned_from].plate});
}
