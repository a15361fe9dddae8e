/* The player: a mine rescuer with a lamp on the hard hat, a coil of rope and a pick. The armour is
 * the only saturated green, because the game turns that hue to tell players apart. */
#include "core/carnage.h"
#include "monsters/humanoids/humanoids.h"
#include "monsters/motion.h"
#include "monsters/outfit.h"

static const Material ARMOUR = {
    {0x020e06, 0x0c4018, 0x2c8430, 0x9cdc78}, .45, 22, .3, 1.02, .46, .04, .5, &SUIT};
static const Material DRILL = {{0x0a0a0e, 0x3c3a38, 0x88806c, 0xd0c8a8}, .05, 8, 0, 0, .35, .3, .4};
static const Material ROPE = {{0x140a06, 0x5c3c20, 0xb48850, 0xf0d4a0}, 0, 1, 0, 0, .3, .2, .6};
static const Material LAMP = {{0xc08040, 0xffd890, 0xfff4e0, 0xffffff}, .glow = true};

static void head(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &SKIN);
    ELL(model, V(0, 4.5, 1), V(5.8, 7.4, 6.4));
    ELL(model, V(0, 4, -2), V(6.4, 6, 5.6), .m = &LEATHER);
    part(model, &BRASS); /* goggles */
    CYL(model, V(2.8, 5.8, 5), V(3.1, 5.8, 8), 2.5, 2.5, .sym = true);
    BALL(model, V(3.1, 5.8, 8), 1.9, .sym = true, .op = PAINT, .m = &SOOT);
    BALL(model, V(3.7, 6.3, 8), .8, .sym = true, .m = &WHITE);
    part(model, &REDCLOTH); /* scarf */
    ELL(model, V(0, -3, 1), V(7.4, 3, 7.2), .rib = .6, .pitch = 2);
    part(model, &WHITE); /* respirator */
    BOX(model, V(0, .8, 6.4), V(3.4, 2.8, 3), .taper = -.2, .bevel = 1.5);
    CYL(model, V(3, .4, 6), V(6.4, -1, 8), 2, 2.3, .sym = true, .bevel = .5, .m = &STEEL);
    part(model, &ARMOUR);
    ELL(model, V(0, 9.5, 0), V(7.8, 7.2, 8.6));
    BOX(model, V(0, 18.6, 0), V(20, 10, 20), .op = CLIP);
    ELL(model, V(0, 9.2, 0), V(10.6, 1.1, 12.4), .rot = V(-6, 0, 0));
    ELL(model, V(0, 11, 0), V(1.6, 7, 8.8));
    part(model, &STEEL);
    CYL(model, V(0, 13.4, 5), V(0, 13.4, 10.4), 3.2, 4.4, .bevel = .5);
    part(model, while_alive(fit, &LAMP));
    ELL(model, V(0, 13.4, 10.4), V(3.4, 3.4, 1.2));
    glow_light(model, V(0, 3, 16), V(.35, .28, .18), fit->alive ? 18 : 0);
}

