#include "cinderhold/ui/relief.h"

#include <math.h>

#include "cinderhold/sim/body.h"

/* With y down, the facet lies to the right of the way from `from` to `to`. */
typedef struct {
    Point from, to;
} Edge;

float tile_side(Tile tile)
{
    return hypotf(tile.east.x, tile.east.y);
}

/* Takes each pixel whose centre lies in the convex shape. */
static void fill_shape(Canvas canvas, const Point *corners, int32_t count, Pixel colour)
{
    float top = INFINITY;
    float bottom = -INFINITY;
    for (int32_t i = 0; i < count; i++) {
        top = fminf(top, corners[i].y);
        bottom = fmaxf(bottom, corners[i].y);
    }
    const int32_t last = int_min((int32_t)ceilf(bottom - 0.5F), canvas.height);
    for (int32_t row = int_max((int32_t)ceilf(top - 0.5F), 0); row < last; row++) {
        const float y = (float)row + 0.5F;
        float left = INFINITY;
        float right = -INFINITY;
        for (int32_t i = 0; i < count; i++) {
            /* From the upper end, so that two shapes agree on the edge that they share. */
            const bool falls = corners[i].y < corners[(i + 1) % count].y;
            const Point a = corners[falls ? i : (i + 1) % count];
            const Point b = corners[falls ? (i + 1) % count : i];
            if (a.y <= y && y < b.y) {
                const float x = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
                left = fminf(left, x);
                right = fmaxf(right, x);
            }
        }
        const int32_t from = left <= right ? (int32_t)ceilf(left - 0.5F) : 0;
        const int32_t to = left <= right ? (int32_t)ceilf(right - 0.5F) : 0;
        paint_rect(canvas, (Rect){from, row, to - from, 1}, colour);
    }
}

void tile_fill(Canvas canvas, Tile tile, Point from, Point to, Pixel colour)
{
    const Point corners[] = {tile_point(tile, from.x, from.y), tile_point(tile, to.x, from.y),
                             tile_point(tile, to.x, to.y), tile_point(tile, from.x, to.y)};
    if (tile.east.y != 0 || tile.east.x < 0) {
        fill_shape(canvas, corners, COUNT_OF(corners), colour);
        return;
    }
    const int32_t x = (int32_t)lroundf(corners[0].x);
    const int32_t y = (int32_t)lroundf(corners[0].y);
    paint_rect(canvas,
               (Rect){x, y, int_max((int32_t)lroundf(corners[2].x) - x, 1),
                      int_max((int32_t)lroundf(corners[2].y) - y, 1)},
               colour);
}

void facet_fill(const Facet *facet, Pixel colour)
{
    const Vec2 normal = grid_half_shape(facet->grid, facet->x, facet->y, facet->half).normal;
    if (normal.x == 0) {
        tile_fill(facet->canvas, facet->tile, (Point){0, 0}, (Point){1, 1}, colour);
        return;
    }
    const Point square = {normal.x > 0 ? 0 : 1, normal.y > 0 ? 0 : 1};
    const Point corners[] = {tile_point(facet->tile, square.x, square.y),
                             tile_point(facet->tile, 1 - square.x, square.y),
                             tile_point(facet->tile, square.x, 1 - square.y)};
    fill_shape(facet->canvas, corners, COUNT_OF(corners), colour);
}

/* A band that lies inside the edge, from share `begin` of it to share `end`. */
static void draw_band(const Facet *facet, Edge edge, float begin, float end, int32_t width,
                      Pixel ink)
{
    const Point run = {edge.to.x - edge.from.x, edge.to.y - edge.from.y};
    const float depth = (float)width / hypotf(run.x, run.y);
    const Point a = {edge.from.x + run.x * begin, edge.from.y + run.y * begin};
    const Point b = {edge.from.x + run.x * end, edge.from.y + run.y * end};
    const Point in = {-run.y * depth, run.x * depth};
    if (run.x != 0 && run.y != 0) {
        paint_line(facet->canvas, (Point){a.x + in.x / 2, a.y + in.y / 2},
                   (Point){b.x + in.x / 2, b.y + in.y / 2}, (float)width, ink);
        return;
    }
    paint_rect(facet->canvas,
               (Rect){(int32_t)lroundf(fminf(a.x, b.x + in.x)),
                      (int32_t)lroundf(fminf(a.y, b.y + in.y)),
                      (int32_t)lroundf(fabsf(b.x + in.x - a.x)),
                      (int32_t)lroundf(fabsf(b.y + in.y - a.y))},
               ink);
}

