/* The ladler: a pourer from the casting floor, fired into his own suit. It has turned to turquoise
 * glaze, and a skull looks out of its window. He carries a ladle of slag as long as himself. */
#include "core/carnage.h"
#include "kit/bones.h"
#include "kit/fire.h"
#include "monsters/humanoids/humanoids.h"
#include "monsters/motion.h"
#include "monsters/outfit.h"

static const Material DEEP_GLAZE = {
    {0x010a10, 0x053040, 0x0c6078, 0x50b0c0}, .5, 26, .1, 0, .4, .15, .5, &SOOT};
static const Material GLAZE = {
    {0x020e16, 0x085068, 0x20a8bc, 0xb8f0f0}, .6, 28, .1, 0, .62, .25, .5, &SOOT};
static const Material QUILT = {{0x0c0e12, 0x484c50, 0xa0a49c, 0xecead8}, .1, 8, 0, 0, .55, .3, .5};
static const Material CRUST = {{0x050304, 0x1c1414, 0x443430, 0x8c7468},
                               .2,
                               12,
                               0,
                               0,
                               .4,
                               .6,
                               .6,
                               .veins = .4f,
                               .vein = &DYING_COAL};

/* A ring of overlapping tiles that hang from `y`, and flare by `flare` degrees. */
static void tiles(Model *model, float y, Vec radii, int count, float flare, float from, float to)
{
    const Frame bone = model->bone;
    const float half_width = (radii.x + radii.z) * (to - from) * DEG / count * .27f;
    for (int i = 0; i < count; i++) {
        float angle = lerp(from, to, (i + .5f) / count), luck = hash(i, (int)y + 40, count);
        Vec place = V(radii.x * sinf(angle * DEG), y, radii.z * cosf(angle * DEG));
        model->bone = joint(bone, place, V(-flare - 7 * luck, angle, 8 * luck - 4));
        if (luck > .93f) { /* lost */
            continue;
        }
        part(model, luck < .3f ? &DEEP_GLAZE : &GLAZE);
        BOX(model, V(0, -radii.y, 0), V(half_width, radii.y, 1.5), .bevel = 1.2);
        BOX(model, V(half_width, -2 * radii.y, 0), V(2.4, 2.4, 3), .rot = V(0, 0, 45), .op = CUT,
            .sym = true, .m = &QUILT);
        if (y < -10 && cosf(angle * DEG) > 0 && i % 3 != 1) { /* splashed with slag */
            ELL(model, V(2 - 4 * luck, -radii.y * 1.8f, 1), V(half_width * .8f, 3 + 7 * luck, 2),
                .lump = 1, .m = &CRUST);
        }
    }
    model->bone = bone;
}

static void head(const Fitting *fit)
{
    Model *model = fit->model;
    const int first_part = model->part_count;
    part(model, &GLAZE); /* a hood like a bottle kiln */
    LIMB(model, V(0, 3, 0), V(0, 15, -2), 13, 9);
    CYL(model, V(0, 17, -2), V(0, 28, -5), 8.6, 5, .k = 3);
    CYL(model, V(0, 19, -2), V(0, 24, -4), 14, 14, .op = GROOVE, .k = .7);
    BOX(model, V(0, 7, 12), V(7.6, 7.6, 9), .bevel = 3, .op = CUT,
        .m = while_alive(fit, &DYING_COAL));
    part(model, &BRASS);
    BOX(model, V(0, 7, 11), V(9.6, 9.6, 2.2), .bevel = 2);
    BOX(model, V(0, 7, 11), V(7.4, 7.4, 9), .bevel = 3, .op = CUT);
    CYL(model, V(0, 26, -4.5), V(0, 30, -5.5), 5.8, 6.8, .bevel = .8);
    CYL(model, V(0, 28, -5), V(0, 33, -6), 4.4, 5, .op = CUT, .m = &SOOT);
    scowling_skull(model, V(0, 8, 7.4), 6.4, NULL);
    part(model, while_alive(fit, &FLASH));
    ELL(model, V(2.7, 8.4, 12.6), V(1.7, 1.2, 1), .rot = V(0, 0, 24), .sym = true);
    glow_light(model, V(0, 1, 17), V(.5, .22, .03), fit->alive ? 15 : 0);
    part(model, &GUNMETAL);
    HORN(model, V(10, 0, 7), V(23, -6, 8), V(14, 2, -16), 2.6, 2.6, .rib = .9, .pitch = 2.4,
         .sym = true);
    model_enlarge(model, first_part, model->bone.o, 1.15);
}

