/* Two lengths of steam main on a brass breech. The action runs through the reload: the barrels are
 * fully open at 1, the spent shells fly at 2, new ones come at 3 and are pushed home at 4. */
#include "weapons/weapon.h"

static const SideGrip HANDLE = {{8, -5, 36}, OVERHAND};
static const float BORE = 5.1f; /* each barrel's distance from the middle */

static Frame barrels_frame(Frame gun, float action)
{
    Frame hinge = joint(gun, V(0, -8, 9), V(34 * sat(action), 0, 0));
    return joint(hinge, V(0, 8, -9), V(0, 0, 0));
}

/* How far behind the chambers the shells' bases are. */
static float shell_offset(float action)
{
    return action == 3 ? 17 : action == 4 ? 5 : .5f;
}

static void barrel(Model *model, float x, float action)
{
    part(model, &BLUED);
    TUBE(model, x, 0, 0, 72, 4.5, .bevel = .4);
    CYL(model, V(x, 0, 0), V(x, 0, 16), 5.5, 5.1, .bevel = .7, .m = &STEEL);
    for (int i = 0; i < 5; i++) {
        Vec flute = polar(V(x, 0, 4), 18 + i * 36, 5.6f);
        LIMB(model, flute, add(flute, V(0, 0, 8)), .7, .7, .op = CUT, .m = &BLUED);
    }
    TUBE(model, x, 0, -1, 14, 3.1, .op = CUT, .m = &SOOT);
    TUBE(model, x, 0, 7, 15, 3.2, .op = PAINT, .m = &COALS);
    flange(model, &BRONZE, V(x, 0, 17), 5.7, 1.3);
    part(model, &COALS);
    TUBE(model, x, 0, 38, 54, 4.6, .bevel = .2);
    coil(model, &COPPER, V(x, 0, 37), 18, 4.6, 5);
    flange(model, &BRONZE, V(x, 0, 62), 5.5, 1.3);
    part(model, &IRON);
    CYL(model, V(x, 0, 64), V(x, 0, 75), 4.7, 6, .bevel = .6);
    if (action == 2) {
        Vec nose = V(x * 1.5f + 1, 7 + x * .2f, -9);
        shell(model, mad(nose, unit(V(x * 1.5f, 7, -8)), 13), nose);
    } else {
        float back = shell_offset(action);
        shell(model, V(x, 0, -back), V(x, 0, 14.5f - back));
    }
}

static void breech(Model *model, float action)
{
    part(model, &BLUED);
    BOX(model, V(0, -4, -9), V(9.6, 7.4, 8.4), .bevel = 3.2);
    TUBE(model, BORE, 0, -5, -.7, 5.6, .bevel = 1.6, .sym = true, .k = .8, .m = &BRONZE);
    BOX(model, V(0, -4, -11), V(12, 12, 4), .op = GROOVE, .k = .3);
    BOX(model, V(0, -9, 4), V(8.6, 3, 8), .bevel = 1.6);
    BOX(model, V(9, -4, -9), V(3, 3.2, 5), .op = CUT, .m = &IRON, .bevel = 2.6);
    rivets(model, &CHROME, V(8.2, -9, 9), V(-8.2, -9, 9), 2, 1.9);
    rivets(model, &BRONZE, V(7.6, 2, -8), V(7.6, 2, -14), 3, .7);
    part(model, &BRONZE);
    BOX(model, V(0, 3.4, -12), V(1.5, .9, 8), .bevel = .6, .rot = V(0, 28 * sat(action), 0));
    part(model, &CHROME);
    HORN(model, V(6, 1, -13), V(6, 7.5, -11), V(6, 7, -17), 1.6, .9, .sym = true);
    BOX(model, V(6, 7, -17), V(1.5, .6, 1.8), .bevel = .4, .sym = true);
    stock(model, -16);
}

