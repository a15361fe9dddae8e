/* The three skies. Walls hide the lowest 100 pixels or so, so the scenery stands tall. */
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
        }
    }
}

static void bake_works_sky(Bake *bake)
{
    static const int DUSK[] = {0x12101e, 0x4c2c38, 0xc05c28, 0xffcc70};
    static const Placement FAR[] = {{landmark_stack, 90, 20, 2.2},
                                    {landmark_blast_furnace, 420, 40, 1.6, -20},
                                    {landmark_stack, 700, 20, 2.4},
                                    {landmark_stack, 760, 20, 2},
                                    {landmark_gasholder, 1010, 40, 1.8},
                                    {landmark_headframe, 1190, 50, 1.7},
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
                                     {landmark_blast_furnace, 1520, -20, 2.7, -25},
                                     {landmark_casting_hall, 1760, -20, 2.6, 10},
                                     {landmark_headframe, 1950, 0, 3, -10},
                                     {0}};
    Vista vista = vista_new(SKY_WIDTH, SKY_HEIGHT);
    vista_sky(&vista, DUSK, 60, 1);
    vista_glow(&vista, V(1120, 215, 0), V(520, 300, 0), V(.7, .42, .14));
    vista_rock(&vista, hills, 2, (Air){V(1, .6, .5), rgb(0x8c4830), .8, V(0, 0, 0), 1});
    smoking_stacks(&vista, FAR, rgb(0x4c2c30), rgb(0xb86438));
    vista_place(&vista, bake, FAR, (Air){V(.7, .45, .4), rgb(0x6c3830), .68, V(0, 0, 0), 1});
    vista_mist(&vista, rgb(0xd87030), 230, 3);
    smoking_stacks(&vista, NEAR, rgb(0x1c141c), rgb(0xb05c34));
    vista_place(&vista, bake, NEAR, (Air){V(.7, .5, .48), rgb(0x301c24), .25, V(.7, .3, .05), 110});
    vista_mist(&vista, rgb(0x8c4420), 110, 4);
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
        y - 590 + 130 * vista_noise(vista, x, 0, 260, seed) + 70 * spikes(vista, x, 130, seed + 1);
    float ground = 20 + 70 * spikes(vista, x, 170, seed + 2) - y;
    float column =
        36 + 60 * waist * waist - acosf(columns) * vista->width / (2 * PI * (3 + seed % 3));
    return hi(hi(roof, ground) * .5f, column + 50 * (vista_noise(vista, x, y, 90, seed) - .5f));
}

static float near_roof(const Vista *vista, float x, float y, int seed)
{
    return cavern(vista, x, y * .88f, seed);
}

static void bake_ossuary_sky(Bake *bake)
{
    static const int GLOOM[] = {0x04080c, 0x0c2424, 0x1c6040, 0x78d070};
    static const Placement FAR[] = {
        {landmark_arcade, 150, 40, 2, 15},       {landmark_mausoleum, 560, 50, 1.7, 20},
        {landmark_arcade, 900, 40, 2.2, -10},    {landmark_mausoleum, 1290, 50, 1.9, -20},
        {landmark_mausoleum, 1750, 50, 1.6, 25}, {0}};
    static const Placement NEAR[] = {
        {landmark_mausoleum, 330, 0, 3, 22},        {landmark_ribs, 800, 0, 2.8, 35},
        {landmark_giant_skull, 1070, 30, 2.7, -18}, {landmark_arcade, 1560, 0, 2.9, 12},
        {landmark_mausoleum, 1710, 0, 2.7, -20},    {0}};
    Vista vista = vista_new(SKY_WIDTH, SKY_HEIGHT);
    vista_sky(&vista, GLOOM, 40, .4f);
    vista_rock(&vista, cavern, 2, (Air){V(.4, .7, .6), rgb(0x143c30), .7, V(.3, .9, .3), 400});
    vista_place(&vista, bake, FAR, (Air){V(.4, .6, .5), rgb(0x184430), .6, V(.1, .5, .1), 200});
    vista_mist(&vista, rgb(0x48a850), 260, 3);
    vista_rock(&vista, near_roof, 6, (Air){V(.3, .45, .5), rgb(0x081414), .2, V(.14, .6, .2), 420});
    vista_place(&vista, bake, NEAR,
                (Air){V(.42, .6, .55), rgb(0x0c2018), .2, V(.15, .7, .15), 140});
    for (const Placement *p = NEAR; p->model; p++) {
        if (p->model == landmark_mausoleum) {
            vista_glow(&vista, V(p->x, 108 * p->zoom, 0), V(170, 170, 0), V(.15, .6, .12));
        }
    }
    vista_mist(&vista, rgb(0x2c7838), 120, 4);
    vista_sparks(&vista, 160, 520, V(.3, .9, .3));
    vista_save(bake, &vista, SKY_WIDTH);
}

