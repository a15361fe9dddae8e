#include "cinderhold/formats/level_fields.h"

#include <string.h>

#include "cinderhold/base/strings.h"

enum {
    ON_FLOOR = 1 << CELL_FLOOR,
    ON_GROUND = ON_FLOOR | 1 << CELL_TELEPORT | 1 << CELL_LIFT,
    /* A cut cell takes everything from its neighbours. */
    ON_ANY = ((1 << CELL_KIND_COUNT) - 1) & ~(1 << CELL_SLASH | 1 << CELL_BACKSLASH),
    ON_DOOR = 1 << CELL_DOOR,
    ON_LIFT = 1 << CELL_LIFT,
    ON_BREAKABLE = 1 << CELL_WALL | 1 << CELL_GRATE,
    SPEED_UNITS_MAX = 256,
    DEGREES_MAX = 360000,
    DAMAGE_MAX = 100000,
    PAR_SECONDS_MAX = 360000,
};

static const Field LEVEL[] = {
    {"name", FIELD_TEXT, offsetof(Level, name)},
    {"author", FIELD_TEXT, offsetof(Level, author)},
    {"music", FIELD_ASSET, offsetof(Level, music)},
    {"next", FIELD_FILE, offsetof(Level, next)},
    {"secret_next", FIELD_FILE, offsetof(Level, secret_next)},
    {"height", FIELD_NUMBER, offsetof(Level, wall_height_units), 0, WALL_HEIGHT_MIN,
     WALL_HEIGHT_MAX, WALL_HEIGHT_DEFAULT},
    {"step", FIELD_NUMBER, offsetof(Level, step_units), 0, 1, HEIGHT_UNITS_MAX, STEP_UNITS_DEFAULT},
    {"par", FIELD_NUMBER, offsetof(Level, par_seconds), 0, 0, PAR_SECONDS_MAX},
    {"wall", FIELD_ASSET, offsetof(Level, wall)},
    {"floor", FIELD_ASSET, offsetof(Level, floor)},
    {"ceiling", FIELD_ASSET, offsetof(Level, ceiling)},
    {"billboard", FIELD_ASSET, offsetof(Level, billboard)},
    {"ambient", FIELD_COLOUR, offsetof(Level, ambient)},
    {"fog", FIELD_COLOUR, offsetof(Level, fog)},
    {"story", FIELD_PROSE, offsetof(Level, story)},
};

static const Field STYLE[] = {
    {"texture", FIELD_ASSET, offsetof(CellStyle, texture), ON_ANY},
    {"upper", FIELD_ASSET, offsetof(CellStyle, upper), ON_ANY},
    {"north", FIELD_ASSET, offsetof(CellStyle, faces[FACE_NORTH]), ON_ANY},
    {"east", FIELD_ASSET, offsetof(CellStyle, faces[FACE_EAST]), ON_ANY},
    {"south", FIELD_ASSET, offsetof(CellStyle, faces[FACE_SOUTH]), ON_ANY},
    {"west", FIELD_ASSET, offsetof(CellStyle, faces[FACE_WEST]), ON_ANY},
    {"floor", FIELD_ASSET, offsetof(CellStyle, floor), ON_ANY},
    {"ceiling", FIELD_ASSET, offsetof(CellStyle, ceiling), ON_ANY},
    {"floor_z", FIELD_HEIGHT, offsetof(CellStyle, floor_z), ON_ANY},
    {"ceiling_z", FIELD_HEIGHT, offsetof(CellStyle, ceiling_z), ON_ANY},
    {"rail", FIELD_NUMBER, offsetof(CellStyle, rail_units), 1 << CELL_GRATE, 0, HEIGHT_UNITS_MAX},
    {"light", FIELD_COLOUR, offsetof(CellStyle, light), ON_ANY},
    {"key", FIELD_KEY, offsetof(CellStyle, key), ON_DOOR},
    {"tag", FIELD_TAG, offsetof(CellStyle, tag), ON_ANY},
    {"target", FIELD_TAG, offsetof(CellStyle, target),
     1 << CELL_SWITCH | 1 << CELL_TELEPORT | ON_BREAKABLE},
    {"trigger", FIELD_TAG, offsetof(CellStyle, trigger), ON_GROUND},
    {"health", FIELD_NUMBER, offsetof(CellStyle, health), ON_BREAKABLE, 0, DAMAGE_MAX},
    {"message", FIELD_TEXT, offsetof(CellStyle, message), ON_ANY & ~(1 << CELL_OUTSIDE)},
    {"push", FIELD_ANGLE, offsetof(CellStyle, push), ON_FLOOR},
    {"turn", FIELD_ANGLE, offsetof(CellStyle, turn), ON_FLOOR},
    {"launch", FIELD_SPEED, offsetof(CellStyle, launch), ON_FLOOR},
    {"speed", FIELD_SPEED, offsetof(CellStyle, speed), ON_FLOOR | ON_DOOR | ON_LIFT},
    {"wait", FIELD_TICS, offsetof(CellStyle, wait), ON_DOOR | ON_LIFT},
    {"damage", FIELD_NUMBER, offsetof(CellStyle, damage), ON_GROUND, 0, DAMAGE_MAX},
    {"secret", FIELD_FLAG, offsetof(CellStyle, secret), ON_GROUND | 1 << CELL_EXIT},
    {"mute", FIELD_FLAG, offsetof(CellStyle, mute), ON_GROUND},
    {"exit", FIELD_FLAG, offsetof(CellStyle, ends_level), ON_FLOOR},
};

