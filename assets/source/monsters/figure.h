/* The rig of everything that walks on two legs. A figure is its proportions and a function that
 * models each piece; a pose is a few targets, and IK does the rest. */
#pragma once

#include "monsters/gait.h"

enum { RIGHT, LEFT }; /* the figure's own: towards -x and +x */

/* Lengths are for legs of 57 and arms of 40, and are scaled to each figure. */
typedef struct {
    Vec hips, hips_rot, chest_rot, head_rot;
    Vec foot[2];   /* the soles below the ankles */
    float toe[2];  /* degrees pointed down */
    Vec hand[2];   /* from the shoulders, in the chest's axes with x outwards */
    float free[2]; /* 1 if the hand is at `hand`, 0 if it is on the weapon's grip */
    float elbows;  /* 0 hanging, 1 stuck out level */
    Vec weapon;    /* from the waist, in the world's axes; not scaled */
    Vec weapon_rot;
    float dropped; /* 0 held, 1 on the floor */
    float phase;   /* 0..1 through a stride */
    float haste;   /* 0..1: how hard the wind of its passage blows */
    float charge;  /* 0..1: how far an attack is wound up */
    float flash;   /* above 0 while firing: the flash's size, about 1 */
    float wings;   /* 0 folded, 1 spread */
    float spray;   /* above 0: how far, up to 1, the blood from its chest has flown */
    float death;   /* 0..1 through dying */
    bool burst;    /* it is in pieces */
    bool raising;  /* working on a corpse */
} Pose;

/* Where each piece's bone starts, and where its y runs. */
typedef enum {
    PIECE_HIPS,
    PIECE_CHEST,     /* from the waist */
    PIECE_HEAD,      /* from the neck */
    PIECE_WEAPON,    /* points along z */
    PIECE_THIGH,     /* from the knee up; this and those after it come in pairs, with x outwards */
    PIECE_SHIN,      /* from the ankle up */
    PIECE_FOOT,      /* at the ankle */
    PIECE_SHOULDER,  /* in the chest's axes */
    PIECE_UPPER_ARM, /* from the shoulder to the elbow */
    PIECE_FOREARM,   /* from the elbow to the wrist, with the hand */
    PIECE_COUNT
} Piece;

/* What a piece's function is given. The model's bone is already the piece's. */
typedef struct {
    Model *model;
    const Pose *pose;
    int side;
    bool alive;
} Fitting;

/* A glowing material, or soot once the figure is dead. */
static inline const Material *while_alive(const Fitting *fit, const Material *glow)
{
    return fit->alive ? glow : &SOOT;
}

typedef struct {
    float thigh, shin, ankle_height, hip_width, upper_arm, forearm;
    Vec shoulder, neck; /* in the chest; the left shoulder */
    Vec grip[2];        /* in the weapon */
    bool knees_back;
    float chest_depth; /* where wounds show */
    Gait gait;
    bool one_handed; /* it is too lopsided to be mirrored, and gets eight views */
    float size;      /* as the camera's */
    int colours;     /* likewise */
    const Material *blood, *shell;
    Pose carry;                                      /* the upper body while walking */
    void (*pieces[PIECE_COUNT])(const Fitting *fit); /* any may be NULL */
    void (*recolour)(Model *model);                  /* once all are built; may be NULL */
} Figure;

typedef struct {
    Frame bones[PIECE_COUNT][2]; /* a single piece uses the first */
} Skeleton;

Skeleton figure_solve(const Figure *figure, const Pose *pose);

/* Puts a foot where a gait has it, and lowers the hips if they must sink for it to be planted. */
void figure_tread(const Figure *figure, Pose *pose, int side, Footfall footfall);

/* How many there are of a piece: 1 or 2. */
int piece_copies(Piece piece);

/* Adds every piece, and any wound, to the model. */
void figure_model(Model *model, const Figure *figure, const Pose *pose, const Skeleton *skeleton);

/* The same, for a pose whose pieces stay together. */
Skeleton figure_pose(Model *model, const Figure *figure, const Pose *pose);
/* The camera for a body that stands (`fallen` is 0), lies (1) or is between. */
Camera figure_camera(const Figure *figure, float fallen);

Pose pose_mix(const Pose *from, const Pose *to, float t);
