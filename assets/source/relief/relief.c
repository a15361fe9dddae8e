#include "relief/relief.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"
#include "core/noise.h"
#include "core/vec.h"
#include "relief/pattern.h"

Relief relief_create(int width, int height, bool tiles)
{
    Relief relief = {width * RELIEF_FINE, height * RELIEF_FINE, tiles};
    relief.texels = memory_alloc((size_t)relief.columns * (size_t)relief.rows, sizeof(Texel));
    relief_fill(&relief, S_HOLE, 0);
    return relief;
}

void relief_destroy(Relief *relief)
{
    free(relief->texels);
    relief->texels = NULL;
}

void relief_fill(Relief *relief, SurfaceId surface, float height)
{
    for (int i = 0; i < relief->columns * relief->rows; i++) {
        relief->texels[i] = (Texel){height, 1, 0, surface};
    }
}

static int confine(int index, int count, bool wraps)
{
    if (index >= 0 && index < count) {
        return index;
    }
    if (wraps) {
        return (index % count + count) % count;
    }
    return index < 0 ? 0 : count - 1;
}

Texel *relief_texel(const Relief *relief, int column, int row)
{
    return &relief->texels[confine(row, relief->rows, relief->tiles) * relief->columns +
                           confine(column, relief->columns, relief->tiles)];
}

static float pixel_of(int texel)
{
    return ((float)texel + .5f) / RELIEF_FINE;
}

void relief_shade(Relief *relief, ReliefShader *shader, const void *context)
{
    for (int row = 0; row < relief->rows; row++) {
        for (int column = 0; column < relief->columns; column++) {
            shader(relief_texel(relief, column, row), pixel_of(column), pixel_of(row), context);
        }
    }
}

static float box_depth(const Mark *m, float u, float v)
{
    float dx = m->w - fabsf(u);
    float dy = m->h - fabsf(v);
    float rise = m->arch - m->h - v;
    if (m->arch > 0 && rise > 0) {
        float radius = (m->w * m->w + m->arch * m->arch) / (2 * m->w);
        return radius - len2(radius - dx, rise);
    }
    return lo(lo(dx, dy), (dx + dy - m->corner - 2 * m->rough) * .707f + (m->corner > 0 ? 0 : 1));
}

static float oval_depth(const Mark *m, float u, float v)
{
    float depth = (1 - len2(u / m->w, v / m->h)) * lo(m->w, m->h);
    if (m->teeth > 0) {
        depth -= 1.6f * m->w / m->teeth * 2 * ease(-.5f, .5f, cosf(atan2f(v, u) * m->teeth));
    }
    return depth;
}

static float polygon_depth(const Mark *m, float u, float v)
{
    float sector = 2 * PI / m->h;
    float angle = atan2f(u, v);
    return m->w - len2(u, v) * cosf(angle - sector * roundf(angle / sector));
}

/* How far inside the figure a point of its own frame lies. */
static float figure_depth(const Mark *m, float u, float v)
{
    switch (m->figure) {
    case FIGURE_BOX:
        return box_depth(m, u, v);
    case FIGURE_OVAL:
        return oval_depth(m, u, v);
    case FIGURE_BAR:
        return m->radius - len2(u, hi(fabsf(v) - m->h, 0));
    case FIGURE_POLYGON:
        return polygon_depth(m, u, v);
    default:
        return -m->w * strokes_distance(
                           m->strokes, u / m->w + (m->strokes->left + m->strokes->right) / 2,
                           (m->strokes->top + m->strokes->bottom) / 2 - v / m->h, m->radius / m->w);
    }
}

static float deepest(const Mark *m)
{
    if (m->ring > 0) {
        return m->ring / 2;
    }
    if (m->radius > 0) {
        return m->radius;
    }
    return m->figure == FIGURE_POLYGON ? m->w : lo(m->w, m->h);
}

