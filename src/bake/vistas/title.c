/* The title picture: the foundry on the lip of the pit that it dug. The top and the middle stay
 * quiet, for the logo and the menu. */
#include "monsters/humanoids.h"
#include "vistas/landmarks.h"
#include "vistas/vista.h"

enum { WIDTH = 1920, HEIGHT = 1080, RIM = 560 };

static float far_side(const Vista *vista, float x, float y, int seed)
{
    return RIM + 10 + 50 * vista_noise(vista, x, 0, 300, seed) - y;
}

static float from_middle(const Vista *vista, float x, float y, int seed)
{
    return fabsf(x - WIDTH / 2.f) + 190 * (vista_noise(vista, x, y * 1.4f, 170, seed) - .5f);
}

static float ledges(const Vista *vista, float x, float y, int seed)
{
    return lo(from_middle(vista, x, y, seed) - 240 - y * .5f,
              200 + 30 * vista_noise(vista, x, 0, 90, seed) - y);
}

static float near_sides(const Vista *vista, float x, float y, int seed)
{
    return lo(from_middle(vista, x, y, seed) - 820 + 370 * ease(330, RIM - 30, y), RIM - 20 - y);
}

void bake_title(Bake *bake)
{
    static const int DUSK[] = {0x0a0a14, 0x30202c, 0x8c4024, 0xf0a050};
    static const Placement FAR[] = {{landmark_gasholder, 560, 578, 1.3},
                                    {landmark_stack, 640, 590, 1.5},
                                    {landmark_casting_hall, 800, 580, 1.2, 10},
                                    {landmark_blast_furnace, 1010, 585, 1.1},
                                    {landmark_stack, 1190, 590, 1.3},
                                    {landmark_headframe, 1320, 580, 1.3},
                                    {0}};
    static const Placement TOMBS[] = {{landmark_arcade, 450, 195, 1.9, 25},
                                      {landmark_mausoleum, 330, 200, 1.9, 20},
                                      {landmark_mausoleum, 1570, 200, 1.8, -20},
                                      {landmark_giant_skull, 1430, 195, 1.7, -25},
                                      {0}};
    static const Placement TOWERS[] = {{landmark_forge_tower, 1110, -30, 1.9, -20}, {0}};
    static const Placement NEAR[] = {
        {landmark_stack, 70, 520, 4.2},           {landmark_blast_furnace, 210, 520, 3, 20},
        {landmark_stack, 1800, 520, 4},           {landmark_casting_hall, 1790, 510, 2.1, -15},
        {landmark_headframe, 1500, 525, 2.6, 10}, {0}};
    static const Placement WATCHER[] = {
        {landmark_catwalk, 730, 70, 4.6, 0}, {player_model, 765, 71, 1.75, 222}, {0}};
    Vista vista = vista_new(WIDTH + 640, HEIGHT); /* what wraps falls in the margin */
    vista_sky(&vista, DUSK, RIM, 1);
    vista_plume(&vista, V(640, 738, 0), 6, rgb(0x281c24), rgb(0x8c4830));
    vista_plume(&vista, V(1190, 718, 0), 5, rgb(0x281c24), rgb(0x8c4830));
    vista_place(&vista, bake, FAR, (Air){V(.6, .4, .38), rgb(0x44262a), .6, V(0, 0, 0), 1});
    vista_rock(&vista, far_side, 3,
               (Air){V(.45, .35, .4), rgb(0x20121a), .5, V(1.6, .5, .08), 210});
    vista_fall(&vista, V(680, 585, 0), 9);
    vista_fall(&vista, V(1250, 585, 0), 12);
    vista_mist(&vista, rgb(0xf87820), 420, 3);
    vista_glow(&vista, V(WIDTH / 2.f, -20, 0), V(800, 620, 0), V(.8, .5, .2));
    vista_place(&vista, bake, TOWERS,
                (Air){V(.6, .35, .3), rgb(0x802c10), .35, V(.8, .3, .05), 100});
    vista_glow(&vista, V(400, 320, 0), V(380, 300, 0), V(.05, .5, .16));
    vista_glow(&vista, V(1500, 330, 0), V(380, 300, 0), V(.05, .5, .16));
    vista_place(&vista, bake, TOMBS,
                (Air){V(.5, .72, .55), rgb(0x102018), .2, V(.3, .4, .05), 200});
    vista_rock(&vista, ledges, 5, (Air){V(.35, .45, .4), rgb(0x180c0c), .2, V(.9, .28, .04), 130});
    vista_plume(&vista, V(70, 936, 0), 16, rgb(0x14101a), rgb(0x8c4830));
    vista_plume(&vista, V(1800, 916, 0), 16, rgb(0x14101a), rgb(0x8c4830));
    vista_place(&vista, bake, NEAR,
                (Air){V(.62, .44, .42), rgb(0x1c1218), .2, V(1.4, .5, .08), 330});
    vista_rock(&vista, near_sides, 8,
               (Air){V(.3, .25, .3), rgb(0x08060a), .2, V(.36, .12, .03), 700});
    vista_place(&vista, bake, WATCHER,
                (Air){V(.3, .24, .24), rgb(0x08060a), .25, V(.45, .15, .03), 300});
    vista_sparks(&vista, 420, 950, V(1, .5, .12));
    vista_save(bake, &vista, WIDTH);
}
