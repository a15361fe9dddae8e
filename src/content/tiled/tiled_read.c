#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"
#include "tiled_reader.h"

bool tiled_is_map_name(const char *file)
{
    return string_ends_folded(file, ".tmx") || string_ends_folded(file, ".tmj") ||
           string_ends_folded(file, ".json");
}

bool tiled_may_continue(const TiledReader *reader)
{
    return !reader->stopped &&
           reader->diagnostics->errors - reader->errors_before < DIAGNOSTICS_KEPT;
}

Place tiled_place(TiledReader *reader, const Node *node)
{
    return node_place(node, &reader->level->arena);
}

bool tiled_is_news(TiledReader *reader, const char *subject)
{
    return interner_insert(&reader->warned, subject);
}

bool tiled_spend(TiledReader *reader, const Node *node, int64_t steps)
{
    reader->steps += steps;
    if (reader->steps > LAYER_CELLS_MAX && !reader->stopped) {
        diagnostics_error(reader->diagnostics, tiled_place(reader, node),
                          "together, the layers, areas and properties pass the limit of %d cells",
                          LAYER_CELLS_MAX);
        reader->stopped = true;
    }
    return !reader->stopped;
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

static void measure_chunk(const Chunk *chunk, Span *across, Span *down)
{
    for (int32_t i = 0; i < chunk->width * chunk->height; i++) {
        if (chunk->gids[i] != 0) {
            const int32_t x = chunk->x + i % chunk->width;
            const int32_t y = chunk->y + i / chunk->width;
            *across = (Span){int_min(across->low, x), int_max(across->high, x + 1)};
            *down = (Span){int_min(down->low, y), int_max(down->high, y + 1)};
        }
    }
}

/* An infinite map keeps Tiled's coordinates where it can. */
static int32_t choose_origin(Span span)
{
    return span.low >= 0 && span.high <= LEVEL_SIDE_MAX ? 0 : span.low;
}

static bool measure(TiledReader *reader)
{
    int64_t width = node_integer(reader->map, "width", 0);
    int64_t height = node_integer(reader->map, "height", 0);
    Span across = {INT32_MAX, INT32_MIN};
    Span down = across;
    const Layer *layer = node_is_infinite(reader->map) ? reader->first_layer : NULL;
    for (; layer != NULL; layer = layer->next) {
        for (size_t i = 0; i < layer->chunk_count; i++) {
            measure_chunk(&layer->chunks[i], &across, &down);
        }
    }
    if (across.low < across.high) {
        reader->origin_x = choose_origin(across);
        reader->origin_y = choose_origin(down);
        width = (int64_t)across.high - reader->origin_x;
        height = (int64_t)down.high - reader->origin_y;
    }
    if (!check_side(reader, "width", width) || !check_side(reader, "height", height)) {
        return false;
    }
    reader->level->width = (int32_t)width;
    reader->level->height = (int32_t)height;
    return true;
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

static bool read_map(TiledReader *reader, MapFacts *facts)
{
    const Node *map = reader->map;
    if (!node_is(map, "map")) {
        diagnostics_error(reader->diagnostics, tiled_place(reader, map),
                          "this is not a Tiled map%s%s", map->name[0] != '\0' ? ", but a " : "",
                          map->name);
        return false;
    }
    if (!node_is_infinite(map) && !measure(reader)) {
        return false;
    }
    tiled_read_layers(reader);
    if (reader->diagnostics->errors > reader->errors_before) {
        return false;
    }
    note_facts(reader, facts);
    if (!measure(reader)) {
        return false;
    }
    Level *level = reader->level;
    facts->width = level->width;
    facts->height = level->height;
    if (!check_shape(reader)) {
        return false;
    }
    reader->tilesets = tiled_read_tilesets(reader, map);
    if (reader->diagnostics->errors > reader->errors_before) {
        return false;
    }
    tiled_apply(reader, map, LEVEL_FIELDS, level);
    tiled_check_properties(reader, map);
    const size_t area = (size_t)level->width * (size_t)level->height;
    reader->cells = memset(memory_alloc(area, sizeof(int32_t)), -1, area * sizeof(int32_t));
    tiled_paint_layers(reader);
    tiled_place_objects(reader);
    if (tiled_may_continue(reader)) {
        tiled_finish_grid(reader);
    }
    level->things =
        arena_copy(&level->arena, reader->things, reader->thing_count, sizeof(Placement));
    level->thing_count = (int32_t)reader->thing_count;
    return tiled_may_continue(reader);
}

Level *tiled_read(Content *content, const char *file, const void *bytes, size_t size,
                  const Tables *tables, MapFacts *facts, Diagnostics *diagnostics)
{
    TiledReader reader = {content, tables, diagnostics, diagnostics->errors,
                          .level = level_create(file)};
    reader.map = tiled_parse(&reader, file, ".", bytes, size);
    if (reader.map == NULL || !read_map(&reader, facts)) {
        level_free(reader.level);
        reader.level = NULL;
    }
    arena_free(&reader.forest.arena);
    interner_free(&reader.file_names);
    interner_free(&reader.warned);
    interner_free(&reader.style_keys);
    free(reader.files);
    free(reader.cells);
    free(reader.styles);
    free(reader.things);
    return reader.level;
}
