/* Animated liquids. Every motion is a circle or a whole tile, so the frames loop. */
#include "textures/recipe.h"

typedef struct {
    float phase;
    SurfaceId surface;
} Flow;

static Vec swirl(float x, float y, float phase, float reach)
{
    float angle = 2 * PI * (phase + 2 * pattern_noise(x, y, 3, 3, 11));
    return V(x + reach * cosf(angle) + 12 * pattern_clouds(x, y, 4, 12),
             y + reach * sinf(angle) + 12 * pattern_clouds(x, y, 4, 17), 0);
}

static void slag_texel(Texel *t, float x, float y, const void *context)
{
    const Flow *flow = context;
    Vec p = swirl(x, y, flow->phase, 1.3f);
    Cell raft = pattern_cell(p.x, p.y, 5, 5, .9f, 3);
    float shore =
        raft.edge - 6 * ease(.45f, .8f, pattern_clouds(x, y, 3, 6)) - 2.5f * raft.luck * raft.luck;
    float pulse = .06f * sinf(2 * PI * (flow->phase + 2 * pattern_noise(x, y, 4, 4, 2)));
    float grain = pattern_clouds(p.x, p.y, 16, 9);
    if (shore > 3.5f) {
        *t = (Texel){lo(shore - 3.5f, 2) * .6f + 2 * grain, .7f, 0, S_SCORIA};
    } else {
        *t = (Texel){0,
                     .06f + .42f * ease(4, -.5f, shore) + .3f * ease(0, -8, shore) +
                         .3f * (grain - .3f) + pulse,
                     0, S_LAVA_GLOW};
    }
}

static void fall_texel(Texel *t, float x, float y, const void *context)
{
    const Flow *flow = context;
    float rock = pattern_noise(x, y, 9, 2, 5) * .66f + pattern_clouds(x, y, 8, 6) * .4f;
    float fall = 2 * y - flow->phase * TILE;
    float heat = pattern_noise(x, fall, 26, 2, 1) * .5f + pattern_noise(x, fall, 50, 4, 2) * .3f;
    if (rock > .68f) {
        *t = (Texel){(rock - .68f) * 30, .75f, 0, S_BASALT};
    } else {
        *t = (Texel){0, (.25f + heat * .85f) * ease(.76f, .5f, rock), 0, S_LAVA_GLOW};
    }
}

static void ripple_texel(Texel *t, float x, float y, const void *context)
{
    const Flow *flow = context;
    Vec p = swirl(x, y, flow->phase, 2.2f);
    float caustic = ease(3.5f, 0, pattern_cell(p.x, p.y, 5, 5, 1, 8).edge);
    float swell = pattern_clouds(p.x, p.y, 5, 3);
    if (SURFACES[flow->surface].glows) {
        *t = (Texel){0, .06f + .36f * swell + .36f * caustic * caustic * swell, 0, flow->surface};
    } else {
        *t = (Texel){5 * pattern_noise(p.x, p.y, 7, 9, 4), .85f + .6f * caustic * swell, 0,
                     flow->surface};
    }
}

static void ooze_texel(Texel *t, float x, float y, const void *context)
{
    const Flow *flow = context;
    Vec p = swirl(x, y, flow->phase, 1.6f);
    float scum = pattern_clouds(p.x, p.y, 5, 21);
    float marbling = fabsf(sinf(scum * 9));
    float vein = ease(4, 0, pattern_cell(p.x + 20 * scum, p.y - 20 * scum, 4, 4, 1, 5).edge);
    *t = (Texel){0, .1f + .14f * ease(.7f, .3f, scum) + .2f * powf(marbling, 4) + .3f * vein * vein,
                 0, flow->surface};
}

static void slag(Relief *r)
{
    relief_shade(r, slag_texel, &(Flow){r->phase});
}
static void slag_fall(Relief *r)
{
    relief_shade(r, fall_texel, &(Flow){r->phase});
}
static void coolant(Relief *r)
{
    relief_shade(r, ripple_texel, &(Flow){r->phase, S_CYAN_GLOW});
}
static void water(Relief *r)
{
    relief_shade(r, ripple_texel, &(Flow){r->phase, S_WATER});
}

static void ooze(Relief *r)
{
    relief_shade(r, ooze_texel, &(Flow){r->phase, S_GREEN_GLOW});
    for (int i = 0; i < 11; i++) {
        float size = 1 + 4.5f * fmodf(r->phase + hash(i, 3, 6), 1);
        float x = hash(i, 1, 6) * TILE;
        float y = hash(i, 2, 6) * TILE;
        DISC(r, x, y, size, 0, S_GREEN_GLOW, .tone = .25f);
        DISC(r, x, y, size, 0, S_GREEN_GLOW, .ring = 1.4f, .tone = .9f);
        DISC(r, x - size / 3, y - size / 3, size / 4, 0, S_GREEN_GLOW, .tone = 1.3f);
    }
}

const Asset LIQUID_TEXTURES[] = {
    TEXTURE("slag", slag, CLEAN, .frames = 8),
    TEXTURE("slag_fall", slag_fall, CLEAN, .frames = 6),
    TEXTURE("coolant", coolant, CLEAN, .frames = 8),
    TEXTURE("ooze", ooze, CLEAN, .frames = 8),
    TEXTURE("water", water, CLEAN, .frames = 8),
    {0},
};
