/* One value of a key or a parameter, by its kind. */
#include <string.h>

#include "cinderhold/base/strings.h"
#include "draft.h"

static int32_t intern(Builder *builder, const char **names, Place *places, int32_t *count,
                      const char *name, Place place)
{
    name = yielding_respell(builder, name, place);
    for (int32_t i = 0; i < *count; i++) {
        if (string_equal_folded(names[i], name)) {
            return i;
        }
    }
    if (*count == ART_NAMES_MAX || name[0] == '\0' || strlen(name) > 128) {
        diagnostics_error(
            builder->diagnostics, place,
            "the limit is %d sprites and as many sounds, named in 1 to 128 characters",
            ART_NAMES_MAX);
        return NONE;
    }
    names[*count] = arena_folded(&builder->tables->arena, name);
    places[*count] = (Place){place.file, place.line, place.column};
    return (*count)++;
}

SpriteId value_sprite(Builder *builder, const char *name, Place place)
{
    Tables *tables = builder->tables;
    return intern(builder, tables->sprites, tables->sprite_places, &tables->sprite_count, name,
                  place);
}

SoundId value_sound(Builder *builder, const char *name, Place place)
{
    Tables *tables = builder->tables;
    return intern(builder, tables->sounds, tables->sound_places, &tables->sound_count, name, place);
}

int32_t value_draft(Builder *builder, Section section, const char *name, Place place)
{
    const int32_t found = drafts_resolve(
        builder, section, section == SECTION_ACTOR ? yielding_respell(builder, name, place) : name);
    if (found == NONE) {
        Suggestion suggestion = {.wanted = name};
        for (int32_t i = 0; i < builder->draft_counts[section]; i++) {
            suggestion_offer(&suggestion, builder->drafts[section][i]->name.text);
        }
        diagnostics_error(builder->diagnostics, place, "unknown %s '%s'", section_name(section),
                          name);
        diagnostics_suggest(builder->diagnostics, suggestion.best);
        for (Section other = 0; other < SECTION_GAME; other++) {
            if (drafts_find(builder, other, name) != NONE) {
                diagnostics_hint(builder->diagnostics, "there is only [%s %s]", section_name(other),
                                 name);
            }
        }
    } else {
        builder->drafts[section][found]->named = true;
    }
    return found;
}

FrameId rows_find(const Builder *builder, const char *label)
{
    const int32_t index = draft_find_row(&builder->merged, label);
    return index != NONE ? builder->row_starts[index] : NONE;
}

FrameId value_row(Builder *builder, const char *label, Place place)
{
    const FrameId found = rows_find(builder, label);
    if (found == NONE) {
        Suggestion suggestion = {.wanted = label};
        for (int32_t i = 0; i < builder->merged.row_count; i++) {
            suggestion_offer(&suggestion, builder->merged.rows[i]->label.text);
        }
        diagnostics_error(builder->diagnostics, place, "missing state: %s has no row labelled '%s'",
                          builder->merged.name.text, label);
        diagnostics_suggest(builder->diagnostics, suggestion.best);
    }
    return found;
}

/* Steps past up to seven digits; -1 when there are none. */
static int32_t take_number(const char **text)
{
    int32_t number = -1;
    for (int32_t i = 0; i < 7 && **text >= '0' && **text <= '9'; i++, ++*text) {
        number = int_max(number, 0) * 10 + (**text - '0');
    }
    return number;
}

static bool parse_dice(const char *text, Dice *dice)
{
    enum { DICE_MAX = 100, TOTAL_MAX = 1000000 };
    int32_t number = take_number(&text);
    *dice = (Dice){.factor = 1};
    if (*text == '\0') {
        dice->factor = number;
        return number >= 0 && number <= TOTAL_MAX;
    }
    text += strspn(text, " ");
    const size_t times = *text == '*' || string_lower(*text) == 'x' ? 1
                         : string_starts_folded(text, "\xC3\x97")   ? 2
                                                                    : 0;
    if (times != 0) {
        text += times + strspn(text + times, " ");
        dice->factor = number;
        number = take_number(&text);
    }
    if (string_lower(*text++) != 'd') {
        return false;
    }
    dice->count = number < 0 ? 1 : number;
    dice->sides = take_number(&text);
    return *text == '\0' && dice->factor >= 0 && dice->count >= 1 && dice->count <= DICE_MAX &&
           dice->sides >= 1 && (int64_t)dice->factor * dice->count * dice->sides <= TOTAL_MAX;
}

