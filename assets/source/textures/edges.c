/* Where heights meet, in every theme: steps, ledges, lintels, beams, railings and lifts. */
#include "textures/recipe.h"

/* In pixels. Steps, beams and railings repeat at these heights, so any number of them fits. */
enum { RISER = 32, RAIL = 64 };

static void steel_step(Relief *r)
{
    relief_fill(r, S_SOOT, -2);
    for (int y = 0; y < TILE; y += RISER) {
        BAND(r, y + 8, 22, 1, S_TEAL, .tone = .85f);
        for (int x = 12; x < TILE; x += 32) {
            BAR(r, x - 3, y + 20, x + 11, y + 20, 2.4f, -2, S_SOOT);
        }
        fit_rivet_row(r, 0, y + 20, 32, 0, 4, S_IRON);
        BAND(r, y, 9, 5, S_HAZARD, .bevel = 2, .tone = .95f, .leak = .2f);
    }
    fit_scratches(r, 50, 6);
}

static void lit_step(Relief *r)
{
    relief_fill(r, S_SOOT, -2);
    for (int y = 0; y < TILE; y += RISER) {
        BAND(r, y + 8, 22, 1, S_IRON, .tone = .75f);
        SLAB(r, 38, y + 12, 52, 14, 0, S_SOOT, .corner = 2);
        BAR(r, 46, y + 19, 82, y + 19, 3.2f, 1, S_CYAN_GLOW, .tone = .85f);
        fit_rivet_row(r, 16, y + 19, 96, 0, 2, S_IRON);
        BAND(r, y, 9, 5, S_STEEL, .bevel = 2, .tone = 1.05f);
    }
}

static void stone_step(Relief *r, SurfaceId riser, SurfaceId nosing)
{
    relief_fill(r, S_SOOT, 0);
    for (int y = 0; y < TILE; y += RISER) {
        fit_courses(r, (Courses){y + 9, 1, 23, 2, 8, .35f, riser, riser, y + 20});
        BAND(r, y + 9, 23, 0, S_KEEP, .over = true, .tone = .8f);
        BAND(r, y, 10, 8, nosing, .bevel = 3, .rough = .25f, .tone = 1.15f, .leak = .25f);
    }
}

VARIANT(concrete_step, stone_step, S_CONCRETE, S_CONCRETE)
VARIANT(crypt_step, stone_step, S_STONE, S_STONE_WARM)
VARIANT(forge_step, stone_step, S_BASALT, S_BRONZE)

static void kerb(Relief *r)
{
    recipe_concrete(r);
    BAND(r, 0, 15, 6, S_IRON, .bevel = 2, .leak = .45f);
    fit_stripes(r, 0, 2, TILE, 11);
    fit_scratches(r, 40, 7);
}

static void dock(Relief *r)
{
    kerb(r);
    for (int x = 32; x < TILE; x += 64) {
        recipe_plank(r, V(x, 19, 0), V(x, 88, 0), 8, 9);
        fit_bolt(r, x, 30, S_IRON);
        fit_bolt(r, x, 76, S_IRON);
    }
}

static void coping(Relief *r, Recipe *wall, SurfaceId stone, SurfaceId corbel)
{
    wall(r);
    fit_smudge(r, 64, 28, 900, 22, .7f);
    for (int x = 0; x < TILE; x += 32) {
        SLAB(r, x + 9, 12, 14, 15, 9, corbel, .corner = 2, .bevel = 2, .rough = .2f, .leak = .4f);
    }
    for (int x = 0; x < TILE; x += 64) {
        SLAB(r, x, 0, 63.4f, 15, 12, stone, .bevel = 2.5f, .rough = .25f, .tone = 1.12f);
    }
}

VARIANT(sill, coping, recipe_brick, S_CONCRETE, S_FIREBRICK)
VARIANT(crypt_ledge, coping, recipe_ashlar, S_STONE_WARM, S_STONE_WARM)
VARIANT(forge_ledge, coping, recipe_wedges, S_BRONZE, S_OBSIDIAN)

