/* Animated liquids. All their motion comes from patterns that loop with the relief's phase. */
#include "textures/recipe.h"

/* Where a point of the surface has been carried by the swell. */
static Vec swell(float x, float y, float phase, float reach)
{
    return V(x + reach * pattern_waves(x, y, phase, 3, 11) + 14 * pattern_clouds(x, y, 5, 12),
             y + reach * pattern_waves(x, y, phase, 3, 13) + 14 * pattern_clouds(x, y, 5, 17), 0);
}

/* Plates of crust that ride on bright channels, and redden where they are thin. */
static void slag_texel(Texel *t, float x, float y, const void *context)
{
    const Relief *r = context;
    Vec p = swell(x, y, r->phase, 1.3f);
    Cell raft = pattern_cell(p.x, p.y, 4, 5, 1, 3);
    Cell scale = pattern_cell(p.x, p.y, 11, 11, 1, 8);
    float current = pattern_drift(p.x, p.y, 20, 12, r->phase, 9, 9);
    float shore = raft.edge + lo(scale.edge, 1.6f) - 9 * pattern_clouds(x, y, 7, 6) + 1.7f;
    float heat = .42f * ease(6.5f, 0, shore) + ease(2, -2, shore) * (1.1f * current - .15f);
    heat = hi(heat, ease(1.1f, 0, scale.edge) * (.7f * current - .015f * shore));
    if (heat < .05f) {
        *t = (Texel){lo(scale.edge, 2) * .5f, .42f, 0, S_BASALT};
    } else {
        *t = (Texel){0, heat - .05f, 0, S_LAVA_GLOW};
    }
}

/* Round ropes before a dim sheet. Their crust does not glow, so it takes the room's light and fades
 * with distance, which gives a fall its depth. */
static void fall_texel(Texel *t, float x, float y, const void *context)
{
    static const float EDGES[] = {0, 44, 62, 98, 110, TILE}, HEATS[] = {.85f, .3f, .78f, .2f, .6f};
    const Relief *r = context;
    /* A whole tile passes in a loop. */
    float run = y - TILE * r->phase;
    float u = fmodf(x + 3 * pattern_noise(x, run, 9, 2, 5), TILE);
    int rope = 0;
    while (u >= EDGES[rope + 1]) {
        rope++;
    }
    float round = sinf((u - EDGES[rope]) / (EDGES[rope + 1] - EDGES[rope]) * PI);
    /* The middle of each rope runs ahead of its sides. */
    float fall = run + TILE * hash(rope, 1, 1) - 14 * round;
    float surge = pattern_noise(rope * 16, fall, 8, 2, 3);
    float streak = .6f * pattern_noise(u, fall, 36, 2, 1) + .4f * pattern_noise(u, fall, 64, 5, 2);
    float skin = .62f * pattern_noise(u, fall, 21, 2, 7) + .38f * pattern_noise(u, fall, 50, 7, 8);
    float open = .32f + .38f * round * (.35f + .65f * HEATS[rope]) - skin;
    float heat = (.25f + .75f * round * HEATS[rope]) * (.32f + .44f * surge + .42f * streak);
    if (open < 0) {
        *t = (Texel){3 * round + 9 * lo(-open, .2f), .36f, 0, S_SCORIA};
    } else {
        *t = (Texel){3 * round, heat * (.3f + .7f * ease(0, .13f, open)), 0, S_LAVA_GLOW};
    }
}

static void cascade_texel(Texel *t, float x, float y, const void *context)
{
    const Relief *r = context;
    float u = x + 5 * pattern_noise(x, y, 7, 2, 4);
    float rope = pattern_noise(u, 0, 11, 1, 5);
    float fall = y + TILE * (.6f * rope - r->phase);
    float streak =
        .55f * pattern_noise(u, fall, 30, 2, 1) + .45f * pattern_noise(u, fall, 64, 5, 2);
    float foam = ease(.55f, .95f, streak + .3f * (rope - .5f) * pattern_noise(u, fall, 50, 22, 6));
    *t = (Texel){3 * rope, .85f + .7f * streak + .9f * foam, 0, S_WATER};
}

