/* A level as a Tiled map with tilesets of its own legend, all textures, all things and heights. */
#include <string.h>

#include "art/art_loader.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/formats/level_fields.h"
#include "cinderhold/formats/triggers.h"
#include "node.h"
#include "tiled.h"
#include "tiled_atlas.h"
#include "tiled_classes.h"
#include "tiled_marks.h"

/* A legend too long for one picture gets smaller tiles. */
enum { TILE_PIXELS = 64, SMALL_TILE_PIXELS = 16, LARGE_TILES_MAX = 4096 };

/* The heights on offer, in steps. They make whole rows, one of which starts at 0. */
enum { STEPS_LOW = -16, STEPS_HIGH = 63 };

typedef struct {
    Content *content;
    const Level *level;
    const Tables *tables;
    const char *path;
    Diagnostics *diagnostics;
    Forest forest;
    Node *map;
    int32_t tile_pixels;
    int32_t next_gid, next_layer;
    int32_t *actor_gids;  /* 0 for an actor that has no tile */
    int32_t zero_gids[2]; /* of the floor's and the ceiling's tile for a height of 0 */
    const char **symbols; /* of the legend's tiles; null for one that needs none */
    OutputSet *outputs;
} TiledWriter;

static void set_number(TiledWriter *writer, Node *node, const char *name, int64_t millionths)
{
    Buffer text = {0};
    text_append_decimal(&text, millionths);
    node_set(&writer->forest, node, name, buffer_text(&text));
    buffer_free(&text);
}

static void set_integer(TiledWriter *writer, Node *node, const char *name, int64_t value)
{
    set_number(writer, node, name, value * DECIMAL_ONE);
}

static void add_property(TiledWriter *writer, Node *owner, const char *name, const char *type,
                         const char *value)
{
    Node *property = node_add(&writer->forest, owner, "property");
    node_set(&writer->forest, property, "name", name);
    node_set(&writer->forest, property, "type", type);
    node_set(&writer->forest, property, "value", value);
}

static void add_fields(TiledWriter *writer, Node *owner, FieldList fields, const void *record)
{
    Buffer value = {0};
    for (const Field *field = fields.items; field < fields.items + fields.count; field++) {
        if (!field_get(field, record, writer->level, &value)) {
            continue;
        }
        if (field->type == FIELD_COLOUR) {
            add_property(writer, owner, field->name, "color",
                         arena_format(&writer->forest.arena, "#ff%s", buffer_text(&value)));
        } else {
            add_property(writer, owner, field->name, tiled_property_type(field),
                         buffer_text(&value));
        }
    }
    buffer_free(&value);
}

static const char *picture_path(TiledWriter *writer, const char *name)
{
    Arena *arena = &writer->forest.arena;
    return path_join(arena, path_folder(arena, writer->path),
                     arena_format(arena, "%s.%s.png", path_stem(arena, writer->path), name));
}

static Node *add_tileset(TiledWriter *writer, const char *name, const Atlas *atlas)
{
    const int32_t count = atlas->columns * (atlas->image.height / atlas->tile_pixels);
    Node *set = node_add(&writer->forest, writer->map, "tileset");
    set_integer(writer, set, "firstgid", writer->next_gid);
    node_set(&writer->forest, set, "name", name);
    set_integer(writer, set, "tilewidth", atlas->tile_pixels);
    set_integer(writer, set, "tileheight", atlas->tile_pixels);
    set_integer(writer, set, "tilecount", count);
    set_integer(writer, set, "columns", atlas->columns);
    node_set(&writer->forest, set, "objectalignment", "center");
    if (strcmp(name, "legend") == 0) {
        add_property(writer, set, "legend", "bool", "true");
    }
    Node *image = node_add(&writer->forest, set, "image");
    node_set(&writer->forest, image, "source", path_name(picture_path(writer, name)));
    set_integer(writer, image, "width", atlas->image.width);
    set_integer(writer, image, "height", atlas->image.height);
    writer->next_gid += count;
    return set;
}

static Node *add_tile(TiledWriter *writer, Node *set, int32_t id, const char *class)
{
    Node *tile = node_add(&writer->forest, set, "tile");
    set_integer(writer, tile, "id", id);
    if (class != NULL) {
        node_set(&writer->forest, tile, "type", class);
    }
    return tile;
}

