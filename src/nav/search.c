#include "search.h"

#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"

/* A wall's place is one byte: its offsets from where it began, and the cells that it has left. */
enum { SPAN = 2 * PUSHWALL_CELLS + 1 };

/* What remembering a state and a move cost, which bounds the memory too. */
enum { EFFORT_OF_A_STATE = 32, EFFORT_OF_A_MOVE = 12 };

static uint8_t *walls_in(const StateSearch *search, uint8_t *key)
{
    return key + sizeof(ZoneId) + search->flood->progress.effect_bytes;
}

/* The lowest zone stands for all that were reached. */
static void write_key(StateSearch *search)
{
    const Flood *flood = search->flood;
    const Puzzle *puzzle = flood->puzzle;
    ZoneId lowest = flood->zones.items[0];
    for (int32_t i = 1; i < flood->zones.count; i++) {
        lowest = int_min(lowest, flood->zones.items[i]);
    }
    memcpy(search->key, &lowest, sizeof lowest);
    memcpy(search->key + sizeof lowest, flood->progress.effects, flood->progress.effect_bytes);
    /* An exit that was passed by is not carried along. */
    search->key[sizeof lowest] &= (uint8_t) ~(1U << EFFECT_EXIT | 1U << EFFECT_SECRET_EXIT);
    for (int32_t i = 0; i < search->walls->count; i++) {
        const CellIndex home = puzzle->walls[search->walls->items[i]].spot.cell;
        const WallSpot spot = flood->progress.walls[search->walls->items[i]];
        const int32_t x = spot.cell % puzzle->width - home % puzzle->width + PUSHWALL_CELLS;
        const int32_t y = spot.cell / puzzle->width - home / puzzle->width + PUSHWALL_CELLS;
        walls_in(search, search->key)[i] = (uint8_t)((spot.cells_left * SPAN + y) * SPAN + x);
    }
}

ZoneId search_load(StateSearch *search, int32_t state)
{
    Progress *progress = &search->flood->progress;
    const Puzzle *puzzle = progress->puzzle;
    ZoneId zone = 0;
    memcpy(search->key, interner_key(&search->states, state), search->states.key_size);
    memcpy(&zone, search->key, sizeof zone);
    memcpy(progress->effects, search->key + sizeof zone, progress->effect_bytes);
    for (int32_t i = 0; i < search->walls->count; i++) {
        const int32_t code = walls_in(search, search->key)[i];
        const int32_t wall = search->walls->items[i];
        const CellIndex cell = puzzle->walls[wall].spot.cell + code % SPAN - PUSHWALL_CELLS +
                               (code / SPAN % SPAN - PUSHWALL_CELLS) * puzzle->width;
        progress_place_wall(progress, wall, (WallSpot){cell, code / (SPAN * SPAN)});
    }
    return zone;
}

static bool shows_something_new(StateSearch *search)
{
    const Flood *flood = search->flood;
    bool is_new = false;
    for (int32_t i = 0; i < flood->zones.count; i++) {
        is_new |= !search->zones[flood->zones.items[i]];
        search->zones[flood->zones.items[i]] = true;
    }
    int32_t effects = 0;
    for (EffectId effect = 0; effect < flood->puzzle->effect_count; effect++) {
        search->effects[effect] |= progress_has(&flood->progress, effect);
        effects += progress_has(&flood->progress, effect);
    }
    is_new |= effects > search->most_effects;
    search->most_effects = int_max(search->most_effects, effects);
    return is_new;
}

static int32_t add_state(StateSearch *search, ZoneId zone, int32_t parent, Move move)
{
    Flood *flood = search->flood;
    const int32_t known = search->states.count;
    flood_run(flood, zone);
    write_key(search);
    flood->effort += EFFORT_OF_A_MOVE + (int64_t)search->states.key_size;
    const int32_t state = interner_add(&search->states, search->key);
    if (state == known) {
        flood->effort += EFFORT_OF_A_STATE + flood->puzzle->effect_count / 4;
        search->nodes = memory_reserve(search->nodes, &search->node_capacity, (size_t)known + 1,
                                       sizeof(StateNode));
        search->nodes[state] = (StateNode){
            parent, move, progress_has_won(&flood->progress) && !flood_is_confused(flood),
            flood_is_confused(flood)};
        search->confused |= flood_is_confused(flood);
        if (search->nodes[state].wins && search->winner == NONE) {
            search->winner = state;
        }
        if (shows_something_new(search) && !flood->nearest_first) {
            int_list_add(&search->fresh, state);
        }
    }
    return state;
}

