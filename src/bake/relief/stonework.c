#include "core/noise.h"
#include "core/vec.h"
#include "relief/fittings.h"

static int joint_at(Courses c, int row, int index)
{
    int stray = (int)((float)c.uneven * (2 * hash(row, index % c.per_row, c.height) - 1));
    return (2 * index + row % 2) * TILE / (2 * c.per_row) + stray;
}

void fit_courses(Relief *r, Courses c)
{
    for (int row = 0; row < c.rows; row++) {
        for (int i = 0; i < c.per_row; i++) {
            int left = joint_at(c, row, i);
            SLAB(r, left, c.upper + row * c.height, joint_at(c, row, i + 1) - left - 1,
                 c.height - 1, 3, (row * 2 + i + c.upper) % 3 == 0 ? c.odd : c.usual,
                 .rough = c.rough);
        }
    }
}

void fit_cracks(Relief *r, int count, int seed)
{
    enum { STEPS = 9 };
    for (int i = seed; i < seed + count; i++) {
        Vec from = V(hash(i, 1, 1) * TILE, hash(i, 2, 1) * TILE, 0);
        for (int step = 0; step < STEPS; step++) {
            float angle = .6f + 2 * hash(i, 0, 9) + 2 * (hash(i, step, 8) - .5f);
            Vec to = mad(from, V(cosf(angle), sinf(angle), 0), 3.5f);
            BAR(r, from.x, from.y, to.x, to.y, .85f - .05f * step, -1, S_KEEP, .over = true,
                .bevel = .7f, .tone = .75f);
            from = to;
        }
    }
}

void fit_skull(Relief *r, int x, int y, float size, float top, SurfaceId surface, SurfaceId eyes)
{
    float tilt = size < 1.5f ? (hash(x, y, 5) - .5f) * .5f : 0;
    Vec centre = V((float)x, (float)y, 0);
    Vec across = V(size * cosf(tilt), size * sinf(tilt), 0);
    Vec down = V(-across.y, across.x, 0);
    float tone = .85f + .3f * hash(x, y, 6);
    float turn = tilt / DEG;
    Vec p = mad(centre, down, -2.5f);
    OVAL(r, p.x, p.y, 8.4f * size, 8 * size, top, surface, .dome = 5 * size, .pile = true,
         .tone = tone);
    p = mad(centre, down, 5);
    OVAL(r, p.x, p.y, 5.2f * size, 5.4f * size, top + size, surface, .dome = 3 * size, .pile = true,
         .tone = tone);
    for (int side = -1; side <= 1; side += 2) {
        p = mad(mad(centre, across, 5.2f * side), down, 2.8f);
        OVAL(r, p.x, p.y, 3 * size, 2.2f * size, top + 1.5f * size, surface, .dome = 2 * size,
             .pile = true, .tone = tone);
        p = mad(centre, across, 3.6f * side);
        OVAL(r, p.x, p.y, 2.9f * size, 2.3f * size, top, S_SOOT, .bevel = size,
             .turn = turn - 22 * side);
        if (eyes != S_KEEP) {
            DISC(r, p.x, p.y, 1.3f * size, top, eyes, .tone = .9f);
        }
    }
    p = mad(centre, down, 4);
    POLYGON(r, p.x, p.y, 1.05f * size, 3, top, S_SOOT, .bevel = .6f, .turn = turn);
    for (int i = 0; i < 4; i++) {
        p = mad(mad(centre, down, 7.4f), across, 2 * (i - 1.5f));
        Vec root = mad(p, down, 2.4f);
        BAR(r, p.x, p.y, root.x, root.y, .45f * size, -size, S_SOOT, .over = true, .bevel = .5f);
    }
}

void fit_long_bone(Relief *r, int x0, int y0, int x1, int y1, float top)
{
    Vec ends[2] = {V((float)x0, (float)y0, 0), V((float)x1, (float)y1, 0)};
    Vec along = unit(sub(ends[1], ends[0]));
    float tone = .75f + .3f * hash(x0, y1, 7);
    ROD(r, x0, y0, x1, y1, 2.2f, top, S_BONE, .pile = true, .tone = tone);
    for (int i = 0; i < 4; i++) {
        Vec knob = mad(ends[i / 2], V(-along.y, along.x, 0), i % 2 ? 1.8f : -1.8f);
        DISC(r, knob.x, knob.y, 2.8f, top, S_BONE, .dome = 2.8f, .pile = true, .tone = tone);
    }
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
            float sway = (pattern_noise(u, drift, 12, 5, 3) - .5f) * 9 * up;
            float out = (u + sway) / (float)half_width;
            float lick = pattern_noise(u + sway + 50, drift, 36, 4, 4);
            float heat = 1.05f - out * out * 1.1f - up * (1.7f - lick);
            if (heat > .15f) {
                Texel *texel = relief_texel(r, x * RELIEF_FINE + column, y * RELIEF_FINE - row);
                *texel = (Texel){texel->height, .15f + heat * .85f, 0, surface};
            }
        }
    }
}
