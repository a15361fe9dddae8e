/* The Ossuary's dressed stone. The walls share a moulded cornice and a plinth. */
#include "textures/recipe.h"

void recipe_ashlar(Relief *r)
{
    relief_fill(r, S_MORTAR, .8f);
    for (int y = 0; y < TILE; y += 64) {
        fit_courses(r, (Courses){y, 1, 27, 2, 9, .5f, S_STONE, S_STONE_COOL, 9 + y / 3});
        fit_courses(r, (Courses){y + 27, 1, 16, 3, 7, .45f, S_STONE, S_STONE_COOL, 30 + y / 5});
        fit_courses(r, (Courses){y + 43, 1, 21, 3, 6, .5f, S_STONE, S_STONE_COOL, 52});
    }
    fit_cracks(r, 8, 110);
    /* Water seeps from the joints. */
    for (int i = 0; i < 9; i++) {
        Vec at = pattern_spread(i, r->seed);
        fit_smudge(r, 10 + at.x * .85f, 24 + at.y * .62f, 6, 24, i % 3 ? .78f : 1.16f);
    }
}

/* A frieze of small blind arches, and a plinth that the damp has darkened. */
static void mouldings(Relief *r)
{
    BAND(r, 0, 19, 7, S_STONE_WARM, .tone = .95f, .leak = .25f);
    for (int x = 0; x < TILE; x += 16) {
        SLAB(r, x + 2.5f, 6, 11, 14, 2, S_SLATE, .arch = 8, .tone = .7f);
    }
    ROD(r, -64, 2, 192, 2, 2.6f, 8, S_STONE_WARM, .tone = 1);
    for (int x = 0; x < TILE; x += 64) {
        SLAB(r, x + 16, 108, 63, 20, 8, S_SLATE, .rough = .5f, .tone = 1.15f);
    }
    ROD(r, -64, 106, 192, 106, 4.5f, 7, S_STONE_WARM, .tone = 1, .rib = 32);
    fit_smudge(r, 64, 122, 900, 46, .8f);
}

void recipe_crypt(Relief *r)
{
    recipe_ashlar(r);
    mouldings(r);
}

VARIANT(secret, recipe_secret, recipe_crypt, 64)

/* A pointed arch of jointed stones, on colonnettes. */
static void recess(Relief *r)
{
    recipe_crypt(r);
    SLAB(r, 22, 9, 84, 95, 9, S_STONE_WARM, .arch = 52, .rough = .2f, .bevel = 3);
    for (int i = 1; i < 8; i++) {
        Vec way = V(cosf(i * PI / 8), -sinf(i * PI / 8), 0);
        BAR(r, 64 + 26 * way.x, 58 + 30 * way.y, 64 + 40 * way.x, 58 + 46 * way.y, .7f, -1, S_KEEP,
            .over = true, .bevel = .6f, .tone = .7f);
    }
    SLAB(r, 35, 23, 58, 74, -6, S_SLATE, .arch = 38, .bevel = 4, .tone = .6f);
    for (int x = 29; x < TILE; x += 70) {
        ROD(r, x, 62, x, 96, 4, 8, S_STONE_WARM);
        SLAB(r, x - 7, 56, 14, 6, 13, S_STONE_WARM, .leak = .4f);
    }
    SLAB(r, 20, 96, 88, 9, 12, S_STONE_WARM, .rough = .25f, .leak = .5f);
}

void recipe_candle(Relief *r, int x, int y, int height)
{
    ROD(r, x, y - height, x, y, 2, 13, S_BONE, .tone = 1.3f);
    OVAL(r, x, y + 1, 4.5f, 2.4f, 13, S_BONE, .dome = 1, .tone = 1.15f);
    ROD(r, x + 2, y, x + 2, y + 8, 1, 12, S_BONE, .tone = 1.15f);
    OVAL(r, x, y - height - 6, 1.7f, 3.6f, 13, S_AMBER_GLOW, .tone = 1.1f);
}

