/* The Ossuary's bronze doors, their jambs and its grate. */
#include "textures/recipe.h"

static void leaves(Relief *r)
{
    relief_fill(r, S_SOOT, -2);
    for (int x = 0; x < TILE; x += 65) {
        POST(r, x, 63, 4, S_BRONZE, .bevel = 2, .tone = .95f);
        fit_rivet_row(r, x + 5, 8, 0, 16, 8, S_BRONZE);
        fit_rivet_row(r, x + 58, 8, 0, 16, 8, S_BRONZE);
    }
}

/* In each leaf, a pointed panel of two lights under a roundel. */
static void tracery(Relief *r, int upper, int height, SurfaceId ground)
{
    for (int leaf = 0; leaf < 2; leaf++) {
        float x = 31.5f + 65 * leaf;
        SLAB(r, x - 21, upper, 42, height, 5, S_BRONZE, .arch = 32, .bevel = 2, .tone = 1.25f);
        for (int side = -1; side <= 1; side += 2) {
            SLAB(r, x + side * 9.5f - 7.5f, upper + 30, 15, height - 34, 0, ground, .arch = 13,
                 .bevel = 2, .tone = .8f);
        }
        DISC(r, x, upper + 19, 8, 0, ground, .bevel = 2, .tone = .8f);
    }
}

static void upper_of(Relief *r, SurfaceId ground)
{
    leaves(r);
    tracery(r, 6, 116, ground);
}

static void lower_of(Relief *r, SurfaceId ground)
{
    leaves(r);
    for (int x = 11; x < TILE; x += 65) {
        SLAB(r, x, 6, 41, 100, 0, ground, .bevel = 2.5f, .corner = 3, .tone = .8f);
        for (int i = 0; i < 3; i++) {
            SLAB(r, x + i * 13.6f - 1, 76, 15.6f, 36, 3, S_BRONZE, .arch = 12, .ring = 3,
                 .tone = 1.1f);
        }
    }
    BAND(r, 41, 12, 7, S_BRONZE, .tone = 1.2f, .leak = .3f);
    BAND(r, 111, 17, 7, S_BRONZE, .bevel = 2, .tone = .9f);
    fit_rivet_row(r, 8, 119, 16, 0, 8, S_BRONZE);
    fit_rivet_row(r, 8, 47, 16, 0, 8, S_BRASS);
    POST(r, 63, 2, -2, S_SOOT, .bevel = .5f);
}

static void door(Relief *r)
{
    lower_of(r, S_VERDIGRIS);
    DISC(r, 64, 47, 35, 9, S_BRASS, .bevel = 2, .dome = 1, .tone = .9f);
    DISC(r, 64, 47, 30, 5, S_SOOT);
    DISC(r, 64, 47, 29, 5, S_GREEN_GLOW, .ring = 2, .tone = .8f);
    SKULL(r, 64, 45, 2.2f, 5, S_BONE, S_GREEN_GLOW);
    for (int x = 20; x < TILE; x += 88) {
        DISC(r, x, 58, 10, 8, S_BRASS, .ring = 3.6f, .dome = 1.8f, .pile = true);
        DISC(r, x, 48, 4.5f, 10, S_BRASS, .dome = 3);
    }
}

static void key_door(Relief *r, KeyColour key)
{
    lower_of(r, recipe_key_paint(key));
    recipe_key_lock(r, key, S_BRASS);
}

static void sealed(Relief *r)
{
    lower_of(r, S_SLATE);
    for (int y = 14; y < 100; y += 62) {
        BAND(r, y, 15, 12, S_IRON, .bevel = 2, .leak = .4f);
        for (int x = 16; x < TILE; x += 32) {
            fit_bolt(r, x, y + 7, S_BRONZE);
        }
        SKULL(r, 64, y + 7, 1.15f, 11, S_BONE, .jawless = true);
    }
    SLAB(r, 22, 37, 84, 30, 14, S_STONE_WARM, .corner = 4, .rough = .2f);
    SLAB(r, 26, 41, 76, 22, 11, S_SOOT, .corner = 3);
    fit_text(r, 64, 52, "SEALED", 13, S_AMBER_GLOW);
}

