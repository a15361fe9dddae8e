/* A tapping gun, made to open furnaces, with a rack of rockets. The action opens its vents. */
#include "weapons/weapon.h"

static const SideGrip HANDLE = {{12, -8, 42}, UNDERHAND};

static void tube(Model *model, float action)
{
    part(model, &OLIVE);
    TUBE(model, 0, 0, -42, 52, 10, .bevel = 1);
    TUBE(model, 0, 0, -8, 8, 14, .op = GROOVE, .k = .4);
    TUBE(model, 0, 0, -11.4, -9.6, 14, .op = PAINT, .m = &ENAMEL);
    TUBE(model, 0, 0, -29, -27, 14, .op = PAINT, .m = &OXBLOOD);
    for (int i = 0; i < 4; i++) {
        BOX(model, V(4.6, 8.8, -24 + i * 3.4f), V(2.6, 1.2, .5f + .5f * action), .op = CUT,
            .rot = V(0, 0, -28), .m = action > 0 ? &FIRE : &SOOT, .sym = true);
    }
    flange(model, &IRON, V(0, 0, -32), 11, 2);
    flange(model, &IRON, V(0, 0, 14), 11, 2);
    part(model, &IRON);
    TUBE(model, 0, 0, 18, 32, 10.8, .rib = .9, .pitch = 3.7);
    CYL(model, V(0, 0, -54), V(0, 0, -40), 12.5, 9, .bevel = 1);
    flange(model, &BRONZE, V(0, 0, 47), 11.6, 1.8);
    part(model, &IRON);
    TUBE(model, 0, 0, 48, 68, 11.6, .bevel = 1.2);
    TUBE(model, 0, 0, 52, 70, 8.6, .op = CUT, .m = &SOOT);
    Frame gun = model->bone;
    for (int i = 0; i < 12; i++) {
        model->bone = joint(gun, V(0, 0, 0), V(0, 0, i * 30));
        BOX(model, V(0, 11.6, 58), V(1.1, 1, 6), .op = CUT, .m = action > 0 ? &FIRE : &SOOT);
    }
    model->bone = gun;
    flange(model, &BRONZE, V(0, 0, 68), 12.6, 1.4);
    part(model, &OCHRE);
    TUBE(model, 0, 0, 32, 45, 11.2, .bevel = .5);
    for (int i = 0; i < 9; i++) {
        model->bone = joint(gun, V(0, 0, 0), V(0, 0, i * 40));
        stripes(model, V(0, 11, 38), V(0, 0, 0), 1, V(1.7, 3, 9), V(0, 26, 0));
    }
    model->bone = gun;
}

static void body(Model *model, float action)
{
    tube(model, action);
    for (int i = 0; i < 2; i++) {
        rocket(model, V(13.6f + i * 1.4f, 5 - i * 9.5f, -6), V(13.6f + i * 1.4f, 5 - i * 9.5f, 25));
    }
    part(model, &BLUED);
    for (int i = 0; i < 2; i++) {
        TUBE(model, 13.6f + i * 1.4f, 5 - i * 9.5f, 5, 8, 4.2, .bevel = .5);
    }
    BOX(model, V(0, 10.4, 0), V(2.6, 1.6, 10), .bevel = .8);
    part(model, &BLUED);
    LIMB(model, V(1.6, 15.6, 4), V(3.6, 15.6, 4), .3, .3, .sym = true);
    TORUS(model, V(0, 15.6, 4), 3.8, .75, .rot = V(90, 0, 0));
    LIMB(model, V(0, 11, 4), V(0, 15.4, 4), .45, .3);
    BALL(model, V(0, 15.6, 4), .55, .m = &RED_LIGHT);
    rivets(model, &RED_LIGHT, V(0, 11.8, -8), V(0, 11.8, -3), 3, .75);
    hose(model, &COPPER, V(-6, 9, -28), V(-8, 15, -8), V(-6, 9, 12), 1.3);
    handle(model, V(0, -10, -14), V(0, -28, -19));
    side_handle(model, HANDLE);
    part(model, &BLUED);
    BOX(model, V(9, -7, 42), V(4, 4, 3.4), .bevel = 1.4);
}

static void hands(Model *model, float action)
{
    (void)action;
    side_hand(model, HANDLE);
}

/* The fire grows for three frames, then is blown out as smoke. */
static void fire(Discharge *discharge)
{
    Blaze *blaze = &discharge->behind;
    float size = discharge->size;
    Vec muzzle = discharge->muzzle;
    bool spent = size < .5f;
    for (int i = 0; (size > 1.1f || spent) && i < 4; i++) {
        Vec centre =
            polar(muzzle, i % 2 * 180 + (i < 2 ? 14 : -20) * (1 - i % 2 * 2), spent ? 100 : 74);
        blaze_cloud(blaze, (Cloud){centre, 46, spent ? .5f : .68f, spent ? .55f : .3f, spent, i});
    }
    for (int i = 0; i < 9 && !spent; i++) {
        Vec way = polar(V(0, 0, 0), i * 30 - 30 + blaze_roll(blaze, -8, 8), 1);
        float reach = 11 + blaze_roll(blaze, 20, 42) * lo(size, 1) * (1 - .45f * way.y);
        blaze_jet(blaze, discharge_point(discharge, mad(V(0, 0, 60), way, 11)),
                  discharge_point(discharge, mad(V(0, 0, 56), way, reach)), 15 * size,
                  .4f + .6f * lo(size, 1));
    }
    if (!spent) {
        blaze_flare(blaze, muzzle, mul(V(150, 110, 0), size), .9f);
    }
    if (size > .9f) {
        discharge_jets(discharge, muzzle, 135 * size, 3);
    }
    blaze_sparks(blaze, muzzle, 60, 160, 20);
}

const Weapon ROCKET_LAUNCHER = {
    body,
    hands,
    fire,
    BLAZE_ORANGE,
    {0, 0, 64},
    {1, .5f, .14f},
    .poses = {{'A', {112, 216, 172}, {8.5f, 8, 2}, 0}, {'B', {116, 230, 165}, {10.5f, 8, 1}, 1}},
    .flashes = {{'A', 'B', .6f}, {'B', 'B', 1}, {'C', 'B', 1.2f}, {'D', 'B', .4f}},
};

/* A small charge, and mostly smoke. */
static void cough(Discharge *discharge)
{
    Blaze *blaze = &discharge->behind;
    bool fresh = discharge->size > .4f;
    for (int i = 0; i < 6; i++) {
        Vec centre = polar(discharge->muzzle, i % 2 * 180 + blaze_roll(blaze, -25, 25),
                           (fresh ? 44 : 62) + i * 7);
        blaze_cloud(blaze, (Cloud){centre, fresh ? 28 : 34, fresh ? .6f : .36f, fresh ? .3f : .55f,
                                   !fresh, i});
    }
    if (fresh) {
        discharge_jets(discharge, discharge->muzzle, 84, 2);
    }
}

const Weapon ROCKET_LOB = {
    body,
    hands,
    cough,
    BLAZE_ORANGE,
    {0, 0, 68},
    {1, .5f, .14f},
    .poses = {{'A', {122, 250, 178}, {22, 7, -3}, 0}, {'B', {126, 276, 170}, {26, 7, -5}, 1}},
    .flashes = {{'A', 'B', .5f}, {'B', 'B', .2f}},
};
