/* The list of layers, and the numbers in each. */
#define ZLIB_CONST
#include <math.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "cinderhold/base/strings.h"
#include "tiled_reader.h"

enum { GID_BYTES = 4, CHUNK_REACH = 1 << 29 };

typedef enum { DATA_GOOD, DATA_DAMAGED, DATA_SHORT, DATA_LONG, DATA_UNKNOWN } DataResult;

static DataResult read_csv(const char *text, uint32_t *gids, size_t count)
{
    size_t read = 0;
    for (;; read++) {
        text += strspn(text, ", \t\n");
        if (*text < '0' || *text > '9' || read == count) {
            break;
        }
        uint64_t gid = 0;
        for (; *text >= '0' && *text <= '9' && gid <= UINT32_MAX; text++) {
            gid = gid * 10 + (uint64_t)(*text - '0');
        }
        if (gid > UINT32_MAX) {
            return DATA_DAMAGED;
        }
        gids[read] = (uint32_t)gid;
    }
    if (*text != '\0') {
        return read == count ? DATA_LONG : DATA_DAMAGED;
    }
    return read == count ? DATA_GOOD : DATA_SHORT;
}

static bool read_base64(const char *text, Buffer *out)
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t *bytes = buffer_extend(out, strlen(text));
    size_t size = 0;
    uint32_t bits = 0;
    uint32_t held = 0;
    for (; *text != '\0'; text++) {
        const char *digit = strchr(DIGITS, *text);
        if (digit == NULL && strchr("= \t\n", *text) == NULL) {
            return false;
        }
        if (digit != NULL) {
            bits = bits << 6 | (uint32_t)(digit - DIGITS);
            held += 6;
        }
        if (held >= 8) {
            held -= 8;
            bytes[size++] = (uint8_t)(bits >> held);
        }
    }
    out->size = size;
    return true;
}

static DataResult compare_sizes(size_t got, size_t wanted)
{
    return got == wanted ? DATA_GOOD : got < wanted ? DATA_SHORT : DATA_LONG;
}

/* `out` has room for one byte more than `size`, and no more than that is ever unpacked. */
static DataResult unpack(const char *compression, const Buffer *packed, uint8_t *out, size_t size)
{
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    if (compression == NULL) {
        memcpy(out, packed->bytes, packed->size < size ? packed->size : size);
        return compare_sizes(packed->size, size);
    }
    if (strcmp(compression, "zstd") == 0) {
        const size_t got = ZSTD_decompress(out, size + 1, packed->bytes, packed->size);
        const bool full = ZSTD_getErrorCode(got) == ZSTD_error_dstSize_tooSmall;
        return ZSTD_isError(got) && !full ? DATA_DAMAGED : compare_sizes(got, size);
    }
    if (strcmp(compression, "zlib") != 0 && strcmp(compression, "gzip") != 0) {
        return DATA_UNKNOWN;
    }
    z_stream stream = {.next_in = packed->bytes,
                       .avail_in = (uInt)packed->size,
                       .next_out = out,
                       .avail_out = (uInt)size + 1};
    const bool ended =
        inflateInit2(&stream, ZLIB_OR_GZIP) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    const size_t got = size + 1 - stream.avail_out;
    inflateEnd(&stream);
    return ended || got > size ? compare_sizes(got, size) : DATA_DAMAGED;
}

static DataResult decode(const Node *format, const char *text, uint32_t *gids, size_t count)
{
    const char *encoding = node_get(format, "encoding");
    if (encoding == NULL || strcmp(encoding, "csv") == 0) {
        return read_csv(text, gids, count);
    }
    if (strcmp(encoding, "base64") != 0) {
        return DATA_UNKNOWN;
    }
    Buffer packed = {0};
    const DataResult result =
        read_base64(text, &packed)
            ? unpack(node_get(format, "compression"), &packed, (uint8_t *)gids, count * GID_BYTES)
            : DATA_DAMAGED;
    buffer_free(&packed);
    const uint8_t *bytes = (const uint8_t *)gids;
    for (size_t i = 0; i < count && result == DATA_GOOD; i++, bytes += GID_BYTES) {
        gids[i] = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
                  (uint32_t)bytes[3] << 24;
    }
    return result;
}

