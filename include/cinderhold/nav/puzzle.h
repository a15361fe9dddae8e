/* A world as one player finds it now, reduced to where the player fits and what can be changed.
 *
 * The places for the player's centre are cut into rectangles, exactly: a gap as wide as the body
 * leaves a patch one point wide. A patch may have terms, such as a key that its door needs.
 * Touching patches with the same terms make a zone. Interactions have effects, which terms ask for.
 * Whatever can be destroyed is taken to be out of the way.
 *
 * A player who overlaps something solid is wedged, and may only move so as to get no deeper. The
 * ground that this leaves has patches too, from which links lead out but not back. */
#pragma once

#include "cinderhold/nav/lists.h"
#include "cinderhold/sim/world.h"

typedef int32_t PatchId;
typedef int32_t ZoneId;
typedef int32_t EffectId;
typedef int32_t TermsId; /* 0 is no terms at all */

/* The first effects of every puzzle. Those of keys follow, by colour. */
enum { EFFECT_EXIT, EFFECT_SECRET_EXIT, EFFECT_FIRST_OTHER = EFFECT_SECRET_EXIT + KEY_COUNT };

/* Something gained for good: an exit, a key, the opening of a tag's doors or a thing's removal. */
typedef struct {
    int32_t tag;           /* whose doors it opens, or 0 */
    EffectId group;        /* gained with the last of its members, of which this is one; or 0 */
    EffectId first_member; /* the members follow one another */
    int32_t member_count;
    bool two_edged; /* it takes away something that a push-wall might usefully stop at */
    bool vital;     /* it may bear on reaching an exit */
} Effect;

typedef enum {
    TERM_NEEDS,  /* the effect has been gained */
    TERM_CLEAR,  /* no push-wall rests in the cell */
    TERM_FILLED, /* one does */
    TERM_GIVES,  /* standing here gains the effect */
} TermKind;

typedef struct {
    TermKind kind;
    int32_t subject;
    TermsId rest;
} Term;

/* 0 on ordinary ground. In a wedge it is WEDGED, and a bit for each way out that is still open. */
typedef uint8_t WedgeMask;
enum { WEDGED = 1 << 7 };

typedef struct {
    Box box; /* both edges belong to it; it lies within one cell */
    TermsId terms;
    ZoneId zone;
    WedgeMask wedge;
} Patch;

typedef struct {
    TermsId terms;
    CellIndex pad;  /* the teleporter that it lies on, or NONE */
    PatchId leads;  /* where that leads; NONE when a player would be stuck there */
    PatchId sample; /* one of its own */
    WedgeMask wedge;
} Zone;

typedef enum {
    INTERACTION_USE,
    INTERACTION_PUSH,
    INTERACTION_KILL,
    INTERACTION_TAKE
} InteractionKind;

typedef struct {
    InteractionKind kind;
    EffectId effect; /* NONE for a push */
    CellIndex cell;
    Face toward;    /* of a push */
    ThingRef thing; /* to kill or take */
} Interaction;

/* A place from which an interaction can be worked. */
typedef struct {
    int32_t interaction;
    PatchId patch;
    TermsId terms; /* besides the patch's */
    Vec2 stand, aim;
} Site;

typedef struct {
    CellIndex cell;
    int32_t cells_left;
} WallSpot;

typedef struct {
    WallSpot spot;
    int32_t cluster; /* the first of the walls that might get in one another's way */
    bool vital;
} Wall;

/* A cell that a push-wall may come to. */
typedef struct {
    int32_t wall;  /* one that may, or NONE */
    TermsId terms; /* for entering it */
} PushwallCell;

typedef struct {
    int32_t width, height;
    Fixed radius; /* of the player */

    Patch *patches;
    PatchId *cell_patches; /* each cell's first; one more entry ends the last */
    Lists patch_links, patch_sites;
    Zone *zones;
    Lists zone_links, zone_sites; /* each zone's pushes come last */
    Interner terms;
    Effect *effects;
    Interaction *interactions;
    Site *sites;
    Wall *walls;
    PushwallCell *pushwall_cells; /* by cell; null when there are no walls */
    int32_t patch_count, zone_count, effect_count, interaction_count, site_count, wall_count;

    PatchId start; /* NONE when the player is stuck */
    bool has_exit, has_teleports;
    bool ends_unaided; /* something ends the level without being shot */
    bool incomplete;   /* rows of the tables may open more ways, so it cannot prove a "no" */
    bool inexact;      /* it was too crowded to work out in full, so it proves nothing */
} Puzzle;

/* It borrows nothing. */
NEVER_NULL Puzzle *puzzle_create(const World *world, int32_t player);
void puzzle_free(Puzzle *puzzle);

/* The patch of ordinary ground that holds the point, or NONE. */
PatchId puzzle_patch_at(const Puzzle *puzzle, Vec2 point);

/* The patch of a player who stands there, wedged or not; or NONE. */
PatchId puzzle_patch_under(const Puzzle *puzzle, Vec2 point);

/* The same, or else the nearest within a cell, even beyond a wall: good for routes, not proofs. */
PatchId puzzle_patch_near(const Puzzle *puzzle, Vec2 point);

/* The points at which the player overlaps the box. */
Box puzzle_touching(const Puzzle *puzzle, Box box);

/* Whether things of this kind block the way for ever, even if they are killed. */
bool actor_is_fixture(const Tables *tables, ActorId actor);

/* The strength of the blast with which things of this kind burst, or 0. */
int32_t actor_blast(const Tables *tables, ActorId actor);

static inline bool actor_walks(const ActorDef *def)
{
    return (def->flags & ACTOR_MONSTER) && def->speed > 0 && def->entries[ENTRY_CHASE] != NONE;
}

static inline EffectId effect_of_key(KeyColour key)
{
    return EFFECT_SECRET_EXIT + (EffectId)key;
}

static inline const Term *puzzle_term(const Puzzle *puzzle, TermsId terms)
{
    return (const Term *)(const void *)puzzle->terms.keys + terms;
}

typedef const Term *TermCursor;

#define FOR_EACH_TERM(term, puzzle, terms)                                                         \
    for (TermCursor term = puzzle_term(puzzle, terms); (term) != puzzle_term(puzzle, 0);           \
         (term) = puzzle_term(puzzle, (term)->rest))

#define FOR_EACH_PATCH(patch, puzzle, cell)                                                        \
    for (PatchId patch = (puzzle)->cell_patches[cell];                                             \
         (patch) < (puzzle)->cell_patches[(cell) + 1]; (patch)++)

static inline CellIndex puzzle_cell_at(const Puzzle *puzzle, Vec2 point)
{
    return fixed_floor(point.y) * puzzle->width + fixed_floor(point.x);
}

static inline Vec2 puzzle_cell_centre(const Puzzle *puzzle, CellIndex cell)
{
    return cell_centre(cell % puzzle->width, cell / puzzle->width);
}

static inline const Zone *puzzle_zone_of(const Puzzle *puzzle, PatchId patch)
{
    return &puzzle->zones[puzzle->patches[patch].zone];
}

/* For boxes that include their edges, as patches do. */
static inline bool box_meets(Box a, Box b)
{
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

static inline Box box_common(Box a, Box b)
{
    return (Box){{int_max(a.min.x, b.min.x), int_max(a.min.y, b.min.y)},
                 {int_min(a.max.x, b.max.x), int_min(a.max.y, b.max.y)}};
}

static inline Vec2 box_nearest(Box box, Vec2 point)
{
    return (Vec2){int_clamp(point.x, box.min.x, box.max.x),
                  int_clamp(point.y, box.min.y, box.max.y)};
}
