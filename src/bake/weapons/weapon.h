/* A first-person weapon: a model, its poses and its fire.
 *
 * In a weapon's own frame the origin is on the bore at the breech, z runs to the muzzle and x to
 * the left flank, which is the one that the player sees. A hand is 16 units wide. */
#pragma once

#include "core/bake.h"
#include "effects/blaze.h"
#include "weapons/fittings.h"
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
    /* The colour that a flash casts on it. The lit pixels go into the flash's picture, so a weapon
     * whose flash outlasts the pose beneath it has none: they would be left hanging in the air. */
    Vec light;
    Pose poses[9]; /* both lists end at an entry of zeros */
    Flash flashes[5];
} Weapon;

extern const Weapon FIST, SAW, PISTOL, SHOTGUN, DOUBLE_SHOTGUN, MACHINE_GUN, ROCKET_LAUNCHER;
extern const Weapon PLASMA_GUN, BIG_GUN;

/* Where a point of the weapon is on the canvases. */
Vec discharge_point(const Discharge *discharge, Vec point);

/* A powder flash, `reach` pixels in radius, around a point on the canvases. */
void discharge_powder(Discharge *discharge, Vec muzzle, float reach);
/* A shotgun's flash at a size of about 1, and its dying billow at a smaller one. */
void discharge_buckshot(Discharge *discharge, Vec muzzle);
