/* The Ossuary's dressed stone. The walls share a moulded cornice and a plinth. */
#include "textures/recipe.h"

static void ashlar(Relief *r)
{
    relief_fill(r, S_MORTAR, 0);
    fit_courses(r, (Courses){0, 4, 32, 2, 7, .55f, S_STONE, S_STONE_COOL});
    fit_cracks(r, 3, 110);
}

static void mouldings(Relief *r)
{
    BAND(r, 0, 17, 6, S_SLATE, .tone = .85f);
    for (int x = 0; x < TILE; x += 16) {
        SLAB(r, x + 3, 3, 10, 11, 9, S_STONE_WARM, .rough = .2f, .tone = .95f);
    }
    BAND(r, 0, 6, 11, S_STONE_WARM, .tone = 1);
    for (int x = 0; x < TILE; x += 64) {
        SLAB(r, x + 16, 108, 63, 20, 8, S_SLATE, .rough = .5f);
    }
    ROD(r, -64, 106, 192, 106, 4.5f, 7, S_STONE_WARM, .tone = 1);
}

static void crypt(Relief *r)
{
    ashlar(r);
    mouldings(r);
}

static void secret(Relief *r)
{
    crypt(r);
    recipe_secret_mark(r, 64);
}

static void recess(Relief *r)
{
    crypt(r);
    SLAB(r, 25, 14, 78, 90, 8, S_STONE_WARM, .arch = 50, .rough = .2f, .bevel = 3);
    SLAB(r, 30, 20, 68, 90, -1, S_KEEP, .arch = 45, .ring = 2, .over = true, .tone = .8f);
    SLAB(r, 36, 27, 56, 70, -8, S_SLATE, .arch = 38, .bevel = 4, .tone = .55f);
    SLAB(r, 22, 96, 84, 9, 11, S_STONE_WARM, .rough = .25f, .leak = .6f);
}

static void niche(Relief *r)
{
    recess(r);
    fit_long_bone(r, 44, 92, 84, 84, -5);
    fit_long_bone(r, 44, 84, 84, 92, -3);
    fit_skull(r, 64, 67, 1.7f, -3, S_BONE, S_KEEP);
}

static void fire(Relief *r)
{
    recess(r);
    fit_fire(r, 64, 80, 19, 56, S_GREEN_GLOW);
    SLAB(r, 58, 86, 12, 10, 2, S_BRONZE, .dome = 2);
    SLAB(r, 45, 79, 38, 10, 3, S_BRONZE, .corner = 6, .bevel = 4);
    ROD(r, 44, 79, 84, 79, 2.4f, 4, S_BRONZE);
}

static void burial_shelves(Relief *r)
{
    crypt(r);
    for (int y = 20; y < 100; y += 42) {
        SLAB(r, 8, y - 3, 112, 42, 5, S_STONE_WARM, .rough = .25f, .tone = .9f);
        SLAB(r, 14, y + 2, 100, 31, -9, S_SOOT, .corner = 3, .bevel = 2);
        int head = y < 40 ? 27 : 101;
        int way = y < 40 ? 1 : -1;
        fit_long_bone(r, head + way * 52, y + 29, head + way * 80, y + 23, -4);
        fit_long_bone(r, head + way * 46, y + 22, head + way * 78, y + 30, -2);
        for (int i = 0; i < 6; i++) {
            int x = head + way * (15 + i * 5);
            ROD(r, x, y + 30, x + way * 3, y + 15 + (i - 2) * (i - 2) * .7f, 1.6f, -2, S_BONE,
                .pile = true);
        }
        fit_skull(r, head, y + 22, 1, -3, S_BONE, S_KEEP);
    }
}

