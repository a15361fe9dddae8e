/* Chooses where to go: whatever in reach has the most worth for the length of the way there. */
#include <stdlib.h>

#include "cinderhold/sim/broadphase.h"
#include "cinderhold/sim/hitscan.h"
#include "cinderhold/sim/trace.h"
#include "mind.h"

enum {
    PLAN_TICS = 24,
    COST_OF_STARTING = 250, /* units: keeps trifles at its feet from outweighing everything */
    COST_OF_STRETCHING = 5000,
    COST_FAR_ENOUGH = 8000,
    CAGED_MAX = 24,
    WORTH_OF_A_PATROL = 6,
    LONG_FIGHT_TICS = 45 * TICS_PER_SECOND,
};

typedef struct {
    Bot *bot;
    const Surroundings *around;
    const Puzzle *puzzle;
    bool may_leave, armed;
    bool explores;  /* it goes only by what it has seen */
    bool guided;    /* an explorer that has asked the way */
    bool waits;     /* for what is under way, before it sets off anything more */
    PatchId patrol; /* or NONE */
    Goal best;
    double best_score;
    const Thing *caged[CAGED_MAX]; /* monsters to look for a line of fire to */
    int32_t caged_count;
} Choice;

static bool is_shunned(const Choice *choice, int32_t key)
{
    return choice->bot->memory.shunned_until[key] > choice->around->world->tic;
}

/* `extra` is what it costs beyond getting to the patch. */
static void consider(Choice *choice, Goal goal, int32_t extra)
{
    const Memory *memory = &choice->bot->memory;
    goal.cost = memory->chart.finder.steps[goal.patch].cost + extra;
    const double loyalty = goal.key == memory->goal.key ? 1.4 : 1;
    const double score = loyalty * goal.worth / (goal.cost + COST_OF_STARTING);
    if (score > choice->best_score && !is_shunned(choice, goal.key)) {
        choice->best = goal;
        choice->best_score = score;
    }
}

static double worth_of_effect(const Choice *choice, EffectId id)
{
    const Bot *bot = choice->bot;
    const Effect *effect = &choice->puzzle->effects[id];
    const GameMode mode = choice->around->world->setup.mode;
    if (id <= EFFECT_SECRET_EXIT) {
        /* In company, ending the level is left to people. */
        const bool leaves = (choice->may_leave || choice->explores) && mode != MODE_VERSUS &&
                            choice->around->leader == NULL;
        return !leaves             ? 0
               : choice->explores  ? WORTH_OF_PROGRESS / 2
               : id == EFFECT_EXIT ? 2 * WORTH_OF_PROGRESS
                                   : 1;
    }
    if (!bot->memory.chart.useful_effects[id] || effect->two_edged ||
        progress_has(&bot->memory.chart.progress, id)) {
        return 0;
    }
    if (effect->vital || choice->explores) {
        return WORTH_OF_PROGRESS;
    }
    return choice->guided ? 0 : choice->may_leave ? 2 : WORTH_OF_PROGRESS / 5;
}

static void consider_prey(Choice *choice, PatchId patch, const Thing *thing)
{
    const World *world = choice->around->world;
    const int32_t key = goal_key_of_thing(world, thing);
    const bool counts = (thing->flags & THING_COUNTED) || thing->player != NONE;
    const bool wanted = !choice->may_leave || choice->explores || thing->player != NONE ||
                        !choice->puzzle->has_exit || choice->around->leader != NULL;
    const Patch *ground = &choice->puzzle->patches[patch];
    const bool level = (thing_actor(world, thing)->flags & ACTOR_FLOAT) ||
                       int_abs(patch_floor_now(ground, &world->grid) - thing->z) <= 2 * STEP_HEIGHT;
    double worth = thing->player != NONE ? WORTH_OF_PROGRESS : counts && wanted ? 8 : 0;
    const int32_t next = choice->bot->memory.chart.wanted_interaction;
    if ((thing->flags & THING_SIGNALS) ||
        (next != NONE && choice->puzzle->interactions[next].thing.id == thing->id)) {
        worth = WORTH_OF_PROGRESS * 2 / 3.0;
    }
    if (level && box_meets(ground->shape.box, thing_box(thing))) {
        consider(choice,
                 (Goal){GOAL_HUNT, key, patch, octagon_nearest(ground->shape, thing->position),
                        thing_ref(world, thing), .worth = choice->armed ? worth : worth / 8},
                 0);
    }
}

