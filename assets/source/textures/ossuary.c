/* The Ossuary's rough walls, its floors and its ceilings. */
#include "textures/recipe.h"

/* Rubble brought to courses, with small stones wedged into the joints. */
static void stone(Relief *r)
{
    static const int HEIGHTS[] = {24, 15, 21, 27, 17, 24};
    relief_fill(r, S_STONE_WARM, .6f);
    BAND(r, -64, 256, 0, S_KEEP, .over = true, .tone = .7f);
    for (int row = 0, y = 0; row < COUNT(HEIGHTS); y += HEIGHTS[row++]) {
        int count = HEIGHTS[row] < 20 ? 5 : 4;
        float width = (float)TILE / count;
        for (int i = 0; i < count; i++) {
            float left = (i + row * .43f) * width + 12 * hash(row, i, 1);
            float right = (i + 1 + row * .43f) * width + 12 * hash(row, (i + 1) % count, 1);
            SLAB(r, left, y + 2 * hash(row, i, 2) - 1, right - left, HEIGHTS[row], 3,
                 hash(row, i, 3) < .3f ? S_STONE_COOL : S_STONE, .rough = .9f, .dome = 1.6f,
                 .corner = 1 + 4 * hash(row, i, 4), .turn = 7 * hash(row, i, 5) - 3.5f,
                 .tone = .92f + .14f * hash(row, i, 6));
            POLYGON(r, left, y, 2.6f, 3 + i % 2, 1, S_STONE_COOL, .dome = 1, .pile = true,
                    .turn = i * 70 + row * 31, .tone = .85f);
        }
    }
}

VARIANT(stone_secret, recipe_secret, stone, 64)

/* Cushions that fill the joints first and then climb the stones. */
static void moss_texel(Texel *t, float x, float y, const void *context)
{
    const float *depth = context;
    float tuft = pattern_noise(x, y, 64, 48, 4);
    float top = *depth + 7 * (pattern_noise(x, y, 11, 4, 8) - .5f) +
                3.5f * (pattern_noise(x, y, 44, 7, 5) - .5f);
    if (top > t->height) {
        *t = (Texel){t->height + lo(top - t->height, 1.6f) + .4f * tuft, .8f + .3f * tuft, .12f,
                     S_MOSS, tuft - .3f};
    }
}

static void stone_mossy(Relief *r)
{
    stone(r);
    relief_shade(r, moss_texel, &(float){3.2f});
}

static float root_x(int root, float y)
{
    return root * 25.6f + 26 * pattern_noise(0, y, 1, 3, root) +
           6 * pattern_noise(0, y, 1, 11, root);
}

static void stone_roots(Relief *r)
{
    stone(r);
    for (int root = 0; root < 5; root++) {
        for (int y = 0; y < TILE; y += 2) {
            ROD(r, root_x(root, y), y, root_x(root, y + 2), y + 2,
                1.6f + 2.6f * pattern_noise(0, y, 1, 2, root + 9) + .6f * hash(root, y, 1), 5,
                S_EARTH, .pile = true, .tone = 1.1f + .25f * hash(root, y, 2));
        }
        for (int twig = 0; twig < 5; twig++) {
            float y = (twig + hash(root, twig, 1)) * TILE / 5;
            Vec from = V(root_x(root, y), y, 0);
            for (int step = 0; step < 8; step++) {
                Vec to = add(from, V((twig % 2 ? 1 : -1) * 4.5f * hash(root, twig, step), 3, 0));
                ROD(r, from.x, from.y, to.x, to.y, 1.7f - .15f * step, 5, S_EARTH, .pile = true,
                    .tone = 1.25f);
                from = to;
            }
        }
    }
}

