/* The warden: a night watchman of the Ossuary, thin and upright in an ash-white coat and a broad
 * iron hat, with a cold lantern and a long carbine. */
#include "core/carnage.h"
#include "kit/ironwork.h"
#include "monsters/humanoids/humanoids.h"
#include "monsters/motion.h"
#include "monsters/outfit.h"

static const Material COAT = {{0x0c0e18, 0x687080, 0xc8ccc8, 0xfffcf0}, .05, 8, 0, 0, .36, .2, .4};
static const Material BLACK_IRON = {
    {0x030408, 0x10141e, 0x262e40, 0x5c6880}, .2, 24, .1, 0, .3, .05, .6};
static const Material COLD_LIGHT = {{0x06405c, 0x14a8d0, 0x78f0ff, 0xf0ffff}, .glow = true};

static void head(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &SOOT);
    ELL(model, V(0, 5, 0), V(6, 7.5, 6.4));
    part(model, &BRASS);
    CYL(model, V(2.9, 5.4, 4), V(3.3, 5.2, 7), 3.1, 3.1, .sym = true);
    part(model, while_alive(fit, &COLD_LIGHT));
    BALL(model, V(3.3, 5.2, 6.4), 2.4, .sym = true);
    part(model, &STEEL);
    LIMB(model, V(0, 1.5, 5), V(0, -4, 9.5), 2.8, 1.8, .rib = .7, .pitch = 2);
    model->bone = tossed(joint(model->bone, V(0, 10, 0), V(-7, 0, 0)),
                         joint(WORLD, V(-58, 2, 14), V(6, 0, -8)), 20, fit->pose->death * 1.1f);
    part(model, &BLACK_IRON); /* hat */
    CYL(model, V(0, -.6, 0), V(0, 3.4, 0), 20, 7);
    TORUS(model, V(0, -.4, 0), 19.6, .9, .m = &COAT);
    ELL(model, V(0, 3, 0), V(7.2, 8, 7.6));
    CYL(model, V(0, 2, 0), V(0, 4.6, 0), 7.9, 7.6, .m = &COAT);
    LIMB(model, V(0, 10, 0), V(0, 18, 0), 1.7, .3, .m = &BRASS);
}

static void chest(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &COAT);
    BOX(model, V(0, 12, 0), V(10, 15, 7.4), .taper = .2, .bevel = 4.6, .lump = .4);
    BOX(model, V(-6, 10, 9), V(7, 18, 6), .op = GROOVE, .k = .6);
    part(model, &BRASS);
    for (int i = 0; i < 4; i++) {
        BALL(model, V(3.6, 2 + i * 4.6, 6.7 + i * .4), 1.1, .sym = true);
    }
    /* A cape of two tiers, and a turned-up collar. */
    for (int tier = 0; tier < 2; tier++) {
        float hem = 14 + tier * 7, width = 21 - tier * 2.5f;
        part(model, &COAT);
        ELL(model, V(0, hem - 2, -1), V(width + 1, 17.5 - tier * 5.5, 13.5 - tier * .4),
            .lump = .25);
        BOX(model, V(0, hem + 20, 0), V(30, 20, 30), .rot = V(-12, 0, 0), .op = CLIP, .lump = .8);
        BOX(model, V(0, hem - 19, 0), V(30, 20.6, 30), .rot = V(-12, 0, 0), .op = PAINT,
            .m = &BLACK_IRON);
        BOX(model, V(0, 20, 13), V(6, 14, 9), .taper = -.5, .op = CUT, .m = &SUIT);
    }
    part(model, &SUIT);
    CYL(model, V(0, 28, 0), V(0, 37, -1), 6.6, 9.4);
    CYL(model, V(0, 28, 3), V(0, 39, 3), 5, 9, .op = CUT, .m = &SOOT);
    chain(model, &BRASS, V(-8, 26, 9), V(0, 17, 12), V(8, 26, 9), 1.4);
}

static void hips(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &COAT);
    ELL(model, V(0, -2, 0), V(11, 10, 8.4));
    for (int i = -2; i <= 2; i++) { /* the coat's tail */
        LIMB(model, V(i * 2, 0, -5), V(i * 4.4, -36 - 7 * hash(i, 2, 9), -9), 3, 2.2, .k = 1.8);
    }
    part(model, &SUIT);
    BOX(model, V(0, 4, 0), V(9.8, 2.2, 8), .bevel = 1.8);
    BOX(model, V(0, 4, 8), V(2.4, 2.4, 1), .bevel = .8, .m = &BRASS);
    part(model, &BRASS); /* keys */
    TORUS(model, V(-8, -1, 9), 3, .7, .rot = V(90, -25, 0));
    for (int i = -1; i <= 1; i++) {
        LIMB(model, V(-8 + i, -4, 10), V(-8 + i * 3, -12, 11), .7, .9);
    }
    model->bone = joint(model->bone, V(13, 2, 10), V(14 * cosf(fit->pose->phase * 2 * PI), 0, 16));
    part(model, &GUNMETAL); /* lantern */
    CYL(model, V(0, -5, 0), V(0, 0, 0), 6.6, 1);
    CYL(model, V(0, -21, 0), V(0, -18.5, 0), 6, 6, .bevel = .5);
    for (int z = -4; z <= 4; z += 8) {
        LIMB(model, V(3.8, -19, z), V(3.8, -5, z), .6, .6, .sym = true);
    }
    part(model, while_alive(fit, &COLD_LIGHT));
    ELL(model, V(0, -12, 0), V(5, 7.4, 5));
    glow_light(model, V(2, -10, 6), V(.05, .35, .5), fit->alive ? 34 : 0);
}

