/* The player's hand and forearm: steel lames over a leather foundry glove. */
#pragma once

#include "core/model.h"

/* Its leather, stitching, bare steel and painted steel, which the boot shares. */
extern const Material MITT, SEAM, SCALE, LAME;

typedef enum { LEFT_HAND = -1, RIGHT_HAND = 1 } Side;

/* Points and directions are in the frame given to gauntlet(). */
typedef struct {
    Side side;
    Vec centre;   /* of what is held */
    Vec thumb;    /* along what is held, towards the thumb */
    Vec back;     /* out of the back of the hand */
    Vec arm;      /* from the wrist towards the elbow */
    float radius; /* of what is held; 1 makes a fist */
    bool spiked;
    bool on_trigger;  /* its first finger is */
    bool thumb_ahead; /* it lies along a gun's flank instead of closing on the fingers */
    bool hot;         /* its spikes glow */
} Grip;

void gauntlet(Model *model, Frame frame, Grip grip);

/* A handle that sticks out from a weapon's left flank, and how the left hand takes it. Each way
 * shows the fingers. */
typedef struct {
    Vec root;
    enum { OVERHAND, UNDERHAND } hold;
} SideGrip;

/* Both go in the current bone. */
void side_handle(Model *model, SideGrip grip);
void side_hand(Model *model, SideGrip grip);
