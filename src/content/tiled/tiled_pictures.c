/* A tile's picture, spelt as a texture. */
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/strings.h"
#include "tiled_reader.h"

Colour tiled_colour(const char *text)
{
    uint32_t rgb = 0;
    if (text == NULL) {
        return 0;
    }
    text += text[0] == '#';
    const bool has_alpha = strlen(text) == strlen("aarrggbb");
    return text_parse_colour(text + (has_alpha ? 2 : 0), &rgb) ? COLOUR_SET | rgb : 0;
}

static int compare_with_tile(const void *id, const void *entry)
{
    const int64_t a = *(const int64_t *)id;
    const int64_t b = ((const TileEntry *)entry)->id;
    return (a > b) - (a < b);
}

Tile tiled_tile_in(const Tileset *set, int64_t id)
{
    const TileEntry *entry =
        bsearch(&id, set->tiles, set->tile_count, sizeof *entry, compare_with_tile);
    return (Tile){set, id, entry != NULL ? entry->node : NULL};
}

const Node *tiled_find_image(const Node *owner)
{
    return node_get(owner, "image") != NULL ? owner : node_child(owner, "image");
}

static int32_t pixels(const Node *node, const char *name)
{
    const int64_t value = node_integer(node, name, 0);
    return value < 0 ? 0 : value > IMAGE_SIDE_MAX ? IMAGE_SIDE_MAX : (int32_t)value;
}

int32_t tiled_tile_size(Tile tile, const char *side)
{
    const bool across = strcmp(side, "width") == 0;
    const int32_t sizes[] = {
        pixels(tile.node, side), pixels(tile.node, across ? "imagewidth" : "imageheight"),
        pixels(node_child(tile.node, "image"), side),
        pixels(tile.set != NULL ? tile.set->node : NULL, across ? "tilewidth" : "tileheight")};
    size_t first = 0;
    while (first + 1 < COUNT_OF(sizes) && sizes[first] == 0) {
        first++;
    }
    return sizes[first];
}

/* Old tilesets leave their columns, and even their picture's width, unsaid. */
static int32_t count_columns(TiledReader *reader, const Tileset *set, const char *path)
{
    const int32_t stated = pixels(set->node, "columns");
    int32_t width = pixels(set->image, set->image == set->node ? "imagewidth" : "width");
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
        width = int_clamp(header.width, 0, IMAGE_SIDE_MAX);
        diagnostics_free(&unheard);
        buffer_free(&bytes);
    }
    const int32_t spacing = pixels(set->node, "spacing");
    const int32_t step = pixels(set->node, "tilewidth") + spacing;
    return int_max(step > 0 ? (width - pixels(set->node, "margin") + spacing) / step : 0, 1);
}

static Rect area_in_sheet(TiledReader *reader, Tile tile, const char *path)
{
    const Node *set = tile.set->node;
    const int32_t columns = count_columns(reader, tile.set, path);
    const int32_t row =
        tile.id / columns < IMAGE_SIDE_MAX ? (int32_t)tile.id / columns : IMAGE_SIDE_MAX;
    const int32_t margin = pixels(set, "margin");
    const int32_t width = pixels(set, "tilewidth");
    const int32_t height = pixels(set, "tileheight");
    return (Rect){margin + (int32_t)(tile.id % columns) * (width + pixels(set, "spacing")),
                  margin + row * (height + pixels(set, "spacing")), width, height};
}

/* False if the tile has no picture. */
static bool append_frame(TiledReader *reader, Tile tile, FrameSpelling frame, Buffer *out)
{
    const Node *own = tiled_find_image(tile.node);
    const Node *image = own != NULL ? own : tile.set->image;
    const bool is_json = node_get(image, "image") != NULL;
    const char *source = node_get(image, is_json ? "image" : "source");
    if (image != NULL && source == NULL && tiled_is_first_look(reader, image, "embedded")) {
        diagnostics_warning(reader->diagnostics, tiled_place(reader, image),
                            "a picture that is not in a file of its own is not read");
    }
    if (image == NULL || source == NULL) {
        return false;
    }
    Arena scratch = {0};
    const char *path = path_join(&scratch, image->document->folder, source);
    frame.area = own == NULL ? area_in_sheet(reader, tile, path)
                             : (Rect){pixels(tile.node, "x"), pixels(tile.node, "y"),
                                      pixels(tile.node, "width"), pixels(tile.node, "height")};
    frame.retouch.transparent =
        tiled_colour(node_get(image, is_json ? "transparentcolor" : "trans"));
    buffer_format(out, out->size > 0 ? "|%s" : "%s", path);
    spelling_append_options(out, frame);
    arena_free(&scratch);
    return tiled_spend(reader, image, (int64_t)strlen(source) + STEPS_PER_NODE);
}

/* TMX has the frames within an element, and JSON has them side by side. Tiled stops for good at one
 * with no duration. */
static void append_animation(TiledReader *reader, Tile tile, FrameSpelling frame, Buffer *out)
{
    const Node *animation = node_child(tile.node, "animation");
    const Node *at = animation != NULL && node_get(animation, "tileid") == NULL
                         ? animation->first_child
                         : animation;
    for (; at != NULL && out->size <= FIELD_BYTES_MAX; at = at->next) {
        const int64_t id = node_integer(at, "tileid", -1);
        const int64_t duration = node_integer(at, "duration", 0);
        if (!tiled_spend(reader, at, STEPS_PER_NODE) || id < 0 || id > GID_MASK) {
            continue;
        }
        frame.milliseconds = duration < FRAME_MILLISECONDS_MAX
                                 ? (int32_t)(duration > 0 ? duration : 0)
                                 : FRAME_MILLISECONDS_MAX;
        out->size = duration > 0 ? out->size : 0;
        append_frame(reader, tiled_tile_in(tile.set, id), frame, out);
        if (duration <= 0) {
            return;
        }
    }
}

const char *tiled_tile_picture(TiledReader *reader, const Traits *traits)
{
    const Tile tile = traits->tile;
    if (tile.set == NULL) {
        return NULL;
    }
    const FrameSpelling frame = {
        .retouch = {.tint = traits->layer != NULL ? traits->layer->tint : 0, .flips = tile.flips}};
    Buffer text = {0};
    append_animation(reader, tile, frame, &text);
    if (text.size > FIELD_BYTES_MAX && tiled_is_first_look(reader, tile.node, "frames")) {
        diagnostics_warning(reader->diagnostics, tiled_place(reader, tile.node),
                            "this tile stands still: the names of its frames pass the limit of %d "
                            "bytes",
                            FIELD_BYTES_MAX);
    }
    if (text.size == 0 || text.size > FIELD_BYTES_MAX) {
        text.size = 0;
        append_frame(reader, tile, frame, &text);
    }
    const char *spelling =
        text.size > 0 ? arena_string(&reader->level->arena, buffer_text(&text)) : NULL;
    buffer_free(&text);
    return spelling;
}