/* A style keeps its character if it is the first to have it. One that `become` names must have a
 * symbol, and gets its number after a hash. */
static void choose_symbols(TiledWriter *writer)
{
    const Level *level = writer->level;
    Arena *arena = &writer->forest.arena;
    bool taken[UINT8_MAX + 1] = {0};
    writer->symbols = arena_alloc(arena, (size_t)level->style_count, sizeof(const char *));
    for (int32_t i = 0; i < level->style_count; i++) {
        const char symbol = level->styles[i].symbol;
        if (symbol > ' ' && !taken[(uint8_t)symbol]) {
            taken[(uint8_t)symbol] = true;
            writer->symbols[i] = arena_format(arena, "%c", symbol);
        }
    }
    for (int32_t i = 0; i < level->action_count; i++) {
        const int32_t style = level->actions[i].number;
        if (level->actions[i].verb == VERB_BECOME && writer->symbols[style] == NULL) {
            writer->symbols[style] = arena_format(arena, "#%d", style);
        }
    }
}

/* It comes first, so that a cell's gid is its style's index plus one. */
static bool add_legend(TiledWriter *writer)
{
    const Level *level = writer->level;
    Atlas atlas = atlas_create(writer->content, level, level->style_count, writer->tile_pixels);
    Node *set = add_tileset(writer, "legend", &atlas);
    for (int32_t i = 0; i < level->style_count; i++) {
        const CellStyle *style = &level->styles[i];
        Node *tile = add_tile(writer, set, i, cell_kind_name(style->kind));
        add_fields(writer, tile, STYLE_FIELDS, style);
        if (writer->symbols[i] != NULL) {
            add_property(writer, tile, "symbol", "string", writer->symbols[i]);
        }
        atlas_draw_style(&atlas, i, style);
    }
    return atlas_finish(&atlas, writer->outputs, picture_path(writer, "legend"),
                        writer->diagnostics);
}

/* Such as wall_upper. A race_track with no texture called race is a texture in its own right. */
static bool is_companion(const Catalogue *catalogue, const char *name)
{
    Arena arena = {0};
    const char *owner = art_companion_owner(&arena, name);
    const bool has_owner =
        owner != NULL && catalogue_find(catalogue, ASSET_TEXTURE, owner).count > 0;
    arena_free(&arena);
    return has_owner;
}

/* Those that a map would name: not single frames, nor the companions of another. */
static void list_textures(const Catalogue *catalogue, Interner *names)
{
    for (const Asset *at = catalogue->items; at < catalogue->items + catalogue->count; at++) {
        const char *dash = strrchr(at->name, '-');
        int64_t frame = 0;
        if (at->kind == ASSET_TEXTURE && !is_companion(catalogue, at->name) &&
            (dash == NULL || !string_to_integer(dash + 1, &frame)) &&
            names->count < LARGE_TILES_MAX) {
            interner_add(names, at->name);
        }
    }
}

/* A texture that is named for a kind of cell paints that kind, with the key that it shows. */
static void add_texture_tile(TiledWriter *writer, Node *set, int32_t id, const char *name)
{
    const char *class = NULL;
    for (CellKind kind = CELL_DOOR; kind <= CELL_TELEPORT; kind++) {
        const size_t length = strlen(cell_kind_name(kind));
        if (strcspn(name, "_") == length && string_starts_folded(name, cell_kind_name(kind))) {
            class = cell_kind_name(kind);
        }
    }
    Node *tile = add_tile(writer, set, id, class);
    add_property(writer, tile, "texture", "string", name);
    for (KeyColour key = KEY_BLUE; key < KEY_COUNT; key++) {
        if (string_starts_folded(name, "door_") && string_ends_folded(name, key_colour_name(key))) {
            add_property(writer, tile, "key", "string", key_colour_name(key));
        }
    }
}

