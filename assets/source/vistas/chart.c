/* The campaign in section, from the rail yard to the chasm. The stops in assets/pack.ini lie on the
 * floors of these chambers, and the lower left corner is solid rock, for the page's panel. */
#include "vistas/landmarks.h"
#include "vistas/stage.h"

#include <stdlib.h>

enum { WIDTH = 1920, HEIGHT = 1080, SURFACE = 870, CRYPT_TOP = 620, FURNACE_TOP = 365 };

typedef enum { HALL, VAULT, BOWL, CAVE } Outline;

typedef struct {
    Outline outline;
    float x, floor, half_width, height;
} Chamber;

static const Chamber CHAMBERS[] = {
    {HALL, 560, 740, 120, 105},  {HALL, 975, 730, 215, 100},  {HALL, 1180, 610, 72, 62},
    {VAULT, 1320, 450, 30, 130}, {VAULT, 1420, 435, 38, 160}, {VAULT, 1520, 455, 30, 115},
    {VAULT, 950, 425, 165, 175}, {VAULT, 540, 415, 150, 195}, {CAVE, 890, 190, 150, 175},
    {HALL, 1250, 240, 135, 125}, {BOWL, 1690, 235, 155, 150}, {CAVE, 1470, -30, 330, 245},
};

/* From one point to another; z is half the width. */
static const Vec PASSAGES[][2] = {
    {{330, 880, 11}, {450, 752, 11}},   {{670, 750, 11}, {770, 742, 11}},
    {{1180, 742, 11}, {1450, 712, 11}}, {{1560, 700, 20}, {1740, 590, 34}},
    {{1740, 590, 34}, {1700, 500, 26}}, {{1700, 500, 16}, {1540, 462, 12}},
    {{1540, 462, 12}, {1100, 436, 12}}, {{1310, 560, 6}, {1235, 620, 6}},
    {{790, 436, 12}, {680, 428, 12}},   {{640, 420, 12}, {800, 300, 20}},
    {{1010, 250, 14}, {1130, 252, 12}}, {{1380, 252, 12}, {1560, 300, 12}},
    {{1700, 240, 16}, {1660, 150, 30}},
};

static float stratum_wave(float x)
{
    return 14 * sinf(x * .004f + 1) + 7 * sinf(x * .011f);
}

/* Like those below, it is negative within. */
static float from_chamber(const Chamber *c, float x, float y)
{
    float across = fabsf(x - c->x), up = y - c->floor;
    float round = lo(c->half_width, c->height);
    switch (c->outline) {
    case HALL:
        return hi(across - c->half_width, hi(-up, up - c->height));
    case VAULT:
        round = lo(c->half_width, c->height * .7f);
        return hi(-up, len2(hi(0, across - c->half_width + round), hi(0, up - c->height + round)) -
                           round);
    case BOWL:
        return hi(up - c->height + .002f * across * across,
                  hi(across - c->half_width, 22 * floorf(across / 42) - up));
    default:
        return (len2(across / c->half_width, 2 * up / c->height - 1) - 1) * round / 2 +
               7 * sinf(x * .05f) * sinf(y * .06f);
    }
}

static float from_pit(float x, float y)
{
    float terrace = floorf((y - 690) / 36);
    return hi(690 - y, fabsf(x - 1520) - 75 - 44 * terrace);
}