static const Field PLACEMENT[] = {
    {"z", FIELD_NUMBER, offsetof(Placement, z_units), 0, 0, 2 * HEIGHT_UNITS_MAX},
    {"ambush", FIELD_FLAG, offsetof(Placement, ambush)},
    {"dormant", FIELD_FLAG, offsetof(Placement, dormant)},
    {"hidden", FIELD_FLAG, offsetof(Placement, hidden)},
    {"patrol", FIELD_FLAG, offsetof(Placement, patrol)},
    {"skills", FIELD_SKILLS, offsetof(Placement, skills)},
    {"tag", FIELD_TAG, offsetof(Placement, tag)},
    {"target", FIELD_TAG, offsetof(Placement, target)},
    {"coop", FIELD_COOP, offsetof(Placement, modes)},
    {"versus", FIELD_VERSUS, offsetof(Placement, modes)},
};

const FieldList LEVEL_FIELDS = {LEVEL, COUNT_OF(LEVEL)};
const FieldList STYLE_FIELDS = {STYLE, COUNT_OF(STYLE)};
const FieldList PLACEMENT_FIELDS = {PLACEMENT, COUNT_OF(PLACEMENT)};

const Field *field_find(FieldList list, const char *name)
{
    for (const Field *field = list.items; field < list.items + list.count; field++) {
        if (string_equal_folded(field->name, name)) {
            return field;
        }
    }
    return NULL;
}

void field_report_unknown(FieldList list, Word word, const char *what, Diagnostics *diagnostics)
{
    const char *names[COUNT_OF(LEVEL) + COUNT_OF(STYLE) + COUNT_OF(PLACEMENT)] = {0};
    for (size_t i = 0; i < list.count; i++) {
        names[i] = list.items[i].name;
    }
    text_to_choice(word.text, word.place, what, names, list.count, diagnostics);
}

bool field_check_length(const char *value, Place place, Diagnostics *diagnostics)
{
    if (strlen(value) > FIELD_BYTES_MAX) {
        diagnostics_error(diagnostics, place, "this name is longer than the limit of %d bytes",
                          FIELD_BYTES_MAX);
        return false;
    }
    return true;
}

bool field_is_flag(const Field *field)
{
    return field->type == FIELD_FLAG || field->type == FIELD_COOP || field->type == FIELD_VERSUS;
}

static bool holds_text(const Field *field)
{
    return field->type <= FIELD_ASSET;
}

const char **field_text(const Field *field, void *record)
{
    void *member = (char *)record + field->offset;
    return holds_text(field) ? member : NULL;
}

static PlacedIn mode_of(const Field *field)
{
    return field->type == FIELD_COOP ? PLACED_COOP_ONLY : PLACED_VERSUS_ONLY;
}

static bool set_flag(const Field *field, void *member, Word word, Diagnostics *diagnostics)
{
    bool flag = true;
    if (word.value != NULL && !text_parse_flag(word.value, &flag)) {
        diagnostics_error(diagnostics, word.value_place, "'%s' may be yes or no, not '%s'",
                          field->name, word.value);
        return false;
    }
    if (field->type == FIELD_FLAG) {
        *(bool *)member = flag;
        return true;
    }
    PlacedIn *modes = member;
    if (flag && *modes != PLACED_ALWAYS && *modes != mode_of(field)) {
        diagnostics_error(diagnostics, word.place, "a thing may be coop or versus, but not both");
        return false;
    }
    *modes = flag ? mode_of(field) : *modes == mode_of(field) ? PLACED_ALWAYS : *modes;
    return true;
}

