/* What moves or answers, in every theme: conveyors, vents, pressure plates and presses. */
#include "textures/recipe.h"

/* A machine keeps its shape from theme to theme, so that it is known at sight. */
typedef struct {
    SurfaceId body, frame, trim, glow;
} Livery;

static const Livery WORKS = {S_IRON, S_TEAL, S_HAZARD, S_CYAN_GLOW};
static const Livery CRYPT = {S_STONE_WARM, S_VERDIGRIS, S_OLD_BONE, S_GREEN_GLOW};
static const Livery FORGE = {S_BASALT_WARM, S_BRONZE, S_BRASS, S_AMBER_GLOW};

/* Hinged slats between two roller chains. The whole tile is scrolled, so nothing here is fixed. */
static void conveyor(Relief *r, SurfaceId slat, SurfaceId arrow, SurfaceId link)
{
    relief_fill(r, S_SOOT, -3);
    for (int x = 0; x < TILE; x += 16) {
        SLAB(r, x + .6f, 15, 14.8f, 98, 2, slat, .bevel = 2.5f, .corner = 1,
             .tone = .82f + .14f * hash(x, 1, 1));
        fit_rivet_row(r, x + 8, 21, 0, 86, 2, link);
    }
    for (int x = 0; x < TILE; x += 64) {
        for (int side = -1; side <= 1; side += 2) {
            BAR(r, x + 46, 64, x + 18, 64 + side * 31, 6.5f, 0, arrow, .over = true, .tone = .95f);
        }
    }
    for (int x = 0; x < TILE; x += 16) {
        BAR(r, x, 18, x, 110, .9f, -3, S_SOOT, .bevel = .8f);
    }
    for (int y = 7; y < TILE; y += 114) {
        for (int pass = 0; pass < 2; pass++) {
            for (int x = pass * 16; x < TILE; x += 32) {
                BAR(r, x, y, x + 16, y, 5, 2 + 2 * pass, link, .tone = .7f + .3f * pass);
            }
        }
        fit_rivet_row(r, 0, y, 16, 0, 8, link);
    }
    fit_scratches(r, 70, 12);
}

VARIANT(works_conveyor, conveyor, S_IRON, S_HAZARD, S_STEEL)
VARIANT(crypt_conveyor, conveyor, S_SLATE, S_BONE, S_VERDIGRIS)
VARIANT(forge_conveyor, conveyor, S_BASALT, S_BRASS, S_BRONZE)

/* The shadows of four blades cross the light, and turn by one blade in a loop. */
static void fan_texel(Texel *t, float x, float y, const void *context)
{
    const Relief *r = context;
    if (SURFACES[t->surface].glows) {
        float turn = atan2f(y - 64, x - 64) * 2 / PI - r->phase;
        t->tone *= .25f + .85f * ease(.1f, .9f, turn - floorf(turn));
    }
}

static void vent(Relief *r, const Livery *livery)
{
    relief_fill(r, S_SOOT, 0);
    SLAB(r, 0, 0, 128, 128, 3, livery->body, .bevel = 2, .tone = .9f);
    DISC(r, 64, 64, 50, 2, S_DARK);
    for (int out = 20; out < 50; out += 12) {
        DISC(r, 64, 64, out + 1.5f, -2, S_SOOT, .ring = 8);
        DISC(r, 64, 64, out, -2, livery->glow, .ring = 5);
    }
    relief_shade(r, fan_texel, r);
    for (int i = 0; i < 3; i++) {
        Vec way = V(48 * cosf(i * PI / 3), 48 * sinf(i * PI / 3), 0);
        BAR(r, 64 - way.x, 64 - way.y, 64 + way.x, 64 + way.y, 3.6f, 4, S_IRON, .tone = .7f);
    }
    DISC(r, 64, 64, 11, 5, livery->frame, .dome = 3);
    fit_bolt(r, 64, 64, livery->trim);
    DISC(r, 64, 64, 58, 6, livery->trim, .ring = 11, .bevel = 2.5f, .tone = .95f);
    for (int i = 0; i < 12; i++) {
        Vec way = V(cosf((i + .5f) * PI / 6), sinf((i + .5f) * PI / 6), 0);
        MARK(r, FIGURE_BOX, 64 + 52.5f * way.x, 64 + 52.5f * way.y, 3.4f, 5, -1, S_DARK,
             .over = true, .turn = (i + .5f) * 30, .bevel = 1);
    }
    for (int i = 0; i < 4; i++) {
        fit_bolt(r, 11 + i % 2 * 106, 11 + row_of(i, 2) * 106, livery->frame);
    }
    fit_scratches(r, 30, 4);
}

