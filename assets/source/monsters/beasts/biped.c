#include "monsters/beasts/biped.h"

/* Poses two bones, and returns the frame at their end, which is short of a target out of reach. */
static Frame pose_limb(Frame *upper, Frame *lower, Vec root, Vec target, Vec lengths, Vec pole,
                       float side)
{
    Vec reach = sub(target, root);
    Vec tip = mad(root, unit(reach), lo(len(reach), lengths.x + lengths.y - .5f));
    Vec middle = bend(root, tip, lengths.x, lengths.y, pole);
    Vec outward = aim(root, tip, pole).x;
    *upper = flipped(aim(root, middle, cross(outward, sub(middle, root))), side);
    *lower = flipped(aim(middle, tip, cross(outward, sub(tip, middle))), side);
    return joint(*lower, V(0, lengths.y, 0), V(0, 0, 0));
}

Biped biped_bones(const BipedBuild *build, const BipedPose *pose)
{
    Biped b = {.hips = joint(WORLD, pose->hips, pose->hips_rot)};
    b.chest = joint(b.hips, V(0, 7, 0), pose->chest_rot);
    b.head = joint(b.chest, build->neck, pose->head_rot);
    for (int i = 0; i < 2; i++) {
        float side = i * 2 - 1;
        Frame ankle = pose_limb(
            &b.thigh[i], &b.shin[i], at(b.hips, V(side * build->hip_width, -2, 0)), pose->foot[i],
            V(build->thigh, build->shin, 0), dir_of(b.hips, V(side * .45f, .1f, 1)), -side);
        Vec heading = V(pose->hips_rot.x * pose->death + pose->toe[i],
                        pose->hips_rot.y * pose->death + side * 14, 0);
        b.foot[i] = flipped(joint(WORLD, ankle.o, heading), side);
        Vec shoulder = at(b.chest, V(side * build->shoulder_width, build->shoulder_height, 0));
        b.hand[i] = pose_limb(
            &b.upper_arm[i], &b.forearm[i], shoulder, pose->hand[i],
            V(build->upper_arm, build->forearm, 0),
            dir_of(b.chest, mix(V(side * .8f, -.3f, -.7f), V(side, -.5f, .1f), pose->death)), side);
    }
    return b;
}

BipedPose biped_walk(const BipedBuild *build, BipedPose stance, Gait gait, int frame,
                     float arm_swing)
{
    float angle = (frame - (gait.planted - 1) * .5f) * 2 * PI / gait.frames;
    float lead = -sinf(angle), sway = cosf(angle), sink = 0;
    stance.hips.x -= 3 * sway;
    stance.hips_rot = add(stance.hips_rot, V(0, 11 * lead, 3 * sway));
    stance.chest_rot = add(stance.chest_rot, V(0, -20 * lead, -5 * sway));
    stance.head_rot = add(stance.head_rot, V(0, 8 * lead, 2 * sway));
    Frame hips = joint(WORLD, stance.hips, stance.hips_rot);
    for (int i = 0; i < 2; i++) {
        Footfall footfall = gait_footfall(gait, frame + i * gait.frames / 2);
        stance.foot[i] = add(stance.foot[i], footfall.ankle);
        stance.toe[i] = footfall.toe;
        if (footfall.planted) {
            Vec hip = at(hips, V((i * 2 - 1) * build->hip_width, -2, 0));
            sink = hi(sink, gait_sink(hip, stance.foot[i], build->thigh + build->shin - .5f));
        }
    }
    stance.hips.y -= sink;
    for (int i = 0; i < 2; i++) {
        float swing = (i * 2 - 1) * lead * arm_swing;
        stance.hand[i] = add(stance.hand[i], V(-2 * sway, .25f * swing - sink, swing));
    }
    return stance;
}

Frame tumbled(Frame bone, float time, float spread, float rest)
{
    if (time <= 0) {
        return bone;
    }
    Vec outward = unit(V(bone.o.x + .3f, 0, bone.o.z * .6f));
    Vec landing = mad(V(bone.o.x, rest, bone.o.z), outward, spread);
    Vec lying = unit(mad(V(bone.y.x, .1f, bone.y.z), outward, .4f));
    Vec origin = thrown(bone.o, landing, spread * .3f, time);
    Frame fallen =
        aim(origin, add(origin, mix(bone.y, lying, sat(time))), mad(bone.z, V(0, 1, 0), time));
    return flipped(fallen, dot(cross(bone.x, bone.y), bone.z) < 0 ? -1 : 1);
}
