/* Custom properties as the fields of a level, and the slips that people make in them. */
#include <string.h>

#include "cinderhold/base/strings.h"
#include "tiled_reader.h"

static const char *name_of(const Node *node)
{
    return node_is(node, "property") ? node_get(node, "name") : NULL;
}

const Field *tiled_find_field(const char *name)
{
    const FieldList lists[] = {STYLE_FIELDS, PLACEMENT_FIELDS, LEVEL_FIELDS};
    const Field *field = NULL;
    for (size_t i = 0; i < COUNT_OF(lists) && field == NULL && name != NULL; i++) {
        field = field_find(lists[i], name);
    }
    return field;
}

/* Tiled puts alpha before a colour, and counts a path from the file that holds it. */
static const char *respell_value(const Field *field, const Node *property, Arena *arena)
{
    const char *value = property_value(property);
    if ((field->type == FIELD_COLOUR || field->type == FIELD_ASSET) && value[0] == '#' &&
        tiled_colour(value) != 0) {
        return arena_format(arena, "#%s", value + strlen(value) - strlen("rrggbb"));
    }
    const bool is_path = (field->type == FIELD_ASSET || field->type == FIELD_FILE) &&
                         strchr(value, '.') != NULL && strcmp(property->document->folder, ".") != 0;
    return is_path ? path_join(arena, property->document->folder, value) : value;
}

static bool is_among(const char *name, const char *const *names, size_t count)
{
    bool found = false;
    for (size_t i = 0; i < count; i++) {
        found |= strcmp(name, names[i]) == 0;
    }
    return found;
}

/* Other games use these names too. Those of heights count in a map that states its format, and
 * those of machines in one of format 2. */
static bool is_held_back(TiledReader *reader, const Field *field, const Node *property)
{
    static const char *const HEIGHTS[] = {"z", "step", "rail"};
    static const char *const MACHINES[] = {"health", "message", "push",   "turn",  "launch",
                                           "speed",  "wait",    "hidden", "patrol"};
    const bool of_heights = is_among(field->name, HEIGHTS, COUNT_OF(HEIGHTS));
    if (of_heights
            ? reader->says_format
            : reader->level->format >= 2 || !is_among(field->name, MACHINES, COUNT_OF(MACHINES))) {
        return false;
    }
    if (tiled_is_first_look(reader, reader->map, field->name)) {
        diagnostics_warning(reader->diagnostics, tiled_place(reader, property),
                            "'%s' is ignored: %s need format = 2", field->name,
                            of_heights ? "heights" : "machines");
    }
    return true;
}

static void set_field(TiledReader *reader, const Field *field, const Node *property, void *record)
{
    const char *value = property_value(property);
    const int32_t link = tiled_link_of(reader, property);
    if (link != 0) {
        memcpy((char *)record + field->offset, &link, sizeof link);
        return;
    }
    if (value[0] == '\0' && field_is_flag(field) &&
        tiled_is_first_look(reader, property, "value")) {
        diagnostics_warning(reader->diagnostics, tiled_place(reader, property),
                            "'%s' is empty, so it is off", field->name);
        diagnostics_hint(reader->diagnostics, "write true, or make it a bool and tick it");
    }
    if (value[0] == '\0' || !tiled_spend(reader, property, (int64_t)strlen(value)) ||
        is_held_back(reader, field, property)) {
        return;
    }
    Arena scratch = {0};
    Diagnostics faults = {0};
    const Word word = {field->name, respell_value(field, property, &scratch)};
    if (!field_set(field, record, word, reader->level, &faults) &&
        tiled_is_first_look(reader, property, "value")) {
        faults.items[0].place = tiled_place(reader, property);
        diagnostics_move(&faults, SEVERITY_ERROR, reader->diagnostics);
    }
    if (record == reader->level) {
        level_note_setting(reader->level, field, tiled_place(reader, property));
    }
    diagnostics_free(&faults);
    arena_free(&scratch);
}

/* As in Tiled, a property hides any more general one of its name, even when it is empty. */
void tiled_apply(TiledReader *reader, const Traits *traits, FieldList fields, void *record)
{
    uint64_t seen = 0;
    for (int32_t i = traits->count; i > 0; i--) {
        FOR_EACH_CHILD(property, traits->nodes[i - 1])
        {
            const Field *field =
                name_of(property) != NULL ? field_find(fields, name_of(property)) : NULL;
            if (field != NULL && !(seen >> (field - fields.items) & 1)) {
                seen |= (uint64_t)1 << (field - fields.items);
                set_field(reader, field, property, record);
            }
        }
    }
}

enum { LETTERS_MAX = 32 };

/* In lower case, without what parts its words. */
static const char *squash(const char *name, char letters[LETTERS_MAX])
{
    size_t length = 0;
    for (; *name != '\0' && length + 1 < LETTERS_MAX; name++) {
        letters[length] = string_lower(*name);
        length += strchr(" _-.", *name) == NULL;
    }
    letters[length] = '\0';
    return letters;
}

/* Whether the letters are our name with another word before or after it, as nextmap is. A short
 * name is part of too many words for just any to count. */