VARIANT(works_vent, vent, &WORKS)
VARIANT(crypt_vent, vent, &CRYPT)
VARIANT(forge_vent, vent, &FORGE)

/* A slab that stands free in its frame, with a lamp in each corner. */
static void plate_bed(Relief *r, const Livery *livery, SurfaceId slab)
{
    relief_fill(r, S_SOOT, -4);
    SLAB(r, 0, 0, 128, 128, 3, livery->frame, .ring = 11, .bevel = 2, .tone = .9f);
    SLAB(r, 15, 15, 98, 98, 6, slab, .corner = 17, .bevel = 4, .tone = 1.05f);
    for (int i = 0; i < 4; i++) {
        int x = 15 + i % 2 * 98, y = 15 + row_of(i, 2) * 98;
        DISC(r, x, y, 9, 5, livery->trim, .bevel = 2);
        DISC(r, x, y, 6.5f, 4, S_SOOT);
        DISC(r, x, y, 4.6f, 4, livery->glow, .tone = .85f);
    }
    fit_rivet_row(r, 40, 5, 24, 0, 3, livery->frame);
    fit_rivet_row(r, 40, 123, 24, 0, 3, livery->frame);
    fit_rivet_row(r, 5, 40, 0, 24, 3, livery->frame);
    fit_rivet_row(r, 123, 40, 0, 24, 3, livery->frame);
}

static void works_plate(Relief *r)
{
    plate_bed(r, &WORKS, S_STEEL);
    SLAB(r, 23, 23, 82, 82, 6, S_HAZARD, .corner = 13, .ring = 5, .tone = .95f);
    for (int side = -1; side <= 1; side += 2) {
        OVAL(r, 64 + side * 15, 54, 10, 19, 5, S_DARK, .turn = side * 7, .tone = 1.3f);
        SLAB(r, 55.5f + side * 12.5f, 77, 17, 15, 5, S_DARK, .corner = 4, .tone = 1.3f);
        for (int y = 44; y < 70; y += 7) {
            BAR(r, 59 + side * 15, y, 69 + side * 15, y, 1.2f, 6, S_STEEL, .tone = .9f);
        }
    }
    fit_scratches(r, 60, 2);
}

static void crypt_plate(Relief *r)
{
    plate_bed(r, &CRYPT, S_STONE_WARM);
    DISC(r, 64, 64, 37, 3.5f, S_SLATE, .bevel = 3, .tone = .75f);
    DISC(r, 64, 64, 39, 6.5f, S_VERDIGRIS, .ring = 4, .dome = 1);
    fit_long_bone(r, 43, 43, 85, 85, 4, S_OLD_BONE);
    fit_long_bone(r, 85, 43, 43, 85, 4.5f, S_OLD_BONE);
    SKULL(r, 64, 63, 1.7f, 7, S_BONE, .jawless = true);
    fit_cracks(r, 5, 3);
}

static void forge_plate(Relief *r)
{
    plate_bed(r, &FORGE, S_BRONZE);
    DISC(r, 64, 64, 39, 3, S_OBSIDIAN, .bevel = 2, .tone = .85f);
    fit_gear(r, 64, 64, 18, 7, 0, S_BRASS);
    fit_scratches(r, 40, 2);
}

/* The face of a die: blunt teeth, polished at their points. */
static void press(Relief *r, SurfaceId bed, SurfaceId tooth)
{
    relief_fill(r, S_SOOT, -2);
    SLAB(r, 0, 0, 128, 128, 2, bed, .bevel = 2, .tone = .75f);
    for (int i = 0; i < 9; i++) {
        int x = 30 + i % 3 * 34, y = 30 + row_of(i, 3) * 34;
        POLYGON(r, x, y, 16.5f, 4, 0, S_SOOT);
        POLYGON(r, x, y, 15, 4, 15, tooth, .bevel = 12, .tone = .95f);
        fit_smudge(r, x, y, 9, 9, 1.3f);
    }
    fit_rivet_row(r, 13, 6, 34, 0, 4, tooth);
    fit_rivet_row(r, 13, 122, 34, 0, 4, tooth);
    fit_rivet_row(r, 6, 47, 0, 34, 2, tooth);
    fit_rivet_row(r, 122, 47, 0, 34, 2, tooth);
    fit_scratches(r, 70, 6);
}

VARIANT(works_press, press, S_HAZARD, S_STEEL)
VARIANT(crypt_press, press, S_VERDIGRIS, S_STONE_WARM)
VARIANT(forge_press, press, S_OBSIDIAN, S_BRONZE)

