#include "monsters/motion.h"

#include "core/carnage.h"
#include "monsters/outfit.h"

enum { FALL_KEYS = 5 };

static const Pose FALLS[][FALL_KEYS] =
    {
        [FALL_BACKWARDS] =
            {
                {.hips = {0, 60, -3},
                 .hips_rot = {-6, 8, 3},
                 .chest_rot = {-16, 8, 5},
                 .head_rot = {-24, -14, 8},
                 .foot = {{-15, 0, -6}, {15, 2, 12}},
                 .hand = {{20, -22, 18}, {26, 4, 20}},
                 .free = {0, 1},
                 .weapon = {-30, 4, 20},
                 .weapon_rot = {-15, -10, 0},
                 .spray = .65},
                {.hips = {2, 50, -4},
                 .hips_rot = {-16, 24, 8},
                 .chest_rot = {-18, 10, 10},
                 .head_rot = {-22, -20, 12},
                 .foot = {{-15, 0, -6}, {24, 7, 20}},
                 .hand = {{32, -2, 14}, {24, 22, 12}},
                 .free = {1, 1},
                 .weapon = {-50, 6, 18},
                 .weapon_rot = {50, -30, 0},
                 .dropped = .25,
                 .spray = 1},
                {.hips = {5, 27, -3},
                 .hips_rot = {-42, 48, 4},
                 .chest_rot = {-8, 8, 10},
                 .head_rot = {14, -30, 8},
                 .foot = {{4, 0, 24}, {44, 8, 18}},
                 .toe = {20, 20},
                 .hand = {{28, 6, 20}, {16, 16, 26}},
                 .free = {1, 1},
                 .weapon = {-44, 18, 18},
                 .weapon_rot = {70, -10, 0},
                 .dropped = .7},
                {.hips = {6, 9, 0},
                 .hips_rot = {-80, 60, 0},
                 .chest_rot = {4, 4, 10},
                 .head_rot = {12, -40, 0},
                 .foot = {{28, 8, 42}, {56, 17, 14}},
                 .toe = {30, 35},
                 .hand = {{34, 10, 8}, {24, 16, 18}},
                 .free = {1, 1},
                 .dropped = 1},
                {.hips = {6, 6, 0},
                 .hips_rot = {-90, 62, 0},
                 .chest_rot = {-2, 4, 14},
                 .head_rot = {-20, -55, 0},
                 .foot = {{34, -2, 48}, {60, -2, 12}},
                 .toe = {45, 55},
                 .hand = {{34, 16, -2}, {30, -20, -2}},
                 .free = {1, 1},
                 .dropped = 1},
            },
        [FALL_FORWARDS] =
            {
                {.hips = {0, 60, -3},
                 .hips_rot = {-4, -8, -3},
                 .chest_rot = {-18, -10, -6},
                 .head_rot = {-26, 16, -8},
                 .foot = {{-15, 0, 8}, {15, 0, -6}},
                 .hand = {{22, -20, 16}, {28, -8, 16}},
                 .free = {0, 1},
                 .weapon = {-32, 4, 18},
                 .weapon_rot = {-20, -20, 0},
                 .spray = .65},
                {.hips = {3, 47, -4},
                 .hips_rot = {4, -22, -4},
                 .chest_rot = {16, -8, -8},
                 .head_rot = {14, 14, -10},
                 .foot = {{-13, 0, 4}, {16, 0, -8}},
                 .hand = {{16, -32, 12}, {-8, -12, 20}},
                 .free = {1, 1},
                 .weapon = {-38, -4, 22},
                 .weapon_rot = {40, -20, 0},
                 .dropped = .3,
                 .spray = 1},
                {.hips = {6, 32, -4},
                 .hips_rot = {10, -42, 0},
                 .chest_rot = {16, 4, -6},
                 .head_rot = {24, 20, -14},
                 .foot = {{12, 2, -26}, {32, 2, -12}},
                 .toe = {70, 70},
                 .hand = {{10, -34, 14}, {8, -32, 18}},
                 .free = {1, 1},
                 .weapon = {-38, -4, 22},
                 .weapon_rot = {50, 0, 0},
                 .dropped = .8},
                {.hips = {6, 22, -3},
                 .hips_rot = {52, -58, 0},
                 .chest_rot = {14, 6, -4},
                 .head_rot = {-14, 30, -10},
                 .foot = {{28, 0, -30}, {44, 0, -8}},
                 .toe = {50, 50},
                 .hand = {{18, 0, 24}, {20, -4, 24}},
                 .free = {1, 1},
                 .dropped = 1},
                {.hips = {8, 6, -2},
                 .hips_rot = {90, -66, 0},
                 .chest_rot = {0, 6, -10},
                 .head_rot = {4, 65, 0},
                 .foot = {{52, -2, -40}, {64, -2, -4}},
                 .toe = {55, 60},
                 .hand = {{22, 26, 2}, {28, -18, 2}},
                 .free = {1, 1},
                 .dropped = 1},
            },
};

