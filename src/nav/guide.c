/* Keeps the puzzle of a world in play up to date. */
#include "cinderhold/nav/guide.h"

#include <stdlib.h>

#include "cinderhold/sim/snapshot.h"

static void stop_making(Guide *guide)
{
    puzzle_abandon(guide->builder);
    world_free(guide->copy);
    guide->builder = NULL;
    guide->copy = NULL;
}

void guide_free(Guide *guide)
{
    stop_making(guide);
    puzzle_free(guide->puzzle);
    free(guide->awaited.items);
    *guide = (Guide){0};
}

static uint64_t mix(uint64_t hash, int64_t value)
{
    return ((hash ^ hash >> 29) + (uint64_t)value) * 0x9E3779B97F4A7C15U + 1;
}

static bool is_set(const uint8_t *effects, EffectId effect)
{
    return effect != 0 && effects_include(effects, effect);
}

static uint64_t hash_door(const Grid *grid, int32_t index)
{
    const Door *door = &grid->doors[index];
    return door->tag != 0 ? mix(mix(1, index), door->motion) : 0;
}

/* What a loop drives is always changing, and always the same to the puzzle. */
static uint64_t hash_machinery(const Puzzle *puzzle, const World *world)
{
    const Machinery *machinery = &puzzle->machinery;
    const Grid *grid = &world->grid;
    uint64_t hash = 0;
    for (int32_t i = 0; i < grid->door_count; i++) {
        hash += hash_door(grid, i);
    }
    for (int32_t i = 0; i < machinery->part_count; i++) {
        const Part *part = &machinery->parts[i];
        const bool cycles = is_set(puzzle->outset, part->cycle);
        if (part->kind == PART_DOOR) {
            hash -= cycles ? hash_door(grid, part->subject) : 0;
        } else if (part->kind != PART_STYLE && !cycles) {
            hash += mix(mix(2, i), grid->groups[part->subject].movers[part->kind]);
        }
    }
    for (int32_t i = 0; i < machinery->rule_count; i++) {
        const Rule *rule = &machinery->rules[i];
        if (rule->line != 0 && !is_set(puzzle->outset, rule->done)) {
            const TriggerState *state = &world->triggers.lines[rule->line - 1];
            hash = mix(mix(mix(hash, state->heard), state->next), state->resumes);
        }
    }
    for (int32_t i = 0; i < grid->pushwall_count; i++) {
        hash = mix(mix(hash, grid->pushwalls[i].cells_left), grid->pushwalls[i].moving);
    }
    for (int32_t i = 0; i < grid->changing_count && grid->has_breakables; i++) {
        const CellIndex cell = grid->changing[i];
        hash = mix(hash, grid_is_broken(grid, cell % grid->width, cell / grid->width));
    }
    return hash;
}

static uint64_t hash_state(const Guide *guide, const World *world, int32_t player)
{
    const Puzzle *puzzle = guide->puzzle;
    int64_t awaited = 0;
    for (CounterId counter = 0; counter < world->tables->counter_count && puzzle->counts;
         counter++) {
        awaited += world->players[player].inventory.counters[counter] * (int64_t)LEVEL_THINGS_MAX;
    }
    for (int32_t i = 0; i < guide->awaited.count; i++) {
        const uint32_t flags = world->things.slots[guide->awaited.items[i]].flags;
        awaited += (flags & (THING_SIGNALS | THING_REMOVED)) == THING_SIGNALS &&
                   (flags & (THING_SHOOTABLE | THING_PICKUP));
    }
    return mix(
        mix(puzzle->machinery.rule_count > 0 ? hash_machinery(puzzle, world) : world->grid.layout,
            world->players[player].keys),
        awaited);
}

/* `world` is the one that the puzzle was made from. */
static void adopt(Guide *guide, Puzzle *puzzle, const World *world, int32_t player)
{
    puzzle_free(guide->puzzle);
    guide->puzzle = puzzle;
    guide->awaited.count = 0;
    for (int32_t i = 0; i < world->things.count; i++) {
        if (world_thing_at(world, i)->flags & THING_SIGNALS) {
            int_list_add(&guide->awaited, world->things.order[i]);
        }
    }
    guide->state = hash_state(guide, world, player);
}

bool guide_update(Guide *guide, const World *world, int32_t player, int64_t effort)
{
    enum { EFFORT_OF_COPYING_A_CELL = 30 };
    if (guide->builder == NULL && guide->puzzle != NULL && !guide->is_stale &&
        guide->state == hash_state(guide, world, player)) {
        return false;
    }
    if (guide->builder == NULL || effort == EFFORT_ANY) {
        stop_making(guide);
        guide->is_stale = false;
        guide->copy = effort != EFFORT_ANY ? world_copy(world) : NULL;
        if (guide->copy == NULL) {
            adopt(guide, puzzle_create(world, player), world, player);
            return true;
        }
        guide->builder = puzzle_begin(guide->copy, player, false);
        effort -= EFFORT_OF_COPYING_A_CELL * (int64_t)grid_cell_count(&world->grid);
    }
    /* One that the world has overtaken is finished all the same, or there might never be any. */
    Puzzle *puzzle = puzzle_continue(guide->builder, effort);
    if (puzzle != NULL) {
        guide->builder = NULL;
        adopt(guide, puzzle, guide->copy, player);
        stop_making(guide);
    }
    return puzzle != NULL;
}
