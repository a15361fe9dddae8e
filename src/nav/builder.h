/* What the stages of making a puzzle share. STAGES in puzzle.c has the order that they run in. */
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

/* What the bare grid had in a cell before builder_dress(). */
typedef struct {
    CellIndex cell;
    Opening opening;
    CellMask blocks;
} Dressed;

/* How a cell was last dressed on some terms. Lines of fire cross the same cells again and again. */
typedef struct {
    CellIndex cell; /* plus 1 */
    TermsId known, terms;
    bool exactly;
    CellMask blocks;
    TermsId result;
    Opening opening;
} Outfit;

enum { OUTFITS_KEPT = 4096 };

enum { BUILDING_EFFORT = EFFORT_THOROUGH };

/* The cells that a monster can come to. */
typedef struct {
    IntList cells;
    int32_t home_count; /* how many of them it comes to without teleporting */
    int32_t *visits;    /* by cell: the last search to come there */
    int32_t visit;
} Roaming;

/* Something to shoot at. */
typedef struct {
    Vec2 centre;
    Fixed radius;
    HeightRange span;
    Vec2 front;    /* of a wall's face, as a step; otherwise zero */
    bool rides;    /* on a floor that moves, from which `span` is then measured */
    TermsId terms; /* for a bullet to get into its cell */
} Mark;

typedef struct {
    int64_t effort_left;
    int32_t site_count;
} Outlay;

/* The marks that have yet to be looked for. */
typedef struct {
    IntList queue; /* an interaction, the terms of its sites and whether it walks, by turns */
    Mark *items;   /* those of the interaction in hand */
    size_t count, capacity, next_item;
    int32_t next_queued;
    const Thing *roamer; /* whose cells from `next_roamed` on may give more; or null */
    int32_t next_roamed, ledges_left;
    Outlay since;
    int32_t first_site;    /* of the interaction in hand */
    const Thing *standing; /* its thing, if that stays where it is; or null */
} Marks;

/* The search for lines of fire to one of them. */
typedef struct {
    Mark mark;
    IntList queue; /* a cell and its blind run, by turns */
    int32_t next;
    Outlay since;
    int32_t *visits; /* by cell: the last search to come there */
    int32_t visit;
    int32_t *served;  /* by zone: one more than the last interaction with a free site there */
    bool skimps;      /* some search was cut short */
    bool is_thorough; /* so this is the second try */
} Firing;

typedef struct PuzzleBuilder {
    Puzzle *puzzle;
    size_t stage;
    int32_t item; /* the next cell, patch or thing of that */
    const World *source;
    World cast;         /* see cast.c. A thing that is still hidden has an id of 0 */
    const World *world; /* that */
    const Grid *grid;   /* and its grid */
    CellMask *walls;    /* what blocks each cell in every pose */
    /* The grid without its doors and push-walls, with its lifts at rest, and with all that its
     * parts may put in the way. For a generous puzzle lifts are at their bottoms, and parts and
     * ceilings hide nothing. */
    Grid bare;
    Dressed *dressed;
    int32_t dressed_count;
    size_t dressed_capacity;
    Outfit *outfits; /* by a hash; null until one is needed */

    int32_t *group_parts, *door_parts; /* one more than a part's index, or 0; PART_DOOR a group */
    bool *looping;                     /* by line of [triggers] */
    bool *in_earshot;                  /* by area of noise */
    bool *woken;                       /* by tag: a `wake` that names it may yet be done */
    EffectId *door_effects, *spawn_effects, *wake_effects; /* by tag, or 0 */
    EffectId *break_effects; /* by cell, or 0; null when no wall can break */
    bool *shuts_a_door;      /* by tag: a door that has it is closed */
    Lists actor_signals;     /* by actor: the tags that a fight with it sends */
    IntList unbidden;        /* signals that are sent whatever the player does */
    uint32_t asked_for;      /* a bit for each counter that a thing asks for */
    int32_t interaction;     /* that sites are being added to */
    TermsId site_terms;      /* asked for by each of those */
    const Player *player;
    Vec2 origin;      /* of the player */
    Fixed headroom;   /* the lowest opening that the player can be in */
    int64_t effort;   /* left to spend; roughly, in tests of one box or cell */
    bool *is_fixture; /* by actor */
    Lists footprints_by_cell;
    IntList links, climb_pairs; /* until all are found */
    Lists climbs;               /* by patch: those that touch it but are too high to get to */
    struct Airspace *airspace;  /* while running falls are being flown; see jumps_possible.c */
    Roaming roaming;
    Marks marks;
    Firing firing;

    EffectId *tag_effects;    /* by tag; 0 until it is asked for */
    Arrival *arrivals;        /* by tag: where teleporters lead */
    EffectId *member_effects; /* by slot: that of a thing for which doors wait */
    Footprint *footprints;
    Strip *strips;
    Box wedge_bounds; /* round them */
    int32_t footprint_count, strip_count;
    size_t footprint_capacity, strip_capacity, effect_capacity, interaction_capacity, site_capacity,
        patch_capacity, drop_capacity;
} Builder;

