/* The breacher: a squat door-breaker in hazard yellow, with a welder's mask, a slab of bulkhead
 * for a shield and a bell-mouthed scattergun. */
#include "core/carnage.h"
#include "monsters/humanoids/humanoids.h"
#include "monsters/motion.h"
#include "monsters/outfit.h"

static const Material YELLOW = {
    {0x180a04, 0x70420c, 0xd0981c, 0xf8e48c}, .35, 20, .15, 1, .5, .05, .5};
static const Material CANVAS = {{0x06060a, 0x22242a, 0x4a4c50, 0x8c8c88}, .05, 8, 0, 0, .4, .3, .4};
static const Material ARC_LIGHT = {{0x801008, 0xe01808, 0xff4820, 0xffb070}, .glow = true};

static void head(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &LEATHER);
    ELL(model, V(0, 5, -1), V(8.5, 9, 8.5));
    CYL(model, V(0, -3, -2), V(0, 5, -1), 11, 8, .k = 2, .lump = .6);
    part(model, &YELLOW);
    ELL(model, V(0, 9, -2), V(9.2, 7, 9.4));
    BOX(model, V(0, 12, -4), V(1.8, 9, 12), .op = PAINT, .m = &SOOT);
    part(model, &STEEL); /* the mask, folded down its middle */
    BOX(model, V(3.6, 4, 6.6), V(4.8, 9.5, 2.4), .rot = V(-4, 27, 0), .bevel = 1.8, .taper = .14,
        .sym = true);
    BOX(model, V(0, 13, 2), V(7.4, 1.8, 6), .rot = V(14, 0, 0), .bevel = 1.6);
    BOX(model, V(3.3, 7.2, 9), V(3.8, 2, 3), .rot = V(0, 27, 9), .op = CUT, .m = &SOOT,
        .sym = true);
    for (int i = 0; i < 3; i++) {
        BOX(model, V(1.4 + i * 2.1, -1 + i * .5, 10 - i), V(.5, 2.6, 2.5), .op = CUT, .m = &SOOT,
            .sym = true);
    }
    CYL(model, V(7, 8, 1), V(10, 8, 1), 2.8, 2.4, .sym = true, .bevel = .6, .m = &BRASS);
    part(model, while_alive(fit, &ARC_LIGHT));
    BOX(model, V(2.8, 7.1, 7.2), V(3.2, 1.1, 1), .rot = V(0, 27, 9), .sym = true);
}

static void chest(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &CANVAS);
    ELL(model, V(0, 7, 1), V(15, 13, 13), .lump = .7);
    part(model, &YELLOW);
    BOX(model, V(0, 20, -1), V(17, 10, 11.5), .taper = .1, .bevel = 5.5);
    BOX(model, V(0, 0, 0), V(9, 24, 30), .op = GROOVE, .k = .7);
    CYL(model, V(0, 27, -1), V(0, 36, -4), 13, 13.5,
        .bevel = 1.2); /* a collar that the head sinks into */
    CYL(model, V(0, 25, 5), V(0, 40, 2), 10.5, 13, .op = CUT, .m = &SOOT);
    for (int i = 0; i < 3; i++) {
        part(model, &GUNMETAL);
        BOX(model, V(0, 8 - i * 4.6, 11.5 - i * .4), V(10 - i, 2.6, 3), .bevel = 1.4,
            .rot = V(10, 0, 0));
    }
    for (int i = 0; i < 3; i++) {
        part(model, &YELLOW);
        BOX(model, V(0, 11 - i * 5, -9), V(14 - i, 2.9, 4), .bevel = 1.8, .rot = V(-10, 0, 0));
    }
    part(model, &YELLOW);
    BOX(model, V(8, 19, 9), V(8.4, 8.4, 3.6), .rot = V(6, 16, 0), .bevel = 2.6, .sym = true);
    for (int i = 0; i < 6; i++) { /* a bandolier of shells */
        Vec shell = V(-11 + i * 4.2, 20 - i * 1.7, 14);
        part(model, &RED);
        CYL(model, add(shell, V(-1, -3.4, 0)), add(shell, V(.6, 2, 0)), 1.9, 1.9);
        CYL(model, add(shell, V(.6, 2, 0)), add(shell, V(1.2, 4, 0)), 2, 2, .m = &BRASS);
    }
    part(model, &GUNMETAL); /* a caged warning lamp */
    CYL(model, V(-15, 28, -8), V(-15, 41, -8), 2, 2);
    CYL(model, V(-15, 40, -8), V(-15, 43, -8), 4.8, 4.8, .bevel = .8);
    TORUS(model, V(-15, 46, -8), 4.8, .6, .rot = V(90, 45, 0));
    TORUS(model, V(-15, 46, -8), 4.8, .6, .rot = V(90, -45, 0));
    part(model, fit->alive ? &ARC_LIGHT : &RED);
    LIMB(model, V(-15, 43, -8), V(-15, 46.5, -8), 3.9, 3.7);
    glow_light(model, V(-13, 47, 0), V(.5, .05, .02), fit->alive ? 24 : 0);
    part(model, &GUNMETAL); /* a gas bottle slung across the back */
    LIMB(model, V(-12, 20, -17), V(12, 24, -17), 6.5, 6.5);
    CYL(model, V(-3, 21.5, -17), V(3, 22.5, -17), 6.8, 6.8, .m = &RED);
    CYL(model, V(17, 25, -17), V(22, 26, -17), 2, 2.8, .m = &BRASS);
    HORN(model, V(-17, 19, -17), V(-26, 2, -14), V(-13, -2, -6), 1.8, 1.8, .rib = .6, .pitch = 2,
         .m = &SUIT);
}

