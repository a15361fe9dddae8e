/* The Furnace's brass doors, their jambs and its grate. */
#include "textures/recipe.h"

/* Braces on a ground of `inlay`, which point the way that the leaves part. */
static void leaves(Relief *r, SurfaceId inlay)
{
    relief_fill(r, S_SOOT, -2);
    for (int side = -1; side <= 1; side += 2) {
        float x = 64 + side * 32.5f;
        POST(r, x - 22, 44, 0, inlay, .tone = inlay == S_OBSIDIAN ? .85f : .58f);
        for (int y = 0; y < TILE; y += 64) {
            BAR(r, x - side * 20, y + 4, x + side * 14, y + 32, 7, 3.5f, S_BRONZE, .tone = 1.15f,
                .bevel = 3);
            BAR(r, x - side * 20, y + 60, x + side * 14, y + 32, 7, 3.5f, S_BRONZE, .tone = 1.15f,
                .bevel = 3);
            fit_bolt(r, x + side * 11, y + 32, S_BRASS);
        }
        for (int edge = -1; edge <= 1; edge += 2) {
            POST(r, x + edge * 26 - 5.5f, 11, 5, S_BRASS, .bevel = 2, .tone = .78f);
            fit_rivet_row(r, x + edge * 26, 16, 0, 32, 4, S_BRASS);
        }
    }
    POST(r, 63, 2, -2, S_LAVA_GLOW);
}

static void lower_of(Relief *r, SurfaceId inlay)
{
    leaves(r, inlay);
    BAND(r, 108, 20, 8, S_BRONZE, .bevel = 2);
    for (int x = 16; x < TILE; x += 32) {
        POLYGON(r, x, 118, 5, 4, 12, S_BRASS, .bevel = 5, .tone = .85f);
    }
    SLAB(r, 63, 108, 2, 20, -2, S_SOOT, .bevel = .5f);
}

static void door(Relief *r)
{
    lower_of(r, S_OBSIDIAN);
    DISC(r, 64, 50, 45, 7, S_SOOT);
    DISC(r, 64, 50, 43, 10, S_BRASS, .teeth = 20, .bevel = 2);
    DISC(r, 64, 50, 31, 6, S_SOOT);
    DISC(r, 64, 50, 29, 6, S_AMBER_GLOW, .ring = 2.6f, .tone = .75f);
    /* An anvil: horn, face, waist and feet. */
    SLAB(r, 59, 45, 14, 14, 9, S_STEEL, .tone = 1.1f);
    OVAL(r, 56, 42, 14, 4, 10, S_STEEL, .tone = 1.3f);
    SLAB(r, 53, 37, 30, 10, 10, S_STEEL, .tone = 1.3f);
    SLAB(r, 51, 56, 30, 9, 10, S_STEEL, .corner = 3, .tone = 1.2f);
}

static void key_door(Relief *r, KeyColour key)
{
    lower_of(r, recipe_key_paint(key));
    recipe_key_lock(r, key, S_BRASS);
}

static void sealed(Relief *r)
{
    lower_of(r, S_OBSIDIAN);
    for (int y = 14; y < 100; y += 62) {
        BAND(r, y - 3, 22, 12, S_IRON, .bevel = 3, .leak = .4f);
        for (int x = 16; x < TILE; x += 32) {
            fit_bolt(r, x, y + 8, S_BRASS);
        }
    }
    SLAB(r, 22, 38, 84, 30, 14, S_IRON, .corner = 4, .bevel = 2);
    SLAB(r, 26, 42, 76, 22, 11, S_SOOT, .corner = 3);
    fit_text(r, 64, 53, "SEALED", 13, S_AMBER_GLOW);
}

static void sealed_upper(Relief *r)
{
    leaves(r, S_OBSIDIAN);
    BAND(r, 53, 22, 12, S_IRON, .bevel = 3, .leak = .4f);
    for (int x = 16; x < TILE; x += 32) {
        fit_bolt(r, x, 64, S_BRASS);
    }
}

VARIANT(door_upper, leaves, S_OBSIDIAN)
VARIANT(blue, key_door, KEY_BLUE)
VARIANT(red, key_door, KEY_RED)
VARIANT(yellow, key_door, KEY_YELLOW)
VARIANT(blue_upper, leaves, recipe_key_paint(KEY_BLUE))
VARIANT(red_upper, leaves, recipe_key_paint(KEY_RED))
VARIANT(yellow_upper, leaves, recipe_key_paint(KEY_YELLOW))

/* Basalt jambs, with a toothed rack of `metal` on each side of the slot. */
static void jambs(Relief *r, SurfaceId metal)
{
    relief_fill(r, S_SOOT, -2);
    for (int i = 0; i < 4; i++) {
        SLAB(r, i % 2 * 88, row_of(i, 2) * 64, 40, 63.5f, 6, S_BASALT, .rough = .3f, .bevel = 5);
        SLAB(r, 10 + i % 2 * 76, 26 + row_of(i, 2) * 64, 32, 12, 8, metal, .corner = 3,
             .tone = .75f, .leak = .4f);
        fit_bolt(r, 18 + i % 2 * 92, 32 + row_of(i, 2) * 64, metal);
    }
    for (int y = 0; y < TILE; y += 16) {
        SLAB(r, 46, y + 4, 14, 8, 3, metal, .corner = 2, .tone = .8f);
        SLAB(r, 68, y + 12, 14, 8, 3, metal, .corner = 2, .tone = .8f);
    }
    POST(r, 39, 13, 7, metal, .bevel = 3, .tone = .85f);
    POST(r, 76, 13, 7, metal, .bevel = 3, .tone = .85f);
}

VARIANT(brass_track, jambs, S_BRASS)
VARIANT(bronze_track, jambs, S_BRONZE)

/* Flat straps, woven and riveted. */
static void grate(Relief *r)
{
    for (int i = 0; i < 16; i++) {
        int x = i % 4 * 32;
        int y = row_of(i, 4) * 32;
        BAR(r, x, y, x + 32, y + 32, 2.2f, 2, S_BRASS, .tone = .7f, .pile = true, .dome = .8f);
        BAR(r, x + 32, y, x, y + 32, 2.2f, 3.2f, S_BRASS, .tone = .85f, .pile = true, .dome = .8f);
    }
    for (int i = 0; i < 16; i++) {
        POLYGON(r, i % 4 * 32 + 16, row_of(i, 4) * 32 + 16, 4.2f, 4, 7, S_BRASS, .turn = 45,
                .bevel = 4, .tone = .85f);
    }
    POST(r, -6, 12, 6, S_BRONZE, .bevel = 2, .tone = 1);
    BAND(r, -5, 10, 6, S_BRONZE, .bevel = 2, .tone = 1);
    fit_rivet_row(r, 0, 0, 0, 32, 4, S_BRASS);
}

const Asset FORGE_DOOR_TEXTURES[] = {
    TEXTURE("door_forge", door, SOOTY, door_upper),
    TEXTURE("door_forge_blue", blue, SOOTY, blue_upper),
    TEXTURE("door_forge_red", red, SOOTY, red_upper),
    TEXTURE("door_forge_yellow", yellow, SOOTY, yellow_upper),
    TEXTURE("door_forge_sealed", sealed, SOOTY, sealed_upper),
    TEXTURE("door_forge_track", brass_track, SOOTY),
    TEXTURE("forge_track", bronze_track, SOOTY),
    TEXTURE("grate_forge", grate, SOOTY),
    {0},
};
