/* The Furnace's built walls: basalt between a brass frieze and a brass-bound plinth. */
#include "textures/recipe.h"

/* Great wedges keyed into each other without mortar, between thin levelling courses. */
static void wedge_texel(Texel *t, float x, float y, const void *context)
{
    (void)context;
    int tier = (int)y / 64;
    float v = fmodf(y, 64);
    bool thin = v >= 50;
    float u = fmodf(x + tier * 64 + (thin ? 32 : 0), TILE);
    float slant = thin ? 0 : (v - 25) * .26f;
    int block = u > 32 + slant && u < 96 - slant;
    float depth = lo(lo(fabsf(u - 32 - slant), fabsf(u - 96 + slant)),
                     thin ? lo(v - 50, 64 - v) : lo(v, 50 - v));
    depth -= (thin ? .8f : 2) * ease(.5f, .85f, pattern_clouds(x, y, 12, 5));
    int seed = block + 2 * tier + 4 * thin;
    float face = thin ? 0 : .7f * pattern_terraces(pattern_clouds(x, y, 6, seed) * 7) - 1;
    *t = (Texel){thin ? 2 * sat(depth / 1.5f) : (4.7f + face) * sqrtf(sat(depth / 9)),
                 (thin ? .88f : 1.04f + .06f * hash(seed, 1, 1)) *
                     (.4f + .6f * ease(0, 2.2f, depth)),
                 depth < 1 ? .12f : 0, S_BASALT, thin ? -.4f : .2f + .5f * hash(seed, 2, 1)};
}

void recipe_wedges(Relief *r)
{
    relief_shade(r, wedge_texel, NULL);
    for (int i = 0; i < 4; i++) {
        int x = 32 + i % 2 * 64;
        int y = 25 + i / 2 * 64;
        for (int side = -1; side <= 1; side += 2) {
            POLYGON(r, x + side * 5.5f, y, 3.4f, 3, 6.5f, S_BRONZE, .turn = -side * 90, .bevel = 1,
                    .tone = 1.15f, .leak = .25f);
        }
    }
}

static void bands(Relief *r)
{
    BAND(r, -8, 16, 3, S_SOOT, .bevel = .1f);
    BAND(r, 0, 19, 7, S_BRONZE, .bevel = 2, .tone = 1, .leak = .2f);
    BAND(r, 3.5f, 12, 5.5f, S_OBSIDIAN, .bevel = 1, .tone = .8f);
    for (int x = 8; x < TILE; x += 16) {
        POLYGON(r, x, 11.5f, 4, 3, 7.2f, S_BRONZE, .bevel = 2, .tone = 1.15f);
    }
    BAND(r, 112, 16, 3, S_SOOT);
    for (int x = 0; x < TILE; x += 32) {
        SLAB(r, x, 112, 31, 16, 7, S_OBSIDIAN, .bevel = 4);
    }
    BAND(r, 105, 8, 9, S_BRONZE, .bevel = 2, .tone = .95f);
    fit_rivet_row(r, 16, 109, 32, 0, 4, S_BRASS);
}

/* One course of tall wedges fills the space between the bands. */
void recipe_forge(Relief *r)
{
    relief_fill(r, S_SOOT, 0);
    for (int x = 0; x < TILE; x += 64) {
        SLAB(r, x - 32, 19, 63.5f, 86, 4, S_BASALT_WARM, .rough = .3f, .bevel = 4, .tone = 1.08f);
        for (int step = 0; step < 2; step++) {
            SLAB(r, x - 20 + step * 8, 31 + step * 9, 40 - step * 16, 62 - step * 18, -2.4f, S_KEEP,
                 .over = true, .corner = 8 - step * 2, .tone = .86f);
        }
        POLYGON(r, x, 62, 5, 4, 4, S_BRONZE, .turn = 45, .bevel = 5, .leak = .2f);
    }
    bands(r);
}

VARIANT(secret, recipe_secret, recipe_forge, 64)

