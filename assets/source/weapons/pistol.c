/* A rivet gun that throws its rivets red hot. The action is the hammer's fall and the drum's turn.
 */
#include "weapons/weapon.h"

static void drum(Model *model, float action)
{
    Frame gun = model->bone;
    model->bone = joint(gun, V(0, -2.6, 0), V(0, 0, action * 30));
    part(model, &BRONZE);
    TUBE(model, 0, 0, 1, 14, 6.2, .bevel = .9);
    TUBE(model, 0, 0, 3.4, 20, 9, .op = GROOVE, .k = .3);
    for (int i = 0; i < 6; i++) {
        float x = cosf(i * PI / 3), y = sinf(i * PI / 3);
        LIMB(model, V(x * 6.5f, y * 6.5f, 6), V(x * 6.5f, y * 6.5f, 15), 1.5, 1.5, .op = CUT,
             .m = &IRON);
        x = cosf((i + .5f) * PI / 3) * 4.2f;
        y = sinf((i + .5f) * PI / 3) * 4.2f;
        TUBE(model, x, y, 0, 1.4, 1.35, .op = CUT, .m = &SOOT);
        TUBE(model, x, y, 0, 1.7, .55, .op = CUT, .m = &COALS);
    }
    model->bone = gun;
}

static void barrel(Model *model)
{
    part(model, &STEEL);
    BOX(model, V(0, .6, 27), V(3.1, 3.5, 12.5), .bevel = 1.6);
    for (int i = 0; i < 4; i++) {
        BOX(model, V(3.1, .8, 19.5f + i * 4.4f), V(.7, 1.2, .8), .rot = V(20, 0, 0), .op = CUT,
            .m = &COALS, .sym = true);
    }
    part(model, &OXBLOOD);
    BOX(model, V(0, -5, 23), V(2.9, 3, 8.5), .bevel = 1.3);
    rivets(model, &BRONZE, V(2.8, -5, 17.5), V(2.8, -5, 28.5), 3, .7);
    part(model, &CHROME);
    TUBE(model, 0, -4.8, 30, 39, 1.4, .bevel = .3);
    flange(model, &BRONZE, V(0, .6, 39), 4.2, 1.1);
    part(model, &IRON);
    CYL(model, V(0, .6, 40), V(0, .6, 46), 3.8, 3.2, .bevel = .6, .rib = .4, .pitch = 2);
    BOX(model, V(0, 5.2, 42), V(.5, 1.8, 1.8), .taper = -.25);
    BALL(model, V(0, 6.3, 40.6), .55, .m = &FIRE);
}

static void body(Model *model, float action)
{
    drum(model, action);
    barrel(model);
    part(model, &IRON);
    BOX(model, V(0, 4.3, 17), V(1.7, .8, 20), .bevel = .5);
    for (int i = 0; i < 9; i++) {
        BOX(model, V(0, 5.2, 6 + i * 3.4f), V(2, .45, .5), .op = CUT);
    }
    BOX(model, V(1.35, 5.8, -1.5), V(.6, 1.1, 1.2), .bevel = .3, .sym = true);
    BALL(model, V(1.35, 6, -2.6), .36, .m = &FIRE, .sym = true);
    part(model, &BLUED);
    BOX(model, V(0, -2.6, -3), V(2.6, 6.8, 3.6), .bevel = 1.3);
    BOX(model, V(0, -9.6, 5), V(2.5, 1.6, 11), .bevel = 1);
    BOX(model, V(0, -7, -7), V(2.4, 2.6, 4.5), .bevel = 1.3, .rot = V(-20, 0, 0));
    BOX(model, V(0, 2, -6), V(1.05, 5, 3), .op = CUT, .m = &SOOT);
    rivets(model, &BRONZE, V(2.5, 1.5, -3), V(2.5, -6.5, -3), 3, .65);
    part(model, &IRON);
    Vec spur = mix(V(0, 1.4, -11), V(0, 4, -7.4), action);
    HORN(model, V(0, -3, -5), V(0, 1.5, -6), spur, 1.1, .9);
    BOX(model, spur, V(1.3, .6, 1.5), .bevel = .4, .rot = V(-20, 0, 0));
    part(model, &WALNUT);
    BOX(model, V(0, -18, -8), V(2.6, 11, 3.8), .bevel = 1.8, .rot = V(14, 0, 0));
    part(model, &BRONZE);
    TORUS(model, V(0, -13.5, 2), 4.2, .6, .rot = V(0, 0, 90));
}

