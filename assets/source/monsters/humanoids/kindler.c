/* The kindler: a priest of the old fire in a violet robe, whose head is a skull burning in a
 * cresset. It glides, and its charred arms are too long. */
#include "kit/bones.h"
#include "kit/fire.h"
#include "kit/ironwork.h"
#include "monsters/humanoids/humanoids.h"
#include "monsters/motion.h"
#include "monsters/outfit.h"

static const Material ROBE = {
    {0x0a0316, 0x321448, 0x70348c, 0xbc88cc}, .08, 8, 0, 0, .55, .25, .4, &CHITIN};
static const Material OLD_FLAME = {{0x701004, 0xe04008, 0xffa424, 0xfff8c8}, .flame = 21};
static const Material SINGED = {
    {0x020204, 0x0c080e, 0x1c141c, 0x3c3038}, 0, 1, 0, 0, .4, .4, .5, &SOOT, .veins = .24};
static const Material CHAR = {
    {0x060406, 0x282024, 0x5c4c4c, 0xa8948c}, .2, 12, 0, 0, .4, .4, .5, .veins = .3};

/* A tongue of fire that rises straight up from a point in the current bone. */
static void flame(const Fitting *fit, Vec place, float radius, float height)
{
    Model *model = fit->model;
    Frame bone = model->bone;
    model->bone = joint(WORLD, at(bone, place), V(0, 0, 0));
    flame_tongues(model, fit->pose->raising ? &GRAVE_FLAME : &OLD_FLAME, V(fit->side, 0, 0),
                  V(0, height, -radius * .5f - height * .6f * fit->pose->haste), radius * 1.15f);
    glow_light(model, V(0, 0, radius + 4), fit->pose->raising ? V(.15, .55, .08) : V(.36, .16, 0),
               radius * 5);
    model->bone = bone;
}

static void head(const Fitting *fit)
{
    Model *model = fit->model;
    const Pose *pose = fit->pose;
    Frame neck = model->bone;

    Frame face = model->bone = joint(neck, V(0, 10, 5), V(4, 0, 0));
    scowling_skull(model, V(0, 0, 0), 8.4, fit->alive ? &FLASH : NULL);
    glow_light(model, V(0, 2, 24), V(.45, .34, .2), fit->alive ? 30 : 0);
    model->bone = joint(face, V(0, -6, 0), V(12 + 30 * pose->charge, 0, 0));
    part(model, &OLD_BONE);
    HORN(model, V(0, -5, 7.6), V(5.6, -5, 7), V(5.8, 1, 0), 1.7, 1.2, .sym = true);
    model->bone = joint(neck, V(0, 12, -9), V(90, 0, 0));
    part(model, &BRASS); /* a halo */
    TORUS(model, V(0, 0, 0), 19, 1.3, .m = fit->alive ? &FIRE : &BRASS);
    for (int i = 0; i < 9; i++) {
        float angle = 70 + i * 27.5f;
        LIMB(model, on_ring(angle, 19, 0), on_ring(angle, i % 2 ? 25 : 29, 0), 1.4, .3);
    }
    model->bone = neck;
    part(model, &GUNMETAL); /* cresset */
    CYL(model, V(0, -6, 0), V(0, -1, 0), 3, 7, .bevel = .6);
    for (int i = 0; i < 4; i++) {
        float x = sinf((58 + i * 36) * DEG), z = cosf((58 + i * 36) * DEG);
        HORN(model, V(6 * x, -1, 6 * z), V(13 * x, 6, 13 * z), V(10 * x, 18, 10 * z), 1.2, 1,
             .sym = true);
        LIMB(model, V(10 * x, 18, 10 * z), V(14 * x, 27, 14 * z), 1.2, .3, .sym = true);
    }
    TORUS(model, V(0, 20, 0), 9.8, 1.1, .m = &BRASS);
    if (fit->alive) {
        flame(fit, V(0, 20, -2), 9 + 3 * pose->charge,
              (24 + 20 * pose->charge) * (1 - pose->death));
    }
}

