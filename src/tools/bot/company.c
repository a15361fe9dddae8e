/* In co-op: staying near a person, and out of their way. */
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/sim/broadphase.h"
#include "mind.h"

/* In units. */
enum { BESIDE = 144, NEAR = 400, LEASH = 800, PERSONAL_SPACE = 44 };

const Thing *company_leader(const Bot *bot, const World *world)
{
    const Vec2d own = vec2d_of(world_body(world, bot->player)->position);
    const Thing *leader = NULL;
    double least = INFINITY;
    for (int32_t i = 0; i < world->setup.player_count && world->setup.mode == MODE_COOP; i++) {
        const Thing *body = world_body(world, i);
        const double distance = vec2d_distance(vec2d_of(body->position), own) *
                                    (i == bot->memory.company.leader ? 0.25 : 1) +
                                (thing_alive(body) ? 0 : 1e6);
        if ((bot->leaders >> i & 1U) && distance < least) {
            leader = body;
            least = distance;
        }
    }
    return leader;
}

/* Whether the person has a use for more, and the bot is not far worse off. */
static bool has_first_claim(int32_t theirs, int32_t own, int32_t amount, int32_t limit)
{
    return amount > 0 && theirs + amount / 2 < limit && 2 * own >= theirs;
}

static bool is_wanted_by(const Surroundings *around, int32_t person, const Thing *pickup)
{
    const World *world = around->world;
    const ActorDef *def = thing_actor(world, pickup);
    const Gift *gift = &def->gift;
    const Player *player = &world->players[person];
    const Inventory *theirs = &player->inventory;
    const Inventory *own = &around->player->inventory;
    if (gift->weapon != NONE && gift->power == POWER_NONE) {
        /* One that the map placed stays for everyone. */
        if (pickup->placement != NONE || !player_has_weapon(player, gift->weapon)) {
            return pickup->placement == NONE;
        }
    }
    return gift->power != POWER_NONE || gift->counter != NONE ||
           ((def->flags & ACTOR_BACKPACK) && !theirs->backpack) ||
           has_first_claim(world_body(world, person)->health, around->body->health, gift->health,
                           gift->health_limit) ||
           has_first_claim(theirs->armour, INT16_MAX, gift->armour, gift->armour_limit) ||
           (gift->ammo != NONE &&
            has_first_claim(theirs->ammo[gift->ammo], own->ammo[gift->ammo], gift->ammo_amount,
                            player_ammo_limit(world->tables, player, gift->ammo)));
}

bool company_reserves(const Bot *bot, const Surroundings *around, const Thing *pickup)
{
    bool wanted = false;
    for (int32_t i = 0; i < around->world->setup.player_count && around->leader != NULL; i++) {
        wanted |= (bot->leaders >> i & 1U) && is_wanted_by(around, i, pickup);
    }
    return wanted;
}

void company_look(const Bot *bot, Surroundings *around)
{
    enum { REACH = 256 * FIXED_UNIT };
    around->leader = company_leader(bot, around->world);
    around->reserved_count = 0;
    if (around->leader == NULL) {
        return;
    }
    const Box box = box_around(around->body->position, REACH);
    for (ThingQuery near = thing_query_begin(around->world, box); thing_query_next(&near);) {
        const Thing *thing = near.thing;
        if ((thing->flags & THING_PICKUP) && around->reserved_count < RESERVED_MAX &&
            int_abs(thing->z - around->floor) < FIXED_CELL &&
            company_reserves(bot, around, thing) && needs_would_take(around, thing)) {
            around->reserved[around->reserved_count++] = thing;
        }
    }
}

static bool is_beside_a_door(const Grid *grid, Vec2 place)
{
    bool found = false;
    for (Face face = 0; face < FACE_COUNT; face++) {
        found |= grid_door(grid, fixed_floor(place.x) + face_step(face).x,
                           fixed_floor(place.y) + face_step(face).y) != NULL;
    }
    return found;
}