static void report_data(TiledReader *reader, const Layer *layer, const Node *data, Chunk chunk,
                        DataResult result)
{
    const Place place = tiled_place(reader, data);
    const char *given = node_get(layer->node, "name");
    const char *name = given != NULL ? given : "";
    if (result == DATA_LONG) {
        diagnostics_error(reader->diagnostics, place,
                          "layer '%s' unpacks to more than its %d by %d cells; the limit for any "
                          "layer is %d MiB",
                          name, chunk.width, chunk.height, FILE_BYTES_MAX >> 20);
    } else if (result == DATA_SHORT) {
        diagnostics_error(reader->diagnostics, place,
                          "layer '%s' has data for fewer than its %d by %d cells", name,
                          chunk.width, chunk.height);
    } else if (result == DATA_UNKNOWN) {
        diagnostics_error(reader->diagnostics, place,
                          "layer '%s' has an unknown encoding or compression", name);
        diagnostics_hint(reader->diagnostics, "use CSV, or Base64 with none, zlib, gzip or zstd");
    } else {
        diagnostics_error(reader->diagnostics, place, "the data of layer '%s' is damaged", name);
    }
}

/* `extent` has the size, `data` the text and `format` the encoding. */
static void read_chunk(TiledReader *reader, Layer *layer, const Node *extent, const Node *data,
                       const Node *format)
{
    const int64_t x = node_integer(extent, "x", 0);
    const int64_t y = node_integer(extent, "y", 0);
    const int64_t width = node_integer(extent, "width", reader->level->width);
    const int64_t height = node_integer(extent, "height", reader->level->height);
    if (width < 0 || height < 0 || width > LEVEL_SIDE_MAX || height > LEVEL_SIDE_MAX ||
        x < -CHUNK_REACH || x > CHUNK_REACH || y < -CHUNK_REACH || y > CHUNK_REACH) {
        diagnostics_error(reader->diagnostics, tiled_place(reader, extent),
                          "this layer reaches past the limit of %d cells a side", LEVEL_SIDE_MAX);
        reader->stopped = true;
        return;
    }
    const size_t count = (size_t)(width * height);
    if (!tiled_spend(reader, extent, width * height)) {
        return;
    }
    const Chunk chunk = {(int32_t)x, (int32_t)y, (int32_t)width, (int32_t)height,
                         arena_alloc(&reader->forest.arena, count + 1, GID_BYTES)};
    const DataResult result =
        decode(format, data->text != NULL ? data->text : "", chunk.gids, count);
    if (result != DATA_GOOD) {
        report_data(reader, layer, data, chunk, result);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        chunk.gids[i] = (chunk.gids[i] & GID_MASK) != 0 ? chunk.gids[i] : 0;
        layer->cells += chunk.gids[i] != 0;
    }
    layer->chunks[layer->chunk_count++] = chunk;
}

static void read_tiles(TiledReader *reader, Layer *layer)
{
    const Node *element = node_child(layer->node, "data");
    const Node *data = element != NULL ? element : layer->node;
    size_t chunks = 0;
    FOR_EACH_CHILD(child, data)
    {
        chunks += node_is(child, "chunk");
    }
    layer->chunks = arena_alloc(&reader->forest.arena, chunks + 1, sizeof(Chunk));
    FOR_EACH_CHILD(child, data)
    {
        if (node_is(child, "chunk") && tiled_may_continue(reader)) {
            read_chunk(reader, layer, child, child, data);
        }
    }
    if (chunks == 0 && data->text != NULL && data->text[strspn(data->text, " \t\n")] != '\0') {
        read_chunk(reader, layer, layer->node, data, data);
    }
}

