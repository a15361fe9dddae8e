/* The forgemaster: a blast furnace that walks. It has an anvil for a helm, a grate for a belly, a
 * mortar for its right arm and a sledge in its left. It stands over twice as large as modelled. */
#include "core/carnage.h"
#include "kit/fire.h"
#include "kit/ironwork.h"
#include "monsters/humanoids/humanoids.h"
#include "monsters/motion.h"
#include "monsters/outfit.h"

static const Material BASALT = {
    {0x060408, 0x28222a, 0x5c5058, 0xb0a09c}, .25, 16, 0, 0, .4, .4, .4, &SOOT, .veins = .3};
static const Material COLD_BASALT = {
    {0x060408, 0x28222a, 0x5c5058, 0xb0a09c}, .25, 16, 0, 0, .4, .4, .4, &SOOT};
static const Material IRON = {
    {0x040408, 0x1a1a26, 0x424458, 0x9ca0b4}, .45, 22, .3, .96, .5, .1, .5};
static const Material SLAG = {
    {0x1c0604, 0x701804, 0xd85008, 0xffb040}, .3, 20, 0, 0, .7, .4, .3, &SOOT, .veins = .5};

static const Material *rock(const Fitting *fit)
{
    return fit->alive ? &BASALT : &COLD_BASALT;
}

static void head(const Fitting *fit)
{
    Model *model = fit->model;
    const int first_part = model->part_count;
    const Vec pivot = model->bone.o;
    part(model, &BRASS); /* a scowling mask */
    BOX(model, V(0, 5, 2), V(7.4, 7.4, 7), .taper = .16, .bevel = 3);
    BOX(model, V(0, 5.4, 9), V(1.3, 3.4, 1.6), .taper = -.3, .bevel = .8);
    BOX(model, V(4, 7.4, 9), V(3, 1.7, 3), .rot = V(0, 0, 20), .op = CUT, .sym = true, .m = &SOOT);
    BOX(model, V(0, .2, 9), V(5, 2, 3.4), .op = CUT, .m = &SOOT);
    part(model, while_alive(fit, &FIRE));
    BOX(model, V(3.9, 7.1, 8), V(2.6, 1.3, 1), .rot = V(0, 0, 20), .sym = true);
    BOX(model, V(0, .2, 7), V(4.6, 1.8, 1));
    glow_light(model, V(0, -1, 16), V(.7, .32, .05), fit->alive ? 18 : 0);
    for (int i = -2; i <= 2; i++) { /* a beard of bars */
        part(model, &BRASS);
        LIMB(model, V(i * 2.3, 1.8, 8.6), V(i * 2.6, -9 + i * i, 11), .8, 1.1 - .1 * i * i);
    }
    part(model, &GUNMETAL); /* an anvil, worn down to the eyes */
    BOX(model, V(8, 5, 1), V(1.6, 7.6, 7), .rot = V(0, 0, 6), .bevel = 1.2, .sym = true);
    BOX(model, V(4.6, 11, 8), V(5, 1.4, 2.6), .rot = V(0, 12, 18), .bevel = .8, .sym = true);
    BOX(model, V(0, 13.4, 1), V(7.6, 3, 7), .bevel = 1, .k = 1.5);
    BOX(model, V(2, 18.4, 1), V(13, 3.2, 6.6), .bevel = .8, .taper = .12, .k = 3);
    HORN(model, V(-10, 17.6, 1), V(-18, 18, 1), V(-25, 21, 1), 3.8, .4, .k = 1);
    BOX(model, V(0, 22, 1), V(30, 2, 12), .op = PAINT, .m = fit->alive ? &SLAG : &STEEL);
    model_enlarge(model, first_part, pivot, 1.18);
}

static void chimney(Model *model, const Fitting *fit)
{
    part(model, &IRON);
    HORN(model, V(10, 14, -15), V(21, 20, -20), V(21, 38, -15), 6, 4.6);
    CYL(model, V(21, 38, -15), V(22, 48, -14), 4.6, 4.6);
    CYL(model, V(21.8, 46, -14), V(22, 51, -14), 5, 6.6, .bevel = .6, .m = &BRASS);
    CYL(model, V(21, 38, -15), V(21.2, 40, -15), 5.4, 5.4, .bevel = .5, .m = &BRASS);
    CYL(model, V(22, 48, -14), V(22, 53, -14), 4.4, 5.2, .op = CUT, .m = while_alive(fit, &FIRE));
    if (fit->alive) {
        part(model, &FLAME);
        LIMB(model, V(22, 52, -14), V(23, 56, -22 - 8 * fit->pose->charge), 4.6, 2, .lump = 1.4);
        for (int i = 0; i < 3; i++) {
            LIMB(model, V(22, 51, -14), mad(V(22, 59, -15), scatter(i, model->flicker), 4), 3.2,
                 1.2);
        }
    }
}

