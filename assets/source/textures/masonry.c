/* The Works' brick and concrete. */
#include "textures/recipe.h"

/* Stretchers, with a course of headers at every sixth. */
void recipe_brick(Relief *r)
{
    relief_fill(r, S_CONCRETE, 1.5f);
    BAND(r, -64, 256, 0, S_KEEP, .over = true, .tone = .72f);
    for (int row = 0; row < 12; row++) {
        int count = row % 6 == 5 ? 10 : 5;
        float width = (float)TILE / count;
        for (int i = 0; i < count; i++) {
            float left = (i + (count == 10 ? .5f : row % 2 * .5f)) * width + hash(row, i, 3);
            float luck = hash(row, i, 1);
            SLAB(r, left, row * TILE / 12.f, width - 1.2f, 9.6f, 2.7f + .6f * hash(i, row, 4),
                 luck < .45f ? S_BRICK_BURNT : S_BRICK, .rough = luck > .75f ? .55f : .22f,
                 .bevel = 1.1f, .tone = .92f + .3f * hash(i, row, 2));
        }
    }
}

/* The chimney breast over an oven. */
static void flue(Relief *r)
{
    recipe_brick(r);
    POST(r, 32, 64, 7, S_KEEP, .over = true, .tone = .74f);
    for (int i = 0; i < 24; i++) {
        int width = row_of(i, 2) % 2 ? 11 : 18;
        SLAB(r, i % 2 ? 98 - width : 30, row_of(i, 2) * TILE / 12.f, width, 10, 10.5f, S_FIREBRICK,
             .rough = .25f, .bevel = 1, .tone = .78f);
    }
    DISC(r, 64, 64, 9, 12, S_IRON, .tone = .8f, .leak = .4f);
    fit_bolt(r, 64, 64, S_IRON);
}

VARIANT(brick_secret, recipe_secret, recipe_brick, 64)

static void brick_arch(Relief *r, int y, int radius)
{
    for (int i = 0; i <= 12; i++) {
        float angle = i * PI / 12;
        MARK(r, FIGURE_BOX, 64 + radius * cosf(angle), y - radius * sinf(angle), 7,
             (float)radius / 8, 5.5f, S_FIREBRICK, .turn = -angle / DEG, .rough = .25f);
    }
}

static void brick_oven(Relief *r)
{
    recipe_brick(r);
    brick_arch(r, 58, 42);
    SLAB(r, 28, 22, 72, 90, 6, S_IRON, .arch = 36, .bevel = 2, .tone = .8f, .leak = .3f);
    SLAB(r, 36, 30, 56, 48, -3, S_SOOT, .arch = 28);
    SLAB(r, 38, 32, 52, 45, -3, S_LAVA_GLOW, .arch = 26, .tone = .02f);
    fit_fire(r, 64, 77, 26, 44, S_AMBER_GLOW);
    for (int i = 0; i < 9; i++) {
        POLYGON(r, 41 + i * 5.8f, 75 - 3 * hash(i, 1, 1), 2.8f, 5, 0, S_SOOT, .turn = i * 40);
    }
    for (int x = 46; x < 90; x += 12) {
        ROD(r, x, 32 + (x - 64) * (x - 64) / 50.f, x, 78, 2.2f, 3, S_SOOT, .pile = true);
    }
    fit_smudge(r, 64, 14, 36, 30, .45f);
    SLAB(r, 36, 84, 56, 22, 8, S_IRON, .corner = 3);
    for (int x = 45; x < 70; x += 7) {
        BAR(r, x, 91, x, 99, 1.6f, 6, S_LAVA_GLOW, .tone = .6f);
    }
    ROD(r, 76, 95, 87, 95, 2, 10, S_BRASS);
    fit_rivet_row(r, 32, 60, 0, 15, 4, S_IRON);
    fit_rivet_row(r, 96, 60, 0, 15, 4, S_IRON);
}

