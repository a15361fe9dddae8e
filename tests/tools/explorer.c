#include "explorer.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/nav/lists.h"
#include "cinderhold/sim/body.h"
#include "cinderhold/sim/snapshot.h"

typedef enum { DEED_WALK, DEED_WORK, DEED_COUNT } Deed;

static void tic(World *world, TicCommand command)
{
    world_tic(world, (TicCommand[PLAYERS_MAX]){command});
}

/* Thrusts so as to come to rest at the place. Returns whether it has. */
static bool steer(World *world, Vec2 place)
{
    const Thing *body = world_body(world, 0);
    const Vec2 gap = vec2_sub(place, body->position);
    const Vec2 thrust = vec2_sub(vec2_scale(gap, 1, 6), body->velocity);
    const int32_t strength = int_min(vec2_length(thrust) * 32 / FIXED_UNIT, THRUST_RUN);
    tic(world, (TicCommand){angle_difference(angle_of(thrust), body->angle), (int8_t)strength});
    return vec2_shorter_than(gap, 2 * FIXED_UNIT);
}

static bool is_busy(const World *world)
{
    const Grid *grid = &world->grid;
    bool busy = world_body(world, 0)->flags & THING_AIRBORNE;
    for (int32_t i = 0; i < world->level->trigger_count; i++) {
        busy |= world->triggers.lines[i].next != NONE;
    }
    for (int32_t i = 0; i < world->level->action_count; i++) {
        busy |= world->triggers.sends_due[i];
    }
    for (int32_t i = 0; i < grid->group_count; i++) {
        busy |= grid->groups[i].movers[PLANE_FLOOR] != NONE ||
                grid->groups[i].movers[PLANE_CEILING] != NONE;
    }
    for (int32_t i = 0; i < grid->door_count; i++) {
        busy |= grid->doors[i].motion == DOOR_OPENING || grid->doors[i].motion == DOOR_CLOSING ||
                (grid->doors[i].motion == DOOR_OPEN && grid->doors[i].shutting);
    }
    return busy;
}

static Vec2 middle_of_own_cell(const World *world)
{
    const Vec2 at = world_body(world, 0)->position;
    return cell_centre(fixed_floor(at.x), fixed_floor(at.y));
}

static void settle(World *world)
{
    enum { TICS_MAX = 250 };
    for (int32_t i = 0; i < TICS_MAX && world->outcome == OUTCOME_PLAYING; i++) {
        if (steer(world, middle_of_own_cell(world)) && !is_busy(world)) {
            break;
        }
    }
}

/* Whether the deed could come to anything. */
static bool is_worth_trying(const World *world, Deed deed, Face face)
{
    const Vec2 at = world_body(world, 0)->position;
    const Vec2 next = vec2_add((Vec2){fixed_floor(at.x), fixed_floor(at.y)}, face_step(face));
    const CellStyle *style = level_cell(world->grid.level, next.x, next.y);
    const bool solid = grid_blocks(&world->grid, next.x, next.y) & (BLOCK_WALL | BLOCK_GRATE);
    return deed == DEED_WALK ? !solid
                             : solid && (style->kind == CELL_SWITCH || style->kind == CELL_EXIT ||
                                         style->health > 0);
}

static void act(World *world, Deed deed, Face face)
{
    enum { WALKING_TICS = 70, FIRING_TICS = 60 };
    const Vec2 next =
        vec2_add(middle_of_own_cell(world), vec2_scale(face_step(face), FIXED_CELL, 1));
    const CellStyle *style =
        level_cell(world->grid.level, fixed_floor(next.x), fixed_floor(next.y));
    tic(world,
        (TicCommand){angle_difference((Angle)face * ANGLE_90, world_body(world, 0)->angle),
                     .buttons = deed == DEED_WORK || style->kind == CELL_DOOR ? BUTTON_USE : 0});
    for (int32_t i = 0; deed == DEED_WORK && style->health > 0 && i < FIRING_TICS &&
                        !grid_is_broken(&world->grid, fixed_floor(next.x), fixed_floor(next.y));
         i++) {
        tic(world, (TicCommand){.buttons = BUTTON_FIRE});
    }
    for (int32_t i = 0; deed == DEED_WALK && i < WALKING_TICS && !steer(world, next); i++) {
    }
    settle(world);
}

static uint64_t mix(uint64_t hash, int64_t value)
{
    return ((hash ^ hash >> 31) + (uint64_t)value) * 0x9E3779B97F4A7C15U + 1;
}