static float from_open_air(float x, float y)
{
    float nearest = lo(SURFACE - y, from_pit(x, y));
    for (int i = 0; i < COUNT(CHAMBERS); i++) {
        nearest = lo(nearest, from_chamber(&CHAMBERS[i], x, y));
    }
    for (int i = 0; i < COUNT(PASSAGES); i++) {
        Vec a = PASSAGES[i][0], b = PASSAGES[i][1];
        float dx = b.x - a.x, dy = b.y - a.y;
        Vec on = mix(a, b, sat(((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy)));
        nearest = lo(nearest, len2(x - on.x, y - on.y) - on.z);
    }
    return nearest;
}

static float solid(const Vista *vista, float x, float y, int seed)
{
    (void)vista;
    (void)seed;
    return x < WIDTH ? from_open_air(x, y) : -100;
}

static Vec by_depth(float x, float y, Vec works, Vec crypt, Vec furnace)
{
    y += stratum_wave(x);
    return mix(mix(furnace, crypt, ease(FURNACE_TOP - 10, FURNACE_TOP + 50, y)), works,
               ease(CRYPT_TOP - 30, CRYPT_TOP + 30, y));
}

static Vec light_at(float x, float y)
{
    return by_depth(x, y, V(.9, .56, .24), V(.3, .72, .46), V(1.25, .4, .07));
}

static void paint_surface(Vista *vista, Bake *bake)
{
    static const Placement WORKS[] = {
        {landmark_gasholder, 100, SURFACE, 1.2},      {landmark_ore_bridge, 290, SURFACE, 1.3},
        {landmark_stack, 500, SURFACE, 1.75},         {landmark_stack, 570, SURFACE, 1.5},
        {landmark_blast_furnace, 720, SURFACE, 1.4},  {landmark_casting_hall, 960, SURFACE, 1.6},
        {landmark_stack, 1090, SURFACE, 1.6},         {landmark_headframe, 1170, SURFACE, 1.3},
        {landmark_cooling_tower, 1850, SURFACE, 1.4}, {0}};
    vista_sky(vista, SKY_DUSK, SURFACE - 30, 1);
    for (const Placement *p = WORKS; p->model; p++) {
        if (p->model == landmark_stack) {
            vista_plume(vista, V(p->x, p->y + 99 * p->zoom, 0), 6, rgb(0x1c141c), rgb(0x8c4c30));
        }
    }
    vista_place(vista, bake, WORKS,
                (Air){V(.36, .33, .44), rgb(0x1c1624), .2, V(0, 0, 0), 1, V(.55, .24, .05)});
}

static float underground(const Vista *vista, float x, float y, int seed)
{
    return y < SURFACE && solid(vista, x, y, seed) < 12 ? 50 : -100;
}

/* Grey slabs where the shape is, and a negative colour elsewhere. */
static Vista grey_rock(const Vista *vista, RockShape *shape, int seed, float slab_width)
{
    Vista rock = vista_new(vista->width, vista->height);
    for (int i = 0; i < rock.width * rock.height; i++) {
        rock.colours[i] = V(-1, -1, -1);
    }
    vista_rock(&rock, shape, seed, slab_width,
               (Air){V(2.4, 2.4, 2.4), V(.5, .5, .5), .35, .glow_height = 1});
    return rock;
}

/* The far walls, in the light of each depth: brick in the works, and bare rock below. */
static void paint_back_walls(Vista *vista)
{
    Vista rock = grey_rock(vista, underground, 2, 13);
    for (int y = 0; y < SURFACE; y++) {
        for (int x = 0; x < WIDTH; x++) {
            *vista_at(vista, x, y) =
                mul(light_at(x, y), .22f + .22f * ease(0, 55, -from_open_air(x, y)));
        }
    }
    for (int i = 0; i < COUNT(CHAMBERS); i++) {
        const Chamber *c = &CHAMBERS[i];
        vista_glow(vista, V(c->x, c->floor + 10, 0), V(c->half_width * 1.7f, c->height * 1.1f, 0),
                   mul(light_at(c->x, c->floor + 30), .75f));
    }
    for (int y = 0; y < SURFACE; y++) {
        for (int x = 0; x < WIDTH; x++) {
            int course = y / 6, along = x + course % 2 * 7;
            float brick =
                y % 6 == 0 || along % 14 == 0 ? .6f : .8f + .4f * hash(along / 14, course, 1);
            float grain =
                y > 600 && x < 1270 ? brick : .62f + 1.1f * hi(0, vista_at(&rock, x, y)->x);
            *vista_at(vista, x, y) = mul(*vista_at(vista, x, y), grain);
        }
    }
    free(rock.colours);
}

/* Five stands of rolls, with a hot slab running through them. */
static void rolling_mill(Model *m)
{
    for (int x = -120; x <= 120; x += 60) {
        part(m, &GUNMETAL);
        BOX(m, V(x, 28, -8), V(15, 28, 4), .taper = -.15, .bevel = 2);
        CYL(m, V(x, 56, -8), V(x, 90, -8), 3, 3, .rib = .5, .pitch = 3);
        for (int y = 11; y < 40; y += 24) {
            part(m, &STEEL);
            CYL(m, V(x, y, -4), V(x, y, 6), 10, 10, .bevel = 1);
            CYL(m, V(x, y, 6), V(x, y, 8), 3, 3, .m = &SOOT);
        }
    }
    part(m, &FIRE);
    BOX(m, V(0, 23, 0), V(175, 1.8, 4));
}

static void paint_furniture(Vista *vista, Bake *bake)
{
    static const Placement WORKS[] = {
        {landmark_gasholder, 490, 738, 1.15}, {landmark_blast_furnace, 610, 738, .85},
        {rolling_mill, 975, 730, 1.15},       {landmark_casting_hall, 1180, 608, .8},
        {landmark_headframe, 1490, 688, 1.3}, {0}};
    static const Placement CRYPT[] = {{landmark_arcade, 950, 423, 1.7},
                                      {landmark_ribs, 440, 413, .7, 35},
                                      {landmark_mausoleum, 560, 413, 1.5, 20},
                                      {landmark_giant_skull, 1420, 440, .62, -18},
                                      {0}};
    static const Placement FURNACE[] = {{landmark_forge_tower, 1170, 238, .95, 20},
                                        {landmark_great_chain, 1250, 245, .65},
                                        {landmark_forge_tower, 1330, 238, .95, -20},
                                        {landmark_forge_tower, 1690, 233, 1, 10},
                                        {landmark_great_chain, 1290, 10, 1.1},
                                        {landmark_great_chain, 1650, 10, 1.1},
                                        {0}};
    const Stage stage = {1470,
                         45,
                         1.02,
                         .eye = {0, 0, 520},
                         .ambient = {.12, .1, .12},
                         .haze = rgb(0x581c0c),
                         .haze_units = 400,
                         .lights = {{{-60, -130, 150}, {2.2, .7, .15}, 170, true},
                                    {{0, -6, 14}, {5, 1.5, .25}, 28},
                                    {{-260, 260, 160}, {.5, .5, .6}, 900, true}}};
    vista_fall(vista, V(850, 370, 0), 9);
    vista_fall(vista, V(950, 370, 0), 6);
    vista_place(vista, bake, WORKS, (Air){V(.42, .38, .42), rgb(0x181010), .15, .glow_height = 1});
    vista_place(vista, bake, CRYPT, (Air){V(.5, .6, .6), rgb(0x0c1820), .15, .glow_height = 1});
    vista_place(vista, bake, FURNACE, (Air){V(.4, .3, .3), rgb(0x140808), .2, .glow_height = 1});
    Model *model = bake_model(bake);
    landmark_colossus(model);
    stage_draw(vista, bake, model, &stage);
}

/* The cut face: grey slabs, stained by their strata and lit from the chambers. */
static void paint_rock(Vista *vista)
{
    Vista rock = grey_rock(vista, solid, 5, 22);
    for (int y = 0; y < SURFACE + 8; y++) {
        for (int x = 0; x < WIDTH; x++) {
            float grey = vista_at(&rock, x, y)->x, inside = hi(0, from_open_air(x, y));
            if (grey <= 0) {
                continue;
            }
            float bed = vista_noise(vista, x * .04f, y + stratum_wave(x), 17, 8);
            Vec stone = by_depth(x, y, V(.27, .21, .17), V(.15, .19, .24), V(.25, .13, .12));
            Vec spill = mul(light_at(x, y), .3f * expf(-inside / 30) + .7f * expf(-inside / 3.5f));
            vista_blend(vista, x, y, mul(mad(spill, stone, .1f + 1.9f * bed), grey), sat(grey * 6));
        }
    }
    free(rock.colours);
}

void bake_chart(Bake *bake)
{
    Vista vista = vista_new(WIDTH + 320, HEIGHT); /* what wraps falls in the margin */
    paint_surface(&vista, bake);
    paint_back_walls(&vista);
    paint_furniture(&vista, bake);
    paint_rock(&vista);
    vista_bloom(&vista, .35);
    vista_save(bake, &vista, WIDTH);
}