static void hips(const Fitting *fit)
{
    Model *model = fit->model;
    outfit_belt(model, 15, 12);
    part(model, &LEATHER); /* apron */
    BOX(model, V(0, -11, 11.5), V(8.5, 13, 1.3), .rot = V(-9, 0, 0), .bevel = 1, .lump = .25,
        .taper = .1);
    BOX(model, V(0, -11, 13), V(5.5, 5, 6), .op = GROOVE, .k = .6);
    part(model, &YELLOW);
    BOX(model, V(0, -5, -11), V(11, 6.5, 1.8), .rot = V(14, 0, 0), .bevel = 1.4);
}

static void thigh(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &CANVAS);
    LIMB(model, V(0, 2, 0), V(0, 21, 0), 7.6, 9.6, .lump = .6, .rib = .3, .pitch = 7);
    for (int i = 0; i < 2; i++) {
        part(model, &YELLOW);
        BOX(model, V(6, 11 + i * 7, 3), V(7, 4.6, 3.4), .rot = V(-10, 55, 0), .bevel = 2);
    }
}

static void shin(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &CANVAS);
    LIMB(model, V(0, 4, 0), V(0, 18, -1), 6, 7.6, .lump = .6, .rib = .3, .pitch = 7);
    part(model, &YELLOW);
    BOX(model, V(0, 10, 1.5), V(7.2, 9, 7), .taper = -.1, .bevel = 3.4);
    BOX(model, V(0, 8, 0), V(20, 1.8, 20), .rot = V(0, 0, 25), .op = PAINT, .m = &SOOT);
    part(model, &STEEL);
    ELL(model, V(0, 23, 5), V(6.2, 6, 5));
    TORUS(model, V(0, 23, 8), 4.4, 1, .rot = V(90, 0, 0));
}

static void foot(const Fitting *fit)
{
    Model *model = fit->model;
    outfit_boot(model, &LEATHER, &STEEL, 1.3);
}

static void shoulder(const Fitting *fit)
{
    Model *model = fit->model;
    model->bone = joint(model->bone, V(2, 3, 0), V(0, 0, -14));
    part(model, &YELLOW);
    BOX(model, V(0, 0, 0), V(9, 6.5, 10), .bevel = 3.6, .taper = -.14);
    for (int i = -1; i <= 1; i++) {
        BOX(model, V(i * 8, 0, 0), V(1.7, 12, 20), .rot = V(0, 0, 35), .op = PAINT, .m = &SOOT);
    }
    part(model, &STEEL);
    BOX(model, V(0, -5.5, 0), V(10.5, 1.3, 11.5), .bevel = 1);
}

static void upper_arm(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &CANVAS);
    LIMB(model, V(0, 0, 0), V(0, 18, 0), 7, 6, .lump = .6, .rib = .3, .pitch = 7);
}

/* Hangs upright from the left wrist whatever the arm does, until its bearer lets go. */
static void shield(Model *model, const Pose *pose)
{
    Frame held = joint(WORLD, at(model->bone, V(0, 18, 0)),
                       V(-6, 20 - 14 * pose->charge, -6 * pose->charge));
    Frame fallen = joint(WORLD, V(40, -3, 24), V(-84, -66, 0));
    model->bone = tossed(held, fallen, 2, (pose->death - .05f) * 1.5f);
    part(model, &YELLOW);
    BOX(model, V(0, -6, 7), V(14, 29, 2.2), .bevel = 1.6);
    for (int i = 0; i < 5; i++) {
        BOX(model, V(0, -36 + i * 12, 7), V(24, 2.3, 6), .rot = V(0, 0, 36), .op = PAINT,
            .m = &SOOT);
    }
    BOX(model, V(0, 13, 7), V(20, 12, 6), .op = PAINT);
    BOX(model, V(0, 14, 7), V(8, 2, 6), .op = CUT, .m = &SOOT);
    BALL(model, V(2, -36, 8), 4, .op = CUT, .lump = 1.5, .m = &STEEL);
    for (int i = 0; i < 7; i++) { /* dents */
        Vec spot = scatter(i, 21);
        BALL(model, V(spot.x * 11, spot.y * 24 - 7, 10), 1.5, .op = CUT, .m = &STEEL);
    }
    part(model, &YELLOW); /* a cheek, which gives it a face from the side too */
    BOX(model, V(16, -6, 1.5), V(6.5, 26, 1.6), .rot = V(0, 62, 0), .bevel = 1.2);
    for (int i = 0; i < 4; i++) {
        BOX(model, V(16, -28 + i * 12, 1.5), V(9, 2.3, 14), .rot = V(36, 0, 0), .op = PAINT,
            .m = &SOOT);
    }
    part(model, &GUNMETAL);
    BOX(model, V(0, -6, 4.4), V(2.4, 27, 1.2), .bevel = .6);
    BOX(model, V(0, -22, 4.4), V(13, 2, 1.2), .bevel = .6);
    BOX(model, V(0, 1.5, 8.5), V(14.6, 2, 1.8), .bevel = .8);
    BOX(model, V(0, 22, 7.5), V(14.6, 1.8, 2.8), .bevel = .8);
    part(model, &STEEL);
    for (int i = 0; i < 4; i++) {
        BALL(model, V(-10.5 + i * 7, 1.5, 10.2), 1.3);
        LIMB(model, V(-10.5 + i * 7, -34, 7), V(-10.5 + i * 7, -41, 7), 2, .4);
    }
}

