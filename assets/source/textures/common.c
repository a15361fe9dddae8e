/* Switches, the exit, the teleport pad, a grate and crates. */
#include "textures/recipe.h"

void recipe_secret(Relief *r, Recipe *wall, int x)
{
    wall(r);
    fit_claw_marks(r, x);
}

/* A knife switch that is thrown downward. */
static void lever(Relief *r, int x, int y)
{
    int grip = y + (r->used ? 17 : -17);
    SLAB(r, x - 15, y - 23, 30, 46, -3, S_DARK, .corner = 2, .over = true);
    for (int side = -8; side <= 8; side += 16) {
        SLAB(r, x + side - 2, y - 19, 4, 38, -2, S_SOOT, .over = true);
        SLAB(r, x + side - 4, y + 9, 8, 6, 8, S_COPPER, .bevel = 1);
        ROD(r, x + side, y, x + side, grip, 2, 10, S_STEEL, .pile = true, .tone = 1.2f);
        DISC(r, x + side, y, 4, 11, S_BRASS, .dome = 2);
    }
    ROD(r, x - 12, grip, x + 12, grip, 4, 13, S_RED, .pile = true, .tone = 1.2f);
}

/* Leads the eye down to a switch. */
static void feed(Relief *r)
{
    recipe_steel_upper(r);
    POST(r, 50, 28, 7, S_IRON, .tone = .9f);
    fit_stripes(r, 56, 0, 16, TILE);
    fit_rivet_row(r, 53, 8, 0, 32, 4, S_IRON);
    fit_rivet_row(r, 75, 8, 0, 32, 4, S_IRON);
}

static void wall_switch(Relief *r)
{
    SurfaceId lit = r->used ? S_GREEN_GLOW : S_RED_GLOW;
    recipe_steel_blank(r);
    SLAB(r, 50, 0, 28, 16, 8, S_IRON, .tone = .9f);
    fit_stripes(r, 56, 0, 16, 16);
    SLAB(r, 20, 14, 88, 88, 6, S_IRON, .corner = 3, .leak = .4f);
    fit_stripes(r, 23, 17, 82, 82);
    SLAB(r, 27, 21, 74, 74, 9, S_DARK, .corner = 3, .bevel = 2, .tone = 1.1f);
    SLAB(r, 46, 27, 36, 62, 10, S_KHAKI, .corner = 3, .tone = 1);
    lever(r, 64, 58);
    for (int i = 0; i < 4; i++) {
        int x = 30 + i % 2 * 54;
        int y = 26 + row_of(i, 2) * 33;
        SLAB(r, x, y, 14, 31, 8, S_SOOT, .corner = 2);
        SLAB(r, x + 1.5f, y + 1.5f, 11, 28, 9, r->used == (i > 1) ? lit : S_DARK, .corner = 2,
             .dome = 1.5f, .bevel = 2);
    }
}

SurfaceId recipe_exit_sign(Relief *r, SurfaceId frame)
{
    SurfaceId glow = r->used ? S_AMBER_GLOW : S_GREEN_GLOW;
    SLAB(r, 14, 13, 100, 37, 12, frame, .corner = 4, .bevel = 2, .leak = .3f);
    SLAB(r, 18, 17, 92, 29, 10, S_SOOT, .corner = 3);
    if (r->used) {
        SLAB(r, 20, 19, 88, 25, 10, glow, .corner = 2, .tone = .55f);
    }
    Strokes letters = strokes_from_text("EXIT", 4.2f);
    LINES(r, 64, 31.5f, &letters, 1.75f, 2.5f, 10, glow, .bevel = .6f,
          .tone = r->used ? 1.1f : .82f);
    return glow;
}

static void exit_switch(Relief *r)
{
    recipe_steel_blank(r);
    SLAB(r, 16, 40, 96, 68, 7, S_KHAKI, .corner = 5, .bevel = 2, .tone = .95f);
    fit_stripes(r, 16, 52, 5, 50);
    fit_stripes(r, 107, 52, 5, 50);
    SurfaceId glow = recipe_exit_sign(r, S_STEEL);
    lever(r, 64, 79);
    Strokes chevron = strokes_from_list("-4,4 0,0 4,4");
    for (int i = 0; i < 2; i++) {
        SLAB(r, 22 + i * 62, 56, 22, 46, 5, S_DARK, .corner = 2);
        for (int y = 66; y < 100; y += 13) {
            LINES(r, 33 + i * 62, y, &chevron, 1.4f, 1.7f, 5, r->used ? S_IRON : glow,
                  .tone = .85f);
        }
    }
}

