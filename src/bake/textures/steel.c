/* The Works' steel walls. All share a rail at the top and a striped skirting. */
#include "textures/recipe.h"

void recipe_steel_trim(Relief *r)
{
    BAND(r, 0, 11, 7, S_IRON, .bevel = 2, .tone = 1);
    BAND(r, 110, 18, 7, S_IRON, .bevel = 2, .tone = .9f);
    fit_stripes(r, 0, 115, TILE, 8);
    fit_rivet_row(r, 8, 5, 16, 0, 8, S_IRON);
}

void recipe_steel_blank(Relief *r)
{
    relief_fill(r, S_DARK, 0);
    SLAB(r, 1, 12, 126, 97, 3, S_TEAL, .bevel = 2, .corner = 1);
    fit_rivet_row(r, 6, 18, 0, 21, 5, S_IRON);
    fit_rivet_row(r, 122, 18, 0, 21, 5, S_IRON);
    recipe_steel_trim(r);
}

static void panels(Relief *r)
{
    relief_fill(r, S_DARK, 0);
    for (int x = 0; x < TILE; x += 64) {
        SLAB(r, x + 1, 12, 62, 66, 3, S_TEAL, .bevel = 2, .corner = 1);
        SLAB(r, x + 12, 23, 40, 44, 1.2f, S_KEEP, .bevel = 2, .corner = 6, .tone = .93f);
        SLAB(r, x + 1, 79, 62, 30, 4, S_IRON, .bevel = 2, .corner = 1, .tone = .9f);
        for (int i = 0; i < 3; i++) {
            BAR(r, x + 16, 87 + i * 7, x + 48, 87 + i * 7, 1.8f, -1.4f, S_KEEP, .over = true);
        }
        fit_corner_rivets(r, x + 7, 18, 50, 54, S_IRON);
        fit_corner_rivets(r, x + 7, 85, 50, 18, S_IRON);
    }
    recipe_steel_trim(r);
}

void recipe_steel_upper(Relief *r)
{
    relief_fill(r, S_DARK, 0);
    for (int x = 0; x < TILE; x += 64) {
        SLAB(r, x + 1, 36, 62, 91, 3, S_TEAL, .bevel = 2, .corner = 1, .tone = .92f);
        for (int i = 0; i < 3; i++) {
            ROD(r, x + 17 + i * 15, 52, x + 17 + i * 15, 111, 2.4f, -.3f, S_KEEP, .over = true);
        }
        fit_corner_rivets(r, x + 7, 42, 50, 79, S_IRON);
        BAR(r, x, 30, x + 32, 6, 3, 3, S_IRON, .tone = .8f);
        BAR(r, x + 32, 6, x + 64, 30, 3, 3, S_IRON, .tone = .8f);
    }
    BAND(r, 0, 8, 6, S_IRON, .tone = .9f);
    BAND(r, 28, 8, 6, S_IRON, .tone = .9f, .leak = .3f);
    fit_rivet_row(r, 0, 32, 32, 0, 4, S_IRON);
    fit_rivet_row(r, 0, 4, 32, 0, 4, S_IRON);
}

static void secret(Relief *r)
{
    panels(r);
    recipe_secret_mark(r, 96);
    fit_corner_rivets(r, 71, 18, 50, 54, S_BRASS);
}

static void vented(Relief *r)
{
    recipe_steel_blank(r);
    fit_vent(r, 18, 25, 92, 8);
    SLAB(r, 62, 24, 4, 44, 5, S_IRON);
    SLAB(r, 16, 80, 56, 21, 1.5f, S_KEEP, .corner = 3, .tone = .9f);
    fit_text(r, 44, 90, "AIR 12", 11, S_WHITE);
    POLYGON(r, 98, 94, 7, 3, 3.6f, S_HAZARD, .bevel = .6f);
    fit_text(r, 98, 92, "!", 11, S_DARK);
}

static void pipes(Relief *r)
{
    static const struct {
        int x, radius;
        SurfaceId surface;
    } RUNS[] = {{14, 9, S_IRON}, {32, 5, S_COPPER}, {44, 4, S_COPPER}, {68, 13, S_TEAL},
                {91, 5, S_IRON}, {104, 4, S_DARK},  {118, 7, S_OLIVE}};
    relief_fill(r, S_DARK, -8);
    for (int i = 0; i < 7; i++) {
        int x = RUNS[i].x;
        int radius = RUNS[i].radius;
        ROD(r, x, -64, x, 192, radius, -6, RUNS[i].surface, .rib = radius == 4 && i > 2 ? 4 : 0);
        SLAB(r, x - radius - 1, 24 + i * 37 % 64, 2 * radius + 2, 6, radius - 4, S_IRON, .bevel = 3,
             .leak = .6f);
    }
}

static void pipes_lower(Relief *r)
{
    pipes(r);
    fit_wheel(r, 68, 50, 15, S_RED);
    DISC(r, 38, 36, 10, 5, S_IRON);
    fit_gauge(r, 38, 36, 10);
    BAND(r, 92, 6, 8, S_IRON);
    fit_rivet_row(r, 25, 95, 32, 0, 4, S_STEEL);
    recipe_steel_trim(r);
}

static void screen(Texel *t, float x, float y, const void *context)
{
    (void)context;
    if (t->surface != S_CYAN_GLOW) {
        return;
    }
    int row = (int)y;
    bool trace = fabsf(y - 34 - 6 * sinf(x * .42f) * sinf(x * .09f)) < 1;
    bool text =
        row > 43 && row % 3 == 0 && hash((int)x / 2, row, 0) > .3f && x < 40 + 34 * hash(row, 1, 1);
    t->tone = .08f + (row % 2 ? .07f : 0) + (trace ? .6f : 0) + (text ? .42f : 0);
}