/* The parts that one cell belongs to, by kind; each may be null. */
typedef struct {
    const Part *of[PART_KIND_COUNT];
    bool any;
} CellParts;

/* A pose for each of those, or 0. */
typedef struct {
    EffectId poses[PART_KIND_COUNT];
    bool begun;
} Stance;

/* A cell in one stance. A wall that can be broken blocks nothing. */
typedef struct {
    Surface surface;
    const CellStyle *style;
    CellMask blocks;
} Footing;

/* A cell in all of several. */
typedef struct {
    Opening least, most;
    CellMask ever, always;
    Stance roomiest;
} Envelope;

void cast_make(Builder *builder, const World *world);
void cast_free(Builder *builder);
void parts_find(Builder *builder);
void cast_follow_parts(Builder *builder);

/* Finds which monsters cannot hear the player, and gives effects to their being woken. */
void sleepers_find(Builder *builder);
void rules_draft(Builder *builder);
void senders_find(Builder *builder);

/* Gives effects to the walls that send a signal as they break. */
void breakables_find(Builder *builder);
void landings_find(Builder *builder);

/* Finds where each push-wall might go. */
void pushwall_cells_find(Builder *builder);

/* Gives effects to the things that doors wait for, and stamps things on the ground. */
void things_survey(Builder *builder);

/* Makes the strips, if the player is wedged. */
void wedge_find(Builder *builder);
void patches_begin(Builder *builder);
void patches_cut(Builder *builder, CellIndex cell);
void links_begin(Builder *builder);
void links_find(Builder *builder, PatchId patch);
void links_end(Builder *builder);
void zones_join(Builder *builder);

/* Add the running falls: those that are sure, or for a generous puzzle all that might be made. */
void jumps_find_sure(Builder *builder, PatchId id);
void vents_find_sure(Builder *builder, PatchId id);
void airspace_create(Builder *builder);
void airspace_free(Builder *builder);
void zones_link(Builder *builder);

/* Add the interactions with their sites. */
void firing_prepare(Builder *builder);
void interactions_add_breakables(Builder *builder);
void interactions_add_cell(Builder *builder, CellIndex cell);
void interactions_add_thing(Builder *builder, int32_t index);
void interactions_note_weapons(Builder *builder);

/* A stage may leave these work. Each does a little of it, or returns false if there is none. */
bool airspace_fly(Builder *builder);
bool marks_work(Builder *builder);

/* Lists the sites by patch, and those that a search needs by zone. */
void sites_list(Builder *builder);

void outset_find(Builder *builder);

/* Marks the effects and walls that may bear on reaching an exit. */
void vital_mark(Builder *builder);

/* Returns false, and marks the puzzle inexact, once too much has been spent. */
bool builder_spend(Builder *builder, int64_t effort);

/* Makes the puzzle inexact if `exceeded`. The cell may be NONE. */
void builder_limit(Builder *builder, bool exceeded, PuzzleLimit limit, CellIndex cell);
EffectId builder_add_effect(Builder *builder, Effect effect);

/* The tag's signal, and the opening of its doors that never shut. */
EffectId builder_tag_effect(Builder *builder, Tag tag);
EffectId builder_door_effect(Builder *builder, Tag tag);

/* A new effect, which sends the signal. */
EffectId builder_add_sender(Builder *builder, Tag tag);

/* Whether sending the signal could still change anything. */
bool builder_tag_bears(const Builder *builder, Tag tag);
TermsId builder_add_term(Builder *builder, TermsId terms, TermKind kind, int32_t subject);
void builder_add_drop(Builder *builder, Drop drop);
void builder_add_interaction(Builder *builder, Interaction interaction);

