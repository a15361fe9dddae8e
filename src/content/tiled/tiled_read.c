#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/formats/cmap.h"
#include "tiled_reader.h"

bool tiled_is_map_name(const char *file)
{
    return string_ends_folded(file, ".tmx") || string_ends_folded(file, ".tmj") ||
           string_ends_folded(file, ".json");
}

static bool check_side(TiledReader *reader, const char *name, int64_t cells)
{
    if (cells < 1 || cells > LEVEL_SIDE_MAX) {
        diagnostics_error(reader->diagnostics, tiled_place(reader, reader->map),
                          "the map's %s is %lld cells: it must be from 1 to the limit of %d", name,
                          (long long)cells, LEVEL_SIDE_MAX);
        return false;
    }
    return true;
}

/* Cells from `low` up to but not including `high`. */
typedef struct {
    int32_t low, high;
} Span;

static void widen(void *context, uint32_t gid, Vec2 own, Vec2 shown)
{
    (void)gid;
    (void)own;
    Span *spans = context;
    spans[0] = (Span){int_min(spans[0].low, shown.x), int_max(spans[0].high, shown.x + 1)};
    spans[1] = (Span){int_min(spans[1].low, shown.y), int_max(spans[1].high, shown.y + 1)};
}

/* The grid holds every tile. Where it can, it keeps Tiled's coordinates and the stated size. */
static bool fit(TiledReader *reader, const char *name, Span tiles, int32_t *origin, int32_t *size)
{
    int64_t end = node_integer(reader->map, name, 0);
    if (tiles.low < tiles.high) {
        *origin = tiles.low >= 0 && tiles.high <= LEVEL_SIDE_MAX ? 0 : tiles.low;
        const bool kept =
            !node_is_infinite(reader->map) && end > tiles.high && end - *origin <= LEVEL_SIDE_MAX;
        end = kept ? end : tiles.high;
    }
    if (!check_side(reader, name, end - *origin)) {
        return false;
    }
    *size = (int32_t)(end - *origin);
    return true;
}

static bool measure(TiledReader *reader)
{
    Span spans[] = {{INT32_MAX, INT32_MIN}, {INT32_MAX, INT32_MIN}};
    for (const Layer *layer = reader->first_layer; layer != NULL; layer = layer->next) {
        tiled_visit_tiles(reader, layer, widen, spans);
    }
    return fit(reader, "width", spans[0], &reader->origin.x, &reader->level->width) &&
           fit(reader, "height", spans[1], &reader->origin.y, &reader->level->height);
}

static void note_facts(const TiledReader *reader, MapFacts *facts)
{
    Arena *arena = &reader->content->arena;
    size_t count = 0;
    for (const Layer *layer = reader->first_layer; layer != NULL; layer = layer->next) {
        count++;
    }
    TileLayerFacts *layers = arena_alloc(arena, count, sizeof *layers);
    facts->is_tiled = true;
    facts->objects = reader->objects;
    facts->tile_layers = layers;
    facts->tile_layer_count = 0;
    for (const Layer *layer = reader->first_layer; layer != NULL; layer = layer->next) {
        if (node_is(layer->node, "layer")) {
            const char *name = node_get(layer->node, "name");
            layers[facts->tile_layer_count++] =
                (TileLayerFacts){arena_string(arena, name != NULL ? name : ""), layer->cells};
        }
    }
}

static bool check_shape(TiledReader *reader)
{
    const char *orientation = node_get(reader->map, "orientation");
    if (orientation != NULL && !string_equal_folded(orientation, "orthogonal")) {
        diagnostics_error(reader->diagnostics, tiled_place(reader, reader->map),
                          "this map is %s, and only the orthogonal orientation can be played",
                          orientation);
        diagnostics_hint(reader->diagnostics, "in Tiled, change it under Map > Map Properties");
        return false;
    }
    if (node_integer(reader->map, "tilewidth", 0) < 1 ||
        node_integer(reader->map, "tileheight", 0) < 1) {
        diagnostics_error(reader->diagnostics, tiled_place(reader, reader->map),
                          "the map needs a tilewidth and a tileheight of at least 1");
        return false;
    }
    return true;
}