static void shaft(Relief *r)
{
    ashlar(r);
    POST(r, 22, 84, 5, S_SLATE, .tone = .7f);
    for (int i = -2; i <= 2; i++) {
        ROD(r, 64 + i * 16, -64, 64 + i * 16, 192, i ? 7.5f : 10, 9 - 2 * abs(i), S_STONE_WARM,
            .pile = true, .tone = .95f);
    }
    for (int y = 30; y < TILE; y += 64) {
        SLAB(r, 23, y, 82, 1.5f, -1.5f, S_MORTAR, .over = true, .bevel = .5f, .leak = .35f);
    }
    fit_cracks(r, 3, 120);
}

static void pillar(Relief *r)
{
    shaft(r);
    mouldings(r);
    SLAB(r, 17, 102, 94, 26, 20, S_STONE, .rough = .4f, .bevel = 4);
    ROD(r, 24, 99, 104, 99, 5, 16, S_STONE_WARM, .pile = true);
    SLAB(r, 19, 0, 90, 14, 20, S_STONE, .rough = .3f, .bevel = 3, .leak = .5f);
}

static void effigy(Relief *r)
{
    crypt(r);
    SLAB(r, 28, 14, 72, 90, 7, S_STONE_WARM, .corner = 3, .rough = .2f);
    SLAB(r, 34, 17, 60, 84, 0, S_SLATE, .arch = 30, .bevel = 2, .tone = .7f);
    for (int i = -4; i <= 4; i++) {
        ROD(r, 64 + i * 3.6f, 54, 64 + i * 5, 98, 3.4f, 3 - abs(i) * .5f, S_STONE, .pile = true);
    }
    OVAL(r, 64, 57, 22, 11, 3, S_STONE, .dome = 5, .pile = true);
    SLAB(r, 49, 20, 30, 36, 7, S_STONE, .arch = 22, .corner = 7, .dome = 3, .bevel = 3);
    OVAL(r, 64, 40, 10, 13, 2, S_SOOT, .bevel = 2);
    fit_skull(r, 64, 41, .92f, 2.5f, S_BONE, S_GREEN_GLOW);
    ROD(r, 64, 64, 64, 92, 1.8f, 9, S_VERDIGRIS);
    POLYGON(r, 64, 91, 6, 5, 10, S_VERDIGRIS, .turn = 36);
    for (int side = -1; side <= 1; side += 2) {
        ROD(r, 64 + side * 19, 58, 64 + side * 19, 72, 4.5f, 6, S_STONE, .pile = true);
        ROD(r, 64 + side * 19, 73, 64 + side * 7, 67, 4.2f, 8, S_STONE, .pile = true);
        DISC(r, 64 + side * 2, 66 + side * 2, 3, 11, S_BONE, .dome = 2);
    }
}

static void chained(Relief *r)
{
    crypt(r);
    for (int x = 36; x < 100; x += 56) {
        POLYGON(r, x, 26, 7, 4, 5, S_IRON, .turn = 45, .leak = .3f);
        fit_chain(r, x, 33, x < 64 ? 3 : 2, 5);
        DISC(r, x, x < 64 ? 84 : 68, 9, 6, S_IRON, .ring = 4, .dome = 2, .pile = true, .leak = .2f);
    }
}

static void door_upper(Relief *r)
{
    relief_fill(r, S_SOOT, -2);
    for (int x = 0; x < TILE; x += 65) {
        POST(r, x, 63, 4, S_BRONZE, .bevel = 2);
        for (int y = 0; y < TILE; y += 64) {
            SLAB(r, x + 11, y + 6, 41, 54, 0, S_VERDIGRIS, .arch = 26, .bevel = 3);
            POLYGON(r, x + 31.5f, y + 38, 7, 4, 5, S_BRONZE, .turn = 45, .bevel = 7);
        }
        fit_rivet_row(r, x + 5, 8, 0, 16, 8, S_BRASS);
        fit_rivet_row(r, x + 58, 8, 0, 16, 8, S_BRASS);
    }
}