static void forearm(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &LEATHER);
    CYL(model, V(0, 3, 0), V(0, 16, 0), 7, 4.8, .bevel = 1, .lump = .5);
    BALL(model, V(0, 0, 1), 5.4, .m = &STEEL);
    outfit_fist(model, &LEATHER, 19, 1.25);
    if (fit->side == LEFT) {
        shield(model, fit->pose);
    }
}

static void scattergun(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &GUNMETAL);
    BOX(model, V(0, 5, 3), V(3.6, 4.6, 10), .bevel = 1.5);
    BOX(model, V(0, 3, -11), V(2.4, 4, 6), .bevel = 1.2, .m = &WOOD);
    CYL(model, V(0, 6, 12), V(0, 6, 28), 3.8, 3.8, .rib = .6, .pitch = 4);
    part(model, &STEEL);
    CYL(model, V(0, 2.5, 6), V(0, 2.5, 14), 6, 6, .bevel = 1);
    part(model, &BRASS);
    CYL(model, V(0, 6, 26), V(0, 6, 38), 4, 7.6, .bevel = .6);
    CYL(model, V(0, 6, 31), V(0, 6, 39), 3, 6.4, .op = CUT, .m = &SOOT);
    if (fit->pose->flash > 0) {
        muzzle_flash(model, V(0, 6, 37), 22 * fit->pose->flash, 4);
    }
}

static const Figure BREACHER = {
    .thigh = 25,
    .shin = 24,
    .ankle_height = 7,
    .hip_width = 10,
    .upper_arm = 19,
    .forearm = 19,
    .shoulder = {22, 24, 0},
    .neck = {0, 32, 6},
    .grip = {{0, -1, -1}},
    .chest_depth = 12,
    .gait = {4, 3, GROUND_PER_FRAME(8) / 1.12f, 11, .ball = 11},
    .one_handed = true,
    .size = 1.12,
    .blood = &GORE,
    .shell = &YELLOW,
    .carry = {.hips = {0, 61, 0},
              .chest_rot = {10, -6, 0},
              .head_rot = {-8, 6, 0},
              .hand = {{0}, {9, -22, 18}},
              .free = {0, 1},
              .weapon = {-26, -2, 12},
              .weapon_rot = {32, 4, 0}},
    .pieces = {hips, chest, head, scattergun, thigh, shin, foot, shoulder, upper_arm, forearm},
};

static const Pose AIMING = {.hips = {0, 49, 0},
                            .hips_rot = {0, 10, 0},
                            .chest_rot = {12, 12, 0},
                            .head_rot = {-8, -20, 0},
                            .foot = {{-31, 0, -10}, {31, 0, 12}},
                            .hand = {{0}, {4, -14, 27}},
                            .free = {0, 1},
                            .weapon = {-17, 19, 26},
                            .weapon_rot = {0, 4, 0},
                            .charge = 1};

/* He ducks behind the shield. */
static Pose flinch(void)
{
    Pose pose = motion_pain(&BREACHER);
    pose.hand[LEFT] = V(-4, -2, 28);
    pose.weapon_rot = V(-30, -40, 0);
    return pose;
}

void breacher_bake(Bake *bake)
{
    bake_walk(bake, &BREACHER);
    bake_pose(bake, &BREACHER, AIMING, 'E');
    bake_pose(bake, &BREACHER, motion_fire(AIMING, 1), 'F');
    bake_pose(bake, &BREACHER, flinch(), 'G');
    bake_death(bake, &BREACHER, FALL_FORWARDS, 'H', 'L');
    bake_gibs(bake, &BREACHER, 'M', 'U');
}
