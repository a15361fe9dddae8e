/* What the stages of puzzle_create() share. They are declared in the order that they run. */
#pragma once

#include "cinderhold/nav/puzzle.h"

/* Where a thing keeps the player out, or is picked up. */
typedef struct {
    Box box;
    EffectId gives; /* NONE for an obstacle */
    const Thing *thing;
} Footprint;

/* A piece of the ground of a wedged player. Strips may overlap. */
typedef struct {
    Box box;
    WedgeMask wedge;
} Strip;

typedef struct {
    const Thing *marker; /* or null */
    Vec2 landing;        /* of a player: beside the marker, if there is no room on it */
} Arrival;

typedef struct {
    Puzzle *puzzle;
    const World *world;
    const Grid *grid;
    /* The grid without its doors and push-walls, and with its lifts at rest. For a generous puzzle
     * they are at their bottoms, and ceilings hide nothing. */
    Grid bare;
    const Player *player;
    Vec2 origin;      /* of the player */
    Fixed headroom;   /* the lowest opening that the player can be in */
    int64_t effort;   /* left to spend; roughly, in tests of one box or cell */
    bool *is_fixture; /* by actor */
    Lists climbs;     /* by patch: those that touch it but are too high to get to */

    EffectId *tag_effects;    /* by tag; 0 until it is asked for */
    bool *opens_unaided;      /* by tag: all that its doors wait for will go in time */
    Arrival *arrivals;        /* by tag: where teleporters lead */
    EffectId *member_effects; /* by slot: that of a thing for which doors wait */
    Footprint *footprints;
    Strip *strips;
    Box wedge_bounds; /* round them */
    int32_t footprint_count, strip_count;
    size_t footprint_capacity, strip_capacity, effect_capacity, interaction_capacity, site_capacity,
        patch_capacity, drop_capacity;
} Builder;

void landings_find(Builder *builder);

/* Finds where each push-wall might go. */
void pushwall_cells_find(Builder *builder);

/* Gives effects to the things that doors wait for, and stamps things on the ground. */
void things_survey(Builder *builder);

/* Makes the strips, if the player is wedged. */
void wedge_find(Builder *builder);
void patches_cut(Builder *builder);
void zones_join(Builder *builder);

/* Add the running falls: those that are sure, or for a generous puzzle all that might be made. */
void jumps_find_sure(Builder *builder);
void jumps_find_possible(Builder *builder);
void zones_link(Builder *builder);

/* Add the interactions with their sites. */
void interactions_add_cells(Builder *builder);
void interactions_add_things(Builder *builder);

/* Lists the sites by patch, and those that a search needs by zone. */
void sites_list(Puzzle *puzzle);

/* Marks the effects and walls that may bear on reaching an exit. */
void vital_mark(Builder *builder);

/* Returns false, and marks the puzzle inexact, once too much has been spent. */
bool builder_spend(Builder *builder, int64_t effort);
EffectId builder_add_effect(Builder *builder, Effect effect);
EffectId builder_tag_effect(Builder *builder, int32_t tag);
TermsId builder_add_term(Builder *builder, TermsId terms, TermKind kind, int32_t subject);
void builder_add_drop(Builder *builder, Drop drop);
void builder_add_interaction(Builder *builder, Interaction interaction);

/* For the interaction that was added last. */
void builder_add_site(Builder *builder, PatchId patch, TermsId terms, Vec2 stand, Vec2 aim);

HeightRange builder_feet_to_take(const Builder *builder, const Thing *thing);

/* Whether the cell is blocked for ever, by the kinds of solid in `stops`. */
bool builder_is_solid(const Builder *builder, int32_t x, int32_t y, CellMask stops);

/* `terms`, and what it takes for a door or push-wall in the cell to be out of the way. */
TermsId builder_pass_cell(Builder *builder, TermsId terms, int32_t x, int32_t y);

/* Where a teleporter in the cell leads; null when there is none, or it leads nowhere. */
const Arrival *builder_arrival(const Builder *builder, int32_t x, int32_t y);

/* The cells that a roaming monster can come to, and the scratch for lines of fire. */
typedef struct {
    int32_t *cell_marks, *zone_marks, *roam_marks;
    int32_t cell_mark, roam_mark;
    IntList queue, roamed;
    int32_t home_count; /* how many of `roamed` it comes to without teleporting */
    Fixed range;        /* of the player's bullets */
} Firing;

Firing firing_create(const Builder *builder);
void firing_free(Firing *firing);

/* Fills in `roamed`, and returns false for a thing that will stay where it is. */
bool firing_roam(Builder *builder, Firing *firing, const Thing *thing);

/* Adds the sites from which the thing can be killed to the last interaction; after firing_roam().
 */
void firing_add_sites(Builder *builder, Firing *firing, const Thing *thing, bool roams);

/* The root of a set, in a forest where each root is its own parent. */
int32_t union_find_root(int32_t *parents, int32_t item);

/* The lower root becomes that of both. */
void union_find_join(int32_t *parents, int32_t a, int32_t b);