static void vortex_texel(Texel *t, float x, float y, const void *context)
{
    const Relief *r = context;
    float out = len2(x - 64, y - 64) / 35;
    if (out < 1) {
        float turn = atan2f(y - 64, x - 64) + 3.2f * sqrtf(out);
        float arm = .5f + .5f * sinf(3 * turn + 2 * PI * r->phase);
        float wisp = .5f + .5f * sinf(9 * turn + 5 * out + 2 * PI * r->phase);
        *t = (Texel){1,
                     .14f + .25f * ease(.8f, 1, out) + arm * arm * (.3f + .35f * wisp) +
                         .85f * ease(.5f, 0, out),
                     0, S_VIOLET_GLOW};
    }
}

static void teleport(Relief *r)
{
    relief_fill(r, S_DARK, 0);
    SLAB(r, 0, 0, 127, 127, 3, S_IRON, .bevel = 2);
    for (int i = 0; i < 4; i++) {
        fit_bolt(r, 11 + i % 2 * 105, 11 + i / 2 * 105, S_BRASS);
    }
    POLYGON(r, 64, 64, 60, 8, 6, S_STEEL, .bevel = 4, .tone = .85f);
    DISC(r, 64, 64, 53, 2, S_OBSIDIAN);
    for (int i = 0; i < 12; i++) {
        float angle = i * PI / 6;
        float pulse = .72f + .28f * cosf(((float)i / 4 + r->phase) * 2 * PI);
        Vec at = V(64 + 46 * cosf(angle), 64 + 46 * sinf(angle), 0);
        MARK(r, FIGURE_BOX, at.x, at.y, 3.5f, 8, 2, S_VIOLET_GLOW, .turn = angle / DEG,
             .tone = pulse, .corner = 2);
        angle += PI / 12;
        ROD(r, 64 + 39 * cosf(angle), 64 + 39 * sinf(angle), 64 + 54 * cosf(angle),
            64 + 54 * sinf(angle), 2, 5, S_COPPER, .rib = 3);
    }
    relief_shade(r, vortex_texel, r);
    DISC(r, 64, 64, 39, 5, S_BRASS, .ring = 5, .dome = 1);
}

static void grate(Relief *r)
{
    for (int x = 8; x < TILE; x += 16) {
        POST(r, x - 3, 6, 3, S_STEEL, .bevel = 3, .tone = .95f);
        SLAB(r, x - 4.5f, 7, 9, 5, 4, S_IRON, .leak = .5f);
        SLAB(r, x - 4.5f, 72, 9, 24, 4, S_IRON, .corner = 2, .leak = .5f);
    }
    for (int y = -7; y < 100; y += 84) {
        BAND(r, y, 14, 5, S_IRON, .tone = 1, .leak = .2f);
        BAND(r, y + 4, 6, 3.8f, S_IRON, .tone = .85f);
        fit_rivet_row(r, 8, y + 7, 16, 0, 8, S_STEEL);
    }
    POST(r, -4, 8, 7, S_IRON, .bevel = 2, .tone = 1);
}

void recipe_plank(Relief *r, Vec from, Vec to, float half_width, float top)
{
    Vec side = unit(V(from.y - to.y, to.x - from.x, 0));
    Vec middle = mix(from, to, .5f);
    int seed = (int)(middle.x * 3 + middle.y);
    MARK(r, FIGURE_BOX, middle.x, middle.y, len(sub(to, from)) / 2, half_width, top, S_WOOD,
         .turn = atan2f(to.y - from.y, to.x - from.x) / DEG, .bevel = 1,
         .tone = .9f + .025f * top + .2f * hash(seed, 0, 0));
    for (int i = 0; i < 26; i++) {
        float start = .7f * hash(i, seed, 1);
        float out = (half_width - 1) * (2 * hash(i, seed, 2) - 1);
        Vec a = mad(mix(from, to, start), side, out);
        Vec b = mad(mix(from, to, start + .3f), side, out * .85f);
        BAR(r, a.x, a.y, b.x, b.y, .5f, -.12f, S_KEEP, .over = true, .bevel = .5f,
            .tone = i % 3 ? .86f : 1.14f);
    }
}

