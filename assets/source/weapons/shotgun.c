/* A slag thrower, pumped by a side handle. The action is how far back the pump is. */
#include "weapons/weapon.h"

static const float STROKE = 15;

static SideGrip pump_handle(float action)
{
    return (SideGrip){V(4.5, -12, 48 - action * STROKE), UNDERHAND};
}

static void receiver(Model *model, float action)
{
    part(model, &OXBLOOD);
    BOX(model, V(0, -3.5, -2), V(6, 8.5, 20), .bevel = 3);
    BOX(model, V(0, -3.5, -2), V(9, 12, 15.5), .op = GROOVE, .k = .35);
    BOX(model, V(2.5, 5, 3), V(3.6, 2.2, 8), .op = CUT, .m = &SOOT, .bevel = .6);
    part(model, &CHROME);
    TUBE(model, 1, 1.6, -8 - action * STROKE, 11 - action * STROKE, 3.1, .bevel = .5);
    LIMB(model, V(2, 3, 7 - action * 10), V(7, 5.4, 7 - action * 10), .8, .8);
    BALL(model, V(7.4, 5.6, 7 - action * 10), 1.2, .m = &BLUED);
    part(model, &BLUED);
    BOX(model, V(0, 5, -13), V(3, 1, 6), .bevel = .6);
    BOX(model, V(1.7, 7.2, -13), V(.8, 1.5, 1.6), .bevel = .4, .taper = -.2, .sym = true);
    BALL(model, V(1.7, 7.6, -14.5), .42, .m = &FIRE, .sym = true);
    BOX(model, V(0, -3.5, 19), V(6.7, 9.2, 2.2), .bevel = 3);
    BOX(model, V(0, -3.5, -22), V(6.6, 9.1, 2), .bevel = 3);
    rivets(model, &BRONZE, V(2.6, 5.4, -22), V(-2.6, 5.4, -22), 3, .7);
    flange(model, &BRONZE, V(0, 0, -24.4), 3.4, .9);
    rivets(model, &BRONZE, V(6.6, 1.5, 19), V(6.6, -8.5, 19), 3, .85);
    rivets(model, &BRONZE, V(3.5, 4.7, -9), V(3.5, 4.7, -17), 3, .65);
    for (int i = 0; i < 4; i++) {
        shell(model, V(7.6, -1.5, -12 + i * 4.6f), V(7.6, -10.5, -12 + i * 4.6f));
    }
    part(model, &TAN);
    BOX(model, V(7.3, -7, -5.1), V(2.6, 1.3, 9.8), .bevel = 1.1);
    stock(model, -21);
}

static void barrel(Model *model)
{
    part(model, &BLUED);
    CYL(model, V(0, 0, 21), V(0, 0, 70), 5.4, 5, .bevel = .5);
    for (int i = 0; i < 8; i++) {
        Vec slot = polar(V(0, 0, i < 4 ? 25 : 50), 74 - i % 4 * 32, 5.35f);
        LIMB(model, slot, add(slot, V(0, 0, 16)), .62, .62, .op = CUT, .m = i < 4 ? &COALS : &SOOT,
             .sym = true);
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
    side_handle(model, pump_handle(action));
    if (action > .9f) {
        shell(model, V(3, 15, 2), V(-3, 21, 9));
    }
}

static void hands(Model *model, float action)
{
    side_hand(model, pump_handle(action));
}

static void fire(Discharge *discharge)
{
    discharge_buckshot(discharge, discharge->muzzle, -1);
    discharge_buckshot(discharge, discharge->muzzle, 1);
    if (discharge->size > .9f) {
        discharge_jets(discharge, discharge->muzzle, 135, 4);
    }
}

const Weapon SHOTGUN = {
    body,
    hands,
    fire,
    BLAZE_ORANGE,
    {0, 0, 85},
    {1, .55f, .16f},
    .poses = {{'A', {132, 196, 128}, {5.5f, 9, 2}, 0},
              {'B', {136, 208, 128}, {10, 13, 2}, .1f},
              {'C', {134, 224, 132}, {13.5f, 16, -2}, .55f},
              {'D', {134, 234, 131}, {15.5f, 19, -6}, 1}},
    .flashes = {{'A', 'A', 1}, {'B', 'A', .6f}},
};

/* A slug leaves two thin jets and a ring of smoke, and the view ahead clear. */
static void slug_fire(Discharge *discharge)
{
    Blaze *blaze = &discharge->behind;
    Vec muzzle = discharge->muzzle;
    if (discharge->size > .7f) {
        for (int side = -1; side <= 1; side += 2) {
            blaze_jet(blaze, muzzle, add(muzzle, V(side * 200, -6, 0)), 13, 1.1f);
        }
        blaze_flare(blaze, muzzle, V(110, 46, 0), 1.15f);
        blaze_ring(blaze, muzzle, V(84, 42, 0), 5, .95f);
        return;
    }
    for (int i = 0; i < 16; i++) {
        Vec way = polar(V(0, 0, 0), i * 22.5f, 1);
        blaze_cloud(blaze,
                    (Cloud){add(muzzle, V(way.x * 104, way.y * 50, 0)), 19, .42f, .5f, 1, i});
    }
    blaze_sparks(blaze, muzzle, 60, 150, 14);
}

const Weapon SHOTGUN_SLUG = {
    body,
    hands,
    slug_fire,
    BLAZE_ORANGE,
    {0, 0, 85},
    {1, .55f, .16f},
    .poses = {{'A', {84, 176, 132}, {4.6f, 6, 0}, 0}, {'B', {92, 222, 120}, {9, 6, -4}, 0}},
    .flashes = {{'A', 'B', .8f}, {'B', 'B', .3f}},
};
