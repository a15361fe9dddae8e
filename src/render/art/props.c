#include "art/props.h"

#include <stdlib.h>

#include "cinderhold/base/memory.h"
#include "colour.h"
#include "points.h"

static float lattice_value(int32_t x, int32_t y)
{
    uint32_t hash = (uint32_t)x * 0x9E3779B1U ^ (uint32_t)y * 0x85EBCA77U;
    hash = (hash ^ hash >> 15) * 0xC2B2AE3DU;
    return (float)(hash >> 16) / 65535;
}

/* Value noise, from 0 to 1. */
static float noise(Point at, float frequency)
{
    const Point place = {at.x * frequency + 100, at.y * frequency + 100};
    const int32_t x = (int32_t)place.x;
    const int32_t y = (int32_t)place.y;
    const float east = place.x - (float)x;
    return float_mix(float_mix(lattice_value(x, y), lattice_value(x + 1, y), east),
                     float_mix(lattice_value(x, y + 1), lattice_value(x + 1, y + 1), east),
                     place.y - (float)y);
}

/* 1 well inside an edge, 0 outside it. */
static float inside(float depth, float sharpness)
{
    return float_clamp(depth * sharpness, 0, 1);
}

/* At a point within 1 of the middle. */
static float stain(StampKind kind, Point at, float away)
{
    const Point way = {at.x / away, at.y / away};
    if (kind == STAMP_HOLE) {
        const float chipped = inside(0.42F + 0.4F * noise(way, 2.5F) - away, 14);
        const float core = inside(0.3F + 0.14F * noise(way, 1.7F) - away, 12);
        return float_mix(float_mix(0.55F * (1 - away), 0.35F - 1.15F * noise(at, 5), chipped), 1,
                         core);
    }
    if (kind == STAMP_SCORCH) {
        const float rays = 0.6F * noise(way, 4) + 0.4F * noise(way, 11);
        return inside(0.62F + 0.36F * rays - away, 2.1F) * (0.8F + 0.2F * noise(at, 14));
    }
    if (kind == STAMP_SPLASH) {
        const float arms = noise(way, 3.5F);
        const float body = inside(0.2F + 0.5F * arms * arms + 0.12F * noise(at, 7) - away, 25);
        const float drops = inside(noise(at, 11) - 0.62F - 0.36F * away, 20);
        return float_max(body, drops) * (0.75F + 0.25F * noise(at, 5));
    }
    return inside(0.5F + 0.35F * noise(way, 1.3F) + 0.14F * noise(at, 5) - away, 22) *
           (0.85F + 0.15F * noise(at, 3));
}

static int8_t stamp_texel(const Stamp *stamp, StampKind kind, int32_t bits, int32_t x, int32_t y)
{
    const int32_t side = 1 << bits;
    if (bits < STAMP_BITS_MAX) {
        const int8_t *four = stamp->levels[bits + 1] + 4 * y * side + 2 * x;
        return (int8_t)((four[0] + four[1] + four[2 * side] + four[2 * side + 1]) / 4);
    }
    const Point at = {(float)(2 * x + 1 - side) / (float)side,
                      (float)(2 * y + 1 - side) / (float)side};
    const float away = sqrtf(at.x * at.x + at.y * at.y);
    return (int8_t)(away < 0.97F ? stain(kind, at, away) * STAMP_FULL : 0);
}

static void draw_stamp(Stamp *stamp, StampKind kind)
{
    for (int32_t bits = STAMP_BITS_MAX; bits >= STAMP_BITS_MIN; bits--) {
        const int32_t side = 1 << bits;
        stamp->levels[bits] = memory_alloc((size_t)side * (size_t)side, 1);
        for (int32_t y = 1; y < side - 1; y++) {
            for (int32_t x = 1; x < side - 1; x++) {
                stamp->levels[bits][y * side + x] = stamp_texel(stamp, kind, bits, x, y);
            }
        }
    }
}