static int32_t list_moves(StateSearch *search, int32_t state)
{
    flood_run(search->flood, search_load(search, state));
    search->moves.count = 0;
    flood_list_moves(search->flood, &search->moves);
    return search->moves.count;
}

static int32_t follow(StateSearch *search, int32_t state, Move move)
{
    search_load(search, state);
    return add_state(search, flood_make_move(search->flood, move), state, move);
}

Move search_move_between(StateSearch *search, int32_t from, int32_t to)
{
    const int32_t count = list_moves(search, from);
    int32_t index = 0;
    while (index < count - 1 && follow(search, from, search->moves.items[index]) != to) {
        index++;
    }
    return search->moves.items[index];
}

static ZoneId zone_at(const StateSearch *search, PatchId patch)
{
    return search->flood->puzzle->patches[patch].zone;
}

static bool do_the_same(const Puzzle *puzzle, Move one, Move other)
{
    const Interaction *a = &puzzle->interactions[puzzle->sites[one.site].interaction];
    const Interaction *b = &puzzle->interactions[puzzle->sites[other.site].interaction];
    return a == b || (one.mates != 0 && other.mates != 0 &&
                      puzzle->effects[a->effect].group == puzzle->effects[b->effect].group);
}

/* Strikes out the later moves that work the same interaction from ground that this one left
 * connected. */
static int32_t drop_repeats(StateSearch *search, int32_t index, int32_t count)
{

    const Move made = search->moves.items[index];
    if (made.site < 0 || search->flood->enriched) {
        return count;
    }
    int32_t kept = index + 1;
    for (int32_t i = kept; i < count; i++) {
        const Move move = search->moves.items[i];
        if (move.site < 0 || !do_the_same(search->flood->puzzle, made, move) ||
            !flood_reached(search->flood, move.dashes ? zone_at(search, move.rest) : move.zone)) {
            search->moves.items[kept++] = move;
        }
    }
    search->flood->effort += (count - index) / 4;
    return kept;
}

static int32_t next_state(StateSearch *search)
{
    if (search->next_fresh < search->fresh.count) {
        return search->fresh.items[search->next_fresh++];
    }
    while (search->next_stale < search->states.count &&
           search->nodes[search->next_stale].expanded) {
        search->next_stale++;
    }
    return search->next_stale < search->states.count ? search->next_stale : NONE;
}

StateSearch search_run(Flood *flood, const IntList *walls, ZoneId start, bool every_state,
                       int64_t effort)
{
    const Puzzle *puzzle = flood->puzzle;
    const size_t key_size = sizeof(ZoneId) + flood->progress.effect_bytes + (size_t)walls->count;
    const int64_t limit = flood->effort + effort;
    StateSearch search = {.flood = flood,
                          .walls = walls,
                          .states = {.key_size = key_size},
                          .key = memory_alloc(key_size, 1),
                          .zones = memory_alloc((size_t)puzzle->zone_count, sizeof(bool)),
                          .effects = memory_alloc((size_t)puzzle->effect_count, sizeof(bool)),
                          .winner = NONE};
    add_state(&search, start, NONE, (Move){MOVE_WALKS, start});
    for (int32_t state = next_state(&search); state != NONE; state = next_state(&search)) {
        int32_t count = list_moves(&search, state);
        for (int32_t i = 0; i < count; i++) {
            if (flood->effort > limit || (!every_state && search.winner != NONE)) {
                return search;
            }
            const int32_t next = follow(&search, state, search.moves.items[i]);
            count = drop_repeats(&search, i, count);
            if (every_state) {
                int_list_add_pair(&search.edges, next, state);
            }
        }
        search.nodes[state].expanded = true;
    }
    search.complete = !search.confused;
    return search;
}

void search_free(StateSearch *search)
{
    interner_free(&search->states);
    free(search->nodes);
    free(search->key);
    free(search->fresh.items);
    free(search->zones);
    free(search->effects);
    free(search->edges.items);
    free(search->moves.items);
}