void builder_add_site(Builder *builder, PatchId patch, TermsId terms, Vec2 stand, Vec2 aim);

/* Whether a thing of this kind, `raised` above the floor at a position, is within reach of the
 * heights that feet have over the patch. */
bool builder_can_take(const Builder *builder, PatchId patch, const ActorDef *def, Vec2 position,
                      Fixed raised);

/* What comes of using a thing. */
typedef struct {
    Goods price; /* that the player must have */
    Tag signal;
    KeyColour key;
    bool ends_level;
} Talk;

/* senders.c */
Talk talk_of(const Builder *builder, ActorId actor);

/* parts.c */
bool action_lies_ahead(const World *world, int32_t line, int32_t action);
EffectId part_pose_in_style(Builder *builder, const Part *part, int32_t style);

/* poses.c */
Opening opening_in_style(const Level *level, CellIndex cell, int32_t style);
CellParts builder_find_parts(const Builder *builder, Vec2 at);

static inline CellParts builder_parts(const Builder *builder, Vec2 at)
{
    return builder->puzzle->machinery.part_count > 0 ? builder_find_parts(builder, at)
                                                     : (CellParts){0};
}

/* The one that the terms need, or 0. */
EffectId terms_pose_of(const Puzzle *puzzle, TermsId terms, const Part *part);
Stance stance_of_terms(const Builder *builder, const CellParts *parts, TermsId terms);

/* Steps a zeroed `stance` through all that agree with `fixed`. */
bool stance_next(const Builder *builder, const CellParts *parts, const Stance *fixed,
                 Stance *stance);
Footing builder_footing(const Builder *builder, Vec2 at, const Stance *stance);

/* Over the stances that the terms allow. */
Envelope builder_envelope(const Builder *builder, Vec2 at, TermsId terms);

/* Until builder_undress(), makes the bare grid's cell what it is when `known` and the terms that
 * are returned hold. Those are `terms` and, if the cell might be shut, or its floor is wanted
 * `exactly`, its roomiest stance. */
TermsId builder_dress(Builder *builder, TermsId known, TermsId terms, Vec2 at, bool exactly);
void builder_undress(Builder *builder);

/* Whether the cell is blocked for ever, by the kinds of solid in `stops`. */
bool builder_is_solid(const Builder *builder, int32_t x, int32_t y, CellMask stops);

/* `terms`, and what it takes for a door or push-wall in the cell to be out of the way. */
TermsId builder_pass_cell(Builder *builder, TermsId terms, int32_t x, int32_t y);

/* Where a teleporter of this style leads; null when it is none, or leads nowhere. */
const Arrival *builder_arrival(const Builder *builder, const CellStyle *style);

/* roaming.c. Whether the thing is taken to wake and walk with no trigger to set it going. */
bool roaming_is_unbidden(Builder *builder, const Thing *thing);

/* The effect of the `wake` that lets it out of a sealed closet, or 0. */
EffectId roaming_waits_for(const Builder *builder, const Thing *thing);
bool roaming_may_be_roused(const Builder *builder, const Thing *thing);

/* Whether only a teleporter can bring it to the player. */
bool roaming_is_walled_off(const Builder *builder, const Thing *thing);

/* Fills in `builder->roaming`, and returns false if the thing has nowhere to go. */
bool roaming_find(Builder *builder, const Thing *thing);

/* Whether bullets may get to a monster in the cell from ground that it cannot walk to. */
bool roaming_is_by_an_opening(const Builder *builder, CellIndex cell);
bool roaming_is_by_a_ledge(const Builder *builder, const ActorDef *def, CellIndex cell);

/* marks.c. Asks for the sites from which the last interaction's thing or wall can be shot. */
void marks_queue(Builder *builder, bool walks);

/* firing.c. Begins the search for places from which the mark shows, or looks at one more cell. */
void firing_begin(Builder *builder, Mark mark);
bool firing_look_further(Builder *builder);

/* Whether the search that began with so much effort and so many sites may stop. */
bool firing_has_sites_enough(const Builder *builder, Outlay since);

static inline Outlay builder_outlay(const Builder *builder)
{
    return (Outlay){builder->effort, builder->puzzle->site_count};
}

/* The root of a set, in a forest where each root is its own parent. */
int32_t union_find_root(int32_t *parents, int32_t item);

/* The lower root becomes that of both. */
void union_find_join(int32_t *parents, int32_t a, int32_t b);