static bool is_a_passage(const Grid *grid, Vec2 place)
{
    const int32_t x = fixed_floor(place.x);
    const int32_t y = fixed_floor(place.y);
    return (grid_blocks(grid, x - 1, y) != 0 && grid_blocks(grid, x + 1, y) != 0) ||
           (grid_blocks(grid, x, y - 1) != 0 && grid_blocks(grid, x, y + 1) != 0);
}

/* Where the leader is going, shooting or pressing. */
static bool is_in_the_lane(const Surroundings *around, Vec2d place)
{
    enum { HALF_WIDTH = 52, PRESSING = 72 };
    const Thing *leader = around->leader;
    const Vec2d at = vec2d_of(leader->position);
    const Vec2d velocity = vec2d_of(leader->velocity);
    const bool moves = vec2d_length(velocity) > 2;
    const bool fires = around->world->players[leader->player].trigger_held;
    const Vec2d way =
        moves && !fires ? vec2d_toward((Vec2d){0}, velocity) : vec2d_facing(leader->angle);
    const Vec2d gap = vec2d_sub(place, at);
    return (moves || fires || vec2d_distance(at, around->at) < PRESSING) &&
           vec2d_dot(gap, way) > 0 && fabs(vec2d_cross(gap, way)) < HALF_WIDTH;
}

/* In units: how far it would walk to stand somewhere better. */
static double fault_of_place(const Bot *bot, const Surroundings *around, PatchId id, PatchId home)
{
    enum { SLIGHT = 100, BAD = 300, WORST = 1000, TOO_NARROW = 8 * FIXED_UNIT };
    const Puzzle *puzzle = bot->memory.chart.guide.puzzle;
    const Grid *grid = &around->world->grid;
    const Patch *patch = &puzzle->patches[id];
    const Thing *leader = around->leader;
    const Vec2 place = puzzle_patch_centre(puzzle, id);
    const Vec2d at = vec2d_of(place);
    const double distance = vec2d_distance(at, vec2d_of(leader->position));
    const bool shares_a_lift = home != NONE && patch->surface.lift != NONE &&
                               patch->surface.lift == puzzle->patches[home].surface.lift;
    double fault = distance < BESIDE ? 3 * (BESIDE - distance) : larger(distance - 1.5 * BESIDE, 0);
    fault = shares_a_lift ? 0 : fault + (patch->surface.lift != NONE ? BAD : 0);
    fault += distance < PERSONAL_SPACE ? WORST : 0;
    fault += patch->hurts || patch->launch != 0 || patch->breaks || grid_conveys(grid, place) ||
                     puzzle_zone_of(puzzle, id)->pad != NONE ||
                     machines_tics_to_crush(around, at) < 10 * TICS_PER_SECOND
                 ? WORST
                 : 0;
    fault += grid_door(grid, fixed_floor(place.x), fixed_floor(place.y)) != NULL ? WORST
             : is_beside_a_door(grid, place)                                     ? BAD
             : is_a_passage(grid, place)                                         ? SLIGHT
                                                                                 : 0;
    fault += patch->by_a_drop || octagon_width(patch->shape) < TOO_NARROW ? SLIGHT : 0;
    fault += int_abs(patch_floor_now(patch, grid) - leader->z) > FIXED_CELL ? BAD : 0;
    fault += home != NONE && patch->zone != puzzle->patches[home].zone ? BAD : 0;
    fault += is_in_the_lane(around, at) && !shares_a_lift ? BAD : 0;
    for (int32_t i = 0; i < around->reserved_count; i++) {
        fault += vec2d_gap(vec2d_of(around->reserved[i]->position), at) < UNITS_PER_CELL ? BAD : 0;
    }
    for (int32_t i = 0; i < around->blocker_count; i++) {
        const Blocker *blocker = &around->blockers[i];
        fault += blocker->level && vec2d_gap(blocker->at, at) < blocker->radius + around->radius
                     ? BAD
                     : 0;
    }
    return fault + (senses_sees_from(around, at, leader, vec2d_of(leader->position)) ? 0 : SLIGHT);
}

