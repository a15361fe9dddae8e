/* The Works from outside: fronts, stacks, tanks, signs and roofs. */
#include "textures/recipe.h"

static void grime_texel(Texel *t, float x, float y, const void *context)
{
    (void)context;
    if (t->surface == S_AMBER_GLOW) {
        t->tone *= 1.7f - 1.1f * pattern_clouds(x, y, 14, 3);
    }
}

/* A steel window, whose panes are sooted unevenly. */
static void panes(Relief *r, int left, int upper, int columns, int rows, bool lit)
{
    SLAB(r, left - 3, upper - 3, columns * 16 + 3, rows * 18 + 3, 0, S_SOOT);
    for (int i = 0; i < columns * rows; i++) {
        int row = row_of(i, columns);
        float luck = hash(i, r->seed, 1);
        SLAB(r, left + i % columns * 16, upper + row * 18, 13, 15, -1, lit ? S_AMBER_GLOW : S_WATER,
             .bevel = 1, .tone = lit ? .26f + .3f * row / rows + .25f * luck : .5f + luck * .7f);
    }
    relief_shade(r, grime_texel, NULL);
}

static void factory(Relief *r, bool lit)
{
    recipe_brick(r);
    panes(r, 34, 30, 4, 4, lit);
    SLAB(r, 24, 15, 80, 12, 6, S_CONCRETE, .rough = .25f, .tone = .9f);
    SLAB(r, 26, 102, 76, 7, 8, S_CONCRETE, .rough = .25f, .leak = .6f);
}

VARIANT(factory_lit, factory, true)
VARIANT(factory_dark, factory, false)

static void pier(Relief *r)
{
    recipe_brick(r);
    POST(r, 30, 68, 6, S_KEEP, .over = true, .tone = 1.05f);
    for (int i = 0; i < 12; i++) {
        int width = row_of(i, 2) % 2 ? 13 : 22;
        SLAB(r, i % 2 ? 99 - width : 29, row_of(i, 2) * TILE / 6.f, width, 20.4f, 10, S_FIREBRICK,
             .rough = .25f, .bevel = 1.2f, .tone = .9f);
    }
}

static void chimney(Relief *r)
{
    recipe_brick(r);
    fit_smudge(r, 64, 50, 900, 44, .8f);
    BAND(r, 0, 21, 0, S_FIREBRICK, .over = true, .tone = 1.1f);
    BAND(r, 21, 7, 6, S_IRON, .tone = .85f, .leak = .5f);
    fit_rivet_row(r, 16, 24, 32, 0, 4, S_IRON);
}

static void shed(Relief *r)
{
    recipe_corrugated(r);
    BAND(r, 26, 47, 4, S_IRON, .tone = .8f, .leak = .5f);
    panes(r, 17, 33, 6, 2, true);
    BAND(r, 0, 9, 7, S_IRON, .leak = .4f);
}

static void shutter(Relief *r)
{
    relief_fill(r, S_SOOT, 0);
    for (int y = 0; y < TILE; y += 8) {
        BAND(r, y, 7.6f, 2, S_KHAKI, .bevel = 2.5f, .tone = .72f + .1f * hash(y, 1, 1));
    }
    POST(r, -3, 6, 4, S_IRON, .tone = .8f);
    fit_rivet_row(r, 0, 8, 0, 16, 8, S_IRON);
    fit_scratches(r, 40, 3);
}

static void tank(Relief *r)
{
    relief_fill(r, S_DARK, 0);
    for (int y = 0; y < TILE; y += 64) {
        SLAB(r, y, y, 127.5f, 64, 2, S_WHITE, .bevel = 1, .tone = y ? .66f : .7f);
        fit_rivet_row(r, y + 5, y + 16, 0, 11, 4, S_WHITE);
        fit_rivet_row(r, 4, y + 58, 8, 0, 16, S_WHITE);
    }
    BAND(r, 0, 7, 6, S_IRON, .leak = .6f);
}

/* A lit name board, on girders so that it can stand over a doorway. */
static void sign(Relief *r, const char *name, SurfaceId glow)
{
    recipe_steel_blank(r);
    SLAB(r, 3, 18, 122, 86, 9, S_IRON, .corner = 5, .bevel = 2, .leak = .4f);
    SLAB(r, 7, 22, 114, 78, 7, S_SOOT, .corner = 4);
    Strokes letters = strokes_from_text(name, 4.2f);
    LINES(r, 64, 46, &letters, 96 / (letters.right - letters.left), 2.6f, 8, glow, .tone = .85f);
    Strokes chevron = strokes_from_list("-4,4 0,0 4,4");
    for (int x = 36; x < 100; x += 28) {
        LINES(r, x, 80, &chevron, 2.2f, 2.6f, 8, glow, .tone = .7f);
    }
}

VARIANT(shaft_sign, sign, "SHAFT", S_GREEN_GLOW)
VARIANT(pumps_sign, sign, "PUMPS", S_CYAN_GLOW)

static void sheet_roof(Relief *r)
{
    relief_fill(r, S_SOOT, 0);
    for (int i = 0; i < 8; i++) {
        SLAB(r, i % 4 * 32, row_of(i, 4) * 64 + i % 2 * 32, 32, 63.5f, 2, S_TEAL, .bevel = 1,
             .tone = .85f + .2f * hash(i, 1, 1));
    }
    for (int x = 0; x < TILE; x += 32) {
        ROD(r, x, -64, x, 192, 2.4f, 2.5f, S_TEAL, .tone = 1.1f);
    }
}

static void skylight(Relief *r)
{
    sheet_roof(r);
    SLAB(r, 23, 17, 82, 94, 6, S_IRON, .bevel = 3);
    panes(r, 34, 30, 4, 4, true);
}

static void slates(Relief *r)
{
    relief_fill(r, S_SOOT, 0);
    for (int i = 0; i < 48; i++) {
        int row = row_of(i, 6);
        SLAB(r, (i % 6 + row % 2 * .5f) * TILE / 6, row * 16, 20.4f, 15.4f, 2 + hash(i, 1, 2),
             S_SLATE, .rough = .3f, .bevel = 1.2f, .tone = .9f + .3f * hash(i, 2, 2));
    }
}

const Asset BUILDING_TEXTURES[] = {
    TEXTURE("factory", factory_lit, SOOTY),
    TEXTURE("factory_dark", factory_dark, SOOTY),
    TEXTURE("factory_pier", pier, SOOTY),
    TEXTURE("chimney", chimney, SOOTY),
    TEXTURE("corrugated_window", shed, RUSTY),
    TEXTURE("shutter", shutter, RUSTY),
    TEXTURE("tank", tank, {S_RUST, .24f, 1}),
    TEXTURE("sign_shaft", shaft_sign, TENDED),
    TEXTURE("sign_pumps", pumps_sign, TENDED),
    TEXTURE("roof", sheet_roof, {S_RUST, .2f, 0}),
    TEXTURE("roof_skylight", skylight, {S_RUST, .2f, 0}),
    TEXTURE("roof_slate", slates, TRODDEN, .field = true),
    {0},
};