static bool add_textures(TiledWriter *writer)
{
    static const CellKind SHAPES[] = {CELL_SLASH, CELL_BACKSLASH, CELL_LIFT};
    const int32_t first = COUNT_OF(SHAPES);
    Interner names = {0};
    list_textures(&writer->content->catalogue, &names);
    Atlas atlas =
        atlas_create(writer->content, writer->level, first + names.count, writer->tile_pixels);
    Node *set = add_tileset(writer, "textures", &atlas);
    for (int32_t i = 0; i < first; i++) {
        /* With no texture, a lift keeps the look of the floor that it is painted over. */
        add_property(writer, add_tile(writer, set, i, cell_kind_name(SHAPES[i])), "texture",
                     "string", "");
        mark_kind(atlas_tile(&atlas, i), SHAPES[i]);
    }
    for (int32_t i = 0; i < names.count; i++) {
        add_texture_tile(writer, set, first + i, interner_key(&names, i));
        atlas_draw_texture(&atlas, first + i, interner_key(&names, i));
    }
    tiled_add_project(writer->content, writer->tables, &names, writer->path, writer->outputs,
                      writer->diagnostics);
    interner_free(&names);
    return atlas_finish(&atlas, writer->outputs, picture_path(writer, "textures"),
                        writer->diagnostics);
}

/* Every actor with a number, and any other that the level places. Players come first, then
 * monsters, pickups and the rest. */
static int32_t list_actors(TiledWriter *writer, ActorId *list)
{
    const Tables *tables = writer->tables;
    bool *placed = arena_alloc(&writer->forest.arena, (size_t)tables->actor_count, sizeof(bool));
    for (int32_t i = 0; i < writer->level->thing_count; i++) {
        placed[tables_find_actor(tables, writer->level->things[i].type)] = true;
    }
    int32_t count = 0;
    for (int32_t group = 0; group < 4; group++) {
        for (ActorId id = 0; id < tables->actor_count && count < LARGE_TILES_MAX; id++) {
            const ActorDef *actor = &tables->actors[id];
            const int32_t own = actor->player > 0 || (actor->flags & ACTOR_VERSUS_START) ? 0
                                : actor->flags & ACTOR_MONSTER                           ? 1
                                : actor->flags & ACTOR_PICKUP                            ? 2
                                                                                         : 3;
            if (own == group && (actor->number != 0 || placed[id])) {
                list[count++] = id;
            }
        }
    }
    return count;
}

static bool add_actors(TiledWriter *writer)
{
    const Tables *tables = writer->tables;
    Arena *arena = &writer->forest.arena;
    ActorId *list = arena_alloc(arena, (size_t)tables->actor_count, sizeof(ActorId));
    const int32_t count = list_actors(writer, list);
    const int32_t first_gid = writer->next_gid;
    writer->actor_gids = arena_alloc(arena, (size_t)tables->actor_count, sizeof(int32_t));
    Atlas atlas = atlas_create(writer->content, writer->level, count, writer->tile_pixels);
    Node *set = add_tileset(writer, "things", &atlas);
    for (int32_t i = 0; i < count; i++) {
        writer->actor_gids[list[i]] = first_gid + i;
        add_tile(writer, set, i, tables->actors[list[i]].name);
        atlas_draw_actor(&atlas, i, tables, &tables->actors[list[i]]);
    }
    return atlas_finish(&atlas, writer->outputs, picture_path(writer, "things"),
                        writer->diagnostics);
}

/* Tiled sorts tilesets by name, and these belong last. */
static bool add_heights(TiledWriter *writer, bool ceiling)
{
    const char *name = ceiling ? "z_ceiling" : "z_floor";
    const int32_t step = writer->level->step_units;
    const int32_t low = int_max(STEPS_LOW, -HEIGHT_UNITS_MAX / step);
    const int32_t count = int_min(STEPS_HIGH, HEIGHT_UNITS_MAX / step) - low + 1;
    writer->zero_gids[ceiling] = writer->next_gid - low;
    Atlas atlas = atlas_create(writer->content, writer->level, count, writer->tile_pixels);
    Node *set = add_tileset(writer, name, &atlas);
    for (int32_t i = 0; i < count; i++) {
        const int32_t units = (low + i) * step;
        add_property(writer, add_tile(writer, set, i, "height"), "z", "int",
                     arena_format(&writer->forest.arena, "%d", units));
        if (!ceiling) {
            mark_veil(atlas_tile(&atlas, i), units, step);
        }
        mark_height(atlas_tile(&atlas, i), ceiling, units, step);
    }
    return atlas_finish(&atlas, writer->outputs, picture_path(writer, name), writer->diagnostics);
}

