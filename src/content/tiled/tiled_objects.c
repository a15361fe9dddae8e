/* Objects: things, and rectangles that paint cells. */
#include <math.h>
#include <string.h>

#include "cinderhold/base/strings.h"
#include "tiled_reader.h"

/* In cells of the level. */
typedef struct {
    double x, y, half_width, half_height; /* about its centre, after rotation */
    int64_t rotation;                     /* clockwise, in millionths of a degree */
} Shape;

static double number(const Traits *traits, const char *name)
{
    return (double)node_decimal(traits_with(traits, name), name, 0) / DECIMAL_ONE;
}

/* How far across and down the object its position lies, from 0 to 1. */
static void find_alignment(const Traits *traits, double *across, double *down)
{
    const Tileset *set = traits->tile.set;
    const char *name = set != NULL ? node_get(set->node, "objectalignment") : NULL;
    if (name == NULL || strcmp(name, "unspecified") == 0) {
        name = traits_with(traits, "gid") != NULL ? "bottomleft" : "topleft";
    }
    *across = strstr(name, "left") != NULL ? 0 : strstr(name, "right") != NULL ? 1 : 0.5;
    *down = strstr(name, "top") != NULL ? 0 : strstr(name, "bottom") != NULL ? 1 : 0.5;
}

static Shape find_shape(const TiledReader *reader, const Layer *layer, const Traits *traits)
{
    const double radians_per_degree = 0.017453292519943295;
    const Node *sizes = traits->tile.set != NULL ? traits->tile.set->node : NULL;
    const bool sized = traits_with(traits, "width") != NULL;
    const double width =
        sized ? number(traits, "width") : (double)node_integer(sizes, "tilewidth", 0);
    const double height =
        sized ? number(traits, "height") : (double)node_integer(sizes, "tileheight", 0);
    double across = 0;
    double down = 0;
    find_alignment(traits, &across, &down);
    const double sine = sin(number(traits, "rotation") * radians_per_degree);
    const double cosine = cos(number(traits, "rotation") * radians_per_degree);
    const double dx = (0.5 - across) * width;
    const double dy = (0.5 - down) * height;
    const double x =
        number(traits, "x") + (double)layer->offset_x / DECIMAL_ONE + dx * cosine - dy * sine;
    const double y =
        number(traits, "y") + (double)layer->offset_y / DECIMAL_ONE + dx * sine + dy * cosine;
    const double cell_width = (double)node_integer(reader->map, "tilewidth", 1);
    const double cell_height = (double)node_integer(reader->map, "tileheight", 1);
    return (Shape){x / cell_width - reader->origin_x, y / cell_height - reader->origin_y,
                   (fabs(width * cosine) + fabs(height * sine)) / 2 / cell_width,
                   (fabs(width * sine) + fabs(height * cosine)) / 2 / cell_height,
                   node_decimal(traits_with(traits, "rotation"), "rotation", 0)};
}

/* What lies far outside stays outside, and within the range of the type. */
static Fixed to_fixed(double cells)
{
    return (Fixed)lround(fmax(-1, fmin(cells, LEVEL_SIDE_MAX + 1)) * FIXED_CELL);
}