static void chest(const Fitting *fit)
{
    Model *model = fit->model;
    Frame trunk = model->bone;
    part(model, rock(fit));
    ELL(model, V(0, 26, -3), V(25, 14, 16), .lump = 1);
    part(model, &IRON); /* the furnace */
    CYL(model, V(0, -3, 0), V(0, 20, 0), 15.5, 20, .bevel = 2);
    ELL(model, V(0, 9, 17), V(11, 11, 9), .op = CUT, .m = &SOOT);
    CYL(model, V(0, -4, 0), V(0, -1, 0), 16.6, 16.8, .bevel = .7, .m = &BRASS);
    outfit_rivets(model, &STEEL, V(0, 16.5, 0), 19.4, 22, 1);
    part(model, while_alive(fit, &FIRE));
    ELL(model, V(0, 9, 9), V(10, 10, 5), .lump = 1);
    glow_light(model, V(0, 6, 26), V(.8, .3, .04), fit->alive ? 38 : 0);
    part(model, &BRASS);
    TORUS(model, V(0, 9, 16), 10.6, 1.7, .rot = V(100, 0, 0));
    part(model, &GUNMETAL);
    for (int i = -2; i <= 2; i++) {
        float half = 10 - i * i * .9f;
        HORN(model, V(i * 3.8, 9 - half, 14.6), V(i * 3.9, 9, 20), V(i * 3.8, 9 + half, 18), 1, 1);
    }
    part(model, &IRON);
    BOX(model, V(11.5, 27, 11), V(11, 6.6, 5), .rot = V(-14, 20, 10), .bevel = 2.8, .sym = true);
    for (int i = 0; i < 3; i++) { /* louvres */
        BOX(model, V(7.5 + i * 4.6, 27 + i * .8, 17 - i * 1.6), V(1, 3.4, 2), .rot = V(-14, 20, 10),
            .op = CUT, .m = while_alive(fit, &FIRE), .sym = true);
    }
    part(model, &IRON);
    BOX(model, V(0, 22, -18), V(9, 13, 4), .bevel = 2);
    BOX(model, V(0, 22, -22), V(5.4, 9, 1), .m = while_alive(fit, &FIRE));
    BOX(model, V(0, 22, -22.6), V(6, 9, .9), .rib = 2.4, .pitch = 3.4, .m = &GUNMETAL);
    chimney(model, fit);
    model->bone = flipped(trunk, -1);
    chimney(model, fit);
}

static void hips(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, rock(fit));
    ELL(model, V(0, -1, 0), V(18, 9, 13), .lump = 1);
    for (int i = 0; i < 3; i++) {
        part(model, &IRON);
        BOX(model, V(0, -2 - i * 6, 14 - i * .4), V(8 - i * 1.6, 4, 1.8), .rot = V(-14, 0, 0),
            .taper = .15, .bevel = 1.2);
        BOX(model, V(0, -2 - i * 5, -13), V(12 - i * 2, 3.6, 1.8), .rot = V(14, 0, 0),
            .bevel = 1.2);
    }
    chain(model, &STEEL, V(-19, 2, 6), V(0, -8, 28), V(19, 2, 6), 1.8);
    part(model, &STEEL); /* tongs */
    LIMB(model, V(19, 2, 0), V(27, -22, -4), 1.2, 1.2);
    LIMB(model, V(23, 2, -3), V(23, -22, 0), 1.2, 1.2);
}