static Node *add_layer(TiledWriter *writer, const char *element, const char *name)
{
    Node *layer = node_add(&writer->forest, writer->map, element);
    set_integer(writer, layer, "id", writer->next_layer++);
    node_set(&writer->forest, layer, "name", name);
    return layer;
}

typedef enum { FLOOR, CEILING, WALLS, FLOOR_Z, CEILING_Z, TILE_LAYERS } TileLayer;
static const char *const LAYER_NAMES[] = {"floor", "ceiling", "walls", "floor_z", "ceiling_z"};

/* Under a diagonal lies a floor from beside it, so that it does not show as a hole. */
static int32_t floor_gid(const Level *level, int32_t x, int32_t y)
{
    for (Half half = HALF_WEST; half < HALF_COUNT; half++) {
        const Vec2 source = level_half_source(level, x, y, half);
        const CellStyle *style = level_cell(level, source.x, source.y);
        if (style->kind == CELL_FLOOR && !style_needs_format_2(style)) {
            return (int32_t)(style - level->styles) + 1;
        }
    }
    return 0;
}

static int32_t gid_at(const TiledWriter *writer, TileLayer layer, int32_t cell)
{
    const Level *level = writer->level;
    if (layer >= FLOOR_Z) {
        const uint8_t *steps = layer == FLOOR_Z ? level->floor_steps : level->ceiling_steps;
        return steps != NULL && steps[cell] != 0
                   ? writer->zero_gids[layer - FLOOR_Z] + steps[cell] - 1
                   : 0;
    }
    const CellKind kind = level->styles[level->cells[cell]].kind;
    const bool ground =
        kind == CELL_FLOOR || kind == CELL_TELEPORT || kind == CELL_LIFT || kind == CELL_OUTSIDE;
    if (layer == FLOOR && cell_kind_is_cut(kind)) {
        return floor_gid(level, cell % level->width, cell / level->width);
    }
    return layer == (ground ? FLOOR : WALLS) ? level->cells[cell] + 1 : 0;
}

static void add_tile_layer(TiledWriter *writer, TileLayer which)
{
    const Level *level = writer->level;
    Node *layer = add_layer(writer, "layer", LAYER_NAMES[which]);
    set_integer(writer, layer, "width", level->width);
    set_integer(writer, layer, "height", level->height);
    Buffer text = {0};
    for (int32_t cell = 0; cell < level->width * level->height; cell++) {
        buffer_append_text(&text, cell == 0 ? "" : cell % level->width == 0 ? ",\n" : ",");
        buffer_format(&text, "%d", gid_at(writer, which, cell));
    }
    Node *data = node_add(&writer->forest, layer, "data");
    node_set(&writer->forest, data, "encoding", "csv");
    data->text = arena_string(&writer->forest.arena, buffer_text(&text));
    buffer_free(&text);
}

static bool fits_six_digits(int64_t millionths)
{
    while (millionths != 0 && millionths % 10 == 0) {
        millionths /= 10;
    }
    return millionths < DECIMAL_ONE && millionths > -DECIMAL_ONE;
}

static void add_object(TiledWriter *writer, Node *layer, int32_t index)
{
    const Placement *thing = &writer->level->things[index];
    const ActorId actor = tables_find_actor(writer->tables, thing->type);
    const int64_t exact[] = {field_position_to_decimal(thing->position.x),
                             field_position_to_decimal(thing->position.y),
                             angle_to_microdegrees(thing->angle)};
    const int64_t turn = (int64_t)360 * DECIMAL_ONE;
    const int64_t shown[] = {exact[0] * writer->tile_pixels, exact[1] * writer->tile_pixels,
                             (turn - exact[2]) % turn};
    const int32_t size = writer->actor_gids[actor] != 0 ? writer->tile_pixels : 0;
    Node *object = node_add(&writer->forest, layer, "object");
    set_integer(writer, object, "id", index + 1);
    node_set(&writer->forest, object, "type", thing->type);
    if (size != 0) {
        set_integer(writer, object, "gid", writer->actor_gids[actor]);
    }
    set_number(writer, object, "x", shown[0]);
    set_number(writer, object, "y", shown[1]);
    set_integer(writer, object, "width", size);
    set_integer(writer, object, "height", size);
    set_number(writer, object, "rotation", shown[2]);
    add_fields(writer, object, PLACEMENT_FIELDS, thing);
    if (!fits_six_digits(shown[0]) || !fits_six_digits(shown[1]) || !fits_six_digits(shown[2])) {
        Buffer text = {0};
        for (size_t i = 0; i < COUNT_OF(exact); i++) {
            buffer_append_text(&text, i > 0 ? " " : "");
            text_append_decimal(&text, exact[i]);
        }
        add_property(writer, object, "exact", "string", buffer_text(&text));
        buffer_free(&text);
    }
}

