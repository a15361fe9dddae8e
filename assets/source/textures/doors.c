/* Steel doors, which part down the middle, and the locks that every theme's doors share. */
#include "textures/recipe.h"

SurfaceId recipe_key_paint(KeyColour key)
{
    static const SurfaceId PAINTS[] = {S_BLUE, S_RED, S_HAZARD};
    return PAINTS[key];
}

void recipe_key_lock(Relief *r, KeyColour key, SurfaceId frame)
{
    static const SurfaceId GLOWS[] = {S_BLUE_GLOW, S_RED_GLOW, S_YELLOW_GLOW};
    Mark sign = {.x = 64, .y = key == KEY_RED ? 57 : 47, .top = 13, .surface = frame, .bevel = 3};
    sign.tone = .8f;
    fit_key_sign(r, key, 38, sign);
    sign.top = 10;
    sign.surface = S_SOOT;
    sign.bevel = 1.5f;
    fit_key_sign(r, key, 33, sign);
    sign.surface = GLOWS[key];
    sign.tone = .92f;
    sign.ring = key == KEY_RED ? 7 : 8.5f;
    fit_key_sign(r, key, 28, sign);
}

static void seam(Relief *r)
{
    POST(r, 63, 2, -2, S_SOOT, .bevel = .5f);
}

static void leaves(Relief *r, SurfaceId paint)
{
    relief_fill(r, S_SOOT, -2);
    for (int x = 0; x < TILE; x += 65) {
        POST(r, x, 63, 4, paint, .bevel = 2, .tone = paint == S_STEEL ? .8f : 1.12f);
        POST(r, x ? 119 : 0, 9, 6, S_IRON, .bevel = 2, .tone = .9f);
        fit_rivet_row(r, x ? 123 : 5, 8, 0, 16, 8, S_IRON);
    }
}

/* A sunken panel in each leaf. */
static void panels(Relief *r, int upper, int height, SurfaceId paint)
{
    for (int x = 14; x < TILE; x += 65) {
        SLAB(r, x, upper, 35, height, 1, paint, .corner = 5, .bevel = 2.5f,
             .tone = paint == S_KHAKI ? 1 : .72f);
    }
}

static void meeting_edges(Relief *r, SurfaceId paint)
{
    for (int x = 53; x < 70; x += 12) {
        POST(r, x, 10, 6, paint, .tone = 1);
        if (paint == S_DARK) {
            fit_stripes(r, x + 1, 0, 8, TILE);
        }
    }
}

static void kick_plate(Relief *r)
{
    BAND(r, 108, 20, 7, S_IRON, .bevel = 2);
    fit_rivet_row(r, 8, 118, 16, 0, 8, S_STEEL);
    fit_scratches(r, 26, 5);
    fit_smudge(r, 64, 118, 90, 34, .7f);
    seam(r);
}

static void door_upper(Relief *r)
{
    leaves(r, S_KHAKI);
    panels(r, 10, 108, S_KHAKI);
    for (int x = 31; x < TILE; x += 66) {
        SLAB(r, x - 22, 84, 44, 11, 5, S_KHAKI, .bevel = 2, .tone = 1.12f, .leak = .3f);
        fit_rivet_row(r, x - 13, 89, 13, 0, 3, S_KHAKI);
        SLAB(r, x - 11, 22, 22, 50, 6, S_IRON, .corner = 6, .bevel = 2, .leak = .5f);
        SLAB(r, x - 6, 27, 12, 40, 3, S_OBSIDIAN, .corner = 3);
        BAR(r, x, 33, x, 61, 2.6f, 3, S_CYAN_GLOW, .tone = .7f);
    }
    meeting_edges(r, S_DARK);
}

static void door(Relief *r)
{
    leaves(r, S_KHAKI);
    panels(r, 5, 22, S_KHAKI);
    panels(r, 66, 37, S_KHAKI);
    meeting_edges(r, S_DARK);
    BAND(r, 33, 26, 8, S_IRON, .bevel = 2, .leak = .35f, .tone = .75f);
    POLYGON(r, 64, 46, 22, 8, 11, S_STEEL, .bevel = 3, .tone = .95f);
    Strokes arrows = strokes_from_list("0,0 4,4 0,8|8,0 12,4 8,8");
    for (int side = -1; side <= 1; side += 2) {
        BAR(r, 64 + side * 10, 37, 64 + side * 10, 55, 4.5f, 6, S_DARK);
        ROD(r, 64 + side * 10, 36, 64 + side * 10, 56, 2, 9, S_BRASS);
        LINES(r, 64 + side * 41, 46, &arrows, 1.6f, 2.3f, 8, S_CYAN_GLOW,
              .turn = side < 0 ? 180 : 0);
    }
    kick_plate(r);
}