static void console(Relief *r)
{
    recipe_steel_blank(r);
    SLAB(r, 13, 18, 70, 44, 6, S_IRON, .bevel = 2, .corner = 3);
    SLAB(r, 17, 22, 62, 36, 3, S_DARK, .corner = 2);
    SLAB(r, 19, 24, 58, 32, 3, S_CYAN_GLOW, .corner = 2);
    relief_shade(r, screen, NULL);
    fit_gauge(r, 101, 29, 10);
    fit_gauge(r, 101, 52, 10);
    SLAB(r, 13, 66, 102, 17, 1.5f, S_DARK);
    for (int i = 0; i < 22; i++) {
        SurfaceId key = hash(i, 3, 3) < .25f ? S_AMBER_GLOW : S_STEEL;
        SLAB(r, 16 + i % 11 * 9, 68 + row_of(i, 11) * 7, 6, 5, 4, key);
    }
    fit_vent(r, 17, 90, 50, 2);
    for (int x = 82; x < 112; x += 12) {
        SLAB(r, x - 1, 88, 3, 16, 0, S_SOOT);
        SLAB(r, x - 4, 88 + x * 7 % 11, 9, 4, 7, S_RED);
    }
}

static void light_strip(Relief *r)
{
    panels(r);
    SLAB(r, 50, 11, 28, 99, 7, S_IRON, .bevel = 2);
    SLAB(r, 56, 18, 16, 85, 3, S_DARK, .corner = 3);
    for (int i = 0; i < 4; i++) {
        SLAB(r, 59, 21 + i * 20, 10, 19, 4, S_CYAN_GLOW, .corner = 1.5f, .bevel = 2);
    }
}

static void girder(Relief *r)
{
    relief_fill(r, S_DARK, 0);
    POST(r, 0, 128, 1, S_TEAL, .tone = .8f);
    for (int y = 0; y < TILE; y += 64) {
        BAR(r, 24, y, 104, y + 64, 5, 4, S_IRON, .tone = .9f);
        BAR(r, 104, y, 24, y + 64, 5, 5.5f, S_IRON, .tone = 1);
        fit_bolt(r, 64, y + 32, S_STEEL);
    }
    for (int x = 1; x < TILE; x += 98) {
        POST(r, x, 28, 8, S_IRON, .bevel = 2, .tone = 1);
        POST(r, x + 11, 6, 11, S_IRON, .tone = 1.1f);
        fit_rivet_row(r, x + 6, 8, 0, 16, 8, S_IRON);
        fit_rivet_row(r, x + 22, 8, 0, 16, 8, S_IRON);
    }
}

static void pillar(Relief *r)
{
    girder(r);
    BAND(r, 0, 11, 7, S_IRON);
    BAND(r, 110, 18, 7, S_IRON);
    recipe_steel_trim(r);
}

static void fan(Relief *r)
{
    recipe_steel_blank(r);
    SLAB(r, 17, 14, 94, 93, 5, S_IRON, .corner = 8, .bevel = 2);
    fit_corner_rivets(r, 27, 24, 74, 73, S_STEEL);
    DISC(r, 64, 60, 41, -9, S_SOOT, .bevel = 2);
    for (int i = 0; i < 6; i++) {
        float angle = (i + r->phase) * PI / 3;
        OVAL(r, 64 + 22 * cosf(angle), 60 + 22 * sinf(angle), 17, 8, -3, S_IRON,
             .turn = angle / DEG + 22, .dome = 2.5f, .tone = .9f);
    }
    DISC(r, 64, 60, 10, 1, S_STEEL, .dome = 4);
    DISC(r, 64, 60, 43, 5, S_IRON, .ring = 4, .dome = 2);
    for (int x = -24; x <= 24; x += 16) {
        float reach = sqrtf((float)(41 * 41 - x * x));
        ROD(r, 64 + x, 60 - reach, 64 + x, 60 + reach, 1.1f, 5, S_IRON, .pile = true);
    }
}

static void corrugated(Relief *r)
{
    relief_fill(r, S_OLIVE, 0);
    for (int x = 4; x < TILE; x += 16) {
        POST(r, x, 10, 2.6f, S_OLIVE, .bevel = 2.5f, .tone = x < 64 ? 1 : .9f);
    }
    BAND(r, 0, 2, -1.5f, S_KEEP, .over = true, .bevel = .5f, .leak = .55f);
    fit_rivet_row(r, 9, 8, 16, 0, 8, S_IRON);
    fit_rivet_row(r, 9, 70, 32, 0, 4, S_IRON);
    fit_rivet_row(r, 9, 122, 16, 0, 8, S_IRON);
}

const Asset STEEL_TEXTURES[] = {
    TEXTURE("wall", panels, RUSTY, recipe_steel_upper),
    TEXTURE("steel_secret", secret, RUSTY, recipe_steel_upper),
    TEXTURE("steel_vent", vented, RUSTY, recipe_steel_upper),
    TEXTURE("steel_pipes", pipes_lower, RUSTY, pipes),
    TEXTURE("steel_console", console, TENDED, recipe_steel_upper),
    TEXTURE("steel_light", light_strip, RUSTY, recipe_steel_upper),
    TEXTURE("steel_pillar", pillar, RUSTY, girder),
    TEXTURE("steel_fan", fan, RUSTY, recipe_steel_upper, .frames = 3),
    TEXTURE("corrugated", corrugated, {S_RUST, .24f, 1}),
    {0},
};