static void chest(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &DRILL);
    LIMB(model, V(0, -1, 0), V(0, 16, 0), 9.5, 10.5, .lump = .7);
    LIMB(model, V(0, 26, 0), V(0, 33, 2), 5, 4.5);
    part(model, &ARMOUR);
    BOX(model, V(0, 18.5, 0), V(12.6, 10.5, 9.6), .taper = .15, .bevel = 4.6);
    BOX(model, V(0, 0, 0), V(30, 15, 30), .op = GROOVE, .k = .7);
    BOX(model, V(0, 20, 0), V(30, 1.4, 30), .op = PAINT, .m = &WHITE);
    for (int i = 0; i < 2; i++) {
        part(model, &ARMOUR);
        BOX(model, V(0, 6 - i * 4, 0), V(10.8, 2.2, 10.4), .bevel = 2);
    }
    part(model, &ROPE);
    for (int i = 0; i < 3; i++) {
        TORUS(model, V(-2 + i * 1.6, 17 - i * 1.5, 0), 15.4, 1.4, .rot = V(0, 0, 48), .lump = .4);
    }
    part(model, &ARMOUR); /* breathing set */
    BOX(model, V(0, 18, -13), V(8.5, 10, 4.5), .bevel = 2.6);
    BOX(model, V(0, 16, -17.5), V(5, 4, 1), .rib = .8, .pitch = 2.2, .m = &GUNMETAL);
    part(model, &WOOD);
    LIMB(model, V(-9, 34, -19), V(10, -2, -19), 1.4, 1.5);
    part(model, &STEEL);
    HORN(model, V(10, -2, -19), V(18, 2, -19), V(22, 11, -19), 2.6, .4);
    HORN(model, V(10, -2, -19), V(3, -6, -19), V(-5, -6, -19), 2.6, .5);
    part(model, &WHITE); /* air bottles */
    LIMB(model, V(10.5, 14, -13), V(10.5, 29, -13), 3.6, 3.6, .sym = true);
}

static void hips(const Fitting *fit)
{
    Model *model = fit->model;
    outfit_belt(model, 11.6, 9.6);
}

static void thigh(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &DRILL);
    LIMB(model, V(0, 2, 0), V(0, 25, 0), 5.8, 7.8, .lump = .6, .rib = .3, .pitch = 7);
    part(model, &ARMOUR);
    BOX(model, V(3, 17, 3.4), V(5.8, 8, 4.6), .rot = V(2, 35, 0), .taper = .14, .bevel = 2.4);
    CYL(model, V(0, 10, 0), V(0, 14.4, 0), 7.2, 7.6, .bevel = .6);
}

static void shin(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &DRILL);
    LIMB(model, V(0, 12, 0), V(0, 24, -1), 5.4, 6, .lump = .6, .rib = .3, .pitch = 7);
    part(model, &LEATHER);
    CYL(model, V(0, 0, 0), V(0, 13, 0), 5, 6.2, .rib = .5, .pitch = 3);
    part(model, &ARMOUR);
    CYL(model, V(0, 13, -.4), V(0, 20, -.6), 6.4, 6.8, .bevel = .8);
    BOX(model, V(0, 14, 4), V(4.8, 8.6, 3.6), .taper = .16, .bevel = 2.6);
    part(model, &ARMOUR);
    BOX(model, V(0, 28, 4.6), V(4.8, 4.8, 3), .bevel = 2.4, .m = &STEEL);
}

static void foot(const Fitting *fit)
{
    Model *model = fit->model;
    outfit_boot(model, &LEATHER, &STEEL, 1);
}

static void shoulder(const Fitting *fit)
{
    Model *model = fit->model;
    model->bone = joint(model->bone, V(2, 2, 0), V(0, 0, -24));
    part(model, &ARMOUR);
    BOX(model, V(0, 0, 0), V(8, 6, 9), .bevel = 4);
    BOX(model, V(0, -.6, 0), V(20, 1.2, 20), .op = PAINT, .m = &WHITE);
    part(model, &ARMOUR);
    BOX(model, V(3, -6.5, 0), V(5.6, 3, 7.6), .bevel = 2);
}

static void upper_arm(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &DRILL);
    LIMB(model, V(0, 0, 0), V(0, 19, 0), 5.6, 4.8, .lump = .6, .rib = .3, .pitch = 7);
}

static void forearm(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &DRILL);
    LIMB(model, V(0, 0, 0), V(0, 16, 0), 4.6, 3.4);
    part(model, &ARMOUR);
    CYL(model, V(0, 4, 0), V(0, 16, 0), 5.4, 4.2, .bevel = 1);
    outfit_fist(model, &GLOVE, 20, 1);
}

