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
                 .hand = {{20, -22, 18}, {24, -12, 22}},
                 .free = {0, 1},
                 .weapon = {-30, 4, 20},
                 .weapon_rot = {-15, -10, 0}},
                {.hips = {2, 50, -4},
                 .hips_rot = {-16, 24, 8},
                 .chest_rot = {-18, 10, 10},
                 .head_rot = {-22, -20, 12},
                 .foot = {{-15, 0, -6}, {24, 7, 20}},
                 .hand = {{32, -2, 14}, {32, 6, 18}},
                 .free = {1, 1},
                 .weapon = {-50, 6, 18},
                 .weapon_rot = {50, -30, 0},
                 .dropped = .25},
                {.hips = {5, 27, -3},
                 .hips_rot = {-42, 52, 4},
                 .chest_rot = {-8, 8, 10},
                 .head_rot = {14, -30, 8},
                 .foot = {{4, 0, 24}, {44, 8, 18}},
                 .toe = {20, 20},
                 .hand = {{30, -4, 20}, {22, -8, 30}},
                 .free = {1, 1},
                 .weapon = {-44, 18, 18},
                 .weapon_rot = {70, -10, 0},
                 .dropped = .7},
                {.hips = {6, 9, 0},
                 .hips_rot = {-80, 70, 0},
                 .chest_rot = {4, 4, 10},
                 .head_rot = {12, -40, 0},
                 .foot = {{38, 6, 32}, {56, 16, 10}},
                 .toe = {30, 35},
                 .hand = {{34, 8, 8}, {20, -18, 22}},
                 .free = {1, 1},
                 .dropped = 1},
                {.hips = {6, 4, 0},
                 .hips_rot = {-90, 74, 0},
                 .chest_rot = {-2, 8, 10},
                 .head_rot = {-14, -60, 0},
                 .foot = {{50, -3, 32}, {63, -3, 12}},
                 .toe = {55, 65},
                 .hand = {{30, 22, -2}, {-6, -22, 13}},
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
                 .weapon_rot = {-20, -20, 0}},
                {.hips = {3, 47, -4},
                 .hips_rot = {4, -22, -4},
                 .chest_rot = {16, -8, -8},
                 .head_rot = {14, 14, -10},
                 .foot = {{-13, 0, 4}, {16, 0, -8}},
                 .hand = {{16, -32, 12}, {-8, -12, 20}},
                 .free = {1, 1},
                 .weapon = {-38, -4, 22},
                 .weapon_rot = {40, -20, 0},
                 .dropped = .3},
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
                 .hips_rot = {52, -64, 0},
                 .chest_rot = {14, 6, -4},
                 .head_rot = {-14, 30, -10},
                 .foot = {{28, 0, -30}, {44, 0, -8}},
                 .toe = {50, 50},
                 .hand = {{18, 0, 24}, {20, -4, 24}},
                 .free = {1, 1},
                 .dropped = 1},
                {.hips = {8, 4, 0},
                 .hips_rot = {90, -80, 0},
                 .chest_rot = {0, 6, -8},
                 .head_rot = {4, 65, 0},
                 .foot = {{60, -4, -18}, {64, -4, 10}},
                 .toe = {55, 60},
                 .hand = {{22, 26, 2}, {28, -18, 2}},
                 .free = {1, 1},
                 .dropped = 1},
            },
};

