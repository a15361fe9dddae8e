/* An arc welder with its electrodes drawn apart. The action lifts the cooling flaps. */
#include "weapons/weapon.h"

static const Vec ELECTRODE = {5, 2, 76};

static void emitter(Model *model)
{
    part(model, &ARC_LIGHT);
    TUBE(model, 0, 0, 14, 50, 4.8, .bevel = 1);
    coil(model, &COPPER, V(0, 0, 17), 30, 4.9, 5);
    flange(model, &IRON, V(0, 0, 49), 7.4, 1.6);
    part(model, &BLUED);
    BOX(model, V(0, -7.5, 32), V(4.5, 2, 20), .bevel = 1.2);
    BOX(model, V(0, 0, 50), V(13, 2.6, 2), .bevel = 1.2);
    part(model, &ENAMEL);
    TUBE(model, 10.5, 1, 44, 61, 3, .rib = 1.1, .pitch = 2.8, .sym = true);
    part(model, &COPPER);
    HORN(model, V(10.5, 1, 60), V(13, 2, 72), ELECTRODE, 1.7, .8, .sym = true);
    CYL(model, V(0, 0, 50), V(0, 0, 66), 3.4, .8, .m = &CHROME);
    BALL(model, ELECTRODE, 1.3, .m = &ARC_LIGHT, .sym = true);
    hose(model, &RUBBER, V(8, -1, 12), V(16, 0, 26), V(10.5, 1, 44), 1.4);
    hose(model, &OXBLOOD, V(-8, -1, 12), V(-16, 0, 26), V(-10.5, 1, 44), 1.4);
    glow_light(model, V(4, 10, 26), V(.05, .4, .6), 30);
}

static void body(Model *model, float action)
{
    emitter(model);
    part(model, &TEAL);
    BOX(model, V(0, -2.5, -6), V(9, 8.5, 20), .bevel = 4);
    BOX(model, V(0, -2, -5), V(12, 14, 14), .op = GROOVE, .k = .4);
    BOX(model, V(0, 6, -4), V(4.2, .8, 11), .op = CUT, .m = &ARC_LIGHT);
    for (int i = 0; i < 5; i++) {
        part(model, &IRON);
        BOX(model, V(0, 5.4f + action * 2, -13 + i * 4.5f), V(4.6, .4, 1.1), .bevel = .2,
            .rot = V(-8 - 55 * action, 0, 0));
    }
    flange(model, &BRONZE, V(0, -1, 14), 8.4, 1.5);
    for (int i = 0; i < 2; i++) {
        part(model, &ARC_LIGHT);
        TUBE(model, 10.4, -i * 5.6f, -12, 4, 2, .bevel = .3);
        part(model, &CHROME);
        TUBE(model, 10.4, -i * 5.6f, -16, -11, 2.7, .bevel = .7);
        TUBE(model, 10.4, -i * 5.6f, 3, 7, 2.7, .bevel = .7);
        TUBE(model, 10.4, -i * 5.6f, -4.6, -3.4, 2.4, .bevel = .2);
    }
    gauge(model, V(0, 6.5, -23), V(.15, .8, -1), 4, .75f - .6f * action);
    handle(model, V(0, -10, -16), V(0, -28, -21));
    handle(model, V(4, -9, 30), V(24, -17, 30));
}

static void hands(Model *model, float action)
{
    (void)action;
    gauntlet(model, model->bone,
             (Grip){LEFT_HAND, V(15, -13.4, 30), V(-1, .4, 0), V(.4, 1, -.5), V(.45, -.45, -1), 3});
}

static void fire(Discharge *discharge)
{
    Blaze *blaze = &discharge->behind;
    Vec muzzle = discharge->muzzle;
    blaze_star(blaze, muzzle, 62 * discharge->size, 12, .8f);
    blaze_orb(blaze, muzzle, 28, 1.25f);
    for (int i = 0; i < 7; i++) {
        Vec end = blaze_polar(muzzle, blaze_roll(blaze, 0, 50) + i * 50, 92 * discharge->size);
        blaze_bolt(blaze, muzzle, end, 2.8f, 1);
    }
    blaze_sparks(blaze, muzzle, 50, 120, 14);
    for (int side = -1; side <= 1; side += 2) {
        Vec from = discharge_point(discharge, V(side * 10.5f, 4, 52));
        blaze_bolt(&discharge->before, from, discharge_point(discharge, V(side * 3, 6, 18)), 2.4f,
                   1);
        blaze_bolt(&discharge->before, from, muzzle, 2.4f, 1);
    }
}

const Weapon PLASMA_GUN = {
    body,
    hands,
    fire,
    BLAZE_CYAN,
    {0, 2, 77},
    .poses = {{'A', {168, 200, 126}, {10, 11, 2}, 0}, {'B', {176, 216, 124}, {16, 14, -8}, 1}},
    .flashes = {{'A', 'A', 1}, {'B', 'A', .85f}},
};
