/* A crucible furnace with a piece of the deep fire shut in it. The action spreads its tongs. */
#include "weapons/weapon.h"

static Vec tong_tip(float action)
{
    return V(0, 9 + 6 * action, 66);
}

static void tongs(Model *model, float action)
{
    Frame gun = model->bone;
    for (int i = 0; i < 4; i++) {
        model->bone = joint(gun, V(0, 0, 0), V(0, 0, 45 + i * 90));
        Vec knee = V(0, 19 + 3 * action, 48);
        part(model, &BLUED);
        LIMB(model, V(0, 14, 28), knee, 2.8, 2.4);
        part(model, &CHROME);
        HORN(model, knee, add(knee, V(0, 0, 12)), tong_tip(action), 2.6, .7);
        BALL(model, tong_tip(action), 1.3, .m = &STAR_LIGHT);
        part(model, &BRONZE);
        CYL(model, add(knee, V(-3, 0, 0)), add(knee, V(3, 0, 0)), 3.2, 3.2, .bevel = .7);
    }
    model->bone = gun;
}

static void crucible(Model *model, float action)
{
    Frame gun = model->bone;
    static const Material MELT = {{0x600828, 0xc01840, 0xf04050, 0xff7058}, .glow = true};
    part(model, &MELT);
    TUBE(model, 0, 0, -6, 24, 14.2, .lump = .5);
    for (int i = 0; i < 70; i++) {
        Vec bubble = blaze_polar(V(0, 0, lerp(-4, 22, hash(i, 1, 3))), i * 137.5f, 14);
        BALL(model, bubble, 1 + 1.6f * hash(i, 2, 3), .k = 1, .m = i % 3 ? &STAR_LIGHT : &FLASH);
    }
    part(model, &STAR_LIGHT);
    BALL(model, V(0, 0, 52), 5 + 3 * action);
    for (int i = 0; i < 14; i++) {
        model->bone = joint(gun, V(0, 0, 0), V(0, 0, i * 360.f / 14));
        part(model, &IRON);
        HORN(model, V(0, 15, -6), V(0, 19, 8), V(0, 15, 23), 1.7f - .5f * action,
             1.7f - .5f * action);
    }
    model->bone = gun;
    flange(model, &BRONZE, V(0, 0, -7), 17.6, 2);
    flange(model, &BRONZE, V(0, 0, 24), 17.6, 2);
    part(model, &IRON);
    CYL(model, V(0, 0, 26), V(0, 0, 44), 16, 9, .rib = 1, .pitch = 3.4);
    part(model, &BLUED);
    TUBE(model, 0, 0, -20, -8, 16.4, .bevel = 1.5);
    ELL(model, V(0, 0, -20), V(15, 15, 11), .m = &OXBLOOD);
    flange(model, &IRON, V(0, 0, -19), 17, 1.3);
    flange(model, &BRONZE, V(0, 0, -27), 12, 1.2);
    part(model, &OCHRE);
    TORUS(model, V(0, 0, -34), 9, 1.2, .rot = V(90, 0, 0));
    for (int i = 0; i < 5; i++) {
        LIMB(model, V(0, 0, -31), blaze_polar(V(0, 0, -34), i * 72 + action * 36, 9), 1.4, .8);
    }
    glow_light(model, V(0, 25, 8), V(.4, .1, .08), 30);
}

static void body(Model *model, float action)
{
    crucible(model, action);
    tongs(model, action);
    for (int side = -1; side <= 1; side += 2) {
        part(model, &COPPER);
        LIMB(model, V(side * 21, -3, -14), V(side * 21, -3, 14), 5, 5);
        flange(model, &IRON, V(side * 21, -3, -10), 5.6, 1.2);
        flange(model, &IRON, V(side * 21, -3, 10), 5.6, 1.2);
        hose(model, &RUBBER, V(side * 21, -2, 18), V(side * 23, 3, 36), V(side * 11, 2, 36), 1.8);
        hose(model, &RUBBER, V(side * 21, -2, -18), V(side * 19, 2, -34), V(side * 8, 2, -28), 1.8);
        gauge(model, V(side * 6.5f, 16.5, -18), V(side * .1f + .15f, .6, -1), 4.2,
              .2f + .75f * action);
    }
    handle(model, V(0, -16, -14), V(0, -32, -19));
}

static void hands(Model *model, float action)
{
    (void)action;
    handle(model, V(24, -4, 4), V(44, -8, 4));
    gauntlet(model, model->bone,
             (Grip){LEFT_HAND, V(35, -6.2, 4), V(-1, .2, 0), V(.2, 1, -.5), V(.1, -.7, -1), 3});
}

static void fire(Discharge *discharge)
{
    Blaze *blaze = &discharge->behind;
    Vec muzzle = discharge->muzzle;
    float size = discharge->size;
    blaze_star(blaze, muzzle, 125 * size, 18, .9f);
    blaze_orb(blaze, muzzle, 66 * size, 1.3f);
    blaze_ring(blaze, muzzle, V(135 * size, 100 * size, 0), 5 * size, .9f);
    blaze_sparks(blaze, muzzle, 80 * size, 190 * size, 36);
    for (int i = 0; i < 6; i++) {
        Vec cage = V(16 * cosf(i * PI / 5), 16 * sinf(i * PI / 5), 22);
        blaze_bolt(&discharge->before, discharge_point(discharge, cage), muzzle, 2.8f, 1);
        blaze_bolt(blaze, muzzle, blaze_polar(muzzle, i * 44 - 20, 165 * size), 3.4f, 1);
    }
}

const Weapon BIG_GUN = {
    body,
    hands,
    fire,
    BLAZE_ROSE,
    {0, 4, 62},
    {1, .35f, .4f},
    .poses = {{'A', {136, 212, 164}, {15, 11, 0}, 0}, {'B', {140, 220, 159}, {16, 11, -1}, 1}},
    .flashes = {{'A', 'B', .7f}, {'B', 'B', 1.25f}},
};
