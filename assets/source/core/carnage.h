/* Blood, gibs and gunfire, for any model. Each call starts parts of its own. */
#pragma once

#include "core/model.h"

/* A ragged pool on the floor. Leaves the bone at WORLD. */
void blood_pool(Model *model, const Material *blood, Vec centre, float radius);

/* Ropes of blood thrown out sideways from a point in the current bone. They are whole at `time` 0,
 * and by 1 have flown out to `reach`, sagged and broken into drops. */
void blood_splash(Model *model, const Material *blood, Vec origin, float reach, float time);

typedef struct {
    Vec origin;  /* in the world */
    float reach; /* how far the pieces land from below the origin */
    float size;  /* radius of the largest piece */
    int count;
    const Material *blood;
    const Material *shell; /* of the armour or hide among the meat and bone */
    int seed;
} Gibs;

/* Pieces of a burst body: together when `time` is 0, in the air, and all on the floor at 1.
 * Leaves the bone at WORLD. */
void gibs_scatter(Model *model, Gibs gibs, float time);

/* Where something thrown from `from` is at `time`: it arcs `rise` high and lands on `to` at 1. */
Vec thrown(Vec from, Vec to, float rise, float time);

/* Likewise a bone, which turns as it flies. It stays mirrored if it was. */
Frame tossed(Frame from, Frame to, float rise, float time);

/* Where `rider` is taken when the bone that it is fixed to moves from `from` to `to`. */
Frame carried(Frame rider, Frame from, Frame to);

/* A star of flame around a jet, along the current bone's z. */
void flame_jet(Model *model, const Material *flame, Vec muzzle, float radius, int seed);

/* Fire from a muzzle that points along the current bone's z, about `radius` wide and twice as
 * long, and its light. */
void muzzle_flash(Model *model, Vec muzzle, float radius, int seed);
