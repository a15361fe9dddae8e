/* Objects: things, and shapes that paint cells. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cinderhold/base/strings.h"
#include "tiled_shapes.h"

/* What lies far outside stays outside, and within the range of the type. */
static Fixed to_fixed(double cells)
{
    return (Fixed)lround(fmax(-1, fmin(cells, LEVEL_SIDE_MAX + 1)) * FIXED_CELL);
}

/* Tiled saves six digits. `exact` keeps the rest for as long as the object has not been moved. */
static void restore_digits(const Node *exact, Placement *thing)
{
    enum { NEAR = FIXED_CELL / 512, NEAR_ANGLE = 1 << 14 };
    const char *text = property_value(exact);
    int64_t values[3];
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        const size_t length = strcspn(text, " ");
        if (!node_parse_decimal(text, length, &values[i]) || values[i] < 0 ||
            values[i] > (int64_t)LEVEL_SIDE_MAX * DECIMAL_ONE) {
            return;
        }
        text += length + strspn(text + length, " ");
    }
    const Vec2 position = {field_position_from_decimal(values[0]),
                           field_position_from_decimal(values[1])};
    if (vec2_shorter_than(vec2_sub(position, thing->position), NEAR)) {
        thing->position = position;
    }
    const Angle angle = angle_from_microdegrees(values[2]);
    if (angle - thing->angle + NEAR_ANGLE < 2 * NEAR_ANGLE) {
        thing->angle = angle;
    }
}

static void place_thing(TiledReader *reader, const Traits *traits, const char *type,
                        const Shape *shape)
{
    const Point middle = shape_middle(shape);
    const Angle mirrored = traits->tile.flips & FLIP_X ? ANGLE_180 : 0;
    const int64_t rotation = node_decimal(traits_with(traits, "rotation"), "rotation", 0);
    Placement thing = {.type = type,
                       .position = {to_fixed(middle.x), to_fixed(middle.y)},
                       .angle = angle_from_microdegrees(-rotation) + mirrored,
                       .place = tiled_place(reader, traits->objects[traits->object_count - 1])};
    const Node *exact = traits_property(traits, "exact");
    if (exact != NULL) {
        restore_digits(exact, &thing);
    }
    tiled_add_thing(reader, traits, thing);
}

/* An object that is being painted. Most cells have the style of the one before. */
typedef struct {
    TiledReader *reader;
    Traits *traits;
    int32_t kind, under, result;
    bool gives[HEIGHT_LAYERS]; /* a height, in place of what the layer has there */
    Height height;             /* on a layer of heights, whose role is `kind` */
    uint32_t kinds;            /* a bit for each that it has left */
    bool overlaps;             /* and that has been reported */
} Fill;

/* Areas may overlap for their looks, but a cell has room for only one of each link. */
static void check_overlap(Fill *fill)
{
    static const char *const NAMES[] = {"tag", "target", "trigger"};
    TiledReader *reader = fill->reader;
    if (fill->kind >= 0 || fill->under < reader->tile_style_count) {
        return;
    }
    const CellStyle *old = &reader->styles[fill->under];
    const CellStyle *style = &reader->styles[fill->result];
    const Tag links[][2] = {
        {old->tag, style->tag}, {old->target, style->target}, {old->trigger, style->trigger}};
    for (size_t i = 0; i < COUNT_OF(links) && !fill->overlaps; i++) {
        if (links[i][0] != 0 && links[i][0] != links[i][1]) {
            const Traits *traits = fill->traits;
            const TagSpelling lost = level_spell_tag(reader->level, links[i][0]);
            fill->overlaps = true;
            diagnostics_warning(
                reader->diagnostics, tiled_place(reader, traits->objects[traits->object_count - 1]),
                "where this area overlaps another object, cells lose %s=%s", NAMES[i], lost.text);
            diagnostics_hint(reader->diagnostics, "a cell has one %s, so keep the two apart",
                             NAMES[i]);
        }
    }
}

static void fill_cell(void *context, int32_t index)
{
    Fill *fill = context;
    TiledReader *reader = fill->reader;
    int32_t *cell = &reader->cells[index];
    if (role_is_height(fill->kind)) {
        tiled_set_height(reader, fill->kind, index, fill->height);
        return;
    }
    if (*cell != fill->under) {
        if (!traits_gather(reader, fill->traits)) {
            return;
        }
        fill->under = *cell;
        fill->result = tiled_paint(reader, fill->under, fill->kind, fill->traits);
        fill->kinds |= 1U << reader->styles[fill->result].kind;
        check_overlap(fill);
    }
    *cell = fill->result;
    for (int32_t i = 0; i < HEIGHT_LAYERS; i++) {
        if (fill->gives[i]) {
            tiled_set_height(reader, ROLE_FLOOR_Z + i, index, (Height){0});
        }
    }
}

