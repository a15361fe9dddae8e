/* What the parts of the Tiled reader share. */
#pragma once

#include "art/art_spelling.h"
#include "cinderhold/content/image_file.h"
#include "cinderhold/formats/level_fields.h"
#include "cinderhold/formats/triggers.h"
#include "content_state.h"
#include "node.h"
#include "tiled.h"

enum {
    GID_MASK = 0x0FFFFFFF, /* The four bits above say how a tile is flipped. */
    GID_FLIPS_SHIFT = 29,  /* to FLIP_X, FLIP_Y and FLIP_DIAGONAL */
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
    const Node *image;         /* the node that names its one picture, or null */
    bool is_legend;            /* its tiles are whole styles, and their pictures only show them */
    double offset_x, offset_y; /* in pixels, at which its tiles are drawn */
    double slip_x, slip_y;     /* the part of that which takes a tile off its own cell */
} Tileset;

typedef struct {
    Tileset *items; /* sorted by first_gid */
    size_t count;
} TilesetList;

typedef struct {
    const Tileset *set; /* null when no tileset has it */
    int64_t id;
    const Node *node; /* may be null */
    uint32_t flips;
} Tile;

typedef struct {
    int32_t x, y, width, height;
    uint32_t *gids;
} Chunk;

typedef struct Layer {
    const Node *node;
    const Node *settings; /* a copy whose only children are its own and its class's properties */
    Chunk *chunks;
    size_t chunk_count;
    int64_t cells;             /* that are not empty */
    double offset_x, offset_y; /* in pixels. These and the tint include its groups' */
    Colour tint;
    struct Layer *next;
} Layer;

/* What a layer is for, by its name: a CellKind, or one of these. */
enum { ROLE_CEILING = CELL_KIND_COUNT, ROLE_FLOOR_Z, ROLE_CEILING_Z, ROLE_THINGS, ROLE_UNKNOWN };

enum { HEIGHT_LAYERS = 2 };

/* All that describes one cell or thing. */
typedef struct {
    const Layer *layer; /* may be null */
    Tile tile;
    const Node *objects[NESTING_MAX + 1]; /* templates first */
    int32_t object_count;
    const Node
        *nodes[NESTING_MAX + 4]; /* those and their class, from the general to the particular */
    int32_t count;
} Traits;

typedef struct {
    const Node *root;   /* null after a fault */
    const Node *object; /* of a template, once it has been used */
    TilesetList tilesets;
} NamedFile;

/* A property that points to an object. Until all are known, a tag of -1 - N stands for link N. */
typedef struct {
    int32_t tag; /* what it turned out to be: a tag, another link, or 0 */
    bool met;    /* the object is there, and can be linked to */
    const Node *property;
} Link;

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

    Interner type_names; /* the project's classes and enums */
    const Node **types;
    size_t type_capacity;
    Interner link_keys;
    Link *links;
    size_t link_capacity;

    const Node *map;
    double cell_width, cell_height; /* in pixels */
    bool says_format;
    TilesetList tilesets;
    Layer *first_layer, *last_layer;
    int64_t objects, steps;
    Vec2 origin; /* Tiled's cell at the level's top left */

    int32_t *cells;      /* indexes into `styles`; -1 where nothing is painted */
    Interner style_keys; /* numbers them by their spelling */
    CellStyle *styles;
    size_t style_capacity;
    int32_t legend_count;           /* the first styles, which are kept even when unused */
    int32_t tile_style_count;       /* the first styles, which no object had a part in */
    Height *heights[HEIGHT_LAYERS]; /* of floors and ceilings by cell, or null */
    Placement *things;
    size_t thing_count, thing_capacity;
    TriggerReader triggers;
} TiledReader;

static inline bool kind_is_ground(CellKind kind)
{
    return kind == CELL_FLOOR || kind == CELL_TELEPORT || kind == CELL_LIFT;
}

/* tiled_reader.c */

bool tiled_may_continue(const TiledReader *reader);
Place tiled_place(TiledReader *reader, const Node *node);

/* True the first time that it is asked about `subject`, or about the node for that purpose. */
bool tiled_is_news(TiledReader *reader, const char *subject);
bool tiled_is_first_look(TiledReader *reader, const Node *node, const char *purpose);

/* Counts work that a small file could multiply without end. False, with an error, past the limit.
 */
bool tiled_spend(TiledReader *reader, const Node *node, int64_t steps);

/* Says so, once, if the map's format is 1. */
void tiled_need_heights(TiledReader *reader, Place place);

void tiled_report_styles(TiledReader *reader);

/* These two give null after adding an error. Paths lead from the map's folder. */
Node *tiled_parse(TiledReader *reader, const char *file, const char *folder, const void *bytes,
                  size_t size);
Node *tiled_read_file(TiledReader *reader, const Node *from, const char *path, const char *what);

/* tiled_files.c */

/* The <tileset> children of a map or a template. */
TilesetList tiled_read_tilesets(TiledReader *reader, const Node *owner);
Tile tiled_find_tile(TilesetList tilesets, uint32_t gid);

