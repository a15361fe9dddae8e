/* The Works' floors and ceilings. */
#include "textures/recipe.h"

static void plates(Relief *r)
{
    relief_fill(r, S_MORTAR, 1);
    for (int i = 0; i < 4; i++) {
        int x = i % 2 * 64;
        int y = i / 2 * 64;
        SLAB(r, x, y, 63, 63, 2.5f, S_CONCRETE, .corner = 7, .rough = .2f, .tone = .88f);
        SLAB(r, x, y, 63, 63, 0, S_KEEP, .over = true, .ring = 5, .corner = 7, .tone = .86f);
        fit_smudge(r, x + 32, y + 32, 34, 34, 1.16f);
    }
    for (int i = 0; i < 4; i++) {
        POLYGON(r, (float)(i % 2 * 64) - .5f, (i < 2 ? 0 : 64) - .5f, 5, 4, 2.5f, S_IRON,
                .turn = 45, .dome = 1);
    }
    fit_cracks(r, 9, 70);
    fit_scratches(r, 40, 2);
}

void recipe_tread(Relief *r)
{
    relief_fill(r, S_DARK, 1);
    SLAB(r, 0, 0, 127, 127, 2, S_IRON, .tone = .88f, .bevel = 1);
    for (int i = 0; i < 144; i++) {
        float x = (i % 12 + .5f) * TILE / 12;
        float y = (row_of(i, 12) + .5f) * TILE / 12;
        float worn = pattern_noise(x, y, 5, 5, 3);
        OVAL(r, x, y, 5, 1.7f, 0, S_KEEP, .over = true, .dome = .25f + .4f * worn, .tone = 1.06f,
             .turn = (i + row_of(i, 12)) % 2 ? 45 : -45);
    }
    SLAB(r, 0, 0, 127, 127, 2.3f, S_IRON, .ring = 6, .bevel = 1, .tone = .8f);
    for (int edge = 3; edge < TILE; edge += 121) {
        fit_rivet_row(r, 22, edge, 42, 0, 3, S_IRON);
        fit_rivet_row(r, edge, 22, 0, 42, 3, S_IRON);
    }
    fit_scratches(r, 30, 4);
}

static void grid(Relief *r)
{
    relief_fill(r, S_DARK, -2);
    ROD(r, 40, -64, 40, 192, 11, -12, S_IRON, .tone = .9f);
    ROD(r, 92, -64, 92, 192, 8, -8, S_TEAL, .tone = 1.1f);
    for (int i = 0; i < 10; i++) {
        BAND(r, i * 12.8f - 2, 4, 0, S_IRON, .tone = .62f, .bevel = 2);
    }
    for (int i = 0; i < 10; i++) {
        POST(r, i * 12.8f - 2.7f, 5.4f, 1.4f, S_IRON, .tone = .8f, .bevel = 1);
    }
    SLAB(r, 0, 0, 128, 128, 2.6f, S_IRON, .ring = 6, .bevel = 1, .tone = .9f);
}

static void trowel_texel(Texel *t, float x, float y, const void *context)
{
    (void)context;
    Cell sweep = pattern_cell(x, y, 4, 4, 1, 5);
    float arc = pattern_noise(len2(sweep.dx + 20, sweep.dy + 14), sweep.luck * TILE, 44, 9, 1);
    float worn = ease(.52f, .62f, pattern_clouds(x, y, 8, 3));
    float margin = lo(lo(x, TILE - x), lo(y, TILE - y));
    t->tone *= (.97f + .1f * arc - .11f * worn) * (1 - .2f * ease(7, 0, margin));
    t->height += .08f * arc + worn * (.5f * pattern_noise(x, y, 64, 64, 2) - .45f);
}

static void poured(Relief *r)
{
    relief_fill(r, S_MORTAR, 1.2f);
    SLAB(r, 0, 0, 127, 127, 2.6f, S_CONCRETE, .rough = .3f, .tone = .9f);
    relief_shade(r, trowel_texel, NULL);
    fit_cracks(r, 7, 203);
    fit_stones(r, 26, 1.6f, S_CONCRETE, 2);
}

static void hazard(Relief *r)
{
    recipe_tread(r);
    SLAB(r, 0, 0, 127, 127, 2.6f, S_IRON, .ring = 15, .bevel = 1, .tone = .85f);
    for (int side = 2; side < TILE; side += 112) {
        fit_stripes(r, 2, side, 123, 11);
        fit_stripes(r, side, 2, 11, 123);
    }
    for (int i = 0; i < 70; i++) {
        Vec at = pattern_spread(i, 8);
        Vec to = mad(at, scatter(i, 8), 7);
        BAR(r, at.x, at.y, to.x, to.y, .5f + hash(i, 1, 8), 0, S_IRON, .over = true, .tone = .85f);
    }
}

