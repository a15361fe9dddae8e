/* Tilesets and templates, which may lie in files of their own. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"
#include "cinderhold/render/image.h"
#include "tiled_reader.h"

static bool is_json_name(const char *file)
{
    return string_ends_folded(file, ".json") || string_ends_folded(file, ".tmj") ||
           string_ends_folded(file, ".tsj") || string_ends_folded(file, ".tj");
}

const Node *tiled_parse(TiledReader *reader, const char *file, const char *folder,
                        const void *bytes, size_t size)
{
    Arena *arena = &reader->forest.arena;
    Buffer text = {0};
    const Node *root = NULL;
    if (text_decode(file, bytes, size, &text, reader->diagnostics)) {
        const Document read = {file, folder, arena_string(arena, buffer_text(&text))};
        const Document *document = arena_copy(arena, &read, 1, sizeof read);
        buffer_free(&text);
        const char first = read.text[strspn(read.text, " \t\n")];
        if (first == '\0') {
            diagnostics_error(reader->diagnostics, (Place){file, 1, 1}, "the file is empty");
        } else if (first == '{' || first == '[' || (first != '<' && is_json_name(file))) {
            root = node_read_json(&reader->forest, document, reader->diagnostics);
        } else {
            root = node_read_xml(&reader->forest, document, reader->diagnostics);
        }
    }
    buffer_free(&text);
    return root;
}

static const Node *read_file(TiledReader *reader, const Node *from, const char *path,
                             const char *what)
{
    Arena *arena = &reader->forest.arena;
    const char *whole = path_join(arena, path_folder(arena, reader->level->file), path);
    const Location location = locate_beside(reader->content, reader->level->file, path);
    if (location.path == NULL) {
        diagnostics_error(reader->diagnostics, tiled_place(reader, from), "the %s '%s' is missing",
                          what, whole);
        return NULL;
    }
    Buffer bytes = {0};
    const Node *root = NULL;
    if (location_read(location, &bytes, reader->diagnostics)) {
        reader->file_bytes += bytes.size;
        reader->stopped = reader->file_bytes > FILE_BYTES_MAX;
        if (reader->stopped) {
            diagnostics_error(reader->diagnostics, tiled_place(reader, from),
                              "together, the tilesets and templates pass the limit of %d MiB",
                              FILE_BYTES_MAX >> 20);
        } else {
            root = tiled_parse(reader, location.path, path_folder(arena, path), bytes.bytes,
                               bytes.size);
        }
    }
    buffer_free(&bytes);
    return root;
}

/* The file that an attribute of `from` names, read once. Null unless it holds a `what`. */
static NamedFile *follow(TiledReader *reader, const Node *from, const char *attribute,
                         const char *what)
{
    Arena *arena = &reader->forest.arena;
    const char *path = path_join(arena, from->document->folder, node_get(from, attribute));
    const size_t count = (size_t)reader->file_names.count;
    const size_t index = (size_t)interner_add(&reader->file_names, path);
    if (index == count) {
        reader->files =
            memory_reserve(reader->files, &reader->file_capacity, count + 1, sizeof(NamedFile *));
        reader->files[index] = arena_alloc(arena, 1, sizeof(NamedFile));
        reader->files[index]->root = read_file(reader, from, path, what);
    }
    NamedFile *file = reader->files[index];
    if (file->root != NULL && !node_is(file->root, what)) {
        diagnostics_error(
            reader->diagnostics, tiled_place(reader, from), "'%s' is not a %s%s", path, what,
            node_is(file->root, "map") ? ": a map cannot include a map, or itself" : "");
        return NULL;
    }
    return file->root != NULL ? file : NULL;
}

static void report_circle(TiledReader *reader, const Node *node, const char *what)
{
    diagnostics_error(reader->diagnostics, tiled_place(reader, node),
                      "this %s includes itself, or its nesting is deeper than the limit of %d",
                      what, NESTING_MAX);
    reader->stopped = true;
}