/* Returns whether the search came to `home`. It never crosses a floor that ends the level. */
static bool search_for(Chart *chart, const Surroundings *around, PatchId home)
{
    const Puzzle *puzzle = chart->guide.puzzle;
    Pathfinder *finder = &chart->finder;
    pathfinder_begin(finder, &chart->progress, puzzle_patch_near(puzzle, around->body->position));
    PatchId patch = pathfinder_take(finder);
    for (; patch != NONE && patch != home; patch = pathfinder_take(finder)) {
        if (!chart->ending_zones[puzzle->patches[patch].zone]) {
            pathfinder_spread(finder, patch);
        }
    }
    return patch != NONE;
}

/* Where the leader has gone it goes too, even by a step that it would not take alone. */
static bool find_leader(Chart *chart, const Surroundings *around, PatchId home)
{
    const Puzzle *puzzle = chart->guide.puzzle;
    Pathfinder *finder = &chart->finder;
    if (search_for(chart, around, home)) {
        return true;
    }
    bool *all = memory_alloc((size_t)puzzle->zone_count, sizeof(bool));
    memset(all, true, (size_t)puzzle->zone_count);
    finder->open_pads = finder->open_zones = finder->open_plates = all;
    const bool found = search_for(chart, around, home);
    finder->open_pads = chart->open_pads;
    finder->open_zones = chart->open_zones;
    finder->open_plates = chart->open_plates;
    free(all);
    for (PatchId patch = home; found && patch != NONE; patch = finder->steps[patch].from) {
        const ZoneId zone = puzzle->patches[patch].zone;
        chart->open_zones[zone] = chart->open_plates[zone] = true;
    }
    return found;
}

static void look_for_errands(const Bot *bot, const Surroundings *around, PatchId patch,
                             int32_t leash, Goal *best)
{
    const Memory *memory = &bot->memory;
    const int32_t cost = memory->chart.finder.steps[patch].cost;
    const Box box = puzzle_touching(memory->chart.guide.puzzle,
                                    memory->chart.guide.puzzle->patches[patch].shape.box);
    for (ThingQuery near = thing_query_begin(around->world, box); thing_query_next(&near);) {
        const int32_t key = goal_key_of_thing(around->world, near.thing);
        if ((near.thing->flags & THING_PICKUP) && (cost < leash || key == memory->goal.key) &&
            memory->shunned_until[key] <= memory->tic && best->kind == GOAL_NONE) {
            *best = needs_fetch(bot, around, patch, near.thing);
            best->kind = best->worth > 0 && best->cost == 0 ? GOAL_FETCH : GOAL_NONE;
            best->cost = cost;
        }
    }
}

/* The best place near by to stand, or something to pick up that nobody else needs. */
static Goal find_place(Bot *bot, const Surroundings *around, PatchId home, int32_t leader_cost)
{
    enum { SETTLED = 60, ROOM = 200 };
    Chart *chart = &bot->memory.chart;
    const Puzzle *puzzle = chart->guide.puzzle;
    Pathfinder *finder = &chart->finder;
    const Box crowding = box_around(around->leader->position, around->leader->radius);
    const bool is_pressed = is_in_the_lane(around, around->at);
    Goal best = {GOAL_WALK, goal_key_of_thing(around->world, around->leader)};
    Goal errand = {GOAL_NONE};
    double least = INFINITY;
    pathfinder_begin(finder, &chart->progress, puzzle_patch_near(puzzle, around->body->position));
    for (PatchId patch = pathfinder_take(finder);
         patch != NONE && finder->steps[patch].cost < int_max(leader_cost, NEAR) + ROOM;
         patch = pathfinder_take(finder)) {
        const int32_t cost = finder->steps[patch].cost;
        const Patch *ground = &puzzle->patches[patch];
        if (cost > 0 &&
            (chart->ending_zones[ground->zone] || box_overlaps(crowding, ground->shape.box))) {
            continue;
        }
        pathfinder_spread(finder, patch);
        const double effort = cost / 4.0 - (cost == 0 || patch == bot->memory.goal.patch) * SETTLED;
        const double fault =
            effort < least ? effort + fault_of_place(bot, around, patch, home) : INFINITY;
        if (fault < least) {
            least = fault;
            best.patch = patch;
            best.cost = cost;
        }
        if (!is_pressed && home != NONE && ground->zone == puzzle->patches[home].zone) {
            look_for_errands(bot, around, patch, LEASH - ROOM - leader_cost, &errand);
        }
    }
    best.place = puzzle_patch_centre(puzzle, best.patch);
    best.urgency = is_pressed ? 0.8 : 0.3;
    return errand.kind != GOAL_NONE ? errand : best;
}

