/* The Works' brick and concrete. */
#include "textures/recipe.h"

static void brick(Relief *r)
{
    relief_fill(r, S_MORTAR, 1.4f);
    for (int half = 0; half < 2; half++) {
        for (int row = 0; row < 6; row++) {
            int upper = half * 64 + row * 64 / 6;
            int height = (row + 1) * 64 / 6 - row * 64 / 6;
            for (int i = 0; i < 5; i++) {
                SLAB(r, (float)(2 * i + row % 2) * 12.8f, upper, 24.3f, height - 1, 3,
                     hash(row, i, half) < .35f ? S_BRICK_BURNT : S_BRICK, .rough = .35f,
                     .bevel = 1.2f, .tone = 1 + .24f * hash(i, row, half + 2));
            }
        }
    }
}

static void brick_secret(Relief *r)
{
    brick(r);
    recipe_secret_mark(r, 64);
}

static void brick_arch(Relief *r, int y, int radius)
{
    for (int i = 0; i <= 12; i++) {
        float angle = i * PI / 12;
        MARK(r, FIGURE_BOX, 64 + radius * cosf(angle), y - radius * sinf(angle), 7,
             (float)radius / 8, 5.5f, S_BRICK_BURNT, .turn = -angle / DEG, .rough = .25f);
    }
}

static void brick_oven(Relief *r)
{
    brick(r);
    brick_arch(r, 58, 42);
    SLAB(r, 28, 22, 72, 90, 6, S_IRON, .arch = 36, .bevel = 2, .tone = .8f, .leak = .3f);
    SLAB(r, 36, 30, 56, 48, -3, S_SOOT, .arch = 28);
    fit_fire(r, 64, 77, 27, 46, S_AMBER_GLOW);
    for (int x = 44; x < 90; x += 10) {
        ROD(r, x, 32 + (x - 64) * (x - 64) / 50.f, x, 78, 2, 3, S_DARK, .pile = true);
    }
    SLAB(r, 36, 84, 56, 22, 8, S_IRON, .corner = 3);
    fit_text(r, 64, 95, "No 7", 11, S_BRASS);
    fit_rivet_row(r, 32, 60, 0, 15, 4, S_IRON);
    fit_rivet_row(r, 96, 60, 0, 15, 4, S_IRON);
}

static void brick_window(Relief *r)
{
    brick(r);
    brick_arch(r, 46, 35);
    SLAB(r, 35, 17, 58, 78, 0, S_DARK, .arch = 29);
    for (int i = 0; i < 20; i++) {
        float luck = hash(i, 2, 8);
        int column = i % 4;
        bool corner = i < 4 && (column == 0 || column == 3);
        if (!corner) {
            SLAB(r, 39 + column * 13, 23 + row_of(i, 4) * 14, 11, 12, 0,
                 luck < .15f ? S_SOOT : S_AMBER_GLOW, .tone = .26f + .2f * luck + i * .018f,
                 .bevel = .7f);
        }
    }
    SLAB(r, 28, 95, 72, 9, 8, S_CONCRETE, .rough = .3f, .leak = .2f);
}

static void brick_pillar(Relief *r)
{
    brick(r);
    POST(r, 42, 44, 9, S_IRON, .bevel = 2, .tone = .95f);
    POST(r, 52, 24, 4, S_IRON, .bevel = 2, .tone = .8f);
    fit_rivet_row(r, 47, 8, 0, 16, 8, S_IRON);
    fit_rivet_row(r, 81, 8, 0, 16, 8, S_IRON);
    SLAB(r, 38, 6, 52, 20, 11, S_IRON, .corner = 3, .leak = .5f);
    fit_bolt(r, 51, 16, S_IRON);
    fit_bolt(r, 77, 16, S_IRON);
}

static void concrete_upper(Relief *r)
{
    relief_fill(r, S_MORTAR, 0);
    for (int y = 0; y < TILE; y += 64) {
        SLAB(r, 0, y, 127, 63, 2.5f, S_CONCRETE, .rough = .3f, .tone = .95f);
        for (int i = 0; i < 6; i++) {
            DISC(r, 22 + i % 3 * 42, y + 14 + row_of(i, 3) * 35, 2.4f, -2, S_MORTAR, .over = true,
                 .leak = .5f * hash(i, y, 1));
        }
    }
    fit_cracks(r, 2, 57);
}

static void concrete(Relief *r)
{
    concrete_upper(r);
    BAND(r, 76, 40, 0, S_OLIVE, .over = true, .tone = .85f);
    BAND(r, 71, 3, 0, S_HAZARD, .over = true, .tone = .8f);
    BAND(r, 114, 14, 6, S_CONCRETE, .bevel = 3, .tone = .72f);
}

static void concrete_secret(Relief *r)
{
    concrete(r);
    recipe_secret_mark(r, 64);
}

static void concrete_lamp(Relief *r)
{
    concrete(r);
    ROD(r, 64, 3, 64, 20, 2, 3, S_IRON);
    SLAB(r, 57, 0, 14, 7, 7, S_IRON, .corner = 2);
    SLAB(r, 36, 18, 56, 30, 7, S_IRON, .corner = 9, .bevel = 2, .leak = .5f);
    SLAB(r, 41, 23, 46, 20, 7, S_AMBER_GLOW, .corner = 6, .bevel = 5, .tone = 1.1f);
    for (int x = 52; x < 80; x += 12) {
        ROD(r, x, 22, x, 44, 1.1f, 8, S_DARK);
    }
}

static void concrete_cables(Relief *r)
{
    concrete(r);
    for (int i = 0; i < 3; i++) {
        ROD(r, -64, 24 + i * 9, 192, 24 + i * 9, 3.5f, 3, i == 1 ? S_COPPER : S_IRON, .tone = .95f);
    }
    SLAB(r, 12, 17, 8, 33, 8, S_IRON, .leak = .8f);
    ROD(r, 82, 50, 82, 114, 2.5f, 3, S_DARK, .rib = 3);
    SLAB(r, 62, 14, 40, 46, 10, S_TEAL, .corner = 2, .bevel = 2, .leak = .5f);
    fit_corner_rivets(r, 67, 19, 30, 36, S_IRON);
    POLYGON(r, 82, 39, 7, 3, 10.4f, S_HAZARD, .bevel = .6f);
    Strokes bolt = strokes_from_list("2,10 -1,5 2,5 -1,0");
    LINES(r, 82, 37, &bolt, 1, .9f, 0, S_DARK, .over = true);
}

const Asset MASONRY_TEXTURES[] = {
    TEXTURE("brick", brick, SOOTY),
    TEXTURE("brick_secret", brick_secret, SOOTY, brick),
    TEXTURE("brick_oven", brick_oven, SOOTY, brick, .frames = 4),
    TEXTURE("brick_window", brick_window, SOOTY),
    TEXTURE("brick_pillar", brick_pillar, SOOTY),
    TEXTURE("concrete", concrete, RUSTY, concrete_upper),
    TEXTURE("concrete_secret", concrete_secret, RUSTY, concrete_upper),
    TEXTURE("concrete_lamp", concrete_lamp, RUSTY, concrete_upper),
    TEXTURE("concrete_cables", concrete_cables, RUSTY, concrete_upper),
    {0},
};
