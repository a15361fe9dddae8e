/* The player's boot and shin. The origin is the ankle, the leg runs back along z, and the toes
 * point along y. The action is how far the foot is drawn back for the blow, in degrees. */
#include "weapons/weapon.h"

static const Material CANVAS = {
    {0x08080a, 0x2c2a26, 0x686050, 0xa8a084}, .05, 8, 0, 0, .35, .3, .9};

/* A strap round a limb that runs along z, with its buckle on the side that the player sees. */
static void strap(Model *model, float z, float radius)
{
    part(model, &TAN);
    TUBE(model, 0, 0, z - 1.8f, z + 1.8f, radius, .bevel = .5);
    Vec buckle = polar(V(0, 0, z), 35, radius);
    part(model, &BRONZE);
    BOX(model, buckle, V(2.4, .9, 2.7), .rot = V(0, 0, -55), .bevel = .4);
    BOX(model, buckle, V(1.3, 2, 1.6), .rot = V(0, 0, -55), .op = CUT);
}

static void shin(Model *model)
{
    part(model, &MITT);
    CYL(model, V(0, 0, 2), V(0, 0, -30), 8.2, 10, .rib = .45, .pitch = 4.5, .lump = .3);
    part(model, &CANVAS);
    LIMB(model, V(0, 0, -34), V(0, -1, -84), 10.4, 13, .lump = .7, .rib = .4, .pitch = 9);
    strap(model, -19, 10.2);
    strap(model, -39, 11.9);
    for (int i = 0; i < 4; i++) {
        float z = -12 - i * 13, r = 9.6f + i * .9f;
        part(model, &LAME);
        CYL(model, V(0, 1, z), V(0, 1, z - 14), r, r + 1.5f, .bevel = .5);
        BOX(model, V(0, r + 2, z - 7), V(r * .74f, 8, 9), .op = CLIP);
        BOX(model, V(0, r + 1.4f, z - 7), V(2.6, 1.3, 6.6), .bevel = 1.1, .rot = V(6, 0, 0));
        rivets(model, &BRONZE, V(r * .55f, r * .88f + 1.6f, z - 10),
               V(-r * .55f, r * .88f + 1.6f, z - 10), 2, .85);
    }
    part(model, &COALS);
    for (int i = 0; i < 3; i++) {
        BOX(model, V(0, 13 + i * .25f, -29 - i * 2.4f), V(1.5, .4, .5));
    }
    part(model, &SCALE);
    ELL(model, V(0, 8, -76), V(11.5, 10, 12));
    for (int side = -1; side <= 1; side += 2) {
        part(model, &SCALE);
        CYL(model, V(side * 7, 0, -1), V(side * 10, 0, -1), 5, 4.2, .bevel = .8);
        BALL(model, V(side * 10, 0, -1), 1.6, .m = &BRONZE);
    }
}

/* The sole lies in the plane z = 12. */
static void foot(Model *model)
{
    part(model, &RUBBER);
    BOX(model, V(0, 23, 13), V(12, 18, 2.8), .rib = .8, .pitch = 3.6);
    ELL(model, V(0, 22, 13), V(11.4, 18.5, 40), .op = CLIP);
    BOX(model, V(0, -1, 13), V(9, 10, 3), .bevel = 2);
    part(model, &MITT);
    ELL(model, V(0, 0, 4), V(8.6, 10, 9));
    ELL(model, V(0, 13, 6), V(9, 15, 9), .k = 3, .lump = .2);
    ELL(model, V(0, 24, 9), V(10, 13, 7.4), .k = 3);
    BOX(model, V(0, 12, -4), V(20, 40, 15), .op = CLIP);
    for (int i = 0; i < 4; i++) {
        float y = 9 + i * 3.9f, z = -3.6f + i * i * .22f;
        part(model, &SEAM);
        HORN(model, V(4.4, y, z + 1.6f), V(0, y + 2, z - 1.6f), V(-4.4, y + 3.9f, z + 2), .6, .6,
             .sym = true);
        part(model, &BRONZE);
        BALL(model, V(4.6, y, z + 1.7f), 1, .sym = true);
    }
    part(model, &SCALE);
    ELL(model, V(0, 27, 9.4), V(10.9, 12.2, 8.8));
    BOX(model, V(0, 36, 0), V(14, 11, 11), .op = CLIP);
    part(model, &OCHRE);
    ELL(model, V(0, 27, 9.4), V(11.3, 12.6, 9.3));
    BOX(model, V(0, 26.4, 0), V(14, 1.9, 11), .op = CLIP);
    stripes(model, V(-10, 26, 4), V(4, 0, 0), 6, V(.9, 5, 9), V(0, 0, 35));
    for (int i = -1; i <= 1; i++) {
        part(model, &CHROME);
        Vec root = V(i * 5.4f, 35.4f - i * i * 1.4f, 4.6f + i * i * .6f);
        CYL(model, root, add(root, V(i * 1.2f, 5.4, -.6)), 1.7, .2);
    }
}

static void leg(Model *model, float action)
{
    Frame ankle = model->bone;
    shin(model);
    model->bone = joint(ankle, V(0, 0, 0), V(-action, 0, 0));
    foot(model);
    glow_light(model, V(8, 22, -26), V(.2, .17, .13), 44);
    model->bone = ankle;
}

const Weapon KICK = {
    .hands = leg,
    .poses = {{'A', {-8, 290, 165}, {10, 30, 10}, -30},
              {'B', {-14, 218, 176}, {21, 30, 0}, -30},
              {'C', {-34, 196, 186}, {24, 30, -8}, -16},
              {'D', {-10, 246, 170}, {16, 32, -14}, -28}},
};
