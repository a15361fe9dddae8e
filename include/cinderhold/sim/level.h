/* A level as its author wrote it. Every map reader yields one, and play never changes it. */
#pragma once

#include "cinderhold/base/angle.h"
#include "cinderhold/base/diagnostics.h"

/* The index of nothing. */
enum { NONE = -1 };

enum {
    LEVEL_SIDE_MAX = 1024,
    LEVEL_THINGS_MAX = 65536,
    LEVEL_STYLES_MAX = 65535,
    LEVEL_TAG_MAX = 65535,
    WALL_HEIGHT_MIN = 64,
    WALL_HEIGHT_DEFAULT = 128,
    WALL_HEIGHT_MAX = 1024,
    HEIGHT_UNITS_MAX = 4096, /* of a floor or ceiling, either way from 0 */
    STEP_UNITS_DEFAULT = 16,
    LAYER_STEPS_MAX = 61,
    TAG_NAMES_MAX = 1024,
    TAG_NAME_BYTES_MAX = 64,
    TRIGGERS_MAX = 1024,
    TRIGGER_SIGNALS_MAX = 16,
    TRIGGER_ACTIONS_MAX = 8192, /* in all */
    WAIT_TICS_MAX = 1000000,
    SKILL_COUNT = 5,
    SKILLS_ALL = (1 << SKILL_COUNT) - 1,
};

typedef enum {
    CELL_OUTSIDE, /* as solid as a wall */
    CELL_WALL,
    CELL_FLOOR,
    CELL_DOOR,
    CELL_GRATE,
    CELL_PUSHWALL,
    CELL_SWITCH,
    CELL_EXIT,
    CELL_TELEPORT,
    CELL_LIFT,
    CELL_SLASH, /* cut from its south-west corner to its north-east one */
    CELL_BACKSLASH,
    CELL_KIND_COUNT,
} CellKind;

typedef enum { KEY_NONE, KEY_BLUE, KEY_RED, KEY_YELLOW, KEY_COUNT } KeyColour;

/* A side of a cell, named for the way that it looks. */
typedef enum { FACE_EAST, FACE_NORTH, FACE_WEST, FACE_SOUTH, FACE_COUNT } Face;

/* 0xRRGGBB with COLOUR_SET added, so that 0 means "not given" and black can still be said. */
typedef uint32_t Colour;
enum { COLOUR_SET = 1 << 24 };

/* A height that a map may leave unsaid. */
typedef struct {
    bool given;
    int32_t units;
} Height;

/* Any other number that it may leave unsaid. */
typedef struct {
    bool given;
    int32_t value;
} Optional;

/* Names cells and things, and is a signal too. 0 is none, a number stands for itself, and names
 * follow the numbers. Which value a name has depends on the order of the file. */
typedef int32_t Tag;
enum { TAG_START = LEVEL_TAG_MAX + 1, TAG_LIMIT = TAG_START + TAG_NAMES_MAX };

/* The air between a floor and a ceiling. */
typedef struct {
    Fixed floor, ceiling;
} Opening;

static inline bool openings_equal(Opening a, Opening b)
{
    return a.floor == b.floor && a.ceiling == b.ceiling;
}

/* The two triangles of a cut cell, each named for the whole edge that it has. */
typedef enum { HALF_WEST, HALF_EAST, HALF_COUNT } Half;

/* What one legend entry says. Zero or null is the default throughout. The simulation ignores
 * light, and all textures but the sky. */
typedef struct {
    CellKind kind;
    char symbol;     /* its legend character, if it came with one */
    bool secret;     /* floor: touching cells count as one secret. Exit: the secret exit */
    bool mute;       /* floor: noise crosses one run of such cells, but not a second */
    bool ends_level; /* floor: hurts until the player is nearly dead, then ends the level */
    /* The first 64 units of a wall, door or grate, and the rest. On open ground, the sides of its
     * floor and those of its ceiling. */
    const char *texture, *upper;
    const char *faces[FACE_COUNT]; /* in place of `texture`, for one side */
    const char *floor, *ceiling;
    Height floor_z, ceiling_z;
    int32_t rail_units; /* grate: how tall it is, when it does not fill its opening */
    Colour light;
    KeyColour key;  /* door */
    Tag tag;        /* a door that has one is opened only by that signal, or by a trigger */
    Tag target;     /* sent by a switch, or a wall that breaks. Teleport: the destination's tag */
    Tag trigger;    /* floor: sent when a player steps here */
    int32_t damage; /* floor: dealt to players on every 32nd tic */
    int32_t health; /* wall, grate: it breaks into floor after this much damage */
    const char *message; /* shown when a wall is used or a floor entered */
    Optional push, turn; /* floor: a conveyor's way and a patrol's, in millionths of a degree */
    Fixed launch;        /* floor: throws bodies up at this speed */
    Fixed speed;         /* of a conveyor, a door's leaves or a lift */
    Optional wait;       /* tics for which a door stays open, or a lift down */
    Place place;
} CellStyle;

typedef enum { PLACED_ALWAYS, PLACED_COOP_ONLY, PLACED_VERSUS_ONLY } PlacedIn;

typedef struct {
    const char *type; /* a number or a name in the actor tables */
    Vec2 position;
    int32_t z_units; /* above its floor */
    Angle angle;
    uint8_t skills; /* bit 0 is skill 1 */
    bool ambush;
    bool dormant; /* neither sight nor noise wakes it */
    bool hidden;  /* until a trigger spawns it */
    bool patrol;  /* it walks until it wakes */
    PlacedIn modes;
    Tag tag;
    Tag target; /* sent when the last thing with this target has died or been taken */
    Place place;
} Placement;

