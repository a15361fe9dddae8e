#include "relief/light.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"
#include "core/material.h"
#include "core/noise.h"
#include "core/vec.h"
#include "relief/pattern.h"

/* The relief, with the blurred copies that tell edges from hollows. */
typedef struct {
    const Relief *relief;
    Weather weather;
    Vec *levels; /* the height blurred over 1, 4 and 10 pixels */
    Vec *spill;  /* light from glowing texels nearby */
} Lighting;

static size_t index_of(const Relief *relief, int column, int row)
{
    return (size_t)(relief_texel(relief, column, row) - relief->texels);
}

static Vec *new_layer(const Relief *relief)
{
    return memory_alloc((size_t)relief->columns * (size_t)relief->rows, sizeof(Vec));
}

/* A box blur with its own radius, in texels, for each component. */
static void blur(const Relief *relief, Vec *layer, int rx, int ry, int rz)
{
    Vec *spare = new_layer(relief);
    for (int down = 0; down < 2; down++) {
        const Vec *from = down ? spare : layer;
        Vec *to = down ? layer : spare;
        for (int i = 0; i < relief->columns * relief->rows; i++) {
            Vec sum = V(0, 0, 0);
            for (int k = -rz; k <= rz; k++) {
                Vec v = from[index_of(relief, i % relief->columns + k * !down,
                                      i / relief->columns + k * down)];
                sum = add(sum, V(abs(k) <= rx ? v.x : 0, abs(k) <= ry ? v.y : 0, v.z));
            }
            to[i] = V(sum.x / (float)(2 * rx + 1), sum.y / (float)(2 * ry + 1),
                      sum.z / (float)(2 * rz + 1));
        }
    }
    free(spare);
}

static Vec normal_at(const Relief *relief, int column, int row, float pitted)
{
    float x = (float)column / RELIEF_FINE;
    float y = (float)row / RELIEF_FINE;
    float dx = relief_texel(relief, column - 1, row)->height -
               relief_texel(relief, column + 1, row)->height;
    float dy = relief_texel(relief, column, row - 1)->height -
               relief_texel(relief, column, row + 1)->height;
    dx += pitted * (pattern_clouds(x - .5f, y, 24, 40) - pattern_clouds(x + .5f, y, 24, 40)) * 2.4f;
    dy += pitted * (pattern_clouds(x, y - .5f, 24, 40) - pattern_clouds(x, y + .5f, 24, 40)) * 2.4f;
    return unit(V(dx, dy, 2.f / RELIEF_FINE));
}

static float shadow_at(const Relief *relief, int column, int row)
{
    float height = relief_texel(relief, column, row)->height;
    float shadow = 0;
    for (int i = 2; i < 9 * RELIEF_FINE; i++) {
        float above = relief_texel(relief, column - i / 2, row - i)->height - height;
        shadow = hi(shadow, sat(above - .85f * (float)i / RELIEF_FINE));
    }
    return shadow;
}

static float streak_at(const Relief *relief, int column, int row)
{
    enum { LENGTH = 30 * RELIEF_FINE };
    float run = 0;
    for (int i = 1; i < LENGTH; i++) {
        run = hi(run, relief_texel(relief, column, row - i)->leak * (1 - (float)i / LENGTH));
    }
    return run * (.2f + 1.5f * pattern_noise((float)column / RELIEF_FINE, (float)row / RELIEF_FINE,
                                             64, 4, 7));
}

static Vec light_texel(const Lighting *lighting, int column, int row)
{
    const Relief *relief = lighting->relief;
    size_t index = index_of(relief, column, row);
    Texel t = relief->texels[index];
    const Surface *surface = &SURFACES[t.surface];
    if (surface->glows) {
        return ramp(surface->ramp, t.tone);
    }
    float x = (float)column / RELIEF_FINE;
    float y = (float)row / RELIEF_FINE;
    Vec key = unit(V(-.4f, -.65f, .65f));
    Vec n = normal_at(relief, column, row, surface->pitted * (relief->tiles ? .45f : 1));
    Vec level = lighting->levels[index];
    float edge = sat((t.height - level.x) * 2);
    float hollow = sat((level.y - t.height) * .35f + hi(level.z - t.height, 0) * .07f);
    float shadow = shadow_at(relief, column, row);
    float run = lighting->weather.streaks * streak_at(relief, column, row);
    Wear wear = weather_wear(relief, lighting->weather, t, (Site){x, y, edge, hollow, run, -n.y});
    surface = &SURFACES[wear.surface];

    float value =
        (.15f + .6f * sat(dot(n, key)) * (1 - .6f * shadow)) * t.tone * (1 - .6f * hollow);
    value *= wear.shade;
    /* Metal mirrors a bright sky and a dark floor. */
    value *= 1 + surface->shine * (-.5f * n.y + .5f * (pattern_noise(x + y, y, 3, 1, 9) - .45f));
    value += (.12f + .08f * surface->shine) * edge +
             surface->shine * .45f * powf(sat(dot(n, unit(add(key, V(0, 0, 1))))), 30) *
                 (1 - shadow) * wear.gloss;
    Vec colour = mix(ramp(surface->ramp, value),
                     ramp(SURFACES[lighting->weather.stain].ramp, value), wear.stain);
    colour.x *= 1 + .12f * wear.warmth;
    colour.z *= 1 - .14f * wear.warmth;
    /* The game paints a halo of its own on a texture, but not on the interface. */
    return mad(colour, lighting->spill[index], (relief->tiles ? 0 : .35f) + 1.1f * value);
}

