/* The Furnace's living rock, its floors and its ceilings. */
#include "textures/recipe.h"

/* Prisms with three faces showing, each broken across at its own heights. */
static void column_texel(Texel *t, float x, float y, const void *context)
{
    static const float EDGES[] = {0, 29, 50, 82, 104, TILE};
    const bool *molten = context;
    float u = fmodf(x + 4 * pattern_noise(x, y, 5, 4, 1) + pattern_noise(x, y, 20, 24, 2), TILE);
    int i = 0;
    while (u >= EDGES[i + 1]) {
        i++;
    }
    float left = u - EDGES[i];
    float right = EDGES[i + 1] - u;
    float v = fmodf(y + i * 49 + left * (hash(i, 4, 4) - .5f) * .5f +
                        2 * pattern_clouds(x, y, 12, 3) + 16,
                    TILE);
    float split = 48 + 30 * hash(i, 2, 4);
    float joint = lo(lo(v, TILE - v), fabsf(v - split));
    float prism = lo(lo(left * (.7f + .4f * hash(i, 5, 4)), right * .9f), 6.5f + .1f * left);
    float piece = hash(i, v < split, 5);
    joint -= 3 * ease(5, 0, lo(left, right)) * piece;
    float ripple = .35f * pattern_terraces(2.5f * pattern_noise(x, v, 5, 26, i));
    *t = (Texel){prism + 2 * hash(i, 3, 4) + 2 * piece + ripple - 3 * ease(3, 0, joint),
                 (1.04f + .14f * piece) * (lo(left, right) < .8f ? .5f : 1), joint < 1 ? .2f : 0,
                 S_BASALT, hash(i, 6, 4) - .5f};
    if (*molten) {
        float open = ease(.3f, .95f, pattern_noise(x, y, 9, 4, 12));
        float inside = 2.4f * open - lo(lo(left, right), hi(joint, 0) + 1.6f);
        t->tone *= .8f;
        if (inside > 0) {
            *t = (Texel){0, .14f + .27f * inside, 0, S_LAVA_GLOW};
        }
    }
}

VARIANT(columns, relief_shade, column_texel, &(bool){false})
VARIANT(veins, relief_shade, column_texel, &(bool){true})
VARIANT(cracked, recipe_crag, (Crag){4, 4, .35f, 0, S_BASALT, S_LAVA_GLOW, 1.45f})
VARIANT(hexagons, recipe_rocks, (Rocks){4, 4, .2f, 2.5f, .8f, .4f, 1.8f, S_BASALT_WARM, S_ASH})
VARIANT(rock_roof, recipe_rocks, (Rocks){5, 6, .3f, .8f, .9f, 0, 6.5f, S_BASALT, S_BASALT})

static void froth_texel(Texel *t, float x, float y, const void *context)
{
    (void)context;
    Cell bubble = pattern_cell(x, y, 22, 27, 1, 4);
    float size = .6f + 1.9f * bubble.luck * bubble.luck;
    float inside = ease(size, size - 1.5f, len2(bubble.dx * .8f, bubble.dy));
    t->height -= inside * size * .5f;
    t->tone *= 1 - .2f * inside;
}

static void scoria(Relief *r)
{
    recipe_crag(r, (Crag){4, 7, .85f, .7f, S_SCORIA, S_SOOT, 0});
    relief_shade(r, froth_texel, NULL);
}

static void ash_texel(Texel *t, float x, float y, const void *context)
{
    (void)context;
    float drift = pattern_clouds(x, y, 7, 3);
    *t = (Texel){5 * drift + .4f * pattern_noise(x, y, 50, 50, 2), .45f + .65f * drift, 0, S_ASH,
                 .5f};
}

static void cinders(Relief *r)
{
    relief_shade(r, ash_texel, NULL);
    fit_stones(r, 170, 4, S_BASALT, 3);
    fit_stones(r, 50, 8, S_BASALT, 4);
    /* Too few to light the room. */
    for (int i = 0; i < 13; i++) {
        Vec at = pattern_spread(i, 5);
        DISC(r, at.x, at.y, 1.2f, 0, S_LAVA_GLOW, .over = true, .tone = .5f);
    }
}

/* Octagons, with lines of brass that run on from cell to cell. */
static void inlaid(Relief *r)
{
    relief_fill(r, S_SOOT, 1.5f);
    POLYGON(r, 0, 0, 26, 4, 2.5f, S_SCORIA, .turn = 45, .tone = .8f);
    POLYGON(r, 64, 64, 63.5f, 8, 2.5f, S_BASALT_WARM, .tone = .95f);
    POLYGON(r, 64, 64, 57, 8, 2.6f, S_BRONZE, .ring = 3.5f, .bevel = .8f, .tone = 1.2f);
    for (int turn = 0; turn < 90; turn += 45) {
        POLYGON(r, 64, 64, 25, 4, 2.6f, S_BRONZE, .turn = turn, .bevel = .8f, .tone = 1.1f);
    }
    for (int turn = 0; turn < 90; turn += 45) {
        POLYGON(r, 64, 64, 22, 4, 2.4f, S_OBSIDIAN, .turn = turn, .bevel = .8f, .tone = .95f);
    }
    DISC(r, 64, 64, 9, 2.6f, S_BRONZE, .ring = 3, .tone = 1.1f);
    POLYGON(r, 0, 0, 7, 4, 2.8f, S_BRONZE, .turn = 45, .tone = 1.2f);
    fit_scratches(r, 40, 6);
}