/* Rows of skulls in a stack of long bones, which show their ends. */
static void skulls(Relief *r)
{
    relief_fill(r, S_EARTH, -1);
    for (int y = 0; y < TILE; y += 64) {
        for (int i = 0; i < 44; i++) {
            float x = (i % 11 + row_of(i, 11) % 2 * .5f) * TILE / 11 + 2 * hash(i, y, 7);
            float tilt = 3 * hash(i, y, 4) - 1.5f;
            float level = y + 31 + row_of(i, 11) * 7.4f;
            if (row_of(i, 11) % 2 == 0 && i % 11 % 3 == 0) {
                fit_long_bone(r, x, level + tilt, x + 30, level - tilt, 1.5f, S_OLD_BONE);
            }
            for (int side = -1; side <= 1; side += 2) {
                OVAL(r, x + side * 2.1f, level + side * tilt, 3.3f, 3.7f, hash(i, y, 2), S_OLD_BONE,
                     .dome = 1.4f, .pile = true, .tone = .8f + .2f * hash(i, y, 3));
            }
            DISC(r, x, level + 2, 1.3f, -.6f, S_KEEP, .over = true, .tone = .55f);
        }
        for (int i = 0; i < 6; i++) {
            float x = (i + y / 128.f) * TILE / 6;
            fit_long_bone(r, x, y + 60, x + 34, y + 62, 1 + i % 2, S_OLD_BONE);
            SKULL(r, x, y + 15 + 3 * hash(i, y, 5), 1.22f + .14f * hash(i, y, 8), -2, S_OLD_BONE,
                  .turn = 26 * hash(i, y, 6) - 13, .glance = 2 * hash(i, y, 9) - 1,
                  .jawless = true);
        }
    }
    BAND(r, -64, 256, 0, S_KEEP, .over = true, .tone = .84f);
}

/* Folded beds that stand out in ledges. Lines that run on from cell to cell hide the repeat. */
static void ledge_texel(Texel *t, float x, float y, const void *context)
{
    enum { BEDS = 6 };
    (void)context;
    Cell block = pattern_cell(x + 6 * pattern_clouds(x, y, 9, 3), y, 5, 4, 1, 6);
    float fold =
        19 * pattern_noise(x, y, 2, 5, 2) + 6 * pattern_clouds(x, y, 8, 4) + 4 * block.luck;
    float level = (y + fold) * BEDS / TILE;
    float down = level - floorf(level);
    float reach = 1.2f + 5 * pattern_noise(x, floorf(level) * TILE / BEDS, 4, BEDS, 9);
    t->height += reach * lo(ease(0, .4f, down), ease(1, .86f, down));
    t->tone *= .9f + .1f * hash((int)level % BEDS, 1, 1);
    t->leak = down > .9f ? .2f : 0;
}

static void cave(Relief *r)
{
    recipe_crag(r, (Crag){4, 3, .55f, .6f, S_STONE_COOL, S_SOOT, 0});
    relief_shade(r, ledge_texel, NULL);
}

static void flagstones(Relief *r)
{
    /* Slabs cross every edge of the tile, so that no joint runs on through the room. */
    static const int SLABS[][4] = {{0, 0, 3, 2}, {3, 1, 2, 2}, {5, 0, 3, 3}, {3, 7, 2, 2},
                                   {1, 2, 2, 3}, {3, 3, 3, 2}, {6, 3, 3, 2}, {0, 2, 1, 1},
                                   {7, 5, 3, 3}, {2, 5, 3, 2}, {5, 5, 2, 3}, {2, 7, 1, 1}};
    relief_fill(r, S_MOSS, 1.4f);
    BAND(r, -64, 256, 0, S_KEEP, .over = true, .tone = .7f);
    for (int i = 0; i < COUNT(SLABS); i++) {
        SLAB(r, SLABS[i][0] * 16, SLABS[i][1] * 16, SLABS[i][2] * 16 - 1, SLABS[i][3] * 16 - 1, 3,
             i % 3 ? S_STONE : S_STONE_COOL, .rough = .7f, .bevel = 1.8f, .dome = .8f,
             .corner = 4 * hash(i, 1, 1), .tone = .93f + .1f * hash(i, 2, 1));
    }
    fit_cracks(r, 10, 9);
}