/* Tiled saves six digits. `exact` keeps the rest for as long as the object has not been moved. */
static void restore_digits(const Node *exact, Placement *thing)
{
    enum { NEAR = FIXED_CELL / 512, NEAR_ANGLE = 1 << 14, WORD_BYTES = 24 };
    const char *text = property_value(exact);
    int64_t values[3];
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        char word[WORD_BYTES] = "";
        const size_t length = strcspn(text, " ");
        memcpy(word, text, length < sizeof word ? length : 0);
        if (!string_to_decimal(word, &values[i]) || values[i] < 0 ||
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

static void place_thing(TiledReader *reader, const Traits *traits, const char *type, Shape shape)
{
    Placement thing = {.type = type,
                       .position = {to_fixed(shape.x), to_fixed(shape.y)},
                       .angle = angle_from_microdegrees(-shape.rotation),
                       .place = tiled_place(reader, traits->objects[traits->object_count - 1])};
    const Node *exact = traits_property(traits, "exact");
    if (exact != NULL) {
        restore_digits(exact, &thing);
    }
    tiled_add_thing(reader, traits, thing);
}

/* The cells whose centres lie within; if none do, the cell under the middle. */
static void find_covered(double middle, double half, int32_t size, int32_t *first, int32_t *end)
{
    *first = fixed_floor(to_fixed(middle - half) + FIXED_CELL / 2);
    *end = fixed_floor(to_fixed(middle + half) + FIXED_CELL / 2);
    if (*first == *end) {
        *first = fixed_floor(to_fixed(middle));
        *end = *first + 1;
    }
    *first = int_clamp(*first, 0, size);
    *end = int_clamp(*end, 0, size);
}

static void paint_area(TiledReader *reader, Traits *traits, int32_t kind, Shape shape)
{
    const Level *level = reader->level;
    int32_t left = 0;
    int32_t right = 0;
    int32_t top = 0;
    int32_t bottom = 0;
    find_covered(shape.x, shape.half_width, level->width, &left, &right);
    find_covered(shape.y, shape.half_height, level->height, &top, &bottom);
    tiled_spend(reader, traits->nodes[traits->count - 1], (right - left) * (bottom - top));
    int32_t under = INT32_MIN;
    int32_t result = 0;
    for (int32_t y = top; y < bottom; y++) {
        for (int32_t x = left; x < right && tiled_may_continue(reader); x++) {
            int32_t *cell = &reader->cells[y * level->width + x];
            if (*cell != under && traits_gather(reader, traits)) {
                under = *cell;
                result = tiled_paint(reader, under, kind, traits);
            }
            *cell = result;
        }
    }
}

static void report_ignored(TiledReader *reader, const Traits *traits, const Node *object)
{
    const char *class = traits_class(traits);
    const char *name = class != NULL ? class : node_get(traits_with(traits, "name"), "name");
    if (!tiled_is_news(reader, name != NULL ? name : "")) {
        return;
    }
    if (name == NULL) {
        diagnostics_warning(reader->diagnostics, tiled_place(reader, object),
                            "objects without a class are ignored");
    } else {
        diagnostics_warning(reader->diagnostics, tiled_place(reader, object),
                            "'%s' is no type of thing or kind of cell; such objects are ignored",
                            name);
    }
    diagnostics_hint(reader->diagnostics, "give it a class such as player, 3004, door or area");
    if (name != NULL && reader->diagnostics->last_was_kept) {
        diagnostics_suggest(reader->diagnostics, tiled_suggest_type(reader, name));
    }
}

static void place_object(TiledReader *reader, const Layer *layer, const Node *object)
{
    Traits traits;
    if (!tiled_object_traits(reader, layer->settings, object, &traits)) {
        return;
    }
    const Shape shape = find_shape(reader, layer, &traits);
    const char *class = traits_class(&traits);
    if (class != NULL && string_equal_folded(class, "area")) {
        paint_area(reader, &traits, -1, shape);
        return;
    }
    const char *type = tiled_type_of(reader, &traits);
    int32_t kind = tiled_kind_of(reader, &traits);
    const int32_t role = tiled_layer_role(layer->node);
    kind =
        kind < 0 && type == NULL && class == NULL && role <= ROLE_CEILING && role != CELL_TELEPORT
            ? role
            : kind;
    if (kind >= 0) {
        paint_area(reader, &traits, kind, shape);
    }
    if (type != NULL) {
        place_thing(reader, &traits, type, shape);
    } else if (kind < 0) {
        report_ignored(reader, &traits, object);
    }
}

void tiled_place_objects(TiledReader *reader)
{
    for (const Layer *layer = reader->first_layer; layer != NULL; layer = layer->next) {
        FOR_EACH_CHILD(object, layer->node)
        {
            if (node_is(object, "object") && tiled_may_continue(reader)) {
                place_object(reader, layer, object);
            }
        }
    }
}