Strokes recipe_rune(int index)
{
    static const char *const RUNES[] = {"0,0 0,8 4,5 0,3",     "0,8 4,0|0,0 0,8",
                                        "2,0 2,8|0,6 2,8 4,6", "0,0 4,4 0,8",
                                        "0,0 0,8 4,6 4,0",     "2,0 2,8|0,8 2,4 4,8"};
    return strokes_from_list(RUNES[index]);
}

static void niche(Relief *r)
{
    recess(r);
    SKULL(r, 64, 60, 1.65f, -3, S_BONE, .turn = -5, .jawless = true);
    SKULL(r, 51, 85, 1.15f, -3, S_OLD_BONE, .turn = -14, .glance = -.8f, .jawless = true);
    SKULL(r, 77, 85, 1.15f, -3, S_OLD_BONE, .turn = 9, .glance = .7f, .jawless = true);
    recipe_candle(r, 38, 95, 17);
    recipe_candle(r, 90, 95, 10);
}

static void fire(Relief *r)
{
    recess(r);
    fit_smudge(r, 64, 24, 24, 24, .5f);
    fit_fire(r, 64, 79, 24, 54, S_GREEN_GLOW);
    SLAB(r, 54, 92, 20, 4, 3, S_BRONZE, .corner = 2);
    ROD(r, 64, 84, 64, 92, 3, 0, S_BRONZE);
    for (int i = -3; i <= 3; i++) {
        ROD(r, 64 + i * 6, 78, 64 + i * 2, 86, 3, 3 - abs(i) * .6f, S_BRONZE, .pile = true);
        ROD(r, 64 + i * 6.4f, 78, 64 + i * 7.2f, 69, 1.5f, 4, S_SOOT);
    }
    ROD(r, 44, 78, 84, 78, 2, 5, S_BRONZE);
}

static void sleeper(Relief *r, int y)
{
    for (int i = 0; i < 6; i++) {
        fit_rib(r, 42 + i * 4.6f, y, -125, 21 - abs(i - 2) * 1.8f, -3);
    }
    ROD(r, 36, y - 1, 76, y - 1, 2, -3, S_OLD_BONE, .rib = 3.4f, .pile = true);
    OVAL(r, 76, y - 5, 6, 4.5f, -3, S_OLD_BONE, .dome = 2, .ring = 3.5f, .turn = -40, .pile = true);
    fit_long_bone(r, 80, y - 4, 98, y - 14, -3, S_OLD_BONE);
    fit_long_bone(r, 99, y - 13, 111, y - 2, -3, S_OLD_BONE);
    SKULL(r, 26, y - 10, 1.05f, -4, S_BONE, .turn = -28, .glance = .5f);
}

static void shrouded(Relief *r, int y)
{
    static const int GIRTHS[] = {8, 4, 4, 5, 6, 6, 6, 7, 8, 7, 7, 8, 9, 9, 6};
    for (int i = 0; i + 1 < COUNT(GIRTHS); i++) {
        ROD(r, 22 + i * 5, y - GIRTHS[i], 25 + i * 5, y - GIRTHS[i], GIRTHS[i], -7, S_OLD_BONE,
            .pile = true, .tone = .9f);
    }
    for (int i = 2; i < 14; i += 2) {
        BAR(r, 19 + i * 5, y - 1, 26 + i * 5, y - 2 * GIRTHS[i] + 1, 1.1f, .4f, S_EARTH,
            .over = true);
    }
    SKULL(r, 103, y - 8, 1, -4, S_BONE, .turn = 40, .glance = -.5f, .jawless = true);
}

static void burial_shelves(Relief *r)
{
    recipe_crypt(r);
    for (int y = 20; y < 100; y += 41) {
        SLAB(r, 6, y - 1, 116, 41, 5, S_STONE_WARM, .rough = .35f, .tone = .85f);
        SLAB(r, 12, y + 3, 104, 31, -7, S_SLATE, .corner = 3, .bevel = 2, .rough = .3f,
             .tone = .5f);
    }
    sleeper(r, 52);
    shrouded(r, 93);
}