/* All that bears on the way on, and nothing that only tells the time. */
static uint64_t key_of(const World *world)
{
    const Grid *grid = &world->grid;
    const Vec2 at = middle_of_own_cell(world);
    uint64_t key = mix(mix(mix(mix(1, at.x), at.y), world->players[0].keys), world->outcome);
    for (int32_t i = 0; i < grid->changing_count; i++) {
        const CellIndex cell = grid->changing[i];
        key = mix(mix(key, grid->openings[cell].floor), grid->openings[cell].ceiling);
        key = mix(mix(key, grid->blocks[cell]), grid->level->cells[cell]);
    }
    for (int32_t i = 0; i < grid->door_count; i++) {
        key = mix(key, grid->doors[i].tag != 0
                           ? 2 * (int)grid->doors[i].motion +
                                 grid->doors[i].shutting * (grid->doors[i].motion == DOOR_OPEN)
                           : 0);
    }
    for (int32_t i = 0; i < world->level->trigger_count; i++) {
        const TriggerState *line = &world->triggers.lines[i];
        key = mix(key,
                  line->has_run && !world->level->triggers[i].repeats ? -1 : (int64_t)line->heard);
    }
    return key;
}

typedef struct {
    Buffer snapshot;
    Vec2 at;
    uint32_t untried; /* a bit for each deed toward each face */
} Visit;

typedef struct {
    Interner keys;
    Visit *states;
    bool *wins;
    IntList edges; /* the state after a deed and the one before it, by turns */
} Graph;

static int32_t add_state(Graph *graph, const World *world)
{
    const int32_t known = graph->keys.count;
    const int32_t state = interner_add(&graph->keys, &(uint64_t){key_of(world)});
    if (state == known) {
        world_snapshot(world, &graph->states[state].snapshot);
        graph->states[state].at = world_body(world, 0)->position;
        graph->wins[state] = world->outcome != OUTCOME_PLAYING;
        for (int32_t i = 0; i < DEED_COUNT * FACE_COUNT && !graph->wins[state]; i++) {
            graph->states[state].untried |=
                (uint32_t)is_worth_trying(world, (Deed)(i / FACE_COUNT), (Face)(i % FACE_COUNT))
                << i;
        }
    }
    return state;
}

static World *restore(const World *like, const Buffer *snapshot)
{
    return world_restore(like->level, like->tables, snapshot->bytes, snapshot->size);
}

/* Making a world is dear, so it plays on for as long as it comes to something untried. */
static void play_on(Graph *graph, const World *like, int32_t state, int32_t states_max)
{
    World *world = restore(like, &graph->states[state].snapshot);
    while (graph->states[state].untried != 0 && graph->keys.count < states_max) {
        const int32_t before = state;
        int32_t i = DEED_COUNT * FACE_COUNT - 1;
        while (!(graph->states[state].untried >> i & 1)) {
            i--;
        }
        graph->states[state].untried &= ~(1U << i);
        act(world, (Deed)(i / FACE_COUNT), (Face)(i % FACE_COUNT));
        state = add_state(graph, world);
        int_list_add_pair(&graph->edges, state, before);
    }
    world_free(world);
}

Exploration explorer_search(const World *world, int32_t states_max)
{
    const size_t room = (size_t)states_max;
    Graph graph = {{.key_size = sizeof(uint64_t)},
                   memory_alloc(room, sizeof(Visit)),
                   memory_alloc(room, sizeof(bool))};
    Buffer start = {0};
    world_snapshot(world, &start);
    World *first = restore(world, &start);
    settle(first);
    add_state(&graph, first);
    world_free(first);
    buffer_free(&start);
    int32_t done = 0;
    while (done < graph.keys.count && graph.keys.count < states_max) {
        if (graph.states[done].untried != 0) {
            play_on(&graph, world, done, states_max);
        } else {
            done++;
        }
    }
    Lists before = lists_from_pairs(&graph.edges, graph.keys.count);
    lists_spread(&before, graph.wins, graph.keys.count);
    Exploration found = {graph.wins[0], .complete = done == graph.keys.count};
    for (int32_t i = graph.keys.count - 1; i >= 0; i--) {
        found.loses |= found.complete && !graph.wins[i];
        found.lost_at = graph.wins[i] ? found.lost_at : graph.states[i].at;
        buffer_free(&graph.states[i].snapshot);
    }
    lists_free(&before);
    interner_free(&graph.keys);
    free(graph.states);
    free(graph.wins);
    free(graph.edges.items);
    return found;
}
