/* The rifleman: a guard of the Works in khaki plate, a bone-white gas mask and red air tanks. */
#include "core/carnage.h"
#include "monsters/humanoids/humanoids.h"
#include "monsters/motion.h"
#include "monsters/outfit.h"

static const Material KHAKI = {
    {0x0c0e0c, 0x505a34, 0xacb068, 0xf4f0bc}, .45, 22, .2, .9, .34, .05, .5};

static const Material SODIUM = {{0xa03c04, 0xf88410, 0xffbc30, 0xffe890}, .glow = true};

static void head(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &SUIT);
    ELL(model, V(0, 4, 1), V(6.3, 8, 7));
    part(model, &KHAKI); /* helmet: dome, flared skirt, crest, face opening */
    ELL(model, V(0, 8, 0), V(8.4, 7.6, 9.2));
    CYL(model, V(0, 0, -1.5), V(0, 8, 0), 10.3, 8, .k = 1);
    BOX(model, V(0, 13, 0), V(1.5, 3.2, 7.5), .bevel = 1.2, .m = &RED);
    BOX(model, V(0, 1.5, 9), V(6.6, 6.3, 7), .op = CUT, .bevel = 1.5, .m = &SOOT);
    BOX(model, V(3.8, 9, 8.4), V(4.8, 1.4, 2), .rot = V(10, 18, 24), .sym = 1, .bevel = .6);
    part(model, &WHITE); /* mask */
    ELL(model, V(0, 3, 4), V(5.8, 6.5, 4.8));
    BOX(model, V(0, -.5, 7.5), V(2.7, 3.6, 3), .taper = .2, .bevel = 1, .k = 1.5,
        .rot = V(-12, 0, 0));
    ELL(model, V(3.3, 5.2, 8.4), V(3.3, 2.7, 2.5), .rot = V(0, 0, 18), .op = CUT, .sym = 1,
        .m = &SOOT);
    BOX(model, V(1, -1, 10.6), V(.5, 2.2, 1.5), .op = CUT, .sym = 1, .m = &SOOT);
    part(model, while_alive(fit, &SODIUM));
    ELL(model, V(3.4, 5, 8.2), V(3, 2.2, 1.6), .rot = V(0, 0, 18), .sym = 1);
    part(model, &STEEL);
    CYL(model, V(3.5, 0, 6), V(7, -2.5, 9), 2.4, 2.7, .sym = 1, .bevel = .6);
    BALL(model, V(7.4, -2.8, 9.3), 1.6, .op = CUT, .sym = 1, .m = &SOOT);
}

static void chest(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &SUIT);
    LIMB(model, V(0, -2, 0), V(0, 14, 0), 9.5, 11.5, .rib = .8, .pitch = 3);
    LIMB(model, V(0, 26, 0), V(0, 34, 2), 5, 4.5);
    part(model, &KHAKI); /* cuirass */
    BOX(model, V(0, 20, -.5), V(13.5, 10, 9), .taper = .16, .bevel = 5);
    BOX(model, V(6.8, 21.5, 8), V(6.6, 6, 3.4), .rot = V(-8, 17, 6), .bevel = 2.4, .taper = .1,
        .sym = 1);
    BOX(model, V(8, 22, 11), V(1.4, 7, 4), .rot = V(0, 0, 6), .op = PAINT, .m = &WHITE);
    CYL(model, V(0, 28, -.5), V(0, 33, -1.5), 9.5, 10.5, .bevel = .8);
    CYL(model, V(0, 28, 2.5), V(0, 36, 2), 8, 9.3, .op = CUT, .m = &SOOT);
    for (int i = 0; i < 3; i++) {
        part(model, &KHAKI);
        BOX(model, V(0, 11 - i * 3.8, 8.2 - i * .6), V(7.5 - i, 2.1, 3), .bevel = 1.2,
            .rot = V(12, 0, 0));
    }
    part(model, &GUNMETAL); /* an inspection lamp */
    CYL(model, V(-8.5, 25, 9), V(-9, 25, 14), 3.6, 4.2, .bevel = .6);
    ELL(model, V(-9, 25, 14), V(3, 3, 1.2), .m = while_alive(fit, &SODIUM));
    part(model, &GUNMETAL); /* back pack, tanks, hoses, aerial */
    BOX(model, V(0, 20, -13), V(9, 10, 4.5), .bevel = 2);
    BOX(model, V(0, 21, -17.5), V(2, 6, 1), .rib = .8, .pitch = 2.5, .m = &FIRE);
    LIMB(model, V(9, 28, -13), V(12, 50, -15), .9, .55);
    BALL(model, V(12, 51, -15), 1.7, .m = fit->alive ? &SODIUM : &RED);
    part(model, &RED);
    LIMB(model, V(6.5, 12, -17), V(6.5, 30, -17), 4, 4, .sym = 1);
    CYL(model, V(6.5, 14, -17), V(6.5, 16, -17), 4.5, 4.5, .sym = 1, .m = &STEEL);
    CYL(model, V(6.5, 26, -17), V(6.5, 28, -17), 4.5, 4.5, .sym = 1, .m = &STEEL);
    part(model, &GUNMETAL);
    HORN(model, V(6.5, 33, -17), V(13, 42, -8), V(9, 30, 3), 1.7, 1.7, .rib = .6, .pitch = 2,
         .sym = 1);
}

