#include "vistas/vista.h"

#include "cinderhold/base/memory.h"

#include <stdlib.h>

const int SKY_DUSK[4] = {0x12101e, 0x4c2c38, 0xc05c28, 0xffcc70};
const int SKY_NIGHT[4] = {0x06080f, 0x1c2030, 0x70342c, 0xe87830};

Vista vista_new(int width, int height)
{
    return (Vista){width, height, memory_alloc((size_t)width * height, sizeof(Vec))};
}

static float shoulder(float value)
{
    return value < .6f ? value : 1.04f - .44f * expf((.6f - value) / .44f);
}

/* Light beyond the brightest red or green spills into the other channels, so that it whitens. */
Vec vista_exposed(Vec c)
{
    float spill = hi(0, hi(c.x, c.y) - 1);
    return V(shoulder(c.x + .1f * spill), shoulder(c.y + .05f * spill),
             shoulder(c.z + .16f * spill));
}

void vista_save(Bake *bake, Vista *vista, int width)
{
    Picture picture = picture_new(width, vista->height);
    picture.colours = vista->palette_size;

    for (int y = 0; y < vista->height; y++) {
        for (int x = 0; x < width; x++) {
            /* A faint dither hides the steps of the palette. */
            Vec colour = vista_exposed(*vista_at(vista, x, y));
            float dither = ((x % 2 * 2 ^ y % 2 * 3) - 1.5f) * (.005f + .006f * colour.x);
            colour = add(colour, V(dither, dither, dither));
            picture_put(&picture, x, vista->height - 1 - y, colour, ALPHA_SOLID);
        }
    }
    bake_save(bake, &picture);
    free(vista->colours);
    *vista = (Vista){0};
}

Vec *vista_at(const Vista *vista, int x, int y)
{
    return &vista->colours[y * vista->width + (x % vista->width + vista->width) % vista->width];
}

void vista_blend(Vista *vista, int x, int y, Vec colour, float alpha)
{
    if (y >= 0 && y < vista->height) {
        Vec *pixel = vista_at(vista, x, y);
        *pixel = mix(*pixel, colour, alpha);
    }
}

Vec vista_tint(Vec colour, Vec light)
{
    return V(colour.x * light.x, colour.y * light.y, colour.z * light.z);
}

float vista_noise(const Vista *vista, float x, float y, float size, int seed)
{
    static const float WEIGHTS[] = {.48f, .27f, .14f, .075f, .035f};
    float radius = vista->width / (2 * PI);
    Vec p = mul(V(radius * cosf(x / radius), y, radius * sinf(x / radius)), 1 / size);
    p.y += seed * 17.3f;
    /* Each octave is turned, so that the lattices do not line up. */
    float sum = 0;
    for (int i = 0; i < COUNT(WEIGHTS); i++) {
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
            colour = mix(mix(vista_tint(colour, light), air.haze, air.veil), colour,
                         lamp * (1 - air.veil * .6f));
            float edge = 1 - picture_get(view, column + 1, row - 1).a / 510.f -
                         picture_get(view, column + 2, row - 2).a / 510.f;
            colour = mad(colour, air.rim, edge);
            vista_blend(vista, at_place->x + column - view->anchor_x, y, colour, pixel.a / 255.f);
        }
    }
}

Picture placement_render(Bake *bake, const Placement *placement)
{
    Model *model = bake_model(bake);
    placement->model(model);
    return bake_render(
        bake, model,
        (Camera){.yaw = placement->yaw, .zoom = placement->zoom, .detail = .6f, .soft = true});
}

void vista_place(Vista *vista, Bake *bake, const Placement *placements, Air air)
{
    for (const Placement *p = placements; p->model; p++) {
        Picture view = placement_render(bake, p);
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
            vista_blend(vista, x, y, colour,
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
            vista_blend(vista, x, y, mix(shadow, lit, sat(light) * expf(-risen / 200)),
                        alpha * .92f);
        }
    }
}

void vista_fall(Vista *vista, Vec source, float half_width)
{
    vista_glow(vista, V(source.x, source.y * .35f, 0), V(half_width * 12, source.y, 0),
               V(.5f, .14f, .02f));
    vista_glow(vista, source, V(half_width * 6, half_width * 4, 0), V(.7f, .22f, .03f));
    for (int y = 0; y < source.y; y++) {
        float fallen = source.y - y;
        float width = half_width * (.9f - .35f * ease(0, 40, fallen) + fallen / 260);
        float middle =
            source.x + 10 * (vista_noise(vista, source.x, y, 90, 2) - .5f) * ease(0, 60, fallen);
        for (int x = middle - 2 * width; x < middle + 2 * width; x++) {
            float streak = vista_noise(vista, x, y * .09f, 7, 3);
            float body = width - fabsf(x - middle) + (6 + fallen / 9) * (streak - .55f);
            vista_blend(vista, x, y,
                        ramp(FIRE.ramp, .3f * sat(body / width) + 1.35f * streak * streak),
                        sat(body));
        }
    }
}

void vista_beam(Vista *vista, float x_top, float half_width, Vec colour)
{
    for (int y = 0; y < vista->height; y++) {
        float fallen = vista->height - y, middle = x_top - .38f * fallen;
        float width = half_width * (1 + fallen / 330);
        for (int x = middle - width; x < middle + width; x++) {
            float across = (x - middle) / width;
            float rays = 2.4f * vista_noise(vista, x_top + across * 90, 0, 34, 6) - .45f;
            float strength = sat(rays) * (1 - across * across) * ease(-80, 400, y);
            *vista_at(vista, x, y) = mad(*vista_at(vista, x, y), colour, strength);
        }
    }
}

void vista_sparks(Vista *vista, int count, float height, Vec colour)
{
    for (int i = 0; i < count; i++) {
        float size = 2.5f + 5 * powf(hash(i, 3, 7), 4);
        Vec at_spark = V(hash(i, 1, 7) * vista->width, height * hash(i, 2, 7) * hash(i, 4, 7), 0);
        Vec drift = V(.3f + hash(i, 5, 7), 1, 0);
        for (int step = 0; step < size * 1.5f; step++) {
            vista_glow(vista, mad(at_spark, drift, -step), V(size * .7f, size * .7f, 0),
                       mul(colour, 1.1f / (1 + step)));
        }
    }
}