static void shaft(Relief *r)
{
    recipe_wedges(r);
    POST(r, 18, 92, 8, S_BASALT, .bevel = 3, .tone = .9f);
    POST(r, 28, 72, 12, S_OBSIDIAN, .bevel = 4, .tone = 1.15f);
    for (int side = -1; side <= 1; side += 2) {
        ROD(r, 64 + side * 31, -64, 64 + side * 31, 192, 3.5f, 12, S_BRASS, .tone = .8f);
        POST(r, 60 + side * 19, 8, 9.5f, S_KEEP, .bevel = 4, .tone = .9f);
    }
    for (int y = 0; y < TILE; y += 32) {
        POLYGON(r, 64, y, 10, 4, 17, S_BRONZE, .turn = 45, .bevel = 10, .tone = 1.2f);
    }
}

static void pillar(Relief *r)
{
    shaft(r);
    bands(r);
    for (int step = 2; step >= 0; step--) {
        int inset = 14 + step * 5;
        SurfaceId surface = step == 1 ? S_BRONZE : S_BASALT;
        SLAB(r, inset, 0, TILE - 2 * inset, 12 + step * 7, 19 - step * 2, surface, .bevel = 2);
        SLAB(r, inset, 114 - step * 7, TILE - 2 * inset, 14 + step * 7, 19 - step * 2, surface,
             .bevel = 2);
    }
}

static void chimney(Relief *r)
{
    recipe_wedges(r);
    ROD(r, 64, -64, 64, 192, 22, 2, S_BRONZE, .tone = .85f);
    for (int y = 18; y < TILE; y += 64) {
        SLAB(r, 40, y, 48, 9, 2.5f, S_BRONZE, .over = true, .leak = .6f, .tone = 1.1f);
        fit_rivet_row(r, 49, y + 4, 10, 0, 4, S_BRONZE);
    }
}

static void hearth(Relief *r)
{
    recipe_forge(r);
    SLAB(r, 16, 21, 96, 83, 9, S_BRONZE, .corner = 14, .bevel = 3, .tone = 1.15f);
    SLAB(r, 24, 29, 80, 67, -4, S_SOOT, .corner = 11, .bevel = 2);
    fit_fire(r, 64, 90, 38, 58, S_LAVA_GLOW);
    for (int i = 0; i < 11; i++) {
        POLYGON(r, 31 + i * 6.6f, 85 - 4 * hash(i, 1, 2), 3.2f, 5, 0, S_SOOT, .turn = i * 40);
    }
    /* The bars are teeth. */
    for (int x = 36; x < 100; x += 14) {
        SLAB(r, x - 6, 28, 12, x == 36 || x == 92 ? 30 : 19, 7, S_BRASS, .arch = 18, .turn = 180,
             .dome = 3, .tone = .8f);
        SLAB(r, x - 4.5f, 70, 9, 20, 7, S_SOOT, .arch = 14, .dome = 2);
    }
    SLAB(r, 20, 87, 88, 11, 11, S_BRONZE, .bevel = 2);
    fit_rivet_row(r, 36, 92, 14, 0, 5, S_BRASS);
    fit_smudge(r, 64, 18, 44, 22, .55f);
}

/* The mask of the old smiths, who were here before the foundry. */
static void mask(Relief *r)
{
    recipe_forge(r);
    POLYGON(r, 64, 60, 44, 8, 6, S_BRONZE, .bevel = 2, .tone = .8f);
    POLYGON(r, 64, 60, 40, 8, 2, S_OBSIDIAN, .bevel = 2, .tone = .6f);
    for (int i = -3; i <= 3; i++) {

        SLAB(r, 60.5f + i * 6.5f, 70, 7, 38 - abs(i) * 7, 10 - abs(i), S_BRONZE, .arch = 10,
             .turn = 180, .dome = 2.5f, .rib = 6, .tone = 1.2f);
    }
    for (int side = -1; side <= 1; side += 2) {
        /* A horn, and a cheek guard. */
        for (int i = 0; i < 14; i++) {
            DISC(r, 64 + side * (20 + 19 * sinf(i * .15f)), 42 - i * i * .17f, 6.5f - i * .4f, 9,
                 S_BRONZE, .dome = 5 - i * .3f, .pile = true, .tone = 1.3f);
        }
        SLAB(r, 58 + side * 22, 42, 12, 42, 9, S_BRONZE, .arch = 16, .turn = 180, .dome = 3);
    }
    SLAB(r, 42, 20, 44, 34, 11, S_BRONZE, .arch = 24, .dome = 4, .tone = 1.2f);
    SLAB(r, 42, 36, 44, 46, 11, S_BRASS, .corner = 11, .dome = 4, .tone = .8f);
    for (int side = -1; side <= 1; side += 2) {
        MARK(r, FIGURE_BOX, 64 + side * 11, 51, 9.5f, 6, 8, S_SOOT, .turn = -side * 17,
             .corner = 3);
        OVAL(r, 64 + side * 11, 51.5f, 6.5f, 2.4f, 8, S_LAVA_GLOW, .turn = -side * 17, .tone = 1);
        MARK(r, FIGURE_BOX, 64 + side * 12, 44, 13, 3.6f, 17, S_BRASS, .turn = -side * 19,
             .bevel = 3.6f, .tone = .9f);
        ROD(r, 64 + side * 5, 66, 64 + side * 17, 76, 3, 14, S_BRONZE, .tone = 1.2f);
    }
    SLAB(r, 59, 20, 10, 44, 16, S_BRASS, .arch = 18, .dome = 4);
    SLAB(r, 54, 68, 20, 11, 8, S_SOOT, .arch = 10);
    SLAB(r, 57, 71, 14, 7, 8, S_LAVA_GLOW, .arch = 7, .tone = .8f);
}

