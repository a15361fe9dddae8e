/* An arc welder with its electrodes drawn apart. The action lifts the cooling flaps. */
#include "weapons/weapon.h"

static const SideGrip HANDLE = {{6, -14, 30}, UNDERHAND};

static const Vec ELECTRODE = {5, 2, 76};

/* Dark glass with lightning in it. */
static const Material FILAMENT = {{0x0860c0, 0x30c8ff, 0xd0fcff, 0xffffff}, .glow = true};
static const Material CHARGE = {
    {0x031840, 0x063c84, 0x0c68b8, 0x70d0ff}, .9, 40, .veins = .5f, .vein = &FILAMENT};

static void emitter(Model *model)
{
    part(model, &CHARGE);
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
    part(model, &COPPER);
    BOX(model, V(7, 4.2, -5), V(1.1, .5, 16), .bevel = .3, .rot = V(0, 0, -45), .sym = true);
    rivets(model, &ENAMEL, V(7.3, 4.5, -18), V(7.3, 4.5, 8), 4, 1);
    part(model, &IRON);
    BOX(model, V(0, -2.5, -25), V(9.4, 8.9, 1.8), .bevel = 3.9);
    flange(model, &BRONZE, V(0, -1, 14), 8.4, 1.5);
    for (int i = 0; i < 2; i++) {
        part(model, &CHARGE);
        TUBE(model, 10.4, -i * 5.6f, -12, 4, 2, .bevel = .3);
        part(model, &CHROME);
        TUBE(model, 10.4, -i * 5.6f, -16, -11, 2.7, .bevel = .7);
        TUBE(model, 10.4, -i * 5.6f, 3, 7, 2.7, .bevel = .7);
        TUBE(model, 10.4, -i * 5.6f, -4.6, -3.4, 2.4, .bevel = .2);
    }
    gauge(model, V(1, 8.6, -21), V(.25, .7, -1), 3.2, .75f - .6f * action);
    handle(model, V(0, -10, -16), V(0, -28, -21));
    side_handle(model, HANDLE);
    part(model, &BLUED);
    BOX(model, V(2.5, -11.5, 30), V(4.5, 4.5, 3.4), .bevel = 1.4);
}

static void hands(Model *model, float action)
{
    (void)action;
    side_hand(model, HANDLE);
}

static void fire(Discharge *discharge)
{
    Blaze *blaze = &discharge->behind;
    Vec muzzle = discharge->muzzle;
    if (discharge->size < .5f) {
        /* At rest, a pilot arc. */
        Vec other = V(-ELECTRODE.x, ELECTRODE.y, ELECTRODE.z);
        blaze_bolt(blaze, discharge_point(discharge, ELECTRODE), discharge_point(discharge, other),
                   2, 1.1f);
        return;
    }
    blaze_flare(blaze, muzzle, mul(V(170, 30, 0), discharge->size), 1);
    blaze_flare(blaze, muzzle, V(74, 60, 0), 1.1f);
    for (int side = -1; side <= 1; side += 2) {
        Vec tip = discharge_point(discharge, V(side * ELECTRODE.x, ELECTRODE.y, ELECTRODE.z));
        Vec from = discharge_point(discharge, V(side * 10.5f, 4, 52));
        for (int i = 0; i < 2; i++) {
            Vec end = V(-side * blaze_roll(blaze, 70, 116), blaze_roll(blaze, -44, 0) + i * 44, 0);
            blaze_bolt(blaze, tip, add(tip, end), 2.8f, 1.25f);
        }
        blaze_bolt(&discharge->before, from, discharge_point(discharge, V(side * 3, 6, 18)), 1.9f,
                   1);
        blaze_bolt(&discharge->before, from, muzzle, 2.2f, 1.1f);
    }
}

const Weapon PLASMA_GUN = {
    body,
    hands,
    fire,
    BLAZE_CYAN,
    {0, 2, 77},
    .poses = {{'A', {130, 196, 144}, {8.5f, 10, 2}, 0, .1f},
              {'B', {130, 210, 142}, {15, 13, -8}, 1}},
    .flashes = {{'A', 'A', 1}, {'B', 'A', .85f}},
};

/* The charge climbs the coil, and leaves in long forks. */
static void forked_fire(Discharge *discharge)
{
    Vec muzzle = discharge->muzzle;
    for (int i = 0; i < 4; i++) {
        float side = i % 2 * 2 - 1;
        blaze_bolt(&discharge->before, discharge_point(discharge, V(side * 7, 6, i * 8 - 12)),
                   discharge_point(discharge, V(side * 10.5f, 4, 56)), 1.8f, 1.05f);
        if (discharge->size > .5f) {
            Vec end = V(side * blaze_roll(&discharge->behind, 130, 250), (i < 2 ? 70 : -10), 0);
            blaze_bolt(&discharge->behind, muzzle, add(muzzle, end), 3.2f * discharge->size, 1.25f);
        }
    }
    blaze_flare(&discharge->behind, muzzle, mul(V(130, 56, 0), discharge->size), 1.15f);
}

const Weapon PLASMA_CHAIN = {
    body,
    hands,
    forked_fire,
    BLAZE_CYAN,
    {0, 2, 77},
    {.05f, .4f, .6f},
    .poses = {{'A', {104, 196, 150}, {8, 8, 8}, .6f, .35f}, {'B', {108, 214, 140}, {10, 8, 10}, 1}},
    .flashes = {{'A', 'B', 1}, {'B', 'B', .7f}},
};
