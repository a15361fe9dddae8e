#include "relief/weather.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"
#include "relief/pattern.h"

/* 1 in a round pit and 0 outside. Some cells have none, and the rest one of up to `size`. */
static float pit_at(float x, float y, int cells, float size)
{
    Cell cell = pattern_cell(x, y, cells, cells, 1, 59);
    float radius = size * cell.luck * cell.luck;
    return ease(radius, radius - .7f, len2(cell.dx, cell.dy));
}

static void grain_texel(Texel *t, float x, float y, const void *context)
{
    (void)context;
    float patch = pattern_clouds(x, y, 9, 50);
    float speck = pattern_noise(x, y, 83, 90, 51);
    switch (SURFACES[t->surface].grain) {
    case GRAIN_ROLLED:
        t->tone *= .9f + .1f * pattern_noise(x, y, 90, 6, 52) + .1f * patch;
        t->warmth += 1.6f * (pattern_clouds(x, y, 7, 53) - .42f);
        break;
    case GRAIN_PAINTED:
        t->height += .55f * pattern_noise(x, y, 9, 7, 54);
        t->warmth += patch - .5f;
        break;
    case GRAIN_HAMMERED: {
        Cell dent = pattern_cell(x, y, 20, 20, 1, 55);
        t->height += .013f * (dent.dx * dent.dx + dent.dy * dent.dy);
        t->tone *= .88f + .24f * patch;
        t->warmth += pattern_clouds(x, y, 8, 56) - .8f;
        break;
    }
    case GRAIN_GRITTY:
        t->height -= .45f * pit_at(x, y, 19, 2.2f * patch);
        t->tone *= .95f + .1f * speck + .2f * ease(.84f, .94f, speck);
        t->warmth += patch - .5f;
        break;
    case GRAIN_CHISELLED:
        t->height += .4f * ease(.45f, .7f, patch) *
                         (pattern_noise(t->warmth > 0 ? x + y : x - y, y, 52, 16, 57) - .5f) +
                     .3f * pattern_clouds(x, y, 20, 63);
        t->tone *= .94f + .12f * speck;
        t->warmth += 1.6f * (pattern_clouds(x, y, 8, 58) - .5f);
        break;
    case GRAIN_BUBBLY: {
        float pit = pit_at(x, y, 23, 2.3f * ease(.4f, .7f, patch));
        t->height += .35f * pattern_clouds(x, y, 18, 63) - .5f * pit;
        t->tone *= .97f + .08f * speck - .15f * pit;
        break;
    }
    case GRAIN_GLASSY:
        t->height += .05f * sinf(16 * pattern_noise(x + y, y, 4, 5, 60));
        break;
    default:
        break;
    }
}

void weather_grain(Relief *relief)
{
    relief_shade(relief, grain_texel, NULL);
}

/* Clouds that are the relief's own in the middle, and common to all at the edges. */
static float own_clouds(const Relief *relief, Site site, int cells, int seed)
{
    float inside = ease(0, 14, lo(lo(site.x, TILE - site.x), lo(site.y, TILE - site.y)));
    return lerp(pattern_clouds(site.x, site.y, cells, seed),
                pattern_clouds(site.x, site.y, cells, seed + 5 * relief->seed), inside);
}