static void wooden_crate(Relief *r)
{
    relief_fill(r, S_SOOT, -1);
    for (int y = 24; y < 110; y += 20) {
        recipe_plank(r, V(2, y, 0), V(126, y, 0), 9.4f, 1.5f);
    }
    fit_text(r, 44, 26, "ORE", 14, S_SOOT);
    for (int i = 0; i < 4; i++) {
        OVAL(r, 100 - i * 21, 104 - (i == 3 ? 0 : i * 20), 5, 2.6f, -.4f, S_KEEP, .over = true,
             .ring = 1.6f, .tone = .6f);
    }
    recipe_plank(r, V(12, 116, 0), V(116, 12, 0), 7.5f, 4.5f);
    for (int edge = 7; edge < TILE; edge += 114) {
        recipe_plank(r, V(edge, 1, 0), V(edge, 127, 0), 6.6f, 6);
    }
    for (int edge = 7; edge < TILE; edge += 114) {
        recipe_plank(r, V(14, edge, 0), V(114, edge, 0), 6.6f, 6);
        for (int x = 0; x < TILE; x += 102) {
            SLAB(r, x, edge - 5, 26, 10, 7.2f, S_IRON, .corner = 1, .tone = .85f);
            SLAB(r, edge - 5, x, 10, 26, 7.2f, S_IRON, .corner = 1, .tone = .85f);
        }
    }
    fit_corner_rivets(r, 20, 7, 88, 114, S_IRON);
    fit_corner_rivets(r, 7, 20, 114, 88, S_IRON);
}

static void wooden_lid(Relief *r)
{
    relief_fill(r, S_SOOT, -1);
    for (int x = 11; x < TILE; x += 21) {
        recipe_plank(r, V(x, 1, 0), V(x, 127, 0), 10, 2);
    }
    for (int y = 20; y < TILE; y += 88) {
        recipe_plank(r, V(1, y, 0), V(127, y, 0), 8, 5);
        fit_rivet_row(r, 11, y, 21, 0, 6, S_IRON);
    }
    SLAB(r, 0, 0, 128, 128, 6, S_IRON, .ring = 4, .bevel = 1, .tone = .85f);
}

static void steel_lid(Relief *r)
{
    relief_fill(r, S_OLIVE, 0);
    for (int x = 15; x < 110; x += 20) {
        SLAB(r, x + 2, 17, 14, 94, 2.5f, S_OLIVE, .bevel = 3, .corner = 4, .tone = 1.08f);
    }
    SLAB(r, 0, 0, 128, 128, 5, S_OLIVE, .ring = 9, .bevel = 2, .tone = .85f);
    for (int i = 0; i < 4; i++) {
        SLAB(r, i % 2 * 110, row_of(i, 2) * 110, 18, 18, 8, S_IRON, .corner = 2);
        DISC(r, 9 + i % 2 * 110, 9 + row_of(i, 2) * 110, 4, 3, S_SOOT);
    }
    fit_scratches(r, 40, 5);
}

static void steel_crate(Relief *r)
{
    relief_fill(r, S_OLIVE, 0);
    for (int y = 14; y < 110; y += 20) {
        SLAB(r, 16, y + 2, 96, 16, 3, S_OLIVE, .bevel = 3, .tone = 1.08f);
    }
    SLAB(r, 0, 0, 128, 128, 6, S_OLIVE, .ring = 11, .bevel = 2, .tone = .85f);
    SLAB(r, 19, 57, 90, 14, 0, S_KHAKI, .over = true, .tone = .9f);
    fit_text(r, 64, 64, "CH-09", 10, S_DARK);
    for (int x = 28; x < 100; x += 48) {
        SLAB(r, x, 118, 24, 7, 0, S_SOOT, .corner = 1);
    }
    for (int i = 0; i < 4; i++) {
        SLAB(r, i % 2 * 110, row_of(i, 2) * 110, 18, 18, 8, S_IRON, .corner = 2);
        OVAL(r, 9 + i % 2 * 110, 9 + row_of(i, 2) * 110, 4.5f, 3, 3, S_SOOT, .leak = .6f);
    }
    fit_scratches(r, 30, 3);
}

const Asset COMMON_TEXTURES[] = {
    TEXTURE("switch", wall_switch, TENDED, feed, .usable = true),
    TEXTURE("exit", exit_switch, TENDED, feed, .usable = true),
    TEXTURE("teleport", teleport, CLEAN, .frames = 6),
    TEXTURE("grate", grate, RUSTY),
    TEXTURE("crate", wooden_crate, SOOTY),
    TEXTURE("crate_steel", steel_crate, {S_RUST, .19f, 1}),
    TEXTURE("crate_top", wooden_lid, TRODDEN),
    TEXTURE("crate_steel_top", steel_lid, {S_RUST, .22f, 0}),
    {0},
};
