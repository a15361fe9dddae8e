/* The bot's knowledge of the level: the puzzle, and which steps in it are safe to take. */
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "mind.h"

/* A door opens a little after its last keeper dies; so long, the level only seems lost. */
enum { DOUBT_TICS = 4 * TICS_PER_SECOND, PROOFS_MAX = 256 };

/* In units for each cell walked. */
enum { TOLL_PER_DAMAGE = 70, TOLL_OF_A_BARREL = 200, TOLL_OF_A_DOOR = 100 };

static void forget_conclusions(Chart *chart)
{
    progress_free(&chart->progress);
    pathfinder_free(&chart->finder);
    free(chart->open_pads);
    free(chart->open_zones);
    free(chart->useful_effects);
    free(chart->safe_pushes);
    free(chart->tolls);
    *chart = (Chart){.guide = chart->guide};
}

void chart_free(Chart *chart)
{
    forget_conclusions(chart);
    guide_free(&chart->guide);
}

static void set_tolls(Chart *chart, const World *world)
{
    const Level *level = world->level;
    chart->tolls = memory_alloc((size_t)level->width * (size_t)level->height, sizeof(uint16_t));
    for (CellIndex cell = 0; cell < level->width * level->height; cell++) {
        const CellStyle *style = &level->styles[level->cells[cell]];
        const int32_t damage = style->ends_level ? 20 : int_min(style->damage, 500);
        chart->tolls[cell] =
            (uint16_t)(style->kind == CELL_DOOR ? TOLL_OF_A_DOOR : damage * TOLL_PER_DAMAGE);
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
            int_list_add(&pairs, puzzle->zone_links.items[at]);
            int_list_add(&pairs, zone);
        }
        FOR_EACH_IN_LIST (at, puzzle->zone_drops, zone) {
            int_list_add(&pairs,
                         puzzle->patches[puzzle->drops[puzzle->zone_drops.items[at]].to].zone);
            int_list_add(&pairs, zone);
        }
        if (puzzle->zones[zone].leads != NONE) {
            int_list_add(&pairs, puzzle->patches[puzzle->zones[zone].leads].zone);
            int_list_add(&pairs, zone);
        }
    }
    Lists before = lists_from_pairs(pairs.items, pairs.count / 2, puzzle->zone_count);
    bool *leads_home = memory_alloc((size_t)puzzle->zone_count, sizeof(bool));
    leads_home[home] = true;
    lists_spread(&before, leads_home, puzzle->zone_count);
    lists_free(&before);
    free(pairs.items);
    return leads_home;
}

typedef struct {
    const Puzzle *puzzle;
    Answer *answers; /* by zone */
    int32_t proofs_left;
} Judge;

static bool leads_on(Judge *judge, PatchId patch)
{
    Answer *answer = &judge->answers[judge->puzzle->patches[patch].zone];
    if (*answer == ANSWER_UNKNOWN && judge->proofs_left-- > 0) {
        *answer = proof_solve(judge->puzzle, patch, NONE, EFFORT_QUICK, NULL);
    }
    return *answer != ANSWER_NO;
}

/* Which steps that cannot be taken back leave the level winnable. With nothing to win, a drop is
 * safe if there is some way back up. */
static void judge_one_way_steps(Chart *chart, const Surroundings *around, bool all_open)
{
    const Puzzle *puzzle = chart->guide.puzzle;
    const bool roams = !puzzle->has_exit || around->world->setup.mode == MODE_VERSUS;
    const PatchId own = puzzle_patch_near(puzzle, around->body->position);
    Judge judge = {puzzle, memory_alloc((size_t)puzzle->zone_count, sizeof(Answer)),
                   all_open || roams ? 0 : PROOFS_MAX};
    memset(chart->open_zones, true, (size_t)puzzle->zone_count);
    for (ZoneId zone = 0; zone < puzzle->zone_count; zone++) {
        const Zone *from = &puzzle->zones[zone];
        chart->open_pads[zone] = from->leads != NONE && leads_on(&judge, from->leads);
        FOR_EACH_IN_LIST (at, puzzle->zone_links, zone) {
            const ZoneId next = puzzle->zone_links.items[at];
            if (from->wedge != 0 && chart->winnable && puzzle->zones[next].leads == NONE) {
                chart->open_zones[next] = leads_on(&judge, puzzle->zones[next].sample);
            }
        }
    }
    bool *leads_home =
        roams && own != NONE ? find_ways_home(puzzle, puzzle->patches[own].zone) : NULL;
    for (int32_t i = 0; i < puzzle->drop_count; i++) {
        const PatchId foot = puzzle->drops[i].to;
        const ZoneId zone = puzzle->patches[foot].zone;
        chart->open_zones[zone] = leads_home != NULL ? leads_home[zone] : leads_on(&judge, foot);
    }
    free(leads_home);
    free(judge.answers);
}

