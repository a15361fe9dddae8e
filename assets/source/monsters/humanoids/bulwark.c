/* The bulwark: the pit hand who broke into the first tomb, and carries its lid. The lid is lapis
 * and gold, and has an eye. Behind it he is bare, and the tomb's amber grows from his spine. */
#include "core/carnage.h"
#include "kit/bones.h"
#include "kit/fire.h"
#include "kit/ironwork.h"
#include "monsters/humanoids/humanoids.h"
#include "monsters/motion.h"
#include "monsters/outfit.h"

static const Material NIGHT = {{0x020210, 0x080c38, 0x182070, 0x4858b0}, .3, 20};
static const Material LAPIS = {
    {0x030416, 0x101a68, 0x2c4cc4, 0x9cb8f4}, .4, 24, .1, 0, .72, .4, .5, &NIGHT};
static const Material GOLD = {{0x120804, 0x5c3810, 0xc49030, 0xfce8a8}, .7, 26, .4, 0, .55, .2, .6};
static const Material ASHEN = {
    {0x100a14, 0x4c4054, 0xa4949c, 0xf0e4d8}, .25, 14, 0, 0, .45, .3, .5, &BELLY};
static const Material AMBER = {{0x5c1402, 0xc85008, 0xffa818, 0xffec90}, .glow = true};
static const Material HOT_IRON = {
    {0x140404, 0x501408, 0xa03810, 0xf08c38}, .4, 20, .2, 0, .4, .3, .6, .veins = 1};

/* A coffin's outline, `inset` within the lid's. */
static void coffin(Model *model, const Material *material, float inset, float depth)
{
    part(model, material);
    BOX(model, V(0, 0, 0), V(38 - inset, 62 - inset, depth), .bevel = 1.6);
    BOX(model, V(46.5 - inset, 52, 0), V(20, 44, 12), .rot = V(0, 0, 29), .op = CUT, .sym = true,
        .k = 1);
    BOX(model, V(50 - inset, -20, 0), V(20, 70, 12), .rot = V(0, 0, -9), .op = CUT, .sym = true,
        .k = 1);
}

static void lid_eye(const Fitting *fit)
{
    Model *model = fit->model;
    const float y = 27,
                open = (15 + 11 * fit->pose->charge) * hi(1 - 1.6f * fit->pose->death, .25f);
    part(model, &GOLD);
    for (int i = 0; i < 4; i++) { /* lashes, and tears */
        Vec way = V(sinf(i * 21 * DEG), cosf(i * 21 * DEG), 0), root = V(0, y, 6);
        LIMB(model, mad(root, way, 14), mad(root, way, i % 2 ? 22 : 28 - i), 1.9, .4, .sym = true);
        LIMB(model, V(i * 6.5, y - 10 + i, 6), V(i * 7, y - 21 + i * 2.6, 6), 1.5, .4, .sym = true);
    }
    part(model, &SOOT);
    ELL(model, V(0, y, 6), V(21, open * .5f + 1, 2.4));
    part(model, while_alive(fit, &AMBER));
    ELL(model, V(0, y, 7), V(10 + 6 * fit->pose->charge, open * .52f, 4));
    ELL(model, V(0, y, 10), V(lerp(3, 2, fit->pose->charge), open * .46f, 6), .op = PAINT,
        .m = &SOOT);
    part(model, &GOLD);
    HORN(model, V(0, y + open * .56f, 9), V(13, y + open * .56f, 9), V(26, y + 1, 6), 2.4, 1,
         .sym = true);
    HORN(model, V(0, y - open * .56f, 9), V(13, y - open * .56f, 9), V(26, y + 1, 6), 2, 1,
         .sym = true);
    glow_light(model, V(0, y, 18), V(.5, .3, .04), fit->alive ? 28 + 24 * fit->pose->charge : 0);
}

/* The tomb's owner, sunk into the stone to the ribs. */
static void lid_effigy(Model *model)
{
    scowling_skull(model, V(0, -4, 4), 8, NULL);
    part(model, &OLD_BONE);
    LIMB(model, V(0, -14, 6), V(0, -44, 6), 2.2, 1.6, .rib = 1, .pitch = 3);
    for (int i = 0; i < 4; i++) {
        float y = -17 - i * 5.4f, width = 19 - i * 2.4f;
        HORN(model, V(1.5, y, 8), V(width * .7f, y + 5, 10), V(width, y - 3, 5), 1.7, 1,
             .sym = true);
    }
}

