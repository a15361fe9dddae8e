/* The riveter: a boilermaker in blue, sealed in a brass helmet, with a wheel of hot rivets on his
 * back that feeds a rotary gun. */
#include "core/carnage.h"
#include "kit/fire.h"
#include "monsters/humanoids/humanoids.h"
#include "monsters/motion.h"
#include "monsters/outfit.h"

static const Material OVERALLS = {
    {0x04061a, 0x16264e, 0x345490, 0x88a4cc}, .08, 8, 0, 0, .5, .3, .4, &SUIT};
static const Material ENAMEL = {
    {0x04061a, 0x142a62, 0x3060b0, 0x9cc4ec}, .4, 24, .2, 1.06, .5, .04, .5};
static const Material PALLOR = {
    {0x160c10, 0x584440, 0xb09884, 0xf0e0c4}, .25, 16, 0, 0, .3, .15, .5, &GORE};
static const Material FURNACE_GLOW = {{0x901804, 0xf04c08, 0xff9018, 0xffe070}, .glow = true};

static const Material PORTHOLE = {{0x600404, 0xb01004, 0xf03008, 0xff7820}, .glow = true};

static void head(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &BRASS);
    BALL(model, V(0, 6, 0), 10.5);
    CYL(model, V(0, -4, 0), V(0, -1, 0), 12, 11, .bevel = .8);
    TORUS(model, V(0, 6, 0), 10.3, .9, .rot = V(0, 0, 90));
    CYL(model, V(8, 6, 1), V(12, 6, 1.5), 3.8, 3.6, .sym = true, .bevel = .7);
    CYL(model, V(0, 5.5, 6), V(0, 5.5, 14), 6, 6, .op = CUT, .m = &SOOT);
    CYL(model, V(0, 16, -1), V(0, 19.5, -1), 2, 2.8, .bevel = .5);
    part(model, while_alive(fit, &PORTHOLE));
    ELL(model, V(0, 5.5, 8), V(5.8, 5.8, 2.2));
    part(model, &SOOT); /* a barred porthole */
    TORUS(model, V(0, 5.5, 9.4), 6.4, 1.5, .rot = V(90, 0, 0));
    LIMB(model, V(0, 0, 10.6), V(0, 11, 10.6), .65, .65);
    LIMB(model, V(-6, 5.5, 10.6), V(6, 5.5, 10.6), .65, .65);
}

static void rivet_wheel(Model *model, const Fitting *fit)
{
    Frame back = model->bone;
    float spin = fit->pose->phase * 30 + fit->pose->flash * 45;
    /* It is hoisted to feed the gun, and rolls off when he dies. */
    Frame worn = joint(back, V(0, 32 + 9 * fit->pose->charge, -17), V(90, 0, 0));
    Frame fallen = joint(WORLD, V(-40, 6, -16), V(14, 0, 0));
    model->bone = joint(tossed(worn, fallen, 6, ease(.1f, .95f, fit->pose->death)), V(0, 0, 0),
                        V(0, spin + 80 * fit->pose->death, 0));
    part(model, &GUNMETAL);
    CYL(model, V(0, -3, 0), V(0, 3, 0), 22, 22, .bevel = 1.2);
    CYL(model, V(0, -6, 0), V(0, 0, 0), 6, 8, .bevel = 1, .m = &BRASS);
    part(model, &ENAMEL);
    CYL(model, V(0, -4, 0), V(0, 4, 0), 25, 25, .bevel = 1.6);
    CYL(model, V(0, -5, 0), V(0, 5, 0), 20, 20, .op = CUT);
    for (int i = 0; i < 12; i++) {
        Vec out = V(sinf(i * PI / 6), 0, cosf(i * PI / 6));
        part(model, &STEEL);
        CYL(model, mul(out, 24), mul(out, 27), 2.6, 2, .bevel = .6);
        LIMB(model, mad(V(0, -3, 0), out, 8), mad(V(0, -3, 0), out, 13), 1.2, 1.2);
        part(model, fit->alive ? &FURNACE_GLOW : &BRASS);
        LIMB(model, mul(out, 27), mul(out, 35), 2.2, .4);
        LIMB(model, mad(V(0, -2.6, 0), out, 16.5), mad(V(0, 2.6, 0), out, 16.5), 1.6, 1.6);
    }
    model->bone = back;
}