static void gears(Relief *r)
{
    recipe_forge(r);
    SLAB(r, 6, 22, 116, 81, -8, S_SOOT, .corner = 6, .bevel = 2);
    fit_gear(r, 76, 64, 16, -6, -r->phase, S_DARK);
    fit_gear(r, 96, 80, 11, -3, .3f - r->phase, S_STEEL);
    fit_gear(r, 46, 62, 20, -1, r->phase, S_BRASS);
    fit_gear(r, 92, 42, 9, 0, .1f - r->phase, S_COPPER);
    SLAB(r, 4, 20, 120, 85, 6, S_BRONZE, .corner = 7, .ring = 5);
}

/* The shaft that drives gears and switches. */
static void drive(Relief *r)
{
    recipe_wedges(r);
    POST(r, 53, 22, -2, S_SOOT);
    ROD(r, 64, -64, 64, 192, 5.5f, 0, S_BRONZE, .tone = 1.1f, .rib = 16);
    SLAB(r, 47, 50, 34, 14, 8, S_BRONZE, .corner = 3, .bevel = 2, .leak = .6f);
    fit_rivet_row(r, 53, 57, 22, 0, 2, S_BRASS);
}

static void melt_texel(Texel *t, float x, float y, const void *context)
{
    (void)context;
    if (t->surface == S_LAVA_GLOW) {
        t->tone *= .42f + .55f * pattern_noise(x, y, 48, 7, 2) + .25f * pattern_clouds(x, y, 20, 3);
    }
}

static void melt(Relief *r)
{
    POST(r, 44, 40, 8, S_BRONZE, .bevel = 3);
    POST(r, 53, 22, 1, S_SOOT);
    POST(r, 55, 18, 1, S_LAVA_GLOW, .bevel = 4);
    relief_shade(r, melt_texel, NULL);
    Strokes vee = strokes_from_list("-12,9 0,0 12,9");
    for (int y = 16; y < TILE; y += 32) {
        LINES(r, 64, y, &vee, 1, 3.2f, 8, S_SOOT);
    }
}

static void channel_shaft(Relief *r)
{
    recipe_wedges(r);
    melt(r);
}

static void channel(Relief *r)
{
    recipe_forge(r);
    melt(r);
    bands(r);
}

/* Plates that lap downward, each tempered blue toward its seams. */
static void boiler_texel(Texel *t, float x, float y, const void *context)
{
    (void)context;
    float v = fmodf(y, 64);
    float u = fmodf(x + (y < 64 ? 0 : 32), 64);
    float inside = lo(lo(u, 64 - u), lo(v, 64 - v));
    *t = (Texel){v / 22 + u / 40 + 2.6f * sinf(v * PI / 64), .84f + .16f * ease(0, 24, inside),
                 v > 63 ? .3f : 0, S_BRONZE, ease(0, 20, inside) * 1.1f - 1.1f};
}

