/* What the parts of the checker share. */
#pragma once

#include "cinderhold/nav/proof.h"

/* A fault, kept until it is known on which skills it occurs. */
typedef struct {
    Diagnostic diagnostic;
    uint32_t skills;
} Finding;

typedef struct {
    Finding *items;
    size_t count, capacity;
    Arena arena; /* for their texts */
} Findings;

/* The text must last as long as the findings. The same fault on other skills is merged with it. */
void findings_add(Findings *findings, uint32_t skills, Diagnostic diagnostic);

/* Adds them to the diagnostics, naming the skills, and frees them. */
void findings_report(Findings *findings, Diagnostics *diagnostics);

/* One or more skills that pose the same puzzle. */
typedef struct {
    const World *world;
    const Puzzle *puzzle; /* the generous one */
    const Proof *proof;
    uint32_t skills; /* bit 0 is skill 1 */
    Findings *findings;
} Inquiry;

/* The placement's actor, if it appears on any of the skills; or null. */
const ActorDef *inquiry_actor(const Inquiry *inquiry, int32_t placement);
Place inquiry_cell_place(const Inquiry *inquiry, CellIndex cell);
bool inquiry_reaches_cell(const Inquiry *inquiry, CellIndex cell);

/* Whether a player gets into the box, within the cell, with feet at such a height. */
bool inquiry_reaches_box(const Inquiry *inquiry, CellIndex cell, Box box, HeightRange feet);
bool inquiry_never_opens(const Inquiry *inquiry, const Door *door);

/* Whether the `sure` inquiry gets to the ground of one of the other's patches. */
bool inquiry_gets_to(const Inquiry *sure, const Inquiry *other, PatchId patch);

/* Has a generous puzzle begin with each kill that its proof did not gain, but that a shot through a
 * slit might, or a monster's being roused from its ambush. Returns whether there is any; the proof
 * is then out of date. */
bool slits_grant_kills(Puzzle *puzzle, const World *world, const Proof *proof, int64_t effort);

/* Says that the exit cannot be reached, and what is in the way. */
Diagnostic explain_exit(const Inquiry *inquiry, bool secret);

/* "the red key", or what else must be done for the effect. */
const char *explain_effect(const Inquiry *inquiry, EffectId id);

/* Where the way to the exit goes beyond what is `sure`, and why that may be so. */
Diagnostic explain_doubt(const Inquiry *inquiry, const Inquiry *sure);

void check_traps(const Inquiry *inquiry, const Inquiry *sure);
void check_reach(const Inquiry *inquiry);

/* These look at all skills, whatever the world's. */
void check_placements(const World *world, Findings *findings);
void check_movers(const World *world, Findings *findings);
void check_ammunition(const World *world, Findings *findings);

void check_lettering(const Level *level, const Tables *tables, Diagnostics *diagnostics);