/* What the foundry bolted on: a ram's teeth below, and a frame to carry it by. */
static void lid_ironwork(Model *model)
{
    part(model, &CAST_IRON);
    BOX(model, V(0, -48, 0), V(27.5, 6, 8), .taper = .04, .bevel = 1.4);
    for (int i = 0; i < 3; i++) {
        BOX(model, V(i * 10.5, -58, 4), V(3, 6, 3), .taper = .7, .sym = true, .m = &STEEL);
    }
    BOX(model, V(0, 18, -7), V(31, 3.4, 2), .bevel = 1);
    BOX(model, V(0, -16, -7), V(27, 3.4, 2), .bevel = 1);
    BOX(model, V(12, 0, -8), V(2.6, 46, 2), .bevel = 1, .sym = true);
    rivets(model, &STEEL, V(-22, -48, 8), V(22, -48, 8), 6, 1.9);
    for (int i = 0; i < 2; i++) {
        part(model, &CAST_IRON);
        BOX(model, V(32.5 - i * 3.4, 6 - i * 24, 0), V(4.6, 3.6, 7.6), .bevel = 1.2, .sym = true);
        BALL(model, V(32 - i * 3.4, 6 - i * 24, 7.6), 1.7, .sym = true, .m = &STEEL);
    }
}

/* Where the picks went in. The tomb's light shows through them as the maul rises. */
static void lid_cracks(const Fitting *fit)
{
    static const Vec CRACKS[][4] = {{{-31, 4}, {-21, -3}, {-24, -15}, {-17, -36}},
                                    {{30, 12}, {19, 5}, {22, -7}, {14, -12}},
                                    {{26, -24}, {19, -28}, {20, -35}, {11, -42}},
                                    {{-20, 54}, {-15, 47}, {-23, 42}, {-25, 34}}};
    for (int i = 0; i < COUNT(CRACKS) * 3; i++) {
        const Vec *from = &CRACKS[i / 3][i % 3];
        float width = 1.6f - i % 3 * .35f;
        LIMB(fit->model, add(from[0], V(0, 0, 6)), add(from[1], V(0, 0, 6)), width, width - .35f,
             .op = CUT, .m = fit->pose->charge > .6f ? &AMBER : &SOOT);
    }
}

static void lid(const Fitting *fit)
{
    Model *model = fit->model;
    if (fit->pose->death > 0) { /* it follows him down, and is a lid again */
        model->bone =
            tossed(joint(WORLD, V(52, 64, 28), V(-8, 34, -14)),
                   joint(joint(WORLD, V(14, 22, 12), V(-58, 0, 0)), V(0, 0, 0), V(0, 0, 84)), 4,
                   fit->pose->death * fit->pose->death);
    }
    coffin(model, &GOLD, 0, 4.6);
    coffin(model, &LAPIS, 3.6, 6);
    BOX(model, V(0, -20, 0), V(50, 29, 20), .op = GROOVE, .k = .9);
    lid_cracks(fit);
    part(model, &GOLD); /* horns */
    HORN(model, V(20, 52, 0), V(36, 55, 1), V(35, 73, 3), 4.6, .5, .sym = true, .rib = .6,
         .pitch = 3.4);
    BOX(model, V(0, 65, 0), V(4.4, 6, 3), .taper = -.8);
    lid_eye(fit);
    lid_effigy(model);
    lid_ironwork(model);
}

static void head(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &ASHEN);
    ELL(model, V(0, 3, 2), V(8, 9, 8.5));
    BOX(model, V(0, -3, 6), V(6.4, 4, 5), .bevel = 2.4, .k = 2);
    BOX(model, V(0, -2, 11), V(4.6, 1.2, 2), .op = CUT, .m = &SOOT);
    part(model, &LAPIS); /* a blindfold of stone: the lid sees for him */
    BOX(model, V(0, 4.4, 5), V(8.8, 2.8, 6.6), .bevel = 2, .lump = .6);
    part(model, &CAST_IRON);
    ELL(model, V(0, 8, 2), V(9.4, 7, 10));
    CYL(model, V(0, 6.6, 3), V(0, 8.4, 3), 13, 10);
    BOX(model, V(0, -3, 0), V(20, 9.4, 20), .op = CUT);
    CYL(model, V(0, 11.5, 9), V(0, 11.5, 13), 3, 3.6, .m = &BRASS);
    BALL(model, V(0, 11.5, 14), 2.6, .op = CUT, .m = &SOOT);
    part(model, &OLD_BONE);
    fang_row(model, V(1, -4, 11), V(3, -4, 11), V(5, -4, 9.6), V(0, 3.6, .6), 3);
}