static void hips(const Fitting *fit)
{
    Model *model = fit->model;
    outfit_belt(model, 12, 9.8);
    part(model, &KHAKI);
    BOX(model, V(12, -4, 1), V(6.5, 6, 1.6), .rot = V(-16, 84, 0), .bevel = 1.4, .sym = true);
    BOX(model, V(5.8, -3.5, -9), V(5.4, 6, 1.8), .rot = V(14, -18, 0), .bevel = 1.4, .sym = true);
    float knee = hi(fit->pose->foot[RIGHT].y, fit->pose->foot[LEFT].y); /* kicks it forward */
    model->bone = joint(model->bone, V(0, 1, 10), V(-4 - knee, 0, 0));
    part(model, &REDCLOTH); /* a torn tabard, with the Works' ring on it */
    BOX(model, V(0, -14, 0), V(5.8, 14, .9), .taper = -.12, .lump = .3);
    LIMB(model, V(4.6, 0, .4), V(6, -26, .8), 1, 1.2, .k = 1, .sym = true);
    BOX(model, V(1, -29, 0), V(3.6, 3.6, 4), .rot = V(0, 0, 45), .op = CUT, .lump = 1);
    TORUS(model, V(0, -13, .8), 3, 1.1, .rot = V(90, 0, 0), .op = PAINT, .m = &WHITE);
}

static void thigh(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &SUIT);
    LIMB(model, V(0, 2, 0), V(0, 25, 0), 6.2, 8.4, .lump = 1);
    part(model, &KHAKI);
    BOX(model, V(2, 17, 3.2), V(6.8, 9.5, 5.8), .taper = .16, .bevel = 2.6, .rot = V(3, 22, 0));
    BOX(model, V(0, 0, 0), V(20, 13, 20), .op = GROOVE, .k = .7);
}

static void shin(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &SUIT);
    LIMB(model, V(0, 2, 0), V(0, 20, -1.5), 4.4, 6.2);
    part(model, &KHAKI);
    BOX(model, V(0, 13, .3), V(6.2, 10.5, 6.8), .taper = .14, .bevel = 3.4);
    BOX(model, V(0, 13, 7), V(1, 8, 1), .bevel = .6, .k = 1);
    part(model, &LEATHER);
    CYL(model, V(0, 7, 0), V(0, 9.5, 0), 6.8, 7, .bevel = .5);
    CYL(model, V(0, 17, -.6), V(0, 19.5, -.6), 7.8, 7.8, .bevel = .5);
    part(model, &KHAKI);
    BOX(model, V(0, 28, 5.5), V(5.4, 5.6, 3.4), .bevel = 2.8, .taper = .15);
    LIMB(model, V(0, 28, 8), V(0, 30, 12.5), 2, .4, .m = &STEEL);
}

static void foot(const Fitting *fit)
{
    Model *model = fit->model;
    outfit_boot(model, &GUNMETAL, &KHAKI, 1);
}

static void shoulder(const Fitting *fit)
{
    Model *model = fit->model;
    model->bone = joint(model->bone, V(1, 2, 0), V(0, 0, -24));
    for (int i = 0; i < 3; i++) { /* three overlapping shells */
        part(model, i == 0 && fit->side == LEFT ? &RED : &KHAKI);
        ELL(model, V(i * 2.8, -i * 3, 0), V(9.5 - i * 1.4, 7.5 - i, 9.5 - i));
        BOX(model, V(0, 8.5 - i * 3, 0), V(20, 10, 20), .op = CLIP);
        BOX(model, V(0, -1.4, 0), V(20, 1.5, 20), .op = PAINT, .m = i == 0 ? &STEEL : &KHAKI);
    }
    part(model, &STEEL);
    for (int i = -1; i <= 1 && fit->side == LEFT; i++) {
        LIMB(model, V(2, 5, i * 4.5), V(4, 13 - i * i * 2, i * 7), 1.9, .3);
    }
}