static void thigh(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, rock(fit));
    LIMB(model, V(0, 1, 0), V(0, 22, 0), 8, 11, .lump = 1.1);
    ELL(model, V(1, 13, 4), V(8.4, 11, 8), .k = 1.5, .lump = .8);
    for (int i = 0; i < 2; i++) {
        part(model, &IRON);
        BOX(model, V(3, 12 + i * 7.5, 9 + i), V(8 + i, 5, 3), .rot = V(-10, 22, 0), .bevel = 1.8,
            .taper = .1);
        BOX(model, V(3, 7.6 + i * 7.5, 9), V(20, 1.2, 20), .op = PAINT, .m = &BRASS);
    }
    part(model, &STEEL);
    CYL(model, V(11, 2, -2), V(12, 22, -2), 1.6, 1.6);
    CYL(model, V(11.5, 12, -2), V(12, 23, -2), 2.8, 2.8, .m = &BRASS, .bevel = .5);
}

static void shin(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &IRON);
    BOX(model, V(0, 10, 0), V(9.4, 11, 9.4), .taper = -.16, .bevel = 4);
    BOX(model, V(0, 0, 0), V(20, 4, 20), .op = GROOVE, .k = .6);
    for (int i = -1; i <= 1; i++) {
        BOX(model, V(i * 3.2, 10.5, 9.6), V(.8, 3.6, 1.6), .op = CUT, .m = while_alive(fit, &FIRE));
    }
    part(model, &BRASS);
    BOX(model, V(0, 24, 7), V(6, 6, 3.6), .rot = V(0, 0, 45), .bevel = 2.8);
    LIMB(model, V(0, 24, 10), V(0, 27, 17), 2.6, .4, .m = &STEEL);
    CYL(model, V(-9.6, 24, 0), V(9.6, 24, 0), 4.4, 4.4, .bevel = 1);
}

static void foot(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &GUNMETAL);
    BOX(model, V(0, -3.4, 1), V(10.6, 3.6, 11.5), .bevel = 2, .taper = -.08);
    for (int i = -1; i <= 1; i++) {
        part(model, &STEEL);
        BOX(model, V(i * 7, -3.8, 13), V(3, 3.2, 5), .rot = V(0, i * 14, 0), .taper = -.25,
            .bevel = 1.4);
    }
}

static void shoulder(const Fitting *fit)
{
    Model *model = fit->model;
    model->bone = joint(model->bone, V(2, 3, 0), V(0, 0, -26));
    for (int i = 0; i < 3; i++) { /* upturned crucibles */
        part(model, &IRON);
        CYL(model, V(0, 1 - i * 5, 0), V(0, 9 - i * 5, 0), 13.4 - i * .8, 9.5, .bevel = 1.6);
        TORUS(model, V(0, 1.4 - i * 5, 0), 12.8 - i * .8, 1, .m = &BRASS);
    }
    outfit_rivets(model, &BRASS, V(0, 5, 0), 11.4, 12, .9);
    part(model, &STEEL);
    LIMB(model, V(0, 9, 0), V(1, 19, 0), 3.6, .4);
}

static void upper_arm(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, rock(fit));
    LIMB(model, V(0, 0, 0), V(0, 21, 0), 8.6, 7, .lump = 1);
    ELL(model, V(0, 13, -2), V(8, 8.6, 8.6), .k = 1.5, .lump = .8);
}

static void mortar(Model *model, const Fitting *fit)
{
    part(model, &GUNMETAL);
    LIMB(model, V(0, 2, 0), V(0, 14, 0), 9.6, 9.6);
    CYL(model, V(0, 14, 0), V(0, 36, 0), 8.6, 9);
    part(model, &BRASS);
    CYL(model, V(0, 32, 0), V(0, 41, 0), 9.4, 12, .bevel = 1);
    CYL(model, V(0, 37, 0), V(0, 42, 0), 7, 9, .op = CUT, .m = &SOOT);
    for (int i = 0; i < 2; i++) {
        CYL(model, V(0, 8 + i * 12, 0), V(0, 11 + i * 12, 0), 10.4, 10.4, .bevel = .7);
    }
    outfit_rivets(model, while_alive(fit, &FIRE), V(0, 26.5, 0), 8.4, 10, 1.4);
    part(model, while_alive(fit, &FIRE));
    ELL(model, V(0, 37, 0), V(3 + 3.6 * fit->pose->charge, 1.6, 3 + 3.6 * fit->pose->charge));
    if (fit->pose->flash > 0) {
        model->bone = joint(model->bone, V(0, 39, 0), V(-90, 0, 0));
        muzzle_flash(model, V(0, 0, 0), 25, 3);
    }
}