static void chest(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &QUILT);
    ELL(model, V(0, 5, 4), V(23, 19, 21), .rib = .8, .pitch = 5);
    ELL(model, V(0, 22, -2), V(20, 14, 16), .k = 4);
    tiles(model, 6, V(22.5, 6, 24.5), 7, 4, -75, 75);
    tiles(model, 15, V(20, 6, 21), 6, 22, -66, 66);
    tiles(model, 28, V(19, 6, 16), 13, 34, -180, 180);
    tiles(model, 35, V(12, 6, 11), 10, 48, -180, 180);
    part(model, &CAST_IRON); /* the pot on his back, which fills the ladle */
    CYL(model, V(0, 0, -25), V(0, 30, -26), 10, 14, .bevel = 3);
    TORUS(model, V(0, 30, -26), 13, 2.2);
    for (int i = -1; i <= 1; i++) {
        BOX(model, V(i * 5.4, 14, -37), V(1.4, 7, 4), .op = CUT,
            .m = glow_while(&MOLTEN, fit->alive));
    }
    part(model, &BRASS);
    TORUS(model, V(0, 4, -25), 10.8, 1.3);
    TORUS(model, V(0, 24, -26), 13.4, 1.3);
    part(model, fit->alive ? &MOLTEN : &CRUST);
    ELL(model, V(0, 30, -26), V(11.6, 3.4, 11.6), .lump = .8);
}

static void hips(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &QUILT);
    ELL(model, V(0, -3, 1), V(22, 14, 19));
    tiles(model, -13, V(25.5, 7, 24), 15, 13, -180, 180);
    tiles(model, -3, V(23.5, 7, 22), 14, 16, -180, 180);
    part(model, &LEATHER);
    ELL(model, V(0, -1, 1), V(26, 16, 25));
    BOX(model, V(0, -1, 0), V(40, 2.8, 40), .op = CLIP);
    part(model, &BRASS);
    BOX(model, V(0, -1, 26), V(5, 4.4, 1.6), .bevel = 1.4);
}

static void thigh(const Fitting *fit)
{
    part(fit->model, &QUILT);
    LIMB(fit->model, V(0, 0, 0), V(0, 22, 0), 7.6, 9, .rib = .7, .pitch = 4.5);
}

static void shin(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &DEEP_GLAZE);
    CYL(model, V(0, 1, 0), V(0, 19, 0), 6.6, 8.6, .bevel = 1.2);
    part(model, &BRASS);
    TORUS(model, V(0, 14, 0), 8.1, 1);
    part(model, &CRUST);
    ELL(model, V(0, 2, 1), V(8, 6, 8), .lump = 1.8);
}

static void foot(const Fitting *fit)
{
    outfit_boot(fit->model, &CAST_IRON, &CRUST, 1.5);
}

static void shoulder(const Fitting *fit)
{
    Model *model = fit->model;
    for (int i = 0; i < 3; i++) {
        part(model, i == 1 ? &DEEP_GLAZE : &GLAZE);
        ELL(model, V(3 + i * 2.6, 5 - i * 4, 0), V(11 - i, 3.6, 10.5 - i),
            .rot = V(0, 0, -24 - i * 15));
    }
}

static void upper_arm(const Fitting *fit)
{
    part(fit->model, &QUILT);
    LIMB(fit->model, V(0, 0, 0), V(0, 25, 0), 7, 6, .rib = .7, .pitch = 4.5);
}

static void forearm(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &GLAZE);
    CYL(model, V(0, 3, 0), V(0, 20, 0), 8.6, 5, .bevel = 1);
    TORUS(model, V(0, 4, 0), 8.2, 1.1, .m = &BRASS);
    outfit_fist(model, &LEATHER, 24, 1.55);
}

static void slag(const Fitting *fit)
{
    Model *model = fit->model;
    const Pose *pose = fit->pose;
    part(model, fit->alive ? &MOLTEN : &CRUST);
    ELL(model, V(0, 1, 0), V(14.6, pose->flash > 0 ? 2 : 6, 14.6), .lump = 1);
    for (int i = 0; i < 6; i++) { /* it runs over the lip */
        float angle = i * 137.5f, run = 5 + 10 * hash(i, 3, 1);
        HORN(model, on_ring(angle, 15, 3), on_ring(angle, 20.5, 2),
             on_ring(angle, 17.2 - run * .2f, -run), 2, 1.1);
    }
    if (!fit->alive) {
        return;
    }
    glow_light(model, V(0, 14, 0), V(.7, .3, .04), 44 + 26 * pose->charge);
    if (pose->flash > 0) {
        blood_splash(model, &MOLTEN, V(0, 8, 0), 42, .35f);
        flame_tongues(model, &FIREBALL, V(0, 4, 0), V(0, 22, -14), 10);
    } else {
        flame_tongues(model, &FIREBALL, V(0, 6, 0), V(0, 15 + 20 * pose->charge, 0),
                      8 + 6 * pose->charge);
    }
}

