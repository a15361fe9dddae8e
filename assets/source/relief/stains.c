/* Marks that have little or no body: dirt, scratches and fire. */
#include "core/noise.h"
#include "relief/fittings.h"

typedef struct {
    float x, y, rx, ry, tone;
} Smudge;

static void smudge_texel(Texel *t, float x, float y, const void *context)
{
    const Smudge *smudge = context;
    float out = len2((x - smudge->x) / smudge->rx, (y - smudge->y) / smudge->ry);
    if (out < 1 && !SURFACES[t->surface].glows) {
        t->tone *= lerp(1, smudge->tone, ease(1, .15f, out * (.7f + pattern_clouds(x, y, 12, 61))));
    }
}

void fit_smudge(Relief *r, float x, float y, float rx, float ry, float tone)
{
    relief_shade(r, smudge_texel, &(Smudge){x, y, rx, ry, tone});
}

void fit_scratches(Relief *r, int count, int seed)
{
    for (int i = 0; i < count; i++) {
        Vec from = pattern_spread(i, seed);
        Vec to = mad(from, scatter(i, seed), 9);
        BAR(r, from.x, from.y, to.x, to.y, .4f, -.12f, S_KEEP, .over = true, .bevel = .4f,
            .tone = i % 3 ? 1.2f : .8f);
    }
}

/* Each gash is pale where the surface is torn, and black under its lip. */
static void claw_texel(Texel *t, float x, float y, const void *context)
{
    const int *middle = context;
    for (int claw = -1; claw <= 1; claw++) {
        float along = (y - 54 + 3 * claw) / (claw == 0 ? 31 : 25);
        float line = *middle + claw * (14 + 1.5f * along) - 9 * along + 5 * along * along;
        float ragged = .72f + .56f * pattern_noise(x, y, 50, 50, 62);
        float width = 4.7f * (1 - along * along) * (1 - .25f * along) * ragged;
        float out = (x - line) / hi(width, .01f);
        if (fabsf(along) < 1 && fabsf(out) < 1) {
            bool deep = out < -.3f - .5f * along * along;
            float torn = 1.25f + .45f * pattern_noise(x, y, 90, 20, 64) + .2f * out;
            *t = (Texel){lerp(t->height, 3, .75f) + (deep ? -1.2f : .6f * out), deep ? .5f : torn,
                         deep ? .35f : 0, deep ? S_SOOT : S_BONE, -.6f};
        }
    }
}

void fit_claw_marks(Relief *r, int x)
{
    fit_smudge(r, x, 55, 38, 46, .62f);
    relief_shade(r, claw_texel, &x);
}

void fit_fire(Relief *r, int x, int y, int half_width, int height, SurfaceId surface)
{
    for (int row = 0; row < height * RELIEF_FINE; row++) {
        for (int column = -half_width * RELIEF_FINE; column < half_width * RELIEF_FINE; column++) {
            float u = (float)column / RELIEF_FINE;
            float v = (float)row / RELIEF_FINE;
            float up = v / (float)height;
            /* Half a tile of this noise passes in one loop, and it repeats as often. */
            float drift = 2 * (v - r->phase * TILE / 2);
            float sway = (pattern_noise(x + u, drift, 14, 7, 3) - .5f) * (3 + 11 * up);
            float out = (u + sway) / (float)half_width;
            float lick = .65f * pattern_noise(x + u + sway, drift, 22, 4, 4) +
                         .35f * pattern_noise(x + u + sway, drift, 50, 9, 5);
            float heat = .72f - out * out * .95f - up * 1.15f + lick * (.35f + .7f * up) -
                         .4f * ease(.75f, 1, up);
            if (heat > .2f) {
                Texel *texel = relief_texel(r, x * RELIEF_FINE + column, y * RELIEF_FINE - row);
                *texel = (Texel){texel->height, .05f + heat * 1.02f, 0, surface};
            }
        }
    }
}
