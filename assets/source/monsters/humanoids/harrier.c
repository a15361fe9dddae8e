/* The harrier: a wading bird's bones rebuilt in green copper, with trip-hammers for hands and a
 * fan of rockets that it spreads like wings. */
#include "core/carnage.h"
#include "monsters/humanoids/humanoids.h"
#include "monsters/motion.h"
#include "monsters/outfit.h"

static const Material COPPER = {
    {0x140604, 0x5c2410, 0xc06830, 0xffcc98}, .7, 26, .5, 0, .3, .04, .6};
static const Material VERDIGRIS = {
    {0x020e12, 0x124240, 0x3c9080, 0xace4cc}, .3, 18, .2, 0, .62, .25, .5, &COPPER};

static void head(const Fitting *fit)
{
    Model *model = fit->model;
    const int first_part = model->part_count;
    const Vec pivot = model->bone.o;
    Frame neck = model->bone;
    part(model, &BONE);
    HORN(model, V(0, -15, -7), V(0, 2, -11), V(0, 6, 0), 3.4, 2.8, .rib = 1.1, .pitch = 2.6);
    part(model, &BONE);
    ELL(model, V(0, 8, 2), V(9, 7.6, 9));
    HORN(model, V(0, 7, 8), V(0, 6, 21), V(0, -7, 30), 4.2, .4, .k = 1.5);
    ELL(model, V(5.4, 8.4, 8), V(4.2, 3.6, 4.4), .rot = V(0, 0, 25), .op = CUT, .sym = true,
        .m = &SOOT);
    LIMB(model, V(2, 10, 11), V(10.5, 14.6, 5), 1.5, 1.8, .sym = true, .k = 1);
    part(model, while_alive(fit, &FIRE));
    ELL(model, V(5.6, 7.8, 7.4), V(3.3, 2.5, 2.8), .rot = V(0, 0, 28), .sym = true);
    part(model, &VERDIGRIS); /* crest */
    for (int i = 0; i < 3; i++) {
        HORN(model, V(i * 3, 14 - i, 2), V(i * 5, 21 - i * 3, -4), V(i * 7, 23 - i * 4, -16), 2.2,
             .3, .sym = true);
    }
    model->bone = joint(neck, V(0, 3, 4), V(10 + 26 * fit->pose->charge, 0, 0));
    part(model, &BONE);
    HORN(model, V(3.6, 0, 0), V(2.4, 0, 12), V(0, -5, 21), 1.8, .4, .sym = true);
    model_enlarge(model, first_part, pivot, 1.2);
}

/* Four rockets a side, folded down the back until it charges. */
static void wing(Model *model, const Fitting *fit, Frame root)
{
    float spread = fit->pose->wings, death = fit->pose->death;
    for (int i = 0; i < 4; i++) {
        float length = 40 + 10 * spread - i * 3;
        model->bone = joint(root, V(5, 22 - i * 2, -9),
                            V(lerp(-58, -8, spread) * (1 - death) + 12 * death, 0,
                              -lerp(42 + i * 11, 26 + i * 24, spread)));
        part(model, &VERDIGRIS);
        LIMB(model, V(0, 0, 0), V(0, length - 20, 0), 1.6, 1.4);
        CYL(model, V(0, length - 24, 0), V(0, length - 5, 0), 3, 3.2, .bevel = .8);
        BOX(model, V(0, length - 21, 0), V(5, 5, .7), .taper = -.35, .m = &COPPER);
        part(model, &COPPER);
        CYL(model, V(0, length - 6, 0), V(0, length - 3.6, 0), 3.7, 3.7, .bevel = .5);
        LIMB(model, V(0, length - 3, 0), V(0, length + 5, 0), 2.8, .4,
             .m = fit->alive ? &FIRE : &BONE);
        if (fit->pose->flash > 0) {
            part(model, &FLAME);
            LIMB(model, V(0, length + 2, 0), V(-3, length + 17, 0), 5.6, 1.5, .lump = 1.5);
        }
    }
}

static void chest(const Fitting *fit)
{
    Model *model = fit->model;
    Frame back = model->bone;
    outfit_ribcage(model, 13);
    part(model, while_alive(fit, &FIRE));
    ELL(model, V(0, 15, 2), V(8.4, 9, 6), .lump = .8);
    glow_light(model, V(0, 16, 3), V(.7, .25, .03), fit->alive ? 18 : 0);
    part(model, &VERDIGRIS); /* yoke, keel and the pistons of the waist */
    BOX(model, V(8, 28, -1), V(9.5, 3.6, 7.4), .rot = V(0, 0, 10), .bevel = 2.4, .sym = true);
    BOX(model, V(0, 23, 10), V(2.6, 7.5, 3.4), .taper = .45, .bevel = 1.6, .rot = V(-8, 0, 0));
    BOX(model, V(0, 20, -8), V(8, 9, 3.4), .taper = .25, .bevel = 2);
    part(model, &COPPER);
    CYL(model, V(5, -4, 0), V(7, 10, -2), 1.3, 1.3, .sym = true);
    CYL(model, V(5, -4, 0), V(6, 3, -1), 2.2, 2.2, .sym = true, .bevel = .5);
    wing(model, fit, back);
    wing(model, fit, flipped(back, -1));
}

