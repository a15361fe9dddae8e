#include "vistas/vista.h"

#include "core/fatal.h"
#include "relief/pattern.h"

#include <stdlib.h>

Vista vista_new(int width, int height)
{
    return (Vista){width, height, allocate((size_t)width * height, sizeof(Vec))};
}

void vista_save(Bake *bake, Vista *vista, int width)
{
    Picture picture = picture_new(width, vista->height);

    for (int y = 0; y < vista->height; y++) {
        for (int x = 0; x < width; x++) {
            /* A faint dither hides the steps of the palette. */
            float dither = ((x % 2 * 2 ^ y % 2 * 3) - 1.5f) * .006f;
            Vec colour = add(*vista_at(vista, x, y), V(dither, dither, dither));
            picture_put(&picture, x, vista->height - 1 - y, colour, ALPHA_SOLID);
        }
    }
    bake_picture(bake, &picture, "%s", bake->asset->name);
    picture_free(&picture);
    free(vista->colours);
    *vista = (Vista){0};
}

Vec *vista_at(const Vista *vista, int x, int y)
{
    return &vista->colours[y * vista->width + (x % vista->width + vista->width) % vista->width];
}

static void blend(Vista *vista, int x, int y, Vec colour, float alpha)
{
    if (y >= 0 && y < vista->height) {
        Vec *pixel = vista_at(vista, x, y);
        *pixel = mix(*pixel, colour, alpha);
    }
}

static Vec tinted(Vec a, Vec b)
{
    return V(a.x * b.x, a.y * b.y, a.z * b.z);
}

float vista_noise(const Vista *vista, float x, float y, float size, int seed)
{
    static const float WEIGHTS[] = {.48f, .27f, .14f, .075f, .035f};
    float radius = vista->width / (2 * PI);
    Vec p = mul(V(radius * cosf(x / radius), y, radius * sinf(x / radius)), 1 / size);
    p.y += seed * 17.3f;
    /* Each octave is turned, so that the lattices do not line up. */
    float sum = 0;
    for (int i = 0; i < COUNT_OF(WEIGHTS); i++) {
        p = V(.8f * p.y + .6f * p.z, -.8f * p.x + .36f * p.y - .48f * p.z,
              -.6f * p.x - .48f * p.y + .64f * p.z);
        sum += WEIGHTS[i] * noise(p);
        p = mul(p, 2.1f);
    }
    return sum;
}

void vista_sky(Vista *vista, const int colours[4], float horizon, float cloudiness)
{
    for (int y = 0; y < vista->height; y++) {
        float up = sat((y - horizon) / (vista->height - horizon));
        float squeezed = 2100 * sqrtf(up + .08f); /* far clouds lie flatter */
        for (int x = 0; x < vista->width; x++) {
            float cloud = vista_noise(vista, x, squeezed, 210, 1);
            float underside = cloud - vista_noise(vista, x, squeezed - 34, 210, 1);
            float cover = ease(.42f, .52f, cloud) * cloudiness;
            float clear =
                (1 - up * .86f) * (.82f + .18f * cosf((x / (float)vista->width - .45f) * 2 * PI));
            float lit = clear * (.55f + 2.6f * underside) + .03f;
            *vista_at(vista, x, y) = ramp(colours, lerp(clear, lit, cover));
        }
    }
}

static float crag(const Vista *vista, float x, float y, int seed)
{
    float ribs = fabsf(vista_noise(vista, x, y * .35f, 96, seed) - .5f);
    return 90 * lo(ribs, .2f) +
           3 * pattern_terraces(9 * vista_noise(vista, x, y * 1.5f, 110, seed + 1)) - 8;
}

void vista_rock(Vista *vista, RockShape *shape, int seed, Air air)
{
    for (int y = 0; y < vista->height; y++) {
        for (int x = 0; x < vista->width; x++) {
            float inside = shape(vista, x, y, seed);
            if (inside < -20) {
                continue;
            }
            float height = crag(vista, x, y, seed);
            inside += height - 14;
            if (inside <= 0) {
                continue;
            }
            Vec n = unit(
                V(height - crag(vista, x + 1, y, seed), height - crag(vista, x, y + 1, seed), .8f));
            float side = sat(dot(n, V(-.75f, .3f, .4f)));
            float below = sat(dot(n, V(.45f, -.75f, .3f))) + .6f * expf(-inside / 5);
            float open = .35f + .65f * ease(4, 15, height);
            Vec colour = mul(air.light, (.05f + .3f * side * side) * open);
            colour = mad(colour, air.glow, below * open * expf(-y / air.glow_height));
            blend(vista, x, y, mix(colour, air.haze, air.veil), sat(inside));
        }
    }
}