/* stoker:50,ravener:40 */
static bool read_odds(Builder *builder, const char *value, Place place, OddsList *list)
{
    enum { ODDS_MAX = 64 };
    Odds odds[ODDS_MAX];
    int32_t count = 0;
    const char *at = value;
    do {
        const size_t length = strcspn(at, ":,");
        const char *name = arena_substring(&builder->scratch, at, length);
        at += length + (at[length] == ':');
        const int32_t weight = take_number(&at);
        if (weight < 1 || count == ODDS_MAX || (*at != ',' && *at != '\0')) {
            diagnostics_error(builder->diagnostics, place,
                              "odds are up to %d actors with weights, as in stoker:3,wisp:1",
                              ODDS_MAX);
            return false;
        }
        odds[count] = (Odds){value_draft(builder, SECTION_ACTOR, name, place), weight};
        if (odds[count++].actor == NONE) {
            return false;
        }
    } while (*at++ == ',');
    *list =
        (OddsList){arena_copy(&builder->tables->arena, odds, (size_t)count, sizeof *odds), count};
    return true;
}

static bool is_none(const char *value)
{
    return string_equal_folded(value, "none") || strcmp(value, "-") == 0;
}

/* gold:5, or gold for one. A counter comes before ammunition of the same name. */
static bool read_goods(Builder *builder, const char *value, Place place, Goods *goods)
{
    enum { GOODS_MAX = 1000000 };
    *goods = (Goods){NONE, NONE};
    if (is_none(value)) {
        return true;
    }
    const size_t length = strcspn(value, ":");
    const char *name = arena_substring(&builder->scratch, value, length);
    const Section section = drafts_find(builder, SECTION_COUNTER, name) == NONE &&
                                    drafts_find(builder, SECTION_AMMO, name) != NONE
                                ? SECTION_AMMO
                                : SECTION_COUNTER;
    const int32_t found = value_draft(builder, section, name, place);
    *(section == SECTION_AMMO ? &goods->ammo : &goods->counter) = found;
    goods->amount = 1;
    return found != NONE && (value[length] == '\0' ||
                             text_to_integer(value + length + 1, place, "the amount", 1, GOODS_MAX,
                                             &goods->amount, builder->diagnostics));
}

static bool read_percent(Builder *builder, const Field *field, const char *value, Place place,
                         int32_t *percent)
{
    size_t length = strlen(value);
    for (length -= length > 1 && value[length - 1] == '%';
         length > 0 && value[length - 1] == ' ';) {
        length--;
    }
    return text_to_integer(arena_substring(&builder->scratch, value, length), place,
                           arena_format(&builder->scratch, "%s, a percentage,", field->name),
                           field->low, field->high, percent, builder->diagnostics);
}

static bool read_team(Builder *builder, const char *value, Place place, Team *team)
{
    static const char *const NAMES[TEAM_COUNT] = {"monsters", "player"};
    const int32_t found =
        text_to_choice(value, place, "team", NAMES, TEAM_COUNT, builder->diagnostics);
    *team = found >= 0 ? (Team)found : *team;
    return found >= 0;
}

static bool read_reference(Builder *builder, ValueKind kind, const char *value, Place place,
                           int32_t *id)
{
    if (is_none(value)) {
        *id = NONE;
        return true;
    }
    switch (kind) {
    case VALUE_SOUND:
        *id = value_sound(builder, value, place);
        break;
    case VALUE_SPRITE:
        *id = value_sprite(builder, value, place);
        break;
    case VALUE_ROW:
        *id = value_row(builder, value, place);
        break;
    default:
        *id = value_draft(builder, (Section)(kind - VALUE_ACTOR), value, place);
    }
    return *id != NONE;
}

