/* The Works' floors and ceilings. */
#include "textures/recipe.h"

static void plates(Relief *r)
{
    relief_fill(r, S_DARK, 0);
    for (int i = 0; i < 4; i++) {
        int x = i % 2 * 64;
        int y = i / 2 * 64;
        SLAB(r, x, y, 63, 63, 2.5f, S_CONCRETE, .corner = 6, .rough = .25f,
             .tone = .84f + .12f * hash(i, 1, 1));
        SLAB(r, x + 7, y + 7, 49, 49, -.5f, S_KEEP, .corner = 4, .ring = 1.5f, .over = true,
             .bevel = .6f);
    }
    for (int i = 0; i < 4; i++) {
        POLYGON(r, (float)(i % 2 * 64) - .5f, (i < 2 ? 0 : 64) - .5f, 4, 4, 2.5f, S_IRON,
                .turn = 45);
    }
    fit_cracks(r, 4, 70);
}

static void tread(Relief *r)
{
    relief_fill(r, S_DARK, 0);
    SLAB(r, 0, 0, 127, 127, 2, S_IRON, .tone = .92f);
    for (int row = 0; row < 11; row++) {
        for (int column = 0; column < 11; column++) {
            OVAL(r, 13 + column * 10, 13 + row * 10, 4.8f, 1.5f, 0, S_KEEP, .over = true,
                 .dome = .9f, .turn = (row + column) % 2 ? 45 : -45);
        }
    }
    fit_corner_rivets(r, 5, 5, 117, 117, S_IRON);
}

static void grid(Relief *r)
{
    relief_fill(r, S_SOOT, -6);
    ROD(r, 40, -64, 40, 192, 9, -10, S_COPPER);
    ROD(r, 92, -64, 92, 192, 6, -8, S_TEAL);
    for (int i = 0; i < TILE; i += 16) {
        BAND(r, i + 6, 4, 1, S_IRON, .tone = .85f, .bevel = .6f);
    }
    for (int i = 0; i < TILE; i += 8) {
        POST(r, i + 2, 3, 2, S_IRON, .tone = .95f, .bevel = .6f);
    }
    SLAB(r, 0, 0, 128, 128, 3, S_IRON, .ring = 7, .bevel = 1);
    fit_corner_rivets(r, 4, 4, 120, 120, S_IRON);
}

static void poured(Relief *r)
{
    relief_fill(r, S_MORTAR, 0);
    SLAB(r, 0, 0, 127, 127, 2, S_CONCRETE, .rough = .3f, .tone = .9f);
    fit_cracks(r, 3, 203);
}

static void hazard(Relief *r)
{
    tread(r);
    SLAB(r, 0, 0, 127, 127, 3, S_IRON, .ring = 17, .bevel = 1);
    for (int side = 2; side < TILE; side += 110) {
        fit_stripes(r, 2, side, 123, 13);
        fit_stripes(r, side, 2, 13, 123);
    }
}

static void drain(Relief *r)
{
    poured(r);
    DISC(r, 64, 64, 36, 2.5f, S_IRON);
    DISC(r, 64, 64, 30, 1, S_IRON, .tone = .85f);
    for (int y = -20; y <= 20; y += 8) {
        float reach = sqrtf((float)(25 * 25 - y * y));
        BAR(r, 64 - reach, 64 + y, 64 + reach, 64 + y, 2, -3, S_SOOT, .bevel = .8f);
    }
}

static void coffers(Relief *r)
{
    relief_fill(r, S_DARK, 0);
    for (int i = 0; i < 4; i++) {
        int x = i % 2 * 64;
        int y = i / 2 * 64;
        SLAB(r, x, y, 63, 63, 4, S_IRON, .bevel = 2, .corner = 2, .tone = .92f);
        SLAB(r, x + 9, y + 9, 45, 45, 1, S_IRON, .bevel = 3, .corner = 5);
        fit_corner_rivets(r, x + 6, y + 6, 51, 51, S_IRON);
    }
}

static void sodium_lamp(Relief *r)
{
    coffers(r);
    POLYGON(r, 64, 64, 42, 8, 8, S_IRON, .bevel = 3);
    DISC(r, 64, 64, 35, 5, S_DARK);
    DISC(r, 64, 64, 32, 5, S_AMBER_GLOW, .bevel = 10, .tone = 1.1f);
    DISC(r, 64, 64, 20, 7, S_IRON, .ring = 2.4f);
    ROD(r, 30, 64, 98, 64, 1.3f, 7, S_IRON);
    ROD(r, 64, 30, 64, 98, 1.3f, 7, S_IRON);
}

static void tube_lamp(Relief *r)
{
    coffers(r);
    SLAB(r, 12, 38, 104, 52, 8, S_IRON, .corner = 5, .bevel = 2);
    SLAB(r, 18, 44, 92, 40, 4, S_DARK, .corner = 2);
    for (int y = 52; y < 80; y += 12) {
        BAR(r, 26, y, 102, y, 4.6f, 5, S_CYAN_GLOW, .bevel = 2, .tone = 1.05f);
    }
}

static void beams(Relief *r)
{
    relief_fill(r, S_DARK, -3);
    for (int y = 0; y < TILE; y += 16) {
        BAND(r, y, 13, -1, S_IRON, .tone = .72f, .bevel = 2);
    }
    ROD(r, 78, -64, 78, 192, 7, 0, S_OLIVE, .tone = .9f);
    ROD(r, 93, -64, 93, 192, 4, 0, S_COPPER, .tone = .85f);
    SLAB(r, 68, 90, 33, 6, 8, S_IRON);
    BAND(r, 20, 22, 9, S_IRON, .bevel = 2, .tone = .9f);
    POST(r, 12, 26, 11, S_IRON, .bevel = 2, .tone = 1);
    fit_rivet_row(r, 18, 8, 0, 16, 8, S_IRON);
    fit_rivet_row(r, 32, 8, 0, 16, 8, S_IRON);
}

const Asset WORKS_FLAT_TEXTURES[] = {
    TEXTURE("floor", plates, TRODDEN),
    TEXTURE("floor_tread", tread, OILY),
    TEXTURE("floor_grid", grid, OILY),
    TEXTURE("floor_concrete", poured, TRODDEN),
    TEXTURE("floor_drain", drain, TRODDEN),
    TEXTURE("floor_hazard", hazard, OILY),
    TEXTURE("ceiling", coffers, OILY),
    TEXTURE("ceiling_lamp", sodium_lamp, OILY),
    TEXTURE("ceiling_tubes", tube_lamp, OILY),
    TEXTURE("ceiling_beams", beams, OILY),
    {0},
};