static bool is_built_on(const char *letters, const char *name)
{
    static const char *const WORDS[] = {"",   "color", "colour",  "door",
                                        "id", "name",  "seconds", "time"};
    char ours[LETTERS_MAX];
    const size_t length = strlen(squash(name, ours));
    const bool starts = string_starts_folded(letters, ours);
    bool found = length > 3 && (starts || string_ends_folded(letters, ours));
    for (size_t i = 0; i < COUNT_OF(WORDS) && length > 1; i++) {
        found |= strlen(letters) == length + strlen(WORDS[i]) &&
                 ((starts && string_ends_folded(letters, WORDS[i])) ||
                  (string_starts_folded(letters, WORDS[i]) && string_ends_folded(letters, ours)));
    }
    return found;
}

typedef struct {
    char letters[LETTERS_MAX];
    Suggestion near;
    const char *within, *synonym;
    bool known;
} Guess;

static void offer(Guess *guess, const char *name)
{
    static const char *const SYNONYMS[][2] = {{"title", "name"},
                                              {"song", "music"},
                                              {"bgm", "music"},
                                              {"creator", "author"},
                                              {"lock", "key"},
                                              {"locked", "key"},
                                              {"facing", "angle"},
                                              {"direction", "angle"},
                                              {"difficulty", "skills"},
                                              {"floorheight", "floor_z"},
                                              {"ceilingheight", "ceiling_z"},
                                              {"elevation", "floor_z"}};
    guess->known |= string_equal_folded(guess->near.wanted, name);
    if (strlen(name) > 1) {
        suggestion_offer(&guess->near, name);
    }
    if (is_built_on(guess->letters, name) &&
        (guess->within == NULL || strlen(name) > strlen(guess->within))) {
        guess->within = name;
    }
    for (size_t i = 0; i < COUNT_OF(SYNONYMS); i++) {
        if (strcmp(name, SYNONYMS[i][1]) == 0 && strcmp(guess->letters, SYNONYMS[i][0]) == 0) {
            guess->synonym = name;
        }
    }
}

static void check_name(TiledReader *reader, const Node *property, bool of_map)
{
    static const char *const OTHERS[] = {"format", "angle",  "thing", "type",
                                         "kind",   "symbol", "exact"};
    const FieldList lists[] = {LEVEL_FIELDS, STYLE_FIELDS, PLACEMENT_FIELDS};
    const char *name = name_of(property);
    Guess guess = {.near.wanted = name};
    squash(name, guess.letters);
    for (size_t list = !of_map; list < (of_map ? 1 : COUNT_OF(lists)); list++) {
        for (size_t i = 0; i < lists[list].count; i++) {
            offer(&guess, lists[list].items[i].name);
        }
    }
    for (size_t i = !of_map; i < (of_map ? 1 : COUNT_OF(OTHERS)); i++) {
        offer(&guess, OTHERS[i]);
    }
    const char *meant = guess.synonym != NULL     ? guess.synonym
                        : guess.near.best != NULL ? guess.near.best
                                                  : guess.within;
    const bool misplaced = tiled_find_field(name) != NULL;
    const bool of_actor = !of_map && strcmp(guess.letters, "hp") == 0;
    if (guess.known || (meant == NULL && !misplaced && !of_actor)) {
        return;
    }
    diagnostics_warning(reader->diagnostics, tiled_place(reader, property),
                        misplaced || of_actor ? "'%s' has no effect here" : "unknown property '%s'",
                        name);
    if (misplaced) {
        diagnostics_hint(reader->diagnostics, "it is a property of %s",
                         of_map ? "a layer, a tile or an object"
                         : string_equal_folded(name, "height")
                             ? "the map; a cell has floor_z and ceiling_z"
                             : "the map");
    } else if (of_actor) {
        diagnostics_hint(reader->diagnostics, "define a new actor for it in a table");
    } else {
        diagnostics_suggest(reader->diagnostics, meant);
    }
}

void tiled_check_properties(TiledReader *reader, const Traits *traits)
{
    for (int32_t i = 0; i < traits->count; i++) {
        FOR_EACH_CHILD(property, traits->nodes[i])
        {
            if (name_of(property) != NULL && reader->diagnostics->warnings <= DIAGNOSTICS_KEPT &&
                tiled_is_first_look(reader, property, "name")) {
                check_name(reader, property, traits->nodes[traits->count - 1] == reader->map);
            }
        }
    }
}

bool property_is_blank(const Node *property)
{
    const char *value = property_value(property);
    return value[0] == '\0' || strcmp(value, "0") == 0 || strcmp(value, "false") == 0;
}

void tiled_check_effect(TiledReader *reader, const Node *object, uint32_t kinds, bool is_thing)
{
    FOR_EACH_CHILD(property, object)
    {
        const char *name = name_of(property);
        const Field *of_cell = name != NULL ? field_find(STYLE_FIELDS, name) : NULL;
        const Field *of_thing = name != NULL ? field_find(PLACEMENT_FIELDS, name) : NULL;
        if ((of_cell == NULL && of_thing == NULL) || (of_thing != NULL && is_thing) ||
            (of_cell != NULL && (of_cell->kinds & kinds) != 0) || property_is_blank(property)) {
            continue;
        }
        diagnostics_warning(reader->diagnostics, tiled_place(reader, property),
                            "'%s' has no effect on %s", name,
                            kinds == 0 ? "a thing" : "the cells of this object");
        if (strcmp(name, "z") == 0) {
            diagnostics_hint(reader->diagnostics, "a cell has floor_z and ceiling_z");
        } else if (is_thing && (strcmp(name, "health") == 0 || strcmp(name, "speed") == 0)) {
            diagnostics_hint(reader->diagnostics, "define a new actor for it in a table");
        }
    }
}