static void lintel(Relief *r)
{
    recipe_brick(r);
    for (int i = 0; i < 12; i++) {
        SLAB(r, i * TILE / 12.f, 74, 9.6f, 25, 4.5f, S_FIREBRICK, .rough = .25f, .bevel = 1);
    }
    BAND(r, 99, 29, 5, S_IRON, .tone = .8f);
    fit_rivet_row(r, 8, 110, 16, 0, 8, S_IRON);
    BAND(r, 99, 5, 9, S_IRON);
    BAND(r, 116, 12, 9, S_IRON);
    fit_stripes(r, 0, 118, TILE, 9);
}

static void crypt_lintel(Relief *r)
{
    recipe_ashlar(r);
    for (int x = 0; x < TILE; x += 32) {
        SLAB(r, x, 92, 31.4f, 36, 8, S_STONE_WARM, .rough = .3f, .bevel = 2.5f);
        SLAB(r, x + 7, 101, 18, 22, 4, S_SLATE, .arch = 13, .tone = .75f);
    }
    ROD(r, -64, 89, 192, 89, 4, 8, S_STONE_WARM, .rib = 32);
    SKULL(r, 64, 106, 1.3f, 10, S_OLD_BONE, .jawless = true);
}

static void forge_lintel(Relief *r)
{
    recipe_wedges(r);
    BAND(r, 94, 34, 8, S_BRONZE, .bevel = 2);
    BAND(r, 103, 17, 6, S_OBSIDIAN, .tone = .8f);
    for (int x = 8; x < TILE; x += 16) {
        POLYGON(r, x, 109, 4.5f, 3, 8, S_BRASS, .turn = 180, .bevel = 2);
    }
    fit_rivet_row(r, 0, 98, 16, 0, 8, S_BRASS);
}

static void girder(Relief *r, SurfaceId paint)
{
    relief_fill(r, paint, 0);
    for (int y = 0; y < TILE; y += RAIL) {
        fit_smudge(r, 64, y + 14, 900, 20, .7f);
        for (int x = 0; x < TILE; x += 64) {
            SLAB(r, x - 6, y, 12, RAIL, 3, paint, .tone = .95f);
            fit_rivet_row(r, x, y + 22, 0, 10, 3, paint);
        }
        for (int edge = 0; edge < 2; edge++) {
            BAND(r, y + 5 + edge * 44, 10, 3.5f, paint, .tone = .92f);
            fit_rivet_row(r, 8, y + 11 + edge * 42, 16, 0, 8, paint);
            BAND(r, y + edge * 58, 6, 8, paint, .tone = 1.1f, .leak = .3f);
        }
    }
}

VARIANT(teal_girder, girder, S_TEAL)
VARIANT(crane_girder, girder, S_HAZARD)

/* One storey of a steel tower, with the dark between its members. */
static void trestle(Relief *r)
{
    relief_fill(r, S_SOOT, -6);
    BAR(r, 0, 64, 128, 64, 3, -4, S_IRON, .tone = .5f);
    POST(r, 60, 8, -3, S_IRON, .tone = .5f);
    BAR(r, 6, 26, 122, 124, 4.5f, 2, S_TEAL, .tone = 1);
    BAR(r, 122, 26, 6, 124, 4.5f, 3.5f, S_TEAL, .tone = 1.1f);
    POLYGON(r, 64, 75, 10, 4, 5, S_TEAL, .turn = 45);
    fit_bolt(r, 64, 75, S_IRON);
    for (int y = 24; y < 130; y += 100) {
        POLYGON(r, 0, y, 17, 4, 5, S_TEAL, .turn = 45, .tone = .9f);
    }
    POST(r, -8, 16, 7, S_TEAL, .bevel = 2, .tone = 1.05f);
    fit_rivet_row(r, 0, 36, 0, 16, 6, S_TEAL);
    BAND(r, 0, 24, 8, S_TEAL, .tone = .9f, .leak = .4f);
    fit_rivet_row(r, 8, 12, 16, 0, 8, S_TEAL);
    BAND(r, 0, 5, 11, S_TEAL, .tone = 1.2f);
    BAND(r, 19, 5, 11, S_TEAL, .tone = 1.1f);
}