static void chest(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &ASHEN);
    ELL(model, V(0, 6, 3), V(17, 14, 14));
    ELL(model, V(0, 25, -2), V(23, 17, 16), .k = 5);
    ELL(model, V(10, 25, 9), V(10.5, 8, 7), .sym = true, .k = 1.5);
    ELL(model, V(12, 27, -12), V(9, 12, 7), .rot = V(0, 0, -20), .sym = true, .k = 1.5);
    LIMB(model, V(4, 41, -3), V(20, 35, -2), 7, 5, .sym = true, .k = 3);
    ELL(model, V(0, 22, -17), V(7, 22, 9), .op = PAINT, .m = &GORE, .lump = 2);
    part(model, &LEATHER); /* harness */
    TORUS(model, V(15, 24, -1), 17.4, 2.2, .rot = V(0, 0, 80), .sym = true);
    for (int i = 0; i < 9; i++) {
        float up = i / 8.f, side = i % 3 - 1.f, length = (side ? 11 : 19) * lerp(.7f, 1.15f, up);
        Vec root = V(side * 5.5, 6 + 32 * up, -11 - 5 * sinf(up * PI));
        Vec way = unit(V(side * .7f, up * 1.2f - .15f, -1));
        part(model, fit->alive ? &AMBER : &NIGHT);
        CYL(model, root, mad(root, way, length * .65f), 2, 3.2);
        CYL(model, mad(root, way, length * .65f), mad(root, way, length * 1.3f), 3.2, .2);
        part(model, &NIGHT);
        CYL(model, root, mad(root, way, length * .25f), 4.6, 3.4, .lump = .8);
    }
    glow_light(model, V(0, 26, -28), V(.6, .3, .03), fit->alive ? 32 : 0);
}

static void hips(const Fitting *fit)
{
    Model *model = fit->model;
    outfit_belt(model, 18, 14);
    part(model, &LAPIS);
    BOX(model, V(0, -11, -13), V(9, 13, 1.4), .taper = .2, .rot = V(10, 0, 0), .lump = .8);
    chain(model, &STEEL, V(-17, 2, -8), V(0, -16, -24), V(17, 2, -8), 2);
}

static void thigh(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &SUIT);
    LIMB(model, V(0, 1, 0), V(0, 23, 0), 8, 10.5, .lump = .7);
    part(model, &LAPIS);
    BOX(model, V(8.5, 17, 1), V(2.4, 10, 8), .taper = -.15, .rot = V(0, 0, 6), .bevel = 1.6);
    BOX(model, V(8, -2, 1), V(9, 11, 12), .op = PAINT, .m = &GOLD);
}

static void shin(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &LEATHER);
    LIMB(model, V(0, 1, 0), V(0, 20, -1), 6.4, 8, .rib = .6, .pitch = 4);
    part(model, &CAST_IRON);
    BOX(model, V(0, 11, 5), V(6, 10, 3.6), .taper = .15, .bevel = 2.4);
    ELL(model, V(0, 23, 5), V(7, 6, 5));
}

static void foot(const Fitting *fit)
{
    outfit_boot(fit->model, &CAST_IRON, &STEEL, 1.55);
}

static void shoulder(const Fitting *fit)
{
    Model *model = fit->model;
    for (int i = 0; i < 3; i++) {
        part(model, &LAPIS);
        Vec place = V(2 + i * 4.4, 8 - i * 5, 0), turn = V(0, 0, -18 - i * 20);
        BOX(model, place, V(10 - i, 3.4, 12 - i), .rot = turn, .bevel = 2.6, .lump = .3);
        BALL(model, add(place, V(16 - i * 4, -6 - i * 5, 0)), 11.5, .op = PAINT, .m = &GOLD);
    }
    part(model, &GOLD);
    LIMB(model, V(4, 10, 0), V(10, 21, 0), 3, .4);
}

static void upper_arm(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &ASHEN);
    LIMB(model, V(0, 0, 0), V(0, 24, 0), 8.4, 6);
    ELL(model, V(0, 13, -3), V(7, 9, 7), .k = 1.5);
    ELL(model, V(0, 11, 4), V(6, 9, 5.6), .k = 1.5);
}