static void chest(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &OVERALLS);
    ELL(model, V(0, 6, 3), V(17, 15, 15), .lump = .6);
    ELL(model, V(0, 21, -1), V(20, 12, 12), .k = 5);
    BOX(model, V(0, 10, 16), V(8, 7, 10), .op = GROOVE, .k = .7);
    part(model, &LEATHER);
    HORN(model, V(9, 12, 16.5), V(13, 42, 8), V(11, 24, -13), 2, 2, .sym = true);
    part(model, &BRASS); /* a breastplate with a pressure gauge */
    ELL(model, V(0, 26, 2), V(14, 7, 12));
    BALL(model, V(9, 13, 17.4), 2.2, .sym = true);
    CYL(model, V(0, 19, 11), V(0, 19.5, 16), 4.4, 4.4, .bevel = .6);
    CYL(model, V(0, 19, 14), V(0, 19.5, 17), 3.1, 3.1, .op = PAINT, .m = &WHITE);
    LIMB(model, V(0, 19.4, 16), V(1.8, 21.4, 16), .6, .5, .m = &RED);
    part(model, &BRASS); /* the feed */
    HORN(model, V(-16, 16, -16), V(-38, -6, -6), V(-17, -4, 17), 3, 3, .rib = 1.2, .pitch = 2.8);
    for (int side = -1; side <= 1; side += 2) { /* exhausts, which flare as the gun spins up */
        part(model, &GUNMETAL);
        CYL(model, V(side * 16, 24, -11), V(side * 27, 40, -11), 2.8, 3.4, .rib = .6, .pitch = 3);
        if (fit->pose->charge > 0) {
            flame_tongues(model, &FLAME, V(side * 29, 43, -11),
                          V(side * 40, 60 + 6 * fit->pose->flash, -11), 6);
        }
    }
    rivet_wheel(model, fit);
}

static void hips(const Fitting *fit)
{
    Model *model = fit->model;
    outfit_belt(model, 16, 13);
    part(model, &OVERALLS);
    ELL(model, V(0, -3, 0), V(15.5, 8, 12), .lump = .6);
    for (int i = 0; i < 3; i++) { /* an apron of boiler plate */
        part(model, &STEEL);
        BOX(model, V(0, -2 - i * 5.6, 16 + i * 1.8), V(9.5 - i * 1.2, 3.8, 1.2),
            .rot = V(-30, 0, 0), .bevel = 1, .taper = .08);
        BALL(model, V(6.6 - i * 1.2, -2.4 - i * 5.6, 17.6 + i * 1.8), 1.1, .sym = true,
             .m = &BRASS);
    }
}

static void thigh(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &OVERALLS);
    LIMB(model, V(0, 1, 0), V(0, 22, 0), 7.8, 10, .lump = .6, .rib = .3, .pitch = 7);
    BOX(model, V(8.5, 13, 1), V(2, 5, 4.6), .bevel = 1.2);
    part(model, &GUNMETAL);
    BOX(model, V(0, 0, 6), V(6.2, 6.6, 3.4), .bevel = 3);
    BALL(model, V(0, 0, 9), 1.6, .m = &BRASS);
    part(model, &LEATHER);
    CYL(model, V(0, 15, 0), V(0, 17.6, 0), 9.9, 10.1, .bevel = .5);
}

static void shin(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &OVERALLS);
    LIMB(model, V(0, 12, 0), V(0, 23, -1), 8, 7.6, .lump = .6, .rib = .3, .pitch = 7);
    part(model, &GUNMETAL);
    CYL(model, V(0, 0, 0), V(0, 11, 0), 6.6, 8, .bevel = 1);
    CYL(model, V(0, 9, 0), V(0, 12, 0), 8.8, 8.8, .bevel = .8, .m = &BRASS);
}

static void foot(const Fitting *fit)
{
    Model *model = fit->model;
    outfit_boot(model, &GUNMETAL, &BRASS, 1.35);
}

