/* The canvas, its palettes and the flat strokes. */
#include "effects/blaze.h"

#include "core/fatal.h"

#include <stdlib.h>

#define GLOW_THRESHOLD .14f

static const int PALETTES[][4] = {
    [BLAZE_ORANGE] = {0x9c1c06, 0xf86410, 0xffc838, 0xfffff0},
    [BLAZE_RED] = {0x780610, 0xe82414, 0xff8840, 0xfff0d0},
    [BLAZE_GREEN] = {0x085828, 0x28c030, 0xa8fc48, 0xf8ffe0},
    [BLAZE_BLUE] = {0x141c98, 0x2860f8, 0x78c8ff, 0xf4fcff},
    [BLAZE_CYAN] = {0x0848a0, 0x10b0e8, 0x78f4ff, 0xffffff},
    [BLAZE_VIOLET] = {0x380c70, 0x8c28d8, 0xe080ff, 0xfff0ff},
    [BLAZE_YELLOW] = {0xb86c08, 0xf8d028, 0xfff8a0, 0xffffff},
    [BLAZE_ROSE] = {0x44061c, 0xd01038, 0xff9860, 0xffffff},
    [BLAZE_BLOOD] = {0x380206, 0x7c080c, 0xb81814, 0xe85040},
};
static const int SMOKE[4] = {0x141114, 0x383234, 0x6c6462, 0xb0a8a0};

typedef struct {
    int left, top, right, bottom;
} Patch;

Blaze blaze_new(int width, int height, Vec origin, float zoom, int seed)
{
    size_t count = (size_t)width * (size_t)height;
    float *planes = allocate(2 * count, sizeof *planes);
    return (Blaze){width, height, origin, zoom, planes, planes + count, seed, 0};
}

void blaze_free(Blaze *blaze)
{
    free(blaze->heat);
    *blaze = (Blaze){0};
}

float blaze_roll(Blaze *blaze, float least, float most)
{
    return lerp(least, most, hash(blaze->seed, blaze->dice++, 71));
}

Vec blaze_polar(Vec centre, float degrees, float distance)
{
    return mad(centre, V(cosf(degrees * DEG), sinf(degrees * DEG), 0), distance);
}

/* The pixels within margin of the box that has corners a and b. */
static Patch patch_round(const Blaze *blaze, Vec a, Vec b, float margin)
{
    Vec o = blaze->origin;
    return (Patch){(int)hi(o.x + (lo(a.x, b.x) - margin) * blaze->zoom - 1, 0),
                   (int)hi(o.y - (hi(a.y, b.y) + margin) * blaze->zoom - 1, 0),
                   (int)lo(o.x + (hi(a.x, b.x) + margin) * blaze->zoom + 2, (float)blaze->width),
                   (int)lo(o.y - (lo(a.y, b.y) - margin) * blaze->zoom + 2, (float)blaze->height)};
}

typedef struct {
    Vec a, b;
    float radius, heat;
    float grain; /* picks this stroke's slice of the noise */
} Stroke;
typedef float Brush(const Stroke *stroke, Vec p);

static void apply(Blaze *blaze, Brush *brush, Stroke stroke, Patch patch)
{
    stroke.grain = blaze_roll(blaze, 0, 200);
    stroke.a.z = stroke.b.z = 0;
    for (int y = patch.top; y < patch.bottom; y++) {
        for (int x = patch.left; x < patch.right; x++) {
            Vec p = V((float)x + .5f - blaze->origin.x, blaze->origin.y - (float)y - .5f, 0);
            float added = stroke.heat * sat(brush(&stroke, mul(p, 1 / blaze->zoom)));
            float *heat = &blaze->heat[y * blaze->width + x];
            *heat = hi(*heat, added) + .22f * lo(*heat, added);
        }
    }
}

static float tongue_brush(const Stroke *stroke, Vec p)
{
    Vec axis = sub(stroke->b, stroke->a), from = sub(p, stroke->a);
    float length = len(axis), grain = stroke->grain;
    float along = dot(from, axis) / (length * length);
    float across = cross(axis, from).z / (length * stroke->radius);
    if (along > 1.1f || fabsf(across) > 2) {
        return 0;
    }
    across += (fbm(V(along * 3.5f, across * .5f, grain)) - .5f) * 2.6f * sat(along + .15f);
    float behind = hi(-along, 0) * length / stroke->radius;
    float body = 1 - len2(across / (1.02f - .78f * sat(along)), behind);
    float tear = fbm(V(along * 4.5f, across * 2.2f, grain + 9));
    float t = sat(along);
    return body <= 0 ? 0
                     : powf(body, .6f) * (1.2f - .42f * t) * sat((1.1f - along) * 5) -
                           tear * (.35f + .55f * t);
}

void blaze_tongue(Blaze *blaze, Vec root, Vec tip, float radius, float heat)
{
    apply(blaze, tongue_brush, (Stroke){root, tip, radius, heat},
          patch_round(blaze, root, tip, radius * 2));
}

void blaze_star(Blaze *blaze, Vec centre, float reach, int tongues, float heat)
{
    float start = blaze_roll(blaze, 0, 360);
    for (int i = 0; i < tongues; i++) {
        float angle = start + ((float)i + blaze_roll(blaze, -.4f, .4f)) * 360 / (float)tongues;
        float length = reach * blaze_roll(blaze, .55f, 1);
        blaze_tongue(blaze, blaze_polar(centre, angle, length * .18f),
                     blaze_polar(centre, angle, length), reach * blaze_roll(blaze, .12f, .2f),
                     heat);
    }
}