/* Every object looks through its layer's properties, and should not pass all the other objects. */
static const Node *copy_settings(TiledReader *reader, const Node *layer)
{
    Arena *arena = &reader->forest.arena;
    const Node *owners[] = {layer, tiled_find_class(reader, node_get(layer, "class"), "layer")};
    Node *settings = arena_copy(arena, layer, 1, sizeof *layer);
    Node **end = &settings->first_child;
    for (size_t i = 0; i < COUNT_OF(owners) && owners[i] != NULL; i++) {
        FOR_EACH_CHILD(child, owners[i])
        {
            if ((i == 0 || tiled_spend(reader, layer, 4 * STEPS_PER_NODE)) &&
                node_is(child, "property")) {
                *end = arena_copy(arena, child, 1, sizeof *child);
                end = &(*end)->next;
            }
        }
    }
    *end = NULL;
    return settings;
}

static Layer layer_within(Layer group, const Node *node)
{
    const Colour own = tiled_colour(node_get(node, "tintcolor"));
    const Colour tint = own != 0 ? colour_tinted(own, group.tint) : group.tint;
    return (Layer){
        .node = node,
        .offset_x = group.offset_x + (double)node_decimal(node, "offsetx", 0) / DECIMAL_ONE,
        .offset_y = group.offset_y + (double)node_decimal(node, "offsety", 0) / DECIMAL_ONE,
        .tint = tint != (COLOUR_SET | 0xFFFFFF) ? tint : 0};
}

static void read_group(TiledReader *reader, Layer group, int32_t depth)
{
    if (depth > NESTING_MAX) {
        node_report_nesting(tiled_place(reader, group.node), reader->diagnostics);
        reader->stopped = true;
    }
    for (const Node *node = group.node->first_child; node != NULL && tiled_may_continue(reader);
         node = node->next) {
        const Layer found = layer_within(group, node);
        if (node_is(node, "group")) {
            read_group(reader, found, depth + 1);
        } else if (node_is(node, "layer") || node_is(node, "objectgroup")) {
            Layer *layer = arena_copy(&reader->forest.arena, &found, 1, sizeof found);
            *(reader->last_layer != NULL ? &reader->last_layer->next : &reader->first_layer) =
                layer;
            reader->last_layer = layer;
            layer->settings = copy_settings(reader, node);
            if (node_is(node, "layer")) {
                read_tiles(reader, layer);
            }
            FOR_EACH_CHILD(child, node)
            {
                reader->objects += node_is(child, "object");
            }
        }
    }
}

/* Cells move only by whole cells. What the walls are moved by besides is taken from every layer, so
 * that all keep their places among the walls. */
void tiled_read_layers(TiledReader *reader)
{
    read_group(reader, (Layer){.node = reader->map}, 0);
    const Layer *walls = tiled_find_layer(reader, CELL_WALL, NULL);
    if (walls == NULL) {
        return;
    }
    const Vec2 shift = tiled_layer_shift(reader, walls);
    const double rest_x = walls->offset_x - shift.x * reader->cell_width;
    const double rest_y = walls->offset_y - shift.y * reader->cell_height;
    for (Layer *layer = reader->first_layer; layer != NULL; layer = layer->next) {
        layer->offset_x -= rest_x;
        layer->offset_y -= rest_y;
    }
}

/* To the cell under the middle of a tile that is moved so far. */
static int32_t whole_cells(double pixels, double cell)
{
    return (int32_t)floor(fmax(-CHUNK_REACH, fmin(pixels / cell + 0.5, CHUNK_REACH)));
}

static Vec2 shift_of(const TiledReader *reader, const Layer *layer, const Tileset *set)
{
    return (Vec2){
        whole_cells(layer->offset_x + (set != NULL ? set->slip_x : 0), reader->cell_width),
        whole_cells(layer->offset_y + (set != NULL ? set->slip_y : 0), reader->cell_height)};
}

Vec2 tiled_layer_shift(const TiledReader *reader, const Layer *layer)
{
    return shift_of(reader, layer, NULL);
}