/* Worn setts in wavering rows, bedded in earth. */
static void cobbles(Relief *r)
{
    relief_fill(r, S_EARTH, 1.3f);
    for (int row = 0; row < 8; row++) {
        for (int i = 0; i < 6; i++) {
            float left = (i + row * .41f) * TILE / 6 + 7 * hash(row, i, 1);
            float right = (i + 1 + row * .41f) * TILE / 6 + 7 * hash(row, (i + 1) % 6, 1);
            SLAB(r, left, row * 16 + 3.5f * sinf(left * 4 * PI / TILE), right - left - .5f, 15.5f,
                 2.2f, hash(row, i, 2) < .4f ? S_STONE_COOL : S_STONE, .rough = .45f, .bevel = 1.5f,
                 .corner = 1 + 3 * hash(row, i, 5), .dome = .6f + 1.2f * hash(row, i, 6),
                 .turn = 12 * hash(row, i, 3) - 6, .tone = .86f + .14f * hash(row, i, 4));
        }
    }
}

static void tomb(Relief *r)
{
    flagstones(r);
    SLAB(r, 22, 6, 84, 116, 1, S_EARTH);
    SLAB(r, 24, 8, 80, 112, 5, S_STONE, .rough = .5f, .tone = 1.2f);
    SLAB(r, 30, 14, 68, 100, 4.4f, S_VERDIGRIS, .ring = 3.5f, .arch = 38, .bevel = .7f);
    DISC(r, 64, 48, 21, 2, S_SLATE, .tone = .7f);
    SKULL(r, 64, 47, 1.5f, 1, S_OLD_BONE);
    for (int i = 0; i < 10; i++) {
        Strokes rune = recipe_rune(i * 7 % 9 % 4);
        LINES(r, 42 + i % 5 * 11, 82 + row_of(i, 5) * 18, &rune, 1.4f, 1.1f, -1.2f, S_MOSS,
              .over = true, .tone = .6f);
    }
    fit_crack(r, 24, 66, 10, 14, 3);
}

/* Dried mud, which has cracked in places and been trodden to crumbs in others. */
static void soil_texel(Texel *t, float x, float y, const void *context)
{
    (void)context;
    float lumps = pattern_clouds(x, y, 9, 3);
    Cell flake = pattern_cell(x + 8 * lumps, y + 8 * pattern_clouds(x, y, 9, 9), 7, 7, 1, 4);
    float dry = ease(.42f, .56f, pattern_clouds(x, y, 4, 14));
    float crack = dry * ease(1.6f, .2f, flake.edge);
    *t = (Texel){4.5f * lumps * (1 - .6f * dry) + 2.2f * dry - 1.5f * crack - 1,
                 .82f + .3f * lumps + .16f * dry - .3f * crack, 0, S_EARTH, lumps - .8f};
}

static void earth(Relief *r)
{
    relief_shade(r, soil_texel, NULL);
    fit_stones(r, 70, 2.4f, S_EARTH, 7);
    fit_stones(r, 24, 6, S_STONE_WARM, 8);
}

static void bone_litter(Relief *r)
{
    earth(r);
    for (int i = 0; i < 26; i++) {
        Vec at = pattern_spread(i, 3);
        float reach = 9 + 8 * hash(i, 1, 3);
        Vec way = V(reach * cosf(i * 2.4f), reach * sinf(i * 2.4f), 0);
        if (i % 6 == 0) {
            for (int rib = 0; rib < 4; rib++) {
                fit_rib(r, at.x + rib * 4.5f * cosf(i), at.y + rib * 4.5f * sinf(i), i / DEG + 50,
                        17 - rib, 3.6f);
            }
        } else if (i % 9 == 1 || i == 13) {
            SKULL(r, at.x, at.y, 1, 2.6f, S_OLD_BONE, .turn = i * 97, .glance = 1, .jawless = true);
        } else {
            fit_long_bone(r, at.x - way.x, at.y - way.y, at.x + way.x, at.y + way.y, 2.6f,
                          S_OLD_BONE);
        }
    }
    fit_stones(r, 30, 2.2f, S_OLD_BONE, 11);
}