static bool hides_something(const Choice *choice, const Interaction *interaction)
{
    const Puzzle *puzzle = choice->puzzle;
    const Vec2 step = face_step(interaction->toward);
    const Grid *grid = &choice->around->world->grid;
    const int32_t x = interaction->cell % puzzle->width;
    const int32_t y = interaction->cell / puzzle->width;
    return grid_blocks(grid, x + step.y, y + step.x) != 0 &&
           grid_blocks(grid, x - step.y, y - step.x) != 0;
}

static bool has_seen(const Choice *choice, const Interaction *interaction)
{
    const Thing *thing = world_thing(choice->around->world, interaction->thing);
    switch (interaction->kind) {
    case INTERACTION_KILL: /* what walks is gone after, and not waited for at a vantage point */
        return thing != NULL && attention_knows(choice->bot, thing) &&
               !actor_walks(thing_actor(choice->around->world, thing));
    case INTERACTION_TAKE:
    case INTERACTION_TALK:
        return thing != NULL && attention_knows(choice->bot, thing);
    default:
        return choice->bot->memory.atlas.cells[interaction->cell].seen &&
               (interaction->kind != INTERACTION_PUSH ||
                curiosity_tries_wall(choice->bot, interaction->cell));
    }
}

static void consider_site(Choice *choice, int32_t index)
{
    Chart *chart = &choice->bot->memory.chart;
    const World *world = choice->around->world;
    const Site *site = &choice->puzzle->sites[index];
    const Interaction *interaction = &choice->puzzle->interactions[site->interaction];
    const bool wanted = site->interaction == chart->wanted_interaction;
    const bool stirs = progress_move_stirs(&chart->progress, (Move){index});
    if ((stirs && wanted &&
         (choice->waits || (interaction->kind != INTERACTION_KILL &&
                            choice->puzzle->patches[site->patch].zone != chart->wanted.zone))) ||
        (choice->explores && !has_seen(choice, interaction)) ||
        !progress_meets(&chart->progress, site->terms) ||
        !progress_can_work(&chart->progress, interaction)) {
        return;
    }
    Goal goal = {GOAL_WORK,          goal_key_of_cell(interaction->cell),
                 site->patch,        site->stand,
                 interaction->thing, index};
    /* Straight in front is easier than from a corner. */
    int32_t extra =
        vec2_length(vec2_sub(puzzle_cell_centre(choice->puzzle, interaction->cell), site->stand)) *
            8 / FIXED_UNIT -
        380;
    if (interaction->kind == INTERACTION_PUSH) {
        const PushWall *wall = grid_pushwall(&world->grid, interaction->cell % world->grid.width,
                                             interaction->cell / world->grid.width);
        const bool tempting = wall != NULL && !wall->moving &&
                              (wanted || (!choice->guided && hides_something(choice, interaction)));
        /* From a corner, a step back settles which way the wall goes. */
        goal.place = octagon_nearest(
            choice->puzzle->patches[site->patch].shape,
            vec2_sub(site->stand, vec2_scale(face_step(interaction->toward), 3 * FIXED_UNIT, 1)));
        goal.worth = !tempting || !chart_push_is_safe(chart, index) ? 0
                     : wanted                                       ? WORTH_OF_PROGRESS
                                                                    : 16;
    } else {
        goal.worth = wanted ? WORTH_OF_PROGRESS : worth_of_effect(choice, interaction->effect);
        goal.urgency = interaction->effect == EFFECT_EXIT ? 0.7 : 0;
    }
    /* At the very limit of its reach, it has to press against what is in the way. */
    if ((interaction->kind == INTERACTION_USE || interaction->kind == INTERACTION_PUSH) &&
        !vec2_shorter_than(vec2_sub(site->aim, site->stand), USE_RANGE - FIXED_UNIT)) {
        goal.place = vec2_add(site->stand, vec2_scale(vec2_sub(site->aim, site->stand), 1, 16));
        extra += COST_OF_STRETCHING;
    }
    if (stirs && extra < COST_OF_STRETCHING) {
        const Octagon shape = choice->puzzle->patches[site->patch].shape;
        goal.place = box_nearest(box_around(site->stand, 6 * FIXED_UNIT), octagon_centre(shape));
    }
    const Thing *listener =
        interaction->kind == INTERACTION_TALK ? world_thing(world, interaction->thing) : NULL;
    if (listener != NULL) {
        goal.key = goal_key_of_thing(world, listener);
        extra = vec2_length(vec2_sub(listener->position, site->stand)) / FIXED_UNIT;
    }
    if (interaction->kind == INTERACTION_BREAK) {
        goal.kind = GOAL_BREAK;
        extra /= 16;
    }
    if (interaction->kind == INTERACTION_KILL || interaction->kind == INTERACTION_TAKE) {
        const Thing *thing = world_thing(world, interaction->thing);
        const bool shows = thing != NULL && (!actor_walks(thing_actor(world, thing)) ||
                                             senses_sees_from(choice->around, vec2d_of(site->stand),
                                                              thing, vec2d_of(thing->position)));
        goal.kind = interaction->kind == INTERACTION_KILL ? GOAL_SNIPE : GOAL_WALK;
        goal.key = goal_key_of_cell(puzzle_cell_at(choice->puzzle, site->stand));
        goal.worth *= shows ? 0.6 : 0.01;
        extra = 0;
    }
    consider(choice, goal, int_max(extra, 0));
}