static void sealed_upper(Relief *r)
{
    leaves(r, S_IRON);
    panels(r, 10, 108, S_DARK);
    for (int x = 31; x < TILE; x += 66) {
        ROD(r, x, -64, x, 192, 4.5f, 3, S_STEEL, .tone = 1.1f);
        ROD(r, x, 44, x, 90, 9, 3, S_IRON, .tone = 1, .rib = 6);
        SLAB(r, x - 12, 38, 24, 9, 13, S_IRON, .bevel = 2);
        SLAB(r, x - 12, 88, 24, 9, 13, S_IRON, .bevel = 2, .leak = .7f);
    }
}

static void sealed(Relief *r)
{
    leaves(r, S_IRON);
    panels(r, 4, 100, S_DARK);
    for (int x = 31; x < TILE; x += 66) {
        ROD(r, x, 0, x, 120, 4.5f, 3, S_STEEL, .tone = 1.1f);
    }
    for (int side = -1; side <= 1; side += 2) {
        BAR(r, 64 - side * 52, 12, 64 + side * 52, 96, 8, 10 + side, S_HAZARD, .tone = .85f);
        for (int i = 1; i < 8; i++) {
            MARK(r, FIGURE_BOX, 64 + side * (13 * i - 52), 12 + 10.5f * i, 4, 7.5f, 0, S_DARK,
                 .over = true, .turn = side * 39);
        }
        fit_bolt(r, 64 - side * 51, 13, S_IRON);
        fit_bolt(r, 64 - side * 51, 95, S_IRON);
    }
    kick_plate(r);
    SLAB(r, 22, 39, 84, 30, 14, S_IRON, .corner = 4, .bevel = 2, .leak = .4f);
    SLAB(r, 26, 43, 76, 22, 12, S_SOOT, .corner = 3);
    fit_text(r, 64, 54, "SEALED", 13, S_AMBER_GLOW);
}

static void key_upper(Relief *r, KeyColour key)
{
    leaves(r, S_STEEL);
    panels(r, 10, 108, recipe_key_paint(key));
    meeting_edges(r, S_IRON);
    for (int x = 31; x < TILE; x += 66) {
        fit_key_sign(r, key, 12,
                     (Mark){.x = x, .y = 64, .top = 2, .surface = S_WHITE, .ring = 4, .bevel = 1});
    }
    fit_scratches(r, 26, 6);
}

static void key_door(Relief *r, KeyColour key)
{
    leaves(r, S_STEEL);
    panels(r, 5, 98, recipe_key_paint(key));
    meeting_edges(r, S_IRON);
    BAND(r, 36, 22, 8, S_IRON, .bevel = 2, .leak = .4f);
    for (int y = 42; y < 56; y += 10) {
        ROD(r, 6, y, 122, y, 2.6f, 8, S_STEEL, .tone = 1.1f);
    }
    kick_plate(r);
    recipe_key_lock(r, key, S_STEEL);
}

VARIANT(blue, key_door, KEY_BLUE)
VARIANT(red, key_door, KEY_RED)
VARIANT(yellow, key_door, KEY_YELLOW)
VARIANT(blue_upper, key_upper, KEY_BLUE)
VARIANT(red_upper, key_upper, KEY_RED)
VARIANT(yellow_upper, key_upper, KEY_YELLOW)

static void track(Relief *r)
{
    relief_fill(r, S_SOOT, -3);
    for (int x = 0; x < TILE; x += 82) {
        POST(r, x, 46, 6, S_IRON, .bevel = 2, .tone = 1);
        POST(r, x + (x ? 7 : 22), 17, 4, S_IRON, .tone = .8f);
        fit_stripes(r, x ? 116 : 2, 0, 10, TILE);
        fit_rivet_row(r, x ? 111 : 17, 8, 0, 16, 8, S_IRON);
    }
    for (int y = 16; y < TILE; y += 32) {
        ROD(r, 52, y, 76, y, 7, -4, S_STEEL, .tone = .9f);
        SLAB(r, 62, y - 7, 4, 14, -1.5f, S_SOOT, .over = true, .leak = .6f);
    }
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
