/* Runs a puzzle's rules as the simulation would run their lines, and notes when each thing holds.
 */
#pragma once

#include "cinderhold/nav/pathfinder.h"

enum { FOR_EVER = 1 << 30 };

/* In tics since the run began. */
typedef struct {
    EffectId effect;
    int32_t from, until;
} Spell;

typedef struct {
    int32_t next, resumes;
    bool starts, endless;
} RuleRun;

typedef struct {
    int32_t ready, closes;
    int32_t spell; /* of its present pose, or NONE if it has had that all along */
} PartRun;

typedef struct Timeline {
    RuleRun *rules;
    PartRun *parts;
    IntList due; /* a signal, and whether a loop sent it, by turns */
    Spell *spells;
    int32_t spell_count;
    size_t spell_capacity;
    int32_t now;
    bool held; /* signals gather, to be run together */

    /* For dashes. */
    Pathfinder finder;
    bool *daring;     /* by patch: the way to it relies on something that does not last */
    int32_t *leaving; /* by patch: the tic by which it has to be left */
    uint32_t *ends;   /* by zone: the last search that found a dash to it */
} Timeline;

Timeline *timeline_create(const Machinery *machinery);
void timeline_free(Timeline *timeline);

/* Sets going what was under way as the puzzle began: with `loops`, only those. Call it before
 * timeline_run(). */
void timeline_resume(Progress *progress, bool loops);

/* Delivers the signals that are due, and goes on until everything has come to rest. */
void timeline_run(Progress *progress);

/* Adds each place that the player can run to from `start` in the last run, and could not have
 * walked to after it: one for each zone that they are then left in. */
void dashes_find(Progress *progress, Vec2 start, IntList *rests);
