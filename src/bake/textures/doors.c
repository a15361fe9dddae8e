/* Steel doors, which part down the middle. */
#include "textures/recipe.h"

static void leaves(Relief *r, SurfaceId paint)
{
    relief_fill(r, S_SOOT, -2);
    for (int x = 0; x < TILE; x += 65) {
        POST(r, x, 63, 4, S_STEEL, .bevel = 2, .tone = .8f);
        SLAB(r, x + (x ? 14 : 9), 10, 40, 108, 1, paint, .corner = 6, .bevel = 2.5f);
        fit_rivet_row(r, x + (x ? 58 : 5), 8, 0, 16, 8, S_STEEL);
    }
}

static void ribs(Relief *r, int upper, int count)
{
    for (int i = 0; i < 2 * count; i++) {
        SLAB(r, 14 + i % 2 * 70, upper + row_of(i, 2) * 12, 30, 6, 3.5f, S_KEEP, .corner = 1,
             .bevel = 2);
    }
}

static void striped_edges(Relief *r)
{
    fit_stripes(r, 54, 0, 8, TILE);
    fit_stripes(r, 66, 0, 8, TILE);
}

static void seam(Relief *r)
{
    POST(r, 63, 2, -2, S_SOOT, .bevel = .5f);
}

static void kick_plate(Relief *r)
{
    BAND(r, 108, 20, 6, S_IRON, .bevel = 2);
    fit_rivet_row(r, 8, 118, 16, 0, 8, S_STEEL);
    seam(r);
}

static void door_upper(Relief *r)
{
    leaves(r, S_OLIVE);
    ribs(r, 19, 8);
    striped_edges(r);
}

static void door(Relief *r)
{
    leaves(r, S_OLIVE);
    ribs(r, 71, 3);
    striped_edges(r);
    BAND(r, 35, 20, 7, S_IRON, .bevel = 2, .leak = .3f);
    POLYGON(r, 64, 45, 23, 8, 10, S_STEEL, .bevel = 3, .tone = .9f);
    for (int side = -1; side <= 1; side += 2) {
        BAR(r, 64 + side * 10, 36, 64 + side * 10, 54, 4.5f, 5, S_DARK);
        ROD(r, 64 + side * 10, 35, 64 + side * 10, 55, 2, 8, S_BRASS);
        BAR(r, 64 + side * 34, 45, 64 + side * 50, 45, 2.5f, 6, S_CYAN_GLOW);
    }
    kick_plate(r);
}

static void sealed_upper(Relief *r)
{
    leaves(r, S_IRON);
    for (int x = 29; x < TILE; x += 70) {
        ROD(r, x, -64, x, 192, 5, 3, S_STEEL, .tone = .9f);
        SLAB(r, x - 9, 56, 18, 14, 10, S_IRON, .bevel = 2, .leak = .6f);
    }
}

static void sealed(Relief *r)
{
    sealed_upper(r);
    for (int y = 14; y < 100; y += 66) {
        BAND(r, y, 18, 12, S_IRON, .bevel = 2);
        fit_stripes(r, 0, y + 4, TILE, 10);
    }
    SLAB(r, 26, 42, 76, 26, 13, S_DARK, .corner = 4, .bevel = 2);
    kick_plate(r);
    fit_text(r, 64, 55, "SEALED", 13, S_AMBER_GLOW);
}

static const struct {
    SurfaceId paint, glow;
} KEYS[] = {{S_BLUE, S_BLUE_GLOW}, {S_RED, S_RED_GLOW}, {S_HAZARD, S_YELLOW_GLOW}};

static void key_leaves(Relief *r, KeyColour key)
{
    leaves(r, S_IRON);
    POST(r, 54, 8, 0, KEYS[key].paint, .over = true);
    POST(r, 66, 8, 0, KEYS[key].paint, .over = true);
}

static void key_upper(Relief *r, KeyColour key)
{
    key_leaves(r, key);
    for (int i = 0; i < 6; i++) {
        fit_key_sign(r, key, 9,
                     (Mark){.x = i < 3 ? 29 : 99,
                            .y = (float)(32 + i % 3 * 33),
                            .top = 3,
                            .surface = KEYS[key].paint});
    }
}

static void key_door(Relief *r, KeyColour key)
{
    key_leaves(r, key);
    ribs(r, 83, 2);
    BAND(r, 34, 26, 7, KEYS[key].paint, .bevel = 2);
    fit_corner_rivets(r, 8, 40, 112, 14, S_STEEL);
    float y = key == KEY_RED ? 55 : 47;
    fit_key_sign(r, key, 36, (Mark){.x = 64, .y = y, .top = 11, .surface = S_STEEL, .bevel = 3});
    fit_key_sign(r, key, 29, (Mark){.x = 64, .y = y, .top = 8, .surface = S_DARK});
    kick_plate(r);
    fit_key_sign(r, key, 24,
                 (Mark){.x = 64,
                        .y = y,
                        .top = 9,
                        .surface = KEYS[key].glow,
                        .ring = 8,
                        .bevel = 2,
                        .tone = .88f});
}

static void blue(Relief *r)
{
    key_door(r, KEY_BLUE);
}
static void red(Relief *r)
{
    key_door(r, KEY_RED);
}
static void yellow(Relief *r)
{
    key_door(r, KEY_YELLOW);
}
static void blue_upper(Relief *r)
{
    key_upper(r, KEY_BLUE);
}
static void red_upper(Relief *r)
{
    key_upper(r, KEY_RED);
}
static void yellow_upper(Relief *r)
{
    key_upper(r, KEY_YELLOW);
}

static void track(Relief *r)
{
    relief_fill(r, S_DARK, 0);
    for (int x = 0; x < TILE; x += 84) {
        POST(r, x, 44, 6, S_IRON, .bevel = 2, .tone = .9f);
        POST(r, x + 16, 12, 4, S_IRON, .tone = .75f);
        fit_rivet_row(r, x + 8, 8, 0, 16, 8, S_IRON);
        fit_rivet_row(r, x + 36, 8, 0, 16, 8, S_IRON);
    }
    POST(r, 57, 14, -2, S_IRON, .rib = 8, .tone = .6f);
    ROD(r, 50, -64, 50, 192, 3, 1, S_STEEL);
    ROD(r, 78, -64, 78, 192, 3, 1, S_STEEL);
}

const Asset DOOR_TEXTURES[] = {
    TEXTURE("door", door, TENDED, door_upper),
    TEXTURE("door_sealed", sealed, RUSTY, sealed_upper),
    TEXTURE("door_blue", blue, TENDED, blue_upper),
    TEXTURE("door_red", red, TENDED, red_upper),
    TEXTURE("door_yellow", yellow, TENDED, yellow_upper),
    TEXTURE("door_track", track, RUSTY),
    {0},
};
