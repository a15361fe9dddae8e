/* A world as one player finds it now, reduced to where the player fits and what can be changed.
 *
 * The places for the player's centre are cut into the patches of a navigation mesh, exactly: a gap
 * as wide as the body leaves a patch one point wide. A patch has one floor, and may have terms,
 * such as a key that its door needs. Patches with the same terms that lead to each other make a
 * zone. Drops lead from zone to zone but not back. Interactions have effects, which terms ask for.
 * Whatever can be destroyed is taken to be out of the way. See docs/nav.md.
 *
 * Ground that a trigger moves has patches for each of its poses, one over another.
 *
 * A player who overlaps something solid is wedged, and may only move so as to get no deeper. The
 * ground that this leaves has patches too, from which links lead out but not back. */
#pragma once

#include "cinderhold/nav/lists.h"
#include "cinderhold/nav/machinery.h"
#include "cinderhold/nav/octagon.h"
#include "cinderhold/sim/actions.h"
#include "cinderhold/sim/body.h"

typedef int32_t PatchId;
typedef int32_t ZoneId;
typedef int32_t TermsId; /* 0 is no terms at all */

/* The first effects of every puzzle. Those of keys follow, by colour. */
enum { EFFECT_EXIT, EFFECT_SECRET_EXIT, EFFECT_FIRST_OTHER = EFFECT_SECRET_EXIT + KEY_COUNT };

/* An exit, a key, a signal, the opening of a tag's doors, a thing's removal or a part's pose. Only
 * the machinery's own are ever lost again. */
