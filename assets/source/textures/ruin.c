/* Cracks to lay over a wall that breaks, and the floors that a fall or a flood leaves. */
#include "textures/recipe.h"

/* How far inside a crack a point lies. Every stage opens more of one network, from the middle. */
static float crack_depth(float x, float y, int stage)
{
    float u = x + 11 * pattern_clouds(x, y, 9, 2) - 5, v = y + 11 * pattern_clouds(x, y, 9, 8) - 5;
    float out = len2(x - 64, (y - 64) * .8f) + 44 * (pattern_noise(x, y, 6, 6, 4) - .5f);
    float margin = 64 - hi(fabsf(x - 64), fabsf(y - 64));
    float wide = lo(lo((38 + 14 * stage - out) / 22, .5f + .45f * stage), margin / 7);
    float fine = lo((4 + 15 * stage - out) / 12, .7f);
    return hi(wide > .3f ? wide - pattern_cell(u, v, 4, 3, 1, 31).edge : -1,
              fine > .3f ? fine - pattern_cell(u, v, 8, 8, 1, 5).edge : -1);
}

/* The pale lip shows a crack on a dark wall, and the dark gap on a pale one. */
static void crack_texel(Texel *t, float x, float y, const void *context)
{
    int stage = *(const int *)context;
    float u = x + 11 * pattern_clouds(x, y, 9, 2) - 5, v = y + 11 * pattern_clouds(x, y, 9, 8) - 5;
    Cell flake = pattern_cell(u, v, 8, 8, 1, 5);
    float fallen = 13 * stage - 22 + 22 * flake.luck - len2(u - flake.dx - 64, v - flake.dy - 64);
    if (crack_depth(x, y, stage) > 0) {
        *t = (Texel){-2, .4f, 0, S_SOOT};
    } else if (fallen > 0) {
        float core = 4 * pattern_clouds(x, y, 14, 3);
        *t = (Texel){core - 3 - lo(flake.edge, 4), .9f + .3f * flake.luck, 0, S_CONCRETE, .5f};
    } else if (crack_depth(x - .7f, y - 1.4f, stage) > 0) {
        *t = (Texel){0, 1.05f + .6f * pattern_noise(x, y, 32, 32, 1), 0, S_CONCRETE, .3f};
    }
}

static void cracks(Relief *r, int stage)
{
    relief_shade(r, crack_texel, &stage);
}

VARIANT(cracks_1, cracks, 1)
VARIANT(cracks_2, cracks, 2)
VARIANT(cracks_3, cracks, 3)

static void rubble(Relief *r, SurfaceId dust, SurfaceId stone, SurfaceId odd)
{
    relief_fill(r, dust, 0);
    fit_stones(r, 260, 2.6f, stone, 3);
    for (int i = 0; i < 64; i++) {
        Vec at = pattern_spread(i, 14);
        float size = i < 44 ? 3 + 3 * hash(i, 1, 2) : 6.5f + 4 * hash(i, 1, 2);
        float top = 2 + size * .7f, tone = .8f + .3f * hash(i, 4, 2);
        if (i % 3) {
            MARK(r, FIGURE_BOX, at.x, at.y, size * 1.15f, size * .9f, top, stone, .turn = i * 47,
                 .corner = size * .6f, .rough = size / 22, .bevel = size * .4f, .tone = tone + .1f);
        } else {
            MARK(r, FIGURE_BOX, at.x, at.y, size * 1.3f, size * .7f, top, odd, .turn = i * 47,
                 .rough = .2f, .corner = 1, .bevel = 2, .tone = tone);
        }
    }
    fit_cracks(r, 16, 5);
}

VARIANT(works_rubble, rubble, S_MORTAR, S_CONCRETE, S_BRICK)
VARIANT(crypt_rubble, rubble, S_EARTH, S_STONE, S_STONE_WARM)
VARIANT(forge_rubble, rubble, S_MORTAR, S_BASALT_WARM, S_SCORIA)

/* Slag that has set in ropy plates. Nothing glows, for a glowing floor is one that hurts. */
static void crust_texel(Texel *t, float x, float y, const void *context)
{
    (void)context;
    float u = x + 14 * pattern_clouds(x, y, 5, 12), v = y + 14 * pattern_clouds(x, y, 5, 17);
    Cell raft = pattern_cell(u, v, 4, 5, 1, 3);
    Vec source = mul(scatter((int)(raft.luck * 1000), 1), 26);
    float ropes = fabsf(sinf(len2(raft.dx - source.x, raft.dy - source.y) * .62f));
    float shore = raft.edge - 2.6f * pattern_clouds(x, y, 7, 6);
    if (shore < 0) {
        *t = (Texel){0, .62f, 0, S_SCORIA};
    } else {
        *t = (Texel){sqrtf(sat(shore / 4)) * (2.4f + 1.1f * ropes), .86f + .14f * ropes, 0,
                     S_BASALT, raft.luck - .9f};
    }
}

VARIANT(crust, relief_shade, crust_texel, NULL)

const Asset RUIN_TEXTURES[] = {
    TEXTURE("cracks_1", cracks_1, CLEAN),
    TEXTURE("cracks_2", cracks_2, CLEAN),
    TEXTURE("cracks_3", cracks_3, CLEAN),
    TEXTURE("rubble", works_rubble, TRODDEN, .field = true),
    TEXTURE("rubble_crypt", crypt_rubble, DAMP_FLAT, .field = true),
    TEXTURE("rubble_forge", forge_rubble, ASHEN, .field = true),
    TEXTURE("slag_cooled", crust, ASHEN, .field = true),
    {0},
};
