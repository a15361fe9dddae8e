/* The Ossuary's rough walls, its floors and its ceilings. */
#include "textures/recipe.h"

static void stone(Relief *r)
{
    relief_fill(r, S_MORTAR, 0);
    fit_courses(r, (Courses){0, 2, 27, 3, 9, 1, S_STONE, S_STONE_WARM});
    fit_courses(r, (Courses){54, 2, 21, 4, 7, 1, S_STONE, S_STONE_WARM});
    fit_courses(r, (Courses){96, 1, 32, 3, 12, 1, S_STONE, S_STONE_WARM});
    fit_cracks(r, 6, 0);
}

static void stone_secret(Relief *r)
{
    stone(r);
    recipe_secret_mark(r, 64);
}

static void stone_roots(Relief *r)
{
    enum { STEP = 4 };
    stone(r);
    for (int i = 0; i < 7; i++) {
        float x = hash(i, 1, 9) * TILE;
        for (int y = 0; y < TILE; y += STEP) {
            ROD(r, x + 44 * pattern_noise(0, y, 1, 4, i), y,
                x + 44 * pattern_noise(0, y + STEP, 1, 4, i), y + STEP, 1.2f + i % 3 * 1.1f, 4,
                i % 3 ? S_EARTH : S_MOSS, .pile = true, .tone = .95f);
        }
    }
}

static void skulls(Relief *r)
{
    relief_fill(r, S_EARTH, 0);
    for (int y = 0; y < TILE; y += 64) {
        for (int i = 0; i < 48; i++) {
            OVAL(r, i % 16 * 8 + row_of(i, 16) % 2 * 4,
                 y + 35 + row_of(i, 16) * 7 + 2 * hash(i, y, 1), 4.4f, 3.6f, 2 * hash(i, y, 2),
                 S_STONE_WARM, .dome = 2, .pile = true, .tone = .85f + .25f * hash(i, y, 3),
                 .turn = 90 * hash(i, y, 4));
        }
        for (int i = 0; i < 6; i++) {
            fit_skull(r, (i * 2 + y / 64) * TILE / 12, y + 17 + 2 * hash(i, y, 5), 1.2f, -1,
                      S_STONE_WARM, S_KEEP);
        }
        fit_courses(r, (Courses){y + 55, 1, 11, 2, 9, .4f, S_STONE, S_STONE_WARM});
    }
}

static void cave(Relief *r)
{
    recipe_rocks(r, (Rocks){3, 5, 1, 8, 1.3f, .15f, S_SLATE, S_STONE, S_SOOT});
    fit_cracks(r, 5, 130);
}

static void flagstones(Relief *r)
{
    static const int SLABS[][4] = {{0, 0, 64, 32},   {64, 0, 32, 32},  {96, 0, 32, 64},
                                   {0, 32, 32, 32},  {32, 32, 64, 64}, {0, 64, 32, 64},
                                   {96, 64, 32, 32}, {32, 96, 32, 32}, {64, 96, 64, 32}};
    relief_fill(r, S_MORTAR, 0);
    for (int i = 0; i < COUNT_OF(SLABS); i++) {
        SLAB(r, SLABS[i][0], SLABS[i][1], SLABS[i][2] - 1, SLABS[i][3] - 1, 3,
             i % 3 ? S_STONE : S_STONE_WARM, .rough = .5f);
    }
    fit_cracks(r, 6, 9);
}

static void cobbles(Relief *r)
{
    recipe_rocks(r, (Rocks){7, 8, .55f, 4, .25f, .7f, S_STONE, S_SLATE, S_EARTH});
}

static void tomb(Relief *r)
{
    relief_fill(r, S_MORTAR, 0);
    fit_courses(r, (Courses){0, 4, 32, 4, 0, .45f, S_SLATE, S_STONE});
    SLAB(r, 22, 6, 84, 116, 0, S_MORTAR);
    SLAB(r, 24, 8, 80, 112, 4, S_STONE_WARM, .rough = .3f);
    SLAB(r, 30, 14, 68, 100, -1.2f, S_KEEP, .over = true, .ring = 2, .arch = 34, .bevel = .7f);
    fit_skull(r, 64, 45, 1.6f, 3.5f, S_STONE_WARM, S_KEEP);
    for (int i = 0; i < 18; i++) {
        Strokes rune =
            strokes_from_list(hash(i, 1, 2) < .5f ? "0,0 0,8 4,5 0,3" : "0,8 4,0|0,0 0,8|4,8 2,4");
        LINES(r, 41 + i % 6 * 9, 76 + row_of(i, 6) * 13, &rune, 1, .8f, -1.2f, S_KEEP, .over = true,
              .tone = .75f, .turn = hash(i, 2, 2) < .5f ? 0 : 180);
    }
    fit_cracks(r, 3, 140);
}

