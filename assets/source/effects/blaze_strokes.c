/* The flat strokes. */
#include "effects/blaze.h"

typedef struct {
    int left, top, right, bottom;
} Patch;

/* The pixels within margin of the box that has corners a and b. */
static Patch patch_round(const Blaze *blaze, Vec a, Vec b, float margin)
{
    Vec o = blaze->origin;
    return (Patch){(int)hi(o.x + (lo(a.x, b.x) - margin) * blaze->zoom - 1, 0),
                   (int)hi(o.y - (hi(a.y, b.y) + margin) * blaze->zoom - 1, 0),
                   (int)lo(o.x + (hi(a.x, b.x) + margin) * blaze->zoom + 2, (float)blaze->width),
                   (int)lo(o.y - (lo(a.y, b.y) - margin) * blaze->zoom + 2, (float)blaze->height)};
}

static Vec position_of(const Blaze *blaze, int x, int y)
{
    return mul(V((float)x + .5f - blaze->origin.x, blaze->origin.y - (float)y - .5f, 0),
               1 / blaze->zoom);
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
            float added = stroke.heat * sat(brush(&stroke, position_of(blaze, x, y)));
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
        blaze_tongue(blaze, polar(centre, angle, length * .18f), polar(centre, angle, length),
                     reach * blaze_roll(blaze, .12f, .2f), heat);
    }
}

static float jet_brush(const Stroke *stroke, Vec p)
{
    Vec axis = sub(stroke->b, stroke->a), from = sub(p, stroke->a);
    float length = len(axis), grain = stroke->grain;
    float along = dot(from, axis) / (length * length);
    float across = cross(axis, from).z / (length * stroke->radius);
    if (along < 0 || along > 1.1f || fabsf(across) > 2) {
        return 0;
    }
    float eddy = fbm(V(along * 7, across * 2.2f, grain)) - .5f;
    across += eddy * 1.5f * along;
    float width = .22f + .9f * sinf(PI * sat(along * .93f)) * (.55f + .6f * along);
    float fibre = fbm(V(across * 1.9f / (along + .3f), along * 1.6f, grain + 9));
    float body = sat(1 - across * across / (width * width));
    return (body * (1.25f - .8f * along) * (.35f + 1.25f * fibre) +
            eddy * along * sqrtf(body) * .9f) *
           sat((1.1f - along) * 3.5f);
}

void blaze_jet(Blaze *blaze, Vec root, Vec tip, float radius, float heat)
{
    apply(blaze, jet_brush, (Stroke){root, tip, radius, heat},
          patch_round(blaze, root, mix(root, tip, 1.1f), radius * 2));
}

void blaze_rosette(Blaze *blaze, Vec centre, float reach, int jets, float heat)
{
    float start = blaze_roll(blaze, 0, 360);
    for (int i = 0; i < jets; i++) {
        float angle = start + ((float)i + blaze_roll(blaze, -.4f, .4f)) * 360 / (float)jets;
        blaze_jet(blaze, centre, polar(centre, angle, reach * blaze_roll(blaze, .55f, 1)),
                  reach * blaze_roll(blaze, .09f, .16f), heat);
    }
}

static float flare_brush(const Stroke *stroke, Vec p)
{
    Vec q = V((p.x - stroke->a.x) / stroke->b.x, (p.y - stroke->a.y) / stroke->b.y, 0);
    Vec way = unit(q);
    float r = len(q);
    if (r >= 1) {
        return 0;
    }
    float ray = .55f * noise(V(way.x * 4, way.y * 4, stroke->grain)) +
                .45f * noise(V(way.x * 15, way.y * 15, stroke->grain + r));
    float left = sat(1 - r / lo(.38f + ray * ray, 1));
    return 1.7f * left * sqrtf(left);
}

void blaze_flare(Blaze *blaze, Vec centre, Vec size, float heat)
{
    apply(blaze, flare_brush, (Stroke){centre, size, 0, heat},
          patch_round(blaze, sub(centre, size), add(centre, size), 0));
}

void blaze_quench(Blaze *blaze, Vec centre, Vec size)
{
    Patch patch = patch_round(blaze, sub(centre, size), add(centre, size), size.x * .3f);
    for (int y = patch.top; y < patch.bottom; y++) {
        for (int x = patch.left; x < patch.right; x++) {
            Vec p = sub(position_of(blaze, x, y), centre);
            Vec q = V(p.x / size.x, p.y / size.y, (float)blaze->seed);
            float depth = ease(1.1f, .6f, len2(q.x, q.y) + .5f * fbm(mul(q, 2.4f)) - .25f);
            int i = y * blaze->width + x;
            blaze->heat[i] *= 1 - .94f * depth;
            blaze->smoke[i] *= 1 - depth;
            blaze->cover[i] = hi(blaze->cover[i], depth);
        }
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
    if (off > 2 || off < -6) {
        return 0;
    }
    /* A sharp front, with fibres trailing inwards. */
    off += .8f * fbm(V(way.x * 5, way.y * 5, stroke->grain)) - .4f;
    float fibre = fbm(V(way.x * 13, way.y * 13, stroke->grain + off * .2f));
    float band = off > 0 ? sat(1 - off * 1.6f) : expf(off * (1.9f - 2 * fibre)) * sat(1 + off / 5);
    return band * (1.75f - 1.9f * fbm(V(way.x * 2, way.y * 2, stroke->grain + 3)));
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
        Vec head = polar(centre, angle, distance);
        Vec tail = polar(centre, angle, distance * blaze_roll(blaze, .82f, .97f));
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
    blaze_bolt(blaze, kink, to, radius * .88f, blaze->soft ? heat * .92f : heat);
    if (blaze_roll(blaze, 0, 1) < .3f && heat > .6f) {
        blaze_bolt(blaze, kink, mad(kink, sub(kink, from), .7f), radius * .6f, heat * .7f);
    }
}