static void boiler(Relief *r)
{
    relief_shade(r, boiler_texel, NULL);
    for (int i = 0; i < 4; i++) {
        int x = i % 2 * 64 + i / 2 * 32;
        int y = i / 2 * 64;
        fit_rivet_row(r, x + 3, y + 59, 8, 0, 8, S_BRONZE);
        fit_rivet_row(r, x + 59, y + 9, 0, 10, 5, S_BRONZE);
    }
}

static void boiler_pipe(Relief *r)
{
    boiler(r);
    fit_riser(r, 36, 8, 5, 20, S_COPPER);
}

static void boiler_valves(Relief *r)
{
    boiler(r);
    ROD(r, 36, 88, 92, 88, 4.5f, 5, S_COPPER);
    ROD(r, 92, 50, 92, 88, 4.5f, 5, S_COPPER, .pile = true);
    DISC(r, 92, 88, 7, 6, S_BRASS, .dome = 5, .leak = .6f);
    fit_riser(r, 36, 8, 5, 106, S_COPPER);
    OVAL(r, 36, 52, 13, 15, 7, S_BRASS, .dome = 7, .pile = true, .tone = .8f);
    fit_wheel(r, 36, 52, 19, S_IRON);
    fit_smudge(r, 92, 108, 14, 26, .6f);
    fit_gauge(r, 92, 42, 16);
}

/* A lever on a gear, ringed with lamps. */
static void dial(Relief *r, int y, int radius, SurfaceId glow)
{
    float angle = (r->used ? 150 : -30) * DEG;
    DISC(r, 64, y, radius, 11, S_BRASS, .teeth = 16, .bevel = 2, .turn = angle / DEG, .tone = .9f);
    DISC(r, 64, y, radius * .74f, 7, S_SOOT);
    for (int i = 0; i < 6; i++) {
        float turn = i * PI / 3;
        MARK(r, FIGURE_BOX, 64 + radius * .52f * sinf(turn), y - radius * .52f * cosf(turn),
             radius * .17f, radius * .13f, 7, glow, .turn = turn / DEG, .corner = 2, .tone = .82f);
    }
    Vec tip = V(64 + radius * sinf(angle), y - radius * cosf(angle), 0);
    ROD(r, 64, y, tip.x, tip.y, radius * .11f, 13, S_STEEL, .tone = 1.25f);
    DISC(r, tip.x, tip.y, radius * .2f, 15, S_BONE, .dome = 5, .tone = 1.15f);
    DISC(r, 64, y, radius * .22f, 15, S_BRASS, .dome = 3);
}

static void dial_switch(Relief *r)
{
    recipe_forge(r);
    SLAB(r, 21, 17, 86, 88, 7, S_OBSIDIAN, .corner = 12, .bevel = 2, .tone = .7f);
    dial(r, 60, 38, r->used ? S_GREEN_GLOW : S_RED_GLOW);
}

static void exit_switch(Relief *r)
{
    recipe_forge(r);
    SLAB(r, 16, 40, 96, 68, 8, S_OBSIDIAN, .corner = 6, .bevel = 2, .tone = .8f);
    SurfaceId glow = recipe_exit_sign(r, S_BRASS);
    dial(r, 79, 27, r->used ? S_DARK : glow);
    for (int x = 23; x < 100; x += 74) {
        SLAB(r, x, 58, 8, 42, 7, r->used ? S_DARK : glow, .corner = 3, .tone = .7f);
    }
}

const Asset FORGE_TEXTURES[] = {
    TEXTURE("forge", recipe_forge, SOOTY, recipe_wedges),
    TEXTURE("forge_plain", recipe_wedges, SOOTY),
    TEXTURE("forge_secret", secret, SOOTY, recipe_wedges),
    TEXTURE("forge_pillar", pillar, SOOTY, shaft),
    TEXTURE("forge_hearth", hearth, SOOTY, chimney, .frames = 5),
    TEXTURE("forge_mask", mask, SOOTY, recipe_wedges),
    TEXTURE("forge_gears", gears, SOOTY, drive, .frames = 4),
    TEXTURE("forge_light", channel, SOOTY, channel_shaft),
    TEXTURE("boiler", boiler, SOOTY),
    TEXTURE("boiler_valves", boiler_valves, SOOTY, boiler_pipe),
    TEXTURE("switch_forge", dial_switch, SOOTY, drive, .usable = true),
    TEXTURE("exit_forge", exit_switch, SOOTY, drive, .usable = true),
    {0},
};