static bool is_skill(char digit)
{
    return digit >= '1' && digit < '1' + SKILL_COUNT;
}

static bool parse_skills(const char *text, uint8_t *skills)
{
    *skills = 0;
    if (string_equal_folded(text, "none")) {
        return true;
    }
    while (is_skill(*text)) {
        const char first = *text++;
        char last = first;
        if (text[0] == '-' && is_skill(text[1]) && text[1] >= first) {
            last = text[1];
            text += 2;
        }
        *skills |= (uint8_t)((2U << (last - '1')) - (1U << (first - '1')));
        if (*text != ',') {
            return *text == '\0';
        }
        text += 1 + strspn(text + 1, " ");
    }
    return false;
}

static bool set_key(KeyColour *key, Word word, Diagnostics *diagnostics)
{
    const char *names[KEY_COUNT];
    for (KeyColour colour = KEY_NONE; colour < KEY_COUNT; colour++) {
        names[colour] = key_colour_name(colour);
    }
    const int32_t choice =
        text_to_choice(word.value, word.value_place, "key", names, KEY_COUNT, diagnostics);
    *key = choice < 0 ? KEY_NONE : (KeyColour)choice;
    return choice >= 0;
}

bool field_stays_with_cell(const Field *field, CellKind kind)
{
    if (field->offset == offsetof(CellStyle, tag)) {
        return kind == CELL_DOOR;
    }
    return (field->kinds >> kind & 1) != 0 &&
           (field->offset != offsetof(CellStyle, target) || !(ON_BREAKABLE >> kind & 1));
}

bool field_read_tag(const char *value, Place place, Level *level, Tag *tag,
                    Diagnostics *diagnostics)
{
    if (value[strspn(value, "+-.,0123456789")] == '\0') {
        return text_to_integer(value, place, "a tag's number", 0, LEVEL_TAG_MAX, tag, diagnostics);
    }
    if (strlen(value) > TAG_NAME_BYTES_MAX || strpbrk(value, " \t\n\f,:;=\"") != NULL ||
        string_equal_folded(value, "and")) {
        diagnostics_error(diagnostics, place, "'%s' cannot be a tag or a signal", value);
        diagnostics_hint(diagnostics, "use one word of at most %d bytes, such as east_gate",
                         TAG_NAME_BYTES_MAX);
        return false;
    }
    *tag = level_find_tag(level, value);
    if (*tag != 0) {
        return true;
    }
    if (level->tag_name_count + 1 == TAG_NAMES_MAX) {
        diagnostics_error(diagnostics, place, "the map names more tags than the limit of %d",
                          TAG_NAMES_MAX - 1);
        return false;
    }
    if (level->tag_names == NULL) {
        level->tag_names = arena_alloc(&level->arena, TAG_NAMES_MAX, sizeof(char *));
    }
    level->tag_names[level->tag_name_count++] = arena_string(&level->arena, value);
    *tag = TAG_START + level->tag_name_count;
    return true;
}

bool field_read_speed(const char *value, Place place, Fixed *speed, Diagnostics *diagnostics)
{
    int64_t millionths = 0;
    if (!text_to_decimal(value, place, "a speed", 0, SPEED_UNITS_MAX, &millionths, diagnostics)) {
        return false;
    }
    *speed = (Fixed)((millionths * FIXED_UNIT + DECIMAL_ONE / 2) / DECIMAL_ONE);
    if (*speed == 0) {
        diagnostics_error(diagnostics, place, "a speed must be above 0");
    }
    return *speed != 0;
}

void field_append_speed(Buffer *out, Fixed speed)
{
    text_append_decimal(out, field_position_to_decimal(speed * UNITS_PER_CELL));
}

bool field_read_angle(const char *value, Place place, const char *what, Angle *angle,
                      Diagnostics *diagnostics)
{
    int64_t microdegrees = 0;
    if (!text_to_decimal(value, place, what, -DEGREES_MAX, DEGREES_MAX, &microdegrees,
                         diagnostics)) {
        return false;
    }
    *angle = angle_from_microdegrees(microdegrees);
    return true;
}

static bool set_optional(const Field *field, Optional *optional, Word word,
                         Diagnostics *diagnostics)
{
    optional->given = true;
    if (field->type == FIELD_TICS) {
        return text_to_integer(word.value, word.value_place, field->name, 0, WAIT_TICS_MAX,
                               &optional->value, diagnostics);
    }
    Angle angle = 0;
    const bool read =
        field_read_angle(word.value, word.value_place, field->name, &angle, diagnostics);
    optional->value = angle_to_microdegrees(angle);
    return read;
}