static void glass_texel(Texel *t, float x, float y, const void *context)
{
    (void)context;
    if (t->surface == S_AMBER_GLOW) {
        float pane = hash((int)(x - 38) / 13, (int)(y - 4) / 14, 8);
        float sill = fmodf(y - 4, 14) / 14;
        t->tone = (.08f + .44f * ease(10, 100, y) + .26f * pane) *
                  (1.15f - .45f * pattern_clouds(x, y, 14, 3) - .25f * sill * sill);
    }
}

static void brick_window(Relief *r)
{
    recipe_brick(r);
    brick_arch(r, 46, 35);
    SLAB(r, 35, 17, 58, 78, -1, S_DARK, .arch = 29);
    SLAB(r, 38, 20, 52, 73, -2, S_AMBER_GLOW, .arch = 26);
    relief_shade(r, glass_texel, NULL);
    for (int i = 0; i < 3; i++) {
        float angle = (i + 1) * PI / 4;
        BAR(r, 51 + i * 13, 46, 51 + i * 13, 93, 1.6f, 0, S_SOOT);
        BAR(r, 38, 46 + i * 14, 90, 46 + i * 14, i ? 1.4f : 2.4f, 0, S_SOOT);
        BAR(r, 64, 46, 64 + 26 * cosf(angle), 46 - 26 * sinf(angle), 1.5f, 0, S_SOOT);
    }
    DISC(r, 64, 45, 5, 1, S_DARK);
    SLAB(r, 28, 93, 72, 9, 8, S_CONCRETE, .rough = .3f, .leak = .5f);
}

static void brick_pillar(Relief *r)
{
    recipe_brick(r);
    POST(r, 46, 36, 0, S_KEEP, .over = true, .tone = .7f);
    for (int y = 0; y < TILE; y += 64) {
        BAR(r, 48, y, 80, y + 32, 3.4f, 7, S_IRON, .tone = .95f);
        BAR(r, 80, y + 32, 48, y + 64, 3.4f, 8, S_IRON, .tone = .85f);
    }
    for (int x = 38; x < 90; x += 40) {
        POST(r, x, 12, 10, S_IRON, .tone = .95f);
        fit_rivet_row(r, x + 6, 0, 0, 16, 8, S_IRON);
    }
}

/* The print of the boards that it was cast against. */
static void shuttering_texel(Texel *t, float x, float y, const void *context)
{
    (void)context;
    int board = (int)y / 16;
    float grain = pattern_noise(x + board * 37, y, 5, 80, board);
    float fin = ease(1.2f, 0, fmodf(y, 16)) * pattern_noise(x, y, 12, 8, 2);
    *t = (Texel){2.1f + .7f * hash(board, 1, 1) + .22f * grain + .9f * fin,
                 .84f + .12f * hash(board, 2, 1) + .08f * grain - .1f * fin, 0, S_CONCRETE,
                 hash(board, 3, 1) - .5f};
}

void recipe_concrete(Relief *r)
{
    relief_shade(r, shuttering_texel, NULL);
    for (int i = 0; i < TILE; i += 64) {
        SLAB(r, i - 1, i, 2, 64, -1, S_KEEP, .over = true, .bevel = 1, .tone = .8f);
        BAND(r, i - 1, 2.5f, -1.4f, S_KEEP, .over = true, .bevel = 1, .tone = .8f, .leak = .42f);
    }
    for (int i = 0; i < 4; i++) {
        DISC(r, 32 + i % 2 * 64, 24 + row_of(i, 2) * 64, 2.2f, -1.2f, S_KEEP, .over = true,
             .tone = .6f, .leak = .6f);
    }
    fit_cracks(r, 5, 57);
}

static void concrete_conduit(Relief *r)
{
    recipe_concrete(r);
    fit_riser(r, 64, 2, 3, 60, S_IRON);
}

