/* What the parts of the Tiled reader share. */
#pragma once

#include "cinderhold/content/image_file.h"
#include "cinderhold/formats/level_fields.h"
#include "content_state.h"
#include "node.h"
#include "tiled.h"

enum {
    GID_MASK = 0x0FFFFFFF, /* The four bits above say how a tile is flipped. */
    LAYER_CELLS_MAX = 32 * LEVEL_SIDE_MAX * LEVEL_SIDE_MAX, /* over all layers and areas */
    STEPS_PER_NODE = 8, /* what looking at one element counts for against that */
};

typedef struct {
    int64_t id;
    const Node *node;
} TileEntry;

typedef struct {
    const Node *node; /* the <tileset> that holds the tiles */
    int64_t first_gid;
    TileEntry *tiles; /* those with anything to say, sorted by id */
    size_t tile_count;
    const Node *image; /* the node that names its one picture, or null */
    bool is_legend;    /* its tiles are whole styles, and their pictures only show them */
} Tileset;

typedef struct {
    Tileset *items; /* sorted by first_gid */
    size_t count;
} TilesetList;

typedef struct {
    const Tileset *set; /* null when no tileset has it */
    int64_t id;
    const Node *node; /* may be null */
} Tile;

typedef struct {
    int32_t x, y, width, height;
    uint32_t *gids;
} Chunk;

typedef struct Layer {
    const Node *node;
    const Node *settings; /* a copy whose only children are its properties */
    Chunk *chunks;
    size_t chunk_count;
    int64_t cells;              /* that are not empty */
    int64_t offset_x, offset_y; /* in millionths of a pixel, with those of its groups */
    struct Layer *next;
} Layer;

/* What a layer is for, by its name: a CellKind, or one of these. */
enum { ROLE_CEILING = CELL_KIND_COUNT, ROLE_THINGS, ROLE_UNKNOWN };

/* All that describes one cell or thing. */
typedef struct {
    const Node *layer; /* these may be null */
    Tile tile;
    const Node *objects[NESTING_MAX + 1]; /* templates first */
    int32_t object_count;
    const Node *nodes[NESTING_MAX + 3]; /* all the above, from the general to the particular */
    int32_t count;
} Traits;

typedef struct {
    const Node *root;   /* null after a fault */
    const Node *object; /* of a template, once it has been used */
    TilesetList tilesets;
} NamedFile;

typedef struct {
    Content *content;
    const Tables *tables;
    Diagnostics *diagnostics;
    size_t errors_before;
    bool stopped; /* by a limit */
    Level *level;

    Forest forest;
    Interner file_names; /* tilesets and templates */
    NamedFile **files;
    size_t file_capacity, file_bytes;
    Interner warned; /* so that each is said once */

    const Node *map;
    TilesetList tilesets;
    Layer *first_layer, *last_layer;
    int64_t objects, steps;
    int32_t origin_x, origin_y; /* Tiled's cell at the level's top left */

    int32_t *cells;      /* indexes into `styles`; -1 where nothing is painted */
    Interner style_keys; /* numbers them by their spelling */
    CellStyle *styles;
    size_t style_capacity;
    int32_t legend_count; /* the first styles, which are kept even when unused */
    Placement *things;
    size_t thing_count, thing_capacity;
} TiledReader;

bool tiled_may_continue(const TiledReader *reader);
Place tiled_place(TiledReader *reader, const Node *node);

/* True the first time that it is asked about `subject`. */
bool tiled_is_news(TiledReader *reader, const char *subject);

/* Counts work that a small file could multiply without end. False, with an error, past the limit.
 */
bool tiled_spend(TiledReader *reader, const Node *node, int64_t steps);

/* Null after adding an error. `folder` is that of the file as seen from the map's. */
const Node *tiled_parse(TiledReader *reader, const char *file, const char *folder,
                        const void *bytes, size_t size);

/* The <tileset> children of a map or a template. */
TilesetList tiled_read_tilesets(TiledReader *reader, const Node *owner);
Tile tiled_find_tile(TilesetList tilesets, uint32_t gid);

/* The tile's picture as a level spells it, or null. */
const char *tiled_tile_picture(TiledReader *reader, Tile tile);

/* An object with its layer, its templates and its tile. False after adding an error. */
bool tiled_object_traits(TiledReader *reader, const Node *layer, const Node *object,
                         Traits *traits);

/* Flattens the groups, and unpacks the tile layers. */
void tiled_read_layers(TiledReader *reader);
int32_t tiled_layer_role(const Node *layer);

/* Fills in `nodes` from the rest. False after passing a limit. */
bool traits_gather(TiledReader *reader, Traits *traits);

/* The most particular object with that attribute, or property of that name; else null. */
const Node *traits_with(const Traits *traits, const char *attribute);
const Node *traits_property(const Traits *traits, const char *name);

/* Sets those of the fields for which `owner` has a property. */
void tiled_apply(TiledReader *reader, const Node *owner, FieldList fields, void *record);

/* Other games' properties are ignored, but one that is nearly ours gets a warning. */
void tiled_check_properties(TiledReader *reader, const Node *owner);

/* Null if they have none. */
const char *traits_class(const Traits *traits);

/* What the traits' class says: a CellKind or -1, and the type of a thing or null. */
int32_t tiled_kind_of(TiledReader *reader, const Traits *traits);
const char *tiled_type_of(TiledReader *reader, const Traits *traits);

/* The type of thing whose name is closest to a mistyped one, or null. */
const char *tiled_suggest_type(const TiledReader *reader, const char *name);

/* The index of the style that comes of painting the traits over style `under`, which may be -1.
 * `kind` may also be ROLE_CEILING, or -1 to leave it as it is. */
int32_t tiled_paint(TiledReader *reader, int32_t under, int32_t kind, const Traits *traits);
int32_t tiled_intern_style(TiledReader *reader, CellStyle style);
void tiled_report_styles(TiledReader *reader);

/* Takes the options from the traits, and the angle if they have one. */
void tiled_add_thing(TiledReader *reader, const Traits *traits, Placement thing);

void tiled_paint_layers(TiledReader *reader);
void tiled_place_objects(TiledReader *reader);

/* Decides what the unpainted cells are, and gives the level its cells and styles. */
void tiled_finish_grid(TiledReader *reader);
