/* Whether a monster will wake, and where it will walk then. */
#include <stdlib.h>

#include "builder.h"
#include "cinderhold/base/memory.h"

static int32_t area_of(const Builder *builder, Vec2 position)
{
    return builder->world->noise.cell_areas[puzzle_cell_at(builder->puzzle, position)];
}

/* With every door open, from wherever the player is or may arrive. */
static void find_earshot(Builder *builder)
{
    const World *world = builder->world;
    const Noise *noise = &world->noise;
    IntList pairs = {0};
    builder->in_earshot = memory_alloc((size_t)noise->area_count, sizeof(bool));
    for (int32_t i = 0; i < world->things.count; i++) {
        const Thing *thing = world_thing_at(world, i);
        if ((thing->player != NONE || (thing_actor(world, thing)->flags & ACTOR_TELEPORT_TARGET)) &&
            area_of(builder, thing->position) != NONE) {
            builder->in_earshot[area_of(builder, thing->position)] = true;
        }
    }
    for (int32_t area = 0; area < noise->area_count; area++) {
        for (int32_t n = 0; n < noise->areas[area].neighbour_count; n++) {
            int_list_add_pair(&pairs, area,
                              noise->neighbours[noise->areas[area].first_neighbour + n]);
        }
    }
    Lists neighbours = lists_from_pairs(&pairs, noise->area_count);
    lists_spread(&neighbours, builder->in_earshot, noise->area_count);
    lists_free(&neighbours);
    free(pairs.items);
}

bool roaming_is_walled_off(const Builder *builder, const Thing *thing)
{
    const int32_t area = area_of(builder, thing->position);
    return actor_walks(thing_actor(builder->world, thing)) && area != NONE &&
           !builder->in_earshot[area];
}

static const Placement *placement_of(const Builder *builder, const Thing *thing)
{
    static const Placement UNPLACED = {0};
    return thing->placement != NONE ? &builder->world->level->things[thing->placement] : &UNPLACED;
}

void sleepers_find(Builder *builder)
{
    const World *world = builder->world;
    const Level *level = world->level;
    find_earshot(builder);
    for (int32_t line = 0; line < level->trigger_count; line++) {
        for (int32_t i = 0; i < level->triggers[line].action_count; i++) {
            const int32_t action = level->triggers[line].first_action + i;
            builder->woken[level->actions[action].tag] |=
                level->actions[action].verb == VERB_WAKE && action_lies_ahead(world, line, action);
        }
    }
    for (int32_t i = 0; i < world->things.count; i++) {
        const Thing *thing = world_thing_at(world, i);
        const Tag tag = placement_of(builder, thing)->tag;
        const bool matters =
            (thing->flags & THING_SIGNALS) || (thing_actor(world, thing)->may & FATE_ENDS_LEVEL);
        if (matters && builder->woken[tag] && builder->wake_effects[tag] == 0 &&
            roaming_is_walled_off(builder, thing)) {
            builder->wake_effects[tag] = builder_add_effect(builder, (Effect){0});
        }
    }
}

/* One that may never notice the player might yet be wounded, or wander off in its sleep. */
bool roaming_is_unbidden(Builder *builder, const Thing *thing)
{
    const Placement *placement = placement_of(builder, thing);
    const bool is_asleep = thing->target.id == 0;
    const bool is_walled_off = roaming_is_walled_off(builder, thing);
    if (!actor_walks(thing_actor(builder->world, thing)) ||
        ((thing->flags & THING_AMBUSH) && (is_asleep || !is_walled_off))) {
        return false;
    }
    const bool is_doubtful =
        is_asleep && (is_walled_off || (placement->dormant && !builder->woken[placement->tag]));
    builder->puzzle->approximate |= is_doubtful;
    return !is_doubtful || builder->puzzle->generous;
}

EffectId roaming_waits_for(const Builder *builder, const Thing *thing)
{
    return roaming_is_walled_off(builder, thing)
               ? builder->wake_effects[placement_of(builder, thing)->tag]
               : 0;
}

bool roaming_may_be_roused(const Builder *builder, const Thing *thing)
{
    return actor_walks(thing_actor(builder->world, thing)) && (thing->flags & THING_AMBUSH) &&
           builder->woken[placement_of(builder, thing)->tag] &&
           !roaming_is_walled_off(builder, thing);
}

/* Monsters open plain doors only, and are sure to pass what moves only if it never shuts. */
static bool monsters_pass(const Builder *builder, int32_t x, int32_t y)
{
    const Grid *grid = builder->grid;
    const Door *door = grid_door(grid, x, y);
    if (builder_parts(builder, (Vec2){x, y}).any ||
        (builder->puzzle->generous && grid_contains(grid, x, y) &&
         grid->changes[y * grid->width + x] != 0)) {
        const Opening least = builder->bare.openings[y * grid->width + x];
        return grid_blocks(&builder->bare, x, y) == 0 && least.floor < least.ceiling &&
               (builder->puzzle->generous || grid_blocks(grid, x, y) == 0);
    }
    return door != NULL ? door->motion != DOOR_CLOSED || (door->key == KEY_NONE && door->tag == 0)
                        : (grid_blocks(grid, x, y) & STOPS_BODIES) == 0;
}