static void brass_plates(Relief *r)
{
    relief_fill(r, S_SOOT, 1);
    for (int i = 0; i < 4; i++) {
        int x = i % 2 * 64;
        int y = i / 2 * 64;
        SLAB(r, x, y, 63, 63, 2.5f, S_BRONZE, .corner = 2, .tone = 1);
        SLAB(r, x + 8, y + 8, 47, 47, 1.6f, S_KEEP, .corner = 4, .tone = .68f);
        for (int k = 0; k < 9; k++) {
            POLYGON(r, x + 17.5f + k % 3 * 14, y + 17.5f + row_of(k, 3) * 14, 4.4f, 4, 2.2f,
                    S_BRONZE, .turn = 45, .tone = 1.12f, .bevel = 1);
        }
        fit_corner_rivets(r, x + 5, y + 5, 53, 53, S_BRONZE);
    }
    fit_scratches(r, 50, 7);
}

static void coffers(Relief *r)
{
    relief_fill(r, S_BASALT, 9);
    for (int step = 0; step < 3; step++) {
        POLYGON(r, 64, 64, 54 - step * 12, 8, 6 - step * 3, S_BASALT_WARM, .bevel = 2.5f,
                .tone = .92f - .1f * step);
    }
    BAND(r, -3, 6, 10, S_BRONZE, .tone = .85f);
    POST(r, -3, 6, 10, S_BRONZE, .tone = .85f);
    POLYGON(r, 64, 64, 45, 8, 6.5f, S_BRONZE, .ring = 3.5f, .tone = 1.05f);
    for (int turn = 0; turn < 90; turn += 45) {
        POLYGON(r, 64, 64, 13, 4, 2, S_BRONZE, .turn = turn, .tone = .95f);
    }
    DISC(r, 64, 64, 9, 2, S_BRONZE, .dome = 6, .tone = 1.1f);
    POLYGON(r, 0, 0, 12, 4, 15, S_BRONZE, .turn = 45, .bevel = 10);
}

static void coal_texel(Texel *t, float x, float y, const void *context)
{
    (void)context;
    if (t->surface == S_LAVA_GLOW) {
        t->tone *= 1 - (.25f + .45f * ease(8, 38, len2(x - 64, y - 64))) *
                           ease(0, 2.5f, pattern_cell(x, y, 17, 17, 1, 2).edge);
    }
}

static void ember_lamp(Relief *r)
{
    coffers(r);
    POLYGON(r, 64, 64, 44, 8, 8, S_BRONZE, .bevel = 3);
    POLYGON(r, 64, 64, 37, 8, 4, S_LAVA_GLOW, .bevel = 9, .tone = 1.2f);
    relief_shade(r, coal_texel, NULL);
    for (int i = 0; i < 8; i++) {
        Vec way = V(cosf((i + .5f) * PI / 4), sinf((i + .5f) * PI / 4), 0);
        ROD(r, 64 + 16 * way.x, 64 + 16 * way.y, 64 + 41 * way.x, 64 + 41 * way.y, 2.4f, 7, S_SOOT);
    }
    POLYGON(r, 64, 64, 17, 8, 8, S_SOOT, .ring = 4);
}

const Asset FURNACE_TEXTURES[] = {
    TEXTURE("basalt", columns, {S_SCORIA, .16f, 1}, .field = true),
    TEXTURE("basalt_veins", veins, SOOTY),
    TEXTURE("scoria", scoria, SOOTY, .field = true),
    TEXTURE("floor_basalt", hexagons, ASHEN, .field = true),
    TEXTURE("floor_cracked", cracked, ASHEN, .field = true),
    TEXTURE("floor_cinders", cinders, ASHEN, .field = true),
    TEXTURE("floor_inlaid", inlaid, ASHEN),
    TEXTURE("floor_brass", brass_plates, ASHEN, .field = true),
    TEXTURE("ceiling_forge", coffers, {S_SOOT, .14f, 0}),
    TEXTURE("ceiling_forge_lamp", ember_lamp, {S_SOOT, .14f, 0}),
    TEXTURE("ceiling_basalt", rock_roof, {S_SOOT, .14f, 0}, .field = true),
    {0},
};