static void coolant_texel(Texel *t, float x, float y, const void *context)
{
    const Relief *r = context;
    float wave = pattern_waves(x, y, r->phase, 5, 3);
    float ripple = pattern_waves(x + 3 * wave, y - 3 * wave, r->phase, 10, 5);
    float caustic = powf(1 - sat(fabsf(wave + .45f * ripple)), 5);
    float depth = pattern_drift(x, y, 16, 9, r->phase, 6, 2);
    *t = (Texel){0,
                 .03f + .2f * depth + .07f * wave + .95f * caustic * depth * depth + .1f * caustic,
                 0, S_CYAN_GLOW};
}

static void water_texel(Texel *t, float x, float y, const void *context)
{
    const Relief *r = context;
    float wave = pattern_waves(x, y, r->phase, 5, 4);
    float ripple = pattern_waves(x + 2 * wave, y + 2 * wave, r->phase, 12, 6);
    /* Light lies in thin lines along the slopes that face it. */
    float slope = pattern_waves(x + 1, y + 2, r->phase, 5, 4) - wave;
    float glint = ease(.3f, 0, fabsf(wave + .3f * ripple)) * ease(-.05f, .45f, slope);
    *t = (Texel){1.1f * wave + .12f * ripple, .98f + .6f * glint, 0, S_WATER};
}

static void ooze_texel(Texel *t, float x, float y, const void *context)
{
    const Relief *r = context;
    Vec p = swell(x, y, r->phase, 2);
    float scum = pattern_clouds(p.x, p.y, 7, 21);
    float current = pattern_drift(p.x, p.y, 12, 7, r->phase, 6, 4);
    float marbling = powf(fabsf(sinf(scum * 15 + current * 3)), 3);
    float open = ease(.63f, .42f, scum);
    *t = (Texel){0, .1f + .08f * marbling + open * (.04f + .3f * current + .3f * marbling), 0,
                 S_GREEN_GLOW};
}

VARIANT(slag, relief_shade, slag_texel, r)
VARIANT(slag_fall, relief_shade, fall_texel, r)
VARIANT(water_fall, relief_shade, cascade_texel, r)
VARIANT(coolant, relief_shade, coolant_texel, r)
VARIANT(water, relief_shade, water_texel, r)

/* Bubbles swell, burst, and leave a ring. */
static void ooze(Relief *r)
{
    relief_shade(r, ooze_texel, r);
    for (int i = 0; i < 17; i++) {
        float age = fmodf(r->phase + i * .382f, 1);
        float size = (1.5f + 5 * age) * (.6f + .4f * hash(i, 3, 6));
        Vec at = pattern_spread(i, 6);
        if (age < .7f) {
            DISC(r, at.x + .8f, at.y + .8f, size + .5f, 0, S_GREEN_GLOW, .tone = .12f);
            DISC(r, at.x, at.y, size, 0, S_GREEN_GLOW, .tone = .8f);
            DISC(r, at.x - size / 3, at.y - size / 3, size / 3, 0, S_GREEN_GLOW, .tone = 1.3f);
        } else {
            DISC(r, at.x, at.y, size + 1, 0, S_GREEN_GLOW, .ring = 1.3f, .tone = 1.55f - age);
        }
    }
}

const Asset LIQUID_TEXTURES[] = {
    TEXTURE("slag", slag, CLEAN, .frames = 8, .field = true),
    TEXTURE("slag_fall", slag_fall, CLEAN, .frames = 12),
    TEXTURE("water_fall", water_fall, CLEAN, .frames = 8),
    TEXTURE("coolant", coolant, CLEAN, .frames = 8, .field = true),
    TEXTURE("ooze", ooze, CLEAN, .frames = 8, .field = true),
    TEXTURE("water", water, CLEAN, .frames = 8, .field = true),
    {0},
};