static Pose walk(const Figure *figure, float phase)
{
    float c = cosf(phase * 2 * PI), s = sinf(phase * 2 * PI);
    float dip = figure->stride * figure->stride / 120; /* lets the legs reach */
    Pose pose = figure->carry;
    pose.phase = phase;
    pose.hips = add(pose.hips, V(-2 * s, -dip * c * c, 0));
    pose.hips_rot = add(pose.hips_rot, V(0, 9 * c, 2 * s));
    pose.chest_rot = add(pose.chest_rot, V(0, -15 * c, -4 * s));
    pose.head_rot.y += 5 * c;
    pose.weapon_rot.y += 5 * c;
    for (int side = RIGHT; side <= LEFT; side++) {
        float out = side == LEFT ? 1 : -1, ahead = -out * c, swinging = hi(out * s, 0);
        float pushing = hi(-ahead, 0);
        pose.foot[side] =
            V(out * (figure->hip_width + 4), 13 * swinging + 5 * pushing, figure->stride * ahead);
        pose.toe[side] = 28 * pushing + 20 * swinging;
        pose.hand[side].z -= 10 * ahead;
    }
    return pose;
}

Pose motion_pain(const Figure *figure)
{
    Pose pose = figure->carry;
    pose.hips = add(pose.hips, V(1, -5, -4));
    pose.chest_rot = add(pose.chest_rot, V(-22, 14, 9));
    pose.head_rot = V(-18, -22, 12);
    pose.foot[RIGHT] = V(-figure->hip_width - 8, 0, -9);
    pose.foot[LEFT] = V(figure->hip_width + 8, 0, 10);
    pose.hand[LEFT] = V(24, -8, 16);
    pose.free[LEFT] = 1;
    pose.weapon = add(pose.weapon, V(-8, 3, -3));
    pose.weapon_rot = add(pose.weapon_rot, V(-28, -14, 0));
    pose.spray = .45f;
    return pose;
}

Pose motion_fire(Pose aiming, float flash)
{
    aiming.flash = flash;
    aiming.hips.z -= 1;
    aiming.chest_rot.x -= 6;
    aiming.weapon.z -= 3;
    aiming.weapon_rot.x -= 3;
    return aiming;
}

Pose motion_fall(const Figure *figure, Fall fall, float time)
{
    float place = sat(time) * (FALL_KEYS - 1);
    int key = (int)lo(place, FALL_KEYS - 2);
    Pose pose = pose_mix(&FALLS[fall][key], &FALLS[fall][key + 1], place - key);
    pose.free[RIGHT] = hi(pose.free[RIGHT], figure->carry.free[RIGHT]);
    pose.death = hi(time, .01f);
    return pose;
}