static void consider_sniping(Choice *choice, PatchId patch)
{
    enum { RANGE = 1200 * FIXED_UNIT };
    const World *world = choice->around->world;
    const Vec2 stand = puzzle_patch_centre(choice->puzzle, patch);
    for (int32_t i = 0; i < choice->caged_count; i++) {
        const Thing *thing = choice->caged[i];
        if (vec2_shorter_than(vec2_sub(thing->position, stand), RANGE) &&
            senses_sees_from(choice->around, vec2d_of(stand), thing, vec2d_of(thing->position))) {
            consider(choice,
                     (Goal){GOAL_SNIPE, goal_key_of_thing(world, thing), patch, stand,
                            thing_ref(world, thing), .worth = 4},
                     0);
            choice->caged[i] = choice->caged[--choice->caged_count];
        }
    }
}

static void consider_patch(Choice *choice, PatchId patch)
{
    const Puzzle *puzzle = choice->puzzle;
    const World *world = choice->around->world;
    const Box box = puzzle->patches[patch].shape.box;
    const CellIndex cell = puzzle_cell_at(puzzle, box.min);
    /* Nothing shows that a floor is a trigger, so an explorer only strays onto it. */
    const double allure = choice->explores ? 0.1 : 1;
    if (choice->explores) {
        consider(choice, curiosity_beside(&choice->bot->memory, patch), 0);
    }
    FOR_EACH_TERM (term, puzzle, puzzle->patches[patch].terms) {
        if (term->kind == TERM_GIVES) {
            consider(choice,
                     (Goal){GOAL_WALK, goal_key_of_cell(cell), patch,
                            puzzle_patch_centre(puzzle, patch),
                            .worth = allure * worth_of_effect(choice, term->subject)},
                     0);
        }
    }
    if (patch == choice->bot->memory.chart.wanted_patch && !choice->waits) {
        consider(choice,
                 (Goal){GOAL_WALK, goal_key_of_cell(cell), patch,
                        puzzle_patch_centre(puzzle, patch), .worth = allure * WORTH_OF_PROGRESS},
                 0);
    }
    FOR_EACH_IN_LIST (at, puzzle->patch_sites, patch) {
        consider_site(choice, puzzle->patch_sites.items[at]);
    }
    const Box around = shot_catchment(fixed_floor(box.min.x), fixed_floor(box.min.y));
    for (ThingQuery near = thing_query_begin(world, around); thing_query_next(&near);) {
        const Thing *thing = near.thing;
        if (thing->flags & THING_PICKUP) {
            if (attention_knows(choice->bot, thing)) {
                const Goal goal = needs_fetch(choice->bot, choice->around, patch, thing);
                consider(choice, goal, goal.cost);
            }
        } else if (senses_is_enemy(choice->around, thing)) {
            if (choice->guided || attention_knows(choice->bot, thing)) {
                consider_prey(choice, patch, thing);
            }
        }
    }
    if (patch == choice->patrol) {
        consider(choice,
                 (Goal){GOAL_WALK, goal_key_of_cell(cell), patch,
                        puzzle_patch_centre(puzzle, patch), .worth = WORTH_OF_A_PATROL},
                 0);
    }
    consider_sniping(choice, patch);
}