void tiled_visit_tiles(TiledReader *reader, const Layer *layer, TileVisitor *visit, void *context)
{
    const bool infinite = node_is_infinite(reader->map);
    const int64_t width = infinite ? LEVEL_SIDE_MAX : node_integer(reader->map, "width", 0);
    const int64_t height = infinite ? LEVEL_SIDE_MAX : node_integer(reader->map, "height", 0);
    uint32_t last = 0;
    Vec2 shift = {0};
    for (size_t i = 0; i < layer->chunk_count; i++) {
        const Chunk *chunk = &layer->chunks[i];
        for (int32_t y = 0; y < chunk->height && y < height; y++) {
            for (int32_t x = 0; x < chunk->width && x < width && tiled_may_continue(reader); x++) {
                const uint32_t gid = chunk->gids[y * chunk->width + x];
                if (gid == 0) {
                    continue;
                }
                if (gid != last) {
                    shift = shift_of(reader, layer, tiled_find_tile(reader->tilesets, gid).set);
                    last = gid;
                }
                const Vec2 own = {chunk->x + x, chunk->y + y};
                visit(context, gid, own, vec2_sub(vec2_add(own, shift), reader->origin));
            }
        }
    }
}

Place tiled_cell_place(const TiledReader *reader, const Layer *layer, Vec2 own)
{
    const Node *data = node_child(layer->node, "data");
    const char *encoding = node_get(data, "encoding");
    const bool by_row = encoding != NULL && strcmp(encoding, "csv") == 0 && data->text != NULL &&
                        data->text[0] == '\n' && layer->chunk_count == 1 && own.y >= 0 &&
                        own.y < layer->chunks[0].height;
    return (Place){reader->level->file, by_row ? data->line + 1 + own.y : layer->node->line,
                   int_max(own.x + 1, 1)};
}

/* The name, then perhaps a plural's ending, a number or the word "layer". */
static bool is_called(const char *text, const char *name)
{
    if (!string_starts_folded(text, name)) {
        return false;
    }
    text += strlen(name);
    text += string_starts_folded(text, "es") ? 2 : string_starts_folded(text, "s");
    text += strspn(text, " _-");
    text += string_starts_folded(text, "layer") ? strlen("layer") : 0;
    return text[strspn(text, " _-0123456789")] == '\0';
}

int32_t tiled_layer_role(const Node *layer)
{
    static const struct {
        const char *name;
        int32_t role;
    } OTHERS[] = {
        {"ground", CELL_FLOOR},        {"solid", CELL_WALL},         {"ceiling", ROLE_CEILING},
        {"ceil", ROLE_CEILING},        {"roof", ROLE_CEILING},       {"thing", ROLE_THINGS},
        {"object", ROLE_THINGS},       {"entities", ROLE_THINGS},    {"sprite", ROLE_THINGS},
        {"item", ROLE_THINGS},         {"monster", ROLE_THINGS},     {"enemies", ROLE_THINGS},
        {"player", ROLE_THINGS},       {"actor", ROLE_THINGS},       {"floor_z", ROLE_FLOOR_Z},
        {"floor z", ROLE_FLOOR_Z},     {"floorz", ROLE_FLOOR_Z},     {"ceiling_z", ROLE_CEILING_Z},
        {"ceiling z", ROLE_CEILING_Z}, {"ceilingz", ROLE_CEILING_Z},
    };
    const char *names[] = {node_get(layer, "class"), node_get(layer, "name")};
    for (size_t n = 0; n < COUNT_OF(names); n++) {
        for (CellKind kind = CELL_OUTSIDE; names[n] != NULL && kind < CELL_KIND_COUNT; kind++) {
            if (is_called(names[n], cell_kind_name(kind))) {
                return (int32_t)kind;
            }
        }
        for (size_t i = 0; names[n] != NULL && i < COUNT_OF(OTHERS); i++) {
            if (is_called(names[n], OTHERS[i].name)) {
                return OTHERS[i].role;
            }
        }
    }
    return ROLE_UNKNOWN;
}

const Layer *tiled_find_layer(const TiledReader *reader, int32_t wanted, const Layer *above)
{
    const Layer *unnamed = NULL;
    bool below = true;
    for (const Layer *layer = reader->first_layer; layer != NULL; layer = layer->next) {
        const int32_t role = layer->cells > 0 ? tiled_layer_role(layer->node) : ROLE_THINGS;
        if (role == wanted) {
            return layer;
        }
        below &= layer != above;
        unnamed = role == ROLE_UNKNOWN && below ? layer : unnamed;
    }
    return unnamed;
}