static void shaft(Relief *r)
{
    recipe_ashlar(r);
    POST(r, 20, 88, 5, S_SLATE, .tone = .6f);
    for (int side = -1; side <= 1; side += 2) {
        ROD(r, 64 + side * 35, -64, 64 + side * 35, 192, 7, 4, S_STONE, .tone = 1);
        ROD(r, 64 + side * 23, -64, 64 + side * 23, 192, 4, 7, S_STONE, .tone = .9f);
    }
    ROD(r, 64, -64, 64, 192, 17, 5, S_STONE_WARM, .tone = 1.08f);
    for (int x = 52; x < 80; x += 8) {
        POST(r, x - 2.5f, 5, -1.5f, S_KEEP, .over = true, .bevel = 2.5f, .tone = .85f);
    }
    for (int y = 30; y < TILE; y += 64) {
        SLAB(r, 21, y, 86, 1.5f, -1.2f, S_MORTAR, .over = true, .bevel = .5f, .leak = .35f);
    }
}

static void pillar(Relief *r)
{
    shaft(r);
    mouldings(r);
    SLAB(r, 15, 106, 98, 22, 22, S_STONE_WARM, .rough = .4f, .bevel = 4, .tone = .85f);
    ROD(r, 22, 102, 106, 102, 5, 18, S_STONE_WARM, .pile = true);
    SLAB(r, 17, 0, 94, 22, 20, S_STONE_WARM, .rough = .25f, .bevel = 3, .corner = 4, .leak = .5f);
    for (int x = 31; x < 100; x += 22) {
        SLAB(r, x - 9, 2, 18, 19, 17, S_SLATE, .arch = 9, .tone = .5f);
        SKULL(r, x, 12, .85f, 17, S_OLD_BONE, .jawless = true);
    }
}

static void effigy(Relief *r)
{
    recipe_crypt(r);
    SLAB(r, 25, 3, 78, 104, 9, S_STONE_WARM, .arch = 34, .rough = .2f, .bevel = 3);
    SLAB(r, 32, 9, 64, 96, -3, S_SLATE, .arch = 30, .bevel = 3, .tone = .5f);
    for (int i = -4; i <= 4; i++) {
        ROD(r, 64 + i * 2.4f, 46, 64 + i * 4.6f + sinf(i * 2), 102, 2.6f + i * i % 3 * .6f,
            3 - abs(i) * .7f, S_STONE, .pile = true, .tone = 1.15f);
    }
    for (int side = -1; side <= 1; side += 2) {
        ROD(r, 64 + side * 6, 42, 64 + side * 16, 48, 6, 3, S_STONE, .pile = true, .tone = 1.2f);
        ROD(r, 64 + side * 17, 49, 64 + side * 19, 62, 5, 4, S_STONE, .pile = true, .tone = 1.2f);
        OVAL(r, 64 + side * 14, 72, 7, 15, 5, S_STONE, .dome = 4, .pile = true, .tone = 1.1f);
        ROD(r, 64 + side * 19, 64, 64 + side * 9, 59, 5, 7, S_STONE, .pile = true, .tone = 1.25f);
        OVAL(r, 64 + side * 7, 60, 2.5f, 5, 9, S_SOOT);
    }
    SLAB(r, 51, 13, 26, 33, 8, S_STONE, .arch = 20, .corner = 7, .dome = 3, .bevel = 3,
         .tone = 1.25f);
    SLAB(r, 55, 20, 18, 24, 2, S_SOOT, .arch = 13, .corner = 5);
    SKULL(r, 64, 32, .98f, 2.5f, S_BONE, S_GREEN_GLOW);
    ROD(r, 64, 54, 64, 88, 1.8f, 10, S_BRONZE);
    SLAB(r, 56, 84, 16, 20, 11, S_VERDIGRIS, .arch = 11, .turn = 180, .bevel = 5, .tone = 1.25f);
    for (int side = -1; side <= 1; side += 2) {
        ROD(r, 64 + side * 6, 60, 64 - side, 59 + side * 2.5f, 2.4f, 12, S_BONE, .rib = 2.5f);
    }
}

static void hanging_chains(Relief *r)
{
    recipe_ashlar(r);
    fit_chain(r, 36, 9, 8, 5);
    fit_chain(r, 92, 9, 8, 5);
}

