/* Switches, the exit, the teleport pad, a grate and crates. */
#include "textures/recipe.h"

/* A knife switch that is thrown downward. */
static void lever(Relief *r, int x, int y)
{
    int grip = y + (r->used ? 17 : -17);
    SLAB(r, x - 15, y - 23, 30, 46, -3, S_DARK, .corner = 2, .over = true);
    for (int side = -8; side <= 8; side += 16) {
        SLAB(r, x + side - 2, y - 19, 4, 38, -2, S_SOOT, .over = true);
        ROD(r, x + side, y, x + side, grip, 2, 10, S_STEEL, .pile = true);
        DISC(r, x + side, y, 4, 11, S_BRASS, .dome = 2);
    }
    ROD(r, x - 12, grip, x + 12, grip, 4, 13, S_RED, .pile = true, .tone = 1.2f);
}

static void wall_switch(Relief *r)
{
    recipe_steel_blank(r);
    ROD(r, 56, 88, 56, 108, 3, 3, S_DARK, .rib = 3);
    ROD(r, 72, 88, 72, 108, 3, 3, S_COPPER);
    SLAB(r, 28, 16, 72, 76, 5, S_IRON, .corner = 3);
    fit_stripes(r, 31, 19, 66, 70);
    SLAB(r, 36, 24, 56, 60, 9, S_STEEL, .corner = 3, .bevel = 2, .tone = .85f);
    lever(r, 56, 54);
    for (int i = 0; i < 2; i++) {
        SurfaceId lit = r->used ? S_GREEN_GLOW : S_RED_GLOW;
        DISC(r, 81, 40 + i * 28, 7, 10, S_DARK);
        DISC(r, 81, 40 + i * 28, 5.5f, 10, r->used == (i == 1) ? lit : S_IRON, .dome = 2,
             .bevel = 2.5f);
    }
}

static void exit_switch(Relief *r)
{
    SurfaceId glow = r->used ? S_AMBER_GLOW : S_GREEN_GLOW;
    recipe_steel_blank(r);
    SLAB(r, 14, 13, 100, 95, 7, S_STEEL, .corner = 5, .bevel = 2, .tone = .8f);
    SLAB(r, 20, 18, 88, 30, 4, S_SOOT, .corner = 3);
    fit_text(r, 64, 33, "EXIT", 22, glow);
    lever(r, 64, 78);
    Strokes chevron = strokes_from_list("-4,4 0,0 4,4");
    for (int i = 0; i < 2; i++) {
        SLAB(r, 21 + i * 64, 55, 22, 46, 5, S_DARK, .corner = 2);
        for (int y = 65; y < 100; y += 13) {
            LINES(r, 32 + i * 64, y, &chevron, 1.4f, 1.7f, 5, glow, .tone = .85f);
        }
    }
}

static void teleport(Relief *r)
{
    relief_fill(r, S_DARK, 0);
    SLAB(r, 0, 0, 127, 127, 3, S_IRON, .bevel = 2);
    for (int i = 0; i < 4; i++) {
        fit_bolt(r, 11 + i % 2 * 105, 11 + i / 2 * 105, S_BRASS);
    }
    POLYGON(r, 64, 64, 59, 8, 6, S_BRASS, .bevel = 2, .tone = .85f);
    DISC(r, 64, 64, 53, 2, S_OBSIDIAN);
    for (int i = 0; i < 12; i++) {
        float angle = i * PI / 6;
        float pulse = .72f + .28f * cosf(((float)i / 4 - r->phase) * 2 * PI);
        MARK(r, FIGURE_BOX, 64 + 46 * cosf(angle), 64 + 46 * sinf(angle), 3.5f, 9, 2, S_VIOLET_GLOW,
             .turn = angle / DEG, .tone = pulse, .corner = 2);
    }
    DISC(r, 64, 64, 39, 5, S_BRASS, .ring = 5, .dome = 1);
    DISC(r, 64, 64, 34, 1, S_VIOLET_GLOW, .tone = .3f, .bevel = 12);
    for (int i = 0; i < 3; i++) {
        float size = 11.3f * ((float)(i + 1) - r->phase);
        DISC(r, 64, 64, size, 1, S_VIOLET_GLOW, .ring = 4.5f, .tone = 1.15f - size / 60);
    }
}

static void grate(Relief *r)
{
    for (int x = 8; x < TILE; x += 16) {
        ROD(r, x, -64, x, 192, 2.6f, 0, S_IRON, .tone = 1.1f, .pile = true);
    }
    for (int y = -6; y < 100; y += 80) {
        BAND(r, y, 12, 4, S_IRON, .tone = 1);
        fit_rivet_row(r, 8, y + 6, 16, 0, 8, S_STEEL);
    }
}

static void wooden_crate(Relief *r)
{
    relief_fill(r, S_SOOT, -1);
    for (int y = 0; y < TILE; y += 16) {
        BAND(r, y, 15, 1.5f, S_WOOD, .bevel = 1);
    }
    for (int i = 0; i < 70; i++) {
        float x = hash(i, 1, 5) * TILE;
        float y = hash(i, 2, 5) * TILE;
        BAR(r, x, y, x + 44, y + 2 * hash(i, 3, 5) - 1, .6f, -.15f, S_KEEP, .over = true,
            .tone = .84f);
    }
    BAR(r, 12, 116, 116, 12, 8, 4.5f, S_WOOD, .tone = 1.05f);
    SLAB(r, 0, 0, 128, 128, 6, S_WOOD, .ring = 14, .tone = 1.1f);
    fit_text(r, 43, 30, "ORE", 16, S_SOOT);
    fit_text(r, 92, 98, "48", 16, S_SOOT);
    for (int i = 0; i < 4; i++) {
        SLAB(r, i % 2 * 106, row_of(i, 2) * 106, 22, 22, 7.5f, S_IRON, .corner = 3);
        fit_bolt(r, 11 + i % 2 * 106, 11 + i / 2 * 106, S_IRON);
    }
}

static void steel_crate(Relief *r)
{
    relief_fill(r, S_OLIVE, 0);
    for (int x = 17; x < 110; x += 16) {
        SLAB(r, x, 16, 12, 96, 2.5f, S_OLIVE, .bevel = 2.5f, .tone = 1);
    }
    SLAB(r, 0, 0, 128, 128, 6, S_IRON, .ring = 12, .bevel = 2);
    SLAB(r, 30, 44, 68, 36, 4.5f, S_OLIVE, .corner = 3, .tone = .85f);
    fit_text(r, 64, 57, "CH-09", 14, S_WHITE);
    fit_stripes(r, 35, 69, 58, 6);
    for (int i = 0; i < 4; i++) {
        SLAB(r, i % 2 * 108, row_of(i, 2) * 108, 20, 20, 8, S_HAZARD, .corner = 2, .tone = .8f);
        OVAL(r, 10 + i % 2 * 108, 10 + row_of(i, 2) * 108, 4.5f, 3, 3, S_SOOT, .leak = .6f);
    }
}

const Asset COMMON_TEXTURES[] = {
    TEXTURE("switch", wall_switch, TENDED, recipe_steel_upper, .usable = true),
    TEXTURE("exit", exit_switch, TENDED, recipe_steel_upper, .usable = true),
    TEXTURE("teleport", teleport, CLEAN, .frames = 4),
    TEXTURE("grate", grate, RUSTY),
    TEXTURE("crate", wooden_crate, SOOTY),
    TEXTURE("crate_steel", steel_crate, RUSTY),
    {0},
};