static void chest(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &ROBE);
    BOX(model, V(0, 13, -2), V(9, 16, 6.4), .taper = .3, .bevel = 4, .lump = .6);
    ELL(model, V(0, 17, 7), V(6, 13, 8), .op = CUT, .m = &SOOT);
    outfit_ribcage(model, 9);
    part(model, while_alive(fit, &FIRE));
    ELL(model, V(0, 16, 1), V(4, 7, 3), .lump = .6);
    part(model, &REDCLOTH); /* stole */
    BOX(model, V(8.4, 14, 6.4), V(2.2, 16, 1), .rot = V(4, 20, -9), .sym = true);
    part(model, &ROBE); /* mantle, swept up to points */
    HORN(model, V(4, 27, -2), V(19, 24, -2), V(28, 38, -4), 6.6, .6, .sym = true);
    part(model, &BRASS);
    HORN(model, V(5, 30, 3.4), V(19, 26, 3), V(28.5, 39, -3), 1.3, .8, .sym = true);
    part(model, &ROBE);
    for (int i = -3; i <= 3; i++) { /* cloak */
        float trail = 3 * sinf(fit->pose->phase * 2 * PI + i);
        LIMB(model, V(i * 3.4, 26, -7),
             V(i * 7, -14 - 9 * hash(i, 3, 3) + 10 * fit->pose->haste,
               -16 + trail + i * i * .4f - (12 - trail) * fit->pose->haste),
             3, 2, .k = 2.4);
    }
}

/* The robe hangs to the floor wherever the hips are, so it crumples as they sink. */
static void hips(const Fitting *fit)
{
    Model *model = fit->model;
    enum { FOLDS = 18 };
    Frame waist = model->bone;
    float slack = sat(1 - waist.o.y / 72), wave = fit->pose->phase * 2 * PI;
    part(model, &BRASS);
    CYL(model, V(0, 2, -1), V(0, 7, -1), 9.6, 9, .bevel = 1);
    BALL(model, V(0, 4.5, 8.6), 2.6, .m = &BONE);
    part(model, &REDCLOTH);
    for (int side = -1; side <= 1 && slack < .3f; side += 2) { /* the stole's ends */
        model->bone = joint(waist, V(side * 4.6, 0, 10),
                            V(-9 + 3 * side * cosf(wave) + 6 * fit->pose->haste, 0, side * 3));
        BOX(model, V(0, -21, 0), V(2.8, 21, .9), .taper = -.2);
        BOX(model, V(0, -37, 0), V(5, 3.4, 3), .op = PAINT, .m = &BRASS);
    }
    model->bone = WORLD;
    part(model, &ROBE);
    CYL(model, V(waist.o.x, 5 - 5 * slack + 14 * fit->pose->haste, -5 - 20 * fit->pose->haste),
        waist.o, 15, 7);
    for (int i = 0; i < FOLDS; i++) {
        float angle = i * 2 * PI / FOLDS, x = sinf(angle), z = cosf(angle);
        float flare = 22 + 22 * slack * hash(i, 7, 8) + 2.5f * sinf(wave + angle * 2) + 2 * (i % 2);
        float lift = (1 + 10 * hash(i, 2, 8) + 2 * sinf(wave + angle * 3)) * (1 - slack);
        Vec hem = V(flare * x, 2 + lift, flare * z * .9f - 6 + 3 * x * cosf(wave));
        float stream = fit->pose->haste * (1 - z) / 2; /* the folds at the back fly furthest */
        hem = add(hem, V(0, 5 * fit->pose->haste + stream * (12 + 7 * sinf(wave + angle * 3)),
                         -16 * fit->pose->haste - 26 * stream));
        Vec top = at(waist, V(6.5f * x, 1, 6.5f * z - 1));
        part(model, &ROBE);
        HORN(model, top, V(top.x + 7 * x, top.y * .45f, top.z + 7 * z), hem, 3,
             2.4 + 1.6 * hash(i, 5, 8), .lump = .4);
        BALL(model, hem, 6 + 8 * hash(i, 6, 8) + 20 * fit->pose->death, .lump = 2, .op = PAINT,
             .m = &SINGED);
    }
    chain(model, &BRASS, at(waist, V(-8, 2, 7)),
          add(at(waist, V(0, 0, 18)), V(0, -26 * (1 - slack), 0)), at(waist, V(8, 2, 7)), 1.7);
}

