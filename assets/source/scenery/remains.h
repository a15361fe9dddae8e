/* What is left of the foundry's workers. */
#pragma once

#include "scenery/scenery.h"

typedef enum { HELMETED, MASKED, HOODED, BARE, SPLIT, HOLLOW } Head;

typedef enum {
    BY_ANKLES,
    BY_ONE_ANKLE,
    BY_SPREAD_WRISTS,
    BY_BOUND_WRISTS,
    BY_ONE_WRIST,
    BY_NECK,
    BY_HOOK,
    BY_SHOULDERS,
    ON_STAKES
} Hold;

typedef enum { BLUE_DRILL, RUST_DRILL, GREY_DRILL } Cloth;

/* The data of the two models below. */
typedef struct {
    Hold hold;
    float hips; /* how far they are below the ceiling, or on stakes above the floor */
    Vec lean;   /* of the whole body: pitch, yaw and roll */
    Cloth cloth;
    Head head;
    Vec nod;
    int legs; /* 0 to 2 */
    bool no_trunk, gutted;
} Remains;

PropModel prop_hanged, prop_impaled;

/* In the frame of the hips. */
#define REMAINS_SHOULDER(side) V((side)*13.8f, 35, 0)
#define REMAINS_NECK V(0, 44, 1)

typedef struct {
    Vec wrists[2], ankles[2]; /* in the frame of the hips, the right one first */
    Vec down;                 /* likewise */
} Limbs;

/* Builds the body about the current bone, which is its hips. */
void remains_body(Model *m, const Remains *body, const Limbs *limbs);
/* A hand at the current bone's origin, with its fingers along y. */
void remains_hand(Model *m);
