/* The marksman: the surveyor who sighted the shaft, and looked too long. He is a theodolite on
 * stilts, in a rose cloak, and the shades round his lens spring open as he aims. */
#include "core/carnage.h"
#include "kit/bones.h"
#include "kit/ironwork.h"
#include "monsters/humanoids/humanoids.h"
#include "monsters/motion.h"
#include "monsters/outfit.h"

static const Material WINE = {{0x0a020a, 0x30061e, 0x68103c, 0xb04070}, .05, 8, 0, 0, .4, .2, .4};
static const Material ROSE = {
    {0x140210, 0x660a38, 0xc82468, 0xf890ac}, .08, 8, 0, 0, .36, .15, .4, &WINE};
static const Material ROSE_LIGHT = {{0x900440, 0xf82078, 0xff78b8, 0xfff0f8}, .glow = true};
static const Material ROSE_FLAME = {{0x780838, 0xf02884, 0xff9cd0, 0xffffff}, .flame = 12};

/* Blades that lie back in a hood, and stand out as a sight's cross. */
static void shades(const Fitting *fit)
{
    static const float LENGTHS[] = {34, 17, 22, 36, 19};
    static const float TURNS[] = {0, 30, 58, 90, 124};
    Model *model = fit->model;
    const Frame hub = model->bone;
    const float open = fit->pose->wings;
    for (int i = -4; i <= 4; i++) {
        const int blade = i < 0 ? -i : i;
        const float length = LENGTHS[blade] * lerp(.75f, 1, open);
        model->bone = joint(joint(hub, V(0, 0, 0), V(0, 0, i < 0 ? -TURNS[blade] : TURNS[blade])),
                            V(0, 8, 3), V(lerp(blade ? -88 : -62, 2, open), 0, 0));
        part(model, &GUNMETAL);
        BOX(model, V(0, length * .5f, 0), V(3.4, length * .5f, 1.2), .taper = -.88);
        if (open > .5f) {
            part(model, open > .9f ? while_alive(fit, &ROSE_LIGHT) : &BRASS);
            LIMB(model, V(0, 6, 1.2), V(0, length * (blade % 3 ? .8f : 1.1f), .4), 1.9, .6);
        }
    }
    model->bone = hub;
    if (open > .9f) {
        part(model, &BRASS);
        TORUS(model, V(0, 0, 1), 22, 1.1, .rot = V(90, 0, 0));
    }
    part(model, &ROSE); /* cowl */
    ELL(model, V(0, -1, -2), V(11.5, 13, 11), .lump = .2);
    HORN(model, V(0, 5, -3), V(0, 15, -5), V(0, 19, -15), 7, .8, .k = 3);
    ELL(model, V(0, -4, 8), V(8.6, 13, 9), .op = CUT, .m = &SOOT);
}

static void head(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &OLD_BONE);
    LIMB(model, V(0, -8, -2), V(0, 4, 0), 2.6, 2.4, .rib = 1, .pitch = 2.6);
    fang_row(model, V(1, 3, 10), V(5, 3, 9), V(6, 4, 3), V(0, -4.6, 0), 4);
    HORN(model, V(6.4, 6, 0), V(6, -4, 5), V(0, -4, 9), 1.4, 1.7, .sym = true);
    model->bone = joint(model->bone, V(0, 10, 2), V(0, 0, 0));
    part(model, &GUNMETAL);
    CYL(model, V(0, 0, -9), V(0, 0, 8), 5.6, 7.4, .bevel = 1);
    part(model, &BRASS);
    CYL(model, V(0, 0, 6), V(0, 0, 12), 7.6, 9, .bevel = .8);
    CYL(model, V(0, 0, 9.5), V(0, 0, 14), 6.4, 7, .op = CUT, .m = &SOOT);
    CYL(model, V(6, -1, 1), V(9.5, -1, 1), 3.6, 3.6, .bevel = .6, .sym = true);
    part(model, while_alive(fit, &ROSE_LIGHT));
    ELL(model, V(0, 0, 10), V(6, 6, 3.4));
    BOX(model, V(0, 0, 13), V(.5, 7, 3), .op = PAINT, .m = &WINE);
    BOX(model, V(0, 0, 13), V(7, .5, 3), .op = PAINT, .m = &WINE);
    glow_light(model, V(0, 0, 18), V(.6, .12, .3), fit->alive ? 20 + 24 * fit->pose->wings : 0);
    shades(fit);
}

/* A surveyor's staff, banded white and rose. */
static void staff(Model *model, Vec from, Vec to)
{
    enum { BANDS = 7 };
    part(model, &WHITE);
    for (int i = 0; i < BANDS; i++) {
        CYL(model, mix(from, to, (float)i / BANDS), mix(from, to, (i + 1.f) / BANDS), 1.6, 1.6,
            .m = i % 2 ? &ROSE : &WHITE);
    }
    LIMB(model, to, mix(from, to, 1.14f), 1.8, .2, .m = &BRASS);
}