static void upper_arm(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &ROBE);
    CYL(model, V(0, 0, 0), V(0, 26, 0), 4, 6, .lump = .3);
    Frame arm = model->bone;
    model->bone = WORLD;
    for (int i = 0; i < 5; i++) { /* the sleeve hangs in tatters */
        Vec top = at(arm, V(0, 8 + i * 4.4, 0));
        Vec end = add(
            top, V(0, -12 - i * 4 - 6 * hash(i, fit->side, 1), -(8 + i * 3) * fit->pose->haste));
        LIMB(model, top, V(end.x, hi(end.y, 1), end.z), 3.4, 1, .k = 2.4);
    }
    model->bone = arm;
    part(model, &BRASS);
    CYL(model, V(0, 24, 0), V(0, 26.5, 0), 6.4, 6.6);
}

static void forearm(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &CHAR);
    LIMB(model, V(0, 0, 0), V(0, 25, 0), 3.6, 2);
    ELL(model, V(0, 28, 0), V(3.6, 4, 1.8), .k = 1.5);
    part(model, &BRASS);
    CYL(model, V(0, 18, 0), V(0, 22, 0), 3.2, 3, .rib = .6, .pitch = 2);
    part(model, &BONE);
    for (int i = 0; i < 4; i++) {
        float x = i - 1.5f;
        HORN(model, V(x * 1.8, 30, 0), V(x * 4.4, 38, 1), V(x * 4.6, 43 - x * x, -5), 1.1, .4);
    }
    float heat = fit->pose->flash;
    if (heat > 0) {
        flame(fit, V(0, 33, -2), 4 + 7 * heat, 12 + 20 * heat);
    }
}

static const Figure KINDLER = {
    .thigh = 34,
    .shin = 33,
    .ankle_height = 7,
    .upper_arm = 24,
    .forearm = 26,
    .shoulder = {16, 24, -1},
    .neck = {0, 36, 2},
    .chest_depth = 7,

    .pieces = {[PIECE_HIPS] = hips, chest, head, [PIECE_UPPER_ARM] = upper_arm, forearm},
};

/* It has no feet to slide: it leans into its flight, and its robe and fire stream behind. */
static Pose glide(float phase)
{
    float c = cosf(phase * 2 * PI), s = sinf(phase * 2 * PI);
    return (Pose){.hips = {0, 64 + 1.5f * s, 4},
                  .hips_rot = {8, 0, 2 * c},
                  .chest_rot = {10, 5 * s, -3 * c},
                  .head_rot = {-16, -4 * s, 0},
                  .hand = {{19, -24 + 2 * c, 15 + 3 * s}, {19, -24 - 2 * c, 15 - 3 * s}},
                  .free = {1, 1},
                  .phase = phase,
                  .haste = 1};
}

/* Both arms alike. */
typedef struct {
    char frame;
    float height, bow; /* of the hips, and degrees forwards */
    Vec hand;
    float charge, fire;
} Gesture;

static const Gesture CASTING[] = {
    {'G', 63, 0, {26, -18, 10}, .2, .2},  {'H', 64, -6, {35, -4, 8}, .4, .4},
    {'I', 66, -10, {33, 12, 6}, .6, .55}, {'J', 68, -14, {25, 25, 6}, .8, .7},
    {'K', 69, -16, {15, 32, 8}, 1, .85},  {'L', 69, -14, {5, 34, 12}, 1, 1},
    {'M', 66, -2, {0, 26, 24}, 1, 1.15},  {'N', 60, 14, {-3, 12, 33}, 1, 1.2},
    {'O', 52, 28, {2, 4, 36}, 1, 1.3},    {'P', 52, 24, {28, -8, 22}, .6, .8},
};

