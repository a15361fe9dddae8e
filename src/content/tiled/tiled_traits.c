/* What classes and properties mean. */
#include <stdio.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"
#include "tiled_reader.h"

enum { DEGREES_MAX = 360000, STYLES_IN_PASSING_MAX = 4 * LEVEL_STYLES_MAX };

bool traits_gather(TiledReader *reader, Traits *traits)
{
    const Node *general[] = {traits->layer, traits->tile.node};
    traits->count = 0;
    for (int32_t i = -(int32_t)COUNT_OF(general); i < traits->object_count; i++) {
        const Node *node = i < 0 ? general[i + (int32_t)COUNT_OF(general)] : traits->objects[i];
        if (node == NULL) {
            continue;
        }
        traits->nodes[traits->count++] = node;
        int64_t steps = STEPS_PER_NODE;
        FOR_EACH_CHILD(child, node)
        {
            steps += STEPS_PER_NODE;
        }
        if (!tiled_spend(reader, node, steps)) {
            return false;
        }
    }
    return true;
}

const Node *traits_with(const Traits *traits, const char *attribute)
{
    for (int32_t i = traits->object_count; i > 0; i--) {
        if (node_get(traits->objects[i - 1], attribute) != NULL) {
            return traits->objects[i - 1];
        }
    }
    return NULL;
}

const Node *traits_property(const Traits *traits, const char *name)
{
    const Node *property = NULL;
    for (int32_t i = traits->count; i > 0 && property == NULL; i--) {
        property = node_property(traits->nodes[i - 1], name);
    }
    return property;
}

static bool is_first_look(TiledReader *reader, const Node *node, const char *purpose)
{
    char subject[64];
    snprintf(subject, sizeof subject, "%s %p", purpose, (const void *)node);
    return tiled_is_news(reader, subject);
}

/* Tiled puts alpha before a colour, and counts a path from the file that holds it. */
static const char *respell_value(const Field *field, const Node *property, Arena *arena)
{
    const char *value = property_value(property);
    if (field->type == FIELD_COLOUR || field->type == FIELD_ASSET) {
        uint32_t rgb = 0;
        if (strlen(value) == strlen("#aarrggbb") && value[0] == '#' &&
            text_parse_colour(value + 3, &rgb)) {
            return arena_format(arena, "#%s", value + 3);
        }
    }
    const bool is_path = (field->type == FIELD_ASSET || field->type == FIELD_FILE) &&
                         strchr(value, '.') != NULL && strcmp(property->document->folder, ".") != 0;
    return is_path ? path_join(arena, property->document->folder, value) : value;
}

void tiled_apply(TiledReader *reader, const Node *owner, FieldList fields, void *record)
{
    FOR_EACH_CHILD(property, owner)
    {
        const char *name = node_is(property, "property") ? node_get(property, "name") : NULL;
        const Field *field = name != NULL ? field_find(fields, name) : NULL;
        const char *value = field != NULL ? property_value(property) : "";
        if (value[0] == '\0' || !tiled_spend(reader, property, (int64_t)strlen(value))) {
            continue;
        }
        Arena scratch = {0};
        Diagnostics faults = {0};
        const Word word = {name, respell_value(field, property, &scratch)};
        if (!field_set(field, record, word, &reader->level->arena, &faults) &&
            is_first_look(reader, property, "value")) {
            faults.items[0].place = tiled_place(reader, property);
            diagnostics_move(&faults, SEVERITY_ERROR, reader->diagnostics);
        }
        diagnostics_free(&faults);
        arena_free(&scratch);
    }
}

void tiled_check_properties(TiledReader *reader, const Node *owner)
{
    static const char *const OURS[] = {"angle", "thing", "type", "kind", "symbol", "exact"};
    const FieldList lists[] = {LEVEL_FIELDS, STYLE_FIELDS, PLACEMENT_FIELDS};
    const bool of_map = owner == reader->map;
    FOR_EACH_CHILD(property, owner)
    {
        const char *name = node_is(property, "property") ? node_get(property, "name") : NULL;
        if (name == NULL || reader->diagnostics->warnings > DIAGNOSTICS_KEPT ||
            !is_first_look(reader, property, "name")) {
            continue;
        }
        Suggestion suggestion = {.wanted = name};
        for (size_t list = of_map ? 0 : 1; list < (of_map ? 1 : COUNT_OF(lists)); list++) {
            for (size_t i = 0; i < lists[list].count; i++) {
                suggestion_offer(&suggestion, lists[list].items[i].name);
            }
        }
        for (size_t i = 0; i < COUNT_OF(OURS) && !of_map; i++) {
            suggestion_offer(&suggestion, OURS[i]);
        }
        if (suggestion.best != NULL && !string_equal_folded(suggestion.best, name)) {
            diagnostics_warning(reader->diagnostics, tiled_place(reader, property),
                                "unknown property '%s'", name);
            diagnostics_suggest(reader->diagnostics, suggestion.best);
        }
    }
}