static void rams(Relief *r, const Livery *livery)
{
    relief_fill(r, S_SOOT, -6);
    POST(r, -9, 18, 3, livery->frame, .bevel = 3, .tone = .85f);
    fit_rivet_row(r, 0, 8, 0, 16, 8, livery->frame);
    fit_chain(r, 64, 0, 8, -2);
    for (int x = 34; x < TILE; x += 60) {
        ROD(r, x, -64, x, 192, 13, -3, S_STEEL, .tone = 1.15f);
    }
}

/* A toothed head under its rams. */
static void press_head(Relief *r, const Livery *livery)
{
    rams(r, livery);
    for (int x = 34; x < TILE; x += 60) {
        SLAB(r, x - 18, 14, 36, 20, 11, livery->frame, .bevel = 5, .corner = 2);
        SLAB(r, x - 21, 27, 42, 9, 13, livery->frame, .bevel = 2, .leak = .7f);
        fit_rivet_row(r, x - 14, 31, 14, 0, 3, livery->trim);
    }
    BAND(r, 104, 24, -4, S_SOOT, .bevel = .1f);
    for (int x = 16; x < TILE; x += 32) {
        POLYGON(r, x, 108, 9.5f, 3, 10, livery == &CRYPT ? S_BONE : S_STEEL, .bevel = 7,
                .turn = 180, .tone = 1.15f);
    }
    BAND(r, 36, 54, 11, livery->body, .bevel = 3);
    for (int x = 0; x < TILE; x += 64) {
        SLAB(r, x + 9, 46, 46, 32, 7, S_KEEP, .bevel = 3, .corner = 6, .tone = .78f);
        fit_bolt(r, x, 48, livery->frame);
        fit_bolt(r, x, 76, livery->frame);
    }
    BAND(r, 87, 19, 14, livery->frame, .bevel = 2, .leak = .5f);
}

static void warning_slits(Relief *r, SurfaceId glow)
{
    for (int x = 32; x < TILE; x += 64) {
        SLAB(r, x - 17, 54, 34, 16, 6, S_SOOT, .corner = 4);
        for (int i = -1; i <= 1; i++) {
            BAR(r, x + i * 10, 59, x + i * 10, 65, 2.8f, 6, glow, .tone = .85f);
        }
    }
}

static void works_press_side(Relief *r)
{
    press_head(r, &WORKS);
    warning_slits(r, S_AMBER_GLOW);
    fit_stripes(r, 0, 89, TILE, 15);
    fit_scratches(r, 50, 3);
}

static void crypt_press_side(Relief *r)
{
    press_head(r, &CRYPT);
    for (int x = 32; x < TILE; x += 64) {
        SKULL(r, x, 61, 1.4f, 9, S_OLD_BONE, S_GREEN_GLOW, .jawless = true);
    }
    fit_rivet_row(r, 8, 96, 16, 0, 8, S_BRONZE);
}

static void forge_press_side(Relief *r)
{
    press_head(r, &FORGE);
    warning_slits(r, S_LAVA_GLOW);
    for (int x = 8; x < TILE; x += 16) {
        POLYGON(r, x, 94.5f, 4, 3, 16, S_BRASS, .turn = 180, .bevel = 2);
    }
}

VARIANT(works_rams, rams, &WORKS)
VARIANT(crypt_rams, rams, &CRYPT)
VARIANT(forge_rams, rams, &FORGE)

const Asset MACHINE_TEXTURES[] = {
    TEXTURE("conveyor", works_conveyor, OILY),
    TEXTURE("conveyor_crypt", crypt_conveyor, DAMP_FLAT),
    TEXTURE("conveyor_forge", forge_conveyor, ASHEN),
    TEXTURE("vent", works_vent, OILY, .frames = 3),
    TEXTURE("vent_crypt", crypt_vent, DAMP_FLAT, .frames = 3),
    TEXTURE("vent_forge", forge_vent, ASHEN, .frames = 3),
    TEXTURE("plate", works_plate, OILY),
    TEXTURE("plate_crypt", crypt_plate, DAMP_FLAT),
    TEXTURE("plate_forge", forge_plate, ASHEN),
    TEXTURE("press", works_press, {S_RUST, .2f, 0}),
    TEXTURE("press_crypt", crypt_press, DAMP_FLAT),
    TEXTURE("press_forge", forge_press, ASHEN),
    TEXTURE("press_side", works_press_side, RUSTY, works_rams),
    TEXTURE("press_side_crypt", crypt_press_side, DAMP, crypt_rams),
    TEXTURE("press_side_forge", forge_press_side, SOOTY, forge_rams),
    {0},
};
