#include "tiled_shapes.h"

#include <math.h>
#include <string.h>

#include "cinderhold/base/memory.h"
#include "cinderhold/base/strings.h"

/* A cell is tried just short of its centre, so that of two shapes that meet there, one has it. */
static const Point CENTRE = {0.5 - 2e-7, 0.5 - 1e-7};

static double number(const Node *node, const char *name)
{
    return (double)node_decimal(node, name, 0) / DECIMAL_ONE;
}

static double inherited(const Traits *traits, const char *name)
{
    return number(traits_with(traits, name), name);
}

/* The most particular object that has an outline is `*owner`. In JSON, the plain ones are flags. */
static Outline find_outline(const Traits *traits, const Node **owner)
{
    static const char *const NAMES[] = {"point",   "ellipse",  "capsule",
                                        "polygon", "polyline", "text"};
    for (int32_t i = traits->object_count; i > 0; i--) {
        *owner = traits->objects[i - 1];
        for (Outline outline = 0; outline < OUTLINE_RECTANGLE; outline++) {
            const char *flag = node_get(*owner, NAMES[outline]);
            if (node_child(*owner, NAMES[outline]) != NULL ||
                (flag != NULL && strcmp(flag, "true") == 0)) {
                return outline;
            }
        }
    }
    return OUTLINE_RECTANGLE;
}

static bool add_point(TiledReader *reader, Shape *shape, Point point)
{
    shape->points = memory_reserve(shape->points, &shape->capacity, shape->count + 1, sizeof point);
    shape->points[shape->count++] = point;
    return tiled_spend(reader, shape->object, 2 * STEPS_PER_NODE);
}

static bool parse_points(TiledReader *reader, const Node *list, Shape *shape)
{
    const char *text = node_get(list, "points");
    bool good = tiled_spend(reader, list, (int64_t)strlen(text));
    while (good && *(text += strspn(text, " ")) != '\0') {
        const size_t comma = strcspn(text, ", ");
        const size_t end = strcspn(text, " ");
        int64_t x = 0;
        int64_t y = 0;
        if (comma == end || !node_parse_decimal(text, comma, &x) ||
            !node_parse_decimal(text + comma + 1, end - comma - 1, &y)) {
            diagnostics_error(reader->diagnostics, tiled_place(reader, list),
                              "'%.*s' is not a point such as 64,-32", end < 40 ? (int)end : 40,
                              text);
            return false;
        }
        good = add_point(reader, shape, (Point){(double)x / DECIMAL_ONE, (double)y / DECIMAL_ONE});
        text += end;
    }
    return good;
}

/* TMX has one element for all the points, and JSON one for each. */
static bool read_points(TiledReader *reader, const Node *owner, Shape *shape)
{
    if (owner == NULL) {
        return true;
    }
    FOR_EACH_CHILD(child, owner)
    {
        if ((node_is(child, "polygon") || node_is(child, "polyline")) &&
            !(node_get(child, "points") != NULL
                  ? parse_points(reader, child, shape)
                  : add_point(reader, shape, (Point){number(child, "x"), number(child, "y")}))) {
            return false;
        }
    }
    Point low = shape->count > 0 ? shape->points[0] : (Point){0};
    Point high = low;
    for (size_t i = 1; i < shape->count; i++) {
        low = (Point){fmin(low.x, shape->points[i].x), fmin(low.y, shape->points[i].y)};
        high = (Point){fmax(high.x, shape->points[i].x), fmax(high.y, shape->points[i].y)};
    }
    shape->middle = (Point){(low.x + high.x) / 2, (low.y + high.y) / 2};
    shape->half = (Point){(high.x - low.x) / 2, (high.y - low.y) / 2};
    return true;
}

