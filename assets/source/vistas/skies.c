/* The skies. Walls hide the lowest 100 pixels or so, so the scenery stands tall. */
#include "catalogue.h"
#include "vistas/landmarks.h"
#include "vistas/vista.h"

static float hills(const Vista *vista, float x, float y, int seed)
{
    return 330 * vista_noise(vista, x, 0, 420, seed) - 10 - y;
}

static void smoking_stacks(Vista *vista, const Placement *placements, Vec shadow, Vec lit)
{
    for (const Placement *p = placements; p->model; p++) {
        if (p->model == landmark_stack) {
            vista_plume(vista, V(p->x, p->y + 99 * p->zoom, 0), 4 * p->zoom, shadow, lit);
        } else if (p->model == landmark_cooling_tower) {
            vista_plume(vista, V(p->x, p->y + 86 * p->zoom, 0), 20 * p->zoom, lit, rgb(0xf0a868));
        }
    }
}

static void bake_works_sky(Bake *bake)
{
    static const Placement FAR[] = {{landmark_stack, 90, 20, 2.2},
                                    {landmark_blast_furnace, 420, 40, 1.6, -20},
                                    {landmark_stack, 700, 20, 2.4},
                                    {landmark_stack, 760, 20, 2},
                                    {landmark_cooling_tower, 1420, 50, 2.1},
                                    {landmark_cooling_tower, 520, 60, 2.2},
                                    {landmark_headframe, 1230, 50, 1.7},
                                    {landmark_stack, 1530, 20, 2.3},
                                    {landmark_blast_furnace, 1830, 40, 1.7, 15},
                                    {0}};
    static const Placement NEAR[] = {{landmark_stack, 200, 0, 3.5},
                                     {landmark_stack, 290, 0, 3},
                                     {landmark_casting_hall, 230, -10, 3, 14},
                                     {landmark_gasholder, 590, -10, 2.9},
                                     {landmark_casting_hall, 1080, -20, 2.4, -18},
                                     {landmark_blast_furnace, 850, -10, 3.2, 10},
                                     {landmark_stack, 1330, 0, 3.8},
                                     {landmark_ore_bridge, 1580, 0, 3.1, -12},
                                     {landmark_casting_hall, 1760, -20, 2.6, 10},
                                     {landmark_headframe, 1950, 0, 3, -10},
                                     {0}};
    Vista vista = vista_new(SKY_WIDTH, SKY_HEIGHT);
    vista_sky(&vista, SKY_DUSK, 60, 1);
    Vec glare = V(1130, 200, 0); /* not a sun: the sky is seen twice in a turn */
    vista_glow(&vista, glare, V(560, 320, 0), V(.9, .5, .14));
    vista_glow(&vista, V(1600, 190, 0), V(420, 220, 0), V(.6, .26, .06));
    vista_rock(&vista, hills, 2, 30, (Air){V(1, .6, .5), rgb(0x8c4830), .8, V(0, 0, 0), 1});
    smoking_stacks(&vista, FAR, rgb(0x4c2c30), rgb(0xb86438));
    vista_place(&vista, bake, FAR, (Air){V(.7, .45, .4), rgb(0x6c3830), .68, V(0, 0, 0), 1});
    vista_mist(&vista, rgb(0xd87030), 230, 3);
    smoking_stacks(&vista, NEAR, rgb(0x1c141c), rgb(0xb05c34));
    vista_place(&vista, bake, NEAR,
                (Air){V(.36, .33, .44), rgb(0x1c1624), .25, V(.8, .3, .05), 100, V(.55, .24, .05)});
    vista_mist(&vista, rgb(0xa85428), 140, 4);
    vista_shafts(&vista, glare, 480, V(.1, .04, .01));
    vista_bloom(&vista, .2);
    vista_save(bake, &vista, SKY_WIDTH);
}

static float spikes(const Vista *vista, float x, float size, int seed)
{
    return powf(sat(1 - 4.5f * fabsf(vista_noise(vista, x, 0, size, seed) - .5f)), 3);
}

/* A roof of stalactites, with here and there a column that reaches the floor. */
static float cavern(const Vista *vista, float x, float y, int seed)
{
    float columns = cosf(x * 2 * PI * (3 + seed % 3) / vista->width + seed * 2 + y * .0007f);
    float waist = (y - 230) / 260;
    float roof =
        y - 500 + 190 * vista_noise(vista, x, 0, 260, seed) + 130 * spikes(vista, x, 110, seed + 1);
    float ground = 20 + 70 * spikes(vista, x, 170, seed + 2) - y;
    float column =
        36 + 60 * waist * waist - acosf(columns) * vista->width / (2 * PI * (3 + seed % 3));
    return hi(hi(roof, ground) * .5f, column + 50 * (vista_noise(vista, x, y, 90, seed) - .5f));
}