typedef enum {
    VERB_OPEN,
    VERB_CLOSE,
    VERB_FLOOR,
    VERB_CEILING,
    VERB_LIGHT,
    VERB_SPAWN,
    VERB_WAKE,
    VERB_BECOME,
    VERB_SEND, /* the last that takes a tag */
    VERB_SAY,
    VERB_OBJECTIVE,
    VERB_SOUND,
    VERB_MUSIC,
    VERB_SHAKE,
    VERB_WAIT,
    VERB_EXIT,
    VERB_COUNT,
} Verb;

typedef struct {
    Verb verb;
    Tag tag;
    int32_t number; /* a height in units, a Colour, an index into `styles`, tics, or 1 for secret */
    const char *text; /* what is shown or played; for `become`, the symbol as it was written */
    Fixed speed;      /* of a floor or ceiling */
    int32_t crush;
    Place place;
} TriggerAction;

/* One line of [triggers]. */
typedef struct {
    bool repeats; /* `every`, not `on` */
    Tag signals[TRIGGER_SIGNALS_MAX];
    int32_t signal_count;
    int32_t first_action, action_count;
    Place place;
} Trigger;

typedef struct {
    const char *file; /* as the user named it */
    const char *name, *author, *music;
    const char *next, *secret_next;     /* map files, beside this one */
    const char *story;                  /* shown when the level has been finished */
    const char *wall, *floor, *ceiling; /* textures for cells that name none */
    const char *billboard;              /* the picture that things of type `billboard` show */
    Colour ambient, fog;
    int32_t format;            /* as the map declares it */
    int32_t wall_height_units; /* of ceilings that give none */
    int32_t step_units;
    int32_t par_seconds;

    int32_t width, height;
    uint16_t *cells; /* indexes into `styles`, row by row */
    /* Layers over the cells; either may be null. 0 leaves a cell's height to its style, and any
     * other value is one more than a number of steps. */
    uint8_t *floor_steps, *ceiling_steps;
    CellStyle *styles;
    int32_t style_count;
    Placement *things; /* those of the legend too */
    int32_t thing_count;

    Trigger *triggers;
    TriggerAction *actions;
    const char **tag_names; /* from TAG_START, whose own is not listed */
    int32_t trigger_count, action_count, tag_name_count;

    Place *settings;  /* where each of [map] was written; may be null */
    bool lacks_lines; /* a thing, a trigger or a section could not be read */
    Place *rows;      /* where each row of the grid was written; may be null */
    int32_t *columns; /* each cell's column there; null when it is x + 1 */
    Arena arena;      /* owns all of the above */
} Level;

/* Beyond the edge lies a style of kind CELL_OUTSIDE. */
const CellStyle *level_cell(const Level *level, int32_t x, int32_t y);
Place level_cell_place(const Level *level, int32_t x, int32_t y);

/* A cell's own heights, before anything has moved. Those of a cut cell mean nothing. */
Opening level_opening(const Level *level, int32_t x, int32_t y);

/* The kind that a cell acts as: CELL_WALL for a floor, door, grate or teleporter with no opening.
 */
CellKind level_kind(const Level *level, int32_t x, int32_t y);

static inline bool cell_kind_is_cut(CellKind kind)
{
    return kind == CELL_SLASH || kind == CELL_BACKSLASH;
}

static inline bool style_is_breakable(const CellStyle *style)
{
    return style->health > 0 && (style->kind == CELL_WALL || style->kind == CELL_GRATE);
}

/* The north or south edge that a half has. */
static inline Face half_other_edge(CellKind cut, Half half)
{
    return (cut == CELL_SLASH) == (half == HALF_WEST) ? FACE_NORTH : FACE_SOUTH;
}

/* The cell of which a half is a copy, as x and y; it may lie beyond the edge. It is the cell itself
 * when that is not cut, or when no neighbour will do, which the validator refuses. */
Vec2 level_half_source(const Level *level, int32_t x, int32_t y, Half half);

/* The cell that gives a point its kind, heights and look. A point on a cut is in the east half. */
Vec2 level_source_at(const Level *level, Vec2 point);

bool level_is_sky(const Level *level, const CellStyle *style);

/* 2 if the level has any height, cut, machine, trigger or named tag, and otherwise 1. */
int32_t level_format_needed(const Level *level);
bool style_needs_format_2(const CellStyle *style);
bool placement_needs_format_2(const Placement *placement);

/* A number, or a name in any case. 0 if the level has no such name. */
Tag level_find_tag(const Level *level, const char *spelling);

typedef struct {
    char text[TAG_NAME_BYTES_MAX + 1];
} TagSpelling;

TagSpelling level_spell_tag(const Level *level, Tag tag);

/* One cell toward a face, as x and y of -1, 0 or 1. */
Vec2 face_step(Face face);

static inline Face face_opposite(Face face)
{
    return (Face)((face + FACE_COUNT / 2) % FACE_COUNT);
}

/* Whether a door or grate here runs from west to east, rather than from north to south: it spans
 * between the solid cells at the ends of its row or column of like cells. */
bool level_panel_runs_east(const Level *level, int32_t x, int32_t y);

/* As they are spelt in map files. */
const char *cell_kind_name(CellKind kind);
const char *key_colour_name(KeyColour key);

/* An empty level with default settings. Fill it from its own arena. */
NEVER_NULL Level *level_create(const char *file);
void level_free(Level *level);
