/* Where a picture is taken from, and how. Lengths are in cells. */
#pragma once

#include "cinderhold/render/image.h"
#include "cinderhold/sim/world.h"

typedef struct {
    float x, y;
    float height; /* of the eye, as Thing.z is measured */
    Angle angle;
    float pitch; /* degrees upward, to 45 either way: moves the horizon tan(pitch) focal lengths */
} Camera;

/* A player's preferences. */
typedef struct {
    /* Across a 16:9 picture. Other shapes keep the vertical field of view that this gives. */
    float field_of_view_degrees;
    float brightness;        /* 1 is normal; from 0.5 to 2 */
    float bob, flash, shake; /* strengths, from 0 to 1 */
} ViewOptions;

typedef struct {
    Rect viewport; /* on the canvas */
    Camera camera;
    ViewOptions options;
    float between;  /* from 0, the world a tic ago, to 1, the world as it is */
    int32_t player; /* whose body is hidden and whose powers and flashes show, or NONE */
    bool weapon;    /* whether that player's weapon is drawn */
    Pixel tint;     /* mixed into the whole view by its alpha: 0xA0000000 dims it for a menu */
} View;

/* 90 degrees, normal brightness and full strengths. */
ViewOptions view_default_options(void);

/* What a player sees, with the weapon. `extra_turn` is turning that has been asked for but not yet
 * simulated, as in TicCommand.turn. The player's angle is not interpolated, so that the mouse shows
 * at once: pass a negative share of the last tic's turn to smooth a demo. */
View view_of_player(const World *world, int32_t player, Rect viewport, ViewOptions options,
                    float between, int32_t extra_turn);

/* A camera at the eye of a player who stands there, with every lift at rest. */
Camera camera_at(const Level *level, Vec2 position, Angle angle, float pitch);

/* Pixels on the screen for one cell at a distance of one cell. */
float view_focal_length(const View *view);

typedef struct {
    bool in_front; /* the rest means nothing without this */
    float x, y;    /* on the canvas */
    float depth;   /* along the camera's direction */
    float scale;   /* pixels for one cell there */
} Projection;

/* Where a point appears at that height. */
Projection view_project(const View *view, float x, float y, float height);