void recipe_dado(Relief *r)
{
    recipe_concrete(r);
    BAND(r, 76, 40, 0, S_OLIVE, .over = true, .tone = .9f);
    BAND(r, 71, 3, 0, S_HAZARD, .over = true, .tone = .8f);
    BAND(r, 114, 14, 6, S_CONCRETE, .bevel = 3, .tone = .8f, .rough = .3f);
    fit_smudge(r, 64, 118, 900, 34, .75f);
}

VARIANT(concrete_secret, recipe_secret, recipe_dado, 64)

static void caged_lamp(Relief *r, Recipe *wall)
{
    wall(r);
    fit_smudge(r, 64, 40, 56, 38, 1.25f);
    ROD(r, 64, 1, 64, 20, 2, 3, S_IRON);
    SLAB(r, 28, 29, 72, 9, 5, S_IRON, .corner = 2, .leak = .6f);
    fit_rivet_row(r, 32, 33, 64, 0, 2, S_STEEL);
    BAR(r, 51, 33, 77, 33, 16, 8, S_IRON, .bevel = 3);
    BAR(r, 51, 33, 77, 33, 11.5f, 7, S_AMBER_GLOW, .bevel = 4.5f, .tone = 1.05f);

    for (int x = 50; x < 80; x += 14) {
        ROD(r, x, 21, x, 45, 1.5f, 8, S_SOOT);
    }
    SLAB(r, 38, 16, 52, 7, 12, S_IRON, .corner = 4, .bevel = 2);
}

VARIANT(concrete_lamp, caged_lamp, recipe_dado)
VARIANT(brick_lamp, caged_lamp, recipe_brick)

static void concrete_cables(Relief *r)
{
    recipe_dado(r);
    for (int side = -1; side <= 1; side += 2) {
        ROD(r, 64, 27, 64 + side * 64, 27, 3, 3.5f, S_IRON);
        for (int step = 0; step < 16; step++) {
            float x = 16 + 3 * step;
            ROD(r, 64 + side * x, 38 + 17 * sinf(step * PI / 16), 64 + side * (x + 3),
                38 + 17 * sinf((step + 1) * PI / 16), 2.2f, 3.5f, side < 0 ? S_RUST : S_DARK,
                .tone = 1.15f, .pile = true);
        }
    }
    SLAB(r, -8, 20, 16, 24, 9, S_IRON, .corner = 2, .leak = .5f);
    ROD(r, 64, 50, 64, 114, 2.5f, 3, S_IRON);
    SLAB(r, 48, 20, 32, 40, 10, S_TEAL, .corner = 2, .bevel = 2, .leak = .5f);
    fit_corner_rivets(r, 53, 25, 22, 30, S_IRON);
    POLYGON(r, 64, 43, 5.5f, 3, 10.4f, S_HAZARD, .bevel = .6f);
    Strokes bolt = strokes_from_list("2,10 -1,5 2,5 -1,0");
    LINES(r, 64, 42, &bolt, .8f, .8f, 0, S_DARK, .over = true);
}

const Asset MASONRY_TEXTURES[] = {
    TEXTURE("brick", recipe_brick, SOOTY, .field = true),
    TEXTURE("brick_secret", brick_secret, SOOTY, recipe_brick),
    TEXTURE("brick_oven", brick_oven, SOOTY, flue, .frames = 5),
    TEXTURE("brick_window", brick_window, SOOTY),
    TEXTURE("brick_lamp", brick_lamp, SOOTY, recipe_brick),
    TEXTURE("brick_pillar", brick_pillar, SOOTY),
    TEXTURE("concrete", recipe_dado, STREAKED, recipe_concrete),
    TEXTURE("concrete_secret", concrete_secret, STREAKED, recipe_concrete),
    TEXTURE("concrete_lamp", concrete_lamp, STREAKED, concrete_conduit),
    TEXTURE("concrete_cables", concrete_cables, STREAKED, recipe_concrete),
    {0},
};