static bool read_measure(Builder *builder, const Field *field, const char *value, Place place,
                         void *target)
{
    const char *comma = strchr(value, ',');
    if (comma != NULL && strlen(comma + 1) == 3 && field->high >= 1000) {
        diagnostics_warning(builder->diagnostics, place, "the comma in '%s' is a decimal point",
                            value);
        diagnostics_hint(builder->diagnostics,
                         "write thousands without it, and a fraction with '.'");
    }
    int64_t millionths = 0;
    if (!text_to_decimal(value, place, field->name, field->low, field->high, &millionths,
                         builder->diagnostics)) {
        return false;
    }
    if (field->kind == VALUE_ANGLE) {
        *(Angle *)target = angle_from_microdegrees(millionths);
    } else {
        *(Fixed *)target = (Fixed)(millionths * FIXED_UNIT / DECIMAL_ONE);
    }
    return true;
}

static bool read_choice(Builder *builder, const Field *field, const char *value, Place place,
                        void *target)
{
    const bool is_key = field->kind == VALUE_KEY;
    const size_t count = is_key ? KEY_COUNT : POWER_COUNT;
    const char *names[KEY_COUNT + POWER_COUNT];
    for (size_t i = 0; i < count; i++) {
        names[i] = is_key ? key_colour_name((KeyColour)i) : power_name((Power)i);
    }
    const int32_t found =
        text_to_choice(value, place, is_key ? "key" : "power", names, count, builder->diagnostics);
    if (found >= 0 && is_key) {
        *(KeyColour *)target = (KeyColour)found;
    } else if (found >= 0) {
        *(Power *)target = (Power)found;
    }
    return found >= 0;
}

static bool parse_colour(const char *value, Colour *colour)
{
    uint32_t rgb = 0;
    const bool given = text_parse_colour(value, &rgb);
    *colour = given ? rgb | COLOUR_SET : 0;
    return given || string_equal_folded(value, "none");
}

static bool expect(Builder *builder, bool parsed, const Field *field, const char *value,
                   Place place, const char *form)
{
    if (!parsed) {
        diagnostics_error(builder->diagnostics, place, "%s must be %s, not '%s'", field->name, form,
                          value);
    }
    return parsed;
}

bool value_read(Builder *builder, const Field *field, const char *value, Place place, void *into)
{
    void *target = (char *)into + field->offset;
    switch (field->kind) {
    case VALUE_TEXT:
        *(const char **)target = arena_string(&builder->tables->arena, value);
        return true;
    case VALUE_INTEGER:
        return text_to_integer(value, place, field->name, field->low, field->high, target,
                               builder->diagnostics);
    case VALUE_INTEGER_OR_NONE:
        *(int32_t *)target = NONE;
        return is_none(value) || text_to_integer(value, place, field->name, field->low, field->high,
                                                 target, builder->diagnostics);
    case VALUE_PERCENT:
        return read_percent(builder, field, value, place, target);
    case VALUE_TEAM:
        return read_team(builder, value, place, target);
    case VALUE_GOODS:
        return read_goods(builder, value, place, target);
    case VALUE_LENGTH:
    case VALUE_ANGLE:
        return read_measure(builder, field, value, place, target);
    case VALUE_DICE:
        return expect(builder, parse_dice(value, target), field, value, place,
                      "dice such as 20, 3*d5 or 15d8, of at most a million");
    case VALUE_YES_NO:
        return expect(builder, text_parse_flag(value, target), field, value, place, "yes or no");
    case VALUE_COLOUR:
        return expect(builder, parse_colour(value, target), field, value, place, "RRGGBB or none");
    case VALUE_KEY:
    case VALUE_POWER:
        return read_choice(builder, field, value, place, target);
    case VALUE_ODDS:
        return read_odds(builder, value, place, target);
    default:
        return read_reference(builder, field->kind, value, place, target);
    }
}
