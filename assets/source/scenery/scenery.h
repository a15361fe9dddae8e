/* The things that furnish a level. */
#pragma once

#include "core/bake.h"
#include "effects/blaze.h"
#include "kit/fittings.h"

typedef struct Prop Prop;

/* Builds a frame, counted from 0. */
typedef void PropModel(Model *m, const Prop *prop, int frame);

/* A flame that stands behind the model at the prop's height, or an arc drawn over the model. */
typedef struct {
    void (*paint)(Blaze *blaze, const Prop *prop, int frame);
    BlazePalette palette;
    float radius, length;
    bool in_front;
} PropFire;

struct Prop {
    PropModel *model;
    float height; /* for models that come in sizes; a hanging prop's reach to the ceiling */
    int frames;   /* 0 means 1 */
    const PropFire *fire;
    const void *data;
    bool hangs;
};

PropModel prop_barrel, prop_burning_barrel, prop_machine_column;
PropModel prop_sodium_lamp, prop_arc_lamp, prop_candle, prop_candelabra;
PropModel prop_gas_torch, prop_bone_torch, prop_crucible_torch;
PropModel prop_crypt_pillar, prop_broken_pillar, prop_heart_pillar;
PropModel prop_obelisk, prop_broken_obelisk, prop_skull_pillar;
PropModel prop_stalagmite, prop_burnt_tree, prop_large_tree;
PropModel prop_floating_eye, prop_skull_rock, prop_skull_pole, prop_skulls_pole, prop_skull_pile;
PropModel prop_blood_pool, prop_gut_pool, prop_small_gut_pool, prop_brain_pool;

extern const PropFire GAS_FIRE, GRAVE_FIRE, CRUCIBLE_FIRE, OIL_FIRE, ROCK_FIRE, LAMP_ARC;
extern const Material EMBER_BED, BASALT_ROCK, DRY_BONE, WROUGHT_IRON, TALLOW, OFFAL, WET_BLOOD;

/* A point at `radius` from the y axis, `turns` of the way round from the front. */
Vec ring_point(float turns, float radius, float y);

/* These go in the current bone and start parts of their own. */
void prop_lit_candle(Model *m, Vec foot, float radius, float height, int frame);
/* A pipe's flange round the y axis. */
void prop_flange(Model *m, const Material *metal, float y, float radius);
/* A wheel round the y axis. */
void prop_handwheel(Model *m, const Material *paint, float radius);
/* A six-sided column. */
void prop_basalt(Model *m, Vec centre, float radius, float half_height, float taper);
/* Stones on the floor, in a ring. */
void prop_rubble(Model *m, const Material *stone, float radius, float size, int count);
/* A miner's helmet for a skull of size 1. */
void prop_helmet(Model *m, float size);
/* A length of gut along a curve. */
void prop_gut(Model *m, Vec from, Vec via, Vec to);
/* Blood on the floor. Leaves the bone at WORLD. */
void prop_puddle(Model *m, float radius, int seed);

/* These add to the current part. */
/* Drips of its material that hang from round the front of a rim. */
void prop_drips(Model *m, Vec centre, float radius, float longest, int count);
/* Cuts a crooked crack, which shows `inside`. */
void prop_crack(Model *m, const Material *inside, Vec from, Vec to, float width);
