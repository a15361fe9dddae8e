/* The Furnace's built walls: basalt between a brass frieze and a brass-bound plinth. */
#include "textures/recipe.h"

static void blocks(Relief *r)
{
    relief_fill(r, S_SOOT, 0);
    fit_courses(r, (Courses){0, 4, 32, 2, 0, .6f, S_BASALT, S_BASALT_WARM});
    fit_cracks(r, 3, 150);
}

static void bands(Relief *r)
{
    Strokes meander = strokes_from_list("0,0 0,8 10,8 10,4 5,4|0,0 16,0");
    BAND(r, 0, 19, 7, S_BRONZE, .bevel = 2, .tone = .7f, .leak = .2f);
    for (int x = 0; x < TILE; x += 16) {
        LINES(r, x, 9, &meander, 1, 1.1f, 7.7f, S_BRONZE, .bevel = .7f, .tone = 1.05f);
    }
    BAND(r, 112, 16, 3, S_SOOT);
    for (int x = 0; x < TILE; x += 32) {
        SLAB(r, x, 112, 31, 16, 7, S_OBSIDIAN, .bevel = 4);
    }
    BAND(r, 105, 8, 9, S_BRONZE, .bevel = 2, .tone = .95f);
    fit_rivet_row(r, 16, 109, 32, 0, 4, S_BRASS);
}

static void forge(Relief *r)
{
    blocks(r);
    bands(r);
}

static void secret(Relief *r)
{
    forge(r);
    recipe_secret_mark(r, 64);
}

static void shaft(Relief *r)
{
    blocks(r);
    POST(r, 26, 76, 9, S_OBSIDIAN, .bevel = 5, .tone = 1.05f);
    for (int y = 0; y < TILE; y += 32) {
        Strokes chevron = strokes_from_list("-16,0 0,16 16,0");
        LINES(r, 64, y, &chevron, 1, 3.5f, 11, S_BRASS, .bevel = 2, .tone = .8f);
    }
    ROD(r, 36, -64, 36, 192, 3.5f, 9, S_BRASS, .tone = .85f);
    ROD(r, 92, -64, 92, 192, 3.5f, 9, S_BRASS, .tone = .85f);
}

static void pillar(Relief *r)
{
    shaft(r);
    bands(r);
    SLAB(r, 20, 0, 88, 21, 15, S_BASALT, .bevel = 4, .rough = .3f);
    SLAB(r, 20, 101, 88, 27, 15, S_BASALT, .bevel = 4, .rough = .3f);
    fit_bolt(r, 64, 10, S_BRASS);
    fit_bolt(r, 64, 114, S_BRASS);
}

static void hearth(Relief *r)
{
    forge(r);
    SLAB(r, 18, 23, 92, 81, 8, S_BRASS, .corner = 14, .bevel = 3, .tone = .8f);
    SLAB(r, 26, 31, 76, 65, -4, S_SOOT, .corner = 11, .bevel = 2);
    for (int x = 44; x < 90; x += 20) {
        fit_fire(r, x, 93, 17, x == 64 ? 70 : 56, S_LAVA_GLOW);
    }
    for (int x = 36; x < 100; x += 14) {
        ROD(r, x, 31, x, 96, 2.4f, 5, S_DARK, .pile = true);
    }
    SLAB(r, 22, 84, 84, 12, 9, S_BRONZE, .bevel = 2);
    fit_rivet_row(r, 36, 90, 14, 0, 5, S_BRASS);
}

