#include "core/noise.h"
#include "core/vec.h"
#include "relief/fittings.h"

static int joint_at(Courses c, int row, int index)
{
    int stray = (int)((float)c.uneven * (2 * hash(row + c.upper, index % c.per_row, c.height) - 1));
    return (2 * index + row % 2) * TILE / (2 * c.per_row) + stray + c.shift;
}

void fit_courses(Relief *r, Courses c)
{
    for (int row = 0; row < c.rows; row++) {
        for (int i = 0; i < c.per_row; i++) {
            int left = joint_at(c, row, i);
            SLAB(r, left, c.upper + row * c.height, joint_at(c, row, i + 1) - left - 1,
                 c.height - 1, 3, (row * 2 + i + c.upper) % 3 == 0 ? c.odd : c.usual,
                 .rough = c.rough, .tone = .97f + .1f * hash(row + c.upper, i, 1));
        }
    }
}

void fit_crack(Relief *r, float x, float y, float degrees, int steps, int seed)
{
    Vec from = V(x, y, 0);
    for (int step = 0; step < steps; step++) {
        float angle = degrees * DEG + 1.8f * (hash(seed, step, 8) - .5f);
        Vec to = mad(from, V(cosf(angle), sinf(angle), 0), 3);
        BAR(r, from.x, from.y, to.x, to.y, .7f - .35f * step / steps, -.6f, S_KEEP, .over = true,
            .bevel = .7f, .tone = .85f);
        from = to;
    }
}

void fit_cracks(Relief *r, int count, int seed)
{
    for (int i = 0; i < count; i++) {
        Vec at = pattern_spread(i, seed);
        fit_crack(r, at.x, at.y, 360 * hash(i, seed, 9), 4 + 5 * hash(i, seed, 7), seed + i);
    }
}

void fit_stones(Relief *r, int count, float size, SurfaceId surface, int seed)
{
    for (int i = 0; i < count; i++) {
        Vec at = pattern_spread(i, seed);
        float radius = size * (.35f + .65f * hash(i, seed, 3) * hash(i, seed, 4));
        MARK(r, FIGURE_BOX, at.x, at.y, radius * 1.2f, radius * .85f, radius * .25f, surface,
             .over = true, .corner = radius * .55f, .dome = radius * .3f, .turn = i * 53,
             .tone = .72f + .25f * hash(i, seed, 5));
    }
}
