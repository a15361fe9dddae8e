/* A road breaker fed with a belt. The action is the barrel's stroke against its spring. */
#include "weapons/weapon.h"

static const SideGrip HANDLE = {{7, -10, 40}, UNDERHAND};

static void barrel(Model *model, float action)
{
    float end = 86 - 6 * action;
    part(model, &COALS);
    TUBE(model, 0, 0, 20, 42, 6.3, .bevel = .5);
    part(model, &BLUED);
    for (int i = 0; i < 4; i++) {
        TUBE(model, 0, 0, 22 + i * 6, 24 + i * 6, 7.2, .bevel = .5);
    }
    part(model, &CHROME);
    TUBE(model, 0, 0, 40, end, 2.9, .m = &COALS);
    TUBE(model, 6.4, 5, 18, 62, 1.1, .sym = true);
    coil(model, &CHROME, V(0, 0, 43), 18, 4.6, 4);
    flange(model, &OCHRE, V(0, 0, 62), 8.4, 1.6);
    part(model, &IRON);
    TUBE(model, 0, 0, 63, end, 3.8, .bevel = .5);
    BOX(model, V(0, 0, end), V(6.5, 4.4, 5), .bevel = 2);
    BOX(model, V(0, 10.5, 62), V(.6, 2.4, 1.4), .taper = -.3);
    BALL(model, V(0, 12, 60.6), .8, .m = &FIRE);
}

static void belt(Model *model, float action)
{
    for (int i = 0; i < 11; i++) {
        Vec p = curve(V(7, 2, 0), V(23, 5, 0), V(21, -25, 0), (i + .5f - action * .5f) / 11);
        bullet(model, add(p, V(0, 0, -5)), add(p, V(0, 0, 9)));
        part(model, &BLUED);
        TUBE(model, p.x, p.y, -1.5, 1.5, 2.2, .bevel = .3);
    }
}

static void body(Model *model, float action)
{
    barrel(model, action);
    belt(model, action);
    part(model, &OCHRE);
    BOX(model, V(0, -2, -3), V(9, 9.5, 23), .bevel = 3.6);
    BOX(model, V(0, -2, -1), V(12, 14, 12), .op = GROOVE, .k = .4);
    stripes(model, V(-10, 0, 15.5), V(5, 0, 0), 5, V(1, 14, 3.6), V(0, 30, 0));
    stripes(model, V(-10, 0, -20), V(5, 0, 0), 5, V(1.1, 14, 3.8), V(0, 30, 0));
    BOX(model, V(9, 2, 2), V(3, 2.8, 8.4), .op = CUT, .m = &SOOT, .bevel = .6);
    for (int i = 0; i < 4; i++) {
        BOX(model, V(9, -2, -22 + i * 2.4f), V(1, 3.4, .6), .op = CUT, .m = &SOOT, .sym = true);
    }
    rivets(model, &IRON, V(6.8, 5.8, -22), V(6.8, 5.8, -10), 3, .9);
    part(model, &BLUED);
    BOX(model, V(0, 7.6, -3), V(4, 1.3, 13), .bevel = .9);
    BOX(model, V(0, 9, -3), V(1.2, 1.4, 10), .op = CUT, .m = &SOOT);
    BOX(model, V(0, -2, -27), V(7.6, 8, 2.6), .bevel = 3);
    BOX(model, V(0, -2, -14), V(9.5, 10, 1.6), .bevel = 3.7);
    BOX(model, V(0, -2, 20), V(9.5, 10, 1.4), .bevel = 3.7);
    BOX(model, V(7.4, 6, 2), V(3.6, .7, 8.6), .bevel = .5, .rot = V(0, 0, -32));
    rivets(model, &BRONZE, V(7.6, 6.7, -4), V(7.6, 6.7, 8), 3, .7);
    part(model, &CHROME);
    BOX(model, V(0, 9.4, 3 - 10 * action), V(1.6, 1.6, 2.4), .bevel = .7);
    LIMB(model, V(-4.5, 5, 13), V(-5.5, 10, 13.5), 1, 1);
    gauge(model, V(-5.5, 10, 12), V(.3, .35, -1), 3.4, .3f + .5f * action);
    hose(model, &RUBBER, V(3, 0, -29), V(6, -2, -44), V(8, -24, -36), 2);
    handle(model, V(0, -10, -16), V(0, -28, -21));
    side_handle(model, HANDLE);
    part(model, &BLUED);
    BOX(model, V(3, -8, 40), V(5, 4, 3.4), .bevel = 1.4);
}

static void hands(Model *model, float action)
{
    (void)action;
    side_hand(model, HANDLE);
}

static void fire(Discharge *discharge)
{
    /* The brake throws a cross of flame, which turns from shot to shot. */
    Vec muzzle = discharge->muzzle;
    discharge_jets(discharge, muzzle, 132 * discharge->size, 1);
    for (int i = 0; i < 6; i++) {
        Vec tip = polar(muzzle, i * 60 + (discharge->size < 1 ? 18 : 42),
                        blaze_roll(&discharge->behind, 70, 104));
        blaze_jet(&discharge->behind, muzzle, tip, 13, 1.05f);
    }
}

const Weapon MACHINE_GUN = {
    body,
    hands,
    fire,
    BLAZE_ORANGE,
    {0, 0, 88},
    {.8f, .44f, .13f},
    .poses = {{'A', {129, 206, 146}, {7.5f, 9, 2}, 0}, {'B', {132, 211, 143}, {8.1f, 9, 3}, 1}},
    .flashes = {{'A', 'A', 1}, {'B', 'B', .88f}},
};

/* Braced, it throws its flame flat to the sides. */
static void braced_fire(Discharge *discharge)
{
    discharge_jets(discharge, discharge->muzzle, 170 * discharge->size, 1);
    blaze_flare(&discharge->behind, discharge->muzzle, V(200, 16, 0), 1);
}

const Weapon MACHINE_GUN_BURST = {
    body,
    hands,
    braced_fire,
    BLAZE_ORANGE,
    {0, 0, 88},
    {.8f, .44f, .13f},
    .poses = {{'A', {72, 186, 150}, {5.8f, 5, 0}, 0}, {'B', {73, 190, 146}, {6, 5, .5f}, 1}},
    .flashes = {{'A', 'B', .8f}, {'B', 'B', .62f}},
};
