/* Makes a puzzle, stage by stage. */
#include <stdlib.h>

#include "builder.h"
#include "cinderhold/base/memory.h"
#include "cinderhold/nav/proof.h"

static void builder_init(Builder *builder, const World *world, int32_t player, bool generous)
{
    Puzzle *puzzle = memory_alloc(1, sizeof *puzzle);
    const Thing *body = world_body(world, player);
    puzzle->width = world->grid.width;
    puzzle->height = world->grid.height;
    puzzle->radius = body->radius;
    puzzle->tallness = thing_actor(world, body)->body_height;
    puzzle->pace_percent = int_min(world->tables->speeds.run, 100);
    puzzle->origin = body->position;
    puzzle->generous = generous;
    puzzle->terms.key_size = sizeof(Term);

    const Tables *tables = world->tables;
    const Grid *grid = &world->grid;
    *builder = (Builder){
        .puzzle = puzzle,
        .source = world,
        .player = &world->players[player],
        .origin = puzzle->origin,
        .effort = BUILDING_EFFORT,
        .is_fixture = memory_alloc((size_t)tables->actor_count, sizeof(bool)),
        .tag_effects = memory_alloc(TAG_LIMIT, sizeof(EffectId)),
        .door_effects = memory_alloc(TAG_LIMIT, sizeof(EffectId)),
        .spawn_effects = memory_alloc(TAG_LIMIT, sizeof(EffectId)),
        .wake_effects = memory_alloc(TAG_LIMIT, sizeof(EffectId)),
        .woken = memory_alloc(TAG_LIMIT, sizeof(bool)),
        .shuts_a_door = memory_alloc(TAG_LIMIT, sizeof(bool)),
        .arrivals = memory_alloc(TAG_LIMIT, sizeof(Arrival)),
        .group_parts = memory_alloc((size_t)grid->group_count * PART_DOOR, sizeof(int32_t)),
        .door_parts = memory_alloc((size_t)grid->door_count, sizeof(int32_t)),
        .roaming.visits = memory_alloc(grid_cell_count(grid), sizeof(int32_t)),
        .looping = memory_alloc((size_t)world->level->trigger_count, sizeof(bool)),
    };
    cast_make(builder, world);
    builder->member_effects =
        memory_alloc((size_t)builder->world->things.slots_touched, sizeof(EffectId));
    const Opening own = body_opening(grid, body_of(world, world_body(world, player)));
    builder->headroom = int_min(puzzle->tallness, own.ceiling - own.floor);
    for (ActorId actor = 0; actor < tables->actor_count; actor++) {
        builder->is_fixture[actor] = actor_is_fixture(tables, actor);
    }
    for (int32_t i = 0; i < grid->door_count; i++) {
        builder->shuts_a_door[grid->doors[i].tag] |= grid->doors[i].motion == DOOR_CLOSED;
    }
    while (puzzle->effect_count < EFFECT_FIRST_OTHER) {
        builder_add_effect(builder, (Effect){0});
    }
    interner_add(&puzzle->terms, &(Term){TERM_NEEDS, NONE, NONE});
}

static void builder_clear(Builder *builder)
{
    puzzle_free(builder->puzzle);
    airspace_free(builder);
    cast_free(builder);
    free(builder->walls);
    free(builder->dressed);
    free(builder->outfits);
    free(builder->group_parts);
    free(builder->door_parts);
    free(builder->looping);
    free(builder->door_effects);
    free(builder->spawn_effects);
    free(builder->wake_effects);
    free(builder->woken);
    free(builder->in_earshot);
    free(builder->break_effects);
    free(builder->shuts_a_door);
    free(builder->unbidden.items);
    free(builder->is_fixture);
    free(builder->tag_effects);
    free(builder->arrivals);
    free(builder->member_effects);
    free(builder->footprints);
    free(builder->strips);
    free(builder->bare.blocks);
    free(builder->bare.openings);
    lists_free(&builder->actor_signals);
    lists_free(&builder->footprints_by_cell);
    lists_free(&builder->climbs);
    free(builder->links.items);
    free(builder->climb_pairs.items);
    free(builder->roaming.cells.items);
    free(builder->roaming.visits);
    free(builder->marks.queue.items);
    free(builder->marks.items);
    free(builder->firing.queue.items);
    free(builder->firing.visits);
    free(builder->firing.served);
}

