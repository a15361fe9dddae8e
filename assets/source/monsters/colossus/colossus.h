/* The last boss, which stands to its waist in slag and always faces the eye. */
#pragma once

#include "core/bake.h"

typedef enum {
    BOUND,  /* in the foundry's harness, and chained by neck and wrists */
    LOOSED, /* the harness is off, and its right hand is free */
    ABLAZE, /* both hands are, its ribs have burst, and it burns blue */
} Phase;

/* Positions are from where it meets the slag. Index 0 is the hand at -x, whose x is outwards. */
typedef struct {
    Vec heart, lean, nod;
    Vec wrist[2], fingers[2];
    float curl[2];
    float gape;    /* degrees */
    float beat;    /* how far the heart has swollen: 0 to 1, and beyond in an attack */
    float throat;  /* 0 to 1: fire gathering in its mouth */
    float boulder; /* above 0, its right hand holds one */
    float splash;  /* above 0, its hands have struck the slag */
    float shed;    /* 0 to 1: how far what held it in the phase before has flown */
    float death;   /* 0 to 1 */
} Stance;

/* Where things ended up, for lights and painted fire. */
typedef struct {
    Frame trunk, head, hand[2];
} Landmarks;

Landmarks colossus_model(Model *m, Phase phase, const Stance *stance);

void colossus_bake(Bake *bake);
void colossus_loosed_bake(Bake *bake);
void colossus_ablaze_bake(Bake *bake);