static const Gesture RAISING[] = {
    {'[', 46, 40, {8, -14, 34}, .3, .5},
    {'\\', 54, 18, {16, -4, 30}, .7, .8},
    {']', 66, -10, {26, 18, 18}, 1, 1},
};

static Pose gesture_pose(const Gesture *gesture)
{
    return (Pose){.hips = {0, gesture->height, 0},
                  .chest_rot = {gesture->bow, 0, 0},
                  .head_rot = {-gesture->bow * .6f, 0, 0},
                  .hand = {gesture->hand, gesture->hand},
                  .free = {1, 1},
                  .phase = gesture->frame * .17f,
                  .charge = gesture->charge,
                  .flash = gesture->fire};
}

static const Pose REELING = {.hips = {0, 61, -4},
                             .chest_rot = {-18, 14, 10},
                             .head_rot = {-20, -20, 14},
                             .hand = {{24, -12, 16}, {20, 14, 18}},
                             .free = {1, 1},
                             .charge = .7};

static const Pose SAGGING = {.hips = {2, 30, -2},
                             .hips_rot = {0, 0, 6},
                             .chest_rot = {6, -10, 12},
                             .head_rot = {-24, 10, 20},
                             .hand = {{22, 16, 12}, {18, -22, 14}},
                             .free = {1, 1},
                             .charge = 1};

static const Pose HEAPED = {.hips = {8, 3, -4},
                            .hips_rot = {-20, 0, 20},
                            .chest_rot = {-70, 40, 20},
                            .head_rot = {40, -30, 10},
                            .hand = {{30, 6, -4}, {20, -22, -16}},
                            .free = {1, 1},
                            .charge = .6};

/* Its own fire eats it, and the robe sinks with nothing inside. */
static void bake_burning_out(Bake *bake, char first, char last)
{
    for (char frame = first; frame <= last; frame++) {
        float time = (frame - first + 1.f) / (last - first + 1),
              blaze = sinf(sat(time * 1.1f) * PI);
        Model *model = bake_model(bake);
        model->flicker = (unsigned char)frame;
        Pose pose = time < .6f ? pose_mix(&REELING, &SAGGING, ease(0, .7f, time))
                               : pose_mix(&SAGGING, &HEAPED, ease(.5f, 1.05f, time));
        pose.death = time;
        Skeleton skeleton = figure_pose(model, &KINDLER, &pose);
        model->bone = skeleton.bones[PIECE_HIPS][0];
        for (int i = 0; i < 3 && blaze > .1f; i++) {
            Vec place = V(i * 11 - 11, i == 1 ? 14 : -8 * (1 - time), 8);
            flame(&(Fitting){model, &pose, i}, place, 10 * blaze, 50 * blaze);
        }
        bake_frame(bake, model, figure_camera(&KINDLER, time * time), frame, ONE_VIEW);
    }
}

void kindler_bake(Bake *bake)
{
    for (int frame = 0; frame < 6; frame++) {
        bake_pose(bake, &KINDLER, glide(frame / 6.f), (char)('A' + frame));
    }
    for (int i = 0; i < COUNT(CASTING); i++) {
        bake_pose(bake, &KINDLER, gesture_pose(&CASTING[i]), CASTING[i].frame);
    }
    bake_pose(bake, &KINDLER, REELING, 'Q');
    bake_burning_out(bake, 'R', 'Z');
    for (int i = 0; i < COUNT(RAISING); i++) {
        Pose pose = gesture_pose(&RAISING[i]);
        pose.raising = true;
        bake_pose(bake, &KINDLER, pose, RAISING[i].frame);
    }
}