static void read_box(const Traits *traits, Shape *shape)
{
    const Tileset *set = traits->tile.set;
    const Point own = {tiled_tile_size(traits->tile, "width"),
                       tiled_tile_size(traits->tile, "height")};
    Point size = {inherited(traits, "width"), inherited(traits, "height")};
    size = (Point){size.x != 0 ? size.x : own.x, size.y != 0 ? size.y : own.y};
    const char *anchor = set != NULL ? node_get(set->node, "objectalignment") : NULL;
    if (anchor == NULL || strcmp(anchor, "unspecified") == 0) {
        anchor = traits_with(traits, "gid") != NULL ? "bottomleft" : "topleft";
    }
    const int32_t right = (strstr(anchor, "left") != NULL) - (strstr(anchor, "right") != NULL);
    const int32_t down = (strstr(anchor, "top") != NULL) - (strstr(anchor, "bottom") != NULL);
    shape->half = (Point){fabs(size.x) / 2, fabs(size.y) / 2};
    shape->middle = (Point){right * size.x / 2, down * size.y / 2};
    if (set != NULL) { /* Its offset is stretched with the tile. */
        shape->middle.x += set->offset_x * size.x / fmax(own.x, 1);
        shape->middle.y += set->offset_y * size.y / fmax(own.y, 1);
    }
}

bool shape_read(TiledReader *reader, const Traits *traits, Shape *shape)
{
    const double radians = inherited(traits, "rotation") * 0.017453292519943295;
    const Point cell = {reader->cell_width, reader->cell_height};
    const Node *owner = NULL;
    *shape = (Shape){find_outline(traits, &owner),
                     {inherited(traits, "x") + traits->layer->offset_x - reader->origin.x * cell.x,
                      inherited(traits, "y") + traits->layer->offset_y - reader->origin.y * cell.y},
                     sin(radians),
                     cos(radians),
                     cell,
                     .object = traits->objects[traits->object_count - 1]};
    if (shape->outline == OUTLINE_POLYGON || shape->outline == OUTLINE_POLYLINE) {
        return read_points(reader, owner, shape);
    }
    if (shape->outline != OUTLINE_POINT) {
        read_box(traits, shape);
    }
    return true;
}

static Point to_cells(const Shape *shape, Point own)
{
    return (Point){(shape->anchor.x + own.x * shape->cosine - own.y * shape->sine) / shape->cell.x,
                   (shape->anchor.y + own.x * shape->sine + own.y * shape->cosine) / shape->cell.y};
}

Point shape_middle(const Shape *shape)
{
    return to_cells(shape, shape->middle);
}

/* A rectangle, a capsule and an ellipse differ only in how round their corners are. */
static bool box_holds(const Shape *shape, Point cells)
{
    const Point half = shape->half;
    const double dx = cells.x * shape->cell.x - shape->anchor.x;
    const double dy = cells.y * shape->cell.y - shape->anchor.y;
    const double x = fabs(dx * shape->cosine + dy * shape->sine - shape->middle.x);
    const double y = fabs(dy * shape->cosine - dx * shape->sine - shape->middle.y);
    const double radius = shape->outline == OUTLINE_CAPSULE ? fmin(half.x, half.y) : 0;
    const Point corner = shape->outline == OUTLINE_ELLIPSE ? half : (Point){radius, radius};
    const Point into = {x - half.x + corner.x, y - half.y + corner.y};
    return x < half.x && y < half.y &&
           (into.x <= 0 || into.y <= 0 || hypot(into.x / corner.x, into.y / corner.y) <= 1);
}

typedef struct {
    TiledReader *reader;
    const Shape *shape;
    CellVisitor *visit;
    void *context;
    bool covered;
} Cover;

static int32_t clamped(double cells, int32_t low, int32_t high)
{
    return (int32_t)fmax(low, fmin(cells, high));
}