static void mark_texel(Texel *texel, const Mark *m, float x, float y, float u, float v)
{
    float depth = figure_depth(m, u, v);
    if (depth > 0 && m->ring > 0) {
        depth = lo(depth, m->ring - depth);
    }
    if (depth > 0 && m->rough > 0) {
        depth -= m->rough * 4 * ease(.4f, .9f, pattern_clouds(x, y, 12, 5));
    }
    if (depth <= 0) {
        return;
    }
    float top = m->top + (m->over ? texel->height : 0);
    if (m->rough > 0) {
        int seed = (int)(m->x * 3 + m->y * 7);
        float tilt =
            (hash(seed, 1, 2) - .5f) * u / (m->w + 8) + (hash(seed, 2, 3) - .5f) * v / (m->h + 8);
        top += m->rough *
               (pattern_terraces(pattern_clouds(x, y, 6, seed) * 7) * .75f - 2.4f + 2.5f * tilt);
    }
    float inward = 1 - sat(depth / deepest(m));
    float height =
        lerp(texel->height, top, sat(depth / m->bevel)) + m->dome * sqrtf(1 - inward * inward);
    if (m->pile) {
        height = top + m->dome * sqrtf(1 - inward * inward);
        if (height < texel->height) {
            return;
        }
    }
    texel->height = height - (m->rib > 0 ? ease(.3f, 1, cosf(v * 2 * PI / m->rib)) : 0);
    texel->leak = hi(m->leak, v > m->h - 1 && m->figure == FIGURE_BOX ? .22f : 0);
    if (m->surface == S_KEEP) {
        texel->tone *= m->tone;
        return;
    }
    texel->surface = m->surface;
    texel->tone = m->tone;
    texel->warmth = m->rough > 0 ? hash((int)m->x, (int)m->y, 4) - .5f : 0;
    if (SURFACES[m->surface].glows) {
        texel->tone *= .42f + .52f * sat(depth / lo(hi(deepest(m), 1.2f), 2 * m->bevel));
    }
}

/* Fills in the defaults, and turns a bar into an upright one about its centre. */
static Mark complete(Mark m)
{
    if (m.bevel == 0) {
        m.bevel = 1.5f + 1.5f * m.rough;
    }
    if (m.tone == 0) {
        bool even = m.surface == S_KEEP || SURFACES[m.surface].glows;
        m.tone = 1 + (even ? 0 : .16f + .2f * m.rough) * (hash((int)m.x, (int)m.y, (int)m.w) - .5f);
    }
    if (m.figure == FIGURE_BAR) {
        float dx = m.w - m.x;
        float dy = m.h - m.y;
        m.x += dx / 2;
        m.y += dy / 2;
        m.w = m.radius;
        m.h = len2(dx, dy) / 2;
        m.turn = atan2f(-dx, dy) / DEG;
    }
    return m;
}

static Vec half_extent(const Mark *m)
{
    switch (m->figure) {
    case FIGURE_POLYGON:
        return V(2 * m->w, 2 * m->w, 0);
    case FIGURE_STROKES:
        return V((m->strokes->right - m->strokes->left) * m->w / 2 + m->radius,
                 (m->strokes->top - m->strokes->bottom) * m->h / 2 + m->radius, 0);
    default:
        return V(m->w, m->h + m->radius, 0);
    }
}

void relief_mark(Relief *relief, Mark mark)
{
    Mark m = complete(mark);
    float c = cosf(m.turn * DEG);
    float s = sinf(m.turn * DEG);
    Vec half = half_extent(&m);
    float wide = fabsf(c) * half.x + fabsf(s) * half.y + 1;
    float high = fabsf(s) * half.x + fabsf(c) * half.y + 1;
    /* A mark longer than the tile is laid once, about its middle, so that it joins itself. */
    if (relief->tiles) {
        wide = lo(wide, (float)relief->columns / RELIEF_FINE / 2);
        high = lo(high, (float)relief->rows / RELIEF_FINE / 2);
    }
    int left = (int)floorf((m.x - wide) * RELIEF_FINE);
    int right = (int)floorf((m.x + wide) * RELIEF_FINE);
    int top = (int)floorf((m.y - high) * RELIEF_FINE);
    int bottom = (int)floorf((m.y + high) * RELIEF_FINE);
    for (int row = top; row < bottom; row++) {
        for (int column = left; column < right; column++) {
            if (!relief->tiles &&
                (row < 0 || column < 0 || row >= relief->rows || column >= relief->columns)) {
                continue;
            }
            float x = pixel_of(column);
            float y = pixel_of(row);
            mark_texel(relief_texel(relief, column, row), &m, x, y, (x - m.x) * c + (y - m.y) * s,
                       (y - m.y) * c - (x - m.x) * s);
        }
    }
}