static int32_t kind_named(const char *name)
{
    for (CellKind kind = CELL_OUTSIDE; name != NULL && kind < CELL_KIND_COUNT; kind++) {
        if (string_equal_folded(name, cell_kind_name(kind))) {
            return (int32_t)kind;
        }
    }
    return -1;
}

/* Tiled 1.9 called it `class`; the versions before and after call it `type`. */
const char *traits_class(const Traits *traits)
{
    const Node *property = traits_property(traits, "type");
    const char *class = property != NULL ? property_value(property) : NULL;
    for (int32_t i = traits->count; i > 0 && class == NULL; i--) {
        const Node *node = traits->nodes[i - 1];
        class = node != traits->layer ? node_get(node, "class") : NULL;
        class = node != traits->layer && class == NULL ? node_get(node, "type") : class;
    }
    return class;
}

int32_t tiled_kind_of(TiledReader *reader, const Traits *traits)
{
    const Node *property = traits_property(traits, "kind");
    if (property != NULL) {
        const int32_t kind = kind_named(property_value(property));
        if (kind < 0 && is_first_look(reader, property, "kind")) {
            Diagnostics faults = {0};
            field_read_kind(property_value(property), tiled_place(reader, property), &faults);
            diagnostics_move(&faults, SEVERITY_WARNING, reader->diagnostics);
        }
        return kind;
    }
    const char *class = traits_class(traits);
    return kind_named(class != NULL ? class : node_get(traits_with(traits, "name"), "name"));
}

/* What other games call the player's start. */
static bool means_player(const char *name)
{
    static const char *const NAMES[] = {
        "start",      "spawn",   "playerstart",     "playerspawn",   "spawnpoint", "spawnspot",
        "startpoint", "player1", "infoplayerstart", "startposition", "hero"};
    char plain[32] = "";
    for (size_t length = 0; *name != '\0' && length + 1 < sizeof plain; name++) {
        plain[length] = *name;
        length += strchr(" _-", *name) == NULL;
    }
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        found |= string_equal_folded(plain, NAMES[i]);
    }
    return found;
}

static const char *known_type(const TiledReader *reader, const char *name)
{
    if (name == NULL || tables_find_actor(reader->tables, name) != NONE) {
        return name;
    }
    return means_player(name) ? "1" : NULL;
}

const char *tiled_suggest_type(const TiledReader *reader, const char *name)
{
    Suggestion suggestion = {.wanted = name};
    for (ActorId actor = 0; actor < reader->tables->actor_count; actor++) {
        suggestion_offer(&suggestion, reader->tables->actors[actor].name);
    }
    return suggestion.best;
}

/* Whether an unknown class is a slip, rather than a word from some other game. */
static bool is_near_miss(TiledReader *reader, const Traits *traits, const char *class)
{
    int64_t number = 0;
    tiled_spend(reader, traits->nodes[traits->count - 1], reader->tables->actor_count);
    return tiled_suggest_type(reader, class) != NULL || string_to_integer(class, &number);
}

const char *tiled_type_of(TiledReader *reader, const Traits *traits)
{
    const Node *property = traits_property(traits, "thing");
    if (property != NULL && property_value(property)[0] != '\0') {
        return property_value(property);
    }
    const char *class = traits_class(traits);
    if (kind_named(class) >= 0) {
        return NULL;
    }
    const char *type = known_type(reader, class);
    type = type != NULL ? type : known_type(reader, node_get(traits_with(traits, "name"), "name"));
    if (type == NULL && class != NULL && traits->object_count > 0 &&
        is_near_miss(reader, traits, class)) {
        return class; /* for the validator to refuse */
    }
    const char *layer = node_get(traits->layer, "name");
    const bool on_own_layer =
        layer != NULL && (string_equal_folded(layer, "player") || means_player(layer));
    return type == NULL && on_own_layer ? "1" : type;
}

int32_t tiled_intern_style(TiledReader *reader, CellStyle style)
{
    Buffer key = {0};
    buffer_format(&key, "%d %d", style.kind, style.symbol);
    fields_append_options(STYLE_FIELDS, &style, &key);
    tiled_spend(reader, reader->map, (int64_t)key.size);
    const size_t count = (size_t)reader->style_keys.count;
    const int32_t index = interner_add(&reader->style_keys, buffer_text(&key));
    buffer_free(&key);
    if ((size_t)index == count) {
        reader->styles =
            memory_reserve(reader->styles, &reader->style_capacity, count + 1, sizeof style);
        reader->styles[index] = style;
    }
    return index;
}