static void hips(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &VERDIGRIS);
    BOX(model, V(0, 0, 0), V(7, 5.5, 6), .taper = .35, .bevel = 2.6);
    CYL(model, V(-11, -2, 0), V(11, -2, 0), 3.6, 3.6, .m = &COPPER, .bevel = .8);
    for (int i = -2; i <= 2; i++) { /* a tail of blades, to balance the run */
        part(model, &VERDIGRIS);
        Vec tip = V(i * 9, -2 - i * i * 2, (-46 + i * i * 3) * (1 - .6f * fit->pose->death));
        HORN(model, V(i * 1.5, 0, -5), V(i * 4, 6, -22), tip, 3, .6);
        BALL(model, tip, 11, .op = PAINT, .m = &COPPER);
    }
}

static void thigh(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &BONE);
    LIMB(model, V(0, 0, 0), V(0, 30, 0), 2.4, 3);
    part(model, &VERDIGRIS);
    BOX(model, V(1, 22, 1), V(5.4, 13, 7), .taper = .36, .bevel = 3);
    BOX(model, V(0, 0, 0), V(20, 22, 20), .op = GROOVE, .k = .7);
    BOX(model, V(0, 28, 0), V(20, 1.6, 20), .rot = V(20, 0, 0), .op = PAINT, .m = &COPPER);
    part(model, &COPPER);
    CYL(model, V(-4, 0, 0), V(4, 0, 0), 4.2, 4.2, .bevel = 1);
    LIMB(model, V(0, 0, -3), V(0, 4, -12), 2, .3, .m = &BONE);
}

static void shin(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &STEEL);
    CYL(model, V(0, 0, 0), V(0, 20, 0), 1.8, 1.8);
    part(model, &VERDIGRIS);
    CYL(model, V(0, 16, 0), V(0, 37, 0), 3, 3.8, .bevel = .8);
    BOX(model, V(0, 28, 2), V(3.8, 9, 3.6), .rot = V(0, 45, 0), .taper = .3, .bevel = 1.4);
    CYL(model, V(0, 4, 0), V(0, 16, 0), 2.8, 2.8, .rib = 1.3, .pitch = 2.6, .m = &COPPER);
}

static void foot(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &VERDIGRIS);
    BALL(model, V(0, 0, 0), 4);
    part(model, &BONE);
    for (int i = -1; i <= 1; i++) {
        HORN(model, V(i * 2, -1, 2), V(i * 6, 1, 10), V(i * 9, -5, 16), 2.2, .5);
    }
    HORN(model, V(0, -1, -2), V(0, 0, -7), V(0, -5, -10), 2, .5);
}

static void shoulder(const Fitting *fit)
{
    Model *model = fit->model;
    for (int i = 0; i < 3; i++) {
        part(model, i ? &VERDIGRIS : &COPPER);
        ELL(model, V(3 + i, 3 - i * 3, 0), V(8.5 - i, 2.6, 6.6 - i), .rot = V(0, 0, -12 - i * 20));
    }
}

static void upper_arm(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &BONE);
    LIMB(model, V(0, 0, 0), V(0, 24, 0), 2.8, 2.2);
    BALL(model, V(0, 25, 0), 3.8, .m = &COPPER);
    LIMB(model, V(0, 3, -3), V(0, 22, -3.4), 1, 1, .m = &STEEL);
}

static void forearm(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &VERDIGRIS);
    CYL(model, V(0, 3, 0), V(0, 18, 0), 3, 4.6, .bevel = .8);
    CYL(model, V(0, 17, 0), V(0, 25, 0), 2, 2, .m = &STEEL);
    part(model, &GUNMETAL); /* hammer: a face on one side and a beak on the other */
    BOX(model, V(0, 30, 1), V(5.4, 6, 8), .bevel = 1.8);
    HORN(model, V(0, 30, -6), V(0, 31, -16), V(0, 22, -22), 4.6, .4, .m = &STEEL);
    part(model, &COPPER);
    BOX(model, V(0, 30, 0), V(6.2, 6.8, 2.2), .bevel = 1);
    part(model, &STEEL);
    BOX(model, V(0, 30, 11), V(7, 7.6, 3), .bevel = 1.8);
}

