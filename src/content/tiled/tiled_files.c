/* Tilesets and templates, which may lie in files of their own. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"
#include "tiled_reader.h"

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
        Node *root = tiled_read_file(reader, from, path, what);
        tiled_resolve(reader, root);
        reader->files[index]->root = root;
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

/* A tile that is larger than a cell spreads up and to the right. An offset that only brings it back
 * leaves it on its cell. */
static void read_offset(const TiledReader *reader, Tileset *set)
{
    const Node *offset = node_child(set->node, "tileoffset");
    const char *size = node_get(set->node, "tilerendersize");
    const bool fitted = size != NULL && strcmp(size, "grid") == 0;
    const double width = fmax(1, tiled_tile_size((Tile){set}, "width"));
    const double height = fmax(1, tiled_tile_size((Tile){set}, "height"));
    set->offset_x = (double)node_integer(offset, "x", 0);
    set->offset_y = (double)node_integer(offset, "y", 0);
    if (fitted) {
        set->slip_x = set->offset_x * reader->cell_width / width;
        set->slip_y = set->offset_y * reader->cell_height / height;
        return;
    }
    const double spare_x = fmax(0, width - reader->cell_width);
    const double spare_y = fmax(0, height - reader->cell_height);
    set->slip_x = set->offset_x - fmax(-spare_x, fmin(set->offset_x, 0));
    set->slip_y = set->offset_y - fmin(spare_y, fmax(set->offset_y, 0));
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
    set->image = tiled_find_image(node);
    read_offset(reader, set);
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
    const uint32_t flips = gid >> GID_FLIPS_SHIFT;
    gid &= GID_MASK;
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
    Tile tile = tiled_tile_in(set, gid - set->first_gid);
    tile.flips = flips;
    return tile;
}

bool tiled_object_traits(TiledReader *reader, const Layer *layer, const Node *object,
                         Traits *traits)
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
        const uint32_t gid = (uint32_t)node_integer(node, "gid", 0);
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
