/* Clouds: a ball swollen by cellular noise, marched through as a glowing, smoky volume. */
#include "effects/blaze.h"

#define CLOUD_BOUND 1.25f /* in radii */

/* 1 at scattered points, falling away in domes that meet in creases. */
static float domes(Vec p)
{
    int x = (int)floorf(p.x), y = (int)floorf(p.y), z = (int)floorf(p.z);
    float nearest = 1;
    for (int corner = 0; corner < 8; corner++) {
        int cx = x + (corner & 1), cy = y + (corner >> 1 & 1), cz = z + (corner >> 2);
        int bits = (int)(hash(cx, cy, cz) * 4096);
        Vec jitter =
            V((float)(bits & 15) - 7.5f, (float)(bits >> 4 & 15) - 7.5f, (float)(bits >> 8) - 7.5f);
        Vec to = sub(mad(V((float)cx, (float)cy, (float)cz), jitter, .04f), p);
        nearest = lo(nearest, dot(to, to));
    }
    return 1 - 1.7f * nearest;
}

/* Turns a point so that the noise's lattice never lines up with the picture. */
static Vec askew(Vec p)
{
    return V(dot(p, V(.73f, -.52f, .44f)), dot(p, V(.62f, .78f, -.11f)),
             dot(p, V(-.29f, .35f, .89f)));
}

static Vec noise_place(const Cloud *cloud, Vec p)
{
    return add(p, V((float)cloud->seed * 7.3f, -cloud->age * .35f, cloud->age * .2f));
}

static float swell(const Cloud *cloud, Vec p)
{
    Vec large = mul(askew(noise_place(cloud, p)), 1.7f), middling = mul(askew(large), 2.3f);
    return .6f * domes(large) + .27f * domes(middling) + .13f * domes(mul(askew(middling), 2.4f));
}

/* How far inside the cloud a point is, in radii; negative outside. */
static float depth_inside(const Cloud *cloud, Vec p, float swelling)
{
    float whole = .58f + .66f * swelling - len(p);
    if (cloud->erosion <= 0) {
        return whole;
    }
    float holes = fbm(mul(noise_place(cloud, V(p.x, p.y, p.z * .25f)), 2.6f));
    return lo(whole, (holes + .3f * swelling - .25f - .6f * cloud->erosion) * .8f);
}

/* What a ray meets. */
typedef struct {
    float heat, light, cover;
} Haze;

/* Drags the picture of the cloud about in eddies, more so at its rim. */
static Vec stirred(const Cloud *cloud, Vec p)
{
    float rim = .35f + len(p) + cloud->erosion;
    for (int octave = 0; octave < 2; octave++) {
        Vec q = mul(noise_place(cloud, p), octave ? 6.5f : 2.6f);
        Vec drag = V(fbm(q) - .5f, fbm(add(q, V(0, 0, 17))) - .5f, 0);
        p = mad(p, drag, rim * (octave ? .1f : .24f));
    }
    return p;
}

static Haze march(const Cloud *cloud, Vec p)
{
    float span = CLOUD_BOUND * CLOUD_BOUND - p.x * p.x - p.y * p.y;
    float front = sqrtf(hi(span, 0));
    Haze haze = {0};
    for (p.z = front; p.z > -front && haze.cover < .96f;) {
        float swelling = swell(cloud, p), inside = depth_inside(cloud, p, swelling);
        if (inside > 0) {
            float share = (1 - haze.cover) * sat(inside * (4.5f - 3 * cloud->erosion));
            Vec sunward = add(p, V(-.04f, .07f, .05f));
            float lit = inside - depth_inside(cloud, sunward, swell(cloud, sunward));
            float patch = fbm(mul(noise_place(cloud, p), 1.7f)) - .5f;
            /* A young cloud is hottest on its billows; an old one only in the creases between. */
            float relief = (swelling - .45f) * lerp(-1.1f, .85f, ease(.42f, .58f, cloud->heat));
            float core = .45f * sat(p.z) - .2f * p.y * (1 - cloud->heat);
            float heat = cloud->heat * 1.1f - .66f + core + relief + 1.1f * patch + 1.2f * lit;
            haze.heat += cloud->heat > 0 ? share * hi(heat, 0) : 0;
            haze.light += share * (.14f + 2.4f * lit + .3f * swelling);
            haze.cover += share;
        }
        p.z -= hi(-inside * .6f, .045f);
    }
    return haze;
}

void blaze_cloud(Blaze *blaze, Cloud cloud)
{
    float scale = 1 / (cloud.radius * blaze->zoom);
    float centre_x = blaze->origin.x + cloud.centre.x * blaze->zoom;
    float centre_y = blaze->origin.y - cloud.centre.y * blaze->zoom;
    float soot = ease(.9f, .6f, cloud.heat);
    for (int i = 0; i < blaze->width * blaze->height; i++) {
        int x = i % blaze->width, y = i / blaze->width;
        Vec p = V(((float)x - centre_x) * scale, (centre_y - (float)y) * scale, 0);
        Haze haze = len(p) < 1.2f * CLOUD_BOUND ? march(&cloud, stirred(&cloud, p)) : (Haze){0};
        if (haze.cover > 0) {
            float under = blaze->cover[i] * (1 - haze.cover);
            blaze->heat[i] =
                hi(haze.heat + blaze->heat[i] * (1 - haze.cover), blaze->heat[i] * .6f);
            blaze->smoke[i] = (haze.light + blaze->smoke[i] * under) / (haze.cover + under);
            blaze->cover[i] = under + haze.cover * soot;
        }
    }
}