static void hands(Model *model, float action)
{
    (void)action;
    gauntlet(model, model->bone,
             (Grip){RIGHT_HAND, V(0, -16.5, -7), V(0, 1, .24), V(-1, 0, .1), V(-.12, -.8, -.8), 3,
                    .on_trigger = true});
    glow_light(model, V(16, -12, -12), V(.2, .17, .13), 30);
}

static void fire(Discharge *discharge)
{
    discharge_jets(discharge, discharge->muzzle, 88, 3);
    blaze_rosette(&discharge->behind, discharge->muzzle, 62, 7, 1);
    /* Gas escapes between the drum and the barrel. */
    Vec gap = discharge_point(discharge, V(4, 0, 15));
    blaze_jet(&discharge->behind, gap, polar(gap, 196, 64), 9, .7f);
    blaze_jet(&discharge->behind, gap, polar(gap, 20, 84), 10, .7f);
}

const Weapon PISTOL = {
    body,
    hands,
    fire,
    BLAZE_ORANGE,
    {0, .6f, 47},
    {.6f, .33f, .1f},
    .poses = {{'A', {94, 120, 154}, {5, 17, -2}, 0},
              {'B', {99, 132, 148}, {9, 17, -4}, 1},
              {'C', {104, 138, 146}, {12.5f, 17, -6}, .5f}},
    .flashes = {{'A', 'B', .55f}},
};

/* The left hand steadies the right, and the barrel takes a charge. */
static void both_hands(Model *model, float action)
{
    hands(model, action);
    gauntlet(model, model->bone,
             (Grip){LEFT_HAND, V(2, -21, -5), V(0, 1, .3), V(1, 0, .1), V(.6, -.8, -.7), 6.4f,
                    .thumb_ahead = true});
    part(model, &BLUE_LIGHT);
    for (int i = 0; i < 3; i++) {
        TORUS(model, V(0, .6, 21 + i * 6), 4.5, .55, .rot = V(90, 0, 0));
    }
}

static void charge(Discharge *discharge)
{
    Blaze *blaze = &discharge->behind;
    Vec muzzle = discharge->muzzle;
    float size = discharge->size;
    if (size > .6f) {
        blaze_flare(blaze, muzzle, V(170, 26, 0), 1.1f);
        blaze_ring(blaze, muzzle, V(92, 40, 0), 3.4f, .9f);
        discharge_jets(discharge, muzzle, 74, 2);
        return;
    }
    for (int i = 0; i < size * 8; i++) {
        float side = i % 2 * 2 - 1;
        blaze_bolt(&discharge->before, discharge_point(discharge, V(side * 6, 0, 8)),
                   discharge_point(discharge, V(side * 3, 3, 28 + 32 * size)), 1.6f, 1);
    }
    blaze_flare(blaze, muzzle, mul(V(110, 40, 0), size), 1.1f);
}

const Weapon PISTOL_BOLT = {
    body,
    both_hands,
    charge,
    BLAZE_BLUE,
    {0, .6f, 47},
    {.15f, .35f, .9f},
    .poses = {{'A', {72, 120, 152}, {4.5f, 14, -2}, 0, .2f},
              {'B', {62, 116, 150}, {4, 12, 0}, 0, .5f},
              {'C', {72, 160, 140}, {15.5f, 12, -5}, 1}},
    .flashes = {{'A', 'C', .7f}},
};