/* The mask of the old smiths, who were here before the foundry. */
static void mask(Relief *r, int y, SurfaceId glow)
{
    for (int i = 0; i < 9; i++) {
        float angle = (i - 4) * 26 * DEG;
        MARK(r, FIGURE_OVAL, 64 + 26 * sinf(angle), y - 26 * cosf(angle), 6, 15, 7, S_BRONZE,
             .turn = angle / DEG, .dome = 3, .pile = true);
    }
    for (int i = -3; i <= 3; i++) {
        ROD(r, 64 + i * 6, y + 12, 64 + i * 5.5f, y + 38 - abs(i) * 4, 3.2f, 9, S_BRONZE, .rib = 4,
            .pile = true);
    }
    SLAB(r, 41, y - 25, 46, 47, 13, S_BRASS, .corner = 12, .bevel = 6, .dome = 2, .tone = .9f);
    for (int side = -1; side <= 1; side += 2) {
        MARK(r, FIGURE_BOX, 64 + side * 11, y - 4, 8, 4.5f, 10, S_SOOT, .turn = -side * 16,
             .corner = 2);
        OVAL(r, 64 + side * 11, y - 4, 6, 2.4f, 10, glow, .turn = -side * 16);
        BAR(r, 64 + side * 3, y - 8, 64 + side * 20, y - 14, 3, 15, S_BRASS, .dome = 2,
            .pile = true);
    }
    POLYGON(r, 64, y + 3, 3.5f, 3, 19, S_BRASS, .bevel = 3.5f);
    SLAB(r, 53, y + 10, 22, 8, 10, S_SOOT, .corner = 2);
    for (int x = 55; x < 73; x += 5) {
        SLAB(r, x, y + 11, 3, 6, 10, glow, .tone = .8f);
    }
}

static void relief_mask(Relief *r)
{
    forge(r);
    POLYGON(r, 64, 62, 42, 8, 2, S_OBSIDIAN, .bevel = 2, .tone = .7f);
    mask(r, 62, S_LAVA_GLOW);
}

static void gears(Relief *r)
{
    forge(r);
    SLAB(r, 6, 22, 116, 81, -12, S_SOOT, .corner = 6, .bevel = 2);
    fit_gear(r, 96, 78, 23, -5, S_IRON);
    fit_gear(r, 46, 62, 37, -1, S_BRONZE);
    fit_gear(r, 94, 42, 18, 1, S_BRASS);
    SLAB(r, 4, 20, 120, 85, 6, S_BRONZE, .corner = 7, .ring = 5);
}

static void channel_shaft(Relief *r)
{
    blocks(r);
    POST(r, 46, 36, 7, S_BRONZE, .bevel = 3);
    POST(r, 54, 20, 1, S_SOOT);
    POST(r, 57, 14, 1, S_LAVA_GLOW, .bevel = 3.5f);
    for (int y = 28; y < TILE; y += 32) {
        SLAB(r, 44, y, 40, 6, 9, S_BRASS, .corner = 2, .tone = .8f);
    }
}

static void channel(Relief *r)
{
    channel_shaft(r);
    bands(r);
}

static void boiler(Relief *r)
{
    relief_fill(r, S_SOOT, 0);
    for (int i = 0; i < 4; i++) {
        int x = i % 2 * 64 + i / 2 * 32;
        int y = i / 2 * 64;
        SLAB(r, x, y, 64, 64, 2.5f, S_BRONZE, .corner = 2, .tone = .82f + .06f * i);
        SLAB(r, x + 10, y + 10, 44, 44, 2, S_KEEP, .over = true, .bevel = 10, .corner = 6);
        fit_rivet_row(r, x + 5, y + 5, 9, 0, 7, S_BRASS);
        fit_rivet_row(r, x + 5, y + 18, 0, 13, 4, S_BRASS);
    }
}

static void boiler_valves(Relief *r)
{
    boiler(r);
    ROD(r, 36, 30, 36, 112, 8, 4, S_COPPER);
    ROD(r, 36, 84, 94, 84, 5, 4, S_COPPER, .pile = true);
    ROD(r, 94, 50, 94, 84, 5, 4, S_COPPER, .pile = true);
    SLAB(r, 24, 104, 24, 8, 13, S_BRASS, .bevel = 3, .leak = .8f);
    SLAB(r, 24, 22, 24, 8, 13, S_BRASS, .bevel = 3);
    fit_wheel(r, 36, 58, 18, S_IRON);
    fit_gauge(r, 94, 42, 15);
}

static void door_upper(Relief *r)
{
    relief_fill(r, S_SOOT, -2);
    for (int x = 0; x < TILE; x += 65) {
        POST(r, x, 63, 4, S_BRASS, .bevel = 2, .tone = .8f);
        POST(r, x + 11, 41, 0, S_OBSIDIAN, .bevel = 2);
        for (int y = 16; y < TILE; y += 32) {
            POLYGON(r, x + 31.5f, y, 10, 4, 6, S_BRONZE, .turn = 45, .bevel = 10);
        }
        fit_rivet_row(r, x + 5, 8, 0, 16, 8, S_BRASS);
        fit_rivet_row(r, x + 58, 8, 0, 16, 8, S_BRASS);
    }
    POST(r, 63, 2, -2, S_LAVA_GLOW);
}

