#include "cinderhold/ui/relief.h"

#include <math.h>

#include "cinderhold/sim/body.h"

/* With y down, the facet lies to the right of the way from `from` to `to`. */
typedef struct {
    Point from, to;
} Edge;

void facet_fill(const Facet *facet, Pixel colour)
{
    const Rect cell = facet->rect;
    const Vec2 normal = grid_half_shape(facet->grid, facet->x, facet->y, facet->half).normal;
    if (normal.x == 0) {
        paint_rect(facet->canvas, cell, colour);
        return;
    }
    for (int32_t row = 0; row < cell.height; row++) {
        const int32_t west = normal.x == normal.y ? cell.width - row : row;
        paint_rect(facet->canvas,
                   normal.x > 0 ? (Rect){cell.x, cell.y + row, west, 1}
                                : (Rect){cell.x + west, cell.y + row, cell.width - west, 1},
                   colour);
    }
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
    const int32_t line = int_max(facet->rect.width / 14, 1);
    if (beyond.wall) {
        draw_band(facet, edge, 0, 1, int_max(facet->rect.width / 10, 1), colour_fade(wall, fade));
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
    const Rect cell = facet->rect;
    const float east = (float)(cell.x + cell.width);
    const float south = (float)(cell.y + cell.height);
    /* Each face runs from the corner with its own number to the one before that. */
    const Point corners[FACE_COUNT] = {{east, (float)cell.y},
                                       {(float)cell.x, (float)cell.y},
                                       {(float)cell.x, south},
                                       {east, south}};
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
    const float side = (float)facet->rect.width;
    const float x = (float)facet->rect.x + side / 2;
    const float y = (float)facet->rect.y + side / 2;
    for (int32_t way = -1; way <= 1; way += 2) {
        const float reach = side * (float)way;
        paint_triangle(facet->canvas, (Point){x, y + reach * 0.32F},
                       (Point){x - side * 0.22F, y + reach * 0.06F},
                       (Point){x + side * 0.22F, y + reach * 0.06F}, colour_fade(INK_LIFT, fade));
    }
}