static void shoulder(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &ENAMEL);
    ELL(model, V(1, 3, 0), V(10, 8, 10), .rot = V(0, 0, -25));
    BOX(model, V(4, 10, 0), V(20, 9, 20), .rot = V(0, 0, -25), .op = CLIP);
    model->bone = joint(model->bone, V(1, 3, 0), V(0, 0, -25));
    outfit_rivets(model, &BRASS, V(0, 1, 0), 9.8, 10, 1.1);
}

static void upper_arm(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &PALLOR);
    LIMB(model, V(0, 0, 0), V(0, 20, 0), 7, 5.4);
    ELL(model, V(0, 11, -3), V(6, 8, 6), .k = 1.2);
    ELL(model, V(0, 9, 3), V(6.4, 9, 5.4), .k = 1.2);
}

static void forearm(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &PALLOR);
    LIMB(model, V(0, 0, 0), V(0, 18, 0), 5.6, 4);
    ELL(model, V(0, 6, 0), V(6.8, 8, 6.4), .k = 1.2);
    part(model, &LEATHER);
    CYL(model, V(0, 11, 0), V(0, 18, 0), 6.6, 4.8, .bevel = .8);
    outfit_fist(model, &LEATHER, 21, 1.25);
}

static void rivet_gun(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &ENAMEL);
    CYL(model, V(0, 0, -6), V(0, 0, 17), 7.5, 7.5, .bevel = 2);
    CYL(model, V(0, 0, 3), V(0, 0, 7), 8.1, 8.1, .bevel = .6, .m = &BRASS);
    part(model, &GUNMETAL);
    HORN(model, V(0, 6, 4), V(0, 18, 10), V(0, 6, 17), 1.4, 1.4);
    CYL(model, V(0, 0, 17), V(0, 0, 42), 2.6, 2.6);
    CYL(model, V(0, 0, 36), V(0, 0, 40), 7.4, 7.4, .bevel = .8);
    for (int i = 0; i < 5; i++) {
        float angle = (i + fit->pose->flash * 1.5f) * 2 * PI / 5, x = 4.6f * sinf(angle),
              y = 4.6f * cosf(angle);
        part(model, &STEEL);
        CYL(model, V(x, y, 17), V(x, y, 45), 2.1, 2.1);
        BALL(model, V(x, y, 45), 1.4, .op = CUT, .m = fit->pose->charge > 0 ? &FIRE : &SOOT);
    }
    if (fit->pose->flash > 0) {
        muzzle_flash(model, V(0, 0, 45), 21 * fit->pose->flash, 7);
    }
}

static const Figure RIVETER = {
    .thigh = 26,
    .shin = 26,
    .ankle_height = 7,
    .hip_width = 10,
    .upper_arm = 21,
    .forearm = 21,
    .shoulder = {22, 24, 0},
    .neck = {0, 35, 4},
    .grip = {{-6, 2, -5}, {3, 13, 11}},
    .chest_depth = 14,
    .gait = {4, 3, GROUND_PER_FRAME(8), 11, .ball = 11},
    .blood = &GORE,
    .shell = &ENAMEL,
    .carry = {.hips = {0, 60, 0},
              .chest_rot = {3, -6, 0},
              .head_rot = {0, 6, 0},
              .weapon = {-10, -6, 22},
              .weapon_rot = {14, 56, 0}},
    .pieces = {hips, chest, head, rivet_gun, thigh, shin, foot, shoulder, upper_arm, forearm},
};

static const Pose AIMING = {.hips = {0, 55, 0},
                            .hips_rot = {0, -10, 0},
                            .chest_rot = {4, -12, 0},
                            .head_rot = {0, 20, 0},
                            .foot = {{-29, 0, -9}, {28, 0, 9}},
                            .weapon = {-10, 4, 22},
                            .weapon_rot = {0, 4, 0},
                            .elbows = .7,
                            .charge = 1};

void riveter_bake(Bake *bake)
{
    bake_walk(bake, &RIVETER);
    bake_pose(bake, &RIVETER, AIMING, 'E');
    bake_pose(bake, &RIVETER, motion_fire(AIMING, 1), 'F');
    bake_pose(bake, &RIVETER, motion_pain(&RIVETER), 'G');
    bake_death(bake, &RIVETER, FALL_BACKWARDS, 'H', 'N');
    bake_gibs(bake, &RIVETER, 'O', 'T');
}
