/* The graph of all states that moves lead to. A state is the progress and the player's ground. */
#pragma once

#include "flood.h"

typedef struct {
    int32_t parent; /* the state that first led here, or NONE */
    Move move;
    bool wins, confused, expanded;
} StateNode;

typedef struct {
    Flood *flood;
    const IntList *walls; /* those in play; the caller has taken the rest off the map */
    Interner states;
    StateNode *nodes;
    size_t node_capacity;
    uint8_t *key;

    /* States that showed something new are expanded before the others. */
    IntList fresh;
    int32_t next_fresh, next_stale;
    int32_t most_effects;

    bool *zones, *effects; /* seen in any state */
    IntList edges;         /* the state after a move and the one before it, by turns */
    Moves moves;           /* scratch */
    int32_t winner;        /* the first state that wins, or NONE */
    bool confused;         /* some state could not be followed */
    bool complete;
} StateSearch;

/* Begins with the flood's progress as it is. Stops at the first win unless `every_state` is set, or
 * when the flood has spent `effort` more. */
StateSearch search_run(Flood *flood, const IntList *walls, ZoneId start, bool every_state,
                       int64_t effort);
void search_free(StateSearch *search);

/* Sets the flood's progress to a state's, and returns where the player is. */
ZoneId search_load(StateSearch *search, int32_t state);

/* Finds a move that leads from one state to another. */
Move search_move_between(StateSearch *search, int32_t from, int32_t to);