/* Four webs, each coursed along its own ridge and darker as it rises. */
static void web_texel(Texel *t, float x, float y, const void *context)
{
    (void)context;
    float along = hi(fabsf(x - 64), fabsf(y - 64));
    float across = fabsf(x - 64) > fabsf(y - 64) ? y : x;
    int course = (int)(across / 12.8f);
    float run = along + course % 2 * 13;
    float joint = lo(fmodf(across, 12.8f), fmodf(run, 26));
    float luck = hash(course, (int)(run / 26), x > y);
    float rise = ease(0, 34, along - fabsf(across - 64));
    *t = (Texel){1.2f * ease(0, 1.8f, joint) - 3 * rise,
                 (1 + .2f * luck - .25f * rise) * (joint < 1.2f ? .6f : 1), 0, S_STONE_COOL,
                 luck - .5f};
}

static void vault(Relief *r)
{
    relief_shade(r, web_texel, NULL);
    for (int i = 0; i < 4; i++) {
        int x = i % 2 * TILE;
        int y = i / 2 * TILE;
        BAR(r, x, y, 64, 64, 9, 5, S_STONE_WARM, .tone = .85f, .pile = true, .dome = 1.5f);
        ROD(r, x, y, 64, 64, 4.5f, 6, S_STONE_WARM, .tone = 1.05f, .pile = true, .rib = 30);
    }
    POLYGON(r, 0, 0, 15, 8, 12, S_STONE_WARM, .bevel = 5, .tone = .9f);
    DISC(r, 64, 64, 17, 11, S_STONE_WARM, .ring = 5, .dome = 2);
    DISC(r, 64, 64, 12, 7, S_SLATE, .tone = .6f);
    SKULL(r, 64, 64, 1, 7, S_OLD_BONE, .jawless = true);
}

static void vault_lamp(Relief *r)
{
    vault(r);
    DISC(r, 64, 64, 44, 11, S_STONE_WARM, .ring = 9, .dome = 4);
    DISC(r, 64, 64, 36, 8, S_SOOT);
    for (int i = 0; i < 8; i++) {
        Vec way = V(cosf(i * PI / 4), sinf(i * PI / 4), 0);
        MARK(r, FIGURE_BOX, 64 + 23 * way.x, 64 + 23 * way.y, 6, 10.5f, 7, S_GREEN_GLOW,
             .turn = i * 45 - 90, .arch = 14, .corner = 3, .bevel = 2, .tone = .95f);
    }
    DISC(r, 64, 64, 10, 7, S_GREEN_GLOW, .bevel = 3, .tone = 1.15f);
}

/* Rock from which the stubs of dripstones hang. */
static void cave_roof(Relief *r)
{
    recipe_crag(r, (Crag){3, 4, .8f, 0, S_SLATE, S_SOOT, .3f});
    for (int i = 0; i < 19; i++) {
        Vec at = pattern_spread(i, 5);
        float size = 3.5f + 4 * hash(i, 1, 5);
        DISC(r, at.x, at.y, size, size * 1.1f, S_KEEP, .over = true, .bevel = size, .tone = 1.2f);
    }
}

const Asset OSSUARY_TEXTURES[] = {
    TEXTURE("stone", stone, DAMP, .field = true),
    TEXTURE("stone_mossy", stone_mossy, {S_MOSS, .24f, 1}, .field = true),
    TEXTURE("stone_roots", stone_roots, DAMP, .field = true),
    TEXTURE("stone_secret", stone_secret, DAMP, stone),
    TEXTURE("skulls", skulls, {S_EARTH, .24f, 1}),
    TEXTURE("cave", cave, {S_MOSS, .08f, 1}, .field = true),
    TEXTURE("floor_flags", flagstones, DAMP_FLAT, .field = true),
    TEXTURE("floor_cobbles", cobbles, DAMP_FLAT, .field = true),
    TEXTURE("floor_tomb", tomb, DAMP_FLAT),
    TEXTURE("floor_earth", earth, DAMP_FLAT, .field = true),
    TEXTURE("floor_bones", bone_litter, {S_EARTH, .28f, 0}, .field = true),
    TEXTURE("ceiling_vault", vault, {S_MOSS, .08f, 0}),
    TEXTURE("ceiling_vault_lamp", vault_lamp, {S_MOSS, .08f, 0}),
    TEXTURE("ceiling_cave", cave_roof, {S_MOSS, .06f, 0}, .field = true),
    {0},
};