static void railing(Relief *r)
{
    for (int y = 0; y < TILE; y += RAIL) {
        ROD(r, -64, y + 32, 192, y + 32, 1.6f, 2, S_IRON, .tone = 1.1f);
        ROD(r, -64, y + 4, 192, y + 4, 2.4f, 4, S_BRASS, .tone = 1);
        for (int x = 32; x < TILE; x += 64) {
            ROD(r, x, y + 5, x, y + 60, 2.2f, 3, S_IRON, .tone = 1.1f);
            DISC(r, x, y + 4.5f, 3.4f, 5, S_BRASS, .dome = 3);
            DISC(r, x, y + 32, 3.3f, 4, S_IRON, .dome = 3);
            SLAB(r, x - 6, y + 58, 12, 6, 6, S_IRON, .corner = 1);
        }
    }
}

static void crypt_railing(Relief *r)
{
    for (int y = 0; y < TILE; y += RAIL) {
        for (int x = 16; x < TILE; x += 32) {
            ROD(r, x, y + 10, x, y + 54, 3.2f, 2, S_STONE_WARM);
            OVAL(r, x, y + 40, 7, 12, 2, S_STONE_WARM, .dome = 5, .pile = true);
            SLAB(r, x - 6, y + 17, 12, 4, 6, S_STONE_WARM);
        }
        BAND(r, y, 10, 8, S_STONE_WARM, .bevel = 3, .tone = 1.1f, .leak = .3f);
        BAND(r, y + 55, 9, 8, S_STONE, .bevel = 2);
    }
}

static void forge_railing(Relief *r)
{
    for (int y = 0; y < TILE; y += RAIL) {
        for (int x = 0; x < TILE; x += 64) {
            DISC(r, x + 32, y + 32, 25, 2, S_BRONZE, .ring = 4, .dome = 1.5f);
            POLYGON(r, x + 32, y + 32, 16, 4, 2, S_BRASS, .ring = 3, .turn = 45);
            SLAB(r, x - 4, y, 8, RAIL, 5, S_OBSIDIAN, .bevel = 2);
        }
        ROD(r, -64, y + 4, 192, y + 4, 3.8f, 5, S_BRASS);
        BAND(r, y + 57, 7, 6, S_BRONZE);
    }
}

/* Lit arrows that point down are the sign of a lift in every theme. */
static void lift_side(Relief *r, SurfaceId plate, SurfaceId frame, SurfaceId glow)
{
    relief_fill(r, S_SOOT, -3);
    for (int x = 19; x < TILE; x += 90) {
        fit_chain(r, x, 0, 8, 1);
    }
    SLAB(r, 32, 0, 64, TILE, 4, plate, .bevel = 2);
    SLAB(r, 42, 28, 44, 86, 1, S_SOOT, .corner = 4);
    Strokes chevron = strokes_from_list("-4,4 0,0 4,4");
    for (int y = 46; y < 110; y += 25) {
        LINES(r, 64, y, &chevron, 3, 3, 2, glow, .tone = .8f);
    }
    POST(r, -7, 14, 7, frame, .bevel = 2);
    fit_rivet_row(r, 0, 28, 0, 18, 6, frame);
    BAND(r, 0, 18, 9, frame, .bevel = 2, .leak = .4f);
    fit_rivet_row(r, 8, 9, 16, 0, 8, frame);
}