static void find_wanted_interaction(Chart *chart, const Surroundings *around)
{
    const Puzzle *puzzle = chart->guide.puzzle;
    Solution solution = {0};
    const PatchId start = puzzle_patch_near(puzzle, around->body->position);
    chart->winnable = proof_solve(puzzle, start, NONE, EFFORT_THOROUGH / 8, &solution) != ANSWER_NO;
    chart->wanted_interaction = NONE;
    for (int32_t i = solution.count - 1; i >= 0; i--) {
        if (solution.moves[i].site >= 0) {
            chart->wanted_interaction = puzzle->sites[solution.moves[i].site].interaction;
        }
    }
    free(solution.moves);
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
    set_tolls(chart, around->world);
    chart->finder = pathfinder_create(puzzle);
    chart->finder.tolls = chart->tolls;
    chart->finder.open_pads = chart->open_pads;
    chart->finder.open_zones = chart->open_zones;
    for (TermsId terms = 1; terms < puzzle->terms.count; terms++) {
        if (puzzle_term(puzzle, terms)->kind == TERM_NEEDS) {
            chart->useful_effects[puzzle_term(puzzle, terms)->subject] = true;
        }
    }
    for (EffectId id = EFFECT_FIRST_OTHER; id < puzzle->effect_count; id++) {
        chart->useful_effects[id] |= chart->useful_effects[puzzle->effects[id].group];
    }
    find_wanted_interaction(chart, around);

    judge_one_way_steps(chart, around, false);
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

bool chart_is_unsettled(const Chart *chart, const World *world)
{
    const Puzzle *puzzle = chart->guide.puzzle;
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
        const Thing *victim =
            interaction->kind == INTERACTION_KILL ? world_thing(world, interaction->thing) : NULL;
        if (interaction->kind == INTERACTION_KILL && !thing_alive(victim) &&
            (victim == NULL || thing_frame(world, victim)->may == 0 ||
             (thing_actor(world, victim)->flags & ACTOR_SHOOTABLE))) {
            return true;
        }
    }
    return false;
}

static bool has_landed(const Surroundings *around)
{
    const Thing *body = around->body;
    return body->z == around->floor && body->previous_z > body->z + LIFT_SPEED;
}

bool chart_update(Bot *bot, const Surroundings *around)
{
    Chart *chart = &bot->memory.chart;
    const World *world = around->world;
    const bool jumped =
        vec2d_gap(around->at, bot->memory.last_at) > UNITS_PER_CELL / 2.0 || has_landed(around);
    if (chart->guide.puzzle != NULL) {
        if (is_any_wall_moving(&world->grid)) {
            return jumped;
        }
        if (!chart->winnable && world->tic == chart->made_tic + DOUBT_TICS) {
            judge_one_way_steps(chart, around, true);
        }
        if (has_lost_a_victim(chart->guide.puzzle, world)) {
            chart_free(chart);
        }
    }
    if (guide_update(&chart->guide, world, bot->player)) {
        draw_conclusions(chart, around);
        return true;
    }
    if (jumped && chart->guide.puzzle->wall_count > 0) {
        find_wanted_interaction(chart, around);
    }
    return jumped;
}

bool chart_push_is_safe(Chart *chart, int32_t site)
{
    const Puzzle *puzzle = chart->guide.puzzle;
    if (chart->safe_pushes[site] == ANSWER_UNKNOWN) {
        const Answer answer =
            proof_solve(puzzle, puzzle->sites[site].patch, site, EFFORT_QUICK, NULL);
        const bool trusted = answer == ANSWER_UNKNOWN &&
                             (chart->wanted_interaction == NONE ||
                              puzzle->sites[site].interaction == chart->wanted_interaction);
        chart->safe_pushes[site] =
            answer == ANSWER_YES || trusted || !puzzle->has_exit ? ANSWER_YES : ANSWER_NO;
    }
    return chart->safe_pushes[site] == ANSWER_YES;
}
