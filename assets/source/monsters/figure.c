#include "monsters/figure.h"

#include "core/carnage.h"

static const float STANDARD_LEG = 57, STANDARD_ARM = 40, STANDARD_ANKLE = 7;

static float outwards(int side)
{
    return side == LEFT ? 1 : -1;
}

static float leg_scale(const Figure *figure)
{
    return (figure->thigh + figure->shin) / STANDARD_LEG;
}

static void solve_leg(Skeleton *skeleton, const Figure *figure, const Pose *pose, int side)
{
    Frame hips = skeleton->bones[PIECE_HIPS][0];
    float out = outwards(side);
    Vec hip = at(hips, V(figure->hip_width * out, -2, 0)), front = mad(hips.z, hips.x, .3f * out);
    Vec ankle = mad(V(0, figure->ankle_height, 0), pose->foot[side], leg_scale(figure));
    ankle = mad(hip, unit(sub(ankle, hip)), lo(len(sub(ankle, hip)), figure->thigh + figure->shin));
    Vec knee =
        bend(hip, ankle, figure->thigh, figure->shin, mul(front, figure->knees_back ? -1 : 1));
    Vec axle = cross(unit(sub(hip, ankle)), front);
    skeleton->bones[PIECE_THIGH][side] = aim(knee, hip, unit(cross(axle, sub(hip, knee))));
    skeleton->bones[PIECE_SHIN][side] = aim(ankle, knee, unit(cross(axle, sub(knee, ankle))));
    Frame level = aim(ankle, add(ankle, hips.y), front);
    skeleton->bones[PIECE_FOOT][side] = joint(level, V(0, 0, 0), V(pose->toe[side], 0, 0));
}

static void solve_arm(Skeleton *skeleton, const Figure *figure, const Pose *pose, int side)
{
    Frame chest = skeleton->bones[PIECE_CHEST][0], mirrored = flipped(chest, outwards(side));
    Vec shoulder = at(mirrored, figure->shoulder),
        pole = dir_of(mirrored, V(1, lerp(-.8f, .15f, pose->elbows), -.4f));
    float scale = (figure->upper_arm + figure->forearm) / STANDARD_ARM;
    Vec wrist = mix(at(skeleton->bones[PIECE_WEAPON][0], figure->grip[side]),
                    mad(shoulder, dir_of(mirrored, pose->hand[side]), scale), pose->free[side]);
    Vec elbow = bend(shoulder, wrist, figure->upper_arm, figure->forearm, pole);
    skeleton->bones[PIECE_SHOULDER][side] = (Frame){shoulder, chest.x, chest.y, chest.z};
    skeleton->bones[PIECE_UPPER_ARM][side] = aim(shoulder, elbow, pole);
    skeleton->bones[PIECE_FOREARM][side] = aim(elbow, wrist, pole);
}

static Frame hips_bone(const Figure *figure, const Pose *pose)
{
    Vec pelvis = mul(pose->hips, leg_scale(figure));
    pelvis.y += figure->ankle_height - STANDARD_ANKLE * leg_scale(figure);
    return joint(WORLD, pelvis, pose->hips_rot);
}

void figure_tread(const Figure *figure, Pose *pose, int side, Footfall footfall)
{
    float out = outwards(side), scale = leg_scale(figure);
    Vec sole = add(footfall.ankle, V(out * (figure->hip_width + 4), 0, 0));
    pose->foot[side] = mul(sole, 1 / scale);
    pose->toe[side] = footfall.toe;
    if (footfall.planted) {
        Vec hip = at(hips_bone(figure, pose), V(figure->hip_width * out, -2, 0));
        Vec ankle = add(sole, V(0, figure->ankle_height, 0));
        pose->hips.y -= gait_sink(hip, ankle, figure->thigh + figure->shin - .3f) / scale;
    }
}