static float orb_brush(const Stroke *stroke, Vec p)
{
    Vec q = mul(sub(p, stroke->a), 1 / stroke->radius);
    float r = len(q) * (.85f + .35f * fbm(V(q.x * 3, q.y * 3, stroke->grain)));
    if (r >= 1) {
        return 0;
    }
    float bulge = sqrtf(1 - r * r);
    Vec surface = V(q.x * 3.6f / (.6f + bulge), q.y * 3.6f / (.6f + bulge), stroke->grain + 5);
    float vein = 1 - sat(fabsf(fbm(surface) - .5f) * 7);
    return .12f + .72f * bulge * bulge * bulge + .3f * vein;
}

void blaze_orb(Blaze *blaze, Vec centre, float radius, float heat)
{
    apply(blaze, orb_brush, (Stroke){centre, centre, radius, heat},
          patch_round(blaze, centre, centre, radius * 1.2f));
}

static float ring_brush(const Stroke *stroke, Vec p)
{
    Vec q = V((p.x - stroke->a.x) / stroke->b.x, (p.y - stroke->a.y) / stroke->b.y, 0);
    Vec way = unit(q);
    float off = (len(q) - 1) / len2(way.x / stroke->b.x, way.y / stroke->b.y) / stroke->radius;
    if (fabsf(off) > 2) {
        return 0;
    }
    off += 1.6f * fbm(V(way.x * 6, way.y * 6, stroke->grain)) - .8f;
    return 1.5f - fabsf(off) - 1.5f * fbm(V(way.x * 2.5f, way.y * 2.5f, stroke->grain + off * .4f));
}

void blaze_ring(Blaze *blaze, Vec centre, Vec size, float thickness, float heat)
{
    apply(blaze, ring_brush, (Stroke){centre, size, thickness, heat},
          patch_round(blaze, sub(centre, size), add(centre, size), thickness * 2));
}

static float streak_brush(const Stroke *stroke, Vec p)
{
    Vec axis = sub(stroke->b, stroke->a), from = sub(p, stroke->a);
    float along = sat(dot(from, axis) / (dot(axis, axis) + 1e-6f));
    float off = len(mad(from, axis, -along)) / (stroke->radius * lerp(.55f, 1, along));
    return (1 - off * off) * lerp(.45f, 1, along);
}

void blaze_streak(Blaze *blaze, Vec tail, Vec head, float radius, float heat)
{
    radius = hi(radius, 1 / blaze->zoom);
    apply(blaze, streak_brush, (Stroke){tail, head, radius, heat},
          patch_round(blaze, tail, head, radius));
}

void blaze_sparks(Blaze *blaze, Vec centre, float near, float far, int count)
{
    for (int i = 0; i < count; i++) {
        float angle = blaze_roll(blaze, 0, 360), distance = blaze_roll(blaze, near, far);
        Vec head = blaze_polar(centre, angle, distance);
        Vec tail = blaze_polar(centre, angle, distance * blaze_roll(blaze, .82f, .97f));
        float radius = blaze_roll(blaze, 1, 1.8f) / blaze->zoom;
        blaze_streak(blaze, tail, head, radius, blaze_roll(blaze, .5f, .95f));
    }
}

static float wire_brush(const Stroke *stroke, Vec p)
{
    Vec axis = sub(stroke->b, stroke->a), from = sub(p, stroke->a);
    float along = sat(dot(from, axis) / (dot(axis, axis) + 1e-6f));
    return 1.1f - len(mad(from, axis, -along)) / stroke->radius;
}

void blaze_bolt(Blaze *blaze, Vec from, Vec to, float radius, float heat)
{
    Vec axis = sub(to, from);
    float length = len2(axis.x, axis.y);
    radius = hi(radius, 1.1f / blaze->zoom);
    if (length < 5 * radius) {
        apply(blaze, wire_brush, (Stroke){from, to, radius, heat},
              patch_round(blaze, from, to, radius));
        return;
    }
    Vec kink = mad(mix(from, to, .5f), V(-axis.y, axis.x, 0), blaze_roll(blaze, -.24f, .24f));
    blaze_bolt(blaze, from, kink, radius, heat);
    blaze_bolt(blaze, kink, to, radius * .88f, heat);
    if (blaze_roll(blaze, 0, 1) < .3f && heat > .6f) {
        blaze_bolt(blaze, kink, mad(kink, sub(kink, from), .7f), radius * .6f, heat * .7f);
    }
}

void blaze_paint(const Blaze *blaze, BlazePalette palette, Picture *picture)
{
    for (int i = 0; i < blaze->width * blaze->height; i++) {
        float heat = blaze->heat[i], smoke = blaze->smoke[i];
        Vec fire = ramp(PALETTES[palette], (heat - GLOW_THRESHOLD) / (1 - GLOW_THRESHOLD));
        int x = i % blaze->width - (int)blaze->origin.x + picture->anchor_x;
        int y = i / blaze->width - (int)blaze->origin.y + picture->anchor_y;
        if (smoke > 0) {
            Vec colour = mix(ramp(SMOKE, smoke), fire, ease(0, 2 * GLOW_THRESHOLD, heat));
            picture_put(picture, x, y, colour, heat > GLOW_THRESHOLD ? ALPHA_GLOW : ALPHA_SOLID);
        } else if (heat > GLOW_THRESHOLD) {
            picture_put(picture, x, y, fire, palette == BLAZE_BLOOD ? ALPHA_SOLID : ALPHA_GLOW);
        }
    }
}

Picture blaze_picture(const Blaze *blaze, BlazePalette palette)
{
    Picture picture = picture_new(blaze->width, blaze->height);
    picture.anchor_x = (int)blaze->origin.x;
    picture.anchor_y = (int)blaze->origin.y;
    blaze_paint(blaze, palette, &picture);
    return picture;
}
