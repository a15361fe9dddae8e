/* All that a player can do from one place without making a move that counts. */
#pragma once

#include "cinderhold/nav/progress.h"
#include "cinderhold/nav/proof.h"

typedef enum {
    TAKE_HARMLESS, /* every interaction that can only help is worked at once */
    TAKE_TRIVIAL,  /* only those that have no bearing on winning */
    TAKE_ALL, /* all are, and teleporters and drops are followed: more than any player can do */
} Taking;

typedef struct {
    const Puzzle *puzzle;
    Progress progress;
    Taking taking;
    bool nearest_first; /* a search over it finds a win with the fewest moves */
    const bool *fence;  /* by zone: those that it keeps to; or null */
    int64_t effort;     /* spent */

    IntList zones;    /* reached */
    IntList borders;  /* zones next to those: shut, or a move away */
    IntList sites;    /* in reach, but not worked; pushes are left out */
    PatchId *entries; /* by zone on the border: where it was come to */
    PatchId origin;   /* where the player is while the puzzle is unsettled */
    bool held;        /* the player stands in the way of a door or ceiling, so any step is a move */
    uint32_t *marks;  /* by zone */
    uint32_t mark;
    bool gained;   /* since the borders and sites were last tried */
    bool enriched; /* it has gained more than an exit */
} Flood;

Flood flood_create(const Puzzle *puzzle);
void flood_free(Flood *flood);

/* Spreads from a zone, adding to the progress. */
void flood_run(Flood *flood, ZoneId start);

/* Whether the machinery did more than can be followed, so that nothing more is known. */
bool flood_is_confused(const Flood *flood);

static inline bool flood_reached(const Flood *flood, ZoneId zone)
{
    return flood->marks[zone] == flood->mark + 1;
}

typedef struct {
    Move *items;
    int32_t count;
    size_t capacity;
} Moves;

/* Adds each move that can be made after flood_run(). */
void flood_list_moves(Flood *flood, Moves *moves);

/* Adds the move to the progress, and returns where it leaves the player. */
ZoneId flood_make_move(Flood *flood, Move move);
