/* The layers floor_z and ceiling_z. */
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"
#include "tiled_reader.h"

static const char *const NAMES[HEIGHT_LAYERS] = {"floor_z", "ceiling_z"};

bool traits_are_height(const Traits *traits)
{
    const char *class = traits_class(traits);
    return class != NULL && string_equal_folded(class, "height") &&
           traits_property(traits, "z") != NULL;
}

/* A slip of the brush is reported once for each layer and tile. */
static bool is_new_slip(TiledReader *reader, const Traits *traits)
{
    return traits->object_count > 0 ||
           tiled_is_news(reader,
                         arena_format(&reader->forest.arena, "slip %p %p %d",
                                      (const void *)traits->layer, (const void *)traits->tile.set,
                                      (int32_t)traits->tile.id));
}

Height tiled_height_of(TiledReader *reader, const Traits *traits, int32_t role, Place place)
{
    Diagnostics *diagnostics = reader->diagnostics;
    const char *layer = node_get(traits->layer->node, "name");
    if (!role_is_height(role)) {
        if (is_new_slip(reader, traits)) {
            diagnostics_error(diagnostics, place,
                              "this tile is a height, but it is on layer '%.100s'",
                              layer != NULL ? layer : "");
            diagnostics_hint(diagnostics, "paint heights on a layer named floor_z or ceiling_z");
        }
        return (Height){0};
    }
    tiled_need_heights(reader, place);
    const char *name = NAMES[role - ROLE_FLOOR_Z];
    const Node *property = traits_property(traits, name);
    property = property != NULL ? property : traits_property(traits, "z");
    Height height = {0};
    if (property == NULL && is_new_slip(reader, traits)) {
        diagnostics_error(diagnostics, place, "this %s is on the layer %s, but has no height",
                          traits->object_count > 0 ? "object" : "tile", name);
        diagnostics_hint(diagnostics, "erase it, or give it a property z in units");
    } else if (property != NULL) {
        Diagnostics faults = {0};
        height.given = tiled_spend(reader, property, (int64_t)strlen(property_value(property))) &&
                       text_to_integer(property_value(property), (Place){0}, name,
                                       -HEIGHT_UNITS_MAX, HEIGHT_UNITS_MAX, &height.units, &faults);
        if (faults.count > 0 && tiled_is_first_look(reader, property, "value")) {
            faults.items[0].place = tiled_place(reader, property);
            diagnostics_move(&faults, SEVERITY_ERROR, diagnostics);
        }
        diagnostics_free(&faults);
    }
    return height;
}

void tiled_set_height(TiledReader *reader, int32_t role, int32_t cell, Height height)
{
    const size_t area = (size_t)reader->level->width * (size_t)reader->level->height;
    Height **layer = &reader->heights[role - ROLE_FLOOR_Z];
    if (*layer == NULL && height.given) {
        *layer = arena_alloc(&reader->forest.arena, area, sizeof height);
    }
    if (*layer != NULL) {
        (*layer)[cell] = height;
    }
}

/* A style with another height. Working that out is slow, and most cells repeat another. */
typedef struct {
    bool known;
    int32_t under, units, result;
} Raised;

enum { RAISED_SLOTS = 4096 };

static int32_t raise_style(TiledReader *reader, Raised *known, bool ceiling, int32_t under,
                           Height height)
{
    Raised *slot = &known[((uint32_t)height.units * 31 + (uint32_t)under * 1021) % RAISED_SLOTS];
    if (!slot->known || slot->under != under || slot->units != height.units) {
        CellStyle style = reader->styles[under];
        *(ceiling ? &style.ceiling_z : &style.floor_z) = height;
        style.symbol = '\0';
        *slot = (Raised){true, under, height.units, tiled_intern_style(reader, style)};
    }
    return slot->result;
}

static uint8_t *finish_layer(TiledReader *reader, bool ceiling)
{
    Level *level = reader->level;
    const Height *heights = reader->heights[ceiling];
    const int32_t area = heights != NULL ? level->width * level->height : 0;
    const int32_t step = level->step_units;
    Raised *known = memory_alloc(RAISED_SLOTS, sizeof *known);
    uint8_t *layer = NULL;
    for (int32_t cell = 0; cell < area && tiled_may_continue(reader); cell++) {
        const Height height = heights[cell];
        int32_t *style = &reader->cells[cell];
        if (height.given && height.units >= 0 && height.units % step == 0 &&
            height.units / step <= LAYER_STEPS_MAX) {
            layer = layer != NULL ? layer : arena_alloc(&level->arena, (size_t)area, 1);
            layer[cell] = (uint8_t)(height.units / step + 1);
        } else if (height.given && !cell_kind_is_cut(reader->styles[*style].kind)) {
            *style = raise_style(reader, known, ceiling, *style, height);
        }
    }
    free(known);
    return layer;
}

void tiled_finish_heights(TiledReader *reader)
{
    reader->level->floor_steps = finish_layer(reader, false);
    reader->level->ceiling_steps = finish_layer(reader, true);
}