/* Dirt follows the shape, since a free blot would be seen again in every cell. */
static Wear wear_of_tile(const Relief *relief, Weather weather, Texel texel, Site site)
{
    float blotch = own_clouds(relief, site, 7, 20);
    float fine = pattern_clouds(site.x, site.y, 22, 30);
    float rain = weather.streaks * (.6f * pattern_noise(site.x, site.y, 23, 2, 31) +
                                    .4f * pattern_noise(site.x, site.y, 57, 4, 32) - .5f);
    Wear wear = {texel.surface,
                 (.72f + .32f * blotch + .24f * fine) * (1 - .3f * rain) *
                     (1 - .3f * sat(site.run)),
                 .4f + fine, 0, texel.warmth};
    if (SURFACES[texel.surface].grain == GRAIN_PAINTED && weather.amount > 0) {
        float chip = .62f * fine + .38f * blotch + .17f * site.edge + .15f * weather.amount;
        wear.surface = chip > .69f ? S_IRON : texel.surface;
        wear.shade *= chip > .69f ? 1 + .3f * site.edge : 1 - .25f * ease(.64f, .69f, chip);
    }
    if (weather.stain != S_KEEP) {
        float dirt = .42f * blotch + .5f * fine + .36f * site.hollow + .5f * site.run +
                     .16f * rain - .12f * site.edge + weather.amount;
        dirt += weather.stain == S_MOSS ? .22f * weather.streaks * sat(site.ledge) : 0;
        bool black = texel.surface == S_SOOT || texel.surface == S_DARK;
        wear.stain = (black ? .25f : .8f) * ease(.66f, 1.05f, dirt);
    }
    return wear;
}

/* The interface is drawn larger and only once, so it can bear broad blots. */
static Wear wear_of_plaque(Weather weather, Texel texel, Site site)
{
    float blotch = pattern_clouds(site.x, site.y, 4, 20);
    float fine = pattern_clouds(site.x, site.y, 16, 30);
    float dirt = blotch * .6f + fine * .5f + site.hollow * .25f + site.run * .5f + weather.amount;
    bool chipped = SURFACES[texel.surface].grain == GRAIN_PAINTED && weather.amount > 0 &&
                   fine + site.edge * .25f > .75f;
    return (Wear){chipped ? S_IRON : texel.surface,
                  (.6f + .44f * blotch + .38f * fine) * (1 - .3f * sat(site.run)), .4f + fine,
                  weather.stain != S_KEEP ? .85f * ease(.8f, 1.08f, dirt) : 0, 0};
}

Wear weather_wear(const Relief *relief, Weather weather, Texel texel, Site site)
{
    return relief->tiles ? wear_of_tile(relief, weather, texel, site)
                         : wear_of_plaque(weather, texel, site);
}

static float wave_angle(int pixel, int across, int down)
{
    int row = pixel / TILE;
    return 2 * PI * (float)(pixel % TILE * across + row * down) / TILE;
}

/* Scales each channel so as to cancel one wave of its brightness. */
static void cancel_wave(Vec *colours, int across, int down, float share)
{
    Vec sum = {0};
    Vec cosine = {0};
    Vec sine = {0};
    for (int i = 0; i < TILE * TILE; i++) {
        sum = add(sum, colours[i]);
        cosine = mad(cosine, colours[i], 2 * share * cosf(wave_angle(i, across, down)));
        sine = mad(sine, colours[i], 2 * share * sinf(wave_angle(i, across, down)));
    }
    for (int i = 0; i < TILE * TILE; i++) {
        float angle = wave_angle(i, across, down);
        Vec wave = mad(mul(cosine, cosf(angle)), sine, sinf(angle));
        colours[i] =
            V(colours[i].x * (1 - wave.x / (sum.x + 1)), colours[i].y * (1 - wave.y / (sum.y + 1)),
              colours[i].z * (1 - wave.z / (sum.z + 1)));
    }
}

void weather_even_out(Picture *tile)
{
    enum { REACH = 2 };
    Vec *colours = memory_alloc((size_t)TILE * TILE, sizeof *colours);
    for (int i = 0; i < TILE * TILE; i++) {
        colours[i] = pixel_colour(tile->pixels[i]);
    }
    for (int down = 0; down <= REACH; down++) {
        for (int across = down == 0 ? 1 : -REACH; across <= REACH; across++) {
            cancel_wave(colours, across, down, across * across + down * down <= 2 ? .95f : .6f);
        }
    }
    for (int i = 0; i < TILE * TILE; i++) {
        picture_put(tile, i % TILE, i / TILE, colours[i], tile->pixels[i].a);
    }
    free(colours);
}
