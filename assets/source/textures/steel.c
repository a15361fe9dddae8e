/* The Works' steel walls. All share a rail at the top and a striped skirting. */
#include "textures/recipe.h"

static void trim(Relief *r)
{
    BAND(r, -6, 12, 4, S_IRON, .bevel = .1f);
    BAND(r, 0, 11, 7, S_IRON, .bevel = 2, .tone = .95f, .leak = .2f);
    BAND(r, 110, 18, 7, S_IRON, .bevel = 2, .tone = .85f);
    fit_stripes(r, 0, 115, TILE, 7);
    fit_rivet_row(r, 8, 5, 16, 0, 8, S_IRON);
    fit_smudge(r, 64, 104, 900, 30, .82f);
}

void recipe_steel_blank(Relief *r)
{
    relief_fill(r, S_DARK, 0);
    SLAB(r, 1, 12, 126, 97, 3, S_TEAL, .bevel = 2, .corner = 1);
    fit_rivet_row(r, 6, 18, 0, 21, 5, S_IRON);
    fit_rivet_row(r, 122, 18, 0, 21, 5, S_IRON);
    trim(r);
}

static void panels(Relief *r)
{
    relief_fill(r, S_DARK, 0);
    for (int x = 0; x < TILE; x += 64) {
        SLAB(r, x, 11, 64, 68, 3, S_TEAL, .tone = 1);
        SLAB(r, x + 11, 19, 42, 52, .6f, S_KEEP, .bevel = 2, .corner = 7, .tone = .8f);
        SLAB(r, x + 16, 24, 32, 42, 3, S_KEEP, .bevel = 3, .corner = 5, .tone = 1.35f);
        SLAB(r, x, 82, 64, 28, 3, S_TEAL, .tone = .78f);
        for (int i = 0; i < 3; i++) {
            BAR(r, x + 18, 90 + i * 6, x + 46, 90 + i * 6, 1.6f, -1.4f, S_KEEP, .over = true,
                .tone = .7f);
        }
    }
    BAND(r, 77, 6, 5, S_IRON, .tone = .9f);
    for (int x = 0; x < TILE; x += 64) {
        POST(r, x - 5, 10, 5.5f, S_TEAL, .tone = .85f);
        fit_rivet_row(r, x, 20, 0, 15, 6, S_TEAL);
    }
    fit_scratches(r, 24, 1);
    trim(r);
}

void recipe_steel_upper(Relief *r)
{
    relief_fill(r, S_SOOT, -2);
    ROD(r, -64, 19, 192, 19, 5, -4, S_TEAL, .tone = 1);
    for (int x = 0; x < TILE; x += 64) {
        SLAB(r, x, 34, 64, 48, 3, S_TEAL, .bevel = 1, .tone = .88f);
        SLAB(r, x, 81, 64, 47, 3.6f, S_TEAL, .bevel = 1, .tone = .92f);
        fit_rivet_row(r, x + 14, 86, 12, 0, 4, S_TEAL);
        fit_smudge(r, x + 32, 38, 60, 30, .8f);
        BAR(r, x, 30, x + 32, 6, 2.6f, 3, S_IRON, .tone = .8f);
        BAR(r, x + 32, 6, x + 64, 30, 2.6f, 3, S_IRON, .tone = .8f);
    }
    for (int x = 0; x < TILE; x += 64) {
        SLAB(r, x - 5, 34, 10, 94, 5.5f, S_TEAL, .tone = .82f);
        fit_rivet_row(r, x, 46, 0, 15, 6, S_TEAL);
        SLAB(r, x - 9, 22, 18, 10, 4.5f, S_IRON, .corner = 4, .tone = .85f);
    }
    BAND(r, 0, 8, 6, S_IRON, .tone = .85f);
    BAND(r, 28, 8, 6, S_IRON, .tone = .85f, .leak = .3f);
    fit_rivet_row(r, 0, 32, 32, 0, 4, S_IRON);
}

static void ducted(Relief *r)
{
    recipe_steel_upper(r);
    POST(r, 33, 62, 7, S_DARK);
    for (int y = 0; y < TILE; y += 32) {
        SLAB(r, 36, y, 56, 32, 12, S_STEEL, .bevel = 2, .tone = .72f);
        SLAB(r, 44, y + 9, 40, 18, 10.5f, S_KEEP, .bevel = 2, .corner = 3, .tone = .92f);
        SLAB(r, 33, y, 62, 4, 14, S_IRON, .leak = .4f, .tone = .85f);
    }
}

static void flued(Relief *r)
{
    recipe_steel_upper(r);
    fit_riser(r, 64, 19, 3, 58, S_IRON);
    fit_rivet_row(r, 57, 8, 0, 16, 8, S_IRON);
}

static void wired(Relief *r)
{
    recipe_steel_upper(r);
    for (int i = 0; i < 4; i++) {
        ROD(r, 22 + i * 6, -64, 22 + i * 6, 192, 2.4f, 6, i == 1 ? S_OLIVE : S_IRON);
    }
    SLAB(r, 16, 54, 30, 5, 10, S_IRON, .leak = .5f);
    SLAB(r, 16, 110, 30, 5, 10, S_IRON, .leak = .5f);
}