static void upper_arm(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &SUIT);
    LIMB(model, V(0, 0, 0), V(0, 19, 0), 5.8, 4.6, .rib = .6, .pitch = 3);
}

static void forearm(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &KHAKI);
    BOX(model, V(0, 9, 0), V(4.5, 7.5, 4.5), .taper = -.18, .bevel = 2.2);
    BOX(model, V(0, 0, 0), V(20, 13, 20), .op = GROOVE, .k = .7);
    ELL(model, V(0, 0, 2), V(4.2, 4.2, 4), .m = &STEEL);
    outfit_fist(model, &LEATHER, 20, 1);
}

static void rifle(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &GUNMETAL);
    BOX(model, V(0, 5, 6), V(2.8, 4, 13), .bevel = 1.2);
    BOX(model, V(0, 4, -11), V(1.9, 3.6, 6), .bevel = 1, .m = &WOOD);
    BOX(model, V(0, -3, 9), V(1.9, 6, 3), .rot = V(-14, 0, 0), .rib = .5, .pitch = 2.5);
    BOX(model, V(0, 10, 5), V(1.2, 1.3, 8), .bevel = .5);
    BOX(model, V(2.8, 5.5, 6), V(.5, .8, 4), .sym = 1, .m = while_alive(fit, &FIRE));
    part(model, &STEEL);
    CYL(model, V(0, 6, 19), V(0, 6, 33), 3.2, 3.2, .rib = .9, .pitch = 2.8);
    CYL(model, V(0, 6, 33), V(0, 6, 42), 1.8, 1.8);
    CYL(model, V(0, 6, 39), V(0, 6, 44), 2.9, 2.9, .bevel = .6);
    BALL(model, V(0, 6, 44), 1.9, .op = CUT, .m = &SOOT);
    BOX(model, V(0, 1.6, 42), V(.6, 1.8, 11), .bevel = 1); /* bayonet */
    if (fit->pose->flash > 0) {
        muzzle_flash(model, V(0, 6, 44), 16 * fit->pose->flash, 1);
    }
}

static const Figure RIFLEMAN = {
    .thigh = 29,
    .shin = 28,
    .ankle_height = 7,
    .hip_width = 7.5,
    .upper_arm = 20,
    .forearm = 20,
    .shoulder = {17.5, 24, 0},
    .neck = {0, 34.5, 3},
    .grip = {{-1, -1, -1}, {2, 0, 18}},
    .chest_depth = 10,
    .gait = {4, 3, GROUND_PER_FRAME(8), 14, .ball = 11},
    .blood = &GORE,
    .shell = &KHAKI,
    .carry = {.hips = {0, 62, 0},
              .chest_rot = {10, -8, 0},
              .head_rot = {-4, 8, 0},
              .weapon = {-13, 6, 17},
              .weapon_rot = {12, 62, 0}},
    .pieces = {hips, chest, head, rifle, thigh, shin, foot, shoulder, upper_arm, forearm},
};

static const Pose AIMING = {.hips = {0, 54, 0},
                            .hips_rot = {0, -8, 0},
                            .chest_rot = {12, -26, 0},
                            .head_rot = {-2, 32, 8},
                            .foot = {{-26, 0, -7}, {25, 0, 8}},
                            .weapon = {-9, 18, 17},
                            .weapon_rot = {0, 4, 0},
                            .elbows = 1};

void rifleman_bake(Bake *bake)
{
    bake_walk(bake, &RIFLEMAN);
    bake_pose(bake, &RIFLEMAN, AIMING, 'E');
    bake_pose(bake, &RIFLEMAN, motion_fire(AIMING, 1), 'F');
    bake_pose(bake, &RIFLEMAN, motion_pain(&RIFLEMAN), 'G');
    bake_death(bake, &RIFLEMAN, FALL_BACKWARDS, 'H', 'L');
    bake_gibs(bake, &RIFLEMAN, 'M', 'U');
}