bool company_choose(Bot *bot, const Surroundings *around)
{
    enum { PLAN_TICS = 8, PARTED_TICS = 4 * TICS_PER_SECOND, IN_PLACE = 16 };
    Memory *memory = &bot->memory;
    Chart *chart = &memory->chart;
    const Puzzle *puzzle = chart->guide.puzzle;
    const Thing *leader = around->leader;
    const PatchId home = puzzle_patch_near(puzzle, leader->position);
    const bool found = home != NONE && find_leader(chart, around, home);
    memory->company.leader = leader->player;
    memory->company.found_tic = found ? memory->tic : memory->company.found_tic;
    if (memory->tic > memory->company.found_tic + PARTED_TICS) {
        return false;
    }
    const int32_t cost = found ? chart->finder.steps[home].cost : 0;
    Goal goal = {GOAL_NONE, NONE};
    if (found && cost > (memory->goal.kind == GOAL_FETCH ? LEASH : NEAR)) {
        goal = (Goal){GOAL_WALK,
                      goal_key_of_thing(around->world, leader),
                      home,
                      octagon_nearest(puzzle->patches[home].shape, leader->position),
                      .urgency = smaller((double)cost / LEASH, 1),
                      .cost = cost};
    } else if (found) {
        goal = find_place(bot, around, home, cost);
    }
    if (goal.kind == GOAL_NONE ||
        (goal.kind == GOAL_WALK && vec2d_gap(vec2d_of(goal.place), around->at) < IN_PLACE)) {
        memory->headway_tic = memory->gain_tic = memory->tic;
    }
    memory->dashes = false;
    goals_adopt(memory, around, goal);
    memory->plan_due_tic = memory->tic + PLAN_TICS + int_min(cost / 128, 3 * PLAN_TICS);
    return true;
}

bool company_is_on_a_lift(const Memory *memory, const Surroundings *around)
{
    const Puzzle *puzzle = memory->chart.guide.puzzle;
    const PatchId patch =
        around->leader != NULL ? puzzle_patch_under(puzzle, around->leader->position) : NONE;
    return patch != NONE && puzzle->patches[patch].surface.lift != NONE &&
           vec2d_distance(vec2d_of(around->leader->position), around->at) < NEAR;
}

bool company_is_at_risk(const Surroundings *around, const WeaponProfile *weapon, Vec2d line)
{
    enum { SPARE = 20 };
    const World *world = around->world;
    const Foe *foe = around->target;
    bool at_risk = false;
    for (int32_t i = 0; i < world->setup.player_count && world->setup.mode == MODE_COOP; i++) {
        const Thing *ally = world_body(world, i);
        const Vec2d gap = vec2d_sub(vec2d_of(ally->position), around->at);
        const double along = vec2d_dot(gap, line);
        const double width = units_of(ally->radius) + weapon->radius + SPARE +
                             along * smaller(weapon->spread + weapon->cone, 1);
        const double blast = larger(larger(weapon->blast, weapon->field), foe->profile->blast);
        at_risk |=
            ally != around->body && thing_alive(ally) &&
            ((along > 0 && along < smaller(weapon->range, 2 * foe->distance) &&
              fabs(vec2d_cross(gap, line)) < width) ||
             (blast > 0 && vec2d_gap(vec2d_of(ally->position), foe->at) < blast + BLAST_MARGIN));
    }
    return at_risk;
}
