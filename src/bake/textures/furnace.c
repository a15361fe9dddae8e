/* The Furnace's living rock, its floors and its ceilings. */
#include "textures/recipe.h"

static void columns(Relief *r)
{
    static const int EDGES[] = {0, 27, 46, 77, 101, 128};
    relief_fill(r, S_SOOT, -4);
    for (int i = 0; i + 1 < COUNT_OF(EDGES); i++) {
        int width = EDGES[i + 1] - EDGES[i];
        int start = hash(i, 1, 4) * TILE;
        int split = 44 + 36 * hash(i, 2, 4);
        float top = 3 + 5 * hash(i, 3, 4);
        for (int piece = 0; piece < 2; piece++) {
            int upper = start + piece * split;
            int height = piece ? TILE - split : split;
            SLAB(r, EDGES[i], upper, width, height, top, S_BASALT, .rough = .7f, .bevel = 2);
            SLAB(r, EDGES[i], upper - 5, width, height + 10, 3.5f, S_KEEP, .over = true,
                 .bevel = width * .3f);
        }
    }
    fit_cracks(r, 5, 160);
}

static void veins(Relief *r)
{
    recipe_rocks(r, (Rocks){4, 3, 1, 6, 1.2f, .55f, S_BASALT, S_BASALT, S_LAVA_GLOW});
}

static void scoria(Relief *r)
{
    recipe_rocks(r, (Rocks){3, 7, 1, 6, 1.3f, .15f, S_SCORIA, S_SCORIA, S_SOOT});
}

static void hexagons(Relief *r)
{
    recipe_rocks(r, (Rocks){4, 4, .08f, 2.5f, .4f, .6f, S_BASALT, S_BASALT_WARM, S_SOOT});
}

static void cracked(Relief *r)
{
    recipe_rocks(r, (Rocks){3, 3, 1, 4, .6f, .6f, S_BASALT, S_BASALT, S_LAVA_GLOW});
    fit_cracks(r, 6, 170);
}

static void cinders(Relief *r)
{
    recipe_rocks(r, (Rocks){13, 13, 1, 3, .7f, .2f, S_BASALT, S_BASALT_WARM, S_SOOT});
}

static void inlaid(Relief *r)
{
    relief_fill(r, S_SOOT, 0);
    for (int i = 0; i < 4; i++) {
        SLAB(r, i % 2 * 64, row_of(i, 2) * 64, 63, 63, 2.5f, S_BASALT, .rough = .3f);
    }
    POLYGON(r, 64, 64, 44, 4, 3, S_BRONZE, .turn = 45, .tone = 1.05f);
    POLYGON(r, 64, 64, 39, 4, 2.5f, S_OBSIDIAN, .turn = 45, .tone = 1.1f);
    DISC(r, 64, 64, 20, 3.2f, S_BRONZE, .teeth = 12, .ring = 6);
    fit_cracks(r, 4, 180);
}

static void brass_plates(Relief *r)
{
    relief_fill(r, S_SOOT, 0);
    for (int i = 0; i < 4; i++) {
        int x = i % 2 * 64;
        int y = i / 2 * 64;
        SLAB(r, x, y, 63, 63, 2.5f, S_BRONZE, .corner = 2, .tone = .9f);
        for (int k = 14; k < 54; k += 7) {
            if (i % 3 == 0) {
                BAR(r, x + 13, y + k, x + 50, y + k, 2, .9f, S_KEEP, .over = true);
            } else {
                BAR(r, x + k, y + 13, x + k, y + 50, 2, .9f, S_KEEP, .over = true);
            }
        }
        fit_corner_rivets(r, x + 6, y + 6, 51, 51, S_BRASS);
    }
}

static void coffers(Relief *r)
{
    relief_fill(r, S_SOOT, 0);
    SLAB(r, 0, 0, 127, 127, 9, S_BASALT, .rough = .3f, .tone = .9f);
    POLYGON(r, 64, 64, 54, 8, 7, S_BRONZE, .bevel = 2, .tone = .85f);
    POLYGON(r, 64, 64, 48, 8, 3, S_BASALT, .bevel = 3, .tone = .85f);
    POLYGON(r, 64, 64, 33, 8, -1, S_OBSIDIAN, .bevel = 3);
    POLYGON(r, 64, 64, 11, 8, 5, S_BRONZE, .bevel = 9);
    POLYGON(r, 0, 0, 11, 4, 14, S_BRONZE, .turn = 45, .bevel = 8);
}

static void ember_lamp(Relief *r)
{
    coffers(r);
    POLYGON(r, 64, 64, 36, 8, 2, S_LAVA_GLOW, .bevel = 9, .tone = 1.12f);
    fit_wheel(r, 64, 64, 38, S_BRONZE);
    DISC(r, 64, 64, 20, 6, S_BRONZE, .ring = 3, .dome = 1.5f);
}

static void rock_roof(Relief *r)
{
    recipe_rocks(r, (Rocks){5, 6, .3f, 3, 1.6f, .4f, S_BASALT, S_BASALT, S_SOOT});
}

const Asset FURNACE_TEXTURES[] = {
    TEXTURE("basalt", columns, {S_SCORIA, .18f, 1}),
    TEXTURE("basalt_veins", veins, SOOTY),
    TEXTURE("scoria", scoria, SOOTY),
    TEXTURE("floor_basalt", hexagons, ASHEN),
    TEXTURE("floor_cracked", cracked, ASHEN),
    TEXTURE("floor_cinders", cinders, ASHEN),
    TEXTURE("floor_inlaid", inlaid, ASHEN),
    TEXTURE("floor_brass", brass_plates, ASHEN),
    TEXTURE("ceiling_forge", coffers, ASHEN),
    TEXTURE("ceiling_forge_lamp", ember_lamp, ASHEN),
    TEXTURE("ceiling_basalt", rock_roof, ASHEN),
    {0},
};