static void earth(Relief *r)
{
    recipe_rocks(r, (Rocks){5, 5, 1, 2, .4f, -.1f, S_EARTH, S_EARTH, S_EARTH});
    for (int i = 0; i < 46; i++) {
        float size = 1.5f + 4 * hash(i, 3, 8) * hash(i, 4, 8);
        OVAL(r, hash(i, 1, 8) * TILE, hash(i, 2, 8) * TILE, size * 1.4f, size, 0, S_STONE,
             .over = true, .dome = size * .6f, .turn = i * 50, .tone = .85f);
    }
}

static void bone_litter(Relief *r)
{
    earth(r);
    for (int i = 0; i < 20; i++) {
        int x = hash(i, 1, 3) * TILE;
        int y = hash(i, 2, 3) * TILE;
        fit_long_bone(r, x, y, x + 24 * cosf(i * 2.4f), y + 24 * sinf(i * 2.4f), 3 + i * .12f);
    }
    fit_skull(r, 30, 40, .9f, 4, S_BONE, S_KEEP);
    fit_skull(r, 96, 98, .9f, 4, S_BONE, S_KEEP);
}

static void vault(Relief *r)
{
    relief_fill(r, S_MORTAR, 0);
    fit_courses(r, (Courses){0, 8, 16, 4, 3, .5f, S_SLATE, S_STONE});
    for (int side = 0; side <= TILE; side += TILE) {
        BAR(r, side, 0, 64, 64, 7, 6, S_STONE_WARM, .tone = .8f, .pile = true, .dome = 3,
            .rib = 22.6f);
        BAR(r, side, TILE, 64, 64, 7, 6, S_STONE_WARM, .tone = .8f, .pile = true, .dome = 3,
            .rib = 22.6f);
    }
    POLYGON(r, 0, 0, 12, 8, 11, S_STONE_WARM, .bevel = 4, .tone = .85f);
    DISC(r, 64, 64, 15, 11, S_STONE_WARM, .teeth = 8, .bevel = 3, .tone = .9f);
    DISC(r, 64, 64, 5, 11, S_VERDIGRIS, .dome = 3);
}

static void vault_lamp(Relief *r)
{
    vault(r);
    POLYGON(r, 64, 64, 38, 8, 13, S_BRONZE, .bevel = 3);
    DISC(r, 64, 64, 31, 10, S_SOOT);
    for (int i = 0; i < 8; i++) {
        OVAL(r, 64 + 20 * cosf(i * PI / 4), 64 + 20 * sinf(i * PI / 4), 10, 6, 10, S_GREEN_GLOW,
             .turn = i * 45, .bevel = 3);
    }
    DISC(r, 64, 64, 8, 10, S_GREEN_GLOW, .bevel = 3, .tone = 1.1f);
}

static void cave_roof(Relief *r)
{
    recipe_rocks(r, (Rocks){4, 4, 1, 12, 1, 0, S_SLATE, S_SLATE, S_SOOT});
}

const Asset OSSUARY_TEXTURES[] = {
    TEXTURE("stone", stone, DAMP),
    TEXTURE("stone_mossy", stone, {S_MOSS, .36f, 1}),
    TEXTURE("stone_roots", stone_roots, DAMP),
    TEXTURE("stone_secret", stone_secret, DAMP, stone),
    TEXTURE("skulls", skulls, {S_EARTH, .4f, 1}),
    TEXTURE("cave", cave, DAMP),
    TEXTURE("floor_flags", flagstones, DAMP_FLAT),
    TEXTURE("floor_cobbles", cobbles, DAMP_FLAT),
    TEXTURE("floor_tomb", tomb, DAMP_FLAT),
    TEXTURE("floor_earth", earth, DAMP_FLAT),
    TEXTURE("floor_bones", bone_litter, {S_EARTH, .36f, 0}),
    TEXTURE("ceiling_vault", vault, DAMP_FLAT),
    TEXTURE("ceiling_vault_lamp", vault_lamp, DAMP_FLAT),
    TEXTURE("ceiling_cave", cave_roof, DAMP_FLAT),
    {0},
};