/* An object with its layer, its templates and its tile. False after adding an error. */
bool tiled_object_traits(TiledReader *reader, const Layer *layer, const Node *object,
                         Traits *traits);

/* tiled_pictures.c */

Tile tiled_tile_in(const Tileset *set, int64_t id);

/* In TMX a picture is an element; in JSON its owner names it. Null if it has none. */
const Node *tiled_find_image(const Node *owner);

/* A tile's own "width" or "height", in pixels. */
int32_t tiled_tile_size(Tile tile, const char *side);

/* The picture of the traits' tile as a level spells it, or null. */
const char *tiled_tile_picture(TiledReader *reader, const Traits *traits);

/* RRGGBB or AARRGGBB, with or without its `#`; 0 for anything else. */
Colour tiled_colour(const char *text);

/* tiled_project.c */

void tiled_read_project(TiledReader *reader);

/* Rewrites the properties of a whole file as plain ones, by the project's types. */
void tiled_resolve(TiledReader *reader, Node *node);

/* The node that has a class's defaults as its properties, or null. `use` is "map", "layer", "tile"
 * or "object". */
const Node *tiled_find_class(TiledReader *reader, const char *name, const char *use);

/* tiled_links.c */

/* For a property that points to an object, what stands for its tag; for any other, 0. */
int32_t tiled_link_of(TiledReader *reader, const Node *property);
bool tiled_is_linked(const TiledReader *reader, const Traits *traits);

/* Joins an object to the links that point to it. Either may be null, where it means nothing. */
void tiled_join_links(TiledReader *reader, const Traits *traits, int32_t *tag, int32_t *target);

/* Turns the links of the finished level into tags. False after adding an error. */
bool tiled_number_links(TiledReader *reader);

/* tiled_layers.c */

/* Flattens the groups, and unpacks the tile layers. */
void tiled_read_layers(TiledReader *reader);
int32_t tiled_layer_role(const Node *layer);

/* The layer that is named for a role; failing that, the top one below `above`, which may be null,
 * whose name says nothing. */
const Layer *tiled_find_layer(const TiledReader *reader, int32_t wanted, const Layer *above);

/* `own` is the tile's place in its layer, and `shown` the cell of the level that it lies on. */
typedef void TileVisitor(void *context, uint32_t gid, Vec2 own, Vec2 shown);
void tiled_visit_tiles(TiledReader *reader, const Layer *layer, TileVisitor *visit, void *context);

/* How many cells the layer's offset moves it. */
Vec2 tiled_layer_shift(const TiledReader *reader, const Layer *layer);

/* The line is that of the row, if the layer has one for each, and the column counts cells. */
Place tiled_cell_place(const TiledReader *reader, const Layer *layer, Vec2 own);

/* tiled_properties.c */

/* Sets those of the fields for which the traits have a property. */
void tiled_apply(TiledReader *reader, const Traits *traits, FieldList fields, void *record);

/* Other games' properties are ignored, but one that is nearly ours gets a warning. */
void tiled_check_properties(TiledReader *reader, const Traits *traits);

/* Warns of ours that do nothing for an object, which paints cells of those kinds or is a thing. */
void tiled_check_effect(TiledReader *reader, const Node *object, uint32_t kinds, bool is_thing);

/* Whether it is empty, 0 or false. */
bool property_is_blank(const Node *property);

/* Of a level, a cell or a thing; null if there is none. */
const Field *tiled_find_field(const char *name);

/* tiled_traits.c */

/* Fills in `nodes` from the rest. False after passing a limit. */
bool traits_gather(TiledReader *reader, Traits *traits);

/* The most particular object with that attribute, or property of that name; else null. */
const Node *traits_with(const Traits *traits, const char *attribute);
const Node *traits_property(const Traits *traits, const char *name);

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

/* Takes the options from the traits, and the angle if they have one. */
void tiled_add_thing(TiledReader *reader, const Traits *traits, Placement thing);

/* tiled_heights.c. `role` is ROLE_FLOOR_Z or ROLE_CEILING_Z. */

static inline bool role_is_height(int32_t role)
{
    return role == ROLE_FLOOR_Z || role == ROLE_CEILING_Z;
}

/* Whether their class is "height". */
bool traits_are_height(const Traits *traits);

/* The height that a tile or object on a layer of any role gives. Mistakes are shown at `place`. */
Height tiled_height_of(TiledReader *reader, const Traits *traits, int32_t role, Place place);
void tiled_set_height(TiledReader *reader, int32_t role, int32_t cell, Height height);

/* Makes the level's layers of those that are whole steps, and styles of the rest. */
void tiled_finish_heights(TiledReader *reader);

/* tiled_triggers.c */

/* Reads the object's lines. False if it is no trigger. */
bool tiled_take_trigger(TiledReader *reader, const Traits *traits);

/* Gives the level its triggers, and each `become` an index into the reader's styles. */
void tiled_finish_triggers(TiledReader *reader);

/* tiled_grid.c and tiled_objects.c */

void tiled_paint_layers(TiledReader *reader);
void tiled_place_objects(TiledReader *reader);

/* Decides what the unpainted cells are, and gives the level its cells and styles. */
void tiled_finish_grid(TiledReader *reader);