/* A bell of cloth from `top` down to `hem`: open in front, folded, and torn along its edge. */
static void drape(Model *model, float top, float hem, Vec radii, float opening)
{
    enum { FOLDS = 11 };
    const float height = top - hem;
    part(model, &ROSE);
    ELL(model, V(0, hem, -2), V(radii.x, height, radii.z), .lump = .15);
    for (int i = 0; i < FOLDS; i++) {
        Vec way = on_ring(lerp(50, 310, i / (FOLDS - 1.f)), 1, 0);
        LIMB(model, V(way.x * radii.x * .74f, hem + height * .68f, way.z * radii.z * .74f - 2),
             V(way.x * (radii.x + 2), hem, way.z * (radii.z + 2) - 2), 1.2, 2.4, .k = 1.6);
    }
    BOX(model, V(0, hem - height, 0), V(40, height, 40), .op = CUT, .m = &WINE);
    for (int i = 0; i < FOLDS; i++) {
        float angle = lerp(37, 297, i / (FOLDS - 1.f));
        Vec way = on_ring(angle, 1, 0);
        BOX(model, V(way.x * radii.x, hem, way.z * radii.z - 2),
            V(3.2, 4 + height * .26f * hash(i, (int)top, 2), 6), .taper = -.9,
            .rot = V(0, angle, 0), .op = CUT, .m = &WINE);
    }
    BOX(model, V(0, hem + height * .3f, 0), V(40, 1.1, 40), .op = PAINT, .m = &BRASS);
    ELL(model, V(0, hem - 2, -2), V(radii.x - 2.6, height - 1, radii.z - 2.6), .op = CUT,
        .m = &WINE);
    BOX(model, V(0, hem + height * .5f, radii.z), V(opening, height * .5f + 1, radii.z * .7f + 2),
        .taper = -.3, .op = CUT, .m = &WINE);
}

static void cloak(const Fitting *fit)
{
    Model *model = fit->model;
    const Frame back = model->bone;
    const float flat = 1 - .45f * fit->pose->death;
    drape(model, 34, 11, V(21, 0, 13.5), 5);
    model->bone = joint(back, V(0, 28, -1), V(-6, 0, 3 * sinf(fit->pose->phase * 2 * PI)));
    drape(model, 3, -72, V(22, 0, 16 * flat), 24);
    model->bone = back;
}

static void chest(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &SOOT);
    ELL(model, V(0, 16, 0), V(7.6, 12, 5.6));
    outfit_ribcage(model, 10);
    cloak(fit);
    part(model, &BRASS);
    CYL(model, V(6, 27, 7), V(6.6, 27.4, 10), 2.8, 2.8, .bevel = .6, .sym = true);
    chain(model, &BRASS, V(-6, 26, 10), V(0, 18, 13), V(6, 26, 10), 1.2);
    float depth = -17 + 9 * fit->pose->death;
    staff(model, V(10, -22, depth - 2), V(-21, 48, depth + 6));
}

static void hips(const Fitting *fit)
{
    Model *model = fit->model;
    outfit_belt(model, 9, 7);
    part(model, &ROSE);
    for (int i = -1; i <= 1; i++) {
        LIMB(model, V(i * 2.6, 0, 6), V(i * 3, -22 - 9 * hash(i, 1, 6), 9), 2.4, 1.2, .k = 1.6);
    }
    part(model, &BRASS); /* plumb bob */
    LIMB(model, V(10, 2, 4), V(13, -14, 6), .5, .5);
    CYL(model, V(13, -14, 6), V(13.6, -23, 6.6), 3, .2);
}

static void thigh(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &SUIT);
    LIMB(model, V(0, 2, 0), V(0, 30, 0), 3.4, 5.2, .lump = .5);
    part(model, &BRASS);
    CYL(model, V(-4, 0, 0), V(4, 0, 0), 4.4, 4.4, .bevel = 1);
    LIMB(model, V(0, 0, 3), V(0, 8, 7), 2.2, .3);
}

static void shin(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &WHITE); /* a tripod's leg */
    LIMB(model, V(1.2, 8, 0), V(2.8, 33, 0), 1.5, 1.9, .sym = true);
    for (int i = 0; i < 2; i++) {
        BOX(model, V(0, 17 + i * 11, 0), V(8, 2.7, 8), .op = PAINT, .m = &GUNMETAL);
    }
    part(model, &BRASS);
    BOX(model, V(0, 9, 0), V(3.6, 2.4, 2.6), .bevel = .8);
    CYL(model, V(0, -1, 0), V(0, 9, 0), 1.5, 2, .m = &STEEL);
}

