/* A rail cutter. The action is the blade's turn, in teeth; from 2 on, the teeth are red hot. */
#include "weapons/weapon.h"

enum { TEETH = 20 };

static const Vec HUB = {0, 0, 52};
static const float BLADE_RADIUS = 21;

static void blade(Model *model, float action)
{
    Frame gun = model->bone;
    Frame disc = joint(gun, HUB, V(action * 360 / TEETH, 0, 0));
    model->bone = disc;
    part(model, &CHROME);
    CYL(model, V(-.6, 0, 0), V(.6, 0, 0), BLADE_RADIUS, BLADE_RADIUS, .m = &STEEL);
    CYL(model, V(-2, 0, 0), V(2, 0, 0), 17.5, 17.5, .op = GROOVE, .k = .3);
    for (int i = 0; i < 6; i++) {
        Vec hole = V(0, 12.5f * cosf(i * PI / 3), 12.5f * sinf(i * PI / 3));
        BALL(model, hole, 2.6, .op = CUT);
    }
    for (int i = 0; i < TEETH; i++) {
        model->bone = joint(disc, V(0, 0, 0), V(i * 360.f / TEETH, 0, 0));
        part(model, action >= 2 ? &COALS : &CHROME);
        CYL(model, V(0, BLADE_RADIUS - 1.5f, -.6), V(0, BLADE_RADIUS + 3.8f, 2.6), 2.1, .2);
        BOX(model, V(0, BLADE_RADIUS, 0), V(.9, 8, 8), .op = CLIP);
    }
    model->bone = gun;
    part(model, &OCHRE);
    CYL(model, add(HUB, V(-2.6, 0, 0)), add(HUB, V(2.6, 0, 0)), 26.5, 26.5, .bevel = 1.2);
    CYL(model, add(HUB, V(-4, 0, 0)), add(HUB, V(4, 0, 0)), 18.5, 18.5, .op = CUT);
    BOX(model, add(HUB, V(0, 0, -30)), V(6, 40, 20), .op = CLIP, .rot = V(-8, 0, 0));
    stripes(model, add(HUB, V(0, -21, -20)), V(0, 7, 0), 8, V(6, 1.4, 16), V(35, 0, 0));
    part(model, &BLUED);
    BOX(model, V(3.6, 0, 33), V(1.8, 4.6, 22), .bevel = 1.4, .sym = true);
    rivets(model, &CHROME, V(5.3, 0, 22), V(5.3, 0, 43), 4, .9);
    part(model, &BRONZE);
    CYL(model, add(HUB, V(-6, 0, 0)), add(HUB, V(6, 0, 0)), 5.6, 5.6, .bevel = 1);
    CYL(model, add(HUB, V(-8, 0, 0)), add(HUB, V(8, 0, 0)), 2.4, 2.4, .bevel = .6, .m = &CHROME);
}

static void body(Model *model, float action)
{
    blade(model, action);
    part(model, &OXBLOOD);
    BOX(model, V(0, -3, 0), V(9, 9, 17), .bevel = 4);
    BOX(model, V(0, -3, 0), V(12, 14, 11), .op = GROOVE, .k = .4);
    part(model, &IRON);
    CYL(model, V(0, 5, 2), V(0, 13, 4), 5.6, 5.2, .rib = 1.3, .pitch = 1.9);
    CYL(model, V(0, 13, 4), V(0, 16.5, 4.8), 1.2, 1, .m = &ENAMEL, .rib = .3, .pitch = 1);
    hose(model, &RUBBER, V(0, 16.5, 4.8), V(-3, 22, -6), V(-4, 6, -11), .7);
    part(model, &BRONZE);
    CYL(model, V(8, -3, -2), V(11.5, -3, -2), 7.4, 6.6, .bevel = .8);
    for (int i = -2; i <= 2; i++) {
        BOX(model, V(11.5, -3 + i * 2.2f, -2), V(1, .55, 5 - i * i * .55f), .op = CUT, .m = &COALS);
    }
    part(model, &COPPER);
    HORN(model, V(-4, 9, 3), V(-13, 8, 2), V(-12, 15, -6), 2, 2.3);
    BALL(model, V(-12, 16.4, -7.4), 1.9, .op = CUT, .m = &SOOT);
    gauge(model, V(3, 7.5, -12), V(.5, .8, -.8), 3.6, action >= 2 ? .95f : .2f + action * .25f);
    handle(model, V(0, -2, -17), V(0, -12, -35));
    handle(model, V(7, -5, 16), V(28, -13, 14));
}

static void hands(Model *model, float action)
{
    (void)action;
    gauntlet(
        model, model->bone,
        (Grip){LEFT_HAND, V(19, -9.6, 15), V(-1, .38, .1), V(.38, 1, -.5), V(.1, -.55, -1), 3});
}

static void fire(Discharge *discharge)
{
    Vec bite = discharge->muzzle;
    blaze_star(&discharge->behind, bite, 38, 9, 1.1f);
    for (int i = 0; i < 60; i++) {
        Blaze *blaze = i % 3 ? &discharge->behind : &discharge->before;
        float angle = blaze_roll(blaze, 170, 390), far = blaze_roll(blaze, 30, 190);
        Vec head = blaze_polar(bite, angle, far);
        blaze_streak(blaze, mix(bite, head, .75f), head, 1.6f, blaze_roll(blaze, .55f, 1));
    }
}

const Weapon SAW = {
    body,
    hands,
    fire,
    BLAZE_ORANGE,
    {0, 15, 70},
    {1, .55f, .16f},
    .poses = {{'A', {150, 212, 144}, {12, 24, 17}, 2, .6f},
              {'B', {152, 210, 147}, {12.6f, 24, 18}, 2.5f, .7f},
              {'C', {158, 224, 140}, {9, 25, 17}, 0},
              {'D', {159, 226, 140}, {9.3f, 25, 17.5f}, .5f}},
};
