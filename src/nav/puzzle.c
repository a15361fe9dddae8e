#include <stdlib.h>
#include <string.h>

#include "builder.h"
#include "cinderhold/base/memory.h"
#include "cinderhold/sim/actions.h"

bool actor_is_fixture(const Tables *tables, ActorId actor)
{
    const ActorDef *def = &tables->actors[actor];
    if (!(def->flags & ACTOR_SOLID) || !(def->flags & ACTOR_SHOOTABLE)) {
        return (def->flags & ACTOR_SOLID) && !(actor_first_frame(tables, def)->may & FATE_GOES);
    }
    FrameId frame = def->entries[ENTRY_DEATH];
    for (int32_t i = 0; i <= def->frame_count && frame != NONE; i++) {
        if (tables->frames[frame].tics != TICS_FOREVER) {
            frame = tables->frames[frame].next;
        }
    }
    return frame != NONE && def->player == 0 && !actor_calls(tables, actor, "unblock");
}

bool action_is(const Action *action, const char *name)
{
    return action->id != NONE && strcmp(action_spec(action->id)->name, name) == 0;
}

int32_t actor_blast(const Tables *tables, ActorId actor)
{
    const ActorDef *def = &tables->actors[actor];
    for (int32_t i = 0; i < def->frame_count; i++) {
        const Action *action = &tables->frames[def->first_frame + i].action;
        if (action_is(action, "blast")) {
            return action->strength;
        }
    }
    return 0;
}

static void builder_init(Builder *builder, Puzzle *puzzle, const World *world, int32_t player)
{
    const Tables *tables = world->tables;
    const Grid *grid = &world->grid;
    *builder = (Builder){
        .puzzle = puzzle,
        .player = &world->players[player],
        .origin = world_body(world, player)->position,
        .effort = BUILDING_EFFORT,
        .is_fixture = memory_alloc((size_t)tables->actor_count, sizeof(bool)),
        .tag_effects = memory_alloc(TAG_LIMIT, sizeof(EffectId)),
        .door_effects = memory_alloc(TAG_LIMIT, sizeof(EffectId)),
        .spawn_effects = memory_alloc(TAG_LIMIT, sizeof(EffectId)),
        .shuts_a_door = memory_alloc(TAG_LIMIT, sizeof(bool)),
        .arrivals = memory_alloc(TAG_LIMIT, sizeof(Arrival)),
        .group_parts = memory_alloc((size_t)grid->group_count * PART_DOOR, sizeof(int32_t)),
        .door_parts = memory_alloc((size_t)grid->door_count, sizeof(int32_t)),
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

static void builder_free(Builder *builder)
{
    cast_free(builder);
    free(builder->walls);
    free(builder->dressed);
    free(builder->outfits);
    free(builder->group_parts);
    free(builder->door_parts);
    free(builder->looping);
    free(builder->door_effects);
    free(builder->spawn_effects);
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
    lists_free(&builder->climbs);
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

static void add_flights(Builder *builder, Fixed feet)
{
    Puzzle *puzzle = builder->puzzle;
    const Patch *start = puzzle->start != NONE ? &puzzle->patches[puzzle->start] : NULL;
    /* The way out of a slanted wall or a ledge that the start was placed in is not traced. */
    builder_limit(builder,
                  builder->world->tic == 0 &&
                      (start == NULL || start->surface.floor != feet || !start->as_now),
                  LIMIT_START, puzzle_cell_at(puzzle, builder->origin));
    if (puzzle->generous) {
        jumps_find_possible(builder);
    } else {
        jumps_find_sure(builder);
        vents_find_sure(builder);
    }
}

static Puzzle *build(const World *world, int32_t player, bool generous)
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

    Builder builder;
    builder_init(&builder, puzzle, world, player);
    parts_find(&builder);
    cast_follow_parts(&builder);
    puzzle->approximate = !builder.grid->flat || builder.world->things.count > world->things.count;
    rules_draft(&builder);
    senders_find(&builder);
    breakables_find(&builder);
    landings_find(&builder);
    pushwall_cells_find(&builder);
    bare_grid_make(&builder);
    things_survey(&builder);
    wedge_find(&builder);
    patches_cut(&builder);
    zones_join(&builder);
    puzzle->start = puzzle_patch_under(puzzle, builder.origin);
    if (!builder.grid->flat) {
        add_flights(&builder, body->z);
    }
    zones_link(&builder);
    interactions_add_cells(&builder);
    interactions_add_things(&builder);
    sites_list(puzzle);
    outset_find(&builder);
    puzzle->start = puzzle_patch_under(puzzle, builder.origin);
    vital_mark(&builder);
    builder_free(&builder);
    return puzzle;
}

Puzzle *puzzle_create(const World *world, int32_t player)
{
    return build(world, player, false);
}

Puzzle *puzzle_create_generous(const World *world, int32_t player)
{
    return build(world, player, true);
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

Box puzzle_touching(const Puzzle *puzzle, Box box)
{
    return box_grown(box, puzzle->radius - 1);
}

static int32_t rank_of(const Patch *patch)
{
    return 4 * patch->wedge + 2 * patch->at_rest + patch->as_now;
}

/* Of those that hold the point, the one with the most ways out of a wedge, up to `most`. */
static PatchId find_patch(const Puzzle *puzzle, Vec2 point, WedgeMask most)
{
    if ((uint32_t)fixed_floor(point.x) >= (uint32_t)puzzle->width ||
        (uint32_t)fixed_floor(point.y) >= (uint32_t)puzzle->height) {
        return NONE;
    }
    PatchId best = NONE;
    FOR_EACH_PATCH (id, puzzle, puzzle_cell_at(puzzle, point)) {
        const Patch *patch = &puzzle->patches[id];
        if (patch->wedge <= most && octagon_holds(&patch->shape, point) &&
            (best == NONE || rank_of(patch) > rank_of(&puzzle->patches[best]))) {
            best = id;
        }
    }
    return best;
}

PatchId puzzle_patch_at(const Puzzle *puzzle, Vec2 point)
{
    return find_patch(puzzle, point, 0);
}

PatchId puzzle_patch_under(const Puzzle *puzzle, Vec2 point)
{
    return find_patch(puzzle, point, UINT8_MAX);
}

PatchId puzzle_patch_near(const Puzzle *puzzle, Vec2 point)
{
    PatchId best = puzzle_patch_under(puzzle, point);
    if (best != NONE) {
        return best;
    }
    int64_t nearest = (int64_t)FIXED_CELL * FIXED_CELL;
    const CellRange cells = cells_under(box_around(point, FIXED_CELL));
    for (int32_t y = int_max(cells.y0, 0); y <= int_min(cells.y1, puzzle->height - 1); y++) {
        for (int32_t x = int_max(cells.x0, 0); x <= int_min(cells.x1, puzzle->width - 1); x++) {
            FOR_EACH_PATCH (patch, puzzle, y * puzzle->width + x) {
                const Vec2 gap =
                    vec2_sub(octagon_nearest(puzzle->patches[patch].shape, point), point);
                if (vec2_dot(gap, gap) < nearest &&
                    (puzzle->patches[patch].at_rest || !puzzle->patches[patch].posed)) {
                    nearest = vec2_dot(gap, gap);
                    best = patch;
                }
            }
        }
    }
    return best;
}
