/* The canvas and its palettes. */
#include "effects/blaze.h"

#include "cinderhold/base/memory.h"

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
    [BLAZE_ROSE] = {0x800830, 0xe81848, 0xff9070, 0xffffff},
    [BLAZE_BLOOD] = {0x200104, 0x500408, 0x8c0e0c, 0xe04838},
};
static const int SMOKE[4] = {0x141114, 0x383234, 0x6c6462, 0xb0a8a0};

Blaze blaze_new(int width, int height, Vec origin, float zoom, int seed)
{
    size_t count = (size_t)width * (size_t)height;
    float *planes = memory_alloc(3 * count, sizeof *planes);
    return (Blaze){width, height, origin, zoom, planes, planes + count, planes + 2 * count,
                   seed,  0};
}

Blaze blaze_new_soft(int width, int height, Vec origin, float zoom, int seed)
{
    Blaze blaze = blaze_new(width, height, origin, zoom, seed);
    blaze.soft = true;
    return blaze;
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

/* Blurs each row and writes it as a column: twice over blurs both ways. */
static void blur_and_turn(const float *from, float *to, int width, int height, int radius)
{
    for (int y = 0; y < height; y++) {
        const float *row = from + y * width;
        float sum = 0;
        for (int x = -radius; x < width; x++) {
            sum += x + radius < width ? row[x + radius] : 0;
            sum -= x > radius ? row[x - radius - 1] : 0;
            if (x >= 0) {
                to[x * height + y] = sum / (float)(2 * radius + 1);
            }
        }
    }
}

void blaze_bloom(Blaze *blaze, float radius, float strength)
{
    int count = blaze->width * blaze->height, pixels = (int)hi(radius * blaze->zoom / 2, 1);
    float *glow = memory_alloc(2 * (size_t)count, sizeof *glow), *turned = glow + count;
    for (int pass = 0; pass < 3; pass++) {
        blur_and_turn(pass ? glow : blaze->heat, turned, blaze->width, blaze->height, pixels);
        blur_and_turn(turned, glow, blaze->height, blaze->width, pixels);
    }
    for (int i = 0; i < count; i++) {
        float added = strength * glow[i] * (1 - .8f * blaze->cover[i]);
        blaze->heat[i] += added * sat(1 - blaze->heat[i]);
    }
    free(glow);
}

static void put_soft(const Blaze *blaze, BlazePalette palette, int i, Picture *picture)
{
    float heat = blaze->heat[i], flame = ease(-.06f, .5f, heat) * sat(heat * 14);
    float alpha = lerp(blaze->cover[i], 1, flame);
    if (alpha > .015f) {
        /* A dark rim would show as an outline against a bright wall. */
        float coolest = palette == BLAZE_BLOOD ? .08f : lerp(.2f, .06f, blaze->cover[i]);
        Vec fire = ramp(PALETTES[palette], lerp(coolest, 1, heat * (.55f + .4f * heat)));
        picture_put(picture, i % blaze->width, i / blaze->width,
                    mix(ramp(SMOKE, blaze->smoke[i]), fire, flame / alpha),
                    (int)lrintf(alpha * (ALPHA_GLOW - 1)));
    }
}

static void put_hard(const Blaze *blaze, BlazePalette palette, int i, Picture *picture)
{
    float heat = blaze->heat[i];
    Vec colour = ramp(PALETTES[palette], (heat - GLOW_THRESHOLD) / (1 - GLOW_THRESHOLD));
    int alpha = heat > GLOW_THRESHOLD ? ALPHA_GLOW : 0;
    if (blaze->cover[i] > .5f) {
        colour = mix(ramp(SMOKE, blaze->smoke[i]), colour, ease(0, 2 * GLOW_THRESHOLD, heat));
        alpha = alpha ? alpha : ALPHA_SOLID;
    }
    picture_put(picture, i % blaze->width, i / blaze->width, colour,
                alpha && palette == BLAZE_BLOOD ? ALPHA_SOLID : alpha);
}

void blaze_paint(const Blaze *blaze, BlazePalette palette, Picture *picture)
{
    Picture layer = blaze_picture(blaze, palette);
    picture_overlay(picture, &layer);
    picture_free(&layer);
}

Picture blaze_picture(const Blaze *blaze, BlazePalette palette)
{
    Picture picture = picture_new(blaze->width, blaze->height);
    picture.anchor_x = (int)blaze->origin.x;
    picture.anchor_y = (int)blaze->origin.y;
    picture.soft = blaze->soft;
    for (int i = 0; i < blaze->width * blaze->height; i++) {
        (blaze->soft ? put_soft : put_hard)(blaze, palette, i, &picture);
    }
    return picture;
}