static void door(Relief *r)
{
    door_upper(r);
    DISC(r, 64, 47, 34, 7, S_BRASS, .bevel = 2, .tone = .85f);
    DISC(r, 64, 47, 29, 4, S_VERDIGRIS, .tone = .6f);
    fit_skull(r, 64, 47, 2.3f, 5, S_BONE, S_GREEN_GLOW);
    POST(r, 63.5f, 1, -1, S_SOOT, .bevel = .5f, .over = true);
}

static void grate(Relief *r)
{
    for (int x = 0; x < TILE; x += 32) {
        SLAB(r, x - 1, 6, 34, 80, 0, S_BRONZE, .arch = 24, .ring = 3.5f, .dome = 1.7f,
             .pile = true);
        ROD(r, x, -64, x, 192, 3, 1, S_BRONZE, .pile = true, .tone = 1);
        DISC(r, x + 16, 100, 13, 0, S_BRONZE, .ring = 3.2f, .dome = 1.6f, .pile = true);
        ROD(r, x + 16, 44, x + 16, 84, 1.8f, 1, S_BRONZE, .pile = true);
        POLYGON(r, x + 16, 42, 3, 3, 4, S_BRONZE, .bevel = 3);
    }
    BAND(r, 80, 7, 5, S_BRONZE);
    BAND(r, -6, 12, 5, S_BRONZE);
    fit_rivet_row(r, 0, 83, 32, 0, 4, S_BRASS);
}

static void skull_switch(Relief *r)
{
    crypt(r);
    POLYGON(r, 64, 56, 39, 8, 8, S_BRASS, .bevel = 3, .tone = .8f);
    POLYGON(r, 64, 56, 33, 8, 2, S_SOOT, .bevel = 2);
    DISC(r, 64, 56, 31, 3, r->used ? S_GREEN_GLOW : S_RED_GLOW, .ring = 3, .tone = .75f);
    fit_skull(r, 64, 50, 2, 4, S_BONE, r->used ? S_GREEN_GLOW : S_RED_GLOW);
    SLAB(r, 60, 72, 8, 26, -1, S_SOOT);
    ROD(r, 64, 72, 64, r->used ? 92 : 74, 2, 10, S_IRON, .rib = 4);
    DISC(r, 64, r->used ? 101 : 82, 11, 12, S_BRASS, .ring = 4, .dome = 2, .pile = true);
}

static void exit_switch(Relief *r)
{
    SurfaceId glow = r->used ? S_AMBER_GLOW : S_GREEN_GLOW;
    crypt(r);
    SLAB(r, 14, 14, 100, 92, 8, S_STONE_WARM, .corner = 6, .rough = .25f);
    SLAB(r, 20, 19, 88, 30, 4, S_SOOT, .corner = 3);
    fit_text(r, 64, 34, "EXIT", 22, glow);
    SLAB(r, 38, 52, 52, 50, 0, S_SOOT, .arch = 26, .bevel = 2);
    fit_skull(r, 64, r->used ? 81 : 75, 1.8f, 2, S_BONE, glow);
}

const Asset CRYPT_TEXTURES[] = {
    TEXTURE("crypt", crypt, DAMP, ashlar),
    TEXTURE("crypt_plain", ashlar, DAMP),
    TEXTURE("crypt_secret", secret, DAMP, ashlar),
    TEXTURE("crypt_niche", niche, DAMP, ashlar),
    TEXTURE("crypt_fire", fire, DAMP, ashlar, .frames = 4),
    TEXTURE("crypt_shelves", burial_shelves, DAMP, ashlar),
    TEXTURE("crypt_pillar", pillar, DAMP, shaft),
    TEXTURE("crypt_effigy", effigy, DAMP, ashlar),
    TEXTURE("crypt_chains", chained, DAMP, ashlar),
    TEXTURE("door_crypt", door, PATINA, door_upper),
    TEXTURE("grate_crypt", grate, PATINA),
    TEXTURE("switch_crypt", skull_switch, DAMP, ashlar, .usable = true),
    TEXTURE("exit_crypt", exit_switch, DAMP, ashlar, .usable = true),
    {0},
};