static void lamp_feed(Relief *r)
{
    recipe_steel_upper(r);
    fit_riser(r, 64, 2.6f, 6, 50, S_IRON);
    SLAB(r, 54, 98, 20, 20, 10, S_IRON, .corner = 3, .bevel = 2, .leak = .5f);
    fit_bolt(r, 64, 108, S_IRON);
}

VARIANT(secret, recipe_secret, panels, 92)

static void vented(Relief *r)
{
    recipe_steel_blank(r);
    SLAB(r, 14, 17, 100, 68, 7, S_IRON, .corner = 3, .bevel = 2, .leak = .45f);
    SLAB(r, 20, 23, 88, 56, -4, S_SOOT);
    for (int y = 28; y < 78; y += 9) {
        SLAB(r, 20, y, 88, 5, 3, S_IRON, .bevel = 1, .dome = .8f, .tone = .85f, .leak = .3f);
    }
    SLAB(r, 62, 22, 4, 58, 6, S_IRON);
    fit_corner_rivets(r, 18, 21, 92, 60, S_STEEL);
    SLAB(r, 16, 90, 58, 16, 4, S_KHAKI, .corner = 2, .tone = 1.1f);
    fit_text(r, 45, 98, "AIR 12", 10, S_DARK);
    POLYGON(r, 98, 99, 5.5f, 3, 3.6f, S_HAZARD, .bevel = .6f, .tone = .85f);
    fit_text(r, 98, 97, "!", 8, S_DARK);
    fit_smudge(r, 64, 30, 60, 30, .7f);
}

static void pipes(Relief *r)
{
    relief_fill(r, S_TEAL, -8);
    for (int y = 14; y < TILE; y += 64) {
        BAND(r, y, 8, -5, S_IRON, .tone = .8f);
    }
    fit_riser(r, 17, 12, -7, 30, S_IRON);
    fit_riser(r, 40, 5, -5, 84, S_COPPER);
    fit_riser(r, 68, 17, -8, 84, S_TEAL);
    fit_riser(r, 99, 9, -6, 30, S_OLIVE);
    fit_riser(r, 119, 6, -5, 84, S_IRON);
}

static void pipes_lower(Relief *r)
{
    pipes(r);
    DISC(r, 68, 48, 15, 10, S_TEAL, .bevel = 3, .leak = .3f);
    fit_wheel(r, 68, 48, 13, S_IRON);
    trim(r);
}

static void screen(Texel *t, float x, float y, const void *context)
{
    const Relief *r = context;
    if (t->surface != S_CYAN_GLOW) {
        return;
    }
    int row = (int)y;
    float wave = 6.5f * sinf(x * .36f + 2 * PI * r->phase) * sinf((x - 19) * PI / 58);
    bool text = row > 43 && row % 4 < 2 && hash((int)x / 3, row / 4, 0) > .25f && x > 23 &&
                x < 44 + 30 * hash(row / 4, 1, 1);
    float tube = 1 - .55f * len2((x - 48) / 29, (y - 40) / 16);
    t->tone = .04f + .2f * tube + .7f * ease(1.9f, .4f, fabsf(y - 34 - wave)) + (text ? .3f : 0);
}

static void console(Relief *r)
{
    recipe_steel_blank(r);
    SLAB(r, 13, 18, 70, 44, 6, S_IRON, .bevel = 2, .corner = 3);
    SLAB(r, 17, 22, 62, 36, 3, S_DARK, .corner = 2);
    SLAB(r, 19, 24, 58, 32, 3, S_CYAN_GLOW, .corner = 2);
    relief_shade(r, screen, r);
    SLAB(r, 88, 16, 26, 49, 4.5f, S_DARK, .corner = 3);
    fit_gauge(r, 101, 29, 10);
    fit_gauge(r, 101, 52, 10);
    SLAB(r, 13, 66, 102, 17, 1.5f, S_DARK);
    for (int i = 0; i < 22; i++) {
        bool lit = hash(i, 3, 3) < .3f && (i % 2 == 0 || fmodf(r->phase + i * .37f, 1) < .5f);
        SLAB(r, 16 + i % 11 * 9, 68 + row_of(i, 11) * 7, 6, 5, 4, lit ? S_AMBER_GLOW : S_IRON);
    }
    ROD(r, 12, 84, 116, 84, 2, 7, S_STEEL, .tone = .8f);
    fit_vent(r, 17, 92, 50, 2);
    for (int x = 82; x < 112; x += 12) {
        SLAB(r, x - 1, 88, 3, 16, 0, S_SOOT);
        SLAB(r, x - 4, 88 + x * 7 % 11, 9, 4, 7, S_RED);
    }
}

