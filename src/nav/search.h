/* The graph of all states that moves lead to. A state is the progress and the player's ground. */
#pragma once

#include "flood.h"

typedef struct {
    int32_t parent; /* the state that first led here, or NONE */
    Move move;
    bool wins, expanded;
} SearchNode;

typedef struct {
    Flood *flood;
    const Numbers *walls; /* those in play; the caller has taken the rest off the map */
    Interner states;
    SearchNode *nodes;
    size_t node_capacity;
    uint8_t *key;

    /* States that showed something new are expanded before the others. */
    Numbers fresh;
    int32_t next_fresh, next_stale;
    int32_t most_effects;

    bool *zones, *effects; /* seen in any state */
    Numbers edges;         /* the state after a move and the one before it, by turns */
    Numbers moves;         /* scratch */
    int32_t winner;        /* the first state that wins, or NONE */
    bool complete;
} Search;

/* Begins with the flood's progress as it is. Stops at the first win unless `every_state` is set, or
 * when the flood has spent `effort` more. */
Search search_run(Flood *flood, const Numbers *walls, ZoneId start, bool every_state,
                  int64_t effort);
void search_free(Search *search);

/* Sets the flood's progress to a state's, and returns where the player is. */
ZoneId search_load(Search *search, int32_t state);

/* Finds a move that leads from one state to another. */
Move search_move_between(Search *search, int32_t from, int32_t to);
