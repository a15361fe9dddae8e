/* The creatures that are not people, and what the baker needs to know of each. */
#pragma once

#include "core/carnage.h"
#include "monsters/blast.h"
#include "monsters/gait.h"

#include <stddef.h>

typedef struct {
    void (*build)(Model *model, char frame);
    char first_death, last_death; /* earlier frames are seen from all sides; later ones are gibs */
    char last_gib;                /* 0 if it has none */
    float zoom;                   /* 0 means 1 */
    float height;                 /* of its face, where the light is strongest */
    bool stands;                  /* it does not fall when it dies */
    bool one_handed;              /* it is too lopsided to be mirrored, and gets eight views */
    const Blast *blasts;          /* of its death; may be NULL */
} Beast;

extern const Beast RAVENER, LURKER, STOKER, SEXTON, SLAGLORD, SMELTER;
extern const Beast WISP, BELLOWS, CENSER, ARCWALKER, EXCAVATOR, OLD_HEART;

void burning_excavator_bake(Bake *bake);

/* Writes to `pose` the pose at `time` (0..1) along evenly spaced keys. Poses hold only floats. */
void pose_along(void *pose, const void *keys, size_t pose_size, int key_count, float time);
#define POSE_ALONG(pose, keys, time) pose_along(&(pose), keys, sizeof(pose), COUNT_OF(keys), time)

/* 0 at the frame `first` and 1 at `last`. */
float progress(char frame, char first, char last);

/* A bone that has come loose: where it was at `time` 0, and at 1 lying `rest` above the floor,
 * `spread` further from the middle. */
Frame tumbled(Frame bone, float time, float spread, float rest);

void vaulter_bake(Bake *bake);
