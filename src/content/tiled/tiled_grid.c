/* From tile layers to the level's cells. */
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/flood_fill.h"
#include "cinderhold/base/memory.h"
#include "tiled_reader.h"

enum { UNPAINTED = -1, OUTSIDE_STYLE = 0, BRUSH_SLOTS = 4096 };

/* What one tile does to one style. Working that out is slow, and most cells repeat another. */
typedef struct {
    uint32_t gid; /* 0 in a free slot */
    int32_t under, result;
    const char *thing;
    Height height;
} Stroke;

typedef struct {
    TiledReader *reader;
    const Layer *layer;
    int32_t role;
    Stroke strokes[BRUSH_SLOTS];
} Brush;

static Traits traits_of_tile(const Brush *brush, uint32_t gid)
{
    Traits traits = {.layer = brush->layer, .tile = tiled_find_tile(brush->reader->tilesets, gid)};
    traits_gather(brush->reader, &traits);
    return traits;
}

static void warn_of_layer(const Brush *brush, const char *fault, const char *hint)
{
    TiledReader *reader = brush->reader;
    const char *name = node_get(brush->layer->node, "name");
    const char *message =
        arena_format(&reader->forest.arena, "layer '%.100s' %s", name != NULL ? name : "", fault);
    if (tiled_is_news(reader, message)) {
        diagnostics_warning(reader->diagnostics, tiled_place(reader, brush->layer->node), "%s",
                            message);
        diagnostics_hint(reader->diagnostics, "%s", hint);
    }
}

static Stroke work_out(const Brush *brush, uint32_t gid, int32_t under, Vec2 own)
{
    TiledReader *reader = brush->reader;
    const Traits traits = traits_of_tile(brush, gid);
    const Place place = tiled_cell_place(reader, brush->layer, own);
    const int32_t role = brush->role;
    Stroke stroke = {gid, under, under};
    int32_t kind = tiled_kind_of(reader, &traits);
    /* A diagonal or a lift is what it looks like, whichever layer was at hand. */
    const bool is_shape = kind >= 0 && style_needs_format_2(&(CellStyle){.kind = (CellKind)kind});
    if (!is_shape && (role_is_height(role) || traits_are_height(&traits))) {
        stroke.height = tiled_height_of(reader, &traits, role, place);
        return stroke;
    }
    stroke.thing = tiled_type_of(reader, &traits);
    if (traits.tile.set == NULL) {
        warn_of_layer(brush, "has tiles that are in no tileset", "they show default textures");
    }
    if (role == ROLE_CEILING && stroke.thing == NULL && !is_shape) {
        kind = ROLE_CEILING;
    } else if (kind < 0 && stroke.thing == NULL && role < CELL_KIND_COUNT) {
        kind = role;
    }
    if (kind >= 0) {
        stroke.result = tiled_paint(reader, under, kind, &traits);
        if (style_needs_format_2(&reader->styles[stroke.result])) {
            tiled_need_heights(reader, place);
        }
    } else if (stroke.thing == NULL) {
        warn_of_layer(brush, "has tiles that stand for nothing, and they are ignored",
                      role == ROLE_THINGS
                          ? "give each tile the class of a thing, such as rifleman"
                          : "call the layer walls, floor or ceiling, or give its tiles a class");
    }
    return stroke;
}

/* Where east points in a tile that is flipped so. */
static Angle facing_of(uint32_t flips)
{
    if (flips & FLIP_DIAGONAL) {
        return flips & FLIP_Y ? ANGLE_90 : ANGLE_180 + ANGLE_90;
    }
    return flips & FLIP_X ? ANGLE_180 : 0;
}

static void paint_cell(void *context, uint32_t gid, Vec2 own, Vec2 shown)
{
    Brush *brush = context;
    TiledReader *reader = brush->reader;
    const int32_t index = shown.y * reader->level->width + shown.x;
    int32_t *cell = &reader->cells[index];
    const uint32_t mixed = (gid ^ gid >> 20) * 31 + (uint32_t)*cell * 1021;
    Stroke *stroke = &brush->strokes[mixed % BRUSH_SLOTS];
    if (stroke->gid != gid || stroke->under != *cell) {
        *stroke = work_out(brush, gid, *cell, own);
    }
    *cell = stroke->result;
    if (stroke->height.given) {
        tiled_set_height(reader, brush->role, index, stroke->height);
    }
    if (stroke->thing != NULL) {
        const Traits traits = traits_of_tile(brush, gid);
        const Node *node = brush->layer->node;
        tiled_add_thing(reader, &traits,
                        (Placement){.type = stroke->thing,
                                    .position = cell_centre(shown.x, shown.y),
                                    .angle = facing_of(traits.tile.flips),
                                    .place = {reader->level->file, node->line, node->column}});
    }
}

static void paint_layer(TiledReader *reader, const Layer *layer, int32_t role)
{
    if (layer->cells == 0 || !tiled_spend(reader, layer->node, BRUSH_SLOTS)) {
        return;
    }
    Brush *brush = memory_alloc(1, sizeof *brush);
    brush->reader = reader;
    brush->layer = layer;
    brush->role = role;
    tiled_visit_tiles(reader, layer, paint_cell, brush);
    free(brush);
}

