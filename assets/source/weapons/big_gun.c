/* A crucible furnace with a piece of the deep fire shut in it. The action spreads its tongs. */
#include "effects/effects.h"
#include "weapons/weapon.h"

static const SideGrip HANDLE = {{21, -2, 22}, OVERHAND};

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
    static const Material CRACK = {{0x900c30, 0xff4048, 0xffc890, 0xffffff}, .glow = true};
    static const Material MELT = {{0x14020a, 0x400818, 0x701428, 0xb04040},
                                  .3,
                                  12,
                                  0,
                                  0,
                                  .3,
                                  .5,
                                  .5,
                                  .veins = .95f,
                                  .vein = &CRACK};
    static const Material ROUSED = {
        {0x400818, 0x901430, 0xc02838, 0xf06050}, .veins = 1.7f, .vein = &CRACK};
    part(model, action > 0 ? &ROUSED : &MELT);
    TUBE(model, 0, 0, -6, 24, 14.6, .lump = .5);
    part(model, &STAR_LIGHT);
    BALL(model, V(0, 5, 58), 4.5f + 3 * action);
    for (int i = 0; i < 14; i++) {
        model->bone = joint(gun, V(0, 0, 0), V(0, 0, i * 360.f / 14));
        part(model, &BLUED);
        HORN(model, V(0, 15, -6), V(0, 19, 8), V(0, 15, 23), 1.3f - .3f * action,
             1.3f - .3f * action);
    }
    model->bone = gun;
    flange(model, &BRONZE, V(0, 0, -7), 17.6, 2);
    flange(model, &BRONZE, V(0, 0, 24), 17.6, 2);
    part(model, &IRON);
    CYL(model, V(0, 0, 26), V(0, 0, 44), 16, 9, .rib = 1, .pitch = 3.4);
    part(model, &BLUED);
    TUBE(model, 0, 0, -20, -8, 16.4, .bevel = 1.5);
    ELL(model, V(0, 0, -20), V(15, 15, 11), .m = &OXBLOOD);
    for (int i = 0; i < 8; i++) {
        Vec way = polar(V(0, 0, 0), i * 45 + 8, 1);
        part(model, &IRON);
        HORN(model, mad(V(0, 0, -20), way, 15), mad(V(0, 0, -25), way, 15),
             mad(V(0, 0, -27), way, 11.4f), 1.1, 1.1);
    }
    flange(model, &IRON, V(0, 0, -19), 17, 1.3);
    flange(model, &BRONZE, V(0, 0, -27), 12, 1.2);
    part(model, &OCHRE);
    TORUS(model, V(0, 0, -34), 9, 1.2, .rot = V(90, 0, 0));
    for (int i = 0; i < 5; i++) {
        LIMB(model, V(0, 0, -31), polar(V(0, 0, -34), i * 72 + action * 36, 9), 1.4, .8);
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
        gauge(model, V(side * 6.5f, 16.5, -18), V(side * .1f + .15f, .6, -1), 3.5,
              .2f + .75f * action);
    }
    handle(model, V(0, -16, -14), V(0, -32, -19));
}

static void hands(Model *model, float action)
{
    (void)action;
    side_handle(model, HANDLE);
    side_hand(model, HANDLE);
}

static void fire(Discharge *discharge)
{
    Blaze *blaze = &discharge->behind;
    Vec muzzle = discharge->muzzle;
    float size = discharge->size;
    blaze_flare(blaze, muzzle, V(170, 104, 0), 1);
    if (size > 1) {
        discharge_jets(discharge, muzzle, 170, 3);
        blaze_ring(blaze, muzzle, V(176, 58, 0), 5, .6f);
    }
    blaze_flare(&discharge->before, discharge_point(discharge, V(0, 9, 58)), V(48, 40, 0), 1.2f);
    /* While it charges, it draws the air in. */
    for (int i = 0; i < 34 && size < 1; i++) {
        Vec from = polar(muzzle, blaze_roll(blaze, -30, 210), blaze_roll(blaze, 70, 150));
        blaze_streak(blaze, from, mix(from, muzzle, .3f), 1.4f, blaze_roll(blaze, .4f, .9f));
    }
    for (int i = 0; i < 4; i++) {
        Vec cage = polar(V(0, 0, 22), 10 + i * 45, 16);
        blaze_bolt(&discharge->before, discharge_point(discharge, cage), muzzle, 2.4f, 1.1f);
    }
}

const Weapon BIG_GUN = {
    body,
    hands,
    fire,
    BLAZE_ROSE,
    {0, 4, 62},
    {1, .35f, .4f},
    .poses = {{'A', {100, 210, 190}, {14, 10, 0}, 0}, {'B', {102, 218, 185}, {15, 10, -1}, 1}},
    .flashes = {{'A', 'B', .7f}, {'B', 'B', 1.25f}},
};

/* The fire is wound up between the tongs. */
static void whirl(Discharge *discharge)
{
    float size = discharge->size;
    for (int arm = 0; arm < 3; arm++) {
        paint_whirl(&discharge->behind, discharge->muzzle, mul(V(230, 100, 0), size),
                    arm * 120 + size * 160, 12);
    }
    blaze_flare(&discharge->before, discharge_point(discharge, V(0, 9, 58)), V(48, 40, 0), 1.2f);
}

const Weapon BIG_GUN_VORTEX = {
    body,
    hands,
    whirl,
    BLAZE_ROSE,
    {0, 4, 62},
    {1, .35f, .4f},
    .poses = {{'A', {92, 222, 196}, {13, 9, 10}, 1.5f}, {'B', {90, 232, 190}, {13, 9, 18}, 2.2f}},
    .flashes = {{'A', 'A', .6f}, {'B', 'A', .85f}, {'C', 'B', 1.15f}},
};