static void drain(Relief *r)
{
    poured(r);
    fit_smudge(r, 64, 64, 66, 66, .5f);
    for (int i = 0; i < 9; i++) {
        fit_smudge(r, 64 + 38 * cosf(i * .7f), 64 + 38 * sinf(i * .7f), 9 + i % 3 * 6, 16, .78f);
    }
    DISC(r, 64, 64, 36, 3.5f, S_IRON, .tone = .75f, .ring = 5);
    DISC(r, 64, 64, 31, 2, S_IRON, .tone = 1);
    for (int i = 0; i < 14; i++) {
        Vec way = V(cosf(i * PI / 7), sinf(i * PI / 7), 0);
        BAR(r, 64 + 14 * way.x, 64 + 14 * way.y, 64 + 25 * way.x, 64 + 25 * way.y, 2.1f, -2, S_SOOT,
            .bevel = .8f);
    }
    fit_bolt(r, 64, 64, S_IRON);
}

static void coffers(Relief *r)
{
    relief_fill(r, S_IRON, 0);
    for (int i = 0; i < 4; i++) {
        int x = i % 2 * 64;
        int y = i / 2 * 64;
        SLAB(r, x + 5, y + 5, 54, 54, 2.6f, S_IRON, .bevel = 16, .corner = 6, .tone = .92f);
        fit_bolt(r, x + 32, y + 32, S_IRON);
    }
    for (int i = 0; i < TILE; i += 64) {
        BAND(r, i - 5, 10, 3.5f, S_TEAL, .tone = .9f);
    }
    for (int i = 0; i < TILE; i += 64) {
        POST(r, i - 5, 10, 4, S_TEAL, .tone = .9f);
    }
    for (int i = 0; i < 4; i++) {
        POLYGON(r, i % 2 * 64, row_of(i, 2) * 64, 10, 4, 5, S_IRON, .turn = 45, .tone = .9f);
        fit_rivet(r, i % 2 * 64, row_of(i, 2) * 64, S_IRON);
    }
}

static void sodium_lamp(Relief *r)
{
    coffers(r);
    fit_smudge(r, 64, 64, 64, 64, .6f);
    DISC(r, 64, 64, 43, 8, S_IRON, .bevel = 3);
    DISC(r, 64, 64, 35, 5, S_DARK);
    for (int i = 0; i < 4; i++) {
        DISC(r, 64, 64, 33 - i * 7, 5, S_AMBER_GLOW, .bevel = 2.5f, .tone = .8f + i * .16f);
    }
    for (int i = 0; i < 6; i++) {
        Vec way = V(cosf(i * PI / 3), sinf(i * PI / 3), 0);
        ROD(r, 64 + 19 * way.x, 64 + 19 * way.y, 64 + 37 * way.x, 64 + 37 * way.y, 2.2f, 7, S_SOOT);
        fit_rivet(r, 64 + 39 * way.x, 64 + 39 * way.y, S_STEEL);
    }
    DISC(r, 64, 64, 20, 7, S_SOOT, .ring = 3.4f);
}

static void tube_lamp(Relief *r)
{
    coffers(r);
    SLAB(r, 10, 34, 108, 60, 8, S_IRON, .corner = 5, .bevel = 2);
    SLAB(r, 15, 39, 98, 50, 4, S_SOOT, .corner = 2, .bevel = 2);
    for (int y = 49; y < 84; y += 15) {
        BAR(r, 26, y, 102, y, 4.6f, 5, S_CYAN_GLOW, .bevel = 2, .tone = 1);
        SLAB(r, 17, y - 5, 8, 10, 8, S_DARK);
        SLAB(r, 103, y - 5, 8, 10, 8, S_DARK);
    }
    for (int x = 50; x < 80; x += 28) {
        ROD(r, x, 38, x, 90, 1.8f, 8, S_SOOT);
    }
}

static void beams(Relief *r)
{
    relief_fill(r, S_IRON, -2);
    for (int y = 0; y < TILE; y += 16) {
        BAND(r, y, 16, -.8f, S_IRON, .tone = .68f, .bevel = 4);
    }
    fit_riser(r, 78, 7, 0, 62, S_IRON);
    ROD(r, 92, -64, 92, 192, 3.5f, 0, S_RUST, .tone = .75f);
    SLAB(r, 68, 90, 31, 5, 7.5f, S_IRON, .tone = .8f);
    BAND(r, 24, 14, 8, S_IRON, .bevel = 2, .tone = .8f);
    POST(r, 10, 30, 11, S_TEAL, .bevel = 2, .tone = 1.05f);
    SLAB(r, 8, 19, 34, 24, 12.5f, S_TEAL, .corner = 3, .tone = .95f);
    fit_corner_rivets(r, 15, 25, 20, 12, S_TEAL);
}

const Asset WORKS_FLAT_TEXTURES[] = {
    TEXTURE("floor", plates, TRODDEN, .field = true),
    TEXTURE("floor_tread", recipe_tread, OILY, .field = true),
    TEXTURE("floor_grid", grid, OILY),
    TEXTURE("floor_concrete", poured, TRODDEN, .field = true),
    TEXTURE("floor_drain", drain, TRODDEN),
    TEXTURE("floor_hazard", hazard, OILY),
    TEXTURE("ceiling", coffers, OILY),
    TEXTURE("ceiling_lamp", sodium_lamp, OILY),
    TEXTURE("ceiling_tubes", tube_lamp, OILY),
    TEXTURE("ceiling_beams", beams, OILY),
    {0},
};