static void read_legends(TiledReader *reader)
{
    tiled_intern_style(reader, (CellStyle){.kind = CELL_OUTSIDE});
    for (size_t i = 0; i < reader->tilesets.count; i++) {
        const Tileset *set = &reader->tilesets.items[i];
        for (size_t j = 0; set->is_legend && j < set->tile_count; j++) {
            Traits traits = {.tile = {set, set->tiles[j].id, set->tiles[j].node}};
            const int32_t kind =
                traits_gather(reader, &traits) ? tiled_kind_of(reader, &traits) : -1;
            if (kind >= 0) {
                tiled_paint(reader, UNPAINTED, kind, &traits);
            }
        }
    }
    reader->legend_count = (int32_t)reader->style_keys.count;
}

static void note_rows(TiledReader *reader, const Layer *walls)
{
    Level *level = reader->level;
    const Layer none = {reader->map};
    const Layer *layer = walls != NULL ? walls : &none;
    const int32_t top = reader->origin.y - tiled_layer_shift(reader, layer).y;
    level->rows = arena_alloc(&level->arena, (size_t)level->height, sizeof(Place));
    for (int32_t y = 0; y < level->height; y++) {
        level->rows[y] = tiled_cell_place(reader, layer, (Vec2){0, top + y});
    }
}

void tiled_paint_layers(TiledReader *reader)
{
    enum { FLOORS, CEILINGS, WALLS, THE_REST, PASSES };
    const Layer *walls = tiled_find_layer(reader, CELL_WALL, NULL);
    const Layer *floor = tiled_find_layer(reader, CELL_FLOOR, walls);
    note_rows(reader, walls);
    read_legends(reader);
    for (int32_t pass = FLOORS; pass < PASSES; pass++) {
        for (const Layer *layer = reader->first_layer; layer != NULL; layer = layer->next) {
            const int32_t role = layer == walls   ? CELL_WALL
                                 : layer == floor ? CELL_FLOOR
                                                  : tiled_layer_role(layer->node);
            const int32_t own_pass = role == CELL_FLOOR     ? FLOORS
                                     : role == ROLE_CEILING ? CEILINGS
                                     : role == CELL_WALL    ? WALLS
                                                            : THE_REST;
            if (own_pass == pass) {
                paint_layer(reader, layer, role);
            }
        }
    }
}

static bool is_unpainted(const void *context, int32_t x, int32_t y)
{
    const TiledReader *reader = context;
    return reader->cells[y * reader->level->width + x] == UNPAINTED;
}

/* Bare cells are floor where they are enclosed or a thing stands, and otherwise outside. */
static void fill_unpainted(TiledReader *reader)
{
    const Level *level = reader->level;
    const int32_t area = level->width * level->height;
    const int32_t floor = tiled_intern_style(reader, (CellStyle){.kind = CELL_FLOOR});
    FloodFill bare = flood_fill_create(level->width, level->height, is_unpainted, reader);
    for (size_t i = 0; i < reader->thing_count; i++) {
        const Vec2 position = reader->things[i].position;
        flood_fill_add(&bare, fixed_floor(position.x), fixed_floor(position.y));
    }
    flood_fill_spread(&bare);
    const int32_t inhabited = bare.count;
    flood_fill_add_edges(&bare);
    flood_fill_spread(&bare);
    for (int32_t i = inhabited; i < bare.count; i++) {
        reader->cells[bare.cells[i]] = OUTSIDE_STYLE;
    }
    for (int32_t cell = 0; cell < area; cell++) {
        reader->cells[cell] = reader->cells[cell] == UNPAINTED ? floor : reader->cells[cell];
    }
    flood_fill_free(&bare);
}

void tiled_finish_grid(TiledReader *reader)
{
    Level *level = reader->level;
    const size_t area = (size_t)level->width * (size_t)level->height;
    fill_unpainted(reader);
    tiled_finish_heights(reader);
    const size_t count = (size_t)reader->style_keys.count;
    /* Styles that were painted over everywhere are dropped. */
    int32_t *kept_as = memory_alloc(count, sizeof(int32_t));
    for (size_t cell = 0; cell < area; cell++) {
        kept_as[reader->cells[cell]] = 1;
    }
    for (int32_t i = 0; i < level->action_count; i++) {
        if (level->actions[i].verb == VERB_BECOME) {
            kept_as[level->actions[i].number] = 1;
        }
    }
    for (int32_t i = 0; i < (int32_t)count; i++) {
        if (kept_as[i] != 0 || i < reader->legend_count) {
            reader->styles[level->style_count] = reader->styles[i];
            kept_as[i] = level->style_count++;
        }
    }
    if (level->style_count > LEVEL_STYLES_MAX) {
        tiled_report_styles(reader);
    }
    level->styles =
        arena_copy(&level->arena, reader->styles, (size_t)level->style_count, sizeof(CellStyle));
    level->cells = arena_alloc(&level->arena, area, sizeof(uint16_t));
    for (size_t cell = 0; cell < area; cell++) {
        level->cells[cell] = (uint16_t)kept_as[reader->cells[cell]];
    }
    for (int32_t i = 0; i < level->action_count; i++) {
        if (level->actions[i].verb == VERB_BECOME) {
            level->actions[i].number = kept_as[level->actions[i].number];
        }
    }
    free(kept_as);
}
