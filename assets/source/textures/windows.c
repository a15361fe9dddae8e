/* Stained glass: a whole window in one tile, and the shaft and head of a lancet of any height. */
#include "textures/recipe.h"

typedef struct {
    SurfaceId field, border, figure;
} Glazing;

typedef struct {
    Glazing glazing;
    float rose_y, rose_size; /* of the medallion */
} Light;

/* One pane: mottled, and darker towards its lead, which lies `edge` pixels away. */
static Texel pane(SurfaceId glass, float tone, float edge, float x, float y)
{
    if (edge < 1.05f) {
        return (Texel){-3, .5f, 0, S_SOOT};
    }
    float mottle = .5f + .9f * pattern_clouds(x, y, 14, 3);
    return (Texel){-4, tone * mottle * (.62f + .38f * ease(1, 4.5f, edge)), 0, glass};
}

/* Eight rays round a boss, within a ring. `out` is 1 at the ring's outer edge. */
static Texel medallion(const Light *light, float x, float y, float out)
{
    float size = light->rose_size, turn = atan2f(y - light->rose_y, x - 64) * 4 / PI + 8.5f;
    float aside = (fmodf(turn, 1) - .5f) * PI / 4 * out * size;
    float luck = hash((int)turn % 8, 3, 1);
    float ray = lo(out * size * .39f, (1.02f - out) * size * .5f) - fabsf(aside);
    if (out < .22f) {
        return pane(light->glazing.border, .85f, (.22f - out) * size + .5f, x, y);
    }
    if (ray > 0) {
        return pane(light->glazing.figure, .5f + .36f * luck, lo(ray, (out - .2f) * size) + .3f, x,
                    y);
    }
    return pane(light->glazing.border, .26f + .16f * luck, lo(-ray, (1 - out) * size) + .3f, x, y);
}

/* Leads the opening, which is marked in cyan, and its border, in amber. */
static void glass_texel(Texel *t, float x, float y, const void *context)
{
    const Light *light = context;
    float out = len2(x - 64, y - light->rose_y) / light->rose_size;
    if (t->surface == S_AMBER_GLOW) {
        int piece = (int)(y / 16);
        *t = pane(piece % 2 ? light->glazing.border : light->glazing.figure, .42f,
                  8 - fabsf(fmodf(y, 16) - 8), x, y);
    } else if (t->surface == S_CYAN_GLOW && out < 1) {
        *t = medallion(light, x, y, out);
    } else if (t->surface == S_CYAN_GLOW) {
        float u = (x - 64) / 21 + y / 32 + 8, v = (x - 64) / 21 - y / 32 + 8;
        float edge = 17.5f * (.5f - hi(fabsf(fmodf(u, 1) - .5f), fabsf(fmodf(v, 1) - .5f)));
        float luck = hash((int)u + (int)v, ((int)u - (int)v + 16) % 8, 2);
        *t = pane(light->glazing.field, .3f + .5f * luck,
                  lo(edge, (out - 1) * light->rose_size - .6f), x, y);
    }
}

/* A moulded frame and what it holds, from `upper` to `lower`, with a head `arch` high. */
static void opening(Relief *r, float upper, float lower, float arch)
{
    static const struct {
        float inset, top, bevel, tone;
        SurfaceId surface;
    } ORDERS[] = {{0, 7, 3, 1.15f, S_STONE_WARM}, {7, 3, 2, .8f, S_STONE_WARM},
                  {10, 5, 2, 1.2f, S_STONE_WARM}, {15, -3, 3, .6f, S_SOOT},
                  {19, -4, 1, 1, S_AMBER_GLOW},   {26, -3, 1, .5f, S_SOOT},
                  {28.5f, -4, 1, 1, S_CYAN_GLOW}};
    relief_fill(r, S_MORTAR, .8f);
    fit_courses(r, (Courses){0, 4, 32, 2, 0, .2f, S_STONE_WARM, S_STONE_WARM, 0});
    for (int i = 0; i < COUNT(ORDERS); i++) {
        float in = ORDERS[i].inset, top = upper + in * 1.15f;
        float foot = lower - (lower < TILE ? in * .45f : 0);
        SLAB(r, 3 + in, top, 122 - 2 * in, foot - top, ORDERS[i].top, ORDERS[i].surface,
             .arch = arch * (1 - in / 72), .bevel = ORDERS[i].bevel, .tone = ORDERS[i].tone);
    }
}

static void window(Relief *r, Glazing glazing)
{
    opening(r, 1, 124, 76);
    relief_shade(r, glass_texel, &(Light){glazing, 78, 27});
    BAND(r, 119, 9, 10, S_STONE_WARM, .tone = 1.15f, .bevel = 3);
}

static void lancet(Relief *r, Glazing glazing)
{
    opening(r, -TILE, 2 * TILE, 0);
    relief_shade(r, glass_texel, &(Light){glazing, 64, 33});
}

/* A mark is laid about its middle, so the head is drawn on a relief that does not wrap. */
static void lancet_head(Relief *r, Glazing glazing)
{
    r->tiles = false;
    opening(r, 2, 2 * TILE, 104);
    r->tiles = true;
    relief_shade(r, glass_texel, &(Light){glazing, 92, 22});
}

#define GLAZED(colour, ...)                                                                        \
    VARIANT(window_##colour, window, (Glazing){__VA_ARGS__})                                       \
    VARIANT(lancet_##colour, lancet, (Glazing){__VA_ARGS__})                                       \
    VARIANT(head_##colour, lancet_head, (Glazing){__VA_ARGS__})

GLAZED(blue, S_BLUE_GLOW, S_VIOLET_GLOW, S_CYAN_GLOW)
GLAZED(green, S_GREEN_GLOW, S_CYAN_GLOW, S_YELLOW_GLOW)
GLAZED(red, S_RED_GLOW, S_VIOLET_GLOW, S_AMBER_GLOW)
GLAZED(amber, S_AMBER_GLOW, S_RED_GLOW, S_YELLOW_GLOW)
GLAZED(white, S_WHITE_GLOW, S_BLUE_GLOW, S_AMBER_GLOW)

#define WINDOWS(colour)                                                                            \
    TEXTURE("window_" #colour, window_##colour, SOOTY),                                            \
        TEXTURE("lancet_" #colour, lancet_##colour, SOOTY),                                        \
        TEXTURE("lancet_" #colour "_head", head_##colour, SOOTY)

const Asset WINDOW_TEXTURES[] = {
    WINDOWS(blue), WINDOWS(green), WINDOWS(red), WINDOWS(amber), WINDOWS(white), {0},
};