static float far_columns(const Vista *vista, float x, float y, int seed)
{
    return cavern(vista, x * 3, y * 1.35f, seed) / 3;
}

static float near_roof(const Vista *vista, float x, float y, int seed)
{
    return cavern(vista, x, y * .88f, seed);
}

static void bake_ossuary_sky(Bake *bake)
{
    static const int GLOOM[] = {0x04060e, 0x101c30, 0x245058, 0x88d898};
    static const Placement FAR[] = {
        {landmark_arcade, 150, 40, 2, 15},       {landmark_mausoleum, 560, 50, 1.7, 20},
        {landmark_arcade, 900, 40, 2.2, -10},    {landmark_mausoleum, 1290, 50, 1.9, -20},
        {landmark_mausoleum, 1750, 50, 1.6, 25}, {0}};
    static const Placement NEAR[] = {
        {landmark_mausoleum, 330, 0, 3, 22},        {landmark_ribs, 800, 0, 2.8, 35},
        {landmark_giant_skull, 1070, 10, 3.1, -18}, {landmark_arcade, 1560, 0, 2.9, 12},
        {landmark_mausoleum, 1710, 0, 2.7, -20},    {0}};
    Vista vista = vista_new(SKY_WIDTH, SKY_HEIGHT);
    vista_sky(&vista, GLOOM, 40, 0);
    vista_rock(&vista, far_columns, 4, 12,
               (Air){V(.4, .6, .8), rgb(0x1c3c48), .85, V(.3, .9, .5), 400});
    vista_rock(&vista, cavern, 2, 20,
               (Air){V(.4, .6, .8), rgb(0x142c38), .62, V(.25, .8, .4), 400});
    vista_place(&vista, bake, FAR, (Air){V(.4, .6, .5), rgb(0x1c4444), .6, V(.1, .5, .1), 200});
    vista_mist(&vista, rgb(0x68c088), 290, 3);
    vista_beam(&vista, 1230, 60, V(.3, .4, .52));
    vista_beam(&vista, 130, 44, V(.24, .33, .46));
    vista_rock(&vista, near_roof, 6, 30,
               (Air){V(.3, .4, .6), rgb(0x080e18), .3, V(.14, .6, .28), 230});
    vista_place(&vista, bake, NEAR,
                (Air){V(.52, .58, .68), rgb(0x0c1820), .2, V(.12, .6, .15), 140, V(.12, .22, .26)});
    for (const Placement *p = NEAR; p->model; p++) {
        if (p->model == landmark_mausoleum) {
            vista_glow(&vista, V(p->x, 108 * p->zoom, 0), V(170, 170, 0), V(.15, .6, .12));
        }
    }
    vista_mist(&vista, rgb(0x48a068), 170, 4);
    vista_sparks(&vista, 160, 520, V(.3, .9, .3));
    vista_bloom(&vista, .3);
    vista_save(bake, &vista, SKY_WIDTH);
}

static float far_wall(const Vista *vista, float x, float y, int seed)
{
    return 210 + 60 * vista_noise(vista, x, 0, 200, seed) - y;
}

enum { CRATER_X = 1010, CRATER_Y = 300 };

static float volcano(const Vista *vista, float x, float y, int seed)
{
    float out = hi(0, fabsf(x - CRATER_X) - 36);
    return 140 + (CRATER_Y - 140) * expf(-out / 130) + 14 * vista_noise(vista, x, y, 40, seed) - y;
}

static void paint_eruption(Vista *vista)
{
    Vec crater = V(CRATER_X, CRATER_Y, 0);
    vista_glow(vista, crater, V(330, 240, 0), V(.5, .2, .04));
    vista_plume(vista, crater, 44, rgb(0x140810), rgb(0xa03410));
    vista_glow(vista, crater, V(70, 110, 0), V(1.6, 1, .3));
    vista_rock(vista, volcano, 4, 14,
               (Air){V(.6, .3, .3), rgb(0x381010), .5, V(.9, .25, .04), 400});
    for (int stream = -2; stream <= 2; stream++) {
        for (int fallen = 0; fallen < 120; fallen++) {
            float wander = 60 * (vista_noise(vista, stream * 99, fallen, 30, 3) - .5f);
            float x = CRATER_X + stream * (13 + fallen * .4f) + wander * fallen / 90;
            vista_glow(vista, V(x, CRATER_Y + 2 - fallen, 0), V(4, 4, 0), V(.6, .2, .03));
        }
    }
}

/* Pairs of pinnacles, which the chains hang between. */
static float buttresses(const Vista *vista, float x, float y, int seed)
{
    float from_axis = fabsf(fabsf(fmodf(x + 512, 1024) - 512) - 256);
    float top = 330 + 260 * vista_noise(vista, x, 0, 330, seed);
    return lo(100 - y * .15f - from_axis + 70 * (vista_noise(vista, x, y, 120, seed) - .5f),
              top - y);
}