static float far_wall(const Vista *vista, float x, float y, int seed)
{
    return 480 * vista_noise(vista, x, y * .2f, 300, seed) + 190 - y;
}

/* Buttresses that stand at each quarter of the way round. */
static float buttresses(const Vista *vista, float x, float y, int seed)
{
    float from_axis = fabsf(fmodf(x + 256, 512) - 256);
    float top = 400 + 260 * vista_noise(vista, x, 0, 330, seed);
    return lo(140 - y * .14f - from_axis + 90 * (vista_noise(vista, x, y, 120, seed) - .5f),
              top - y);
}

static void bake_furnace_sky(Bake *bake)
{
    static const int SMOKE[] = {0x0c060a, 0x3c1010, 0xa83010, 0xffa838};
    static const Placement TOWERS[] = {{landmark_forge_tower, 270, 0, 2.8, 20},
                                       {landmark_forge_tower, 720, 0, 2, -20},
                                       {landmark_forge_tower, 1290, 0, 3.1, -15},
                                       {landmark_forge_tower, 1850, 0, 2.2, 25},
                                       {0}};
    static const Placement CHAINS[] = {
        {landmark_great_chain, 768, 110, 2.45}, {landmark_great_chain, 1792, 100, 2.45}, {0}};
    static const Vec FALLS[] = {{150, 290, 13},  {410, 250, 8},  {830, 300, 20},
                                {1160, 270, 10}, {1420, 240, 8}, {1730, 290, 17}};
    Vista vista = vista_new(SKY_WIDTH, SKY_HEIGHT);
    vista_sky(&vista, SMOKE, 330, 1);
    vista_rock(&vista, far_wall, 3,
               (Air){V(.7, .4, .35), rgb(0x4c1810), .5, V(1.4, .45, .08), 260});
    for (int i = 0; i < COUNT_OF(FALLS); i++) {
        vista_fall(&vista, FALLS[i], FALLS[i].z);
    }
    vista_mist(&vista, rgb(0xf06818), 220, 3);
    vista_place(&vista, bake, TOWERS,
                (Air){V(.7, .45, .4), rgb(0x38120c), .2, V(1, .35, .05), 150});
    vista_place(&vista, bake, CHAINS, (Air){V(.8, .5, .4), rgb(0x200c0c), .2, V(1, .35, .05), 200});
    vista_rock(&vista, buttresses, 7,
               (Air){V(.5, .36, .4), rgb(0x14080a), .12, V(1.3, .38, .06), 220});
    vista_mist(&vista, rgb(0xe85810), 100, 4);
    vista_sparks(&vista, 320, 620, V(1, .5, .12));
    vista_save(bake, &vista, SKY_WIDTH);
}

const Asset SKY_TEXTURES[] = {
    {"sky", bake_works_sky},
    {"sky_ossuary", bake_ossuary_sky},
    {"sky_furnace", bake_furnace_sky},
    {0},
};
