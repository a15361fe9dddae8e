/* The named settings of levels, cells and things. `.cmap` options and Tiled properties are both
 * read and written from these lists, so that either format can say all that the other can. */
#pragma once

#include "cinderhold/formats/text.h"
#include "cinderhold/sim/level.h"

/* For a name or a path, which may be looked up once for every cell or thing. */
enum { FIELD_BYTES_MAX = 4096 };

typedef enum {
    FIELD_TEXT,
    FIELD_PROSE, /* text of several lines */
    FIELD_FILE,  /* a path from the map's folder */
    FIELD_ASSET, /* a name, such a path or, for a texture, a colour */
    FIELD_NUMBER,
    FIELD_HEIGHT, /* a number that may be left unsaid */
    FIELD_TICS,   /* an Optional */
    FIELD_ANGLE,  /* likewise */
    FIELD_SPEED,
    FIELD_TAG,
    FIELD_COLOUR,
    FIELD_FLAG,
    FIELD_KEY,
    FIELD_SKILLS,
    FIELD_COOP,
    FIELD_VERSUS,
} FieldType;

typedef struct {
    const char *name;
    FieldType type;
    size_t offset;
    uint32_t kinds;           /* of a cell: a bit for each CellKind on which it has an effect */
    int32_t low, high, usual; /* of a number */
} Field;

typedef struct {
    const Field *items;
    size_t count;
} FieldList;

/* Their records are a Level, a CellStyle and a Placement. */
extern const FieldList LEVEL_FIELDS, STYLE_FIELDS, PLACEMENT_FIELDS;

/* In any case; null if there is none. */
const Field *field_find(FieldList list, const char *name);

/* Says that `word` is no `what` from the list, with a hint. */
void field_report_unknown(FieldList list, Word word, const char *what, Diagnostics *diagnostics);

/* False, with an error, past FIELD_BYTES_MAX. */
bool field_check_length(const char *value, Place place, Diagnostics *diagnostics);

bool field_is_flag(const Field *field);

/* Sets the field from `word.value`, which a flag may lack. Text is copied to the level. False
 * after adding an error. */
bool field_set(const Field *field, void *record, Word word, Level *level, Diagnostics *diagnostics);

/* Replaces the contents of `value` with the field's spelling. False if it has its default. */
bool field_get(const Field *field, const void *record, const Level *level, Buffer *value);

/* For a field that holds text, the place of its pointer; null for any other. */
const char **field_text(const Field *field, void *record);

/* Appends ` name=value` for each field that differs from its default. */
void fields_append_options(FieldList list, const void *record, const Level *level, Buffer *out);

/* Whether a cell that has a thing on it keeps an option that both of them have. */
bool field_stays_with_cell(const Field *field, CellKind kind);

/* A number or a name, which is added to the level's. False after adding an error. */
bool field_read_tag(const char *value, Place place, Level *level, Tag *tag,
                    Diagnostics *diagnostics);

/* In units a tic, above 0. False after adding an error. */
bool field_read_speed(const char *value, Place place, Fixed *speed, Diagnostics *diagnostics);
void field_append_speed(Buffer *out, Fixed speed);

/* In degrees. False after adding an error that speaks of it as `what`. */
bool field_read_angle(const char *value, Place place, const char *what, Angle *angle,
                      Diagnostics *diagnostics);

/* Negative after adding an error. */
int32_t field_read_kind(const char *name, Place place, Diagnostics *diagnostics);

/* The shortest decimal that reads back as the same position, in millionths of a cell; and back. */
int64_t field_position_to_decimal(Fixed position);
Fixed field_position_from_decimal(int64_t millionths);

/* Keeps where one of LEVEL_FIELDS was set. */
void level_note_setting(Level *level, const Field *field, Place place);

/* Where a setting or a trigger gives that name; failing those, the map as a whole. */
Place level_naming_place(const Level *level, const char *name);

/* Calls `visit` for each texture, tune and map that the level names. */
typedef void NameVisitor(const char **name, void *context);
void level_visit_names(Level *level, NameVisitor *visit, void *context);

/* Whether one more thing may join `count`. If not, it adds an error. */
bool level_has_room_for_thing(size_t count, Place place, Diagnostics *diagnostics);