bool field_set(const Field *field, void *record, Word word, Level *level, Diagnostics *diagnostics)
{
    void *member = (char *)record + field->offset;
    if (field_is_flag(field)) {
        return set_flag(field, member, word, diagnostics);
    }
    if (word.value == NULL) {
        diagnostics_error(diagnostics, word.place, "'%s' needs a value, as in %s=...", field->name,
                          field->name);
        return false;
    }
    uint32_t rgb = 0;
    switch (field->type) {
    case FIELD_NUMBER:
        return text_to_integer(word.value, word.value_place, field->name, field->low, field->high,
                               member, diagnostics);
    case FIELD_HEIGHT:
        ((Height *)member)->given = true;
        return text_to_integer(word.value, word.value_place, field->name, -HEIGHT_UNITS_MAX,
                               HEIGHT_UNITS_MAX, &((Height *)member)->units, diagnostics);
    case FIELD_TICS:
    case FIELD_ANGLE:
        return set_optional(field, member, word, diagnostics);
    case FIELD_SPEED:
        return field_read_speed(word.value, word.value_place, member, diagnostics);
    case FIELD_TAG:
        return field_read_tag(word.value, word.value_place, level, member, diagnostics);
    case FIELD_KEY:
        return set_key(member, word, diagnostics);
    case FIELD_COLOUR:
        if (!text_parse_colour(word.value, &rgb)) {
            diagnostics_error(diagnostics, word.value_place,
                              "%s must be a colour as RRGGBB, such as ff8020, not '%s'",
                              field->name, word.value);
            return false;
        }
        *(Colour *)member = rgb | COLOUR_SET;
        return true;
    case FIELD_SKILLS:
        if (!parse_skills(word.value, member)) {
            diagnostics_error(diagnostics, word.value_place,
                              "skills must be from 1 to 5, as in 1,2 or 3-5, not '%s'", word.value);
            return false;
        }
        return true;
    default:
        if (field->type != FIELD_PROSE &&
            !field_check_length(word.value, word.value_place, diagnostics)) {
            return false;
        }
        *(const char **)member =
            word.value[0] != '\0' ? arena_string(&level->arena, word.value) : NULL;
        return true;
    }
}

void level_note_setting(Level *level, const Field *field, Place place)
{
    if (level->settings == NULL) {
        level->settings = arena_alloc(&level->arena, COUNT_OF(LEVEL), sizeof place);
    }
    place.file = level->file;
    place.text = place.text != NULL ? arena_string(&level->arena, place.text) : NULL;
    level->settings[field - LEVEL] = place;
}

Place level_naming_place(const Level *level, const char *name)
{
    for (size_t i = 0; i < COUNT_OF(LEVEL) && level->settings != NULL; i++) {
        const void *member = (const char *)level + LEVEL[i].offset;
        const bool names = LEVEL[i].type == FIELD_ASSET || LEVEL[i].type == FIELD_FILE;
        const char *value = names ? *(const char *const *)member : NULL;
        if (value != NULL && strcmp(value, name) == 0) {
            return level->settings[i];
        }
    }
    for (int32_t i = 0; i < level->action_count; i++) {
        if (level->actions[i].verb == VERB_MUSIC && strcmp(level->actions[i].text, name) == 0) {
            return level->actions[i].place;
        }
    }
    return (Place){.file = level->file};
}

static void visit_fields(FieldList fields, void *record, NameVisitor *visit, void *context)
{
    for (const Field *field = fields.items; field < fields.items + fields.count; field++) {
        const bool is_name = field->type == FIELD_FILE || field->type == FIELD_ASSET;
        if (is_name && *field_text(field, record) != NULL) {
            visit(field_text(field, record), context);
        }
    }
}

void level_visit_names(Level *level, NameVisitor *visit, void *context)
{
    visit_fields(LEVEL_FIELDS, level, visit, context);
    for (int32_t i = 0; i < level->style_count; i++) {
        visit_fields(STYLE_FIELDS, &level->styles[i], visit, context);
    }
    for (int32_t i = 0; i < level->action_count; i++) {
        if (level->actions[i].verb == VERB_MUSIC) {
            visit(&level->actions[i].text, context);
        }
    }
}