/* Whether the two cells' floors are a step apart at most, or move as one. */
static bool floors_keep_together(const Builder *builder, Vec2 one, Vec2 other)
{
    const CellParts a = builder_parts(builder, one);
    const CellParts b = builder_parts(builder, other);
    if (a.of[PART_FLOOR] == b.of[PART_FLOOR] && a.of[PART_STYLE] == b.of[PART_STYLE]) {
        return true;
    }
    const Envelope from = builder_envelope(builder, one, 0);
    const Envelope to = builder_envelope(builder, other, 0);
    return int_max(from.least.floor - to.most.floor, to.least.floor - from.most.floor) <=
           STEP_HEIGHT;
}

/* Whether it is sure to get from the one cell into the next. For a generous puzzle, heights and
 * cuts stop no monster. */
static bool monster_steps(const Builder *builder, const ActorDef *def, CellIndex from, Face face)
{
    const Grid *grid = &builder->bare;
    const Vec2 to = vec2_add((Vec2){from % grid->width, from / grid->width}, face_step(face));
    if (grid->flat || builder->puzzle->generous) {
        return true;
    }
    const Opening a = grid->openings[from];
    const Ground b = grid_half(grid, to.x, to.y, HALF_WEST);
    return !((grid->blocks[from] | grid_blocks(grid, to.x, to.y)) & BLOCK_CUT) &&
           ((int_abs(a.floor - b.opening.floor) <= STEP_HEIGHT && grid_contains(grid, to.x, to.y) &&
             floors_keep_together(builder, (Vec2){from % grid->width, from / grid->width}, to)) ||
            (def->flags & ACTOR_FLOAT)) &&
           int_min(a.ceiling, b.opening.ceiling) - int_max(a.floor, b.opening.floor) >=
               int_min(def->body_height, a.ceiling - a.floor);
}

static void roam_to(Builder *builder, int32_t x, int32_t y)
{
    const Grid *grid = builder->grid;
    Roaming *roaming = &builder->roaming;
    if (monsters_pass(builder, x, y) && roaming->visits[y * grid->width + x] != roaming->visit) {
        roaming->visits[y * grid->width + x] = roaming->visit;
        int_list_add(&roaming->cells, y * grid->width + x);
    }
}

bool roaming_find(Builder *builder, const Thing *thing)
{
    Roaming *roaming = &builder->roaming;
    const Grid *grid = builder->grid;
    const ActorDef *def = thing_actor(builder->world, thing);
    roaming->visit++;
    roaming->cells.count = 0;
    roaming->home_count = 0;
    roam_to(builder, fixed_floor(thing->position.x), fixed_floor(thing->position.y));
    int32_t jumped = 0;
    for (int32_t i = 0; i < roaming->cells.count && builder_spend(builder, FACE_COUNT); i++) {
        const CellIndex cell = roaming->cells.items[i];
        for (Face face = 0; face < FACE_COUNT; face++) {
            if (monster_steps(builder, def, cell, face)) {
                roam_to(builder, cell % grid->width + face_step(face).x,
                        cell / grid->width + face_step(face).y);
            }
        }
        if (i + 1 == roaming->cells.count && roaming->home_count == 0) {
            roaming->home_count = roaming->cells.count;
        }
        for (; i + 1 == roaming->cells.count && jumped <= i; jumped++) {
            const CellIndex pad = roaming->cells.items[jumped];
            const Arrival *arrival = builder_arrival(
                builder, level_cell(grid->level, pad % grid->width, pad / grid->width));
            if (arrival != NULL) {
                roam_to(builder, fixed_floor(arrival->marker->position.x),
                        fixed_floor(arrival->marker->position.y));
            }
        }
    }
    /* With no more room than a push-wall takes, it has nowhere to go. */
    return roaming->cells.count > PUSHWALL_CELLS;
}

/* A grate, a shut door or a push-wall. */
bool roaming_is_by_an_opening(const Builder *builder, CellIndex cell)
{
    for (Face face = 0; face < FACE_COUNT; face++) {
        const int32_t x = cell % builder->grid->width + face_step(face).x;
        const int32_t y = cell / builder->grid->width + face_step(face).y;
        if (!monsters_pass(builder, x, y) && !builder_is_solid(builder, x, y, STOPS_SIGHT)) {
            return true;
        }
    }
    return false;
}

bool roaming_is_by_a_ledge(const Builder *builder, const ActorDef *def, CellIndex cell)
{
    for (Face face = 0; face < FACE_COUNT; face++) {
        const Vec2 step = face_step(face);
        if (!monster_steps(builder, def, cell, face) &&
            monsters_pass(builder, cell % builder->grid->width + step.x,
                          cell / builder->grid->width + step.y)) {
            return true;
        }
    }
    return false;
}