static void begin_search(Memory *memory, const Surroundings *around)
{
    Chart *chart = &memory->chart;
    pathfinder_begin(&chart->finder, &chart->progress,
                     puzzle_patch_near(chart->guide.puzzle, around->body->position));
}

/* People keep on the way that they are going. */
static int32_t cost_of_turning(const Surroundings *around, Vec2 place)
{
    enum { ABOUT_TURN = 300 };
    const Vec2d way = vec2d_toward(around->at, vec2d_of(place));
    return (int32_t)(ABOUT_TURN * (1 - vec2d_dot(way, vec2d_facing(around->body->angle))) / 2);
}

/* Returns how many patches it looked at. */
static int32_t survey(Choice *choice)
{
    enum { HURT = 60 };
    Memory *memory = &choice->bot->memory;
    Pathfinder *finder = &memory->chart.finder;
    const int32_t worth_max = choice->explores && choice->around->body->health > HURT
                                  ? 2 * WORTH_OF_PROGRESS
                                  : WORTH_MAX / 2;
    int32_t count = 0;
    begin_search(memory, choice->around);
    for (PatchId patch = pathfinder_take(finder); patch != NONE;
         patch = pathfinder_take(finder), count++) {
        const int32_t cost = finder->steps[patch].cost;
        if (choice->best_score * (cost + COST_OF_STARTING) >
            (cost > COST_FAR_ENOUGH && !choice->explores ? 5 : worth_max)) {
            break;
        }
        if (choice->explores && cost > 0 &&
            !atlas_knows(memory, puzzle_cell_of(choice->puzzle, patch))) {
            const Goal goal = curiosity_at_frontier(memory, patch);
            consider(choice, goal, cost_of_turning(choice->around, goal.place));
        } else if (!memory->chart.ending_zones[choice->puzzle->patches[patch].zone] || cost == 0) {
            pathfinder_spread(finder, patch);
            consider_patch(choice, patch);
        }
    }
    return count;
}

/* With nothing left to try, a person looks about for a while and then opens the automap, which
 * shows the way on. */
static int32_t ask_the_way(Choice *choice)
{
    const bool may_leave = choice->may_leave;
    choice->explores = false;
    choice->guided = choice->may_leave = true;
    int32_t work = survey(choice);
    choice->may_leave = may_leave;
    if (choice->best.kind == GOAL_NONE && !may_leave) {
        work += survey(choice);
    }
    return work;
}

static void list_caged(Choice *choice)
{
    const World *world = choice->around->world;
    for (int32_t i = 0; i < world->things.count && choice->caged_count < CAGED_MAX; i++) {
        const Thing *thing = world_thing_at(world, i);
        if (senses_is_enemy(choice->around, thing) &&
            ((thing->flags & THING_COUNTED) || thing->player != NONE) &&
            !is_shunned(choice, goal_key_of_thing(world, thing))) {
            choice->caged[choice->caged_count++] = thing;
        }
    }
}