static const Figure HARRIER = {
    .thigh = 34,
    .shin = 40,
    .ankle_height = 5,
    .hip_width = 9,
    .upper_arm = 25,
    .forearm = 26,
    .shoulder = {18, 26, 0},
    .neck = {0, 44, 6},
    .knees_back = true,
    .chest_depth = 10,
    .gait = {6, 2, GROUND_PER_FRAME(10), 30, 1.5, 13},
    .carry = {.hips = {0, 57, -4},
              .chest_rot = {27, 0, 0},
              .head_rot = {-22, 0, 0},
              .hand = {{11, -19, 15}, {11, -19, 15}},
              .free = {1, 1}},
    .pieces = {hips, chest, head, NULL, thigh, shin, foot, shoulder, upper_arm, forearm},
};

static const Pose DRAWING_BACK = {.hips = {0, 56, -4},
                                  .hips_rot = {0, -14, 0},
                                  .chest_rot = {0, -24, -8},
                                  .head_rot = {4, 34, 0},
                                  .foot = {{-16, 0, -10}, {15, 0, 10}},
                                  .hand = {{20, 26, -6}, {8, -12, 24}},
                                  .free = {1, 1},
                                  .charge = .6};

static const Pose SWINGING = {.hips = {0, 54, 2},
                              .chest_rot = {18, 0, -4},
                              .head_rot = {-14, 0, 0},
                              .foot = {{-16, 0, -10}, {15, 0, 10}},
                              .hand = {{12, 31, 18}, {14, -20, 8}},
                              .free = {1, 1},
                              .charge = 1};

static const Pose STRIKING = {.hips = {0, 46, 6},
                              .hips_rot = {0, 10, 0},
                              .chest_rot = {36, 20, 4},
                              .head_rot = {-32, -24, 0},
                              .foot = {{-16, 0, -10}, {15, 0, 10}},
                              .hand = {{2, 4, 39}, {18, -20, -8}},
                              .free = {1, 1},
                              .charge = 1};

static const Pose DISPLAYING = {.hips = {0, 56, 0},
                                .chest_rot = {-4, 0, 0},
                                .head_rot = {-12, 0, 0},
                                .foot = {{-19, 0, -4}, {19, 0, 4}},
                                .hand = {{24, -24, 4}, {24, -24, 4}},
                                .free = {1, 1},
                                .wings = 1,
                                .charge = 1,
                                .flash = 1};

static const Pose LAUNCHED = {.hips = {0, 50, -4},
                              .chest_rot = {34, 0, 0},
                              .head_rot = {-28, 0, 0},
                              .foot = {{-19, 0, -4}, {19, 0, 4}},
                              .hand = {{18, -24, 6}, {18, -24, 6}},
                              .free = {1, 1},
                              .wings = .8,
                              .charge = .5};

static const Pose REELING = {.hips = {0, 55, -5},
                             .chest_rot = {-14, 14, 10},
                             .head_rot = {-28, -40, 10},
                             .foot = {{-14, 0, -8}, {15, 0, 9}},
                             .hand = {{22, -14, 14}, {24, 6, 14}},
                             .free = {1, 1},
                             .wings = .4,
                             .charge = 1};

/* Its rockets go off in their racks, and it comes apart at the joints. */
static void bake_collapse(Bake *bake, char first, char last)
{
    static const Blast BLASTS[] = {
        {'M', 'O', {-32, 112, 10}, 26, .fall = 16}, {'N', 'P', {16, 88, 14}, 32, .fall = 36}, {0}};
    for (char frame = first; frame <= last; frame++) {
        float time = (frame - first + 1.f) / (last - first + 1);
        Model *model = bake_model(bake);
        Pose pose = REELING;
        pose.death = time;
        Skeleton skeleton = figure_solve(&HARRIER, &pose);
        motion_scatter(&skeleton, 46, time * lerp(.45f, .9f, time));
        figure_model(model, &HARRIER, &pose, &skeleton);
        bake_blasted_frame(bake, model, figure_camera(&HARRIER, time), frame, BLASTS);
    }
}

void harrier_bake(Bake *bake)
{
    bake_walk(bake, &HARRIER);
    bake_pose(bake, &HARRIER, DRAWING_BACK, 'G');
    bake_pose(bake, &HARRIER, SWINGING, 'H');
    bake_pose(bake, &HARRIER, STRIKING, 'I');
    bake_pose(bake, &HARRIER, DISPLAYING, 'J');
    bake_pose(bake, &HARRIER, LAUNCHED, 'K');
    bake_pose(bake, &HARRIER, REELING, 'L');
    bake_collapse(bake, 'M', 'Q');
}