/* A frame of the figure's gait, from 0. */
static Pose motion_walk(const Figure *figure, int frame)
{
    Gait gait = figure->gait;
    Pose pose = figure->carry;
    pose.phase = (float)frame / gait.frames;
    /* The right foot lands in frame 0, and is furthest ahead a little earlier in a run. */
    float angle = (pose.phase + .25f - (gait.planted - 1) * .5f / gait.frames) * 2 * PI;
    float c = cosf(angle), s = sinf(angle);
    pose.hips.x -= 2 * s;
    pose.hips_rot = add(pose.hips_rot, V(0, 11 * c, 2 * s));
    pose.chest_rot = add(pose.chest_rot, V(0, -18 * c, -4 * s));
    pose.head_rot.y += 6 * c;
    pose.weapon_rot.y += 5 * c;
    bool flying = true;
    for (int side = RIGHT; side <= LEFT; side++) {
        Footfall footfall = gait_footfall(gait, frame + side * gait.frames / 2);
        figure_tread(figure, &pose, side, footfall);
        pose.hand[side].z += (side == LEFT ? 10 : -10) * c;
        flying &= !footfall.planted;
    }
    pose.hips.y += flying ? 7 : 0;
    return pose;
}

Pose motion_pain(const Figure *figure)
{
    Pose pose = figure->carry;
    pose.hips = add(pose.hips, V(2, -7, -6));
    pose.chest_rot = add(pose.chest_rot, V(-26, 18, 13));
    pose.head_rot = V(4, -34, 14);
    pose.foot[RIGHT] = V(-figure->hip_width - 8, 0, -9);
    pose.foot[LEFT] = V(figure->hip_width + 8, 0, 10);
    pose.hand[LEFT] = V(25, -14, 14);
    pose.free[LEFT] = 1;
    pose.weapon = add(pose.weapon, V(-16, 5, -4));
    pose.weapon_rot = add(pose.weapon_rot, V(-38, -30, 0));
    pose.spray = .6f;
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
    pose.spray = time < .55f ? .1f + 1.7f * time : 0;
    return pose;
}

/* Where each piece comes to lie. Distances are shares of the reach, with x outwards in a pair. */
typedef struct {
    Vec place, rot;
    float rise, haste;
} Landing;

static const Landing LANDINGS[PIECE_COUNT] = {
    [PIECE_HIPS] = {{.16, .03, .06}, {-80, 30, 20}, 0, 1.9},
    [PIECE_CHEST] = {{.04, .06, -.1}, {-75, 70, 10}, .14, 1.5},
    [PIECE_HEAD] = {{-.42, .12, .46}, {-25, 15, -70}, .62, 1.2},
    [PIECE_WEAPON] = {{-.55, .05, .2}, {0, -70, 90}, .3, 1.4},
    [PIECE_THIGH] = {{.3, .06, .22}, {-90, -120, 0}, .1, 1.8},
    [PIECE_SHIN] = {{.3, .07, 0}, {-20, 10, -88}, 0, 1.7},
    [PIECE_UPPER_ARM] = {{.72, .06, -.08}, {10, 0, -95}, .3, 1.35},
    [PIECE_FOREARM] = {{.62, .06, .3}, {-20, -20, -90}, .45, 1.25},
};

void motion_scatter(Skeleton *skeleton, float reach, float time)
{
    const Skeleton whole = *skeleton;
    for (Piece piece = 0; piece < PIECE_COUNT; piece++) {
        for (int side = 0; side < piece_copies(piece); side++) {
            Landing landing = LANDINGS[piece];
            float out = piece_copies(piece) == 2 && side == RIGHT ? -1 : 1;
            Vec luck = scatter((int)piece * 2 + side, 11);
            Frame rest = joint(flipped(WORLD, out),
                               mul(add(landing.place, V(luck.x * .1f, 0, luck.z * .1f)), reach),
                               add(landing.rot, V(0, 25 * luck.y, 0)));
            skeleton->bones[piece][side] =
                tossed(whole.bones[piece][side], rest, landing.rise * reach,
                       time * (landing.haste + .12f * side));
        }
    }
    static const Piece RIDERS[][2] = {{PIECE_FOOT, PIECE_SHIN}, {PIECE_SHOULDER, PIECE_UPPER_ARM}};
    for (int i = 0; i < COUNT(RIDERS) * 2; i++) {
        Piece rider = RIDERS[i / 2][0], mount = RIDERS[i / 2][1];
        skeleton->bones[rider][i % 2] = carried(
            whole.bones[rider][i % 2], whole.bones[mount][i % 2], skeleton->bones[mount][i % 2]);
    }
}