static void bare_grid_make(Builder *builder)
{
    const Grid *grid = builder->grid;
    const bool generous = builder->puzzle->generous;
    Grid *bare = &builder->bare;
    *bare = *grid;
    bare->blocks = memory_alloc(grid_cell_count(grid), sizeof(CellMask));
    bare->openings = memory_alloc(grid_cell_count(grid), sizeof(Opening));
    for (CellIndex cell = 0; cell < grid->width * grid->height; cell++) {
        const Vec2 at = {cell % grid->width, cell / grid->width};
        const bool solid = builder_is_solid(builder, at.x, at.y, STOPS_BODIES);
        Surface own = surface_of_cell(grid, at);
        bare->blocks[cell] = builder->walls[cell] & (solid ? BLOCK_WALL | BLOCK_GRATE : BLOCK_CUT);
        if (builder_parts(builder, at).any && builder_spend(builder, 16)) {
            const Envelope all = builder_envelope(builder, at, 0);
            own = (Surface){all.least.floor, all.most.floor, all.least.ceiling};
            bare->blocks[cell] = generous ? all.always : all.ever;
        }
        bare->openings[cell] = generous && !grid->flat ? (Opening){own.lowest, ALL_HEIGHTS.top}
                                                       : (Opening){own.floor, own.ceiling};
    }
}

static void note_approximation(Builder *builder)
{
    const World *world = builder->world;
    const bool hides_things = world_thing_at(world, world->things.count - 1)->id == 0;
    builder->puzzle->approximate = !builder->grid->flat || hides_things;
}

static void find_start(Builder *builder)
{
    builder->puzzle->start = puzzle_patch_under(builder->puzzle, builder->origin);
}

static void prepare_flights(Builder *builder)
{
    const Puzzle *puzzle = builder->puzzle;
    if (builder->grid->flat) {
        return;
    }
    const Patch *start = puzzle->start != NONE ? &puzzle->patches[puzzle->start] : NULL;
    const Fixed feet = world_thing(builder->world, builder->player->body)->z;
    /* The way out of a slanted wall or a ledge that the start was placed in is not traced. */
    builder_limit(builder,
                  builder->world->tic == 0 &&
                      (start == NULL || start->surface.floor != feet || !start->as_now),
                  LIMIT_START, puzzle_cell_at(puzzle, builder->origin));
    if (puzzle->generous) {
        airspace_create(builder);
    }
}

/* The nearest places to shoot from may all be out of reach, as on a lake round a boss. */
static void begin_again_if_skimped(Builder *builder)
{
    const Puzzle *puzzle = builder->puzzle;
    const World *world = builder->source;
    const int32_t player = (int32_t)(builder->player - world->players);
    if (!puzzle->generous && builder->firing.skimps && !builder->firing.is_thorough &&
        puzzle->has_exit &&
        proof_solve(puzzle, puzzle->start, EFFORT_OF_A_TIC, NULL) == ANSWER_NO) {
        builder_clear(builder);
        builder_init(builder, world, player, false);
        builder->firing.is_thorough = true;
    }
}

typedef enum { OVER_NOTHING, OVER_CELLS, OVER_PATCHES, OVER_THINGS } Extent;

/* It has one of the two functions. `cost` is what it takes for each cell, patch or thing, on top of
 * the effort that it spends: work that grows only with the map counts against no limit. */
typedef struct {
    void (*whole)(Builder *builder);
    void (*each)(Builder *builder, int32_t item);
    Extent extent;
    int32_t cost;
} Stage;