static void lift_top(Relief *r, SurfaceId plate, SurfaceId frame, SurfaceId glow)
{
    relief_fill(r, plate, 1);
    for (int y = 4; y < TILE; y += 12) {
        BAND(r, y, 8, 2, plate, .bevel = 2, .tone = .9f);
    }
    SLAB(r, 0, 0, 128, 128, 4, frame, .ring = 12, .bevel = 2);
    POLYGON(r, 64, 64, 27, 4, 4, frame, .turn = 45, .bevel = 2);
    POLYGON(r, 64, 64, 21, 4, 2, S_SOOT, .turn = 45);
    POLYGON(r, 64, 64, 16, 4, 3, glow, .turn = 45, .ring = 5, .tone = .7f);
    fit_corner_rivets(r, 6, 6, 116, 116, frame);
    fit_scratches(r, 40, 9);
}

static void steel_lift(Relief *r)
{
    lift_side(r, S_KHAKI, S_IRON, S_CYAN_GLOW);
    fit_stripes(r, 0, 3, TILE, 12);
}

VARIANT(steel_lift_top, lift_top, S_IRON, S_HAZARD, S_CYAN_GLOW)
VARIANT(crypt_lift, lift_side, S_STONE_WARM, S_VERDIGRIS, S_GREEN_GLOW)
VARIANT(crypt_lift_top, lift_top, S_STONE, S_VERDIGRIS, S_GREEN_GLOW)
VARIANT(forge_lift, lift_side, S_BASALT_WARM, S_BRASS, S_AMBER_GLOW)
VARIANT(forge_lift_top, lift_top, S_BRONZE, S_BRASS, S_AMBER_GLOW)

/* From above only the treads of a stair show, so they carry its edges too. */
static void stair_tread(Relief *r, bool runs_east)
{
    recipe_tread(r);
    for (int edge = 0; edge < TILE; edge += 117) {
        if (runs_east) {
            POST(r, edge, 11, 3, S_HAZARD, .tone = .9f);
        } else {
            BAND(r, edge, 11, 3, S_HAZARD, .tone = .9f);
        }
    }
    fit_scratches(r, 40, 11);
}

VARIANT(stair_north, stair_tread, false)
VARIANT(stair_east, stair_tread, true)

const Asset WORKS_EDGE_TEXTURES[] = {
    TEXTURE("step", steel_step, RUSTY),
    TEXTURE("step_light", lit_step, TENDED),
    TEXTURE("step_concrete", concrete_step, SOOTY),
    TEXTURE("floor_stair", stair_north, OILY),
    TEXTURE("floor_stair_east", stair_east, OILY),
    TEXTURE("kerb", kerb, RUSTY),
    TEXTURE("dock", dock, RUSTY),
    TEXTURE("sill", sill, SOOTY),
    TEXTURE("lintel", lintel, SOOTY),
    TEXTURE("girder", teal_girder, RUSTY),
    TEXTURE("girder_crane", crane_girder, {S_RUST, .22f, 1}),
    TEXTURE("trestle", trestle, RUSTY),
    TEXTURE("railing", railing, TENDED),
    TEXTURE("lift", steel_lift, TENDED),
    TEXTURE("floor_lift", steel_lift_top, OILY),
    {0},
};

const Asset CRYPT_EDGE_TEXTURES[] = {
    TEXTURE("step_crypt", crypt_step, DAMP),
    TEXTURE("sill_crypt", crypt_ledge, DAMP),
    TEXTURE("lintel_crypt", crypt_lintel, DAMP),
    TEXTURE("railing_crypt", crypt_railing, DAMP),
    TEXTURE("lift_crypt", crypt_lift, DAMP),
    TEXTURE("floor_lift_crypt", crypt_lift_top, DAMP_FLAT),
    {0},
};

const Asset FORGE_EDGE_TEXTURES[] = {
    TEXTURE("step_forge", forge_step, SOOTY),
    TEXTURE("sill_forge", forge_ledge, SOOTY),
    TEXTURE("lintel_forge", forge_lintel, SOOTY),
    TEXTURE("railing_forge", forge_railing, SOOTY),
    TEXTURE("lift_forge", forge_lift, SOOTY),
    TEXTURE("floor_lift_forge", forge_lift_top, ASHEN),
    {0},
};