bool level_has_room_for_thing(size_t count, Place place, Diagnostics *diagnostics)
{
    if (count >= LEVEL_THINGS_MAX) {
        diagnostics_error(diagnostics, place, "the map has more things than the limit of %d",
                          LEVEL_THINGS_MAX);
    }
    return count < LEVEL_THINGS_MAX;
}

static void append_skills(Buffer *value, uint8_t skills)
{
    for (int32_t skill = 1; skill <= SKILL_COUNT; skill++) {
        if (skills >> (skill - 1) & 1) {
            buffer_format(value, value->size == 0 ? "%d" : ",%d", skill);
        }
    }
    buffer_append_text(value, value->size == 0 ? "none" : "");
}

bool field_get(const Field *field, const void *record, const Level *level, Buffer *value)
{
    const void *member = (const char *)record + field->offset;
    value->size = 0;
    if (holds_text(field)) {
        const char *text = *(const char *const *)member;
        buffer_append_text(value, text != NULL ? text : "");
    } else if (field->type == FIELD_NUMBER && *(const int32_t *)member != field->usual) {
        buffer_format(value, "%d", *(const int32_t *)member);
    } else if (field->type == FIELD_HEIGHT && ((const Height *)member)->given) {
        buffer_format(value, "%d", ((const Height *)member)->units);
    } else if ((field->type == FIELD_TICS || field->type == FIELD_ANGLE) &&
               ((const Optional *)member)->given) {
        const int64_t number = ((const Optional *)member)->value;
        text_append_decimal(value, field->type == FIELD_TICS ? number * DECIMAL_ONE : number);
    } else if (field->type == FIELD_SPEED && *(const Fixed *)member != 0) {
        field_append_speed(value, *(const Fixed *)member);
    } else if (field->type == FIELD_TAG && *(const Tag *)member < 0) { /* a reader's stand-in */
        buffer_format(value, "%d", *(const Tag *)member);
    } else if (field->type == FIELD_TAG && *(const Tag *)member != 0) {
        buffer_append_text(value, level_spell_tag(level, *(const Tag *)member).text);
    } else if (field->type == FIELD_COLOUR && *(const Colour *)member != 0) {
        buffer_format(value, "%06x", *(const Colour *)member & 0xFFFFFF);
    } else if (field->type == FIELD_KEY && *(const KeyColour *)member != KEY_NONE) {
        buffer_append_text(value, key_colour_name(*(const KeyColour *)member));
    } else if (field->type == FIELD_SKILLS && *(const uint8_t *)member != SKILLS_ALL) {
        append_skills(value, *(const uint8_t *)member);
    } else if (field_is_flag(field)) {
        const bool set = field->type == FIELD_FLAG ? *(const bool *)member
                                                   : *(const PlacedIn *)member == mode_of(field);
        buffer_append_text(value, set ? "true" : "");
    }
    return value->size > 0;
}

void fields_append_options(FieldList list, const void *record, const Level *level, Buffer *out)
{
    Buffer value = {0};
    for (size_t i = 0; i < list.count; i++) {
        if (field_get(&list.items[i], record, level, &value)) {
            buffer_format(out, " %s", list.items[i].name);
            if (!field_is_flag(&list.items[i])) {
                buffer_append_text(out, "=");
                text_append_word(out, buffer_text(&value));
            }
        }
    }
    buffer_free(&value);
}

int32_t field_read_kind(const char *name, Place place, Diagnostics *diagnostics)
{
    const char *names[CELL_KIND_COUNT];
    for (CellKind kind = CELL_OUTSIDE; kind < CELL_KIND_COUNT; kind++) {
        names[kind] = cell_kind_name(kind);
    }
    return text_to_choice(name, place, "kind of cell", names, CELL_KIND_COUNT, diagnostics);
}

static int64_t divide_rounded(int64_t value, int64_t divisor)
{
    return (value + (value < 0 ? -divisor : divisor) / 2) / divisor;
}

Fixed field_position_from_decimal(int64_t millionths)
{
    return (Fixed)divide_rounded(millionths * FIXED_CELL, DECIMAL_ONE);
}

int64_t field_position_to_decimal(Fixed position)
{
    const int64_t exact = divide_rounded((int64_t)position * DECIMAL_ONE, FIXED_CELL);
    for (int64_t step = DECIMAL_ONE; step > 1; step /= 10) {
        const int64_t rounded = divide_rounded(exact, step) * step;
        if (field_position_from_decimal(rounded) == position) {
            return rounded;
        }
    }
    return exact;
}
