/* The movements that figures share, and the baking of their frames. */
#pragma once

#include "monsters/blast.h"
#include "monsters/figure.h"
#include "monsters/timing.h"

typedef enum { FALL_BACKWARDS, FALL_FORWARDS } Fall;

/* A flinch. */
Pose motion_pain(const Figure *figure);

/* An aiming pose, kicked back by its shot. */
Pose motion_fire(Pose aiming, float flash);

/* `time` runs from the blow at 0 to the corpse at 1. */
Pose motion_fall(const Figure *figure, Fall fall, float time);

/* Throws the pieces apart. At `time` 1 they lie on the floor within about `reach`. */
void motion_scatter(Skeleton *skeleton, float reach, float time);

/* One pose from all sides. */
void bake_pose(Bake *bake, const Figure *figure, Pose pose, char frame);

/* One stride of both legs, from frame A on. */
void bake_walk(Bake *bake, const Figure *figure);

void bake_death(Bake *bake, const Figure *figure, Fall fall, char first, char last);
void bake_gibs(Bake *bake, const Figure *figure, char first, char last);
