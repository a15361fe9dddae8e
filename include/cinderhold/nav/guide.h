/* The way on through a level: to the next thing that opens something, and so to the exit. */
#pragma once

#include "cinderhold/nav/pathfinder.h"

typedef enum {
    OBJECTIVE_NONE,  /* there is no way on, or no exit */
    OBJECTIVE_FETCH, /* a key, another pickup that opens doors, or a floor trigger */
    OBJECTIVE_SWITCH,
    OBJECTIVE_PUSH,
    OBJECTIVE_KILL,
    OBJECTIVE_TALK,
    OBJECTIVE_BREAK,
    OBJECTIVE_RUN, /* through something that is open for a while */
    OBJECTIVE_TELEPORT,
    OBJECTIVE_EXIT,
} Objective;

/* Keeps the puzzle of a world in play, and makes it anew when the world has changed it. A zeroed
 * Guide is ready. Call guide_free() when the world is replaced; the guide is then ready again. */
typedef struct {
    Puzzle *puzzle;
    uint64_t state;  /* a hash of all in the world that the puzzle depends on */
    IntList awaited; /* the slots of things whose death or collection sends a signal */
} Guide;

void guide_free(Guide *guide);

/* Returns whether the puzzle is new. */
bool guide_update(Guide *guide, const World *world, int32_t player);

/* Replaces `route` with the way from the player to what must be done next. It gives away no secret
 * that winning does not need. It costs about a millisecond: call it a few times a second. */
Objective guide_next(Guide *guide, const World *world, int32_t player, Route *route);

/* Appends a whole way from `from` to an exit; false if none was found. */
bool guide_tour(const Puzzle *puzzle, Vec2 from, Route *route);