/* Returns a bit for each kind of cell that is left under the shape. */
static uint32_t paint_area(TiledReader *reader, Traits *traits, int32_t kind, const Shape *shape)
{
    const Node *object = traits->objects[traits->object_count - 1];
    Fill fill = {reader, traits, kind, INT32_MIN,
                 .gives = {traits_property(traits, "floor_z") != NULL,
                           traits_property(traits, "ceiling_z") != NULL}};
    if (role_is_height(kind)) {
        fill.height = tiled_height_of(reader, traits, kind, tiled_place(reader, object));
    }
    shape_cover(reader, shape, fill_cell, &fill);
    if (reader->level->format < 2 && fill.kinds != 0 &&
        style_needs_format_2(&reader->styles[fill.result])) {
        tiled_need_heights(reader, tiled_place(reader, object));
    }
    return fill.kinds;
}

static void report_ignored(TiledReader *reader, const Traits *traits, const Node *object)
{
    const char *class = traits_class(traits);
    const char *name = class != NULL ? class : node_get(traits_with(traits, "name"), "name");
    if (!tiled_is_news(reader, name != NULL ? name : "")) {
        return;
    }
    if (name == NULL || string_equal_folded(name, "area") || string_equal_folded(name, "trigger")) {
        diagnostics_warning(reader->diagnostics, tiled_place(reader, object),
                            "objects without a class are ignored");
    } else {
        diagnostics_warning(reader->diagnostics, tiled_place(reader, object),
                            "'%s' is no type of thing or kind of cell; such objects are ignored",
                            name);
    }
    diagnostics_hint(reader->diagnostics,
                     "give it a class such as player, 3004, door, area or trigger");
    if (name != NULL && reader->diagnostics->last_was_kept) {
        diagnostics_suggest(reader->diagnostics, tiled_suggest_type(reader, name));
    }
}

/* A tile brings its class with it, so naming the object does not make it another thing. */
static void check_name(TiledReader *reader, const Node *object, const char *type)
{
    const char *name = node_get(object, "name");
    int64_t number = 0;
    if (name == NULL || string_equal_folded(name, type) || string_to_integer(name, &number)) {
        return;
    }
    const ActorId named = tables_find_actor(reader->tables, name);
    if (named != NONE && named != tables_find_actor(reader->tables, type) &&
        tiled_is_news(reader, name)) {
        diagnostics_warning(reader->diagnostics, tiled_place(reader, object),
                            "this object is named %s, but its class makes it a %s", name, type);
        diagnostics_hint(reader->diagnostics, "set its class, or type, to %s", name);
    }
}

static void place_shape(TiledReader *reader, Traits *traits, const Shape *shape)
{
    const Node *object = traits->objects[traits->object_count - 1];
    const char *class = traits_class(traits);
    const int32_t role = tiled_layer_role(traits->layer->node);
    bool is_area = class != NULL && string_equal_folded(class, "area");
    if (role_is_height(role) && (class == NULL || traits_are_height(traits))) {
        paint_area(reader, traits, role, shape);
        return;
    }
    const char *type = is_area ? NULL : tiled_type_of(reader, traits);
    int32_t kind = is_area ? -1 : tiled_kind_of(reader, traits);
    if (kind < 0 && type == NULL && class == NULL) {
        kind = role <= ROLE_CEILING && role != CELL_TELEPORT ? role : -1;
        is_area = tiled_is_linked(reader, traits);
    }
    const uint32_t kinds = kind >= 0 || is_area ? paint_area(reader, traits, kind, shape) : 0;
    if (type != NULL) {
        place_thing(reader, traits, type, shape);
        check_name(reader, object, type);
    }
    if (type != NULL || kinds != 0) {
        tiled_check_effect(reader, object, kinds, type != NULL);
    } else if (kind >= 0 || is_area) {
        diagnostics_warning(reader->diagnostics, tiled_place(reader, object),
                            "this object covers no cell of the map");
    } else {
        report_ignored(reader, traits, object);
    }
}

static void place_object(TiledReader *reader, const Layer *layer, const Node *object)
{
    Traits traits;
    Shape shape = {0};
    if (tiled_object_traits(reader, layer, object, &traits) &&
        !tiled_take_trigger(reader, &traits) && shape_read(reader, &traits, &shape) &&
        (shape.outline != OUTLINE_TEXT || traits_class(&traits) != NULL)) {
        place_shape(reader, &traits, &shape);
    }
    free(shape.points);
}

void tiled_place_objects(TiledReader *reader)
{
    reader->tile_style_count = (int32_t)reader->style_keys.count;
    for (const Layer *layer = reader->first_layer; layer != NULL; layer = layer->next) {
        FOR_EACH_CHILD(object, layer->node)
        {
            if (node_is(object, "object") && tiled_may_continue(reader)) {
                place_object(reader, layer, object);
            }
        }
    }
}