static bool is_ground(CellKind kind)
{
    return kind == CELL_FLOOR || kind == CELL_TELEPORT;
}

/* What stays of a cell when another kind is painted over it. */
static CellStyle change_kind(CellStyle under, CellKind kind)
{
    if (under.kind == kind || (is_ground(under.kind) && is_ground(kind))) {
        under.floor = kind == CELL_TELEPORT && under.kind != kind ? NULL : under.floor;
        under.kind = kind;
        return under;
    }
    const bool shows_floor = kind == CELL_DOOR || kind == CELL_GRATE || kind == CELL_PUSHWALL;
    /* A push-wall is meant to look like the wall that it hides in. */
    return (CellStyle){.kind = kind,
                       .texture = kind == CELL_PUSHWALL ? under.texture : NULL,
                       .floor = shows_floor ? under.floor : NULL,
                       .ceiling = shows_floor || is_ground(kind) ? under.ceiling : NULL};
}

/* A tile's picture, or the `texture` that stands for it, goes where its layer says. */
static void apply_look(TiledReader *reader, const Traits *traits, int32_t kind, CellStyle *style)
{
    const char *look = style->texture;
    const char **goal = is_ground(style->kind) ? &style->floor : &style->texture;
    if (kind == ROLE_CEILING) {
        goal = &style->ceiling;
    }
    const char *name = goal == &style->ceiling ? "ceiling" : "floor";
    if (traits_property(traits, "texture") == NULL) {
        look = style->kind != CELL_OUTSIDE ? tiled_tile_picture(reader, traits->tile) : NULL;
    } else if (goal != &style->texture) {
        style->texture = NULL;
    }
    if (look != NULL && (goal == &style->texture || traits_property(traits, name) == NULL)) {
        *goal = look;
    }
}

int32_t tiled_paint(TiledReader *reader, int32_t under, int32_t kind, const Traits *traits)
{
    CellStyle style = {.kind = CELL_FLOOR};
    if (under >= 0) {
        style = reader->styles[under];
    }
    const bool from_legend = traits->tile.set != NULL && traits->tile.set->is_legend;
    if (kind >= 0 && kind != ROLE_CEILING) {
        const bool replaced = from_legend && style.kind == (CellKind)kind;
        if (replaced) {
            style = (CellStyle){0};
        }
        style = change_kind(style, (CellKind)kind);
    }
    for (int32_t i = 0; i < traits->count; i++) {
        tiled_apply(reader, traits->nodes[i], STYLE_FIELDS, &style);
        tiled_check_properties(reader, traits->nodes[i]);
    }
    if (!from_legend) {
        apply_look(reader, traits, kind, &style);
    }
    const Node *symbol = under < 0 ? traits_property(traits, "symbol") : NULL;
    style.symbol = '\0';
    if (symbol != NULL) {
        style.symbol = property_value(symbol)[0];
    }
    const size_t count = (size_t)reader->style_keys.count;
    const int32_t index = tiled_intern_style(reader, style);
    if ((size_t)index == count && traits->count > 0) {
        const Node *node = traits->nodes[traits->count - 1];
        const bool in_map = node->document == reader->map->document;
        reader->styles[index].place = in_map ? tiled_place(reader, node) : (Place){0};
    }
    if (index == STYLES_IN_PASSING_MAX) {
        tiled_report_styles(reader);
    }
    return index;
}

void tiled_add_thing(TiledReader *reader, const Traits *traits, Placement thing)
{
    if (reader->thing_count == LEVEL_THINGS_MAX) {
        diagnostics_error(reader->diagnostics, thing.place,
                          "the map has more things than the limit of %d", LEVEL_THINGS_MAX);
        reader->stopped = true;
        return;
    }
    tiled_spend(reader, reader->map, (int64_t)strlen(thing.type));
    thing.type = arena_string(&reader->level->arena, thing.type);
    thing.skills = SKILLS_ALL;
    for (int32_t i = 0; i < traits->count; i++) {
        tiled_apply(reader, traits->nodes[i], PLACEMENT_FIELDS, &thing);
        tiled_check_properties(reader, traits->nodes[i]);
    }
    const Node *angle = traits_property(traits, "angle");
    int64_t microdegrees = 0;
    if (angle != NULL &&
        text_to_decimal(property_value(angle), tiled_place(reader, angle), "the angle",
                        -DEGREES_MAX, DEGREES_MAX, &microdegrees, reader->diagnostics)) {
        thing.angle = angle_from_microdegrees(microdegrees);
    }
    reader->things = memory_reserve(reader->things, &reader->thing_capacity,
                                    reader->thing_count + 1, sizeof thing);
    reader->things[reader->thing_count++] = thing;
}