static void draw_edge(const Facet *facet, Edge edge, Ground beyond, Fixed tallness, Pixel wall,
                      float fade)
{
    const Opening own = facet_ground(facet).opening;
    const Opening other = beyond.opening;
    const Fixed rise = other.floor - own.floor;
    const int32_t side = (int32_t)lroundf(tile_side(facet->tile));
    const int32_t line = int_max(side / 14, 1);
    if (beyond.wall) {
        draw_band(facet, edge, 0, 1, int_max(side / 10, 1), colour_fade(wall, fade));
    } else if (rise > STEP_HEIGHT) {
        draw_band(facet, edge, 0, 1, 3 * line, colour_fade(INK_BLACK, 0.45F * fade));
        draw_band(facet, edge, 0, 1, 1, colour_fade(INK_LEDGE, 0.6F * fade));
    } else if (rise < -STEP_HEIGHT) {
        draw_band(facet, edge, 0, 1, line, colour_fade(INK_LEDGE, 0.8F * fade));
    } else if (rise != 0) {
        draw_band(facet, edge, 0, 1, 1,
                  colour_fade(rise > 0 ? INK_BLACK : INK_LEDGE, 0.35F * fade));
    }
    const bool is_low =
        !beyond.wall &&
        int_min(own.ceiling, other.ceiling) - int_max(own.floor, other.floor) < tallness;
    for (int32_t dash = 0; dash < 2 && is_low && own.ceiling - own.floor >= tallness; dash++) {
        draw_band(facet, edge, 0.1F + 0.5F * (float)dash, 0.4F + 0.5F * (float)dash, line + 1,
                  colour_fade(INK_LOW_OPENING, fade));
    }
}

void facet_draw_edges(const Facet *facet, Fixed tallness, Pixel wall, float fade)
{
    /* Each face runs from the corner with its own number to the one before that. */
    const Point corners[FACE_COUNT] = {tile_point(facet->tile, 1, 0), tile_point(facet->tile, 0, 0),
                                       tile_point(facet->tile, 0, 1),
                                       tile_point(facet->tile, 1, 1)};
    const Vec2 normal = grid_half_shape(facet->grid, facet->x, facet->y, facet->half).normal;
    for (Face face = 0; face < FACE_COUNT; face++) {
        const Vec2 step = face_step(face);
        const Point end = corners[(face + 3) % FACE_COUNT];
        if (vec2_dot(step, normal) <= 0) {
            const Vec2 across =
                vec2_add(cell_centre(facet->x, facet->y), vec2_scale(step, FIXED_CELL * 3, 4));
            draw_edge(facet, (Edge){corners[face], end}, grid_ground_at(facet->grid, across),
                      tallness, wall, fade);
        } else if (vec2_dot(face_step((face + 1) % FACE_COUNT), normal) > 0) {
            const Half other = facet->half == HALF_WEST ? HALF_EAST : HALF_WEST;
            draw_edge(facet, (Edge){corners[(face + 1) % FACE_COUNT], end},
                      grid_half(facet->grid, facet->x, facet->y, other), tallness, wall, fade);
        }
    }
}

void facet_draw_lift(const Facet *facet, float fade)
{
    const float side = tile_side(facet->tile);
    const float x = tile_point(facet->tile, 0.5F, 0.5F).x;
    const float y = tile_point(facet->tile, 0.5F, 0.5F).y;
    for (int32_t way = -1; way <= 1; way += 2) {
        const float reach = side * (float)way;
        paint_triangle(facet->canvas, (Point){x, y + reach * 0.32F},
                       (Point){x - side * 0.22F, y + reach * 0.06F},
                       (Point){x + side * 0.22F, y + reach * 0.06F}, colour_fade(INK_LIFT, fade));
    }
}

void facet_draw_machine(const Facet *facet, float fade)
{
    const CellStyle *style = level_cell(facet->grid->level, facet->x, facet->y);
    const float side = tile_side(facet->tile);
    const float width = fmaxf(side / 14, 1);
    const Pixel ink = colour_fade(INK_MACHINE, 0.7F * fade);
    if (style->push.given) {
        const Vec2 way = angle_vector(angle_from_microdegrees(style->push.value), FIXED_CELL);
        const Point run = {0.16F * (float)way.x / FIXED_CELL, 0.16F * (float)way.y / FIXED_CELL};
        for (int32_t arm = -1; arm <= 1; arm += 2) {
            const float out = 1.5F * (float)arm;
            paint_line(
                facet->canvas, tile_point(facet->tile, 0.5F + run.x, 0.5F + run.y),
                tile_point(facet->tile, 0.5F - run.x + run.y * out, 0.5F - run.y - run.x * out),
                width, ink);
        }
    }
    for (int32_t ring = 1; ring <= 2 && style->launch != 0; ring++) {
        paint_ring(facet->canvas, tile_point(facet->tile, 0.5F, 0.5F), side * 0.18F * (float)ring,
                   width, ink);
    }
}