static void thigh(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &SUIT);
    LIMB(model, V(0, 0, 0), V(0, 28, 0), 4.4, 6);
    part(model, &COAT); /* half of the coat's skirt, open in front and torn at the hem */
    CYL(model, V(1, -12, -2), V(-1, 31, 0), 12, 7, .lump = .25);
    for (int i = 0; i < 5; i++) {
        float angle = 20 + i * 45;
        LIMB(model, on_ring(angle, 4, 26), add(on_ring(angle, 11.4, -10), V(1, 0, -2)), 1, 1.7,
             .k = 2.4);
        BOX(model, add(on_ring(angle + 22, 12, -14), V(1, 0, -2)),
            V(3.4, 5 + 6 * hash(i, fit->side, 2), 5), .taper = -.9, .rot = V(0, angle + 22, 0),
            .op = CUT, .m = &SUIT);
    }
    CYL(model, V(1, -14, -2), V(-1, 24, 0), 10.4, 6, .op = CUT, .m = &SUIT);
    BOX(model, V(-10, 0, 7), V(6.4, 20, 9), .rot = V(0, 0, 14), .op = CUT, .m = &SUIT);
}

static void shin(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &GUNMETAL);
    LIMB(model, V(0, 1, 0), V(0, 19, -.6), 3.8, 5);
    LIMB(model, V(0, 19, 0), V(0, 29, 0), 4.6, 4.4, .m = &SUIT);
    part(model, &STEEL);
    for (int i = 0; i < 2; i++) {
        TORUS(model, V(0, 5 + i * 7, 0), 4.1 + i * .5, .7);
    }
}

static void foot(const Fitting *fit)
{
    Model *model = fit->model;
    outfit_boot(model, &GUNMETAL, &GUNMETAL, .8);
}

static void upper_arm(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &COAT);
    LIMB(model, V(0, 0, 0), V(0, 20, 0), 4.6, 4.2, .lump = .6);
}

static void forearm(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &COAT);
    LIMB(model, V(0, 0, 0), V(0, 13, 0), 4.2, 3.8, .lump = .6);
    CYL(model, V(0, 11, 0), V(0, 17, 0), 5.2, 4.4, .m = &SUIT, .bevel = .5);
    outfit_fist(model, &GLOVE, 20, .9);
}

static void carbine(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &WOOD);
    BOX(model, V(0, 3, 8), V(2, 2.4, 19), .bevel = 1);
    BOX(model, V(0, 1, -12), V(1.9, 4, 6), .rot = V(-14, 0, 0), .bevel = 1);
    part(model, &GUNMETAL);
    CYL(model, V(0, 6, -3), V(0, 6, 44), 2.2, 1.6);
    CYL(model, V(0, 8, 7), V(0, 10.6, 7), 5.6, 5.6, .bevel = .8, .m = &BRASS); /* pan magazine */
    CYL(model, V(0, 6, 18), V(0, 6, 32), 2.7, 2.7, .rib = .8, .pitch = 2.4, .m = &STEEL);
    part(model, &STEEL);
    BOX(model, V(0, 2.6, 48), V(.6, 1.8, 10), .bevel = 1);
    if (fit->pose->flash > 0) {
        muzzle_flash(model, V(0, 6, 44), 15 * fit->pose->flash, 2);
    }
}

static const Figure WARDEN = {
    .thigh = 30,
    .shin = 30,
    .ankle_height = 7,
    .hip_width = 5.5,
    .upper_arm = 20,
    .forearm = 20,
    .shoulder = {14, 23, 0},
    .neck = {0, 33, 1.5},
    .grip = {{-1, 0, -2}, {1, 0, 16}},
    .chest_depth = 8,
    .gait = {4, 3, GROUND_PER_FRAME(8), 11, .ball = 11},
    .one_handed = true,
    .blood = &GORE,
    .shell = &COAT,
    .carry = {.hips = {0, 63, 0},
              .chest_rot = {2, 0, 0},
              .hand = {{0}, {10, -35, 0}},
              .free = {0, 1},
              .weapon = {-15, 1, 15},
              .weapon_rot = {-118, 26, 0}},
    .pieces = {hips, chest, head, carbine, thigh, shin, foot, NULL, upper_arm, forearm},
};

static const Pose READY = {.hips = {0, 61, 0},
                           .chest_rot = {4, -12, 0},
                           .head_rot = {0, 12, 0},
                           .foot = {{-16, 0, -6}, {16, 0, 8}},
                           .weapon = {-10, 9, 15},
                           .weapon_rot = {-28, 64, 0}};

static const Pose AIMING = {.hips = {0, 55, 0},
                            .hips_rot = {0, -12, 0},
                            .chest_rot = {10, -26, 0},
                            .head_rot = {-6, 36, 10},
                            .foot = {{-23, 0, -10}, {21, 0, 12}},
                            .weapon = {-7, 17, 16},
                            .weapon_rot = {0, 4, 0},
                            .elbows = 1};

void warden_bake(Bake *bake)
{
    bake_walk(bake, &WARDEN);
    bake_pose(bake, &WARDEN, READY, 'E');
    bake_pose(bake, &WARDEN, AIMING, 'F');
    bake_pose(bake, &WARDEN, motion_fire(AIMING, 1), 'G');
    bake_pose(bake, &WARDEN, motion_pain(&WARDEN), 'H');
    bake_death(bake, &WARDEN, FALL_FORWARDS, 'I', 'M');
    bake_gibs(bake, &WARDEN, 'N', 'V');
}
