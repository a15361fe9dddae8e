/* A first-person weapon: a model, its poses and its fire.
 *
 * In a weapon's own frame the origin is on the bore at the breech, z runs to the muzzle and x to
 * the left flank, which is the one that the player sees. A hand is 16 units wide. */
#pragma once

#include "core/bake.h"
#include "effects/blaze.h"
#include "kit/fittings.h"
#include "weapons/gauntlet.h"

typedef struct {
    char frame;
    Vec place;    /* of the origin: pixels right of and below the crosshair, and units away */
    Vec turn;     /* degrees up, to the left, and of roll */
    float action; /* how far its mechanism has moved; each weapon says what this means */
    float fire;   /* the size of the fire painted with it, if any */
} Pose;

/* A frame to be drawn over a pose. */
typedef struct {
    char frame, over;
    float fire;
} Flash;

/* Canvases whose positions are pixels from the crosshair, and what to paint on them. */
typedef struct {
    Blaze behind, before; /* the weapon */
    Frame gun;
    Vec muzzle; /* on the canvases */
    float size;
} Discharge;

typedef struct {
    /* These draw in the model's bone, and leave it as it was. */
    void (*body)(Model *model, float action);
    void (*hands)(Model *model, float action);
    void (*fire)(Discharge *discharge);
    BlazePalette palette;
    Vec muzzle;
    /* The colour that a flash casts on it. This goes into the flash's picture, so it must be
     * faint if the flash outlasts the pose beneath it. */
    Vec light;
    Pose poses[9]; /* both lists end at an entry of zeros */
    Flash flashes[5];
} Weapon;

extern const Weapon FIST, SAW, PISTOL, SHOTGUN, DOUBLE_SHOTGUN, MACHINE_GUN, ROCKET_LAUNCHER;
extern const Weapon PLASMA_GUN, BIG_GUN, KICK;
/* The same models, posed for their second attacks. */
extern const Weapon HAYMAKER, SAW_LUNGE, PISTOL_BOLT, SHOTGUN_SLUG, DOUBLE_SHOTGUN_FLAME;
extern const Weapon MACHINE_GUN_BURST, ROCKET_LOB, PLASMA_CHAIN, BIG_GUN_VORTEX;

/* Where a point of the weapon is on the canvases. */
Vec discharge_point(const Discharge *discharge, Vec point);

/* A powder flash, with up to four pairs of jets. It spreads `reach` pixels to each side, and much
 * less upwards, where the target is. */
void discharge_jets(Discharge *discharge, Vec muzzle, float reach, int pairs);
/* A shotgun's billow to one side, -1 or 1: burning at a size of about 1, and dying at a smaller. */
void discharge_buckshot(Discharge *discharge, Vec muzzle, float side);