static void foot(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &STEEL);
    BALL(model, V(0, 0, 0), 2.8, .m = &BRASS);
    HORN(model, V(0, 0, 0), V(3, 0, 6), V(4, -8, 10), 1.9, .5, .sym = true);
    HORN(model, V(0, 0, 0), V(0, 0, -4), V(0, -8, -7), 1.9, .5);
}

static void upper_arm(const Fitting *fit)
{
    part(fit->model, &ROSE);
    LIMB(fit->model, V(0, 0, 0), V(0, 21, 0), 3.8, 3.6, .lump = .6);
}

static void forearm(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &OLD_BONE);
    LIMB(model, V(1.2, 1, 0), V(.8, 19, 0), 1.7, 1.3, .sym = true);
    part(model, &ROSE);
    CYL(model, V(0, -1, 0), V(0, 9, 1), 4, 5, .lump = .6);
    outfit_fist(model, &GLOVE, 22, .9);
}

static void rifle(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &OLD_BONE);
    BOX(model, V(0, 2.6, 9), V(2.2, 2.6, 19), .bevel = 1.2);
    HORN(model, V(0, 2, -8), V(0, 2, -15), V(0, -3, -20), 2.6, 4);
    part(model, &GUNMETAL);
    CYL(model, V(0, 6, -4), V(0, 6, 66), 2.6, 1.8);
    BOX(model, V(0, 6, 67), V(3.8, 2.6, 4), .bevel = 1, .m = &STEEL);
    part(model, &BRASS);
    CYL(model, V(0, 11, 0), V(0, 11, 20), 2, 2.9, .bevel = .5);
    for (int i = 0; i < 4; i++) { /* coils, which light one after another */
        part(model, fit->pose->charge > i * .25f ? while_alive(fit, &ROSE_LIGHT) : &BRASS);
        TORUS(model, V(0, 6, 32 + i * 7.5), 3.4 - i * .2, 1.2, .rot = V(90, 0, 0));
    }
    if (fit->pose->flash > 0) {
        glow_light(model, V(0, 12, 70), V(.9, .3, .5), 80);
        flame_jet(model, &ROSE_FLAME, V(0, 6, 70), 22, 3);
    }
}

static const Figure MARKSMAN = {
    .thigh = 31,
    .shin = 35,
    .ankle_height = 8,
    .hip_width = 6,
    .upper_arm = 22,
    .forearm = 22,
    .shoulder = {13, 24, 0},
    .neck = {0, 35, 4},
    .grip = {{-1, 0, -2}, {1, 0, 19}},
    .chest_depth = 8,
    .gait = {4, 3, GROUND_PER_FRAME(8), 13, .ball = 9},
    .one_handed = true,
    .blood = &GORE,
    .shell = &ROSE,
    .carry = {.hips = {0, 60, -2},
              .chest_rot = {14, 0, 0},
              .head_rot = {-10, 0, 0},
              .weapon = {-11, 0, 17},
              .weapon_rot = {-42, 68, 0}},
    .pieces = {hips, chest, head, rifle, thigh, shin, foot, NULL, upper_arm, forearm},
};

static const Pose SETTING_UP = {.hips = {0, 51, -3},
                                .hips_rot = {0, -8, 0},
                                .chest_rot = {12, -16, 0},
                                .head_rot = {-10, 22, 0},
                                .foot = {{-24, 0, -8}, {22, 0, 8}},
                                .weapon = {-9, 9, 17},
                                .weapon_rot = {-20, 26, 0},
                                .wings = .55,
                                .charge = .4};

static const Pose AIMING = {.hips = {0, 43, -5},
                            .hips_rot = {0, -10, 0},
                            .chest_rot = {14, -22, 0},
                            .head_rot = {-12, 30, 4},
                            .foot = {{-32, 0, -10}, {30, 0, 10}},
                            .weapon = {-6, 13, 19},
                            .weapon_rot = {0, 3, 0},
                            .elbows = 1,
                            .wings = 1,
                            .charge = 1};

void marksman_bake(Bake *bake)
{
    Pose flinch = motion_pain(&MARKSMAN), shot = motion_fire(AIMING, 1);
    flinch.wings = .35f;
    shot.weapon_rot.x -= 5;
    bake_walk(bake, &MARKSMAN);
    bake_pose(bake, &MARKSMAN, SETTING_UP, 'E');
    bake_pose(bake, &MARKSMAN, AIMING, 'F');
    bake_pose(bake, &MARKSMAN, shot, 'G');
    bake_pose(bake, &MARKSMAN, flinch, 'H');
    bake_death(bake, &MARKSMAN, FALL_FORWARDS, 'I', 'N');
}
