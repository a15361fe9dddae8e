/* The Works' railway and quarry. */
#include "textures/recipe.h"

VARIANT(ballast, recipe_rocks, (Rocks){18, 18, 1, 2, .6f, .2f, 2, S_ASH, S_EARTH})
VARIANT(ore, recipe_rocks, (Rocks){8, 8, 1, 4, 1.4f, .3f, 5, S_RUST, S_SOOT})

/* Sleepers and rails that run along `way`, which is east or south. */
static void track(Relief *r, Vec way)
{
    Vec side = V(way.y, way.x, 0);
    ballast(r);
    for (int along = 16; along < TILE; along += 32) {
        Vec at = mad(V(0, 0, 0), way, along);
        recipe_plank(r, mad(at, side, 5), mad(at, side, 123), 8, 6);
        for (int out = 26; out < TILE; out += 76) {
            Vec chair = mad(at, side, out);
            MARK(r, FIGURE_BOX, chair.x, chair.y, 6 + 4 * side.x, 6 + 4 * side.y, 7.5f, S_RUST);
        }
    }
    for (int out = 26; out < TILE; out += 76) {
        Vec from = mad(mad(V(0, 0, 0), side, out), way, -64);
        Vec to = mad(from, way, 256);
        BAR(r, from.x, from.y, to.x, to.y, 5.5f, 9, S_RUST, .tone = .7f);
        BAR(r, from.x, from.y, to.x, to.y, 3, 12, S_STEEL, .tone = 1.45f);
    }
}

VARIANT(track_south, track, V(0, 1, 0))
VARIANT(track_east, track, V(1, 0, 0))

static void wagon_body(Relief *r)
{
    SLAB(r, -64, 0, 256, 84, 5, S_RED, .tone = .62f);
    fit_smudge(r, 64, 14, 900, 26, .72f);
    for (int x = 0; x < TILE; x += 64) {
        SLAB(r, x - 5, 0, 10, 84, 9, S_RED, .bevel = 2, .tone = .7f);
        fit_rivet_row(r, x, 20, 0, 13, 5, S_IRON);
    }
    BAND(r, 0, 10, 11, S_IRON, .bevel = 2, .tone = 1.1f, .leak = .6f);
    BAND(r, 80, 13, 10, S_IRON, .tone = .8f);
    fit_rivet_row(r, 8, 86, 16, 0, 8, S_IRON);
    fit_scratches(r, 50, 8);
}

static void wagon(Relief *r)
{
    relief_fill(r, S_SOOT, -6);
    for (int x = 36; x < TILE; x += 56) {
        DISC(r, x, 104, 23, 2, S_STEEL, .tone = .95f);
        DISC(r, x, 104, 18, 0, S_IRON, .tone = .6f);
    }
    wagon_body(r);
    BAR(r, 36, 104, 92, 104, 3.5f, 5, S_RUST);
    for (int x = 36; x < TILE; x += 56) {
        SLAB(r, x - 7, 93, 14, 18, 8, S_IRON, .corner = 2);
        fit_bolt(r, x, 104, S_BRASS);
    }
    fit_text(r, 32, 38, "ORE", 14, S_KHAKI);
    fit_text(r, 96, 62, "20 T", 10, S_KHAKI);
}

static void wagon_end(Relief *r)
{
    relief_fill(r, S_SOOT, -6);
    ROD(r, 26, 108, 102, 108, 4, -3, S_IRON, .tone = .7f);
    for (int x = 21; x < TILE; x += 76) {
        SLAB(r, x, 90, 10, 38, 1, S_STEEL, .bevel = 3, .tone = .8f);
    }
    wagon_body(r);
    fit_stripes(r, 0, 82, TILE, 9);
    for (int x = 26; x < TILE; x += 76) {
        DISC(r, x, 86, 11, 14, S_STEEL, .dome = 2, .tone = .9f, .leak = .4f);
    }
    fit_chain(r, 64, 88, 2, 12);
}

static void quarry(Relief *r)
{
    recipe_crag(r, (Crag){3, 5, .75f, 1.3f, S_STONE_WARM, S_SOOT, 0});
    for (int i = 0; i < 4; i++) {
        float x = 14 + 32 * i;
        float y = TILE * hash(i, 2, 5);
        BAR(r, x, y, x + 1, y + 46, 1.8f, -1.6f, S_KEEP, .over = true, .bevel = 1.8f, .tone = .8f);
    }
}

/* The belt moves north by one cleat in a loop. */
static void conveyor(Relief *r)
{
    relief_fill(r, S_DARK, 0);
    POST(r, 16, 96, 1, S_SOOT, .tone = 1.5f);
    for (int y = 0; y < TILE; y += 32) {
        float at = y - 32 * r->phase;
        for (int side = -1; side <= 1; side += 2) {
            BAR(r, 64, at, 64 + side * 42, at + 14, 2.6f, 3, S_IRON, .tone = .9f);
        }
        for (int i = 0; i < 7; i++) {
            DISC(r, 30 + i * 11, at + 16 + 9 * hash(i, 1, 4), 3 + 3 * hash(i, 2, 4), 3, S_RUST,
                 .rough = 1, .dome = 2);
        }
    }
    POST(r, -15, 30, 6, S_TEAL, .bevel = 2);
    fit_rivet_row(r, 8, 8, 0, 16, 8, S_IRON);
    fit_rivet_row(r, 120, 8, 0, 16, 8, S_IRON);
}

const Asset YARD_TEXTURES[] = {
    TEXTURE("floor_ballast", ballast, TRODDEN, .field = true),
    TEXTURE("floor_ore", ore, TRODDEN, .field = true),
    TEXTURE("floor_track", track_south, OILY),
    TEXTURE("floor_track_east", track_east, OILY),
    TEXTURE("floor_conveyor", conveyor, CLEAN, .frames = 4),
    TEXTURE("wagon", wagon, {S_RUST, .24f, 1}),
    TEXTURE("wagon_end", wagon_end, {S_RUST, .24f, 1}),
    TEXTURE("quarry", quarry, {S_EARTH, .2f, 1}, .field = true),
    {0},
};