static void sealed_upper(Relief *r)
{
    upper_of(r, S_SLATE);
    fit_chain(r, 64, 0, 8, 7);
}

VARIANT(door_upper, upper_of, S_VERDIGRIS)
VARIANT(blue, key_door, KEY_BLUE)
VARIANT(red, key_door, KEY_RED)
VARIANT(yellow, key_door, KEY_YELLOW)
VARIANT(blue_upper, upper_of, recipe_key_paint(KEY_BLUE))
VARIANT(red_upper, upper_of, recipe_key_paint(KEY_RED))
VARIANT(yellow_upper, upper_of, recipe_key_paint(KEY_YELLOW))

/* Dressed jambs, with a slot lined in `lining`. */
static void jambs(Relief *r, SurfaceId lining)
{
    relief_fill(r, S_MORTAR, 0);
    for (int i = 0; i < 8; i++) {
        SLAB(r, i % 2 * 76, row_of(i, 2) * 32, 52, 31, 4, S_STONE_WARM, .rough = .35f);
    }
    for (int x = 14; x < TILE; x += 100) {
        ROD(r, x, -64, x, 192, 7, 4, S_STONE, .tone = 1.05f);
        SLAB(r, x - 11, 54, 22, 7, 13, lining, .bevel = 2, .leak = .5f);
        SKULL(r, x, 44, 1.05f, 10, S_OLD_BONE, .jawless = true);
    }
    POST(r, 44, 40, 6, lining, .bevel = 2, .tone = 1.05f);
    POST(r, 54, 20, -3, S_SOOT);
    fit_chain(r, 64, 0, 8, -1);
    fit_rivet_row(r, 49, 16, 0, 32, 4, S_BRONZE);
    fit_rivet_row(r, 79, 16, 0, 32, 4, S_BRONZE);
}

VARIANT(bronze_track, jambs, S_BRONZE)
VARIANT(stone_track, jambs, S_SLATE)

static void grate(Relief *r)
{
    for (int x = 0; x < TILE; x += 32) {
        SLAB(r, x - 1, 6, 34, 80, 0, S_BRONZE, .arch = 24, .ring = 4, .dome = 2, .pile = true,
             .tone = 1.3f);
        ROD(r, x, -64, x, 192, 3.2f, 1, S_BRONZE, .pile = true, .tone = 1.35f);
        DISC(r, x + 16, 104, 14, 0, S_BRONZE, .ring = 3.6f, .dome = 1.8f, .pile = true,
             .tone = 1.3f);
        ROD(r, x + 16, 40, x + 16, 124, 2, 1, S_BRONZE, .pile = true);
        SLAB(r, x + 12, 26, 8, 18, 4, S_BRONZE, .arch = 13, .corner = 3, .bevel = 4, .tone = 1.2f);
    }
    BAND(r, 80, 7, 5, S_BRONZE);
    BAND(r, -6, 12, 5, S_BRONZE);
    fit_rivet_row(r, 0, 83, 32, 0, 4, S_BRASS);
}

const Asset CRYPT_DOOR_TEXTURES[] = {
    TEXTURE("door_crypt", door, PATINA, door_upper),
    TEXTURE("door_crypt_blue", blue, SOOTY, blue_upper),
    TEXTURE("door_crypt_red", red, SOOTY, red_upper),
    TEXTURE("door_crypt_yellow", yellow, SOOTY, yellow_upper),
    TEXTURE("door_crypt_sealed", sealed, PATINA, sealed_upper),
    TEXTURE("door_crypt_track", bronze_track, DAMP),
    TEXTURE("crypt_track", stone_track, DAMP),
    TEXTURE("grate_crypt", grate, {S_VERDIGRIS, .34f, 1}),
    {0},
};