static void sledge(Model *model, const Fitting *fit)
{
    part(model, &IRON);
    BOX(model, V(0, 9, 0), V(7.6, 9, 7.6), .taper = -.12, .bevel = 3.2);
    CYL(model, V(0, 15, 0), V(0, 18, 0), 7.8, 7.6, .m = &BRASS, .bevel = .6);
    outfit_fist(model, rock(fit), 23, 1.8);
    Vec grip = at(model->bone, V(0, 24, 0));
    Vec heading = mix(V(.45, -1, .6), V(.3, 1, .2), fit->pose->charge);
    heading = mix(heading, V(1, 0, .3), sat(fit->pose->death * 2));
    float out = fit->side == LEFT ? 1 : -1;
    heading.x *= out;
    model->bone = flipped(aim(grip, add(grip, heading), V(-.5f * out, 0, 1)), out);
    part(model, &STEEL);
    CYL(model, V(0, -14, 0), V(0, 30, 0), 2.2, 2.2, .rib = .5, .pitch = 2.4);
    part(model, &GUNMETAL);
    BOX(model, V(0, 28, 0), V(13, 7, 7), .bevel = 2);
    BOX(model, V(0, 28, 0), V(3.4, 7.8, 7.8), .bevel = 1.2, .m = &BRASS);
    BOX(model, V(13, 28, 0), V(1.6, 6, 6), .bevel = 1, .sym = true,
        .m = fit->alive ? &SLAG : &STEEL);
}

static void forearm(const Fitting *fit)
{
    Model *model = fit->model;
    (fit->side == RIGHT ? mortar : sledge)(model, fit);
}

static const Figure FORGEMASTER = {
    .thigh = 26,
    .shin = 25,
    .ankle_height = 7,
    .hip_width = 13,
    .upper_arm = 22,
    .forearm = 23,
    .shoulder = {30, 29, -1},
    .neck = {0, 37, 11},
    .chest_depth = 14,
    .gait = {4, 3, GROUND_PER_FRAME(16) / 2.2f, 13, .ball = 14},
    .one_handed = true,
    .size = 2.2,
    .carry = {.hips = {0, 62, 0},
              .chest_rot = {5, 0, 0},
              .head_rot = {-2, 0, 0},
              .hand = {{9, -31, 14}, {13, -22, 15}},
              .free = {1, 1}},
    .pieces = {hips, chest, head, NULL, thigh, shin, foot, shoulder, upper_arm, forearm},
};

static const Pose AIMING = {.hips = {0, 56, 0},
                            .hips_rot = {0, 8, 0},
                            .chest_rot = {4, 12, 0},
                            .head_rot = {0, -18, 0},
                            .foot = {{-29, 0, 9}, {30, 0, -9}},
                            .hand = {{6, 1, 39.5}, {29, -8, 8}},
                            .free = {1, 1},
                            .charge = 1};

static const Pose REELING = {.hips = {1, 58, -4},
                             .chest_rot = {-12, 12, 5},
                             .head_rot = {-14, -20, 6},
                             .foot = {{-24, 0, -9}, {24, 0, 10}},
                             .hand = {{22, -22, 14}, {24, -16, 14}},
                             .free = {1, 1},
                             .charge = 1};

static const Pose KNEELING = {.hips = {0, 30, -4},
                              .chest_rot = {6, -6, -8},
                              .head_rot = {-22, 10, -10},
                              .foot = {{-24, 2, -24}, {24, 2, -22}},
                              .toe = {60, 60},
                              .hand = {{26, -22, 10}, {28, -18, 10}},
                              .free = {1, 1},
                              .charge = 1};

/* It bursts at the seams, sinks to its knees, and blows apart into scrap and slag. */
static void bake_meltdown(Bake *bake, char first, char last)
{
    static const Blast BLASTS[] = {{'H', 'J', {-26, 96, 20}, 17},
                                   {'I', 'K', {24, 80, 22}, 19},
                                   {'J', 'L', {-14, 44, 24}, 20},
                                   {'K', 'O', {0, 52, 26}, 48, .fall = 12},
                                   {0}};
    for (char frame = first; frame <= last; frame++) {
        float time = progress(frame, first, last), apart = sat((time - .4f) / .6f);
        Model *model = bake_model(bake);
        model->flicker = (unsigned char)frame;
        Pose pose = pose_mix(&REELING, &KNEELING, sat(time / .4f));
        pose.death = time;
        Skeleton skeleton = figure_solve(&FORGEMASTER, &pose);
        Vec heart = at(skeleton.bones[PIECE_CHEST][0], V(0, 14, 18));
        motion_scatter(&skeleton, 54, apart * .92f);
        figure_model(model, &FORGEMASTER, &pose, &skeleton);
        if (apart > 0) {
            gibs_scatter(model, (Gibs){heart, 58, 5, 20, &SLAG, &IRON, 1}, apart);
            blood_pool(model, &SLAG, V(0, 0, 4), 58 * sqrtf(apart));
        }
        bake_blasted_frame(bake, model, figure_camera(&FORGEMASTER, apart), frame, BLASTS);
    }
}

