/* Quiet walls for large faces, each with the trim that divides it, and ground to go with them. */
#include "textures/recipe.h"

typedef struct {
    SurfaceId stone, trim, joint;
    int course; /* pixels */
    float rough;
} Facing;

static const Facing LIMESTONE = {S_LIMESTONE, S_LIMESTONE, S_CONCRETE, 32, .18f};
static const Facing SANDSTONE = {S_SANDSTONE, S_LIMESTONE, S_FIREBRICK, 16, .3f};
static const Facing BLUESTONE = {S_BLUESTONE, S_BRASS, S_SOOT, 64, .4f};

static void wall(Relief *r, const Facing *f)
{
    relief_fill(r, f->joint, 1.7f);
    fit_courses(r, (Courses){0, TILE / f->course, f->course, 2, f->course < 32 ? 13 : 4, f->rough,
                             f->stone, f->stone, 16});
    fit_cracks(r, 5, f->course);
}

/* A running key pattern between two rolls, in the middle of the tile. */
static void band(Relief *r, const Facing *f)
{
    static const int KEY[][2] = {{0, 20}, {0, 0}, {22, 0}, {22, 12}, {11, 12}, {11, 20}, {32, 20}};
    wall(r, f);
    BAND(r, 40, 48, 2, f->trim == S_BRASS ? S_OBSIDIAN : S_SLATE, .tone = .9f);
    for (int x = 0; x < TILE; x += 32) {
        for (int i = 1; i < COUNT(KEY); i++) {
            BAR(r, x + KEY[i - 1][0], 54 + KEY[i - 1][1], x + KEY[i][0], 54 + KEY[i][1], 2.6f, 3.5f,
                f->trim, .tone = 1.05f, .bevel = .8f);
        }
    }
    for (int y = 32; y < 96; y += 52) {
        BAND(r, y, 12, 7, f->trim, .bevel = 3, .tone = 1.1f, .leak = .25f);
    }
}

static void pillar(Relief *r, const Facing *f)
{
    wall(r, f);
    POST(r, 16, 96, 8, f->trim, .bevel = 3, .tone = 1);
    POST(r, 23, 82, 11, f->stone, .bevel = 2, .tone = 1.08f);
    for (int x = 29; x < 96; x += 15) {
        POST(r, x, 10, -3.5f, S_KEEP, .over = true, .bevel = 5, .tone = .88f);
    }
    SLAB(r, 23, 63, 82, 1.5f, -1, f->joint, .over = true, .bevel = .5f, .leak = .2f);
}

static void step(Relief *r, const Facing *f)
{
    relief_fill(r, f->joint, 1.7f);
    fit_courses(r, (Courses){0, 4, 32, 2, 6, f->rough, f->stone, f->stone, 16});
    for (int y = 0; y < TILE; y += 32) {
        BAND(r, y, 8, 7, f->trim, .bevel = 2.5f, .tone = 1.1f);
    }
}

static void paving(Relief *r, const Facing *f)
{
    relief_fill(r, f->joint, 2);
    for (int i = 0; i < 4; i++) {
        SLAB(r, i % 2 * 64, row_of(i, 2) * 64, 63, 63, 3, f->stone, .rough = f->rough * .6f,
             .corner = 8, .tone = i % 3 ? .86f : .93f);
    }
    for (int i = 0; i < 4; i++) {
        POLYGON(r, i % 2 * 64 - .5f, row_of(i, 2) * 64 - .5f, 5.5f, 4, 3,
                f->trim == S_BRASS ? S_BRONZE : S_SLATE, .turn = 45, .tone = 1.1f);
    }
    fit_cracks(r, 7, 3);
    fit_scratches(r, 30, 4);
}

/* Courses of skulls and of long bones, set so flush that they read as masonry from afar. */
static void charnel(Relief *r)
{
    relief_fill(r, S_OLD_BONE, 1);
    for (int y = 0; y < TILE; y += 64) {
        fit_courses(r, (Courses){y, 1, 26, 2, 5, .2f, S_LIMESTONE, S_LIMESTONE, 16 + y / 2});
    }
    for (int i = 0; i < 5; i++) {
        SKULL(r, 13 + i * 25.6f, 45, 1.4f, 0, S_LIMESTONE, .turn = 14 * hash(i, 1, 3) - 7,
              .glance = hash(i, 2, 3) - .5f);
    }
    for (int i = 0; i < 8; i++) {
        float x = i % 2 * 64 + row_of(i, 2) * 23, y = 95 + row_of(i, 2) * 9.2f;
        ROD(r, x + 4, y, x + 59, y, 3.8f, 0, S_LIMESTONE);
        for (int end = 0; end < 4; end++) {
            DISC(r, x + 4 + end % 2 * 55, y - 2 + row_of(end, 2) * 4, 3.2f, 2, S_LIMESTONE,
                 .dome = 2, .pile = true);
        }
    }
}