static void body(Model *model, float action)
{
    Frame gun = model->bone;
    breech(model, action);
    model->bone = barrels_frame(gun, action);
    barrel(model, BORE, action);
    barrel(model, -BORE, action);
    part(model, &OXBLOOD);
    BOX(model, V(0, 4, 36), V(1.6, 1.5, 35), .bevel = .6);
    BOX(model, V(0, 6.5, 69), V(.6, 2, 2), .taper = -.3, .m = &IRON);
    BALL(model, V(0, 7.8, 67.4), .85, .m = &FIRE);
    rivets(model, &CHROME, V(0, 5.4, 5), V(0, 5.4, 59), 8, .7);
    part(model, &WALNUT);
    BOX(model, V(0, -6, 34), V(9, 4.2, 20), .bevel = 3);
    side_handle(model, HANDLE);
    model->bone = gun;
}

static void hands(Model *model, float action)
{
    Frame gun = model->bone, barrels = barrels_frame(gun, action);
    if (action < 3) {
        model->bone = barrels;
        side_hand(model, HANDLE);
    } else {
        gauntlet(model, barrels,
                 (Grip){LEFT_HAND, V(15, -3, 1 - shell_offset(action)), V(-.5, .7, -.4),
                        V(.6, .7, .3), V(.9, -.8, -.9), 3});
    }
    model->bone = gun;
}

static void fire(Discharge *discharge)
{
    for (int side = -1; side <= 1; side += 2) {
        discharge_buckshot(discharge, discharge_point(discharge, V(-side * BORE * 1.6f, 1, 76)),
                           side);
    }
    if (discharge->size > .9f) {
        discharge_jets(discharge, discharge->muzzle, 190, 4);
        for (int side = -1; side <= 1; side += 2) {
            blaze_rosette(&discharge->behind,
                          discharge_point(discharge, V(side * BORE * 1.4f, 2, 76)), 84, 9, 1);
        }
    }
}

const Weapon DOUBLE_SHOTGUN = {
    body,
    hands,
    fire,
    BLAZE_ORANGE,
    {0, 0, 76},
    {1, .55f, .16f},
    .poses = {{'A', {124, 210, 124}, {6.5f, 7, -5}, 0},
              {'B', {132, 228, 118}, {14, 10, -10}, 0},
              {'C', {128, 200, 132}, {25, 19, -12}, .6f},
              {'D', {116, 184, 138}, {35, 22, -12}, 2},
              {'E', {112, 176, 140}, {37, 21, -8}, 3},
              {'F', {110, 172, 142}, {38, 20, -8}, 4},
              {'G', {116, 194, 134}, {27, 16, -8}, .55f},
              {'H', {124, 202, 125}, {13, 9, -6}, 0}},
    .flashes = {{'I', 'A', 1.1f}, {'J', 'A', .6f}},
};

/* A fan of fire that spreads to both sides, and then breaks up. */
static void flame(Discharge *discharge)
{
    Blaze *blaze = &discharge->behind;
    Vec muzzle = discharge->muzzle;
    float age = (1.2f - discharge->size) / .8f;
    for (int i = 9; i >= 0; i--) {
        float side = i % 2 * 2 - 1, out = (i + 2) / 11.f;
        Vec centre = add(muzzle, V(side * out * (170 + 110 * age),
                                   blaze_roll(blaze, -22, 8) + 24 * age * out, 0));
        blaze_cloud(blaze, (Cloud){centre, 30 + 24 * out + 8 * age, .84f - .26f * age - .12f * out,
                                   .15f + .5f * age, age * 2, i});
        if (age < .7f) {
            blaze_jet(blaze, muzzle, mix(muzzle, centre, 1.25f), 17, .95f - .4f * age);
        }
    }
    blaze_sparks(blaze, muzzle, 90, 280, 40);
}

const Weapon DOUBLE_SHOTGUN_FLAME = {
    body,
    hands,
    flame,
    BLAZE_ORANGE,
    {0, 0, 76},
    {1, .55f, .16f},
    .poses = {{'A', {104, 236, 122}, {6, 7, 4}, 0}},
    .flashes = {{'A', 'A', 1.2f}, {'B', 'A', .85f}, {'C', 'A', .4f}},
};