typedef struct {
    Tag tag;               /* that it is the signal of, or whose doors it opens; or 0 */
    Tag spawns;            /* whose hidden things it brings in, or 0 */
    EffectId sends;        /* a signal that is sent as it is gained, or 0 */
    EffectId group;        /* gained with the last of its members, of which this is one; or 0 */
    EffectId first_member; /* the members follow one another */
    int32_t member_count;
    int32_t tics;   /* that its doors take to open */
    bool awaited;   /* by a rule */
    bool stirs;     /* it may lead to a change of pose that takes a way away */
    bool momentary; /* it stirs each time that it is sent, so it is never kept */
    bool two_edged; /* it stirs, or removes something that a push-wall might usefully stop at */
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

enum { LIFT_SEVERAL = -2 };

/* What holds a body up, and what is over it. */
typedef struct {
    Fixed floor, lowest; /* with every lift at rest, and at its bottom */
    Fixed ceiling;       /* one that is too high to matter is said to be lower */
    int32_t lift; /* that moves the floor: its index, NONE or LIFT_SEVERAL. A floor that a loop
                     moves is a lift too, numbered after the grid's */
} Surface;

typedef enum {
    LINK_NONE,
    LINK_WALK,
    LINK_DROP, /* down more than a step */
    LINK_LIFT, /* only while a lift is on its way or at its bottom */
    LINK_JUMP, /* a running fall across a gap */
    LINK_VENT, /* thrown up onto a ledge */
} LinkKind;

typedef struct {
    PatchId from, to;
    bool is_jump;
    Vec2 run_up, landing; /* of a jump that is sure: where to run from, and to */
    bool by_vent;         /* which is at `run_up` */
    Fixed clearance;      /* the height from which to set out across, after a vent */
} Drop;

enum { DELAY_UNKNOWN = UINT8_MAX, SWEPT_ASLANT = FACE_COUNT + 1 };

typedef struct {
    Octagon shape; /* it lies within one cell */
    Surface surface;
    TermsId terms;
    ZoneId zone;
    WedgeMask wedge;
    Fixed launch;  /* of the vent under it, or 0 */
    uint8_t delay; /* the tics that its cell costs a runner */
    uint8_t swept; /* by a conveyor too fast to walk against: one more than its Face, or 0 */
    bool by_a_drop, hurts;
    bool breaks;          /* a wall has to be shot away first */
    bool posed;           /* it is there in one pose of some part only */
    bool as_now, at_rest; /* whether it is as the puzzle begins, and once all has come to rest */
} Patch;

typedef struct {
    TermsId terms;
    CellIndex pad;  /* the teleporter that it lies on, or NONE */
    PatchId leads;  /* where that leads; NONE when a player would be stuck there */
    PatchId sample; /* one of its own */
    WedgeMask wedge;
    EffectId plate; /* the momentary signal that stepping onto it sends, or 0 */
} Zone;

typedef enum {
    INTERACTION_USE,
    INTERACTION_PUSH,
    INTERACTION_KILL,
    INTERACTION_TAKE,
    INTERACTION_TALK,  /* using a thing */
    INTERACTION_BREAK, /* a wall that sends a signal; any other is taken to be out of the way */
} InteractionKind;

typedef struct {
    InteractionKind kind;
    EffectId effect; /* NONE for a push */
    CellIndex cell;
    Face toward;        /* of a push */
    ThingRef thing;     /* to kill or take; it refers to nothing while that is hidden */
    int32_t placement;  /* of that thing, or NONE */
    bool alive;         /* that thing, when the puzzle was made */
    bool may_be_roused; /* a `wake` may bring it out of its ambush, which the sites ignore */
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
    int32_t wall;    /* one that may, or NONE */
    TermsId terms;   /* for entering it */
    Opening opening; /* a wall keeps to cells with its own */
} PushwallCell;

/* What keeps a puzzle from being worked out in full. */
typedef enum {
    LIMIT_NONE,
    LIMIT_EFFORT,
    LIMIT_PATCHES,  /* in one cell */
    LIMIT_POSES,    /* of one part */
    LIMIT_RESTYLED, /* a change of style moves a tag's cells to several heights */
    LIMIT_UNBIDDEN, /* a signal that stirs may come at any time */
    LIMIT_START,    /* is inside something */
    LIMIT_ARRIVAL,  /* a teleporter's destination is hidden */
    LIMIT_COUNT,
} PuzzleLimit;

typedef struct {
    int32_t width, height;
    Fixed radius, tallness; /* of the player */
    Fixed bullet_range;     /* of the player's weapons */
    int32_t pace_percent;   /* of the usual running speed, and no more than that */
    bool generous;

    Patch *patches;
    Fixed *tops;           /* by patch: the highest that feet may be over it; may be null */
    PatchId *cell_patches; /* each cell's first; one more entry ends the last */
    Lists patch_links, patch_sites;
    Lists patch_jumps; /* these and `zone_drops` hold indexes into `drops` */
    Drop *drops;
    Zone *zones;
    Lists zone_links, zone_drops;
    Lists zone_entries; /* for each of `zone_links`, a patch by which it leads into that zone */
    Lists zone_sites;   /* each zone's pushes come last */
    Interner terms;
    Effect *effects;
    Interaction *interactions;
    Site *sites;
    Wall *walls;
    PushwallCell *pushwall_cells; /* by cell; null when there are no walls */
    int32_t patch_count, zone_count, drop_count, effect_count, interaction_count, site_count,
        wall_count;

    Machinery machinery;
    uint8_t *outset, *settled; /* the effects, a bit each: now, and once all has come to rest */

    Vec2 origin;      /* of the player */
    PatchId start;    /* NONE when the player is stuck */
    bool approximate; /* a cautious and a generous puzzle of this world may differ */
    bool has_exit, has_teleports;
    bool counts;            /* it depends on what the player has collected */
    bool ends_unaided;      /* something ends the level without being shot */
    bool incomplete;        /* rows of the tables may open more ways, so it cannot prove a "no" */
    PuzzleLimit inexact;    /* the first that it ran into; with any, it proves nothing */
    CellIndex inexact_cell; /* where, or NONE */
} Puzzle;

/* Effort is counted in steps, not by a clock, so the answers are the same on every machine. */
enum {
    EFFORT_THOROUGH = 100 * 1000 * 1000, /* about a second's work */
    EFFORT_QUICK = EFFORT_THOROUGH / 100,
    EFFORT_OF_A_TIC = EFFORT_QUICK / 4, /* as much as play can spare */
};
#define EFFORT_ANY INT64_MAX

/* Holds only what a player can surely do, so it proves a "yes". It borrows nothing. */
NEVER_NULL Puzzle *puzzle_create(const World *world, int32_t player);

/* Holds all that a player might do, so it proves a "no". See Puzzle.approximate. */
NEVER_NULL Puzzle *puzzle_create_generous(const World *world, int32_t player);
void puzzle_free(Puzzle *puzzle);

/* Makes the same puzzles a little at a time. The world must not change meanwhile. */
typedef struct PuzzleBuilder PuzzleBuilder;
NEVER_NULL PuzzleBuilder *puzzle_begin(const World *world, int32_t player, bool generous);

/* Null until the puzzle is done. The builder has then been freed. */
Puzzle *puzzle_continue(PuzzleBuilder *builder, int64_t effort);

/* Frees one that is not done, or null. */
void puzzle_abandon(PuzzleBuilder *builder);

/* The patch of ordinary ground that holds the point, or NONE. Of several, the one at rest. */
PatchId puzzle_patch_at(const Puzzle *puzzle, Vec2 point);

/* The patch of a player who stands there, wedged or not; or NONE. */
PatchId puzzle_patch_under(const Puzzle *puzzle, Vec2 point);

/* The same, or else the nearest within a cell, even beyond a wall: good for routes, not proofs. */
PatchId puzzle_patch_near(const Puzzle *puzzle, Vec2 point);

/* How a player gets from a patch to one that touches it. */
LinkKind puzzle_link(const Puzzle *puzzle, const Patch *from, const Patch *to);

/* Whether a drop is the only way from the one zone straight to the other. */
bool puzzle_is_one_way(const Puzzle *puzzle, ZoneId from, ZoneId to);

/* The heights at which the player's feet may be, over the patch, to do something. */
HeightRange puzzle_feet(const Puzzle *puzzle, PatchId patch);

/* Those from which a thing is picked up, if it is `raised` above its floor. */
HeightRange puzzle_feet_to_take(const Puzzle *puzzle, const Grid *grid, const ActorDef *def,
                                Vec2 position, Fixed raised);

/* That of a whole cell. */
Surface surface_of_cell(const Grid *grid, Vec2 cell);

/* The height of the patch's floor, with its lift where it is now. */
static inline Fixed patch_floor_now(const Patch *patch, const Grid *grid)
{
    const Surface *own = &patch->surface;
    return own->lift < 0 || own->lift >= grid->lift_count
               ? own->floor
               : int_max(own->lowest, own->floor - grid->lifts[own->lift].lowered);
}

/* The points at which the player overlaps the box. */
Box puzzle_touching(const Puzzle *puzzle, Box box);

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

static inline bool puzzle_has_term(const Puzzle *puzzle, TermsId terms, const Term *wanted)
{
    FOR_EACH_TERM (term, puzzle, terms) {
        if (term->kind == wanted->kind && term->subject == wanted->subject) {
            return true;
        }
    }
    return false;
}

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

/* Whether a push-wall is there, or may come there. */
static inline bool puzzle_is_pushwall_cell(const Puzzle *puzzle, int32_t x, int32_t y)
{
    return puzzle->pushwall_cells != NULL && (uint32_t)x < (uint32_t)puzzle->width &&
           (uint32_t)y < (uint32_t)puzzle->height &&
           puzzle->pushwall_cells[y * puzzle->width + x].wall != NONE;
}

static inline const Zone *puzzle_zone_of(const Puzzle *puzzle, PatchId patch)
{
    return &puzzle->zones[puzzle->patches[patch].zone];
}

static inline CellIndex puzzle_cell_of(const Puzzle *puzzle, PatchId patch)
{
    return puzzle_cell_at(puzzle, puzzle->patches[patch].shape.box.min);
}

static inline Vec2 puzzle_patch_centre(const Puzzle *puzzle, PatchId patch)
{
    return octagon_centre(puzzle->patches[patch].shape);
}