static void cover_row(Cover *cover, int32_t y, int32_t left, int32_t right)
{
    const Shape *shape = cover->shape;
    const double line = y + CENTRE.y;
    bool crossed[LEVEL_SIDE_MAX + 1]; /* by an odd number of edges, just before that centre */
    memset(crossed + left, 0, (size_t)(right - left) + 1);
    for (size_t i = 0; i < shape->count; i++) {
        const Point a = to_cells(shape, shape->points[i]);
        const Point b = to_cells(shape, shape->points[i > 0 ? i - 1 : shape->count - 1]);
        if ((a.y < line) != (b.y < line)) {
            const double x = a.x + (b.x - a.x) * (line - a.y) / (b.y - a.y);
            crossed[clamped(ceil(x - CENTRE.x), left, right)] ^= true;
        }
    }
    bool inside = false;
    for (int32_t x = left; x < right; x++) {
        inside =
            shape->count > 0 ? inside != crossed[x] : box_holds(shape, (Point){x + CENTRE.x, line});
        if (inside) {
            cover->covered = true;
            cover->visit(cover->context, y * cover->reader->level->width + x);
        }
    }
}

static void cover_inside(Cover *cover)
{
    const Shape *shape = cover->shape;
    const Level *level = cover->reader->level;
    const Point middle = shape_middle(shape);
    const Point half = shape->half;
    const double across =
        (fabs(half.x * shape->cosine) + fabs(half.y * shape->sine)) / shape->cell.x;
    const double down = (fabs(half.x * shape->sine) + fabs(half.y * shape->cosine)) / shape->cell.y;
    const int32_t left = clamped(floor(middle.x - across), 0, level->width);
    const int32_t right = clamped(ceil(middle.x + across), 0, level->width);
    const int32_t bottom = clamped(ceil(middle.y + down), 0, level->height);
    for (int32_t y = clamped(floor(middle.y - down), 0, level->height);
         y < bottom &&
         tiled_spend(cover->reader, shape->object, right - left + (int64_t)shape->count);
         y++) {
        cover_row(cover, y, left, right);
    }
}

/* One cell for each along its longer axis, so that a line of walls has no gap. */
static void cover_line(const Cover *cover, Point own_from, Point own_to)
{
    const double snap = 1e-9; /* for a point on the grid that was turned */
    const Level *level = cover->reader->level;
    const Point from = to_cells(cover->shape, own_from);
    const Point to = to_cells(cover->shape, own_to);
    const Point first = {floor(from.x + snap), floor(from.y + snap)};
    const Point way = {floor(to.x + snap) - first.x, floor(to.y + snap) - first.y};
    const int32_t steps = clamped(fmax(fabs(way.x), fabs(way.y)), 0, LAYER_CELLS_MAX);
    const bool allowed = tiled_spend(cover->reader, cover->shape->object, steps + 1);
    for (int32_t i = 0; allowed && i <= steps; i++) {
        const double part = i / fmax(steps, 1);
        const int32_t x = clamped(round(first.x + way.x * part), -1, level->width);
        const int32_t y = clamped(round(first.y + way.y * part), -1, level->height);
        if (x >= 0 && y >= 0 && x < level->width && y < level->height) {
            cover->visit(cover->context, y * level->width + x);
        }
    }
}

void shape_cover(TiledReader *reader, const Shape *shape, CellVisitor *visit, void *context)
{
    Cover cover = {reader, shape, visit, context};
    if (shape->outline == OUTLINE_POLYLINE) {
        for (size_t i = 0; i < shape->count; i++) {
            cover_line(&cover, shape->points[i > 0 ? i - 1 : 0], shape->points[i]);
        }
        return;
    }
    cover_inside(&cover);
    if (!cover.covered) {
        /* Along its length, but for half a cell at each end. */
        const Point middle = shape->middle;
        const bool wide = shape->half.x >= shape->half.y && shape->count == 0;
        const bool tall = shape->half.x < shape->half.y && shape->count == 0;
        const Point reach = {wide ? fmax(0, shape->half.x - shape->cell.x / 2) : 0,
                             tall ? fmax(0, shape->half.y - shape->cell.y / 2) : 0};
        cover_line(&cover, (Point){middle.x - reach.x, middle.y - reach.y},
                   (Point){middle.x + reach.x, middle.y + reach.y});
    }
}