void goals_adopt(Memory *memory, const Surroundings *around, Goal goal)
{
    const int32_t tic = around->world->tic;
    if (goal.key != memory->goal.key || goal.cost < memory->least_cost - UNITS_PER_CELL / 2) {
        memory->gain_tic = goal.key == memory->goal.key ? tic : memory->gain_tic;
        memory->least_cost = goal.cost;
        memory->headway_tic = tic;
    }
    memory->goal = goal;
    memory->route.count = 0;
    memory->waypoint = memory->farthest_waypoint = 0;
    memory->planned_tic = tic;
    if (goal.kind != GOAL_NONE) {
        pathfinder_trace(&memory->chart.finder, goal.patch, &memory->route);
        route_add(&memory->route, goal.place, false);
    }
}

/* Returns whether it is on a dash, and has the route for it. */
static bool keep_to_dash(Memory *memory, const Surroundings *around)
{
    const Chart *chart = &memory->chart;
    const Puzzle *puzzle = chart->guide.puzzle;
    const Vec2 own = around->body->position;
    const bool was_dashing = memory->goal.kind == GOAL_DASH;
    if (chart->wanted.site == MOVE_WAITS && !memory->dashes && !was_dashing &&
        around->world->tic == chart->made_tic) {
        memory->dashes = true;
        memory->dash_end = puzzle_patch_centre(puzzle, chart->wanted.rest);
    }
    const Move dash = {MOVE_WAITS, .patch = puzzle_patch_near(puzzle, own), .dashes = true,
                       .rest = puzzle_patch_at(puzzle, memory->dash_end)};
    Route route = {0};
    if (memory->dashes && puzzle->machinery.unsettles && dash.patch != NONE && dash.rest != NONE &&
        !vec2_shorter_than(vec2_sub(memory->dash_end, own), AT_DASH_END)) {
        Progress progress = progress_create(puzzle);
        progress_make_move(&progress, dash, &route);
        progress_free(&progress);
    }
    memory->dashes = route.count > 0;
    if (memory->dashes) {
        free(memory->route.points);
        memory->route = route;
        memory->route.points[route.count - 1].position = memory->dash_end;
        memory->goal = (Goal){GOAL_DASH, goal_key_of_cell(puzzle_cell_of(puzzle, dash.rest)),
                              dash.rest, memory->dash_end, .urgency = 1};
        memory->waypoint = memory->farthest_waypoint = 0;
        memory->planned_tic = memory->gain_tic = around->world->tic;
        memory->plan_due_tic = around->world->tic + PLAN_TICS;
    }
    return memory->dashes;
}

/* What it is about to set off may call for a dash, which it has to know of afterward. */
static void note_dash_to_come(Memory *memory)
{
    const Chart *chart = &memory->chart;
    const Puzzle *puzzle = chart->guide.puzzle;
    const Goal *goal = &memory->goal;
    memory->dashes =
        chart->wanted.dashes && chart->wanted.site != MOVE_WAITS && goal->kind != GOAL_NONE &&
        (goal->patch == chart->wanted_patch ||
         (goal->kind != GOAL_FETCH && goal->kind < GOAL_LOOK && chart->wanted_interaction != NONE));
    if (memory->dashes) {
        memory->dash_end = puzzle_patch_centre(puzzle, chart->wanted.rest);
    }
}

/* With no rival in mind, it goes from one of the map's things to another. */
static PatchId pick_patrol(Bot *bot, const Surroundings *around)
{
    enum { TRIES = 8, PATROL_TICS = 15 * TICS_PER_SECOND, ARRIVED = 2 * FIXED_CELL };
    Memory *memory = &bot->memory;
    const Puzzle *puzzle = memory->chart.guide.puzzle;
    const Level *level = around->world->level;
    if (around->world->setup.mode != MODE_VERSUS || manner_is_perfect(bot->manner)) {
        return NONE;
    }
    for (int32_t i = 0; i < TRIES && level->thing_count > 0; i++) {
        const PatchId patch = puzzle_patch_near(puzzle, memory->patrol.place);
        if (patch != NONE && !puzzle->patches[patch].hurts && memory->tic < memory->patrol.until &&
            !vec2_shorter_than(vec2_sub(memory->patrol.place, around->body->position), ARRIVED)) {
            return patch;
        }
        memory->patrol.place =
            level->things[random_below(&bot->random, level->thing_count)].position;
        memory->patrol.until = memory->tic + PATROL_TICS;
    }
    return NONE;
}