static int compare_numbers(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

static int compare_tiles(const void *a, const void *b)
{
    return compare_numbers(((const TileEntry *)a)->id, ((const TileEntry *)b)->id);
}

static int compare_tilesets(const void *a, const void *b)
{
    return compare_numbers(((const Tileset *)a)->first_gid, ((const Tileset *)b)->first_gid);
}

/* In TMX a picture is an element; in JSON its owner names it. */
static const Node *find_image(const Node *owner)
{
    return node_get(owner, "image") != NULL ? owner : node_child(owner, "image");
}

static bool read_tileset(TiledReader *reader, const Node *node, Tileset *set)
{
    *set = (Tileset){.first_gid = node_integer(node, "firstgid", 1)};
    for (int32_t depth = 0; node_get(node, "source") != NULL; depth++) {
        if (depth == NESTING_MAX) {
            report_circle(reader, node, "tileset");
            return false;
        }
        const NamedFile *file = follow(reader, node, "source", "tileset");
        if (file == NULL) {
            return false;
        }
        node = file->root;
    }
    size_t children = 0;
    FOR_EACH_CHILD(child, node)
    {
        children++;
    }
    if (!tiled_spend(reader, node, (int64_t)children * STEPS_PER_NODE)) {
        return false;
    }
    set->node = node;
    set->image = find_image(node);
    const Node *legend = node_property(node, "legend");
    if (legend != NULL) {
        text_parse_flag(property_value(legend), &set->is_legend);
    }
    set->tiles = arena_alloc(&reader->forest.arena, children, sizeof(TileEntry));
    FOR_EACH_CHILD(child, node)
    {
        if (node_is(child, "tile")) {
            set->tiles[set->tile_count++] = (TileEntry){node_integer(child, "id", -1), child};
        }
    }
    qsort(set->tiles, set->tile_count, sizeof(TileEntry), compare_tiles);
    return true;
}

TilesetList tiled_read_tilesets(TiledReader *reader, const Node *owner)
{
    size_t count = 0;
    FOR_EACH_CHILD(child, owner)
    {
        count += node_is(child, "tileset");
    }
    TilesetList list = {arena_alloc(&reader->forest.arena, count, sizeof(Tileset)), 0};
    FOR_EACH_CHILD(child, owner)
    {
        if (node_is(child, "tileset") && tiled_may_continue(reader)) {
            list.count += read_tileset(reader, child, &list.items[list.count]);
        }
    }
    qsort(list.items, list.count, sizeof(Tileset), compare_tilesets);
    return list;
}

Tile tiled_find_tile(TilesetList tilesets, uint32_t gid)
{
    size_t after = 0;
    for (size_t end = tilesets.count; after < end;) {
        const size_t middle = after + (end - after) / 2;
        if (tilesets.items[middle].first_gid <= gid) {
            after = middle + 1;
        } else {
            end = middle;
        }
    }
    if (after == 0) {
        return (Tile){0};
    }
    const Tileset *set = &tilesets.items[after - 1];
    const TileEntry wanted = {gid - set->first_gid};
    const TileEntry *entry =
        bsearch(&wanted, set->tiles, set->tile_count, sizeof wanted, compare_tiles);
    return (Tile){set, wanted.id, entry != NULL ? entry->node : NULL};
}

static int64_t pixels(const Node *node, const char *name)
{
    const int64_t value = node_integer(node, name, 0);
    return value < 0 ? 0 : value > IMAGE_SIDE_MAX ? IMAGE_SIDE_MAX : value;
}

/* Old tilesets leave their columns, and even their picture's width, unsaid. */
static int64_t count_columns(TiledReader *reader, const Tileset *set, const char *path)
{
    const int64_t stated = pixels(set->node, "columns");
    int64_t width = pixels(set->image, set->image == set->node ? "imagewidth" : "width");
    if (stated > 0) {
        return stated;
    }
    const Location location =
        width == 0 ? locate_from_map(reader->content, reader->level->file, path) : (Location){0};
    if (location.path != NULL) {
        Buffer bytes = {0};
        Diagnostics unheard = {0};
        ImageHeader header = {0};
        if (location_read(location, &bytes, &unheard) &&
            tiled_spend(reader, set->node, (int64_t)bytes.size / STEPS_PER_NODE)) {
            image_read_header(bytes.bytes, bytes.size, &header);
        }
        width = header.width;
        diagnostics_free(&unheard);
        buffer_free(&bytes);
    }
    const int64_t spacing = pixels(set->node, "spacing");
    const int64_t step = pixels(set->node, "tilewidth") + spacing;
    const int64_t columns = step > 0 ? (width - pixels(set->node, "margin") + spacing) / step : 0;
    return columns > 0 ? columns : 1;
}

const char *tiled_tile_picture(TiledReader *reader, Tile tile)
{
    const Node *own = find_image(tile.node);
    const Node *image = own != NULL ? own : tile.set != NULL ? tile.set->image : NULL;
    const char *source = node_get(image, node_get(image, "image") != NULL ? "image" : "source");
    if (image == NULL || source == NULL) {
        return NULL;
    }
    Arena *arena = &reader->level->arena;
    const char *path = path_join(arena, image->document->folder, source);
    int64_t area[] = {pixels(tile.node, "x"), pixels(tile.node, "y"), pixels(tile.node, "width"),
                      pixels(tile.node, "height")};
    if (own == NULL) {
        const Node *set = tile.set->node;
        const int64_t columns = count_columns(reader, tile.set, path);
        area[2] = pixels(set, "tilewidth");
        area[3] = pixels(set, "tileheight");
        area[0] = pixels(set, "margin") + tile.id % columns * (area[2] + pixels(set, "spacing"));
        area[1] = pixels(set, "margin") + tile.id / columns * (area[3] + pixels(set, "spacing"));
    }
    if (area[2] == 0 || area[3] == 0) {
        return path;
    }
    return arena_format(arena, "%s#%" PRId64 ",%" PRId64 ",%" PRId64 ",%" PRId64, path, area[0],
                        area[1], area[2], area[3]);
}

bool tiled_object_traits(TiledReader *reader, const Node *layer, const Node *object, Traits *traits)
{
    const Node *chain[NESTING_MAX + 1] = {0};
    int32_t length = 0;
    TilesetList tilesets = reader->tilesets;
    *traits = (Traits){.layer = layer};
    for (const Node *node = object; node != NULL;) {
        if (length > NESTING_MAX) {
            report_circle(reader, node, "template");
            return false;
        }
        chain[length++] = node;
        const uint32_t gid = (uint32_t)node_integer(node, "gid", 0) & GID_MASK;
        if (gid != 0 && traits->tile.set == NULL) {
            traits->tile = tiled_find_tile(tilesets, gid);
        }
        if (node_get(node, "template") == NULL) {
            break;
        }
        NamedFile *file = follow(reader, node, "template", "template");
        if (file == NULL) {
            return false;
        }
        if (file->object == NULL) {
            file->tilesets = tiled_read_tilesets(reader, file->root);
            file->object = node_child(file->root, "object");
        }
        if (file->object == NULL) {
            diagnostics_error(reader->diagnostics, tiled_place(reader, file->root),
                              "this template has no object");
            return false;
        }
        tilesets = file->tilesets;
        node = file->object;
    }
    while (length > 0) {
        traits->objects[traits->object_count++] = chain[--length];
    }
    return traits_gather(reader, traits);
}
