/* What a tile or an object stands for, by its class. */
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"
#include "tiled_reader.h"

enum { STYLES_IN_PASSING_MAX = 4 * LEVEL_STYLES_MAX };

static void list_nodes(Traits *traits, const Node *class)
{
    const Node *general[] = {traits->layer != NULL ? traits->layer->settings : NULL, class,
                             traits->tile.node};
    traits->count = 0;
    for (size_t i = 0; i < COUNT_OF(general); i++) {
        traits->nodes[traits->count] = general[i];
        traits->count += general[i] != NULL;
    }
    for (int32_t i = 0; i < traits->object_count; i++) {
        traits->nodes[traits->count++] = traits->objects[i];
    }
}

bool traits_gather(TiledReader *reader, Traits *traits)
{
    list_nodes(traits, NULL);
    if (reader->type_names.count > 0) {
        const char *use = traits->object_count > 0 ? "object" : "tile";
        list_nodes(traits, tiled_find_class(reader, traits_class(traits), use));
    }
    for (int32_t i = 0; i < traits->count; i++) {
        int64_t steps = STEPS_PER_NODE;
        FOR_EACH_CHILD(child, traits->nodes[i])
        {
            steps += STEPS_PER_NODE;
        }
        if (!tiled_spend(reader, traits->nodes[i], steps)) {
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
    for (int32_t i = traits->object_count; i >= 0 && class == NULL; i--) {
        const Node *node = i > 0 ? traits->objects[i - 1] : traits->tile.node;
        class = node_get(node, node_get(node, "class") != NULL ? "class" : "type");
    }
    return class;
}

int32_t tiled_kind_of(TiledReader *reader, const Traits *traits)
{
    const Node *property = traits_property(traits, "kind");
    if (property != NULL) {
        const int32_t kind = kind_named(property_value(property));
        if (kind < 0 && tiled_is_first_look(reader, property, "kind")) {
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
    const char *layer = traits->layer != NULL ? node_get(traits->layer->node, "name") : NULL;
    const bool on_own_layer =
        layer != NULL && (string_equal_folded(layer, "player") || means_player(layer));
    return type == NULL && on_own_layer ? "1" : type;
}

int32_t tiled_intern_style(TiledReader *reader, CellStyle style)
{
    Buffer key = {0};
    buffer_format(&key, "%d %d", style.kind, style.symbol);
    fields_append_options(STYLE_FIELDS, &style, reader->level, &key);
    tiled_spend(reader, reader->map, (int64_t)key.size);
    const size_t count = (size_t)reader->style_keys.count;
    const int32_t index = interner_add(&reader->style_keys, buffer_text(&key));
    buffer_free(&key);
    if ((size_t)index == count) {
        reader->styles =
            memory_reserve(reader->styles, &reader->style_capacity, count + 1, sizeof style);
        reader->styles[index] = style;
        if (index == STYLES_IN_PASSING_MAX) {
            tiled_report_styles(reader);
        }
    }
    return index;
}

/* What stays of a cell when another kind is painted over it. */
static CellStyle change_kind(CellStyle under, CellKind kind)
{
    if (cell_kind_is_cut(kind)) {
        return (CellStyle){.kind = kind};
    }
    if (under.kind == kind || (kind_is_ground(under.kind) && kind_is_ground(kind))) {
        under.floor = kind == CELL_TELEPORT && under.kind != kind ? NULL : under.floor;
        under.kind = kind;
        return under;
    }
    const bool shows_floor = kind == CELL_DOOR || kind == CELL_GRATE || kind == CELL_PUSHWALL;
    /* A push-wall is meant to look like the wall that it hides in. */
    const bool hides = kind == CELL_PUSHWALL && !kind_is_ground(under.kind);
    return (CellStyle){.kind = kind,
                       .texture = hides ? under.texture : NULL,
                       .floor = shows_floor ? under.floor : NULL,
                       .ceiling = shows_floor || kind_is_ground(kind) ? under.ceiling : NULL,
                       .floor_z = under.floor_z,
                       .ceiling_z = under.ceiling_z};
}

/* A tile's picture, or the `texture` that stands for it, goes where its layer says. Where `texture`
 * stands for no picture, it is the sides of a floor; `sides` are those that the cell had. */
static void apply_look(TiledReader *reader, const Traits *traits, int32_t kind, const char *sides,
                       CellStyle *style)
{
    const char **goal = kind == ROLE_CEILING          ? &style->ceiling
                        : kind_is_ground(style->kind) ? &style->floor
                                                      : &style->texture;
    const char *name = goal == &style->ceiling ? "ceiling" : "floor";
    const bool named = goal != &style->texture && traits_property(traits, name) != NULL;
    const bool means_sides =
        reader->level->format >= 2 && goal == &style->floor && (named || traits->tile.set == NULL);
    const Node *texture = traits_property(traits, "texture");
    const char *look = NULL;
    if (texture == NULL && style->kind != CELL_OUTSIDE && !cell_kind_is_cut(style->kind)) {
        look = tiled_tile_picture(reader, traits);
    } else if (texture != NULL && goal != &style->texture && !means_sides) {
        look = property_value(texture)[0] != '\0' ? style->texture : NULL;
        style->texture = sides;
    }
    if (look != NULL && !named) {
        *goal = look;
    }
}

/* Mirroring a diagonal tile gives the other diagonal, and so does a quarter turn. */
static bool is_mirrored(const Traits *traits)
{
    const int64_t degrees = node_integer(traits_with(traits, "rotation"), "rotation", 0);
    const bool turned = traits->tile.set != NULL && (llabs(degrees) + 45) / 90 % 2 != 0;
    return ((traits->tile.flips & FLIP_X) != 0) ^ ((traits->tile.flips & FLIP_Y) != 0) ^ turned;
}

static void join_links(TiledReader *reader, const Traits *traits, CellStyle *style)
{
    const uint32_t kind = 1U << style->kind;
    tiled_join_links(reader, traits,
                     field_find(STYLE_FIELDS, "tag")->kinds & kind ? &style->tag : NULL,
                     field_find(STYLE_FIELDS, "target")->kinds & kind    ? &style->target
                     : field_find(STYLE_FIELDS, "trigger")->kinds & kind ? &style->trigger
                                                                         : NULL);
}

int32_t tiled_paint(TiledReader *reader, int32_t under, int32_t kind, const Traits *traits)
{
    const bool cut = kind == CELL_SLASH || kind == CELL_BACKSLASH;
    const bool mirrored = cut && is_mirrored(traits);
    const bool from_legend = traits->tile.set != NULL && traits->tile.set->is_legend;
    CellStyle style = under >= 0 ? reader->styles[under] : (CellStyle){.kind = CELL_FLOOR};
    if (kind >= 0 && kind != ROLE_CEILING) {
        const CellStyle blank = {0};
        const bool replaced = from_legend && style.kind == (CellKind)kind;
        kind = mirrored ? CELL_SLASH + CELL_BACKSLASH - kind : kind;
        style = change_kind(replaced ? blank : style, (CellKind)kind);
    }
    const char *sides = style.texture;
    tiled_apply(reader, traits, STYLE_FIELDS, &style);
    tiled_check_properties(reader, traits);
    if (!from_legend) {
        apply_look(reader, traits, kind, sides, &style);
    }
    join_links(reader, traits, &style);
    const Node *symbol = (under < 0 || cut) && !mirrored ? traits_property(traits, "symbol") : NULL;
    style.symbol = '\0';
    if (symbol != NULL && strlen(property_value(symbol)) == 1) {
        style.symbol = property_value(symbol)[0];
    }
    const size_t count = (size_t)reader->style_keys.count;
    const int32_t index = tiled_intern_style(reader, style);
    if ((size_t)index == count && traits->count > 0) {
        const Node *node = traits->nodes[traits->count - 1];
        const bool in_map = node->document == reader->map->document;
        reader->styles[index].place = in_map ? tiled_place(reader, node) : (Place){0};
    }
    return index;
}

void tiled_add_thing(TiledReader *reader, const Traits *traits, Placement thing)
{
    if (!level_has_room_for_thing(reader->thing_count, thing.place, reader->diagnostics)) {
        reader->stopped = true;
        return;
    }
    tiled_spend(reader, reader->map, (int64_t)strlen(thing.type));
    thing.type = arena_string(&reader->level->arena, thing.type);
    thing.skills = SKILLS_ALL;
    tiled_apply(reader, traits, PLACEMENT_FIELDS, &thing);
    tiled_check_properties(reader, traits);
    tiled_join_links(reader, traits, &thing.tag, &thing.target);
    if (placement_needs_format_2(&thing)) {
        tiled_need_heights(reader, thing.place);
    }
    const Node *angle = traits_property(traits, "angle");
    if (angle != NULL) {
        field_read_angle(property_value(angle), tiled_place(reader, angle), "the angle",
                         &thing.angle, reader->diagnostics);
    }
    reader->things = memory_reserve(reader->things, &reader->thing_capacity,
                                    reader->thing_count + 1, sizeof thing);
    reader->things[reader->thing_count++] = thing;
}