void bake_pose(Bake *bake, const Figure *figure, Pose pose, char frame)
{
    Model *model = bake_model(bake);
    model->flicker = (unsigned char)frame;
    figure_pose(model, figure, &pose);
    bake_frame(bake, model, figure_camera(figure, 0), frame,
               figure->one_handed ? EIGHT_VIEWS : FIVE_VIEWS);
}

void bake_walk(Bake *bake, const Figure *figure)
{
    for (int frame = 0; frame < figure->gait.frames; frame++) {
        bake_pose(bake, figure, motion_walk(figure, frame), (char)('A' + frame));
    }
}

void bake_death(Bake *bake, const Figure *figure, Fall fall, char first, char last)
{
    for (char frame = first; frame <= last; frame++) {
        float time = progress(frame, first, last);
        Model *model = bake_model(bake);
        model->flicker = (unsigned char)frame;
        Pose pose = motion_fall(figure, fall, time);
        figure_pose(model, figure, &pose);
        if (time > .6f) {
            blood_pool(model, figure->blood, V(-4, 0, 6), 48 * time * time);
        }
        bake_frame(bake, model, figure_camera(figure, time * time), frame, ONE_VIEW);
    }
}

static void stump(Model *model, const Figure *figure, Frame bone, float end, float beyond)
{
    model->bone = bone;
    part(model, figure->blood);
    BALL(model, V(0, end, 0), 5.5f, .lump = 1.5f);
    LIMB(model, V(0, end, 0), V(1, end + 10 * beyond, 0), 1.8f, 1.4f, .m = &BONE);
}

static void model_torn_ends(Model *model, const Figure *figure, const Skeleton *skeleton)
{
    for (int side = RIGHT; side <= LEFT; side++) {
        stump(model, figure, skeleton->bones[PIECE_SHIN][side], figure->shin, 1);
        stump(model, figure, skeleton->bones[PIECE_THIGH][side], figure->thigh, 1);
        stump(model, figure, skeleton->bones[PIECE_FOREARM][side], 0, -1);
    }
    stump(model, figure, skeleton->bones[PIECE_HEAD][0], -3, -1);
    stump(model, figure, skeleton->bones[PIECE_HIPS][0], 8, 1);
    model->bone =
        joint(skeleton->bones[PIECE_CHEST][0], V(0, -4, figure->chest_depth - 4), V(0, 0, 0));
    part(model, figure->blood);
    ELL(model, V(0, 13, 0), V(12, 16, 7), .lump = 2);
    outfit_ribcage(model, 12);
}

void bake_gibs(Bake *bake, const Figure *figure, char first, char last)
{
    const Vec heart = V(0, 76, 8);
    for (char frame = first; frame <= last; frame++) {
        float time = lerp(.05f, 1, progress(frame, first, last));
        Model *model = bake_model(bake);
        Pose pose = motion_fall(figure, FALL_BACKWARDS, 0);
        Skeleton skeleton = figure_solve(figure, &pose);
        pose.death = time;
        pose.spray = 0;
        pose.burst = true;
        motion_scatter(&skeleton, 62, time);
        figure_model(model, figure, &pose, &skeleton);
        model_torn_ends(model, figure, &skeleton);
        gibs_scatter(model, (Gibs){heart, 70, 7.5f, 20, figure->blood, figure->shell, 2}, time);
        if (time < .55f) {
            blood_splash(model, figure->blood, heart, 84, time / .55f);
        }
        if (time > .25f) {
            blood_pool(model, figure->blood, V(0, 0, 4), 72 * sqrtf(time - .2f));
        }
        bake_frame(bake, model, figure_camera(figure, time), frame, ONE_VIEW);
    }
}
