/* A rail cutter. The action is the blade's turn, in teeth; from 2 on, the teeth are red hot. */
#include "weapons/weapon.h"

static const SideGrip HANDLE = {{8, -4, 10}, OVERHAND};

enum { TEETH = 20 };

static const Vec HUB = {0, 0, 52};
static const float BLADE_RADIUS = 21;

static void blade(Model *model, float action)
{
    Frame gun = model->bone;
    Frame disc = joint(gun, HUB, V(action * 360 / TEETH, 0, 0));
    model->bone = disc;
    part(model, &CHROME);
    CYL(model, V(-.7, 0, 0), V(.7, 0, 0), BLADE_RADIUS, BLADE_RADIUS);
    CYL(model, V(-2, 0, 0), V(2, 0, 0), 13, 13, .op = PAINT, .m = &BLUED);
    if (action >= 2) {
        TORUS(model, V(0, 0, 0), BLADE_RADIUS, 1.6, .rot = V(0, 0, 90), .op = PAINT, .m = &COALS);
    }
    CYL(model, V(-2, 0, 0), V(2, 0, 0), 17.5, 17.5, .op = GROOVE, .k = .3);
    for (int i = 0; i < 6; i++) {
        Vec hole = V(0, 12.5f * cosf(i * PI / 3), 12.5f * sinf(i * PI / 3));
        BALL(model, hole, 2.2, .op = CUT, .m = &CHROME);
        LIMB(model, hole, V(0, 20 * cosf(i * PI / 3 + .5f), 20 * sinf(i * PI / 3 + .5f)), .9, .8,
             .op = CUT, .m = &CHROME);
    }
    for (int i = 0; i < TEETH; i++) {
        model->bone = joint(disc, V(0, 0, 0), V(i * 360.f / TEETH, 0, 0));
        part(model, action >= 2 ? &COALS : &CHROME);
        CYL(model, V(0, BLADE_RADIUS - 1.5f, -.6), V(0, BLADE_RADIUS + 3.8f, 2.6), 2.1, .2);
        BOX(model, V(0, BLADE_RADIUS, 0), V(.9, 8, 8), .op = CLIP);
    }
    model->bone = gun;
    glow_light(model, add(HUB, V(22, 10, 0)), V(.3, .3, .32), 46);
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
    HORN(model, V(-4, 9, 3), V(-9, 10, 6), V(-7, 19, 6), 2, 2.3);
    BALL(model, V(-6.8, 20.6, 5.4), 1.9, .op = CUT, .m = &SOOT);
    gauge(model, V(3, 7.5, -12), V(.5, .8, -.8), 3.6, action >= 2 ? .95f : .2f + action * .25f);
    handle(model, V(0, -2, -17), V(0, -12, -35));
    side_handle(model, HANDLE);
}

static void hands(Model *model, float action)
{
    (void)action;
    side_hand(model, HANDLE);
}

static void fire(Discharge *discharge)
{
    Vec bite = discharge->muzzle;
    blaze_flare(&discharge->behind, bite, V(44, 26, 0), 1.1f);
    /* The teeth throw sparks down their own path, and these curve as they fall. */
    for (int i = 0; i < 70; i++) {
        Blaze *blaze = i % 4 ? &discharge->behind : &discharge->before;
        float angle = i % 3 ? blaze_roll(blaze, 165, 250) : blaze_roll(blaze, -20, 25);
        float far = blaze_roll(blaze, 24, 120);
        Vec head = polar(add(bite, V(0, -far * far * .003f, 0)), angle, far);
        Vec tail = polar(add(bite, V(0, -far * far * .002f, 0)), angle, far * .82f);
        blaze_streak(blaze, tail, head, 1.3f, 1.15f - far / 260);
    }
}

const Weapon SAW = {
    body,
    hands,
    fire,
    BLAZE_ORANGE,
    {0, 15, 70},
    {1, .55f, .16f},
    .poses = {{'A', {134, 220, 160}, {11, 24, 17}, 2, .6f},
              {'B', {136, 218, 163}, {11.6f, 24, 18}, 2.5f, .7f},
              {'C', {140, 228, 156}, {9, 25, 17}, 0},
              {'D', {141, 230, 156}, {9.3f, 25, 17.5f}, .5f}},
};

/* Laid over and thrust out at arm's length. */
const Weapon SAW_LUNGE = {
    body,
    hands,
    fire,
    BLAZE_ORANGE,
    {0, 15, 70},
    {1, .55f, .16f},
    .poses = {{'A', {146, 252, 152}, {14, 22, 4}, 2.2f},
              {'B', {104, 224, 178}, {17, 20, 36}, 2, .6f},
              {'C', {100, 220, 183}, {17.4f, 20, 39}, 2.5f, .7f}},
};
