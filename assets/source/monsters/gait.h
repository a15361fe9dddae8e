/* Footfalls that match the ground a monster covers, so that a planted foot does not slide. */
#pragma once

#include "core/bake.h"

/* In model units. A monster takes two steps of its table's `speed` in each frame of its walk. */
#define GROUND_PER_FRAME(speed) (2 * (speed)*UNITS_PER_WORLD_UNIT)

typedef struct {
    int frames;   /* in a whole cycle */
    int planted;  /* of those, how many a foot spends on the floor */
    float ground; /* covered in one frame */
    float lift;   /* of a foot in the air */
    float kick;   /* how far it overshoots there: 0 not at all, about 1.5 in a bounding run */
    float ball;   /* from below the ankle to where the foot rolls off the floor; 0 stays flat */
} Gait;

typedef struct {
    Vec ankle; /* from its place at rest */
    float toe; /* degrees pointed down */
    bool planted;
} Footfall;

/* A foot, `frame` frames after it landed. */
Footfall gait_footfall(Gait gait, int frame);

/* Stops the bake if a limb of `length` falls short, since its tip would slide. */
void gait_check_reach(Vec root, Vec tip, float length);

/* How far a hip must sink for a leg of `length` to reach an ankle. Stops the bake if none can. */
float gait_sink(Vec hip, Vec ankle, float length);
