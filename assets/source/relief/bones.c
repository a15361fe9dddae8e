#include "core/noise.h"
#include "relief/fittings.h"

static float bulge(float u, float v, float rx, float ry)
{
    return sqrtf(hi(1 - u * u / (rx * rx) - v * v / (ry * ry), 0));
}

/* Of the solid bone, or 0 outside it. `u` is the distance from the midline. */
static float skull_mass(float u, float v, bool jawless)
{
    float cranium = 6 * bulge(u, v + 3.2f, 7.7f, 7.4f);
    float cheek = 4.9f * bulge(u - 4.4f, v - 3.1f - (4.4f - u) * .15f, 3.1f, 1.9f);
    float face = v < 9 ? 5.6f * bulge(u, v - 3.5f, 4.5f, 7.5f) : 0;
    float jaw = jawless ? 0 : 4 * bulge(u, v - 6.2f, 5.9f - .3f * hi(v - 7, 0), 6.6f);
    if (!jawless && v > 4.8f && v < 8.5f && u < 4.9f) {
        jaw = .3f;
    }
    return hi(hi(cranium, cheek), hi(face, jaw));
}

/* 0 on open bone and 1 deep in a socket, the nose or the gaps of the teeth. */
static float skull_cavity(float u, float v)
{
    float eye = lo(1 - len2((u - 3.4f) / 2.75f, (v - .1f) / 2.6f), (v + .7f + .33f * u) / 2.6f);
    float nose = lo(.2f + (v - 2.2f) * .42f - u, 5.7f - v + .3f * u);
    float teeth = v > 7.1f && v < 10.5f && u < 3.9f ? ease(.45f, 1, cosf(u * 4.4f)) * .6f : 0;
    float bite = u < 4.2f ? ease(.5f, .15f, fabsf(v - 8.9f + .03f * u * u)) * .85f : 0;
    return hi(hi(ease(-.08f, .25f, eye), ease(-.1f, .5f, nose)), hi(teeth, bite));
}

static void skull_texel(Texel *t, const Skull *skull, float across, float v)
{
    float forward = ease(-9, 1, v);
    float mass =
        skull_mass(fabsf(across - skull->glance * ease(0, 6, v) * 1.3f), v, skull->jawless);
    if (mass <= 0 || skull->top + mass * skull->size < t->height) {
        return;
    }
    float u = fabsf(across - skull->glance * forward * 1.6f);
    float cavity = skull_cavity(u, v);
    float brow = .7f * ease(1.6f, 0, fabsf(v + 1.6f + .3f * u)) * ease(6.8f, 5, u);
    float temple = ease(2.6f, 0, len2(u - 7, (v + 1.2f) * .7f));
    float suture = v < -4.5f ? ease(.3f, 0, fabsf(across - 2 - .5f * sinf(v * 2.3f) + v * .2f)) : 0;
    float tone = .92f + .16f * hash((int)skull->x, (int)skull->y, 6);
    *t = (Texel){skull->top + (mass + brow - temple - 3 * cavity) * skull->size,
                 tone * (1 - .92f * cavity) * (1 - .3f * temple - .3f * suture) *
                     (mass < .5f ? .3f : 1),
                 0, cavity > .9f ? S_SOOT : skull->surface};
    float pupil = len2(u - 3.2f, v - .4f);
    if (skull->eyes != S_KEEP && cavity > .9f && pupil < 1.8f) {
        *t = (Texel){t->height, 1.05f - .5f * pupil, 0, skull->eyes};
    }
}

void fit_skull(Relief *r, Skull skull)
{
    int reach = (int)(14 * skull.size * RELIEF_FINE);
    float c = cosf(skull.turn * DEG) / (skull.size * RELIEF_FINE);
    float s = sinf(skull.turn * DEG) / (skull.size * RELIEF_FINE);
    for (int row = -reach; row < reach; row++) {
        for (int column = -reach; column < reach; column++) {
            Texel *texel = relief_texel(r, (int)(skull.x * RELIEF_FINE) + column,
                                        (int)(skull.y * RELIEF_FINE) + row);
            skull_texel(texel, &skull, (column + .5f) * c + (row + .5f) * s,
                        (row + .5f) * c - (column + .5f) * s);
        }
    }
}

void fit_long_bone(Relief *r, float x0, float y0, float x1, float y1, float top, SurfaceId surface)
{
    enum { STEPS = 10 };
    Vec start = V(x0, y0, 0);
    Vec end = V(x1, y1, 0);
    Vec side = unit(V(y0 - y1, x1 - x0, 0));
    float tone = .8f + .25f * hash((int)x0, (int)y1, 7);
    Vec from = start;
    for (int i = 1; i <= STEPS; i++) {
        float along = (float)i / STEPS;
        Vec to = mad(mix(start, end, along), side, .6f * sinf(along * PI));
        ROD(r, from.x, from.y, to.x, to.y, 1.9f + 1.1f * powf(fabsf(2 * along - 1.1f), 3), top,
            surface, .pile = true, .tone = tone);
        from = to;
    }
    Vec head = mad(start, side, -2.2f);
    DISC(r, head.x, head.y, 2.7f, top, surface, .dome = 2.6f, .pile = true, .tone = tone);
    for (int i = -1; i <= 1; i += 2) {
        Vec knuckle = mad(end, side, 1.6f * i);
        DISC(r, knuckle.x, knuckle.y, 2.5f, top, surface, .dome = 2.4f, .pile = true, .tone = tone);
    }
}

void fit_rib(Relief *r, float x, float y, float degrees, float length, float top)
{
    enum { STEPS = 6 };
    Vec from = V(x, y, 0);
    for (int i = 0; i < STEPS; i++) {
        float angle = (degrees + 17 * i) * DEG;
        Vec to = mad(from, V(cosf(angle), sinf(angle), 0), length / STEPS);
        ROD(r, from.x, from.y, to.x, to.y, 1.45f - .1f * i, top, S_OLD_BONE, .pile = true,
            .tone = 1.1f);
        from = to;
    }
}
