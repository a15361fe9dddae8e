/* Paints fire, lightning and smoke, which have no surface for the modeller to shade.
 *
 * Strokes add heat to a canvas, and a palette turns heat into colour. On a soft canvas, fire is
 * clearer where it is cooler. On a hard one, which suits fire that is part of a solid thing's
 * picture, it is full-bright, and whatever is too cool to glow is left out or shows as smoke.
 * Positions are Vecs with y up from the canvas's origin; z is ignored. */
#pragma once

#include "core/material.h"
#include "core/noise.h"
#include "core/picture.h"

typedef enum {
    BLAZE_ORANGE,
    BLAZE_RED,
    BLAZE_GREEN,
    BLAZE_BLUE,
    BLAZE_CYAN,
    BLAZE_VIOLET,
    BLAZE_YELLOW,
    BLAZE_ROSE,
    BLAZE_BLOOD,
} BlazePalette;

typedef struct {
    int width, height;
    Vec origin;     /* the pixel of position (0, 0) */
    float zoom;     /* pixels to a unit of position */
    float *heat;    /* 0 is nothing and 1 is white */
    float *smoke;   /* how brightly the smoke is lit */
    float *cover;   /* how much it hides */
    int seed, dice; /* every stroke draws new numbers, so no two are alike */
    bool soft;
} Blaze;

/* A billowing ball of fire or smoke. The same seed at a later age is the same cloud, rolled on. */
typedef struct {
    Vec centre;
    float radius;
    float heat;    /* 1 is all fire, 0.5 fire under a crust of smoke, 0 smoke alone */
    float erosion; /* 0 is whole and 1 nearly gone */
    float age;
    int seed;
} Cloud;

Blaze blaze_new(int width, int height, Vec origin, float zoom, int seed);
Blaze blaze_new_soft(int width, int height, Vec origin, float zoom, int seed);
void blaze_free(Blaze *blaze);
/* A fresh random number between the two. */
float blaze_roll(Blaze *blaze, float least, float most);

/* A ragged flame, round at its root and torn at its tip. */
void blaze_tongue(Blaze *blaze, Vec root, Vec tip, float radius, float heat);
/* Tongues thrown every way from centre. */
void blaze_star(Blaze *blaze, Vec centre, float reach, int tongues, float heat);
/* Gas under pressure: a fibrous petal, narrow at its root. */
void blaze_jet(Blaze *blaze, Vec root, Vec tip, float radius, float heat);
/* Jets thrown every way from centre. */
void blaze_rosette(Blaze *blaze, Vec centre, float reach, int jets, float heat);
/* A glare of fine rays with the given half width and half height. */
void blaze_flare(Blaze *blaze, Vec centre, Vec size, float heat);
/* A dark, solid oval in the fire, with the given half width and half height. */
void blaze_quench(Blaze *blaze, Vec centre, Vec size);
/* A seething ball, hottest in the middle. */
void blaze_orb(Blaze *blaze, Vec centre, float radius, float heat);
/* A broken elliptical band with the given half width and half height. */
void blaze_ring(Blaze *blaze, Vec centre, Vec size, float thickness, float heat);
/* A straight streak, thickest and hottest at its head. */
void blaze_streak(Blaze *blaze, Vec tail, Vec head, float radius, float heat);
/* Streaks flying outwards, between two distances from centre. */
void blaze_sparks(Blaze *blaze, Vec centre, float near, float far, int count);
/* Forked lightning. */
void blaze_bolt(Blaze *blaze, Vec from, Vec to, float radius, float heat);
void blaze_cloud(Blaze *blaze, Cloud cloud);

/* Spreads a glow from all that has been painted. */
void blaze_bloom(Blaze *blaze, float radius, float strength);

/* Colours the canvas over a picture, origin on anchor. */
void blaze_paint(const Blaze *blaze, BlazePalette palette, Picture *picture);

/* The same, on a new picture of the canvas's size. */
Picture blaze_picture(const Blaze *blaze, BlazePalette palette);
