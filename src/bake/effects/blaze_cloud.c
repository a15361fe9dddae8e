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

/* Returns false if the ray at (x, y) passes through too little to show. */
static bool march(const Cloud *cloud, Vec p, float *heat, float *light)
{
    float span = CLOUD_BOUND * CLOUD_BOUND - p.x * p.x - p.y * p.y, clear = 1;
    float front = sqrtf(hi(span, 0));
    *heat = *light = 0;
    for (p.z = front; p.z > -front && clear > .08f;) {
        float swelling = swell(cloud, p), inside = depth_inside(cloud, p, swelling);
        if (inside > 0) {
            float share = clear * sat(.2f + inside * 7);
            Vec sunward = add(p, V(-.04f, .07f, .05f));
            float lit = inside - depth_inside(cloud, sunward, swell(cloud, sunward));
            float patch = fbm(mul(noise_place(cloud, p), 1.7f)) - .5f;
            /* A young cloud is hottest on its billows; an old one only in the creases between. */
            float relief = (swelling - .45f) * lerp(-1.1f, .85f, ease(.42f, .58f, cloud->heat));
            float core = .4f * sat(p.z) - .2f * p.y * (1 - cloud->heat);
            *heat +=
                share * (cloud->heat * 1.1f - .64f + core + relief + 1.1f * patch + 1.2f * lit);
            *light += share * (.1f + 2.4f * lit + .3f * swelling);
            clear -= share;
        }
        p.z -= hi(-inside * .6f, .03f);
    }
    if (clear > .5f) {
        return false;
    }
    *heat = cloud->heat > 0 ? sat(*heat / (1 - clear)) : 0;
    *light = hi(*light / (1 - clear), .02f);
    return true;
}

void blaze_cloud(Blaze *blaze, Cloud cloud)
{
    float scale = 1 / (cloud.radius * blaze->zoom);
    float centre_x = blaze->origin.x + cloud.centre.x * blaze->zoom;
    float centre_y = blaze->origin.y - cloud.centre.y * blaze->zoom;
    for (int i = 0; i < blaze->width * blaze->height; i++) {
        int x = i % blaze->width, y = i / blaze->width;
        Vec p = V(((float)x - centre_x) * scale, (centre_y - (float)y) * scale, 0);
        float heat, light;
        if (march(&cloud, p, &heat, &light)) {
            blaze->heat[i] = hi(heat, blaze->heat[i] * .6f);
            blaze->smoke[i] = light;
        }
    }
}