static void chained(Relief *r)
{
    recipe_crypt(r);
    fit_smudge(r, 64, 72, 30, 40, .6f);
    for (int x = 36; x < 100; x += 56) {
        int cuff = x < 64 ? 78 : 62;
        fit_chain(r, x, 9, x < 64 ? 4 : 3, 10);
        DISC(r, x, cuff, 10, 10, S_STEEL, .ring = 4.5f, .dome = 2, .pile = true, .leak = .3f,
             .tone = .8f);
    }
    fit_long_bone(r, 92, 66, 90, 92, 7, S_BONE);
    for (int finger = -2; finger <= 1; finger++) {
        ROD(r, 93 + finger, 63, 95 + finger * 4, 49 + abs(finger), 1.1f, 13, S_BONE, .rib = 4);
    }
}

static void skull_switch(Relief *r)
{
    SurfaceId glow = r->used ? S_GREEN_GLOW : S_RED_GLOW;
    recipe_crypt(r);
    POLYGON(r, 64, 54, 43, 8, 10, S_BRONZE, .bevel = 3, .tone = 1.1f, .leak = .3f);
    POLYGON(r, 64, 54, 29, 8, 4, S_SOOT, .bevel = 2);
    for (int i = 0; i < 8; i++) {
        MARK(r, FIGURE_BOX, 64 + 35 * cosf(i * PI / 4), 54 + 35 * sinf(i * PI / 4), 3, 11, 10, glow,
             .turn = i * 45, .corner = 2, .tone = .85f);
    }
    SKULL(r, 64, 50, 2.1f, 5, S_BONE, glow, .jawless = r->used);
    ROD(r, 64, 70, 64, r->used ? 94 : 74, 2.2f, 14, S_STEEL, .rib = 4);
    DISC(r, 64, r->used ? 104 : 82, 12, 15, S_BRASS, .ring = 4.5f, .dome = 2, .pile = true);
}

static void exit_switch(Relief *r)
{
    recipe_crypt(r);
    SLAB(r, 16, 40, 96, 68, 9, S_BRONZE, .corner = 4, .tone = 1.15f, .leak = .4f);
    SurfaceId glow = recipe_exit_sign(r, S_BRONZE);
    SLAB(r, 42, 53, 44, 50, 0, S_SOOT, .arch = 22, .bevel = 2);
    SKULL(r, 64, r->used ? 80 : 73, 1.85f, 2, S_BONE, r->used ? S_KEEP : glow);
    DISC(r, 64, r->used ? 108 : 97, 9, 13, S_BRASS, .ring = 3.6f, .dome = 2, .pile = true);
    for (int x = 23; x < 100; x += 69) {
        SLAB(r, x, 58, 13, 42, 5, S_SOOT, .arch = 12);
        SLAB(r, x + 3, 63, 7, 34, 5, r->used ? S_DARK : glow, .arch = 8, .tone = .7f);
    }
}

/* The chain that a switch pulls. */
static void pull_chain(Relief *r)
{
    recipe_ashlar(r);
    POST(r, 53, 22, 6, S_BRONZE, .tone = 1);
    POST(r, 57, 14, 1, S_SOOT);
    fit_chain(r, 64, 0, 8, 4);
}

const Asset CRYPT_TEXTURES[] = {
    TEXTURE("crypt", recipe_crypt, DAMP, recipe_ashlar),
    TEXTURE("crypt_plain", recipe_ashlar, DAMP),
    TEXTURE("crypt_secret", secret, DAMP, recipe_ashlar),
    TEXTURE("crypt_niche", niche, DAMP, recipe_ashlar),
    TEXTURE("crypt_fire", fire, DAMP, recipe_ashlar, .frames = 5),
    TEXTURE("crypt_shelves", burial_shelves, DAMP, recipe_ashlar),
    TEXTURE("crypt_pillar", pillar, DAMP, shaft),
    TEXTURE("crypt_effigy", effigy, DAMP, recipe_ashlar),
    TEXTURE("crypt_chains", chained, DAMP, hanging_chains),
    TEXTURE("switch_crypt", skull_switch, DAMP, pull_chain, .usable = true),
    TEXTURE("exit_crypt", exit_switch, DAMP, pull_chain, .usable = true),
    {0},
};