static void door(Relief *r)
{
    door_upper(r);
    DISC(r, 64, 50, 42, 8, S_BRASS, .teeth = 20, .bevel = 2);
    DISC(r, 64, 50, 29, 5, S_OBSIDIAN);
    DISC(r, 64, 50, 26, 5, S_LAVA_GLOW, .ring = 3);
    Strokes anvil = strokes_from_list("-9,6 8,6 8,4 -5,4|-2,3 -2,-2 2,-2 2,3|-5,-4 5,-4");
    LINES(r, 64, 50, &anvil, 1.7f, 3.6f, 9, S_BRASS, .bevel = 2, .tone = 1.1f);
    POST(r, 63.5f, 1, -1, S_SOOT, .bevel = .5f, .over = true);
}

static void grate(Relief *r)
{
    for (int i = 0; i < 16; i++) {
        POLYGON(r, i % 4 * 32, row_of(i, 4) * 32 + 16, 13.5f, 4, 0, S_BRONZE, .turn = 45,
                .ring = 4.4f, .dome = 2, .pile = true, .tone = 1.1f);
    }
    for (int i = 0; i < 16; i++) {
        DISC(r, i % 4 * 32, row_of(i, 4) * 32, 4, 2, S_BRASS, .dome = 2);
    }
    POST(r, -5, 10, 5, S_BRASS, .bevel = 2, .tone = .8f);
    BAND(r, -5, 10, 5, S_BRASS, .bevel = 2, .tone = .8f);
}

static void dial(Relief *r, int y, int radius, SurfaceId glow)
{
    float angle = (r->used ? 50 : -50) * DEG;
    DISC(r, 64, y, radius, 9, S_BRASS, .teeth = 16, .bevel = 2);
    DISC(r, 64, y, radius * .72f, 5, S_SOOT);
    DISC(r, 64, y, radius * .62f, 5, glow, .ring = radius * .16f, .tone = .85f);
    Vec tip = V(64 + radius * .85f * sinf(angle), y - radius * .85f * cosf(angle), 0);
    ROD(r, 64, y, tip.x, tip.y, 3.5f, 11, S_STEEL);
    DISC(r, tip.x, tip.y, 6.5f, 13, S_RED, .dome = 5, .tone = 1.15f);
    DISC(r, 64, y, 7, 13, S_BRASS, .dome = 3);
}

static void dial_switch(Relief *r)
{
    forge(r);
    dial(r, 60, 37, r->used ? S_GREEN_GLOW : S_RED_GLOW);
}

static void exit_switch(Relief *r)
{
    SurfaceId glow = r->used ? S_AMBER_GLOW : S_GREEN_GLOW;
    forge(r);
    SLAB(r, 14, 14, 100, 94, 8, S_BRONZE, .corner = 6, .bevel = 2);
    SLAB(r, 20, 19, 88, 30, 4, S_SOOT, .corner = 3);
    fit_text(r, 64, 34, "EXIT", 22, glow);
    dial(r, 79, 26, glow);
}

const Asset FORGE_TEXTURES[] = {
    TEXTURE("forge", forge, SOOTY, blocks),
    TEXTURE("forge_plain", blocks, SOOTY),
    TEXTURE("forge_secret", secret, SOOTY, blocks),
    TEXTURE("forge_pillar", pillar, SOOTY, shaft),
    TEXTURE("forge_hearth", hearth, SOOTY, blocks, .frames = 4),
    TEXTURE("forge_mask", relief_mask, SOOTY, blocks),
    TEXTURE("forge_gears", gears, SOOTY, blocks),
    TEXTURE("forge_light", channel, SOOTY, channel_shaft),
    TEXTURE("boiler", boiler, SOOTY),
    TEXTURE("boiler_valves", boiler_valves, SOOTY, boiler),
    TEXTURE("door_forge", door, SOOTY, door_upper),
    TEXTURE("grate_forge", grate, SOOTY),
    TEXTURE("switch_forge", dial_switch, SOOTY, blocks, .usable = true),
    TEXTURE("exit_forge", exit_switch, SOOTY, blocks, .usable = true),
    {0},
};
