/* The rig of the beasts that walk upright. Index 0 is the side at -x. */
#pragma once

#include "monsters/beasts/beast.h"

typedef struct {
    Vec hips, hips_rot, chest_rot, head_rot;
    Vec foot[2], hand[2]; /* ankles and wrists, in the world */
    float jaw;            /* 0..1 */
    float fire;           /* 0..1: what it is about to throw */
    float wound;          /* how far its blood flies */
    float death;          /* 0 alive, 1 cold */
    float toe[2];         /* degrees pointed down */
} BipedPose;

typedef struct {
    float hip_width, shoulder_width; /* from the middle */
    float shoulder_height;           /* above the waist */
    Vec neck;                        /* from the waist */
    float thigh, shin, upper_arm, forearm;
} BipedBuild;

/* Limb bones run along y, with x outward and z towards the point of the knee or elbow. */
typedef struct {
    Frame hips, chest, head;
    Frame thigh[2], shin[2], foot[2];
    Frame upper_arm[2], forearm[2], hand[2];
} Biped;

Biped biped_bones(const BipedBuild *build, const BipedPose *pose);

/* `stance` in a frame of a gait, from 0. The hips sink as far as planted feet need. */
BipedPose biped_walk(const BipedBuild *build, BipedPose stance, Gait gait, int frame,
                     float arm_swing);

/* A bone that has come loose: where it was at `time` 0, and at 1 lying `rest` above the floor,
 * `spread` further from the middle. */
Frame tumbled(Frame bone, float time, float spread, float rest);