void forgemaster_bake(Bake *bake)
{
    bake_walk(bake, &FORGEMASTER);
    bake_pose(bake, &FORGEMASTER, AIMING, 'E');
    bake_pose(bake, &FORGEMASTER, motion_fire(AIMING, 1), 'F');
    bake_pose(bake, &FORGEMASTER, REELING, 'G');
    bake_meltdown(bake, 'H', 'P');
}

/* clang-format off */
static const Pose HEAVING = {.hips = {0, 60, -3}, .chest_rot = {-12, 0, 0}, .head_rot = {14, 0, 0},
    .foot = {{-28, 0, 4}, {28, 0, -4}}, .hand = {{14, 24, 8}, {14, 24, 8}}, .free = {1, 1},
    .elbows = 1, .charge = 1};
static const Pose POUNDING = {.hips = {0, 44, 0}, .chest_rot = {34, 0, 0}, .head_rot = {-30, 0, 0},
    .foot = {{-32, 0, 4}, {32, 0, -4}}, .hand = {{-4, -6, 34}, {-4, -6, 34}}, .free = {1, 1}};
/* clang-format on */

/* An elder swings its sledge: A raises it, and B brings it down. */
void elder_forgemaster_bake(Bake *bake)
{
    Figure figure = FORGEMASTER;
    figure.colours = 40;
    Pose raised = HEAVING, lowered = POUNDING;
    raised.hand[RIGHT] = lowered.hand[RIGHT] = V(16, -28, 6);
    bake_pose(bake, &figure, raised, 'A');
    bake_pose(bake, &figure, lowered, 'B');
}

static const Material MAGMA = {
    {0x100304, 0x3c0c08, 0x70200c, 0xb04818}, .3, 18, 0, 0, .6, .4, .4, &SOOT, .veins = 1.1};

/* Its rock runs and its iron is red. */
static void melt(Model *model)
{
    static const Material RED_IRON = {
        {0x0c0204, 0x30080a, 0x781a0c, 0xff8830}, .4, 22, .3, 0, .55, .1, .5, &SOOT};
    model_swap(model, &BASALT, &MAGMA);
    model_swap(model, &IRON, &RED_IRON);
}

/* The crucibles have blown off, and a crust floats on what was under them. */
static void molten_shoulder(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &MOLTEN);
    BALL(model, V(1, 1, 0), 10.4, .lump = 1);
    for (int i = 0; i < 12; i++) {
        part(model, &COLD_BASALT);
        BALL(model, mad(V(1, 1, 0), unit(scatter(i, 3)), 8), 4.6, .lump = 1.6);
    }
    flame_tongues(model, &FLAME, V(3, 9, -2), V(7, 30, -6), 7.5f);
}

static void molten_forearm(const Fitting *fit)
{
    sledge(fit->model, fit);
    part(fit->model, &MOLTEN);
    BOX(fit->model, V(9, 28, 0), V(5, 7.3, 7.3), .bevel = 2, .sym = true);
}

/* Its second phase has lost the mortar, and taken up another sledge. A to D walk, E raises both,
 * and F brings them down. */
void molten_forgemaster_bake(Bake *bake)
{
    Figure figure = FORGEMASTER;
    figure.one_handed = false;
    figure.colours = 40;
    figure.carry.hand[RIGHT] = figure.carry.hand[LEFT];
    figure.carry.chest_rot.x = 12;
    figure.carry.head_rot.x = -9;
    figure.recolour = melt;
    figure.pieces[PIECE_SHOULDER] = molten_shoulder;
    figure.pieces[PIECE_FOREARM] = molten_forearm;
    bake_walk(bake, &figure);
    bake_pose(bake, &figure, HEAVING, 'E');
    bake_pose(bake, &figure, POUNDING, 'F');
}
