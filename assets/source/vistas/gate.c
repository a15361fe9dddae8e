/* The foundry from its gate: on the night that the player goes in, and the morning that he comes
 * out. The left is for the page's panel. */
#include "monsters/humanoids/humanoids.h"
#include "vistas/landmarks.h"
#include "vistas/stage.h"

enum { WIDTH = 1920, HEIGHT = 1080, HORIZON = 300, GATE_X = 1330, MAN_X = 1250, MAN_Y = 70 };

static const Placement FAR[] = {{landmark_cooling_tower, 180, HORIZON, 3.2},
                                {landmark_stack, 420, HORIZON, 4.4},
                                {landmark_ore_bridge, 660, HORIZON, 2.8},
                                {landmark_stack, 1130, HORIZON, 4.6},
                                {landmark_headframe, 1400, HORIZON, 4.2},
                                {landmark_stack, 1620, HORIZON, 5},
                                {0}};
static const Placement NEAR[] = {{landmark_gasholder, 330, HORIZON - 20, 4},
                                 {landmark_stack, 900, HORIZON - 20, 6.8},
                                 {landmark_casting_hall, 850, HORIZON - 20, 3.8, 12},
                                 {landmark_blast_furnace, 1760, HORIZON - 20, 5.4, -10},
                                 {0}};

static const Material WROUGHT = {{0x060608, 0x202026, 0x4c4a50, 0x98969c}, .3, 16, .2, 0, .5};
static const Material ASHLAR = {{0x0a0808, 0x342824, 0x6c584c, 0xa08c7c}, 0, 1, 0, 0, .5, .2, .8};

/* Two piers under an iron arch, with the leaves ajar and a fence to either side. */
static void gateway(Model *m)
{
    for (int side = -1; side <= 1; side += 2) {
        part(m, &ASHLAR);
        BOX(m, V(side * 36, 30, 0), V(6, 30, 6), .rib = .35, .pitch = 4);
        BOX(m, V(side * 36, 61, 0), V(7.5, 1.6, 7.5), .bevel = .6);
        BOX(m, V(side * 116, 5, 0), V(76, 5, 2.5), .rib = .3, .pitch = 3.3);
        part(m, &WROUGHT);
        BALL(m, V(side * 36, 66, 0), 3.4);
        LIMB(m, V(side * 42, 36, 0), V(side * 192, 36, 0), .5, .5);
        for (int i = 0; i < 30; i++) {
            part(m, &WROUGHT);
            LIMB(m, V(side * (45 + i * 5), 10, 0), V(side * (45 + i * 5), 42, 0), .55, .3);
        }
        part(m, &WROUGHT);
        for (int y = 4; y < 50; y += 21) {
            LIMB(m, V(side * 30, y, 0), V(side * 15, y, 22), .6, .6);
        }
        for (int i = 0; i <= 5; i++) {
            Vec foot = V(side * (30 - i * 3), 1, i * 4.4f);
            LIMB(m, foot, add(foot, V(0, 50 + i, 0)), .55, .35);
        }
    }
    part(m, &WROUGHT);
    HORN(m, V(-33, 62, 0), V(0, 84, 0), V(33, 62, 0), .9, .9);
    HORN(m, V(-31, 55, 0), V(0, 74, 0), V(31, 55, 0), .7, .7);
    TORUS(m, V(0, 70, 0), 6, 1.2, .rot = V(90, 0, 0));
    for (int i = 0; i < 4; i++) {
        BOX(m, V(0, 70, 0), V(8.6, 1, .8), .rot = V(0, 0, i * 45));
    }
}

static const Placement GATE[] = {{gateway, GATE_X, HORIZON - 50, 4.6}, {0}};

/* A road from the gate, with its rails, between rough verges. */
static void paint_ground(Vista *vista, Vec far, Vec near, Vec road)
{
    for (int y = 0; y < HORIZON - 30; y++) {
        float toward = 1 - y / (HORIZON - 30.f), spread = 1 + 3.4f * toward;
        for (int x = 0; x < WIDTH; x++) {
            float across = (x - GATE_X + 120 * toward) / spread, along = 900 / spread;
            float lumps = vista_noise(vista, across + 900, along, 46, 2);
            float slope = lumps - vista_noise(vista, across + 900, along + 7, 46, 2);
            float on_road = ease(135, 105, fabsf(across) + 90 * (lumps - .5f));
            float from_track = fabsf(across - 54);
            float rail = ease(2.6f, 1.4f, fabsf(from_track - 26));
            float sleeper = ease(37, 34, from_track) * ease(.2f, .6f, sinf(along * .17f)) * lumps;
            Vec colour = mix(mix(far, near, sqrtf(toward)), road, on_road * (1 - .75f * toward));
            *vista_at(vista, x, y) =
                mul(colour, (.7f + .6f * lumps + slope) * (1 - hi(.75f * rail, .7f * sleeper)));
        }
    }
}

static void paint_man(Vista *vista, Bake *bake, Stage stage)
{
    for (int y = 0; y < MAN_Y + 14; y++) {
        for (int x = MAN_X - 200; x < MAN_X + 200; x++) {
            float length = MAN_Y - y, across = fabsf(x - MAN_X + .5f * length);
            float shadow = ease(75 + .3f * length, 25, across) * ease(-14, 4, length);
            vista_blend(vista, x, y, mul(*vista_at(vista, x, y), .3f), shadow * .85f);
        }
    }
    Model *model = bake_model(bake);
    player_model(model);
    stage.x = MAN_X;
    stage.y = MAN_Y;
    stage.zoom = 2.5;
    stage.eye = V(0, 70, 600);
    stage.haze_units = 1e4;
    stage_draw(vista, bake, model, &stage);
}