typedef struct {
    Vec colour;
    float cover, glow;
} Coverage;

static Coverage light_pixel(const Lighting *lighting, int x, int y)
{
    enum { SAMPLES = RELIEF_FINE * RELIEF_FINE };
    Coverage pixel = {0};
    for (int i = 0; i < SAMPLES; i++) {
        int column = x * RELIEF_FINE + i % RELIEF_FINE;
        int row = y * RELIEF_FINE + i / RELIEF_FINE;
        SurfaceId surface = relief_texel(lighting->relief, column, row)->surface;
        if (surface != S_HOLE) {
            pixel.colour = mad(pixel.colour, light_texel(lighting, column, row), 1.f / SAMPLES);
            pixel.cover += 1.f / SAMPLES;
            pixel.glow += SURFACES[surface].glows ? 1.f / SAMPLES : 0;
        }
    }
    pixel.colour = mul(pixel.colour, 1 / hi(pixel.cover, .01f));
    return pixel;
}

/* Restores the bite that averaging the texels takes away. */
static Vec sharpened(const Coverage *pixels, int width, int height, int x, int y)
{
    static const int STEPS[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    Coverage centre = pixels[y * width + x];
    Vec colour = centre.colour;
    for (int i = 0; i < 4; i++) {
        Coverage other =
            pixels[(y + STEPS[i][1] + height) % height * width + (x + STEPS[i][0] + width) % width];
        if (other.cover > 0 && other.glow == 0 && centre.glow == 0) {
            colour = mad(colour, sub(centre.colour, other.colour), .14f);
        }
    }
    return colour;
}

Picture relief_light(const Relief *relief, Weather weather)
{
    Lighting lighting = {relief, weather, new_layer(relief), new_layer(relief)};
    bool glows = false;
    for (int i = 0; i < relief->columns * relief->rows; i++) {
        Texel t = relief->texels[i];
        lighting.levels[i] = V(t.height, t.height, t.height);
        if (SURFACES[t.surface].glows) {
            lighting.spill[i] = mul(rgb(SURFACES[t.surface].ramp[2]), sat(t.tone));
            glows = true;
        }
    }
    blur(relief, lighting.levels, RELIEF_FINE, 4 * RELIEF_FINE, 10 * RELIEF_FINE);
    for (int pass = 0; glows && pass < 2; pass++) {
        blur(relief, lighting.spill, 4 * RELIEF_FINE, 4 * RELIEF_FINE, 4 * RELIEF_FINE);
    }

    Picture picture = picture_new(relief->columns / RELIEF_FINE, relief->rows / RELIEF_FINE);
    Coverage *pixels = memory_alloc((size_t)picture.width * (size_t)picture.height, sizeof *pixels);
    for (int i = 0; i < picture.width * picture.height; i++) {
        pixels[i] = light_pixel(&lighting, i % picture.width, i / picture.width);
    }
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width; x++) {
            Coverage pixel = pixels[y * picture.width + x];
            pixel.colour = sharpened(pixels, picture.width, picture.height, x, y);
            if (!relief->tiles) {
                picture_put(&picture, x, y, pixel.colour, (int)(pixel.cover * 255));
            } else if (pixel.cover >= .5f) {
                picture_put(&picture, x, y, pixel.colour,
                            pixel.glow >= .5f ? ALPHA_GLOW : ALPHA_SOLID);
            }
        }
    }
    free(pixels);
    free(lighting.levels);
    free(lighting.spill);
    return picture;
}