static const char *symbol_of(const void *writer, int32_t style)
{
    return ((const TiledWriter *)writer)->symbols[style];
}

/* Points in a column below the map. Tiled shows each one's name, and the game reads its `line`. */
static void add_triggers(TiledWriter *writer)
{
    const Level *level = writer->level;
    Node *layer = add_layer(writer, "objectgroup", "triggers");
    for (int32_t i = 0; i < level->trigger_count; i++) {
        Buffer line = {0};
        trigger_append(&line, level, &level->triggers[i], symbol_of, writer);
        const char *text = buffer_text(&line);
        Node *object = node_add(&writer->forest, layer, "object");
        set_integer(writer, object, "id", level->thing_count + i + 1);
        node_set(&writer->forest, object, "name",
                 arena_substring(&writer->forest.arena, text, strcspn(text, ":")));
        node_set(&writer->forest, object, "type", "trigger");
        set_integer(writer, object, "x", writer->tile_pixels);
        set_integer(writer, object, "y", (level->height + i + 1) * writer->tile_pixels);
        add_property(writer, object, "line", "string", text);
        buffer_free(&line);
    }
}

static bool build_map(TiledWriter *writer)
{
    const Level *level = writer->level;
    Node *map = node_add(&writer->forest, NULL, "map");
    writer->map = map;
    node_set(&writer->forest, map, "version", "1.8");
    node_set(&writer->forest, map, "class", "map");
    node_set(&writer->forest, map, "orientation", "orthogonal");
    node_set(&writer->forest, map, "renderorder", "right-down");
    set_integer(writer, map, "width", level->width);
    set_integer(writer, map, "height", level->height);
    set_integer(writer, map, "tilewidth", writer->tile_pixels);
    set_integer(writer, map, "tileheight", writer->tile_pixels);
    add_property(writer, map, "format", "int",
                 arena_format(&writer->forest.arena, "%d",
                              int_max(level->format, level_format_needed(level))));
    add_fields(writer, map, LEVEL_FIELDS, level);
    choose_symbols(writer);
    if (!add_legend(writer) || !add_textures(writer) || !add_actors(writer) ||
        !add_heights(writer, false) || !add_heights(writer, true)) {
        return false;
    }
    for (TileLayer layer = FLOOR; layer < TILE_LAYERS; layer++) {
        add_tile_layer(writer, layer);
    }
    Node *things = add_layer(writer, "objectgroup", "things");
    for (int32_t i = 0; i < level->thing_count; i++) {
        add_object(writer, things, i);
    }
    add_triggers(writer);
    set_integer(writer, map, "nextlayerid", writer->next_layer);
    set_integer(writer, map, "nextobjectid", level->thing_count + level->trigger_count + 1);
    return true;
}

bool tiled_write(Content *content, const Level *level, const Tables *tables, const char *path,
                 OutputSet *outputs, Diagnostics *diagnostics)
{
    TiledWriter writer = {content,
                          level,
                          tables,
                          path,
                          diagnostics,
                          .tile_pixels = level->style_count > LARGE_TILES_MAX ? SMALL_TILE_PIXELS
                                                                              : TILE_PIXELS,
                          .outputs = outputs,
                          .next_gid = 1,
                          .next_layer = 1};
    Buffer text = {0};
    bool written = build_map(&writer);
    if (written) {
        (string_ends_folded(path, ".tmx") ? node_write_xml : node_write_json)(writer.map, &text);
        written = output_add(outputs, path, OUTPUT_TEXT, &text, diagnostics);
    }
    buffer_free(&text);
    arena_free(&writer.forest.arena);
    return written;
}
