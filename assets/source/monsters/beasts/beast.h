/* The creatures that are not people, and what the baker needs to know of each. */
#pragma once

#include "core/carnage.h"
#include "monsters/blast.h"
#include "monsters/gait.h"
#include "monsters/timing.h"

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

void vaulter_bake(Bake *bake);
void burning_excavator_bake(Bake *bake);
