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
    OBJECTIVE_PENDING, /* the puzzle is still being made */
} Objective;

/* Keeps the puzzle of a world in play, and makes it anew when the world has changed it. A zeroed
 * Guide is ready. Call guide_free() when the world is replaced; the guide is then ready again. */
typedef struct {
    Puzzle *puzzle;         /* null until the first is made */
    uint64_t state;         /* a hash of all in the world that the puzzle depends on */
    IntList awaited;        /* the slots of things whose death or collection sends a signal */
    bool is_stale;          /* set it to have the puzzle made anew whatever the hash says */
    PuzzleBuilder *builder; /* at work on the next, or null */
    World *copy;            /* which that is made from, as the world itself goes on */
} Guide;

void guide_free(Guide *guide);

/* Spends about so much effort on bringing the puzzle up to date, and returns whether it is new. The
 * old one stays until then. Call it in every tic with EFFORT_OF_A_TIC, or with EFFORT_ANY to have
 * it done at once. */
bool guide_update(Guide *guide, const World *world, int32_t player, int64_t effort);

/* After that, replaces `route` with the way from the player to what must be done next. It gives
 * away no secret that winning does not need. It searches the whole map: call it a few times a
 * second. */
Objective guide_next(const Guide *guide, const World *world, int32_t player, Route *route);

/* Appends a whole way from `from` to an exit; false if none was found. */
bool guide_tour(const Puzzle *puzzle, Vec2 from, Route *route);
