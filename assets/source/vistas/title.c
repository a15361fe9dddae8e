/* The title picture: what the foundry dug up rises from the pit, and one man stands before it. The
 * left stays quiet for the logo and the menu, and a 4:3 screen loses 240 pixels of each side. */
#include "monsters/humanoids/humanoids.h"
#include "vistas/landmarks.h"
#include "vistas/stage.h"

enum { WIDTH = 1920, HEIGHT = 1080, RIM = 340, HEART_X = 1385, HEART_Y = 300 };

static float far_side(const Vista *vista, float x, float y, int seed)
{
    return RIM - 20 + 50 * vista_noise(vista, x, 0, 300, seed) - y;
}

static float near_side(const Vista *vista, float x, float y, int seed)
{
    float right = 190 * ease(1440, 1700, x) - 40;
    float left = 260 * ease(640, 60, x) - 40;
    return hi(left, right) + 70 * (vista_noise(vista, x, y, 150, seed) - .5f) - y;
}

static void paint_foundry(Vista *vista, Bake *bake)
{
    static const Placement FAR[] = {{landmark_gasholder, 500, RIM, 1.7},
                                    {landmark_stack, 380, RIM, 2.2},
                                    {landmark_casting_hall, 700, RIM - 10, 1.4, 10},
                                    {landmark_blast_furnace, 880, RIM, 1.6},
                                    {landmark_headframe, 1740, RIM, 2.2},
                                    {landmark_stack, 1870, RIM, 3.4},
                                    {landmark_stack, 70, RIM, 3},
                                    {landmark_blast_furnace, 230, RIM, 2.2, 20},
                                    {0}};
    vista_sky(vista, SKY_NIGHT, RIM - 60, 1);
    vista_glow(vista, V(HEART_X - 30, 640, 0), V(1000, 800, 0), V(1, .36, .1));
    vista_glow(vista, V(740, 600, 0), V(480, 330, 0), V(.55, .22, .06));
    vista_plume(vista, V(380, RIM + 218, 0), 9, rgb(0x14121c), rgb(0x6c3828));
    vista_plume(vista, V(1870, RIM + 336, 0), 14, rgb(0x14121c), rgb(0x6c3828));
    vista_place(vista, bake, FAR, (Air){V(.4, .34, .4), rgb(0x281a22), .45, V(1.4, .4, .05), 300});
    vista_rock(vista, far_side, 3, 44,
               (Air){V(.3, .3, .42), rgb(0x24141a), .35, V(1.5, .42, .06), 230});
    vista_fall(vista, V(640, RIM, 0), 10);
    vista_fall(vista, V(1850, RIM, 0), 12);
    vista_mist(vista, rgb(0xe85414), 330, 3);
    vista_glow(vista, V(830, 170, 0), V(400, 330, 0), V(.9, .36, .07));
}

static void paint_colossus(Vista *vista, Bake *bake)
{
    const Stage stage = {HEART_X,
                         HEART_Y,
                         4.2,
                         .eye = {-50, -30, 520},
                         .ambient = {.1, .11, .17},
                         .haze = rgb(0x581c0c),
                         .haze_units = 220,
                         .lights = {{{-60, -130, 150}, {2.2, .7, .15}, 170, true},
                                    {{0, -6, 14}, {5, 1.5, .25}, 28},
                                    {{-260, 260, 160}, {.42, .62, .9}, 900, true},
                                    {{150, 110, -170}, {2.6, 1.1, .35}, 300},
                                    {{-22, 58, 84}, {2.6, .9, .2}, 17}}};
    Model *model = bake_model(bake);
    landmark_colossus(model);
    stage_draw(vista, bake, model, &stage);
    vista_shafts(vista, V(HEART_X, HEART_Y - 20, 0), 620, V(.3, .11, .02));
    vista_mist(vista, rgb(0xf86818), 210, 6);
    vista_glow(vista, V(1000, 60, 0), V(700, 420, 0), V(.8, .36, .1));
}

static void paint_watcher(Vista *vista, Bake *bake)
{
    Stage stage = {830,
                   70,
                   1.9,
                   .eye = {60, 50, 600},
                   .yaw = 228,
                   .ambient = {.1, .11, .16},
                   .haze_units = 1e4,
                   .lights = {{{170, -6, -120}, {4, 1.7, .4}, 400},
                              {{-200, 260, 60}, {.3, .45, .66}, 900, true}}};
    Model *model = bake_model(bake);
    player_model(model);
    model->bone = joint(WORLD, V(0, 0, 0), V(0, stage.yaw, 0));
    landmark_catwalk(model);
    stage_draw(vista, bake, model, &stage);
}

void bake_title(Bake *bake)
{
    Vista vista = vista_new(WIDTH + 640, HEIGHT); /* what wraps falls in the margin */
    paint_foundry(&vista, bake);
    paint_colossus(&vista, bake);
    vista_rock(&vista, near_side, 8, 80,
               (Air){V(.2, .24, .34), rgb(0x08060a), .2, V(.5, .15, .03), 400});
    paint_watcher(&vista, bake);
    vista_sparks(&vista, 420, 950, V(1, .5, .12));
    vista_bloom(&vista, .5);
    vista_save(bake, &vista, WIDTH);
}