static void brazier(Relief *r)
{
    wall(r, &LIMESTONE);
    SLAB(r, 20, 6, 88, 106, 8, S_LIMESTONE, .arch = 52, .bevel = 3, .tone = 1.1f);
    SLAB(r, 32, 19, 64, 86, -6, S_SOOT, .arch = 40, .bevel = 4);
    fit_fire(r, 64, 85, 24, 56, S_AMBER_GLOW);
    SLAB(r, 54, 99, 20, 6, 3, S_BRONZE, .corner = 2);
    SLAB(r, 42, 84, 44, 16, 4, S_BRONZE, .arch = 15, .turn = 180, .dome = 3);
    ROD(r, 41, 84, 87, 84, 2.2f, 6, S_BRASS);
    SLAB(r, 16, 105, 96, 10, 11, S_LIMESTONE, .bevel = 2, .leak = .5f);
}

/* One link seen flat and one seen on edge, which join from cell to cell. */
static void great_chain(Relief *r)
{
    SLAB(r, 16, 36, 96, 56, 2, S_IRON, .corner = 19, .ring = 16, .dome = 7, .tone = 1.1f);
    ROD(r, -24, 64, 24, 64, 9, 8, S_IRON, .tone = 1.2f);
}

static void plating(Relief *r, SurfaceId metal, float tone)
{
    relief_fill(r, S_SOOT, 1.5f);
    for (int x = 0; x < TILE; x += 64) {
        SLAB(r, x, x, 63, 127, 3, metal, .dome = .8f, .tone = tone);
        fit_rivet_row(r, x + 6, x + 8, 0, 16, 8, metal);
    }
}

static void hooped(Relief *r, SurfaceId metal, float tone, SurfaceId hoop)
{
    plating(r, metal, tone);
    BAND(r, 46, 36, 6, hoop, .bevel = 2, .tone = .95f, .leak = .3f);
    for (int y = 48; y < 96; y += 32) {
        ROD(r, -64, y, 192, y, 3.5f, 6, hoop, .tone = 1.1f);
    }
    for (int x = 16; x < TILE; x += 32) {
        fit_bolt(r, x, 64, hoop);
    }
}

static void tiles(Relief *r)
{
    relief_fill(r, S_CONCRETE, 2);
    fit_courses(r, (Courses){0, 8, 16, 4, 0, 0, S_WHITE, S_WHITE, 0});
    fit_cracks(r, 9, 2);
}

/* Two windings between iron cores. */
static void coil(Relief *r)
{
    relief_fill(r, S_SOOT, 0);
    for (int x = 32; x < TILE; x += 64) {
        ROD(r, x, -64, x, 192, 24, -12, S_COPPER, .rib = 4, .tone = 1.1f);
        POST(r, x + 26, 12, 8, S_IRON, .tone = .9f);
        fit_rivet_row(r, x + 32, 16, 0, 32, 4, S_STEEL);
    }
    BAND(r, -6, 12, 14, S_IRON, .bevel = 2, .tone = 1);
}

static void sandbags(Relief *r)
{
    relief_fill(r, S_SOOT, -2);
    for (int i = 0; i < 18; i++) {
        float x = (i % 3 + row_of(i, 3) % 2 * .5f) * TILE / 3, y = (row_of(i, 3) + .5f) * TILE / 6;
        MARK(r, FIGURE_BOX, x, y, 22, 11.5f, 0, S_FIREBRICK, .corner = 6, .dome = 7, .pile = true,
             .turn = 8 * hash(i, 1, 5) - 4, .tone = 1 + .16f * hash(i, 2, 5));
        for (int fold = -1; fold <= 1; fold++) {
            BAR(r, x + 19, y + fold, x + 10, y + fold * 5, .9f, -.8f, S_KEEP, .over = true,
                .tone = .85f);
        }
    }
}