/* A cylinder along x with a rim at one end, lit from `up`. Black is clear. */
static Rgb cartridge_colour(PropKind kind, Point at, float up)
{
    static const Rgb BRASS = {0.85F, 0.62F, 0.2F};
    static const Rgb PAPER = {0.7F, 0.1F, 0.07F};
    const float girth = (kind == PROP_SHELL ? 0.3F : 0.26F) + (at.x < -0.72F ? 0.06F : 0);
    if (fabsf(at.x) > 0.85F || fabsf(at.y) > girth) {
        return (Rgb){0};
    }
    const float high = up * at.y / girth;
    const Rgb own = kind == PROP_SHELL && at.x > -0.4F ? PAPER : BRASS;
    const float shade = at.x > 0.76F ? 0.3F : 0.7F + 0.35F * high;
    return rgb_add(rgb_scale(own, shade), rgb_grey(0.4F * inside(0.3F - fabsf(high - 0.4F), 4)));
}

/* A grey stone of five facets and a flat face. `turn` is its x axis on the screen. */
static Rgb chip_colour(Point at, Point turn)
{
    static const Point FACETS[] = {
        {1.25F, 0.3F}, {0.1F, 1.9F}, {-1.1F, 1}, {-0.9F, -1.1F}, {0.7F, -1.6F}};
    Point facet = {0};
    float out = 0;
    for (size_t i = 0; i < COUNT_OF(FACETS); i++) {
        const float along = at.x * FACETS[i].x + at.y * FACETS[i].y;
        facet = along > out ? FACETS[i] : facet;
        out = float_max(out, along);
    }
    const float upward = out < 0.45F ? 0.2F : facet.x * turn.y + facet.y * turn.x;
    return rgb_grey(out > 1 ? 0
                            : 0.42F + 0.2F * upward + 0.2F * noise(at, 4) + 0.2F * noise(at, 11));
}

static Picture *draw_prop(PropKind kind, int32_t turn)
{
    const float angle = 2 * PI * (float)turn / PROP_TURNS;
    const Point way = {cosf(angle), sinf(angle)};
    Image image = image_create(PROP_SIDE, PROP_SIDE);
    for (int32_t i = 0; i < PROP_SIDE * PROP_SIDE; i++) {
        const int32_t row = i / PROP_SIDE;
        const float x = (float)(2 * (i % PROP_SIDE) + 1) / PROP_SIDE - 1;
        const float y = 1 - (float)(2 * row + 1) / PROP_SIDE;
        /* A cartridge's turns are squashed, so that in any of them it may be lying down. */
        const float tall = kind == PROP_CHIP ? y : y * 1.5F;
        const Point at = {x * way.x + tall * way.y, tall * way.x - x * way.y};
        const Rgb colour =
            kind == PROP_CHIP ? chip_colour(at, way) : cartridge_colour(kind, at, way.x);
        image.pixels[i] = rgb_peak(colour) > 0 ? rgb_to_pixel(colour) | 0xFF000000U : 0;
    }
    Picture *picture = picture_create(&image, PROP_SIDE / 2, PROP_SIDE * 2 / 3);
    image_free(&image);
    return picture;
}

void props_init(Props *props)
{
    *props = (Props){0};
    for (StampKind kind = STAMP_HOLE; kind < STAMP_COUNT; kind++) {
        draw_stamp(&props->stamps[kind], kind);
    }
    for (PropKind kind = PROP_CASING; kind < PROP_COUNT; kind++) {
        for (int32_t turn = 0; turn < PROP_TURNS; turn++) {
            props->pictures[kind][turn] = draw_prop(kind, turn);
        }
    }
}

void props_free(Props *props)
{
    for (StampKind kind = STAMP_HOLE; kind < STAMP_COUNT; kind++) {
        for (int32_t bits = 0; bits <= STAMP_BITS_MAX; bits++) {
            free(props->stamps[kind].levels[bits]);
        }
    }
    for (PropKind kind = PROP_CASING; kind < PROP_COUNT; kind++) {
        for (int32_t turn = 0; turn < PROP_TURNS; turn++) {
            picture_free(props->pictures[kind][turn]);
        }
    }
}
