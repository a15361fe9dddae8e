/* Tables are read in two passes. The first gathers each section's words into a draft, laying later
 * files over earlier ones. The second turns drafts into definitions, so a name may be used before
 * it is defined. */
#pragma once

#include "cinderhold/formats/text.h"
#include "cinderhold/sim/tables.h"

enum {
    TABLES_FORMAT = 1,
    ACTORS_MAX = 4096,
    FRAMES_MAX = 65536,
    ART_NAMES_MAX = 2048,
    ROWS_MAX = 128,
    ROW_FRAMES_MAX = 64,
    ROW_PARAMETERS_MAX = 20,
    FIELDS_MAX = 80,
    INHERITANCE_MAX = 32,
};

typedef enum {
    SECTION_ACTOR,
    SECTION_WEAPON,
    SECTION_AMMO,
    SECTION_COUNTER,
    /* There is one of each from here on, which needs no name. */
    SECTION_GAME,
    SECTION_PLAYER,
    SECTION_KICK,
    SECTION_COUNT,
} Section;

typedef enum {
    VALUE_TEXT,
    VALUE_INTEGER,
    VALUE_INTEGER_OR_NONE,
    VALUE_PERCENT,
    VALUE_LENGTH, /* in units */
    VALUE_ANGLE,
    VALUE_DICE,
    VALUE_YES_NO,
    VALUE_COLOUR,
    VALUE_KEY,
    VALUE_POWER,
    VALUE_TEAM,
    VALUE_ODDS,
    VALUE_GOODS,
    /* From here on, the value is an index, and may be "none". */
    VALUE_SOUND,
    VALUE_SPRITE,
    VALUE_ACTOR,
    VALUE_WEAPON,
    VALUE_AMMO,
    VALUE_COUNTER,
    VALUE_ROW,
} ValueKind;

/* A key of a section, or a parameter of an action, and where its value goes. */
typedef struct {
    const char *name;
    ValueKind kind;
    uint32_t offset;
    int32_t low, high;
    bool not_inherited;
} Field;

typedef struct {
    const Field *items;
    size_t count;
} Fields;

typedef struct {
    Word label, frames, tics, action, next;
    const Word *parameters;
    size_t parameter_count;
    State state;
    bool entered; /* in its section or an heir */
} Row;

typedef struct {
    Row *row;
    FrameId start;
} BuiltRow;

typedef struct Draft {
    Word name;
    const Word *values[FIELDS_MAX]; /* by the index of their Field; null when not given */
    const Word *parent, *voice;
    Row *rows[ROWS_MAX];
    int32_t row_count;
    uint32_t flags_added, flags_dropped;
    bool faulty;
    bool yields; /* its name, to a mod's actor */

    /* For slips_report(). */
    const char *last_file;  /* of those that have this section */
    Place flag_list;        /* the flags were replaced here; line 0 if not */
    struct Draft *ancestor; /* the nearest */
    BuiltRow *built_rows;   /* with those that it inherits */
    int32_t built_row_count;
    uint32_t needs_met;
    bool named, spawned; /* by any value; by an action */
} Draft;

typedef struct {
    Tables *tables;
    Diagnostics *diagnostics;
    Draft **drafts[SECTION_COUNT];
    int32_t *by_name[SECTION_COUNT]; /* their indexes, in order of name */
    int32_t draft_counts[SECTION_COUNT];
    Arena scratch;

    size_t source;           /* the one that is being read */
    size_t own_source_count; /* the game's, up to the one that says what yields */
    bool has_yielded;

    /* The section that is being built, with all that it inherits, and its rows' first frames. */
    Draft merged;
    FrameId row_starts[ROWS_MAX];
    size_t frame_capacity;
} Builder;

/* fields.c */
Fields section_fields(Section section);
Fields action_parameters(void);
const char *section_name(Section section);
int32_t section_limit(Section section);

/* The index of the field, or NONE. */
int32_t fields_find(Fields fields, const char *name);

/* Null when the actor's draft does not give that key. */
static inline const Word *actor_draft_value(const Draft *draft, const char *key)
{
    return draft->values[fields_find(section_fields(SECTION_ACTOR), key)];
}

/* sections.c: the first pass, over one file. */
void drafts_read(Builder *builder, Text *text);

/* drafts.c: the index of the draft, or NONE. */
int32_t drafts_find(const Builder *builder, Section section, const char *name);

/* The same, where GAME_PREFIX may stand before an actor that has kept its name. */
int32_t drafts_resolve(const Builder *builder, Section section, const char *name);

/* False, with an error, when there is no room. */
bool drafts_add(Builder *builder, Section section, Draft *draft);
void drafts_rename(Builder *builder, Section section, int32_t id, const char *name);

/* The index of the row, or NONE. */
int32_t draft_find_row(const Draft *draft, const char *label);

/* Adds the row, or replaces the one with its label. With no room, it adds an error. */
void draft_put_row(Builder *builder, Draft *draft, Row *row);
void draft_take_flags_and_rows(Builder *builder, Draft *draft, const Draft *later);

/* yielding.c: reads the names of `yielding =`. */
void yielding_read(Builder *builder, TextLine *line);

/* Takes a mod's section that has such a name as a change to the game's actor, or as a new one. */
void yielding_settle(Builder *builder, const Draft *rival);

/* Whether the place is in one of the game's tables. */
bool yielding_is_own(const Builder *builder, Place place);

/* What the name of an actor, or of its sprite or sounds, means at that place. */
const char *yielding_respell(Builder *builder, const char *name, Place place);

/* values.c: these add an error when they return false or NONE. */
bool value_read(Builder *builder, const Field *field, const char *value, Place place, void *into);
int32_t value_draft(Builder *builder, Section section, const char *name, Place place);
FrameId value_row(Builder *builder, const char *label, Place place);
SpriteId value_sprite(Builder *builder, const char *name, Place place);
SoundId value_sound(Builder *builder, const char *name, Place place);

/* The first frame of a row of the section being built, or NONE with no error. */
FrameId rows_find(const Builder *builder, const char *label);

/* rows.c: reserve the merged draft's frames, so that fields can name rows; then fill them. */
bool rows_lay_out(Builder *builder, FrameId *first, int32_t *count);
void rows_build(Builder *builder, Section section, SpriteId sprite);

/* fates.c: the last steps, for tables with no errors. */
enum { JUMPS_MAX = 4 };
void fates_find(Tables *tables);

/* Whether the name of its action begins so. */
bool frame_calls(const Frame *frame, const char *start);
bool frames_call(const Tables *tables, FrameId first, int32_t count, const char *start);

/* Where the frame's action may send it, or NONE in each place. A weapon has no `entries`. */
void frame_find_jumps(const Frame *frame, const FrameId *entries, FrameId jumps[JUMPS_MAX]);

/* slips.c */
void slips_report(Builder *builder);