/* Barbed coils on stakes, in rows of 32 units, like a railing. */
static void wire(Relief *r)
{
    for (int y = 0; y < TILE; y += 64) {
        ROD(r, 64, y + 4, 64, y + 62, 2.6f, 0, S_RUST);
        for (int i = 0; i < 5; i++) {
            float x = i * 25.6f, middle = y + 35 + 3 * hash(i, 1, 7);
            OVAL(r, x, middle, 19, 26, 3, S_STEEL, .ring = 2.2f, .turn = 8 + 16 * hash(i, 2, 7));
            for (int k = 0; k < 7; k++) {
                Vec way = V(cosf(k * .9f + i), sinf(k * .9f + i), 0);
                BAR(r, x + 15 * way.x - way.y, middle + 21 * way.y + way.x, x + 22 * way.x + way.y,
                    middle + 27 * way.y - way.x, .8f, 4, S_STEEL);
            }
        }
    }
}

static void dust_texel(Texel *t, float x, float y, const void *context)
{
    (void)context;
    float drift = pattern_clouds(x, y, 7, 3);
    *t = (Texel){2.5f * drift + .3f * pattern_noise(x, y, 50, 50, 2), .72f + .3f * drift, 0,
                 S_LIMESTONE, .7f};
}

static void road(Relief *r)
{
    relief_shade(r, dust_texel, NULL);
    fit_cracks(r, 12, 8);
    fit_stones(r, 150, 2.2f, S_LIMESTONE, 3);
    fit_stones(r, 30, 2.6f, S_CONCRETE, 5);
}

static void spoil(Relief *r)
{
    relief_shade(r, dust_texel, NULL);
    fit_stones(r, 300, 3.5f, S_SANDSTONE, 3);
    fit_stones(r, 90, 7, S_LIMESTONE, 6);
    fit_stones(r, 30, 10, S_LIMESTONE, 9);
}

#define FACED(name, facing)                                                                        \
    VARIANT(name##_wall, wall, facing)                                                             \
    VARIANT(name##_band, band, facing)                                                             \
    VARIANT(name##_pillar, pillar, facing)                                                         \
    VARIANT(name##_step, step, facing)                                                             \
    VARIANT(name##_paving, paving, facing)

FACED(limestone, &LIMESTONE)
FACED(sandstone, &SANDSTONE)
FACED(bluestone, &BLUESTONE)
VARIANT(brass, plating, S_BRASS, .82f)
VARIANT(brass_band, hooped, S_BRASS, .82f, S_IRON)
VARIANT(iron, plating, S_IRON, .85f)
VARIANT(iron_band, hooped, S_IRON, .85f, S_BRASS)
VARIANT(pale_cliff, recipe_crag, (Crag){2, 5, .6f, .8f, S_LIMESTONE, S_EARTH, .3f})
VARIANT(blue_cliff, recipe_crag, (Crag){5, 2, .75f, .2f, S_BLUESTONE, S_SOOT, .3f})
VARIANT(ice, recipe_crag, (Crag){3, 3, .2f, 0, S_ICE, S_WATER, .7f})

#define FACINGS(name)                                                                              \
    TEXTURE(#name, name##_wall, DUSTY), TEXTURE(#name "_band", name##_band, DUSTY),                \
        TEXTURE(#name "_pillar", name##_pillar, DUSTY),                                            \
        TEXTURE("step_" #name, name##_step, DUSTY),                                                \
        TEXTURE("floor_" #name, name##_paving, ASHEN, .field = true)

const Asset FACING_TEXTURES[] = {
    FACINGS(limestone),
    FACINGS(sandstone),
    FACINGS(bluestone),
    TEXTURE("brass", brass, DUSTY),
    TEXTURE("brass_band", brass_band, DUSTY),
    TEXTURE("iron", iron, TENDED),
    TEXTURE("iron_band", iron_band, TENDED),
    TEXTURE("cliff_pale", pale_cliff, DUSTY, .field = true),
    TEXTURE("cliff_blue", blue_cliff, DUSTY, .field = true),
    TEXTURE("floor_road", road, CLEAN, .field = true),
    TEXTURE("floor_spoil", spoil, CLEAN, .field = true),
    TEXTURE("floor_ice", ice, CLEAN, .field = true),
    TEXTURE("bone", charnel, DUSTY),
    TEXTURE("bone_fire", brazier, DUSTY, .frames = 5),
    TEXTURE("chain", great_chain, RUSTY),
    TEXTURE("wire", wire, RUSTY),
    TEXTURE("sandbags", sandbags, DUSTY),
    TEXTURE("tile", tiles, {S_RUST, .05f, 1}),
    TEXTURE("coil", coil, SOOTY),
    {0},
};