/* A stamp from the ore mill, which heats as it is raised. */
static void maul(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &STEEL);
    CYL(model, V(0, 20, 0), V(0, 56, 0), 2.6, 2.6);
    CYL(model, V(0, 30, 0), V(0, 38, 0), 3.8, 3.8, .rib = 1, .pitch = 2.6, .m = &GOLD);
    part(model, &CAST_IRON);
    BOX(model, V(0, 47, 0), V(9, 9, 14), .bevel = 3);
    part(model, &LAPIS);
    BOX(model, V(0, 47, 0), V(10.4, 10.4, 5), .bevel = 2.6);
    BOX(model, V(0, 47, 0), V(14, 14, 3), .op = GROOVE, .k = .8);
    for (int end = -1; end <= 1; end += 2) {
        part(model, fit->pose->charge > .4f ? &HOT_IRON : &STEEL);
        BOX(model, V(0, 47, end * 15), V(10.6, 10.6, 3), .bevel = 2.4);
    }
    if (fit->pose->flash > 0) {
        Vec blow = at(model->bone, V(0, 50, 0));
        model->bone = joint(WORLD, V(blow.x, 3, blow.z), V(-90, 0, 0));
        flame_jet(model, &FLAME, V(0, -8, 0), 24, 5);
        spark_burst(model, &AMBER, V(0, 0, 8), 44, 20);
        glow_light(model, V(0, -10, 14), V(.8, .5, .1), 70);
    }
}

static void forearm(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &ASHEN);
    LIMB(model, V(0, 2, 0), V(0, 20, 0), 7.4, 5.4);
    part(model, &CAST_IRON);
    CYL(model, V(0, 11, 0), V(0, 20, 0), 7.8, 7, .bevel = 1);
    outfit_rivets(model, &GOLD, V(0, 15.5, 0), 7.5, 7, 1.3);
    outfit_fist(model, &GLOVE, 25, 1.7);
    if (fit->side == RIGHT) {
        maul(fit);
    }
}

static const Figure BULWARK = {
    .thigh = 25,
    .shin = 23,
    .ankle_height = 7,
    .hip_width = 11,
    .upper_arm = 24,
    .forearm = 24,
    .shoulder = {27, 32, 0},
    .neck = {0, 42, 9},
    .grip = {{0}, {12, 4, -12}},
    .chest_depth = 15,
    .gait = {4, 3, GROUND_PER_FRAME(6), 9, .ball = 11},
    .one_handed = true,
    .blood = &GORE,
    .shell = &LAPIS,
    .carry = {.hips = {0, 62, -4},
              .chest_rot = {16, 0, 0},
              .head_rot = {-12, 0, 0},
              .hand = {{15, -27, 17}},
              .free = {1, 0},
              .weapon = {5, 11, 38},
              .weapon_rot = {-3, 0, 0}},
    .pieces = {hips, chest, head, lid, thigh, shin, foot, shoulder, upper_arm, forearm},
};

static const Pose HEAVING = {.hips = {0, 56, -5},
                             .chest_rot = {6, -16, -8},
                             .foot = {{-26, 0, -14}, {22, 0, 12}},
                             .hand = {{32, 10, -2}},
                             .free = {1, 0},
                             .weapon = {7, 11, 38},
                             .charge = .5};

static const Pose RAISED = {.hips = {0, 60, -5},
                            .chest_rot = {-4, -10, -14},
                            .head_rot = {-14, 0, 0},
                            .foot = {{-26, 0, -14}, {22, 0, 12}},
                            .hand = {{24, 29, 0}},
                            .free = {1, 0},
                            .weapon = {8, 8, 37},
                            .weapon_rot = {-4, 0, -3},
                            .elbows = 1,
                            .charge = 1};

static const Pose SLAMMING = {.hips = {-3, 46, 0},
                              .chest_rot = {40, 12, 10},
                              .head_rot = {-26, 0, 0},
                              .foot = {{-26, 0, -14}, {22, 0, 12}},
                              .hand = {{12, -8, 36}},
                              .free = {1, 0},
                              .weapon = {16, 18, 42},
                              .weapon_rot = {2, 8, -5},
                              .charge = .7,
                              .flash = 1};

/* The lid has swung wide, and nothing covers him. */
static const Pose OPENED = {.hips = {-3, 58, -8},
                            .chest_rot = {-14, 16, 6},
                            .head_rot = {-16, -24, 10},
                            .foot = {{-24, 0, -14}, {20, 0, 8}},
                            .hand = {{22, -26, 10}},
                            .free = {1, 0},
                            .weapon = {62, 16, 16},
                            .weapon_rot = {-10, 56, -10},
                            .spray = .5};

void bulwark_bake(Bake *bake)
{
    bake_walk(bake, &BULWARK);
    bake_pose(bake, &BULWARK, HEAVING, 'E');
    bake_pose(bake, &BULWARK, RAISED, 'F');
    bake_pose(bake, &BULWARK, SLAMMING, 'G');
    bake_pose(bake, &BULWARK, OPENED, 'H');
    bake_death(bake, &BULWARK, FALL_BACKWARDS, 'I', 'N');
}