Skeleton figure_solve(const Figure *figure, const Pose *pose)
{
    Skeleton skeleton = {0};
    Frame hips = hips_bone(figure, pose);
    Frame chest = joint(hips, V(0, 7, 0), pose->chest_rot);
    skeleton.bones[PIECE_HIPS][0] = hips;
    skeleton.bones[PIECE_CHEST][0] = chest;
    skeleton.bones[PIECE_HEAD][0] = joint(chest, figure->neck, pose->head_rot);
    Vec weapon = thrown(add(chest.o, pose->weapon), V(-30, 3, 30), 4, pose->dropped);
    skeleton.bones[PIECE_WEAPON][0] =
        joint(WORLD, weapon, mix(pose->weapon_rot, V(0, 80, 90), pose->dropped));
    for (int side = RIGHT; side <= LEFT; side++) {
        solve_leg(&skeleton, figure, pose, side);
        solve_arm(&skeleton, figure, pose, side);
    }
    return skeleton;
}

int piece_copies(Piece piece)
{
    return piece >= PIECE_THIGH ? 2 : 1;
}

static void model_wound(Model *model, const Figure *figure, const Pose *pose)
{
    Vec place = V(pose->death > 0 ? -2 : -8, 15, figure->chest_depth);
    float radius = pose->death > 0 ? 7 : 3.5f;
    part(model, figure->blood);
    ELL(model, place, V(radius, radius, 3), .lump = 1.6f);
    if (pose->spray > 0) {
        blood_splash(model, figure->blood, place, pose->death > 0 ? 52 : 22, pose->spray);
    }
}

void figure_model(Model *model, const Figure *figure, const Pose *pose, const Skeleton *skeleton)
{
    for (Piece piece = 0; piece < PIECE_COUNT; piece++) {
        for (int side = 0; figure->pieces[piece] && side < piece_copies(piece); side++) {
            model->bone = flipped(skeleton->bones[piece][side],
                                  piece_copies(piece) == 2 ? outwards(side) : 1);
            figure->pieces[piece](
                &(Fitting){model, pose, side, pose->death < (pose->burst ? .3f : .7f)});
        }
    }
    if (figure->recolour) {
        figure->recolour(model);
    }
    if (figure->pieces[PIECE_CHEST] && figure->blood && (pose->spray > 0 || pose->death > 0)) {
        model->bone = skeleton->bones[PIECE_CHEST][0];
        model_wound(model, figure, pose);
    }
}

Skeleton figure_pose(Model *model, const Figure *figure, const Pose *pose)
{
    Skeleton skeleton = figure_solve(figure, pose);
    figure_model(model, figure, pose, &skeleton);
    return skeleton;
}

Camera figure_camera(const Figure *figure, float fallen)
{
    Camera camera = CAMERA_MONSTER;
    camera.pitch = lerp(camera.pitch, CAMERA_CORPSE.pitch, fallen);
    camera.colours = figure->colours;
    camera.size = hi(figure->size, 1);
    /* Three pixels to a unit of the game's world, and two for a giant. */
    camera.zoom = (camera.size < 2 ? 3 : 2) * camera.size / UNITS_PER_WORLD_UNIT;
    camera.detail = 1.2f / camera.zoom;
    return camera;
}

Pose pose_mix(const Pose *from, const Pose *to, float t)
{
    Pose pose = {
        .hips = mix(from->hips, to->hips, t),
        .hips_rot = mix(from->hips_rot, to->hips_rot, t),
        .chest_rot = mix(from->chest_rot, to->chest_rot, t),
        .head_rot = mix(from->head_rot, to->head_rot, t),
        .weapon = mix(from->weapon, to->weapon, t),
        .weapon_rot = mix(from->weapon_rot, to->weapon_rot, t),
        .dropped = lerp(from->dropped, to->dropped, t),
        .charge = lerp(from->charge, to->charge, t),

        .raising = to->raising,
    };
    for (int side = RIGHT; side <= LEFT; side++) {
        pose.foot[side] = mix(from->foot[side], to->foot[side], t);
        pose.toe[side] = lerp(from->toe[side], to->toe[side], t);
        pose.hand[side] = mix(from->hand[side], to->hand[side], t);
        pose.free[side] = lerp(from->free[side], to->free[side], t);
    }
    return pose;
}