void bake_opening(Bake *bake)
{
    Vista vista = vista_new(WIDTH + 640, HEIGHT); /* what wraps falls in the margin */
    vista_sky(&vista, SKY_NIGHT, HORIZON - 60, 1);
    vista_glow(&vista, V(GATE_X, HORIZON + 60, 0), V(900, 700, 0), V(1.1, .42, .1));
    for (const Placement *p = FAR; p->model; p++) {
        if (p->model == landmark_stack) {
            vista_plume(&vista, V(p->x, p->y + 99 * p->zoom, 0), 4 * p->zoom, rgb(0x14121c),
                        rgb(0x8c4428));
        }
    }
    vista_place(&vista, bake, FAR, (Air){V(.4, .34, .4), rgb(0x502820), .55, V(1.4, .4, .05), 300});
    vista_mist(&vista, rgb(0xe86420), 560, 3);
    vista_place(&vista, bake, NEAR,
                (Air){V(.3, .28, .38), rgb(0x1c1420), .25, V(1.2, .4, .06), 220, V(.5, .2, .04)});
    vista_glow(&vista, V(GATE_X, HORIZON, 0), V(330, 330, 0), V(1.3, .6, .15));
    paint_ground(&vista, rgb(0x502414), rgb(0x0c0c14), rgb(0xf08030));
    vista_place(&vista, bake, GATE,
                (Air){V(.16, .16, .24), rgb(0x08060a), .2, V(.4, .14, .03), 200, V(.5, .2, .04)});
    vista_shafts(&vista, V(GATE_X, HORIZON + 60, 0), 560, V(.2, .08, .015));
    paint_man(&vista, bake,
              (Stage){.yaw = 190,
                      .ambient = {.1, .11, .16},
                      .lights = {{{120, 70, -170}, {4, 1.7, .4}, 400},
                                 {{-200, 260, 160}, {.3, .45, .66}, 900, true}}});
    vista_sparks(&vista, 260, 950, V(1, .5, .12));
    vista_bloom(&vista, .4);
    vista_save(bake, &vista, WIDTH);
}

/* Snow lies on whatever faces up, and the landmarks' lamps are out. */
static void place_in_snow(Vista *vista, Bake *bake, const Placement *placements, Air air, int depth)
{
    for (const Placement *p = placements; p->model; p++) {
        Picture view = placement_render(bake, p);
        int flare = p->model == landmark_blast_furnace ? view.anchor_y - 106 * p->zoom : 0;
        for (int row = hi(0, flare); row < view.height; row++) {
            for (int column = 0; column < view.width; column++) {
                Pixel pixel = picture_get(&view, column, row);
                Vec paint = pixel_colour(pixel);
                float fire = ease(.3f, .45f, paint.x - paint.z);
                float bare = picture_get(&view, column, row - depth).a / 255.f;
                Vec colour = vista_tint(mul(paint, 1 - .92f * fire), air.light);
                vista_blend(vista, p->x + column - view.anchor_x, p->y + view.anchor_y - row,
                            mix(mix(air.rim, colour, bare), air.haze, air.veil), pixel.a / 255.f);
            }
        }
        picture_free(&view);
    }
}

static void paint_snowfall(Vista *vista)
{
    for (int i = 0; i < 1500; i++) {
        float size = 1.6f + 5 * powf(hash(i, 3, 9), 7);
        int centre_x = hash(i, 1, 9) * WIDTH, centre_y = hash(i, 2, 9) * HEIGHT;
        for (int dy = -8; dy <= 8; dy++) {
            for (int dx = -8; dx <= 8; dx++) {
                vista_blend(vista, centre_x + dx, centre_y + dy, V(1.1, 1.1, 1.15),
                            .8f * ease(size, size * .3f, len2(dx, dy)));
            }
        }
    }
}

void bake_ending(Bake *bake)
{
    static const int DAWN[] = {0x2c3850, 0x586c88, 0x9ca4b4, 0xe8d8c4};
    const Vec snow = V(.92, .95, 1.05);
    Vista vista = vista_new(WIDTH + 640, HEIGHT);
    vista_sky(&vista, DAWN, HORIZON - 60, 1);
    vista_glow(&vista, V(GATE_X - 40, HORIZON + 130, 0), V(760, 520, 0), V(.7, .5, .26));
    place_in_snow(&vista, bake, FAR, (Air){V(.5, .56, .7), rgb(0x8c94a8), .62, .rim = snow}, 3);
    vista_mist(&vista, rgb(0xd8d4d4), 600, 3);
    place_in_snow(&vista, bake, NEAR, (Air){V(.5, .58, .74), rgb(0x586478), .3, .rim = snow}, 4);
    vista_mist(&vista, rgb(0xc8ccd8), 400, 4);
    paint_ground(&vista, rgb(0xc8ccdc), rgb(0x7488ac), rgb(0xf8e8d4));
    place_in_snow(&vista, bake, GATE, (Air){V(.46, .52, .66), rgb(0x202838), .15, .rim = snow}, 5);
    paint_man(&vista, bake,
              (Stage){.yaw = 20,
                      .ambient = {.36, .42, .56},
                      .lights = {{{120, 90, -170}, {2.2, 1.7, 1.1}, 400},
                                 {{-200, 260, 260}, {.6, .7, .9}, 900, true}}});
    paint_snowfall(&vista);
    vista_bloom(&vista, .12);
    vista_save(bake, &vista, WIDTH);
}