static void place(Vista *vista, const Picture *view, const Placement *at_place, Air air)
{
    for (int row = 0; row < view->height; row++) {
        int y = at_place->y + view->anchor_y - row;
        Vec light = mad(air.light, air.glow, 1.5f * expf(-hi(y, 0) / air.glow_height));
        for (int column = 0; column < view->width; column++) {
            Pixel pixel = picture_get(view, column, row);
            Vec colour = pixel_colour(pixel);
            float lamp = ease(.5f, .85f, hi(colour.x, colour.y)) *
                         ease(.3f, .5f, hi(colour.x, colour.y) - colour.z);
            lamp = hi(lamp, ease(.88f, .97f, hi(colour.x, colour.y)));
            colour = mix(mix(tinted(colour, light), air.haze, air.veil), colour,
                         lamp * (1 - air.veil * .6f));
            blend(vista, at_place->x + column - view->anchor_x, y, colour, pixel.a / 255.f);
        }
    }
}

void vista_place(Vista *vista, Bake *bake, const Placement *placements, Air air)
{
    for (const Placement *p = placements; p->model; p++) {
        Model *model = bake_model(bake);
        p->model(model);
        Picture view = bake_render(
            bake, model, (Camera){.yaw = p->yaw, .zoom = p->zoom, .detail = .6f, .soft = true});
        place(vista, &view, p, air);
        picture_free(&view);
    }
}

void vista_glow(Vista *vista, Vec centre, Vec radii, Vec colour)
{
    int top = lo(vista->height, centre.y + radii.y);
    for (int y = hi(0, centre.y - radii.y); y < top; y++) {
        for (int x = centre.x - radii.x; x < centre.x + radii.x; x++) {
            float strength = sat(1 - len2((x - centre.x) / radii.x, (y - centre.y) / radii.y));
            Vec *pixel = vista_at(vista, x, y);
            *pixel = mad(*pixel, colour, strength * strength * strength);
        }
    }
}

void vista_mist(Vista *vista, Vec colour, float height, int seed)
{
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < vista->width; x++) {
            float thickness = 1 - y / height;
            blend(vista, x, y, colour,
                  sat(thickness * thickness *
                      (1.7f * vista_noise(vista, x, y * 3, 170, seed) - .15f)));
        }
    }
}

void vista_plume(Vista *vista, Vec source, float radius, Vec shadow, Vec lit)
{
    for (int y = source.y; y < vista->height; y++) {
        float risen = y - source.y;
        float middle = source.x + risen * (.25f + risen / 260);
        float width = radius + risen * (.3f + risen / 900);
        for (int x = middle - 2 * width; x < middle + 2 * width; x++) {
            float billow = vista_noise(vista, x, y, 58, 5);
            float body = 1 - fabsf(x - middle) / width + 2.4f * (billow - .5f) * ease(0, 30, risen);
            float light = .35f + 3.5f * (billow - vista_noise(vista, x - 6, y - 8, 58, 5));
            float alpha = ease(0, .45f, body) * ease(2, 1.5f, fabsf(x - middle) / width) *
                          ease(420, 20, risen);
            blend(vista, x, y, mix(shadow, lit, sat(light) * expf(-risen / 200)), alpha * .92f);
        }
    }
}

void vista_fall(Vista *vista, Vec source, float half_width)
{
    vista_glow(vista, V(source.x, source.y * .35f, 0), V(half_width * 12, source.y, 0),
               V(.6f, .17f, .02f));
    for (int y = 0; y < source.y; y++) {
        float fallen = source.y - y;
        float width = half_width * (.6f * ease(-2, 8, fallen) + fallen / 400);
        float middle =
            source.x + 10 * (vista_noise(vista, source.x, y, 90, 2) - .5f) * ease(0, 60, fallen);
        for (int x = middle - width - 4; x < middle + width + 4; x++) {
            float streak = vista_noise(vista, x, y * .09f, 7, 3);
            float body = width - fabsf(x - middle) + 6 * (streak - .55f);
            blend(vista, x, y,
                  ramp(FIRE.ramp, .1f + .35f * sat(body / width) + .65f * streak * streak * 1.6f),
                  sat(body));
        }
    }
}

void vista_sparks(Vista *vista, int count, float height, Vec colour)
{
    for (int i = 0; i < count; i++) {
        float size = 2.5f + 5 * powf(hash(i, 3, 7), 4);
        Vec at_spark = V(hash(i, 1, 7) * vista->width, height * hash(i, 2, 7) * hash(i, 4, 7), 0);
        vista_glow(vista, at_spark, V(size, size * 1.6f, 0), mul(colour, 1.5f));
    }
}
