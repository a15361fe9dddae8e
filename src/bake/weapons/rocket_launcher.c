/* A tapping gun, made to open furnaces, with a rack of rockets. The action opens its vents. */
#include "weapons/weapon.h"

static void tube(Model *model, float action)
{
    part(model, &BLUED);
    TUBE(model, 0, 0, -42, 52, 10, .bevel = 1);
    TUBE(model, 0, 0, -8, 8, 14, .op = GROOVE, .k = .4);
    for (int i = 0; i < 4; i++) {
        BOX(model, V(4.6, 8.8, -24 + i * 3.4f), V(2.6, 1.2, .5f + .5f * action), .op = CUT,
            .rot = V(0, 0, -28), .m = action > 0 ? &FIRE : &SOOT, .sym = true);
    }
    flange(model, &IRON, V(0, 0, -32), 11, 2);
    flange(model, &IRON, V(0, 0, 14), 11, 2);
    part(model, &IRON);
    TUBE(model, 0, 0, 18, 44, 10.8, .rib = .9, .pitch = 3.7);
    CYL(model, V(0, 0, -54), V(0, 0, -40), 12.5, 9, .bevel = 1);
    flange(model, &BRONZE, V(0, 0, 47), 11.6, 1.8);
    part(model, &OCHRE);
    Frame gun = model->bone;
    CYL(model, V(0, 0, 49), V(0, 0, 64), 10.6, 15, .bevel = .8);
    CYL(model, V(0, 0, 52), V(0, 0, 65), 8, 13, .op = CUT, .m = &SOOT);
    for (int i = 0; i < 10; i++) {
        model->bone = joint(gun, V(0, 0, 0), V(0, 0, i * 36));
        stripes(model, V(0, 13, 57), V(0, 0, 0), 1, V(1.8, 4, 12), V(0, 22, 0));
    }
    model->bone = gun;
}

static void body(Model *model, float action)
{
    tube(model, action);
    for (int i = 0; i < 2; i++) {
        rocket(model, V(13.6f + i * 1.4f, 5 - i * 9.5f, -12),
               V(13.6f + i * 1.4f, 5 - i * 9.5f, 25));
    }
    part(model, &BLUED);
    for (int i = 0; i < 2; i++) {
        TUBE(model, 13.6f + i * 1.4f, 5 - i * 9.5f, 3, 6, 4.8, .bevel = .5);
    }
    BOX(model, V(0, 10.4, 0), V(2.6, 1.6, 10), .bevel = .8);
    part(model, &BRONZE);
    TORUS(model, V(0, 15.6, 4), 3.8, .55, .rot = V(90, 0, 0));
    LIMB(model, V(0, 11, 4), V(0, 15.4, 4), .45, .3);
    BALL(model, V(0, 15.6, 4), .55, .m = &RED_LIGHT);
    rivets(model, &RED_LIGHT, V(0, 11.8, -8), V(0, 11.8, -3), 3, .75);
    hose(model, &COPPER, V(-6, 9, -28), V(-8, 15, -8), V(-6, 9, 12), 1.3);
    handle(model, V(0, -10, -14), V(0, -28, -19));
    handle(model, V(8, -7, 36), V(27, -14, 36));
}

static void hands(Model *model, float action)
{
    (void)action;
    gauntlet(model, model->bone,
             (Grip){LEFT_HAND, V(19, -11, 36), V(-1, .37, 0), V(.37, 1, -.5), V(.5, -.5, -1), 3});
}

/* The fire grows for three frames, then is blown out as smoke. */
static void fire(Discharge *discharge)
{
    Blaze *blaze = &discharge->behind;
    float size = discharge->size;
    Vec muzzle = discharge->muzzle;
    bool spent = size < .5f;
    for (int i = 0; (size > .9f || spent) && i < 6; i++) {
        Vec centre = blaze_polar(muzzle, -35 + i * 50, spent ? 92 : 56 * size);
        blaze_cloud(blaze, (Cloud){centre, spent ? 50 : 44 * size, spent ? .5f : 1.5f - size * .68f,
                                   spent ? .82f : .25f, size, i});
    }
    if (!spent) {
        blaze_star(blaze, muzzle, 160 * lo(size, 1), 16, size > 1.1f ? .65f : 1);
    }
    blaze_sparks(blaze, muzzle, 70, 190, 30);
}

const Weapon ROCKET_LAUNCHER = {
    body,
    hands,
    fire,
    BLAZE_ORANGE,
    {0, 0, 64},
    {1, .5f, .14f},
    .poses = {{'A', {140, 214, 156}, {10, 9, 2}, 0}, {'B', {146, 228, 149}, {12, 9, 1}, 1}},
    .flashes = {{'A', 'B', .6f}, {'B', 'B', 1}, {'C', 'B', 1.2f}, {'D', 'B', .4f}},
};