static void light_strip(Relief *r)
{
    panels(r);
    SLAB(r, 48, 11, 32, 99, 8, S_IRON, .bevel = 2, .corner = 3);
    SLAB(r, 53, 19, 22, 83, 3, S_SOOT, .corner = 3, .bevel = 2);
    for (int x = 59; x < 70; x += 10) {
        BAR(r, x, 25, x, 96, 3.1f, 5, S_CYAN_GLOW, .tone = .95f);
    }
    for (int y = 19; y < 100; y += 26) {
        SLAB(r, 51, y, 26, y == 19 || y == 97 ? 6 : 4, 9, S_DARK, .bevel = 1);
    }
}

static void girder(Relief *r)
{
    relief_fill(r, S_DARK, -1);
    POST(r, 20, 88, -1, S_IRON, .tone = .58f);
    for (int y = 0; y < TILE; y += 64) {
        BAR(r, 24, y, 104, y + 64, 5.5f, 3, S_TEAL, .tone = .95f);
        BAR(r, 104, y, 24, y + 64, 5.5f, 4.5f, S_TEAL, .tone = 1.05f);
        fit_bolt(r, 64, y + 32, S_IRON);
    }
    for (int x = 0; x < TILE; x += 102) {
        for (int y = 0; y < TILE; y += 64) {
            POLYGON(r, x ? 102 : 26, y, 13, 4, 6.5f, S_TEAL, .turn = 45, .tone = .9f);
            fit_rivet(r, x ? 94 : 34, y, S_TEAL);
        }
        POST(r, x, 26, 8, S_TEAL, .bevel = 2, .tone = 1);
        fit_rivet_row(r, x + 7, 8, 0, 16, 8, S_TEAL);
        fit_rivet_row(r, x + 19, 8, 0, 16, 8, S_TEAL);
    }
}

static void pillar(Relief *r)
{
    girder(r);
    BAND(r, 0, 11, 7, S_IRON);
    BAND(r, 110, 18, 7, S_IRON);
    trim(r);
}

/* Five swept blades, each rising from its leading edge. */
static void blade_texel(Texel *t, float x, float y, const void *context)
{
    const Relief *r = context;
    float out = len2(x - 64, y - 60);
    float turn = (atan2f(y - 60, x - 64) + out * .012f) * 5 / (2 * PI) - r->phase + 4;
    float across = (turn - floorf(turn)) / .66f;
    if (across < 1 && out < 39 - 9 * powf(fabsf(2 * across - 1), 3)) {
        *t = (Texel){-5 + 4 * across, .6f + .55f * across, 0, S_STEEL};
    }
}

static void fan(Relief *r)
{
    recipe_steel_blank(r);
    SLAB(r, 17, 14, 94, 93, 5, S_IRON, .corner = 8, .bevel = 2);
    fit_corner_rivets(r, 27, 24, 74, 73, S_STEEL);
    DISC(r, 64, 60, 41, -7, S_SOOT, .bevel = 2);
    relief_shade(r, blade_texel, r);
    DISC(r, 64, 60, 43, 5, S_IRON, .ring = 4, .dome = 2);
    for (int side = -29; side < 30; side += 58) {
        ROD(r, 64 - side, 31, 64 + side, 89, 1.5f, 3, S_IRON, .pile = true);
    }
    DISC(r, 64, 60, 10, 3, S_IRON, .dome = 4);
    fit_bolt(r, 64, 60, S_BRASS);
}

static void sheet_texel(Texel *t, float x, float y, const void *context)
{
    (void)context;
    float lap = x < 64 ? y : fmodf(y + 64, TILE);
    float hem = ease(96, 128, lap) + .5f * ease(14, 0, lap);
    float rust =
        .4f * hem + .45f * pattern_noise(x, y, 32, 5, 3) + .4f * pattern_clouds(x, y, 16, 4);
    *t = (Texel){1.8f * cosf(x * 2 * PI * 8 / TILE) + 1.6f * lap / TILE, 1 - .12f * hem,
                 lap > 127 ? .4f : 0, rust > .72f ? S_RUST : S_OLIVE, 2 * rust - 1.2f};
}

void recipe_corrugated(Relief *r)
{
    relief_shade(r, sheet_texel, NULL);
    fit_rivet_row(r, 16, 120, 32, 0, 4, S_RUST);
    fit_rivet_row(r, 16, 56, 32, 0, 4, S_RUST);
}

const Asset STEEL_TEXTURES[] = {
    TEXTURE("wall", panels, RUSTY, recipe_steel_upper),
    TEXTURE("steel_secret", secret, RUSTY, recipe_steel_upper),
    TEXTURE("steel_vent", vented, RUSTY, ducted),
    TEXTURE("steel_pipes", pipes_lower, RUSTY, pipes),
    TEXTURE("steel_console", console, TENDED, wired, .frames = 3),
    TEXTURE("steel_light", light_strip, RUSTY, lamp_feed),
    TEXTURE("steel_pillar", pillar, RUSTY, girder),
    TEXTURE("steel_fan", fan, RUSTY, flued, .frames = 3),
    TEXTURE("corrugated", recipe_corrugated, {S_RUST, .2f, 1}, .field = true),
    {0},
};
