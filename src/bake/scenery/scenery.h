/* The things that furnish a level. */
#pragma once

#include "core/bake.h"
#include "monsters/beasts/kit.h"

typedef struct Prop Prop;

/* Builds a frame, counted from 0. */
typedef void PropModel(Model *m, const Prop *prop, int frame);

struct Prop {
    PropModel *model;
    float height; /* for models that come in sizes; a hanging prop's reach to the ceiling */
    int frames;   /* 0 means 1 */
    bool hangs;
    const void *data;
    bool lies; /* flat on the floor, so seen from higher up */
};

PropModel prop_barrel, prop_burning_barrel, prop_machine_column;
PropModel prop_sodium_lamp, prop_arc_lamp, prop_candle, prop_candelabra;
PropModel prop_gas_torch, prop_bone_torch, prop_crucible_torch;
PropModel prop_crypt_pillar, prop_broken_pillar, prop_heart_pillar, prop_obelisk, prop_skull_pillar;
PropModel prop_stalagmite, prop_burnt_tree, prop_large_tree;
PropModel prop_floating_eye, prop_skull_rock, prop_skull_pole, prop_skulls_pole, prop_skull_pile;
PropModel prop_blood_pool, prop_gut_pool, prop_brain_pool;

/* What is left of one of the foundry's workers: the data of the two models below. */
typedef struct {
    int legs; /* 0 to 2 */
    bool no_trunk, gutted, open_head, arms_out, inverted;
    float nod; /* degrees; positive looks down */
} Remains;

PropModel prop_hanged, prop_impaled;

extern const Material EMBER_BED, BASALT_ROCK;

/* A point at `radius` from the y axis, `turns` of the way round from the front. */
Vec ring_point(float turns, float radius, float y);
/* Tongues of `fire` that stand on a point, and their light. */
void prop_fire(Model *m, const Material *fire, Vec base, float radius, float height, int frame);
void prop_lit_candle(Model *m, Vec foot, float height, int frame);