static void shotgun(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &GUNMETAL);
    BOX(model, V(0, 5, 3), V(2.4, 3.4, 9), .bevel = 1.2);
    CYL(model, V(0, 3, 12), V(0, 3, 36), 1.7, 1.7);
    part(model, &STEEL);
    CYL(model, V(0, 6.6, 11), V(0, 6.6, 41), 2.2, 2.2);
    BALL(model, V(0, 6.6, 41), 1.5, .op = CUT, .m = &SOOT);
    part(model, &WOOD);
    BOX(model, V(0, 3, -11), V(1.9, 3.6, 6), .bevel = 1);
    CYL(model, V(0, 2.6, 15), V(0, 2.6, 28), 3, 3, .rib = .6, .pitch = 2.2);
    if (fit->pose->flash > 0) {
        muzzle_flash(model, V(0, 6.6, 41), 17 * fit->pose->flash, 5);
    }
}

static const Figure PLAYER = {
    .thigh = 29,
    .shin = 28,
    .ankle_height = 7,
    .hip_width = 7,
    .upper_arm = 20,
    .forearm = 20,
    .shoulder = {16.5, 24, 0},
    .neck = {0, 35, 2},
    .grip = {{-1, -1, -1}, {2, -1, 17}},
    .chest_depth = 10,

    .blood = &GORE,
    .shell = &ARMOUR,
    .carry = {.hips = {0, 64, 0},
              .chest_rot = {8, -14, 0},
              .head_rot = {-6, 14, 0},
              .weapon = {-12, 3, 14},
              .weapon_rot = {-8, 36, 0}},
    .pieces = {hips, chest, head, shotgun, thigh, shin, foot, shoulder, upper_arm, forearm},
};

static const Pose AIMING = {.hips = {0, 58, 0},
                            .hips_rot = {0, -8, 0},
                            .chest_rot = {10, -26, 0},
                            .head_rot = {-4, 32, 6},
                            .foot = {{-20, 0, -8}, {19, 0, 9}},
                            .weapon = {-9, 16, 16},
                            .weapon_rot = {0, 4, 0},
                            .elbows = 1};

/* He has no one speed, so he bounds: no foot is down in two frames running. Frame 0 is also how he
 * stands. */
static Pose run(int frame)
{
    int leading = frame < 2 ? RIGHT : LEFT;
    float out = leading == LEFT ? 1 : -1;
    bool flying = frame % 2;
    Pose pose = PLAYER.carry;
    pose.hips.y = flying ? 64 : 60;
    pose.hips_rot.y = flying ? -12 * out : 0;
    pose.chest_rot = add(pose.chest_rot, flying ? V(6, 16 * out, 0) : V(0, 0, 0));
    pose.foot[leading] = flying ? V(10 * out, 12, 28) : V(15 * out, 0, 7);
    pose.foot[!leading] = flying ? V(-10 * out, 20, -36) : V(-15 * out, 0, -7);
    pose.toe[leading] = flying ? -12 : 0;
    pose.toe[!leading] = flying ? 70 : 0;
    return pose;
}

void player_model(Model *model)
{
    Pose pose = PLAYER.carry;
    pose.hips.y = 60;
    pose.foot[RIGHT] = V(-17, 0, -6);
    pose.foot[LEFT] = V(17, 0, 8);
    pose.weapon_rot = V(24, -22, 0);
    figure_pose(model, &PLAYER, &pose);
}

void player_bake(Bake *bake)
{
    for (int frame = 0; frame < 4; frame++) {
        bake_pose(bake, &PLAYER, run(frame), (char)('A' + frame));
    }
    bake_pose(bake, &PLAYER, AIMING, 'E');
    bake_pose(bake, &PLAYER, motion_fire(AIMING, 1), 'F');
    bake_pose(bake, &PLAYER, motion_pain(&PLAYER), 'G');
    bake_death(bake, &PLAYER, FALL_BACKWARDS, 'H', 'N');
    bake_gibs(bake, &PLAYER, 'O', 'W');
}