static void bake_furnace_sky(Bake *bake)
{
    static const int SMOKE[] = {0x0c060a, 0x3c1010, 0xa83010, 0xffa838};
    static const Placement TOWERS[] = {{landmark_forge_tower, 30, 0, 3, 20},
                                       {landmark_forge_tower, 580, 0, 2, -20},
                                       {landmark_forge_tower, 1450, 0, 2.3, -15},
                                       {landmark_forge_tower, 1910, 20, 1.7, 25},
                                       {0}};
    static const Placement CHAINS[] = {
        {landmark_great_chain, 512, 110, 2.45}, {landmark_great_chain, 1536, 100, 2.45}, {0}};
    static const Vec FALLS[] = {
        {140, 232, 10}, {440, 232, 16}, {880, 232, 8}, {1150, 232, 11}, {1620, 232, 18}};
    Vista vista = vista_new(SKY_WIDTH, SKY_HEIGHT);
    vista_sky(&vista, SMOKE, 170, 1);
    for (int x = 0; x < SKY_WIDTH; x += 512) {
        vista_glow(&vista, V(x, 215, 0), V(420, 230, 0), V(.75, .36, .08));
    }
    paint_eruption(&vista);
    vista_rock(&vista, far_wall, 3, 20,
               (Air){V(.6, .4, .45), rgb(0x381418), .45, V(1.4, .45, .08), 260});
    for (int i = 0; i < COUNT(FALLS); i++) {
        vista_fall(&vista, FALLS[i], FALLS[i].z);
    }
    vista_mist(&vista, rgb(0xf06818), 220, 3);
    vista_place(&vista, bake, TOWERS,
                (Air){V(.42, .36, .42), rgb(0x180a10), .2, V(1, .35, .05), 100, V(.5, .16, .03)});
    vista_place(&vista, bake, CHAINS, (Air){V(.4, .3, .3), rgb(0x140808), .3, V(.6, .2, .03), 200});
    vista_rock(&vista, buttresses, 7, 30,
               (Air){V(.5, .36, .4), rgb(0x14080a), .12, V(1.3, .38, .06), 260});
    vista_mist(&vista, rgb(0xe85810), 100, 4);
    vista_sparks(&vista, 320, 620, V(1, .5, .12));
    vista_bloom(&vista, .25);
    vista_save(bake, &vista, SKY_WIDTH);
}

/* These two are dim and have no buildings, so that a level's own landmarks stand out. */
static void bake_cavern_sky(Bake *bake)
{
    static const int GLOOM[] = {0x04040c, 0x0e1028, 0x262c4c, 0x586490};
    Vista vista = vista_new(SKY_WIDTH, SKY_HEIGHT);
    vista.palette_size = 40;
    vista_sky(&vista, GLOOM, 60, 0);
    vista_rock(&vista, far_columns, 5, 12,
               (Air){V(.4, .45, .8), rgb(0x1c2044), .88, V(.3, .35, .8), 400});
    vista_mist(&vista, rgb(0x4c5490), 300, 5);
    vista_beam(&vista, 760, 50, V(.24, .26, .36));
    vista_rock(&vista, cavern, 7, 22,
               (Air){V(.35, .4, .7), rgb(0x0c0e22), .62, V(.22, .28, .7), 300});
    vista_mist(&vista, rgb(0x303868), 150, 6);
    vista_save(bake, &vista, SKY_WIDTH);
}

static void bake_ash_sky(Bake *bake)
{
    static const int ASH[] = {0x0c1018, 0x283444, 0x687078, 0xe0c088};
    Vista vista = vista_new(SKY_WIDTH, SKY_HEIGHT);
    vista.palette_size = 96;
    vista_sky(&vista, ASH, 120, 1);
    vista_glow(&vista, V(CRATER_X, 200, 0), V(520, 220, 0), V(.4, .24, .06));
    vista_rock(&vista, hills, 5, 30, (Air){V(.6, .65, .8), rgb(0x485260), .88, V(0, 0, 0), 1});
    vista_plume(&vista, V(420, 110, 0), 30, rgb(0x181c28), rgb(0x706860));
    vista_plume(&vista, V(1500, 110, 0), 22, rgb(0x181c28), rgb(0x706860));
    vista_mist(&vista, rgb(0x8c8478), 200, 3);
    vista_rock(&vista, hills, 9, 30, (Air){V(.4, .45, .6), rgb(0x1c2430), .72, V(0, 0, 0), 1});
    vista_mist(&vista, rgb(0x485058), 110, 4);
    vista_save(bake, &vista, SKY_WIDTH);
}

const Asset SKY_TEXTURES[] = {
    {"sky", bake_works_sky},           {"sky_ossuary", bake_ossuary_sky},
    {"sky_furnace", bake_furnace_sky}, {"sky_cavern", bake_cavern_sky},
    {"sky_ash", bake_ash_sky},         {0},
};