static bool read_format(TiledReader *reader, const Node *property)
{
    const int64_t format = node_integer(property, "value", 0);
    reader->says_format = format > 0;
    if (format > CMAP_FORMAT) {
        diagnostics_error(reader->diagnostics, tiled_place(reader, property),
                          "this map is in format %lld, from a newer version of the game; this "
                          "version reads up to format %d",
                          (long long)format, CMAP_FORMAT);
        return false;
    }
    if (property != NULL && format <= 0) {
        diagnostics_warning(reader->diagnostics, tiled_place(reader, property),
                            "format must be 1 or 2, and is taken for 1");
    }
    reader->level->format = format > 0 ? (int32_t)format : 1;
    return true;
}

static bool read_settings(TiledReader *reader)
{
    const Node *class = tiled_find_class(reader, node_get(reader->map, "class"), "map");
    const Traits traits = class != NULL ? (Traits){.nodes = {class, reader->map}, 2}
                                        : (Traits){.nodes = {reader->map}, 1};
    if (!read_format(reader, traits_property(&traits, "format"))) {
        return false;
    }
    tiled_apply(reader, &traits, LEVEL_FIELDS, reader->level);
    tiled_check_properties(reader, &traits);
    return true;
}

/* Reads all that says where the cells are. */
static bool read_frame(TiledReader *reader, Node *map, MapFacts *facts)
{
    if (!node_is(map, "map")) {
        diagnostics_error(reader->diagnostics, tiled_place(reader, map),
                          "this is not a Tiled map%s%s", map->name[0] != '\0' ? ", but a " : "",
                          map->name);
        return false;
    }
    if (!node_is_infinite(map) && !measure(reader)) {
        return false;
    }
    reader->cell_width = fmax(1, (double)node_integer(map, "tilewidth", 1));
    reader->cell_height = fmax(1, (double)node_integer(map, "tileheight", 1));
    tiled_read_project(reader);
    tiled_resolve(reader, map);
    tiled_read_layers(reader);
    if (reader->diagnostics->errors > reader->errors_before) {
        return false;
    }
    note_facts(reader, facts);
    if (check_shape(reader)) {
        reader->tilesets = tiled_read_tilesets(reader, map);
    }
    if (measure(reader)) {
        facts->width = reader->level->width;
        facts->height = reader->level->height;
    }
    return reader->diagnostics->errors == reader->errors_before;
}

static bool read_map(TiledReader *reader, Node *map, MapFacts *facts)
{
    Level *level = reader->level;
    reader->map = map;
    if (map == NULL || !read_frame(reader, map, facts) || !read_settings(reader)) {
        return false;
    }
    const size_t area = (size_t)level->width * (size_t)level->height;
    reader->cells = memset(memory_alloc(area, sizeof(int32_t)), -1, area * sizeof(int32_t));
    tiled_paint_layers(reader);
    tiled_place_objects(reader);
    tiled_finish_triggers(reader);
    if (tiled_may_continue(reader)) {
        tiled_finish_grid(reader);
    }
    level->things =
        arena_copy(&level->arena, reader->things, reader->thing_count, sizeof(Placement));
    level->thing_count = (int32_t)reader->thing_count;
    return tiled_may_continue(reader) && tiled_number_links(reader);
}

Level *tiled_read(Content *content, const char *file, const void *bytes, size_t size,
                  const Tables *tables, MapFacts *facts, Diagnostics *diagnostics)
{
    TiledReader reader = {content,
                          tables,
                          diagnostics,
                          diagnostics->errors,
                          .level = level_create(file),
                          .link_keys.key_size = sizeof(int64_t)};
    if (!read_map(&reader, tiled_parse(&reader, file, ".", bytes, size), facts)) {
        level_free(reader.level);
        reader.level = NULL;
    }
    arena_free(&reader.forest.arena);
    interner_free(&reader.file_names);
    interner_free(&reader.warned);
    interner_free(&reader.style_keys);
    interner_free(&reader.type_names);
    interner_free(&reader.link_keys);
    trigger_reader_free(&reader.triggers);
    free(reader.types);
    free(reader.links);
    free(reader.files);
    free(reader.cells);
    free(reader.styles);
    free(reader.things);
    return reader.level;
}
