/* A slag thrower, pumped by a side handle. The action is how far back the pump is. */
#include "weapons/weapon.h"

static const float STROKE = 15;

static void receiver(Model *model, float action)
{
    part(model, &OXBLOOD);
    BOX(model, V(0, -3.5, -2), V(6, 8.5, 20), .bevel = 3);
    BOX(model, V(0, -3.5, -2), V(9, 12, 15.5), .op = GROOVE, .k = .35);
    BOX(model, V(2.5, 5, 3), V(3.6, 2.2, 8), .op = CUT, .m = &SOOT, .bevel = .6);
    part(model, &CHROME);
    TUBE(model, 1, 1.6, -8 - action * STROKE, 11 - action * STROKE, 3.1, .bevel = .5);
    LIMB(model, V(2, 3, 7 - action * 10), V(7, 5.4, 7 - action * 10), .8, .8);
    BALL(model, V(7.4, 5.6, 7 - action * 10), 1.6, .m = &BRONZE);
    part(model, &BLUED);
    BOX(model, V(0, 5, -13), V(3, 1, 6), .bevel = .6);
    TORUS(model, V(0, 8, -11), 2, .55, .rot = V(90, 0, 0));
    BOX(model, V(0, -3.5, 19), V(6.7, 9.2, 2.2), .bevel = 3);
    BOX(model, V(0, -3.5, -22), V(6.6, 9.1, 2), .bevel = 3);
    rivets(model, &BRONZE, V(2.6, 5.4, -22), V(-2.6, 5.4, -22), 3, .7);
    rivets(model, &BRONZE, V(3, 1.5, -23.8), V(-3, 1.5, -23.8), 2, .9);
    rivets(model, &BRONZE, V(6.6, 1.5, 19), V(6.6, -8.5, 19), 3, .85);
    rivets(model, &BRONZE, V(3.5, 4.7, -9), V(3.5, 4.7, -17), 3, .65);
    for (int i = 0; i < 4; i++) {
        shell(model, V(8, 0, -14 + i * 4.9f), V(8, -11, -14 + i * 4.9f));
    }
    part(model, &TAN);
    BOX(model, V(7.6, -6, -6.6), V(3, 1.7, 10.6), .bevel = 1.1);
    stock(model, -21);
}

static void barrel(Model *model)
{
    part(model, &IRON);
    CYL(model, V(0, 0, 21), V(0, 0, 70), 5.4, 5, .bevel = .5);
    for (int i = 0; i < 4; i++) {
        for (int row = 0; row < 2; row++) {
            float z = 26 + i * 11 + (i > 1) * 1.5f, x = row ? 5.3f : 2.5f, y = row ? .6f : 4.7f;
            LIMB(model, V(x, y, z), V(x, y, z + 5.5f), 1.15, 1.15, .op = CUT, .m = &COALS,
                 .sym = true);
        }
    }
    flange(model, &BRONZE, V(0, 0, 46), 5.9, 1.2);
    flange(model, &BRONZE, V(0, 0, 70), 5.9, 1.5);
    part(model, &BLUED);
    TUBE(model, 0, -8.4, 20, 72, 2.8, .bevel = .6);
    CYL(model, V(0, 0, 71), V(0, 0, 84), 4.2, 6.6, .bevel = .6);
    BOX(model, V(0, 7, 81), V(.6, 2, 2), .taper = -.3);
    BALL(model, V(0, 8.2, 79.4), .8, .m = &FIRE);
    part(model, &COPPER);
    HORN(model, V(6, -3, 20), V(7.5, -3, 40), V(5, -3.5, 69), .9, .9);
}

static void body(Model *model, float action)
{
    receiver(model, action);
    barrel(model);
    float z = 48 - action * STROKE;
    part(model, &WALNUT);
    TUBE(model, 0, -9, z - 11, z + 12, 5.6, .bevel = 1.4, .rib = .6, .pitch = 2.8);
    handle(model, V(5, -8, z), V(25, -14, z));
    if (action > .9f) {
        shell(model, V(3, 15, 2), V(-3, 21, 9));
    }
}

static void hands(Model *model, float action)
{
    gauntlet(model, model->bone,
             (Grip){LEFT_HAND, V(16, -11.3, 48 - action * STROKE), V(-1, .3, 0), V(.3, 1, -.45),
                    V(.3, -.42, -1), 3});
}

static void fire(Discharge *discharge)
{
    discharge_buckshot(discharge, discharge->muzzle);
}

const Weapon SHOTGUN = {
    body,
    hands,
    fire,
    BLAZE_ORANGE,
    {0, 0, 85},
    {1, .55f, .16f},
    .poses = {{'A', {152, 192, 114}, {7.5f, 9, 2}, 0},
              {'B', {156, 206, 114}, {12, 13, 2}, .1f},
              {'C', {156, 224, 118}, {15.5f, 16, 0}, .55f},
              {'D', {158, 236, 117}, {17.5f, 19, -3}, 1}},
    .flashes = {{'A', 'A', 1}, {'B', 'A', .6f}},
};