void goals_choose(Bot *bot, const Surroundings *around)
{
    enum { PATCHES_PER_TIC = 200, ARMED_FIREPOWER = 100, WAITING_TICS = 20 * TICS_PER_SECOND };
    Memory *memory = &bot->memory;
    if ((around->leader != NULL && memory->goal.kind != GOAL_DASH && company_choose(bot, around)) ||
        keep_to_dash(memory, around)) {
        return;
    }
    Choice choice = {.bot = bot,
                     .around = around,
                     .puzzle = memory->chart.guide.puzzle,
                     .may_leave = needs_may_leave(bot, around->world) &&
                                  around->world->setup.mode != MODE_VERSUS,
                     .armed = needs_firepower(bot, around) > ARMED_FIREPOWER,
                     .waits = memory->chart.premature ||
                              (memory->chart.guide.puzzle->machinery.unsettles &&
                               around->world->tic < memory->chart.made_tic + WAITING_TICS),
                     .explores = bot->manner->explores,
                     .patrol = pick_patrol(bot, around),
                     .best = {.key = NONE}};
    int32_t work = survey(&choice);
    memory->patrol.until = choice.best.kind == GOAL_NONE ? 0 : memory->patrol.until;
    if (choice.best.kind == GOAL_NONE && choice.explores) {
        work += ask_the_way(&choice);
    }
    if (choice.best.kind == GOAL_NONE && !choice.may_leave && choice.armed) {
        list_caged(&choice);
        work += survey(&choice);
    }
    memory->hunted_out = choice.may_leave || choice.puzzle->machinery.busy || around->is_one_dying
                             ? memory->hunted_out
                             : choice.best.kind == GOAL_NONE;
    /* Once enough are dead, a fight is no reason to put off the way out: some never end. */
    const bool is_weary =
        !bot->manner->explores || memory->tic > memory->fight_began_tic + LONG_FIGHT_TICS;
    if (choice.may_leave && is_weary && choice.best.kind != GOAL_FETCH &&
        choice.best.worth >= WORTH_OF_PROGRESS / 2.0) {
        choice.best.urgency = larger(choice.best.urgency, 0.6);
    }
    const bool is_lost = choice.guided && choice.best.kind != GOAL_NONE;
    if (is_lost && !memory->is_lost) {
        memory->pause =
            (Pause){memory->tic + bot->manner->lost_tics, true, around->body->angle, around->at};
    }
    memory->is_lost = is_lost;
    goals_adopt(memory, around, choice.best);
    note_dash_to_come(memory);
    memory->plan_due_tic = around->world->tic + int_max(PLAN_TICS, work / PATCHES_PER_TIC);
}

static bool is_hidden(const Surroundings *around, const Foe *foe, Vec2d place)
{
    enum { MARGIN = 14 };
    const Vec2d line = vec2d_toward(foe->at, place);
    const Vec2d across = {line.y, -line.x};
    return !danger_sees(around, foe, place) &&
           !danger_sees(around, foe, vec2d_along(place, across, MARGIN)) &&
           !danger_sees(around, foe, vec2d_along(place, across, -MARGIN));
}

bool goals_find_cover(Bot *bot, const Surroundings *around, const Foe *foe, int32_t cost_max)
{
    Memory *memory = &bot->memory;
    Pathfinder *finder = &memory->chart.finder;
    begin_search(memory, around);
    for (PatchId patch = pathfinder_next(finder);
         patch != NONE && finder->steps[patch].cost < cost_max; patch = pathfinder_next(finder)) {
        const Vec2 place = puzzle_patch_centre(finder->puzzle, patch);
        const bool is_door =
            grid_door(&around->world->grid, fixed_floor(place.x), fixed_floor(place.y)) != NULL;
        if (!is_door && is_hidden(around, foe, vec2d_of(place))) {
            goals_adopt(memory, around,
                        (Goal){GOAL_HIDE, goal_key_of_thing(around->world, around->body), patch,
                               place, thing_ref(around->world, foe->thing), .urgency = 1,
                               .cost = finder->steps[patch].cost});
            return true;
        }
    }
    return false;
}