void motion_scatter(Skeleton *skeleton, float reach, float time)
{
    for (Piece piece = 0; piece < PIECE_COUNT; piece++) {
        for (int side = 0; side < piece_copies(piece); side++) {
            Frame *bone = &skeleton->bones[piece][side];
            int seed = (int)piece * 2 + side;
            Vec luck = scatter(seed, 11);
            float out = piece_copies(piece) == 2 ? (side == LEFT ? .5f : -.5f) : 0;
            Vec rest = V(reach * (out + .45f * luck.x), 3, reach * .4f * luck.z);
            rest = piece == PIECE_HEAD ? V(-reach * .3f, 5, reach * .4f) : rest;
            float flight = sat(time * (1.1f + .2f * luck.y));
            Vec place = thrown(bone->o, rest, bone->o.y * reach * .005f, flight);
            Vec lying = unit(V(luck.y < 0 ? -1 : 1, 0, luck.x));
            Vec front = piece == PIECE_WEAPON ? V(1, 0, .3f) : V(0, 1, .4f);
            lying = piece == PIECE_WEAPON ? V(.3f, 0, -1) : lying;
            *bone =
                aim(place, add(place, mix(bone->y, lying, flight)), mix(bone->z, front, flight));
        }
    }
}

void bake_pose(Bake *bake, const Figure *figure, Pose pose, char frame)
{
    Model *model = bake_model(bake);
    model->flicker = (unsigned char)frame;
    Skeleton skeleton = figure_solve(figure, &pose);
    figure_model(model, figure, &pose, &skeleton);
    bake_frame(bake, model, figure_camera(figure, 0), frame, FIVE_VIEWS);
}

void bake_walk(Bake *bake, const Figure *figure, char last)
{
    for (char frame = 'A'; frame <= last; frame++) {
        bake_pose(bake, figure, walk(figure, (float)(frame - 'A') / (last - 'A' + 1)), frame);
    }
}

void bake_death(Bake *bake, const Figure *figure, Fall fall, char first, char last)
{
    for (char frame = first; frame <= last; frame++) {
        float time = (float)(frame - first) / (last - first);
        Model *model = bake_model(bake);
        Pose pose = motion_fall(figure, fall, time);
        Skeleton skeleton = figure_solve(figure, &pose);
        figure_model(model, figure, &pose, &skeleton);
        if (time > .6f) {
            blood_pool(model, figure->blood, V(-12, 0, 8), 40 * time * time);
        }
        bake_frame(bake, model, figure_camera(figure, time * time), frame, ONE_VIEW);
    }
}

static void burst_chest(const Fitting *fit)
{
    Model *model = fit->model;
    part(model, &GORE);
    ELL(model, V(0, 14, -2), V(10, 14, 6), .lump = 2);
    outfit_ribcage(model, 11);
}

static void model_stumps(Model *model, const Figure *figure, const Skeleton *skeleton)
{
    static const Piece TORN[] = {PIECE_SHIN, PIECE_FOREARM};
    for (int i = 0; i < COUNT_OF(TORN) * 2; i++) {
        model->bone = skeleton->bones[TORN[i / 2]][i % 2];
        float end = i < 2 ? figure->shin : 0, beyond = i < 2 ? 1 : -1;
        part(model, figure->blood);
        BALL(model, V(0, end, 0), 5.5f, .lump = 1.5f);
        LIMB(model, V(0, end, 0), V(1, end + 11 * beyond, 0), 1.8f, 1.4f, .m = &BONE);
    }
}

void bake_gibs(Bake *bake, const Figure *figure, char first, char last)
{
    Figure remains = *figure;
    remains.pieces[PIECE_CHEST] = burst_chest;
    remains.pieces[PIECE_HIPS] = remains.pieces[PIECE_THIGH] = remains.pieces[PIECE_UPPER_ARM] =
        NULL;
    for (char frame = first; frame <= last; frame++) {
        float time = lerp(.04f, 1, (float)(frame - first) / (last - first));
        Model *model = bake_model(bake);
        Pose pose = motion_fall(figure, FALL_BACKWARDS, 0);
        Skeleton skeleton = figure_solve(figure, &pose);
        pose.death = time;
        pose.spray = time < .4f ? .9f + 2 * time : 0;
        motion_scatter(&skeleton, 62, time);
        figure_model(model, frame == first ? figure : &remains, &pose, &skeleton);
        model_stumps(model, figure, &skeleton);
        gibs_scatter(model, (Gibs){V(0, 64, 2), 66, 9, 28, figure->blood, figure->shell, 2}, time);
        if (time > .4f) {
            blood_pool(model, figure->blood, V(0, 0, 2), 44 * time);
        }
        bake_frame(bake, model, figure_camera(figure, time), frame, ONE_VIEW);
    }
}