static void ladle(const Fitting *fit)
{
    Model *model = fit->model;
    const Pose *pose = fit->pose;
    if (pose->death > 0) {
        model->bone = tossed(joint(WORLD, V(-16, 62, 26), V(-30, 70, 0)),
                             joint(WORLD, V(-6, 4, 36), V(-5, 84, 0)), 14, pose->death * 1.3f);
    }
    part(model, &STEEL);
    CYL(model, V(0, 0, -22), V(0, 0, 50), 2, 2.3);
    TORUS(model, V(0, 0, -27), 5, 1.5);
    CYL(model, V(0, 0, -6), V(0, 0, 24), 2.8, 2.8, .rib = .7, .pitch = 2.6, .m = &LEATHER);
    part(model, &BRASS);
    CYL(model, V(0, 0, 33), V(0, 0, 37), 8, 3);
    part(model, &CAST_IRON);
    HORN(model, V(0, 0, 44), V(23, 0, 46), V(19, 0, 68), 2.4, 2.2, .sym = true);
    BALL(model, V(19, 0, 68), 3.6, .sym = true, .m = &BRASS);
    /* The bowl swings level in its fork until it is thrown or dropped. */
    float tipped = 34 * pose->flash + 50 * pose->death;
    model->bone = joint(WORLD, at(model->bone, V(0, 2, 68)), V(tipped, 0, 0));
    part(model, &CAST_IRON);
    ELL(model, V(0, 0, 0), V(17, 18, 17));
    BOX(model, V(0, 22, 0), V(20, 20, 20), .op = CUT);
    TORUS(model, V(0, 1.5, 0), 16.4, 2.2);
    outfit_rivets(model, &BRASS, V(0, -4, 0), 16.6, 12, 1.4);
    slag(fit);
    if (!fit->alive) {
        blood_pool(model, &CRUST, V(56, 0, 52), 26 * pose->death);
    }
}

static const Figure LADLER = {
    .thigh = 23,
    .shin = 22,
    .ankle_height = 7,
    .hip_width = 11,
    .upper_arm = 25,
    .forearm = 25,
    .shoulder = {23, 25, 1},
    .neck = {0, 32, 8},
    .grip = {{0, 0, -6}, {0, 0, 22}},
    .chest_depth = 22,
    .gait = {4, 3, GROUND_PER_FRAME(6), 8, .ball = 11},
    .one_handed = true,
    .blood = &CRUST,
    .shell = &GLAZE,
    .carry = {.hips = {0, 62, -2},
              .chest_rot = {11, 0, 0},
              .head_rot = {-8, 0, 0},
              .weapon = {-13, 0, 31},
              .weapon_rot = {-20, 74, 0}},
    .pieces = {hips, chest, head, ladle, thigh, shin, foot, shoulder, upper_arm, forearm},
};

static const Pose SWINGING_BACK = {.hips = {2, 54, -3},
                                   .hips_rot = {0, 14, 0},
                                   .chest_rot = {4, 24, 6},
                                   .head_rot = {-4, -32, 0},
                                   .foot = {{-24, 0, 10}, {24, 0, -10}},
                                   .weapon = {14, 14, 28},
                                   .weapon_rot = {-42, 106, 0},
                                   .charge = .5};

/* The ladle is held as high as it will go, so that it shows over cover. */
static const Pose HOISTING = {.hips = {0, 60, -5},
                              .hips_rot = {0, 10, 0},
                              .chest_rot = {-14, 18, 8},
                              .head_rot = {-8, -26, 0},
                              .foot = {{-24, 0, 10}, {24, 0, -10}},
                              .weapon = {22, 34, 16},
                              .weapon_rot = {-68, 150, 0},
                              .elbows = 1,
                              .charge = 1};

static const Pose FLINGING = {.hips = {0, 52, 3},
                              .hips_rot = {0, -8, 0},
                              .chest_rot = {24, -12, -4},
                              .head_rot = {-24, 16, 0},
                              .foot = {{-24, 0, 10}, {24, 0, -10}},
                              .weapon = {16, 14, 36},
                              .weapon_rot = {-50, 42, 0},
                              .flash = 1};

static const Pose SLOPPING = {.hips = {-2, 56, -7},
                              .chest_rot = {-20, -14, -10},
                              .head_rot = {-10, 26, -12},
                              .foot = {{-22, 0, -10}, {22, 0, 10}},
                              .hand = {{26, -6, 16}},
                              .free = {1, 0},
                              .weapon = {8, 4, 28},
                              .weapon_rot = {-4, 66, 0},
                              .flash = .4f};

/* The pot on his back bursts as he falls on it. */
static void bake_spill(Bake *bake, char first, char last)
{
    static const Blast BLASTS[] = {
        {'I', 'K', {-22, 100, -10}, 20, .fall = 16}, {'K', 'M', {-24, 36, 20}, 30, .fall = 4}, {0}};
    for (char frame = first; frame <= last; frame++) {
        float time = progress(frame, first, last);
        Model *model = bake_model(bake);
        Pose pose = motion_fall(&LADLER, FALL_BACKWARDS, time);
        figure_pose(model, &LADLER, &pose);
        if (time > .6f) {
            blood_pool(model, &CRUST, V(-14, 0, 14), 52 * time * time);
        }
        bake_blasted_frame(bake, model, figure_camera(&LADLER, time * time), frame, BLASTS);
    }
}

void ladler_bake(Bake *bake)
{
    bake_walk(bake, &LADLER);
    bake_pose(bake, &LADLER, SWINGING_BACK, 'E');
    bake_pose(bake, &LADLER, HOISTING, 'F');
    bake_pose(bake, &LADLER, FLINGING, 'G');
    bake_pose(bake, &LADLER, SLOPPING, 'H');
    bake_spill(bake, 'I', 'N');
}
