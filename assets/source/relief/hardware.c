#include "core/noise.h"
#include "core/vec.h"
#include "relief/fittings.h"

static float height_at(const Relief *r, int x, int y)
{
    return relief_texel(r, x * RELIEF_FINE, y * RELIEF_FINE)->height;
}

void fit_rivet(Relief *r, int x, int y, SurfaceId surface)
{
    DISC(r, x, y, 2, 0, surface, .over = true, .dome = 1.8f, .tone = 1.15f,
         .leak = .2f + .3f * hash(x, y, 1));
}

void fit_rivet_row(Relief *r, int x, int y, int dx, int dy, int count, SurfaceId surface)
{
    for (int i = 0; i < count; i++) {
        fit_rivet(r, x + i * dx, y + i * dy, surface);
    }
}

void fit_corner_rivets(Relief *r, int left, int upper, int width, int height, SurfaceId surface)
{
    fit_rivet_row(r, left, upper, width, 0, 2, surface);
    fit_rivet_row(r, left, upper + height, width, 0, 2, surface);
}

void fit_bolt(Relief *r, int x, int y, SurfaceId surface)
{
    DISC(r, x, y, 4.5f, -.8f, S_KEEP, .over = true, .bevel = 1, .tone = .8f);
    POLYGON(r, x, y, 3, 6, 3, surface, .over = true, .bevel = 1, .turn = 60 * hash(x, y, 2),
            .leak = .7f);
}

void fit_vent(Relief *r, int left, int upper, int width, int slats)
{
    float base = height_at(r, left, upper);
    SLAB(r, left - 3, upper - 3, width + 6, slats * 5 + 8, base + 2, S_IRON, .corner = 2,
         .leak = .3f);
    SLAB(r, left, upper, width, slats * 5 + 2, base - 4, S_SOOT, .bevel = .6f);
    for (int i = 0; i < slats; i++) {
        SLAB(r, left + 1, upper + 2 + i * 5, width - 2, 3, base, S_IRON, .bevel = .6f, .dome = 1);
    }
}

void fit_stripes(Relief *r, int left, int upper, int width, int height)
{
    for (int row = upper * RELIEF_FINE; row < (upper + height) * RELIEF_FINE; row++) {
        for (int column = left * RELIEF_FINE; column < (left + width) * RELIEF_FINE; column++) {
            bool yellow = (column + row) / (8 * RELIEF_FINE) % 2 != 0;
            relief_texel(r, column, row)->surface = yellow ? S_HAZARD : S_DARK;
        }
    }
}

void fit_text(Relief *r, int x, int y, const char *text, float size, SurfaceId surface)
{
    Strokes letters = strokes_from_text(text, 3.8f);
    LINES(r, x, y, &letters, size / 12, hi(size / 10, .9f), .2f, surface, .over = true,
          .bevel = .6f);
}

void fit_gauge(Relief *r, int x, int y, int radius)
{
    float base = height_at(r, x, y);
    DISC(r, x, y, radius, base + 3, S_BRASS, .leak = .4f);
    DISC(r, x, y, radius - 2, base + 2, S_BONE, .bevel = .6f, .tone = 1.35f);
    float reach = radius - 3;
    for (int i = 0; i < 6; i++) {
        float angle = 2.5f + .88f * i;
        DISC(r, x + reach * cosf(angle), y + reach * sinf(angle), .7f, 0, i > 3 ? S_RED : S_DARK,
             .over = true);
    }
    float needle = 3.5f + 3 * hash(x, y, 3);
    BAR(r, x, y, x + reach * cosf(needle), y + reach * sinf(needle), .7f, 0, S_DARK, .over = true);
}

void fit_wheel(Relief *r, int x, int y, int radius, SurfaceId surface)
{
    float top = height_at(r, x, y) + 3;
    for (int i = 0; i < 5; i++) {
        float angle = (hash(x, y, 4) + i) * 2 * PI / 5;
        ROD(r, x, y, x + (radius - 2) * cosf(angle), y + (radius - 2) * sinf(angle), 1.3f, top,
            surface, .pile = true);
    }
    DISC(r, x, y, radius, top + 1, surface, .ring = 3.6f, .dome = 1.8f, .pile = true);
    DISC(r, x, y, 3, top + 2, S_STEEL, .dome = 1.5f, .leak = .8f);
}

void fit_gear(Relief *r, int x, int y, int teeth, float top, float advance, SurfaceId surface)
{
    float size = 2 + teeth * 1.7f;
    float turn = advance * 360 / teeth;
    DISC(r, x, y, size, top, surface, .teeth = teeth, .turn = turn, .pile = true, .dome = .5f);
    DISC(r, x, y, size - 9, top - 2, surface, .tone = .72f);
    /* A hole to each tooth, so that a turn of one tooth is a loop. */
    for (int i = 0; i < teeth && teeth > 12; i++) {
        float angle = turn * DEG + i * 2 * PI / teeth;
        BAR(r, x + size * .42f * cosf(angle), y + size * .42f * sinf(angle),
            x + (size - 13) * cosf(angle), y + (size - 13) * sinf(angle), 1.4f, top - 5, S_SOOT,
            .bevel = .7f);
    }
    DISC(r, x, y, 2 + size / 5, top + 1, surface, .dome = 1);
    fit_bolt(r, x, y, S_IRON);
}

void fit_chain(Relief *r, int x, int upper, int links, float top)
{
    for (int i = 0; i < links; i++) {
        int y = upper + i * 16;
        OVAL(r, x, y, 4.5f, 7, top, S_IRON, .ring = 2.8f, .dome = 1.4f, .pile = true);
        ROD(r, x, y + 4, x, y + 12, 1.5f, top + 1.5f, S_IRON, .pile = true);
    }
}

void fit_riser(Relief *r, int x, float radius, float base, int y, SurfaceId surface)
{
    ROD(r, x, -64, x, 192, radius, base, surface, .tone = 1);
    for (int half = 0; half < 2; half++) {
        SLAB(r, x - radius - 2, y + half * 4, 2 * radius + 4, 3.6f, base + radius + 1, S_IRON,
             .bevel = 1.2f, .tone = .8f, .leak = .5f * half);
    }
    for (int side = -1; side <= 1 && radius > 6; side++) {
        DISC(r, x + side * radius * .7f, y - 1, 1.4f, 1, S_IRON, .over = true, .dome = 1);
    }
}

void fit_key_sign(Relief *r, KeyColour key, float radius, Mark style)
{
    style.w = style.h = radius;
    if (key == KEY_BLUE) {
        style.figure = FIGURE_OVAL;
    } else if (key == KEY_RED) {
        style.figure = FIGURE_POLYGON;
        style.w = radius * .68f;
        style.h = 3;
    } else {
        style.figure = FIGURE_BOX;
        style.w = style.h = radius * .88f;
    }
    relief_mark(r, style);
}