static const Stage STAGES[] = {
    {parts_find},
    {cast_follow_parts},
    {note_approximation},
    {sleepers_find},
    {rules_draft},
    {senders_find},
    {breakables_find},
    {landings_find},
    {pushwall_cells_find, .extent = OVER_CELLS, 2},
    {bare_grid_make, .extent = OVER_CELLS, 6},
    {things_survey},
    {wedge_find},
    {patches_begin},
    {.each = patches_cut, OVER_CELLS, 40},
    {links_begin},
    {.each = links_find, OVER_PATCHES, 70},
    {links_end},
    {zones_join, .extent = OVER_PATCHES, 12},
    {find_start},
    {prepare_flights},
    {.each = jumps_find_sure, OVER_PATCHES, 4},
    {.each = vents_find_sure, OVER_PATCHES, 1},
    {zones_link, .extent = OVER_PATCHES, 8},
    {firing_prepare},
    {interactions_add_breakables},
    {.each = interactions_add_cell, OVER_CELLS, 2},
    {.each = interactions_add_thing, OVER_THINGS, 20},
    {interactions_note_weapons},
    {sites_list, .extent = OVER_PATCHES, 6},
    {outset_find, .extent = OVER_PATCHES, 2},
    {find_start}, /* now that it is known which ground is at rest */
    {vital_mark},
    {begin_again_if_skimped},
};

/* Returns the cost of the step. */
static int64_t take_step(Builder *builder)
{
    enum { COST_OF_A_CHORE = 20 };
    if (airspace_fly(builder) || marks_work(builder)) {
        return COST_OF_A_CHORE;
    }
    const Puzzle *puzzle = builder->puzzle;
    const Stage *stage = &STAGES[builder->stage];
    const int32_t counts[] = {0, puzzle->width * puzzle->height, puzzle->patch_count,
                              builder->world->things.count};
    if (stage->whole != NULL) {
        builder->stage++;
        stage->whole(builder);
        return (int64_t)stage->cost * counts[stage->extent];
    }
    if (builder->item < counts[stage->extent]) {
        stage->each(builder, builder->item++);
    } else {
        builder->item = 0;
        builder->stage++;
    }
    return stage->cost;
}

Builder *puzzle_begin(const World *world, int32_t player, bool generous)
{
    Builder *builder = memory_alloc(1, sizeof *builder);
    builder_init(builder, world, player, generous);
    return builder;
}

void puzzle_abandon(Builder *builder)
{
    if (builder != NULL) {
        builder_clear(builder);
        free(builder);
    }
}

Puzzle *puzzle_continue(Builder *builder, int64_t effort)
{
    while (builder->stage < COUNT_OF(STAGES)) {
        if (effort <= 0) {
            return NULL;
        }
        const int64_t before = builder->effort;
        effort -= take_step(builder);
        effort -= before > builder->effort ? before - builder->effort : 0;
    }
    Puzzle *puzzle = builder->puzzle;
    builder->puzzle = NULL;
    puzzle_abandon(builder);
    return puzzle;
}

Puzzle *puzzle_create(const World *world, int32_t player)
{
    return puzzle_continue(puzzle_begin(world, player, false), EFFORT_ANY);
}

Puzzle *puzzle_create_generous(const World *world, int32_t player)
{
    return puzzle_continue(puzzle_begin(world, player, true), EFFORT_ANY);
}

void puzzle_free(Puzzle *puzzle)
{
    if (puzzle == NULL) {
        return;
    }
    lists_free(&puzzle->patch_links);
    lists_free(&puzzle->patch_sites);
    lists_free(&puzzle->patch_jumps);
    lists_free(&puzzle->zone_links);
    lists_free(&puzzle->zone_drops);
    lists_free(&puzzle->zone_entries);
    lists_free(&puzzle->zone_sites);
    free(puzzle->machinery.parts);
    free(puzzle->machinery.poses);
    free(puzzle->machinery.rules);
    free(puzzle->machinery.orders);
    free(puzzle->outset);
    free(puzzle->settled);
    interner_free(&puzzle->terms);
    free(puzzle->patches);
    free(puzzle->cell_patches);
    free(puzzle->zones);
    free(puzzle->tops);
    free(puzzle->drops);
    free(puzzle->effects);
    free(puzzle->interactions);
    free(puzzle->sites);
    free(puzzle->walls);
    free(puzzle->pushwall_cells);
    free(puzzle);
}
